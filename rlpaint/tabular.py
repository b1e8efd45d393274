"""Tables as programs, people and spreadsheets save them: CSV, JSON and Parquet."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from rlpaint.errors import RlpaintError
from rlpaint.workspace import read_text

LIMITS = {"bytes": 2_000_000_000, "rows": 20_000_000, "columns": 5_000, "levels of nesting": 100}
MISSING = ["", "-", "\u2013", "\u2014", "na", "n/a", "#n/a", "nan", "none", "null", "<na>"]
NUMERAL = r"\W?(\d+[^\w.:/-])*\d*\.?\d[\d,]*(e[-+]?\d+)?\s?[%)-]?"  # meant as a number, if not always plain
DECIMAL_COMMA = r"[-+]?(0,\d+|\d+,(\d\d?|\d{4,}))(e[-+]?\d+)?%?"  # 1,234 is not one: it could be thousands
Records = Iterator[tuple[int, dict[str, Any]]]  # each row, under its line's number
csv.field_size_limit(LIMITS["bytes"])  # the default is shorter than some completions


def read_table(
    path: Path, is_header: Callable[[list[str]], bool], header: str, is_cut: bool = False
) -> pd.DataFrame:
    """A file's rows, indexed by their place in it. A CSV's cells stay text.

    `is_header` knows a CSV's header row by its lower-case names, and `header` says in words what it needs.
    If the file `is_cut`, a last line with no end is left out.
    """
    with reading(path):
        limit("bytes", path.stat().st_size)
        if path.suffix.lower() in (".parquet", ".pq"):
            limit("rows", pq.read_metadata(path).num_rows)
            limit("columns", pq.read_metadata(path).num_columns)
            return numbered(pd.read_parquet(path))
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
        limit("rows", text.count("\n"))
        text = re.sub(r"\n.*\Z", "", text) if is_cut else text
        # A code fence and comments on top go, and their lines stay so that messages count rightly.
        text = re.sub(r"\A(\s*(```|//|# ).*\n)+", lambda top: "\n" * top[0].count("\n"), text)
        text = text.rstrip().removesuffix("\n```")
        if re.match(r"\s*\{.*\}[ \t]*\n\s*[^\s\]},]", text):
            return frame_of(json_lines(text), "line")
        if re.match(r"\s*(\{|\[\s*[\[\]{])", text):
            return frame_of(_json_rows(parse_json(text)), "row")
        return frame_of(_csv_rows(text, *_header(text, is_header, header)), "line")


def numbered(table: pd.DataFrame) -> pd.DataFrame:
    """The table with its rows counted from 1. An index that has a name becomes a column."""
    table = table.reset_index([level for level in table.index.names if level and level not in table])
    return table.set_axis(pd.RangeIndex(1, len(table) + 1, name="row"))


def numbers(table: pd.DataFrame) -> pd.DataFrame:
    """The columns that hold numbers, as floats. A stray or ambiguous cell among numbers is an error."""
    found = dict(table.select_dtypes(["number", "bool", "boolean"]).items())
    texts = {}
    for name in table.columns.difference(list(found), sort=False):
        filled = (text := _tidy(table[name])).dropna()
        if filled.iloc[:: 1 + len(filled) // 200].str.fullmatch(NUMERAL).mean() >= 0.5:
            texts[name] = text
    has_decimal_commas = any(text.str.fullmatch(DECIMAL_COMMA).any() for text in texts.values())
    for name, text in texts.items():
        plain = text.str.removesuffix("%")
        if has_decimal_commas:  # beside them, the point in 1.340 could mark thousands
            plain = plain.mask(plain.str.contains(".", regex=False)).str.replace(",", ".")
        values = pd.to_numeric(plain, errors="coerce")
        if (stray := values.isna() & text.notna()).any():
            raise RlpaintError(
                f"Column {name!r} has {table[name][stray].iloc[0]!r} in {place(stray)}, where a number is "
                "due. Use one decimal mark throughout, and nothing between thousands."
            )
        found[name] = values.mask(text.str.endswith("%"), values / 100)
    return pd.DataFrame({name: found[name].astype(float) for name in table if name in found}, table.index)


def place(chosen: pd.Series) -> str:
    """Where the first chosen row is, such as "line 7"."""
    first = chosen.index[chosen.to_numpy()].to_frame().iloc[0]
    return ", ".join(f"{unit} {number}" for unit, number in first.items())


@contextmanager
def reading(path: Path | str) -> Iterator[None]:
    """Whatever is wrong with a file is reported under its name."""
    try:
        yield
    except (OSError, ValueError, EOFError) as error:
        raise RlpaintError(f"Could not read {path}: {getattr(error, 'strerror', None) or error}") from error


def parse_json(text: str, line: int = 1) -> Any:
    """The value in a text that begins on this line of its file."""
    if text.count("[") + text.count("{") > LIMITS["levels of nesting"]:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        limit("levels of nesting", max(depths, default=0), f"the JSON from line {line}")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {line + error.lineno - 1} is cut off or is not JSON ({error.msg})") from error


def json_lines(text: str) -> Records:
    for number, line in enumerate(_lines(text), 1):
        if line.strip():
            row = parse_json(line.rstrip(), number)
            if not isinstance(row, dict):
                raise ValueError(f"line {number} is not a JSON object")
            limit("columns", len(row))
            yield number, row


def _json_rows(document: Any) -> Records:
    rows, names = document, ["Wall time", "Step", "Value"]  # TensorBoard exports bare rows
    if isinstance(document, dict):  # a trainer's state, a W&B table, or a single row
        rows = document.get("log_history", document.get("data"))
        rows, names = rows if isinstance(rows, list) else [document], document.get("columns", [])
    for number, row in enumerate(rows, 1):
        if isinstance(row, list) and isinstance(names, list) and len(row) == len(names):
            row = dict(zip(map(str, names), row, strict=True))
        if not isinstance(row, dict):
            raise ValueError(f"row {number} is not a JSON object, nor a list that fits the columns")
        yield number, row


def _csv_rows(text: str, top: int, delimiter: str, names: list[str]) -> Records:
    # Only a strict reader notices a stray quote that swallows the rows up to the next one.
    lines = islice(_lines(text), top - 1, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line, first = top, None
    try:
        for cells in reader:
            first = first or cells
            if "".join(cells[len(names) :]).strip():
                raise ValueError(f"line {line} has more cells than the header; check its quotes")
            if cells != first and "".join(cells).strip():  # pasted tables repeat the header
                yield line, dict(zip(names, cells, strict=False))
            line = top + reader.line_num
    except csv.Error as error:
        raise ValueError(f"line {line} has a quote that is not closed, or text after one") from error


def _header(text: str, is_header: Callable[[list[str]], bool], header: str) -> tuple[int, str, list[str]]:
    """The header's line, the separator, and the columns' names. Title rows may come first."""
    for number, line in enumerate(islice(_lines(text), 50), 1):
        for delimiter in "\t;,|":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            limit("columns", len(cells))
            names = pd.Index([cell.strip().lower() for cell in cells if cell.strip()])
            if len(names) > 1 and is_header(list(names)):
                if names.has_duplicates:
                    raise ValueError(f"two columns are named {names[names.duplicated()][0]!r}")
                return number, delimiter, [cell.strip() or f"unnamed {n}" for n, cell in enumerate(cells)]
    raise ValueError(f"no header row names {header}" if text else "it is empty, with no header row")


def frame_of(records: Records, unit: str) -> pd.DataFrame:
    # A part at a time, because a cell takes ten times the memory as a Python object.
    parts, names = [], set[str]()
    while rows := dict(islice(records, 10_000)):
        names.update(*rows.values())
        limit("columns", len(names))
        parts.append(pd.DataFrame(list(rows.values()), list(rows)))
    return pd.concat(parts or [pd.DataFrame()]).infer_objects().rename_axis(unit)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _tidy(column: pd.Series) -> pd.Series:
    text = column.astype(str).str.strip().str.lower().str.replace("\u2212", "-")
    return text.mask(text.isin(MISSING)).replace({"true": "1", "false": "0"})


def limit(unit: str, count: int, what: str = "it") -> None:
    if count > LIMITS[unit]:
        raise ValueError(f"{what} has {count:,} {unit}, and the limit is {LIMITS[unit]:,}")
