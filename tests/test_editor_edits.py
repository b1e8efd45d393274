"""What the editor's page reads in a sketch, and how it changes the text. A browser runs these alone."""

import json

import pytest
from old_painter import OLD_PAINTER
from playwright.sync_api import sync_playwright

from rlpaint import Editor, Run
from rlpaint.library.linker import link, written
from rlpaint.render.browser import find_browser
from rlpaint.workspace import LIBRARY

# Each of these is run on line 2 of a sketch, with `sketch` and its last painting `call` at hand.
HEAD = 'const palette = { main: "#c21f30", leaf: "green" }; function setup() {\n'
TAIL = """
}
function pear({ x, y }) { rotate(1); }
function leaf(x, y, size = 3, colour) {}
"""


@pytest.fixture(scope="module")
def run():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser(), args=["--disable-gpu"]).new_page()
        page.add_script_tag(content=Editor._esm.replace("export default", "void"))

        def run(line, expression, code=None):
            script = f"""(code) => {{
              const sketch = Sketch.of(cm.Text.of(code.split("\\n")));
              const call = sketch.calls(2).findLast((call) => sketch.paints(call));
              const edited = (changes) => cm.ChangeSet.of(changes, code.length).apply(sketch.doc).toString();
              return {expression};
            }}"""
            return page.evaluate(script, code or HEAD + line + TAIL)

        yield run


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("pear({ x: -40, y: 1e2, colour: palette.leaf });", "pear: colour #008000, x -40, y 100"),
        ('leaf(1, .5, 30, "red"); // 7 "blue"', "leaf: colour #ff0000, x 1, y 0.5, size 30"),
        ('brush.set("2H", "gray", .5);', "brush.set: colour #808080, weight 0.5"),
        ("p.fill(200, 30, 60, 99);", "p.fill: colour #c81e3c, opacity 99"),
        ("brush.circle(6 + random(2), 0, 9);", "brush.circle: x 6, x (random) 2, y 0, radius 9"),
        ("for (let i = 0; i < 5; i++) brush.polygon([[1, 2]]);", "for: i 0, count 5; brush.polygon: "),
        ('const wide = 4, word = "inherit";', "wide: wide 4"),
    ],
)
def test_a_line_shows_its_values_by_name(run, line, shown):
    pane = "{ sketch, line: 2, selection: { empty: true, from: 0, to: 0 } }"
    listed = 'values.map((value) => `${value.name} ${value.colour ?? value.number}`).join(", ")'
    assert (
        run(line, f"selectedGroups({pane}).map(({{ title, values }}) => title + ': ' + {listed}).join('; ')")
        == shown
    )


@pytest.mark.parametrize(
    "unfinished", ['pear({ x: 1, colour: "red });', "pear({ x: 1, y: 2 ", "pear([1, 2,", "pear(1, 2,"]
)
def test_a_line_has_no_controls_under_the_name_of_an_unfinished_line_above_it(run, unfinished):
    pane = "{ sketch, line: 3, selection: { empty: true, from: 0, to: 0 } }"
    titles = run(unfinished + "\nleaf(5, 6, 7);", f"selectedGroups({pane}).map(({{ title }}) => title)")
    assert titles in ([], ["leaf"])


def test_a_line_keeps_its_controls_while_a_later_one_is_unfinished(run):
    pane = "{ sketch, line: 2, selection: { empty: true, from: 0, to: 0 } }"
    lines = 'leaf(5, 6, 7);\npear({ x: 1, colour: "red });'
    assert run(lines, f"selectedGroups({pane}).map(({{ title }}) => title)") == ["leaf"]


@pytest.mark.parametrize(
    ("line", "moved"),
    [
        ("pear({ y: 5,  x: -40 }); // x: 1", "pear({ y: -15,  x: -30 }); // x: 1"),
        ("leaf(cx, 0.1 + random(9))", "leaf(cx + 10, -19.9 + random(9))"),
        ("leaf(cx - 10, cy + 5)", "leaf(cx, cy - 15)"),
        ("leaf(a ? 1 : 2, 2 * b)", "leaf((a ? 1 : 2) + 10, 2 * b - 20)"),
        ("brush.line(0, 0, 5, 5);", "brush.line(10, -20, 15, -15);"),
        ("brush.polygon([[0,0],[9,30]]);", "brush.polygon([[10,-20],[19,10]]);"),
        ("translate(1, 2); pear(shape);", "translate(11, -18); pear(shape);"),
        (
            "push(); rotate(1); pop(); pear({ x: 0, y: 0 });",
            "push(); rotate(1); pop(); pear({ x: 10, y: -20 });",
        ),
        ("rotate(1); pear({ x: 0, y: 0 });", None),
        ("leaf(...spot, 5);", None),
        ("brush.polygon(points);", None),
    ],
)
def test_a_move_changes_only_the_place(run, line, moved):
    expression = "sketch.movable(2) && edited(sketch.movable(2).map((call) => move(sketch, call, 10, -20)))"
    assert run(line, expression) == (moved and HEAD + moved + TAIL)


