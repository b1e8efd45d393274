"""Can this judge or signal be trusted? It sits duels whose winner is known, in both orders."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from PIL import Image
from scipy.stats import binomtest

from rlpaint.errors import ServiceError, Unreadable
from rlpaint.models.embed import image_key
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.taste import Taste
from rlpaint.reward.duels import JUNK, MATTERS_OF_TASTE, contestants, stage
from rlpaint.reward.pairwise import VisionJudge, pairwise
from rlpaint.reward.rubric import Group, Score, Signal

LEAST_AUC, MOST_BIAS, MOST_FAILED = 0.75, 0.25, 0.1
TRIAL = 4  # duels, after which a judge that has given no readable answer is asked no more


@dataclass(frozen=True)
class Audit:
    """docs/judges.md defines each figure. What could not be measured is NaN."""

    name: str
    contests: pd.DataFrame = field(repr=False)
    duels: pd.DataFrame = field(repr=False)
    auc: float
    position_bias: float
    swap_consistency: float
    repeat_consistency: float
    range_used: float
    failed: float
    run_calls: int
    run_tokens: int
    on_your_ratings: bool = False
    you_have_rated: bool = False
    whose: str = "your"  # as the pool calls the ratings that it follows
    fault: str = ""  # what was wrong with the first answer that failed

    @property
    def usable(self) -> bool:
        return not self._faults()

    @property
    def verdict(self) -> str:
        cost = f" A run takes {self.run_calls:,} calls and about {self.run_tokens:,} tokens."
        cost = cost if self.run_calls else " It makes no chat calls."
        if faults := self._faults():
            return f"Do not train on {self.name}: {'; '.join(faults)}.{cost} {self.fault}".strip()
        blind = f" Another signal must guard against: {', '.join(self._fooled())}." if self._fooled() else ""
        whose = f"{self.whose} own" if self.on_your_ratings else "the starter ratings'"
        found = f"{self.name} puts love over nope in {self.auc:.0%} of {whose} held-out pairs"
        if self.auc < LEAST_AUC:
            advice = f"Training can go ahead. More of {self.whose} ratings would show how well it knows them."
            return f"Too early to tell: {found}. {advice}{blind}{cost}"
        return f"Usable: {found}.{blind}{cost}"

    def figures(self) -> dict[str, object]:
        plain = {name: value for name, value in vars(self).items() if not isinstance(value, pd.DataFrame)}
        return plain | {"usable": self.usable, "verdict": self.verdict}

    def _fooled(self) -> list[str]:
        return [kind for kind, right in self.contests.right.items() if right <= 0.5 and "love" not in kind]

    def _faults(self) -> list[str]:
        """Only what the duels prove, and never that the user's taste is not the starter one."""
        faults, bias, at_best = [], self.position_bias, self.contests.high
        knows_what_is_wanted = self.on_your_ratings or not self.you_have_rated
        if knows_what_is_wanted and at_best["love over nope"] < LEAST_AUC:
            faults.append(f"it puts love over nope in only {self.auc:.0%} of pairs")
        if abs(bias) > MOST_BIAS:
            side = "first" if bias > 0 else "second"
            faults.append(f"it picks the {side} image {0.5 + abs(bias):.0%} of the time")
        if self.failed > MOST_FAILED or np.isnan(self.auc):
            faults.append(f"{self.failed:.0%} of its answers were missing or unreadable")
        unwanted = [kind for kind in JUNK if not (self.you_have_rated and kind in MATTERS_OF_TASTE)]
        if junk := [kind for kind in unwanted if at_best[kind] < 0.5]:
            faults.append(f"it does not put real paintings over: {', '.join(junk)}")
        return faults


