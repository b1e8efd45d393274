"""The user's own things. Each is one file in the workspace's `subjects` folder, named for its function."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from rlpaint.workspace import location, stored, write_whole

Form = dict[str, Any]  # one shape of a thing, as the hand's `paintThing` takes it
NAME = "[a-z][A-Za-z0-9]*"
_hosted: list[Path | None] = [None]  # for the whole process, since the renderer links in threads of its own


@contextmanager
def hosting(adapter: Path | None) -> Iterator[None]:
    """Meanwhile, the things that a painter brought in its folder come before the user's."""
    _hosted.append(adapter)
    try:
        yield
    finally:
        _hosted.pop()


def files() -> dict[str, Path]:
    """Each thing's file, by its function's name. Where two have the same words, the later counts."""
    brought = files_in(_hosted[-1])
    return {name: file for name, file in files_in(location()).items() if name not in brought} | brought


def files_in(folder: Path | None) -> dict[str, Path]:
    found = sorted(Path(folder).glob("subjects/*.json")) if folder else []
    return {file.stem: file for file in found if re.fullmatch(NAME, file.stem)}


def subjects() -> dict[str, list[str]]:
    """The words for each thing, by its function's name."""
    return {name: read(file, "words") for name, file in files().items()}


def read(file: Path, field: str) -> list[Any]:
    with stored(file, "subject", 1) as saved:
        return list(saved[field])


def save(name: str, words: list[str], forms: list[Form]) -> Path:
    """A file that this replaces is kept in the folder `earlier`."""
    file = location() / "subjects" / f"{name}.json"
    if file.exists():
        copies = (file.parent / "earlier" / f"{name}-{number}.json" for number in count(1))
        write_whole(next(copy for copy in copies if not copy.exists()), file.read_bytes())
    write_whole(file, json.dumps({"version": 1, "words": words, "forms": forms}) + "\n")
    return file
