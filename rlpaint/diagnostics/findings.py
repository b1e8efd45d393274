"""A diagnosis in words. Findings call for action, and a healthy run has none."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy

from rlpaint.diagnostics import statistics
from rlpaint.reward.rubric import GUARDS

if TYPE_CHECKING:
    from rlpaint.diagnostics.report import Diagnosis

REDUNDANT, SURELY_ABOVE = 0.8, 0.6  # a within-group r, and the low end of its interval
GUARD = 0.1  # up to this share of the weight, a signal that everything passes is doing its job
PASSED = 0.8  # and so is one of rlpaint's own guards, whatever its weight, if its mean is above this
OPPOSED, REVERSES = -0.1, 1 / 3  # the high end of r's interval with the others; the share of signs changed
RECENT, LEAST_GROUPS = 5, 5


def clusters(r: pd.DataFrame) -> list[list[str]]:
    """Signals side by side with those that they resemble, in sets whose every pair is redundant."""
    if len(r) < 2:
        return [list(r)]
    tree = hierarchy.linkage(1 - r.fillna(0).to_numpy()[np.triu_indices(len(r), 1)], "complete")
    labels = pd.Series(hierarchy.fcluster(tree, 1 - REDUNDANT, "distance"), r.index)
    labels = labels.iloc[hierarchy.leaves_list(tree)]
    return [[name for name in r if name in same.index] for _, same in labels.groupby(labels, sort=False)]


def findings(d: "Diagnosis") -> list[str]:
    is_long = d.grouped and d.table.rows.group.nunique() >= LEAST_GROUPS
    checks = [_reversing, _redundant, _saturated, _underweighted] if is_long else [_saturated]
    found = [finding for check in [*checks, _only_fewer_failures, _rollouts] for finding in check(d)]
    return found + [str(fragment) for fragment in d.fragments[:3]]


def gain_in_words(gain: dict[str, float], failure: str) -> str:
    if not gain:
        return "There are too few steps to show a gain."
    parts = ("total", "failures", "successes")
    total, failures, successes = (f"{gain[part]:+.3g} ± {gain[f'{part}_margin']:.2g}" for part in parts)
    verdict = "a clear rise" if gain["total"] > 0 else "a clear fall"
    verdict = verdict if abs(gain["total"]) > gain["total_margin"] else "within the noise"
    prompts = "with the prompt held fixed" if gain["prompt_fixed"] else "though the prompts may differ"
    whole = f"Over the run the reward moved by {total}, {verdict}, {prompts}."
    split = f"Fewer failures account for {failures}, and better successes for {successes}."
    return f"{whole} {split} A rollout fails if {failure}." if failure else f"{whole} No failures are marked."


def _are_graded(d: "Diagnosis") -> bool:
    """Whether some signal tells successes apart, and gives all failures one score."""
    scores, failed = d.table.scores, d.table.rows.failed
    return ((scores[failed].nunique() <= 1) & (scores[~failed].std() > 1e-12)).any()


def _only_fewer_failures(d: "Diagnosis") -> Iterator[str]:
    if d.gain and _are_graded(d):  # where success is all or nothing, there is no other way to gain
        failures, successes = d.gain["failures"], d.gain["successes"]
        if failures > max(d.gain["failures_margin"], successes) and successes <= d.gain["successes_margin"]:
            yield (
                f"Training has gained {failures:.3g} by failing less, and its successes are not clearly "
                "better. Check that the signals tell a good success from a poor one."
            )


def _reversing(d: "Diagnosis") -> Iterator[str]:
    counts = ~(d.table.rows.failed & _are_graded(d))  # such failures make any signals agree
    paid, groups = d.table.scores[counts] * d.table.weights, d.table.rows.group[counts].to_numpy()
    parts = statistics.centre(paid, groups).fillna(0)
    chief = paid.mean().where(parts.any(), -np.inf).idxmax()
    for name, part in parts.items():
        # A guard may be overruled, but must not overrule the rest.
        others = parts.drop(columns=[name, *(() if name in GUARDS else GUARDS)], errors="ignore").sum(axis=1)
        reverses = (others * (others + part) <= 0)[others.abs() > 1e-9 * part.std()].mean()
        is_slight = name == chief and others.std() < part.std() / 4  # as a small penalty is meant to be
        if reverses >= REVERSES and not is_slight:
            r, _, high = statistics.correlation(pd.concat([part, others], axis=1), groups, True)[:, 0, 1]
            if high < OPPOSED:
                yield (
                    f"{name} reverses the other signals: it changes the sign of {reverses:.0%} of their "
                    f"advantages, and correlates with them at {r:.2f}. Lighten it, unless it should win."
                )


def _redundant(d: "Diagnosis") -> Iterator[str]:
    used = d.table.weights.index[d.table.weights != 0]
    r, low = (d.correlation(rendered=True, end=end).loc[used, used] for end in ("", "low"))
    for names in (names for names in clusters(r) if len(names) > 1):
        pairs = np.triu_indices(len(names), 1)
        values, lows = (matrix.loc[names, names].to_numpy()[pairs] for matrix in (r, low))
        if lows.min() > SURELY_ABOVE:
            span = " to ".join(dict.fromkeys(f"{value:.2f}" for value in (values.min(), values.max())))
            yield (
                f"{', '.join(names[:-1])} and {names[-1]} are redundant: within groups they correlate at "
                f"{span}{'' if d.rendered.all() else ' on rendered rollouts'}. Try one in their place."
            )


def _saturated(d: "Diagnosis") -> Iterator[str]:
    weights, scores = d.table.weights.abs(), d.table.scores
    for name, row in d.by_signal.iterrows():
        nominal = weights[name] / weights.sum()
        is_light = 0 < nominal <= GUARD and weights[name] < weights.max()
        if (is_light and row["mean"] != 0) or (name in GUARDS and row["mean"] > PASSED):
            continue
        advice = f", yet it has {nominal:.0%} of the weight. Lighten it, or mend it." if nominal else "."
        if scores[name].count() > 1 and scores[name].min() == scores[name].max():
            yield f"{name} is constant at {row['mean']:.3g} and teaches nothing{advice}"
        elif nominal and row.dead_groups == 1:
            yield f"{name} has never differed within a group{advice}"
        elif nominal and not np.isnan(at := row.saturated_at):
            yield f"{name} stopped teaching at step {at:.10g}, falling to a tenth of its peak spread{advice}"


def _underweighted(d: "Diagnosis") -> Iterator[str]:
    rows, weights = d.table.rows, d.table.weights[d.table.weights != 0].abs()
    weights = weights.drop(list(GUARDS), errors="ignore")
    late = d.rendered & (rows.step >= rows.step.median())
    scores = d.table.scores.loc[late, weights.index]
    centred = statistics.centre(scores, rows.group[late])
    if (sd := centred.std()).count() < 2:
        return
    name, size = sd.idxmax(), scores.abs().max()
    # Spreads compare only on like scales. A pass-or-fail check is light on purpose, as is a counterweight.
    parts = centred.fillna(0) * d.table.weights[weights.index]
    opposes = pd.concat([parts.pop(name), parts.sum(axis=1)], axis=1).corr().iloc[0, 1] < -0.2
    fair = size[name] <= 2 * size.drop(name).max() and scores[name].nunique() > 2 and not opposes
    if fair and weights[name] < 0.99 * weights.mean() and sd[name] > 1.5 * sd.drop(name).max():
        yield (
            f"{name} is underweighted: in the run's later half it tells a group's rollouts apart the "
            f"most (SD {sd[name]:.2g}, the next {sd.drop(name).max():.2g}), on "
            f"{weights[name] / weights.sum():.0%} of the weight. If it agrees with your ratings, raise it."
        )


def _rollouts(d: "Diagnosis") -> Iterator[str]:
    rows, steps = d.table.rows, np.unique(d.table.rows.step)
    last, first = rows[rows.step >= steps[-RECENT:][0]], rows[rows.step <= steps[:RECENT][-1]]
    lately = f"in the last {len(steps[-RECENT:])} steps" if len(steps) > 1 else "in the one step"
    if "status" in rows and (cut := (last.status == "truncated").mean()) > 0.2:
        yield f"{cut:.0%} of replies {lately} were truncated. Allow more tokens, or ask for shorter sketches."
    dead = statistics.dead_groups(d.table.scores.loc[last.index].fillna(0) @ d.table.weights, last.group)
    if not d.grouped:  # a step's means may count them
        dead = 1 - last.mixed if "mixed" in rows else last.get("dead", dead)
    if dead.mean() > 0.5 and dead.count() > 2:
        yield (
            f"{dead.mean():.0%} of groups {lately} are dead: every rollout has the same reward, and nothing "
            "is learnt. Use finer scores, or prompts and references that the policy beats only sometimes."
        )
    advice = "Raise the temperature or the KL term (beta), lower the learning rate, or vary the prompts."
    now, then = (part.get("diversity", pd.Series(np.nan)).mean() for part in (last, first))
    if len(steps) >= 2 * RECENT and now - 1 < (then - 1) / 2:  # one picture has a diversity of 1
        yield f"Rollouts have collapsed: diversity fell from {then:.1f} to {now:.1f} {lately}. {advice}"
    elif "text" in rows and (copies := last.duplicated(["group", "text"]).mean()) > 0.5:
        yield f"Rollouts have collapsed: {copies:.0%} of those {lately} are copies within a group. {advice}"
