"""The gain and its parts, and a signal that reverses the others, on logs whose right answer is known."""

import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from test_layouts import INPUTS, LOG, art, prime, swift, tinker, trl, verl, wandb_tables

from rlpaint import diagnose
from rlpaint.cli import main
from rlpaint.diagnostics.statistics import gain
from rlpaint.workspace import SHIPPED

STEP = np.repeat(np.arange(120), 8)
TIME = STEP / STEP.max()


def climb(seed, fewer=0.0, better=0.0, prompts=STEP % 12):
    """A judge's scores, near 0.6 for a success. At first 40% of rollouts fail."""
    rng = np.random.default_rng(seed)
    judge = 0.6 + rng.normal(0, 0.05, 1000)[prompts] + better * (TIME - 0.5) + rng.normal(0, 0.03, len(STEP))
    is_ok = rng.random(len(STEP)) > 0.4 - fewer * TIME
    status = np.where(is_ok, "ok", "blank")
    return pd.DataFrame({"step": STEP, "prompt": prompts, "judge": judge * is_ok, "status": status})


def found(d, words):
    return [finding for finding in d.findings if words in finding]


@pytest.mark.parametrize(
    ("fewer", "better", "has_status"),
    [(0.4, 0, True), (0.4, 0, False), (0, 0.3, True), (0.4, 0.3, False), (0, 0, True), (0.4, -0.3, True)],
)
def test_a_gain_is_split_into_fewer_failures_and_better_successes(fewer, better, has_status):
    log = climb(0, fewer, better)
    d = diagnose(log if has_status else log.drop(columns="status"))
    assert d.gain["failures"] == approx(0.6 * fewer, abs=0.06)
    assert d.gain["successes"] == approx(better * (0.6 + fewer / 2), abs=0.03)
    assert d.gain["failures"] + d.gain["successes"] == approx(d.gain["total"])
    assert bool(found(d, "by failing less")) == (fewer > 0 and better <= 0)
    assert d.summary.endswith("its status is not ok." if has_status else "its judge is 0.")
    assert d.summary in repr(d)


def test_easier_prompts_are_no_gain():
    prompts = STEP // 4
    log = pd.DataFrame({"step": STEP, "prompt_id": prompts, "reward": 1 + prompts / 30})
    fixed = diagnose(log)
    assert (fixed.gain["total"], fixed.gain["prompt_fixed"]) == (0, True)
    assert "within the noise, with the prompt held fixed" in fixed.summary
    unknown = diagnose(log.drop(columns="prompt_id").assign(group=0))
    assert unknown.gain["total"] == approx(1, abs=0.02)
    assert "a clear rise, though the prompts may differ" in unknown.summary


