"""Append to the written part of a sketch the library's functions that it calls."""

import csv
import difflib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from rlpaint.errors import ServiceError
from rlpaint.library import own
from rlpaint.workspace import LIBRARY

HEADING = "// Linked from the library: what the lines above call, and the strokes that those use."

HANDS = json.loads((LIBRARY / "hands.json").read_text("utf-8"))  # the choices, named hands, pages and paints

# A library function starts at the margin, and ends with a brace at the margin.
_FUNCTION = re.compile(r"^function (\w+)\(.*\n(?:.*\n)*?}$", re.MULTILINE)
_CREDIT = re.compile(r"^// Credit: .*$", re.MULTILINE)
# One that is never closed matches too, so that no text is searched twice.
_COMMENT_OR_STRING = re.compile(
    r"""//[^\n]* | /\*.*?(?:\*/|\Z) | `(?:\\.|[^`])*+`? | "(?:\\.|[^"\n])*+"? | '(?:\\.|[^'\n])*+'?""",
    re.DOTALL | re.VERBOSE,
)
_NO_PROPERTY = r"(?<![\w$])(?<![^.]\.)"  # after three dots, but not after one
_CALL = re.compile(rf"{_NO_PROPERTY}(\w++)\s*+\(")
_DEFINITION = re.compile(r"\bfunction\s++(\w+)|^(?:const|let|var)\s++(\w+)", re.MULTILINE)
# Any use of the name but a call or a key: a function, a variable, a parameter or a method.
_OWN_PAGE = re.compile(rf"function[\s*]++page\b|{_NO_PROPERTY}page\b\s*+(?:[^(:]|\([^()]*+\)\s*+{{)")


@dataclass(frozen=True)
class Function:
    source: str
    credit: str = ""  # its file's "// Credit:" line

    @cached_property
    def calls(self) -> list[str]:
        return list(dict.fromkeys(_CALL.findall(_COMMENT_OR_STRING.sub("", self.source))))


def read_library(files: Iterable[Path]) -> dict[str, Function]:
    """The functions of some JavaScript files, by name. Of two with one name, the later is kept."""
    library: dict[str, Function] = {}
    for file in files:
        text = file.read_text("utf-8")
        credit = "\n".join(_CREDIT.findall(text))
        library |= {found[1]: Function(found[0], credit) for found in _FUNCTION.finditer(text)}
    return library


@cache
def shipped_library() -> dict[str, Function]:
    """The open things, our own things and the hand."""
    if not (LIBRARY / "built" / "things.js").exists():
        raise ServiceError("The library's things are not built. Run `make setup`, or install rlpaint again.")
    folders = ("built", "things", "hand")
    return read_library(file for folder in folders for file in sorted((LIBRARY / folder).glob("*.js")))


@cache
def shipped_things() -> dict[str, dict[str, str]]:
    """Each shipped thing's row of chosen.csv, by its name."""
    with (LIBRARY / "chosen.csv").open(encoding="utf-8") as file:
        return {row["name"]: row for row in csv.DictReader(file) if row["name"] in shipped_library()}


def names() -> set[str]:
    """Every thing that can be linked, shipped or the user's."""
    return shipped_things().keys() | own.files().keys()


def thing_function(name: str, forms: list[own.Form]) -> str:
    """A function that paints one of a thing's forms, which its seed picks."""
    listed = "".join(f"    {json.dumps(form)},\n" for form in forms)
    return f"function {name}(at) {{\n  paintThing(at, () => random([\n{listed}  ]));\n}}"


def written(sketch: str) -> str:
    """The part of a sketch that its painter wrote. That is all of one which links nothing."""
    return sketch.partition(f"\n{HEADING}")[0]


def link(sketch: str, library: dict[str, Function] | None = None) -> str:
    """The whole sketch. One that does not call the library's `page` is left as it is.

    What was linked before stays, and only what it lacks is added.
    """
    head = written(sketch)
    code, before = _COMMENT_OR_STRING.sub("", head), sketch[len(head) :]
    wanted = _CALL.findall(code)
    if "page" not in wanted or _OWN_PAGE.search(code):
        return sketch
    library, users = library or shipped_library(), own.files()
    known = {function or variable for function, variable in _DEFINITION.findall(code)}
    known.update(re.findall(r"^function (\w+)", before, re.MULTILINE))
    added = []
    for name in wanted:  # the list grows as it is read
        if name in known or not (name in users or name in library):
            continue
        known.add(name)
        if name in users:
            added.append(Function(thing_function(name, own.read(users[name], "forms"))))
        else:
            added.append(library[name])
        wanted += added[-1].calls
    if not added:
        return sketch
    notes = dict.fromkeys([HEADING, *(function.credit for function in added)])
    heading = "\n".join(note for note in notes if note not in before and note)
    sections = [sketch.rstrip(), heading, *(function.source for function in added)]
    return "\n\n".join(filter(None, sections)) + "\n"


def advice(error: str, sketch: str) -> str:
    """What to say if a sketch's error comes from calling a thing that the library lacks. Else nothing."""
    missing = re.match(r"(?:\w+: )?(\w{1,80}) is not defined", error)
    if not (missing and HEADING in sketch and re.search(rf"\b{missing[1]}\(\s*[{{)]", written(sketch))):
        return ""
    nearest = ", ".join(difflib.get_close_matches(missing[1], names(), cutoff=0))
    return f"The library has no such thing. The nearest names are {nearest}, and `rlpaint learn` adds others."
