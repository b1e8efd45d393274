"""Which of a log's columns its total reward is made of, and their weights. A missing score adds nothing."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
import pandas as pd

from rlpaint.diagnostics.files import KNOWN, Log, named
from rlpaint.diagnostics.statistics import centre
from rlpaint.errors import RlpaintError

BY_STATUS = "its status is not ok"


def weighed(
    log: Log, scores: pd.DataFrame, rows: pd.DataFrame, given: Mapping[str, float], is_chosen: bool
) -> tuple[pd.DataFrame, pd.Series]:
    """The signals and their weights, which the first of the log's notes then explains."""
    total = rows.total.rename(log.columns("total")[0]) if "total" in rows else None
    if total is None and not (given or is_chosen) and (name := next(_totals(scores, rows), None)):
        total = scores.pop(name)
        log.used.append(name)
    groups = rows.group.to_numpy()
    fit = partial(_of_advantage, groups=groups) if total is None else _of_total
    taught = rows.get("advantage") if total is None else total
    keeps_all = is_chosen or rows.step.is_unique  # means need not add up, and each is still a curve to see
    is_score = ~_counts(scores, total, rows.step.is_unique) | is_chosen  # a count must prove to be a part

    if given:
        if not all(np.isfinite(list(given.values()))) or not any(given.values()):
            raise RlpaintError("Weights must be finite, and at least one must not be 0.")
        weights, why = pd.Series(given, scores.columns, float).fillna(0), "as given"
    elif taught is not None and (found := fit(scores, taught)) is not None:
        # A score that is always 0 fits any total, and one that never changes fits any advantage.
        fits_any = scores.max() == scores.min() if total is None else ~scores.any()
        weights = found[(found != 0) | (is_score & (fits_any | keeps_all))]
        why = f"which explain {log.columns('advantage')[0] if total is None else total.name}"
    elif total is not None and not is_chosen:
        log.notes.insert(0, f"The total is {total.name}. No parts explain it, so it is diagnosed whole.")
        scores = pd.concat([total, scores.loc[:, is_score & keeps_all]], axis=1)
        return scores, pd.Series(scores.columns == total.name, scores.columns, float)
    else:
        weights, why = pd.Series(1.0, scores.columns[is_score]), "unless `weights` says otherwise"
    formula = " + ".join(f"{weight:.3g} * {name}" for name, weight in weights.items() if weight)
    whole = "not logged" if total is None else total.name
    log.notes.insert(0, f"The total is {whole}. Its parts are {formula}, {why}.")
    if taught is not None and not _reproduces(scores[weights.index].fillna(0) @ weights, taught, groups):
        log.notes.insert(1, "These weights do not reproduce the log's own advantage or total.")
    return scores[weights.index], weights


def failures(scores: pd.DataFrame, rows: pd.DataFrame, weights: pd.Series) -> tuple[pd.Series | bool, str]:
    """Which rollouts failed, and what that means. Of the signals that have a floor, the best paid tells."""
    status = pd.Series(rows.get("status", ""), rows.index).str.normalize("NFKC").str.strip(" .").str.lower()
    if (status == "ok").any():
        return status != "ok", BY_STATUS
    is_lowest = scores == scores.min()
    has_floor = (weights > 0) & (scores.min() <= 0) & (scores.max() > 0) & (is_lowest.sum() > 1)
    if rows.step.is_unique or not has_floor.any():
        return False, ""
    name = (scores.mean() * weights)[has_floor].idxmax()
    return is_lowest[name], f"its {name} is {scores[name].min():g}"


def _totals(scores: pd.DataFrame, rows: pd.DataFrame) -> Iterator[str]:
    """The columns that may be the total under a less certain name, the likeliest first."""
    likely = named(scores, KNOWN["perhaps_total"] + KNOWN["bare_total"])
    yield from (name for name in likely if _of_total(scores.drop(columns=name), scores[name]) is not None)
    if "advantage" not in rows:
        yield from named(scores, KNOWN["bare_total"])
        yield from (name for name in likely if [name] == named(scores, [".*reward.*"]))


