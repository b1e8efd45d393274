"""Paint the parts of one file in several colours, papers and hands, as a contact sheet.

python data/library/preview.py hibiscus OUT.png
"""

import argparse
from pathlib import Path

from rlpaint.laptop.library.sketches import LIBRARY, Call, assemble, functions

import rlpaint

# Name, main colour, paper, wash, then the hand's bleed, strength and ink.
TRIALS = [
    ("red", "#d8303c", "#f8f6ee", "#7fa8c9", 0.2, 1, 0),
    ("yellow", "#f2cf3a", "#fdfbf6", "#9a8fd0", 0.08, 0.8, 1),
    ("white", "#f7f5f0", "#f8f6ee", "#7fb8b0", 0.2, 0.8, 0),
    ("pink", "#f0709f", "#1c2444", "#5570b5", 0.15, 0.9, 0),
    ("teal", "#1f9a9a", "#f6ecd9", "#eeb078", 0.4, 0.5, 0),
    ("black", "#26242c", "#f8f6ee", "#e59aa8", 0.3, 0.9, 0),
    ("orange", "#f5862a", "#fdfbf6", "#7fa8c9", 0.4, 0.9, 1),
    ("purple", "#8a55c4", "#f8f6ee", "#e8c860", 0.05, 0.6, 0),
]


def sketch(part: str, trial: int, size: int, backdrop: bool) -> str:
    """A whole sketch that shows one part in one of the trials."""
    colour, main, paper, wash, bleed, strength, ink = TRIALS[trial]
    palette = {
        "main": main,
        "second": "#c9506a",
        "paper": paper,
        "wash": wash,
        "leaf": "#4f7d3a",
        "ink": "#3a3340",
    }
    hand = {"bleed": bleed, "strength": strength, "ink": ink}
    calls = [Call(part, x=0, y=0, angle=(0, 15, -15)[trial % 3], size=size, colour="main")]
    if backdrop and part != "wash":
        calls.insert(0, Call("wash", x=-30, y=-20, angle=20, size=190, colour="wash"))
    return assemble(f"{part} in {colour}", palette, hand, calls)


def main() -> int:
    parser = argparse.ArgumentParser(description="Paint the parts of one file as a contact sheet.")
    parser.add_argument("file", help="a file in parts/, without .js")
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("--only", nargs="+", metavar="PART", help="paint only these parts")
    parser.add_argument("--count", type=int, default=4, help="pictures of each part")
    parser.add_argument("--first", type=int, default=0, help=f"the first of the {len(TRIALS)} trials to use")
    parser.add_argument("--size", type=int, default=160, help="the part's size")
    parser.add_argument("--side", type=int, default=340, help="pixels across each picture")
    parser.add_argument("--bare", action="store_true", help="leave out the wash behind the part")
    args = parser.parse_args()

    names = functions(LIBRARY / "parts" / f"{args.file}.js")
    parts = [name for name in names if name in (args.only or names)]
    if not parts:
        parser.error("there is no such part in that file")
    jobs = [(name, count) for name in parts for count in range(args.count)]
    # The trials run on from one part to the next, so that even a small sheet meets all of them.
    trials = [(name, (args.first + index) % len(TRIALS)) for index, (name, _) in enumerate(jobs)]
    codes = [sketch(name, trial, args.size, not args.bare) for name, trial in trials]
    with rlpaint.Renderer(workers=1) as renderer:
        paintings = renderer.render_many(codes, range(len(codes)))

    captions = []
    for (name, trial), painting in zip(trials, paintings, strict=True):
        colour, _, _, _, bleed, strength, ink = TRIALS[trial]
        captions.append(f"{name} {colour} b{bleed} s{strength} i{ink} {painting.seconds:.2f} s")
        print(captions[-1], "" if painting.ok else f"{painting.status}: {painting.message}")
    rlpaint.sheet([painting.image for painting in paintings], captions, 4, args.side).save(args.out)
    return 0 if all(painting.ok for painting in paintings) else 1


if __name__ == "__main__":
    raise SystemExit(main())
