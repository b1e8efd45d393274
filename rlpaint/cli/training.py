"""The command that trains a painter."""

import argparse
import os

import rlpaint
from rlpaint.cli.flags import COUNT, SEED, Commands, Report, chat_for, command, given, number
from rlpaint.profiles import PROFILES
from rlpaint.prompts import checked
from rlpaint.reward.rubric import DEFAULT, RUBRICS


def add_commands(commands: Commands) -> None:
    add = command(commands, train, "train with GRPO, or resume the run in the folder", "judge")
    add("--run", required=True, metavar="RUN", help="its folder, or the name of one in the workspace")
    add("--from", dest="start", metavar="PAINTER", help="default: the painter in use")
    add("--profile", choices=PROFILES, help="default: laptop, or that of the run or its start")
    add("--rubric", choices=RUBRICS, help=f"default: {DEFAULT}, or that of the run or its start")
    add("--steps", type=COUNT, default=20, help="the total to reach (default: 20)")
    add("--seed", type=SEED, help="default: 0, or that of the run or its start")
    add("--prompt", action="append", help="train on this prompt, not the built-in ones; may be repeated")
    add("--hpsv3-url", metavar="URL", help="the server that `make hpsv3` starts")
    add("--vllm-url", metavar="URL", help="the full profile's sampling server")
    add("--vllm-memory", type=number(float, 0.01, 1), metavar="SHARE", help="of the GPU (default: 0.3)")
    add("--report-to", choices=["none", "tensorboard", "trackio", "wandb"], default="none")
    add("--no-audit", dest="audit", action="store_false", help="train even if the judge fails its audit")


def train(args: argparse.Namespace, report: Report) -> int:
    if args.prompt:
        checked(args.prompt)  # before the slow imports
    from rlpaint.diagnostics.climb import climb
    from rlpaint.flows.plan import Asked, carry_out
    from rlpaint.flows.rounds import end_round
    from rlpaint.reward.recorded import Scorers
    from rlpaint.training.progress import FIRST
    from rlpaint.views.training import step_report

    def on_step(run: "rlpaint.Run") -> None:
        record = step_report(run, args.steps)
        report(record, str(record.pop("text")))

    judge = chat_for(args, "judge")
    judging = given(max_tokens=args.judge_max_tokens, extra=args.judge_extra)
    scorers = Scorers((), [judge] if judge else [], args.hpsv3_url, judging)
    grpo = given(seed=args.seed, report_to=args.report_to)
    grpo |= given(vllm_server_base_url=args.vllm_url, vllm_gpu_memory_utilization=args.vllm_memory)
    asked = Asked(args.start, args.profile, args.rubric, args.prompt, scorers, grpo)
    run = carry_out(args.run, args.steps, asked, on_step, args.audit)
    if os.environ.get("RANK", "0") == "0":  # of several processes, the first
        end_round(run)
        unmeasured = f"Progress on fixed prompts is measured from step {FIRST} on, in runs without vLLM."
        print(climb(run) or unmeasured)
    return 0
