import io

import numpy as np
import pytest
from PIL import Image

import rlpaint
from rlpaint import Group, Painting, RlpaintError, Rubric, ServiceError, Signal
from rlpaint.library.linker import HANDS
from rlpaint.reward.audit import as_painting
from rlpaint.reward.signals import unrepeated

PAPER = Image.new("RGB", (64, 64), "ivory")
GOOD = Painting("good", 0, "ok", image=PAPER)
PLAIN = Painting("plain", 0, "no_brush", image=PAPER)
BROKEN = Painting("broken", 0, "syntax_error")


def group(paintings, tokens=None, prompt="a flower", pool=None):
    return Group(prompt, paintings, tokens or [200] * len(paintings), pool)


def test_a_failed_sketch_scores_zero_without_reaching_the_signal():
    signal = Signal(
        "size", lambda seen: [len(p.code) + n for p, n in zip(seen.paintings, seen.tokens, strict=True)]
    )
    assert signal(group([BROKEN, GOOD, PLAIN], [10, 20, 30])) == [0, 24, 0]
    assert Signal("never", lambda _: 1 / 0)(group([BROKEN])) == [0]


def test_a_signal_that_forgives_gives_a_failure_the_groups_lowest_score():
    signal = Signal("judge", lambda seen: [0.7, None, 0.5][: len(seen.paintings)], forgives=True)
    assert signal(group([GOOD, BROKEN, GOOD, GOOD])) == [0.7, 0.5, None, 0.5]
    assert signal(group([BROKEN, PLAIN])) == [0, 0]
    assert Rubric({signal: 1}).describe() == {"judge": {"weight": 1, "forgives": True}}


def test_hands_pays_for_a_rarer_named_hand_and_for_nothing_else():
    wet, pen = HANDS["presets"]["wet-in-wet"], HANDS["presets"]["line and wash"]
    hands = [wet, wet | {"light": 0}, wet | {"backdrop": "sea"}, pen, pen | {"fill": "dabs"}]
    linked = [Painting(str(hand), 0, "ok", image=PAPER, seen={"hand": hand}) for hand in hands]
    assert rlpaint.hands()(group(linked)) == pytest.approx([1 / 3, 1 / 3, 1 / 3, 1, 0])
    assert rlpaint.hands()(group([GOOD, GOOD])) == [1, 1]


@pytest.mark.slow
def test_under_the_default_a_failure_comes_last_without_drowning_its_group():
    pool = rlpaint.Store().freeze()
    tulips = [e for e in pool.entries if (e.subject, e.colour) == ("tulip", "red")][:7]
    paintings = [*(as_painting(pool.image(entry.id)) for entry in tulips), BROKEN]
    shares = {}
    for name in ("four", "distinct"):
        rubric = rlpaint.LAPTOP.rubric(pool, name)
        scores = rubric.score(group(paintings, [60] * 8, "Draw a red tulip in watercolour", pool))
        rewards = np.array([rubric.reward(row) for row in scores])
        assert rewards[-1] < rewards[:-1].min() - 0.049
        shares[name] = (rewards[-1] - rewards.mean()) ** 2 / (8 * rewards.var())
    assert shares["distinct"] < 0.5 < shares["four"]


def test_the_reward_is_the_weighted_sum_and_weight_zero_is_only_logged():
    logged = Signal("logged", lambda seen: [9] * len(seen.paintings))
    rubric = Rubric({rlpaint.gate(): 0.25, rlpaint.length(100, 200): 0.5, logged: 0})
    scores = rubric.score(group([GOOD, GOOD, GOOD, PLAIN], [99, 100, 201, 200]))
    assert scores[1] == {"gate": 1, "length": 1, "logged": 9}
    assert [rubric.reward(row) for row in scores] == [0.25, 0.75, 0.25, 0.5]


@pytest.mark.parametrize("scores", [[], [1, 2], [float("nan")]])
def test_a_signal_that_gives_no_usable_score_is_an_error(scores):
    with pytest.raises(RlpaintError, match="Signal mine"):
        Signal("mine", lambda _: scores)(group([GOOD]))


def test_a_missing_score_leaves_the_rollout_without_a_reward_unless_it_is_only_logged():
    def down(_):
        raise ServiceError("down")

    patchy, seen = Signal("patchy", lambda _: [None]), group([GOOD, BROKEN])
    rubric = Rubric({patchy: 1, Signal("down", down): 0})
    scores = rubric.score(seen)
    assert scores == [{"patchy": None, "down": None}, {"patchy": 0, "down": 0}]
    assert [rubric.reward(row) for row in scores] == [None, 0]
    assert rubric.reward({"patchy": 0.5, "down": None}) == 0.5
    assert seen.notes[GOOD.id]["fault"] == "down: down"


