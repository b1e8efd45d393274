"""The command that reads a trainer's log."""

import argparse
import sys
from pathlib import Path

import rlpaint
from rlpaint.cli.flags import Commands, Report, command, given


def add_commands(commands: Commands) -> None:
    add = command(commands, diagnose, "show what the reward of any GRPO run really teaches")
    add("path", type=Path, help="an rlpaint run, another trainer's folder, or a table of rollouts")
    add("--weights", type=_weights, metavar="a=0.6,b=0.3", help="a signal that is left out gets 0")
    add("--signals", type=lambda text: [name.strip() for name in text.split(",")], metavar="a,b")
    add("--group", metavar="COLUMN", help="the column that says which group a rollout is in")
    add("--plots", type=Path, metavar="DIR", help="save each figure there as PNG and SVG")


def diagnose(args: argparse.Namespace, report: Report) -> int:
    diagnosis = rlpaint.diagnose(args.path, args.weights, args.signals, **given(group=args.group))
    if args.plots:
        print(f"Drew {', '.join(rlpaint.plots(diagnosis, args.plots))} in {args.plots}.", file=sys.stderr)
    figures = diagnosis.figures() if args.json else {}  # they take longer than all the rest
    report(figures, repr(diagnosis))
    return 0


def _weights(text: str) -> dict[str, float]:
    try:
        return {
            name.strip(): float(weight) for name, weight in (part.rsplit("=", 1) for part in text.split(","))
        }
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list such as a=0.6,b=0.3") from None
