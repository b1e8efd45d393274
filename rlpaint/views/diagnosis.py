"""A diagnosis as figures."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from rlpaint.diagnostics.findings import clusters
from rlpaint.diagnostics.report import Diagnosis
from rlpaint.reward.rubric import RUBRICS
from rlpaint.views.style import PALETTE, Plot, figure

WIDTH = 8  # inches. A notebook in a window of 1280 pixels shows that much without shrinking it.


def plots(d: Diagnosis, folder: str | Path | None = None) -> dict[str, Plot]:
    """Every figure that the log can support, by name. With a `folder`, each is saved as PNG and SVG."""
    made = {"correlations": _correlations(d, d.grouped), "steps": _steps(d), "histograms": _histograms(d)}
    if d.grouped:
        made |= {"pooled": _correlations(d, False), "shares": _shares(d), "dead_groups": _dead_groups(d)}
    if "diversity" in d.table.rows and d.table.rows.diversity.notna().any():
        made["diversity"] = _diversity(d)
    if d.fragments:
        made["fragments"] = _fragments(d)
    published = {f"published {name}": RUBRICS[name] for name in ("four", "nine")}
    made["weights"] = _weights(d.table.source, {"this log": d.table.weights.to_dict(), **published})
    if folder:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name, plot in made.items():
            plot.savefig(Path(folder, f"{name}.png"), dpi=150)
            plot.set_layout_engine(None)  # once is enough
            plot.savefig(Path(folder, f"{name}.svg"))
    return made


def _correlations(d: Diagnosis, within: bool) -> Plot:
    sets = clusters(d.correlation(d.grouped, rendered=d.grouped))
    order, side = [name for names in sets for name in names], min(WIDTH, 4 + 0.4 * len(d.signals))
    stamp = f"{d.table.source}. Pearson's r; grey is undefined; a box holds signals at 0.8 or more."
    plot, ax = figure(stamp, size=(side, side - 0.8))
    values = d.correlation(within, rendered=within).loc[order, order].to_numpy()
    image = ax.imshow(values, cmap=colormaps["RdBu_r"].with_extremes(bad="0.85"), vmin=-1, vmax=1)
    for (row, column), value in np.ndenumerate(values) if len(order) <= 12 else ():
        text, colour = "" if np.isnan(value) else f"{value:.2f}", "white" if abs(value) > 0.6 else "black"
        ax.text(column, row, text, ha="center", va="center", fontsize=9, color=colour)
    ax.set_xticks(range(len(order)), map(_fitted, order), rotation=90)
    ax.set_yticks(range(len(order)), map(_fitted, order))
    ax.tick_params(labelsize=min(10, 400 / len(order)))
    among = "Within groups" if d.rendered.all() else "Within groups, rendered rollouts"
    title = f"{among}: {d.effective_signals:.1f} independent signals" if within else "All rows, pooled"
    ax.set_title(title, size=11, wrap=True)
    for names in sets if within == d.grouped else ():
        corner = (order.index(names[0]) - 0.5,) * 2
        ax.add_patch(Rectangle(corner, len(names), len(names), fill=False, lw=2 * (len(names) > 1)))
    plot.colorbar(image, ax=ax, shrink=0.7)
    return plot


def _fitted(name: str) -> str:
    return textwrap.fill(name, 24 if name.isascii() else 16)  # Chinese characters are wider


def _panels(d: Diagnosis, stamp: str, titles: Sequence[str], columns: int = 3) -> tuple[Plot, list[Axes]]:
    columns = min(columns, len(titles))
    rows = math.ceil(len(titles) / columns)
    height = 0.8 + 1.9 * rows
    plot, _ = figure(f"{d.table.source}. {stamp}", columns, (WIDTH, height), rows)
    plot.set_layout_engine(None)  # it takes seconds over fifty panels
    plot.subplots_adjust(0.08, 1.1 / height, 0.98, 1 - 0.55 / height, wspace=0.3, hspace=0.65)
    for ax in plot.axes[len(titles) :]:
        ax.remove()
    for title, ax in zip(titles, plot.axes, strict=True):
        ax.set_title(title, fontsize=9, y=1)
        ax.locator_params(nbins=4)
    return plot, plot.axes


def _steps(d: Diagnosis) -> Plot:
    stamp = "Mean score by step" + (", with one within-group SD either side." if d.grouped else ".")
    plot, axes = _panels(d, stamp, [*map(_fitted, d.signals)])
    means = d.table.scores.groupby(d.table.rows.step).mean()
    for (name, mean), at, ax in zip(means.items(), d.by_signal.saturated_at, axes, strict=True):
        ax.plot(mean.dropna(), marker="." if len(mean) < 40 else None)
        ax.fill_between(mean.index, mean - d.spread[name], mean + d.spread[name], alpha=0.25, linewidth=0)
        if not np.isnan(at):
            ax.axvline(at, color=PALETTE[1], linestyle="--", label=f"saturated at {at:.10g}")
            ax.legend(frameon=False, fontsize=9)
        ax.locator_params("x", integer=True)
    return plot


def _histograms(d: Diagnosis) -> Plot:
    plot, axes = _panels(d, "How many rows have each score.", [*map(_fitted, d.signals)])
    for (_, scores), ax in zip(d.table.scores.items(), axes, strict=True):
        span = (0, 1) if scores.dropna().between(0, 1).all() else None
        ax.stairs(*np.histogram(scores.dropna(), 21, span), fill=True)
    return plot


def _fragments(d: Diagnosis) -> Plot:
    titles = [
        f"{f.among}:\n{textwrap.fill(f.text, 46, max_lines=2, break_on_hyphens=False)}" for f in d.fragments
    ]
    plot, axes = _panels(d, "The share of rollouts that hold each fragment, by step.", titles, 2)
    for fragment, ax in zip(d.fragments, axes, strict=True):
        ax.plot(pd.Series(fragment.by_step), marker=".", color=PALETTE[fragment.late < fragment.early])
        ax.set_ylim(-0.05, 1.05)
        ax.yaxis.set_major_formatter(PercentFormatter(1, 0))
    return plot


def _bars(d: Diagnosis, stamp: str, xlabel: str) -> tuple[Plot, Axes, np.ndarray]:
    plot, ax = figure(f"{d.table.source}. {stamp}", size=(7, 1.6 + 0.3 * len(d.signals)))
    ax.set_yticks(places := np.arange(len(d.signals)), map(_fitted, d.signals))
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
    ax.locator_params("x", integer=True)
    return plot


def _weights(source: str, rubrics: Mapping[str, Mapping[str, float]]) -> Plot:
    plot, ax = figure(f"{source}. Published weights: Training AI to Paint with Code.", size=(8, 5.5))
    for place, weights in enumerate(rubrics.values()):
        used = pd.Series(weights).replace(0, np.nan).dropna()
        shares = used.abs() / used.abs().sum()
        bars = ax.bar(place, shares, 0.9, shares.cumsum() - shares, color=PALETTE[:6], alpha=0.55, ec="white")
        # A thin slice has no room for its name.
        names = [f"{name} {weight:.3g}" if shares[name] > 0.03 else "" for name, weight in used.items()]
        ax.bar_label(bars, names, label_type="center", fontsize=9)
    ax.set_xticks(range(len(rubrics)), list(rubrics))
    ax.set_ylabel("share of the weight")
    return plot
