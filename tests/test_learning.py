"""Training moves a policy the right way, round after round, whatever the subject."""

from dataclasses import replace

import pytest
from scripted import redness
from swatch_model import COLOURS, SKETCH
from test_evolve import Remembering

import rlpaint
from rlpaint import LAPTOP, Rubric, Signal
from rlpaint.training import grpo

pytestmark = pytest.mark.slow
RED = Signal("red", lambda group: [max(0, redness(painting.image)) / 100 for painting in group.paintings])
LEMON = "Draw a lemon in watercolour"  # it names no colour, so that is left to taste


class Quick(Remembering):
    def render_many(self, texts, seeds):
        seeds = [seeds] * len(texts) if isinstance(seeds, int) else seeds
        return [replace(p, seed=seed) for p, seed in zip(super().render_many(texts, 0), seeds, strict=True)]


@pytest.fixture
def train(swatch_policy, renderer, tmp_path, no_pages):
    def train(name, rubric, pool, policy=swatch_policy):
        config = LAPTOP.config(max_steps=16, max_completion_length=1, temperature=1.0, learning_rate=0.02)
        return rlpaint.train(
            tmp_path / name, policy, rubric, pool, Quick(renderer), config, [LEMON], audit=False
        )

    return train


def share(policy, *colours):
    replies = policy.write([LEMON] * 200)
    return sum(any(f'"{colour}"' in reply for colour in colours) for reply in replies) / len(replies)


@pytest.mark.parametrize("sign", [1, -1], ids=["as it is", "with the advantage flipped"])
def test_training_raises_the_reward(train, swatch_policy, monkeypatch, sign):
    advantages = grpo.GRPOTrainer._generate_and_score_completions

    def signed(trainer, inputs):
        batch = advantages(trainer, inputs)
        return batch | {"advantages": sign * batch["advantages"]}

    monkeypatch.setattr(grpo.GRPOTrainer, "_generate_and_score_completions", signed)
    run = train("run", Rubric({RED: 1}), rlpaint.Store().freeze())
    reward = run.rollouts().groupby("step").reward.mean()
    rose = reward.tail(4).mean() > reward.head(4).mean() + 0.15
    redder = share(run.policy(), "red", "salmon") > share(swatch_policy, "red", "salmon") + 0.2
    assert [rose, redder] == [sign == 1] * 2


def test_two_rounds_of_rating_and_training_on_a_lemon(train, swatch_policy, renderer):
    store = rlpaint.Store(starter=False)
    for seed in range(4):
        store.add(
            renderer.render_many([SKETCH % colour for colour in COLOURS], seed), prompt=LEMON, program="discs"
        )
    # With a second subject in the pool, the judge knows a lemon from these discs, and not from its name.
    bar = SKETCH.replace("circle(random(-9,9),0,24)", "rect(-30,-6,60,12)")
    bricks = renderer.render_many([bar % colour for colour in COLOURS])
    store.add(bricks, subject="brick", program="discs", supplement=True)

    def rate_and_train(name, policy, loved, liked):
        for entry in store.entries():
            if entry.prompt == LEMON:
                tiers = {loved: "love", liked: "okay"}
                store.rate(entry.id, next((t for colour, t in tiers.items() if colour in entry.code), "nope"))
        pool = store.freeze()
        return train(name, Rubric({rlpaint.pairwise(rlpaint.Taste.fit(pool)): 1}), pool, policy), pool

    first, _ = rate_and_train("first", swatch_policy, "gold", "salmon")
    assert share(first.policy(), "gold", "salmon") > share(swatch_policy, "gold", "salmon") + 0.2

    new = rlpaint.requeue(first, store, renderer, 6).new
    assert [(e.subject, e.held_out) for e in store.entries() if e.id in new] == [("lemon", False)] * 6
    second, pool = rate_and_train("second", first.policy(), "navy", "teal")
    assert share(second.policy(), "navy", "teal") > share(first.policy(), "navy", "teal") + 0.2
    assert second.earlier().name == "first"
    assert set(new) <= {entry.id for entry in pool.entries}
    subjects = {entry.id: entry.subject for entry in pool.entries}
    assert {subjects[id] for ids in second.rollouts().references.dropna() for id in ids} == {"lemon"}
