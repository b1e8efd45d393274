"""A packed painter is a zip of an adapter's folder. It may be a stranger's, so all of it is checked."""

import json
import re
import tempfile
import tomllib
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import numpy as np
from jsonschema import Draft202012Validator, ValidationError, validators
from safetensors import SafetensorError
from safetensors.numpy import load_file

from rlpaint.errors import RlpaintError
from rlpaint.library import own
from rlpaint.models.grammar import END
from rlpaint.models.policy import CONFIG, WEIGHTS
from rlpaint.models.vocabulary import LISTS, ROWS, Vocabulary
from rlpaint.runs.recipe import Row
from rlpaint.workspace import digest, home, stored

VERSION = 1
SETTINGS, CARD, SHEET = "packed.json", "README.md", "sheet.jpg"
FILES = (SETTINGS, CONFIG, WEIGHTS, LISTS, ROWS, CARD, SHEET)
MOST_BYTES, MOST_UNPACKED, MOST_JSON, MOST_SUBJECTS = 20_000_000, 30_000_000, 2_000_000, 500
SCHEMAS = tomllib.loads(Path(__file__).with_name("packed.toml").read_text("utf-8"))
# JSON Schema itself takes 8.0 for an integer, and torch does not.
_TYPES = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
_Validator = validators.extend(Draft202012Validator, type_checker=_TYPES)
# What the readers of zips, JSON and tensors raise for bytes that are not theirs.
DAMAGE = (BadZipFile, EOFError, zlib.error, RuntimeError, ValueError, TypeError, KeyError, SafetensorError)


def unpack(file: Path) -> Path:
    """The painter's folder in the workspace. It is named for the file's content, and made only once."""
    if file.stat().st_size > MOST_BYTES:
        raise RlpaintError(f"{file} is too large for a packed painter. The limit is {MOST_BYTES:,} bytes.")
    folder = home() / "painters" / f"{file.stem[:50]}-{digest(file.read_bytes())}"
    if folder.exists():
        return folder
    with tempfile.TemporaryDirectory(dir=home(), prefix=".unpacking-") as scratch:
        draft = Path(scratch, "painter")
        try:
            with ZipFile(file) as archive:
                _check_members(archive)
                archive.extractall(draft)
            check(draft)
        except (*DAMAGE, OSError) as error:
            raise RlpaintError(f"{file} cannot be opened as a packed painter: {error}.") from error
        folder.parent.mkdir(exist_ok=True)
        if not folder.exists():  # as another process may have unpacked it meanwhile
            draft.rename(folder)
    print(f"Unpacked {file} into {folder}, which has its card and a sheet of its work.")
    if words := subjects_in(folder):
        print(f"It brings {', '.join(words)}. Only it paints those, and your own subjects stay as they are.")
    return folder


def settings_in(folder: Path) -> Row:
    """An unpacked painter's model, system prompt, sampling and lengths."""
    with stored(folder / SETTINGS, "packed painter", VERSION):
        return {name: value for name, value in _valid(folder, SETTINGS).items() if name != "version"}


def subjects_in(folder: Path) -> list[str]:
    return [own.read(file, "words")[0] for file in own.files_in(folder).values()]


def check(folder: Path) -> None:
    """Raises one of DAMAGE unless the folder holds a plain LoRA of a known model, and nothing but data."""
    settings, config = _valid(folder, SETTINGS), _valid(folder, CONFIG)
    if config.get("base_model_name_or_path") != settings["model"]:
        raise ValueError(f"{CONFIG} names another model than {SETTINGS} does")
    bounds = [bound for stretch in config.get("layer_replication", []) for bound in stretch]
    if bounds != sorted(bounds):
        raise ValueError(f"{CONFIG} repeats layers of the model")
    for file in own.files_in(folder).values():
        _valid(folder, f"subjects/{file.name}")
    _check_tensors(folder / WEIGHTS, r"[\w.]+\.lora_[AB]\.weight")
    taught = _valid(folder, LISTS) if (folder / LISTS).exists() else vars(Vocabulary())
    if taught["pieces"]:
        _check_tensors(folder / ROWS, "rows")
    grammar = taught.get("grammar") or {"texts": {}, "rules": {}}
    for state, rule in grammar["rules"].items():
        if rule.keys() - grammar["texts"].keys() or set(rule.values()) - {*grammar["rules"], END}:
            raise ValueError(f"the grammar leads nowhere from its state {state!r:.60}")


def _check_members(archive: ZipFile) -> None:
    members, names = archive.infolist(), archive.namelist()
    if len(members) > len(FILES) + MOST_SUBJECTS or sum(each.file_size for each in members) > MOST_UNPACKED:
        raise ValueError(f"it holds over {MOST_SUBJECTS} subjects, or over {MOST_UNPACKED:,} bytes")
    if {member.compress_type for member in members} - {ZIP_STORED, ZIP_DEFLATED}:  # others have no bound
        raise ValueError("it is compressed by another method than deflate")
    with suppress(*DAMAGE):  # which `check` names
        if json.loads(archive.open(SETTINGS).read(MOST_JSON))["version"] > VERSION:
            raise RlpaintError(f"{archive.filename} cannot be opened: its format is newer. Upgrade rlpaint.")
    for name in names:
        if name not in FILES and not re.fullmatch(rf"subjects/({own.NAME}\.json)?", name):
            raise ValueError(f"it holds {name!r:.80}, which `rlpaint pack` never writes")


def _valid(folder: Path, name: str) -> Row:
    """One of the JSON files, if it fits its schema in packed.toml."""
    if not (folder / name).exists() or (folder / name).stat().st_size > MOST_JSON:
        raise ValueError(f"it needs {name}, of at most {MOST_JSON:,} bytes")
    try:
        # NaN, which no bound would catch, is read as text.
        content = json.loads((folder / name).read_bytes(), parse_constant=str)
        json.dumps(content, ensure_ascii=False).encode()  # which half of a surrogate pair fails
        _Validator(SCHEMAS[name.split("/")[0]]).validate(content)
    except ValidationError as error:
        raise ValueError(f"in {name}, at {error.json_path!r:.80}, {error.message:.200}") from error
    except ValueError as error:
        raise ValueError(f"{name} is not JSON ({error})") from error
    return content


def _check_tensors(file: Path, names: str) -> None:
    tensors = load_file(file) if file.exists() else {}
    if not tensors or not all(re.fullmatch(names, name) for name in tensors):
        raise ValueError(f"{file.name} is missing, or holds other weights than a plain LoRA's")
    if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
        raise ValueError(f"{file.name} holds weights that are not numbers")
