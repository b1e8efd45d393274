import base64
import math
from dataclasses import replace

import pytest
from PIL import Image
from scripted import completion, error, images, redness, text

import rlpaint
from rlpaint import Group, Painting, RlpaintError, ServiceError, VisionJudge
from rlpaint.painting import prepare

RED, GREEN = (
    Painting(colour, 0, "ok", image=Image.new("RGB", (32, 32), colour)) for colour in ("red", "lime")
)


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    return rlpaint.Store(tmp_path_factory.mktemp("store") / "ratings.sqlite").freeze()


@pytest.fixture
def group(pool):
    return Group("Draw a red tulip in watercolour", [RED, GREEN], [1, 1], pool)


def redder(body):
    shown = list(map(redness, images(body)))
    order = sorted("ABC"[: len(shown)], key=lambda letter: -shown["ABC".index(letter)])
    return ", ".join(order) if len(shown) == 3 else order[0]


@pytest.mark.parametrize(
    ("reply", "chance"),
    [
        ("A", 1),
        (" b.", 0),
        ("<answer>b</answer>", 0),
        ("**B**", 0),
        ("Answer: A", 1),
        ('{"winner": "B"}', 0),
        ("Image A is better than image B.", 1),
        ("Image A looks better.", 1),
        ("A has more leaves, and B more depth.\n\nB", 0),
        ("A lovely pair, but B.", 0),
        (completion("B", logprobs={"B": math.log(0.6), " A": math.log(0.2), "The": -2}), 0.25),
        *[
            (unreadable, None)
            for unreadable in ("A tie", "A and B are equal", "Both", "C", "I cannot see images")
        ],
        (completion("Looking at A", "length"), None),
    ],
)
def test_a_verdict_is_a_letter_or_a_failure_and_never_a_tie(serve, reply, chance):
    (got,) = VisionJudge(serve(lambda _: reply).chat()).prefer([RED.webp], [GREEN.webp], ["a tulip"])
    assert isinstance(got, ServiceError) if chance is None else got == pytest.approx(chance)


def test_a_group_meets_the_same_references_in_both_orders(serve, group):
    server = serve(redder)
    assert rlpaint.pairwise(VisionJudge(server.chat()))(group) == [1, 0]
    assert len(server.requests) == 8
    assert group.prompt in text(server.requests[0])
    tiers = {entry.id: entry.tier for entry in group.pool.entries}
    assert group.notes[RED.id] == group.notes[GREEN.id]
    assert [tiers[id] for id in group.notes[RED.id]["references"]] == ["love", "okay"]


@pytest.mark.parametrize(
    ("settings", "calls"), [({}, 8), ({"both_orders": False}, 4), ({"tiers": ["love"] * 3}, 12)]
)
def test_position_bias_cancels(serve, group, settings, calls):
    server = serve(lambda _: "A")
    signal = rlpaint.pairwise(VisionJudge(server.chat()), **settings)
    assert signal(group) == [0.5, 0.5]
    assert len(server.requests) == calls == 2 * len(signal.calls)


def test_hard_verdicts_round_the_chance(serve, group):
    def script(body):
        return completion(letter := redder(body), logprobs={"A": -1, "B": -1} | {letter: math.log(3) - 1})

    judge = VisionJudge(serve(script).chat())
    assert rlpaint.pairwise(judge)(group) == pytest.approx([0.75, 0.25])
    assert rlpaint.pairwise(judge, hard=True)(group) == [1, 0]


def test_the_published_form_is_one_call_with_three_images_and_its_own_references(serve, group):
    server = serve(redder)
    group = replace(group, paintings=[replace(RED, code=str(n)) for n in range(5)] + [GREEN], tokens=[1] * 6)
    assert rlpaint.pairwise(VisionJudge(server.chat(cache=False)), published=True)(group) == [1] * 5 + [0]
    assert [len(images(body)) for body in server.requests] == [3] * 6
    assert len({tuple(note["references"]) for note in group.notes.values()}) > 1


@pytest.mark.parametrize(
    ("reply", "mark"),
    [
        ("Score: 7\nAdd 2 leaves.", 0.7),
        ("**Score:** 8.5/10", 0.85),
        ("10", 1),
        ("3/10\nToo muddy.", 0.3),
        ("Score: 0", 0),
        ('{"score": 6, "feedback": "fine"}', 0.6),
        *[
            (bad, None)
            for bad in ("Score: 11", "Score: -1", "Score: 4/5", "It has 5 petals.", "Score: 2. Score: 9")
        ],
        (completion("Score: 1", "length"), None),
    ],
)
def test_a_mark_is_read_or_is_a_failure(serve, group, reply, mark):
    assert rlpaint.absolute("depth", serve(lambda _: reply).chat())(group) == [mark, mark]


def test_a_council_averages_and_never_goes_on_short_of_a_member(serve, group):
    patchy = serve(lambda body: "Score: 8" if redness(images(body)[0]) > 0 else error(500))
    council = rlpaint.absolute("adherence", serve(lambda _: "Score: 2").chat(), patchy.chat())
    assert council(group) == [0.5, None]
    assert group.prompt in text(patchy.requests[0])


def test_the_anchored_judge_sees_seven_rated_examples_and_gives_feedback(serve, group):
    server = serve(lambda _: "Score: 4\nSoften the edges.")
    signal = rlpaint.anchored(server.chat(), group.pool)
    assert signal(group) == [0.4, 0.4]
    assert group.notes[RED.id]["anchored_feedback"] == "Soften the edges"
    assert len(images(server.requests[0])) == 8
    shown = [entry for entry in group.pool.entries if entry.id in signal.settings["examples"]]
    assert sorted(entry.tier for entry in shown) == ["love"] * 3 + ["nope"] * 2 + ["okay"] * 2
    assert not any(entry.held_out for entry in shown)


def test_hpsv3_is_squashed_by_a_recorded_map_and_named_by_its_server(serve, group):
    def script(body, model="tiny"):
        return 200, {"model": model, "mu": [4 * (base64.b64decode(i) == RED.webp) for i in body["images"]]}

    server = serve(script)
    signal = rlpaint.hpsv3(server.url)
    assert signal(group) == pytest.approx([1 / (1 + math.exp(-1)), 0.5])
    assert signal.settings == {"model": "tiny", "prompt": None, "centre": 0, "scale": 4}
    server.script = lambda _: error(500)
    assert signal(group) == [None, None]
    server.script = lambda body: script(body, "other")
    with pytest.raises(RlpaintError, match="now holds other"):
        signal(group)


@pytest.mark.slow
def test_a_hosted_judge_is_one_changed_line(serve, group):
    profile = replace(rlpaint.LAPTOP, judge=serve(lambda _: "Score: 5").chat())
    assert profile.rubric(group.pool).describe()["pairwise"]["judge"] == "scripted"
    assert profile.rubric(group.pool, "nine").score(group)[0]["aesthetics"] == 0.5
    assert rlpaint.likeness(profile.judge, prepare(GREEN.image))(group) == [0.5, 0.5]
