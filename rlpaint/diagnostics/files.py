"""A trainer's log as one flat frame, and what its columns mean. layouts.toml has the names to look for."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rlpaint.errors import RlpaintError
from rlpaint.tabular import frame_of, limit, numbered, parse_json, read_table, reading

KNOWN = tomllib.loads(Path(__file__).with_name("layouts.toml").read_text("utf-8"))


def named(names: Iterable[str], patterns: Iterable[str]) -> list[str]:
    """The names that match, those of the first pattern first."""
    return [name for pattern in patterns for name in filter(re.compile(pattern, re.I).fullmatch, names)]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def read_file(path: Path, group: str | None = None, is_cut: bool = False) -> pd.DataFrame:
    keys = [*KNOWN["table"]["step"], *KNOWN["table"]["group"], *KNOWN["table"]["prompt"], ".+__MIN"]
    keys.append(re.escape(group or "step"))
    needed = "a step, group or prompt column beside the scores. Name the group column with `--group`"
    frame = read_table(path, lambda names: bool(named(names, keys)), needed, is_cut).rename(columns=str)
    step = named(frame, KNOWN["table"]["step"])
    if not step and (in_name := re.search(KNOWN["step_in_path"], path.as_posix())):
        return frame.assign(step=int("".join(in_name.groups(""))))
    if step and len(frame) and isinstance(frame[step[0]].iloc[0], list):  # ms-swift's line is a whole batch
        with reading(path):
            batches = {n: numbered(pd.DataFrame(dict(row.map(pd.Series)))) for n, row in frame.iterrows()}
        return pd.concat(batches, names=["line"]).infer_objects()
    return frame


def run_inside(path: Path) -> Path:
    """The path itself if it is a log or a run, or else the one run that it holds."""
    if not path.is_dir() or (path / "manifest.json").exists() or named(names := _names(path), KNOWN["files"]):
        return path
    runs = sorted({name.split("/")[0] for name in named(names, [f".+/{file}" for file in KNOWN["files"]])})
    if len(runs) != 1:
        fault = f"holds several runs: {', '.join(runs)}" if runs else f"is not a run of {KNOWN['trainers']}"
        raise RlpaintError(f"{path} {fault}. Name the log's folder or file.")
    return run_inside(path / runs[0])


def _names(folder: Path) -> list[str]:
    """What a folder holds, in the order of the numbers in their names."""
    names = (path.relative_to(folder).as_posix() for n in range(7) for path in folder.glob("*" + "/*" * n))
    return sorted(names, key=lambda name: ([int(number) for number in re.findall(r"\d+", name)], name))


def read_folder(folder: Path) -> "Log":
    names, notes = _names(folder), []
    files = next(filter(None, (named(names, [pattern]) for pattern in KNOWN["files"])))
    # prime-rl's `effective` is a part of `all`, and stands in for it only where that is missing.
    files = [f for f in files if "effective/" not in f or f.replace("effective/", "all/") not in files]
    if lacking := sum("effective/" in file for file in files):
        notes.append(f"For {counted(lacking, 'step')}, the log has only the rollouts that were trained on.")
    tables = {file: "".join(re.findall(KNOWN["table_in_path"], file)) for file in files}
    longest, *others = dict(Counter(tables.values()).most_common())
    if others:
        notes.append(f"The tables named {longest} are read. Left out: {', '.join(others)}.")
    files = [file for file in files if tables[file] == longest]
    states = named(names, [r"(checkpoint-\d+/)?trainer_state\.json"])
    frames: dict[str, pd.DataFrame] = {}
    for file in files[-1:] if files[-1] in states else files:  # the last state holds the whole history
        try:
            frames[file] = read_file(folder / file)
        except RlpaintError as error:
            if file != files[-1]:
                raise
            unit = "file" if frames else "line"
            frames = frames or {file: read_file(folder / file, is_cut=True)}
            notes.append(f"The last {unit} is left out, as it may still be being written. {error}")
    frame = pd.concat(frames, names=["file"])
    if states and "completions_" in files[0] and "step" in frame:  # TRL's evaluation overwrites a step's file
        history = read_file(folder / states[-1]).reindex(columns=["step", "eval_reward"])
        frame["evaluation"] = frame.step.isin(history.dropna().step)
    return Log(frame, folder.resolve().name, notes)


class Log:
    """A log with a row for each rollout or step, and one value in each cell. `notes` tell how it was read."""

    def __init__(self, frame: pd.DataFrame, name: str, notes: Iterable[str] = ()) -> None:
        with reading(name):
            self.frame = _checked(frame)
            file = frame.index[0][0] if "file" in frame.index.names else ""
            has = [*self.frame, file or name]
            fitting = (each for each in KNOWN["layouts"] if all(named(has, [sign]) for sign in each["has"]))
            self.layout = KNOWN["table"] | next(fitting, {})
            for column in self.columns("nested"):
                self._flatten(column)
        self.name = f"{self.layout['folder']} {name}" if file else name
        self.notes = list(notes)
        self.used: list[str] = []  # the columns that turn out to make a group, or to be the total

    def columns(self, *roles: str) -> list[str]:
        """The columns that can play these parts, which layouts.toml explains. The likeliest comes first."""
        return named(self.frame, [pattern for role in roles for pattern in self.layout[role]])

    def _flatten(self, column: str) -> None:
        cells = self.frame[column].dropna()
        if column not in self.columns("text") and cells.dtype == "str" and cells.str.startswith('{"').any():
            cells = cells[cells != ""].map(parse_json)  # ART keeps its metrics as JSON text
        if cells.dtype == object:
            parts = frame_of(enumerate(dict(_leaves(cell, column)) for cell in cells), "row")
            parts, rest = parts.set_axis(cells.index), self.frame.drop(columns=column)
            # verifiers logs each score both inside `metrics` and beside it.
            twins = [name for name in parts if parts[name].equals(rest.get(name.removeprefix(f"{column}.")))]
            self.frame = rest.join(parts.drop(columns=twins), suffixes=("", " (nested)"))


def _checked(frame: pd.DataFrame) -> pd.DataFrame:
    limit("columns", frame.shape[1])
    frame = frame.rename(columns=lambda column: str(column).strip()).dropna(how="all")
    if len(twice := frame.columns[frame.columns.duplicated()]):
        raise ValueError(f"two columns are named {twice[0]!r}")
    if frame.empty:
        raise ValueError("it needs rows")
    if named([str(frame.iloc[-1, 0]).strip()], ["(grand )?totals?:?|sum|average|mean"]):
        raise ValueError("it ends in a row of totals, which would count as data. Delete that row.")
    return _by_uid(frame, uid[0]) if (uid := named(frame, ["uid"])) else frame


def _leaves(cell: Any, path: str) -> Iterator[tuple[str, object]]:
    """What a cell holds, by dotted path. In a list of turns, a later turn's value replaces an earlier's."""
    is_list = isinstance(cell, list | np.ndarray)
    if isinstance(cell, dict):
        for key, value in cell.items():
            yield from _leaves(value, f"{path}.{key}")
    elif is_list and all(isinstance(turn, dict) for turn in cell):
        for turn in cell:
            yield from _leaves(turn, path)
    elif is_list and named([path], KNOWN["per_token"]):
        yield path, np.array(cell, float).sum()
    elif cell is not None:
        yield path, cell


def _by_uid(frame: pd.DataFrame, uid: str) -> pd.DataFrame:
    """A `uid` is a group's id, a rollout's, or verl's GROUP_ROLLOUT_OUTPUT, whose last output counts."""
    steps = named(frame, KNOWN["table"]["step"])
    if frame.duplicated([*steps, uid], keep=False).mean() > 0.5:
        return frame
    ids = frame[uid].astype(str).str.strip().str.extract(r"^(.+)_(\d+)_\d+$")
    if ids[0].isna().all():
        return frame.rename(columns={uid: "rollout uid"})
    return frame.assign(**{uid: ids[0]})[~ids.join(frame[steps]).duplicated(keep="last")]
