"""Teach the laptop painter a subject of your own, and use the result if it passes a check."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle, islice, product
from pathlib import Path
from random import Random

from rlpaint.errors import RlpaintError
from rlpaint.laptop.library.colours import PAINTS, word_for
from rlpaint.laptop.library.compose import SUBJECTS, Lesson, Part, lesson
from rlpaint.laptop.parts import Unusable, as_part, name_of
from rlpaint.models.painter import Painter
from rlpaint.models.policy import Policy
from rlpaint.models.vocabulary import PARTS, Vocabulary
from rlpaint.pool.match import Match
from rlpaint.pool.store import Store
from rlpaint.profiles import LAPTOP
from rlpaint.prompts import prompt_for, words_of
from rlpaint.render import Renderer
from rlpaint.render.files import read_sketch
from rlpaint.runs import painters
from rlpaint.sheets import sheet
from rlpaint.training.rollouts import Rollout, roll_out
from rlpaint.training.warm_start import fine_tune, lessons
from rlpaint.workspace import TRAINED, home, stored, write_whole

NEW_LESSONS, OLD_LESSONS, RATE = 240, 300, 4e-4
REMINDERS = 40  # lessons in each subject that was learnt before
MOST_SKETCHES, WRITTEN = 12, 4
TRIES, PASS_MARK = 16, 0.75  # of the new subject
OLD_TRIES, LUCK = 30, 0.1  # of the old ones, and the share of them that may be lost to chance
ASK = "Draw one {subject} in watercolour, whole and alone in the middle of bare paper, with no background."
MAIN = re.compile(r'main: "(#\w+)"')
Parts = dict[str, list[tuple[str, str]]]  # for each subject, its parts' code and their own colours' words


@dataclass(frozen=True)
class Learnt:
    """The shares of tries that were as asked: of the `new` subject, and of the old `before` and `after`."""

    subject: str
    new: float
    before: float
    after: float
    picture: Path  # every try at the new subject
    start: str  # the painter that was taught, in words
    painter: Path  # the new one's folder

    @property
    def passed(self) -> bool:
        return self.new >= PASS_MARK and self.after >= self.before - LUCK

    def figures(self) -> dict[str, object]:
        paths = {"picture": str(self.picture), "painter": str(self.painter)}
        return vars(self) | paths | {"passed": self.passed}

    def __repr__(self) -> str:
        outcome = "It is the painter in use." if self.passed else "The painter in use is unchanged."
        return (
            f"Taught from {self.start}, the new painter paints {self.subject!r} as asked in {self.new:.0%} "
            f"of tries, where it needs {PASS_MARK:.0%}. It paints its old subjects in {self.after:.0%}, "
            f"against {self.before:.0%} before. {outcome} Its tries are in {self.picture}."
        )


def learn(
    subject: str, files: Sequence[str | Path], renderer: Renderer, painter: Painter | None = None
) -> Learnt:
    """Learn from sketches of the subject: `files`, folders of them, or what a capable `painter` writes.

    The result is a new painter, which knows the subjects of the one in use as well.
    """
    subject = " ".join(subject.lower().split())
    if not 1 <= len(words_of(subject)) <= 3 or not re.fullmatch(r"[\w '-]+", subject):
        raise RlpaintError(
            f"Name the subject in one to three plain words, such as mushroom, not {subject!r}."
        )
    start, store = _pupil(), Store()
    parts = _parts_learnt(start) | {subject: _parts(subject, _sketches(subject, files, painter), renderer)}
    print(f"Teaching {subject!r} to {painters.name_of(start)}.")
    folders = (home() / "learning" / f"{'-'.join(words_of(subject))}-{number}" for number in count(1))
    folder = next(folder for folder in folders if not (folder / "manifest.json").exists())
    taught = _teach(folder, start, subject, parts)

    colours = [colour for colour in PAINTS if colour not in {own for _, own in parts[subject]}]
    Random(0).shuffle(colours)
    prompts = [prompt_for(colour, subject) for colour in islice(cycle(colours), TRIES)]
    tries, picture = roll_out(prompts, taught, renderer, 0, range(TRIES)), folder.with_suffix(".png")
    sheet([each.painting.image for each in tries], prompts, side=220).save(picture)
    new = sum(map(_is_as_asked, tries)) / TRIES
    before, after = (_old_subjects(policy, start, subject, store, renderer) for policy in (start, taught))
    learnt = Learnt(subject, new, before, after, picture, painters.name_of(start), folder)
    if learnt.passed:
        painters.use(folder)
        for each in tries:  # once they are rated, the judge has references of the subject
            store.add([each.painting], prompt=each.request, subject=subject, source=f"run {folder.name}")
    return learnt


def _pupil() -> Policy:
    """The painter in use if it has the library's parts, which the lessons hold. Else the shipped one."""
    adapter = LAPTOP.policy().adapter
    knows_library = set(Vocabulary.beside(TRAINED).pieces) <= set(Vocabulary.beside(adapter).pieces)
    return replace(LAPTOP.policy(trained=False), adapter=adapter if knows_library else TRAINED)


