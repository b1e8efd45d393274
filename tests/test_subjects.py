"""Any subject is as good as a flower."""

import copy
import pickle
from dataclasses import replace

import pytest
from test_evolve import obedient, sketch
from test_pool_data import painting

import rlpaint
from rlpaint import Request, RlpaintError
from rlpaint.cli import main
from rlpaint.reward.audit import as_painting
from rlpaint.training.preflight import check_reward
from rlpaint.training.warm_start import lessons

KEPT = "program 0"  # not held out


@pytest.mark.parametrize(
    ("prompt", "subject", "colour"),
    [
        ("Draw a yellow lemon in watercolour", "lemon", "yellow"),
        ("PAINT ME THREE PEARS ON A TABLE", "pear", None),
        ("a watercolor of a tall grey heron standing in water", "heron", "grey"),
        ("Draw a peach hibiscus in watercolour", "hibiscus", "peach"),
        ("a lemon beside a tulip", "lemon", None),
        ("a vase of red poppies", "poppy", "red"),
        ("Draw a red and white koi, loosely", "koi", "red"),
        ("Paint some butterflies", "butterfly", None),
        ("Draw a cactus", "cactus", None),
        ("Draw a blue teapot.", "teapot", "blue"),
        ("I would love it if you tried tulips", "tulip", None),
        ("a birthday card with two grey kittens", "cat", "grey"),
        ("egrets on black paper", "egret", None),
        ("a tulip in red", "tulip", "red"),
        ("Paint something lovely", None, None),
        ("Paint a watercolour", None, None),
        ("make it dreamy", None, None),
        ("", None, None),
    ],
)
def test_a_request_is_its_text_with_what_that_plainly_names(prompt, subject, colour):
    request = Request(prompt)
    assert (request, request.subject, request.colour) == (prompt, subject, colour)


def test_what_is_given_is_kept_wherever_a_request_goes():
    given = Request("Draw a red tulip", "Tom", "")
    for request in (Request(given), copy.deepcopy(given), pickle.loads(pickle.dumps(given))):
        assert (request.subject, request.colour) == ("tom", None)


@pytest.mark.slow
def test_a_batch_keeps_its_subject_and_is_learnt_under_its_own_prompt(serve, renderer):
    store, chat = rlpaint.Store(), serve(lambda _: sketch("gold")).chat()
    (id,) = rlpaint.batch([chat], ["Draw a yellow quince, sliced"], store, renderer).new
    assert store.entries()[-1].subject == "quince"
    (lesson,) = lessons([replace(store.entries()[-1], program=KEPT)], rlpaint.LAPTOP.policy(), 1, 0)
    assert lesson["prompt"][-1]["content"] == "Draw a yellow quince, sliced"
    assert rlpaint.batch(
        [chat], ["Draw a yellow quince, sliced"], store, renderer, subject="Citron"
    ).known == [id]
    assert store.entries()[-1].subject == "citron"


def test_a_painting_can_be_corrected_and_removed_but_not_a_starter_one():
    store = rlpaint.Store()
    starter, (id,) = store.entries()[0], store.add([painting(1)], prompt="Make it red").new
    store.rate(id, "love")

    def labels():
        entry = store.entries()[-1]
        return entry.subject, entry.colour, entry.prompt, entry.tier

    store.add([painting(1)], prompt="a green fern")
    assert labels() == ("fern", "red", "Make it red", "love")
    store.add([painting(1)], prompt="a pear")
    assert labels()[0] == "fern"
    store.add([painting(1)], subject="moss")
    store.correct(id, colour="Teal", prompt="Moss, please")
    assert labels() == ("moss", "teal", "Moss, please", "love")
    for change in (store.remove, lambda *ids: store.correct(*ids, subject="koi")):
        with pytest.raises(RlpaintError, match="nothing was changed"):
            change(id, starter.id)
    assert labels()[0] == "moss"
    store.remove(id)
    assert id not in {entry.id for entry in store.entries()} and store.answers("rating") == {}
    assert store.add([painting(1)]).new == [id]


@pytest.mark.slow
def test_judging_against_another_subject_is_said_before_training_and_in_the_log():
    pool = rlpaint.Store().freeze()
    signal = rlpaint.pairwise(rlpaint.Taste.fit(pool))
    assert "violin" not in pool.subjects
    prompts = ["Draw a grey violin", "Draw two violins", "Draw a red tulip", "Make it nice"]
    (said,) = check_reward(rlpaint.Rubric({signal: 1}), pool, prompts, 8, audited=False)
    assert "no love or okay painting of the subject 'violin'" in said
    shown = as_painting(pool.image(pool.entries[0].id))
    signal(group := rlpaint.Group(prompts[0], [shown], [0], pool))
    assert group.notes[shown.id]["notice"] == said


def test_a_thin_colour_is_filled_with_the_subjects_that_have_it():
    store = rlpaint.Store()
    store.rate(
        store.add([painting(1)], prompt="a chartreuse fern", colour="chartreuse", program=KEPT).new[0], "love"
    )
    prompts = [prompt for prompt in rlpaint.thin_prompts(store.freeze()) if "chartreuse" in prompt]
    assert prompts == ["Draw a chartreuse fern in watercolour"] * 19
    alone = rlpaint.Store(starter=False).freeze()
    assert rlpaint.thin_prompts(alone) == prompts
    assert alone.coverage("fern") == {"chartreuse": {"love": 1, "okay": 0, "supplement": 0}}


@pytest.mark.slow
def test_recognisability_asks_for_the_subject_and_not_for_a_flower():
    pool = rlpaint.Store().freeze()
    flower = as_painting(pool.image(pool.references("a red tulip", "")[0].id))
    tulip, poppy, teapot = (
        rlpaint.siglip("recognisability")(rlpaint.Group(f"Draw a {name}", [flower], [0]))[0]
        for name in ("tulip", "poppy", "teapot")
    )
    assert tulip == poppy > teapot + 0.2


@pytest.mark.slow
def test_a_search_takes_prompts_and_notices_that_the_ratings_changed(serve, tmp_path, capsys):
    painter, reflector = serve(obedient), serve(lambda _: "Paint red.")
    words = ["evolve", "--run", str(tmp_path / "search"), "--iterations", "1", "--paint-url", painter.url]
    words += ["--paint-model", "p", "--reflect-url", reflector.url, "--reflect-model", "r"]
    assert main([*words, "--prompt", "Draw a lemon"]) == main(words) == 0
    assert {body["messages"][-1]["content"][:12] for body in painter.requests} == {"Draw a lemon"}

    store = rlpaint.Store()
    store.rate(next(e.id for e in store.entries() if e.tier == "love" and not e.held_out), "nope")
    assert main(words) == 2
    assert "scorer ratings was" in capsys.readouterr().err
