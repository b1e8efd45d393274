"""Ratings as CSV: one row per painting and rater, read as people and spreadsheets save it."""

import csv
import io
import re
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import TIERS
from rlpaint.pool.store import Store
from rlpaint.workspace import read_text, write_whole

COLUMNS = ("painting", "rating", "rater")
# An apostrophe keeps a cell from being a formula. Much of Europe also starts a cell at a semicolon.
CELL, FORMULA = r"(^|[;\t\r\n])", r"""(?=['"\s]*[=+\-@])"""


def export_ratings(store: Store, path: str | Path) -> int:
    """Write every rater's latest ratings, the starter ones included. Returns the number of rows."""
    entries = {entry.id: entry for entry in store.entries()}
    rows = [
        (id, tier, rater, entry.subject, entry.colour, entry.source, entry.subject)
        for (id, rater), tier in store.ratings().items()
        if (entry := entries.get(id))
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow((*COLUMNS, "flower", "colour", "source", "subject"))  # `flower` is the subject too
    writer.writerows([re.sub(CELL + FORMULA, r"\1'", cell or "") for cell in row] for row in rows)
    path = Path(path).expanduser()
    if path.resolve() == store.path:
        raise RlpaintError(f"{path} is the store itself. Export to another file.")
    try:
        write_whole(path, text.getvalue())
    except OSError as error:
        raise RlpaintError(f"Could not write {path}: {error.strerror}") from error
    return len(rows)


def import_ratings(store: Store, path: str | Path) -> int:
    """Import a whole file, or nothing if any row is wrong. Returns how many ratings were new or changed."""
    rows = _read(Path(path).expanduser())
    known = {entry.id.casefold(): entry.id for entry in store.entries()}
    spelling = store.spelling(rater for *_, rater in rows)
    found: dict[tuple[str, str], tuple[str, int]] = {}
    problems = []
    for number, painting, rating, rater in rows:
        tier = rating.casefold()
        if painting.casefold() not in known:
            problems.append(f"row {number}: the store has no painting {painting!r}")
        elif tier and tier not in TIERS:
            problems.append(f"row {number}: {rating!r} is not a rating; use love, okay or nope")
        elif tier:
            first, where = found.setdefault((known[painting.casefold()], spelling[rater]), (tier, number))
            if first != tier:
                problems.append(f"row {number}: {painting!r} is {rating!r} here but {first!r} in row {where}")
    if problems:
        more = [f"and {len(problems) - 10} more"] * (len(problems) > 10)
        raise RlpaintError("\n  ".join([f"Nothing was imported from {path}:", *problems[:10], *more]))
    before = Store(store.path, starter=True).ratings()  # Else an export would copy the starter ratings in.
    new = [(*key, tier) for key, (tier, _) in found.items() if before.get(key) != tier]
    return len(store.record("rating", new))


def _read(path: Path) -> list[tuple[int, str, str, str]]:
    """Row number, painting, rating and rater, from under the first row that names the columns."""
    text = read_text(path)
    for delimiter in ",;\t|":
        header: list[str] = []
        rows, number = [], 0
        try:
            for number, row in enumerate(
                csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
            ):
                cells = [re.sub(CELL + "'" + FORMULA, r"\1", cell).strip() for cell in row]
                names = [cell.casefold() for cell in cells]
                if "painting" in names and "rating" in names:
                    header = names
                    if twice := [name for name in COLUMNS if header.count(name) > 1]:
                        raise csv.Error(f"two columns are named {twice[0]!r}")
                elif header and any(cells):
                    named = dict(zip(header, cells, strict=False))
                    painting, rating, rater = (named.get(name, "") for name in COLUMNS)
                    if any(cells[len(header) :]) or re.search("[\r\n]", rater):
                        raise csv.Error("the cells do not fit the header; check this row's quotes")
                    rows.append((number, painting, rating, rater))
        except csv.Error as error:
            if header:
                raise RlpaintError(f"Nothing was imported from {path}: row {number}: {error}") from error
        if header:
            return rows
    raise RlpaintError(f"{path} is not a CSV file with a header row that names 'painting' and 'rating'.")
