"""Evolve a system prompt: gepa chooses parents and keeps winners, and rlpaint paints, reflects and records.

A search resumes by replay. gepa is deterministic, and every evaluation and reflection is kept on disk, so
running it again reaches the same point at no cost. gepa's own resume would forget its random state.
"""

import json
import re
import shutil
import sys
from collections.abc import Callable, Sequence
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
from rlpaint.library.pieces import stowed
from rlpaint.markup import answer_in
from rlpaint.models.chat import Chat
from rlpaint.models.policy import Policy, derive_seed
from rlpaint.prompts import FLOWER_PROMPTS, HELD_OUT_FLOWERS, REFLECTION, STYLE_LINES, checked
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Signal
from rlpaint.runs.folders import claim, refuse_changes
from rlpaint.runs.painters import name_of
from rlpaint.runs.recipe import Row
from rlpaint.runs.search import VERSION, Search, records_for
from rlpaint.search.measure import measure
from rlpaint.workspace import remembered, write_whole

MINIBATCH, VALIDATION = 3, 8
SMALL_REFLECTOR = "HuggingFaceTB/SmolLM2-360M-Instruct"  # reflects for a Policy, in this process
UNPAINTED: Row = {"parent": None, "accepted": False, "score": None, "invented": None, "paintings": []}
# A fence around the reply, unless it is an example of code inside a system prompt.
FENCED = re.compile(r"(?s)(?:(?!```).)*```(?!js|javascript)\w*\n(.*)```")


def search_cost(iterations: int, retests: int = 3) -> str:
    least = VALIDATION + 2 * MINIBATCH * iterations
    most = least + VALIDATION * iterations + 2 * retests * len(HELD_OUT_FLOWERS)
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
    prompts: Sequence[str] = FLOWER_PROMPTS,
    held_out: Sequence[str] = HELD_OUT_FLOWERS,
    retests: int = 3,
    seed: int = 0,
    on_step: Callable[[Search], object] | None = None,
) -> Search:
    """Search from the painter's system prompt until `folder` has `iterations` proposals, or resume there.

    The winner and the seed prompt then each paint `held_out` `retests` times, to see if a gain is real.
    With no `reflector`, a Chat reflects on its own paintings. A search keeps the adapter that it began with.
    """
    folder, distinct = Path(folder), sorted(set(prompts), key=lambda prompt: derive_seed(seed, prompt))
    if iterations < 1 or retests * len(held_out) < 2 or set(checked(prompts)) & set(checked(held_out)):
        raise RlpaintError("A search needs an iteration, and two held-out paintings of other prompts.")
    with claim(folder, "search"):
        began = Search(folder) if (folder / "search.json").exists() else None
        if isinstance(painter, Chat):
            painter = painter.as_painter()
            reflector = reflector or replace(painter, system_prompt="", temperature=1.0, sees=False)
        elif began and began.policy and painter.describe()["adapter"] != began.settings["painter"]["adapter"]:
            print(f"This search goes on with its own painter, {began.record['painter']}.", file=sys.stderr)
            painter = began.policy
        if began and scorer.earlier and began.settings["scorer"].get("on_request") is True:
            scorer = scorer.earlier  # a search goes on with the check of the request that it began with
        reflector = reflector or _small_reflector(painter.system_prompt, instruction)
        settings: Row = {"painter": painter.describe(), "scorer": {"name": scorer.name, **scorer.settings}}
        settings["reflector"] = reflector.describe() | {"sees": reflector.sees}
        settings |= {"seed": seed, "instruction": instruction, "prompts": distinct}
        record: Row = {"version": VERSION, "painter": name_of(painter), "adapter": None, "nodes": []}
        record |= {"settings": settings, "records": records_for(settings)}
        if began:
            profile = "GPU" if isinstance(painter, Chat) else "LAPTOP"
            adopt = f"rlpaint.{profile}.adopt(rlpaint.Search({str(folder)!r}).best_prompt)"
            advice = f"Give those again, or use a new folder. To start there from its best prompt: {adopt}"
            refuse_changes(folder, began.settings, settings, advice)
            record, iterations = began.record, max(iterations, len(began.nodes) - 1)
        copy = folder / f"painter-{settings['painter'].get('adapter')}"  # the original may be trained further
        if isinstance(painter, Policy) and painter.adapter and record["adapter"] != copy.name:
            shutil.copytree(painter.adapter, copy, dirs_exist_ok=True)
            painter, record["adapter"] = replace(painter, adapter=copy), copy.name
        work = _Work(folder, record, painter, scorer, reflector, renderer, on_step)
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
            work.save(work.retest(winner["prompt"], list(held_out) * retests))
    return Search(folder)


def _small_reflector(seed_prompt: str, instruction: str) -> Chat:
    """So small a model quotes the requests back, unless it can write nothing but the style lines."""
    reflector = Chat(SMALL_REFLECTOR, temperature=0.8, max_tokens=40, sees=False, cache=False)
    if STYLE_LINES not in instruction:
        return reflector
    opening = " ".join(line for line in _sentences(seed_prompt) if line not in _sentences(STYLE_LINES))
    choices = [f"{opening} {one} {other}" for one, other in permutations(_sentences(STYLE_LINES), 2)]
    return replace(reflector, max_tokens=1000, extra={"structured_outputs": {"choice": choices}})


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


