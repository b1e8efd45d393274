"""Paint things in named hands, as a contact sheet.

python scripts/show.py OUT.jpg cat teapot+lemon   # a row for each, in every hand
python scripts/show.py OUT.jpg --lot 48           # things drawn by lot, the hands taking turns
"""

import argparse
import random
from pathlib import Path

from studies import PAGES, PRESETS, at_best

import rlpaint
from rlpaint.library.linker import names as linkable
from rlpaint.library.linker import shipped_things


def main() -> int:
    parser = argparse.ArgumentParser(description="Paint things in named hands, as a contact sheet.")
    parser.add_argument("out", type=Path, help="the picture to write")
    parser.add_argument("things", nargs="*", help="names; join with + those that share a page")
    parser.add_argument("--lot", type=int, default=0, help="draw this many things by lot instead")
    parser.add_argument("--hands", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument("--page", choices=PAGES, default="square")
    parser.add_argument("--side", type=int, default=220, help="pixels across each picture")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    if args.lot:
        drawn = random.Random(args.seed).sample(sorted(shipped_things()), args.lot)
        hands = [hand for hand in args.hands if hand != "clip art"] or args.hands
        jobs = [(name, hands[index % len(hands)], index) for index, name in enumerate(drawn)]
    else:
        jobs = [(names, hand, row) for row, names in enumerate(args.things) for hand in args.hands]
    if not jobs:
        parser.error("name some things, or give --lot")
    if missing := {name for names, _, _ in jobs for name in names.split("+")} - linkable():
        parser.error(f"the library lacks {', '.join(sorted(missing))}")

    sketches = [at_best(names.split("+"), hand, args.page, args.seed + n) for names, hand, n in jobs]
    with rlpaint.Renderer(workers=1) as renderer:
        paintings = renderer.render_many(sketches, 0)
    captions = [f"{names}, {hand}" for names, hand, _ in jobs]
    for caption, painting in zip(captions, paintings, strict=True):
        if not painting.ok:
            print(f"{caption}: {painting.message}")
    columns = 8 if args.lot else len(args.hands)
    sheet = rlpaint.sheet([painting.image for painting in paintings], captions, columns, args.side)
    sheet.save(args.out, quality=76, optimize=True)
    return 0 if all(painting.ok for painting in paintings) else 1


if __name__ == "__main__":
    raise SystemExit(main())
