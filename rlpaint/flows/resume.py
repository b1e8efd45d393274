"""Go on with a run from its own folder, whatever today's defaults are."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.pool.references import Pool
from rlpaint.render import Renderer
from rlpaint.reward.recorded import recorded_signal
from rlpaint.reward.rubric import Rubric, Signal
from rlpaint.runs.run import Run
from rlpaint.training.config import grpo_config
from rlpaint.training.grpo import train


def resume(
    folder: str | Path,
    steps: int,
    signals: Sequence[Signal] = (),
    judges: Sequence[Chat] = (),
    hpsv3: str | None = None,
    on_step: Callable[[Run], object] | None = None,
    audit: bool = True,
    **changes: object,
) -> Run:
    """Train to `steps` in all, with the policy, pool, prompts and reward that the run began with.

    A folder cannot hold your own `signals`, nor where its `judges` and `hpsv3` are served: give those.
    `changes` are settings of TRL's that alter no step, such as `report_to`.
    """
    run = Run(folder)
    if others := [judge.model for judge in judges if judge.model not in run.describe()]:
        raise RlpaintError(f"{folder} began with other settings: {others[0]} was not its judge.")
    pool, given = Pool.load(run.folder / "pool"), {signal.name: signal for signal in signals}
    weights = {}
    for name, settings in run.settings["rubric"].items():
        signal = given.get(name) or recorded_signal(run, name, pool, judges, hpsv3)
        if signal is None and settings["weight"]:
            raise RlpaintError(
                f"{folder} has a signal of your own, {name!r}. Resume it from Python: "
                f"rlpaint.resume({str(folder)!r}, steps={steps}, signals=[YOUR_SIGNAL])"
            )
        if signal is None:
            print(f"Your own signal {name!r} has weight 0, so the run goes on without logging it.")
            signal = Signal(name, lambda group: [None] * len(group.paintings), settings, sees_failures=True)
        weights[signal] = settings["weight"]
    # TRL works the batch's size out, and refuses to be told it as well.
    began = {name: value for name, value in run.settings["grpo"].items() if name != "generation_batch_size"}
    config = grpo_config({**began, **changes, "max_steps": steps})
    policy, rubric = run.policy(step=0), Rubric(weights)
    with Renderer() as renderer:
        return train(folder, policy, rubric, pool, renderer, config, run.requests(), on_step, audit)
