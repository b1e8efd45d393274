"""Evolve a system prompt: gepa chooses parents and keeps winners, and rlpaint paints, reflects and records.

A search resumes by replay. gepa is deterministic, and every evaluation and reflection is kept on disk, so
running it again reaches the same point at no cost. gepa's own resume would forget its random state.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import gepa
import numpy as np
from gepa.core.state import GEPAState
from gepa.utils.stop_condition import MaxCandidateProposalsStopper
from scipy.stats import ttest_rel

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.models.policy import Policy, derive_seed
from rlpaint.prompts import HELD_OUT_PROMPTS, REFLECTION, STYLE_LINES, TRAINING_PROMPTS
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Signal
from rlpaint.runs.folders import claim, refuse_changes
from rlpaint.runs.run import Row
from rlpaint.runs.search import VERSION, Node, Search
from rlpaint.search.measure import Assessment, measure
from rlpaint.workspace import remembered, write_whole

MINIBATCH, VALIDATION = 3, 8
SMALL_REFLECTOR = "HuggingFaceTB/SmolLM2-360M-Instruct"  # reflects for a Policy, in this process


def search_cost(iterations: int, retests: int = 3) -> str:
    least = VALIDATION + 2 * MINIBATCH * iterations
    most = least + VALIDATION * iterations + 2 * retests * len(HELD_OUT_PROMPTS)
    return (
        f"{iterations} iterations take {iterations} reflections and about {least:,} to {most:,} paintings. "
        "A painting is one call to the painter and one to the scorer; the 7-shot judge's holds eight images."
    )


def evolve(
    folder: str | Path,
    painter: Policy | Chat,
    scorer: Signal,
    reflector: Chat | None,
    renderer: Renderer,
    iterations: int = 200,
    instruction: str = REFLECTION,
    prompts: Sequence[str] = TRAINING_PROMPTS,
    held_out: Sequence[str] = HELD_OUT_PROMPTS,
    retests: int = 3,
    seed: int = 0,
    on_step: Callable[[Search], object] | None = None,
) -> Search:
    """Search from the painter's system prompt until `folder` has `iterations` proposals, or resume there.

    The winner and the seed prompt then each paint `held_out` `retests` times, to see if a gain is real.
    With no `reflector`, a Chat reflects on its own paintings.
    """
    folder, distinct = Path(folder), sorted(set(prompts), key=lambda prompt: derive_seed(seed, prompt))
    if iterations < 1 or not distinct or retests * len(held_out) < 2 or set(prompts) & set(held_out):
        raise RlpaintError(
            "A search needs an iteration, a prompt, and two held-out paintings of other prompts."
        )
    began = Search(folder).settings if (folder / "search.json").exists() else None
    if isinstance(painter, Chat):  # a search of the first release goes on without these defaults
        if not began or began["painter"]["system_prompt"]:
            painter = painter.as_painter()
        if not began or began["reflector"]["model"] != SMALL_REFLECTOR:
            reflector = reflector or replace(painter, system_prompt="", temperature=1.0, sees=False)
    reflector = reflector or _small_reflector(painter.system_prompt, instruction, began)
    settings: Row = {"painter": painter.describe(), "scorer": {"name": scorer.name, **scorer.settings}}
    settings["reflector"] = reflector.describe() | {"sees": reflector.sees}
    settings |= {"seed": seed, "instruction": instruction, "prompts": distinct}
    with claim(folder, "search"):
        if (folder / "manifest.json").exists():
            raise RlpaintError(f"{folder} holds a training run. Give a new or empty folder.")
        work = _Work(folder, settings, painter, scorer, reflector, renderer, on_step)
        if began:
            refuse_changes(folder, began, settings)
            work.settings = began  # its records are filed under those
            work.replayed = len(Search(folder).nodes)
            iterations = max(iterations, work.replayed - 1)
        gepa.optimize(
            {"system": painter.system_prompt},
            [("minibatch", prompt) for prompt in distinct],
            [("validation", prompt) for prompt in (distinct * VALIDATION)[:VALIDATION]],
            adapter=work,  # type: ignore[arg-type]
            reflection_minibatch_size=MINIBATCH,
            skip_perfect_score=False,
            stop_callbacks=[work.between_iterations, MaxCandidateProposalsStopper(iterations)],
            logger=SimpleNamespace(log=lambda message: None),
            seed=seed,
        )
        if (winner := Search(folder).winner)["iteration"]:
            asked = list(held_out) * retests
            old, new = (
                [r["score"] for r in work.rows(node["prompt"], asked, "retest")]
                for node in (work.nodes[0], winner)
            )
            pairs = np.array([pair for pair in zip(new, old, strict=True) if None not in pair])
            gaps = pairs[:, 0] - pairs[:, 1]
            low, high = ttest_rel(*pairs.T).confidence_interval() if np.ptp(gaps) > 1e-9 else gaps[[0, 0]]
            means = dict(zip(("winner", "seed"), pairs.mean(axis=0), strict=True))
            work.save({"pairs": len(pairs), **means, "low": low, "high": high})
    return Search(folder)


def _small_reflector(seed_prompt: str, instruction: str, began: Row | None) -> Chat:
    """So small a model quotes the requests back, unless it can write nothing but the style lines."""
    reflector = Chat(SMALL_REFLECTOR, temperature=0.8, max_tokens=40, sees=False, cache=False)
    is_free = STYLE_LINES not in instruction or (began and not began["reflector"]["extra"])
    if is_free:
        return reflector
    opening = " ".join(line for line in _sentences(seed_prompt) if line not in _sentences(STYLE_LINES))
    choices = [f"{opening} {one} {other}" for one, other in permutations(_sentences(STYLE_LINES), 2)]
    return replace(reflector, max_tokens=1000, extra={"structured_outputs": {"choice": choices}})


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


@dataclass
class _Work:
    """gepa's adapter."""

    folder: Path
    settings: Row
    painter: Policy | Chat
    scorer: Signal
    reflector: Chat
    renderer: Renderer
    on_step: Callable[[Search], object] | None
    replayed: int = 0  # nodes that are already saved
    nodes: list[Node] = field(default_factory=list)
    painted: dict[str, list[Assessment]] = field(default_factory=dict)  # in this iteration, by role
    proposal: str | None = None  # this iteration's, with the reason if it is not worth painting
    flaw: str | None = None
    error: Exception | None = None

    @property
    def records(self) -> Path:
        """Filed by the settings, so that a start killed before search.json leaves nothing to mistake."""
        settings = json.dumps(self.settings, default=str, sort_keys=True)
        return self.folder / "records" / str(derive_seed(settings))

    def rows(self, system: str, prompts: list[str], draw: object) -> list[Assessment]:
        def compute() -> list[Assessment]:
            painter = replace(self.painter, system_prompt=system)
            seed = derive_seed(self.settings["seed"], draw)
            table = measure(prompts, painter, self.scorer, self.renderer, seed, self.folder / "images")
            return json.loads(table.to_json(orient="records"))

        return remembered(self.records, [system, prompts, draw], compute)

    def evaluate(
        self, batch: list[tuple[str, str]], candidate: dict[str, str], capture_traces: bool = False
    ) -> gepa.EvaluationBatch:
        # A parent and its child get the same random numbers, so that luck cancels as far as it can.
        in_minibatch = "child" if "parent" in self.painted else "parent"
        kind = "validation" if batch[0][0] == "validation" else in_minibatch
        draw = kind if kind == "validation" else len(self.nodes)
        rows = self.painted[kind] = self.rows(candidate["system"], [prompt for _, prompt in batch], draw)
        # gepa needs a number. A painting that the judge failed on gets the mean, which moves no comparison.
        scores = [_mean(rows) or 0 if row["score"] is None else row["score"] for row in rows]
        return gepa.EvaluationBatch(rows, scores, rows if capture_traces else None)

    def make_reflective_dataset(
        self, candidate: object, batch: gepa.EvaluationBatch, components: object
    ) -> dict[str, object]:
        return {"system": batch.trajectories}

    def propose_new_texts(
        self, candidate: dict[str, str], dataset: Mapping[str, list[Assessment]], components: object
    ) -> dict[str, str]:
        if self.error is None:
            try:
                key = ["reflection", len(self.nodes), candidate]
                text, cut_off = remembered(
                    self.records, key, lambda: self.reflect(candidate["system"], dataset["system"])
                )
            except Exception as error:  # gepa would only log it, and spend the budget on nothing
                self.error = error
                return {}
            repeated = text in [node["prompt"] for node in self.nodes if node["accepted"]]
            self.proposal = text
            self.flaw = "cut off" if cut_off else "empty" if not text else "no change" if repeated else None
        return {} if self.error or self.flaw else {"system": str(self.proposal)}

    def reflect(self, system: str, rows: list[Assessment]) -> tuple[str, bool]:
        opening = f"A painter writes p5.brush watercolours under this system prompt:\n{system}\n"
        question: list[str | bytes] = [opening]
        for row in rows:
            score = "was not scored" if row["score"] is None else f"scored {row['score'] * 10:.1f} of 10"
            invented = f" It invented brush.{', brush.'.join(row['invented'])}." * bool(row["invented"])
            question.append(f'"{row["prompt"]}" {score}. {row["feedback"]}{invented}'.strip())
            if self.reflector.sees and (path := self.folder / "images" / f"{row['painting']}.webp").exists():
                question.append(path.read_bytes())
        (reply,) = self.reflector.draw([[*question, "\n" + self.settings["instruction"]]], len(self.nodes))
        fenced = re.search(r"(?s)```\w*\n(.*)```", reply.text)
        return (fenced[1] if fenced else reply.text).strip().strip('"'), reply.cut_off

    def between_iterations(self, gepa_state: GEPAState) -> bool:
        """gepa's stop condition, which is the one hook whose exceptions it does not swallow."""
        if self.error:
            raise self.error
        kept = [node for node in self.nodes if node["accepted"]]
        rows = self.painted.get("validation") or self.painted.get("child", [])
        self.painted = {}
        accepted = len(gepa_state.program_candidates) > len(kept)
        parent = kept[gepa_state.full_program_trace[-1]["selected_program_candidate"]] if kept else None
        node: Node = {
            "iteration": len(self.nodes),
            "parent": parent["iteration"] if parent else None,
            "prompt": self.painter.system_prompt if self.proposal is None else self.proposal,
            "accepted": accepted,
            "reason": None if accepted else self.flaw or "no better",
            "score": _mean(rows),
            "invented": float(np.mean([bool(row["invented"]) for row in rows])) if rows else None,
            "paintings": [
                {"painting": r["painting"], "prompt": r["prompt"], "score": r["score"]} for r in rows
            ],
        }
        self.nodes.append(node)
        front = set().union(*gepa_state.program_at_pareto_front_valset.values())
        for number, each in enumerate(node for node in self.nodes if node["accepted"]):
            each["pareto"] = number in front
        if len(self.nodes) > self.replayed:
            self.save(None)
            if self.on_step:
                self.on_step(Search(self.folder))
        return False

    def save(self, retest: Mapping[str, float] | None) -> None:
        saved = {"version": VERSION, "settings": self.settings, "retest": retest, "nodes": self.nodes}
        write_whole(self.folder / "search.json", json.dumps(saved, indent=1, default=str) + "\n")


def _mean(rows: list[Assessment]) -> float | None:
    return float(np.mean([row["score"] for row in rows if row["score"] is not None])) if rows else None
