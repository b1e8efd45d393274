"""A prompt search as a family tree."""

from matplotlib.lines import Line2D

from rlpaint.runs.search import Search
from rlpaint.views.style import PALETTE, Plot, figure

KINDS = {
    "main line": (PALETTE[0], "o"),
    "Pareto sibling": (PALETTE[4], "D"),
    "accepted, then outdone": ("0.4", "s"),
    "rejected": ("0.6", "x"),
}


def lineage(search: Search) -> Plot:
    """Each proposal under its parent, with its iteration, length, score and invented-method rate."""
    stamp = f"{search.describe()}. Scores are on the validation prompts, or if rejected on a minibatch."
    plot, ax = figure(stamp, size=(8, 1.6 + 0.23 * len(search.nodes)))
    # Each proposal sits under its parent, as files do under folders, so that no lines cross.
    lines, main = [search.line(n) for n in range(len(search.nodes))], search.line()
    rows = {line[-1]: row for row, line in enumerate(sorted(lines))}
    for number, node in enumerate(search.nodes):
        x, y, bold = len(lines[number]) - 1, rows[number], number in main
        kind = 0 if bold else 1 if node.get("pareto") else 2 if node["accepted"] else 3
        colour, marker = list(KINDS.values())[kind]
        if number:
            above = rows[node["parent"]]
            ax.plot([x - 1, x - 1, x], [above, y, y], c=colour, lw=1 + 2 * bold, zorder=4 - kind)
        ax.scatter(x, y, color=colour, marker=marker, zorder=5)
        text = f"  {number}: {len(node['prompt'].split())} words, "
        if node["score"] is None:
            text += str(node["reason"])
        else:
            text += f"{node['score']:.2f}, invents in {node['invented']:.0%}"
        ax.text(x, y, f" {text}", va="center", fontsize=8)
    deepest = max(map(len, lines)) - 1
    ax.set(xlabel="generation", xlim=(-0.3, deepest * 1.5 + 1), xticks=range(deepest + 1))
    ax.set(ylim=(len(rows), -1), yticks=[])
    ax.spines["left"].set_visible(False)
    keys = [Line2D([], [], c=colour, marker=marker, label=name) for name, (colour, marker) in KINDS.items()]
    plot.legend(handles=keys, loc="outside upper center", ncols=4, frameon=False, fontsize=9)
    return plot
