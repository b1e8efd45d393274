"""A folder holds one thing, a run, a search or a warm start, and one process at a time works in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rlpaint.errors import RlpaintError

MARK = ".rlpaint"  # names the kind from the start, before there is a record to tell it by
# Each kind's record, and a key that only it has.
RECORDS = {
    "run": ("manifest.json", "settings"),
    "warm start": ("manifest.json", "lessons"),
    "search": ("search.json", "nodes"),
}


def kind_of(folder: Path) -> str | None:
    """One of the kinds in RECORDS, or None for any other folder."""
    for kind, (name, key) in RECORDS.items():
        with suppress(OSError, ValueError, TypeError):
            if key in json.loads((folder / name).read_bytes()):
                return kind
    return (folder / MARK).read_text() or None if (folder / MARK).is_file() else None


@contextmanager
def claim(folder: Path, kind: str) -> Iterator[None]:
    """Hold a folder for one trainer. A folder that holds anything else is left alone."""
    found, advice = kind_of(folder), "Give a new or empty folder."
    if found not in (None, kind):
        raise RlpaintError(f"{folder} holds a {found}. {advice}")
    for outer in folder.resolve().parents:
        if around := kind_of(outer):
            raise RlpaintError(f"{folder} is inside the {around} in {outer}. Give a folder outside it.")
    is_ours = found or (folder / MARK).exists()
    if folder.exists() and not is_ours and (folder.is_file() or any(folder.iterdir())):
        raise RlpaintError(f"{folder} holds other files. {advice}")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        (folder / MARK).write_text(kind)
        held = FileLock(folder / ".lock").acquire(timeout=0.5)  # a follower takes it for an instant
    except Timeout as error:
        raise RlpaintError(f"Another trainer is working in {folder}.") from error
    with held:
        yield


def last_checkpoint(folder: Path) -> tuple[int, str | None]:
    """The newest whole checkpoint's step and path. transformers writes a checkpoint's state last."""
    whole: list[tuple[int, str | None]] = [(0, None)]
    for state in folder.glob("checkpoint-*/trainer_state.json"):
        with suppress(ValueError):  # cut off while it was written
            whole.append((json.loads(state.read_bytes())["global_step"], str(state.parent)))
    return max(whole, key=lambda found: found[0])


def refuse_changes(folder: Path, old: object, new: object, advice: str) -> None:
    if changes := differences(old, new):
        raise RlpaintError(f"{folder} began with other settings: {'; '.join(changes)}. {advice}")


def differences(old: object, new: object, name: str = "") -> list[str]:
    """In words, how settings differ from the stored ones."""
    new = json.loads(json.dumps(new, default=str))
    if isinstance(old, dict) and isinstance(new, dict):
        found = (differences(old.get(key), new.get(key), f"{name} {key}") for key in old | new)
        return [change for changes in found for change in changes]
    return [] if old == new else [f"{name.strip()} was {old!r:.60} and is now {new!r:.60}"]
