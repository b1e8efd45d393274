"""The few colours that sketches use, and which of them flatter each other."""

from random import Random

import numpy as np
from PIL import ImageColor

# Three paints for each colour word. Every one must be named by that word at a glance.
PAINTS = {
    "red": ("#d8303c", "#e0352b", "#c21f30"),
    "pink": ("#f0709f", "#f58fb4", "#ec5f96"),
    "peach": ("#f9ab80", "#f7a074", "#fbb78f"),
    "coral": ("#f8705c", "#f47a66", "#fa6a5e"),
    "orange": ("#f5862a", "#f2741b", "#f9952c"),
    "yellow": ("#f2cf3a", "#f7d21e", "#f9dc45"),
    "gold": ("#e2a722", "#d9a02b", "#ebb42c"),
    "green": ("#4a9a45", "#3a8a4a", "#6aab3c"),
    "teal": ("#178a8a", "#127c80", "#1f9490"),
    "turquoise": ("#2cc4c4", "#35cbbd", "#28bccc"),
    "blue": ("#3572d0", "#2f62c4", "#4689dc"),
    "navy": ("#1d2c63", "#1a2f5c", "#22346f"),
    "purple": ("#7d43b8", "#6c35a3", "#8a42b0"),
    "lavender": ("#ac92de", "#b59ce2", "#a28ad6"),
    "magenta": ("#d0268c", "#c92a9a", "#dc2f94"),
    "burgundy": ("#7c1a33", "#86203a", "#6e1730"),
    "brown": ("#8a5730", "#7a4a2a", "#98643a"),
    "grey": ("#85898f", "#75797f", "#93969b"),
    "white": ("#f7f5f0", "#fbfaf6", "#f4f5f6"),
    "black": ("#1b1a20", "#16171b", "#201d22"),
}
COLOURS = tuple(PAINTS)

# A thin coat of these reads as another colour, and they vanish at night.
DARK = ("black", "navy", "burgundy")

# What a subject is painted in when nobody says. A word given twice is twice as likely.
NATURAL = {
    "hibiscus": ("red", "red", "pink", "coral", "orange", "yellow", "magenta", "peach", "white"),
    "tulip": ("red", "red", "pink", "yellow", "orange", "purple", "magenta", "peach", "burgundy", "white"),
    "daisy": ("white", "white", "white", "yellow", "pink", "lavender", "orange"),
    "poppy": ("red", "red", "red", "red", "orange", "coral", "pink"),
    "sunflower": ("yellow", "yellow", "yellow", "gold", "gold", "orange"),
    "iris": ("purple", "purple", "blue", "blue", "lavender", "yellow", "navy"),
    "cherry blossom": ("pink", "pink", "pink", "pink", "pink", "white"),
    "lemon": ("yellow",),
    "pear": ("green", "green", "green", "yellow", "gold", "red"),
    "fern": ("green", "green", "green", "green", "green", "teal"),
    "butterfly": ("orange", "orange", "blue", "blue", "yellow", "turquoise", "purple", "red"),
    "koi": ("orange", "orange", "red", "red", "gold"),
    "bird": ("blue", "blue", "red", "yellow", "brown", "orange", "teal"),
    "mountain": ("blue", "blue", "purple", "navy", "teal", "grey", "lavender", "green"),
    "boat": ("white", "red", "red", "blue", "orange", "navy", "yellow"),
}

LIGHT_PAPERS = ("#fdfbf6", "#f8f6ee")
TONED_PAPERS = ("#f3e6cf", "#dde6ea")
DUSKY_PAPER = "#a9bccb"
NIGHT_PAPERS = ("#1c2444", "#16282e")

SKY, COBALT, AQUA, SAGE = "#7fa8c9", "#4f86c6", "#62b5ae", "#93b584"
LILAC, ROSE, APRICOT, OCHRE, SLATE = "#9a8fd0", "#e58fa2", "#f0a468", "#e8c25a", "#75849c"
DAY_WASHES = (SKY, COBALT, AQUA, SAGE, LILAC, ROSE, APRICOT, OCHRE, SLATE)
NIGHT_WASHES = ("#5570b5", "#3f8a96", "#7562b0")
WATER_WASHES = (SKY, COBALT, AQUA)
SKY_WASHES = (SKY, SKY, COBALT, AQUA, LILAC, SLATE)
SUNSET_WASHES = (APRICOT, ROSE, LILAC)

# Washes from across the colour wheel, against which each group of colours stands out.
FLATTERING = {
    ("red", "coral", "burgundy"): (SKY, AQUA, SAGE, OCHRE, SLATE),
    ("pink", "magenta", "peach"): (SKY, AQUA, SAGE, LILAC, SLATE),
    ("orange", "yellow", "gold", "brown"): (SKY, COBALT, AQUA, LILAC, SLATE, SAGE, ROSE),
    ("green", "teal", "turquoise"): (ROSE, APRICOT, OCHRE, LILAC, SKY),
    ("blue", "navy", "purple", "lavender"): (OCHRE, APRICOT, ROSE, AQUA, SAGE),
    ("grey", "black"): (ROSE, APRICOT, OCHRE, AQUA, SKY),
    ("white",): (COBALT, SKY, AQUA, LILAC, SLATE),
}

LEAVES = ("#4f7d3a", "#3a6f4e", "#6c8f3c", "#4d7f6c")
DAY_INKS = ("#3a3340", "#4a3226")
NIGHT_INK = "#0e1020"

# For what is not a subject: a sun or moon, and pottery or a tablecloth.
SUNS = ("#f9952c", "#ebb42c", "#f8705c")
MOON = "#fbfaf6"
POTTERY = ("#4689dc", "#22346f", "#1f9490", "#98643a", "#f4f5f6", "#93969b")


def flattering_wash(colour: str, among: tuple[str, ...], rng: Random) -> str:
    """A wash for behind a colour. Now and then it is any of them, so that taste has something to prefer."""
    if colour != "white" and rng.random() < 0.15:
        return rng.choice(among)
    washes = next(washes for group, washes in FLATTERING.items() if colour in group)
    return rng.choice([wash for wash in among if wash in washes])


def day_paper(colour: str, rng: Random) -> str:
    """A paper for daylight. White paint needs a toned one to show."""
    if colour == "white":
        return rng.choice((DUSKY_PAPER, *TONED_PAPERS, *TONED_PAPERS))
    return rng.choice(TONED_PAPERS if rng.random() < 0.1 else LIGHT_PAPERS)


def word_for(colour: str) -> str:
    """The colour word whose first paint is nearest."""
    return min(PAINTS, key=lambda word: np.linalg.norm(_dye(PAINTS[word][0]) - _dye(colour)))


def _dye(colour: str) -> np.ndarray:
    """A colour, and the same with its water taken out. The hue then counts for more than the paleness."""
    rgb = np.array(ImageColor.getrgb(colour)) / 255
    return np.r_[rgb, 2 * (rgb - rgb.min()) / max(np.ptp(rgb), 0.2)]
