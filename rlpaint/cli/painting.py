"""The commands that make pictures, and that choose or teach the painter."""

import argparse
import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

import rlpaint
from rlpaint.cli.flags import COUNT, SEED, Commands, Report, command, hosted_painter, number
from rlpaint.errors import RlpaintError
from rlpaint.models.painter import notice
from rlpaint.painting import Painting
from rlpaint.profiles import LAPTOP
from rlpaint.render.extract import SEED_NOTE
from rlpaint.render.files import read_sketch
from rlpaint.render.prints import DPI, PAPERS, Print
from rlpaint.runs.folders import kind_of
from rlpaint.runs.painters import name_of
from rlpaint.workspace import write_whole

SIGNATURE = "Software", "rlpaint render"  # in a picture that a later render may replace
PAINTER = "a run's name or path, a packed file, shipped or novice"
MOST_TRIES = 10_000


def add_commands(commands: Commands) -> None:
    add = command(commands, render, "render sketches, or a model's whole replies, to PNG")
    add("files", nargs="+", metavar="FILE")
    add("--out", type=Path, required=True, metavar="DIR")
    add("--seed", type=SEED, help="default: the one that an exported sketch states, else 0")
    add("--timeout", type=number(float, 0.01), metavar="S", help="seconds for each sketch")
    add("--width", type=COUNT, metavar="PIXELS", help="default: the sketch's own")
    add("--paper", metavar="SIZE", help=f"instead of a width: {', '.join(PAPERS)}")
    add("--dpi", type=COUNT, default=DPI, metavar="N", help=f"dots to the inch (default: {DPI})")
    add("--transparent", action="store_true", help="leave out the paper")

    add = command(commands, paint, "have the model write sketches, and render them", "paint")
    add("prompts", nargs="+", metavar="PROMPT")
    add("--out", type=Path, required=True, metavar="DIR")
    add("-n", type=number(int, 1, MOST_TRIES + 1), default=1, help="paintings of each prompt (default: 1)")
    add("--best-of", type=COUNT, default=1, metavar="N", help="keep the best of N tries for each painting")
    add("--set", action="store_true", help="give all the first one's palette and hand")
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
    wanted = Print(args.width, args.paper, args.dpi, args.transparent)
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
        if painting.image and painting.ok and wanted != Print():
            sized = wanted if args.width or args.paper else replace(wanted, width=painting.image.width)
            painting = replace(painting, image=sized.picture(painting))
        _deliver(painting, file, args.out / f"{stem}.png", report, args.dpi)
    return 0 if all(painting.ok for painting in paintings) else 1


def paint(args: argparse.Namespace, report: Report) -> int:
    for folder in (args.out.resolve(), *args.out.resolve().parents):
        if kind := kind_of(folder):
            raise RlpaintError(f"{args.out} is part of the {kind} in {folder}. Give a folder outside it.")
    if (tries := len(args.prompts) * args.n * args.best_of) > MOST_TRIES:
        raise RlpaintError(f"That makes {tries:,} tries in all, and the limit is {MOST_TRIES:,}.")
    profile = replace(LAPTOP, painter=args.run)
    policy = hosted_painter(args) or profile.policy()
    name, prompts = name_of(policy), [prompt for prompt in args.prompts for _ in range(args.n)]
    print(f"Painting with {name}.")
    with rlpaint.Renderer() as renderer:
        choices = {"as_set": args.set, "best_of": args.best_of, "profile": profile}
        paintings = rlpaint.paint(prompts, policy, renderer, args.seed, **choices)
    args.out.mkdir(parents=True, exist_ok=True)
    number, said = 0, {prompt: notice(policy, prompt) for prompt in args.prompts}
    for prompt, painting in zip(prompts, paintings, strict=True):
        # A number that is not in use: an earlier sketch may have been edited since.
        while any(args.out.glob(f"painting-{(number := number + 1)}.*")):
            pass
        sketch = args.out / f"painting-{number}.js"
        sketch.write_text(painting.code + (f"{SEED_NOTE}{painting.seed}\n" if painting.seed else ""), "utf-8")
        more = {"prompt": prompt, "notice": said[prompt], "painter": name}
        _deliver(painting, str(sketch), sketch.with_suffix(".png"), report, DPI, **more)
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


def _deliver(
    painting: Painting, file: str, image: Path, report: Report, dpi: int = DPI, **more: object
) -> None:
    if painting.image is not None:
        png, notes = io.BytesIO(), PngInfo()
        notes.add_text(*SIGNATURE)
        painting.image.save(png, "PNG", pnginfo=notes, dpi=(dpi, dpi))
        write_whole(image, png.getvalue())
    record = {"file": file, "status": painting.status, "message": painting.message}
    more |= {"image": None if painting.image is None else str(image), "seconds": round(painting.seconds, 3)}
    report(record | more, f"{file}: {painting.status}, {image if painting.ok else painting.message}")
