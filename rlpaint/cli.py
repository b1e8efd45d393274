"""The command line: each command is a few lines over the functions that the notebooks call."""

import argparse
import json
import math
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

import rlpaint
from rlpaint.arguments import parser
from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.painting import Painting
from rlpaint.profiles import GPU, LAPTOP, PROFILES

Report = Callable[[dict[str, Any], str], None]


def doctor(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.doctor import examine

    healthy = True
    for finding in examine():
        report(finding, f"{'ok    ' if finding['ok'] else 'FAILED'} {finding['part']}: {finding['message']}")
        healthy &= finding["ok"]
    return 0 if healthy else 2


def render(args: argparse.Namespace, report: Report) -> int:
    texts = [_read(file) for file in args.files]
    args.out.mkdir(parents=True, exist_ok=True)
    with rlpaint.Renderer(**({"timeout": args.timeout} if args.timeout else {})) as renderer:
        paintings = renderer.render_many(texts, args.seed)
    taken: set[str] = set()
    for file, painting in zip(args.files, paintings, strict=True):
        stem, copy = Path(file).stem, 1
        while stem.casefold() in taken:  # a/flower.js and b/flower.js both keep their picture
            copy += 1
            stem = f"{Path(file).stem}-{copy}"
        taken.add(stem.casefold())
        _deliver(painting, file, args.out / f"{stem}.png", report)
    return 0 if all(painting.ok for painting in paintings) else 1


def paint(args: argparse.Namespace, report: Report) -> int:
    policy = rlpaint.Run(args.run).policy() if args.run else LAPTOP.policy(trained=True)
    print(f"Painting with {policy.adapter or policy.model}.", file=sys.stderr)
    args.out.mkdir(parents=True, exist_ok=True)
    with rlpaint.Renderer() as renderer:
        paintings = rlpaint.paint([args.prompt] * args.n, policy, renderer, args.seed)
    number = 0
    for painting in paintings:
        # A number that is not in use: an earlier sketch may have been edited since.
        while any(args.out.glob(f"painting-{(number := number + 1)}.*")):
            pass
        sketch = args.out / f"painting-{number}.js"
        sketch.write_text(painting.code, encoding="utf-8")
        _deliver(painting, str(sketch), sketch.with_suffix(".png"), report)
    return 0 if all(painting.ok for painting in paintings) else 1


def train(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.views.training import step_report, write_page

    def on_step(run: "rlpaint.Run") -> None:
        write_page(run)
        record = step_report(run, args.steps)
        report(record, record.pop("text"))

    began = {"profile": LAPTOP.name, "rubric": "four", "seed": 0, "prompt": rlpaint.TRAINING_PROMPTS}
    if resumed := (args.run / "manifest.json").exists():  # a run goes on as it began, unless told otherwise
        settings = (run := rlpaint.Run(args.run)).manifest["settings"]
        telling = {"length_ramp": "nine", "variety": "varied"}  # the signal that only this rubric has
        began |= {
            "rubric": next((telling[signal] for signal in settings["rubric"] if signal in telling), "four"),
            "prompt": settings["prompts"],
        }
        began["profile"] = {p.model: p.name for p in PROFILES.values()}.get(
            settings["policy"]["model"], "laptop"
        )
        began["seed"] = settings["grpo"]["seed"]
    asked: Any = began | {name: getattr(args, name) for name in began if getattr(args, name) is not None}
    profile = PROFILES[asked["profile"]]
    profile = replace(profile, judge=_chat(args, "judge"), hpsv3=args.hpsv3_url or profile.hpsv3)
    pool = rlpaint.Pool.load(run.folder / "pool") if resumed else rlpaint.Store().freeze()
    policy = run.policy(step=0) if resumed and asked["profile"] == began["profile"] else profile.policy()
    print(pool.describe(), file=sys.stderr)
    server = {"vllm_server_base_url": args.vllm_url} if args.vllm_url else {}
    config = profile.config(max_steps=args.steps, seed=asked["seed"], report_to=args.report_to, **server)
    rubric = profile.rubric(pool, asked["rubric"])
    with rlpaint.Renderer() as renderer:
        run = rlpaint.train(
            args.run, policy, rubric, pool, renderer, config, asked["prompt"], on_step, args.audit
        )
    if config.process_index == 0:
        print(f"The paintings, their code and the curve: {write_page(run)}", file=sys.stderr)
    return 0


def audit(args: argparse.Namespace, report: Report) -> int:
    chat, pool = _chat(args, "judge"), rlpaint.Store().freeze()
    found = rlpaint.audit(rlpaint.VisionJudge(chat) if chat else rlpaint.Taste.fit(pool), pool, args.pairs)
    lines = [f"{name}: {value:.2f}" for name, value in found.figures().items() if isinstance(value, float)]
    report(found.figures(), "\n".join([found.contests.round(2).to_string(), *lines, found.verdict]))
    return 0


def diagnose(args: argparse.Namespace, report: Report) -> int:
    diagnosis = rlpaint.diagnose(args.path, args.weights, args.signals)
    if args.plots:
        print(f"Drew {', '.join(rlpaint.plots(diagnosis, args.plots))} in {args.plots}.", file=sys.stderr)
    report(diagnosis.figures(), repr(diagnosis))
    return 0


def evolve(args: argparse.Namespace, report: Report) -> int:
    def on_step(search: "rlpaint.Search") -> None:
        node = search.nodes[-1]
        print(
            f"{node['iteration']}, {node['reason'] or 'accepted'}: {node['prompt']!r:.100}", file=sys.stderr
        )

    profile, pool = GPU if args.paint_model else LAPTOP, rlpaint.Store().freeze()
    painter = (
        _chat(args, "paint", system_prompt=profile.system_prompt(), temperature=0.8, max_tokens=8192)
        or LAPTOP.policy()
    )
    if (args.run / "search.json").exists():  # its winner may have been adopted since
        painter = replace(painter, system_prompt=rlpaint.Search(args.run).nodes[0]["prompt"])
    reflector = _chat(args, "reflect", temperature=1.0, sees=args.reflect_sees)
    judge, iterations = _chat(args, "judge"), args.iterations or (200 if args.paint_model else 20)
    scorer = rlpaint.anchored(judge, pool) if judge else rlpaint.taste(rlpaint.Taste.fit(pool))
    print(rlpaint.search_cost(iterations), file=sys.stderr)
    with rlpaint.Renderer() as renderer:
        search = rlpaint.evolve(
            args.run, painter, scorer, reflector, renderer, iterations, profile.reflection, on_step=on_step
        )
    rlpaint.lineage(search).savefig(args.run / "lineage.png")
    if args.adopt and search.improved:
        print(f"Painting and training now use {profile.adopt(search.best_prompt)}.", file=sys.stderr)
    counts = {
        "proposals": len(search.nodes) - 1,
        "accepted": sum(node["accepted"] for node in search.nodes[1:]),
    }
    found = {"best_prompt": search.best_prompt, "improved": search.improved, "retest": search.retest}
    report(counts | found, f"{search}\n\n{search.best_prompt}")
    return 0


def ratings(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.pool.ratings_csv import export_ratings, import_ratings

    count = (import_ratings if args.action == "import" else export_ratings)(rlpaint.Store(), args.file)
    report({"file": str(args.file), "ratings": count}, f"{args.action.title()}ed {count} ratings.")
    return 0


def _chat(args: argparse.Namespace, role: str, **settings: Any) -> Chat | None:
    url, model = getattr(args, f"{role}_url"), getattr(args, f"{role}_model")
    if url and not model:
        raise RlpaintError(f"--{role}-url needs --{role}-model.")
    return Chat(model, url, max_calls=args.max_calls, **settings) if model else None


def _plain(value: Any) -> Any:
    """JSON has no NaN."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _read(file: str) -> str:
    try:
        return Path(file).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise RlpaintError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error


def _deliver(painting: Painting, file: str, image: Path, report: Report) -> None:
    if painting.image is not None:
        painting.image.save(image)
    record = {"file": file, "status": painting.status, "message": painting.message}
    more = {"image": None if painting.image is None else str(image), "seconds": round(painting.seconds, 3)}
    report(record | more, f"{file}: {painting.status}, {image if painting.ok else painting.message}")


COMMANDS = {f.__name__: f for f in (doctor, render, paint, ratings, audit, evolve, train, diagnose)}


def main(argv: Sequence[str] | None = None) -> int:
    args, stdout = parser().parse_args(argv), sys.stdout

    def report(record: dict[str, Any], line: str) -> None:
        print(json.dumps(_plain(record)) if args.json else line, file=stdout, flush=True)

    try:
        with redirect_stdout(sys.stderr):  # whatever a library prints is progress
            return COMMANDS[args.command](args, report)
    except (RlpaintError, OSError) as error:
        print(f"rlpaint: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("rlpaint: interrupted.", file=sys.stderr)
        return 130
