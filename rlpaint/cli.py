"""The command line: each command is a few lines over the functions that the notebooks call."""

import argparse
import json
import math
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import rlpaint
from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting
from rlpaint.profiles import LAPTOP, PROFILES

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
    policy = rlpaint.Run(args.run).policy() if args.run else LAPTOP.policy()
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
    from rlpaint.views.training import write_page

    def on_step(run: "rlpaint.Run") -> None:
        latest = run.rollouts().query(f"step == {run.steps}")
        reward, ok, seconds = latest.reward.mean(), (latest.status == "ok").mean(), latest.step_seconds.max()
        write_page(run)
        line = f"step {run.steps} of {args.steps}: reward {reward:.3f}, {ok:.0%} ok, {seconds:.0f} s"
        report({"step": run.steps, "reward": reward, "ok": ok, "seconds": seconds}, line)

    profile, seed, prompts = PROFILES[args.profile], args.seed or 0, args.prompt or rlpaint.TRAINING_PROMPTS
    if (args.run / "manifest.json").exists():  # a run goes on with its own pool, start, seed and prompts
        run = rlpaint.Run(args.run)
        pool, policy = rlpaint.Pool.load(run.folder / "pool"), run.policy(trained=False)
        seed = run.manifest["settings"]["grpo"]["seed"] if args.seed is None else args.seed
        prompts = args.prompt or run.manifest["settings"]["prompts"]
    else:
        pool, policy = rlpaint.Store().freeze(), profile.policy()
    print(pool.describe(), file=sys.stderr)
    config = profile.config(max_steps=args.steps, seed=seed)
    with rlpaint.Renderer() as renderer:
        run = rlpaint.train(args.run, policy, profile.rubric(pool), pool, renderer, config, prompts, on_step)
    print(f"The paintings, their code and the curve: {write_page(run)}", file=sys.stderr)
    return 0


def ratings(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.pool.ratings_csv import export_ratings, import_ratings

    count = (import_ratings if args.action == "import" else export_ratings)(rlpaint.Store(), args.file)
    report({"file": str(args.file), "ratings": count}, f"{args.action.title()}ed {count} ratings.")
    return 0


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


def _number(kind: type, least: float, most: float = math.inf) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not least <= (value := kind(text)) < most:
            bound = "" if most == math.inf else f" and below {most}"
            raise argparse.ArgumentTypeError(f"{text} is not a number of at least {least}{bound}")
        return value

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("rlpaint", description="Teach a language model to paint watercolours.")
    parser.add_argument("--json", action="store_true", help="print JSON lines and nothing else")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    count, seed = _number(int, 1), _number(int, 0, 2**32)

    def command(function: Callable[..., int], summary: str) -> Callable[..., object]:
        sub = commands.add_parser(function.__name__, help=summary, description=summary)
        sub.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON lines")
        sub.set_defaults(function=function)
        return sub.add_argument

    command(doctor, "start each part, and say how to mend what is missing")

    add = command(render, "render sketches, or a model's whole replies, to PNG")
    add("files", nargs="+", metavar="FILE")
    add("--out", type=Path, required=True, metavar="DIR")
    add("--seed", type=seed, default=0)
    add("--timeout", type=_number(float, 0.01), metavar="S", help="seconds for each sketch")

    add = command(paint, "have the model write sketches, and render them")
    add("prompt")
    add("--out", type=Path, required=True, metavar="DIR")
    add("-n", type=count, default=1, help="how many paintings (default: 1)")
    add("--run", type=Path, metavar="DIR", help="paint with this run's adapter, not the warm start")
    add("--seed", type=seed, default=0)

    add = command(train, "train with GRPO, or resume the run in the folder")
    add("--run", type=Path, required=True, metavar="DIR")
    add("--profile", choices=PROFILES, default=LAPTOP.name)
    add("--rubric", choices=["four"], default="four")
    add("--steps", type=count, default=20, help="the total to reach (default: 20)")
    add("--seed", type=seed, help="default: 0, or the run's own")
    add("--prompt", action="append", help="train on this prompt, not the built-in ones; may be repeated")

    add = command(ratings, "import or export ratings as CSV")
    add("action", choices=["import", "export"])
    add("file", type=Path)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args, stdout = _parser().parse_args(argv), sys.stdout

    def report(record: dict[str, Any], line: str) -> None:
        print(json.dumps(record) if args.json else line, file=stdout, flush=True)

    try:
        with redirect_stdout(sys.stderr):  # whatever a library prints is progress
            return args.function(args, report)
    except (RlpaintError, OSError) as error:
        print(f"rlpaint: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("rlpaint: interrupted.", file=sys.stderr)
        return 130