def _counts(scores: pd.DataFrame, total: pd.Series | None, are_means: bool) -> pd.Series:
    """Whether each column is whole numbers, or their means, far above the scale of the scores."""
    largest = pd.concat([total, scores], axis=1).abs().max()
    is_large = scores.abs().max() > 10 * max(1, largest[largest > 0].min())
    is_whole = (scores.fillna(0) % 1 == 0).all() | are_means
    return is_large & is_whole & ~scores.columns.isin(named(scores, [".*(reward|score|penalty|bonus).*"]))


def _of_total(scores: pd.DataFrame, total: pd.Series) -> pd.Series | None:
    """The weights under which the scores give the total, but for a constant. None if there are none."""
    scores, total = scores[total.notna()].fillna(0), total.dropna()
    slack = 0.01 * total.std(ddof=0) + (0.005 if total.round(2).equals(total) else 1e-9)  # for rounding
    if scores.size and ((scores.sum(axis=1) - total) ** 2).mean() <= slack**2:
        return pd.Series(1.0, scores.columns)
    varying = scores.columns[scores.max() > scores.min()]
    # A copy of the total under another name would explain it, and hide its real parts.
    for names in ([name for name in varying if not scores[name].equals(total)], varying):
        sd = scores[names].std(ddof=0)
        standard = (scores[names] - scores[names].mean()) / sd
        effects = np.linalg.lstsq(standard, total - total.mean(), rcond=1e-6)[0]
        error = (total - standard @ effects).std(ddof=0)
        effects[np.abs(effects) < 4 * error / len(total) ** 0.5 + 1e-6 * total.std()] = 0  # mere rounding
        if error <= slack and 0 < np.count_nonzero(effects) < len(total) - 1:
            weights = (effects / sd).reindex(scores.columns, fill_value=0)
            constants = scores.drop(columns=varying).iloc[0]  # what is left over is put down to these
            if constants.sum() and abs(rest := (total - scores @ weights).mean()) > slack:
                weights[constants.index] = (constants != 0) * rest / constants.sum()
            return weights.map(lambda weight: float(f"{weight:.6g}"))
    return None


def _of_advantage(scores: pd.DataFrame, advantage: pd.Series, groups: np.ndarray) -> pd.Series | None:
    """The same from the advantage, which a trainer may scale in each group. The largest weight is 1."""
    if _reproduces(scores.sum(axis=1), advantage, groups):
        return pd.Series(1.0, scores.columns)
    x, along = _along(scores, advantage, groups)
    # The weighted sum must have nothing that lies across the advantage, and must rise with it.
    equations = np.vstack([x - along, advantage.fillna(0) @ x / len(x) ** 0.5])
    solution = np.linalg.lstsq(equations, np.r_[np.zeros(len(x)), 1e3])[0]
    weights = _of_total(x, along @ solution)
    unknowns = x.any().sum()  # a signal that never differs within a group has no weight to find
    has_evidence = len(x) - 2 * (groups.max() + 1) > unknowns  # any weights fit a group of two
    return weights / weights.abs().max() if weights is not None and has_evidence else None


def _reproduces(reward: pd.Series, taught: pd.Series, groups: np.ndarray) -> bool:
    """Whether a reward gives the log's own advantage or total, but for each group's mean and scale."""
    x, along = _along(reward.to_frame("reward"), taught, groups)
    return np.linalg.norm(x - along) <= 0.03 * np.linalg.norm(x) and x.reward @ taught.fillna(0) >= 0


def _along(scores: pd.DataFrame, taught: pd.Series, groups: np.ndarray) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The centred scores, and as much of them as is a multiple of the advantage in each group."""
    x = centre(scores.fillna(0).mask(taught.isna(), axis=0), groups).fillna(0)
    lead = centre(taught, groups).fillna(0)
    unit = lead / (lead**2).groupby(groups).transform("sum").clip(1e-30) ** 0.5
    return x, x.mul(unit, axis=0).groupby(groups).transform("sum").mul(unit, axis=0)
