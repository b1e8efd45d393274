"""The figures of docs/study.md and notebook 07, as tables, from the logs in data/runs/study.

python scripts/study_figures.py      print them all
"""

from functools import cache

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.metrics import roc_auc_score

import rlpaint
from rlpaint.diagnostics.climb import best_of, reward_alone
from rlpaint.diagnostics.statistics import centre
from rlpaint.reward.marks import CRITERIA
from rlpaint.workspace import SHIPPED

RECORDED = SHIPPED / "runs" / "study"
RUBRICS, SEEDS = ("nine", "four", "distinct"), (0, 1, 2)
BASELINES = ("novice", "best of 8")
MARKS = {f"siglip_{criterion}": criterion for criterion in CRITERIA}
WINDOW, PLATEAU_FROM = 10, 61  # steps in a running mean; the first step of the plateau of `nine`


def run(rubric, seed):
    return rlpaint.Run(RECORDED / f"{rubric}-seed{seed}")


@cache
def rollouts():
    """Every training rollout of the nine runs."""
    logs = {(rubric, seed): run(rubric, seed).rollouts() for rubric in RUBRICS for seed in SEEDS}
    return pd.concat(logs, names=["rubric", "run"]).reset_index(["rubric", "run"]).reset_index(drop=True)


@cache
def fixed_tries():
    """Every try at the fixed prompts, with its reward by its own run's rubric."""
    logs = {}
    for rubric in RUBRICS:
        for seed in SEEDS:
            tries = run(rubric, seed).progress()
            logs[rubric, seed] = tries.assign(reward=reward_alone(tries, run(rubric, seed)))
    return pd.concat(logs, names=["rubric", "run"]).reset_index(["rubric", "run"]).reset_index(drop=True)


def ratings():
    """The test paintings and the anchors. `painter` is a rubric, a baseline, or a tier of anchors."""
    rated = pd.read_csv(RECORDED / "ratings.csv")
    painter = rated.group.str.replace(r"-seed\d", "", regex=True)
    return rated.assign(painter=painter, love=rated.rating == "love", liked=rated.rating != "nope")


def margin(by_seed):
    """Half of the 95% interval of a mean over seeds, by Student's t. One value has none."""
    return stats.sem(by_seed) * stats.t.ppf(0.975, len(by_seed) - 1) if len(by_seed) > 1 else np.nan


def with_margin(by_seed, digits=2):
    """The novice is the same in every run, and has no margin."""
    mean = f"{by_seed.mean():.{digits}f}"
    return f"{mean} ± {margin(by_seed):.{digits}f}" if by_seed.nunique() > 1 else mean


def result():
    """What each painter made of the test prompts: its blind ratings, and its reward by each rubric."""
    rated = ratings().query("painter in @BASELINES or painter in @RUBRICS")
    runs = rated.groupby(["painter", "group"])
    counts = {"loved": runs.love.sum(), "nope": runs.liked.size() - runs.liked.sum()}
    counts |= {"obeyed": runs.obedience.agg(lambda fits: (fits > 0.5).sum())}
    table = {
        name: count.groupby("painter").agg(lambda each: ", ".join(map(str, each)))
        for name, count in counts.items()
    }
    table["share loved"] = runs.love.mean().groupby("painter").agg(with_margin)
    table["share love or okay"] = runs.liked.mean().groupby("painter").agg(with_margin)
    for rubric in RUBRICS:
        table[f"reward by {rubric}"] = runs[rubric].mean().groupby("painter").agg(with_margin, 3)
    table["tokens"] = runs.tokens.mean().groupby("painter").agg(with_margin, 0)
    return pd.DataFrame(table).loc[[*BASELINES, *RUBRICS]].T


def leads():
    """One rubric's lead in the share loved, by Welch's t over the seeds."""
    loved = ratings().groupby(["painter", "group"]).love.mean()
    rows = {}
    for first, second in [("four", "nine"), ("distinct", "nine"), ("four", "distinct")]:
        low, high = stats.ttest_ind(loved[first], loved[second], equal_var=False).confidence_interval()
        rows[f"{first} over {second}"] = {"lead": (low + high) / 2, "low": low, "high": high}
    return pd.DataFrame(rows).T


def anchors():
    rated = ratings()
    known = rated[rated.painter.str.startswith("anchor")]
    return pd.crosstab(known.painter, known.rating)[["love", "okay", "nope"]]


