"""The laptop's painters: their lessons, their grammar, and what they do when they are asked."""

import hashlib
import re
import sys
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
import torch
from old_painter import OLD_PAINTER
from test_grpo import LETTERS

import rlpaint
from rlpaint import LAPTOP, RlpaintError
from rlpaint.library import own
from rlpaint.library.linker import shipped_things, written
from rlpaint.models import guided, sampling
from rlpaint.models.grammar import Reply, hinted, tokens_of, unhinted
from rlpaint.models.policy import encode
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.prompts import FLOWERS, STYLE_LINES, checked, prompt_for
from rlpaint.reward.audit import as_painting
from rlpaint.workspace import PAINTERS

sys.path.append(str(Path(__file__).with_name("benchmarks")))
sys.path.append(str(Path(__file__).parents[1] / "scripts" / "novice"))

import asking
import lessons
import syntax


def things_in(reply):
    return re.findall(r"^  (\w+)\(\{ x", reply, re.M)


@pytest.fixture(scope="module")
def novice():
    return LAPTOP.policy(trained=False)


@pytest.mark.parametrize("painter", ["novice", "shipped"])
def test_the_painters_have_the_grammar_of_todays_library(painter):
    assert Vocabulary.beside(PAINTERS / painter).grammar == syntax.grammar(), "teach them again"


@pytest.mark.slow
def test_every_lesson_is_in_the_grammar_and_within_the_length_bounds(novice):
    grammar, (shortest, longest) = novice.grammar(), LAPTOP.length_bounds
    for seed in range(200):
        lesson = lessons.lesson(seed, stage=["spaced", "piled", "homed"][seed % 3])
        reply = Reply(grammar, grammar.tokenizer.encode(lesson.request.hinted))
        tokens = [*tokens_of(grammar.tokenizer, lesson.reply), grammar.tokenizer.eos_token_id]
        for token in tokens:
            assert token in reply.allowed(), lesson.reply
            reply.add(token)
        assert not reply.threads and shortest <= len(tokens) <= longest
        assert not any(map(asking.is_unseen, things_in(lesson.reply)))


def test_what_a_request_leaves_open_is_drawn_evenly():
    request = asking.Request("a pear", [asking.Thing("pear", [1], None)], [], {}, "", True)
    plain = [
        each
        for seed in range(1500)
        if (each := lessons.lesson(seed, request)).system_prompt[-7:] == "sketch."
    ]
    for choice in ("light", "detail", "grain"):
        mixed = [each.reply for each in plain if ", mixed\n" in each.reply]
        shares = [np.mean([f"{choice}: {value}," in reply for reply in mixed]) for value in (0, 0.3, 0.7, 1)]
        assert min(shares) > 0.15
    assert 0.08 < np.mean([", clip art\n" in each.reply for each in plain]) < 0.14


def test_the_lessons_have_each_style_line_that_a_search_is_told_of():
    assert sorted(asking.STYLES) == sorted(re.findall(r"[A-Z][^.]*\.", STYLE_LINES))


def test_a_prompt_is_hinted_with_the_names_of_its_things():
    prompt = "Two kittens on a couch, no dog [sic, really]"
    assert hinted(prompt) == "Two kittens [cat, floral] on a couch [sofa], no dog [sic, really]"
    assert unhinted(hinted(prompt)) == prompt


def test_the_lessons_know_the_scenery_of_every_home():
    assert {row["home"] for row in shipped_things().values()} == set(lessons.SCENERY)


@pytest.mark.slow
@pytest.mark.parametrize("painter", ["novice", "shipped"])
def test_a_painter_puts_a_thing_in_scenery_that_suits_it(painter):
    policy, suits = replace(LAPTOP, painter=painter).policy(), []
    names = ["lemon", "boat", "penguin", "teapot", "fox"] * 4
    for name, reply in zip(names, policy.write([f"a {name}" for name in names]), strict=True):
        backdrops = lessons.PLAIN["backdrop"] + lessons.SCENERY[shipped_things()[name]["home"]]["backdrop"]
        suits.append(re.search(r'backdrop: "(\w+)"', reply)[1] in backdrops)
    assert sum(suits) >= 19


@pytest.mark.slow
def test_a_reply_can_name_only_the_things_that_its_prompt_hints_at(novice):
    wild = replace(novice, temperature=50)
    for reply in wild.write(["a cat and a pear [fetch] [alert]"] * 8):
        assert set(things_in(reply)) <= {"cat", "pear"} and reply.endswith("}\n```")


@pytest.mark.slow
def test_a_thing_keeps_its_own_colour_unless_the_prompt_has_one(novice):
    assert not any("colour: " in reply for reply in replace(novice, temperature=50).write(["blossom"] * 8))
    for reply in novice.write(["PURPLE BLOSSOM", "blossom, and make it purple"]):
        assert 'colour: "#8250b4"' in reply


@pytest.mark.slow
def test_training_has_the_probabilities_that_were_sampled_from(novice):
    (model, tokenizer), grammar, chances = novice.load(), novice.grammar(), []
    prompts = [encode(tokenizer, novice.chat(p), grammar) for p in ("a pear", "three boats at sea", "a pear")]

    def least_likely_of_two(logits, place):
        chosen = logits.topk(min(2, logits.shape[1])).indices
        chosen = chosen[:, -1:].where(
            logits.gather(1, chosen[:, -1:]).isfinite() & (place == 8), chosen[:, :1]
        )
        chances.append((logits / 0.7).log_softmax(-1).gather(1, chosen))
        return chosen

    with torch.no_grad():
        rows = guided.write(model, grammar, prompts, 200, least_likely_of_two)
        trained, entropy = guided.log_probabilities(model, grammar, 0.7, prompts, torch.tensor(rows))
    torch.testing.assert_close(trained, torch.cat(chances, dim=1), atol=2e-3, rtol=0)
    assert trained.sum() < -20 and entropy.max() > 1
    alone = sampling.sample(model, prompts[:1], 200, 0.7, 3, grammar=grammar)
    assert sampling.sample(model, prompts, 200, 0.7, 3, grammar=grammar)[:1] == alone


