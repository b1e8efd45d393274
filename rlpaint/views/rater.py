"""The rating widget. The page shows what `rater.js` was last told; every decision is a Sitting's."""

from pathlib import Path
from typing import Any

import anywidget

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.sitting import Card, Order, Sitting
from rlpaint.pool.store import DEFAULT_RATER, Store
from rlpaint.views.gallery import still

# The page holds this many paintings ahead, which also bounds the ratings that can be unsaved at once.
AHEAD, PAGE = 8, 18


class Rater(anywidget.AnyWidget):
    """Rate paintings love, okay or nope, carrying on where this rater stopped.

    `order` is "shuffled", or "informative" for the paintings that the taste model learns most from.
    After every `repeat_every` ratings an earlier painting comes again unannounced; 0 turns that off.
    """

    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")
    _css = Path(__file__).with_suffix(".css").read_text("utf-8")

    def __init__(
        self,
        store: Store | None = None,
        rater: str = DEFAULT_RATER,
        *,
        order: Order = "shuffled",
        repeat_every: int = 40,
        embedder: Embedder | None = None,
    ) -> None:
        self._sitting = Sitting(store or Store(), rater, order, repeat_every, embedder)
        self._colours = sorted({entry.colour for entry in self._sitting.entries.values() if entry.colour})
        super().__init__()
        self.on_msg(self._answer)

    def __repr__(self) -> str:
        return f"Rater: {len(self._sitting.rated)} of {len(self._sitting.entries)} paintings rated"

    def _repr_mimebundle_(self, **kwargs: dict) -> tuple[dict, dict]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        for card in self._sitting.ahead(1):
            data |= still(self._sitting.store.image(card.id), "Run this cell to rate: 1 love, 2 okay, 3 nope")
        return data, metadata

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        """Act on one request, and only then reply with the whole state and the images that the page lacks."""
        sitting, error, undone = self._sitting, None, False
        try:
            if request["action"] == "answer":
                sitting.answer(Card(request["id"], request["kind"]), request["tier"])
            elif request["action"] == "undo":
                undone = sitting.undo()
        except RlpaintError as failure:
            error = str(failure)

        # No source, no score and no other rater's opinion ever reaches the page.
        state: dict[str, Any] = {"request": request["number"], "error": error, "undone": undone}
        state |= {"rater": sitting.rater, "counts": dict(sitting.counts), "total": len(sitting.entries)}
        state["colours"] = self._colours
        state["cards"] = [c._asdict() | {"code": sitting.entries[c.id].code} for c in sitting.ahead(AHEAD)]
        state["grid"] = []
        if review := request.get("review"):
            ids = sitting.review(review["tier"] or None, review["colour"] or None)
            state["pages"] = max(1, -(-len(ids) // PAGE))
            state["page"] = page = min(review["page"], state["pages"] - 1)
            state["grid"] = [{"id": id, "tier": sitting.rated[id]} for id in ids[page * PAGE :][:PAGE]]
        images = {}
        for id in {shown["id"] for shown in state["cards"] + state["grid"]} - set(request["have"]):
            try:
                images[id] = sitting.store.image(id)
            except (RlpaintError, OSError) as failure:
                state["trouble"] = str(failure)
        self.send(state | {"images": list(images)}, list(images.values()))
