"""Outlines from the open picture set's icons, and from SVG files as people save them."""

import base64
import gzip
import io
import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from rlpaint import RlpaintError
from rlpaint.laptop.pictures import svg_picture
from rlpaint.laptop.tracing import traced

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

from build_things import form_of_row
from icons import form_of_icon

XMLNS = 'xmlns="http://www.w3.org/2000/svg"'


def svg(body, frame='viewBox="0 0 100 100"'):
    return f"<svg {XMLNS} {frame}>{body}</svg>"


def form_from(content, folder, most_characters=12_000):
    (folder / "a.svg").write_bytes(content.encode() if isinstance(content, str) else content)
    return traced(svg_picture(folder / "a.svg"), most_characters)


def box_of(rings):
    numbers = [int(ring[at : at + 2], 36) for ring in rings.split() for at in range(0, len(ring), 2)]
    return [min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])]


@pytest.mark.parametrize("read", [lambda text, _: form_of_icon(text), form_from], ids=["icon", "traced"])
def test_shapes_get_roles_and_colours(read, tmp_path):
    shapes = (
        '<linearGradient id="g"><stop stop-color="#d03020"/><stop offset="1" stop-color="#d03020"/>'
        '</linearGradient><circle cx="50" cy="50" r="5" fill="blue"/>'
        '<circle cx="50" cy="50" r="45" fill="url(#g)"/><circle cx="35" cy="30" r="9" fill="#e85040"/>'
        '<circle cx="55" cy="65" r="15" fill="#fff"/><circle cx="65" cy="35" r="2"/>'
        '<circle cx="500" cy="50" r="45"/><text y="50">alert(1)</text>'
    )
    form = read(svg(shapes), tmp_path)
    roles = [("body", "#d03020"), ("tone", "#e85040"), ("patch", "#ffffff"), ("mark", "#000000")]
    assert [part[:2] for part in form["parts"]] == roles
    assert form["dyed"] == ["#d03020", "#e85040"]


def test_an_icon_takes_its_seat_and_its_leaves_but_not_its_stem_from_its_row():
    body = (
        '<rect x="48" y="20" width="3" height="80" fill="green"/><circle cx="50" cy="15" r="15" fill="red"/>'
        '<ellipse cx="70" cy="60" rx="20" ry="9" fill="green"/>'
    )
    noto = {"width": 100, "height": 100, "icons": {"bloom": {"body": body}}}
    form = form_of_row({"icon": "bloom", "rests": "soil", "seat": "0.4", "leafy": "1", "dye": ""}, noto)
    assert (form["rests"], form["seat"]) == ("soil", 0.4)
    assert [part[3:] for part in form["parts"]] == [(), (), ("leaf",)]


