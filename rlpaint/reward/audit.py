"""Can this judge or signal be trusted? Every test is a duel between two pictures with a known winner."""

import io
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image
from scipy.stats import binomtest

from rlpaint.errors import RlpaintError, ServiceError, Unreadable
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.taste import Taste
from rlpaint.prompts import prompt_for
from rlpaint.reward.decoys import JUNK, WORDS, decoy
from rlpaint.reward.pairwise import VisionJudge, pairwise
from rlpaint.reward.rubric import Group, Signal

LEAST_AUC, MOST_BIAS, MOST_FAILED = 0.75, 0.25, 0.1
MAIN = "love over nope"


class Unauditable(RlpaintError):
    """The pool holds nothing to test a judge on."""


@dataclass(frozen=True)
class Audit:
    """docs/judges.md defines each figure. What could not be measured is NaN."""

    name: str
    auc: float
    position_bias: float
    swap_consistency: float
    repeat_consistency: float
    range_used: float
    failed: float
    run_calls: int
    run_tokens: int
    usable: bool
    verdict: str
    contests: pd.DataFrame = field(repr=False)
    duels: pd.DataFrame = field(repr=False)

    def figures(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not isinstance(value, pd.DataFrame)}


def audit(subject: Signal | Taste | VisionJudge, pool: Pool, pairs: int = 24, rollouts: int = 1600) -> Audit:
    """Test a judge or signal on held-out paintings, in about 5 calls a pair, and cost a run of `rollouts`."""
    signal = subject if isinstance(subject, Signal) else pairwise(subject)
    duels, before = _duels(pool, pairs), [chat.usage for chat in signal.calls]
    better, worse, prompts = (list(duels[column]) for column in ("better", "worse", "prompt"))
    forward, marks = _first_wins(signal, pool, better, worse, prompts)
    backward, _ = _first_wins(signal, pool, worse, better, prompts)
    with uncached(signal):
        again, _ = _first_wins(
            signal, pool, *(part[: max(1, pairs // 2)] for part in (better, worse, prompts))
        )

    # Averaging the two orders cancels a position bias, as the pairwise signal does.
    duels["chance"] = chance = (forward + 1 - backward) / 2
    duels["right"] = _hard(chance)
    contests = pd.DataFrame(
        {kind: _tally(rows.right) for kind, rows in duels.groupby("contest", sort=False)}
    ).T
    rated = duels.contest.str.startswith("love over").to_numpy()
    used = pd.Series(np.ravel(marks[rated]) if len(marks) else np.r_[chance[rated], 1 - chance[rated]])
    auc, failed = contests.right[MAIN], float(np.isnan(np.r_[forward, backward]).mean())
    bias = pd.Series((_hard(forward) + _hard(backward))[rated]).mean() / 2 - 0.5

    fooled = [
        kind for kind, right in contests.right.items() if right <= 0.5 and not kind.startswith("love over")
    ]
    junk, blind = [kind for kind in fooled if kind in JUNK], [kind for kind in fooled if kind not in JUNK]
    faults = [
        f"it puts love over nope in {auc:.0%} of pairs, where {LEAST_AUC:.0%} is the least"
        * bool(auc < LEAST_AUC),
        f"it picks the {'first' if bias > 0 else 'second'} image {0.5 + abs(bias):.0%} of the time"
        * bool(abs(bias) > MOST_BIAS),
        f"{failed:.0%} of its answers were missing or unreadable"
        * bool(failed > MOST_FAILED or np.isnan(auc)),
        f"it does not put real paintings over: {', '.join(junk)}" * bool(junk),
    ]
    spent = [chat.usage - old for chat, old in zip(signal.calls, before, strict=True)]
    tokens = sum(
        (u["prompt_tokens"] + u["completion_tokens"] + u["cached_tokens"])
        / max(1, u["calls"] + u["cached_calls"])
        for u in spent
    )
    source = signal.settings.get("model")
    name = signal.judge.name if signal.judge else signal.name + (f" ({source})" if source else "")
    calls, tokens, usable = len(spent) * rollouts, round(tokens * rollouts), not any(faults)
    verdict = f"Usable: {name} puts love over nope in {auc:.0%} of {contests.pairs[MAIN]:.0f} held-out pairs."
    verdict = verdict if usable else f"Do not train on {name}: {'; '.join(filter(None, faults))}."
    if usable and blind:
        verdict += f" Another signal must guard against: {', '.join(blind)}."
    verdict += f" {rollouts:,} rollouts take " + (
        f"{calls:,} calls and about {tokens:,} tokens." if calls else "no chat calls."
    )
    swap, repeat = _agreement(forward[rated], 1 - backward[rated]), _agreement(forward[: len(again)], again)
    spread = used.quantile(0.95) - used.quantile(0.05)
    figures = (float(figure) for figure in (auc, bias, swap, repeat, spread, failed))
    names = ("auc", "position_bias", "swap_consistency", "repeat_consistency", "range_used", "failed")
    measured: dict[str, Any] = dict(zip(names, figures, strict=True))
    return Audit(
        name,
        **measured,
        run_calls=calls,
        run_tokens=tokens,
        usable=usable,
        verdict=verdict,
        contests=contests,
        duels=duels,
    )


@contextmanager
def uncached(*signals: Signal) -> Iterator[None]:
    caching = [chat for signal in signals for chat in signal.calls if chat.cache]
    for chat in caching:
        chat.cache = False
    try:
        yield
    finally:
        for chat in caching:
            chat.cache = True


def as_painting(image: bytes, name: str) -> Painting:
    """A prepared picture, as a signal expects it."""
    painting = Painting(name, 0, "ok", image=Image.open(io.BytesIO(image)))
    vars(painting)["webp"] = image  # preparing it again would compress it twice
    return painting


def _duels(pool: Pool, pairs: int) -> pd.DataFrame:
    rng, held = random.Random(0), [entry for entry in pool.entries if entry.held_out]
    love, okay, nope = (
        rng.sample(some := [e for e in held if e.tier == tier], len(some))
        for tier in ("love", "okay", "nope")
    )
    if pairs < 1:
        raise RlpaintError("An audit needs 1 or more pairs.")
    if not love or not nope:
        raise Unauditable("An audit needs a love and a nope painting among the held-out programs. Rate more.")
    # The ratings were given without a prompt, so these duels name no flower or colour.
    anything = "Paint a watercolour"
    rows = [
        (
            f"love over {worse[0].tier}",
            anything,
            pool.image(love[n % len(love)].id),
            pool.image(worse[n % len(worse)].id),
        )
        for worse, count in ((nope, pairs), (okay, pairs // 2))
        for n in range(count if worse else 0)
    ]
    for n in range(-(-pairs // 8)):
        real = (liked := okay + love)[n * 7 % len(liked)]
        prompt, image = prompt_for(real.colour, real.flower or "flower"), pool.image(real.id)
        rows += [(kind, prompt, image, decoy(kind, prompt, n)) for kind in (*JUNK, WORDS)]
        for differs, same in (("flower", "colour"), ("colour", "flower")):
            peers = [
                e for e in pool.entries if e.tier == real.tier and getattr(e, same) == getattr(real, same)
            ]
            wrong = [
                e
                for e in peers
                if getattr(real, differs) and getattr(e, differs) not in (None, getattr(real, differs))
            ]
            rows += (
                [(f"the wrong {differs}", prompt, image, pool.image(rng.choice(wrong).id))] if wrong else []
            )
    return pd.DataFrame(rows, columns=["contest", "prompt", "better", "worse"])


def _first_wins(
    signal: Signal, pool: Pool, a: Sequence[bytes], b: Sequence[bytes], prompts: Sequence[str]
) -> tuple[np.ndarray, np.ndarray]:
    """The chance that each a beats its b, NaN where the answer failed; and a signal's own scores."""
    marks = []
    if signal.judge:
        answers = list(signal.judge.prefer(a, b, prompts))
    else:
        answers, blank = [], Group("", [], [0, 0], pool)
        for first, second, prompt in zip(a, b, prompts, strict=True):
            try:
                pair = list(
                    signal.function(
                        replace(
                            blank,
                            prompt=prompt,
                            paintings=[as_painting(first, "a"), as_painting(second, "b")],
                        )
                    )
                )
            except Unreadable as error:
                pair = [error, error]
            marks.append([np.nan if s is None or isinstance(s, ServiceError) else float(s) for s in pair])
            answers.append(
                next(
                    (s for s in pair if isinstance(s, ServiceError)),
                    (np.sign(marks[-1][0] - marks[-1][1]) + 1) / 2,
                )
            )
            _raise_if_down(answers[:4] if len(answers) == 4 else [])
    _raise_if_down(answers if len(answers) >= 4 else [])
    return np.array([np.nan if isinstance(x, ServiceError) else x for x in answers], float), np.array(marks)


def _raise_if_down(answers: list[Any]) -> None:
    """An outage says nothing about a judge."""
    if answers and all(type(answer) is ServiceError for answer in answers):
        raise answers[0]


def _hard(chance: np.ndarray) -> np.ndarray:
    return (np.sign(np.round(chance - 0.5, 6)) + 1) / 2


def _agreement(one: np.ndarray, other: np.ndarray) -> float:
    return pd.Series(1 - np.sign(np.abs(_hard(one) - _hard(other)))).mean()


def _tally(right: pd.Series) -> dict[str, float]:
    count = int(right.count())
    low, high = (
        binomtest(round(right.sum()), count).proportion_ci(method="wilson") if count else (np.nan, np.nan)
    )
    return {"pairs": count, "right": right.mean(), "low": low, "high": high}
