"""The recorded study is what the manual says that it is, and the manual's figures are its own."""

import re

import pandas as pd
import pytest

import rlpaint
from rlpaint import LAPTOP
from rlpaint.library.linker import link
from rlpaint.painting import painting_id
from rlpaint.workspace import SHIPPED

ROOT, STUDY = SHIPPED.parent, SHIPPED / "runs" / "study"


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    import study_figures

    return study_figures


def test_the_nine_runs_start_from_the_novice_and_differ_only_in_rubric_and_seed():
    runs = [rlpaint.Run(folder) for folder in STUDY.glob("*-seed?")]
    assert len(runs) == 9
    for run in runs:
        rubric, seed = run.name.split("-seed")
        weights = [signal["weight"] for signal in run.settings.pop("rubric").values()]
        assert weights == list(rlpaint.RUBRICS[rubric].values())
        assert (run.settings["grpo"].pop("seed"), run.steps, run.title(0)) == (int(seed), 100, "the novice")
    assert all(run.settings == runs[0].settings for run in runs)
    assert runs[0].settings["policy"] == LAPTOP.policy(trained=False).describe()


def test_the_rounds_start_from_the_shipped_painter():
    for name, ratings in {"pen": 60, "starter": 0}.items():
        run = rlpaint.Run(SHIPPED / "runs" / "rounds" / name)
        assert run.settings["policy"]["adapter"] == LAPTOP.policy().describe()["adapter"]
        assert (run.steps, run.manifest["ratings"]) == (40, ratings)


def test_the_blind_marks_are_of_the_unguided_run():
    run, marks = rlpaint.Run(STUDY / "unguided"), pd.read_csv(STUDY / "marks.csv")
    assert run.settings["policy"]["adapter"] == LAPTOP.policy(trained=False).describe()["adapter"]
    assert (run.steps, run.settings["grpo"].get("temperature", 1.0)) == (20, 1.0)
    assert list(marks.painting) == list(run.rollouts().painting)
    assert list(marks.status) == list(run.rollouts().status)
    assert marks.notna().all(axis=None) and not marks.query("status != 'ok'").aesthetics.any()


def test_every_painter_was_rated_on_the_same_prompts_which_none_trained_on(figures):
    rated = figures.ratings()
    anchors, painted = (rated[rated.painter.str.startswith("anchor") == each] for each in (True, False))
    prompts = painted.groupby("group").prompt.agg(frozenset)
    assert (len(prompts), prompts.nunique(), len(prompts.iloc[0])) == (11, 1, 32)
    assert prompts.iloc[0].isdisjoint(rlpaint.TRAINING_PROMPTS)
    for row in painted.iloc[::40].itertuples():
        assert painting_id(link(row.code), int(row.seed)) == row.painting
    tiers = {entry.id: entry.tier for entry in rlpaint.Store().entries()}
    assert list(anchors.group) == [f"anchor: {tiers[painting]}" for painting in anchors.painting]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["result", "climbs", "correlation_ranges"])
def test_the_manual_has_each_row_of_the_studys_tables(figures, table):
    page = (ROOT / "docs" / "study.md").read_text("utf-8").replace("\N{MINUS SIGN}", "-")
    page = re.sub(r"[*`]", "", page)
    for name, row in getattr(figures, table)().iterrows():
        assert f"| {' | '.join(row)} |" in page, name
