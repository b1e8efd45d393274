"""A diagnosis as figures."""

import math
import textwrap
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from rlpaint.diagnostics.findings import clusters
from rlpaint.diagnostics.report import Diagnosis
from rlpaint.reward.rubric import RUBRICS
from rlpaint.views.style import PALETTE, Plot, figure

WIDTH = 8  # inches. A notebook in a window of 1280 pixels shows that much without shrinking it.


def plots(d: Diagnosis, folder: str | Path | None = None) -> dict[str, Plot]:
    """Every figure that the log can support, by name. With a `folder`, each is saved as PNG and SVG."""
    made = {"correlations": _correlations(d, d.grouped), "steps": _steps(d), "histograms": _histograms(d)}
    if d.grouped:
        dead = d.by_signal.dead_groups.to_frame("share of groups in which all rollouts score the same")
        made["dead_groups"] = bars(d.table.source, dead)
        made |= {"pooled": _correlations(d, False), "shares": _shares(d)}
    if d.fragments:
        made["fragments"] = _fragments(d)
    made["weights"] = _weights(d)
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


def _panels(d: Diagnosis, stamp: str, titles: list[str], columns: int = 3) -> tuple[Plot, list[Axes]]:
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
    means = d.table.scores.join(d.table.rows.filter(["diversity"])).groupby(d.table.rows.step).mean()
    plot, axes = _panels(d, stamp, [*map(_fitted, means)])
    for (name, mean), ax in zip(means.items(), axes, strict=True):
        ax.plot(mean.dropna(), marker="." if len(mean) < 40 else None)
        spread = d.spread.get(name, 0)
        ax.fill_between(mean.index, mean - spread, mean + spread, alpha=0.25, linewidth=0)
        if not np.isnan(at := d.by_signal.saturated_at.get(name, np.nan)):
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
    return plot


def bars(stamp: str, table: pd.DataFrame, xlabel: str = "") -> Plot:
    """For each of the table's rows, a bar for each of its columns."""
    plot, ax = figure(stamp, size=(7, 1.6 + 0.3 * len(table)))
    ax.grouped_bar(table, tick_labels=list(map(_fitted, table.index)), orientation="horizontal")
    ax.set(xlabel=xlabel, ylim=(len(table) - 0.5, -0.5))
    plot.legend(loc="outside upper center", ncols=2, frameon=False)
    return plot


def _shares(d: Diagnosis) -> Plot:
    table = d.by_signal
    shown = {"nominal weight": table.weight / table.weight.abs().sum(), "share of the advantage": table.share}
    plot = bars(f"{d.table.source}. Lines: 95% intervals, resampling groups.", pd.DataFrame(shown))
    places = [bar.get_center()[1] for bar in plot.axes[0].containers[1]]
    plot.axes[0].hlines(places, table.share_low, table.share_high, "black")
    return plot


def _weights(d: Diagnosis) -> Plot:
    plot, ax = figure(f"{d.table.source}. Published weights: Training AI to Paint with Code.", size=(8, 5.5))
    published = {f"published {name}": pd.Series(RUBRICS[name]) for name in ("four", "nine")}
    for rubric, weights in {"this log": d.table.weights[d.table.weights != 0], **published}.items():
        shares = weights.abs() / weights.abs().sum()
        slices = ax.bar(rubric, shares, 0.9, shares.cumsum() - shares, color=PALETTE[:6], alpha=0.55, ec="w")
        # A thin slice has no room for its name.
        names = [f"{name} {weight:.3g}" if shares[name] > 0.03 else "" for name, weight in weights.items()]
        ax.bar_label(slices, names, label_type="center", fontsize=9)
    ax.set_ylabel("share of the weight")
    return plot
