"""Reading a prompt against the library."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from rlpaint import Request, RlpaintError
from rlpaint.library import own
from rlpaint.library.grammar import GRAMMAR, lexicon
from rlpaint.library.wishes import Wanted, Wishes, read
from rlpaint.library.words import Mention, Unpaintable, mentions, notice
from rlpaint.workspace import LIBRARY


def table(name):
    return list(csv.DictReader((LIBRARY / name).read_text("utf-8").splitlines()))


def words_in(row, *columns):
    return [word for column in columns for word in row[column].split("; ") if word]


def reading(prompt):
    """The prompt's line in prompts.txt."""
    marked = prompt
    for each in reversed(mentions(prompt)):
        mark = "~" if each.name and not each.exact else ""
        marked = f"{marked[: each.end]}[{mark}{each.name or ''}]{marked[each.end :]}"
    try:
        told = "notice" if notice(prompt) else "silent"
    except Unpaintable:
        return f"{marked} | refused"
    wishes = read(prompt)
    things = [[t.count, t.colour, t.name, t.place] for t in wishes.things]
    held = ["; ".join(" ".join(str(part) for part in thing if part) for thing in things)]
    held += [f"no:{name}" for name in sorted(wishes.without)]
    held += [f"{key}={value}" for key in ("page", "hand", "room") if (value := getattr(wishes, key))]
    return f"{marked} | {told} | {' '.join(held)}"


def test_prompts_are_read_as_the_table_says():
    lines = Path(__file__).with_name("prompts.txt").read_text("utf-8").splitlines()[2:]
    assert [reading(re.sub(r"\[.*?\]| \|.*", "", line)) for line in lines] == lines


def test_every_thing_has_words_and_every_word_one_thing():
    rows = table("words.csv")
    assert sorted(row["name"] for row in rows) == sorted(row["name"] for row in table("chosen.csv"))
    assert all(row["same"] for row in rows)
    meanings = [{*words_in(row, "same", "near", "general", "setting")} for row in rows]
    meanings.append({word for row in table("lacking.csv") for word in words_in(row, "words")})
    assert [word for word, n in Counter(word for each in meanings for word in each).items() if n > 1] == []


@pytest.mark.slow
def test_every_word_finds_its_thing():
    wrong = [
        word
        for row in table("words.csv")
        for column in ("same", "near", "general", "setting")
        for word in words_in(row, column)
        if [(m.name, m.exact) for m in mentions(f"Paint the {word}")] != [(row["name"], column != "near")]
    ]
    assert wrong == []


def test_the_grammar_names_only_what_there_is():
    hands, values = json.loads((LIBRARY / "hands.json").read_text("utf-8")), GRAMMAR["values"]
    assert values["COLOUR"].keys() - {""} == hands["colours"].keys()
    assert values["HAND"].keys() == hands["defining"].keys()
    assert values["SHAPE"].keys() == values["USE"].keys() == hands["pages"].keys()
    rules = " ".join(GRAMMAR["rules"])
    given = {role for roles in lexicon().values() for role in roles} | set(re.findall(r"\+(\w+)", rules))
    given |= {*GRAMMAR["endings"], "START", "END", "ANY"}
    given |= {"UNKNOWN", "COMMON", "RARE", "MISSPELT", "CAPITAL", "HYPHENED"}
    assert set(re.findall("[A-Z][A-Z_]+", rules)) <= given


def test_a_mention_is_placed_in_the_prompt_as_it_was_typed():
    assert mentions("\ufb01ne! Two  Jalapen\u0303os & an EGRET") == [
        Mention(10, 20, "Jalapen\u0303os", "chilli", True),
        Mention(26, 31, "EGRET", "heron", False),
    ]


def test_a_notice_is_one_sentence_with_each_difference():
    assert notice("ten egrets and a xylophone") == (
        '"egrets" is painted as "heron"; the painting leaves out "xylophone", which the library lacks; '
        "the painter paints at most 6 of one thing."
    )
    assert "at most 3 kinds" in notice("a cat, a dog, a pig and a hen")


def test_a_refusal_says_what_to_do_instead():
    with pytest.raises(RlpaintError) as refusal:
        notice("a portrait of my grandmother in a hat")
    for said in ("Nothing was painted", '"grandmother"', "learn SUBJECT FILE.svg", "--paint-url"):
        assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("prompt", "nearest"),
    [
        ("my grandmother", "teacup, sofa and bouquet."),
        ("two xylophones", "piano, drum and harp."),
        ("an astronaut riding a horse", "rocket, planet and satellite."),
        ("the feeling of loneliness, for my sister", "bare tree, rain cloud and wilted flower."),
        ("a waterfall", "fountain, wave and mountain."),
        ("a trombonist", "trombone, "),  # which is in no table
    ],
)
def test_a_refusal_names_the_nearest_subjects(prompt, nearest):
    with pytest.raises(Unpaintable, match=f"subjects are {nearest}"):
        notice(prompt)


def test_all_that_is_lacking_is_near_three_things():
    names = {row["name"] for row in table("chosen.csv")}
    assert [row for row in table("lacking.csv") if len(names & {*row["nearest"].split()}) != 3] == []


def test_a_users_own_subjects_count_as_soon_as_they_are_learnt():
    prompt = "two peach quokkas and an egret"
    with pytest.raises(Unpaintable):
        notice(prompt)
    for word in ("quokka", "egret", "peach"):
        own.save(f"my{word.title()}", [word], [])
    assert notice(prompt) is None
    assert read(prompt) == Wishes((Wanted("myQuokka", 2, "peach"), Wanted("myEgret", 1)))
    assert Request(prompt).subject == "quokka"


@pytest.mark.parametrize("piece", ["a ", ",", "no ", "1", "k", "\u0301", "\ufdfa", "[", "a red ", "' "])
def test_the_longest_nonsense_is_refused(piece):
    prompt = piece * (2000 // len(piece))
    assert read(prompt) == Wishes()
    with pytest.raises(Unpaintable) as refusal:
        notice(prompt)
    assert len(str(refusal.value)) < 400


@pytest.mark.parametrize(("prompt", "name"), [("Please piant a tulip", "tulip"), ("a hosre", "horse")])
def test_two_swapped_letters_are_the_likeliest_slip(prompt, name):
    assert [mention.name for mention in mentions(prompt)] == [name]
