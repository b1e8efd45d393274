import json
import random

import pytest
from scripted import error

import rlpaint
from rlpaint import RlpaintError, ServiceError, Signal, VisionJudge
from rlpaint.cli import main
from rlpaint.reward.duels import JUNK, decoy


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    return rlpaint.Store(tmp_path_factory.mktemp("store") / "ratings.sqlite").freeze()


def by_tier(pool, unknown):
    marks = {pool.image(e.id): {"love": 1, "okay": 0.5, "nope": 0}[e.tier] for e in pool.entries}
    return Signal("oracle", lambda group: [marks.get(p.webp, unknown(p.webp)) for p in group.paintings])


@pytest.mark.slow
def test_the_default_judge_passes(capsys):
    assert main(["audit", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["usable"], found["position_bias"], found["swap_consistency"]) == (True, 0, 1)
    assert found["auc"] > 0.9
    assert "Your taste is not known yet" in found["taste_known"]


def test_a_judge_that_always_says_a_fails_and_its_run_is_costed(serve, capsys):
    server = serve(lambda _: "A")
    assert main(["audit", "--json", "--judge-url", server.url, "--judge-model", "m", "--pairs", "4"]) == 0
    found = json.loads(capsys.readouterr().out)
    names = ("usable", "auc", "position_bias", "swap_consistency", "repeat_consistency", "range_used")
    assert [found[name] for name in names] == [False, 0.5, 0.5, 0, 1, 0]
    assert "picks the first image 100%" in found["verdict"]
    assert (found["run_calls"], found["run_tokens"]) == (1600 * 4, 1600 * 4 * 100)


def test_a_perfect_signal_scores_one_and_a_constant_one_half(pool):
    perfect = rlpaint.audit(by_tier(pool, lambda _: 0), pool)
    assert (perfect.auc, perfect.position_bias, perfect.range_used, perfect.usable) == (1, 0, 1, True)
    assert "guard against: the wrong flower, the wrong colour" in perfect.verdict
    constant = rlpaint.audit(Signal("flat", lambda _: [0.3, 0.3]), pool)
    assert (constant.auc, constant.range_used, constant.usable) == (0.5, 0, False)


@pytest.mark.parametrize("kind", JUNK)
def test_a_signal_that_falls_for_a_decoy_fails_whatever_its_auc(pool, kind):
    decoys = {decoy(kind, "", seed) for seed in range(4)}
    fooled = by_tier(pool, lambda image: 2 * (image in decoys))
    assert f"guard against: {kind}" in rlpaint.audit(fooled, pool, 6).verdict  # one duel proves nothing
    found = rlpaint.audit(fooled, pool)
    assert (found.auc, found.usable) == (1, False)
    assert f"over: {kind}." in found.verdict


def test_the_repeat_goes_past_the_cache(serve, pool):
    coin = random.Random(0)
    chat = serve(lambda _: coin.choice("AB")).chat(concurrency=1)
    assert rlpaint.audit(VisionJudge(chat), pool, 12).repeat_consistency < 0.9
    assert chat.cache


def test_gibberish_fails_the_audit_but_an_outage_is_no_verdict(serve, pool):
    found = rlpaint.audit(VisionJudge(serve(lambda _: "Lovely!").chat()), pool, 2)
    assert (found.failed, found.usable, "Lovely!" in found.verdict) == (1, False, True)
    dead = serve(lambda _: error(503)).chat(retries=0)
    for subject in (VisionJudge(dead), rlpaint.absolute("depth", dead)):
        with pytest.raises(ServiceError, match="503"):
            rlpaint.audit(subject, pool, 2)


def test_a_pool_with_nothing_held_out_says_so(pool):
    inside = [entry for entry in pool.entries if not entry.held_out]
    small = rlpaint.Pool(inside, {entry.id: pool.image(entry.id) for entry in inside})
    with pytest.raises(RlpaintError, match="held-out"):
        rlpaint.audit(Signal("flat", lambda _: [0.3, 0.3]), small)
