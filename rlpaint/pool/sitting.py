"""One rater's sitting: what comes next, what is saved, and what can be undone."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import STARTER_RATER, Entry
from rlpaint.pool.order import most_informative, shuffled
from rlpaint.pool.store import Store

Order = Literal["shuffled", "informative"]


class Card(NamedTuple):
    """A painting to show. A blind repeat is stored beside the first rating and never replaces it."""

    id: str
    kind: str = "rating"


class Sitting:
    """It holds an order of the paintings. What is rated, and so what comes next, it reads from the store."""

    def __init__(
        self, store: Store, rater: str, order: Order, repeat_every: int, embedder: Embedder | None = None
    ) -> None:
        self.store, self.rater = store, store.rater(rater)
        if self.rater == STARTER_RATER:
            raise RlpaintError(f"{rater!r} names the starter ratings. Rate under a name of your own.")
        if order not in ("shuffled", "informative"):
            raise RlpaintError(f"{order!r} is not an order. Use 'shuffled' or 'informative'.")
        self._order, self._repeat_every = order, repeat_every
        self._embedder = embedder or Embedder(cache=store.embeddings)
        self._history: list[tuple[int, str]] = []
        self.entries: dict[str, Entry] = {}

    def rated(self, kind: str = "rating") -> dict[str, str]:
        """The rater's latest tier for each painting, in the order first given."""
        return {id: tier for id, rater, tier in self.store.log(kind) if rater == self.rater}

    def ahead(self, count: int) -> list[Card]:
        """The next paintings to show, from all that the store holds by now."""
        if self.store.ids() != self.entries.keys():
            entries = shuffled(self.store.entries())
            entries = self._informative(entries) if self._order == "informative" else entries
            self.entries = {entry.id: entry for entry in entries}
        return list(islice(self._queue(), count))

    def answer(self, card: Card, tier: str | None) -> None:
        """Rate a painting, or with None send it to the back."""
        (number,) = self.store.record(card.kind if tier else "skip", [(card.id, self.rater, tier)])
        self._history.append((number, card.id))

    def undo(self) -> bool:
        """Take back this sitting's last answer, if there is one, and show its painting again."""
        if not self._history:
            return False
        self.store.retract(self._history[-1][0])
        _, id = self._history.pop()
        self.entries = dict(sorted(self.entries.items(), key=lambda item: item[0] != id))
        return True

    def _queue(self) -> Iterator[Card]:
        rated, repeated, every = self.rated(), self.rated("repeat"), self._repeat_every
        skipped = {id: n for n, (id, rater, _) in enumerate(self.store.log("skip"), 1) if rater == self.rater}
        seen = [id for id in rated if id in self.entries]
        for id in sorted((id for id in self.entries if id not in rated), key=lambda id: skipped.get(id, 0)):
            is_due = every > 0 and seen and len(seen) % every == 0
            if is_due and seen[-every] not in repeated | skipped:
                yield Card(seen[-every], "repeat")
            yield Card(id)
            seen.append(id)

    def _informative(self, entries: list[Entry]) -> list[Entry]:
        """Held-out paintings teach the model nothing but test it, so they get every fifth turn."""
        rated, taught = self.rated(), [entry for entry in entries if not entry.held_out]
        known = [row for row, entry in enumerate(taught) if entry.id in rated]
        waiting = [row for row, entry in enumerate(taught) if entry.id not in rated]
        if not waiting:
            return entries
        vectors = self._embedder.images([self.store.image(entry.id) for entry in taught])
        teach = deque(taught[row] for row in most_informative(vectors, known, waiting))
        test = deque(entry for entry in entries if entry.held_out and entry.id not in rated)
        done = [entry for entry in entries if entry.id in rated]
        turns = range(len(done), len(entries))
        return done + [((test or teach) if turn % 5 == 4 else (teach or test)).popleft() for turn in turns]
