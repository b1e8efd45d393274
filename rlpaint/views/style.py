"""One look for every plot."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
PALETTE = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]


class Plot(Figure):
    """A figure that shows itself in a notebook, with no pyplot state behind it."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png", dpi=110)
        return buffer.getvalue()


def figure(
    source: str,
    ncols: int = 1,
    size: tuple[float, float] = (7, 3.6),
    nrows: int = 1,
    widths: Sequence[float] | None = None,
) -> tuple[Plot, Any]:
    """An empty figure and its axes, stamped with the data and models that it will show."""
    plot = Plot(figsize=size, layout="constrained")
    axes = plot.subplots(nrows, ncols, width_ratios=widths)
    for ax in plot.axes:
        ax.set_prop_cycle(color=PALETTE)
        ax.spines[["top", "right"]].set_visible(False)
    stamp = textwrap.fill(source, int(size[0] * 17))
    plot.supxlabel(stamp, x=0.01, ha="left", fontsize=7, color="0.4", parse_math=False)
    return plot, axes


def label(text: str) -> str:
    """A user's words for an axis or a title, where dollar signs would start a formula."""
    return text.replace("$", r"\$")
