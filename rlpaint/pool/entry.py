"""A painting as the store and a pool list it, and the starter paintings that ship with rlpaint."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

from rlpaint import workspace

TIERS = ("nope", "okay", "love")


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
        """The entry in a stored record. Older formats call the subject `flower`."""
        return cls(**{"subject" if name == "flower" else name: value for name, value in record.items()})

    @property
    def held_out(self) -> bool:
        """One program in five, with all its variants, the same on every machine."""
        return int(hashlib.sha256(self.program.encode()).hexdigest(), 16) % 5 == 0


def starter_entries() -> dict[str, Entry]:
    """Never copied into a workspace, so every workspace sees what a newer release adds."""
    path = workspace.STARTER / "paintings.json"
    records = json.loads(path.read_bytes())["paintings"] if path.exists() else []
    return {record["id"]: Entry.loaded(record) for record in records}


def starter_image(id: str) -> bytes:
    return (workspace.STARTER / "images" / f"{id}.webp").read_bytes()


def lot(*parts: str) -> bytes:
    """A sort key that shuffles the same way in every process, whatever else is in the list."""
    return hashlib.sha256(json.dumps(parts).encode()).digest()
