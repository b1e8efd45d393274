"""Plots of a pool and of the taste model."""

import pandas as pd

from rlpaint.errors import RlpaintError
from rlpaint.pool.references import Pool
from rlpaint.views.style import PALETTE, Plot, figure


def colour_coverage(pool: Pool, thin: int = 20, subject: str | None = None) -> Plot:
    """The references that a judge can draw for each colour, with those that have fewer than `thin` marked."""
    counts = pd.DataFrame.from_dict(pool.coverage(subject), "index")
    if counts.empty:
        raise RlpaintError(
            f"The pool has no painting of {subject!r}. It has {', '.join(sorted(pool.subjects))}."
        )
    plot, ax = figure(pool.describe(), size=(7, 1.4 + 0.28 * len(counts)))
    for tier, colour in zip(counts, (PALETTE[3], PALETTE[0], PALETTE[4]), strict=True):
        left = counts.cumsum(axis=1)[tier] - counts[tier]
        bars = ax.barh(range(len(counts)), counts[tier], left=left, color=colour, label=tier)
    notes = [
        f"{row.sum()}" + ("  thin" if row.sum() < thin else "") + ("" if row["love"] else "  no love")
        for _, row in counts.iterrows()
    ]
    ax.bar_label(bars, notes, padding=4, bbox={"color": "white", "pad": 0})
    ax.set_yticks(range(len(counts)), counts.index, parse_math=False)
    ax.axvline(thin, color="black", linestyle=":")
    ax.set(xlabel="references (held-out programs left out)", xlim=(0, 1.25 * max(thin, *counts.sum(axis=1))))
    plot.legend(loc="outside upper center", ncols=3, frameon=False)
    return plot


def learning_curves(curve: pd.DataFrame, source: str) -> Plot:
    """`validity.learning_curve` as means, with bands from the 10th to the 90th percentile of the repeats."""
    contests = list(curve.filter(like=" over "))
    stamp = f"{source} Bands: 10th to 90th percentile of the repeats."
    plot, _ = figure(stamp, len(contests), (10.5, 3.6))
    for ax, contest in zip(plot.axes, contests, strict=True):
        for (order, rows), marker in zip(curve.groupby("order", sort=False), "os", strict=False):
            aucs = rows.groupby("ratings")[contest]
            ax.plot(aucs.mean(), marker=marker, label=order)
            ax.fill_between(aucs.mean().index, aucs.quantile(0.1), aucs.quantile(0.9), alpha=0.18)
        ax.axhline(0.5, color="0.4", linestyle=":", label="chance")
        ax.set(title=contest, xlabel=f"number of {curve.columns.name}", xscale="log")
        ax.set(ylabel="AUC on unseen programs", ylim=(None, 1.02))
        ax.set_xticks(sizes := sorted(set(curve["ratings"])), sizes)
        ax.minorticks_off()
    plot.axes[0].legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 0.2))
    return plot
