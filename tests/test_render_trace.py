"""A pixel leads back to the lines that painted it, and a preview shows the same composition."""

from pathlib import Path

import numpy as np
import pytest

from rlpaint import Store
from rlpaint.errors import RlpaintError

SKETCHES = Path(__file__).parent / "sketches"
START = "function setup() {\ncreateCanvas(200, 100, WEBGL);\nbackground('ivory'); brush.noStroke();\n"
WASH = "brush.wash('crimson', 255);"


def sketch(*lines):
    """These are lines 4, 5 and so on."""
    return START + "\n".join(lines) + "\n}"


def circle(x, radius=20):
    return f"brush.circle({x}, -20, {radius});"


# Each leaves a mark at (50, -20) in the sketch's coordinates, from the second of its lines.
MARKS = {
    "wet fill": ("brush.fill('teal', 120);", circle(50)),
    "wash": (WASH, circle(50)),
    "faint wash": ("brush.wash('teal', 20);", circle(50)),
    "pencil": ("brush.set('2H', 'black', 1);", "brush.line(30, -20, 70, -20);"),
    "marker": ("brush.set('marker', 'navy', 4);", "brush.line(30, -20, 70, -20);"),
    "custom tip": (
        "brush.add('tip', { type: 'custom', weight: 8, scatter: 0, opacity: 90, spacing: 0.5,"
        " pressure: [1, 1], tip: (m) => { m.fill(0); m.circle(0, 0, 90); } }); brush.set('tip', 'navy', 1);",
        "brush.line(30, -20, 70, -20);",
    ),
    "hatching": ("brush.hatch(1, 1); brush.hatchStyle('pen', 'navy', 2);", circle(50)),
    "p5 circle": ("fill('teal'); noStroke();", "circle(50, -20, 20);"),
    "p5 rectangle": ("fill('teal'); translate(50, -20); rotate(1);", "rect(-5, -5, 10, 10);"),
    "p5 shape": ("beginShape(); vertex(40, -30); vertex(70, -30); vertex(45, 0);", "endShape(CLOSE);"),
    "p5 line": ("strokeWeight(4);", "line(30, -20, 70, -20);"),
    "p5 point": ("strokeWeight(6);", "point(50, -20);"),
    "flat layer": ("const g = createGraphics(200, 100); g.circle(150, 30, 20);", "image(g, -100, -50);"),
    "brush layer": (
        "const g = createGraphics(200, 100, WEBGL); brush.load(g);",
        f"brush.fill('teal', 220); {circle(50)}\nbrush.load(); image(g, -100, -50);",
    ),
    "framebuffer": (
        "const f = createFramebuffer(); f.begin(); brush.load(f);",
        f"{WASH} {circle(50)}\nbrush.load(); f.end(); image(f, -100, -50);",
    ),
    "p5 in a framebuffer": (
        "const f = createFramebuffer(); f.begin();",
        "circle(50, -20, 20);\nf.end(); image(f, -100, -50);",
    ),
}


@pytest.mark.parametrize("lines", MARKS.values(), ids=MARKS)
def test_each_kind_of_mark_is_found(renderer, lines):
    trace = renderer.trace(sketch(*lines))
    assert trace.painting.image.getpixel((150, 30)) != trace.painting.image.getpixel((0, 0))
    assert [trace.at(150, 30), trace.at(150, 80), trace.at(50, 30)] == [[5], [3], [3]]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["every_tool.js", "buffers.js"])
def test_tracing_leaves_the_picture_alone(renderer, name):
    code = (SKETCHES / name).read_text()
    trace, painting = renderer.trace(code, 3), renderer.render(code, 3)
    assert painting.ok and trace.painting == painting and trace.painting.image == painting.image
    assert trace.owners.shape == painting.image.size[::-1]
    assert set(trace.owners.flat) == set(range(len(trace.stacks)))


def test_callers_loops_callbacks_and_deep_stacks(renderer):
    trace = renderer.trace(
        sketch(
            f"function dot() {{ {WASH} {circle(0, 9)} }}",
            "const deep = (n) => n ? deep(n - 1) : dot();",
            "[-60, -30].forEach((x) => {",
            "  push(); translate(x, 40); scale(0.5); dot(); pop();",
            "});",
            "deep(300);",
        )
    )
    assert trace.at(40, 80) == trace.at(70, 80) == [4, 7, 6]
    assert trace.at(100, 30) == [4, *[5] * 301, 9]
    assert trace.frames[trace.owners[80, 70]] == [0.5, 0, 0, 0.5, 40, 90]


