"""The painters on disk: how one is found, which is in use, and what each is called.

A painter is given as "shipped", "novice", a run or its name in the workspace, a packed file,
or the folder of an adapter or of a whole model.
"""

import json
import os
import re
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.models.painter import Painter
from rlpaint.models.policy import CONFIG, WEIGHTS, Policy
from rlpaint.runs import packed, upgrades
from rlpaint.runs.folders import kind_of
from rlpaint.runs.recipe import Parent, Row
from rlpaint.runs.run import Run
from rlpaint.workspace import PAINTERS, home, location, stored, write_whole

Named = str | Path | Run
BUILT_IN = {name: PAINTERS / name for name in ("shipped", "novice")}
TITLES = {BUILT_IN["shipped"]: "the shipped painter", BUILT_IN["novice"]: "the novice"}


def find(painter: Named) -> Path:
    """A painter's folder: that of a run, an adapter or a whole model. A packed file is unpacked."""
    if isinstance(painter, str) and painter in BUILT_IN:
        return BUILT_IN[painter]
    if isinstance(painter, Run):
        return painter.folder.resolve()
    if (path := Path(painter).expanduser()).is_file():
        return packed.unpack(path)
    for place in (path, *(location() / within / painter for within in (".", "runs", "painters"))):
        if (place / WEIGHTS).is_file() or is_whole_model(place):
            return place.resolve()
    return Run(painter).folder.resolve()


def is_whole_model(folder: Path) -> bool:
    """As `pack --merged` writes, or a trainer that has no adapter."""
    return any(folder.glob("model*.safetensors")) and not (folder / WEIGHTS).exists()


def use(painter: Named | None = None) -> str:
    """Make this the painter that paints, and that training starts from. Returns the one in use, in words."""
    if painter is not None:
        folder = find(painter)
        if run := run_of(folder):
            run.policy(run.step_of(folder))  # refuses a run that has lost its adapter
        # Within the workspace the path is relative, so that the workspace can move.
        path = folder.relative_to(home()) if folder.is_relative_to(home()) else folder
        name = next((name for name in BUILT_IN if BUILT_IN[name] == folder), str(path))
        write_whole(home() / "painter.json", json.dumps({"version": 1, "painter": name}))
    return name_of(in_use())


def in_use() -> Path:
    """The folder of the painter that `use` named, else the workspace's warm start, else the shipped one."""
    choice, own = location() / "painter.json", location() / "warm_start"
    if not choice.exists():
        return own if (own / WEIGHTS).exists() else BUILT_IN["shipped"]
    try:
        with stored(choice, "choice of painter", 1) as saved:
            return BUILT_IN.get(saved["painter"]) or find(location() / saved["painter"])
    except RlpaintError as error:
        advice = "Choose another, as with `rlpaint use shipped`."
        raise RlpaintError(f"The painter in use cannot be opened. {error} {advice}") from error


def run_of(folder: Path | None) -> Run | None:
    """The run that a folder is, or that keeps this adapter. The shipped painter stands alone."""
    if folder is None or (folder := Path(folder).resolve()) in TITLES:
        return None
    return next((Run(each) for each in [folder, *folder.parents[:2]] if kind_of(each) == "run"), None)


def name_of(painter: Painter | Named) -> str:
    """Any painter in a person's words, such as "round 2 of first, 60 steps, 120 of your ratings"."""
    if isinstance(painter, Named):
        folder = find(painter)
    elif isinstance(painter, Policy) and painter.adapter:
        folder = Path(painter.adapter).resolve()
    else:
        return str(painter.describe()["model"])
    if run := run_of(folder):
        return run.title(run.step_of(folder))
    if (folder / packed.SETTINGS).exists():
        return f"the packed painter {re.sub('-[0-9a-f]{16}$', '', folder.name)}"
    return TITLES.get(folder, f"your own painter, {folder.name}")


def as_parent(policy: Policy, child: Path) -> Parent:
    """The painter, as a new run in the folder `child` records it."""
    name = name_of(policy)
    if not policy.adapter or not (run := run_of(policy.adapter)):
        digest = policy.describe()["adapter"]
        return Parent(id=str(digest) if digest else None, name=name, folder=None, rounds=0, steps=0)
    before, step = run.manifest["parent"], run.step_of(Path(policy.adapter))
    folder = os.path.relpath(run.folder, child.resolve())
    rounds, steps = before["rounds"] + bool(step), before["steps"] + step
    return Parent(id=run.manifest["id"], name=name, folder=folder, rounds=rounds, steps=steps)


def own_policy(folder: Path) -> Policy | None:
    """A painter that has a system prompt and sampling of its own, as one of a run and a packed one do."""
    if run := run_of(folder):
        return run.policy(run.step_of(folder))
    if not (folder / packed.SETTINGS).exists():
        return None
    settings = packed.settings_in(folder)
    del settings["length_bounds"], settings["length_target"]
    return Policy(adapter=folder, **settings)


def habits_of(folder: Path) -> Row:
    """A painter's model, and the sampling and the lengths that it is used to, by their names in a profile."""
    if run := run_of(folder):
        policy, rubric = run.settings["policy"], run.settings["rubric"]
        habits = {name: policy[name] for name in ("model", "max_tokens", "temperature")}
        if "longest" in rubric.get("length", {}):
            habits["length_bounds"] = rubric["length"]["shortest"], rubric["length"]["longest"]
        if "target" in rubric.get("length_ramp", {}):
            habits["length_target"] = rubric["length_ramp"]["target"]
        return habits
    if is_whole_model(folder):
        return {"model": str(folder)}
    if (folder / packed.SETTINGS).exists():
        settings = packed.settings_in(folder)
        habits = {name: settings[name] for name in ("model", "max_tokens", "temperature", "length_target")}
        return habits | {"length_bounds": tuple(settings["length_bounds"])}
    if folder in TITLES or not (folder / "manifest.json").exists():
        return {"model": json.loads((folder / CONFIG).read_bytes())["base_model_name_or_path"]}
    with stored(folder / "manifest.json", "warm start", 1) as saved:
        taught = upgrades.warm_start(saved)
        shortest, longest = taught["lengths"]
        lengths = {"length_bounds": (round(0.8 * shortest), round(1.2 * longest)), "length_target": longest}
        return {"model": taught["model"], "max_tokens": taught["max_tokens"], **lengths}
