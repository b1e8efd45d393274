"""A painting to keep: its sketch, a picture to print, and a page that paints it."""

import io
import itertools
import re
from dataclasses import replace
from pathlib import Path

import jinja2
from PIL.PngImagePlugin import PngInfo

from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting
from rlpaint.render import limits
from rlpaint.render.extract import SEED_NOTE
from rlpaint.render.renderer import Renderer
from rlpaint.workspace import read_text, write_whole

_HERE = Path(__file__).parent
_SUFFIXES = (".js", ".png", ".html")


def export(painting: Painting, folder: str | Path, name: str = "painting") -> list[Path]:
    """Write NAME.js, NAME.png at print size and NAME.html. A name that is taken gets a number."""
    if not painting.ok:
        raise RlpaintError(f"The sketch does not paint. {painting.message}")
    if not name.strip(" .") or re.search(r"[/\\\0]", name):
        raise RlpaintError(f"{name!r} is not a file name. Give one without slashes.")
    denser = read_text(_HERE / "denser.js").replace("MOST_SIDE", str(limits.CANVAS_SIDE))
    with Renderer(workers=1, timeout=20 * limits.SECONDS) as renderer:  # for 36 times the pixels
        large = renderer.render(f"{painting.code}\n{denser}", painting.seed)
    if large.image is None:
        raise RlpaintError(f"The sketch fails at print size. {large.message}")
    # A saved sketch that was opened and added to still has its old seed's note.
    painting = replace(painting, code=re.sub(rf"(?m){SEED_NOTE}-?\d+[ \t]*$", "", painting.code))
    sketch = f"{painting.code}{SEED_NOTE}{painting.seed}\n"
    png, notes = io.BytesIO(), PngInfo()
    notes.add_itxt("rlpaint", sketch)
    large.image.save(png, "PNG", dpi=(300, 300), pnginfo=notes)
    scripts = [read_text(_HERE / path) for path in ("vendor/p5.min.js", "vendor/p5.brush.js")]
    clock = "".join(read_text(_HERE / path) for path in ("page/clock.js", "page/window.js"))
    page = jinja2.Template(read_text(_HERE / "page/alone.html"), autoescape=True).render(
        name=name, painting=painting, libraries=scripts, clock=clock
    )
    stems = itertools.chain([name], (f"{name}-{n}" for n in itertools.count(2)))
    options = ([Path(folder, stem + suffix) for suffix in _SUFFIXES] for stem in stems)
    files = next(files for files in options if not any(file.exists() for file in files))
    for file, content in zip(files, (sketch.encode(), png.getvalue(), page.encode()), strict=True):
        write_whole(file, content)
    return files
