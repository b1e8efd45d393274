"""Where things go on the page.

A small model learns each number's own range, and no arithmetic between numbers. So every number is drawn
independently, from ranges that make a picture in any combination, and a layout's calls never vary in number.
"""

from dataclasses import dataclass

Span = tuple[int, int]

PLACES = range(-240, 241, 20)
ANGLES = (-120, -60, -45, -30, -15, 0, 15, 30, 45, 60, 120, 180)
SIZES = (40, 50, 60, 70, 80, 100, 120, 140, 160, 180, 210, 240, 280)

# Roles that a slot may name in place of a part: the subject's form, its bud or half, a second subject.
FORM, COMPANION, GUEST, VASE = "<form>", "<companion>", "<guest>", "<vase>"
PLAIN = "<plain>"  # the subject's first form, where a sprig would hang from nothing
VASES = ("vase", "vaseJug", "vaseJar")
VASE_ROOT = (0, 80)

LEVEL, UPRIGHT, LEFT, RIGHT, ANY = (0, 0), (-15, 15), (-30, 0), (0, 30), (-180, 180)
# The size at which sky, ground and table all leave the same ragged margin of paper.
SHEET = (240, 240)


@dataclass(frozen=True)
class Slot:
    """One call: its part or role, and the least and most of each number."""

    part: str
    x: Span
    y: Span
    angle: Span
    size: Span
    colour: str = "main"
    root: tuple[int, int] | None = None


@dataclass(frozen=True)
class Layout:
    """An arrangement. `count` is how many of the subject a viewer would say that it shows."""

    name: str
    count: int
    slots: tuple[Slot, ...]
    weight: float = 1
    backdrops: tuple[str, ...] = ()  # if it cannot take its subject's own


def layout(name: str, count: int, *slots: Slot, weight: float = 1, on: tuple[str, ...] = ()) -> Layout:
    return Layout(name, count, slots, weight, on)


# Backdrops are painted first.

ON_WASH, FLOODED, SPATTERED, BARE = "on a wash", "full wash", "spattered", "bare"
FOLIAGE, SKY, SUN, SUNSET, POND, LILIES = "foliage", "sky", "sun", "sunset", "pond", "lilies"

_wash = Slot("wash", (-40, 40), (-40, 20), ANY, (180, 240), "wash")
_flood = Slot("washFull", (0, 0), (0, 0), LEVEL, (240, 280), "wash")
_spatter = Slot("spatter", (-40, 40), (-40, 40), ANY, (210, 240), "main")
_pond = Slot("pond", (-20, 20), (-20, 20), ANY, (240, 280), "wash")
_sky = Slot("sky", (0, 0), (120, 120), LEVEL, SHEET, "wash")
_glow = Slot("skyGlow", (0, 0), (120, 120), LEVEL, SHEET, "wash")

BACKDROPS: dict[str, tuple[Slot, ...]] = {
    BARE: (),
    SPATTERED: (_spatter,),
    ON_WASH: (_wash, _spatter),
    FLOODED: (_flood,),
    FOLIAGE: (Slot("foliage", (-20, 20), (-20, 20), (-30, 30), (240, 280), "wash"),),
    SKY: (_sky,),
    SUN: (_sky, Slot("sun", (-160, 160), (-180, -140), LEVEL, (40, 60), "second")),
    SUNSET: (_glow, Slot("sun", (-160, 160), (-120, -60), LEVEL, (50, 70), "second")),
    POND: (_pond,),
    LILIES: (
        _pond,
        Slot("lilyPad", (-180, -140), (-180, -100), ANY, (70, 100), "leaf"),
        Slot("lilyPad", (140, 180), (100, 180), ANY, (60, 80), "leaf"),
    ),
}
# With no ground below, the sky runs to the foot of the page, and the sun is a disc behind the subject.
_disc = Slot("sun", (-80, 80), (-100, -40), LEVEL, (100, 140), "second")
ALOFT = BACKDROPS | {
    SUN: (Slot("sky", (0, 0), (240, 240), LEVEL, SHEET, "wash"), _disc),
    SUNSET: (Slot("skyGlow", (0, 0), (240, 240), LEVEL, SHEET, "wash"), _disc),
}
INDOORS = (ON_WASH, ON_WASH, FLOODED, FLOODED, FLOODED, BARE)
OUTDOORS = (SKY, SKY, SUN, SUNSET)

# Flowers whose stems run to the foot of the page, or into a vase.

