"""Linked sketches: the frame that plain ones share, and what each is seen to paint."""

import json

import pytest

from rlpaint.library.linker import link
from rlpaint.workspace import LIBRARY

PRESETS = json.loads((LIBRARY / "hands.json").read_text())["presets"]
LEMON = "lemon({ x: 0, y: 0, size: 90, seed: 1 });"


def sketch(*lines, hand=None, page="192, 192"):
    choices = ", ".join(f"{choice}: {json.dumps(value)}" for choice, value in (hand or {}).items())
    head = f'// Plan: a test\nconst palette = {{ paper: "#faf7ef" }};\nconst hand = {{ {choices} }};\n'
    return head + "\nfunction setup() {\n  " + "\n  ".join([f"page({page});", *lines]) + "\n}\n"


def names(painting):
    return sorted(thing["name"] for thing in painting.seen["things"])


def is_in_a_kept_frame(renderer):
    seats = [browser for browser in renderer._seats.queue if browser and browser.close.alive]
    answer = seats[-1].devtools.ask("Runtime.evaluate", expression="hideout.childElementCount")
    return answer["result"]["value"] == 1


@pytest.mark.slow
def test_a_plain_sketch_paints_the_bytes_that_it_would_in_a_frame_of_its_own(renderer):
    for seed, hand in enumerate(PRESETS.values()):
        page = ("160, 160", '128, 191, { room: "top" }', "255, 96")[seed % 3]
        plain = sketch(LEMON, 'koi({ x: 20, size: 60, colour: "navy" });', hand=hand, page=page)
        shared = renderer.render(plain, seed)
        assert shared.ok and is_in_a_kept_frame(renderer)
        alone = renderer.render(plain + "void 0;", seed)
        assert (shared.image, shared.seen) == (alone.image, alone.seen)


@pytest.mark.slow
def test_only_the_shipped_library_runs_in_the_kept_frame(renderer):
    plain = sketch(LEMON)
    first = renderer.render(plain)
    vandalism = "Math.sin = () => 0;"
    renderer.render(sketch(LEMON, vandalism))
    renderer.render(plain.replace("a test", f"\u2028{vandalism}"))
    renderer.render(plain.replace("seed: 1", "seed: (Math.sin = () => 0, 1)"))
    renderer.render(link(plain).replace("function lemon(at) {", f"function lemon(at) {{ {vandalism}"))
    assert renderer.render(sketch(LEMON, 'if (parent.length > 1) throw new Error("found");')).ok
    assert renderer.render(plain).image == first.image


def test_a_shape_of_p5s_own_leaves_no_hairlines_on_the_things(renderer):
    smoothed = renderer.render(sketch(LEMON, "if (false) rect(0, 0, 9, 9);"))
    assert smoothed.image == renderer.render(sketch(LEMON)).image


def test_a_plain_sketch_that_fails_is_told_where(renderer):
    painting = renderer.render(sketch(LEMON, 'pear({ colour: "peachy" });'))
    assert (painting.status, painting.line) == ("runtime_error", 8)
    assert renderer.render(sketch(LEMON, page="9000, 90")).status == "too_large"
    assert renderer.render(sketch(LEMON)).ok


def test_a_thing_is_seen_where_it_is_and_in_its_colour(renderer):
    seen = renderer.render(sketch('pear({ x: -45, y: 30, size: 70, colour: "#3f7fd2" });')).seen
    [pear] = seen["things"]
    assert (pear["x"], pear["y"]) == pytest.approx((0.5 - 45 / 192, 0.5 + 30 / 192), abs=0.04)
    assert (pear["name"], pear["colour"]) == ("pear", [0x3F, 0x7F, 0xD2])
    assert 0.03 < pear["share"] < 70 * 70 / 192**2
    assert sorted(seen["rooms"]) == ["right", "top"]


@pytest.mark.parametrize(
    "unseen",
    [
        "// pear({ x: 50, y: 50, size: 60 });",
        "if (false) pear({ x: 50, y: 50, size: 60 });",
        "pear({ x: 60, y: 60, size: 8 });",
        "pear({ x: 4, y: 8, size: 30 });",  # behind the lemon
        "pear({ x: 50, y: 50, size: 60 }); background(250);",
        LEMON.replace("seed: 1", "seed: 2"),  # behind its twin
    ],
)
def test_what_does_not_show_is_not_seen(renderer, unseen):
    assert names(renderer.render(sketch(unseen, LEMON))) == ["lemon"]


def test_things_are_seen_through_loops_and_functions_of_the_sketchs_own(renderer):
    plum = """function plum(at) {
      paintThing(at, () => ({ rests: "air", dyed: [], parts: [["body", "purple", [blotAt([0, 0], 45)]]] })); }
      function Row(count) { this.count = count; }
      Row.prototype.paint = function () {
        for (let k = 0; k < this.count; k++) plum({ x: 50 * k, size: 40 }); };"""
    assert names(renderer.render(sketch("new Row(2).paint();") + plum)) == ["plum", "plum"]


def test_a_sketch_that_links_nothing_has_no_summary(renderer):
    code = 'function setup() { createCanvas(64, 64, WEBGL); brush.wash("red"); brush.circle(0, 0, 20); }'
    painting = renderer.render(code)
    assert painting.ok and painting.seen is None
