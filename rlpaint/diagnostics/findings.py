"""A diagnosis in words. Findings call for action, and a healthy run has none; remarks only inform."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from rlpaint.diagnostics import statistics
from rlpaint.diagnostics.files import counted

if TYPE_CHECKING:
    from rlpaint.diagnostics.report import Diagnosis

REDUNDANT, SURELY_ABOVE = 0.8, 0.6  # a within-group r, and the low end of its interval
GUARD = 0.1  # up to this share of the weight, a signal that everything passes is doing its job
RECENT, LEAST_GROUPS = 5, 5


def clusters(r: pd.DataFrame) -> list[list[str]]:
    """Signals side by side with those that they resemble, in sets whose every pair is redundant."""
    if len(r) < 2:
        return [list(r)]
    tree = hierarchy.linkage(squareform(1 - r.fillna(0).to_numpy(), checks=False), "complete")
    labels = pd.Series(hierarchy.fcluster(tree, 1 - REDUNDANT, "distance"), r.index)
    labels = labels.iloc[hierarchy.leaves_list(tree)]
    return [[name for name in r if name in same.index] for _, same in labels.groupby(labels, sort=False)]


def findings(d: "Diagnosis") -> list[str]:
    enough = d.grouped and d.table.rows.group.nunique() >= LEAST_GROUPS
    return [
        *(_redundant(d) if enough else ()),
        *_saturated(d),
        *(_underweighted(d) if enough else ()),
        *_rollouts(d),
        *map(str, d.fragments[:3]),
    ]


def remarks(d: "Diagnosis") -> list[str]:
    rows, scores = d.table.rows, d.table.scores
    if not d.grouped:
        return [
            "Each row stands alone, so within-group figures cannot be had: they rest on the differences "
            "between one prompt's rollouts, which a step's mean averages away."
        ]
    said = []
    if alone := (rows.group.value_counts() == 1).sum():
        said.append(
            f"{counted(alone, 'group')} of one rollout can tell nothing. Do prompts differ by a slip?"
        )
    if (varying := d.correlation(rendered=True).notna().any().sum()) > 1:
        among = "Within groups" if d.rendered.all() else "Among a group's rendered rollouts"
        said.append(
            f"{among}, the {varying} signals that vary count as "
            f"{d.effective_signals:.1f} independent ones. So would noise: check each one's validity."
        )
    if missing := scores.isna().any(axis=1).sum():
        said.append(f"A score is missing for {missing} of {len(rows)} rollouts, and is not taken as 0.")
    return said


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
        if 0 < nominal <= GUARD and weights[name] < weights.max() and row["mean"] != 0:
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
    late = d.rendered & (rows.step >= rows.step.median())
    scores = d.table.scores.loc[late, weights.index]
    centred = statistics.centre(scores.to_numpy(), rows.group[late].to_numpy())
    sd = pd.DataFrame(centred, columns=weights.index).std()
    if sd.count() < 2:
        return
    name, size = sd.idxmax(), scores.abs().max()
    # Spreads compare only on like scales, and a pass-or-fail check is light on purpose.
    fair = size[name] <= 2 * size.drop(name).max() and scores[name].nunique() > 2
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
    total = (d.table.scores.fillna(0) @ d.table.weights)[last.index].to_numpy()[:, None]
    dead = statistics.dead_groups(total, last.group.to_numpy())[0]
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
