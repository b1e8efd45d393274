"""Each kind of sketch gets its status, and a message that says how to mend it."""

import csv
from pathlib import Path

import pytest

from rlpaint.render import Renderer, limits

CASES = Path(__file__).parent / "sketches" / "cases"

PAPER = 'createCanvas(96, 96, WEBGL); background("white"); brush.noStroke();'
DOT = 'brush.wash("crimson", 255); brush.circle(0, 0, 20);'
BODY = f"{{ {PAPER} {DOT} }}"


def sketch(third_line, rest=""):
    return f"function setup() {{\n  {PAPER}\n  {third_line}\n}}\n{rest}"


def painted(painting, x, y=48):
    return painting.image.getpixel((x, y)) != (255, 255, 255)


SAME_PICTURE = {
    "const": f"const setup = () => {BODY};",
    "let": f"let setup = function () {BODY};",
    "window": f"window.setup = () => {BODY};",
    "assigned": f"Object.assign(window, {{ setup() {BODY} }});",
    "async": f"async function setup() {{ await new Promise((go) => setTimeout(go, 9e5)); {PAPER} {DOT} }}",
    "draw once": sketch("noLoop();", f"const draw = () => {{ {DOT} }};"),
    "own p5": f"function setup() {BODY}\nnew p5();",
    "instance": f"new p5((p) => {{ brush.instance(p); p.setup = () => {{ with (p) {BODY} }}; }});",
    "unclosed fence": f"```js\n{sketch(DOT)}",
    "dialogs": sketch(f"alert(1); confirm(2); prompt(3); debugger; {DOT}"),
    "saves": sketch(f"{DOT} saveCanvas('rose');"),
    "noisy": sketch(f"for (let i = 0; i < 1e5; i++) console.log(i); {DOT} // ❀ \ud800 </script>"),
    "names of the harness": sketch(DOT, "let job, port, sketch, finish, counts;"),
}


@pytest.mark.slow
def test_ways_to_write_one_picture(renderer):
    plain, *others = renderer.render_many([sketch(DOT), *SAME_PICTURE.values()])
    assert plain.ok and plain.image.mode == "RGB" and plain.seconds > 0
    assert painted(plain, 48) and not painted(plain, 5)
    assert {
        name: p.message for name, p in zip(SAME_PICTURE, others, strict=True) if p.image != plain.image
    } == {}


FAULTS = {
    "prose": ("No.", "no_sketch", "setup()"),
    "setup out of reach": (f"function wrap() {{ function setup() {BODY} }}", "no_sketch", "setup()"),
    "cut in a string": ('```js\nfunction setup() {\n  fill("re', "truncated", "shorter"),
    "cut without a fence": ("function setup() {\n  createCanvas(9, ", "truncated", "shorter"),
    "cut between functions": ("```js\n" + sketch("petal();"), "truncated", "petal"),
    "bracket": (sketch("brush.circle(0, 0;"), "syntax_error", "line 3"),
    "brace": (sketch("if (true) {"), "syntax_error", "never closed"),
    "import": ('import p5 from "p5";\n' + sketch(DOT), "syntax_error", "already loaded"),
    "bad json": (sketch("JSON.parse('{');"), "runtime_error", "line 3"),
    "invented": (sketch("brush.petal();"), "runtime_error", "line 3: brush.petal"),
    "misspelt": (sketch("brush.filBleed(1);"), "runtime_error", "brush.fillBleed"),
    "1.x setHatch": (sketch("brush.setHatch('HB');"), "runtime_error", "hatchStyle"),
    "1.x push": (sketch("brush.push();"), "runtime_error", "p5's own push()"),
    "no prefix": (sketch("fillBleed(0.2);"), "runtime_error", "brush.fillBleed"),
    "unknown brush": (sketch("brush.pick('mop');"), "runtime_error", "charcoal"),
    "error before the canvas": ("function setup() { oops(); }", "runtime_error", "oops"),
    "error in draw": (sketch(DOT, "function draw() { null.x; }"), "runtime_error", "line 5"),
    "error in a promise": (sketch(f"{DOT} (async () => oops())();"), "runtime_error", "oops"),
    "throws null": (sketch("throw null;"), "runtime_error", "not an Error"),
    "recursion": (sketch("const f = () => f(); f();"), "runtime_error", "base case"),
    "name clash": (sketch(DOT, "function circle() {}"), "runtime_error", "another name"),
    "flat canvas": (f"function setup() {{ createCanvas(96, 96); {DOT} }}", "runtime_error", "WEBGL"),
    "garbled report": (sketch(f"{DOT} Uint8Array = Array;"), "runtime_error", "redefine"),
    "p5 only": (sketch("circle(0, 0, 40); if (false) brush.circle(0, 0, 9);"), "no_brush", "No p5.brush"),
    "dry brush": (sketch("circle(0, 0, 40); brush.circle(0, 0, 9);"), "no_brush", "no paint"),
    "off the canvas": (sketch(f"translate(999, 0); {DOT}"), "blank", "origin"),
    "white on white": (sketch(DOT.replace("crimson", "white")), "blank", "flat"),
    "caught text": (sketch(f"{DOT} try {{ text('rose', 0, 0); }} catch {{}}"), "forbidden", "text"),
    "raw text": (sketch("createGraphics(9, 9).drawingContext.fillText('a', 0, 0);"), "forbidden", "text"),
    "image": (sketch("loadImage('rose.png');"), "forbidden", "image"),
    "inline image": (sketch(f"{DOT} document.createElement('img').src = 'data:,';"), "forbidden", "image"),
    "wide": (sketch("resizeCanvas(9000, 9);"), "too_large", str(limits.CANVAS_SIDE)),
    "dense": (sketch("pixelDensity(50);"), "too_large", "4800"),
    "buffer": (sketch("createFramebuffer({ width: 9000, height: 9000 });"), "too_large", "9000"),
    "one huge array": (sketch("new Uint8Array(2 ** 45);"), "too_large", "memory"),
    "long": (sketch(DOT, "//" + "x" * limits.SKETCH_CHARACTERS), "too_large", "200,000"),
}