_vase = Slot(VASE, (0, 0), (60, 60), LEVEL, (100, 100), "second")
_table = Slot("table", (0, 0), (160, 180), LEVEL, SHEET, "wash")
_meadow = Slot("meadow", (0, 0), (80, 100), LEVEL, SHEET, "leaf")


def _bouquet(sides: str, colour: str) -> tuple[Slot, ...]:
    return (
        Slot(sides, (-140, -100), (-100, -60), (-45, -15), (70, 80), colour, VASE_ROOT),
        Slot(sides, (100, 140), (-120, -60), (15, 45), (70, 80), colour, VASE_ROOT),
        Slot(FORM, (-20, 20), (-160, -140), UPRIGHT, (70, 80), "main", VASE_ROOT),
        Slot(FORM, (-40, 20), (-60, -40), (-30, 30), (70, 80), "main", VASE_ROOT),
    )


STEMMED = (
    layout("upright", 1, Slot(FORM, (-20, 20), (-80, -40), UPRIGHT, (140, 160))),
    layout("close up", 1, Slot(FORM, (-40, 40), (-20, 20), (-30, 30), (210, 210)), weight=0.3),
    layout("to the left", 1, Slot(FORM, (-100, -60), (-80, -20), (15, 30), (120, 160)), weight=0.5),
    layout("to the right", 1, Slot(FORM, (60, 100), (-80, -20), (-30, -15), (120, 160)), weight=0.5),
    layout(
        "a pair",
        2,
        Slot(FORM, (60, 100), (-120, -80), RIGHT, (100, 120)),
        Slot(FORM, (-100, -60), (-20, 40), LEFT, (120, 140)),
        weight=1.5,
    ),
    layout(
        "a trio",
        3,
        Slot(FORM, (-20, 40), (-140, -120), UPRIGHT, (100, 120)),
        Slot(FORM, (-140, -100), (-40, 20), LEFT, (80, 120)),
        Slot(FORM, (80, 140), (20, 60), RIGHT, (100, 120)),
        weight=2,
    ),
    layout(
        "a crowd",
        5,
        Slot(FORM, (-120, -60), (-160, -120), LEFT, (80, 100)),
        Slot(FORM, (80, 140), (-160, -100), RIGHT, (80, 100)),
        Slot(FORM, (-20, 20), (-40, 0), UPRIGHT, (100, 120)),
        Slot(FORM, (-180, -140), (40, 100), LEFT, (80, 100)),
        Slot(FORM, (120, 160), (60, 120), RIGHT, (80, 100)),
    ),
    layout("in a vase", 4, _table, *_bouquet(FORM, "main"), _vase, weight=1.2, on=INDOORS),
    layout(
        "one in a vase",
        1,
        _table,
        Slot(FORM, (-60, 60), (-120, -100), UPRIGHT, (100, 120), "main", VASE_ROOT),
        _vase,
        weight=0.5,
        on=INDOORS,
    ),
    layout(
        "a meadow",
        5,
        _meadow,
        Slot(FORM, (-80, -40), (-120, -60), UPRIGHT, (60, 80)),
        Slot(FORM, (140, 180), (-60, 0), RIGHT, (60, 70)),
        Slot(FORM, (-180, -140), (0, 60), LEFT, (70, 80)),
        Slot(FORM, (20, 60), (20, 80), UPRIGHT, (80, 100)),
        Slot(FORM, (-80, -60), (140, 160), UPRIGHT, (50, 70)),
        on=OUTDOORS,
    ),
)
STEM_WITH_BUD = layout(
    "with a bud",
    1,
    Slot(COMPANION, (120, 160), (-140, -80), RIGHT, (60, 80)),
    Slot(FORM, (-80, -40), (-60, 0), (-15, 15), (140, 160)),
)

# Things that float or lie, and may go anywhere.