def audit(subject: Signal | Taste | VisionJudge, pool: Pool, pairs: int = 24, rollouts: int = 1600) -> Audit:
    """Test a judge or signal on held-out paintings, in about 6 calls a pair, and cost a run of `rollouts`."""
    signal = subject if isinstance(subject, Signal) else pairwise(subject)
    duels, before = stage(pool, pairs), [chat.usage for chat in signal.calls]
    faults: list[ServiceError] = []
    in_order, asked = duels[["better", "worse", "prompt"]], signal
    if np.isnan(_first_wins(signal, pool, in_order[:TRIAL], faults)[0]).all() and faults:
        asked = replace(signal, judge=None, function=lambda _: [None, None])
    forward, marks = _first_wins(asked, pool, in_order, faults)
    backward, _ = _first_wins(asked, pool, duels[["worse", "better", "prompt"]], faults)
    with uncached(signal):
        again, _ = _first_wins(asked, pool, in_order[: max(1, pairs // 2)], faults)

    # Averaging the two orders cancels a position bias, as the pairwise signal does.
    duels["chance"] = chance = (forward + 1 - backward) / 2
    contests = duels.groupby("contest", sort=False)[["chance", "better", "worse"]].apply(_tally)
    rated = duels.contest.str.startswith("love").to_numpy()
    scores = pd.Series(np.r_[chance[rated], 1 - chance[rated]] if signal.judge else marks[rated].ravel())
    tokens = 0.0
    for used in (chat.usage - old for chat, old in zip(signal.calls, before, strict=True)):
        total = used["prompt_tokens"] + used["completion_tokens"] + used["cached_tokens"]
        tokens += total / max(1, used["calls"] + used["cached_calls"])
    model = signal.settings.get("model")
    return Audit(
        signal.judge.name if signal.judge else f"{signal.name} ({model})" if model else signal.name,
        contests,
        duels,
        auc=float(contests.right["love over nope"]),
        position_bias=float(pd.Series(_hard(forward) + _hard(backward))[rated].mean() / 2 - 0.5),
        swap_consistency=_agreement(forward[rated], 1 - backward[rated]),
        repeat_consistency=_agreement(forward[: len(again)], again),
        range_used=float(scores.quantile(0.95) - scores.quantile(0.05)),
        failed=float(np.isnan([forward, backward]).mean()),
        run_calls=len(signal.calls) * rollouts,
        run_tokens=round(tokens * rollouts),
        on_your_ratings=all(entry.user_rated for entry in contestants(pool)),
        you_have_rated=bool(pool.yours),
        whose=pool.whose,
        fault=str(faults[0]) if faults else "",
    )


@contextmanager
def uncached(*signals: Signal) -> Iterator[None]:
    caching = [(chat, chat.cache) for signal in signals for chat in signal.calls]
    for chat, _ in caching:
        chat.cache = False
    try:
        yield
    finally:
        for chat, cache in caching:
            chat.cache = cache


def as_painting(image: bytes) -> Painting:
    """A prepared picture, as a signal expects it."""
    painting = Painting(image_key(image), 0, "ok", image=Image.open(io.BytesIO(image)))
    vars(painting)["webp"] = image  # preparing it again would compress it twice
    return painting


def _first_wins(
    signal: Signal, pool: Pool, duels: pd.DataFrame, faults: list[ServiceError]
) -> tuple[np.ndarray, np.ndarray]:
    """The chance that each duel's first image wins, and a signal's own two scores. NaN is a failed answer."""
    if signal.judge:
        chances = _numbers(list(signal.judge.prefer(*(list(duels[column]) for column in duels))), faults)
        return chances, np.empty(0)
    answers: list[Score | None] = []
    for first, second, prompt in duels.to_numpy():
        group = Group(prompt, [as_painting(first), as_painting(second)], [0, 0], pool)
        try:
            answers += list(signal.function(group))
        except Unreadable as error:
            answers += [error, error]
        marks = _numbers(answers, faults).reshape(-1, 2)
    return (np.sign(marks[:, 0] - marks[:, 1]) + 1) / 2, marks


def _numbers(answers: Sequence[Score | None], faults: list[ServiceError]) -> np.ndarray:
    faults += [answer for answer in answers if isinstance(answer, ServiceError)]
    outages = [answer for answer in answers if type(answer) is ServiceError]
    if len(outages) > max(1, MOST_FAILED * len(answers)):
        raise outages[0]  # an outage or a rate limit says nothing about a judge
    return np.array([None if isinstance(answer, ServiceError) else answer for answer in answers], float)


def _hard(chance: np.ndarray) -> np.ndarray:
    return (np.sign(np.round(chance - 0.5, 6)) + 1) / 2


def _agreement(one: np.ndarray, other: np.ndarray) -> float:
    return float(pd.Series(1 - np.sign(np.abs(_hard(one) - _hard(other)))).mean())


def _tally(duels: pd.DataFrame) -> pd.Series:
    duels = duels.dropna()
    right = _hard(duels.chance)
    tally = {"pairs": len(right), "right": right.mean(), "low": np.nan, "high": np.nan}
    # A picture that fights twice is no new evidence.
    if trials := round((duels.better.nunique() + duels.worse.nunique()) / 2):
        tally |= binomtest(round(right.mean() * trials), trials).proportion_ci(method="wilson")._asdict()
    return pd.Series(tally)
