"""A comparison to look at: the training curves, the shared yardstick, and typical paintings."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from PIL import Image

from rlpaint.diagnostics.comparison import Comparison
from rlpaint.errors import RlpaintError
from rlpaint.runs.run import Run
from rlpaint.sheets import sheet
from rlpaint.views.style import PALETTE, Plot, figure, label

WINDOW = 10
PANELS = {
    "likeness": "likeness to held-out references (95% interval)",
    "ok": "share of sketches that render",
    "diversity": "diversity (Vendi score)",
    "tokens": "tokens a sketch",
    "novelty": "novelty (0 is a copy of a pool sketch)",
    "programs": "pool programs that they resemble",
}


def training_curves(comparison: Comparison, plateau: float | None = None) -> Plot:
    """Each run's own reward by step. Different rubrics are on different scales."""
    models = {part for run in comparison.runs.values() for part in run.describe().split("; ")[1:]}
    plot, ax = figure("; ".join(sorted(models)), size=(8, 4.4))
    # A window as long as the run would draw any run as a flat line.
    window = int(np.clip(max(run.steps for run in comparison.runs.values()) // 4, 1, WINDOW))
    for run, style in _styled(comparison):
        reward = run.rollouts(whole=False).groupby("step").reward.mean()
        ax.plot(reward, color=style["color"], alpha=0.15, linewidth=0.8)
        ax.plot(reward.rolling(window, center=True, min_periods=1).mean(), linewidth=2, **style)
    if plateau is not None:
        ax.axhline(plateau, color="0.3", linewidth=1, linestyle=":", label=f"plateau, {plateau:.2f}")
    ax.set(xlabel="step", ylabel=f"training reward ({window}-step mean)")
    ax.locator_params("x", integer=True, steps=[1, 2, 5, 10])
    ax.legend(frameon=False, ncols=5, fontsize=8, loc="lower center", bbox_to_anchor=(0.5, 1))
    return plot


def yardstick_curves(comparison: Comparison) -> Plot:
    """Each column of the comparison's table, by step."""
    plot, axes = figure(comparison.source, nrows=2, ncols=3, size=(11, 6))
    for run, style in _styled(comparison):
        table = comparison.table.loc[run.name]
        axes[0, 0].fill_between(table.index, table.low, table.high, color=style["color"], alpha=0.12, lw=0)
        for ax, column in zip(axes.flat, PANELS, strict=True):
            ax.plot(table[column], marker="o", markersize=3, **style)
    for ax, (column, title) in zip(axes.flat, PANELS.items(), strict=True):
        ax.set_title(title, fontsize=10)
        ax.set(xlabel="step", ylim=None if column == "likeness" else (0, 1.08 * ax.get_ylim()[1] or 1))
        ax.locator_params("x", nbins=4, integer=True, steps=[1, 2, 5, 10])
    plot.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside upper center", ncols=6, frameon=False)
    return plot


def gallery_by_step(comparison: Comparison, name: str, columns: int = 6, side: int = 150) -> Image.Image:
    """A run's held-out paintings at up to `columns` steps: the best by likeness, the median and the worst."""
    if name not in comparison.runs:
        raise RlpaintError(f"There is no run {name!r} here. Use {', '.join(comparison.runs)}.")
    rows = comparison.paintings.query("run == @name and status == 'ok'").sort_values("likeness")
    steps = np.unique(rows.step)
    steps = steps[np.linspace(0, len(steps) - 1, min(columns, len(steps))).round().astype(int)]
    shown = {}
    for word, place in (("best", 1), ("median", 0.5), ("worst", 0)):
        for step in steps:
            ranked = rows.painting[rows.step == step]
            shown[f"step {step}, {word}"] = ranked.iloc[int(place * (len(ranked) - 1))]
    ids = list(shown.values())
    return sheet([comparison.runs[name].image(id) for id in ids], list(shown), len(steps), side, ids)


def _styled(comparison: Comparison) -> Iterator[tuple[Run, dict[str, Any]]]:
    """A colour for each rubric, and a dash for each of its runs."""
    rubrics = [run.settings["rubric"] for run in comparison.runs.values()]
    kinds = [rubric for n, rubric in enumerate(rubrics) if rubric not in rubrics[:n]]
    for n, (name, run) in enumerate(comparison.runs.items()):
        dash = ("-", "--", "-.", ":")[rubrics[:n].count(rubrics[n]) % 4]
        yield run, {"color": PALETTE[kinds.index(rubrics[n]) % 7], "linestyle": dash, "label": label(name)}
