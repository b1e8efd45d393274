"""A prompt search's folder. docs/formats.md lists what it holds."""

import difflib
from pathlib import Path
from typing import NotRequired, TypedDict

from rlpaint.runs.run import Row
from rlpaint.workspace import stored

VERSION = 1


class Node(TypedDict):
    """A system prompt that the search tried."""

    iteration: int
    parent: int | None
    prompt: str
    accepted: bool
    reason: str | None  # why not
    pareto: NotRequired[bool]
    score: float | None
    invented: float | None
    paintings: list[Row]


class Search:
    """Reads a search, finished or not. `nodes` has the seed prompt and then every proposal, by iteration."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        with stored(self.folder / "search.json", "search", VERSION) as saved:
            self.settings: Row = saved["settings"]
            self.nodes: list[Node] = saved["nodes"]
            self.retest: dict[str, float] | None = saved["retest"]

    @property
    def winner(self) -> Node:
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

    def diff(self, iteration: int) -> str:
        """What a proposal changed in its parent, sentence by sentence."""
        node = self.nodes[iteration]
        old, new = (
            n["prompt"].replace(". ", ".\n").splitlines() for n in (self.nodes[node["parent"] or 0], node)
        )
        return "\n".join(line for line in difflib.ndiff(old, new) if not line.startswith("?"))

    def image(self, painting: str) -> bytes | None:
        path = self.folder / "images" / f"{painting}.webp"
        return path.read_bytes() if path.exists() else None

    def describe(self) -> str:
        settings = self.settings
        return (
            f"Search {self.folder.resolve().name}; painter: {settings['painter']['model']}; "
            f"reflection: {settings['reflector']['model']}; "
            f"score: {settings['scorer'].get('model', settings['scorer']['name'])}"
        )

    def __repr__(self) -> str:
        counts = (
            f"{len(self.nodes) - 1} proposals, {sum(node['accepted'] for node in self.nodes[1:])} accepted."
        )
        if not (test := self.retest):
            return f"{counts} " + (
                "The winner is not re-tested yet."
                if self.winner["iteration"]
                else "None beat the seed prompt."
            )
        return (
            f"{counts} In the search the winner scored {self.winner['score']:.2f} and the seed "
            f"{self.nodes[0]['score']:.2f}. On {test['pairs']} fresh held-out paintings each, they score "
            f"{test['winner']:.2f} and {test['seed']:.2f}: a difference of "
            f"{test['winner'] - test['seed']:+.2f} (95% interval {test['low']:+.2f} to {test['high']:+.2f}). "
            + ("That is a gain." if self.improved else "That is no proven gain, so the seed prompt stays.")
        )
