"""Sketches and pictures as they are found on disk."""

import io
import struct
from pathlib import Path

import pytest
from PIL import Image

from rlpaint import Store
from rlpaint.errors import RlpaintError
from rlpaint.painting import prepare
from rlpaint.render import limits, read_sketch, sketch_in

HERE = Path(__file__).parent
PROJECT = HERE / "sketches" / "project_a"
SKETCH = "function setup() { createCanvas(64, 64, WEBGL); brush.wash(ink, 255); brush.circle(0, 0, 20); }"


def project(folder, tags, files):
    for name, text in {"index.html": f"<!doctype html>\n{tags}", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder / "index.html"


def scripts(*addresses):
    return "".join(f'<script src="{address}"></script>\n' for address in addresses)


def test_a_project_is_the_same_painting_as_its_sketch(renderer):
    assert read_sketch(PROJECT / "index.html") == (PROJECT / "sketch.js").read_text()
    added = Store().add_files(PROJECT, renderer=renderer)
    assert (len(added.new), added.known, added.refused) == (1, added.new, {})


def test_scripts_run_in_a_browsers_order(renderer, tmp_path):
    files = {
        "late.js": "order.push('late'); if (order.join() !== 'inline,second,late') throw Error(order);",
        "js/my colours.js": "const ink = 'teal', tricky = '</script>```', order = [] // no semicolon",
        "second.js": "(() => order.push('second'))()",
        "more.js": "(() => {})()",
        "sketch.js": SKETCH,
    }
    tags = '<script defer src="late.js"></script>' + scripts("./js/my%20colours.js?v=2")
    tags += "<script>order.push('inline')</script>" + scripts("/second.js", "more.js", "sketch.js#top")
    painting = renderer.render(read_sketch(project(tmp_path, tags, files)))
    assert painting.ok, painting.message


def test_the_libraries_and_the_web_are_left_out(tmp_path):
    libraries = ["p5.js", "lib/p5.sound.min.js", "p5.brush.js", "p5-2.4.0.min.js"]
    elsewhere = ["../p5.min.js", "https://example.invalid/p5.brush@2", "//example.invalid/tool.js"]
    files = dict.fromkeys(libraries, "library") | {"p5.mine.js": "setup", "brush.js": "too"}
    page = project(tmp_path, scripts(*libraries, *elsewhere, "p5.mine.js", "brush.js"), files)
    assert read_sketch(page) == "setup\n;too"


@pytest.mark.parametrize("address", ["p5-1.js", "https://example.invalid/sketch.js"])
def test_a_page_whose_sketch_is_left_out_names_it(tmp_path, address):
    with pytest.raises(RlpaintError, match=f"has no sketch without {address}"):
        read_sketch(project(tmp_path, scripts(address), {"p5-1.js": SKETCH}))


def test_a_scripts_type_is_read_in_any_case(tmp_path):
    tag = '<script src="sketch.js" type="text/JavaScript"></script>'
    assert read_sketch(project(tmp_path, tag, {"sketch.js": SKETCH})) == SKETCH


@pytest.mark.parametrize("address", ["gone.js", "../outside.js", "link.js", "{0}/outside.js", "a" * 300])
def test_a_script_that_is_not_in_the_folder_is_named(tmp_path, address):
    address = address.format(tmp_path)
    page = project(tmp_path / "project", scripts(address), {"../outside.js": SKETCH})
    (page.parent / "link.js").symlink_to(tmp_path / "outside.js")
    with pytest.raises(RlpaintError, match=f"loads {address}, which is not in"):
        read_sketch(page)


@pytest.mark.parametrize("read", [read_sketch, sketch_in])
@pytest.mark.parametrize("name", ["huge.js", "huge.html", "index.html"])
def test_a_huge_file_is_refused_unread(tmp_path, read, name):
    project(tmp_path, scripts("huge.js"), {})
    for huge in ("huge.js", "huge.html"):
        with (tmp_path / huge).open("wb") as file:
            file.truncate(2**31)
    with pytest.raises(RlpaintError, match=r"huge\.\w+ is too large.*5,000,000 bytes"):
        read(tmp_path / name)


def test_a_huge_file_or_a_broken_project_stops_no_import(tmp_path):
    page = project(tmp_path, scripts("gone.js"), {})
    with (tmp_path / "huge.js").open("wb") as file:
        file.truncate(2**31)
    added = Store().add_files(tmp_path / "huge.js", page, HERE / "inputs" / "pictures" / "exif_a")
    huge, broken = added.refused.values()
    assert len(added.new) == 3 and "too large" in huge and "gone.js" in broken


def test_the_limit_is_for_a_projects_scripts_together(tmp_path):
    page = project(tmp_path, scripts("full.js", "full.js"), {"full.js": "x" * limits.FILE_BYTES})
    assert len(read_sketch(tmp_path / "full.js")) == limits.FILE_BYTES
    with pytest.raises(RlpaintError, match="5,000,000 bytes in all"):
        read_sketch(page)


def test_a_bad_page_does_not_spoil_the_files_of_its_name(tmp_path):
    (tmp_path / "rose.html").write_bytes(b"\0" * 9)
    (tmp_path / "rose.js").write_text(SKETCH)
    assert (sketch_in(tmp_path / "rose.js"), sketch_in(tmp_path / "rose.jpg")) == (SKETCH, None)


def test_an_export_with_a_trimmed_sketch_and_a_bare_picture_is_read_from_its_page(tmp_path):
    note = "\n// To paint it again: rlpaint render --seed 5"
    (tmp_path / "rose.html").write_text(
        '<script>\nconst job = {\n  code: "a \\u003c \\"b\\"\\n",\n  seed: "5",'
    )
    (tmp_path / "rose.js").write_text(f'a < "b"{note}\n')
    Image.new("RGB", (9, 9)).save(tmp_path / "rose.png")
    assert {sketch_in(file) for file in tmp_path.glob("rose.*")} == {f'a < "b"\n{note}'}


def test_one_bad_exif_tag_stops_nothing():
    store = Store()
    added = store.add_files(HERE / "inputs" / "pictures" / "exif_a")
    assert (len(added.new), added.refused) == (3, {})
    turned = Image.open(io.BytesIO(store.image(added.new[1])))
    red, _, blue = turned.getpixel((30, 5))
    assert turned.size == (60, 150) and red > blue + 100


def exif(*tags):
    """Tags as (number, type, count, value)."""
    entries = b"".join(struct.pack("<HHLL", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<LH", 8, len(tags)) + entries + b"\0" * 4


TURN = (274, 3, 1, 6)
DAMAGE = {
    "text for a number": (exif(TURN, (282, 2, 2, 65)), (20, 40)),
    "a number for text": (exif((271, 11, 1, 7), TURN), (20, 40)),
    "a table past the end": (exif(TURN, (34665, 4, 1, 9999)), (20, 40)),
    "no such turn": (exif((274, 3, 1, 99)), (40, 20)),
    "no header": (b"Exif\0\0nonsense", (40, 20)),
    "cut short": (exif(TURN)[:12], (40, 20)),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("tags", "size"), DAMAGE.values(), ids=DAMAGE)
def test_a_picture_with_damaged_tags_is_turned_if_its_turn_can_be_read(tags, size, kind):
    Image.new("RGB", (40, 20), "red").save(file := io.BytesIO(), kind, exif=tags)
    assert Image.open(io.BytesIO(prepare(Image.open(file)))).size == size
