import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from rlpaint import diagnose
from rlpaint.diagnostics import statistics

A, B = np.array([1.0, 1, -1, -1]), np.array([1.0, -1, 1, -1])
seeded = settings(max_examples=4, derandomize=True, deadline=None, database=None)


def table(*groups):
    return pd.concat(
        pd.DataFrame(dict(zip("xyz", g, strict=False))).assign(step=n, group=0) for n, g in enumerate(groups)
    )


def test_pooling_fakes_a_correlation():
    d = diagnose(table((A, B), (A + 6, B + 6)))
    assert (d.correlation(within=False).x.y, d.correlation().x.y) == approx((0.9, 0))


def test_shares():
    d = diagnose(table((A, B, 0.1 + 0 * A)), {"x": 0.6, "y": 0.3, "z": 0.32})
    assert list(d.by_signal.share) == approx([0.8, 0.2, 0])
    assert d.correlation().z.isna().all()
    assert d.effective_signals == approx(2)
    assert list(diagnose(table((A, -A)), {"x": 2, "y": 1}).by_signal.share) == approx([2, -1])
    assert diagnose(table((A / 10, 1 - A / 10))).by_signal.share.isna().all()


def test_group_scaling_makes_a_whisper_as_loud_as_a_shout():
    found = diagnose(table((A, 0 * A), (0 * B, 0.1 * B))).by_signal
    assert list(found.share) == approx([0.99, 0.01], abs=0.001)
    assert list(found.share_if_scaled) == approx([0.5, 0.5], abs=0.001)


def test_effective_signals():
    assert statistics.effective_signals(0.9 + 0.1 * np.eye(5)) == approx(1.179, abs=0.001)


def test_saturation():
    found = diagnose(table(*[(A * (step < 30) + 0.1, B) for step in range(60)])).figures()
    assert found["saturated_at"]["x"] == 30
    assert np.isnan(found["saturated_at"]["y"])
    for spread_in in (range(55), [*range(10), *range(40, 60)]):  # too brief, and revived
        assert (
            diagnose(table(*[(A * (step in spread_in), B) for step in range(60)]))
            .by_signal.saturated_at.isna()
            .all()
        )


def test_dead_groups():
    wins = np.random.default_rng(0).binomial(2, 0.05, (400_000, 1)) / 2
    assert statistics.dead_groups(pd.DataFrame(wins), np.arange(len(wins)) // 8).mean()[0] == approx(
        0.440, abs=0.007
    )


def test_diversity():
    sets = (np.ones((4, 4)), np.eye(4), np.eye(4)[[0, 0, 1, 1]])
    assert [statistics.vendi(vectors) for vectors in sets] == approx([1, 4, 2])


def test_intervals_resample_groups_and_not_rows():
    x = pd.DataFrame(np.random.default_rng(0).normal(size=(50, 2)).repeat(8, axis=0))
    by_group, by_row = (
        np.ptp(statistics.correlation(x, np.arange(400) // size, False)[1:, 0, 1]) for size in (8, 1)
    )
    assert by_group / by_row == approx(8**0.5, rel=0.15)


def random_log(seed):
    rng = np.random.default_rng(seed)
    scores = rng.normal(size=(120, 3)) @ rng.normal(size=(3, 3))
    scores[rng.random(scores.shape) < 0.1] = np.nan
    log = pd.DataFrame(scores, columns=list("xyz"))
    return log.assign(step=np.arange(120) // 10, group=np.arange(120) // 5 % 2), rng


def numbers(d, *names):
    figures = d.figures()
    return pd.json_normalize({name: figures[name] for name in names}).iloc[0].to_dict()


WITHIN = ("within", "within_low", "within_spearman", "dead_groups", "saturated_at", "effective_signals")
SHARES, POOLED = ("share", "share_high", "share_if_scaled"), ("pooled", "pooled_high", "pooled_spearman")


@seeded
@given(st.integers(0, 999))
def test_pairs_use_the_rollouts_that_have_both_scores(seed):
    log, _ = random_log(seed)
    both = log.dropna(subset=["x", "y"])
    centred = both[["x", "y"]] - both.groupby(["step", "group"])[["x", "y"]].transform("mean")
    assert diagnose(log).correlation().x.y == approx(stats.pearsonr(centred.x, centred.y)[0])
    assert diagnose(log).correlation(within=False).x.y == approx(stats.pearsonr(both.x, both.y)[0])
    assert diagnose(both).correlation(within=False, ranks=True).x.y == approx(
        stats.spearmanr(both.x, both.y)[0]
    )


@seeded
@given(st.integers(0, 999))
def test_row_order_changes_nothing(seed):
    log, rng = random_log(seed)
    before, after = (
        numbers(diagnose(rows), *WITHIN, *SHARES, *POOLED)
        for rows in (log, log.sample(frac=1, random_state=rng))
    )
    assert after == approx(before, nan_ok=True)


@seeded
@given(st.integers(0, 999))
def test_shifting_a_group_changes_only_pooled_figures(seed):
    log, _ = random_log(seed)
    before, after = diagnose(log), diagnose(log.assign(x=log.x + 50 * (log.step == 3) * log.group))
    assert numbers(after, *WITHIN, *SHARES) == approx(numbers(before, *WITHIN, *SHARES), nan_ok=True)
    assert numbers(after, "pooled") != approx(numbers(before, "pooled"))


@seeded
@given(st.integers(0, 999), st.sampled_from([1e-6, 0.1, 30, 1e6]))
def test_rescaling_a_signal_changes_only_shares_and_its_weight_undoes_that(seed, factor):
    log, _ = random_log(seed)
    before, after = diagnose(log), diagnose(scaled := log.assign(x=log.x * factor))
    assert numbers(after, *WITHIN, *POOLED) == approx(numbers(before, *WITHIN, *POOLED), nan_ok=True)
    assert numbers(after, "share") != approx(numbers(before, "share"))
    undone = diagnose(scaled, {"x": 1 / factor, "y": 1, "z": 1})
    assert numbers(undone, *SHARES) == approx(numbers(before, *SHARES))


@pytest.mark.parametrize("rows", [1, 2])
def test_the_smallest_logs_are_diagnosed(rows):
    assert diagnose(table((A[:rows], B[:rows]))).figures()["rollouts"] == rows


def test_bundling_many_groups_keeps_the_intervals_width():
    x = pd.DataFrame(np.random.default_rng(0).normal(size=(40_000, 2)))
    width = np.ptp(statistics.correlation(x, np.arange(len(x)) // 4, True)[1:, 0, 1])
    assert width == approx(2 * 1.96 / 30_000**0.5, rel=0.2)


@seeded
@given(st.integers(0, 999))
def test_ranks_within_groups_share_ties_and_skip_missing_scores(seed):
    log, _ = random_log(seed)
    log = log.round()
    ranked = log.assign(**log.groupby(["step", "group"]).rank())
    pd.testing.assert_frame_equal(diagnose(log).correlation(ranks=True), diagnose(ranked).correlation())