@dataclass
class _Work:
    """gepa's adapter. An iteration evaluates a parent, then its child, and then validates a better child."""

    folder: Path
    record: Row  # as it was before the replay
    painter: Policy | Chat
    scorer: Signal
    reflector: Chat
    renderer: Renderer
    on_step: Callable[[Search], object] | None
    nodes: list[Row] = field(default_factory=list)
    node: Row = field(default_factory=dict)  # this iteration's

    def evaluate(
        self, batch: list[tuple[str, str]], candidate: dict[str, str], capture_traces: bool = False
    ) -> gepa.EvaluationBatch:
        system, is_validation = candidate["system"], batch[0][0] == "validation"
        # A parent and its child get the same random numbers, so that luck cancels as far as it can.
        draw = "validation" if is_validation else len(self.nodes)
        rows = self.rows(system, [prompt for _, prompt in batch], draw)
        mean = float(np.mean([row["score"] for row in rows if row["score"] is not None]))
        if not self.node and not is_validation:
            self.node = self.child_of(system, rows)  # here, since gepa would swallow an error in proposing
        else:
            self.node |= {"prompt": system, "score": mean, "accepted": is_validation}
            self.node["reason"] = None if is_validation else "no better"
            self.node["invented"] = float(np.mean([bool(row["invented"]) for row in rows]))
            self.node["paintings"] = [{n: row[n] for n in ("painting", "prompt", "score")} for row in rows]
        # gepa needs a number. A painting that the judge failed on gets the mean, which moves no comparison.
        scores = [mean if row["score"] is None else row["score"] for row in rows]
        return gepa.EvaluationBatch(rows, scores, rows if capture_traces else None)

    def make_reflective_dataset(self, *_: object) -> Row:
        return {"system": []}

    def propose_new_texts(self, *_: object) -> dict[str, str]:
        return {} if self.node["reason"] else {"system": self.node["prompt"]}

    def between_iterations(self, gepa_state: GEPAState) -> bool:
        """gepa's stop condition, which is the one hook whose exceptions it does not swallow."""
        self.nodes.append({"iteration": len(self.nodes)} | UNPAINTED | self.node)
        self.node = {}
        front = set().union(*gepa_state.program_at_pareto_front_valset.values())
        for number, each in enumerate(node for node in self.nodes if node["accepted"]):
            each["pareto"] = number in front
        if len(self.nodes) > len(self.record["nodes"]):
            self.save(None)
            if self.on_step:
                self.on_step(Search(self.folder))
        return False

    def rows(self, system: str, prompts: list[str], draw: object) -> list[Row]:
        def compute() -> list[Row]:
            painter = replace(self.painter, system_prompt=system)
            seed = derive_seed(self.record["settings"]["seed"], draw)
            table = measure(prompts, painter, self.scorer, self.renderer, seed, self.folder / "images")
            return stowed(json.loads(table.to_json(orient="records")), self.folder)

        return remembered(self.folder / self.record["records"], [system, prompts, draw], compute)

    def child_of(self, system: str, rows: list[Row]) -> Row:
        """The reflector's proposal, with a reason if it is not worth painting."""
        key = ["reflection", len(self.nodes), {"system": system}]
        records = self.folder / self.record["records"]
        text, cut_off = remembered(records, key, lambda: self.reflect(system, rows))
        accepted = {node["prompt"]: node["iteration"] for node in self.nodes if node["accepted"]}
        reason = "cut off" if cut_off else "empty" if not text else "no change" if text in accepted else None
        return {"parent": accepted[system], "prompt": text, "reason": reason}

    def reflect(self, system: str, rows: list[Row]) -> tuple[str, bool]:
        opening = f"A painter writes p5.brush watercolours under this system prompt:\n{system}\n"
        question: list[str | bytes] = [opening]
        for row in rows:
            score = "was not scored" if row["score"] is None else f"scored {row['score'] * 10:.1f} of 10"
            invented = f" It invented brush.{', brush.'.join(row['invented'])}." * bool(row["invented"])
            question.append(f'"{row["prompt"]}" {score}. {row["feedback"]}{invented}'.strip())
            if self.reflector.sees and (image := Search(self.folder).image(row["painting"])):
                question.append(image)
        question.append("\n" + self.record["settings"]["instruction"])
        (reply,) = self.reflector.draw([question], len(self.nodes))
        fenced = FENCED.match(reply.text) or FENCED.match(answer_in(reply.whole, box=("```\n", "```")))
        return (fenced[1] if fenced else reply.text).strip().strip('"'), reply.cut_off

    def retest(self, winner: str, prompts: list[str]) -> dict[str, float]:
        old, new = (self.rows(system, prompts, "retest") for system in (self.painter.system_prompt, winner))
        scores = np.array([[row["score"] for row in rows] for rows in (new, old)], float)
        scores = scores[:, ~np.isnan(scores).any(axis=0)]
        gaps = scores[0] - scores[1]
        low, high = ttest_rel(*scores).confidence_interval() if np.ptp(gaps) > 1e-9 else gaps[[0, 0]]
        return dict(pairs=len(gaps), winner=scores[0].mean(), seed=scores[1].mean(), low=low, high=high)

    def save(self, retest: dict[str, float] | None) -> None:
        saved = self.record | {"retest": retest, "nodes": self.nodes}
        write_whole(self.folder / "search.json", json.dumps(saved, indent=1, default=str) + "\n")
