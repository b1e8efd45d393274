"""From any log to one table: which rows form a group, which columns are signals, and their weights."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from rlpaint.diagnostics.files import GROUP, PROMPT, STEP, numbers, read_file, read_trl
from rlpaint.errors import RlpaintError
from rlpaint.runs import Run

INDEX = r"unnamed.*|level_\d+|#|(.*[ _])?(id|idx|index)|row|sample|rollout|generation|seed|epoch|time(stamp)?"
TOTAL = (
    r"(train/)?(total|sum|((total|mean|final|weighted)[ _]?)?rewards?([ _]?(total|sum|mean))?|total[ _]score)"
)
ADVANTAGE = r"adv|advantages?"


@dataclass(frozen=True)
class Table:
    """`scores` has a column for each signal. `rows` has `step`, `group`, and what else the log gave of
    `prompt`, `status`, `text`, `painting`, `diversity` and `taught` (its own advantage or total)."""

    source: str
    scores: pd.DataFrame
    rows: pd.DataFrame
    weights: pd.Series
    notes: list[str]
    run: Run | None


def read(
    source: str | Path | Run | pd.DataFrame,
    signals: Sequence[str] | None,
    weights: Mapping[str, float] | None,
) -> Table:
    frame, name, run, from_trl = _open(source)
    frame = frame.rename(columns=lambda column: str(column).strip()).reset_index(drop=True)
    for column in [
        c for c in frame if frame[c].dtype == object and re.fullmatch("scores?|rewards?", c.lower())
    ]:
        if any(isinstance(cell, dict) for cell in frame[column]):
            frame = frame.join(
                pd.DataFrame([c if isinstance(c, dict) else {} for c in frame.pop(column)]),
                suffixes=("_", ""),
            )
    if frame.columns.has_duplicates:
        raise RlpaintError(
            f"Two columns of {name} are named {frame.columns[frame.columns.duplicated()][0]!r}."
        )

    def named(*patterns: str) -> list[str]:
        return [c for pattern in patterns for c in frame if re.fullmatch(pattern, c.lower())]

    frame, notes = frame.dropna(how="all"), []
    step, group = named(STEP)[:1], named(GROUP, PROMPT)[:1]
    if frame.empty or not step + group:
        raise RlpaintError(f"{name} needs rows, and a `step`, `group` or `prompt` column.")
    steps = numbers(frame[step[0]]) if step else pd.Series(1.0, frame.index)
    if steps is None:
        raise RlpaintError(f"Column {step[0]!r} of {name} must hold numbers.")
    for column in [steps, *(frame[key] for key in group)]:
        if column.isna().any():
            raise RlpaintError(f"Data row {column.isna().idxmax() + 1} of {name} has no {column.name}.")

    if run:
        signals = signals or list(run.manifest["settings"]["rubric"])
        rubric = run.manifest["settings"]["rubric"]
        weights = weights or {signal: rubric[signal]["weight"] for signal in signals if signal in rubric}
    # TRL logs no total, so there `reward` is a function's name.
    totals = [] if from_trl else named(TOTAL)
    spelling = {column.lower(): column for column in frame} | {column: column for column in frame}
    for wanted in [*(signals or ()), *(weights or ())]:
        if wanted not in spelling and wanted.lower() not in spelling:
            raise RlpaintError(f"{name} has no column {wanted!r}. It has {', '.join(frame)}.")
    given = {spelling.get(s) or spelling[s.lower()]: w for s, w in (weights or {}).items()}
    aside = {*named(STEP, GROUP, PROMPT, INDEX, ADVANTAGE, "completion|code|message|painting"), *totals}
    chosen = [spelling.get(s) or spelling[s.lower()] for s in signals or ()]
    columns = {c: numbers(frame[c]) for c in chosen or [c for c in frame if c in given or c not in aside]}
    if text := [c for c in [*chosen, *given] if columns.get(c) is None]:
        raise RlpaintError(f"Column {text[0]!r} of {name} is not a numeric signal.")
    scores = pd.DataFrame({c: values for c, values in columns.items() if values is not None})
    scores = scores if scores.size else pd.DataFrame({c: numbers(frame[c]) for c in totals[:1]})
    if not scores.size or np.isinf(scores.to_numpy(float)).any():
        raise RlpaintError(f"{name} needs a numeric column to take as a signal, and no infinite score.")
    if not all(np.isfinite(list(given.values()))) or (given and not any(given.values())):
        raise RlpaintError("Weights must be finite, and at least one must not be 0.")

    rows = pd.DataFrame({"step": steps.astype(int) if (steps % 1 == 0).all() else steps})
    keys = [rows.step, *(frame[key].astype(str).str.strip() for key in group)]
    rows["group"] = rows.groupby(keys).ngroup()
    optional = {"prompt": "prompt", "status": "status", "text": "code|completion", "painting": "painting"}
    for role, pattern in (optional | {"diversity": "diversity"}).items():
        for column in [c for c in named(pattern) if c not in scores][:1]:
            rows[role] = frame[column] if role == "diversity" else frame[column].astype(str)
    for column in [*named(ADVANTAGE), *totals][:1]:
        rows["taught"] = numbers(frame[column])
    notes.append(f"Groups: {' and '.join(step + group)}. Signals: {', '.join(scores)}.")
    if not run and (left := [c for c in frame if c not in [*scores, *step, *group]]):
        notes.append(f"Not taken as signals: {', '.join(left)}. `signals` overrules this.")
    if not given:
        notes.append("No weights were given, so each signal has weight 1.")
    weighted = pd.Series({c: given.get(c, 0.0) if given else 1.0 for c in scores}, dtype=float)
    return Table(name, scores.reset_index(drop=True), rows.reset_index(drop=True), weighted, notes, run)


def _open(source: str | Path | Run | pd.DataFrame) -> tuple[pd.DataFrame, str, Run | None, bool]:
    if isinstance(source, pd.DataFrame):
        levels = [name for name in source.index.names if name and name not in source]
        return (
            source.reset_index(levels) if levels else source,
            source.attrs.get("source", "the DataFrame"),
            None,
            False,
        )
    path = source.folder if isinstance(source, Run) else Path(source).expanduser()
    if (path / "manifest.json").exists():
        return (run := Run(path)).rollouts(), run.describe(), run, False
    if not path.is_dir():
        return read_file(path), path.name, None, False
    if files := sorted(path.glob("completions/*.parquet")) or sorted(path.glob("completions_*.parquet")):
        return read_trl(files), f"TRL folder {path.resolve().name}", None, True
    raise RlpaintError(
        f"{path} is neither an rlpaint run nor a TRL folder. In TRL, set log_completions=True."
    )
