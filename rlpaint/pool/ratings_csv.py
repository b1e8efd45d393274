"""Ratings as CSV: one row per painting and rater, read as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import DEFAULT_RATER, STARTER_RATER, TIERS, starter_tiers, whose
from rlpaint.pool.store import Store
from rlpaint.tabular import read_table
from rlpaint.workspace import write_whole

# `exported` repeats the rating, so that import can tell a row that was edited from one that is out of date.
COLUMNS = ("painting", "rating", "rater", "subject", "colour", "source", "exported")
RATER = r"^((rater|annotator|reviewer)('?s)?.?(name|id)?|rated.?by)$"
# An apostrophe keeps a cell from being a formula. Much of Europe also starts a cell at a semicolon.
CELL, FORMULA = r"(^|[;\t\r\n])", r"""(?=['"\s]*[=+\-@])"""


def export_ratings(store: Store, path: str | Path) -> int:
    """Write every rater's latest ratings, the starter ones included. Returns the number of rows.

    The only file that it replaces is an export of this store that nobody has changed.
    """
    path = Path(path).expanduser().resolve()
    lines = _lines(store, [(*key, tier) for key, tier in store.ratings().items()])
    starter = [(id, STARTER_RATER, tier) for id, tier in starter_tiers().items()]
    ours = "".join(_lines(store, starter + store.log("rating"))).encode()
    try:
        is_small = path.is_file() and path.stat().st_size <= len(ours)
        is_ours = is_small and set(path.read_bytes().splitlines()) <= set(ours.splitlines())
        if path.exists() and not is_ours:
            raise RlpaintError(
                f"{path} exists, and writing over it would lose what it holds. Name a new file."
            )
        write_whole(path, "".join(lines))
    except OSError as error:
        raise RlpaintError(f"Could not write {path}: {error.strerror}") from error
    return len(lines) - 1


def import_ratings(store: Store, path: str | Path) -> int:
    """Import a whole file, or nothing if any row is wrong. Returns how many ratings were new or changed.

    A rating that its rater has since replaced stays replaced. Each disagreement with the store is printed.
    """
    latest, ever, new = store.answers("rating"), set(store.log("rating")), []
    for (id, rater), (tier, is_edited) in _read(store, Path(path).expanduser()).items():
        held = latest.get((id, rater))
        if held != tier and (id, rater, tier) in ever and not is_edited:
            print(f"Kept {whose([rater])} {held} for {id}, which is newer than the file's {tier}.")
        elif held != tier:
            new.append((id, rater, tier))
            if held:
                print(
                    f"Changed {whose([rater])} {held} for {id} to {tier}. `rlpaint ratings undo` goes back."
                )
    return len(store.record("rating", new, f"the import of {path}"))


def _lines(store: Store, ratings: Iterable[tuple[str, str, str]]) -> list[str]:
    """The header, and a row for each (painting, rater, tier)."""
    labels = {entry.id: (entry.subject, entry.colour, entry.source) for entry in store.entries()}
    rows = [(id, tier, rater, *labels[id], tier) for id, rater, tier in ratings if id in labels]
    lines: list[str] = []
    writer = csv.writer(SimpleNamespace(write=lines.append))
    writer.writerows([re.sub(CELL + FORMULA, r"\1'", cell or "") for cell in row] for row in [COLUMNS, *rows])
    return lines


def _read(store: Store, path: Path) -> dict[tuple[str, str], tuple[str, bool]]:
    """By (painting, rater), the file's tier and whether it was edited after its export."""
    table = read_table(path, {"painting", "rating"}.issubset, "'painting' and 'rating'")
    table = table.rename(columns=str.lower)
    column = "rater" if "rater" in table else next(iter(table.filter(regex=RATER)), "rater")
    cells = table.reindex(columns=["painting", "rating", column, "exported"]).astype(str).fillna("")
    cells = cells.map(lambda cell: re.sub(CELL + "'" + FORMULA, r"\1", cell).strip())
    # A row with no name, and a starter row that was edited, are ratings by the one whose store this is.
    spelling, followed = store.spelling(cells[column]), store.followed()
    spelling[""] = followed[0] if followed and DEFAULT_RATER not in followed else DEFAULT_RATER
    named = [spelling[name] for name in cells[column] if spelling[name] != STARTER_RATER]
    owner = named[0] if named and not followed else spelling[""]
    if column not in table:
        print(f"{path} has no column named 'rater', so it counts as {whose([owner])} ratings.")

    known, starter = {id.casefold(): id for id in store.ids()}, starter_tiers()
    found: dict[tuple[str, str], tuple[str, bool]] = {}
    lines, problems = dict[tuple[str, str], int](), []
    for number, painting, rating, name, exported in cells.itertuples():
        id, tier, rater = known.get(painting.casefold()), rating.casefold(), spelling[name]
        if id is None:
            problems.append(f"line {number}: the store has no painting {painting!r}")
        elif "\n" in name:
            problems.append(f"line {number}: the rater's name runs over several lines; check its quotes")
        elif tier and tier not in TIERS:
            problems.append(f"line {number}: {rating!r} is not a rating; use love, okay or nope")
        elif tier and (rater, tier) != (STARTER_RATER, starter.get(id)):
            key = id, owner if rater == STARTER_RATER else rater
            first, _ = found.setdefault(key, (tier, exported.casefold() not in ("", tier)))
            at = lines.setdefault(key, number)
            if first != tier:
                problems.append(f"line {number}: {painting!r} is {rating!r} here but {first!r} in line {at}")
    if problems:
        more = [f"and {len(problems) - 10} more"] * (len(problems) > 10)
        raise RlpaintError("\n  ".join([f"Nothing was imported from {path}:", *problems[:10], *more]))
    return found
