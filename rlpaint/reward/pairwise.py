"""Paintings against references from the pool: the signal, and a vision model as its judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.chat import Chat
from rlpaint.models.service import Flagged
from rlpaint.pool.entry import lot
from rlpaint.pool.taste import Taste
from rlpaint.reward.rubric import Group, Score, Signal, mean_of
from rlpaint.reward.signals import on_request
from rlpaint.reward.verdicts import chance_of_a, ranking

QUESTION = 'The request was "{prompt}". Which image is the better watercolour painting of that?'


@dataclass(frozen=True)
class VisionJudge:
    """A vision model that is shown lettered images and asked `question`, in which {prompt} is filled in."""

    chat: Chat
    question: str = QUESTION

    @property
    def name(self) -> str:
        return self.chat.model

    def prefer(self, a: Sequence[bytes], b: Sequence[bytes], prompts: Sequence[str]) -> list[Score]:
        """The chance that a[i], shown first, beats b[i]: 0 or 1 without log-probabilities, or a fault."""
        form = "Answer with one letter, A or B."
        asked = [self._show([x, y], prompt, form) for x, y, prompt in zip(a, b, prompts, strict=True)]
        return self.chat.ask(asked, chance_of_a, logprobs=True, choices=("A", "B"))

    def rank(self, triples: Sequence[Sequence[bytes]], prompt: str) -> list[list[str] | ServiceError]:
        """For each three images their letters, best first, or a fault."""
        form = "Answer with the three letters in order, best first."
        orders = [", ".join(order) for order in permutations("ABC")]
        asked = [self._show(images, prompt, form) for images in triples]
        return self.chat.ask(asked, ranking, choices=orders)

    def _show(self, images: Sequence[bytes], prompt: str, form: str) -> list[str | bytes]:
        shown = [part for n, image in enumerate(images) for part in (f"Image {'ABC'[n]}:", image)]
        return [*shown, f"{self.question.replace('{prompt}', prompt)} {form}"]  # type: ignore[list-item]


def pairwise(
    judge: Taste | VisionJudge,
    tiers: Sequence[str] = ("love", "okay"),
    both_orders: bool = True,
    hard: bool = False,
    published: bool = False,
    obeying: bool = True,
) -> Signal:
    """The chance of beating a reference from each of `tiers`, averaged. A group shares its references.

    Without `both_orders` the painting comes first against every other reference; `hard` rounds each chance.
    `published` is the original form: two references for each rollout, one call, hard verdicts.
    With `obeying`, the score counts only as far as the painting does what was asked.
    """
    if isinstance(tiers, str) or not tiers or (published and len(tiers) != 2):
        raise RlpaintError(
            '`tiers` lists a tier for each reference, as in ("love", "okay"). The published form has two.'
        )
    bouts = [
        (n, first) for n in range(len(tiers)) for first in (True, False) if both_orders or first != n % 2
    ]

    def score(group: Group) -> list[Score]:
        for draw in ("", "second", "third"):  # where every painting is flagged, a reference is the cause
            scores = against_references(group, draw)
            if len(scores) < 2 or not all(isinstance(each, Flagged) for each in scores):
                break
        return scores

    def against_references(group: Group, draw: str) -> list[Score]:
        if group.pool is None:
            raise RlpaintError("The pairwise signal needs a group with a pool to draw references from.")
        contests, notice = [], group.pool.notice(group.prompt, tiers)
        for p in group.paintings:
            drawn = group.pool.references(group.prompt, f"{p.id if published else p.seed}{draw}", tiers)
            group.notes[p.id]["references"] = [entry.id for entry in drawn]
            group.notes[p.id] |= {"notice": notice} if notice else {}
            contests.append((p.webp, [group.pool.image(entry.id) for entry in drawn]))
        if published and isinstance(judge, VisionJudge):
            seats = [lot(p.id)[0] % 3 for p in group.paintings]
            triples = [[*refs[:n], own, *refs[n:]] for n, (own, refs) in zip(seats, contests, strict=True)]
            ranks = zip(seats, judge.rank(triples, group.prompt), strict=True)
            return [r if isinstance(r, ServiceError) else 1 - r.index("ABC"[n]) / 2 for n, r in ranks]
        pairs = [(own, refs[n]) if first else (refs[n], own) for own, refs in contests for n, first in bouts]
        # A reference is a standard of quality, and often of another colour. A taste model compares only that.
        prompts = [] if isinstance(judge, Taste) else [group.prompt] * len(pairs)
        chances = iter(judge.prefer([a for a, _ in pairs], [b for _, b in pairs], prompts))
        return [mean_of([won(next(chances), first) for _, first in bouts]) for _ in contests]

    def won(chance: Score, first: bool) -> Score:
        if isinstance(chance, ServiceError):
            return chance
        chance = (np.sign(chance - 0.5) + 1) / 2 if hard or published else chance
        return chance if first else 1 - chance

    form = {"tiers": tiers, "both_orders": both_orders, "hard": hard, "published": published}
    settings = {"judge": judge.name, **form}
    signal, match = Signal("pairwise", score, settings, judge=judge), None
    if isinstance(judge, Taste):
        settings["ratings"] = judge.ratings
        signal, match = replace(signal, material=judge.to_json()), judge.match
    if isinstance(judge, VisionJudge):
        settings |= {"question": judge.question, "chat": judge.chat.describe()}
        signal = replace(signal, calls=[judge.chat] * (1 if published else len(bouts)))
    if obeying:
        return on_request(signal, match)
    return replace(signal, settings=settings | {"on_request": False})
