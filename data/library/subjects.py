"""Each subject's parts, and the layouts, backdrops and company that suit it."""

from dataclasses import dataclass, field

from rlpaint.laptop.library.layouts import (
    BARE,
    FLOODED,
    FOLIAGE,
    LILIES,
    ON_WASH,
    POND,
    SPATTERED,
    SUN,
    SUNSET,
    Layout,
)

from rlpaint.laptop.library import layouts

# A backdrop given twice is twice as likely.
STUDIO = (*(FOLIAGE,) * 9, *(ON_WASH,) * 4, *(FLOODED,) * 3, SPATTERED, BARE)
AIRY = (*STUDIO, SUN, SUNSET)
WATER = (*(LILIES,) * 9, *(POND,) * 3, ON_WASH, FLOODED, SPATTERED, BARE)
LAND = (*layouts.OUTDOORS * 4, ON_WASH, BARE)


@dataclass(frozen=True)
class Subject:
    forms: tuple[str, ...]
    layouts: tuple[Layout, ...]
    backdrops: tuple[str, ...] = STUDIO
    company: dict[str, tuple[Layout, ...]] = field(default_factory=dict)  # second subjects, and their layouts
    companion: str = ""  # its bud or its half
    tilt: int = 30  # the most that it may lean, in degrees
    slight: bool = False  # whether it fills little of its size, and so is painted one size larger


STEMMED = ("tulip", "daisy", "poppy", "sunflower", "iris")
FLOWERS = ("hibiscus", *STEMMED, "cherry blossom")
FRUITS = ("lemon", "pear")
IN_THE_AIR = ("cherry blossom", "bird")
LANDSCAPES = ("mountain", "boat")


def _stemmed(name: str, *forms: str, bud: str = "") -> Subject:
    company: dict[str, tuple[Layout, ...]]
    company = {other: (layouts.MIXED_VASE, layouts.TOGETHER) for other in STEMMED if other != name}
    company |= {"butterfly": (layouts.VISITED,) * 6, "fern": (layouts.BEFORE,) * 2}
    own = (*layouts.STEMMED, layouts.STEM_WITH_BUD) if bud else layouts.STEMMED
    return Subject(forms, own, STUDIO, company, bud, tilt=45)


SUBJECTS = {
    "hibiscus": Subject(
        ("hibiscus", "hibiscus", "hibiscusTilted", "hibiscusSide"),
        (*layouts.FLOATING, layouts.WITH_BUD),
        company={"butterfly": (layouts.VISITED,) * 2, "fern": (layouts.BEFORE,)},
        companion="hibiscusBud",
        tilt=45,
    ),
    "tulip": _stemmed("tulip", "tulip", "tulipOpen", "tulipParrot"),
    "daisy": _stemmed("daisy", "daisy", "daisySide", "daisyTilted"),
    "poppy": _stemmed("poppy", "poppy", "poppySide", "poppyTilted", bud="poppyBud"),
    "sunflower": _stemmed("sunflower", "sunflower", "sunflowerTilted", "sunflowerNodding"),
    "iris": _stemmed("iris", "iris", "irisSlender", "irisRuffled"),
    "cherry blossom": Subject(
        ("blossomBranch", "blossomCluster", "blossomWeeping"),
        (layouts.CENTRED, layouts.CLOSE_UP, *layouts.ASIDE, layouts.PAIR, layouts.TRIO),
        AIRY,
        {"butterfly": (layouts.VISITED,), "bird": (layouts.VISITED,)},
        slight=True,
    ),
    "lemon": Subject(
        ("lemon", "lemonSprig"), layouts.FRUIT, STUDIO, {"pear": (layouts.TOGETHER,)}, "lemonHalf"
    ),
    "pear": Subject(("pear", "pearSprig"), layouts.FRUIT, STUDIO, {"lemon": (layouts.TOGETHER,)}, "pearHalf"),
    "fern": Subject(
        ("fern", "fernArching", "fernClump"),
        layouts.FRONDS,
        STUDIO,
        {"butterfly": (layouts.VISITED,) * 2, "daisy": (layouts.BEHIND,), "poppy": (layouts.BEHIND,)},
    ),
    "butterfly": Subject(
        ("butterfly", "butterflySwallowtail", "butterflySide"),
        layouts.FLOATING,
        company=dict.fromkeys(FLOWERS, (layouts.VISITING,)),
    ),
    "koi": Subject(
        ("koi", "koiTurning", "koiFantail"),
        layouts.FLOATING,
        WATER,
        {"cherry blossom": (layouts.BENEATH,)},
        tilt=180,
    ),
    "bird": Subject(
        ("bird", "birdSinging", "birdPlump"),
        (layouts.CENTRED, layouts.CLOSE_UP, *layouts.ASIDE, layouts.PAIR, layouts.TRIO),
        AIRY,
        {"cherry blossom": (layouts.BEFORE,) * 3, "butterfly": (layouts.VISITED,)},
        tilt=15,
        slight=True,
    ),
    "mountain": Subject(
        ("mountainPeak", "mountainRange", "mountainMist"),
        layouts.MOUNTAINS,
        LAND,
        {"boat": (layouts.LAKESIDE,)},
        tilt=0,
    ),
    "boat": Subject(
        ("boat", "boatHeeling", "boatGaff"), layouts.BOATS, LAND, {"mountain": (layouts.OFFSHORE,)}, tilt=0
    ),
}
