"""One rater's sitting: what comes next, what is saved, and what can be undone."""

from collections import Counter, deque
from itertools import islice
from typing import Literal, NamedTuple

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import TIERS
from rlpaint.pool.order import most_informative, shuffled
from rlpaint.pool.store import STARTER_RATER, Store

Order = Literal["shuffled", "informative"]


class Card(NamedTuple):
    """A painting to show. A blind repeat is stored beside the first rating and never replaces it."""

    id: str
    kind: str = "rating"


class Sitting:
    """Plans its whole queue on opening, so that an answer costs one insert however large the store is."""

    def __init__(
        self, store: Store, rater: str, order: Order, repeat_every: int, embedder: Embedder | None = None
    ) -> None:
        self.store, self.rater = store, store.spelling([rater])[rater]
        if self.rater == STARTER_RATER:
            raise RlpaintError(f"{rater!r} names the starter ratings. Rate under a name of your own.")
        if order not in ("shuffled", "informative"):
            raise RlpaintError(f"{order!r} is not an order. Use 'shuffled' or 'informative'.")
        self.entries = {entry.id: entry for entry in shuffled(store.entries())}
        self.colours = sorted({entry.colour for entry in self.entries.values() if entry.colour})
        self.rated, repeated, skipped = (self._mine(kind) for kind in ("rating", "repeat", "skip"))
        self.counts = Counter(self.rated.values())
        self._history: list[tuple[int, Card, str | None, str | None, bool]] = []

        waiting = [id for id in self.entries if id not in self.rated and id not in skipped]
        if order == "informative" and waiting:
            waiting = self._informative(waiting, embedder or Embedder(cache=store.embeddings))
        seen, self.queue = list(self.rated), deque[Card]()
        for id in waiting + [id for id in skipped if id not in self.rated]:
            if repeat_every > 0 and seen and len(seen) % repeat_every == 0:
                again = seen[-repeat_every]
                self.queue.extend([] if again in repeated else [Card(again, "repeat")])
            self.queue.append(Card(id))
            seen.append(id)

    def ahead(self, count: int) -> list[Card]:
        return list(islice(self.queue, count))

    def answer(self, card: Card, tier: str | None) -> None:
        """Rate a painting, or with None send it to the back. Nothing moves unless the write succeeds."""
        (number,) = self.store.record(card.kind if tier else "skip", [(card.id, self.rater, tier)])
        if queued := card in self.queue:
            self.queue.remove(card)
        self._history.append((number, card, tier, self.rated.get(card.id), queued))
        if card.kind == "rating" and tier:
            self._count(card.id, tier)
        elif card.kind == "rating" and queued:
            self.queue.append(card)

    def undo(self) -> bool:
        """Take back this sitting's last answer, if there is one, and show its painting again."""
        if not self._history:
            return False
        self.store.retract(self._history[-1][0])
        _, card, tier, before, queued = self._history.pop()
        if card.kind == "rating" and tier:
            self._count(card.id, before)
        elif card.kind == "rating" and queued:
            self.queue.pop()
        if queued:
            self.queue.appendleft(card)
        return True

    def review(self, tier: str | None, colour: str | None) -> list[str]:
        """The rater's own rated paintings, newest first."""
        mine = reversed(self.rated.items())
        return [id for id, t in mine if tier in (None, t) and colour in (None, self.entries[id].colour)]

    def _mine(self, kind: str) -> dict[str, str]:
        answers = self.store.answers(kind).items()
        return {id: tier for (id, rater), tier in answers if rater == self.rater and id in self.entries}

    def _count(self, id: str, tier: str | None) -> None:
        if id in self.rated:
            self.counts[self.rated[id]] -= 1
        if tier in TIERS:
            self.rated[id] = tier
            self.counts[tier] += 1
        else:
            del self.rated[id]

    def _informative(self, waiting: list[str], embedder: Embedder) -> list[str]:
        """Held-out paintings teach the model nothing but test it, so they get every fifth turn."""
        ids = [id for id, entry in self.entries.items() if not entry.held_out]
        if not ids:
            return waiting
        rows = {id: row for row, id in enumerate(ids)}
        known, unknown = ([rows[id] for id in group if id in rows] for group in (self.rated, waiting))
        vectors = embedder.images([self.store.image(id) for id in ids])
        teach = deque(ids[row] for row in most_informative(vectors, known, unknown))
        test = deque(id for id in waiting if id not in rows)
        turns = range(len(self.rated), len(self.rated) + len(waiting))
        return [((test or teach) if turn % 5 == 4 else (teach or test)).popleft() for turn in turns]
