"""Sliders for a rubric's weights, over a log that exists."""

import html
from collections.abc import Mapping

import ipywidgets as widgets
import numpy as np
import pandas as pd
from PIL import Image

from rlpaint.diagnostics import statistics
from rlpaint.diagnostics.report import Diagnosis
from rlpaint.sheets import sheet
from rlpaint.views.style import Plot, figure

CAVEAT = "This shows what would have been rewarded, not what would have been learned."


class WhatIf(widgets.VBox):
    """Move a weight, and see the shares and one group's ranking change."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.table = table = diagnosis.table
        top = max(1.0, 2 * table.weights.abs().max())
        self.sliders = {
            name: widgets.FloatSlider(w, min=-top * (w < 0), max=top, step=0.01, continuous_update=False)
            for name, w in table.weights.items()
        }
        self._pictured = _pictured_groups(diagnosis)
        groups = self._pictured or range(table.rows.group.max() + 1)
        self.group = widgets.SelectionSlider(options=groups, value=groups[-1], continuous_update=False)
        self.picture = widgets.Image(format="png", layout={"max_width": "100%", "align_self": "flex-start"})
        reset = widgets.Button(description="Reset the weights")
        reset.on_click(self._reset)
        controls = []
        for name, control in [*self.sliders.items(), ("group", self.group)]:
            control.observe(self._draw, "value")
            control.layout.width = "15em"
            # A slider's own description is cut short, and reads dollar signs as a formula.
            title = widgets.HTML(f'<div style="width:12em;overflow-wrap:anywhere">{html.escape(name)}</div>')
            controls.append(widgets.HBox([title, control]))
        super().__init__([widgets.Box([*controls, reset], layout={"flex_flow": "row wrap"}), self.picture])
        self._draw()

    def ranking(self, weights: Mapping[str, float] | None = None) -> pd.Series:
        """The chosen group's rewards by row, best first. A rollout that lacks a score has none."""
        used = pd.Series(weights or {name: slider.value for name, slider in self.sliders.items()})
        scores = self.table.scores.loc[self.table.rows.group == self.group.value, used.index[used != 0]]
        return (scores @ used[used != 0]).sort_values(ascending=False, kind="stable")

    def still(self) -> Plot:
        """What the widget shows now, as a figure that stays in a saved notebook."""
        table, weights = self.table, np.array([slider.value for slider in self.sliders.values()])
        before, now = self.ranking(table.weights.to_dict()).index, self.ranking()
        was = before.get_indexer(now.index) + 1
        page = self._sheet(now, was) if self._pictured else None
        upper = 7.8 * page.height / page.width if page else 2.8  # inches, for the ranking
        height = upper + 2.2 + 0.25 * len(weights)
        plot, bars = figure(f"{table.source}. {CAVEAT}", size=(8, height))
        border = 1 - (upper + 0.35) / height
        plot.set_layout_engine("constrained", rect=(0, 0, 1, border))  # long names then narrow only the bars
        if page:
            ranks = plot.add_axes((0.01, border, 0.98, upper / height), frameon=False, xticks=[], yticks=[])
            ranks.imshow(page)
        else:
            ranks = plot.add_axes((0.1, border + 0.6 / height, 0.88, 2.2 / height), ylabel="reward")
            ranks.bar(was.astype(str), now, color="0.6")
            ranks.tick_params("x", labelsize=min(10, 260 / len(now)))
            ranks.set_xlabel("each rollout's place as trained")
        ranks.set_title(f"step {table.rows.step[now.index[0]]}, best first", fontsize=10)
        places = np.arange(len(weights))
        for shift, name, used in ((-0.2, "as trained", table.weights.to_numpy()), (0.2, "what if", weights)):
            share = statistics.shares(table.scores.to_numpy(float), table.rows.group.to_numpy(), used)[0]
            bars.barh(places + shift, share, 0.4, label=name)
        bars.set_yticks(places, list(self.sliders))
        bars.set(xlabel="share of the advantage", ylim=(len(places) - 0.5, -0.5))
        bars.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
        return plot

    def _sheet(self, rewards: pd.Series, was: np.ndarray) -> Image.Image:
        assert self.table.run
        rows, images, captions = self.table.rows.loc[rewards.index], [], []
        for place, (row, reward, old) in enumerate(zip(rows.itertuples(), rewards, was, strict=True), 1):
            images.append(self.table.run.image(row.painting))
            captions.append(f"{place}. {reward:.2f} (was {old}.) {'' if row.status == 'ok' else row.status}")
        columns = 4 if len(rows) <= 12 else 6
        return sheet(images, captions, columns, side=810 // columns)

    def _reset(self, _: object = None) -> None:
        for name, slider in self.sliders.items():
            slider.unobserve(self._draw, "value")  # one drawing is enough for them all
            slider.value = self.table.weights[name]
            slider.observe(self._draw, "value")
        self._draw()

    def _draw(self, _: object = None) -> None:
        self.picture.value = self.still()._repr_png_()


def _pictured_groups(d: Diagnosis) -> list[int]:
    """The groups whose paintings all have their image files. A recorded run keeps only some."""
    rows, run = d.table.rows, d.table.run
    if not run or "painting" not in rows:
        return []
    kept = rows.painting[d.rendered].isin([path.stem for path in run.folder.glob("images/*.webp")])
    return [group for group, is_whole in kept.groupby(rows.group).all().items() if is_whole]
