"""Where things live: the user's workspace, and the read-only data that ships with rlpaint."""

import os
import tempfile
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "data").is_dir()

SHIPPED = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent / "data"
STARTER = SHIPPED / "starter"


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