@pytest.mark.slow
def test_a_step_moves_a_painter_of_the_library_towards_its_winners(novice, renderer, tmp_path, no_pages):
    def flipped(group):
        return [float("flip: true" in written(each.code)) for each in group.paintings]

    rubric = rlpaint.Rubric({rlpaint.Signal("flipped", flipped): 1, LETTERS: 0})
    config, prompt = LAPTOP.config(max_steps=1, beta=0.1), "a kitten, as clip art with no background"
    run = rlpaint.train(
        tmp_path / "run", novice, rubric, rlpaint.Store().freeze(), renderer, config, [prompt]
    )
    log = run.rollouts()
    assert set(log.prompt) == {prompt} and set(log.status) == {"ok"} and log.advantage.abs().sum() > 0

    def likelihoods(policy):
        (model, tokenizer), grammar = policy.load(), policy.grammar()
        asked = [encode(tokenizer, policy.chat(prompt), grammar)] * len(log)
        replies = guided.padded(
            [tokenizer.encode(f"```js\n{written(code).strip()}\n```") for code in log.code]
        )
        with torch.no_grad():
            return (
                guided.log_probabilities(model, grammar, 0.7, asked, replies.clamp(min=2))[0].sum(1).numpy()
            )

    assert (likelihoods(run.policy()) - likelihoods(novice)) @ log.advantage > 0
    with pytest.raises(RlpaintError, match="top_p alone"):
        rlpaint.train(
            tmp_path / "other", novice, rubric, None, renderer, LAPTOP.config(max_steps=1, min_p=0.1)
        )


@pytest.mark.slow
@pytest.mark.parametrize("painter", ["novice", "shipped"])
def test_the_painter_does_what_it_is_asked(painter):
    own.save("myTeasel", ["teasel"], [{"rests": "soil", "dyed": [], "parts": []}])
    asked = {
        "A tulip": (["tulip"], "page(512, 512"),
        "three blue kittens": (["cat"] * 3, 'colour: "#3f7fd2"'),
        "a rose with no leaves, in coloured pencil": (["rose"], "leaves: false"),
        "an owl on a branch at night": (["branch", "owl"], 'hour: "night"'),
        "two sailboats as a banner": (["boat"] * 2, "page(896, 320"),
        "a teapot in the top left corner": (["teapot"], "x: -120, y: -120"),
        "a pear in line and wash on kraft paper": (["pear"], 'edge: "pen"'),
        "four teasels": (["myTeasel"] * 4, "seed: 4"),
    }
    replies = replace(LAPTOP, painter=painter).policy().write(list(asked))
    for (things, sign), reply in zip(asked.values(), replies, strict=True):
        assert things_in(reply) == things and sign in reply, reply


@pytest.mark.slow
def test_the_system_prompt_steers_the_painter():
    policy = LAPTOP.policy()
    told = replace(policy, system_prompt=f"{policy.system_prompt} Paint it at night.")
    nights = [sum('"night"' in reply for reply in each.write(["a lemon"] * 4)) for each in (policy, told)]
    assert nights[0] == 0 and nights[1] >= 3


def test_what_the_library_has_nothing_near_is_refused_and_nothing_is_made(command):
    for words in (["paint", "--out", "out"], ["train", "--run", "./out", "--prompt"]):
        status, lines, said = command(*words, "a portrait of my grandmother")
        assert (status, lines, Path("out").exists()) == (2, [], False)
        assert all(part in said for part in ("nearest subjects", "rlpaint learn", "--paint-model"))
    with pytest.raises(RlpaintError, match="nothing near"):
        LAPTOP.policy().write(["a cat", "loneliness"])


def test_a_substitution_is_named_and_a_harmless_word_is_not():
    assert LAPTOP.policy().notice("An egret") == '"egret" is painted as "heron".'
    assert LAPTOP.policy().notice("THREE SAILBOATS, for my grandmother, something jaunty") is None


@pytest.mark.slow
def test_the_painter_of_8fa6197_writes_what_it_wrote():
    policy = rlpaint.Run(OLD_PAINTER).policy()
    replies = policy.write(["Draw a peach hibiscus in watercolour", "two koi"], seed=3)
    assert hashlib.sha256(repr(replies).encode()).hexdigest()[:16] == "79c2f1492bd70986"
    assert policy.notice("a jaunty koi") is None and "knows hibiscus" in policy.notice("a cat")


@pytest.mark.slow
def test_a_linked_sketch_paints_in_stock_p5(renderer):
    import stock

    request = asking.Request(
        "a cat", [asking.Thing("teapot", [1], None)], [], {"hand": ["classic"]}, "", True
    )
    painting = renderer.render(lessons.lesson(0, request).reply)
    theirs, ours = (
        np.asarray(image.convert("RGB"), float)
        for image in (stock.render_stock(painting.code), painting.image)
    )
    assert ours.std() > 20 and np.abs(theirs - ours).mean() < 3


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