@pytest.mark.parametrize(("text", "status", "words"), FAULTS.values(), ids=FAULTS)
def test_faults(renderer, text, status, words):
    painting = renderer.render(text)
    assert painting.status == status, painting.message
    assert words in painting.message
    assert (painting.image is not None) == (status in ("no_brush", "blank"))


@pytest.mark.slow
def test_many_contexts_are_too_large(renderer):
    many = "for (let i = 0; i < 20; i++) new OffscreenCanvas(1, 1).getContext('webgl2');"
    painting = renderer.render(sketch(many + DOT))
    assert (painting.status, painting.image) == ("too_large", None) and "WEBGL" in painting.message


def test_code_is_the_sketch_or_else_the_reply(renderer):
    found, missing = renderer.render_many([f"Here:\n```js\n{sketch(DOT)}```", "Sorry."], [5, 6])
    assert (found.code, found.seed, missing.code, missing.seed) == (sketch(DOT), 5, "Sorry.", 6)


def test_the_last_stroke_is_in_the_picture(renderer):
    assert painted(
        renderer.render(sketch(f'{DOT} brush.set("marker", "navy", 4); brush.line(-40, 35, 40, 35);')), 48, 83
    )


@pytest.mark.slow
def test_frames(renderer):
    step = 'brush.wash("crimson", 255); brush.rect(frameCount * 10 - 48, -3, 6, 6);'
    stops, piles_up, wipes, animates = renderer.render_many(
        sketch("", f"function draw() {{ {body} }}")
        for body in (
            f"{step} if (frameCount === 3) noLoop();",
            step,
            f"background(255); {step}",
            f"background(255); {step} if (frameCount === 4) noLoop();",
        )
    )
    frames = [[n for n in range(1, 9) if painted(p, 10 * n + 3)] for p in (stops, piles_up, wipes, animates)]
    assert frames == [[1, 2, 3], [1, 2, 3, 4, 5, 6, 7, 8], [1], [4]]


@pytest.mark.slow
def test_limits_leave_room_for_real_sketches(renderer):
    many = "brush.fill('teal', 200); for (let i = 0; i < 150; i++) brush.rect(i * 9 - 700, 0, 6, 6);"
    painting = renderer.render(sketch(many, "// filler\n" * 6000).replace("96, 96", "1600, 1600"))
    assert painting.ok and painting.image.size == (1600, 1600)


HANGS = [
    sketch("for (;;);"),
    "while (true) {}\n" + sketch(DOT),
    sketch("while (millis() < 5);"),
    sketch("/(a+)+$/.test('a'.repeat(99) + '!');"),
    sketch("const again = () => queueMicrotask(again); again();"),
    sketch("return new Promise(() => {});"),
    sketch(f"{DOT} addEventListener('pagehide', () => {{ for (;;); }});"),
]


@pytest.mark.slow
def test_hangs_time_out_and_leave_no_mark(renderer):
    with Renderer(timeout=2) as hasty:
        assert [p.status for p in hasty.render_many(HANGS)] == ["timeout"] * len(HANGS)
        hasty.timeout = limits.SECONDS
        assert hasty.render(sketch(DOT)).image == renderer.render(sketch(DOT)).image


@pytest.mark.slow
def test_memory_hogs_are_stopped(renderer, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY", 400 * 2**20)
    for item in ("new Uint8Array(2e7).fill(1)", "new Array(1e6).fill(0.5)"):
        painting = renderer.render(sketch(f"for (const kept = []; ; ) kept.push({item});"))
        assert painting.status == "too_large" and "400 MB" in painting.message


@pytest.mark.slow
def test_each_saved_case_gets_its_status(renderer):
    with (CASES / "expected.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["status"] != "timeout"]
    paintings = renderer.render_many((CASES / row["file"]).read_text() for row in rows)
    assert [p.status for p in paintings] == [row["status"] for row in rows]
