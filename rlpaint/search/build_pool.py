"""Paintings for the rating queue: plain batches, and revision against a reference picture.

Replies are kept, so a call that was killed or is repeated pays for nothing twice.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.library.linker import written
from rlpaint.models.chat import Chat, Question
from rlpaint.models.painter import Painter
from rlpaint.models.policy import BATCH, Policy, as_reply, derive_seed
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Added, Store
from rlpaint.prompts import FLOWERS, checked, prompt_for
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Signal
from rlpaint.runs.painters import name_of
from rlpaint.runs.recipe import Row
from rlpaint.search.measure import assess
from rlpaint.training.rollouts import paint_replies
from rlpaint.workspace import remembered


def batch(
    painters: Sequence[Painter],
    prompts: Sequence[str],
    store: Store,
    renderer: Renderer,
    seed: int = 0,
    supplement: bool = False,
    subject: str | None = None,
) -> Added:
    """Every painter paints every prompt, into the store. Repeat a prompt, or change `seed`, for more.

    `subject` says what the paintings show, where the prompts do not say it plainly.
    """
    if not painters:
        raise RlpaintError("A batch needs a list of painters.")
    if prompts:
        checked(prompts)
    added, requests = Added(), [store.request(prompt) for prompt in prompts]

    def work(painter: Painter) -> None:
        size, source = getattr(painter, "concurrency", BATCH), name_of(painter)
        add = partial(store.add, subject=subject, source=source, supplement=supplement)
        for start in range(0, len(prompts), size):
            asked = requests[start : start + size]
            replies = _write(painter, asked, derive_seed(seed, start), store)
            # One rendering seed for all, so that the same code is the same painting and is stored once.
            for rollout in paint_replies(asked, replies, renderer, 0):
                added.extend(add([rollout.painting], prompt=rollout.request))

    with ThreadPoolExecutor(len(painters)) as threads:
        jobs = [threads.submit(work, painter) for painter in painters]
    for job in jobs:  # only now, so that one painter's outage costs the others nothing
        job.result()
    return added


def thin_prompts(pool: Pool, least: int = 20) -> list[str]:
    """A prompt for each reference that a colour lacks to have `least`, the thinnest colour first.

    They ask for the subjects that the pool has in that colour, or if it has none, for its flowers.
    """
    flowers = sorted(pool.subjects & set(FLOWERS)) if pool.subjects else FLOWERS
    prompts: list[str] = []
    for colour, tiers in pool.coverage().items():
        subjects = sorted({e.subject for e in pool.entries if e.subject and e.colour == colour}) or flowers
        if subjects and colour != "unnamed":
            lacking = range(least - sum(tiers.values()))
            prompts += [prompt_for(colour, subjects[n % len(subjects)]) for n in lacking]
    return prompts


def revise(
    painter: Painter,
    prompt: str,
    reference: bytes,
    judge: Signal,
    store: Store,
    renderer: Renderer,
    rounds: int = 4,
    seed: int = 0,
) -> list[tuple[Painting, Row]]:
    """AutoResearch: paint, hear the judge or the renderer's error, and paint again. Every round is returned
    with its score and feedback, and those that rendered go into the store as one program."""
    history: list[tuple[Painting, Row]] = []
    checked([prompt])
    request, name = store.request(prompt), name_of(painter)
    # A painter of the library would take every thing that a review names for part of the request.
    can_read_reviews = not (isinstance(painter, Policy) and painter.grammar())
    for number in range(rounds):
        review = _review(*history[-1]) if history and can_read_reviews else []
        if isinstance(painter, Chat) and painter.sees:
            question = [prompt, "The reference picture:", reference, *review]
            replies = [painter.as_painter().draw([question], derive_seed(seed, number))[0].text]
        else:
            words = "\n".join(part for part in [prompt, *review] if isinstance(part, str))
            replies = _write(painter, [words], derive_seed(seed, number), store)
        (rollout,) = paint_replies([request], replies, renderer, 0)
        family = next((p.id for p, _ in history if p.ok), rollout.painting.id)
        store.add([rollout.painting], prompt=request, program=family, source=f"{name}, round {number + 1}")
        if (said := assess(rollout, judge))["score"] is None:
            raise ServiceError(said["feedback"])
        history.append((rollout.painting, said))
    return history


def _review(last: Painting, said: Row) -> Question:
    picture = [last.webp] if last.image else []
    verdict = f"It scored {said['score'] * 10:.1f} of 10. {said['feedback']}\nWrite a better one, whole."
    return [f"Your last sketch:\n{as_reply(written(last.code))}", *picture, verdict]


def _write(painter: Painter, prompts: Sequence[str], seed: int, store: Store) -> list[str]:
    """A Chat remembers each reply itself. Those of any other painter are remembered beside the store."""
    if isinstance(painter, Chat):
        return list(painter.write(prompts, seed))
    key = [painter.describe(), prompts, seed]
    return remembered(store.path.with_name("replies-v1"), key, lambda: list(painter.write(prompts, seed)))
