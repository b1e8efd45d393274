"""The commands that handle ratings, and that test a judge against them."""

import argparse

import rlpaint
from rlpaint.cli.flags import COUNT, Commands, Report, chat_for, command
from rlpaint.errors import RlpaintError

ACTIONS = {
    "import": "FILE",
    "export": "FILE",
    "raters": "",
    "follow": "[NAME...]",
    "rename": "NAME NEW",
    "remove": "NAME",
    "undo": "",
}


def add_commands(commands: Commands) -> None:
    add = command(commands, ratings, "import or export ratings as CSV, and choose whose ratings count")
    add("action", choices=ACTIONS)
    add("words", nargs="*", metavar="WHAT", help="; ".join(f"{a} {b}".strip() for a, b in ACTIONS.items()))

    add = command(commands, audit, "test a judge, or else the taste model, against the ratings", "judge")
    add("--pairs", type=COUNT, default=24, help="of love and nope; about 6 calls each (default: 24)")


def ratings(args: argparse.Namespace, report: Report) -> int:
    store, action, words = rlpaint.Store(), args.action, args.words
    if action != "follow" and len(words) != len(ACTIONS[action].split()):
        raise RlpaintError(f"Use: rlpaint ratings {action} {ACTIONS[action]}")
    record, lines = dict[str, object](), []
    if action in ("import", "export"):
        count = (rlpaint.import_ratings if action == "import" else rlpaint.export_ratings)(store, *words)
        record, lines = {"file": words[0], "ratings": count}, [f"{action.title()}ed {count} ratings."]
    elif action == "undo":
        lines = [store.undo()]
    elif action != "raters":
        {"follow": store.follow, "rename": store.rename_rater, "remove": store.remove_rater}[action](*words)
        lines = ["`rlpaint ratings undo` takes this back."] * (action != "follow")
    raters, followed = store.raters(), store.followed()
    for name, count in raters.items():
        lines.append(f"{name}: {count} rated, {'followed' if name in followed else 'not followed'}")
    report(record | {"raters": raters, "followed": followed}, "\n".join(lines) or "Nobody has rated yet.")
    return 0


def audit(args: argparse.Namespace, report: Report) -> int:
    from rlpaint.pool.validity import taste_known

    chat, pool = chat_for(args, "judge"), rlpaint.Store().freeze()
    found = rlpaint.audit(rlpaint.VisionJudge(chat) if chat else rlpaint.Taste.fit(pool), pool, args.pairs)
    lines = [f"{name}: {value:.2f}" for name, value in found.figures().items() if isinstance(value, float)]
    known = {} if chat else {"taste_known": taste_known(pool)}
    table = found.contests.round(2).to_string()
    lines = [pool.describe(), table, *lines, *known.values(), found.verdict]
    report(found.figures() | known | {"raters": pool.raters}, "\n".join(lines))
    return 0