def test_instance_mode_frames_and_density(renderer):
    trace = renderer.trace(f"""new p5((p) => {{ brush.instance(p);
      p.setup = () => {{ p.createCanvas(101, 67, p.WEBGL); p.pixelDensity(2); p.background(255); }};
      p.draw = () => {{ brush.noStroke(); brush.noWash(); {WASH}
        if (p.frameCount === 1) {circle(-30, 9)}
        if (p.frameCount === 2) p.circle(0, -20, 18);
        if (p.frameCount === 3) {{ brush.set("pen", "navy", 4); brush.line(20, -20, 40, -20); p.noLoop(); }}
      }};
    }});""")
    assert [trace.at(x, 27) for x in (1, 41, 101, 161)] == [[2], [4], [5], [6]]
    assert trace.frames[trace.owners[27, 161]] == [2, 0, 0, 2, 101, 67]


def test_a_flat_canvas_that_shows_a_brush_layer(renderer):
    code = sketch(
        "const g = createGraphics(100, 50, WEBGL); brush.load(g);",
        "brush.fill('teal', 220); brush.circle(25, -10, 12);",
        "image(g, 0, 0, 200, 100);",
        "fill('navy'); circle(50, 30, 20);",
    )
    trace = renderer.trace(code.replace("200, 100, WEBGL", "200, 100").replace(" brush.noStroke();", ""))
    assert [trace.at(150, 30), trace.at(150, 90), trace.at(50, 30)] == [[5], [3], [7]]


OVERLAPS = {
    "the same colour": (f"{WASH} {circle(50)}", 5),
    "a wet fill": (f"brush.noWash(); brush.fill('navy', 150); {circle(50)}", 5),
    "a plain glaze": (f"brush.wash('navy', 90); {circle(50)}", 5),
    "many faint glazes": (f"brush.wash('navy', 10); for (let i = 0; i < 20; i++) {circle(50)}", 5),
    "a veil": ("brush.wash('navy', 10); brush.rect(-100, -50, 200, 100);", 4),
    "wet paint of its colour elsewhere": (f"brush.noWash(); brush.fill('crimson', 200); {circle(-50)}", 4),
    "a new background": (f"brush.wash('teal'); {circle(999)} background('white');", 5),
}


@pytest.mark.parametrize(("above", "line"), OVERLAPS.values(), ids=OVERLAPS)
def test_what_shows_owns_the_pixel(renderer, above, line):
    assert renderer.trace(sketch(f"{WASH} {circle(50)}", above)).at(150, 30) == [line]


def test_there_is_nothing_outside_the_picture_or_in_a_failed_one(renderer):
    trace = renderer.trace(sketch(WASH, circle(0)))
    for x, y in [(-1, 0), (200, 0), (0, 100), (float("nan"), 0)]:
        with pytest.raises(RlpaintError, match="200 by 100"):
            trace.at(x, y)
    failed = renderer.trace(sketch(WASH, "oops();"))
    assert (failed.painting.status, failed.painting.line, failed.stacks) == ("runtime_error", 5, [])
    with pytest.raises(RlpaintError, match="oops"):
        failed.at(0, 0)


@pytest.mark.slow
def test_a_preview_has_the_same_random_shapes(renderer):
    code = sketch(
        "brush.fill('teal', 200);",
        "for (let i = 0; i < 5; i++) brush.rect(random(-100, 70), random(-50, 20), 30, 30);",
    )
    rough, fine, other = (
        np.asarray(painting.image, float)
        for painting in (renderer.preview(code, 1), renderer.render(code, 1), renderer.render(code, 2))
    )
    assert 0 < np.abs(rough - fine).mean() < np.abs(other - fine).mean() / 2


def test_a_preview_never_passes_for_the_finished_painting(renderer):
    code = sketch("brush.fill('teal', 200);", circle(0))
    rough, fine = renderer.preview(code), renderer.render(code)
    assert rough.ok and rough != fine and rough.id != fine.id and rough.webp != fine.webp
    store = Store()
    store.add([rough])
    assert store.add([fine]).new == [fine.id] and store.image(fine.id) == fine.webp
