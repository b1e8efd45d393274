import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import rlpaint
from rlpaint import RlpaintError, diagnose
from rlpaint.cli import main

CLEAN = "step,prompt,a,b,reward\n1,x,0.5,1,1.5\n1,x,0.25,,\n1,x,0.75,0,0.75\n2,y,1,0.5,1.5\n2,y,0,0.75,0.75\n"
JUDGES = ["adherence", "recognisability", "aesthetics", "technique", "depth"]


def log(seed, steps=60, **signals):
    rng, step = np.random.default_rng(seed), np.repeat(np.arange(1, steps + 1), 8)
    noise = lambda sd: rng.normal(0, sd, len(step))  # noqa: E731
    return pd.DataFrame(
        {"step": step, "group": 0} | {name: make(step, noise) for name, make in signals.items()}
    )


def test_the_published_faults_are_each_named():
    rows = log(
        0,
        length_ramp=lambda step, noise: np.where(step < 30, 0.5 + noise(0.1), 1),
        hpsv3=lambda _, noise: 0.6 + noise(0.15),
    )
    shared, rng = np.random.default_rng(1).normal(0.2, 0.04, len(rows)), np.random.default_rng(2)
    rows = rows.assign(
        compiles=1, uses_brush=True, **{name: shared + rng.normal(0, 0.013, len(rows)) for name in JUDGES}
    )
    redundant, saturated, light = diagnose(rows, rlpaint.RUBRICS["nine"]).findings
    assert redundant.startswith("adherence, recognisability, aesthetics, technique and depth are redundant")
    assert saturated.startswith("length_ramp stopped teaching at step 30")
    assert light.startswith("hpsv3 is underweighted")


@pytest.mark.parametrize("seed", range(10))
def test_a_healthy_run_gets_no_alarm_though_failures_and_progress_correlate_its_signals(seed):
    rising = lambda step, noise: 0.2 + step / 120 + noise(0.06)  # noqa: E731
    rows = log(seed, hpsv3=rising, pairwise=rising, gate=lambda step, noise: noise(1) < 0.5 + step / 15)
    rows[["hpsv3", "pairwise"]] = rows[["hpsv3", "pairwise"]].mul(rows.gate, axis=0)
    d = diagnose(rows.assign(length=1, status=np.where(rows.gate, "ok", "blank")), rlpaint.RUBRICS["four"])
    assert d.findings == []
    assert (
        d.correlation(within=False).hpsv3.pairwise > 0.8 > 0.2 > d.correlation(rendered=True).hpsv3.pairwise
    )


