"""The user's own things. Each is one file in the workspace's `subjects` folder, named for its function."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from rlpaint.workspace import location, stored

VERSION = 1


def files() -> dict[str, Path]:
    """Each thing's file, by its function's name."""
    return {file.stem: file for file in sorted(location().glob("subjects/*.json"))}


def subjects() -> dict[str, list[str]]:
    """The words for each thing, by its function's name."""
    return {name: _read(file, file.stat().st_mtime_ns)["words"] for name, file in files().items()}


@lru_cache(1024)
def _read(file: Path, _changed: int) -> dict[str, Any]:
    with stored(file, "subject", VERSION) as saved:
        return {"words": list(saved["words"]), "forms": saved["forms"]}
