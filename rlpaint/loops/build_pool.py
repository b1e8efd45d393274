"""Paintings for the rating queue: plain batches, a run's own, and revision against a reference picture.

Replies are kept in the workspace, so a call that was killed or is repeated pays for nothing twice.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.loops.generate import Painter, assess
from rlpaint.models.chat import Chat
from rlpaint.models.policy import BATCH, as_reply, derive_seed
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Added, Store
from rlpaint.prompts import FLOWERS, prompt_for
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Signal
from rlpaint.runs import Run
from rlpaint.workspace import home, remembered


def batch(
    painters: Sequence[Painter],
    prompts: Sequence[str],
    store: Store,
    renderer: Renderer,
    seed: int = 0,
    supplement: bool = False,
) -> Added:
    """Every painter paints every prompt, into the store. Repeat a prompt, or change `seed`, for more."""
    if isinstance(prompts, str) or not painters:
        raise RlpaintError("A batch needs a list of painters and a list of prompts.")
    added = Added()

    def work(painter: Painter) -> None:
        size = painter.concurrency if isinstance(painter, Chat) else BATCH
        for start in range(0, len(prompts), size):
            asked = prompts[start : start + size]
            # One rendering seed for all, so that the same code is the same painting and is stored once.
            paintings = renderer.render_many(_write(painter, asked, derive_seed(seed, start)), 0)
            _add(store, asked, paintings, added, source=painter.model, supplement=supplement)

    with ThreadPoolExecutor(len(painters)) as threads:
        jobs = [threads.submit(work, painter) for painter in painters]
    for job in jobs:  # only now, so that one painter's outage costs the others nothing
        job.result()
    return added


def requeue(run: Run | str | Path, store: Store, renderer: Renderer, count: int = 40) -> Added:
    """Put a run's latest `count` paintings in the store, to be rated for another round."""
    run, added = run if isinstance(run, Run) else Run(run), Added()
    if count < 1:
        raise RlpaintError(f"count must be 1 or more, not {count}.")
    rows = run.rollouts().query("status == 'ok'").drop_duplicates("painting").tail(count)
    # Painted again, since the run's images are already compressed and a reference is compressed only once.
    paintings = renderer.render_many(rows.code, rows.seed)
    _add(store, list(rows.prompt), paintings, added, source=f"run {run.name}")
    return added


def thin_prompts(pool: Pool, least: int = 20) -> list[str]:
    """A prompt for each reference that a colour lacks to have `least`, the thinnest colour first."""
    lacking = {
        colour: least - sum(tiers.values())
        for colour, tiers in pool.coverage().items()
        if colour != "unnamed"
    }
    flowers = sorted({entry.flower for entry in pool.entries if entry.flower}) or FLOWERS
    return [
        prompt_for(colour, flowers[n % len(flowers)])
        for colour, count in lacking.items()
        for n in range(count)
    ]


def revise(
    painter: Painter,
    prompt: str,
    reference: bytes,
    judge: Signal,
    store: Store,
    renderer: Renderer,
    rounds: int = 4,
    seed: int = 0,
) -> list[tuple[Painting, dict[str, Any]]]:
    """AutoResearch: paint, hear the judge or the renderer's error, and paint again. Every round is returned
    with its score and feedback, and those that rendered go into the store as one program."""
    history: list[tuple[Painting, dict[str, Any]]] = []
    for number in range(rounds):
        question: list[str | bytes] = [prompt, "The reference picture:", reference]
        if history:
            last, said = history[-1]
            question += [f"Your last sketch:\n{as_reply(last.code)}", *([last.webp] if last.image else [])]
            question += [
                f"It scored {said['score'] * 10:.1f} of 10. {said['feedback']}\nWrite a better one, whole."
            ]
        if not (isinstance(painter, Chat) and painter.sees):
            question = ["\n".join(part for part in [prompt, *question[3:]] if isinstance(part, str))]
        if isinstance(painter, Chat):
            reply = painter.draw([question], derive_seed(seed, number))[0].text
        else:
            (reply,) = _write(painter, [str(question[0])], derive_seed(seed, number))
        painting = renderer.render(reply)
        family = next((p.id for p, _ in history if p.ok), painting.id)
        store.add([painting], prompt=prompt, program=family, source=f"{painter.model}, round {number + 1}")
        if (said := assess(prompt, painting, judge, None))["score"] is None:
            raise ServiceError(said["feedback"])
        history.append((painting, said))
    return history


def _add(store: Store, prompts: Sequence[str], paintings: list[Painting], added: Added, **about: Any) -> None:
    for prompt, painting in zip(prompts, paintings, strict=True):
        more = store.add([painting], prompt=prompt, **about)
        added.new.extend(more.new)
        added.known.extend(more.known)
        added.refused.update(more.refused)


def _write(painter: Painter, prompts: Sequence[str], seed: int) -> list[str]:
    if isinstance(painter, Chat):  # it has its own cache
        return painter.write(prompts, seed)
    return remembered(
        home() / "replies-v1", [painter.describe(), prompts, seed], lambda: painter.write(prompts, seed)
    )
