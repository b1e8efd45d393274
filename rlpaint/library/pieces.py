"""Many sketches in little room. They link much the same functions, and each of those pieces is kept once."""

import json
import re
from pathlib import Path
from typing import Any

from filelock import FileLock

from rlpaint.library.linker import written
from rlpaint.workspace import digest, stored, write_whole

FILE, VERSION = "linked.json", 1
Record = dict[str, Any]  # anything that is stored with a sketch as its `code`


def taken_apart(record: Record, pieces: dict[str, str]) -> Record:
    """The record with only its written code. The rest joins `pieces`, and `linked` names a list of those."""

    def keep(text: str) -> str:
        name = "f" + digest(text.encode(errors="surrogatepass"))[:12]
        pieces[name] = text
        return name

    code = record.get("code") or ""
    if not (linked := code.removeprefix(written(code))):
        return record
    names = [keep(text) for text in re.split(r"(?m)^(?=function )", linked)]
    return record | {"code": written(code), "linked": keep(" ".join(names))}


def put_together(record: Record, pieces: dict[str, str]) -> Record:
    """Make a record's code whole again, in place."""
    if listing := record.pop("linked", None):
        record["code"] += "".join(pieces[name] for name in pieces[listing].split())
    return record


def pieces_in(folder: Path) -> dict[str, str]:
    if not (folder / FILE).exists():
        return {}
    with stored(folder / FILE, "linked code", VERSION) as saved:
        return saved["pieces"]


def stowed(records: list[Record], folder: Path) -> list[Record]:
    """The records taken apart, with their pieces saved in the folder."""
    pieces: dict[str, str] = {}
    records = [taken_apart(record, pieces) for record in records]
    if pieces:
        with FileLock(folder / ".linked.lock"):  # a run may be evaluated while it trains
            write_whole(folder / FILE, json.dumps({"version": VERSION, "pieces": pieces_in(folder) | pieces}))
    return records


def restored(records: list[Record], folder: Path) -> list[Record]:
    """The records as they were before they were stowed in the folder."""
    if not any("linked" in record for record in records):
        return records
    with stored(folder / FILE, "linked code", VERSION) as saved:
        return [put_together(record, saved["pieces"]) for record in records]
