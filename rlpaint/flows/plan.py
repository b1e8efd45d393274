"""From a recipe back to the parts that `train` takes. Resuming a run and going on from one both do this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.flows.train import train
from rlpaint.models.chat import Chat
from rlpaint.models.policy import Policy
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Store
from rlpaint.profiles import LAPTOP, PROFILES, Profile
from rlpaint.render import Renderer
from rlpaint.reward.recorded import Scorers
from rlpaint.reward.rubric import DEFAULT, Signal
from rlpaint.runs import painters
from rlpaint.runs.folders import kind_of
from rlpaint.runs.recipe import Row
from rlpaint.runs.run import Run, located
from rlpaint.training.config import grpo_config

OnStep = Callable[[Run], object] | None


@dataclass(frozen=True)
class Asked:
    """What the user says of a run. All else is as in its own recipe, else its start's, else the profile's."""

    start: painters.Named | None = None
    profile: str | None = None
    rubric: str | None = None
    prompts: Sequence[str] | None = None
    scorers: Scorers = field(default_factory=Scorers)
    grpo: Row = field(default_factory=dict)


def resume(
    folder: str | Path,
    steps: int,
    signals: Sequence[Signal] = (),
    judges: Sequence[Chat] = (),
    hpsv3: str | None = None,
    on_step: OnStep = None,
    audit: bool = True,
    **changes: object,
) -> Run:
    """Train to `steps` in all, with the policy, pool, prompts and reward that the run began with.

    A folder cannot hold your own `signals`, nor where its `judges` and `hpsv3` are served: give those.
    `changes` are settings of TRL's that alter no step, such as `report_to`.
    """
    asked = Asked(scorers=Scorers(signals, judges, hpsv3), grpo=changes)
    return carry_out(Run(folder).folder, steps, asked, on_step, audit)


def carry_out(folder: str | Path, steps: int, asked: Asked, on_step: OnStep, audit: bool) -> Run:
    """Begin the run in `folder`, or resume it. `train` then refuses whatever would change a run."""
    own = Run(folder) if (located(folder) / "manifest.json").exists() else None
    profile = _profile(asked, own)
    source = own or painters.run_of(profile.painter_folder())  # the run whose recipe this one follows
    policy = _policy(profile, asked, own)
    pool = Pool.load(own.folder / "pool") if own else Store().freeze()
    if not own:
        print(pool.describe())
    grpo = asked.grpo | {"max_steps": steps}
    if source:
        # TRL works the batch's size out, and refuses to be told it as well.
        began = {n: value for n, value in source.settings["grpo"].items() if n != "generation_batch_size"}
        config = grpo_config(began | grpo, profile.name)
    else:
        config = profile.config(**grpo)
    if source and not asked.rubric:
        rubric = asked.scorers.rubric(source, pool)
    else:
        judge, hpsv3 = asked.scorers.services(source)
        profile = replace(profile, judge=judge, hpsv3=hpsv3 or profile.hpsv3)
        rubric = profile.rubric(pool, asked.rubric or DEFAULT)
    prompts = asked.prompts or (source.requests() if source else None)
    with Renderer() as renderer:
        return train(folder, policy, rubric, pool, renderer, config, prompts, on_step, audit)


def _policy(profile: Profile, asked: Asked, own: Run | None) -> Policy:
    """A run has its own copy of its start, as its parent may have trained on. Another start is a change."""
    if own and not asked.start:
        return own.policy(step=0)
    policy, start = profile.policy(), profile.painter_folder()
    if own and start:
        is_its_parent = kind_of(start) == "run" and Run(start).manifest["id"] == own.manifest["parent"]["id"]
        if is_its_parent or policy.describe()["adapter"] == own.settings["policy"]["adapter"]:
            return own.policy(step=0)
    return policy


def _profile(asked: Asked, own: Run | None) -> Profile:
    """The profile, with the painter that the run starts from."""
    painter = asked.start or own
    run = own or painters.run_of(painters.find(painter) if painter else painters.in_use())
    by_model = [each for each in PROFILES.values() if run and each.model == run.settings["policy"]["model"]]
    name = (run and run.manifest["profile"]) or (by_model or [LAPTOP])[0].name
    if asked.profile in (None, name):
        return replace(PROFILES[name], painter=painter)
    if painter:
        raise RlpaintError(f"{painters.name_of(painter)} has the {name} profile. Leave --profile out.")
    return replace(PROFILES[asked.profile], painter="shipped" if asked.profile == LAPTOP.name else None)
