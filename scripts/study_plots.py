"""Draw every plot of the manual from the recorded logs. `make plots` runs this.

python scripts/study_plots.py FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import study_figures as figures
from study_figures import BASELINES, RUBRICS

import rlpaint
from rlpaint.models.embed import DINO, SIGLIP
from rlpaint.views.style import PALETTE, figure

COLOURS = {"distinct": PALETTE[0], "four": PALETTE[1], "nine": PALETTE[2]} | dict.fromkeys(BASELINES, "0.55")
MODELS = f"SmolLM2-135M-Instruct, trained from the novice. Every picture signal is built on {SIGLIP}."
PUBLISHED = 0.85, 0.95
COUNTED = {"obedient only": PALETTE[0], "with misses": PALETTE[4], "with failures too": PALETTE[1]}


def result():
    """The blind ratings: a bar for each painter, and a dot for each seed."""
    stamp = f"{MODELS} 32 prompts a dot, model-labelled blind by Claude. Lines: 95% intervals over seeds."
    plot, axes = figure(stamp, ncols=2, size=(9, 3.6))
    shares = figures.ratings().groupby(["painter", "group"])[["love", "liked"]].mean()
    titles = {"love": "rated love", "liked": "rated love or okay"}
    for ax, (column, title) in zip(axes, titles.items(), strict=True):
        for place, painter in enumerate([*BASELINES, *RUBRICS]):
            seeds = shares[column][painter]
            ax.bar(painter, seeds.mean(), yerr=figures.margin(seeds), color=COLOURS[painter], ecolor="0.3")
            if len(seeds) > 1:
                ax.plot(place + np.linspace(-0.22, 0.22, len(seeds)), seeds, "o", color="black", markersize=4)
        ax.set(title=title, ylim=(0, 1.04))
    axes[0].set(ylabel="share of the test paintings")
    return plot


def curves():
    """The published figure, and beside it each rubric's gain with the prompts held fixed."""
    stamp = f"{MODELS} Each rubric has its own scale. Thin lines: seeds. Bars: 95% intervals over seeds."
    plot, (training, fixed) = figure(stamp, ncols=2, size=(9, 3.9))
    _draw_runs(training, "reward", "reward in training")
    training.axhline(figures.plateau(), color="0.3", linewidth=1, linestyle=":", label="plateau of nine")
    rewards = figures.fixed_tries().pivot_table("reward", "step", ["rubric", "run"])
    for shift, rubric in enumerate(RUBRICS, -1):
        gains, colour = rewards[rubric] - rewards[rubric].loc[0], COLOURS[rubric]
        margins = gains.apply(figures.margin, axis=1)
        fixed.errorbar(gains.index + shift, gains.mean(axis=1), margins, color=colour, marker="o", capsize=3)
        best = figures.start_best_of(rubric)[8] - rewards[rubric].loc[0].mean()
        fixed.axhline(best, color=colour, linewidth=1, linestyle="--")
    fixed.plot([], [], color="0.3", linewidth=1, linestyle="--", label="the novice's best of 8")
    fixed.set(xlabel="step", ylabel="gain in reward on fixed prompts")
    plot.legend(loc="outside upper center", ncols=5, frameon=False)
    return plot


def costs():
    """How long the sketches grow, and how different a group's eight paintings stay."""
    plot, (length, variety) = figure(
        f"{MODELS} Variety by {DINO}. Thin lines: seeds.", ncols=2, size=(9, 3.6)
    )
    _draw_runs(length, "tokens", "tokens a sketch")
    target = figures.run("nine", 0).settings["rubric"]["length_ramp"]["target"]
    length.axhline(target, color="0.3", linewidth=1, linestyle=":", label="full marks for length under nine")
    length.set_ylim(0)
    _draw_runs(variety, "diversity", "variety of a group")
    variety.set_ylim(1)
    plot.legend(*length.get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False)
    return plot


def correlations():
    """A dot for each pair of the five criteria, beside the published range."""
    stamp = f"SmolLM2-135M-Instruct's paintings, marked by {SIGLIP}, or model-labelled blind by Claude."
    plot, axes = figure(f"{stamp} A dot is one of the ten pairs of criteria.", ncols=3, size=(10, 4))
    found = figures.correlations()
    titles = {"pooled": "all rollouts pooled", "within": "within groups", "between": "between groups"}
    for ax, (kind, title) in zip(axes, titles.items(), strict=True):
        ax.axvspan(*PUBLISHED, color="0.85", label="published: 0.85 to 0.95")
        for marks, pairs in found[found.kind == kind].groupby("marks", sort=False):
            ax.plot(pairs.r, pairs.marks, "o", color=COUNTED[marks.split(", ")[-1]], alpha=0.6)
        ax.set(title=title, xlabel="correlation", xlim=(min(-0.2, found.r.min() - 0.05), 1.03))
        ax.invert_yaxis()
        ax.tick_params(labelleft=ax is axes[0])
    plot.legend(*axes[0].get_legend_handles_labels(), loc="outside upper right", frameon=False)
    return plot


def _draw_runs(ax, column, label):
    runs = figures.by_step(column)
    for rubric in RUBRICS:
        ax.plot(runs[rubric], color=COLOURS[rubric], linewidth=0.7, alpha=0.4)
        ax.plot(runs[rubric].mean(axis=1), color=COLOURS[rubric], linewidth=2.2, label=rubric)
    ax.set(xlabel="step", ylabel=f"{label} ({figures.WINDOW}-step mean)")


def draw_all(folder):
    plots = {draw.__name__: draw() for draw in (result, curves, costs, correlations)}
    plots["climb"] = rlpaint.reward_curve(figures.run("distinct", 0))
    diagnosed = rlpaint.plots(rlpaint.diagnose(figures.run("nine", 0)))
    plots |= {f"nine-{name}": diagnosed[name] for name in ("correlations", "shares")}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, plot in plots.items():
        plot.savefig(Path(folder, f"{name}.png"), dpi=100)
        print(Path(folder, f"{name}.png"))


if __name__ == "__main__":
    draw_all(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__)
