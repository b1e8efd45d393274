"""From any log to one table: which rows form a group, which columns are signals, and their weights."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd

from rlpaint.diagnostics.files import read_file, read_folder
from rlpaint.diagnostics.layouts import Layout, layout_of, named, not_signals
from rlpaint.errors import RlpaintError
from rlpaint.runs.run import Run
from rlpaint.tabular import numbered, numbers, parse_json, place, reading

MOST_SIGNALS = 100
Source: TypeAlias = str | Path | Run | pd.DataFrame


@dataclass(frozen=True)
class Table:
    """`scores` has a column for each signal. `rows` has `step`, `group`, and what else the log gave of
    `status`, `prompt`, `text`, `painting`, `diversity` and `taught` (its own advantage or total)."""

    source: str
    scores: pd.DataFrame
    rows: pd.DataFrame
    weights: pd.Series
    notes: list[str]
    run: Run | None


def read(
    source: Source, signals: Sequence[str] | None, weights: Mapping[str, float] | None, group: str | None
) -> Table:
    notes: list[str] = []
    frame, name, run = _open(source, group, notes)
    layout = layout_of(frame)
    with reading(name):
        frame = _flattened(frame, layout)
    step = named(frame, layout["step"])[:1]
    label = [_column(frame, {}, group)] if group else named(frame, layout["group"])[:1]
    totals = named(frame, layout["total"])[:1]
    taught = (named(frame, layout["advantage"]) or totals)[:1]
    diversity = named(frame, ["diversity"])[:1]

    if run:
        rubric = run.settings["rubric"]
        offered = {f"{signal}_signal" if f"{signal}_signal" in frame else signal: signal for signal in rubric}
        logged = {signal: settings["weight"] for signal, settings in rubric.items()}
    else:
        offered = _short_names(
            frame.drop(columns=step + label + not_signals(frame, layout)), layout["signals"]
        )
        logged = {signal: frame[c].mean() for c, signal in _short_names(frame, layout["weights"]).items()}
    given = {_column(frame, offered, signal): weight for signal, weight in (weights or {}).items()}
    chosen = [_column(frame, offered, signal) for signal in signals or ()]
    columns = chosen or [*offered, *given]
    values = numbers(frame.reindex(columns=list(dict.fromkeys(step + columns + taught + totals + diversity))))
    if text := [column for column in [*step, *chosen, *given] if column not in values]:
        raise RlpaintError(f"Column {text[0]!r} of {name} is not numeric, or not among the signals.")
    # The total is a signal only where none of its parts was logged.
    columns = values.columns.intersection(columns, sort=False).tolist() or list(values.filter(totals))
    scores = _checked(values[columns].rename(columns=offered), name)
    given = {offered.get(column, column): weight for column, weight in given.items()}
    given = given or {signal: logged[signal] for signal in scores if signal in logged}

    rows = _groups(values[step[0]] if step else pd.Series(1, frame.index), frame[label], notes)
    for role in ("status", "prompt", "text", "painting"):
        for column in [column for column in named(frame, layout[role]) if column not in columns][:1]:
            rows[role] = frame[column].astype(str)
    for role, found in {"taught": taught, "diversity": [c for c in diversity if c not in columns]}.items():
        for column in values.filter(found):
            rows[role] = values[column]
    if layout["per_step"] and not label:
        scores, rows = _last_of_each_step(scores, rows.step, notes)
    elif not label:
        notes.append("The groups are unknown. Name the column that a prompt's rollouts share with `--group`.")

    groups = " and ".join(step + label) if label else "none"
    notes.insert(0, f"Groups: {groups}. Signals: {', '.join(scores)}.")
    if not run and (left := frame.columns.difference(step + label + columns, sort=False)).size:
        notes.append(f"Read as {layout['name']}. Not signals, unless `signals` says so: {', '.join(left)}.")
    weighted = _weights(list(scores), given, notes)
    return Table(name, scores.reset_index(drop=True), rows.reset_index(drop=True), weighted, notes, run)


def _open(source: Source, group: str | None, notes: list[str]) -> tuple[pd.DataFrame, str, Run | None]:
    run = None
    if isinstance(source, pd.DataFrame):
        frame, name = numbered(source), source.attrs.get("source", "the DataFrame")
    elif isinstance(source, Run) or ((path := Path(source).expanduser()) / "manifest.json").exists():
        run = source if isinstance(source, Run) else Run(path)
        frame, name = numbered(run.rollouts()), run.describe()
    elif path.is_dir():
        frame = read_folder(path, notes)
        name = f"{'TRL folder' if 'TRL group' in frame else 'Folder'} {path.resolve().name}"
    else:
        frame, name = read_file(path, group), path.name
    frame = frame.rename(columns=lambda column: str(column).strip()).dropna(how="all")
    if len(twice := frame.columns[frame.columns.duplicated()]):
        raise RlpaintError(f"Two columns of {name} are named {twice[0]!r}.")
    if frame.empty:
        raise RlpaintError(f"{name} needs rows.")
    if named([str(frame.iloc[-1, 0]).strip()], ["(grand )?totals?:?|sum|average|mean"]):
        raise RlpaintError(f"{name} ends in a row of totals, which would count as data. Delete that row.")
    return frame, name, run


def _flattened(frame: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    for name in named(frame, layout["nested"]):
        cells = frame[name].dropna()
        if name not in named(frame, layout["text"]) and str(next(iter(cells), "")).startswith('{"'):
            cells = cells[cells != ""].astype(str).map(parse_json)  # ART keeps its metrics as JSON text
        if cells.dtype == object:
            parts = pd.DataFrame([dict(_leaves(cell, name)) for cell in cells], cells.index)
            frame = frame.drop(columns=name).join(parts, suffixes=("", " (nested)"))
    return frame


def _leaves(cell: object, path: str) -> Iterator[tuple[str, object]]:
    """What a cell holds, by dotted path. In a list of turns, a later turn's value replaces an earlier's."""
    if isinstance(cell, dict):
        for key, value in cell.items():
            yield from _leaves(value, f"{path}.{key}")
    elif isinstance(cell, list | np.ndarray) and all(isinstance(turn, dict) for turn in cell):
        for turn in cell:
            yield from _leaves(turn, path)
    elif cell is not None:
        yield path, cell


def _short_names(frame: pd.DataFrame, patterns: list[str]) -> dict[str, str]:
    """Each signal's name by its column, from the first pattern that fits any column."""
    for pattern in patterns:
        found: dict[str, str] = {}
        for column in named(frame, [pattern]):
            short = re.sub(f"^{pattern}$", r"\1", column, flags=re.IGNORECASE)
            if not any(frame[column].equals(frame[twin]) for twin in found if found[twin] == short):
                found[column] = short  # verifiers logs each score twice
        if found:
            is_shared = pd.Series(found).duplicated(keep=False)
            return {column: column if is_shared[column] else short for column, short in found.items()}
    return {}


