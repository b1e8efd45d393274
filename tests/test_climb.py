"""A run's progress on fixed prompts, and what it says of a run that has gained nothing."""

import json
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from test_learning import LEMON, RED, Quick

import rlpaint
from rlpaint import LAPTOP, Rubric
from rlpaint.diagnostics.climb import best_of, climb
from rlpaint.training import progress
from rlpaint.views.training import step_report
from rlpaint.workspace import SHIPPED


def test_the_best_of_n_is_the_mean_over_every_set_of_n_tries_at_a_prompt():
    tries = np.random.default_rng(0).random((3, 8))
    found = best_of(pd.Series(tries.ravel()), pd.Series(np.repeat(["a", "b", "c"], 8)))
    assert found == pytest.approx(
        {n: np.mean([max(some) for row in tries for some in combinations(row, n)]) for n in (2, 4, 8)}
    )
    assert list(best_of(pd.Series([0.1, 0.4, None, 0.2]), pd.Series(["a"] * 4))) == [2]


def test_a_short_run_is_never_measured_and_a_long_one_at_its_end():
    assert not any(progress.is_due(step, 19) for step in range(20))
    assert [step for step in range(101) if progress.is_due(step, 100)] == [40, 80, 100]
    assert (progress.rollouts_due(0, 19), progress.rollouts_due(0, 100)) == (0, 160)


@pytest.fixture
def train(swatch_policy, renderer, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "FIRST", 2)
    monkeypatch.setattr("rlpaint.views.training.REVIEW_EVERY", 1)
    monkeypatch.setattr("rlpaint.flows.train.is_reviewed", lambda step, last: step == last)
    prompts = [f"{LEMON} {number}" for number in range(8)]

    def train(steps, signal, rate):
        config = LAPTOP.config(max_steps=steps, max_completion_length=1, temperature=1.0, learning_rate=rate)
        parts = (swatch_policy, Rubric({signal: 1}), rlpaint.Store().freeze(), Quick(renderer), config)
        return rlpaint.train(tmp_path / "run", *parts, prompts, audit=False)

    return train


@pytest.mark.slow
def test_a_run_that_learns_shows_its_climb_in_its_report_its_plot_and_its_page(train):
    run = train(16, RED, 0.02)
    rows, measured = run.progress(), climb(run)
    assert rows.groupby("step").size().to_dict() == {0: 64, 16: 32}
    assert (rows.groupby("prompt").seed.nunique() == 1).all()
    assert measured.table.reward[16] > measured.best_of[2] > measured.table.reward[0]
    assert "nothing" not in measured.summary and "best of 2 gives" in measured.summary
    assert measured.summary in step_report(run, 16)["text"]
    assert "On 8 fixed prompts" in (run.folder / "index.html").read_text()
    legend = [text.get_text() for text in rlpaint.reward_curve(run).axes[0].get_legend().texts]
    assert "the start's best of 8" in legend

    log = run.folder / "progress" / "000016.jsonl"
    worse = [json.loads(line) | {"scores": {"red": -1}} for line in log.read_text().splitlines()]
    log.write_text("".join(json.dumps(row) + "\n" for row in worse))
    assert "It has got worse" in climb(run).summary


@pytest.mark.slow
def test_a_run_that_gains_nothing_says_so_and_why(train):
    run = train(2, RED, 1e-9)
    assert "It has gained nothing clear: the painter has hardly moved" in climb(run).summary

    for log in run.folder.glob("progress/*.jsonl"):
        rows = map(json.loads, log.read_text().splitlines())
        log.write_text(
            "".join(json.dumps(row | {"status": "ok", "scores": {"red": 1}}) + "\n" for row in rows)
        )
    assert "It has gained nothing clear: the reward hardly tells" in climb(run).summary


@pytest.mark.parametrize("seed", range(3))
def test_the_recorded_climbs_are_of_todays_defaults_and_beat_their_starts_best_of_four(seed):
    run = rlpaint.Run(SHIPPED / "runs" / "study" / f"distinct-seed{seed}")
    measured, settings = climb(run), run.settings
    assert run.title(0) == "the novice" and settings["prompts"] == list(rlpaint.TRAINING_PROMPTS)
    assert settings["policy"]["adapter"] == LAPTOP.policy(trained=False).describe()["adapter"]
    assert settings["pool"] == rlpaint.Store().freeze().hash
    assert [each["weight"] for each in settings["rubric"].values()] == [*rlpaint.RUBRICS["distinct"].values()]
    assert all(settings["grpo"][name] == LAPTOP.grpo[name] for name in ("learning_rate", "beta"))
    assert settings["grpo"]["seed"] == seed and measured.table.reward.iloc[-1] > measured.best_of[4]
    assert rlpaint.diagnose(run).findings == []
