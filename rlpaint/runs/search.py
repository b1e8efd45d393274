"""A prompt search's folder. docs/formats.md lists what it holds."""

import json
from pathlib import Path

from rlpaint.models.policy import WEIGHTS, Policy, derive_seed
from rlpaint.runs.painters import name_of
from rlpaint.runs.recipe import Row
from rlpaint.workspace import digest, location, stored

VERSION = 2


class Search:
    """Reads a search, finished or not. `nodes` has the seed prompt and then every proposal, by iteration."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        with stored(self.folder / "search.json", "search", VERSION) as saved:
            self.record: Row = saved if saved["version"] == VERSION else _upgraded(saved)
            self.settings: Row = saved["settings"]
            self.nodes: list[Row] = saved["nodes"]
            self.retest: dict[str, float] | None = saved["retest"]

    @property
    def policy(self) -> Policy | None:
        """The painter that it began with, if that is one with an adapter."""
        adapter = self.record["adapter"]
        return Policy(**self.settings["painter"] | {"adapter": self.folder / adapter}) if adapter else None

    @property
    def winner(self) -> Row:
        """The node with the best score in the search. That score is flattered by luck."""
        return max((node for node in self.nodes if node["accepted"]), key=lambda node: node["score"] or 0)

    @property
    def improved(self) -> bool:
        return self.retest is not None and self.retest["low"] > 0

    @property
    def best_prompt(self) -> str:
        """The winner's prompt if the re-test bore it out, else the seed prompt."""
        return (self.winner if self.improved else self.nodes[0])["prompt"]

    def line(self, iteration: int | None = None) -> list[int]:
        """The iterations from the seed to a proposal; by default to the winner, which is the main line."""
        line = [self.winner["iteration"] if iteration is None else iteration]
        while line[0]:
            line.insert(0, self.nodes[line[0]]["parent"] or 0)
        return line

    def image(self, painting: str) -> bytes | None:
        path = self.folder / "images" / f"{painting}.webp"
        return path.read_bytes() if path.exists() else None

    def describe(self) -> str:
        settings = self.settings
        return (
            f"Search {self.folder.resolve().name}; painter: {self.record['painter']}; "
            f"reflection: {settings['reflector']['model']}; "
            f"score: {settings['scorer'].get('model', settings['scorer']['name'])}"
        )

    def __repr__(self) -> str:
        accepted = sum(node["accepted"] for node in self.nodes[1:])
        counts = f"{len(self.nodes) - 1} proposals, {accepted} accepted."
        if not self.winner["iteration"]:
            return f"{counts} None beat the seed prompt."
        if not (test := self.retest):
            return f"{counts} The winner is not re-tested yet."
        return (
            f"{counts} In the search the winner scored {self.winner['score']:.2f} and the seed "
            f"{self.nodes[0]['score']:.2f}. On {test['pairs']} fresh held-out paintings each, they score "
            f"{test['winner']:.2f} and {test['seed']:.2f}: a difference of "
            f"{test['winner'] - test['seed']:+.2f} (95% interval {test['low']:+.2f} to {test['high']:+.2f}). "
            + ("That is a gain." if self.improved else "That is no proven gain, so the seed prompt stays.")
        )


def records_for(settings: Row) -> str:
    """Filed by the settings, so that a start killed before search.json leaves nothing to mistake."""
    return f"records/{derive_seed(json.dumps(settings, default=str, sort_keys=True))}"


def _upgraded(saved: Row) -> Row:
    """Format 1 knew an adapter only by its digest, and left out the top_k and top_p of the profiles."""
    painter, records = saved["settings"]["painter"], records_for(saved["settings"])
    if "adapter" in painter:
        painter["top_k"], painter["top_p"] = (20, 0.95) if "Qwen3.5" in painter["model"] else (0, 1.0)
    known = location().glob(f"warm_start*/{WEIGHTS}")
    adapter = {digest(path.read_bytes()): str(path.parent) for path in known}.get(painter.get("adapter"))
    name = name_of(adapter) if adapter else painter["model"]
    return saved | {"version": VERSION, "painter": name, "adapter": adapter, "records": records}
