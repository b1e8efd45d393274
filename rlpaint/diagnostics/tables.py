"""From any log to one table: which rows form a group, which columns are signals, and their weights."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from rlpaint.diagnostics import groups, parts
from rlpaint.diagnostics.files import KNOWN, Log, named, read_file, read_folder, run_inside
from rlpaint.errors import RlpaintError
from rlpaint.runs.run import Run, located
from rlpaint.tabular import numbered, numbers, place

MOST_SIGNALS = 100
NUMBERS = ("step", "total", "advantage", "diversity", "dead", "mixed")  # roles that layouts.toml explains
WORDS = ("status", "prompt", "text", "painting")
Source: TypeAlias = str | Path | Run | pd.DataFrame


class Table(NamedTuple):
    """`scores` has a column for each signal. `rows` has `step`, `group`, `failed` and any other role."""

    source: str
    scores: pd.DataFrame
    rows: pd.DataFrame
    weights: pd.Series
    failure: str  # what `failed` means in this log
    notes: list[str]
    run: Run | None


def read(
    source: Source, signals: Sequence[str] | None, weights: Mapping[str, float] | None, group: str | None
) -> Table:
    log, run = _open(source, group)
    if group:
        group = _column(log, {}, group)
        log.layout["group"] = [re.escape(group), *log.layout["group"]]
    offered, logged = _offered(log, run)
    given = {_column(log, offered, signal): weight for signal, weight in (weights or {}).items()}
    chosen = [_column(log, offered, signal) for signal in signals or ()]
    if len(chosen or offered) > 5 * MOST_SIGNALS:  # some may be text, but reading so many to see is slow
        raise _too_many_or_few(log, len(chosen or offered))
    counters = (c for c in offered if c not in [*chosen, *given] and _counts_steps(log.frame[c]))
    if log.columns("step") == named(log.frame, ["epoch"]) and (counter := next(counters, None)):
        log.layout["step"] = [re.escape(counter)]
        del offered[counter]

    scores, rows = _values(log, chosen or [*offered, *given], [*chosen, *given])
    label = group or groups.label_of(log, rows.step)
    scores, rows = groups.gathered(log, scores, rows, label)
    scores, rows = scores.rename(columns=offered).reset_index(drop=True), rows.reset_index(drop=True)
    given = {offered.get(column, column): weight for column, weight in given.items()}
    given = given or {signal: logged[signal] for signal in scores if signal in logged}
    scores, weighted = parts.weighed(log, scores, rows, given, bool(chosen))
    rows["failed"], failure = parts.failures(scores, rows, weighted)
    used = [*log.columns("step")[:1], *log.used, *log.columns("total")[:1], *log.columns("advantage")]
    if not run:
        left = [c for c in log.frame if c not in used and offered.get(c, c) not in scores]
        others = f" Not signals, unless `signals` says so: {', '.join(left)}." if left else ""
        log.notes.append(f"Read as {log.layout['name']}.{others}")
    return Table(log.name, scores, rows, weighted, failure, log.notes, run)


def _open(source: Source, group: str | None) -> tuple[Log, Run | None]:
    if isinstance(source, pd.DataFrame):
        return Log(numbered(source), source.attrs.get("source", "the DataFrame")), None
    path = source.folder if isinstance(source, Run) else run_inside(located(source))
    if (path / "manifest.json").exists():
        run = source if isinstance(source, Run) else Run(path)
        return Log(numbered(run.rollouts(whole=False)), run.describe()), run
    return read_folder(path) if path.is_dir() else Log(read_file(path, group), path.name), None


def _offered(log: Log, run: Run | None) -> tuple[dict[str, str], dict[str, float]]:
    """The name of each column that could be a signal, and the weights that the log gives by name."""
    frame = log.frame
    if run:
        rubric = run.settings["rubric"]
        offered = {f"{signal}_signal" if f"{signal}_signal" in frame else signal: signal for signal in rubric}
        return offered, {signal: settings["weight"] for signal, settings in rubric.items()}
    taken = set(log.columns("group", *NUMBERS, *WORDS)) - {"diversity"}  # which may be rewarded
    words = {column: re.sub(r".* - |[\W_]+|(?<=[a-z])(?=[A-Z])", " ", column).strip() for column in frame}
    measures = set(named(words.values(), KNOWN["not_rewards"]))
    free = [column for column in frame if column not in taken and words[column] not in measures]
    names = _short_names(list(frame), log.layout["weights"])
    weights = numbers(frame[list(names)]).rename(columns=names).mean()
    return _short_names(free, log.layout["signals"]), weights.to_dict()


def _short_names(columns: list[str], patterns: list[str]) -> dict[str, str]:
    """Each signal's name by its column, from the first pattern that fits any column."""
    for pattern in patterns:
        if found := {c: re.sub(f"(?i)^{pattern}$", r"\1", c) for c in named(columns, [pattern])}:
            is_shared = pd.Series(found).duplicated(keep=False)
            return {column: column if is_shared[column] else short for column, short in found.items()}
    return {}


def _column(log: Log, offered: dict[str, str], wanted: str) -> str:
    """The column that a user means, by its own name or its signal's."""
    columns = {column: column for column in log.frame} | {short: column for column, short in offered.items()}
    if found := [wanted] if wanted in columns else named(columns, [re.escape(wanted)]):
        return columns[found[0]]
    raise RlpaintError(f"The log has no column {wanted!r}. It has {', '.join(log.frame)}.")


def _counts_steps(column: pd.Series) -> bool:
    """A column does so under any name if it goes up now and then, always by as much."""
    rises = pd.to_numeric(column, errors="coerce").astype(float).diff().iloc[1:]
    jumps = rises[rises != 0]
    return 2 <= len(jumps) < len(column) / 2 and jumps.nunique(dropna=False) == 1 and jumps.iloc[0] >= 1


def _values(log: Log, signals: list[str], needed: list[str]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Those of the signals that are numbers, as the `needed` must be, and a column for each role."""
    roles = {role: column for role in NUMBERS for column in log.columns(role)[:1]}
    values = numbers(log.frame.reindex(columns=list(dict.fromkeys([*signals, *roles.values()]))))
    if text := [column for column in [*needed, *log.columns("step")[:1]] if column not in values]:
        raise RlpaintError(f"Column {text[0]!r} of {log.name} is not numeric, or not among the signals.")
    for name in values.columns[np.isinf(values).any()]:
        raise RlpaintError(f"Column {name!r} of {log.name} is infinite in {place(np.isinf(values[name]))}.")
    scores = values.loc[:, values.columns.isin(signals)]
    rows = pd.DataFrame({"step": 1}, values.index)
    for role, column in roles.items():
        if column in values and values[column].count() and (role != "diversity" or column not in scores):
            rows[role] = values[column]
    for role in WORDS:
        for column in [column for column in log.columns(role) if column not in scores][:1]:
            rows[role] = log.frame[column].astype(str)
    if scores.shape[1] > MOST_SIGNALS or (scores.isna().all(axis=None) and "total" not in rows):
        raise _too_many_or_few(log, scores.notna().any().sum())
    return scores, rows.astype({"step": int}) if (rows.step % 1 == 0).all() else rows


def _too_many_or_few(log: Log, count: int) -> RlpaintError:
    advice = f"Name from 1 to {MOST_SIGNALS} with `signals`."
    return RlpaintError(f"{log.name} has {count} numeric columns that look like rewards. {advice}")
