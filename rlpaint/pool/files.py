"""The user's own sketches and pictures, read from disk."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.painting import prepare
from rlpaint.render import Renderer, sketch_in

MOST_PIXELS = 64_000_000
Paths = str | Path | Iterable[str | Path]
Found = tuple[str, str | None, int | None, bytes]  # id, code, seed, prepared image


def read_files(paths: Iterable[Paths], renderer: Renderer) -> Iterator[tuple[Path, Found | str]]:
    """Each file with its painting, or the reason that it has none."""
    named = [path for item in paths for path in ([item] if isinstance(item, str | Path) else item)]
    if len(named) > 1 and all(len(str(path)) == 1 for path in named):
        whole = "".join(map(str, named))
        raise RlpaintError(f"A * split {whole!r} into its letters, so nothing was added. Leave the * out.")
    waiting, folders = [Path(os.path.expanduser(path)) for path in named], set()
    while waiting:
        path = waiting.pop(0)
        try:
            if not path.is_dir():
                yield path, _painting_in(path, renderer)
            elif path.resolve() not in folders:  # a link may lead back to one
                folders.add(path.resolve())
                waiting[:0] = sorted(child for child in path.iterdir() if not child.name.startswith("."))
        except ServiceError:
            raise
        except UnidentifiedImageError:
            is_heic = path.suffix.lower() in (".heic", ".heif")
            hint = ". Export this HEIC photo as a JPEG, and add that" if is_heic else ""
            yield path, f"not a PNG, JPEG or WebP picture, or a .js sketch{hint}"
        except Exception as error:  # a decoder that is given a damaged file may raise any kind
            yield path, getattr(error, "strerror", None) or str(error) or repr(error)


def _painting_in(path: Path, renderer: Renderer) -> Found:
    if not path.is_file():
        raise ValueError("there is no such file")
    if (sketch := sketch_in(path)) is None:
        return _picture(path)
    painting = renderer.render(sketch)
    if not painting.ok:
        raise ValueError(f"{painting.status}: {painting.message}")
    return painting.id, painting.code, painting.seed, painting.webp


def _picture(path: Path) -> Found:
    with Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as image:
        if image.width * image.height > MOST_PIXELS:
            image.draft(None, (2000, 2000))  # a JPEG can be decoded at a fraction of its size
        if image.width * image.height > MOST_PIXELS:
            raise ValueError(f"it has over {MOST_PIXELS // 10**6} million pixels. Save a smaller copy")
        # Pillow clips 16-bit greys to white instead of scaling them.
        webp = prepare(image.point(lambda value: value / 257) if image.mode == "I;16" else image)
    return "i" + hashlib.sha256(webp).hexdigest()[:15], None, None, webp
