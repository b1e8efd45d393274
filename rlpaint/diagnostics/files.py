"""Tables as TRL, people and spreadsheets save them."""

import csv
import io
import re
from pathlib import Path

import numpy as np
import pandas as pd

from rlpaint.errors import RlpaintError
from rlpaint.workspace import read_text

STEP = r"(train/|_)?(global.?)?step|iteration"
GROUP = r"group(.?(id|index|idx))?"
PROMPT = r"prompt(.?(id|index|idx))?"
MISSING = ["", "-", "\u2013", "\u2014", "na", "n/a", "#n/a", "nan", "none", "null", "<na>"]


def read_file(path: Path) -> pd.DataFrame:
    try:
        if path.suffix.lower() in (".parquet", ".pq"):
            return pd.read_parquet(path)
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
        text = re.sub(r"\A(\s*(```|//|# ).*\n)+|\n```\s*\Z", "", text)  # a code fence, or comments on top
        if (first := text.lstrip()[:1]) in ("{", "["):
            lines = re.sub(r"\n\s*\n", "\n", text.strip()).encode()
            return pd.read_json(io.BytesIO(lines), lines=first == "{", precise_float=True, dtype=False)
        return _read_csv(text)
    except (ValueError, csv.Error) as error:
        raise RlpaintError(f"Could not read {path}: {str(error).strip()}") from error


def read_trl(folder: Path) -> pd.DataFrame:
    """TRL logs no group, and logs a batch again at each step that reuses it."""
    files = sorted(folder.glob("completions/*.parquet")) or sorted(folder.glob("completions_*.parquet"))
    if not files:
        raise RlpaintError(f"{folder} is neither an rlpaint run nor a TRL folder with log_completions=True.")
    batches: list[pd.DataFrame] = []
    for file in files:
        try:
            batch = read_file(file)
        except RlpaintError:
            if file == files[-1] and batches:
                break  # still being written
            raise
        if not {"step", "prompt", "completion", "advantage"} <= set(batch):
            raise RlpaintError(f"{file} is not one of TRL's completion logs. Name the file itself.")
        batch[["prompt", "completion"]] = batch[["prompt", "completion"]].map(str)
        if not batches or not batch.drop(columns="step").equals(batches[-1].drop(columns="step")):
            batches.append(batch)
    frame = pd.concat(batches, ignore_index=True)
    # A group is a run of one prompt whose advantages sum to 0. Neighbouring groups may share their prompt.
    runs = ((frame.prompt != frame.prompt.shift()) | (frame.step != frame.step.shift())).cumsum()
    longest, advantages = np.gcd.reduce(runs.value_counts().to_numpy()), frame.advantage.to_numpy()
    sizes = [n for n in range(2, longest) if longest % n == 0 and advantages.any()]
    size = next(
        (n for n in sizes if np.abs(advantages.reshape(-1, n).sum(axis=1)).max() < 1e-3 * advantages.std()),
        longest,
    )
    frame.attrs["trl"] = True
    return frame.assign(group=np.arange(len(frame)) // size)


def numbers(column: pd.Series) -> pd.Series | None:
    """The column as numbers, or None if it holds mostly text. A few stray cells are an error."""
    if pd.api.types.is_numeric_dtype(column):
        return column.astype(float)
    text = column.dropna().astype(str).str.strip().str.lower()
    text = text[~text.isin(MISSING)].replace({"true": "1", "false": "0"})
    if not text.head(200).str.fullmatch(r"\W?\.?\d[\d\W]*(e[-+]?\d+)?").mean() > 0.5:
        return None
    text = text.str.replace("[\\s\u00a0\u202f']", "", regex=True).str.replace("\u2212", "-")
    text = text.str.replace(r"^\((.*)\)$", r"-\1", regex=True)
    if len(commas := text[text.str.contains(",")]):
        grouped = commas.str.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?").all()
        if grouped and not text.str.contains(r"\.|,.*,").any() and not text.str.fullmatch(r"-?\d{3}").any():
            raise RlpaintError(
                f"{commas.iloc[0]!r} in {column.name!r} could be thousands or a decimal. Use no comma."
            )
        text = (
            text.str.replace(",", "")
            if grouped
            else text.str.replace(r"\.(?=.*,)", "", regex=True).str.replace(",", ".")
        )
    values = pd.to_numeric(text.str.removesuffix("%"), errors="coerce") / np.where(
        text.str.endswith("%"), 100, 1
    )
    if values.isna().any():
        row = values.index[values.isna()][0]
        raise RlpaintError(
            f"Column {column.name!r} has {column[row]!r} in data row {row + 1}, where a number is due."
        )
    return values.astype(float).reindex(column.index)


def _read_csv(text: str) -> pd.DataFrame:
    """The table under the first row that names a step, group or prompt column."""
    lines = text.split("\n", 50)
    for skip, line in enumerate(lines[:50]):
        for delimiter in "\t;,|":
            names = [
                name.strip()
                for name in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            ]
            named = [name.lower() for name in names if name]
            if len(named) > 1 and any(re.fullmatch(f"{STEP}|{GROUP}|{PROMPT}", name) for name in named):
                if twice := [name for name in named if named.count(name) > 1]:
                    raise ValueError(f"two columns are named {twice[0]!r}")
                # The header is read as a row too, so that pandas refuses a row with too many cells.
                body = io.BytesIO(("\n" * skip + "\n".join(lines[skip:])).encode())
                cells = pd.read_csv(body, sep=delimiter, header=None, dtype=str, skipinitialspace=True)
                rows = cells[
                    (cells == cells.iloc[0]).sum(axis=1) < len(named)
                ]  # pasted logs repeat the header
                if delimiter != "," and re.search(rf"\d,\d+(\n|\{delimiter})", text):
                    # Beside decimal commas, the point in 1.340 marks thousands.
                    rows = rows.replace(r"^(-?[1-9]\d{0,2})\.(\d{3})(?:\.(\d{3}))?$", r"\1\2\3", regex=True)
                return rows.set_axis([name or f"unnamed {n}" for n, name in enumerate(names)], axis=1)
    raise ValueError("no header row names a step, group or prompt column beside the scores")
