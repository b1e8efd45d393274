"""What the page promises of its backdrops, grounds, hours and room for text."""

import json
from itertools import combinations, cycle

import numpy as np
import pytest

from rlpaint.workspace import LIBRARY

HANDS = json.loads((LIBRARY / "hands.json").read_text("utf-8"))
BACKDROPS, GROUNDS = HANDS["choices"]["backdrop"], HANDS["choices"]["ground"]
SIDE = 128


@pytest.fixture(scope="module")
def paint(renderer):
    """Paints a small lemon, a little below the middle of a small page."""

    def spelt(settings):
        return "{ " + ", ".join(f"{key}: {json.dumps(value)}" for key, value in settings.items()) + " }"

    def paint(hand="classic", hour="day", wash="blue", page=None, **choices):
        palette = {"paper": "#ffffff", "wash": HANDS["washes"][wash], "hour": hour}
        painting = renderer.render(
            f"const palette = {spelt(palette)};\n"
            f"const hand = {spelt(HANDS['presets'][hand] | {'spatter': 0, 'bleed': 0} | choices)};\n"
            f"function setup() {{\n  page({SIDE}, {SIDE}, {spelt(page or {})});\n"
            "  lemon({ x: 0, y: 10, size: 24, leaves: false });\n}\n",
            seed=0,
        )
        assert painting.ok, painting.message
        return painting

    return paint


def pixels(painting):
    return np.asarray(painting.image.convert("RGB")).astype(int)


def all_differ(paintings):
    return all(np.abs(pixels(a) - pixels(b)).mean() > 0.02 for a, b in combinations(paintings, 2))


@pytest.mark.slow
def test_every_backdrop_is_its_own_and_only_three_have_leaves(paint):
    paintings = {backdrop: paint(backdrop=backdrop, ground="none") for backdrop in BACKDROPS}
    assert all_differ(paintings.values())
    extras = {backdrop: painting.seen["extras"] for backdrop, painting in paintings.items()}
    assert {name for name in extras if "leaves" in extras[name]} == {"leaves", "trees", "garden"}
    assert {name for name in extras if "background" not in extras[name]} == {"bare"}


@pytest.mark.slow
def test_every_ground_is_its_own_and_leaves_the_paper_above_it_bare(paint):
    paintings = {ground: paint(backdrop="bare", ground=ground) for ground in GROUNDS}
    assert all_differ(paintings.values())
    for ground, painting in paintings.items():
        assert ground == "snow" or pixels(painting)[:50].min() == 255  # snow also falls
        assert (pixels(painting)[100:].min() == 255) == (ground in ("none", "shadow"))


@pytest.mark.slow
def test_every_backdrop_paints_with_other_hands_grounds_and_hours(paint):
    mixed = zip(BACKDROPS, cycle(HANDS["presets"]), cycle(GROUNDS[1:]), cycle([*HANDS["hours"], "night"]))
    for backdrop, hand, ground, hour in mixed:
        painting = paint(hand, hour, backdrop=backdrop, ground=ground)
        assert [thing["name"] for thing in painting.seen["things"]] == ["lemon"]


@pytest.mark.parametrize("backdrop", ["bare", "hills"])
def test_the_sky_tells_the_hour_whatever_the_wash(paint, backdrop):
    def sky(hour):
        painting = paint(hour=hour, wash="pink", backdrop=backdrop, ground="none")
        return pixels(painting)[16:44, 24:104].mean((0, 1))

    day, dawn, dusk, night = map(sky, HANDS["hours"])
    assert day[2] >= day[0] and dawn[0] > dawn[2] and dusk[0] > dusk[2] + 30
    assert night[2] > night[0] + 40
    assert dawn.mean() > dusk.mean() + 25 > night.mean() + 60


@pytest.mark.parametrize(("room", "turns"), [("top", 0), ("right", 1), ("bottom", 2), ("left", 3)])
def test_room_for_text_is_bare_even_at_night(paint, room, turns):
    painting = paint(hour="night", backdrop="garden", ground="snow", page={"room": room})
    room_on_top = np.rot90(pixels(painting), turns)
    assert room_on_top[:38].min() == 255
    assert room_on_top[64:].mean() < 200


def test_a_hand_with_no_spatter_flicks_no_drops_into_the_backdrop(renderer):
    sketch = 'const palette = {};\nconst hand = { fill: "wash", backdrop: "cloud", loose: 1, spatter: %s };\n'
    sketch += "function setup() { page(200, 200); }"
    clean, flicked = (pixels(renderer.render(sketch % spatter)) for spatter in (0, 1))
    assert clean.sum() > flicked.sum()


def test_the_page_seed_changes_the_scenery(paint):
    assert all_differ(paint(backdrop="hills", page={"seed": seed}) for seed in (0, 1))