# A red disc on a green bar. The whole is half as wide as it is tall.
BAR, DISC = 'x="45" y="45" width="10" height="45"', 'cx="50" cy="30" r="20"'
SHAPES = f'<rect {BAR} fill="#20a040"/><circle {DISC} fill="#d02020"/>'
DECLARED = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- für Zoë -->' + svg(SHAPES)
SAVED = {
    "Illustrator": f"""<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;" viewBox="0 0 100 100">
        <style type="text/css"><![CDATA[.st0{{fill:#20A040;}} circle.st1{{fill:#D02020;}}]]></style><switch>
        <foreignObject requiredExtensions="adobe"/>
        <g><rect class="st0" {BAR}/><circle class="st1" {DISC}/></g>
        </switch></svg>""",
    "Inkscape": svg(
        f'<i:namedview xmlns:i="inkscape"/><g transform="translate(60,90) scale(0.9)">{SHAPES}</g>',
        'width="210mm" height="297mm" viewBox="0 0 210 297"',
    ),
    "Figma": svg(
        f'<g clip-path="url(#c)"><rect width="100" height="100" fill="white"/>{SHAPES}</g>'
        '<defs><clipPath id="c"><rect width="100" height="100" fill="white"/></clipPath></defs>',
        'width="100" height="100" fill="none"',
    ),
    "use and currentColor": svg(
        f'<defs><circle id="d" {DISC} fill="currentColor"/></defs><rect {BAR} style="fill:rgb(32,160,64)"/>'
        '<use xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#d" color="#d02020"/>'
    ),
    "no size or namespace": f"\n<svg>{SHAPES}</svg>",
    "BOM": DECLARED.encode("utf-8-sig"),
    "UTF-16": DECLARED.encode("utf-16"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_an_svg_is_read_however_it_was_saved(content, tmp_path):
    disc, bar = form_from(content, tmp_path)["parts"]
    assert [disc[:2], bar[:2]] == [("body", "#d02020"), ("body", "#20a040")]
    assert box_of(disc[2]) + box_of(bar[2]) == pytest.approx([0, 0, 648, 648, 243, 638, 405, 1295], abs=15)


def test_a_line_icon_is_filled_but_a_ring_keeps_its_hole(tmp_path):
    ring = '<circle cx="50" cy="50" r="30" fill="none" stroke="currentColor" stroke-width="{}"/>'
    icon = form_from(svg(ring.format(5)), tmp_path)
    assert icon["dyed"] == ["#f0e0c2"] and {part[1] for part in icon["parts"]} == {"#000000", "#f0e0c2"}
    [(_, _, rings)] = form_from(svg(ring.format(30)), tmp_path)["parts"]
    assert len(rings.split()) == 2


def test_an_intricate_picture_is_simplified_to_fit(tmp_path):
    spots = "".join(f'<circle cx="{n % 12 * 8 + 6}" cy="{n // 12 * 8 + 6}" r="2"/>' for n in range(144))
    form = form_from(svg(f'<rect width="100" height="100" fill="red"/>{spots}'), tmp_path, 1_000)
    assert len(json.dumps(form)) <= 1_000 and form["parts"][0][:2] == ("body", "#ff0000")


def png():
    Image.new("RGB", (9, 9), "red").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_picture_inside_is_drawn_but_no_other_file_is_read(tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    image = '<image width="50" height="50" href="{}"/>'
    inside = "data:image/png;base64," + base64.b64encode(png()).decode()
    assert form_from(svg(image.format(inside)), tmp_path)["dyed"] == ["#ff0000"]
    with pytest.raises(RlpaintError, match="no shape"):
        form_from(svg(image.format(tmp_path / "private.png")), tmp_path)


LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12))
FILTERED = '<filter id="f">{}</filter><rect width="100" height="100" filter="url(#f)"/>'
CHECKS = '<pattern id="p" width="1%" height="1%"><rect width=".5" height=".6"/></pattern>'
REFUSED = {
    "text": ("not a picture", "cannot be read as SVG"),
    "empty": (svg(""), "no shape"),
    "words": (svg('<text y="50">Only words</text>'), "no shape"),
    "endless": (svg('<g id="a"><use href="#a"/></g>'), "no shape"),
    "deep": (svg("<g>" * 9_000 + "</g>" * 9_000), "cannot be read as SVG"),
    "entities": (f'<!DOCTYPE svg [<!ENTITY a0 "ha">{LAUGHS}]>' + svg("&a12;"), "cannot be read as SVG"),
    "huge": (svg(" " * 5_000_000), "too large"),
    "textured": (svg(CHECKS + '<rect width="100" height="100" fill="url(#p)"/>'), "too much fine detail"),
    "compressed": (gzip.compress(svg(SHAPES).encode()), "It is compressed"),
    "PNG": (png(), "It is a PNG"),
}
SLOW = svg(FILTERED.format('<feMorphology radius="40"/>')), "too much time"


@pytest.mark.parametrize(
    ("content", "message"),
    [*REFUSED.values(), pytest.param(*SLOW, marks=pytest.mark.slow)],
    ids=[*REFUSED, "slow"],
)
def test_an_unusable_svg_is_refused_with_the_cause(content, message, tmp_path):
    with pytest.raises(RlpaintError, match=message):
        form_from(content, tmp_path)
