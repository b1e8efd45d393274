"""A prompt search as a family tree."""

from matplotlib.lines import Line2D
from PIL import Image

from rlpaint.searches import Search
from rlpaint.views.gallery import sheet
from rlpaint.views.style import PALETTE, Plot, figure

KINDS = {
    "main line": (PALETTE[0], "o"),
    "Pareto sibling": (PALETTE[4], "D"),
    "accepted, then outdone": ("0.4", "s"),
    "rejected": ("0.6", "x"),
}


def lineage(search: Search) -> Plot:
    """A row for each proposal, joined to its parent, with its score, length and invented-method rate."""
    stamp = f"{search.describe()}. Scores are on the validation prompts, or if rejected on a minibatch."
    plot, ax = figure(stamp, size=(8, 1.6 + 0.23 * len(search.nodes)))
    main, depth = search.main_line(), dict[int | None, int]({None: -1})
    for row, node in enumerate(search.nodes):
        depth[row] = depth[node["parent"]] + 1
        kind = 0 if row in main else 1 if node.get("pareto") else 2 if node["accepted"] else 3
        colour, marker = list(KINDS.values())[kind]
        if row:
            width = 3 if row in main else 0.8
            ax.plot(
                [depth[row] - 1] * 2 + [depth[row]],
                [node["parent"], row, row],
                color=colour,
                lw=width,
                zorder=4 - kind,
            )
        ax.scatter(depth[row], row, color=colour, marker=marker, zorder=5)
        figures = (
            f"{node['score']:.2f}, invents in {node['invented']:.0%}"
            if node["score"] is not None
            else node["reason"]
        )
        text = f"{len(node['prompt'].split())} words, {figures}"
        ax.annotate(
            text,
            (depth[row], row),
            (9, 0),
            textcoords="offset points",
            va="center",
            fontsize=8,
            weight="bold" if row in main else None,
        )
    deepest = max(depth.values())
    ax.set(
        xlabel="generation", ylabel="iteration", xlim=(-0.3, deepest * 1.5 + 1), ylim=(len(search.nodes), -1)
    )
    ax.set(xticks=range(deepest + 1), yticks=range(0, len(search.nodes), 5))
    keys = [
        Line2D([], [], color=colour, marker=marker, label=name) for name, (colour, marker) in KINDS.items()
    ]
    plot.legend(handles=keys, loc="outside upper center", ncols=4, frameon=False, fontsize=9)
    return plot


def parent_and_child(search: Search, iteration: int, columns: int = 4) -> Image.Image:
    """The first paintings made under a proposal's parent, over the first made under the proposal."""
    child = search.nodes[iteration]
    columns = min(columns, len(child["paintings"])) or columns
    shown = [(n, p) for n in (search.nodes[child["parent"] or 0], child) for p in n["paintings"][:columns]]
    captions = [
        f"iteration {n['iteration']}: " + ("not scored" if p["score"] is None else f"{p['score']:.2f}")
        for n, p in shown
    ]
    return sheet([search.image(p["painting"]) for _, p in shown], captions, columns, side=190)
