"""Append to the written part of a sketch the library's functions that it calls."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rlpaint.library import own
from rlpaint.workspace import LIBRARY

HEADING = "// Linked from the library: what the lines above call, and the strokes that those use."

# A library function starts at the margin, and ends with a brace at the margin.
_FUNCTION = re.compile(r"^function (\w+)\(.*?^}$", re.MULTILINE | re.DOTALL)
_CREDIT = re.compile(r"^// Credit: .*$", re.MULTILINE)
_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_CALL = re.compile(r"(?<![\w$])(?<![^.]\.)(\w+)\s*\(")  # after three dots, but not after one
_DEFINITION = re.compile(r"\bfunction\s+(\w+)|^(?:const|let|var)\s+(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Function:
    source: str
    credit: str  # its file's "// Credit:" line, or nothing


def read_library(files: Iterable[Path]) -> dict[str, Function]:
    """The functions of some JavaScript files, by name. Of two with one name, the later is kept."""
    library = {}
    for file in files:
        text = file.read_text("utf-8")
        credit = "\n".join(_CREDIT.findall(text))
        library |= {found[1]: Function(found[0], credit) for found in _FUNCTION.finditer(text)}
    return library


@cache
def shipped_library() -> dict[str, Function]:
    """The hand, our own things, and the open things if they have been built."""
    folders = ("built", "things", "hand")
    return read_library(file for folder in folders for file in sorted((LIBRARY / folder).glob("*.js")))


def names() -> set[str]:
    """Every thing that can be linked, shipped or the user's."""
    return _shipped_things() | own.files().keys()


@cache
def _shipped_things() -> set[str]:
    with (LIBRARY / "chosen.csv").open(encoding="utf-8") as file:
        return {row["name"] for row in csv.DictReader(file)} & shipped_library().keys()


def written(sketch: str) -> str:
    """The part of a sketch that its painter wrote. That is all of one which links nothing."""
    return sketch.partition(f"\n{HEADING}")[0]


def link(sketch: str, library: dict[str, Function] | None = None) -> str:
    """The whole sketch. One that does not call the library's `page` is left as it is."""
    library = shipped_library() if library is None else library
    code = _COMMENT_OR_STRING.sub("", sketch)
    known = {function or variable for function, variable in _DEFINITION.findall(code)}
    linked, wanted = [], _CALL.findall(code)
    if "page" not in wanted or "page" in known:
        return sketch
    for name in wanted:  # the list grows as it is read
        if name in library and name not in known:
            known.add(name)
            linked.append(library[name])
            wanted += _CALL.findall(_COMMENT_OR_STRING.sub("", library[name].source))
    credits = sorted({function.credit for function in linked if function.credit})
    sections = [sketch.rstrip(), "\n".join([HEADING, *credits]), *(function.source for function in linked)]
    return "\n\n".join(sections) + "\n"
