import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pandas as pd
import pytest
from ipywidgets import Button
from PIL import Image
from test_runs import write_run

import rlpaint
from rlpaint import RlpaintError, diagnose
from rlpaint.cli import main
from rlpaint.views.diagnosis import bars
from rlpaint.views.style import figure, label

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
        ("step,prompt\n1,x\n", {}, "0 numeric columns"),
        (CLEAN.replace("0.25", "oops"), {}, "'oops' in line 3"),
        (CLEAN.replace("0.25", "inf"), {}, "infinite"),
        (CLEAN.replace("2,y,1,", ",y,1,"), {}, "no step in line 5"),
        (CLEAN.replace(",b,", ",A,"), {}, "two columns are named 'a'"),
        (CLEAN + "3,z,1,1,1,1\n", {}, "line 7 has more cells"),
        ('step,a\n1,"1,234"\n1,"2,500"\n', {}, "'1,234' in line 2.*between thousands"),
        ("step;a;b\n1;0,5;1.340\n1;0,25;980\n", {}, "'1.340' in line 2.*one decimal mark"),
        (CLEAN.replace("1,x,0.25", '1,"x,0.25'), {}, "line 3 has a quote that is not closed"),
        ("Wall time,Step,Value\n9,1,1\n9,2,1\nTotal,3,2\n", {}, "row of totals"),
        ("step,a\n1,0.5-\n1,0.25-\n", {}, "'0.5-' in line 2"),
        (CLEAN, {"group": "task"}, "no column 'task'"),
        (CLEAN, {"weights": {"c": 1}}, "no column 'c'"),
        (CLEAN, {"weights": {"a": 0}}, "not be 0"),
        (CLEAN, {"signals": ["prompt"]}, "not numeric"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, content, settings, cause):
    (tmp_path / "log.csv").write_text(content)
    with pytest.raises(RlpaintError, match=cause):
        diagnose(tmp_path / "log.csv", **settings)


def test_every_format_gives_the_same_and_indexes_totals_and_advantages_are_not_signals(tmp_path):
    rows = log(0, 4, a=lambda _, noise: noise(1), b=lambda _, noise: noise(1))
    rows = rows.assign(total=rows.a + 3 * rows.b, sample_idx=rows.index % 8, advantage=rows.a + 3 * rows.b)
    rows.to_csv(tmp_path / "log.csv")
    rows.to_parquet(tmp_path / "log.parquet")
    nested = rows.assign(scores=rows[["a", "b"]].to_dict("records")).drop(columns=["a", "b"])
    nested.to_json(tmp_path / "log.jsonl", orient="records", lines=True)
    for path in tmp_path.glob("log.*"):
        pd.testing.assert_frame_equal(
            diagnose(path).by_signal, diagnose(rows[["step", "group", "a", "b"]], {"a": 1, "b": 3}).by_signal
        )
    assert diagnose(rows, signals=["a", "total"]).signals == ["a", "total"]
    assert diagnose(rows).by_signal.weight.to_dict() == {"a": 1, "b": 3}
    assert "do not reproduce" in repr(diagnose(rows, {"a": 1, "b": 1}))
    assert "do not reproduce" not in repr(diagnose(rows, {"a": 1, "b": 3}))


def test_per_step_means_get_pooled_figures_and_the_reason_for_no_more(tmp_path, capsys):
    pd.DataFrame({"step": range(20), "a": range(20), "$b^$": range(0, 40, 2)}).to_csv(tmp_path / "means.csv")
    assert main(["diagnose", str(tmp_path / "means.csv"), "--json", "--plots", str(tmp_path / "plots")]) == 0
    found = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert found["pooled"]["a"]["$b^$"] == pytest.approx(1)
    assert [found["within"]["a"]["a"], found["effective_signals"]] == [None, None]
    assert [found[name]["a"] for name in ("share", "dead_groups", "saturated_at")] == [None] * 3
    assert "cannot be had" in found["notes"][1]
    assert (tmp_path / "plots" / "steps.svg").exists()


@pytest.mark.slow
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


def test_a_slider_changes_the_ranking_and_the_labels_say_what_moved(monkeypatch):
    drawn = []

    def watched(stamp, table, *rest):
        drawn.append(list(table.index))
        return bars(stamp, table, *rest)

    monkeypatch.setattr("rlpaint.views.what_if.bars", watched)
    what_if = rlpaint.WhatIf(
        diagnose(pd.DataFrame({"group": 1, "a": [1, 0, 0.5], "b": [0, 1, 0.4]}), {"a": 0.6, "b": 0.3})
    )
    picture = bytes(what_if.picture.value)
    assert list(what_if.ranking().index) == [0, 2, 1]
    what_if.sliders["a"].value = 0
    assert list(what_if.ranking().index) == [1, 2, 0]
    assert bytes(what_if.picture.value) != picture
    assert what_if.summary.value.startswith("You moved a from 0.6 to 0. In this group of step 1, 2 of 3 ")
    assert drawn[-2] == ["place 1, up from 3", "place 2, as before", "place 3, down from 1"]
    (reset,) = [child for child in what_if.children[0].children if isinstance(child, Button)]
    reset.click()
    assert list(what_if.ranking().index) == [0, 2, 1]
    assert bytes(what_if.picture.value) == picture


