"""A diagnosis as figures."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rlpaint.diagnostics.findings import clusters
from rlpaint.diagnostics.report import Diagnosis
from rlpaint.reward.rubric import RUBRICS
from rlpaint.views.style import PALETTE, Plot, figure, label


def plots(d: Diagnosis, folder: str | Path | None = None) -> dict[str, Plot]:
    """Every figure that the log can support, by name. With a `folder`, each is saved as PNG and SVG."""
    made = {"correlations": _correlations(d), "steps": _steps(d), "histograms": _histograms(d)}
    if d.grouped:
        made |= {"shares": _shares(d), "dead_groups": _dead_groups(d)}
    if "diversity" in d.table.rows and d.table.rows.diversity.notna().any():
        made["diversity"] = _diversity(d)
    published = {f"published {name}": RUBRICS[name] for name in ("four", "nine")}
    made["weights"] = _weights(d.table.source, {"this log": d.table.weights.to_dict(), **published})
    for name, plot in made.items() if folder else ():
        Path(folder or "").mkdir(parents=True, exist_ok=True)
        for suffix in ("png", "svg"):
            plot.savefig(Path(folder or "", f"{name}.{suffix}"), dpi=200)
    return made


def _correlations(d: Diagnosis) -> Plot:
    panels = {"pooled": d.correlation(within=False)} | (
        {"within groups": d.correlation()} if d.grouped else {}
    )
    if d.grouped and not d.rendered.all():
        panels["within groups, rendered only"] = d.correlation(rendered=True)
    sets = clusters(list(panels.values())[-1])
    order, side = [name for names in sets for name in names], 1.8 + 0.36 * len(d.signals)
    stamp = f"{d.table.source}. Pearson's r; grey is undefined; a box holds signals at 0.8 or more."
    plot, axes = figure(stamp, len(panels), (side * len(panels) + 1.5, side + 1.2))
    for n, (ax, (title, r)) in enumerate(zip(np.atleast_1d(axes), panels.items(), strict=True)):
        values = r.loc[order, order].to_numpy()
        image = ax.imshow(values, cmap=colormaps["RdBu_r"].with_extremes(bad="0.85"), vmin=-1, vmax=1)
        for (row, column), value in np.ndenumerate(values):
            text, colour = "" if np.isnan(value) else f"{value:.2f}", "white" if abs(value) > 0.6 else "black"
            ax.text(column, row, text, ha="center", va="center", fontsize=7, color=colour)
        ax.set_xticks(range(len(order)), map(label, order), rotation=45, ha="right")
        ax.set_yticks(range(len(order)), [label(name) * (n == 0) for name in order])
        ax.set_title(title)
    for names in (names for names in sets if len(names) > 1):
        corner = order.index(names[0]) - 0.5
        ax.add_patch(
            Rectangle((corner, corner), len(names), len(names), fill=False, linewidth=2, clip_on=False)
        )
    plot.colorbar(image, ax=axes, shrink=0.7)
    return plot


def _panels(d: Diagnosis, stamp: str) -> tuple[Plot, dict[str, Axes]]:
    columns = 3 if len(d.signals) > 4 else len(d.signals)
    rows = math.ceil(len(d.signals) / columns)
    plot, _ = figure(f"{d.table.source}. {stamp}", columns, (max(6, 3 * columns), 0.7 + 2 * rows), rows)
    for ax in plot.axes[len(d.signals) :]:
        ax.remove()
    for name, ax in zip(d.signals, plot.axes, strict=True):
        ax.set_title(label(name), fontsize=10)
    return plot, dict(zip(d.signals, plot.axes, strict=True))


def _steps(d: Diagnosis) -> Plot:
    plot, axes = _panels(d, "Mean score" + ", with one within-group SD either side." * d.grouped)
    for name, ax in axes.items():
        mean, at = d.table.scores[name].groupby(d.table.rows.step).mean(), d.by_signal.saturated_at[name]
        ax.plot(mean, marker="." if len(mean) < 40 else None)
        ax.fill_between(mean.index, mean - d.spread[name], mean + d.spread[name], alpha=0.25, linewidth=0)
        if not np.isnan(at):
            ax.axvline(at, color=PALETTE[1], linestyle="--", label=f"saturated at {at:.10g}")
            ax.legend(frameon=False, fontsize=8)
        ax.set_xlabel("step")
        ax.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    return plot


def _histograms(d: Diagnosis) -> Plot:
    plot, axes = _panels(d, "Every score in the log.")
    for name, ax in axes.items():
        scores = d.table.scores[name].dropna()
        ax.hist(scores, 21, range=(0, 1) if scores.between(0, 1).all() else None)
        ax.set(xlabel="score", ylabel="rows")
    return plot


def _bars(d: Diagnosis, stamp: str, xlabel: str) -> tuple[Plot, Axes, np.ndarray]:
    plot, ax = figure(f"{d.table.source}. {stamp}", size=(7, 1.6 + 0.36 * len(d.signals)))
    ax.set_yticks(places := np.arange(len(d.signals)), map(label, d.signals))
    ax.set(xlabel=xlabel, ylim=(len(places) - 0.5, -0.5))
    ax.xaxis.set_major_formatter(PercentFormatter(1, 0))
    return plot, ax, places


def _shares(d: Diagnosis) -> Plot:
    plot, ax, places = _bars(d, "Lines: 95% intervals, resampling groups.", "share")
    table = d.by_signal
    ax.barh(places - 0.2, table.weight / table.weight.abs().sum(), 0.4, color="0.7", label="nominal weight")
    ax.barh(places + 0.2, table.share, 0.4, color=PALETTE[0], label="share of the advantage")
    ax.hlines(places + 0.2, table.share_low, table.share_high, "black")
    plot.legend(loc="outside upper center", ncols=2, frameon=False)
    return plot


def _dead_groups(d: Diagnosis) -> Plot:
    plot, ax, places = _bars(d, "", "groups in which every rollout has the same score")
    ax.bar_label(ax.barh(places, d.by_signal.dead_groups), fmt="{:.0%}", padding=3)
    ax.set_xlim(0, 1.1)
    return plot


def _diversity(d: Diagnosis) -> Plot:
    plot, ax = figure(f"{d.table.source}. Vendi score of a group's facebook/dinov2-small embeddings.")
    ax.plot(d.table.rows.groupby("step").diversity.mean(), marker=".")
    ax.set(xlabel="step", ylabel="different paintings in a group", ylim=(1, None))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    return plot


def _weights(source: str, rubrics: Mapping[str, Mapping[str, float]]) -> Plot:
    plot, ax = figure(f"{source}. Published weights: Training AI to Paint with Code.", size=(8, 5.5))
    for place, weights in enumerate(rubrics.values()):
        bottom, whole = 0.0, sum(map(abs, weights.values()))
        for n, (name, weight) in enumerate((name, w) for name, w in weights.items() if w):
            bar = ax.bar(
                place, abs(weight) / whole, 0.9, bottom, color=PALETTE[n % 6], alpha=0.55, edgecolor="white"
            )
            ax.bar_label(bar, [f"{label(name)} {weight:.3g}"], label_type="center", fontsize=8)
            bottom += abs(weight) / whole
    ax.set_xticks(range(len(rubrics)), list(rubrics))
    ax.set_ylabel("share of the weight")
    return plot
