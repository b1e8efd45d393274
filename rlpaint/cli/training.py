"""The command that trains a painter."""

import argparse
import copy
import os
import sys
from dataclasses import replace
from pathlib import Path

import rlpaint
from rlpaint.cli.flags import COUNT, SEED, Commands, Report, chat_for, command, given, number
from rlpaint.errors import RlpaintError
from rlpaint.profiles import LAPTOP, PROFILES, profile_after
from rlpaint.reward.rubric import DEFAULT, RUBRICS


def add_commands(commands: Commands) -> None:
    add = command(commands, train, "train with GRPO, or resume the run in the folder", "judge")
    add("--run", type=Path, required=True, metavar="DIR")
    add("--from", dest="earlier", type=Path, metavar="DIR", help="go on from this run, on today's ratings")
    add("--profile", choices=PROFILES, help="default: laptop, or the run's own")
    add("--rubric", choices=RUBRICS, help=f"default: {DEFAULT}, or the run's own")
    add("--steps", type=COUNT, default=20, help="the total to reach (default: 20)")
    add("--seed", type=SEED, help="default: 0, or the run's own")
    add("--prompt", action="append", help="train on this prompt, not the built-in ones; may be repeated")
    add("--hpsv3-url", metavar="URL", help="the server that `make hpsv3` starts")
    add("--vllm-url", metavar="URL", help="the full profile's sampling server")
    add("--vllm-memory", type=number(float, 0.01, 1), metavar="SHARE", help="of the GPU (default: 0.3)")
    add("--report-to", choices=["none", "tensorboard", "trackio", "wandb"], default="none")
    add("--no-audit", dest="audit", action="store_false", help="train even if the judge fails its audit")


def train(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.views.training import step_report

    def on_step(run: "rlpaint.Run") -> None:
        record = step_report(run, args.steps)
        report(record, str(record.pop("text")))

    judge, changes = chat_for(args, "judge"), {"report_to": args.report_to}
    changes |= given(vllm_server_base_url=args.vllm_url, vllm_gpu_memory_utilization=args.vllm_memory)
    earlier, done = args.earlier and rlpaint.Run(args.earlier), 0
    if (args.run / "manifest.json").exists():
        done = rlpaint.Run(args.run).steps
        _refuse_other_flags(args, rlpaint.Run(args.run), earlier)
        judges = [judge] if judge else []
        rlpaint.resume(args.run, args.steps, (), judges, args.hpsv3_url, on_step, args.audit, **changes)
    else:
        profile = PROFILES[args.profile or LAPTOP.name]
        if earlier:
            profile, policy, prompts = profile_after(earlier), earlier.policy(), earlier.requests()
            if args.profile not in (None, profile.name):
                raise RlpaintError(f"{earlier.folder} has the {profile.name} profile. Leave --profile out.")
        else:
            policy, prompts = profile.policy(), rlpaint.TRAINING_PROMPTS
        profile = replace(profile, judge=judge, hpsv3=args.hpsv3_url or profile.hpsv3)
        pool = rlpaint.Store().freeze()
        print(pool.describe(), file=sys.stderr)
        config = profile.config(max_steps=args.steps, seed=args.seed or 0, **changes)
        rubric, prompts = profile.rubric(pool, args.rubric or DEFAULT), args.prompt or prompts
        with rlpaint.Renderer() as renderer:
            rlpaint.train(args.run, policy, rubric, pool, renderer, config, prompts, on_step, args.audit)
    print(f"The paintings, their code and the curve: {args.run / 'index.html'}", file=sys.stderr)
    if os.environ.get("RANK", "0") == "0" and done < args.steps:  # of several processes, the first
        _end_round(rlpaint.Run(args.run))
    return 0


def _end_round(run: "rlpaint.Run") -> None:
    with rlpaint.Renderer() as renderer:
        if run.manifest.get("continues"):
            rlpaint.rounds(run, renderer)
            print(f"The rounds side by side: {run.folder / 'rounds.html'}", file=sys.stderr)
        if waiting := rlpaint.requeue(run, rlpaint.Store(), renderer, 60).new:
            advice = f"Rate them in notebook 03_rate_pool, then: rlpaint train --run NEW --from {run.folder}"
            print(f"Its latest {len(waiting)} paintings are in your store. {advice}", file=sys.stderr)


def _refuse_other_flags(args: argparse.Namespace, run: "rlpaint.Run", earlier: "rlpaint.Run | None") -> None:
    """The command that began a run resumes it. A flag that asks for something else is refused."""
    from rlpaint.runs.folders import refuse_changes

    if earlier and earlier.name != run.manifest.get("continues"):
        raise RlpaintError(f"{run.folder} did not begin from {earlier.folder}. Give --run a new folder.")
    asked = copy.deepcopy(run.settings)
    asked["prompts"] = args.prompt or asked["prompts"]
    if args.seed is not None:
        asked["grpo"]["seed"] = args.seed
    if args.profile not in (None, run.manifest.get("profile")):
        asked["policy"]["model"] = PROFILES[args.profile].model
    weights = [signal["weight"] for signal in asked["rubric"].values() if signal["weight"]]
    if args.rubric and weights != list(rlpaint.RUBRICS[args.rubric].values()):
        asked["rubric"] = {name: {"weight": weight} for name, weight in rlpaint.RUBRICS[args.rubric].items()}
    if args.rubric and (args.rubric == "distinct") != ("twins" in asked["rubric"].get("pairwise", {})):
        asked["rubric"].setdefault("pairwise", {})["twins"] = args.rubric == "distinct"
    for signal in asked["rubric"].values():
        for chat in signal.get("chats") or [signal.get("chat", {})]:
            chat |= given(max_tokens=args.judge_max_tokens, extra=args.judge_extra)
    refuse_changes(run.folder, run.settings, asked, "Leave that flag out, or use a new folder.")
