"""The editor in real JupyterLab, in a real browser."""

import io

import numpy as np
import pytest
from lab import expect, jupyterlab
from PIL import Image

MARKUP = "<img src=x onerror=document.title='run'>"
SKETCH = f"""function setup() {{
  createCanvas(200, 200, WEBGL); // 7 "blue" {MARKUP}
  background("white"); window.ran = true;
  brush.set("2H", "gray", .5); brush.fill("red", 250);
  brush.circle(-10, 0, 30);
}}"""


class Page:
    def __init__(self, lab):
        self.lab, self.knobs = lab, lab.page.locator(".rlpaint-editor label input")

    def __getattr__(self, name):
        return self.lab.page.locator(f".rlpaint-editor [data-part={name}]")

    def select(self, text):
        start = self.code.input_value().index(text)
        self.code.evaluate("(area, ends) => area.setSelectionRange(...ends)", [start, start + len(text)])

    def picture(self, name="after"):
        expect(self.status).to_have_text("Painted")
        read = "async (image) => [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())]"
        return np.asarray(Image.open(io.BytesIO(bytes(getattr(self, name).evaluate(read)))), int)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def editor(lab):
    lab.write_cells(
        f"import rlpaint\neditor = rlpaint.Editor({SKETCH!r}, 'kept')\neditor", "print(6 * 7, 'free')"
    )
    lab.open()
    expect(Page(lab).status).to_have_text("Painted")
    return Page(lab)


def covered(picture, channel):
    return (picture[..., channel] - picture.mean(axis=2) > 30).sum()


def test_sliders_pickers_seed_undo_and_saving(editor, lab):
    first, cells = editor.picture(), lab.cells()
    assert covered(first, 0) > 1000 and covered(first, 2) == 0

    editor.select(SKETCH)  # nothing for the comment's 7 and "blue", or for the brush named 2H
    expect(lab.page.locator(".rlpaint-editor label b")).to_have_text(
        ["200", "200", '"white"', '"gray"', ".5", '"red"', "250", "-10", "0", "30"]
    )
    editor.select('"red", 250);\n  brush.circle(-10, 0, 30')
    expect(editor.knobs).to_have_count(5)
    editor.knobs.nth(0).fill("#0000ff")
    blue = editor.picture()
    assert covered(blue, 2) > 1000 and covered(blue, 0) == 0
    editor.knobs.nth(4).fill("60")  # further along the code than the colour, whose length has changed
    assert editor.code.input_value() == SKETCH.replace('"red"', '"#0000ff"').replace("30)", "60)")
    large = editor.picture()
    assert covered(large, 2) > 2 * covered(blue, 2)

    editor.reseed.click()
    expect(editor.caption).to_have_text("seed 1")
    assert not np.array_equal(editor.picture(), large)
    expect(editor.before).to_be_hidden()
    editor.compare.click()
    expect(editor.before).to_be_visible()
    assert np.array_equal(editor.picture("before"), first)

    editor.name.fill("../up")
    editor.save.click()
    expect(editor.status).to_contain_text("Not saved.")
    editor.name.fill("blue")
    editor.save.click()
    expect(editor.status).to_contain_text("Saved blue.js, blue.png, blue.html")
    assert (lab.folder / "kept/blue.js").read_text().startswith(editor.code.input_value())

    editor.undo.click()
    assert np.array_equal(editor.picture(), large)
    editor.code.press("Control+z")
    editor.undo.click()
    expect(editor.code).to_have_value(SKETCH)
    expect(editor.undo).to_be_disabled()
    assert np.array_equal(editor.picture(), first)
    assert lab.cells() == cells


def test_errors_show_at_their_line_and_an_endless_sketch_holds_up_nothing(editor, lab):
    editor.code.click()
    editor.select('brush.set("2H"')
    lab.page.keyboard.type(f'throw Error("{MARKUP}"); brush.set("2H"')
    expect(editor.status).to_contain_text(f"Error on line 4: {MARKUP}")
    expect(editor.gutter.locator(".bad")).to_have_text("4")
    above = editor.gutter.locator(".bad").bounding_box()["y"] - editor.code.bounding_box()["y"]
    assert above == 3 * editor.code.evaluate("(area) => parseFloat(getComputedStyle(area).lineHeight)")
    expect(editor.save).to_be_disabled()
    assert lab.page.locator(".rlpaint-editor img").count() == 2

    editor.code.fill(SKETCH.replace("window.ran", "for (;;) window.ran"))
    lab.page.wait_for_timeout(1000)  # past the pause after typing, so that the kernel has it
    lab.page.locator(".jp-Cell .cm-content").last.click()
    lab.run()
    expect(lab.page.locator(".jp-OutputArea-output").last).to_contain_text("42 free")
    expect(editor.status).to_have_text("Painting…")

    editor.code.fill(SKETCH.replace('"red"', '"green"'))
    assert covered(editor.picture(), 1) > 1000
    expect(editor.gutter.locator(".bad")).to_have_count(0)
    assert lab.page.title() != "run"
    assert not any(frame.evaluate("window.ran") for frame in lab.page.frames)
