"""Sliders for a rubric's weights, over a log that exists."""

from collections.abc import Mapping

import ipywidgets as widgets
import numpy as np
import pandas as pd
from PIL import Image

from rlpaint.diagnostics import statistics
from rlpaint.diagnostics.report import Diagnosis
from rlpaint.views.gallery import sheet
from rlpaint.views.style import Plot, figure, label

CAVEAT = "This shows what would have been rewarded, not what would have been learned."


class WhatIf(widgets.VBox):
    """Move a weight, and see the shares and one group's ranking change."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.table = table = diagnosis.table
        top, layout = max(1.0, 2 * table.weights.abs().max()), {"style": {"description_width": "11em"}}
        self.sliders = {
            name: widgets.FloatSlider(
                w, min=-top * (w < 0), max=top, step=0.01, description=name, continuous_update=False, **layout
            )
            for name, w in table.weights.items()
        }
        last = int(table.rows.group.max())
        self.group = widgets.IntSlider(last, max=last, description="group", continuous_update=False, **layout)
        self.picture = widgets.Image(format="png", layout={"max_width": "100%", "object_fit": "contain"})
        controls = [*self.sliders.values(), self.group]
        super().__init__([widgets.Box(controls, layout={"flex_flow": "row wrap"}), self.picture])
        for control in controls:
            control.observe(self._draw, "value")
        self._draw()

    def ranking(self, weights: Mapping[str, float] | None = None) -> pd.Series:
        """The chosen group's rewards by row, best first. A rollout that lacks a score has none."""
        used = pd.Series(weights or {name: slider.value for name, slider in self.sliders.items()})
        scores = self.table.scores.loc[self.table.rows.group == self.group.value, used.index[used != 0]]
        return (scores @ used[used != 0]).sort_values(ascending=False, kind="stable")

    def still(self) -> Plot:
        """What the widget shows now, as a figure that stays in a saved notebook."""
        table, weights = self.table, np.array([slider.value for slider in self.sliders.values()])
        plot, (left, right) = figure(f"{table.source}. {CAVEAT}", 2, (11, 4), widths=(1, 2))
        places = np.arange(len(weights))
        for shift, name, used in ((-0.2, "as trained", table.weights.to_numpy()), (0.2, "what if", weights)):
            share = statistics.shares(table.scores.to_numpy(float), table.rows.group.to_numpy(), used)[0]
            left.barh(places + shift, share, 0.4, label=name)
        left.set_yticks(places, map(label, self.sliders))
        left.set(xlabel="share of the advantage", ylim=(len(places) - 0.5, -0.5))
        left.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
        before, now = list(self.ranking(table.weights.to_dict()).index), self.ranking()
        captions = [
            f"{n}. {reward:.2f} (was {before.index(row) + 1}.)"
            for n, (row, reward) in enumerate(now.items(), 1)
        ]
        if table.run:
            images: list[Image.Image | bytes | None] = [
                table.run.image(p) for p in table.rows.painting[now.index]
            ]
            right.imshow(sheet(images, captions, side=170))
        else:
            right.text(
                0.1,
                1,
                "\n".join(f"{c}  row {r + 1}" for c, r in zip(captions, now.index, strict=True)),
                va="top",
            )
        right.set_axis_off()
        right.set_title(f"step {table.rows.step[now.index[0]]}, best first", fontsize=10)
        return plot

    def _draw(self, _: object = None) -> None:
        self.picture.value = self.still()._repr_png_()
