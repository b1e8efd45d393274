from dataclasses import replace

import numpy as np
import pytest
from old_painter import copy_old_run
from test_grpo import train  # noqa: F401

import rlpaint
from rlpaint import RlpaintError
from rlpaint.diagnostics.comparison import liked, nearest_programs, yardstick
from rlpaint.models.embed import DINO, Embedder
from rlpaint.training import recorder

FLOWER = "function setup(){createCanvas(99,99,WEBGL);brush.fill('%s',220);brush.circle(0,0,30)}"
UNSEEN = ["Draw a fern", "Draw a moss"]


@pytest.fixture
def pool():
    """The starter pool with few held-out paintings, so that DINOv2 has little to embed."""
    whole = rlpaint.Store().freeze()
    kept = [e for e in whole.entries if not e.held_out] + [e for e in whole.entries if e.held_out][:8]
    return rlpaint.Pool(kept, {e.id: whole.image(e.id) for e in kept})


@pytest.mark.slow
def test_own_runs_are_evaluated_at_each_kept_step_and_compared(train, renderer, pool, monkeypatch):  # noqa: F811
    monkeypatch.setattr(recorder, "SNAPSHOT_EVERY", 2)
    run, short = train(3), train(2, "$hort$")
    assert list(run.adapters()) == [0, 2, 3]
    digests = [policy.describe()["adapter"] for policy in (run.policy(2), short.policy(), run.policy())]
    assert digests[0] == digests[1] != digests[2]
    with pytest.raises(RlpaintError, match=r"no adapter for step 1. It has kept \[0, 2, 3\]"):
        run.policy(1)
    with pytest.raises(RlpaintError, match="not been evaluated"):
        rlpaint.compare([run], pool)
    with pytest.raises(RlpaintError, match="was trained on"):
        rlpaint.evaluate(run, renderer, rlpaint.FLOWER_PROMPTS)

    asked = []

    def write(policy, prompts, seed):  # the tiny model's own words never render
        asked.append(policy.adapter)
        good = [FLOWER % "red", FLOWER % "blue", FLOWER % "red", "no"] if policy.adapter else ["no"] * 4
        return good[: len(prompts)]

    monkeypatch.setattr(rlpaint.Policy, "write", write)
    for _ in range(2):
        rlpaint.evaluate(run, renderer, UNSEEN, each=2)
    assert asked == list(run.adapters().values())
    with pytest.raises(RlpaintError, match="different prompts"):
        rlpaint.compare([run, rlpaint.evaluate(short, renderer, UNSEEN, each=1)], pool)
    with pytest.raises(RlpaintError, match="name of its own"):
        rlpaint.compare([run, run.folder], pool)

    comparison = rlpaint.compare([run, rlpaint.evaluate(short, renderer, UNSEEN, each=2)], pool)
    table = comparison.table.loc["run"]
    assert list(table.ok) == [0, 0.75, 0.75] and np.isnan(table.likeness[0])
    shown = comparison.paintings.query("run == 'run' and step == 3 and status == 'ok'").painting
    each = yardstick(Embedder(DINO).images([run.image(painting) for painting in shown]), pool)
    assert table.likeness[3] == pytest.approx(each.mean(), abs=1e-4)
    assert each.min() <= table.low[3] + 1e-4 < table.high[3] <= each.max() + 1e-4
    assert 1 < table.diversity[3] < 3
    gallery = rlpaint.gallery_by_step(comparison, "run")
    six = rlpaint.sheet([None] * 6, ["caption"] * 6, 2, 150, ["id"] * 6)  # step 0 rendered nothing
    assert gallery.size == six.size
    best = (
        comparison.paintings.query("run == 'run' and step == 2")
        .sort_values("likeness")
        .dropna(subset="likeness")
    )
    corner = (0, 0, 156, 156)
    assert gallery.crop(corner) == rlpaint.sheet([run.image(best.painting.iloc[-1])], side=150).crop(corner)
    curves = rlpaint.training_curves(comparison, 0.5)
    (drawn,) = (line for line in curves.axes[0].lines if line.get_label() == "run")
    assert drawn.get_ydata() == pytest.approx(run.rollouts().groupby("step").reward.mean().to_numpy())
    shares = rlpaint.yardstick_curves(comparison).axes[1].lines[0].get_ydata()
    assert list(shares) == [0, 0.75, 0.75]


@pytest.mark.slow
def test_the_yardstick_is_the_liked_held_out_paintings_alone(pool):
    def scores(wanted):
        return yardstick(
            Embedder(DINO).images([pool.image(e.id) for e in pool.entries if wanted(e)][:2]), pool
        )

    assert scores(lambda e: e.held_out and e.tier != "nope") == pytest.approx([1, 1], abs=2e-3)
    assert scores(lambda e: e.held_out and e.tier == "nope").max() < 0.99
    assert scores(lambda e: not e.held_out and e.tier == "love").max() < 0.99


def test_once_the_user_has_rated_likeness_is_to_what_they_like():
    store = rlpaint.Store()
    nopes = {entry.held_out: entry.id for entry in store.entries() if entry.tier == "nope"}
    assert "starter" in liked(store.freeze())[1]
    for held_out in (False, True):
        store.record("rating", [(nopes[held_out], "me", "love")])
        entries, name = liked(store.freeze())
        assert [entry.id for entry in entries] == [nopes[held_out]] and name.startswith("your")


def test_novelty_is_the_share_of_four_token_runs_that_the_nearest_sketch_lacks(pool):
    texts = {"letters": "a b c d e f g", "digits": "1 2 3 4 5"}
    entries = [
        replace(e, code=texts[name], program=name) for e, name in zip(pool.entries, texts, strict=False)
    ]
    found, nearest = nearest_programs(["a  b\nc d e", "1 2 3 4 5 6 7", "w x y z"], entries)
    assert list(found) == [0, 0.5, 1]
    assert list(nearest[:2]) == ["letters", "digits"]


@pytest.mark.slow
def test_a_runs_latest_paintings_come_up_first_for_rating(renderer, tmp_path):
    run = rlpaint.Run(copy_old_run(tmp_path / "mine", "adapter"))
    store, rows = rlpaint.Store(), run.rollouts().query("status == 'ok'").drop_duplicates("painting")
    offered = rlpaint.requeue(run.folder, store, renderer, 3).new
    latest = rows.tail(12).query("painting in @offered")
    assert len(offered) == 3 and offered == list(latest.painting)
    assert rlpaint.requeue(run, store, renderer, 3).known == offered
    assert {card.id for card in rlpaint.Rater(store)._sitting.ahead(3)} == set(offered)
    taught = {entry.program for entry in store.entries()[:-3] if not entry.held_out}
    assert {entry.program for entry in store.entries()[-3:]} <= taught
    entry = store.entries()[-1]
    assert entry.source == "run mine" and entry.colour in entry.prompt == latest.prompt.iloc[-1]