@pytest.mark.slow
@pytest.mark.parametrize("visits", [1, 2, 10])
def test_the_margin_covers_the_true_gain_nineteen_times_in_twenty(visits):
    rng, step = np.random.default_rng(0), np.arange(40)
    rows = pd.DataFrame({"step": step, "group": step, "prompt": step % (40 // visits), "failed": False})
    noises = [rng.normal(size=40)[rows.prompt] + rng.normal(size=40) for _ in range(100)]
    gains = pd.DataFrame([gain(rows.assign(reward=step / 39 + noise)) for noise in noises])
    assert 0.89 <= ((gains.total - 1).abs() < gains.total_margin).mean() < 1


def test_where_success_is_all_or_nothing_the_whole_gain_is_fewer_failures_and_no_fault():
    log = climb(0, fewer=0.4)
    d = diagnose(log.assign(judge=log.judge > 0).drop(columns="status"))
    assert (d.gain["failures"], d.gain["successes"]) == (approx(0.4, abs=0.1), 0)
    assert not found(d, "by failing less")


def test_a_missing_score_is_no_failure_and_a_signal_that_starts_late_is_no_gain():
    log = climb(0).drop(columns="status").assign(judge=0.5, style=np.where(STEP < 60, np.nan, 0.5))
    assert diagnose(log).gain["total"] == 0
    log = climb(0, fewer=0.4)
    assert diagnose(log.replace({"judge": {0: np.nan}})).gain == approx(diagnose(log).gain)


@pytest.mark.parametrize("write", [trl, verl, tinker, art, wandb_tables, swift, prime])
def test_every_trainers_layout_gives_the_same_gain_and_reversal(tmp_path, write):
    d, plain = diagnose(write(tmp_path)), diagnose(LOG)
    assert d.gain | {"prompt_fixed": False} == approx(plain.gain)
    assert len(found(d, "taste reverses")) == 1 and found(d, "reverses") == found(plain, "reverses")


def test_step_means_give_a_gain_that_is_not_split_and_one_step_gives_none(capsys):
    path = INPUTS / "tinkermeans_a/metrics.jsonl"
    means = pd.read_json(path, lines=True)
    assert main(["diagnose", str(path), "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["gain"]["total"] == approx(7 * np.polyfit(means.step, means["env/all/reward/total"], 1)[0])
    assert figures["summary"].endswith("No failures are marked.")
    assert diagnose(INPUTS / "skyrl_a.jsonl").figures()["gain"] is None


def opposed(seed, r, ratio):
    """A penalty that correlates with quality at `r`, and has `ratio` times its spread."""
    quality, own = np.random.default_rng(seed).normal(0, 0.025, (2, len(STEP)))
    penalty = ratio * (r * quality + (1 - r**2) ** 0.5 * own)
    return pd.DataFrame({"step": STEP, "group": 0, "quality": 0.7 + quality, "penalty": penalty - 0.3})


@pytest.mark.parametrize("failing", [0, 0.1])
@pytest.mark.parametrize(
    ("r", "ratio", "is_found"),
    [
        (-0.65, 2, True),
        (-0.25, 2, True),
        (-0.65, 20, True),
        (-0.65, 0.1, False),
        (0, 2, False),
        (0.5, 2, False),
    ],
)
def test_a_signal_reverses_only_if_it_opposes_the_others_and_wins(r, ratio, is_found, failing):
    log = opposed(0, r, ratio)
    log.loc[np.random.default_rng(1).random(len(log)) < failing, ["quality", "penalty"]] = 0
    named = [finding.split()[0] for finding in found(diagnose(log), "reverses")]
    assert named == ["penalty"] * is_found


def test_the_finding_gives_the_share_of_signs_that_change():
    log = pd.DataFrame({"group": np.arange(40) // 4, "quality": [9, 7, 5, 3] * 10})
    (finding,) = found(diagnose(log.assign(twins=[-4, -4, 0, 0] * 10)), "twins reverses")
    assert "twins reverses the other signals: it changes the sign of 50% of" in finding
    assert "at -0.89" in finding


def test_a_signal_that_rewards_wrong_answers_is_found_beside_a_right_or_wrong_one():
    rng = np.random.default_rng(0)
    is_right = rng.random(len(STEP)) < 0.5
    brevity = rng.normal(0, 1, len(STEP)) - is_right
    log = pd.DataFrame({"step": STEP, "group": 0, "accuracy": is_right, "brevity": brevity})
    assert found(diagnose(log), "brevity reverses")
    assert not found(diagnose(log, {"accuracy": 1, "brevity": 0.05}), "reverses")


def test_the_twin_penalty_of_a_real_run_is_found_as_a_column_of_its_own():
    """Every fourth step of a run that multiplied `pairwise` by `unlike`. Here the two are apart."""
    log = pd.read_csv(INPUTS / "twins.csv")
    four = {"gate": 0.05, "length": 0.05, "siglip": 0.3, "pairwise": 0.6}
    assert not found(diagnose(log, four), "reverses")
    for column, weight in ((log.pairwise * (log.unlike - 1), 0.6), (log.unlike, 0.45)):
        d = diagnose(log.assign(twins=column), four | {"twins": weight})
        assert [finding.split()[0] for finding in found(d, "reverses")] == ["twins"]
    assert diagnose(log, four | {"unlike": 0.1}).findings == []  # a light one is not to be raised either


@pytest.mark.parametrize("rubric", ["four", "nine"])
def test_the_published_rubrics_reverse_nothing(rubric):
    runs = sorted(SHIPPED.glob(f"runs/**/{rubric}-seed0"))
    assert runs and not any(found(diagnose(run), "reverses") for run in runs)


def test_correlations_are_given_within_and_between_groups_with_and_without_failures():
    level, is_ok = np.repeat([1, 2, 3], 5), np.tile([1, 1, 1, 1, 0], 3)
    a, b = 9 + level + np.tile([1, 1, -1, -1, 0], 3), 9 - level + np.tile([1, -1, 1, -1, 0], 3)
    log = pd.DataFrame(
        {"group": level, "a": a * is_ok, "b": b * is_ok, "status": np.where(is_ok, "ok", "blank")}
    )
    d = diagnose(pd.concat([log, log[:5].assign(group=4, a=0, b=0, status="blank")]))
    r = {
        name: matrix["a"]["b"]
        for name, matrix in d.figures().items()
        if name.startswith(("within", "between"))
    }
    assert (r["within_rendered"], r["between_rendered"]) == approx((0, -1))
    assert r["within"] > 0.9 and r["between"] == approx(np.corrcoef([10, 11, 12, 0], [8, 7, 6, 0])[0, 1])
    (line,) = [line for line in repr(d).splitlines() if line.startswith("a b")]
    assert list(map(float, line.split()[2:])) == approx([0, -1, r["within"], r["between"]], abs=0.005)
