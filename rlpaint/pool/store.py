"""Paintings and their ratings, in one SQLite file that several kernels can share."""

import csv
import json
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median_low

from rlpaint import workspace
from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting, painting_id
from rlpaint.pool.entry import TIERS, Entry, starter_entries, starter_image
from rlpaint.pool.files import Paths, read_files
from rlpaint.pool.references import Pool
from rlpaint.prompts import FLOWERS, Request, first_named
from rlpaint.render import Renderer

VERSION = 1
STARTER_RATER = "starter (model-labelled)"
DEFAULT_RATER = "me"

# Answers are a log: a change adds a row, and undo removes one, which uncovers the rating before.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS paintings (id TEXT PRIMARY KEY, entry TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS images (id TEXT PRIMARY KEY, webp BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS answers (
    number INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, painting TEXT NOT NULL,
    rater TEXT NOT NULL, tier TEXT, time TEXT DEFAULT CURRENT_TIMESTAMP);
PRAGMA user_version = {VERSION};
COMMIT;
"""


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
        return "\n  ".join([counts, *(f"{name}: {reason}" for name, reason in self.refused.items())])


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
            if version == 0:
                db.executescript(SCHEMA)
            saved = dict(db.execute("SELECT name, value FROM settings"))
        self.starter = bool(saved.get("starter", True)) if starter is None else starter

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
            if not p.ok:
                added.refused[p.id] = f"{p.status}: {p.message}"
                continue
            family = program or painting_id(p.code, 0)  # Seeds of one sketch stay on one side of the split.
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
                family = program or (painting_id(code, 0) if code else id)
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
        """Delete your own paintings, with their ratings. A run keeps its copy."""
        with self._open() as db:
            for id in ids:
                self._own(db, id)
                db.execute("DELETE FROM paintings WHERE id = ?", (id,))
                db.execute("DELETE FROM images WHERE id = ?", (id,))
                db.execute("DELETE FROM answers WHERE painting = ?", (id,))

    def entries(self) -> list[Entry]:
        """Every painting. Users' ratings override the starter one; several give their lower median."""
        votes: dict[tuple[str, bool], list[int]] = defaultdict(list)
        for (id, rater), tier in self.ratings().items():
            votes[id, rater != STARTER_RATER].append(TIERS.index(tier))
        with self._open() as db:
            rows = db.execute("SELECT id, entry FROM paintings ORDER BY rowid").fetchall()
        entries = self._shipped | {id: Entry.loaded(json.loads(text)) for id, text in rows}
        for id, entry in entries.items():
            if cast := votes[id, True] or votes[id, False]:
                entries[id] = replace(entry, tier=TIERS[median_low(cast)], user_rated=bool(votes[id, True]))
        return list(entries.values())

    def image(self, id: str) -> bytes:
        """The prepared WebP."""
        with self._open() as db:
            row = db.execute("SELECT webp FROM images WHERE id = ?", (id,)).fetchone()
        if row is None and id not in self._shipped:
            raise RlpaintError(f"The store has no painting {id!r}.")
        return row[0] if row else starter_image(id)

    def ratings(self) -> dict[tuple[str, str], str]:
        """Each rater's latest tier for each painting, by (painting, rater)."""
        shipped, path = {}, workspace.STARTER / "ratings.csv"
        if path.exists():
            rows = csv.DictReader(path.read_text("utf-8").splitlines())
            shipped = {(row["painting"], STARTER_RATER): row["rating"] for row in rows}
        ratings = shipped | self.answers("rating")
        return {key: tier for key, tier in ratings.items() if self.starter or key[1] != STARTER_RATER}

    def answers(self, kind: str) -> dict[tuple[str, str], str]:
        """The latest "rating", blind "repeat" or "skip" by (painting, rater), in the order first given."""
        with self._open() as db:
            rows = db.execute(
                "SELECT painting, rater, tier FROM answers WHERE kind = ? ORDER BY number", (kind,)
            )
            return {(id, rater): tier for id, rater, tier in rows}

    def rate(self, id: str, tier: str, rater: str = DEFAULT_RATER) -> None:
        """Rate one painting love, okay or nope. It is on disk when this returns."""
        self.record("rating", [(id, self.spelling([rater])[rater], tier)])

    def record(self, kind: str, answers: Iterable[tuple[str, str, str | None]]) -> list[int]:
        """Write (painting, rater, tier) answers, all or none. Returns their numbers, for `retract`."""
        insert = "INSERT INTO answers (kind, painting, rater, tier) VALUES (?, ?, ?, ?)"
        numbers = []
        with self._open() as db:
            for id, rater, tier in answers:
                if kind != "skip" and tier not in TIERS:
                    raise RlpaintError(f"{tier!r} is not a rating. Use love, okay or nope.")
                known = db.execute("SELECT count(*) FROM paintings WHERE id = ?", (id,)).fetchone()[0]
                if not known and id not in self._shipped:
                    raise RlpaintError(f"The store has no painting {id!r}.")
                numbers.append(db.execute(insert, (kind, id, rater, tier)).lastrowid or 0)
        return numbers

    def retract(self, number: int) -> None:
        with self._open() as db:
            db.execute("DELETE FROM answers WHERE number = ?", (number,))

    def spelling(self, names: Iterable[str]) -> dict[str, str]:
        """Each rater's name as the store first saw it, so that "ana " and "Ana" are one person."""
        with self._open() as db:
            raters = [STARTER_RATER, *(name for (name,) in db.execute("SELECT DISTINCT rater FROM answers"))]
        first = {name.casefold(): name for name in raters}
        tidy = {name: " ".join(unicodedata.normalize("NFC", name).split()) or DEFAULT_RATER for name in names}
        return {name: first.setdefault(clean.casefold(), clean) for name, clean in tidy.items()}

    def freeze(self) -> Pool:
        """The rated paintings and the supplements, as they are now."""
        kept = [replace(e, tier=e.tier or "supplement") for e in self.entries() if e.tier or e.supplement]
        return Pool(kept, {entry.id: self.image(entry.id) for entry in kept}, self.embeddings)

    def request(self, prompt: str) -> Request:
        return Request(prompt, None, None, *self._words())

    def _words(self) -> tuple[set[str], set[str]]:
        """The subjects and the colours that the store knows."""
        used = [(entry.subject, entry.colour) for entry in self.entries()]
        subjects = {subject for subject, _ in used if subject}
        return subjects | set(FLOWERS), {colour for _, colour in used if colour}

    def _own(self, db: sqlite3.Connection, id: str) -> Entry:
        row = db.execute("SELECT entry FROM paintings WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise RlpaintError(f"{id!r} is not a painting that you added, so nothing was changed.")
        return Entry.loaded(json.loads(row[0]))

    def _save(self, db: sqlite3.Connection, entry: Entry) -> None:
        text = json.dumps({k: v for k, v in vars(entry).items() if k not in ("tier", "user_rated")})
        db.execute(
            "INSERT INTO paintings VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET entry = ?",
            (entry.id, text, text),
        )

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

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """One transaction on a connection of its own, which makes a Store safe in any thread."""
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as db, db:
                yield db
        except sqlite3.DatabaseError as error:
            raise RlpaintError(f"Could not use the store {self.path}: {error}") from error
