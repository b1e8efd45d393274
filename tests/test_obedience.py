"""What was asked for is a condition of a judge's score."""

import random
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw

import rlpaint
from rlpaint import Group, Painting, ServiceError, Signal
from rlpaint.library.wishes import read
from rlpaint.models.embed import DINO, SIGLIP, Embedder, image_key
from rlpaint.painting import prepare
from rlpaint.reward.obedience import misses
from rlpaint.reward.signals import on_request
from rlpaint.training.rollouts import replay

CONTESTS = runpy.run_path(str(Path(__file__).with_name("benchmarks") / "obedience.py"))
CAT = {"name": "cat", "x": 0.25, "y": 0.5, "share": 0.1, "colour": [239, 138, 43]}
PEN = {"fill": "sheer", "edge": "pen"}


def painting(*things, size=(64, 64), extras=(), rooms=(), hand=PEN):
    seen = {"things": things, "extras": extras, "rooms": rooms, "hand": hand} if things else None
    return Painting(repr((seen, size)), 0, "ok", image=Image.new("RGB", size), seen=seen)


@pytest.mark.parametrize(
    ("prompt", "missed"),
    [
        ("an orange kitten on the left, in line and wash, square, no dog, no shadow", []),
        ("cats, with room for text", []),
        ("make it lovely", []),
        ("a dog", ["dog"]),
        ("two cats", ["count of cat"]),
        ("a blue cat", ["colour of cat"]),
        ("a cat in the top left", ["place of cat"]),
        ("a cat in the centre", ["place of cat"]),
        ("a cat with no background", ["no background"]),
        ("a cat and no lemons", ["no lemon"]),
        ("a cat, portrait format", ["page"]),
        ("a cat in ink", ["hand"]),
        ("a cat with room for text at the top", ["room"]),
    ],
)
def test_each_wish_is_held_against_what_was_seen(prompt, missed):
    shown = painting(CAT, CAT | {"name": "lemon"}, extras=["background"], rooms=["right"])
    assert list(misses(shown, read(prompt))) == missed


def test_a_hand_is_missed_by_degrees():
    hands = [{"fill": "wet", "edge": "brush"}, {"fill": "wet"}, {}]
    fits = [misses(painting(CAT, hand=hand), read("a cat in ink"))["hand"] for hand in hands]
    assert fits == pytest.approx([0.05**0.5, 0.05, 0.05**1.5])


def test_a_sketch_that_links_nothing_answers_only_for_its_page():
    wishes = read("three blue cats on the left, in ink, no shadow, landscape format")
    assert misses(painting(size=(80, 60)), wishes) == {}
    assert list(misses(painting(size=(60, 80)), wishes)) == ["page"]


def test_a_vision_judge_is_held_to_the_request_too(serve):
    pool, judge = rlpaint.Store().freeze(), rlpaint.VisionJudge(serve(lambda _: "A").chat())
    group = Group("two cats", [painting(CAT, CAT), painting(CAT), painting()], [1] * 3, pool)
    assert rlpaint.pairwise(judge)(group) == pytest.approx([0.625, 0.625 * 0.05, 0.625])
    assert [group.notes[each.id].get("missed") for each in group.paintings] == [None, "count of cat", None]
    assert rlpaint.pairwise(judge).earlier(group) == [0.5] * 3


def test_a_fault_stays_a_fault():
    failing = on_request(Signal("judge", lambda _: [ServiceError("down"), None]), None)
    assert failing(Group("a dog", [painting(CAT), painting(CAT, CAT)], [1, 1])) == [None, None]


def test_a_replayed_rollout_is_seen_as_it_was(renderer, tmp_path):
    run = SimpleNamespace(folder=tmp_path, image=lambda _: None)
    first = renderer.render(CONTESTS["sketch"](["paintPalette"], {}))
    row = {"code": first.code, "seed": first.seed, "status": "ok", "message": "", "tokens": 1}
    [again] = replay(run, [row], ["a paint palette"], renderer)
    assert again.painting.seen == first.seen and not misses(first, read("a paint palette"))


@pytest.mark.slow
def test_a_modest_painting_that_obeys_beats_a_lovely_one_that_does_not(renderer):
    pool = rlpaint.Store().freeze()
    rubric, names = rlpaint.LAPTOP.rubric(pool), ["cat", "teapot", "tulip", "bicycle", "lemon"]
    for kind in CONTESTS["KINDS"]:
        prompt, *sketches = CONTESTS["contest"](kind, random.Random(kind), names)
        assert CONTESTS["obedience_wins"](prompt, sketches, renderer, rubric, pool), kind


@pytest.mark.slow
@pytest.mark.parametrize("model", [SIGLIP, DINO])
def test_a_page_is_embedded_whole_on_its_own_paper_and_never_from_an_old_cache(model, tmp_path):
    square = Image.new("RGB", (512, 512), "#f7edd6")
    ImageDraw.Draw(square).circle((60, 256), 50, "crimson")
    banner = prepare(square.crop((0, 166, 512, 346)))
    embedder = Embedder(model, tmp_path / "cache")
    stale = np.ones(768, np.float16).tobytes()
    embedder._in_cache("INSERT INTO vectors VALUES (?, ?, ?)", model, image_key(banner), stale)
    padded, whole = embedder.images([banner, prepare(square)])
    assert padded @ whole == pytest.approx(1, abs=0.02)
