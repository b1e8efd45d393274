"""The command line: each command is a few lines over the functions that the notebooks call."""

import argparse
import io
import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout

from rlpaint.cli import diagnose, doctor, painting, ratings, search, training
from rlpaint.errors import RlpaintError


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("rlpaint", description="Teach a language model to paint watercolours.")
    parser.add_argument("--json", action="store_true", help="print JSON lines and nothing else")
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for family in (doctor, painting, ratings, search, training, diagnose):
        family.add_commands(commands.add_parser)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args, stdout = parser().parse_args(argv), sys.stdout
    if isinstance(stdout, io.TextIOWrapper):  # a terminal may lack a letter of the user's own text
        stdout.reconfigure(errors="backslashreplace")

    def report(record: Mapping[str, object], line: str) -> None:
        if args.json:
            line = json.dumps(json.loads(json.dumps(record), parse_constant=lambda _: None))  # NaN is null
        print(line, file=stdout, flush=True)

    try:
        with redirect_stdout(sys.stderr):  # whatever a library prints is progress
            return args.handler(args, report)
    except (RlpaintError, OSError) as error:
        print(f"rlpaint: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("rlpaint: interrupted.", file=sys.stderr)
        return 130
