"""The command that reads a trainer's log."""

import argparse
import sys
from pathlib import Path

import rlpaint
from rlpaint.cli.flags import Commands, Report, command


def add_commands(commands: Commands) -> None:
    add = command(commands, diagnose, "show what the reward of any GRPO run really teaches")
    add("path", type=Path, help="an rlpaint run, another trainer's folder, or a table of rollouts")
    add("--weights", type=weights, metavar="a=0.6,b=0.3", help="a signal that is left out gets 0")
    add("--signals", type=lambda text: [name.strip() for name in text.split(",")], metavar="a,b")
    add("--group", metavar="COLUMN", help="the column that says which group a rollout is in")
    add("--plots", type=Path, metavar="DIR", help="save each figure there as PNG and SVG")


def diagnose(args: argparse.Namespace, report: Report) -> int:
    diagnosis = rlpaint.diagnose(args.path, args.weights, args.signals, args.group)
    if args.plots:
        print(f"Drew {', '.join(rlpaint.plots(diagnosis, args.plots))} in {args.plots}.", file=sys.stderr)
    figures = diagnosis.figures() if args.json else {}  # they take longer than all the rest
    report(figures, repr(diagnosis))
    return 0


def weights(text: str) -> dict[str, float]:
    pairs = (part.rsplit("=", 1) for part in text.split(","))
    return {name.strip(): float(weight) for name, weight in pairs}
