"""Teach the laptop painter a subject of your own, and make it the default if it passes a check."""

import json
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from random import Random

from rlpaint.errors import RlpaintError
from rlpaint.laptop.lessons import MAIN, Composer, as_known
from rlpaint.laptop.parts import Unusable, as_part, name_of
from rlpaint.models.painter import Painter
from rlpaint.models.policy import Policy
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.pool.entry import Entry
from rlpaint.pool.match import Match
from rlpaint.pool.store import Store
from rlpaint.profiles import LAPTOP
from rlpaint.prompts import prompt_for, words_of
from rlpaint.render import Renderer
from rlpaint.sheets import sheet
from rlpaint.training.rollouts import Rollout, roll_out
from rlpaint.training.warm_start import fine_tune, lessons
from rlpaint.workspace import TRAINED, home, read_text, stored, write_whole

NEW_LESSONS, OLD_LESSONS, RATE = 240, 300, 4e-4
REMINDERS = 40  # lessons in each subject that was learnt before
MOST_SKETCHES, WRITTEN = 12, 4
TRIES, PASS_MARK = 16, 0.75  # of the new subject
OLD_TRIES, LUCK = 30, 0.1  # of the old ones, and the share of them that may be lost to chance
ASK = "Draw one {subject} in watercolour, whole and alone in the middle of bare paper, with no background."
Parts = dict[str, list[tuple[str, str]]]  # for each subject, its parts' code and their own colours' words


@dataclass(frozen=True)
class Learnt:
    """The shares of tries that were as asked: of the `new` subject, and of the old `before` and `after`."""

    subject: str
    new: float
    before: float
    after: float
    picture: Path  # every try at the new subject

    @property
    def passed(self) -> bool:
        return self.new >= PASS_MARK and self.after >= self.before - LUCK

    def figures(self) -> dict[str, object]:
        return vars(self) | {"picture": str(self.picture), "passed": self.passed}

    def __repr__(self) -> str:
        outcome = "It is now the default painter." if self.passed else "The default painter is unchanged."
        return (
            f"The new painter paints {self.subject!r} as asked in {self.new:.0%} of tries, where it needs "
            f"{PASS_MARK:.0%}. It paints its old subjects as asked in {self.after:.0%}, against "
            f"{self.before:.0%} before. {outcome} Its tries are in {self.picture}."
        )


def learn(
    subject: str, files: Sequence[str | Path], renderer: Renderer, painter: Painter | None = None
) -> Learnt:
    """Learn from sketches of the subject: `files`, folders of them, or what a capable `painter` writes.

    The painter keeps its other subjects. The one that it replaces stays in the workspace, renamed.
    """
    subject = " ".join(subject.lower().split())
    if not 1 <= len(words_of(subject)) <= 3 or not re.fullmatch(r"[\w '-]+", subject):
        raise RlpaintError(
            f"Name the subject in one to three plain words, such as mushroom, not {subject!r}."
        )
    store, folder, own = Store(), home() / "learning" / name_of(subject), home() / "warm_start"
    pieces = Vocabulary.beside(TRAINED).pieces
    library = [
        as_known(e, pieces) for e in store.entries() if e.source == "starter (library)" and not e.held_out
    ]
    composer, earlier = Composer(library), _parts_learnt(own)
    start = replace(LAPTOP.policy(), adapter=own if earlier else TRAINED, max_tokens=LAPTOP.max_tokens)
    parts = earlier | {subject: _parts(subject, _sketches(subject, files, painter), composer, renderer)}

    dice = Random(0)
    # Lessons in the old subjects keep them from being forgotten.
    liked = [entry for entry in library if entry.tier != "nope" and entry.subject not in parts]
    entries = dice.sample(liked, min(OLD_LESSONS, len(liked)))
    for name, forms in parts.items():
        for _ in range(NEW_LESSONS if name == subject else REMINDERS):
            entries.append(composer.lesson(name, *dice.choice(forms), dice))
    taught = _teach(folder, start, entries, subject, parts)

    colours = [colour for colour in composer.paints if colour not in {own for _, own in parts[subject]}]
    prompts = [prompt_for(colour, subject) for colour in dice.sample(colours, TRIES)]
    tries = roll_out(prompts, taught, renderer, 0, range(TRIES))
    sheet([each.painting.image for each in tries], prompts, side=220).save(folder.with_suffix(".png"))
    new = sum(_is_as_asked(each, composer) for each in tries) / TRIES
    before, after = (_old_subjects(policy, start, subject, store, renderer) for policy in (start, taught))
    learnt = Learnt(subject, new, before, after, folder.with_suffix(".png"))
    if learnt.passed:
        if own.exists():
            own.rename(own.with_name(f"warm_start-until-{datetime.now():%Y%m%d-%H%M%S}"))
        shutil.move(folder, own)
        for each in tries:  # once they are rated, the judge has references of the subject
            store.add([each.painting], prompt=each.request, subject=subject, source=f"run {folder.name}")
    return learnt


