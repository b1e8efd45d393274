"""A frozen, hashed snapshot of the ratings, and the references that a judge draws from it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import Entry, lot, starter_entries, starter_image
from rlpaint.prompts import COLOURS, first_named
from rlpaint.workspace import write_whole

VERSION = 1
# The tiers that may answer each request, by preference. Supplements exist to fill thin colours.
SERVED_BY = {
    "love": {"love": 0},
    "okay": {"okay": 0, "supplement": 1},
    "supplement": {"supplement": 0},
    "any": {"love": 0, "okay": 0, "supplement": 0},
}


class Pool:
    """Made by `Store.freeze`. An entry's tier is love, okay, supplement, or nope (never a reference)."""

    def __init__(self, entries: Iterable[Entry], images: Mapping[str, bytes]) -> None:
        self.entries = tuple(sorted(entries, key=lambda entry: entry.id))
        self._images = dict(images)
        # All that a reward can depend on. An id already stands for its code and seed.
        facts = [(e.id, e.program, e.flower, e.colour, e.tier, _digest(images[e.id])) for e in self.entries]
        self.hash = _digest(json.dumps(facts).encode())

    def __repr__(self) -> str:
        return self.describe()

    def image(self, id: str) -> bytes:
        if id not in self._images:
            raise RlpaintError(f"Pool {self.hash} has no painting {id!r}.")
        return self._images[id]

    def describe(self) -> str:
        n = Counter(entry.tier for entry in self.entries)
        rated, yours = len(self.entries) - n["supplement"], sum(e.user_rated for e in self.entries)
        if yours == rated:
            basis = "rests on your ratings alone" if rated else "has no ratings yet"
        elif yours:
            basis = f"rests on {yours} of your ratings and {rated - yours} model-labelled starter ones"
        else:
            basis = "falls back to the model-labelled starter ratings, since you have rated nothing yet"
        return (
            f"Pool {self.hash} holds {n['love']} love, {n['okay']} okay, {n['supplement']} supplements and "
            f"{n['nope']} nope ({sum(e.held_out for e in self.entries)} held out), and {basis}."
        )

    def coverage(self) -> dict[str, dict[str, int]]:
        """How many references of each tier a judge can draw for each colour, the thinnest colour first."""
        n = Counter((e.colour or "unnamed", e.tier) for e in self.entries if not e.held_out)
        colours = sorted({*COLOURS, *(colour for colour, _ in n)})
        counts = {colour: {tier: n[colour, tier] for tier in SERVED_BY["any"]} for colour in colours}
        return dict(sorted(counts.items(), key=lambda item: sum(item[1].values())))

    def references(self, prompt: str, key: str, tiers: Sequence[str] = ("love", "okay")) -> list[Entry]:
        """One reference for each item of `tiers`: "love", "okay", "supplement" or "any" of the three.

        The prompt's flower matters most, then its colour; `key` draws among equals. A painting is
        used twice only when its tier runs out.
        """
        flower = first_named(prompt, {e.flower for e in self.entries if e.flower})
        colour = first_named(prompt, {e.colour for e in self.entries if e.colour})
        chosen: list[Entry] = []
        for tier in tiers:
            if tier not in SERVED_BY:
                raise RlpaintError(f"{tier!r} is not a tier of references. Use {', '.join(SERVED_BY)}.")
            ranked = [
                (
                    (
                        chosen.count(e),
                        bool(flower and e.flower != flower),
                        bool(colour and e.colour != colour),
                    ),
                    (SERVED_BY[tier][e.tier], lot(prompt, key, e.id)),
                    e,
                )
                for e in self.entries
                if e.tier in SERVED_BY[tier] and not e.held_out
            ]
            if not ranked:
                raise RlpaintError(f"The pool has no {tier!r} painting outside its held-out part. Rate more.")
            chosen.append(min(ranked)[-1])
        return chosen

    def save(self, folder: str | Path) -> None:
        """Write the pool with the user's own images. Starter images and sketches are named, not copied."""
        folder = Path(folder)
        if (folder / "pool.json").exists() and (other := Pool.load(folder).hash) != self.hash:
            raise RlpaintError(f"{folder} already holds pool {other}. Save this one in a new folder.")
        shipped, records = starter_entries(), []
        for entry in self.entries:
            image = self._images[entry.id]
            records.append(asdict(entry) | {"image": _digest(image)})
            if entry.id in shipped and starter_image(entry.id) == image:
                del records[-1]["code"]
            else:
                write_whole(folder / "images" / f"{entry.id}.webp", image)
        write_whole(
            folder / "pool.json", json.dumps({"version": VERSION, "hash": self.hash, "entries": records})
        )

    @classmethod
    def load(cls, folder: str | Path) -> "Pool":
        """The pool exactly as it was saved, or an error."""
        folder, shipped, entries, images = Path(folder), starter_entries(), [], {}
        try:
            saved = json.loads((folder / "pool.json").read_bytes())
            if saved["version"] > VERSION:
                raise RlpaintError(
                    f"{folder} is a version {saved['version']} pool. Upgrade rlpaint to load it."
                )
            for record in saved["entries"]:
                id = record["id"]
                if "code" in record:
                    images[id] = (folder / "images" / f"{id}.webp").read_bytes()
                else:
                    images[id], record["code"] = starter_image(id), shipped[id].code
                if _digest(images[id]) != record.pop("image"):
                    raise ValueError(f"the image of {id} has changed since it was saved")
                entries.append(Entry(**record))
            pool = cls(entries, images)
            if pool.hash != saved["hash"]:
                raise ValueError("pool.json has changed since it was saved")
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise RlpaintError(f"Could not load the pool in {folder}: {error}") from error
        return pool


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
