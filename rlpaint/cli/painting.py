"""The commands that make pictures, and that choose or teach the painter."""

import argparse
import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

import rlpaint
from rlpaint.cli.flags import SEED, Commands, Report, command, hosted_painter, number
from rlpaint.models.painter import notice
from rlpaint.painting import Painting
from rlpaint.profiles import LAPTOP
from rlpaint.render.files import read_sketch
from rlpaint.runs.painters import name_of
from rlpaint.workspace import write_whole

SIGNATURE = "Software", "rlpaint render"  # in a picture that a later render may replace
PAINTER = "a run's name or path, a packed file, shipped or novice"


def add_commands(commands: Commands) -> None:
    add = command(commands, render, "render sketches, or a model's whole replies, to PNG")
    add("files", nargs="+", metavar="FILE")
    add("--out", type=Path, required=True, metavar="DIR")
    add("--seed", type=SEED, help="default: the one that an exported sketch states, else 0")
    add("--timeout", type=number(float, 0.01), metavar="S", help="seconds for each sketch")

    add = command(commands, paint, "have the model write sketches, and render them", "paint")
    add("prompt")
    add("--out", type=Path, required=True, metavar="DIR")
    add("-n", type=number(int, 1, 10_001), default=1, help="how many paintings, up to 10,000 (default: 1)")
    add("--run", metavar="PAINTER", help="default: the painter in use")
    add("--seed", type=SEED, default=0)

    add = command(commands, use, "choose the painter that paints and that training starts from, or name it")
    add("painter", nargs="?", metavar="PAINTER", help=PAINTER)

    add = command(commands, pack, "write a painter as one file to give away, with its subjects")
    add("painter", metavar="PAINTER", help=PAINTER)
    add("--out", type=Path, required=True, metavar="PATH", help="a new file, or with --merged a new folder")
    add("--merged", action="store_true", help="write an ordinary Hugging Face model instead")

    add = command(commands, learn, "add a subject of your own to the library", "paint")
    add("subject", help="such as mushroom")
    add("files", nargs="*", type=Path, metavar="FILE", help="SVG files or sketches of it")


def render(args: argparse.Namespace, report: Report) -> int:
    texts = [read_sketch(Path(file)) for file in args.files]
    args.out.mkdir(parents=True, exist_ok=True)
    with rlpaint.Renderer(**({"timeout": args.timeout} if args.timeout else {})) as renderer:
        paintings = renderer.render_many(texts, args.seed)
    taken: set[str] = set()
    for file, painting in zip(args.files, paintings, strict=True):
        stem, copy = Path(file).stem, 1
        # a/flower.js and b/flower.js both keep their picture, and so does a photograph named flower.png.
        while stem.casefold() in taken or _is_anothers(args.out / f"{stem}.png"):
            copy += 1
            stem = f"{Path(file).stem}-{copy}"
        taken.add(stem.casefold())
        _deliver(painting, file, args.out / f"{stem}.png", report)
    return 0 if all(painting.ok for painting in paintings) else 1


def paint(args: argparse.Namespace, report: Report) -> int:
    policy = hosted_painter(args) or replace(LAPTOP, painter=args.run).policy()
    name = name_of(policy)
    print(f"Painting with {name}.")
    with rlpaint.Renderer() as renderer:
        paintings = rlpaint.paint([args.prompt] * args.n, policy, renderer, args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    number, said = 0, notice(policy, args.prompt)
    for painting in paintings:
        # A number that is not in use: an earlier sketch may have been edited since.
        while any(args.out.glob(f"painting-{(number := number + 1)}.*")):
            pass
        sketch = args.out / f"painting-{number}.js"
        sketch.write_text(painting.code, encoding="utf-8")
        _deliver(painting, str(sketch), sketch.with_suffix(".png"), report, notice=said, painter=name)
    return 0 if all(painting.ok for painting in paintings) else 1


def use(args: argparse.Namespace, report: Report) -> int:
    name = rlpaint.use(args.painter)
    report({"painter": name}, f"The painter in use is {name}.")
    return 0


def pack(args: argparse.Namespace, report: Report) -> int:
    with rlpaint.Renderer() as renderer:
        subjects = rlpaint.pack(args.painter, args.out, renderer, args.merged)
    along = f" These subjects went along: {', '.join(subjects)}." if subjects else ""
    report({"out": str(args.out), "subjects": subjects}, f"Wrote {args.out}.{along}")
    return 0


def learn(args: argparse.Namespace, report: Report) -> int:
    with rlpaint.Renderer() as renderer:
        learnt = rlpaint.learn(args.subject, args.files, renderer, hosted_painter(args))
    report(learnt.figures(), repr(learnt))
    return 0 if learnt.passed else 1


def _is_anothers(picture: Path) -> bool:
    with suppress(OSError), Image.open(picture) as image:
        return SIGNATURE not in image.info.items()
    return picture.exists()


def _deliver(painting: Painting, file: str, image: Path, report: Report, **more: object) -> None:
    if painting.image is not None:
        png, notes = io.BytesIO(), PngInfo()
        notes.add_text(*SIGNATURE)
        painting.image.save(png, "PNG", pnginfo=notes)
        write_whole(image, png.getvalue())
    record = {"file": file, "status": painting.status, "message": painting.message}
    more |= {"image": None if painting.image is None else str(image), "seconds": round(painting.seconds, 3)}
    report(record | more, f"{file}: {painting.status}, {image if painting.ok else painting.message}")
