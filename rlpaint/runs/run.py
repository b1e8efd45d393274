"""A run is a folder that explains itself. docs/formats.md lists what it holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

import numpy as np
import pandas as pd
from filelock import FileLock, Timeout
from PIL import Image

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import WEIGHTS, Policy
from rlpaint.prompts import Request
from rlpaint.tabular import json_lines, reading
from rlpaint.workspace import read_text, stored

VERSION = 1
Row = dict[str, Any]  # as JSON gives it: one line of a log, or one part's settings


class Settings(TypedDict):
    """All that decides what a step does. A run never resumes under others."""

    policy: Row
    rubric: dict[str, Row]  # each signal's weight and settings, by name
    pool: str
    prompts: list[str]
    subjects: NotRequired[dict[str, list[str]]]  # each prompt's subject and colour, "" where unknown
    grpo: dict[str, object]
    processes: int


class Manifest(TypedDict):
    version: int
    settings: Settings
    profile: NotRequired[str | None]
    continues: NotRequired[str | None]  # the name of the run whose adapter this one began with
    renderer: dict[str, str]
    device: str
    versions: dict[str, str]


class Run:
    """Reads a run's folder, finished or still training."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        if not (self.folder / "manifest.json").exists():
            raise RlpaintError(f"{folder} is not an rlpaint run: it has no manifest.json.")
        with stored(self.folder / "manifest.json", "run", VERSION) as saved:
            self.manifest: Manifest = saved
            self.settings: Settings = saved["settings"]
            weights = [signal["weight"] for signal in dict(self.settings["rubric"]).values()]
            if not self.settings["policy"]["model"] or not np.isfinite(weights).all():
                raise ValueError("it needs a model, and a weight for each signal")

    @property
    def name(self) -> str:
        return self.folder.resolve().name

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

    def describe(self) -> str:
        """The run's name, and the models behind its paintings and scores."""
        models: dict[object, list[str]] = {}
        for name, signal in self.settings["rubric"].items():
            models.setdefault(signal.get("model", signal.get("judge")), []).append(name)
        scorers = [f"{', '.join(names)}: {model}" for model, names in models.items() if model]
        return "; ".join([f"Run {self.name}", f"policy: {self.settings['policy']['model']}", *scorers])

    def requests(self) -> list[Request]:
        """The run's prompts, with the subjects and colours that it read in them."""
        subjects = self.settings.get("subjects", {})
        return [Request(prompt, *subjects.get(prompt, ())) for prompt in self.settings["prompts"]]

    def rollouts(self) -> pd.DataFrame:
        """A row for each rollout, with a column for each signal."""
        rows = [row for log in self.logs() for row in read_log(log, "group", "reward")]
        if not rows:
            raise RlpaintError(f"{self.folder} has not finished a step yet.")
        return _table(rows).astype({"reward": float})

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

    def policy(self, step: int | None = None) -> Policy:
        """The policy after a step whose adapter was kept: by default the latest, and 0 is the start."""
        kept = self.adapters()
        step = max(kept, default=self.steps) if step is None else step
        if step not in kept:
            raise RlpaintError(f"{self.folder} has no adapter for step {step}. It has kept {list(kept)}.")
        policy = replace(Policy(**self.settings["policy"]), adapter=kept[step])
        return policy.sampling_as(self.settings["grpo"])

    def evaluation(self, prompts: Sequence[str] | None = None) -> pd.DataFrame:
        """A row for each held-out painting that `evaluate` has made, with its scores and DINOv2 `vector`.

        A run keeps every evaluation. This is the latest, or the latest on these prompts.
        """
        logs = self.evaluation_logs()
        fitting = [asked for asked in logs.values() if prompts is None or set(asked) == set(prompts)]
        if not fitting:
            on = "" if prompts is None else " on these prompts"
            raise RlpaintError(f"{self.folder} has not been evaluated{on}. Call `evaluate` on it first.")
        chosen = sorted(log for log in logs if logs[log] == fitting[-1])
        table = _table([row for log in chosen for row in read_log(log)])
        vectors = []
        for log in chosen:
            with reading(log.with_suffix(".npy")):
                vectors += list(saved := np.load(log.with_suffix(".npy")).astype(float))
                if len(saved) != len(logs[log]):
                    raise ValueError(f"it has {len(saved)} rows, and {log.name} has {len(logs[log])}")
        return table.assign(vector=vectors)

    def evaluation_logs(self) -> dict[Path, list[str]]:
        """Each log that `evaluate` has written, with the prompts of its rows. The latest comes last."""
        logs = self._own("evaluation", r"\d{6,}(-[0-9a-f]{16})?\.jsonl")
        logs.sort(key=lambda log: log.stat().st_mtime_ns)
        return {log: [row["prompt"] for row in read_log(log)] for log in logs}

    def logs(self) -> list[Path]:
        return self._own("rollouts", r"\d{6,}\.jsonl")

    def _own(self, part: str, name: str) -> list[Path]:
        """What rlpaint wrote in a subfolder. Editors and sync tools leave copies there under other names."""
        return sorted(path for path in self.folder.glob(f"{part}/*") if re.fullmatch(name, path.name))


def read_log(path: Path, *needed: str) -> list[Row]:
    with reading(path):
        rows = dict(json_lines(read_text(path)))
        for line, row in (rows or {1: {}}).items():
            if lacking := [key for key in ("step", "prompt", "status", *needed) if key not in row]:
                raise ValueError(f"line {line} has no {lacking[0]!r}")
            scores = row.get("scores", {})
            values = [row["step"], row.get("reward"), *scores.values()] if isinstance(scores, dict) else [""]
            if not all(isinstance(value, int | float | None) for value in values):
                raise ValueError(f"line {line} has a step, reward or score that is not a number")
    return list(rows.values())


def _table(rows: list[Row]) -> pd.DataFrame:
    scores = pd.DataFrame([row.pop("scores", {}) for row in rows], dtype=float)
    table = pd.DataFrame(rows).join(scores, suffixes=("", "_signal"))
    table.attrs["signals"] = list(table.columns[len(table.columns) - len(scores.columns) :])
    return table
