"""A run to look at: its curve, its latest group, a live display and a web page."""

import base64
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
import pandas as pd
from IPython.display import Pretty, display
from matplotlib.axes import Axes
from PIL import Image

from rlpaint.diagnostics.climb import Climb, climb
from rlpaint.diagnostics.report import diagnose
from rlpaint.library.pieces import pieces_in, taken_apart
from rlpaint.painting import Painting
from rlpaint.render.extract import SEED_NOTE
from rlpaint.runs.run import Run
from rlpaint.sheets import sheet
from rlpaint.views.style import Plot, figure, label
from rlpaint.workspace import write_whole

WINDOW = 5
REVIEW_EVERY = 10  # steps, after the first ten. Diagnosing a long run takes a fair part of a step.


def reward_curve(run: Run, narrow: bool = False) -> Plot:
    """The climb on fixed prompts once it is measured, every rollout's reward, and each signal's mean.

    They are side by side, or one above another if `narrow`.
    """
    rollouts, measured = run.rollouts(whole=False), climb(run)
    count = 3 if measured else 2
    ncols, nrows, size = (1, count, (4.2, 3.5 * count)) if narrow else (count, 1, (4 + 3 * count, 3.8))
    plot, axes = figure(run.describe(), ncols=ncols, nrows=nrows, size=size)
    if measured:
        _draw_climb(axes[0], measured)
    _draw_rewards(axes[-2], rollouts)
    _draw_signals(axes[-1], rollouts, run)
    for ax in axes:
        ax.set(xlabel="step")
        ax.locator_params("x", integer=True, min_n_ticks=1)
        ax.legend(frameon=False, ncols=2, fontsize=8, loc="lower center", bbox_to_anchor=(0.5, 1))
    return plot


def _draw_climb(ax: Axes, measured: Climb) -> None:
    table = measured.table
    ax.errorbar(
        table.index, table.reward, table.margin, marker="o", capsize=3, label="one try (95% interval)"
    )
    for (tries, reward), dash in zip(measured.best_of.items(), (":", "-.", "--"), strict=False):
        ax.axhline(reward, color="0.4", linewidth=1, linestyle=dash, label=f"the start's best of {tries}")
    ax.set(ylabel="reward on fixed prompts")


def _draw_rewards(ax: Axes, rollouts: pd.DataFrame) -> None:
    means = rollouts.groupby("step").reward.mean()
    ax.scatter(rollouts.step, rollouts.reward, s=9, color="0.7", label="rollout")
    ax.plot(means, marker="o", markersize=3, linewidth=1, label="step mean")
    if len(means) > WINDOW:
        ax.plot(means.rolling(WINDOW, center=True).mean(), linewidth=2.5, label=f"{WINDOW}-step mean")
    ax.set(ylabel="reward in training")


