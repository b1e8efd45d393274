"""Rounds of rating and training, side by side."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from rlpaint.diagnostics.comparison import nearest_programs
from rlpaint.errors import RlpaintError
from rlpaint.pool.store import Added, Store
from rlpaint.prompts import Request
from rlpaint.render import Renderer
from rlpaint.runs.run import Run
from rlpaint.sheets import sheet
from rlpaint.training.rollouts import roll_out
from rlpaint.views.training import write_rounds_page

SHOWN = 6


def rounds(run: Run | str | Path, renderer: Renderer, prompts: Sequence[str] = ()) -> Image.Image:
    """A row of paintings from the start, and one after each round up to `run`, all with the same dice.

    The same goes into the run's rounds.html, with each sketch. `prompts` default to some of the run's own.
    """
    run = run if isinstance(run, Run) else Run(run)
    if not prompts:
        own = list(dict.fromkeys(run.requests()))
        prompts = [own[n * len(own) // SHOWN] for n in range(SHOWN)]
    painters, later = {f"after {run.name}": run.policy()}, run
    # A round's start is its own copy of what the round before had learnt by then.
    while (name := later.manifest.get("continues")) and f"after {name}" not in painters:
        painters[f"after {name}"] = later.policy(step=0)
        if not (run.folder.parent / name / "manifest.json").exists():
            break
        later = Run(run.folder.parent / name)
    else:
        painters["the start"] = later.policy(step=0)
    paintings = {}
    while painters:
        name, painter = painters.popitem()  # the earliest, whose weights are then freed
        rollouts = roll_out(prompts, painter, renderer, 0, range(len(prompts)))
        paintings[name] = [rollout.painting for rollout in rollouts]
    write_rounds_page(run, prompts, paintings)
    images = [painting.image for row in paintings.values() for painting in row]
    return sheet(images, [name for name in paintings for _ in prompts], columns=len(prompts), side=128)


def requeue(run: Run | str | Path, store: Store, renderer: Renderer, count: int = 40) -> Added:
    """Put a run's latest `count` paintings in the store, to be rated for another round."""
    run, added = run if isinstance(run, Run) else Run(run), Added()
    if count < 1:
        raise RlpaintError(f"count must be 1 or more, not {count}.")
    rows = run.rollouts().query("status == 'ok'").drop_duplicates("painting").tail(count)
    # Painted again, since the run's images are already compressed and a reference is compressed only once.
    paintings = renderer.render_many(rows.code, rows.seed)
    # A policy learns from programs that are not held out. Its paintings count as variants of those, since a
    # copy among the held-out paintings would test nothing.
    _, programs = nearest_programs(rows.code, [entry for entry in store.entries() if not entry.held_out])
    subjects = run.settings.get("subjects", {})
    for prompt, painting, program in zip(rows.prompt, paintings, programs, strict=True):
        request = Request(prompt, *subjects[prompt]) if prompt in subjects else prompt
        added.extend(store.add([painting], prompt=request, program=program, source=f"run {run.name}"))
    return added
