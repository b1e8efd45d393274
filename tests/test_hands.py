"""The studio library: its linker, its outlines from SVG, and what every hand promises."""

import json
import random
import re
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

sys.path.insert(0, str(Path(__file__).parents[1] / "data" / "studio"))

import build_things
import outlines
from linker import HEADING, STUDIO, Function, link, read_library
from studies import CHOICES, PAGES, PALETTE, PRESETS, arranged, chosen, own, written

PLAIN = PRESETS["clip art"]
HAND = read_library(sorted(STUDIO.glob("hand/*.js")))
LIBRARY = HAND | read_library(sorted(STUDIO.glob("things/*.js")))  # all that needs no building


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def pixels(renderer, sketch):
    painting = renderer.render(link(sketch, LIBRARY), seed=0)
    assert painting.ok, painting.message
    return np.asarray(painting.image).astype(int)


def on_page(wide, tall, sketch):
    return sketch.replace("page(512, 512", f"page({wide}, {tall}")


def defined(sketch):
    return set(re.findall(r"^function (\w+)", sketch, re.MULTILINE))


def test_the_linker_appends_only_what_is_called():
    sketch = "// Not a tulip()\n" + written(arranged(["lemon"]), PLAIN | {"note": "koi()"})
    linked = link(sketch, LIBRARY)
    assert linked.startswith(sketch) and HEADING in linked
    assert defined(linked) & set(own()) == {"lemon"}
    assert {"page", "paintThing", "leafParts"} <= defined(linked)
    assert not {"wash", "jagged"} & defined(linked)
    assert link(linked, LIBRARY) == linked


def test_a_sketch_may_replace_a_function_and_is_credited_only_for_what_it_links(tmp_path):
    (tmp_path / "set.js").write_text("// Credit: A. Painter\n\nfunction cat() {\n  purr();\n}\n")
    library = LIBRARY | read_library([tmp_path / "set.js"])
    assert link("cat(); cat();", library).count("// Credit: A. Painter") == 1
    assert "Credit" not in link("lemon();", library)
    assert link("function cat() {}\ncat();", library) == "function cat() {}\ncat();"


def test_no_thing_is_linked_by_accident():
    names = [*own(), *(row["name"] for row in chosen())]
    assert len(set(names)) == len(names) > 600
    assert set(names) & set(LIBRARY) == set(own())
    everything = {name: Function(f"function {name}() {{\n}}", "") for name in names} | LIBRARY
    for name in own():
        assert defined(link(f"page(); wash(); {name}();", everything)) & set(names) == {name}


def test_presets_use_only_the_choices():
    assert {choice: values[0] for choice, values in CHOICES.items()} == PLAIN
    for preset in PRESETS.values():
        assert preset.keys() == CHOICES.keys()
        for choice, value in preset.items():
            assert value in CHOICES[choice] if isinstance(value, str) else 0 <= value <= 1


def test_an_svgs_shapes_get_roles_and_colours():
    thing = outlines.thing_from_svg(
        svg(
            '<linearGradient id="g"><stop stop-color="#d03020"/><stop offset="1" stop-color="#d03020"/>'
            '</linearGradient><circle cx="50" cy="50" r="5" fill="blue"/>'
            '<circle cx="50" cy="50" r="45" fill="url(#g)"/><circle cx="35" cy="30" r="9" fill="#e85040"/>'
            '<circle cx="55" cy="65" r="15" fill="#fff"/><circle cx="65" cy="35" r="2"/>'
            '<circle cx="500" cy="50" r="45"/><text>alert(1)</text>'
        )
    )
    roles = [("body", "#d03020"), ("tone", "#e85040"), ("patch", "#ffffff"), ("mark", "#000000")]
    assert [part[:2] for part in thing["parts"]] == roles
    assert thing["dyed"] == ["#d03020", "#e85040"]
    assert "alert" not in outlines.thing_function("ball", thing)


@pytest.mark.parametrize(
    "text",
    [
        "not a picture",
        svg(""),
        svg("<text>Only words</text>"),
        svg('<rect width="9" height="9"/>' * 2000),
        svg('<g id="a"><use href="#a"/></g>'),
        svg('<path d="M0 0' + " 99 1 1 99 98 98 2 2" * 200 + '"/>'),
        '<!DOCTYPE svg [<!ENTITY a "aaaa">]>' + svg("&a;"),
        svg(" " * 500_000),
    ],
    ids=["text", "empty", "words", "crowded", "endless", "tangled", "entities", "huge"],
)
def test_an_unusable_svg_is_refused(text):
    with pytest.raises(outlines.UnusableSvg):
        outlines.thing_from_svg(text)


def test_open_things_are_built_with_their_credit_and_words(tmp_path):
    assert {row["rests"] for row in chosen()} <= set(outlines.RESTS)
    build_things.build([row for row in chosen() if row["name"] in ("cat", "teddyBear")], tmp_path)
    sketch = link("cat();", read_library([tmp_path / "things.js"]))
    assert "Noto Emoji" in sketch and defined(sketch) == {"cat"}
    words = json.loads((tmp_path / "words.json").read_text())
    assert "kitten" in words["cat"]["keywords"] and "teddy bear" in words["teddyBear"]["names"]


