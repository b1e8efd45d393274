"""Has a run gained anything? One try by its painter, beside the best of several tries by its start."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import comb
from scipy.stats import norm

from rlpaint.reward.rubric import OF_THE_GROUP
from rlpaint.runs.run import Run

BEST_OF = (2, 4, 8)
LITTLE_SPREAD = 0.01  # of the reward, within a prompt
LITTLE_MOVE = 0.002  # the KL divergence from the start, a token


def reward_alone(rows: pd.DataFrame, run: Run) -> pd.Series:
    """Each painting's reward, without the signals that compare it with its group.

    It is 0 for a failed sketch, and NaN where a score is missing.
    """
    weights = pd.Series({name: signal["weight"] for name, signal in run.settings["rubric"].items()})
    weights = weights[weights != 0].drop(list(OF_THE_GROUP), errors="ignore")
    reward = rows.reindex(columns=weights.index) @ weights
    return reward.where((rows.status == "ok") | reward.isna(), 0)


def best_of(scores: pd.Series, prompts: pd.Series) -> dict[int, float]:
    """What keeping the best of N tries gives: the mean over every set of N tries at one prompt."""
    ranked = [np.sort(each.dropna()) for _, each in scores.groupby(prompts)]

    def expected(tries: np.ndarray, n: int) -> float:
        return float(tries @ comb(np.arange(len(tries)), n - 1) / comb(len(tries), n))

    possible = [n for n in BEST_OF if n <= min(map(len, ranked))]
    return {n: float(np.mean([expected(tries, n) for tries in ranked])) for n in possible}


@dataclass(frozen=True, eq=False)
class Climb:
    """`table` has each measured step's mean `reward`, and the `margin` of its 95% interval."""

    table: pd.DataFrame
    best_of: dict[int, float]  # of the start
    summary: str

    def __repr__(self) -> str:
        return self.summary


def climb(run: Run) -> Climb | None:
    """The run's progress on its fixed prompts, or None if that has not been measured."""
    rows = run.progress()
    if not rows.empty:
        rows = rows.assign(reward=reward_alone(rows, run)).dropna(subset="reward")
    if rows.empty or rows.step.nunique() < 2:
        return None
    by_prompt = rows.groupby(["step", "prompt"]).reward
    # The prompts are the same at every step, so only the spread within each one is noise.
    errors = (by_prompt.sem() ** 2).groupby("step").mean() / rows.prompt.nunique()
    table = pd.DataFrame({"reward": by_prompt.mean().groupby("step").mean()})
    table["margin"] = norm.ppf(0.975) * errors**0.5
    start = rows[rows.step == 0]
    baselines = best_of(start.reward, start.prompt)
    first, last = table.iloc[0], table.iloc[-1]
    gain, margin = last.reward - first.reward, np.hypot(first.margin, last.margin)
    bests = ", ".join(f"of {n} gives {reward:.3f}" for n, reward in baselines.items())
    summary = (
        f"On {rows.prompt.nunique()} fixed prompts, one try has gone from {first.reward:.3f} to "
        f"{last.reward:.3f} by step {table.index[-1]} ({gain:+.3f} ± {margin:.3f}). The start's best {bests}."
    )
    if not gain > margin:
        verdict = "It has got worse" if gain < -margin else "It has gained nothing clear"
        summary += f" {verdict}: {_cause(run, start, gain < -margin)}"
    return Climb(table, baselines, summary)


def _cause(run: Run, start: pd.DataFrame, has_fallen: bool) -> str:
    """The likeliest reason why a run has not climbed."""
    rollouts = run.rollouts(whole=False)
    if not start.groupby("prompt").reward.std().mean() > LITTLE_SPREAD:
        return "the reward hardly tells the start's tries apart. Rate more paintings, or change the rubric."
    if has_fallen:
        return "the steps may be too large. Lower the learning rate."
    if "kl" in rollouts and rollouts.kl.iloc[-1] < LITTLE_MOVE:
        return "the painter has hardly moved from its start. Take more steps, or raise the learning rate."
    return (
        "the tries differ, but not yet in a way that was learnt. Take more steps. If that does not help, the "
        "start already suits these ratings, so rate the latest paintings."
    )
