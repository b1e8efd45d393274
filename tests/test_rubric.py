import io

import pytest
from PIL import Image

import rlpaint
from rlpaint import Group, Painting, RlpaintError, Rubric, Signal

PAPER = Image.new("RGB", (64, 64), "ivory")
GOOD = Painting("good", 0, "ok", image=PAPER)
PLAIN = Painting("plain", 0, "no_brush", image=PAPER)
BROKEN = Painting("broken", 0, "syntax_error")


def group(paintings, tokens=None, prompt="a flower", references=None):
    return Group(prompt, paintings, tokens or [200] * len(paintings), references or {})


def test_a_failed_sketch_scores_zero_without_reaching_the_signal():
    signal = Signal(
        "size", lambda seen: [len(p.code) + n for p, n in zip(seen.paintings, seen.tokens, strict=True)]
    )
    assert signal(group([BROKEN, GOOD, PLAIN], [10, 20, 30])) == [0, 24, 0]
    assert Signal("never", lambda _: 1 / 0)(group([BROKEN])) == [0]


def test_the_reward_is_the_weighted_sum_and_weight_zero_is_only_logged():
    logged = Signal("logged", lambda seen: [9] * len(seen.paintings))
    rubric = Rubric({rlpaint.gate(): 0.25, rlpaint.length(100, 200): 0.5, logged: 0})
    scores = rubric.score(group([GOOD, GOOD, GOOD, PLAIN], [99, 100, 201, 200]))
    assert scores[1] == {"gate": 1, "length": 1, "logged": 9}
    assert [rubric.reward(row) for row in scores] == [0.25, 0.75, 0.25, 0.5]


@pytest.mark.parametrize("scores", [[], [1, 2], [float("nan")], [None]])
def test_a_signal_that_gives_no_usable_score_is_an_error(scores):
    with pytest.raises(RlpaintError, match="Signal mine"):
        Signal("mine", lambda _: scores)(group([GOOD]))


def test_a_rubric_refuses_what_cannot_teach_or_be_logged():
    with pytest.raises(RlpaintError, match="name of its own"):
        Rubric({rlpaint.gate(): 1, rlpaint.gate(): 1})
    with pytest.raises(RlpaintError, match="not 0"):
        Rubric({rlpaint.gate(): 0})


def test_the_laptop_rubric_prefers_unseen_loved_paintings_to_blank_paper():
    pool = rlpaint.Store().freeze()
    rubric = rlpaint.LAPTOP.rubric(pool)
    weights = {name: signal["weight"] for name, signal in rubric.describe().items()}
    assert weights == {"gate": 0.05, "length": 0.05, "siglip": 0.30, "pairwise": 0.60}

    loved = next(e for e in pool.entries if e.tier == "love" and e.held_out)
    prompt = f"Draw a {loved.colour} {loved.flower} in watercolour"
    painting = Painting(loved.code, loved.seed, "ok", image=Image.open(io.BytesIO(pool.image(loved.id))))
    references = {e.id: pool.image(e.id) for e in pool.references(prompt, "key")}
    flower, paper = rubric.score(group([painting, GOOD], prompt=prompt, references=references))
    assert flower["siglip"] > paper["siglip"] + 0.2
    assert flower["pairwise"] > paper["pairwise"] + 0.2
