import io
import re
import threading

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

import rlpaint
from rlpaint.cli import main
from rlpaint.library.linker import link
from rlpaint.painting import painting_id
from rlpaint.render import read_sketch
from rlpaint.render.browser import find_browser
from rlpaint.render.extract import SEED_NOTE
from rlpaint.render.prints import Print
from rlpaint.views import editor

MARKUP = "</script></pre><!--<script>document.title='run'</script>"
SKETCH = f"""const note = "{MARKUP}", x = Math.random() * 80 - 40;
function setup() {{
  createCanvas(512, 256, WEBGL); pixelDensity(1); background("ivory");
  brush.fill("crimson", 220); brush.circle(x, random(-40, 40), 70);
  brush.set("pen", "navy", 3); brush.line(-200, random(-90, 90), 200, random(-90, 90));
}}"""
# Too wide to be enlarged, and so quick to export.
STRIP = f"""const note = "{MARKUP}";
function setup() {{ createCanvas(1700, 20, WEBGL); brush.fill("teal"); brush.circle(random(99), 0, 9); }}"""


def distance(a, b):
    return np.abs(
        np.subtract(*(np.asarray(i.convert("RGB").resize((128, 64)), float) for i in (a, b)))
    ).mean()


@pytest.mark.slow
def test_the_sketch_the_print_and_the_page_all_give_the_painting(renderer, tmp_path):
    painting, other = renderer.render_many([SKETCH, SKETCH], [5, 6])
    (tmp_path / "<b>rose.png").write_text("mine")
    sketch, picture, page = rlpaint.export(painting, tmp_path, "<b>rose")
    assert sketch.name == "<b>rose-2.js" and (tmp_path / "<b>rose.png").read_text() == "mine"
    assert renderer.render(sketch.read_text(), 5).image == painting.image

    near = distance(painting.image, other.image) / 4
    assert Image.open(picture).size == (3072, 1536)
    assert distance(Image.open(picture), painting.image) < near

    with sync_playwright() as playwright:
        tab, asked = playwright.chromium.launch(executable_path=find_browser()).new_page(), []
        tab.set_default_timeout(120_000)
        tab.on("request", lambda request: asked.append(request.url))
        tab.goto(page.as_uri())
        tab.frames[1].wait_for_function("window.p5?.instance?._setupDone")
        assert distance(Image.open(io.BytesIO(tab.locator("iframe").screenshot())), painting.image) < near
        assert tab.title() == tab.locator("h1").text_content() == "<b>rose"
        assert tab.locator("pre").text_content() == SKETCH
        assert asked == [page.as_uri()]


@pytest.mark.slow
def test_a_fine_brush_is_as_dark_in_print(renderer, tmp_path):
    lines = "brush.set('pastel', 'black', 1); for (let y = -20; y < 20; y += 5) brush.line(-200, y, 200, y)"
    painting = renderer.render(f"function setup() {{ createCanvas(512, 64, WEBGL); {lines} }}")
    large = Image.open(rlpaint.export(painting, tmp_path)[1])
    assert 255 - np.mean(large) == pytest.approx(255 - np.mean(painting.image), rel=0.25)


@pytest.mark.slow
def test_thin_coats_are_as_dark_and_as_smooth_in_print(renderer, tmp_path):
    sketch = """const palette = {}, hand = { fill: "wet", grain: 0.7, light: 1 };
    function setup() { page(1000, 128); lemon({ size: 150 }); }"""
    painting = renderer.render(sketch)
    script, picture, _ = rlpaint.export(painting, tmp_path)
    assert script.read_text() == f"{link(sketch)}{SEED_NOTE}0\n"
    lemon = np.s_[30:100, 450:550]
    printed, shown = (
        np.asarray(image, float)[lemon] for image in (Image.open(picture).reduce(3), painting.image)
    )
    assert np.abs(printed - shown).mean() < 1.5


@pytest.mark.parametrize(("code", "name"), [("function setup() {", "a"), (STRIP, "a/b"), (STRIP, " ")])
def test_a_failed_sketch_or_a_bad_name_writes_nothing(code, name, renderer, tmp_path):
    with pytest.raises(rlpaint.RlpaintError, match=r"does not paint|not a file name"):
        rlpaint.export(renderer.render(code), tmp_path / "out", name)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_an_edit_from_python_takes_over_from_one_that_never_ends(monkeypatch):
    monkeypatch.setattr(editor, "PATIENCE", 0.5)
    widget, results, painted = rlpaint.Editor(SKETCH), [], threading.Event()
    widget.observe(lambda change: (results.append(change.new), painted.set()), "_result")
    widget.code = "function setup() { for (;;); }"
    assert not painted.wait(1)
    widget.code = f"Here it is.\n\n```js\n{SKETCH.replace('brush.line', 'brush.lime')}\n```"
    assert painted.wait(120)
    widget.close()
    assert [result["line"] for result in results] == [8]
    assert widget.painting.status == "runtime_error"


@pytest.mark.slow
@pytest.mark.parametrize("added", ["", "const more = 1;\n"])
def test_an_export_saved_again_has_one_seed(renderer, tmp_path, added):
    first = rlpaint.export(renderer.render(STRIP, 5), tmp_path)[0]
    again = rlpaint.export(renderer.render(first.read_text() + added, 6), tmp_path)[0].read_text()
    assert re.findall(r"--seed (\d+)", again) == ["6"] and added in again


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_sketch_saved_on_windows_is_the_same_painting(renderer, tmp_path, encoding):
    code = f"// Rosé\n{STRIP}"
    (tmp_path / "rose.js").write_text(f"{code}{SEED_NOTE}5\n", encoding, newline="\r\n")
    added = rlpaint.Store().add_files(tmp_path / "rose.js", renderer=renderer)
    assert added.new == [painting_id(code, 5)]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["", "\n"])
