"""What every hand promises, and what the settings of a thing's line do."""

import json
import random
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from rlpaint.workspace import LIBRARY

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

from studies import CHOICES, PALETTE, PRESETS, own, written

PLAIN = PRESETS["clip art"]
ALONE = {"backdrop": "bare", "ground": "none", "spatter": 0}
RED, GREEN, BLUE = "#d03020", "#30a040", "#2050d0"


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def thing(name, *parts, **fields):
    """The function of a thing whose main colour is red."""
    described = json.dumps({"rests": "ground", "dyed": [RED], "parts": parts} | fields)
    return f"function {name}(at) {{ paintThing(at, () => ({described})); }}\n"


@pytest.fixture(scope="module")
def paint(renderer):
    """Pixels of a page of any size. `steps` is more code for `setup`, and `more` goes after it."""

    def paint(wide, tall, hand, lines=(), steps="", more="", paper=PALETTE["paper"], seed=0):
        sketch = written(lines, hand, palette=PALETTE | {"paper": paper})
        sketch = sketch.replace("page(512, 512", f"page({wide}, {tall}").removesuffix("}\n")
        painting = renderer.render(f"{sketch}{steps}\n}}\n{more}", seed=seed)
        assert painting.ok, painting.message
        return np.asarray(painting.image).astype(int)

    return paint


