"""The rating widget. The page shows what `rater.js` was last told; every decision is a Sitting's."""

from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.sitting import Card, Order, Sitting
from rlpaint.pool.store import DEFAULT_RATER, Store
from rlpaint.sheets import still

# The page holds this many paintings ahead, which also bounds the ratings that can be unsaved at once.
AHEAD, PAGE = 8, 18


class Rater(anywidget.AnyWidget):
    """Rate paintings love, okay or nope, carrying on where this rater stopped.

    `order` is "shuffled", or "informative" for the paintings that the taste model learns most from.
    After every `repeat_every` ratings an earlier painting comes again unannounced; 0 turns that off.
    """

    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")
    _css = Path(__file__).with_suffix(".css").read_text("utf-8")
    # The first state comes with the widget, so that it shows while the kernel is busy with the cells below.
    _opening = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        store: Store | None = None,
        rater: str = DEFAULT_RATER,
        *,
        order: Order = "shuffled",
        repeat_every: int = 40,
        embedder: Embedder | None = None,
    ) -> None:
        self._sit = partial(
            Sitting, store or Store(), order=order, repeat_every=repeat_every, embedder=embedder
        )
        self._sitting = self._sit(rater)
        self._sittings = {self._sitting.rater: self._sitting}  # each view says whose ratings it sends
        state, images = _state(self._sitting, None, set())
        super().__init__(_opening={"state": state, "buffers": images})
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
            sitting = self._sitting_of(request["rater"])
            if request["action"] == "answer":
                sitting.answer(Card(request["id"], request["kind"]), request["tier"])
            elif request["action"] == "undo":
                undone = sitting.undo()
        except RlpaintError as failure:
            error = str(failure)
        state, images = _state(sitting, request.get("review"), set(request["have"]))
        self.send(state | {"request": request["number"], "error": error, "undone": undone}, images)
        if request["action"] != "look":
            self._opening = {"state": {"rater": self._sitting.rater}}  # the rest is now out of date

    def _sitting_of(self, name: str) -> Sitting:
        if name not in self._sittings:
            sitting = self._sit(name)
            self._sittings[name] = self._sittings.setdefault(sitting.rater, sitting)  # however it is spelt
        return self._sittings[name]


def _state(sitting: Sitting, review: dict[str, Any] | None, have: set[str]) -> tuple[dict, list[bytes]]:
    """No source, no score and no other rater's opinion ever reaches the page."""
    state: dict[str, Any] = {"rater": sitting.rater, "counts": dict(sitting.counts), "grid": []}
    state |= {"total": len(sitting.entries), "colours": sitting.colours}
    state["cards"] = [c._asdict() | {"code": sitting.entries[c.id].code} for c in sitting.ahead(AHEAD)]
    if review:
        ids = sitting.review(review["tier"] or None, review["colour"] or None)
        state["pages"] = max(1, -(-len(ids) // PAGE))
        state["page"] = page = min(review["page"], state["pages"] - 1)
        state["grid"] = [{"id": id, "tier": sitting.rated[id]} for id in ids[page * PAGE :][:PAGE]]
    images = {}
    for id in {shown["id"] for shown in state["cards"] + state["grid"]} - have:
        try:
            images[id] = sitting.store.image(id)
        except (RlpaintError, OSError) as failure:
            state["trouble"] = str(failure)
    return state | {"images": list(images)}, list(images.values())
