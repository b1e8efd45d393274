"""What the editor is opened on: a saved file, or a painting that is known by its id."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rlpaint import sheets
from rlpaint.errors import RlpaintError
from rlpaint.library.pieces import restored
from rlpaint.pool.store import Store
from rlpaint.render import read_sketch, sketch_in
from rlpaint.runs.run import Run, log_bytes, read_log
from rlpaint.workspace import SHIPPED, location

Found = tuple[str, str | None, int | None]  # a whole id, with its code and its seed


def sketch_at(path: Path, folder: Path) -> str:
    found = path if path.exists() else folder / path
    if not found.is_file():
        raise RlpaintError(f"There is no file {path}, here or in {folder}.")
    with suppress(OSError, ValueError):  # a damaged picture
        text = sketch_in(found) if found.suffix.lower() in (".js", ".png") else read_sketch(found)
        if text and text.strip():
            return text
    raise RlpaintError(f"{found} holds no sketch that can be read.")


def sketch_by_id(start: str, run: Run | str | Path | None) -> tuple[str, int]:
    """The code and the seed of the painting whose id begins so."""
    if run:
        matches = list(_in_run(start, Run(run).folder))
    else:
        manifests = [*location().glob("runs/*/manifest.json"), *SHIPPED.glob("runs/*/*/manifest.json")]
        matches = [found for manifest in manifests for found in _in_run(start, manifest.parent)]
        matches += [(entry.id, entry.code, entry.seed) for entry in Store().entries()]
        matches += [(id, *sketch) for id, sketch in sheets.SHOWN.items()]
    sketches = {id: (code, seed) for id, code, seed in matches if id.startswith(start)}
    if len(sketches) > 1:
        raise RlpaintError(f"Several ids begin with {start}. Give one of {', '.join(sketches)}.")
    if not sketches:
        places = run or "your runs, in your store or on a sheet that this kernel made"
        raise RlpaintError(
            f"There is no painting {start} in {places}. If it is in a run outside the workspace, add "
            "run=FOLDER. If it was on a sheet, run that cell again."
        )
    [(code, seed)] = sketches.values()
    if not code:
        raise RlpaintError(f"{start} has no sketch to edit. It is an imported picture, or an empty reply.")
    return code, seed or 0


def _in_run(start: str, folder: Path) -> Iterator[Found]:
    for log in [*folder.glob("*/*.jsonl"), *folder.glob("*/*.jsonl.gz"), *folder.glob("rounds.jsonl")]:
        if start.encode() in log_bytes(log):
            rows = [row for row in read_log(log) if row.get("painting", "").startswith(start)]
            yield from ((row["painting"], row["code"], row["seed"]) for row in restored(rows, folder))
