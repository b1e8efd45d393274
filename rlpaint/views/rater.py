"""The rating widget. The page shows what `rater.js` was last told; every decision is a Sitting's."""

from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from rlpaint.errors import RlpaintError
from rlpaint.library.linker import link, written
from rlpaint.models.embed import Embedder
from rlpaint.pool.sitting import Card, Order, Sitting
from rlpaint.pool.store import Store
from rlpaint.sheets import still

# The page holds this many paintings ahead, which also bounds the ratings that can be unsaved at once.
AHEAD, PAGE = 8, 18
# The editor's notice for a widget whose kernel has gone, under classes of its own, as a page may hold both.
ASLEEP = (Path(__file__).parent / "editor_page/asleep.html").read_text("utf-8")
ASLEEP = ASLEEP.replace("editor", "rater").replace("asleep", "stopped")
ASLEEP = ASLEEP.replace("any edits that you had not saved", "the paintings that you have not rated")


class Rater(anywidget.AnyWidget):
    """Rate paintings love, okay or nope, carrying on where this rater, or else the followed one, stopped.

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
        rater: str | None = None,
        *,
        order: Order = "shuffled",
        repeat_every: int = 40,
        embedder: Embedder | None = None,
    ) -> None:
        # Each view says whose ratings it sends, and each name has a sitting of its own.
        store = store or Store()
        self._sit = cache(partial(Sitting, store, order=order, repeat_every=repeat_every, embedder=embedder))
        self._sitting = self._sit(rater or "")
        # An anywidget that takes two seconds to load never hears its kernel again, and a plain widget does.
        self._line = ipywidgets.Widget()
        self._line.on_msg(self._answer)
        state, images = _state(self._sitting, None, set())
        opening = {"line": self._line.model_id, "rater": self._sitting.rater}
        super().__init__(_opening=opening | {"state": state, "images": images})

    def __repr__(self) -> str:
        return f"Rater: {len(self._sitting.rated())} of {len(self._sitting.entries)} paintings rated"

    def _repr_mimebundle_(self, **kwargs: dict) -> tuple[dict, dict]:
        display({"text/html": ASLEEP}, raw=True)
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        for card in self._sitting.ahead(1):
            data |= still(self._sitting.store.image(card.id), "Run this cell to rate: 1 love, 2 okay, 3 nope")
        return data, metadata

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        """Act on one request, and only then reply with the whole state and the images that the page lacks."""
        reply = {"request": request["number"]}
        try:
            sitting = self._sit(self._sitting.store.rater(request["rater"]))
            if request["action"] == "answer":
                sitting.answer(Card(request["id"], request["kind"]), request["tier"])
            elif request["action"] == "undo":
                reply["undone"] = sitting.undo()
            elif entry := sitting.entries.get(request.get("whole", "")):
                reply["whole"] = link(entry.code or "")
            reply["state"], images = _state(sitting, request["review"], set(request["have"]))
        except (RlpaintError, OSError) as failure:
            reply["error"], images = str(failure), []
        self._line.send(reply, images)
        if request["action"] != "look":
            self._opening = self._opening | {"state": None, "images": []}  # they are out of date


def _state(sitting: Sitting, review: dict[str, Any] | None, have: set[str]) -> tuple[dict, list[bytes]]:
    """No source, no score and no other rater's opinion ever reaches the page."""
    cards, entries, followed = sitting.ahead(AHEAD), sitting.entries, sitting.store.followed()
    rated = {id: tier for id, tier in sitting.rated().items() if id in entries}
    state: dict[str, Any] = {"counts": Counter(rated.values()), "total": len(entries), "grid": []}
    state["others"] = [] if sitting.rater in followed else followed
    state["colours"] = sorted({entry.colour for entry in entries.values() if entry.colour})
    state["cards"] = [card._asdict() | {"code": written(entries[card.id].code or "")} for card in cards]
    if review:
        ids = [id for id in reversed(rated) if review["tier"] in ("", rated[id])]
        ids = [id for id in ids if review["colour"] in ("", entries[id].colour)]
        state["pages"] = max(1, -(-len(ids) // PAGE))
        state["page"] = page = min(review["page"], state["pages"] - 1)
        state["grid"] = [{"id": id, "tier": rated[id]} for id in ids[page * PAGE :][:PAGE]]
    images = {}
    for id in {shown["id"] for shown in state["cards"] + state["grid"]} - have:
        try:
            images[id] = sitting.store.image(id)
        except (RlpaintError, OSError) as failure:
            state["trouble"] = str(failure)
    return state | {"images": list(images)}, list(images.values())