def _draw_signals(ax: Axes, rollouts: pd.DataFrame, run: Run) -> None:
    means = rollouts.groupby("step").mean(numeric_only=True)
    means = means.rolling(1 + len(means) // 15, center=True, min_periods=1).mean()
    for n, (name, signal) in enumerate(run.settings["rubric"].items()):
        ax.plot(
            means[name], marker="os^"[n // 7 % 3], markersize=2, label=f"{label(name)} ({signal['weight']:g})"
        )
    if "kl" in means:
        ax.plot(
            means.kl, color="0.3", linestyle="--", label=f"KL a token (-{run.settings['grpo']['beta']:g})"
        )
    ax.set(ylabel="mean score (weight)")


def group_sheet(run: Run, step: int | None = None) -> Image.Image:
    """A step's paintings (by default the latest), best first."""
    rollouts = run.rollouts(whole=False)
    group = rollouts[rollouts.step == (step or run.steps)].sort_values(["group", "reward"], ascending=[1, 0])
    captions = [
        (f"reward {r.reward:.2f}" if r.reward == r.reward else "not scored")
        + ("" if r.status == "ok" else f", {r.status}")
        for r in group.itertuples()
    ]
    ids = list(group.painting)
    return sheet([run.image(id) for id in ids], captions, side=160, ids=ids)


def is_reviewed(step: int, last_step: int) -> bool:
    """Whether the run is diagnosed after this step, and its page written."""
    return step < REVIEW_EVERY or step % REVIEW_EVERY == 0 or step >= last_step


def step_report(run: Run, steps: int) -> dict[str, object]:
    """The latest step's figures, the run's findings (None unless it `is_reviewed`), and both as `text`."""
    rollouts = run.rollouts(whole=False)
    latest, step = rollouts[rollouts.step == rollouts.step.max()], int(rollouts.step.max())
    reward = latest.reward.mean()
    ok = (latest.status == "ok").mean()
    unscored, seconds = int(latest.reward.isna().sum()), latest.step_seconds.max()
    left = max(0, steps - step) * rollouts.step_seconds.median() / 60
    pace = f"{seconds:.0f} s, about {left:.0f} min left"
    lines = [f"step {step} of {steps}: reward {reward:.3f}, {ok:.0%} ok, {pace}"]
    if unscored:
        fault = latest.fault.dropna().iloc[0]
        lines.append(f"{unscored} not scored ({rollouts.reward.isna().sum()} in all): {fault}")
    findings = diagnose(run).findings if is_reviewed(step, steps) else None
    if findings is not None and (measured := climb(run)) and measured.table.index[-1] == step:
        lines.append(measured.summary)
    figures = {
        "painter": run.title(),
        "step": step,
        "reward": reward,
        "ok": ok,
        "unscored": unscored,
        "seconds": seconds,
    }
    return figures | {"findings": findings, "text": "\n  ".join(lines + (findings or []))}


class Progress:
    """Pass one as `on_step` in a notebook. Its outputs are plain images, so they stay in a saved notebook."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.outputs = [display(Pretty(text), display_id=True) for text in ("No new step yet.", "", "")]

    def __call__(self, run: Run) -> None:
        shown = (Pretty(step_report(run, self.steps)["text"]), reward_curve(run), group_sheet(run))
        for output, new in zip(self.outputs, shown, strict=True):
            if output:  # None outside a notebook
                output.update(new)

    def follow(self, folder: str | Path, every: float = 5) -> Run:
        """Show a run that another process trains, until it has `steps` steps or its trainer is gone."""
        run, seen = Run(folder), 0
        while True:
            training, steps = run.training, run.steps
            if steps != seen:
                self(run)
            if (seen := steps) >= self.steps or not training:
                return run
            time.sleep(every)


def write_page(run: Run) -> Path:
    """index.html in the run's folder: the curve, then every painting with its code. No sketch runs in it."""
    rollouts = run.rollouts(whole=False).sort_values(["step", "group", "reward"], ascending=[0, 1, 0])
    rollouts["pictured"] = rollouts.painting.isin([path.stem for path in run.folder.glob("images/*.webp")])
    plots = {"wide": reward_curve(run), "narrow": reward_curve(run, narrow=True)}
    curves = {name: base64.b64encode(plot._repr_png_()).decode() for name, plot in plots.items()}
    found = {"rollouts": rollouts, "d": diagnose(run), "climb": climb(run)}
    page = _filled("page.html", run, pieces_in(run.folder), **found, **curves)
    write_whole(run.folder / "index.html", page)
    return run.folder / "index.html"


def write_rounds_page(run: Run, prompts: Sequence[str], paintings: Mapping[str, Sequence[Painting]]) -> None:
    """rounds.html in the run's folder: for each prompt, what each of the named painters made of it."""
    page = _filled("rounds.html", run, {}, prompts=prompts, paintings=paintings, base64=base64.b64encode)
    write_whole(run.folder / "rounds.html", page)


def _filled(file: str, run: Run, pieces: dict[str, str], **values: object) -> str:
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    templates.globals |= {"seed_note": SEED_NOTE, "taken_apart": taken_apart}
    return templates.get_template(file).render(run=run, pieces=pieces, **values)
