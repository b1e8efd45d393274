"""Which lines of text training spread, and which it wiped out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from rlpaint.diagnostics.tables import Table
from rlpaint.prompts import Request

LEAST_CHANGE, CHANCE = 0.3, 0.01  # of a line's share; that any line of a comparison passes by luck
MOST_ROLLOUTS, MOST_FRAGMENTS = 20_000, 8


class Fragment(NamedTuple):
    """Lines that come and go together. `early` and `late` count the rollouts that have them, `of` so many."""

    text: str
    among: str
    early: int
    late: int
    of: int
    by_step: dict[float, float]

    def __str__(self) -> str:
        verb = "spread" if self.late > self.early else "drove out"
        text = " ".join(self.text[:160].split()) + ("..." if len(self.text) > 160 else "")
        return f"Training {verb} `{text}`: from {self.early} of {self.of} {self.among} to {self.late}."


def fragments(table: Table) -> list[Fragment]:
    """The greatest changes first. Each subject is also taken alone, as one may gain another's lines."""
    rollouts, noun = table.rows, "rollouts"
    if table.run and table.run.evaluations():
        held_out = table.run.evaluation(whole=False).rename(columns={"code": "text"})
        if held_out.step.max() == rollouts.step.max():  # these ask the same prompts at every step
            rollouts = held_out.assign(group=held_out.groupby(["step", "prompt"]).ngroup())
            noun = "held-out rollouts"
    if "text" not in rollouts:
        return []
    stride = 1 + len(rollouts) // MOST_ROLLOUTS
    rollouts = rollouts[rollouts.group % stride == 0].sort_values("step", kind="stable")
    prompts = rollouts.get("prompt", rollouts.group).fillna("")
    rollouts = rollouts.assign(prompt=prompts, lines=rollouts.text.fillna("").map(_lines))
    found = list(_changes(rollouts, noun))
    if table.run:
        for subject, some in rollouts.groupby(prompts.map(lambda prompt: Request(prompt).subject)):
            found += _changes(some, f"{noun} of {subject}")
    found.sort(key=lambda fragment: -abs(fragment.late - fragment.early) / fragment.of)
    texts = [fragment.text for fragment in found]
    return [fragment for n, fragment in enumerate(found) if fragment.text not in texts[:n]][:MOST_FRAGMENTS]


def _changes(rollouts: pd.DataFrame, among: str) -> Iterator[Fragment]:
    early, late = _ends(rollouts)
    both = pd.concat([early, late], ignore_index=True).lines.explode().dropna()
    holders = pd.Series(both.index, both).groupby(level=0, sort=False).agg(tuple)
    for rows, lines in holders.groupby(holders, sort=False):
        before = int(np.searchsorted(rows, len(early)))
        after, of = len(rows) - before, len(early)
        if abs(after - before) < LEAST_CHANGE * of:
            continue
        test = stats.fisher_exact([[before, of - before], [after, of - after]])
        if test.pvalue * holders.nunique() < CHANCE:
            shares = rollouts.lines.map(set(lines.index).issubset).groupby(rollouts.step).mean()
            yield Fragment("\n".join(lines.index), among, before, after, of, shares.to_dict())


def _ends(rollouts: pd.DataFrame) -> list[pd.DataFrame]:
    """As many rollouts from the first third of the steps as from the last, alike in what they were asked."""
    steps = rollouts.step.unique()
    third = (len(steps) + 1) // 3
    early = rollouts[rollouts.step.isin(steps[:third])]
    late = rollouts[rollouts.step.isin(steps[::-1][:third])][::-1]
    # A line may belong to a prompt. So either both ends have the same prompts, or no prompt counts twice.
    numbered = [end.set_index(["prompt", end.groupby("prompt").cumcount()]) for end in (early, late)]
    matched = list(pd.DataFrame.align(*numbered, join="inner", axis=0))
    early, late = early.drop_duplicates("prompt"), late.drop_duplicates("prompt")
    count = min(len(early), len(late))
    return matched if len(matched[0]) >= count else [early[:count], late[:count]]


def _lines(text: str) -> list[str]:
    return list(dict.fromkeys(line.strip() for line in text.splitlines() if any(map(str.isalnum, line))))
