"""Sliders for a rubric's weights, over a log that exists."""

import html

import ipywidgets as widgets
import pandas as pd

from rlpaint.diagnostics.report import Diagnosis
from rlpaint.diagnostics.statistics import shares
from rlpaint.sheets import sheet
from rlpaint.views.diagnosis import bars

CAVEAT = "This shows what would have been rewarded, not what would have been learned."
FITTED = {"max_width": "100%", "align_self": "flex-start"}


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
        self.summary = widgets.HTML()
        self.picture, self.shares = widgets.Image(layout=FITTED), widgets.Image(layout=FITTED)
        reset = widgets.Button(description="Reset the weights")
        reset.on_click(self._reset)
        controls = []
        for name, control in [*self.sliders.items(), ("group", self.group)]:
            control.observe(self._draw, "value")
            control.layout.width = "15em"
            # A slider's own description is cut short, and reads dollar signs as a formula.
            title = widgets.HTML(f'<div style="width:12em;overflow-wrap:anywhere">{html.escape(name)}</div>')
            controls.append(widgets.Box([title, control], layout={"flex_flow": "row wrap"}))
        panel = widgets.Box([*controls, reset], layout={"flex_flow": "row wrap"})
        super().__init__([panel, self.summary, self.picture, self.shares])
        self._draw()

    def ranking(self, weights: dict[str, float] | None = None) -> pd.Series:
        """The chosen group's rewards by row, best first. A rollout that lacks a score has none."""
        used = pd.Series(weights or {name: slider.value for name, slider in self.sliders.items()})
        scores = self.table.scores.loc[self.table.rows.group == self.group.value, used.index[used != 0]]
        return (scores @ used[used != 0]).sort_values(ascending=False, kind="stable")

    def _draw(self, _: object = None) -> None:
        table, now = self.table, self.ranking()
        old, new = table.weights, pd.Series({name: slider.value for name, slider in self.sliders.items()})
        was = self.ranking(old.to_dict()).index.get_indexer(now.index) + 1
        moves = [_move(before, after) for after, before in enumerate(was, 1)]
        moved = ", ".join(f"{name} from {old[name]:g} to {new[name]:g}" for name in new.index[new != old])
        self.summary.value = html.escape(
            f"You moved {moved or 'no weight'}. In this group of step {table.rows.step[now.index[0]]}, "
            f"{(was != sorted(was)).sum()} of {len(was)} rollouts changed place."
        )
        self.picture.value = self._ranked(now, moves)
        cases = {"as trained": old, "with your weights": new}
        found = {case: shares(table.scores, table.rows.group.to_numpy(), w)[0] for case, w in cases.items()}
        plot = bars(f"{table.source}. {CAVEAT}", pd.DataFrame(found, old.index), "share of the advantage")
        self.shares.value = plot._repr_png_()

    def _ranked(self, rewards: pd.Series, moves: list[str]) -> bytes | None:
        if self._pictured and (run := self.table.run):
            rows, columns = self.table.rows.loc[rewards.index], 4 if len(rewards) <= 12 else 6
            faults = (", " + rows.status).mask(rows.status == "ok", "")
            captions = list(map("{}: reward {:.2f}{}".format, moves, rewards, faults))
            ids = list(rows.painting)
            return sheet(list(map(run.image, ids)), captions, columns, 810 // columns, ids)._repr_png_()
        return bars(
            self.table.source, rewards.set_axis(moves).to_frame("reward with your weights")
        )._repr_png_()

    def _reset(self, _: object) -> None:
        for name, slider in self.sliders.items():
            slider.value = self.table.weights[name]


def _move(before: int, after: int) -> str:
    way = "up" if after < before else "down"
    return f"place {after}, as before" if before == after else f"place {after}, {way} from {before}"


def _pictured_groups(d: Diagnosis) -> list[int]:
    """The groups whose paintings all have their image files. A recorded run keeps only some."""
    rows, run = d.table.rows, d.table.run
    if not run or "painting" not in rows:
        return []
    kept = rows.painting[d.rendered].isin([path.stem for path in run.folder.glob("images/*.webp")])
    return [group for group, is_whole in kept.groupby(rows.group).all().items() if is_whole]