CENTRED = layout("centred", 1, Slot(FORM, (-20, 20), (-20, 20), ANY, (160, 180)))
CLOSE_UP = layout("close up", 1, Slot(FORM, (-40, 40), (-20, 40), ANY, (210, 210)), weight=0.3)
ASIDE = (
    layout("to the left", 1, Slot(FORM, (-80, -60), (-40, 60), ANY, (140, 180)), weight=0.5),
    layout("to the right", 1, Slot(FORM, (60, 80), (-40, 60), ANY, (140, 180)), weight=0.5),
)
PAIR = layout(
    "a pair",
    2,
    Slot(FORM, (80, 100), (-100, -80), ANY, (100, 140)),
    Slot(FORM, (-80, -60), (60, 80), ANY, (140, 160)),
    weight=1.5,
)
TRIO = layout(
    "a trio",
    3,
    Slot(FORM, (-60, 20), (-140, -120), ANY, (100, 120)),
    Slot(FORM, (120, 140), (0, 60), ANY, (100, 120)),
    Slot(FORM, (-100, -80), (80, 100), ANY, (120, 140)),
    weight=1.2,
)
CROWD = layout(
    "a crowd",
    5,
    Slot(FORM, (-140, -60), (-160, -140), ANY, (80, 100)),
    Slot(FORM, (140, 160), (-140, -60), ANY, (70, 100)),
    Slot(FORM, (-160, -140), (60, 140), ANY, (70, 100)),
    Slot(FORM, (60, 140), (140, 160), ANY, (80, 100)),
    Slot(FORM, (-20, 20), (-20, 20), ANY, (100, 120)),
)
FLOATING = (CENTRED, CLOSE_UP, *ASIDE, PAIR, TRIO, CROWD)
WITH_BUD = layout(
    "with a bud",
    1,
    Slot(COMPANION, (100, 140), (-120, -80), (15, 45), (100, 120)),
    Slot(FORM, (-60, -40), (20, 60), ANY, (160, 180)),
)

# Fronds rise from the foot of the page, and fan out.
FRONDS = (
    layout("centred", 1, Slot(FORM, (-20, 20), (-20, 20), ANY, (180, 210))),
    layout("close up", 1, Slot(FORM, (-20, 20), (0, 40), ANY, (240, 240)), weight=0.3),
    layout("to the left", 1, Slot(FORM, (-80, -40), (20, 60), RIGHT, (180, 210)), weight=0.5),
    layout("to the right", 1, Slot(FORM, (40, 80), (20, 60), LEFT, (180, 210)), weight=0.5),
    layout(
        "a pair",
        2,
        Slot(FORM, (-80, -60), (0, 40), LEFT, (180, 210)),
        Slot(FORM, (80, 100), (60, 100), (15, 30), (140, 160)),
    ),
    layout(
        "a trio",
        3,
        Slot(FORM, (-20, 20), (-20, 20), UPRIGHT, (180, 210)),
        Slot(FORM, (-140, -100), (80, 120), (-30, -15), (120, 140)),
        Slot(FORM, (100, 140), (80, 120), (15, 30), (120, 140)),
    ),
)

FRUIT = (
    *FLOATING,
    layout(
        "cut open",
        1,
        Slot(FORM, (-80, -40), (-60, -20), ANY, (140, 160)),
        Slot(COMPANION, (80, 120), (80, 100), ANY, (100, 120)),
        weight=1.5,
    ),
    layout(
        "on a table",
        3,
        Slot("table", (0, 0), (40, 60), LEVEL, SHEET, "second"),
        Slot(PLAIN, (40, 120), (-40, 20), ANY, (100, 140)),
        Slot(PLAIN, (-120, -80), (0, 60), ANY, (100, 140)),
        Slot(COMPANION, (-20, 140), (120, 140), ANY, (70, 100)),
        on=INDOORS,
    ),
)

# Landscapes are painted from far to near.

_lake = Slot("sea", (0, 0), (60, 80), LEVEL, SHEET, "wash")
_sea = Slot("sea", (0, 0), (40, 80), LEVEL, SHEET, "wash")
_summit = Slot(FORM, (-80, 80), (-140, -100), LEVEL, (210, 240))