def test_collapse_truncation_and_dead_groups_are_named():
    rows = log(0, 12, a=lambda _, noise: noise(1))
    assert diagnose(rows.assign(diversity=3.0, completion=rows.a.astype(str)), signals=["a"]).findings == []
    for broken, words in [
        (
            rows.assign(diversity=np.where(rows.step > 6, 1.4, 3)),
            "collapsed: diversity fell from 3.0 to 1.4",
        ),
        (rows.assign(completion="same"), "collapsed: 88% of those"),
        (rows.assign(status=np.where(rows.index % 2, "ok", "truncated")), "50% of replies"),
        (rows.assign(a=rows.a * (rows.step < 7)), "100% of groups in the last 5 steps are dead"),
    ]:
        (finding,) = diagnose(broken, signals=["a"]).findings
        assert words in finding


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode(),
        ("My run\n\n" + CLEAN.replace("step,prompt", "Step, Prompt ") + ",,,,\n").encode(),
        ("```csv\n" + CLEAN.replace("x,0.5", "x\u00a0,0.5") + "```\n").encode(),
        CLEAN.replace("0.25,,", "25%,N/A,-").encode(),
        CLEAN.replace("2,y,1", "step,prompt,a,b,reward\n2,y,1").encode(),
    ],
)
def test_files_as_people_save_them_read_like_a_clean_one(tmp_path, content):
    (tmp_path / "log.csv").write_bytes(content)
    d = diagnose(tmp_path / "log.csv")
    np.testing.assert_array_equal(d.table.scores, [[0.5, 1], [0.25, np.nan], [0.75, 0], [1, 0.5], [0, 0.75]])
    assert list(d.table.rows.group) == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("content", "settings", "cause"),
    [
        ("", {}, "no header row"),
        ("step,a\n", {}, "needs rows"),
        ("step,prompt\n1,x\n", {}, "numeric column"),
        (CLEAN.replace("0.25", "oops"), {}, "'oops' in data row 2"),
        (CLEAN.replace("0.25", "inf"), {}, "infinite"),
        (CLEAN.replace("2,y,1,", ",y,1,"), {}, "row 4 of log.csv has no step"),
        (CLEAN.replace(",b,", ",A,"), {}, "two columns are named 'a'"),
        (CLEAN + "3,z,1,1,1,1\n", {}, "Expected 5 fields in line 7"),
        ('step,a\n1,"1,234"\n1,"2,500"\n', {}, "thousands or a decimal"),
        (CLEAN, {"weights": {"c": 1}}, "no column 'c'"),
        (CLEAN, {"weights": {"a": 0}}, "not be 0"),
        (CLEAN, {"signals": ["prompt"]}, "not a numeric signal"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, content, settings, cause):
    (tmp_path / "log.csv").write_text(content)
    with pytest.raises(RlpaintError, match=cause):
        diagnose(tmp_path / "log.csv", **settings)


def test_a_point_beside_decimal_commas_marks_thousands(tmp_path):
    (tmp_path / "log.csv").write_text("step;a;tokens\n1;0,5;1.340\n1;0,25;980\n")
    assert list(diagnose(tmp_path / "log.csv").table.scores.tokens) == [1340, 980]


def test_every_format_gives_the_same_and_indexes_totals_and_advantages_are_not_signals(tmp_path):
    rows = log(0, 4, a=lambda _, noise: noise(1), b=lambda _, noise: noise(1))
    rows = rows.assign(total=rows.a + 3 * rows.b, sample_idx=rows.index % 8, advantage=rows.a + 3 * rows.b)
    rows.to_csv(tmp_path / "log.csv")
    rows.to_parquet(tmp_path / "log.parquet")
    nested = rows.assign(scores=rows[["a", "b"]].to_dict("records")).drop(columns=["a", "b"])
    nested.to_json(tmp_path / "log.jsonl", orient="records", lines=True)
    for path in tmp_path.glob("log.*"):
        pd.testing.assert_frame_equal(diagnose(path).by_signal, diagnose(rows[["step", "a", "b"]]).by_signal)
    assert diagnose(rows, signals=["a", "total"]).signals == ["a", "total"]
    assert "do not reproduce" in repr(diagnose(rows))
    assert "do not reproduce" not in repr(diagnose(rows, {"a": 1, "b": 3}))


def test_per_step_means_get_pooled_figures_and_the_reason_for_no_more(tmp_path, capsys):
    pd.DataFrame({"step": range(20), "a": range(20), "$b^$": range(0, 40, 2)}).to_csv(tmp_path / "means.csv")
    assert main(["diagnose", str(tmp_path / "means.csv"), "--json", "--plots", str(tmp_path / "plots")]) == 0
    found = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert found["pooled"]["a"]["$b^$"] == pytest.approx(1)
    assert [found["within"]["a"]["a"], found["effective_signals"]] == [None, None]
    assert [found[name]["a"] for name in ("share", "dead_groups", "saturated_at")] == [None] * 3
    assert "cannot be had" in found["notes"][-1]
    assert (tmp_path / "plots" / "steps.svg").exists()


@pytest.mark.parametrize("prompts", [["a rose", "a fern"], ["a rose", "a rose"]])
def test_a_folder_that_trl_wrote_is_diagnosed_without_torch(tiny_policy, tmp_path, prompts):
    from datasets import Dataset
    from trl import GRPOConfig, GRPOTrainer

    def letters(completions, **_):
        return [len(chat[0]["content"]) for chat in completions]

    def reward(completions, **_):
        return [None, *(chat[0]["content"].count("e") for chat in completions[1:])]

    settings = {"per_device_train_batch_size": 8, "num_generations": 4, "max_completion_length": 6}
    config = GRPOConfig(
        tmp_path / "trl",
        max_steps=4,
        num_iterations=2,
        logging_steps=1,
        log_completions=True,
        bf16=False,
        **settings,
    )
    chats = Dataset.from_list([{"prompt": tiny_policy.chat(prompt)} for prompt in prompts])
    GRPOTrainer(tiny_policy.model, [letters, reward], config, chats).train()

    code = "import sys, rlpaint.cli as c; c.main(); assert not {'torch', 'pyppeteer'} & set(sys.modules)"
    words = ["diagnose", tmp_path / "trl", "--json", "--plots", tmp_path / "plots"]
    found = json.loads(subprocess.check_output([sys.executable, "-c", code, *words]))
    assert [found[name] for name in ("rollouts", "groups", "steps", "signals")] == [
        16,
        4,
        2,
        ["letters", "reward"],
    ]
    assert found["missing"] == {"letters": 0, "reward": 2}
    assert {path.name for path in (tmp_path / "plots").glob("correlations.*")} == {
        "correlations.png",
        "correlations.svg",
    }
    assert "TRL folder trl" in (tmp_path / "plots" / "shares.svg").read_text()


def test_a_slider_changes_the_ranking_and_the_picture():
    what_if = rlpaint.WhatIf(
        diagnose(pd.DataFrame({"step": 1, "a": [1, 0, 0.5], "b": [0, 1, 0.4]}), {"a": 0.6, "b": 0.3})
    )
    picture = bytes(what_if.picture.value)
    assert list(what_if.ranking().index) == [0, 2, 1]
    what_if.sliders["a"].value = 0
    assert list(what_if.ranking().index) == [1, 2, 0]
    assert bytes(what_if.picture.value) != picture
