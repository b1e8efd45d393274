"""A frozen, hashed snapshot of the ratings, and the references that a judge draws from it."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.library.pieces import restored, stowed
from rlpaint.models.embed import SIGLIP, Embedder
from rlpaint.pool.entry import MIN_RATINGS, TIERS, Entry, enough, lot, starter_entries, starter_image, whose
from rlpaint.prompts import COLOURS, Request
from rlpaint.workspace import digest, stored, write_whole

VERSION = 3
# The tiers that may answer each request, by preference. Supplements exist to fill thin colours.
SERVED_BY = {
    "love": {"love": 0},
    "okay": {"okay": 0, "supplement": 1},
    "supplement": {"supplement": 0},
    "any": {"love": 0, "okay": 0, "supplement": 0},
}


class Pool:
    """Made by `Store.freeze`. An entry's tier is love, okay, supplement, or nope (never a reference).

    `yours` are the paintings rated by the `raters` whom it follows, and `unheard` names the store's others.
    Beside yours the starter ratings are only a prior, and `prior` holds their paintings' ids.
    """

    def __init__(
        self,
        entries: Iterable[Entry],
        images: Mapping[str, bytes],
        cache: Path | None = None,
        raters: Sequence[str] = (),
        unheard: Sequence[str] = (),
        prior: bool = True,
    ) -> None:
        self.entries = tuple(sorted(entries, key=lambda entry: entry.id))
        self._images, self._cache = dict(images), cache
        self.raters, self.unheard, self.whose = raters, unheard, whose(raters)
        self.subjects = {entry.subject for entry in self.entries if entry.subject}
        self.colours = {entry.colour for entry in self.entries if entry.colour}
        self.yours = [entry for entry in self.entries if entry.user_rated]
        self.taught = [entry for entry in self.entries if not entry.held_out]
        starter = {entry.id for entry in self.entries if entry.tier in TIERS and not entry.user_rated}
        self.prior = starter if self.yours and prior else set()
        # All that a reward can depend on. An id already stands for its code and seed.
        facts = [(e.id, e.program, e.subject, e.colour, e.tier, digest(images[e.id])) for e in self.entries]
        self.hash = digest(json.dumps([*facts, *sorted(self.prior)]).encode())

    def __repr__(self) -> str:
        return self.describe()

    def image(self, id: str) -> bytes:
        if id not in self._images:
            raise RlpaintError(f"Pool {self.hash} has no painting {id!r}.")
        return self._images[id]

    def images(self, entries: Iterable[Entry]) -> list[bytes]:
        return [self.image(entry.id) for entry in entries]

    def embedder(self, name: str = SIGLIP) -> Embedder:
        """One that keeps its vectors beside the store that this pool was frozen from."""
        return Embedder(name, self._cache)

    def request(self, prompt: str) -> Request:
        return Request(prompt, subjects=self.subjects, colours=self.colours)

    @property
    def impasse(self) -> str:
        """What to rate next, if the raters' many ratings are nearly all alike. Else it is empty."""
        given = [entry for entry in self.taught if entry.user_rated]
        if not self.raters or len(given) < MIN_RATINGS or enough(given):
            return ""
        ((tier, count),) = Counter(entry.tier for entry in self.yours).most_common(1)
        move = {"nope": "least bad to okay", "okay": "best to love", "love": "weakest to okay"}[str(tier)]
        return (
            f"Training has nothing to go on: {count} of {self.whose} {len(self.yours)} ratings are {tier}, "
            "and a taste is learnt from differences. In notebook 03_rate_pool, press g and move the ten "
            f"{move}, or add pictures of your own that belong in another tier, and rate those."
        )

    def describe(self) -> str:
        n = Counter(entry.tier for entry in self.entries)
        rated, yours = len(self.entries) - n["supplement"], len(self.yours)
        if yours == rated:
            basis = f"rests on {self.whose} ratings alone" if rated else "has no ratings yet"
        elif yours:
            basis = f"rests on {yours} of {self.whose} ratings and {rated - yours} model-labelled starter"
            basis += " ones, which give way where the two disagree" if self.prior else " ones"
        else:
            basis = "falls back to the model-labelled starter ratings, since you have rated nothing yet"
        if self.unheard:
            basis += f". It leaves out {whose(self.unheard)} ratings (`rlpaint ratings follow` chooses)"
        tiers = f"{n['love']} love, {n['okay']} okay, {n['supplement']} supplements and {n['nope']} nope"
        held = len(self.entries) - len(self.taught)
        return f"Pool {self.hash} holds {tiers} ({held} held out), and {basis}. {self.impasse}".strip()

    def coverage(self, subject: str | None = None) -> dict[str, dict[str, int]]:
        """How many references of each tier each colour has, the thinnest first, in all or of one subject."""
        entries = [entry for entry in self.taught if subject in (None, entry.subject)]
        n = Counter((entry.colour or "unnamed", entry.tier) for entry in entries)
        colours = sorted({*(() if subject else COLOURS), *(colour for colour, _ in n)})
        counts = {colour: {tier: n[colour, tier] for tier in SERVED_BY["any"]} for colour in colours}
        return dict(sorted(counts.items(), key=lambda item: sum(item[1].values())))

    def references(self, prompt: str, key: str, tiers: Sequence[str] = ("love", "okay")) -> list[Entry]:
        """One reference for each item of `tiers`: "love", "okay", "supplement" or "any" of the three.

        The prompt's subject matters most, then that the user rated it, then its colour; `key` draws among
        equals. A painting is used twice only when its tier runs out.
        """
        request = self.request(prompt)
        chosen: list[Entry] = []
        for tier in tiers:
            if tier not in SERVED_BY:
                raise RlpaintError(f"{tier!r} is not a tier of references. Use {', '.join(SERVED_BY)}.")
            serving = SERVED_BY[tier]
            able = [entry for entry in self.taught if entry.tier in serving]
            if not able:
                raise RlpaintError(f"The pool has no {tier!r} painting outside its held-out part. Rate more.")
            ranks = [(chosen.count(e), *self._misses(e, request), serving[str(e.tier)]) for e in able]
            best = min(ranks)
            equals = [entry for entry, rank in zip(able, ranks, strict=True) if rank == best]
            chosen.append(min(equals, key=lambda entry: lot(prompt, key, entry.id)))
        return chosen

    def notice(self, prompt: str, tiers: Sequence[str] = ("love", "okay")) -> str | None:
        """A sentence if the prompt's references have to be of another subject."""
        subject = self.request(prompt).subject
        drawn = zip(tiers, self.references(prompt, "", tiers), strict=True)
        lacking = sorted({tier for tier, entry in drawn if entry.subject != subject})
        if subject is None or not lacking:
            return None
        return (
            f"The pool has no {' or '.join(lacking)} painting of the subject {subject!r}, so that is judged "
            "against other subjects. Add and rate some in notebook 03_rate_pool."
        )

    def save(self, folder: str | Path) -> None:
        """Write the pool with the user's own images. Starter images and sketches are named, not copied."""
        folder = Path(folder)
        if (folder / "pool.json").exists() and (other := Pool.load(folder).hash) != self.hash:
            raise RlpaintError(f"{folder} already holds pool {other}. Save this one in a new folder.")
        shipped, records = starter_entries(), []
        for entry in self.entries:
            image = self._images[entry.id]
            records.append(asdict(entry) | {"image": digest(image)})
            if entry.id in shipped and starter_image(entry.id) == image:
                del records[-1]["code"]
            else:
                write_whole(folder / "images" / f"{entry.id}.webp", image)
        about = {"version": VERSION, "hash": self.hash, "raters": self.raters, "prior": bool(self.prior)}
        write_whole(folder / "pool.json", json.dumps(about | {"entries": stowed(records, folder)}))

    @classmethod
    def load(cls, folder: str | Path) -> "Pool":
        """The pool exactly as it was saved, or an error."""
        folder, shipped, entries, images = Path(folder), starter_entries(), [], {}
        with stored(folder / "pool.json", "pool", VERSION) as saved:
            if saved["version"] < 3:
                saved |= {"raters": (), "prior": saved["version"] == 2}
            for record in restored(saved["entries"], folder):
                id = record["id"]
                if "code" in record:
                    images[id] = (folder / "images" / f"{id}.webp").read_bytes()
                else:
                    images[id], record["code"] = starter_image(id), shipped[id].code
                if digest(images[id]) != record.pop("image"):
                    raise ValueError(f"the image of {id} has changed since it was saved")
                entries.append(Entry.loaded(record))
            pool = cls(entries, images, raters=saved["raters"], prior=saved["prior"])
            if pool.hash != saved["hash"]:
                raise ValueError("pool.json has changed since it was saved")
        return pool

    def _misses(self, entry: Entry, request: Request) -> tuple[bool, bool, bool]:
        other_subject = request.subject not in (None, entry.subject)
        other_colour = request.colour not in (None, entry.colour)
        return other_subject, entry.id in self.prior, other_colour
