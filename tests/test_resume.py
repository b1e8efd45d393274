"""A run's folder is enough to go on with it, and to evaluate it."""

import json
import os
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from test_survival import redder

import rlpaint
from rlpaint import LAPTOP, Request, RlpaintError, Rubric, Signal
from rlpaint.cli import main

pytestmark = pytest.mark.slow
INK = Signal("ink", lambda group: [1 - np.mean(painting.image) / 255 for painting in group.paintings])
PROMPT = Request("Paint Tom asleep", subject="tulip", colour="blue")


@pytest.fixture
def train(swatch_policy, renderer, tmp_path, no_pages):
    def train(signals, steps=1, name="run", **changes):
        config = LAPTOP.config(max_steps=steps, max_completion_length=1, learning_rate=0.02, **changes)
        rubric, pool = Rubric(dict.fromkeys(signals, 0.5)), rlpaint.Store().freeze()
        return rlpaint.train(
            tmp_path / name, swatch_policy, rubric, pool, renderer, config, [PROMPT], audit=False
        )

    return train


def test_the_command_line_resumes_every_shipped_signal(train, serve, capsys):
    server = serve(lambda body: "Score: 4" if "Score" in json.dumps(body) else redder(body))
    chat, pool = server.chat(max_tokens=9), rlpaint.Store().freeze()
    picture, taste = pool.image(pool.entries[0].id), rlpaint.Taste.fit(pool)
    signals = [rlpaint.gate(), rlpaint.compiles(), rlpaint.uses_brush(), rlpaint.length(1, 7)]
    signals += [
        rlpaint.length_ramp(3),
        rlpaint.siglip(scale=0.1),
        rlpaint.siglip("depth"),
        rlpaint.variety(0.9),
        rlpaint.originality(0.9),
    ]
    signals += [rlpaint.taste(replace(taste, weights=-taste.weights)), rlpaint.resemblance(picture)]
    signals += [rlpaint.pairwise(rlpaint.VisionJudge(chat, "Which?"), ["love"], both_orders=False)]
    signals += [
        rlpaint.absolute("depth", chat),
        rlpaint.anchored(chat, pool),
        rlpaint.likeness(chat, picture),
    ]
    small = {"num_generations": 2, "gradient_accumulation_steps": 2, "temperature": 0.9}
    whole, part = train(signals, 2, "whole", **small), train(signals, 1, "part", **small)

    words = ["train", "--run", str(part.folder), "--steps", "2", "--no-audit"]
    assert main(words) == 2
    assert "is judged by scripted" in capsys.readouterr().err
    assert main([*words, "--judge-url", server.url, "--judge-model", "other"]) == 2
    assert main([*words, "--judge-url", server.url, "--judge-model", "scripted", "--seed", "1"]) == 2
    assert main([*words, "--judge-url", server.url, "--judge-model", "scripted"]) == 0
    pd.testing.assert_frame_equal(*(run.rollouts().drop(columns="step_seconds") for run in (whole, part)))
    shown = {entry.id: (entry.subject, entry.colour) for entry in pool.entries}
    assert {shown[id] for (id,) in part.rollouts().references.dropna()} == {("tulip", "blue")}


def test_a_signal_is_known_by_its_scores_and_not_by_its_name_or_source(train):
    sign = 1
    signed = Signal("ink", lambda group: [sign * score for score in INK.function(group)])
    train([signed])
    sign = -1
    with pytest.raises(RlpaintError, match="'ink' no longer gives the scores"):
        train([signed], 2)
    assert train([INK], 2).steps == 2


def test_each_evaluation_is_kept_and_reports_the_runs_own_signals(train, renderer, capsys):
    run, pool = train([rlpaint.gate(), rlpaint.siglip(), INK]), rlpaint.Store().freeze()
    ferns = rlpaint.evaluate(run, renderer, ["Draw a fern"], each=4).evaluation()
    assert "ink needs a server or your own function" in capsys.readouterr().out
    assert list(ferns.gate) == list(ferns.status == "ok")
    assert ferns.siglip.nunique() > 1

    moss = rlpaint.evaluate(run, renderer, ["Draw a moss"], each=2).evaluation()
    assert list(moss.prompt) == ["Draw a moss"] * 4
    pd.testing.assert_frame_equal(run.evaluation(["Draw a fern"]), ferns)

    again = rlpaint.evaluate(run, renderer, ["Draw a fern"], each=4, rubric=Rubric({INK: 1})).evaluation()
    pd.testing.assert_frame_equal(again[list(ferns)], ferns)
    few = [entry for entry in pool.entries if entry.held_out and entry.tier == "love"][:2]
    table = rlpaint.compare([run], rlpaint.Pool(few, {e.id: pool.image(e.id) for e in few})).table.loc["run"]
    means = again.groupby("step")[["gate", "siglip", "ink"]].mean()
    pd.testing.assert_frame_equal(table[list(means)], means)
    assert means.ink.max() > 0


def test_another_rubric_overwrites_no_score_and_file_times_choose_nothing(train, renderer):
    run = train([rlpaint.length(0, 9)])
    first = rlpaint.evaluate(run, renderer, ["Draw a fern"], each=2).evaluation()
    for shortest in (5, 0):  # another signal under the same name
        rlpaint.evaluate(
            run, renderer, ["Draw a fern"], each=2, rubric=Rubric({rlpaint.length(shortest, 9): 1})
        )
    assert [set(run.evaluation(number=n).length) for n in range(3)] == [{1}, {0}, {1}]
    assert list(run.evaluation(number=1).painting) == list(first.painting)

    rlpaint.evaluate(run, renderer, ["Draw a moss"], each=1)
    for age, log in enumerate(sorted(run.folder.glob("evaluation/*.jsonl"), reverse=True)):
        os.utime(log, (age, age))
    assert set(run.evaluation().prompt) == {"Draw a moss"}
    pd.testing.assert_frame_equal(
        rlpaint.evaluate(run, renderer, ["Draw a fern"], each=2).evaluation(), first
    )


def test_a_painter_loads_its_weights_once_and_again_when_they_change(train, monkeypatch):
    policy, loads, load = train([INK]).policy(), [], rlpaint.Policy.load
    monkeypatch.setattr(rlpaint.Policy, "load", lambda self, **how: loads.append(how) or load(self, **how))
    for painter in (replace(policy, system_prompt="Be bold."), policy, policy):
        painter.write(["a fern"])
    assert loads == [{}]
    train([INK], 2)
    policy.write(["a fern"])
    assert loads == [{}, {"trainable": True}, {}]


def test_nothing_touches_the_workspace_unasked(swatch_policy, renderer, tmp_path, workspace):
    store = rlpaint.Store(tmp_path / "elsewhere" / "ratings.sqlite")
    rlpaint.batch([swatch_policy], ["Draw a fern"], store, renderer)
    pool = store.freeze()
    rubric = Rubric({rlpaint.siglip(): 1, rlpaint.pairwise(rlpaint.Taste.fit(pool)): 1})
    config = replace(LAPTOP, model=swatch_policy.model, max_tokens=1).config(max_steps=1)
    run = rlpaint.train(tmp_path / "run", swatch_policy, rubric, pool, renderer, config, audit=False)
    rlpaint.evaluate(run, renderer, each=1)
    assert not workspace.exists()