def by_step(column):
    """A running mean of one column of the rollouts: a row for each step, and a column for each run."""
    means = rollouts().pivot_table(column, "step", ["rubric", "run"])
    return means.rolling(WINDOW, center=True, min_periods=WINDOW // 2).mean()


def plateau():
    return rollouts().query("rubric == 'nine' and step >= @PLATEAU_FROM").reward.mean()


def start_best_of(rubric):
    start = fixed_tries().query("rubric == @rubric and run == 0 and step == 0")
    return best_of(start.reward, start.prompt)


def climbs():
    """Each rubric's own reward on the fixed prompts, and what else training changed."""
    tries = fixed_tries().assign(is_wet=lambda rows: rows.code.str.contains("Plan: .*wet-in-wet"))
    reward, tokens, wet = (
        tries.pivot_table(column, ["rubric", "run"], "step") for column in ("reward", "tokens", "is_wet")
    )
    late = rollouts().query("step >= @PLATEAU_FROM").groupby(["rubric", "run"])
    rows = {
        "the novice": (reward[0], 3),
        "step 40": (reward[40], 3),
        "step 80": (reward[80], 3),
        "step 100": (reward[100], 3),
        "gain after step 40": (reward[100] - reward[40], 3),
        "tokens, the novice": (tokens[0], 0),
        "tokens, step 100": (tokens[100], 0),
        "share in wet-in-wet, the novice": (wet[0], 2),
        "share in wet-in-wet, step 100": (wet[100], 2),
        "variety in training, last 40 steps": (late.diversity.mean(), 2),
    }
    table = {name: seeds.groupby("rubric").agg(with_margin, digits) for name, (seeds, digits) in rows.items()}
    table["the novice's best of 8"] = {rubric: f"{start_best_of(rubric)[8]:.3f}" for rubric in RUBRICS}
    return pd.DataFrame(table).loc[list(RUBRICS)].T


def lessons_of_nine():
    """Each signal's share of the advantage up to step 30 and after it, in the three runs together."""
    weights = {name: signal["weight"] for name, signal in run("nine", 0).settings["rubric"].items()}
    rows, table = _grouped(rollouts().query("rubric == 'nine'")), {"weight": pd.Series(weights)}
    for name, steps in {"to step 30": "step <= 30", "after": "step > 30"}.items():
        found = rlpaint.diagnose(rows.query(steps)[["step", "group", *weights]], weights).by_signal
        table |= {f"mean {name}": found["mean"], f"share {name}": found.share}
    return pd.DataFrame(table)


def saturation():
    """The step from which length hardly tells a group's rollouts apart, by `diagnose`, for each seed."""
    steps = [rlpaint.diagnose(run("nine", seed)).by_signal.saturated_at.length_ramp for seed in SEEDS]
    return ["never" if np.isnan(step) else int(step) for step in steps]


def _grouped(rows):
    return rows.assign(group=rows.groupby(["run", "step"]).ngroup())


@cache
def correlations():
    """Pearson's r for each of the ten pairs of criteria: a row for each measurement, kind and pair."""
    nine = _grouped(rollouts().query("rubric == 'nine'")).rename(columns=MARKS)
    unguided = _grouped(rlpaint.Run(RECORDED / "unguided").rollouts().assign(run=0)).rename(columns=MARKS)
    looked_at = _grouped(pd.read_csv(RECORDED / "marks.csv").assign(run=0))
    measured = {
        "SigLIP, nine, obedient only": nine[nine.missed.isna()],
        "SigLIP, nine, with misses": nine,
        "SigLIP, unguided, obedient only": unguided.query("status == 'ok' and missed.isna()"),
        "SigLIP, unguided, with misses": unguided.query("status == 'ok'"),
        "SigLIP, unguided, with failures too": unguided,
        "Claude, unguided, with misses": looked_at.query("status == 'ok'"),
        "Claude, unguided, with failures too": looked_at,
    }
    is_pair, pairs = ~np.tri(len(CRITERIA), dtype=bool), {}
    for name, rows in measured.items():
        found = rlpaint.diagnose(rows[["step", "group", *CRITERIA]], signals=list(CRITERIA))
        kinds = {
            "pooled": found.correlation(False),
            "within": found.correlation(),
            "between": found.between(),
        }
        for kind, matrix in kinds.items():
            pairs[name, len(rows), kind] = matrix.where(is_pair).stack().dropna()
    return pd.concat(pairs, names=["marks", "rollouts", "kind", "first", "second"]).rename("r").reset_index()


def correlation_ranges():
    pairs = correlations().groupby(["marks", "rollouts", "kind"], sort=False).r
    return pairs.agg(lambda r: f"{r.min():.2f} to {r.max():.2f}").unstack(sort=False)


def forms_of_claude():
    """One judge's marks and its duels, on the same paintings and the same scale of 0 to 1."""
    rows = pd.read_csv(RECORDED / "marks.csv").query("status == 'ok'")
    scores = (rows[list(CRITERIA)] / 10).assign(pairwise=rows.pairwise)
    groups = scores.groupby(rows.step)
    table = {"mean": scores.mean(), "SD within a group": groups.var().mean() ** 0.5}
    table["share of groups all alike"] = (groups.nunique() == 1).mean()
    table["r with pairwise, within"] = centre(scores, rows.step).corr().pairwise
    return pd.DataFrame(table)


def judges():
    """How often each of the laptop's signals scores a test painting of the better tier above another."""
    rated = ratings().query("painter in @BASELINES or painter in @RUBRICS").drop_duplicates("painting")
    scores = rated[["pairwise", "siglip", *MARKS, "length_ramp"]]
    contests = {"love over the rest": rated.love, "the rest over nope": rated.liked}
    aucs = {
        name: scores.apply(lambda each, won=won: roc_auc_score(won, each)) for name, won in contests.items()
    }
    return pd.DataFrame(aucs)


if __name__ == "__main__":
    for table in (
        result,
        leads,
        anchors,
        climbs,
        lessons_of_nine,
        correlation_ranges,
        forms_of_claude,
        judges,
    ):
        print(table.__name__, table().round(2).to_string(), "", sep="\n")
    print(f"The plateau of nine is {plateau():.2f}. Its length saturated, by seed, at {saturation()}.")
