"""Runs side by side, on one yardstick that none of them trained on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer

from rlpaint.diagnostics.climb import best_of, reward_alone
from rlpaint.diagnostics.statistics import vendi, with_interval
from rlpaint.errors import RlpaintError
from rlpaint.library.linker import written
from rlpaint.models.embed import DINO
from rlpaint.pool.entry import Entry
from rlpaint.pool.references import Pool
from rlpaint.runs.run import Run


@dataclass(frozen=True, eq=False)
class Comparison:
    """`paintings` has a row for each held-out painting, and `table` one for each run and step.

    `best_of` has, for each run, the reward that keeping the best of 2, 4 or 8 tries by its start would give.
    """

    runs: dict[str, Run]
    paintings: pd.DataFrame
    table: pd.DataFrame
    best_of: pd.DataFrame
    source: str

    def __repr__(self) -> str:
        tables = [table.round(3).to_string() for table in (self.table, self.best_of) if len(table)]
        return "\n\n".join([self.source, *tables])


def compare(runs: Iterable[Run | str | Path], pool: Pool, prompts: Sequence[str] | None = None) -> Comparison:
    """Measure the paintings that `evaluate` made for each run: its latest, or those of these prompts.

    docs/study.md defines the columns. Then come the means of the run's reward, and of each signal.
    """
    if isinstance(runs, str | Path) or not (opened := list(map(Run, runs))):
        raise RlpaintError("Give a list of one or more runs to compare.")
    named = {run.name: run for run in opened}
    if len(named) < len(opened):
        raise RlpaintError("Each run in a comparison needs a folder name of its own.")
    evaluations = [run.evaluation(prompts).assign(run=name) for name, run in named.items()]
    for each, run in zip(evaluations, opened, strict=True):
        each["reward"] = reward_alone(each, run)
    rows = pd.concat(evaluations, ignore_index=True)
    signals = list(dict.fromkeys(name for each in evaluations for name in each.attrs["signals"]))
    scores = rows.groupby(["run", "step"], sort=False)[["reward", *signals]].mean()
    if rows.groupby(["run", "step"]).prompt.agg(tuple).nunique() > 1:
        raise RlpaintError("These runs were evaluated on different prompts. Evaluate them all alike.")

    ok = rows.status == "ok"
    if not ok.any():
        raise RlpaintError("No sketch of these runs rendered, so there is nothing to compare.")
    rows.loc[ok, "likeness"] = yardstick(np.stack(rows.vector[ok]), pool)
    rows.loc[ok, "novelty"], rows.loc[ok, "nearest"] = nearest_programs(rows.code[ok], pool.entries)
    table = rows.groupby(["run", "step"], sort=False).apply(_summary).join(scores, suffixes=("", "_signal"))
    models = ", ".join(sorted({run.settings["policy"]["model"] for run in opened}))
    source = (
        f"{models}; {len(rows) // len(table)} paintings a checkpoint, of {rows.prompt.nunique()} held-out "
        f"prompts; likeness and diversity by {DINO}, against {liked(pool)[1]} of pool {pool.hash}."
    )
    return Comparison(named, rows, table, _baselines(rows), source)


def _baselines(rows: pd.DataFrame) -> pd.DataFrame:
    starts = rows[rows.step == 0].dropna(subset="reward").groupby("run", sort=False)
    found = {name: best_of(start.reward, start.prompt) for name, start in starts}
    return pd.DataFrame.from_dict(found, "index").add_prefix("reward of the start's best of ")


def yardstick(vectors: np.ndarray, pool: Pool) -> np.ndarray:
    """The cosine from each DINOv2 vector to the nearest of the `liked` paintings."""
    entries, _ = liked(pool)
    return (vectors @ pool.embedder(DINO).images(pool.images(entries)).T).max(axis=1)


def liked(pool: Pool) -> tuple[list[Entry], str]:
    """The paintings rated love or okay that stand for the user's taste, and a name for them."""
    good = [entry for entry in pool.entries if entry.tier in ("love", "okay")]
    yours = [entry for entry in good if entry.user_rated]
    choices = {
        f"{pool.whose} held-out ratings": [entry for entry in yours if entry.held_out],
        f"{pool.whose} ratings (none is held out)": yours,
        "the held-out starter ratings": [entry for entry in good if entry.held_out],
    }
    for name, entries in choices.items():
        if entries:
            return entries, name
    raise RlpaintError("The pool's held-out part has no painting rated love or okay. Rate more.")


def nearest_programs(codes: Iterable[str], entries: Iterable[Entry]) -> tuple[np.ndarray, np.ndarray]:
    """The share of each sketch's written four-token runs that the nearest entry lacks, and its program."""
    known, codes = [entry for entry in entries if entry.code], list(map(written, codes))
    if not known or not codes:
        return np.ones(len(codes)), np.full(len(codes), None)
    runs = CountVectorizer(token_pattern=r"\w+|\S", ngram_range=(4, 4), binary=True, lowercase=False)
    mine = runs.fit_transform(codes)
    shared = (mine @ runs.transform([written(entry.code or "") for entry in known]).T).toarray()
    nearest = np.array([entry.program for entry in known], object)[shared.argmax(axis=1)]
    return 1 - shared.max(axis=1) / mine.getnnz(axis=1), nearest


def _summary(rows: pd.DataFrame) -> pd.Series:
    # Each painting has a sample and a seed of its own, so here a painting is the unit to resample.
    ok = rows[rows.status == "ok"]
    mean = with_interval(np.c_[ok.likeness, np.ones(len(ok))], lambda sums: sums[:1] / sums[1])[:, 0]
    found = {"ok": len(ok) / len(rows), **dict(zip(("likeness", "low", "high"), mean, strict=True))}
    found |= {"diversity": vendi(np.stack(ok.vector)) if len(ok) else np.nan, "tokens": rows.tokens.mean()}
    return pd.Series(found | {"novelty": ok.novelty.median(), "programs": ok.nearest.nunique()})
