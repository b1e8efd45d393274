"""The commands that handle ratings, and that test a judge against them."""

import argparse
from pathlib import Path

import rlpaint
from rlpaint.cli.flags import COUNT, Commands, Report, chat_for, command


def add_commands(commands: Commands) -> None:
    add = command(commands, ratings, "import or export ratings as CSV")
    add("action", choices=["import", "export"])
    add("file", type=Path)

    add = command(commands, audit, "test a judge, or else the taste model, against the ratings", "judge")
    add("--pairs", type=COUNT, default=24, help="of love and nope; about 6 calls each (default: 24)")


def ratings(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.pool.ratings_csv import export_ratings, import_ratings

    count = (import_ratings if args.action == "import" else export_ratings)(rlpaint.Store(), args.file)
    report({"file": str(args.file), "ratings": count}, f"{args.action.title()}ed {count} ratings.")
    return 0


def audit(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.pool.validity import taste_known

    chat, pool = chat_for(args, "judge"), rlpaint.Store().freeze()
    found = rlpaint.audit(rlpaint.VisionJudge(chat) if chat else rlpaint.Taste.fit(pool), pool, args.pairs)
    lines = [f"{name}: {value:.2f}" for name, value in found.figures().items() if isinstance(value, float)]
    known = {} if chat else {"taste_known": taste_known(pool)}
    table = found.contests.round(2).to_string()
    report(found.figures() | known, "\n".join([table, *lines, *known.values(), found.verdict]))
    return 0
