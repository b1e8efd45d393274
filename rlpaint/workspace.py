"""Where things live: the user's workspace, and the read-only data that ships with rlpaint."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import charset_normalizer
import platformdirs

from rlpaint.errors import RlpaintError

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "data").is_dir()

SHIPPED = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent / "data"
STARTER = SHIPPED / "starter"
TRAINED = SHIPPED / "runs" / "four-seed0" / "adapter"  # the best of the study in docs/study.md


def home() -> Path:
    """The workspace: RLPAINT_HOME, else data/work in a checkout, else the user's data folder."""
    default = platformdirs.user_data_path("rlpaint") if _INSTALLED else SHIPPED / "work"
    path = Path(os.environ.get("RLPAINT_HOME") or default).expanduser().resolve()
    path.mkdir(parents=True, exist_ok=True)
    return path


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


def read_text(path: Path) -> str:
    """A text file in any encoding that a spreadsheet saves."""
    try:
        encodings = ["utf_8", "utf_16", "cp1252"]
        return str(charset_normalizer.from_path(path, cp_isolation=encodings, threshold=1).best() or "")
    except OSError as error:
        raise RlpaintError(f"Could not read {path}: {error.strerror}") from error


def remembered(folder: Path, key: Any, compute: Callable[[], Any]) -> Any:
    """`compute()`, kept as JSON under `key`, so that work done before a kill is not done again."""
    path = folder / f"{hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:24]}.json"
    if not path.exists():
        write_whole(path, json.dumps(compute()))
    return json.loads(path.read_bytes())
