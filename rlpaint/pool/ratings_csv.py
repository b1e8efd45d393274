"""Ratings as CSV: one row per painting and rater, read as people and spreadsheets save it."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import DEFAULT_RATER, STARTER_RATER, TIERS, starter_tiers, whose
from rlpaint.pool.store import Store, now
from rlpaint.tabular import read_table
from rlpaint.workspace import write_whole

COLUMNS = ("painting", "rating", "rater", "subject", "colour", "source", "exported")
# `exported` is tier/time/store/followed rater. It starts with a word, so no spreadsheet takes it for a date.
STAMP = r"^(?P<was>\w+)/(?P<time>[-\d :.]*)/(?P<origin>\w*)/(?P<owner>.+)$"
RATER = r"^((rater|annotator|reviewer)('?s)?.?(name|id)?|rated.?by)$"
# An apostrophe keeps a cell from being a formula. Much of Europe also starts a cell at a semicolon.
CELL, FORMULA = r"(^|[;\t\r\n])", r"""(?=['"\s]*[=+\-@])"""


def export_ratings(store: Store, path: str | Path) -> int:
    """Write every rater's latest ratings, the starter ones included. Returns the number of rows.

    The only file that it replaces is an export of this store that nobody has changed.
    """
    path = Path(path).expanduser().resolve()
    starter = [(id, STARTER_RATER, tier, "") for id, tier in starter_tiers().items()]
    every, current = starter + store.history(), store.ratings()
    lines = _lines(store, {row[:2]: row for row in every if row[:2] in current}.values(), [store.rater()])
    ours = "".join(_lines(store, every, [DEFAULT_RATER, *store.raters()])).encode()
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

    A row as export wrote it never replaces a later rating, and one that was typed or edited counts once.
    """
    origin, found = _read(store, Path(path).expanduser())
    renamed, history, new, count = store.renamed(), defaultdict(list), [], 0
    for id, rater, tier, time in store.history():
        history[id, rater].append((tier, time))
    for (id, name), (tier, time, is_typed) in found.items():
        rater = renamed.get(name, name)
        given = history[id, rater]
        held = given[-1][0] if given else None
        since = [other for other, when in given if when >= time]
        is_news = tier not in since if is_typed else not since
        if is_news:
            given.append((tier, max(time, now()) if is_typed else time))
            new.append(("rating", id, rater, *given[-1]))
            count += held != tier
        if held not in (None, tier) and is_news:
            print(f"Changed {whose([rater])} {held} for {id} to {tier}. `rlpaint ratings undo` goes back.")
        elif held not in (None, tier):
            print(f"Kept {whose([rater])} {held} for {id}, which is newer than the file's {tier}.")
    if new and origin != store.id:
        new.append(("origin", origin, new[0][2], "", now()))
    store.bring(new, f"the import of {path}")
    for name in sorted({name for _, name in found}):
        print(f"The file holds {whose([renamed.get(name, name)])} ratings.")
    return count


def _lines(store: Store, ratings: Iterable[tuple[str, str, str, str]], owners: list[str]) -> list[str]:
    """The header, and each (painting, rater, tier, time) as it is written when an owner is followed."""
    labels = {entry.id: (entry.subject, entry.colour, entry.source) for entry in store.entries()}
    origin = store.id
    rows = [
        (id, tier, rater, *labels[id], f"{tier}/{time}/{origin}/{owner}")
        for id, rater, tier, time in ratings
        for owner in owners
        if id in labels
    ]
    lines: list[str] = []
    writer = csv.writer(SimpleNamespace(write=lines.append))
    writer.writerows([re.sub(CELL + FORMULA, r"\1'", cell or "") for cell in row] for row in [COLUMNS, *rows])
    return lines


def _read(store: Store, path: Path) -> tuple[str, dict[tuple[str, str], tuple[str, str, bool]]]:
    """The store's id from here on, and by (painting, rater) the tier, its time and whether it was typed."""
    table = read_table(path, {"painting", "rating"}.issubset, "'painting' and 'rating'")
    table = table.rename(columns=str.lower)
    column = "rater" if "rater" in table else next(iter(table.filter(regex=RATER)), "rater")
    cells = table.reindex(columns=["painting", "rating", column, "exported"]).astype(str).fillna("")
    cells = cells.map(lambda cell: re.sub(CELL + "'" + FORMULA, r"\1", cell).strip())
    cells = cells.join(cells.pop("exported").str.extract(STAMP).fillna(""))
    # Before anybody has rated, an export names an owner who may never rate under that name.
    cells.loc[(cells.origin == store.id) & ~cells.owner.isin(list(store.raters())), "owner"] = ""
    spelling, followed = store.spelling([*cells[column], *cells.owner]), store.rater()
    # A store with no ratings is being restored, so it becomes the store that the file came from.
    home = store.id if store.raters() else next(filter(None, cells.origin), store.id)
    # A file with no stamp is the followed rater's, unless it names only others.
    named = [spelling[name] for name in cells[column] if name and spelling[name] != STARTER_RATER]
    is_theirs = named and followed not in map(store.rater, set(named))
    author = named[0] if is_theirs else followed

    known, starter = {id.casefold(): id for id in store.ids()}, starter_tiers()
    found: dict[tuple[str, str], tuple[str, str, bool]] = {}
    lines, problems = dict[tuple[str, str], int](), []
    for number, painting, rating, name, was, time, origin, owner in cells.itertuples():
        id, tier = known.get(painting.casefold()), rating.casefold()
        rater = spelling[name or owner] if name or owner else followed
        if id is None:
            problems.append(f"line {number}: the store has no painting {painting!r}")
        elif "\n" in name:
            problems.append(f"line {number}: the rater's name runs over several lines; check its quotes")
        elif tier and tier not in TIERS:
            problems.append(f"line {number}: {rating!r} is not a rating; use love, okay or nope")
        elif tier and (rater, tier) != (STARTER_RATER, starter.get(id)):
            if rater == STARTER_RATER:
                rater = spelling[owner] if owner else author
            if rater == DEFAULT_RATER and origin not in ("", home):
                rater = f"{rater}@{origin}"  # Another store's `me` is somebody else.
            key = id, rater.removesuffix(f"@{home}")
            first, *_ = found.setdefault(key, (tier, time, tier != was or not time))
            at = lines.setdefault(key, number)
            if first != tier:
                problems.append(f"line {number}: {painting!r} is {rating!r} here but {first!r} in line {at}")
    if problems:
        more = [f"and {len(problems) - 10} more"] * (len(problems) > 10)
        raise RlpaintError("\n  ".join([f"Nothing was imported from {path}:", *problems[:10], *more]))
    owners = {spelling[owner] for owner in cells.owner if owner}  # First, since the first rater is followed.
    return home, dict(sorted(found.items(), key=lambda item: item[0][1] not in owners))