def test_an_export_is_the_same_painting_wherever_it_comes_back(renderer, tmp_path, ending):
    painting = renderer.render(STRIP + ending, 5)
    files = rlpaint.export(painting, tmp_path / "saved")
    text = files[0].read_text()
    assert renderer.render(text) == renderer.render(text.replace("\n", "\r\n")) == painting
    assert renderer.render(text, 0).seed == 0

    assert renderer.render(read_sketch(files[2])) == painting

    assert main(["render", str(files[0]), "--out", str(tmp_path)]) == 0
    assert Image.open(tmp_path / "painting.png").tobytes() == painting.image.tobytes()
    widget = rlpaint.Editor(text)
    widget.close()
    assert (widget.code, widget.seed) == (painting.code, 5)

    store = rlpaint.Store()
    added = store.add_files(tmp_path / "saved", renderer=renderer)
    assert (added.new, set(added.known), added.refused) == ([painting.id], {painting.id}, {})
    for file in files:
        alone = file.rename(tmp_path / f"alone-{file.suffix[1:]}{file.suffix}")
        assert store.add_files(alone, renderer=renderer).known == [painting.id]


@pytest.mark.slow
def test_a_preview_is_exported_as_the_finished_painting(renderer, tmp_path):
    rough, fine = renderer.preview(STRIP), renderer.render(STRIP)
    assert rough.image.tobytes() != fine.image.tobytes()
    assert Image.open(rlpaint.export(rough, tmp_path)[1]).tobytes() == fine.image.tobytes()


CARD = """const palette = { paper: "%s" }, hand = { fill: "wash", ground: "shadow", light: 0.7 };
function setup() {
  page(112, 160);
  egg({ y: -30, size: 70, colour: "white" });
  pear({ y: 45, size: 50, colour: "navy", leaves: false });
}"""


def laid_over(picture, colour):
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, colour), picture), int)[..., :3]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["#faf7ef", "#fefefc", "#23232a"])
def test_a_transparent_picture_over_its_paper_is_the_original(renderer, tmp_path, paper):
    painting = renderer.render(CARD % paper)
    whole, lifted = (
        Image.open(rlpaint.export(painting, tmp_path, width=300, transparent=transparent)[1])
        for transparent in (False, True)
    )
    assert whole.size == lifted.size == (300, 429)
    assert np.percentile(np.abs(laid_over(lifted, paper) - np.asarray(whole)), 99.9) <= 3
    alpha = np.asarray(lifted)[..., 3]
    assert not alpha[:20].any() and alpha[110:160, 130:170].min() == 255  # the white egg is no hole
    if paper != "#23232a":  # on black, the rim of the navy pear is no lighter than its middle
        pear, rim = np.s_[250:], (alpha > 0) & (alpha < 255)
        on_black = laid_over(lifted, "black").mean(axis=2)[pear]
        assert np.percentile(on_black[rim[pear]], 99) < np.percentile(on_black[alpha[pear] == 255], 90)


@pytest.mark.parametrize(
    ("wanted", "canvas", "size"),
    [
        (Print(paper="a5"), (448, 640), (1748, 2480)),
        (Print(paper="A4", dpi=150), (640, 448), (1754, 1240)),
        (Print(paper="letter"), (512, 512), (2550, 3300)),
        (Print(width=1000), (896, 320), (1000, 357)),
    ],
)
def test_a_stated_size_in_pixels(wanted, canvas, size):
    assert wanted.size_for(Image.new("RGB", canvas)) == size


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        ({"width": 0}, "whole number"),
        ({"width": 1.5}, "whole number"),
        ({"paper": "A5", "dpi": "300"}, "whole number"),
        ({"paper": "B9"}, "Choose from A6"),
        ({"paper": "A5", "width": 9}, "not both"),
        ({"paper": "A2", "dpi": 1200}, "the limit is 8,000"),
    ],
)
def test_a_bad_size_is_refused(tmp_path, wanted, said):
    painting = rlpaint.Painting(STRIP, 0, "ok", image=Image.new("RGB", (9, 9)))
    with pytest.raises(rlpaint.RlpaintError, match=said):
        rlpaint.export(painting, tmp_path / "out", **wanted)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_render_states_a_size_and_leaves_out_the_paper(command, tmp_path):
    disc = 'createCanvas(64, 64, WEBGL); background("tan"); brush.wash("navy", 255); brush.circle(0, 0, 20)'
    (tmp_path / "disc.js").write_text(f"function setup() {{ {disc} }}")

    def rendered(*flags):
        status, (line,), _ = command("render", "disc.js", "--out", "out", *flags)
        assert status == 0
        return Image.open(line["image"])

    sticker = rendered("--transparent")
    assert (sticker.size, sticker.getpixel((0, 0))[3]) == ((64, 64), 0)
    assert rendered("--width", "200").size == (200, 200)
    card = rendered("--paper", "4x6", "--dpi", "30")
    assert (card.size, round(card.info["dpi"][0])) == ((120, 180), 30)
    assert card.getpixel((60, 2)) == (210, 180, 140)  # a margin of the same paper