def _column(frame: pd.DataFrame, offered: dict[str, str], wanted: str) -> str:
    """The column that a user means, by its own name or its signal's."""
    columns = {column: column for column in frame} | {short: column for column, short in offered.items()}
    if found := [wanted] if wanted in columns else named(columns, [re.escape(wanted)]):
        return columns[found[0]]
    raise RlpaintError(f"The log has no column {wanted!r}. It has {', '.join(frame)}.")


def _checked(scores: pd.DataFrame, name: str) -> pd.DataFrame:
    if not 0 < scores.shape[1] <= MOST_SIGNALS or scores.isna().all(axis=None):
        raise RlpaintError(
            f"{name} has {scores.notna().any().sum()} numeric columns that look like rewards. "
            f"Name from 1 to {MOST_SIGNALS} with `signals`."
        )
    for signal in scores.columns[np.isinf(scores).any()]:
        raise RlpaintError(f"Column {signal!r} of {name} is infinite in {place(np.isinf(scores[signal]))}.")
    return scores


def _weights(signals: list[str], given: Mapping[str, float], notes: list[str]) -> pd.Series:
    if not given:
        notes.append("No weights were given, so each signal has weight 1.")
        return pd.Series(1.0, signals)
    if not all(np.isfinite(list(given.values()))) or not any(given.values()):
        raise RlpaintError("Weights must be finite, and at least one must not be 0.")
    return pd.Series([given.get(signal, 0) for signal in signals], signals, float)


def _groups(steps: pd.Series, labels: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Each row's step and group. Without a column of labels, each row is a group of its own."""
    keys = [steps]
    for _, label in labels.items():
        if not pd.api.types.is_numeric_dtype(label):  # spaces and accents may be typed in more than one way
            label = label.astype(str).str.normalize("NFKC").str.strip().replace("", None)
        keys.append(label)
    for key in keys:
        if key.isna().any():
            raise RlpaintError(f"The log has no {key.name} in {place(key.isna())}.")
    rows = pd.DataFrame({"step": steps.astype(int) if (steps % 1 == 0).all() else steps})
    if len(keys) == 1:
        return rows.assign(group=np.arange(len(rows)))
    whole = rows.groupby(keys)
    # A resumed run goes back some steps and logs whole groups again. Shuffled rows would leave only crumbs.
    apart = rows.groupby([*keys, (steps.diff() < 0).cumsum()])
    if apart.ngroups > whole.ngroups and apart.size().median() >= max(2, whole.size().median() / 2):
        notes.append(
            f"{apart.ngroups - whole.ngroups} groups come again, as after a resume. Each stays apart."
        )
        return rows.assign(group=apart.ngroup())
    return rows.assign(group=whole.ngroup())


def _last_of_each_step(scores: pd.DataFrame, steps: pd.Series, notes: list[str]) -> tuple[pd.DataFrame, ...]:
    by_step = scores.dropna(how="all").groupby(steps)
    if again := (by_step.count() > 1).any(axis=1).sum():
        notes.append(f"{again} steps come again, as after a resume. The last value of each is kept.")
    last = by_step.last()
    return last, pd.DataFrame({"step": last.index, "group": np.arange(len(last))})
