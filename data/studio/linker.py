"""Append to the written part of a sketch the library's functions that it calls.

python data/studio/linker.py WRITTEN.js > SKETCH.js
"""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

STUDIO = Path(__file__).parent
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
def studio_library() -> dict[str, Function]:
    """The hand, our own things, and the open things if they have been built."""
    folders = ("built", "things", "hand")
    return read_library(file for folder in folders for file in sorted((STUDIO / folder).glob("*.js")))


def link(written: str, library: dict[str, Function] | None = None) -> str:
    """The whole sketch. A name that the written part defines, or that the library lacks, is left alone."""
    library = studio_library() if library is None else library
    code = _COMMENT_OR_STRING.sub("", written)
    known = {function or variable for function, variable in _DEFINITION.findall(code)}
    linked, wanted = [], _CALL.findall(code)
    for name in wanted:  # the list grows as it is read
        if name in library and name not in known:
            known.add(name)
            linked.append(library[name])
            wanted += _CALL.findall(_COMMENT_OR_STRING.sub("", library[name].source))
    if not linked:
        return written
    credits = sorted({function.credit for function in linked if function.credit})
    sections = [written.rstrip(), "\n".join([HEADING, *credits]), *(function.source for function in linked)]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.write(link(Path(sys.argv[1]).read_text("utf-8")))
