"""One look for every plot."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.text import Text
from noto_cjk_sans_jp_regular import FONT_PATH

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
PALETTE = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
# matplotlib's own font has no Chinese, Japanese or Korean. This one has all three.
FALLBACK = "Noto Sans CJK JP"
fontManager.addfont(str(FONT_PATH))


class Plot(Figure):
    """A figure that shows itself in a notebook, with no pyplot state behind it."""

    def draw(self, renderer: Any) -> None:
        for text in self.findobj(Text):
            text.set_fontfamily([text.get_fontfamily()[0], FALLBACK])
            # Dollar signs in a name start no formula. Only a logarithmic axis's own ticks are formulas.
            text.set_parse_math(text.get_text().startswith(r"$\mathdefault"))
        super().draw(renderer)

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
    stamp = textwrap.fill(source, int(size[0] * 15))
    plot.supxlabel(stamp, x=0.01, ha="left", fontsize=8, color="0.4")
    return plot, axes


def label(text: str) -> str:
    """A user's words for a legend, which would leave out a name that starts with an underscore."""
    return f"\N{ZERO WIDTH SPACE}{text}" if text.startswith("_") else text
