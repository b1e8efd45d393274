"""Paint the parts of one file in several colours, papers and hands, as a contact sheet.

python data/library/preview.py hibiscus OUT.png
"""

import argparse
import json
import re
from pathlib import Path

import rlpaint

LIBRARY = Path(__file__).parent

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


def functions(file: str) -> dict[str, str]:
    """The source of each top-level function in a file of parts, by name."""
    source = (LIBRARY / "parts" / f"{file}.js").read_text(encoding="utf-8")
    return {found[1]: found[0] for found in re.finditer(r"^function (\w+)\(.*?^}", source, re.M | re.S)}


def sketch(part: str, source: str, trial: int, size: int, backdrop: bool) -> str:
    """A whole sketch that shows one part in one of the trials."""
    _, main, paper, wash, bleed, strength, ink = TRIALS[trial]
    palette = {
        "paper": paper,
        "wash": wash,
        "main": main,
        "second": "#c9506a",
        "leaf": "#4f7d3a",
        "ink": "#3a3340",
    }
    sources = [source]
    calls = [
        f"{part}({{ x: 0, y: 0, angle: {(0, 15, -15)[trial % 3]}, size: {size}, colour: palette.main }});"
    ]
    if backdrop and part != "wash":
        sources.append(functions("wash")["wash"])
        calls.insert(0, "wash({ x: -30, y: -20, angle: 20, size: 190, colour: palette.wash });")
    steps = ["createCanvas(512, 512, WEBGL);", "background(palette.paper);", "prepare();", *calls]
    return "\n".join(
        [
            f"const palette = {json.dumps(palette)};",
            f"const hand = {json.dumps({'bleed': bleed, 'strength': strength, 'ink': ink})};",
            (LIBRARY / "brushwork.js").read_text(encoding="utf-8"),
            *sources,
            "function setup() {",
            *steps,
            "}",
        ]
    )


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

    parts = {name: code for name, code in functions(args.file).items() if name in (args.only or [name])}
    if not parts:
        parser.error("there is no such part in that file")
    jobs = [(name, count) for name in parts for count in range(args.count)]
    # The trials run on from one part to the next, so that even a small sheet meets all of them.
    trials = [(name, (args.first + index) % len(TRIALS)) for index, (name, _) in enumerate(jobs)]
    codes = [sketch(name, parts[name], trial, args.size, not args.bare) for name, trial in trials]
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
