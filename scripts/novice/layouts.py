"""Where things go on a page. A place holds all the numbers that suit it, and a lesson draws among them."""

from dataclasses import dataclass, replace

from syntax import HANDS, STEP, TEXTS

OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
# Of the room that it has, how much a lone thing takes.
SHARES = {None: [0.5, 0.6, 0.7, 0.8, 0.9], "small": [0.45, 0.55], "large": [0.85, 0.95]}
# Groups that overlap, from back to front. Each thing's x, foot and size are shares of the group's side.
PILES = {
    2: [(-0.19, 0.32, 0.7), (0.23, 0.42, 0.58)],
    3: [(0.04, 0.2, 0.64), (-0.26, 0.38, 0.56), (0.24, 0.46, 0.52)],
    4: [(-0.12, 0.1, 0.52), (0.28, 0.18, 0.46), (-0.28, 0.4, 0.48), (0.12, 0.47, 0.48)],
}


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    wide: float
    tall: float


@dataclass(frozen=True)
class Place:
    kind: int  # which of the request's things goes here
    x: list[int]
    y: list[int]
    size: list[int]
    pose: str | None


def places(counts, relations, page, where, scale, piled):
    """In the order of painting. `where` is a side or corner of the page, or None for the whole of it.

    If `piled`, a few things of one kind overlap.
    """
    box = _region(page, where)
    if counts == [1]:
        return [_alone(box, where, scale)]
    if piled and len(counts) == 1 and counts[0] in PILES and page == "square" and where in (None, "centre"):
        return _pile(PILES[counts[0]], box.wide)
    relation = relations[0] if relations else "and"
    if relation in ("and", "right of"):
        cells = _cells(len(counts), box)[:: -1 if relation == "right of" else 1]
        boxes = [box] if len(counts) == 1 else cells
        return [each for kind, count in enumerate(counts) for each in _group(kind, count, boxes[kind])]
    if len(counts) == 2:
        return _stack(relation, counts, box)
    stack = replace(box, x=box.x - box.wide * 0.18, wide=box.wide * 0.64)
    aside = Box(box.x + box.wide * 0.32, box.y + box.tall * 0.15, box.wide * 0.36, box.tall * 0.5)
    return [*_stack(relation, counts, stack), *_group(2, counts[2], aside)]


def _region(page, where):
    wide, tall = HANDS["pages"][page]
    across, down = (
        (high in (where or "")) - (low in (where or ""))
        for low, high in [("left", "right"), ("top", "bottom")]
    )
    return Box(
        across * wide * 0.24,
        down * tall * 0.23,
        wide * (0.44 if across else 0.9),
        tall * (0.43 if down else 0.86),
    )


def _near(slot, *values):
    return sorted({min(TEXTS[slot], key=lambda known: abs(known - value)) for value in values})


def _alone(box, where, scale):
    """From a speck to as large as fits, and from dead centre to a little aside."""
    most = min(box.wide, box.tall) + 0.2 * min(abs(box.wide - box.tall), 100)
    shares = SHARES[scale]
    if where not in (None, "centre"):
        shares = [0.85, 0.95]
    shifts = [-2 * STEP, 0, 2 * STEP] if where is None else [0]
    x, y = _near("x", *(box.x + shift for shift in shifts)), _near("y", box.y or STEP)
    return Place(0, x, y, _near("size", *(most * share for share in shares)), None)


def _pile(group, side):
    return [
        Place(0, _near("x", x * side), _near("y", foot * side), _near("size", size * side), "foot")
        for x, foot, size in group
    ]


def _cells(count, box):
    """Squares in one row, or in two with those behind showing between those in front."""
    single = min(box.wide / count, 0.82 * box.tall)
    double = min(2 * box.wide / (count + 1), box.tall / 1.8)
    is_double = count > 2 and double > 1.3 * single
    size, rise = (double, 0.8 * double) if is_double else (single, 0)
    gap = size / 2 if is_double else min(box.wide / count, 1.25 * size)
    front = box.y + box.tall / 2 - 0.3 * (box.tall - size - rise) - size / 2
    cells = [
        Box(box.x + gap * (n - (count - 1) / 2), front - rise * (n % 2), size, size) for n in range(count)
    ]
    return sorted(cells, key=lambda cell: cell.y)


def _group(kind, count, box, pose="foot"):
    return [
        Place(
            kind,
            _near("x", cell.x),
            _near("y", cell.y + cell.tall / 2 - STEP, cell.y + cell.tall / 2),
            _near("size", cell.wide * 0.85, cell.wide * 0.97),
            pose,
        )
        for cell in _cells(count, box)
    ]


def _stack(relation, counts, box):
    """One kind of thing is over the other: on it, in it, or in the air."""
    upper, lower = (0, 1) if relation in ("on", "in", "above") else (1, 0)
    if relation in ("above", "under"):
        sky = replace(box, y=box.y - box.tall * 0.3, tall=box.tall * 0.38)
        land = replace(box, y=box.y + box.tall * 0.21, tall=box.tall * 0.54)
        both = [*_group(upper, counts[upper], sky, "perched"), *_group(lower, counts[lower], land)]
        return sorted(both, key=lambda place: place.kind)
    size = min(box.wide * 0.8, box.tall * 0.56)
    level, count = box.y - box.tall * 0.04, counts[upper]
    small = size * (0.72 if count == 1 else 0.95 / count**0.65)
    is_in = relation in ("in", "holding")
    gap, sunk = min(small * 0.85, size * 0.95 / count), is_in * small * 0.22
    spots = [box.x + gap * (n - (count - 1) / 2) for n in range(count)]
    y = _near("y", level + sunk)
    load = [Place(upper, _near("x", x), y, _near("size", small), "perched") for x in spots]
    base = Place(lower, _near("x", box.x), _near("y", level), _near("size", size), "top")
    return [*load, base] if is_in else [base, *load]
