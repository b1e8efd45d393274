"""A run to look at: its curve, its latest group, a live display and a web page."""

import base64
from pathlib import Path
from typing import Any

import jinja2
from matplotlib.ticker import MaxNLocator
from PIL import Image

from rlpaint.runs import Run
from rlpaint.views.gallery import sheet
from rlpaint.views.style import Plot, figure
from rlpaint.workspace import write_whole

WINDOW = 5


def reward_curve(run: Run) -> Plot:
    """Every rollout's reward and the mean by step, beside each signal's mean."""
    settings, rollouts = run.manifest["settings"], run.rollouts()
    judges = [
        f"{name}: {m}" for name, s in settings["rubric"].items() if (m := s.get("model", s.get("judge")))
    ]
    source = "; ".join([f"Run {run.folder.name}", f"policy: {settings['policy']['model']}", *judges])
    plot, (left, right) = figure(source, ncols=2, size=(10, 3.6))
    means = rollouts.groupby("step").mean(numeric_only=True)
    left.scatter(rollouts.step, rollouts.reward, s=9, color="0.7", label="rollout")
    left.plot(means.reward, marker="o", markersize=3, linewidth=1, label="step mean")
    if len(means) > WINDOW:
        left.plot(
            means.reward.rolling(WINDOW, center=True).mean(), linewidth=2.5, label=f"{WINDOW}-step mean"
        )
    for name, signal in settings["rubric"].items():
        right.plot(means[name], marker="o", markersize=3, label=f"{name} ({signal['weight']:g})")
    for ax, label in ((left, "reward"), (right, "mean score (weight)")):
        ax.set(xlabel="step", ylabel=label)
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        ax.legend(frameon=False, ncols=4, fontsize=8, loc="lower center", bbox_to_anchor=(0.5, 1))
    return plot


def group_sheet(run: Run, step: int | None = None) -> Image.Image:
    """A step's paintings (by default the latest), best first."""
    rollouts = run.rollouts()
    group = rollouts[rollouts.step == (step or run.steps)].sort_values(["group", "reward"], ascending=[1, 0])
    captions = [
        f"reward {r.reward:.2f}" + ("" if r.status == "ok" else f", {r.status}") for r in group.itertuples()
    ]
    return sheet([run.image(painting) for painting in group.painting], captions, side=200)


class Progress:
    """Pass one as `on_step` in a notebook. Its outputs are plain images, so they stay in a saved notebook."""

    def __init__(self, steps: int) -> None:
        from IPython.display import Pretty, display

        self.steps = steps
        self.outputs: Any = [display(Pretty(text), display_id=True) for text in ("No new step yet.", "", "")]

    def __call__(self, run: Run) -> None:
        from IPython.display import Pretty

        rollouts = run.rollouts()
        latest = rollouts[rollouts.step == run.steps]
        left = max(0, self.steps - run.steps) * rollouts.step_seconds.median() / 60
        line = (
            f"Step {run.steps} of {self.steps}, about {left:.0f} min left. {latest.prompt.iloc[0]}: "
            f"mean reward {latest.reward.mean():.2f}, {(latest.status == 'ok').sum()} of {len(latest)} ok."
        )
        for output, shown in zip(
            self.outputs, (Pretty(line), reward_curve(run), group_sheet(run)), strict=True
        ):
            output.update(shown)


def write_page(run: Run) -> Path:
    """index.html in the run's folder: the curve, then every painting with its code. No sketch runs in it."""
    rollouts = run.rollouts().sort_values(["step", "group", "reward"], ascending=[False, True, False])
    rollouts["pictured"] = [run.image(painting) is not None for painting in rollouts.painting]
    groups = rollouts.groupby(["step", "group", "prompt"], sort=False)
    template = jinja2.Template(Path(__file__).with_name("page.html").read_text("utf-8"), autoescape=True)
    page = template.render(
        name=run.folder.resolve().name,
        model=run.manifest["settings"]["policy"]["model"],
        curve=base64.b64encode(reward_curve(run)._repr_png_()).decode(),
        groups=[(key, group.to_dict("records")) for key, group in groups],
    )
    write_whole(run.folder / "index.html", page)
    return run.folder / "index.html"
