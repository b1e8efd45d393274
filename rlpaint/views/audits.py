"""Audits side by side."""

import textwrap
from collections.abc import Sequence

import numpy as np

from rlpaint.reward.audit import Audit
from rlpaint.views.style import Plot, figure, label


def audit_plot(audits: Sequence[Audit], source: str) -> Plot:
    """How often each judge picks the right side of each contest."""
    contests = list(dict.fromkeys(name for audit in audits for name in audit.contests.index))
    stamp = f"{source} Lines: 95% Wilson intervals over pairs, too narrow where pairs share a program."
    plot, axes = figure(stamp, len(audits), (2 + 2.6 * len(audits), 4))
    for n, (ax, audit) in enumerate(zip(np.atleast_1d(axes), audits, strict=True)):
        table, places = audit.contests.reindex(contests), range(len(contests))
        ax.axvline(0.5, color="0.5", linestyle=":")
        ax.hlines(places, table.low, table.high)
        ax.plot(table.right, places, "o")
        ax.set_yticks(places, [name * (n == 0) for name in contests])
        ax.set(xlim=(-0.05, 1.05), ylim=(len(contests) - 0.5, -0.5), xlabel="share of pairs right")
        name = textwrap.fill(label(audit.name).replace("/", "/ "), 30).replace("/ ", "/")
        ax.set_title(
            f"{name}\n{'usable' if audit.usable else 'NOT usable'}, bias {audit.position_bias:+.2f}",
            fontsize=9,
        )
    return plot