def test_the_what_if_offers_the_groups_that_have_their_pictures(tmp_path):
    rows = log(0, 12, a=lambda _, noise: noise(1)).assign(step=lambda rows: 1 + rows.index // 32)
    run = write_run(tmp_path, rows.assign(status=np.where(rows.index == 32, "syntax_error", "ok")))
    assert rlpaint.WhatIf(diagnose(run)).group.options == (0, 1, 2)
    (tmp_path / "images").mkdir()
    for row in range(33, 70):
        Image.new("RGB", (8, 8), "red").save(tmp_path / "images" / f"p{row}.webp", lossless=True)
    what_if = rlpaint.WhatIf(diagnose(run))
    assert what_if.group.options == (1,)
    pixels = np.asarray(Image.open(io.BytesIO(what_if.picture.value)).convert("RGB"))
    assert pixels.shape[1] <= 880
    assert (pixels == (255, 0, 0)).all(axis=2).sum() > 31 * 120**2
    assert 120**2 < (pixels == 0xE4).all(axis=2).sum() < 2 * 120**2  # the one failure is a grey box


def test_the_headline_counts_rendered_rollouts_wherever_it_is_shown():
    rows = log(0, a=lambda _, noise: 1 + noise(0.05), b=lambda _, noise: 1 + noise(0.05))
    rows.loc[::8, ["a", "b"]] = 0
    d = diagnose(rows.assign(status=np.where(rows.a == 0, "blank", "ok")))
    assert d.correlation().a.b > 0.9
    assert d.figures()["effective_signals"] == pytest.approx(2, abs=0.04)
    assert "count as 2.0 independent" in repr(d)
    assert "2.0 independent" in rlpaint.plots(d)["correlations"].axes[0].get_title()


def test_names_are_drawn_as_typed_and_a_logarithmic_axis_keeps_its_powers():
    plot, ax = figure("$a_$")
    ax.plot([1, 1000], ["$b_$", "$c^$"], label=label("_d$_$"))
    ax.set(xscale="log", title="$e^$")
    ax.legend()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        plot.savefig(svg := io.StringIO(), format="svg")
    drawn = "".join(ElementTree.fromstring(svg.getvalue()).itertext())
    assert all(name in drawn for name in ("$a_$", "$b_$", "$c^$", "_d$_$", "$e^$"))
    assert "mathdefault" not in drawn


@pytest.mark.filterwarnings("error:Glyph")
def test_chinese_japanese_and_korean_names_are_drawn_with_their_own_glyphs():
    plot, ax = figure("训练日志")
    ax.barh(["正确性", "格式獎勵", "かたち", "정확도"], [1, 2, 3, 4], label="份额")
    ax.legend()
    assert plot._repr_png_()
    plot.savefig(svg := io.StringIO(), format="svg")
    assert "NotoSansCJK" in svg.getvalue() and "LastResort" not in svg.getvalue()


@pytest.mark.parametrize("groups", [False, True], ids=["means", "rollouts"])
def test_a_constant_signal_is_a_finding_however_short_the_log(groups):
    rows = log(0, 3, a=lambda _, noise: noise(1)).assign(format=1)
    rows = rows if groups else rows.drop(columns="group").groupby("step").mean()
    (finding,) = diagnose(rows).findings
    assert finding.startswith("format is constant at 1 ")
    light = {"a": 0.95, "format": 0.05}
    assert diagnose(rows, light).findings == []
    assert diagnose(rows.assign(format=0), light).findings[0].startswith("format is constant at 0 ")


def sketches(prompts):
    rng, rows = np.random.default_rng(0), log(0, len(prompts), a=lambda _, noise: noise(1))
    rows["prompt"] = np.repeat(prompts, 8)
    return rows.assign(code=[f"draw({number});" for number in rng.integers(9, size=len(rows))])


def test_lines_that_training_spread_or_drove_out_are_named_with_their_share_by_step():
    rows = sketches(["a", "b", "c"] * 3)
    rows.code += np.where(rows.index % 8 < rows.step - 1, "\nstamen();\npollen();", "\nbare();")
    d = diagnose(rows)
    assert sorted(d.findings) == [
        "Training drove out `bare();`: from 21 of 24 rollouts to 3.",
        "Training spread `stamen(); pollen();`: from 3 of 24 rollouts to 21.",
    ]
    (spread,) = [found for found in d.figures()["fragments"] if found["late"] > found["early"]]
    assert spread["by_step"] == {step: (step - 1) / 8 for step in range(1, 10)}
    assert len(rlpaint.plots(d)["fragments"].axes) == 2


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kinds", [4, 15, 1000])
def test_a_change_of_prompts_is_not_taken_for_training(seed, kinds):
    prompts = np.random.default_rng(seed).integers(kinds, size=30)
    rows = sketches(prompts)
    rows.code += [f"\npaint({prompt % 4});" for prompt in rows.prompt]
    assert diagnose(rows).fragments == []


def test_a_line_that_passes_to_one_subject_is_found_in_a_runs_evaluation(tmp_path):
    run = write_run(tmp_path, sketches(["a red rose"] * 2))
    (tmp_path / "evaluation").mkdir()
    for step in (0, 2):
        subjects = ["hibiscus", "poppy", "tulip", "daisy"] * 16
        has = {"hibiscus", "poppy"} if step else {"hibiscus"}
        rows = [{"prompt": f"a red {s}", "code": "petals();\n" + "stamen();" * (s in has)} for s in subjects]
        path = tmp_path / "evaluation" / f"{step:06d}.jsonl"
        pd.DataFrame(rows).assign(step=step, status="ok").to_json(path, orient="records", lines=True)
        np.save(path.with_suffix(".npy"), np.ones((64, 2)))
    assert diagnose(run).findings == [
        "Training spread `stamen();`: from 0 of 16 held-out rollouts of poppy to 16."
    ]