@pytest.mark.parametrize(
    ("line", "doubled", "removed"),
    [
        ("  leaf(1, 2); // one", "  leaf(1, 2); // one\n  leaf(41, 32);", None),
        ("push(); pear(a); pop();", "push(); pear(a); pear(a); pop();", "push(); pop();"),
        (
            "if (a) leaf(0, 0); else b();",
            "if (a) { leaf(0, 0); leaf(40, 30); } else b();",
            "if (a) {} else b();",
        ),
        ("{ b(); leaf(0, 0) }", "{ b(); leaf(0, 0); leaf(40, 30) }", "{ b(); }"),
        ("for (;;) leaf(0, 0);", "for (;;) leaf(0, 0);\nfor (;;) leaf(40, 30);", None),
    ],
)
def test_a_part_is_duplicated_and_removed(run, line, doubled, removed):
    assert run(line, "edited(duplicate(sketch, call))") == HEAD + doubled + TAIL
    assert run(line, "edited(remove(sketch, call))") == (
        HEAD + removed + TAIL if removed else HEAD + TAIL[1:]
    )


@pytest.mark.parametrize(
    ("lines", "blamed"),
    [
        ("pear({ x: 1, y: 2\nleaf(5, 6);", 2),
        ("leaf(1, 2,\n\n// (a note\nleaf(5, 6);", 2),
        ("leaf(5, 6);\nconst points = [[1, 2], [3, 4]\nleaf(')', /[(]/, `${1}(`);", 3),
        ("  if (a) {\n    if (b) {\n      leaf(5, 6);\n  }\n  leaf(5, 6);", 3),
        ("  for (;;) {\n    leaf(5, 6);", 2),
        ("leaf(5, 6);\n}\nfunction first() {\nfunction second() {", 4),
        ("leaf(5, 6);\nleaf(5, 6));", None),
        ("leaf(5,\n6 7);", None),
    ],
)
def test_an_unclosed_bracket_is_found(run, lines, blamed):
    assert run(lines, "placedFault(sketch, { status: 'syntax_error', line: 99 }).line") == (blamed or 99)


@pytest.mark.parametrize(("message", "line"), [("Invalid or unexpected token", 3), ("Unexpected number", 2)])
def test_an_unclosed_comment_or_an_earlier_mistake_keeps_the_blame(run, message, line):
    lines = "\n/* leaf(5, 6);" if line == 3 else "leaf(5 6);\nleaf(5, 6,"
    fault = {"status": "syntax_error", "message": message, "line": line}
    assert run(lines, f"placedFault(sketch, {fault})") == {"message": message, "line": line}


def test_a_negative_number_still_parses(run):
    assert "a-(-2)" in run("leaf(a-1)", "edited(setNumber(sketch, sketch.values(call.from, call.to)[0], -2))")


def test_a_drag_follows_the_pointer_on_turned_paper(run):
    marks = "new Marks({ shape: [9, 9], frames: [[0, 2, -2, 0, 4, 4]] })"  # a quarter turn, at twice the size
    units = f"{marks}.inUnitsOf(sketch, 2, 0, 0, 20)"
    assert run("rotate(90); scale(2); leaf(0, 0);", units) == {"x": 10, "y": 0}
    assert run("pear({ x: 0, y: 0 });", units) == {"x": 0, "y": 20}  # the turn is the pear's own


def linked(line):
    head = 'const hand = { ground: "snow", light: 0.7 }, palette = { paper: "white" }; function setup() {'
    return link(f"{head} page(448, 640);\n{line}\nboat({{ x: 0, y: 0, seed: 7 }});\n}}")


@pytest.mark.parametrize(
    ("line", "change", "changed"),
    [
        ('{ x: 1, y: 2, pin: "foot" }', "move(sketch, call, 9, -9)", '{ x: 10, y: -7, pin: "foot" }'),
        ("{ seed: 1 }", "move(sketch, call, 9, -9)", "{ x: 9, y: -9, seed: 1 }"),
        ("{}", "move(sketch, call, 9, -9)", "{ x: 9, y: -9,}"),
        ("{ x: 1, }", "setColour(sketch, unsaidValues(sketch, call)[0], 'red')", '{ x: 1, colour: "red", }'),
        ("{ x: 1 }", "setNumber(sketch, unsaidValues(sketch, call).at(-1), -5)", "{ x: 1, angle: -5 }"),
        ("{ x: 1 }", "flip(sketch, call)", "{ x: 1, flip: true }"),
        ("{ flip: true }", "flip(sketch, call)", "{ flip: false }"),
        ("{ seed: 1 }", "duplicate(sketch, call)", "{ seed: 1 });\nlemon({ x: 40, y: 30, seed: 8 }"),
        ("{ x: 0 }", "duplicate(sketch, call)", "{ x: 0 });\nlemon({ x: 40, y: 30, seed: 8 }"),
    ],
)
def test_a_change_to_a_thing_is_an_edit_of_its_line(run, line, change, changed):
    assert run("", f"edited({change})", linked(f"lemon({line});")) == linked(f"lemon({changed});")


