"""What paints in a stock browser paints here, and what does not is told why."""

import json
import tomllib
from pathlib import Path

import pytest

import rlpaint.render

BROUGHT = Path(__file__).parent / "sketches" / "brought"
DOT = 'background("white"); brush.noStroke(); brush.wash("crimson", 255); brush.circle(0, 0, 20);'


def sketch(canvas="createCanvas(96, 96, WEBGL)", third_line=""):
    return f"function setup() {{\n  {canvas}; {DOT}\n  {third_line}\n}}\n"


def page(body, script, head=""):
    return f"<!DOCTYPE html>\n<html><head>{head}</head>\n{body}<script>\n{script}</script></body></html>"


@pytest.mark.parametrize(
    ("name", "side"),
    [
        ("layout_a.js", 512),
        ("hostpage_a.html", 400),
        ("thoughttag_a.txt", 400),
        ("tilde_comment.js", 99),
        ("think_comment.js", 99),
    ],
)
def test_files_that_paint(renderer, name, side):
    painting = renderer.render((BROUGHT / name).read_text())
    assert painting.ok and painting.image.size == (side, side), painting.message


@pytest.mark.parametrize(
    ("name", "status", "line", "words"),
    [("oldp5_a.js", "runtime_error", 7, "splineVertex"), ("cutoff_b.js", "syntax_error", 3, "line 3")],
)
def test_files_that_fail(renderer, name, status, line, words):
    painting = renderer.render((BROUGHT / name).read_text())
    assert (painting.status, painting.line) == (status, line)
    assert words in painting.message and "tokens" not in painting.message


CANVAS = "createCanvas(96, 96, WEBGL)"
INSTANCE = (
    f"new p5((p) => {{ brush.instance(p); p.setup = () => {{ with (p) {{ {CANVAS}; {DOT} }} }}; }}, 'a')"
)
HEAD = """<meta charset="utf-8"><title>A rose</title><link rel="stylesheet" href="style.css">
<script src="p5.min.js"></script>
<style>@import url("fonts.css?weight=400;700"); #a { width: 96px; background: url(paper.png) }</style>"""
SAME_PICTURE = {
    "window": sketch("createCanvas(windowWidth - 416, innerHeight - 416, WEBGL)")
    + "function windowResized() { resizeCanvas(9, 9); }",
    "screen": sketch("createCanvas(displayWidth - 416, displayHeight - 416, WEBGL)"),
    "id": sketch(f"{CANVAS}.id('art')"),
    "placed": sketch(f"const c = {CANVAS}; c.position(30, 30); c.class('a'); c.style('border', '1px')"),
    "own elements": sketch(f"{CANVAS}.parent(createDiv('A rose').id('a')); select('#a'); createSlider(0, 9)"),
    "measured page": page(
        '<body><h1>Rose</h1><img src="logo.png"><div id="a"></div>',
        sketch("createCanvas(select('#a').width, document.getElementById('a').clientWidth, WEBGL)"),
        HEAD,
    ),
    "own canvas": page('<body><canvas id="a"></canvas>', sketch("createCanvas(96, 96, WEBGL, a)")),
    "data in the page": page(
        '<body><script type="application/json" id="a">{ "side": 96 }</script>',
        sketch("createCanvas(JSON.parse(a.text).side, 96, WEBGL)"),
    ),
    "load": page('<body><p id="a"></p>', f"addEventListener('load', () => {INSTANCE});"),
    "onload": page('<body onload="go()"><p id="a"></p>', f"function go() {{ {INSTANCE} }}"),
    "content loaded": page(
        '<body><p id="a"></p>', f"document.addEventListener('DOMContentLoaded', () => {INSTANCE});"
    ),
    "fence in a pattern": sketch(third_line="/```js/.test(1); /<think>|[</think>]/;"),
    "page in a template": sketch(third_line="String.raw`\n<html><script>\n~~~\n`;"),
    "fence that is also a template": f"```js\n{sketch()}```",
}


@pytest.fixture(scope="module")
def plain(renderer):
    return renderer.render(sketch())


@pytest.mark.parametrize("text", SAME_PICTURE.values(), ids=SAME_PICTURE)
def test_ways_to_bring_one_picture(renderer, plain, text):
    painting = renderer.render(text)
    assert painting.ok and painting.image == plain.image, painting.message
    if text.startswith(("<!DOCTYPE", "```")):
        again = renderer.render(painting.code)
        assert painting.code != text and (again.id, again.image) == (painting.id, plain.image)
    else:
        assert painting.code == text


FAULTS = {
    "curve in an instance": (sketch(third_line="p5.instance.curveTightness(1);"), 3, "splineProperty"),
    "array helper": (sketch(third_line="append([], 1);"), 3, "array.push"),
    "bezier": (
        sketch(third_line="beginShape(); vertex(0, 0); bezierVertex(1, max(2, 3), 3, 4, 5, 6); endShape();"),
        3,
        "takes one point",
    ),
    "preload": (sketch(third_line="a.b;") + "let a; function preload() { a = {}; }", 3, "not call preload"),
    "named colour": (
        '// "peach"\nconst c = "peach";\n' + sketch(third_line="brush.fill(c); brush.circle(0, 0, 9);"),
        2,
        '"peach"',
    ),
    "computed colour": (sketch(third_line="background('#ff' + 'g');"), 3, '"#ffg" is not a colour'),
    "misspelt first line": (sketch().replace("function", "functon"), 1, "functon setup"),
    "misspelt declaration": ("cosnt c = 1\n" + sketch(), 1, "cosnt c"),
    "no last brace": (sketch(third_line="noLoop();").removesuffix("\n}\n"), 3, "never closed"),
}


@pytest.mark.parametrize(("code", "line", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_at_its_line(renderer, code, line, words):
    painting = renderer.render(code)
    assert (painting.code, painting.line) == (code, line)
    assert painting.message.startswith(f"Error on line {line}:") and words in painting.message


def test_only_a_reply_is_told_to_allow_more_tokens(renderer):
    cut = sketch().removesuffix("}\n")
    texts = [cut, cut + "f(1,", "<think>" + cut, "```js\n" + cut]
    plain, mid_statement, *replies = renderer.render_many(texts)
    assert mid_statement.status == "truncated"
    assert plain.status == "syntax_error" and "tokens" not in plain.message + mid_statement.message
    assert all(reply.status == "truncated" and "tokens" in reply.message for reply in replies)


def test_the_names_said_to_be_removed_are_gone(renderer):
    advice = tomllib.loads(Path(rlpaint.render.__file__).with_name("advice.toml").read_text())
    check = (
        f"for (const name of {json.dumps(list(advice['p5']))}) if (name in p5.instance) throw Error(name);"
    )
    painting = renderer.render(sketch(third_line=check))
    assert painting.ok, painting.message
