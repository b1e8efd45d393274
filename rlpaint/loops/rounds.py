"""Rounds of rating and training, side by side."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from rlpaint.loops.rollouts import roll_out
from rlpaint.render import Renderer
from rlpaint.runs import Run
from rlpaint.views.gallery import sheet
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
