"""Where things live: the user's workspace, and the read-only data that ships with rlpaint."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from bs4 import UnicodeDammit

from rlpaint.errors import RlpaintError

T = TypeVar("T")
_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "data").is_dir()

SHIPPED = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent / "data"
STARTER = SHIPPED / "starter"
LIBRARY = SHIPPED / "library"
PAINTERS = SHIPPED / "painters"  # docs/painter.md


def location() -> Path:
    """Where the workspace is: RLPAINT_HOME, else data/work in a checkout, else the user's data folder."""
    default = platformdirs.user_data_path("rlpaint") if _INSTALLED else SHIPPED / "work"
    return Path(os.environ.get("RLPAINT_HOME") or default).expanduser().resolve()


def home() -> Path:
    """The workspace, which is made if it is not there yet."""
    location().mkdir(parents=True, exist_ok=True)
    return location()


def loops(full: int, quick: int) -> int:
    """How often a notebook repeats something: `quick` when RLPAINT_QUICK=1, as in the tests."""
    return quick if os.environ.get("RLPAINT_QUICK") == "1" else full


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file so that a reader, or a crash, finds the old content or the new and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
        draft = Path(scratch, path.name)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def read_text(path: Path, most_bytes: int | None = None) -> str:
    """A text file in any encoding that a spreadsheet or an editor saves."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes and most_bytes + 1)
    except OSError as error:
        raise RlpaintError(f"Could not read {path}: {error.strerror}") from error
    if most_bytes and len(content) > most_bytes:
        raise RlpaintError(f"{path} is too large. The limit is {most_bytes:,} bytes.")
    if not content:  # of which the library would warn
        return ""
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise RlpaintError(f"{path} is not UTF-8 text, nor any other text that rlpaint reads.")
    return text


@contextmanager
def stored(path: Path, kind: str, version: int) -> Iterator[Any]:
    """The JSON in one of rlpaint's own files. What is missing from it, or damaged, is reported by name."""
    try:
        saved = json.loads(path.read_bytes())
        if saved["version"] > version:
            raise RlpaintError(f"{path} has {kind} format {saved['version']}. Upgrade rlpaint to open it.")
        yield saved
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise RlpaintError(f"Could not load the {kind} in {path}: {error}") from error


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def remembered(folder: Path, key: object, compute: Callable[[], T]) -> T:
    """`compute()`, kept as JSON under `key`, so that work done before a kill is not done again."""
    path = folder / f"{hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:24]}.json"
    with suppress(OSError, ValueError):  # what is missing or damaged is done again
        return json.loads(path.read_bytes())
    computed = json.dumps(compute())
    with suppress(OSError):
        write_whole(path, computed)
    return json.loads(computed)
