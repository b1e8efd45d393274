"""A run is a folder that explains itself. docs/formats.md lists what it holds."""

import json
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import WEIGHTS, Policy
from rlpaint.painting import Painting
from rlpaint.workspace import write_whole

if TYPE_CHECKING:
    import pandas as pd

VERSION = 1


class Run:
    """Reads a run's folder, finished or still training."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        path = self.folder / "manifest.json"
        try:
            self.manifest: dict[str, Any] = json.loads(path.read_bytes())
            version = self.manifest["version"]
        except OSError as error:
            raise RlpaintError(f"{folder} is not an rlpaint run: it has no manifest.json.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise RlpaintError(f"{path} is damaged, or is not an rlpaint manifest.") from error
        if version != VERSION:
            raise RlpaintError(
                f"{folder} has run format {version}; this rlpaint reads {VERSION}. Upgrade it."
            )

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    @property
    def steps(self) -> int:
        """How many steps are logged."""
        return len(self._logs())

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
        settings, models = self.manifest["settings"], dict[str, list[str]]()
        for name, signal in settings["rubric"].items():
            models.setdefault(signal.get("model", signal.get("judge")), []).append(name)
        scorers = [f"{', '.join(names)}: {model}" for model, names in models.items() if model]
        return "; ".join([f"Run {self.name}", f"policy: {settings['policy']['model']}", *scorers])

    def rollouts(self) -> "pd.DataFrame":
        """A row for each rollout, with a column for each signal."""
        import pandas as pd

        rows = [json.loads(line) for log in self._logs() for line in log.read_bytes().splitlines()]
        if not rows:
            raise RlpaintError(f"{self.folder} has not finished a step yet.")
        scores = pd.DataFrame([row.pop("scores") for row in rows], dtype=float)
        return pd.DataFrame(rows).astype({"reward": float}).join(scores, suffixes=("", "_signal"))

    def image(self, painting: str) -> bytes | None:
        """A rollout's image as the judge saw it, or None if its sketch left none."""
        path = self.folder / "images" / f"{painting}.webp"
        return path.read_bytes() if path.exists() else None

    def adapters(self) -> dict[int, Path | None]:
        """The adapters that the run has kept, by step. None is a base model that began without one."""
        kept = {int(path.name): path for path in self.folder.glob("snapshots/[0-9]*")}
        kept = {self.steps: self.folder / "adapter"} | kept | {0: self.folder / "start"}
        bare = {} if self.manifest["settings"]["policy"]["adapter"] else {0: None}
        return bare | {step: path for step, path in sorted(kept.items()) if (path / WEIGHTS).exists()}

    def policy(self, step: int | None = None) -> Policy:
        """The policy after a step whose adapter was kept: by default the latest, and 0 is the start."""
        kept = self.adapters()
        step = max(kept, default=self.steps) if step is None else step
        if step not in kept:
            raise RlpaintError(f"{self.folder} has no adapter for step {step}. It has kept {list(kept)}.")
        return Policy(**self.manifest["settings"]["policy"] | {"adapter": kept[step]})

    def evaluation(self) -> "pd.DataFrame":
        """A row for each held-out painting that `evaluate` has made, with its DINOv2 `vector`."""
        import numpy as np
        import pandas as pd

        parts = [
            pd.DataFrame(map(json.loads, log.read_bytes().splitlines())).assign(
                vector=list(np.load(log.with_suffix(".npy")).astype(float))
            )
            for log in sorted(self.folder.glob("evaluation/*.jsonl"))
        ]
        if not parts:
            raise RlpaintError(f"{self.folder} has not been evaluated. Call `evaluate` on it first.")
        return pd.concat(parts, ignore_index=True)

    def _logs(self) -> list[Path]:
        return sorted(self.folder.glob("rollouts/*.jsonl"))


def begin(folder: Path, policy: Policy, pool: Any, manifest: dict[str, Any], saved: int) -> None:
    """Start a run, or drop the one step that its checkpoint of step `saved` lacks; that is taken again."""
    if not (folder / "manifest.json").exists():
        for part in ("pool", "start"):  # left by a start that was killed
            shutil.rmtree(folder / part, ignore_errors=True)
        pool.save(folder / "pool")
        if policy.adapter:  # a copy, so that rebuilding the warm start never changes a run
            shutil.copytree(policy.adapter, folder / "start")
        write_whole(
            folder / "manifest.json",
            json.dumps({"version": VERSION, **manifest}, indent=1, default=str) + "\n",
        )
    logs = Run(folder)._logs()
    if len(logs) > saved + 1:
        raise RlpaintError(f"{folder} has {len(logs)} steps logged, but no checkpoint to resume them from.")
    for log in logs[saved:]:
        log.unlink()


def refuse_changes(folder: Path, old: Any, new: Any) -> None:
    if changes := _differences(old, json.loads(json.dumps(new, default=str))):
        raise RlpaintError(f"{folder} began with other settings: {'; '.join(changes)}. Use a new folder.")


def log_step(
    run: Run, step: int, rows: list[dict[str, Any]], paintings: list[Painting], part: str = "rollouts"
) -> None:
    for painting in paintings:
        if painting.image is not None:
            write_whole(run.folder / "images" / f"{painting.id}.webp", painting.webp)
    write_whole(run.folder / part / f"{step:06d}.jsonl", "".join(json.dumps(r) + "\n" for r in rows))


def _differences(old: Any, new: Any, name: str = "") -> list[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        return [d for key in old | new for d in _differences(old.get(key), new.get(key), f"{name} {key}")]
    return [] if old == new else [f"{name.strip()} was {old!r:.60} and is now {new!r:.60}"]
