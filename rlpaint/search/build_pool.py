"""Paintings for the rating queue: plain batches, and revision against a reference picture.

Replies are kept, so a call that was killed or is repeated pays for nothing twice.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.painter import Painter
from rlpaint.models.policy import BATCH, as_reply, derive_seed
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Added, Store
from rlpaint.prompts import FLOWERS, prompt_for
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Signal
from rlpaint.search.measure import Assessment, assess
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
    if isinstance(prompts, str) or not painters:
        raise RlpaintError("A batch needs a list of painters and a list of prompts.")
    added, requests = Added(), [store.request(prompt) for prompt in prompts]

    def work(painter: Painter) -> None:
        size, source = getattr(painter, "concurrency", BATCH), str(painter.describe()["model"])
        for start in range(0, len(prompts), size):
            asked = requests[start : start + size]
            # One rendering seed for all, so that the same code is the same painting and is stored once.
            for rollout in paint_replies(
                asked, _write(painter, asked, derive_seed(seed, start), store), renderer, 0
            ):
                painting, request = rollout.painting, rollout.request
                added.extend(
                    store.add(
                        [painting], prompt=request, subject=subject, source=source, supplement=supplement
                    )
                )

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
) -> list[tuple[Painting, Assessment]]:
    """AutoResearch: paint, hear the judge or the renderer's error, and paint again. Every round is returned
    with its score and feedback, and those that rendered go into the store as one program."""
    history: list[tuple[Painting, Assessment]] = []
    request, model = store.request(prompt), painter.describe()["model"]
    for number in range(rounds):
        review = _review(*history[-1]) if history else []
        if getattr(painter, "sees", False) and hasattr(painter, "draw"):
            question = [prompt, "The reference picture:", reference, *review]
            replies = [painter.draw([question], derive_seed(seed, number))[0].text]
        else:
            words = "\n".join(part for part in [prompt, *review] if isinstance(part, str))
            replies = _write(painter, [words], derive_seed(seed, number), store)
        (rollout,) = paint_replies([request], replies, renderer, 0)
        family = next((p.id for p, _ in history if p.ok), rollout.painting.id)
        store.add([rollout.painting], prompt=request, program=family, source=f"{model}, round {number + 1}")
        if (said := assess(rollout, judge))["score"] is None:
            raise ServiceError(said["feedback"])
        history.append((rollout.painting, said))
    return history


def _review(last: Painting, said: Assessment) -> list[str | bytes]:
    picture = [last.webp] if last.image else []
    verdict = (
        f"It scored {(said['score'] or 0) * 10:.1f} of 10. {said['feedback']}\nWrite a better one, whole."
    )
    return [f"Your last sketch:\n{as_reply(last.code)}", *picture, verdict]


def _write(painter: Painter, prompts: Sequence[str], seed: int, store: Store) -> list[str]:
    """A painter with no cache of its own has its replies kept beside the store."""
    if hasattr(painter, "cache"):
        return list(painter.write(prompts, seed))
    key = [painter.describe(), prompts, seed]
    return remembered(store.path.with_name("replies-v1"), key, lambda: list(painter.write(prompts, seed)))
