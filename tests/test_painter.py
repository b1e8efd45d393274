"""The library of parts, and the painter that was taught from it."""

import hashlib
import re
import sys
from dataclasses import astuple, replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import rlpaint
from rlpaint import LAPTOP, RlpaintError
from rlpaint.laptop.library import compose, sketches
from rlpaint.models.policy import as_reply, load_tokenizer
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.prompts import FLOWERS, STYLE_LINES, checked, prompt_for
from rlpaint.reward.audit import as_painting

sys.path.append(str(Path(__file__).with_name("benchmarks")))


def test_lessons_are_seeded_fresh_and_short_in_the_shipped_vocabulary():
    lessons = [compose.lesson(seed) for seed in range(200)]
    taught = hashlib.sha256(repr(list(map(astuple, lessons))).encode()).hexdigest()
    assert taught.startswith("bb3e54addcee3f5a"), "these are not the lessons that the shipped painter had"
    assert len({lesson.code.partition("function setup")[2] for lesson in lessons}) == 200
    assert len({lesson.subject for lesson in lessons}) == 15
    pieces = Vocabulary.beside(LAPTOP.policy().adapter).pieces
    assert {piece.strip() for piece in pieces} >= set(sketches.parts().values()), "rebuild the painter"
    assert not any("setup" in piece and "palette" in piece for piece in pieces)
    tokenizer, (shortest, longest) = load_tokenizer(LAPTOP.model, pieces), LAPTOP.length_bounds
    assert all(shortest <= len(tokenizer.encode(as_reply(lesson.code))) <= longest for lesson in lessons)


def test_each_style_line_has_its_own_test_of_a_plan():
    assert sorted(compose.STYLE_LINES) == sorted(re.findall(r"[A-Z][^.]*\.", STYLE_LINES))
    made = [compose.lesson(seed, "tulip") for seed in range(300)]
    signs = {"Paint it at night.": "night", "Add leaves.": "foliage", "Come close.": "close up"}
    for line, sign in signs.items():
        assert {sign in each.code.partition("\n")[0] for each in made if line in each.style} == {True}


@pytest.mark.parametrize(
    ("prompts", "said"),
    [
        ("a koi", "a list"),
        ([], "at least one"),
        (["a koi", " \n"], "is empty"),
        ([None], "must be text"),
        (["caf\udce9"], "must be text"),
        (["k" * 2001], "2,001 characters, and the limit is 2,000"),
    ],
)
def test_a_prompt_that_no_painter_can_be_asked_is_refused(prompts, said):
    with pytest.raises(RlpaintError, match=said):
        checked(prompts)


def test_a_checked_prompt_stays_as_it_was_typed():
    asked = [" 一条红色的鱼 🐟\n", "k" * 2000, prompt_for("teal", "paper kite")]
    assert checked(iter(asked)) == asked
    assert checked(asked)[2].subject == "paper kite"


@pytest.mark.slow
def test_the_shipped_painter_writes_what_it_wrote_at_8fa6197():
    replies = LAPTOP.policy().write(["Draw a peach hibiscus in watercolour", "two koi"], seed=3)
    assert hashlib.sha256(repr(replies).encode()).hexdigest()[:16] == "79c2f1492bd70986"


@pytest.mark.slow
def test_every_part_paints(renderer):
    palette = dict.fromkeys(["main", "second", "wash", "leaf", "ink"], "#2f62c4") | {"paper": "#ffffff"}
    hand = {"bleed": 0.2, "strength": 0.8, "ink": 1}
    calls = [sketches.Call(part, 0, 0, 0, 60, "main") for part in sketches.parts()]
    paintings = renderer.render_many(sketches.assemble("A part", palette, hand, [call]) for call in calls)
    assert {call.part: p.message for call, p in zip(calls, paintings, strict=True) if not p.ok} == {}


@pytest.mark.slow
def test_a_lesson_paints_in_stock_p5(renderer):
    import stock

    code = compose.lesson(9).code
    theirs, ours = (
        np.asarray(image.convert("RGB"), float)
        for image in (stock.render_stock(code), renderer.render(code).image)
    )
    assert ours.std() > 20 and np.abs(theirs - ours).mean() < 3


