"""A run is a folder that explains itself. docs/formats.md lists what it holds."""

import gzip
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np
import pandas as pd
from filelock import FileLock, Timeout
from PIL import Image

from rlpaint.errors import RlpaintError
from rlpaint.library.pieces import restored
from rlpaint.models.policy import WEIGHTS, Policy
from rlpaint.pool.entry import whose
from rlpaint.prompts import Request
from rlpaint.runs import upgrades
from rlpaint.runs.recipe import VERSION, Evaluation, Recipe, Row
from rlpaint.tabular import json_lines, reading
from rlpaint.workspace import location, read_text, stored

LOG = r"\d{6,}\.jsonl(\.gz)?"  # those of the recorded runs are compressed


def located(folder: str | Path) -> Path:
    """The folder of a run that is given by its path, or by its name in the workspace."""
    path = Path(folder).expanduser()
    named = location() / "runs" / path
    is_named = (named / "manifest.json").exists() and not (path / "manifest.json").exists()
    return named if is_named and not str(folder).startswith(".") else path


class Run:
    """Reads a run's folder, finished or still training. Give its path, or its name in the workspace."""

    def __init__(self, folder: "str | Path | Run") -> None:
        self.folder: Path = folder.folder if isinstance(folder, Run) else located(folder)
        if not (self.folder / "manifest.json").exists():
            names = ", ".join(run.name for run in sorted(location().glob("runs/*/"))) or "none"
            raise RlpaintError(f"{folder} is not an rlpaint run. The runs in your workspace are: {names}.")
        with stored(self.folder / "manifest.json", "run", VERSION) as saved:
            weights = [signal["weight"] for signal in dict(saved["settings"]["rubric"]).values()]
            if not saved["settings"]["policy"]["model"] or not np.isfinite(weights).all():
                raise ValueError("it needs a model, and a weight for each signal")
            self.manifest = cast(Recipe, upgrades.recipe(saved, self.folder))
            self.settings = self.manifest["settings"]

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    @property
    def address(self) -> str:
        """How to name the run in a command."""
        folder = self.folder.resolve()
        is_named = folder.parent == location() / "runs" and located(self.name).resolve() == folder
        return shlex.quote(self.name if is_named and self.name not in ("shipped", "novice") else str(folder))

    @property
    def steps(self) -> int:
        """How many steps are logged."""
        return len(self.logs())

    @property
    def training(self) -> bool:
        """Whether a trainer holds the folder now."""
        try:
            if (self.folder / ".lock").exists():
                FileLock(self.folder / ".lock").acquire(blocking=False).lock.release()
        except Timeout:
            return True
        return False

    def title(self, step: int | None = None) -> str:
        """The painter after a step, by default the latest, in a person's words."""
        parent, step = self.manifest["parent"], self.steps if step is None else step
        if step == 0:
            return parent["name"]
        number, steps, ratings = parent["rounds"] + 1, parent["steps"] + step, self.manifest["ratings"]
        series = self.name.removesuffix(f"-{number:02d}")  # as notebook 06 names its rounds
        which = f"round {number} of {series}" if series != self.name else f"{self.name}, round {number}"
        taste = f"{ratings} of {whose(self.manifest['raters'])} ratings" if ratings else "the starter ratings"
        return f"{which}, {steps} step{'s' * (steps > 1)}, {taste}"

    def describe(self) -> str:
        """The run's painter, and the models behind its paintings and scores."""
        models: dict[object, list[str]] = {}
        for name, signal in self.settings["rubric"].items():
            models.setdefault(signal.get("model", signal.get("judge")), []).append(name)
        scorers = [f"{', '.join(names)}: {model}" for model, names in models.items() if model]
        return "; ".join(
            [f"Painter: {self.title()}", f"policy: {self.settings['policy']['model']}", *scorers]
        )

    def earlier(self) -> "Run | None":
        """The run that this one went on from, if it is where it was, beside this one or in the workspace."""
        parent, here = self.manifest["parent"], self.folder.resolve()
        if parent["folder"] is None:
            return None
        for folder in [here / parent["folder"], *here.parent.glob("*/"), *location().glob("runs/*/")]:
            with suppress(RlpaintError):
                if folder != here and (run := Run(folder.resolve())).manifest["id"] == parent["id"]:
                    return run
        return None

    def request(self, prompt: str) -> Request:
        """One of the run's prompts, with the subject and the colour that it read in it."""
        return Request(prompt, *self.settings["subjects"][prompt])

    def requests(self) -> list[Request]:
        return [self.request(prompt) for prompt in self.settings["prompts"]]

    def rollouts(self, whole: bool = True) -> pd.DataFrame:
        """A row for each rollout, with a column for each signal. `code` is `whole`, or the written part."""
        rows = [row for log in self.logs() for row in read_log(log, "group", "reward")]
        if not rows:
            raise RlpaintError(f"{self.folder} has not finished a step yet.")
        return self._table(rows, whole).astype({"reward": float})

    def progress(self) -> pd.DataFrame:
        """A row for each try at the fixed prompts, by the start and by the painter at some later steps."""
        logs = self._own("progress", LOG)
        rows = [row for log in logs for row in read_log(log)]
        return self._table(rows, whole=False) if rows else pd.DataFrame()

    def image(self, painting: str) -> bytes | None:
        """A rollout's image as the judge saw it, or None if its sketch left none."""
        path = self.folder / "images" / f"{painting}.webp"
        if not path.exists():
            return None
        with reading(path), Image.open(path):  # a damaged image is named here, and not where it is drawn
            return path.read_bytes()

    def adapters(self) -> dict[int, Path | None]:
        """The adapters that the run has kept, by step. None is a base model that began without one."""
        kept = {int(path.name): path for path in self._own("snapshots", r"\d{6,}")}
        kept = {self.steps: self.folder / "adapter"} | kept | {0: self.folder / "start"}
        bare = {} if self.settings["policy"]["adapter"] else {0: None}
        return bare | {step: path for step, path in sorted(kept.items()) if (path / WEIGHTS).exists()}

    def step_of(self, folder: Path) -> int:
        """The step of one of the run's adapters. Its own folder stands for the latest."""
        steps = {path.resolve(): step for step, path in self.adapters().items() if path}
        steps |= dict.fromkeys([self.folder.resolve(), self.folder.resolve() / "adapter"], self.steps)
        if folder.resolve() not in steps:
            raise RlpaintError(f"{folder} is not one of the run's painters: start, adapter or a snapshot.")
        return steps[folder.resolve()]

    def policy(self, step: int | None = None) -> Policy:
        """The policy after a step whose adapter was kept: by default the latest, and 0 is the start."""
        kept, step = self.adapters(), self.steps if step is None else step
        if step not in kept:
            raise RlpaintError(f"{self.folder} has no adapter for step {step}. It has kept {list(kept)}.")
        return replace(Policy(**self.settings["policy"]), adapter=kept[step])

    def evaluation(
        self, prompts: Sequence[str] | None = None, number: int = -1, whole: bool = True
    ) -> pd.DataFrame:
        """A row for each held-out painting that `evaluate` has made, with its scores and DINOv2 `vector`.

        This is the latest evaluation, or the latest on these prompts. `number` picks another of them, from 0.
        """
        fitting = [e for e in self.evaluations() if prompts is None or set(e["prompts"]) == set(prompts)]
        if not -len(fitting) <= number < len(fitting):
            on = "" if prompts is None else " on these prompts"
            often = " so often" if fitting else ""
            raise RlpaintError(
                f"{self.folder} has not been evaluated{on}{often}. Call `evaluate` on it first."
            )
        rows, vectors = [], []
        for log in (self.folder / "evaluation" / name for name in sorted(fitting[number]["logs"].values())):
            rows += (logged := read_log(log))
            with reading(log.with_suffix(".npy")):
                vectors += list(saved := np.load(log.with_suffix(".npy")).astype(float))
                if len(saved) != len(logged):
                    raise ValueError(f"it has {len(saved)} rows, and {log.name} has {len(logged)}")
        return self._table(rows, whole).assign(vector=vectors)

    def evaluations(self) -> list[Evaluation]:
        """Every evaluation that the run keeps. The latest comes last."""
        if (index := self.folder / "evaluation" / "index.json").exists():
            with stored(index, "list of evaluations", 1) as saved:
                return saved["evaluations"]
        logs = self._own("evaluation", r"\d{6,}(-[0-9a-f]{16})?\.jsonl")
        return upgrades.evaluations({log.name: [row["prompt"] for row in read_log(log)] for log in logs})

    def logs(self) -> list[Path]:
        return self._own("rollouts", LOG)

    def _table(self, rows: list[Row], whole: bool) -> pd.DataFrame:
        scores = pd.DataFrame([row.pop("scores", {}) for row in rows], dtype=float)
        table = pd.DataFrame(rows).join(scores, suffixes=("", "_signal"))
        table.attrs["signals"] = list(table.columns[len(table.columns) - len(scores.columns) :])
        if whole and "linked" in table:  # as objects, which pandas does not copy
            table["code"] = pd.Series([row["code"] for row in restored(rows, self.folder)], dtype=object)
            del table["linked"]
        return table

    def _own(self, part: str, name: str) -> list[Path]:
        """What rlpaint wrote in a subfolder. Editors and sync tools leave copies there under other names."""
        return sorted(path for path in self.folder.glob(f"{part}/*") if re.fullmatch(name, path.name))


def log_bytes(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def read_log(path: Path, *needed: str) -> list[Row]:
    with reading(path):
        text = log_bytes(path).decode() if path.suffix == ".gz" else read_text(path)
        rows = dict(json_lines(text))
        for line, row in (rows or {1: {}}).items():
            if lacking := [key for key in ("step", "prompt", "status", *needed) if key not in row]:
                raise ValueError(f"line {line} has no {lacking[0]!r}")
            scores = row.get("scores", {})
            values = [row["step"], row.get("reward"), *scores.values()] if isinstance(scores, dict) else [""]
            if not all(isinstance(value, int | float | None) for value in values):
                raise ValueError(f"line {line} has a step, reward or score that is not a number")
    return list(rows.values())
