"""Paintings and their ratings, in one SQLite file that several kernels can share."""

import json
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from statistics import median_low
from typing import Any

from rlpaint import workspace
from rlpaint.errors import RlpaintError
from rlpaint.library.linker import written
from rlpaint.library.pieces import put_together, taken_apart
from rlpaint.painting import Painting, painting_id
from rlpaint.pool.entry import (
    DEFAULT_RATER,
    STARTER_RATER,
    TIERS,
    Entry,
    starter_entries,
    starter_image,
    starter_tiers,
)
from rlpaint.pool.files import Paths, read_files
from rlpaint.pool.references import Pool
from rlpaint.prompts import FLOWERS, Request, first_named
from rlpaint.render import Renderer

VERSION = 3

# Answers are a log: a change adds a row, and undo removes one, which uncovers the rating before.
# This makes a new store, and brings an older one up to date.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS paintings (id TEXT PRIMARY KEY, entry TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS linked (name TEXT PRIMARY KEY, piece TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS images (id TEXT PRIMARY KEY, webp BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS answers (
    number INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, painting TEXT NOT NULL,
    rater TEXT NOT NULL, tier TEXT, time TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY, summary TEXT, added TEXT, removed TEXT);
INSERT OR IGNORE INTO settings VALUES ('id', lower(hex(randomblob(4))));
UPDATE paintings SET entry = replace(entry, '"flower": ', '"subject": ');
PRAGMA user_version = {VERSION};
COMMIT;
"""
ANSWER = "INSERT INTO answers (kind, painting, rater, tier, time) VALUES (?, ?, ?, ?, ?)"


@dataclass
class Added:
    """The ids that are new, the ids that the store already had, and why each of the rest stayed out."""

    new: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)

    def extend(self, more: "Added") -> None:
        self.new += more.new
        self.known += more.known
        self.refused |= more.refused

    def __repr__(self) -> str:
        counts = f"{len(self.new)} added, {len(self.known)} already there, {len(self.refused)} refused"
        return "\n  ".join([counts, *(_tidy(f"{name}: {reason}") for name, reason in self.refused.items())])


class Store:
    """The starter paintings and the user's own.

    `starter` says whether the starter ratings count. Left out, they do, unless `use_starter` dropped them.
    """

    def __init__(self, path: str | Path | None = None, starter: bool | None = None) -> None:
        self.path = Path(path).expanduser().resolve() if path else workspace.home() / "ratings.sqlite"
        self.embeddings = self.path.with_name("embeddings-v1.sqlite")
        self._shipped = starter_entries()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._open() as db:
            # One statement, so that another kernel cannot create the store between the two reads.
            query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            version, tables = db.execute(query).fetchone()
            if version > VERSION:
                raise RlpaintError(f"{self.path} is a version {version} store. Upgrade rlpaint to open it.")
            if version == 0 and tables:
                raise RlpaintError(f"{self.path} is another program's database, not an rlpaint store.")
            if version < VERSION:
                db.executescript(SCHEMA)
            saved = dict(db.execute("SELECT name, value FROM settings"))
        self.starter = bool(saved.get("starter", True)) if starter is None else starter

    @property
    def id(self) -> str:
        """What its exports are known by. A store that began with an import has that export's id."""
        own = self._rows("value FROM settings WHERE name = 'id'")
        return (self.log("origin") or own or [("",)])[-1][0]

    def use_starter(self, use: bool) -> None:
        """Keep or drop the starter ratings, here and for every notebook and command that opens this store."""
        with self._open() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES ('starter', ?)", (use,))
        self.starter = use

    def add(
        self,
        paintings: Iterable[Painting],
        *,
        prompt: str = "",
        subject: str | None = None,
        colour: str | None = None,
        program: str | None = None,
        source: str = "",
        style: Sequence[str] = (),
        supplement: bool = False,
    ) -> Added:
        """Add the paintings that rendered. Give variants of one sketch the same `program`.

        Subject and colour default to what the prompt says. Giving one also corrects a painting that is
        already there.
        """
        added, given = Added(), Request("", subject, colour)
        read = Request(self.request(prompt), given.subject, given.colour)
        lines = (style,) if isinstance(style, str) else tuple(style)
        for p in paintings:
            if p.rough or not p.ok:
                added.refused[p.id] = "a preview" if p.ok else f"{p.status}: {p.message}"
                continue
            family = program or painting_id(
                written(p.code), 0
            )  # All its seeds stay on one side of the split.
            entry = Entry(
                p.id, p.code, p.seed, family, read.subject, read.colour, source, lines, prompt, supplement
            )
            self._insert(entry, p.webp, given, added)
        return added

    def add_files(
        self,
        *paths: Paths,
        subject: str | None = None,
        colour: str | None = None,
        program: str | None = None,
        supplement: bool = False,
        renderer: Renderer | None = None,
    ) -> Added:
        """Add sketches (.js), pictures (PNG, JPEG, WebP) and folders or lists of them.

        A bad file stops nothing. Subject and colour default to the known words in a file's name, as in
        `red_tulip.png`.
        """
        added, given = Added(), Request("", subject, colour)
        subjects, colours = self._words()
        with nullcontext(renderer) if renderer else Renderer() as painter:
            for path, found in read_files(paths, painter):
                if isinstance(found, str):
                    added.refused[str(path)] = found
                    continue
                id, code, seed, webp = found
                name = path.stem.replace("_", " ")
                shows = given.subject or first_named(name, subjects)
                hue = given.colour or Request(name, colours=colours).colour
                family = program or (painting_id(written(code), 0) if code else id)
                entry = Entry(id, code, seed, family, shows, hue, path.name, supplement=supplement)
                self._insert(entry, webp, given, added)
        return added

    def correct(
        self, *ids: str, subject: str | None = None, colour: str | None = None, prompt: str | None = None
    ) -> None:
        """Change what your own paintings are said to show, or the prompt that they are learnt under."""
        given = Request("", subject, colour)
        with self._open() as db:
            for id in ids:
                old = self._own(db, id)
                new = replace(old, subject=given.subject or old.subject, colour=given.colour or old.colour)
                self._save(db, replace(new, prompt=prompt or old.prompt))

    def remove(self, *ids: str) -> None:
        """Delete your own paintings, with their ratings, which `undo` brings back. A run keeps its copy."""
        with self._change("the removal of some paintings' ratings") as db:
            for id in ids:
                self._own(db, id)
                db.execute("DELETE FROM paintings WHERE id = ?", (id,))
                db.execute("DELETE FROM images WHERE id = ?", (id,))
                db.execute("DELETE FROM answers WHERE painting = ?", (id,))

    def entries(self) -> list[Entry]:
        """Every painting. The followed raters override the starter one; several give their lower median."""
        ratings, followed, votes = self.ratings(), self.followed(), defaultdict(list)
        for (id, rater), tier in ratings.items():
            if rater in followed:
                votes[id].append(TIERS.index(tier))
        rows, pieces = self._rows("* FROM paintings ORDER BY rowid"), dict(self._rows("* FROM linked"))
        own = {id: Entry(**put_together(json.loads(text), pieces)) for id, text in rows}
        entries = []
        for id, entry in (self._shipped | own).items():
            counted = TIERS[median_low(votes[id])] if id in votes else ratings.get((id, STARTER_RATER))
            entries.append(replace(entry, tier=counted, user_rated=id in votes))
        return entries

    def image(self, id: str) -> bytes:
        """The prepared WebP."""
        rows = self._rows("webp FROM images WHERE id = ?", id)
        if not rows and id not in self._shipped:
            raise RlpaintError(f"The store has no painting {id!r}.")
        return rows[0][0] if rows else starter_image(id)

    def ids(self) -> set[str]:
        return {*self._shipped, *(id for (id,) in self._rows("id FROM paintings"))}

    def ratings(self) -> dict[tuple[str, str], str]:
        """Each rater's latest tier for each painting, by (painting, rater), followed or not."""
        ratings = {(id, STARTER_RATER): tier for id, tier in starter_tiers().items()} | self.answers("rating")
        return {key: tier for key, tier in ratings.items() if self.starter or key[1] != STARTER_RATER}

    def log(self, kind: str) -> list[tuple[str, str, str]]:
        """Every "rating", blind "repeat" or "skip" as (painting, rater, tier), the oldest first."""
        return self._rows("painting, rater, tier FROM answers WHERE kind = ? ORDER BY number", kind)

    def history(self) -> list[tuple[str, str, str, str]]:
        """The `log` of ratings, each with the time at which it was given."""
        return self._rows("painting, rater, tier, time FROM answers WHERE kind = 'rating' ORDER BY number")

    def answers(self, kind: str) -> dict[tuple[str, str], str]:
        """The latest of the `log` by (painting, rater), in the order first given."""
        return {(id, rater): tier for id, rater, tier in self.log(kind)}

    def rate(self, id: str, tier: str, rater: str | None = None) -> None:
        """Rate one painting love, okay or nope. It is on disk when this returns."""
        self.record("rating", [(id, self.rater(rater), tier)])

    def record(self, kind: str, answers: Iterable[tuple[str, str, str | None]]) -> list[int]:
        """Write (painting, rater, tier) answers, all or none. Returns their numbers, for `retract`."""
        numbers = []
        with self._open() as db:
            for id, rater, tier in answers:
                if kind != "skip" and tier not in TIERS:
                    raise RlpaintError(f"{tier!r} is not a rating. Use love, okay or nope.")
                is_own = db.execute("SELECT 1 FROM paintings WHERE id = ?", (id,)).fetchone()
                if not is_own and id not in self._shipped:
                    raise RlpaintError(f"The store has no painting {id!r}.")
                numbers.append(db.execute(ANSWER, (kind, id, rater, tier, now())).lastrowid or 0)
        return numbers

    def bring(self, answers: Iterable[Sequence[str]], change: str) -> None:
        """Write (kind, painting, rater, tier, time) answers, which `undo` takes back together."""
        with self._change(change) as db:
            db.executemany(ANSWER, answers)

    def retract(self, number: int) -> None:
        with self._open() as db:
            db.execute("DELETE FROM answers WHERE number = ?", (number,))

    def rater(self, name: str | None = None) -> str:
        """Who rates under a name. With none it is the followed rater, and `me` is whoever had that name."""
        if name and name.strip():
            name = self.spelling([name])[name]
            return self.renamed().get(name, name) if name == DEFAULT_RATER else name
        followed = self.followed()
        return followed[0] if followed and DEFAULT_RATER not in followed else DEFAULT_RATER

    def renamed(self) -> dict[str, str]:
        """Each former name that no rater has today, with the name that took its place."""
        return {old: new for old, new, _ in self.log("rename") if old not in self.raters()}

    def raters(self) -> dict[str, int]:
        """How many paintings each rater has rated, in the order in which they began."""
        counts = "rater, count(DISTINCT painting) FROM answers WHERE kind = 'rating' AND rater != ?"
        return dict(self._rows(f"{counts} GROUP BY rater ORDER BY min(number)", STARTER_RATER))

    def followed(self) -> list[str]:
        """The raters whose ratings count: those chosen with `follow`, or else the first who rated."""
        # A nameless row begins the latest choice. `undo` can put rows of an earlier one back before it.
        raters = list(self.raters())
        chosen = list(takewhile(bool, (rater for _, rater, _ in reversed(self.log("follow")))))
        return [rater for rater in raters if rater in chosen] or raters[:1]

    def follow(self, *names: str) -> None:
        """Choose whose ratings count from now on. With no name, those of the first who rated do."""
        rows = [("follow", "", rater, None, now()) for rater in ["", *map(self._rater, names)]]
        with self._open() as db:
            db.execute("DELETE FROM answers WHERE kind = 'follow'")
            db.executemany(ANSWER, rows)

    def rename_rater(self, name: str, new: str) -> None:
        """Under another rater's name the two become one, whose later rating of a painting counts."""
        old, taken = self._rater(name), self.spelling([new])[new]
        if taken == STARTER_RATER:
            raise RlpaintError(f"{new!r} names the starter ratings. Choose another name.")
        new = _tidy(new) if taken == old else taken
        with self._change(f"the renaming of {old} to {new}") as db:
            db.execute("UPDATE answers SET rater = ? WHERE rater = ?", (new, old))
            db.execute(ANSWER, ("rename", old, new, None, now()))

    def remove_rater(self, name: str) -> None:
        """Take all of a rater's answers out of the store. `undo` brings them back."""
        rater = self._rater(name)
        with self._change(f"the removal of {rater}") as db:
            db.execute("DELETE FROM answers WHERE rater = ?", (rater,))

    def undo(self) -> str:
        """Take back the latest import, renaming or removal, and say which. Ratings given since then stay."""
        with self._open() as db:
            if not (latest := db.execute("SELECT * FROM changes ORDER BY number DESC").fetchone()):
                raise RlpaintError("There is no import, renaming or removal to undo.")
            number, summary, added, removed = latest
            db.executemany("DELETE FROM answers WHERE number = ?", [row[:1] for row in json.loads(added)])
            db.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)", json.loads(removed))
            db.execute("DELETE FROM changes WHERE number = ?", (number,))
        return f"Undid {summary}."

    def spelling(self, names: Iterable[str]) -> dict[str, str]:
        """Each rater's name as the store first saw it, so that "ana " and "Ana" are one person."""
        raters = [STARTER_RATER, *(name for (name,) in self._rows("DISTINCT rater FROM answers"))]
        first = {name.casefold(): name for name in raters}
        return {name: first.setdefault(_tidy(name).casefold(), _tidy(name)) for name in names}

    def freeze(self) -> Pool:
        """The rated paintings and the supplements, as they are now."""
        kept = [replace(e, tier=e.tier or "supplement") for e in self.entries() if e.tier or e.supplement]
        own, followed = {id for (id,) in self._rows("id FROM images")}, self.followed()
        images = {e.id: self.image(e.id) if e.id in own else starter_image(e.id) for e in kept}
        unheard = [rater for rater in self.raters() if rater not in followed]
        return Pool(kept, images, self.embeddings, followed, unheard)

    def request(self, prompt: str) -> Request:
        return Request(prompt, None, None, *self._words())

    def _words(self) -> tuple[set[str], set[str]]:
        """The subjects and the colours that the store knows."""
        used = [(entry.subject, entry.colour) for entry in self._shipped.values()]
        labels = self._rows("DISTINCT json_extract(entry, '$.subject', '$.colour') FROM paintings")
        used += [json.loads(pair) for (pair,) in labels]
        subjects = {subject for subject, _ in used if subject}
        return subjects | set(FLOWERS), {colour for _, colour in used if colour}

    def _rater(self, name: str) -> str:
        rater, raters = self.spelling([name])[name], self.raters()
        if rater not in raters:
            raise RlpaintError(
                f"Nobody has rated as {name!r}. The raters are: {', '.join(raters) or 'none'}."
            )
        return rater

    def _own(self, db: sqlite3.Connection, id: str) -> Entry:
        row = db.execute("SELECT entry FROM paintings WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise RlpaintError(f"{id!r} is not a painting that you added, so nothing was changed.")
        return Entry(**put_together(json.loads(row[0]), dict(db.execute("SELECT * FROM linked"))))

    def _save(self, db: sqlite3.Connection, entry: Entry) -> None:
        pieces: dict[str, str] = {}
        record = {name: value for name, value in vars(entry).items() if name not in ("tier", "user_rated")}
        text = json.dumps(taken_apart(record, pieces))
        db.executemany("INSERT OR IGNORE INTO linked VALUES (?, ?)", pieces.items())
        upsert = "INSERT INTO paintings VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET entry = excluded.entry"
        db.execute(upsert, (entry.id, text))

    def _insert(self, entry: Entry, webp: bytes, given: Request, added: Added) -> None:
        """Of a known painting, a label that was given replaces the old, and one that was read fills a gap."""
        if entry.id in self._shipped:
            added.known.append(entry.id)
            return
        with self._open() as db:
            is_new = db.execute("INSERT OR IGNORE INTO images VALUES (?, ?)", (entry.id, webp)).rowcount
            old = entry if is_new else self._own(db, entry.id)
            subject = given.subject or old.subject or entry.subject
            self._save(db, replace(old, subject=subject, colour=given.colour or old.colour or entry.colour))
        (added.new if is_new else added.known).append(entry.id)

    def _rows(self, selection: str, *values: str) -> list[Any]:
        with self._open() as db:
            return db.execute(f"SELECT {selection}", values).fetchall()

    @contextmanager
    def _change(self, summary: str) -> Iterator[sqlite3.Connection]:
        """A transaction that keeps, for `undo`, the answers that it adds and removes."""
        with self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            before = set(db.execute("SELECT * FROM answers"))
            yield db
            if (after := set(db.execute("SELECT * FROM answers"))) != before:
                added, removed = json.dumps(list(after - before)), json.dumps(list(before - after))
                db.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?)", (_tidy(summary), added, removed))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """One transaction on a connection of its own, which makes a Store safe in any thread."""
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as db, db:
                yield db
        except sqlite3.DatabaseError as error:
            raise RlpaintError(f"Could not use the store {self.path}: {error}") from error


def now() -> str:
    """The time as text that sorts, and that begins as SQLite's own does."""
    return f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}"


def _tidy(text: str) -> str:
    """One line that can be written out. An empty name is the default rater's."""
    text = unicodedata.normalize("NFC", text).encode(errors="replace").decode()
    return " ".join(text.split()) or DEFAULT_RATER