@pytest.mark.slow
def test_the_painter_writes_what_was_asked_and_is_steered():
    policy = LAPTOP.policy()
    asked = [prompt_for(colour, subject) for colour, subject in [("teal", "lemon"), ("red", "boat")] * 2]
    replies = replace(policy, system_prompt=f"{policy.system_prompt} Paint it at night.").write(asked)
    for request, reply in zip(asked, replies, strict=True):
        assert re.search(rf"  {request.subject}\w*\(\{{", reply)
        assert re.search(r'main: "(#\w+)"', reply)[1] in compose.colours.PAINTS[request.colour]
    plain = policy.write(asked)
    dark = re.compile('paper: "#[12]')
    assert len(list(filter(dark.search, replies))) > len(list(filter(dark.search, plain)))


@pytest.mark.parametrize(
    ("prompt", "said"),
    [
        ("Draw a yellow lemon in watercolour", None),
        ("THREE SAILBOATS, for my grandmother", None),
        ("Draw a grey heron in watercolour", "does not know 'heron'"),
        ("a tulip beside a bicycle", "does not know 'bicycle'"),
        ("Draw an orange", "finds no subject of its own"),
    ],
)
def test_the_painter_says_what_is_beyond_it(prompt, said):
    notice = LAPTOP.policy().notice(prompt)
    assert notice is None if said is None else all(part in notice for part in (said, "koi", "--paint-model"))


@pytest.mark.slow
@pytest.mark.parametrize("name", rlpaint.RUBRICS)
def test_a_modest_painting_of_the_flower_asked_for_beats_a_lovely_one_of_another(name):
    """No painting in the contest is one that the judge has learnt from."""
    whole = rlpaint.Store().freeze()
    contests = []
    for asked, other in permutations(FLOWERS, 2):
        modest = [e for e in whole.entries if (e.subject, e.tier) == (asked, "okay")]
        for entry in modest[:4]:
            lovely = [e for e in whole.entries if (e.subject, e.tier) == (other, "love")]
            contests.append((entry, max(lovely, key=lambda e: e.colour == entry.colour)))
    shown = {entry.id for contest in contests for entry in contest}
    rest = [entry for entry in whole.entries if entry.id not in shown]
    pool = rlpaint.Pool(rest, {entry.id: whole.image(entry.id) for entry in rest})
    rubric, wins = LAPTOP.rubric(pool, name), []
    for contest in contests:
        paintings = [as_painting(whole.image(entry.id)) for entry in contest]
        group = rlpaint.Group(prompt_for(contest[0].colour, contest[0].subject), paintings, [80, 80], pool)
        modest, lovely = map(rubric.reward, rubric.score(group))
        wins.append(modest > lovely)
    print(f"{name}: {sum(wins)} of {len(wins)}")
    assert np.mean(wins) >= 0.9


@pytest.mark.slow
def test_the_judge_minds_the_colour_and_a_subject_of_the_users_own(tmp_path):
    store = rlpaint.Store()
    koi, pear = (
        [store.image(e.id) for e in store.entries() if e.subject == subject and not e.held_out][:6]
        for subject in ("koi", "pear")
    )
    first = [e for e in store.entries() if e.subject in FLOWERS]
    flowers = rlpaint.Taste.fit(rlpaint.Pool(first, {e.id: store.image(e.id) for e in first}))
    assert np.median(flowers.prefer(koi, pear, ["Draw a fish"] * 6)) > 0.9  # by its name alone

    named = [replace(e, subject="tom") if e.subject == "koi" else e for e in store.entries()]
    rlpaint.Taste.fit(rlpaint.Pool(named, {e.id: store.image(e.id) for e in named})).save(
        tmp_path / "taste.json"
    )
    taste = rlpaint.Taste.load(tmp_path / "taste.json")
    assert taste.prefer(koi, pear, ["Draw Tom"] * 6).min() > 0.8  # by its examples

    red, blue = (
        store.freeze().references(f"a {colour} hibiscus", "", ["love"])[0].id for colour in ("red", "blue")
    )
    chances = taste.prefer(
        [store.image(red)] * 2, [store.image(blue)] * 2, ["a red hibiscus", "a blue hibiscus"]
    )
    assert chances[0] > 0.8 > 0.2 > chances[1]


@pytest.mark.slow
def test_the_audit_asks_for_no_guard_against_the_wrong_flower():
    pool = rlpaint.Store().freeze()
    found = rlpaint.audit(rlpaint.Taste.fit(pool), pool)
    assert found.usable and "wrong" not in found.verdict
    assert found.contests.right["the wrong flower"] == 1