def _sketches(subject: str, files: Sequence[str | Path], painter: Painter | None) -> dict[str, str]:
    """Each sketch's text, by where it came from."""
    sketches = {}
    for given in map(Path, [files] if isinstance(files, str | Path) else files):
        for path in sorted(given.glob("*.js")) if given.is_dir() else [given]:
            sketches[str(path)] = read_text(path)
    if len(sketches) > MOST_SKETCHES:
        raise RlpaintError(f"There are {len(sketches)} sketches. Choose the best {MOST_SKETCHES} or fewer.")
    if painter:
        replies = painter.write([ASK.format(subject=subject)] * WRITTEN, 0)
        sketches |= {f"the painter's sketch {number}": reply for number, reply in enumerate(replies, 1)}
    return sketches


def _parts(
    subject: str, sketches: dict[str, str], composer: Composer, renderer: Renderer
) -> list[tuple[str, str]]:
    parts = []
    for source, sketch in sketches.items():
        try:
            code, colour = as_part(subject, sketch, renderer)
            part = code, composer.word_for(colour)
            trial = renderer.render(str(composer.lesson(subject, *part, Random(0)).code))
            if not trial.ok:
                raise Unusable(f"It fails inside another picture. {trial.message}")
        except Unusable as error:
            print(f"Left out {source}. {error}")
            continue
        parts.append(part)
    if not parts:
        raise RlpaintError(
            f"There is no sketch of {subject!r} to learn from. Give some .js files that paint it, or a "
            "painter that can write them, with --paint-url and --paint-model."
        )
    return parts


def _parts_learnt(adapter: Path) -> Parts:
    if not (adapter / "parts.json").exists():
        return {}
    with stored(adapter / "parts.json", "list of parts", 1) as saved:
        return saved["parts"]


def _teach(folder: Path, start: Policy, entries: list[Entry], subject: str, parts: Parts) -> Policy:
    """A part, however long, is one new token, and so is the start of a call to it."""
    known = Vocabulary.beside(start.adapter)
    fresh = [f"  {name_of(subject)}({{ ", *(code for code, _ in parts[subject])]
    pieces = tuple(dict.fromkeys([*known.pieces, *fresh]))
    words = tuple(sorted({*known.words, *words_of(subject)}))
    taught = Vocabulary(pieces, words, {subject: [subject]} | known.subjects)
    policy = fine_tune(folder, start, lessons(entries, start, 1, 0, pieces), taught, RATE)
    write_whole(folder / "parts.json", json.dumps({"version": 1, "parts": parts}, indent=1))
    return policy


def _is_as_asked(rollout: Rollout, composer: Composer) -> bool:
    """Read from the code, since an image model may not know a subject of the user's own."""
    code, request = rollout.painting.code, rollout.request
    has_colour = bool(set(MAIN.findall(code)[:1]) & set(composer.paints[str(request.colour)]))
    return rollout.painting.ok and has_colour and f"\n  {name_of(str(request.subject))}({{" in code


def _old_subjects(policy: Policy, start: Policy, new: str, store: Store, renderer: Renderer) -> float:
    """The share of tries that show the old subject that was asked for, by the taste model's own check."""
    subjects = [subject for subject in Vocabulary.beside(start.adapter).subjects if subject != new]
    prompts = [prompt_for(None, subjects[n % len(subjects)]) for n in range(OLD_TRIES)]
    match = Match.fit(store.freeze())
    tries = roll_out(prompts, policy, renderer, 0, range(OLD_TRIES))
    shown = [each.painting.ok and match([each.painting.webp], each.request)[0] > 0.5 for each in tries]
    return float(sum(shown) / OLD_TRIES)
