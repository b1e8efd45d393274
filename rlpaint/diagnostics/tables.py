"""From any log to one table: which rows form a group, which columns are signals, and their weights."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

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
ROLES = {"status": "status", "text": "code|completion", "painting": "painting", "diversity": "diversity"}
Source: TypeAlias = str | Path | Run | pd.DataFrame


@dataclass(frozen=True)
class Table:
    """`scores` has a column for each signal. `rows` has `step`, `group`, and what else the log gave of
    `status`, `text`, `painting`, `diversity` and `taught` (its own advantage or total)."""

    source: str
    scores: pd.DataFrame
    rows: pd.DataFrame
    weights: pd.Series
    notes: list[str]
    run: Run | None


def read(source: Source, signals: Sequence[str] | None, weights: Mapping[str, float] | None) -> Table:
    frame, name, run = _open(source)
    if run:
        rubric = run.manifest["settings"]["rubric"]
        signals = signals or list(rubric)
        weights = weights or {signal: rubric[signal]["weight"] for signal in signals if signal in rubric}
    totals = [] if frame.attrs.get("trl") else _named(frame, TOTAL)  # in TRL, `reward` is a function's name
    keys = _named(frame, STEP)[:1] + _named(frame, GROUP, PROMPT)[:1]
    rows = _groups(frame, keys, name)

    given = {_column(frame, signal, name): weight for signal, weight in (weights or {}).items()}
    if not all(np.isfinite(list(given.values()))) or (given and not any(given.values())):
        raise RlpaintError("Weights must be finite, and at least one must not be 0.")
    chosen = [_column(frame, signal, name) for signal in signals or ()]
    aside = {*_named(frame, STEP, GROUP, PROMPT, INDEX, ADVANTAGE, *ROLES.values(), "message"), *totals}
    aside -= {*given, *_named(frame, "diversity")}
    columns = {c: numbers(frame[c]) for c in chosen or [c for c in frame if c not in aside]}
    if text := [c for c in [*chosen, *given] if columns.get(c) is None]:
        raise RlpaintError(f"Column {text[0]!r} of {name} is not a numeric signal.")
    columns = {c: values for c, values in columns.items() if values is not None}
    scores = pd.DataFrame(columns or {c: numbers(frame[c]) for c in totals[:1]}, frame.index, dtype=float)
    if not scores.size:
        raise RlpaintError(f"{name} has no numeric column to take as a signal.")
    for row, place in np.argwhere(np.isinf(scores.to_numpy())):
        raise RlpaintError(
            f"Column {scores.columns[place]!r} is infinite in data row {scores.index[row] + 1}."
        )

    for role, pattern in ROLES.items():
        for column in [c for c in _named(frame, pattern) if c not in scores][:1]:
            rows[role] = numbers(frame[column]) if role == "diversity" else frame[column].astype(str)
    for column in [*_named(frame, ADVANTAGE), *totals][:1]:
        rows["taught"] = numbers(frame[column])
    notes = [f"Groups: {' and '.join(keys)}. Signals: {', '.join(scores)}."]
    if not run and (left := [c for c in frame if c not in [*scores, *keys]]):
        notes.append(f"Not taken as signals: {', '.join(left)}. `signals` overrules this.")
    if not given:
        notes.append("No weights were given, so each signal has weight 1.")
    weighted = pd.Series({c: given.get(c, 0.0) if given else 1.0 for c in scores}, dtype=float)
    return Table(name, scores.reset_index(drop=True), rows.reset_index(drop=True), weighted, notes, run)


def _open(source: Source) -> tuple[pd.DataFrame, str, Run | None]:
    run = None
    if isinstance(source, pd.DataFrame):
        levels = [level for level in source.index.names if level and level not in source]
        frame, name = source.reset_index(levels), source.attrs.get("source", "the DataFrame")
    elif isinstance(source, Run) or ((path := Path(source).expanduser()) / "manifest.json").exists():
        run = source if isinstance(source, Run) else Run(path)
        frame, name = run.rollouts(), run.describe()
    elif path.is_dir():
        frame, name = read_trl(path), f"TRL folder {path.resolve().name}"
    else:
        frame, name = read_file(path), path.name
    frame = frame.rename(columns=lambda column: str(column).strip()).reset_index(drop=True)
    if len(twice := frame.columns[frame.columns.duplicated()]):
        raise RlpaintError(f"Two columns of {name} are named {twice[0]!r}.")
    for column in _named(frame, "scores?|rewards?"):
        if frame[column].dtype == object and any(isinstance(cell, dict) for cell in frame[column]):
            nested = pd.DataFrame([cell if isinstance(cell, dict) else {} for cell in frame.pop(column)])
            frame = frame.join(nested, suffixes=("_", ""))
    return frame.dropna(how="all"), name, run


def _groups(frame: pd.DataFrame, keys: list[str], name: str) -> pd.DataFrame:
    if frame.empty or not keys:
        raise RlpaintError(f"{name} needs rows, and a `step`, `group` or `prompt` column.")
    steps = numbers(frame[keys[0]]) if _named(frame, STEP) else pd.Series(1.0, frame.index)
    if steps is None:
        raise RlpaintError(f"Column {keys[0]!r} of {name} must hold numbers.")
    labels = [
        frame[key].astype(str).str.replace("\u00a0", " ").str.strip()
        for key in _named(frame, GROUP, PROMPT)[:1]
    ]
    for column in [steps, *labels]:
        if column.isna().any():
            raise RlpaintError(f"Data row {column.isna().idxmax() + 1} of {name} has no {column.name}.")
    rows = pd.DataFrame({"step": steps.astype(int) if (steps % 1 == 0).all() else steps})
    return rows.assign(group=rows.groupby([rows.step, *labels]).ngroup())


def _named(frame: pd.DataFrame, *patterns: str) -> list[str]:
    return [column for pattern in patterns for column in frame if re.fullmatch(pattern, column.lower())]


def _column(frame: pd.DataFrame, wanted: str, name: str) -> str:
    if found := [wanted] if wanted in frame else _named(frame, re.escape(wanted.lower())):
        return found[0]
    raise RlpaintError(f"{name} has no column {wanted!r}. It has {', '.join(frame)}.")
