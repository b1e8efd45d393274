"""Rounds of rating and training, side by side."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from rlpaint.diagnostics.comparison import nearest_programs
from rlpaint.errors import RlpaintError
from rlpaint.pool.order import most_varied
from rlpaint.pool.store import Added, Store
from rlpaint.render import Renderer
from rlpaint.runs.run import Run
from rlpaint.sheets import sheet
from rlpaint.training.rollouts import roll_out, write_log
from rlpaint.views.training import write_rounds_page
from rlpaint.workspace import write_whole

SHOWN = 6
AMONG = 4  # of the latest paintings, for each that is put to the rater


def rounds(run: Run | str | Path, renderer: Renderer, prompts: Sequence[str] = ()) -> Image.Image:
    """A row of paintings from the start, and one after each round up to `run`, all with the same dice.

    The same goes into the run's rounds.html, with each sketch. `prompts` default to some of the run's own.
    """
    run = Run(run)
    if not prompts:
        own = list(dict.fromkeys(run.requests()))
        prompts = [own[n * len(own) // SHOWN] for n in range(SHOWN)]
    painters = {run.title(): run.policy()}
    later: Run | None = run
    # A round's start is its own copy of what the round before had learnt by then.
    # Runs that knew their parents by name alone may name each other.
    while later and 0 in later.adapters() and later.title(0) not in painters:
        painters[later.title(0)] = later.policy(step=0)
        later = later.earlier()
    paintings, made = {}, []
    while painters:
        name, painter = painters.popitem()  # the earliest, whose weights are then freed
        rollouts = roll_out(prompts, painter, renderer, 0, range(len(prompts)))
        paintings[name] = [rollout.painting for rollout in rollouts]
        made += rollouts
    write_log(run, run.folder / "rounds.jsonl", made, [{"step": run.steps}] * len(made))
    write_rounds_page(run, prompts, paintings)
    captions = [name.rsplit(", ", 1)[0] for name in paintings for _ in prompts]  # without the ratings
    return sheet([rollout.painting for rollout in made], captions, columns=len(prompts), side=128)


def end_round(run: Run) -> None:
    """Make the page of rounds and offer paintings to rate, once for each step that a round ends at."""
    mark = run.folder / ".ended"
    if not mark.exists() or mark.read_text() != str(run.steps):
        with Renderer() as renderer:
            if run.manifest["parent"]["rounds"]:
                rounds(run, renderer)
            waiting = requeue(run, Store(), renderer, 60).new
        write_whole(mark, str(run.steps))
        print(f"{len(waiting)} new paintings are in your store. Rate them in notebook 03_rate_pool.")
    print(f"The paintings, their code and the curve: {run.folder / 'index.html'}")
    if run.manifest["parent"]["rounds"]:
        print(f"The rounds side by side: {run.folder / 'rounds.html'}")


def requeue(run: Run | str | Path, store: Store, renderer: Renderer, count: int = 40) -> Added:
    """Put `count` of a run's latest paintings in the store to be rated: those that differ most in choices."""
    run, added = Run(run), Added()
    if count < 1:
        raise RlpaintError(f"count must be 1 or more, not {count}.")
    rows = run.rollouts().query("status == 'ok'").drop_duplicates("painting").tail(AMONG * count)
    rows = rows.iloc[sorted(most_varied(list(rows.code), count))]
    # Painted again, since the run's images are already compressed and a reference is compressed only once.
    paintings = renderer.render_many(rows.code, rows.seed)
    # A policy learns from programs that are not held out. Its paintings count as variants of those, since a
    # copy among the held-out paintings would test nothing.
    _, programs = nearest_programs(rows.code, [entry for entry in store.entries() if not entry.held_out])
    for prompt, painting, program in zip(rows.prompt, paintings, programs, strict=True):
        request = run.request(prompt)
        added.extend(store.add([painting], prompt=request, program=program, source=f"run {run.name}"))
    return added
