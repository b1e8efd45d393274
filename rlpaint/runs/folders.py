"""What the training loops and the prompt search ask of their folder."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rlpaint.errors import RlpaintError

# Settings that the first release did not record. A folder that lacks one is not held to it.
RECORDED_LATER = ("subjects", "ratings", "by_subject")


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Hold a folder for one trainer. A folder of somebody else's files is left alone."""
    mark = folder / ".rlpaint"  # recognises a start that was killed before it wrote its manifest
    ours = mark.exists() or (folder / "manifest.json").exists()
    if folder.exists() and not ours and (folder.is_file() or any(folder.iterdir())):
        raise RlpaintError(f"{folder} holds other files. Give a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    mark.touch()
    try:
        held = FileLock(folder / ".lock").acquire(timeout=0.5)  # a follower takes it for an instant
    except Timeout as error:
        raise RlpaintError(f"Another trainer is working in {folder}.") from error
    with held:
        yield


def refuse_changes(folder: Path, old: object, new: object, advice: str = "Use a new folder.") -> None:
    if changes := _differences(old, json.loads(json.dumps(new, default=str))):
        raise RlpaintError(f"{folder} began with other settings: {'; '.join(changes)}. {advice}")


def _differences(old: object, new: object, name: str = "") -> list[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        keys = [key for key in old | new if key in old or key not in RECORDED_LATER]
        return [found for key in keys for found in _differences(old.get(key), new.get(key), f"{name} {key}")]
    return [] if old == new else [f"{name.strip()} was {old!r:.60} and is now {new!r:.60}"]


def last_checkpoint(folder: Path) -> tuple[int, str | None]:
    """The newest whole checkpoint's step and path. transformers writes a checkpoint's state last."""
    whole: list[tuple[int, str | None]] = [(0, None)]
    for state in folder.glob("checkpoint-*/trainer_state.json"):
        try:
            whole.append((json.loads(state.read_bytes())["global_step"], str(state.parent)))
        except ValueError:
            continue  # cut off while it was written
    return max(whole, key=lambda found: found[0])