MOUNTAINS = (
    layout("close up", 1, Slot(FORM, (-60, 60), (-160, -120), LEVEL, (280, 280)), weight=0.4),
    layout(
        "with pines",
        1,
        _summit,
        _meadow,
        Slot("pines", (-180, -120), (220, 240), LEVEL, (100, 140), "leaf"),
        Slot("pines", (120, 180), (220, 240), LEVEL, (70, 100), "leaf"),
    ),
    layout(
        "by a lake",
        1,
        _summit,
        _lake,
        Slot("pines", (-180, -140), (220, 240), LEVEL, (80, 120), "leaf"),
        weight=2,
    ),
    layout("a meadow", 1, _summit, _meadow),
    layout(
        "a pair",
        2,
        Slot(FORM, (80, 140), (-160, -120), LEVEL, (180, 210)),
        Slot(FORM, (-140, -80), (-80, -40), LEVEL, (210, 240)),
    ),
    layout(
        "a trio",
        3,
        Slot(FORM, (-40, 40), (-160, -140), LEVEL, (180, 210)),
        Slot(FORM, (140, 180), (-80, -40), LEVEL, (160, 180)),
        Slot(FORM, (-180, -120), (-20, 20), LEVEL, (180, 210)),
    ),
    layout(
        "far off",
        2,
        Slot(FORM, (80, 140), (-80, -40), LEVEL, (140, 160)),
        Slot(FORM, (-120, -60), (-100, -60), LEVEL, (160, 180)),
        _lake,
        weight=0.6,
    ),
)
BOATS = (
    layout("centred", 1, _sea, Slot(FORM, (-20, 20), (120, 140), UPRIGHT, (140, 160))),
    layout("close up", 1, _sea, Slot(FORM, (-40, 40), (160, 180), UPRIGHT, (180, 210)), weight=0.4),
    layout("to the left", 1, _sea, Slot(FORM, (-100, -60), (120, 160), LEVEL, (120, 160)), weight=0.5),
    layout("to the right", 1, _sea, Slot(FORM, (60, 100), (120, 160), LEVEL, (120, 160)), weight=0.5),
    layout("far off", 1, _sea, Slot(FORM, (-100, 100), (100, 120), LEVEL, (80, 100)), weight=0.4),
    layout(
        "a pair",
        2,
        _sea,
        Slot(FORM, (120, 160), (100, 100), LEVEL, (70, 80)),
        Slot(FORM, (-100, -60), (140, 180), LEVEL, (140, 160)),
    ),
    layout(
        "a trio",
        3,
        _sea,
        Slot(FORM, (-180, -160), (100, 100), LEVEL, (50, 70)),
        Slot(FORM, (160, 180), (100, 120), LEVEL, (70, 100)),
        Slot(FORM, (-40, 0), (160, 180), LEVEL, (140, 160)),
    ),
)

# Layouts with a second subject, which is painted in the palette's second colour.

VISITED = layout(
    "a visit",
    1,
    Slot(FORM, (-80, -40), (0, 40), UPRIGHT, (140, 160)),
    Slot(GUEST, (100, 140), (-160, -120), (-45, 45), (80, 100), "second"),
)
VISITING = layout(
    "above",
    1,
    Slot(GUEST, (-120, -80), (100, 120), UPRIGHT, (100, 120), "second"),
    Slot(FORM, (40, 80), (-100, -60), ANY, (140, 160)),
)
TOGETHER = layout(
    "together",
    1,
    Slot(GUEST, (80, 120), (-100, -40), RIGHT, (120, 140), "second"),
    Slot(FORM, (-80, -60), (0, 60), LEFT, (140, 160)),
)
BEFORE = layout(
    "in front",
    1,
    Slot(GUEST, (-120, -80), (-100, -40), LEFT, (140, 160), "second"),
    Slot(GUEST, (100, 140), (-120, -40), RIGHT, (120, 160), "second"),
    Slot(FORM, (-20, 20), (20, 60), ANY, (140, 160)),
)
BEHIND = layout(
    "behind",
    1,
    Slot(FORM, (-60, -20), (0, 20), LEFT, (210, 240)),
    Slot(GUEST, (100, 140), (40, 100), RIGHT, (80, 100), "second"),
)
BENEATH = layout(
    "beneath",
    1,
    Slot(FORM, (-60, 0), (40, 60), ANY, (160, 180)),
    Slot(GUEST, (80, 120), (-180, -160), UPRIGHT, (120, 140), "second"),
    on=(POND, POND, FLOODED),
)
MIXED_VASE = layout(
    "in a vase",
    2,
    *_bouquet(GUEST, "second"),
    Slot(VASE, _vase.x, _vase.y, LEVEL, _vase.size, "wash"),
    on=INDOORS,
)
OFFSHORE = layout(
    "offshore",
    1,
    Slot(GUEST, (60, 140), (-140, -100), LEVEL, (180, 210), "second"),
    Slot("sea", (0, 0), (80, 80), LEVEL, SHEET, "wash"),
    Slot(FORM, (-100, -40), (160, 180), LEVEL, (120, 140)),
    on=(SKY,),
)
LAKESIDE = layout(
    "by a lake",
    1,
    _summit,
    _lake,
    Slot(GUEST, (-120, 120), (180, 200), LEVEL, (70, 80), "second"),
    on=(SKY,),
)
