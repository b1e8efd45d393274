"""Add a subject of your own to the things that sketches can name."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path

from anyascii import anyascii

from rlpaint.errors import RlpaintError, Unusable
from rlpaint.laptop.pictures import sketch_picture, svg_picture
from rlpaint.laptop.tracing import traced
from rlpaint.library import linker, own
from rlpaint.library.linker import HANDS
from rlpaint.models.painter import Painter
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.prompts import words_of
from rlpaint.render import Renderer
from rlpaint.render.files import read_sketch
from rlpaint.sheets import sheet
from rlpaint.workspace import location, stored, write_whole

MOST_FILES, WRITTEN = 12, 4
CHARACTERS = 24_000  # for all of a subject's forms, which every sketch of it holds
ASK = "Draw one {subject} in watercolour, whole and alone in the middle of bare paper, with no background."
PRESETS = HANDS["presets"]
STUDY = "const palette = {{}}, hand = {};\nfunction setup() {{ page(300, 300); {}({{ size: 200 }}); }}"


@dataclass(frozen=True)
class Learnt:
    subject: str
    name: str  # of its function
    forms: int
    file: Path
    picture: Path  # the subject in each named hand
    passed: bool  # whether all of those were painted

    def figures(self) -> dict[str, object]:
        return vars(self) | {"file": str(self.file), "picture": str(self.picture)}

    def __repr__(self) -> str:
        outcome = "is painted in each hand" if self.passed else "failed in some hands, as is shown"
        return (
            f"Learnt {self.subject!r}, which a sketch calls {self.name}. It {outcome} in {self.picture}. "
            f"To undo this, delete {self.file}."
        )


def learn(
    subject: str, files: Sequence[str | Path], renderer: Renderer, painter: Painter | None = None
) -> Learnt:
    """Learn from SVG files and sketches, from folders of them, or from what a capable `painter` writes."""
    subject = unicodedata.normalize("NFC", " ".join(subject.lower().split()))
    letters = [each for each in subject if each not in " '\u2019&-"]
    is_plain = all(unicodedata.category(each)[0] in "LMN" for each in letters)
    if not (is_plain and 1 <= len(letters) <= 40 and len(subject.split()) <= 4):
        raise RlpaintError(f"Name the subject in a few plain words, such as mushroom, not {subject!r}.")
    sources: dict[str, Path | str] = {}
    for given in map(Path, [files] if isinstance(files, str | Path) else files):
        inside = [path for path in sorted(given.glob("[!.]*")) if path.suffix.lower() in (".js", ".svg")]
        sources |= {str(path): path for path in (inside if given.is_dir() else [given])}
    if len(sources) > MOST_FILES:
        raise RlpaintError(f"There are {len(sources)} files. Choose the best {MOST_FILES} or fewer.")
    if painter:
        replies = painter.write([ASK.format(subject=subject)] * WRITTEN, 0)
        sources |= {f"the painter's sketch {number}": reply for number, reply in enumerate(replies, 1)}
    name, file = store(subject, sources, renderer)
    studies = [STUDY.format(json.dumps(hand), name) for hand in PRESETS.values()]
    paintings, picture = renderer.render_many(studies, range(len(studies))), file.with_suffix(".png")
    sheet([painting.image for painting in paintings], list(PRESETS), side=300).save(picture)
    passed = all(painting.ok for painting in paintings)
    return Learnt(subject, name, len(own.read(file, "forms")), file, picture, passed)


def store(subject: str, sources: Mapping[str, Path | str], renderer: Renderer) -> tuple[str, Path]:
    """Trace each file or sketch as a form of the subject. Returns its function's name, and its file."""
    name, forms, refusals = name_for(subject), [], []
    rests = {"rests": linker.shipped_things().get(name, {}).get("rests", "ground")}
    for title, source in sources.items():
        try:
            if isinstance(source, Path) and source.suffix.lower() in (".svg", ".svgz"):
                picture = svg_picture(source)
            else:
                picture = sketch_picture(
                    read_sketch(source) if isinstance(source, Path) else source, renderer
                )
            forms.append(rests | traced(picture, CHARACTERS // max(len(sources), 2)))
        except Unusable as error:
            refusals.append(f"Left out {title}. {error}")
    if not forms:
        advice = "Give some SVG files or sketches of it, or a painter, with --paint-url and --paint-model."
        raise Unusable("\n".join([f"There is nothing to learn {subject!r} from.", *(refusals or [advice])]))
    for refusal in refusals:
        print(refusal)
    return name, own.save(name, [subject], forms)


def name_for(subject: str) -> str:
    """A shipped thing's name if the subject is that thing. Else "my" keeps it clear of all other names."""
    taken = own.subjects()
    if earlier := [name for name, words in taken.items() if subject in words]:
        return earlier[0]
    joined = "".join(word.capitalize() for word in re.findall("[A-Za-z0-9]+", anyascii(subject)))
    plain = joined[:1].lower() + joined[1:]
    if subject.isascii() and plain in linker.shipped_things():
        return plain
    choices = (f"my{joined[:24]}{number if number > 1 else ''}" for number in count(1))
    return next(name for name in choices if name.lower() not in map(str.lower, taken))


def carry_over(renderer: Renderer) -> None:
    """Make things of the subjects that release 8fa6197 taught to the workspace's warm start, once."""
    adapter, done = location() / "warm_start", location() / "subjects" / "carried-over.json"
    if done.exists() or not (taught := _parts_taught(adapter)):
        return
    for subject, parts in taught.items():
        if [subject] not in own.subjects().values():
            sketches = {f"{adapter}, {subject} {n}": _alone(part) for n, part in enumerate(parts, 1)}
            try:
                store(subject, sketches, renderer)
            except Unusable as error:
                print(error)
    write_whole(done, json.dumps({"version": 1, "subjects": list(taught)}) + "\n")


def _parts_taught(adapter: Path) -> dict[str, list[str]]:
    """Each subject's functions. A painter with no list of them has them among its pieces."""
    if (adapter / "parts.json").exists():
        with stored(adapter / "parts.json", "list of parts", 1) as saved:
            return {subject: [code for code, _ in parts] for subject, parts in saved["parts"].items()}
    known, taught = Vocabulary.beside(adapter), dict[str, list[str]]()
    for subject, piece in product(known.subjects, known.pieces):
        if piece.startswith(f"function my{''.join(map(str.title, words_of(subject)))}("):
            taught.setdefault(subject, []).append(piece)
    return taught


def _alone(part: str) -> str:
    """A part holds the user's whole sketch as a function, which needs only a canvas."""
    name, size = re.findall(r"^function (\w+Sketch)\(brush\).*?height\] = \[(.*?)\]", part, re.M | re.S)[0]
    return f'{part}function setup() {{ createCanvas({size}, WEBGL); background("#faf7ef"); {name}(brush); }}'