def tiled(paint, hands, call, more="", paper=PALETTE["paper"]):
    """One picture of 120 pixels square for each hand, all painted on one page."""
    columns, rows = 8, -(-len(hands) // 8)
    steps = ""
    for index, hand in enumerate(hands):
        x, y = 120 * (index % columns) + 60 - 60 * columns, 120 * (index // columns) + 60 - 60 * rows
        steps += f"Object.assign(hand, {json.dumps(hand)}); push(); translate({x}, {y}); {call}; pop();\n"
    picture = paint(120 * columns, 120 * rows, {}, steps=steps, more=more, paper=paper)
    return picture.reshape(rows, 120, columns, 120, 3).swapaxes(1, 2).reshape(-1, 120, 120, 3)[: len(hands)]


def marked(picture, least=10):
    return abs(picture - picture[0, 0]).max(axis=2) > least


def bounds(mask):
    """Left, top, right and bottom, in pixels from the middle."""
    rows, columns = np.nonzero(mask)
    middle = np.array(mask.shape[::-1] * 2) / 2
    return list(np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) - middle)


def test_each_preset_is_its_hand_and_uses_only_the_choices():
    defining = json.loads((LIBRARY / "hands.json").read_text("utf-8"))["defining"]
    assert {choice: values[0] for choice, values in CHOICES.items()} == PLAIN
    for name, preset in PRESETS.items():
        assert preset.keys() == CHOICES.keys()
        for choice, value in preset.items():
            assert value in defining[name].get(choice, CHOICES[choice])


@pytest.mark.parametrize(
    ("pin", "fields", "expected"),
    [
        ({}, {}, [-20, -35, 40, 45]),
        ({"pin": "foot"}, {}, [-20, -75, 40, 5]),
        ({"pin": "top"}, {}, [-20, -35, 40, 45]),
        ({"pin": "top"}, {"seat": 0.75}, [-20, -55, 40, 25]),
        ({"pin": "foot", "y": -10}, {}, [-17.5, -83, 37.5, -10]),  # it would leave the page, so it shrinks
    ],
)
def test_a_pin_says_which_point_of_a_thing_is_placed(paint, pin, fields, expected):
    bench = thing("bench", ["body", RED, [box(0, 0, 10, 80), box(0, 40, 60, 80)]], **fields)
    picture = paint(120, 180, PLAIN, [("bench", {"x": 10, "y": 5, "size": 80} | pin)], more=bench)
    assert bounds(marked(picture, 60)) == pytest.approx(expected, abs=2)


def test_a_line_may_leave_out_its_shadow_and_its_leaves(paint):
    plum = thing("plum", ["body", RED, [box(0, 20, 40, 60)]], ["body", GREEN, [box(0, 0, 40, 20)], "leaf"])
    whole, unshadowed, leafless = (
        paint(120, 120, PLAIN | {"ground": "shadow"}, [("plum", {"size": 60} | at)], more=plum)
        for at in ({}, {"shadow": False}, {"leaves": False})
    )
    assert marked(whole).sum() > marked(unshadowed).sum() + 20
    assert bounds(marked(unshadowed, 0)) == pytest.approx([-20, -30, 20, 30], abs=2)
    assert (whole[..., 1] > whole[..., 0] + 50).any() and not (leafless[..., 1] > leafless[..., 0] + 50).any()


def test_a_low_thing_is_set_down_on_the_floor_unless_it_was_put_high(paint):
    slab = thing("slab", ["body", RED, [box(0, 0, 100, 10)]])
    for y, foot in ((0, 40), (70, 75), (-50, -45)):
        picture = paint(200, 200, PLAIN | {"ground": "grass"}, [("slab", {"y": y, "size": 100})], more=slab)
        assert bounds(picture[..., 0] > picture[..., 1] + 100)[3] == pytest.approx(foot, abs=2)


def test_marks_follow_the_seeds_of_the_line_and_of_the_render(paint):
    hand = PRESETS["classic"] | ALONE
    first, again, *others = (
        paint(96, 96, hand, [("pear", {"size": 70, "seed": line})], seed=render)
        for line, render in [(1, 0), (1, 0), (2, 0), (1, 1)]
    )
    assert (first == again).all()
    assert all(abs(first - other).mean() > 1 for other in others)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_removing_a_thing_changes_only_what_it_covered(paint, seed):
    chance = random.Random(seed)
    hand = {choice: chance.choice(values) for choice, values in CHOICES.items()}
    lines = [
        (name, {"x": 60 * place, "y": chance.randint(-20, 20), "size": 90, "seed": chance.randrange(99)})
        for place, name in enumerate(chance.sample(sorted(own()), 3), -1)
    ]
    removed = lines[seed % 3]
    whole = paint(256, 176, hand, lines)
    rest = paint(256, 176, hand, [line for line in lines if line != removed])
    # Light paper shows the thing's faintest bleed, and grey paper its white parts.
    covered = np.zeros(whole.shape[:2], bool)
    for paper in ("#f8f8f8", "#909090"):
        wiped = f'background("{paper}"); {removed[0]}({json.dumps(removed[1])});'
        alone = paint(256, 176, hand | {"backdrop": "bare"}, steps=wiped, paper=paper)
        covered |= ndimage.binary_dilation((alone != int(paper[1:3], 16)).any(axis=2), iterations=2)
    changed = (whole != rest).any(axis=2)
    assert changed.any() and covered.mean() < 0.5
    assert not (changed & ~covered).any()


@pytest.mark.slow
def test_every_value_of_every_choice_shows(paint):
    start = PRESETS["classic"] | ALONE
    trials = [
        (choice, value)
        for choice in sorted(CHOICES.keys() - {"backdrop", "ground"})
        for value in CHOICES[choice]
    ]
    tiles = tiled(paint, [start | {choice: value} for choice, value in trials], "pear({ size: 84 })")
    for (first, one), (second, other) in combinations(zip(trials, tiles, strict=True), 2):
        if first[0] == second[0]:
            assert (abs(one - other).max(axis=2) > 6).sum() > 20, (first, second)


@pytest.mark.slow
def test_a_concave_shape_does_not_leak_and_takes_the_colour_asked_for(paint):
    horseshoe = thing("horseshoe", ["body", RED, "00003000307070707000a000a0a000a0"])
    hands = [preset | ALONE | {"bleed": 0, "loose": 0} for preset in PRESETS.values()]
    for tile in tiled(paint, hands, f'horseshoe({{ size: 100, colour: "{BLUE}" }})', horseshoe):
        assert not marked(tile, 0)[5:68, 50:70].any()
        red, _, blue = tile[85:105, 20:100].mean(axis=(0, 1))
        assert blue > red + 30


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "colour", "least"), [("#faf7ef", RED, 0.4), ("#23232a", "#2a292e", 0.05)])
def test_any_mixture_of_choices_shows_the_whole_thing(paint, paper, colour, least):
    chance = random.Random(0)
    hands = [{choice: chance.choice(values) for choice, values in CHOICES.items()} | ALONE for _ in range(16)]
    cross = thing("plus", ["body", RED, [box(0, 35, 100, 65), box(35, 0, 65, 100)]])
    tiles = tiled(paint, hands, f'plus({{ size: 80, colour: "{colour}" }})', cross, paper)
    # The cross is three quarters of each arm's box. Of a black one on black paper, at least a pale rim shows.
    for hand, tile in zip(hands, tiles, strict=True):
        shown = abs(tile - list(bytes.fromhex(paper[1:]))).max(axis=2) > 30
        arms = [np.rot90(shown, turns)[20:45, 44:76] for turns in range(4)]
        assert min(arm.mean() for arm in arms) > least, hand


def test_a_thing_stays_on_the_page(paint):
    lines = [("daisy", {"x": -5000, "y": -5000, "size": 900, "angle": 30}), ("pear", {"y": 900, "size": 50})]
    painted = marked(paint(160, 160, {}, lines))
    assert painted.sum() == painted[8:-8, 8:-8].sum() > 1500