def _sketches(subject: str, files: Sequence[str | Path], painter: Painter | None) -> dict[str, str]:
    """Each sketch's text, by where it came from."""
    sketches = {}
    for given in map(Path, [files] if isinstance(files, str | Path) else files):
        for path in sorted(given.glob("*.js")) if given.is_dir() else [given]:
            sketches[str(path)] = read_sketch(path)
    if len(sketches) > MOST_SKETCHES:
        raise RlpaintError(f"There are {len(sketches)} sketches. Choose the best {MOST_SKETCHES} or fewer.")
    if painter:
        replies = painter.write([ASK.format(subject=subject)] * WRITTEN, 0)
        sketches |= {f"the painter's sketch {number}": reply for number, reply in enumerate(replies, 1)}
    return sketches


def _parts(subject: str, sketches: dict[str, str], renderer: Renderer) -> list[tuple[str, str]]:
    parts = []
    for source, sketch in sketches.items():
        try:
            part = _with_colour(as_part(subject, sketch, renderer))
            trial = renderer.render(lesson(0, subject, Part(name_of(subject), *part)).code)
            if not trial.ok:
                raise Unusable(f"It fails inside another picture. {trial.message}")
            parts.append(part)
        except Unusable as error:
            print(f"Left out {source}. {error}")
    if not parts:
        raise RlpaintError(
            f"There is no sketch of {subject!r} to learn from. Give some .js files that paint it, or a "
            "painter that can write them, with --paint-url and --paint-model."
        )
    return parts


def _with_colour(part: str) -> tuple[str, str]:
    return part, word_for(re.findall(r'dipped\(brush, "(#\w+)"', part)[0])


def _parts_learnt(policy: Policy) -> Parts:
    """A painter with no list of its parts has them among its pieces, with any that were replaced."""
    if (listed := Path(str(policy.adapter), PARTS)).exists():
        with stored(listed, "list of parts", 1) as saved:
            return saved["parts"]
    known, parts = Vocabulary.beside(policy.adapter), Parts()
    for subject, piece in product(known.subjects, known.pieces):
        if piece.startswith(f"function {name_of(subject)}("):
            parts.setdefault(subject, []).append(_with_colour(piece))
    return parts


def _lessons(subject: str, parts: Parts) -> Iterator[Lesson]:
    """Lessons in the old subjects keep them from being forgotten."""
    dice, old = Random(0), [name for name in SUBJECTS if name not in parts]
    for name in islice(cycle(old), OLD_LESSONS):
        yield lesson(dice.getrandbits(32), name)
    for name, forms in parts.items():
        for form in islice(cycle(forms), NEW_LESSONS if name == subject else REMINDERS):
            yield lesson(dice.getrandbits(32), name, Part(name_of(name), *form))


def _teach(folder: Path, start: Policy, subject: str, parts: Parts) -> Policy:
    """A part, however long, is one new token, and so is the start of a call to it."""
    known = Vocabulary.beside(start.adapter)
    fresh = [f"  {name_of(subject)}({{ ", *(code for code, _ in parts[subject])]
    pieces = tuple(dict.fromkeys([*known.pieces, *fresh]))
    words = tuple(sorted({*known.words, *words_of(subject)}))
    taught = Vocabulary(pieces, words, {subject: [subject]} | known.subjects)
    entries = [each.entry(number) for number, each in enumerate(_lessons(subject, parts))]
    policy = fine_tune(folder, start, lessons(entries, start, 1, 0, pieces), taught, RATE)
    write_whole(folder / PARTS, json.dumps({"version": 1, "parts": parts}, indent=1))
    return policy


def _is_as_asked(rollout: Rollout) -> bool:
    """Read from the code, since an image model may not know a subject of the user's own."""
    code, request = rollout.painting.code, rollout.request
    has_colour = bool(set(MAIN.findall(code)[:1]) & set(PAINTS[request.colour]))
    return rollout.painting.ok and has_colour and f"\n  {name_of(str(request.subject))}({{" in code


def _old_subjects(policy: Policy, start: Policy, new: str, store: Store, renderer: Renderer) -> float:
    """The share of tries that show the old subject that was asked for, by the taste model's own check."""
    subjects = [subject for subject in Vocabulary.beside(start.adapter).subjects if subject != new]
    prompts = [prompt_for(None, subjects[n % len(subjects)]) for n in range(OLD_TRIES)]
    match = Match.fit(store.freeze())
    tries = roll_out(prompts, policy, renderer, 0, range(OLD_TRIES))
    shown = [each.painting.ok and match([each.painting.webp], each.request)[0] > 0.5 for each in tries]
    return float(sum(shown) / OLD_TRIES)
