"""A painting as the store and a pool list it, and the starter paintings that ship with rlpaint."""

import csv
import gzip
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from rlpaint import workspace
from rlpaint.library.pieces import restored

TIERS = ("nope", "okay", "love")
STARTER_RATER, DEFAULT_RATER = "starter (model-labelled)", "me"
MIN_RATINGS, MIN_PER_TIER = 20, 3
PANEL = 3  # raters saw each starter painting from these sources, and its tier is their median
PANEL_SOURCES = ("starter (novice)", "starter (shipped)", "starter (trained)")


@dataclass(frozen=True)
class Entry:
    """`code` and `seed` are None for an imported picture. `tier` is the rating that counts."""

    id: str
    code: str | None = field(repr=False)
    seed: int | None
    program: str
    subject: str | None
    colour: str | None
    source: str
    style: tuple[str, ...] = ()
    prompt: str = ""
    supplement: bool = False
    tier: str | None = None
    user_rated: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "style", tuple(self.style))  # JSON hands back a list.
        # A file's name may hold bytes that are not UTF-8, and those could never be written out again.
        object.__setattr__(self, "source", self.source.encode(errors="replace").decode())

    @classmethod
    def loaded(cls, record: dict[str, Any]) -> "Entry":
        """The entry in a stored record. The starter list, and older pools, say `flower`."""
        return cls(**{"subject" if name == "flower" else name: value for name, value in record.items()})

    @property
    def votes(self) -> int:
        """How many ratings its tier stands for."""
        return PANEL if self.source in PANEL_SOURCES and not self.user_rated else 1

    @property
    def held_out(self) -> bool:
        """One program in five, with all its variants, the same on every machine."""
        return int(hashlib.sha256(self.program.encode()).hexdigest(), 16) % 5 == 0


def enough(rated: Sequence[Entry]) -> bool:
    """Whether a taste can be learnt from these."""
    counts = Counter(entry.tier for entry in rated).values()
    return len(rated) >= MIN_RATINGS and sum(count >= MIN_PER_TIER for count in counts) >= 2


def whose(raters: Sequence[str]) -> str:
    """Such as "your", "Ana's" or "your and Ana's"."""
    return " and ".join("your" if name == DEFAULT_RATER else f"{name}'s" for name in raters) or "your"


def starter_entries() -> dict[str, Entry]:
    """Never copied into a workspace, so every workspace sees what a newer release adds."""
    path = workspace.STARTER / "paintings.json.gz"
    return dict(_entries_in(path.read_bytes(), path.parent)) if path.exists() else {}


@lru_cache(maxsize=1)  # made whole, the sketches that are linked take some 100 MB
def _entries_in(listing: bytes, folder: Path) -> dict[str, Entry]:
    records = restored(json.loads(gzip.decompress(listing))["paintings"], folder)
    return {record["id"]: Entry.loaded(record) for record in records}


def starter_tiers() -> dict[str, str]:
    path = workspace.STARTER / "ratings.csv"
    rows = csv.DictReader(path.read_text("utf-8").splitlines()) if path.exists() else ()
    return {row["painting"]: row["rating"] for row in rows}


def starter_image(id: str) -> bytes:
    return (workspace.STARTER / "images" / f"{id}.webp").read_bytes()


def lot(*parts: str) -> bytes:
    """A sort key that shuffles the same way in every process, whatever else is in the list."""
    return hashlib.sha256(json.dumps(parts).encode()).digest()