OTHER = "neighbourOf(sketch, call, 1)"


@pytest.mark.parametrize(
    ("line", "change", "old", "new"),
    [
        ("", "setChoices(sketch, 'hand', { ground: 'sand' })", '"snow"', '"sand"'),
        ("", "setChoices(sketch, 'hand', { fill: 'wet', edge: 'none' })", "0.7 }", '0.7, fill: "wet" }'),
        ("", "setChoices(sketch, 'palette', { hour: 'dusk' })", '"white"', '"white", hour: "dusk"'),
        ("", "setPage(sketch, [896, 320])", "448, 640", "896, 320"),
        (
            "",
            "addThing(sketch, 'bee', 'air')",
            "7 });",
            "7 });\nbee({ x: 125, y: -179, size: 134, seed: 8 });",
        ),
        ("pear({ x: 1 }); // pear", "swapThing(call, 'fig')", "pear(", "fig("),
        (
            "pear({}); // ripe",
            f"trade(sketch, call, {OTHER})",
            "pear({}); // ripe\nboat({ x: 0, y: 0, seed: 7 });",
            "boat({ x: 0, y: 0, seed: 7 });\npear({}); // ripe",
        ),
        (
            "fig({}); pear({})",
            "trade(sketch, call, neighbourOf(sketch, call, -1))",
            "fig({}); pear({})",
            "pear({}); fig({});",
        ),
        (
            'pear({ colour: "red", x: 1 });',
            "dropSetting(sketch, thingIn(sketch, call), 'colour')",
            'colour: "red", ',
            "",
        ),
        (
            'pear({ x: 1, colour: "red" });',
            "dropSetting(sketch, thingIn(sketch, call), 'colour')",
            ', colour: "red"',
            "",
        ),
    ],
)
def test_a_choice_changes_its_own_words_and_no_others(run, line, change, old, new):
    code = linked(line)
    assert old in written(code)
    assert run("", f"edited({change})", code) == code.replace(old, new, 1)


def test_things_are_fitted_to_the_page_as_one(run):
    code = linked("pear({ x: 300, y: -100, size: 224 });")  # which reaches twice as far as it may
    fitted = written(run("", "edited(fitThings(sketch))", code))
    assert "pear({ x: 150, y: -50, size: 112 });\nboat({ x: 0, y: 0, size: 120, seed: 7 });" in fitted


@pytest.mark.parametrize("hand", json.loads((LIBRARY / "hands.json").read_text())["presets"])
def test_a_named_hand_is_that_hand_and_keeps_the_ground(run, hand):
    code = run("", f"edited(setHand(sketch, {hand!r}))", linked(""))
    assert run("", "Object.keys(HANDS.presets).filter((name) => isInHand(sketch, name))", code) == [hand]
    assert 'ground: "snow"' in written(code)


def test_the_written_values_have_controls_and_the_librarys_have_none(run):
    code = linked("lemon({ x: 1, y: 2, seed: 1 });")
    pane = "{ sketch, line: 2, selection: { empty: true, from: 0, to: 0 } }"
    listed = "flatMap(({ values }) => values.map((value) => `${value.name} ${value.colour ?? value.number}`))"
    controls = run("", f"selectedGroups({pane}).{listed}", code)
    assert controls[1:] == ["x 1", "y 2", "size 240", "angle 0", "seed 1"]
    assert controls[0].removeprefix("colour ") in code.split("function lemon(")[1].split("\n}")[0]
    assert run("", f"settingGroups(sketch).{listed}", code) == ["light 0.7"]
    assert run("", "sketch.palette().map(({ name }) => name)", code) == ["paper"]
    takes = run("", "takesOn(sketch, '7').filter(({ code }) => new Function(code))", code)
    assert {take["code"].split("\n}\n", 1)[1] for take in takes} == {code.split("\n}\n", 1)[1]}


def test_every_part_of_the_painters_sketches_can_be_moved_and_every_take_parses(run):
    for code in Run(OLD_PAINTER).rollouts().code[::16]:
        lines = [n for n, line in enumerate(code.split("\n"), 1) if "({ x: " in line]
        assert lines
        assert run("", f"{lines}.every((line) => sketch.movable(line))", code)
        assert run("", "sketch.palette().map(({ name }) => name)", code)[:3] == ["main", "second", "paper"]
        takes = run("", "takesOn(sketch, '7').filter(({ code }) => new Function(code))", code)
        assert len({(code, "7"), *((take["code"], take["seed"]) for take in takes)}) == 6
