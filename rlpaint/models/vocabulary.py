"""Recurring pieces of code as single tokens, so that a small model can write a long sketch.

The pieces follow the syntax. Byte-pair merges would cut through numbers and brackets, and a model that
writes with those gets its shared functions right and the lines that vary wrong.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rlpaint.workspace import stored, write_whole

VERSION = 2  # version 1 has no grammar
LISTS, ROWS, PARTS = "vocabulary.json", "vocabulary.safetensors", "parts.json"
# setup and draw hold the composition, and comments are English: the model writes those bit by bit.
PIECE = re.compile(
    r"""(?P<function> ^function\ (?!setup\b|draw\b)\w+\([^\n]*\{\n (?:(?:[ \t][^\n]*)?\n)*? \}\n* )
      | (?P<comment> [ \t]*//[^\n]*\n* )
      | (?P<phrase> [^\n;]{1,80}? (?: [{,]\ (?=\w+:\ ) | ;\n* | \n+ ) )
      | [^\n;]* [\n;]?""",
    re.MULTILINE | re.VERBOSE,
)


def pieces_of(sketches: Iterable[str]) -> tuple[str, ...]:
    """Each function, `key: value` pair and short statement that two or more of the sketches share."""
    counts: Counter[str] = Counter()
    for sketch in set(sketches):
        counts.update({found["function"] or found["phrase"] or "" for found in PIECE.finditer(sketch)})
    # With no space in it, a piece is hardly longer than a token, and its accents would be decoded as bytes.
    return tuple(sorted(piece for piece, count in counts.items() if count > 1 and " " in piece))


@dataclass(frozen=True)
class Vocabulary:
    """What a painter was taught, kept beside its adapter. It writes each of the `pieces` as one token.

    A painter of the library has a `grammar`. Any other has the names that it knows for its `subjects`.
    """

    pieces: tuple[str, ...] = ()
    subjects: dict[str, list[str]] = field(default_factory=dict)
    grammar: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def beside(cls, adapter: Path | None) -> "Vocabulary":
        if adapter is None or not Path(adapter, LISTS).exists():
            return cls()
        with stored(Path(adapter, LISTS), "vocabulary", VERSION) as saved:
            return cls(tuple(saved["pieces"]), saved["subjects"], saved.get("grammar", {}))

    def save(self, folder: Path) -> None:
        write_whole(folder / LISTS, json.dumps({"version": VERSION, **vars(self)}, indent=1) + "\n")


def tables_of(model: Any) -> list[Any]:
    """A model's embedding table, and its output table if that is another."""
    tables = [model.get_input_embeddings().weight, model.get_output_embeddings().weight]
    return tables[:1] if tables[0] is tables[1] else tables


def install_rows(model: Any, adapter: Path, size: int) -> None:
    """Give the pieces, which are the last of the tokenizer's `size` tokens, their learnt rows."""
    from safetensors.torch import load_file

    if size > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(size, mean_resizing=False)
    for table, rows in zip(tables_of(model), load_file(adapter / ROWS)["rows"], strict=True):
        table.data[size - len(rows) : size] = rows