@pytest.mark.slow
def test_no_name_is_one_of_p5s_or_the_browsers(renderer):
    names = json.dumps([*LIBRARY, *(row["name"] for row in chosen())])
    sketch = (
        f"function setup() {{ throw new Error(`taken: [${{{names}.filter(name => name in window)}}]`); }}"
    )
    assert "taken: []" in renderer.render(sketch).message


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_removing_a_thing_changes_only_what_it_covered(renderer, seed):
    chance = random.Random(seed)
    hand = {
        choice: chance.choice(values) if isinstance(values[0], str) else round(chance.random(), 2)
        for choice, values in CHOICES.items()
    }
    lines = [
        (name, {"x": 60 * place, "y": chance.randint(-20, 20), "size": 100, "seed": chance.randrange(99)})
        for place, name in enumerate(chance.sample(sorted(own()), 3), -1)
    ]
    removed = lines[seed % 3]
    whole = pixels(renderer, on_page(256, 176, written(lines, hand)))
    rest = pixels(renderer, on_page(256, 176, written([line for line in lines if line != removed], hand)))
    # With nothing behind the thing, light paper shows its faintest bleed, and grey paper its white parts.
    bare = hand | {"backdrop": "bare", "ground": hand["ground"].replace("table", "shadow")}
    covered = np.zeros(whole.shape[:2], bool)
    for grey in (0xF8, 0x90):
        paper = PALETTE | {"paper": "#" + 3 * f"{grey:x}"}
        alone = pixels(renderer, on_page(256, 176, written([removed], bare, palette=paper)))
        covered |= ndimage.binary_dilation((alone != grey).any(axis=2), iterations=2)
    changed = (whole != rest).any(axis=2)
    assert changed.any() and covered.mean() < 0.5
    assert not (changed & ~covered).any()


@pytest.mark.slow
def test_every_value_of_every_choice_shows(renderer):
    start = PRESETS["classic"] | {"backdrop": "bare", "spatter": 0}
    trials = [(choice, value) for choice, values in CHOICES.items() for value in values]
    trials.remove(("ground", "table"))  # which is the page's, and not a thing's
    steps = []
    for index, (choice, value) in enumerate(trials):
        middle = f"x: {index % 7 * 120 - 360}, y: {index // 7 * 120 - 300}"
        hand = f"Object.assign(hand, {json.dumps(start | {choice: value})}, {{ {middle} }});"
        paint = "paintBackdrop(50, 50)" if choice == "backdrop" else "pear({ size: 84 })"
        steps.append(f"{hand} push(); translate(hand.x, hand.y); {paint}; pop();")
    sketch = on_page(840, 720, written([], start)).replace("0);\n", "0);\n" + "\n".join(steps))
    tiles = pixels(renderer, sketch).reshape(6, 120, 7, 120, 3).swapaxes(1, 2).reshape(42, 120, 120, 3)
    for first, (choice, value) in enumerate(trials):
        for second, other in enumerate(trials[:first]):
            if other[0] == choice:
                assert (abs(tiles[first] - tiles[second]).max(axis=2) > 6).sum() > 20, (value, other)


@pytest.mark.slow
def test_a_concave_shape_does_not_leak_and_takes_the_colour_asked_for(renderer):
    ring = "0000 3000 3070 7070 7000 a000 a0a0 00a0".replace(" ", "")  # a U, of which 30% is each arm
    thing = {"rests": "air", "dyed": ["#d03020"], "parts": [["body", "#d03020", ring]]}
    horseshoe = f"function horseshoe(at) {{ paintThing(at, () => ({json.dumps(thing)})); }}\n"
    steps = "".join(
        f'  hand.fill = "{fill}"; horseshoe({{ x: {120 * index - 360}, size: 100, colour: "#2050d0" }});\n'
        for index, fill in enumerate(CHOICES["fill"])
    )
    sketch = on_page(840, 120, written([], PLAIN | {"light": 1, "detail": 1, "grain": 1}))
    picture = pixels(renderer, sketch.replace("0);\n", "0);\n" + steps) + horseshoe)
    for tile in np.split(picture, len(CHOICES["fill"]), axis=1):
        assert (tile[5:72, 48:72] == picture[0, 0]).all()
        red, _, blue = tile[85:105, 20:100].mean(axis=(0, 1))
        assert blue > red + 40


@pytest.mark.slow
def test_our_own_things_show_in_the_plainest_hand_and_stay_on_the_page(renderer):
    lines = [(name, {"x": 56 * index - 392, "y": 900, "size": 52}) for index, name in enumerate(own())]
    lines.append(("daisy", {"x": -5000, "y": -5000, "size": 200, "angle": 30}))
    picture = pixels(renderer, written(lines, {}, "banner"))
    painted = abs(picture - picture[0, 0]).max(axis=2) > 10
    assert painted.shape[::-1] == PAGES["banner"]
    assert painted.sum() == painted[10:-10, 10:-10].sum()
    assert painted[:240, :240].sum() > 2000
    assert all(cell.sum() > 150 for cell in np.split(painted[-75:, 28:-28], len(own()), axis=1))