def red_flowers():
    store = rlpaint.Store()
    first = {entry.program: entry for entry in store.entries() if entry.colour == "red"}
    return [as_painting(store.image(first[name].id)) for name in ("tulip-cup", "daisy-face")]


@pytest.mark.slow
def test_variety_is_the_share_of_the_other_paintings_that_are_not_twins():
    tulip, daisy = red_flowers()
    variety = rlpaint.variety()
    assert variety(group([tulip] * 4)) == pytest.approx([0] * 4, abs=0.02)
    assert variety(group([tulip, BROKEN])) == [1, 0]
    # A failed sketch is nobody's neighbour, and an empty page is no more different than another flower.
    for odd in (daisy, GOOD):
        scores = variety(group([tulip, tulip, BROKEN, tulip, odd]))
        assert scores == pytest.approx([1 / 3, 1 / 3, 0, 1 / 3, 1], abs=0.02)


@pytest.mark.slow
def test_one_twin_costs_all_of_a_paintings_originality():
    tulip, daisy = red_flowers()
    assert rlpaint.originality()(group([tulip, daisy, GOOD])) == pytest.approx([1, 1, 1], abs=0.02)
    assert rlpaint.originality()(group([tulip, tulip, daisy, GOOD])) == pytest.approx([0, 0, 1, 1], abs=0.05)


@pytest.mark.slow
def test_twins_share_a_score_and_being_different_earns_nothing_by_itself():
    tulip, daisy = red_flowers()
    signal = unrepeated(rlpaint.Signal("judge", lambda _: [0.6, 0.6, 0.6, 0, None]))
    scores = signal(group([tulip, tulip, BROKEN, daisy, GOOD, GOOD]))
    assert scores[:5] == pytest.approx([0.45, 0.45, 0, 0.6, 0], abs=0.02) and scores[5] is None


@pytest.mark.slow
def test_the_nine_signals_have_the_published_weights_and_name_their_stand_ins():
    rubric = rlpaint.LAPTOP.rubric(rlpaint.Store().freeze(), "nine")
    assert {name: signal["weight"] for name, signal in rubric.describe().items()} == {
        "compiles": 0.05,
        "uses_brush": 0.05,
        "length_ramp": 0.32,
        "siglip": 0.10,
        "siglip_adherence": 0.08,
        "siglip_recognisability": 0.10,
        "siglip_aesthetics": 0.15,
        "siglip_technique": 0.08,
        "siglip_depth": 0.07,
    }
    scores = rubric.score(group([GOOD, PLAIN, BROKEN], [200, 50, 25]))
    checks = [[row[name] for name in ("compiles", "uses_brush", "length_ramp")] for row in scores]
    assert checks == [[1, 1, 1], [1, 0, 0.5], [0, 0, 0.25]]
    criteria = [name for name in scores[0] if name.startswith("siglip")]
    assert len({scores[0][name] for name in criteria}) == 6
    assert {scores[2][name] for name in criteria} == {0}


def test_a_rubric_refuses_what_cannot_teach_or_be_logged():
    with pytest.raises(RlpaintError, match="name of its own"):
        Rubric({rlpaint.gate(): 1, rlpaint.gate(): 1})
    with pytest.raises(RlpaintError, match="own column 'tokens'"):
        Rubric({Signal("tokens", list): 1})
    with pytest.raises(RlpaintError, match="not 0"):
        Rubric({rlpaint.gate(): 0})


@pytest.mark.slow
def test_the_laptop_rubric_prefers_unseen_loved_paintings_to_blank_paper():
    pool = rlpaint.Store().freeze()
    rubric = rlpaint.LAPTOP.rubric(pool)
    weights = {name: signal["weight"] for name, signal in rubric.describe().items()}
    assert list(weights) == ["gate", "length", "siglip", "pairwise", "obedience", "originality", "hands"]
    assert list(weights.values()) == list(rlpaint.RUBRICS["distinct"].values())
    assert rubric.describe()["pairwise"]["on_request"] is False

    loved = next(e for e in pool.entries if e.tier == "love" and e.held_out and e.colour)
    prompt = f"Draw a {loved.colour} {loved.subject} in watercolour"
    painting = Painting(loved.code, loved.seed, "ok", image=Image.open(io.BytesIO(pool.image(loved.id))))
    flower, paper = rubric.score(group([painting, GOOD], prompt=prompt, pool=pool))
    assert flower["siglip"] > paper["siglip"] + 0.2
    assert flower["pairwise"] > paper["pairwise"] + 0.2
