"""The editor in real JupyterLab, in a real browser."""

import io
import json
import random
import re

import numpy as np
import pytest
from lab import expect, jupyterlab
from PIL import Image

from rlpaint.library.linker import link
from rlpaint.painting import painting_id
from rlpaint.render.extract import SEED_NOTE

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=document.title='run'>"
SKETCH = f"""// Two berries {MARKUP}
const palette = {{ main: "red", leaf: "green" }};
function berry({{ x, y, size, colour }}) {{
  brush.wash(colour, 250);
  brush.circle(x + random(4), y, size);
}}
function setup() {{
  createCanvas(200, 200, WEBGL);
  background("white"); brush.noStroke(); window.ran = true;
  berry({{ x: -50, y: -50, size: 20, colour: palette.main }});
  berry({{ x: 50, y: 50, size: 20, colour: palette.leaf }});
}}"""
ONE = SKETCH.replace("WEBGL);", "WEBGL); // one")
OTHER = SKETCH.replace("Two berries", "Two plums").replace('"red"', '"purple"')
RED, GREEN, BLUE = range(3)


class Page:
    """The editor on a notebook's page. Any other attribute is its part of that name."""

    def __init__(self, lab):
        self.root = lab.page.locator(".rlpaint-editor")
        self.mouse, self.keyboard = lab.page.mouse, lab.page.keyboard

    def __getattr__(self, name):
        return self.root.locator(f"[data-part={name}]")

    def line(self, text):
        return self.code.locator(".cm-line", has_text=text)

    def expect_code(self, code):
        expect(self.code.locator(".cm-line")).to_have_text([line.strip() for line in code.split("\n")])

    def type_after(self, text, typed):
        self.line(text).click()
        self.keyboard.press("End")
        self.keyboard.type(typed)

    def paste_over(self, code):
        self.line("createCanvas").click()
        self.keyboard.press("Control+a")
        self.code.locator(".cm-content").evaluate(
            """(content, code) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", code);
              content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            }""",
            code,
        )

    def listed(self):
        """The drafts' names, newest first."""
        self.drafts.blur()
        self.drafts.focus()
        return self.drafts.locator("option").all_text_contents()[2:]

    def press(self, part, name):
        getattr(self, part).get_by_role("button", name=name, exact=True).click()

    def expect_written(self, code):
        """A linked sketch is these lines, and then the library's fold."""
        lines = self.code.locator(".cm-line")
        expect(lines).to_contain_text([line.strip() for line in code.split("\n")])
        assert lines.all_text_contents()[: code.count("\n") + 2] == [*code.split("\n"), ""]
        expect(self.code.locator(".folded")).to_contain_text("functions of the library")

    def wait(self):
        expect(self.status).to_have_text("Painted")
        expect(self.stage).not_to_have_class("rough")

    def point(self, x, y):
        """At shares of the picture's width and height."""
        self.stage.scroll_into_view_if_needed()
        box = self.stage.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def picture(self, name="after"):
        self.wait()
        read = "async (image) => [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())]"
        return np.asarray(Image.open(io.BytesIO(bytes(getattr(self, name).evaluate(read)))), int)

    def outlined(self, name):
        """The middle of an outline, in pixels."""
        expect(getattr(self, name)).to_be_visible()
        read = "(canvas) => [...canvas.getContext('2d').getImageData(0, 0, 200, 200).data]"
        alpha = np.reshape(getattr(self, name).evaluate(read), (200, 200, 4))[..., 3]
        return np.argwhere(alpha).mean(axis=0)[::-1]

    def download(self, name):
        with self.root.page.expect_download() as download:
            self.note.get_by_role("link", name=name).click()
        return download.value.path().read_bytes()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One notebook and one kernel serve every test."""
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        lab.write_cells("", "", "", "")
        lab.open(run=False)
        yield lab


@pytest.fixture
def lab(server):
    faults = []
    listener = lambda fault: "blob:" in (fault.stack or "") and faults.append(fault.stack)  # noqa: E731
    server.page.on("pageerror", listener)
    yield server
    server.page.remove_listener("pageerror", listener)
    server.command("notebook:clear-all-cell-outputs")
    server.page.evaluate("localStorage.clear(); globalThis.rlpaintDrafts?.clear()")
    assert faults == []


def run(lab, source, place=1):
    lab.page.evaluate(
        "([n, text]) => jupyterapp.shell.currentWidget.model.cells.get(n).sharedModel.setSource(text)",
        [place, source],
    )
    lab.run_cell(place)


def opened(lab, sketch=SKETCH, arguments=""):
    """A new editor, in the last one's place."""
    lab.page.evaluate("document.querySelector('.rlpaint-editor')?.classList.add('old')")
    start = "import pathlib, time, rlpaint\nif 'editor' in dir(): editor.close()"
    run(lab, f"{start}\neditor = rlpaint.Editor({sketch!r}, 'kept'{arguments})\neditor", place=0)
    expect(lab.page.locator(".rlpaint-editor:not(.old)")).to_be_visible()
    return Page(lab)


def patch(picture, channel):
    """How many pixels have this colour, and their middle."""
    places = np.argwhere(picture[..., channel] - picture.mean(axis=2) > 30)
    return len(places), places.mean(axis=0)[::-1] if len(places) else None


def near(x, y):
    return pytest.approx([x, y], abs=6)


def test_click_a_part_and_change_it(lab):
    editor = opened(lab)
    first, cells = editor.picture(), lab.cells()
    editor.mouse.move(*editor.point(0.75, 0.75))
    expect(editor.tag).to_have_text("berry, line 11")
    assert editor.outlined("hovered") == near(152, 150)
    editor.line("x: -50").click()
    assert editor.outlined("lit") == near(52, 50)

    editor.mouse.click(*editor.point(0.75, 0.75))
    expect(editor.code.locator(".cm-activeLine")).to_contain_text("x: 50, y: 50")
    expect(editor.controls.locator(".row > span")).to_have_text(["colour", "x", "y", "size"])
    expect(editor.trail.locator("button")).to_have_text(["berry", "brush.circle"])
    editor.controls.get_by_label("size", exact=True).fill("40")
    editor.controls.get_by_label("colour").fill("#0000ff")
    changed = SKETCH.replace("size: 20, colour: palette.leaf", 'size: 40, colour: "#0000ff"')
    editor.expect_code(changed)
    assert patch(editor.picture(), BLUE)[0] == pytest.approx(4 * patch(first, GREEN)[0], rel=0.2)

    editor.mouse.move(*editor.point(0.75, 0.75))
    editor.mouse.down()
    editor.mouse.move(*editor.point(0.25, 0.7), steps=3)
    editor.mouse.up()
    editor.expect_code(changed.replace("x: 50, y: 50", "x: -50, y: 40"))
    assert patch(editor.picture(), BLUE)[1] == near(52, 140)

    editor.controls.get_by_text("Duplicate").click()
    expect(editor.code.locator(".cm-activeLine")).to_contain_text("x: -10, y: 70, size: 40")
    editor.controls.get_by_text("Remove").click()
    expect(editor.line("x: -10")).to_have_count(0)
    editor.palette.get_by_label("Palette: main").fill("#00aa00")
    assert patch(editor.picture(), GREEN)[1] == near(52, 50)
    editor.compare.click()
    expect(editor.before).to_be_visible()
    assert np.array_equal(editor.picture("before"), first)

    for _ in range(6):  # each of the changes above is one step
        editor.keyboard.press("Control+z")
    editor.expect_code(SKETCH)
    expect(editor.undo).to_be_disabled()
    assert np.array_equal(editor.picture(), first)
    editor.redo.click()
    expect(editor.line("size: 40")).to_have_count(1)

    editor.undo.click()
    editor.wait()
    editor.more.click()
    editor.takes.get_by_role("button", name="mirrored").click()
    assert patch(editor.picture(), RED)[1] == near(152, 50)
    assert lab.cells() == cells


LINKED = """// A lemon
const palette = { paper: "#ffffff", wash: "#c0c0c0" };
const hand = { fill: "wash", backdrop: "cloud", light: 0.7 };

function setup() {
  page(200, 100);
  lemon({ x: -50, y: 30, size: 70, pin: "foot", leaves: false, seed: 1 });
}"""


def test_a_linked_sketch_is_changed_by_its_written_lines(lab):
    editor = opened(lab, LINKED)
    editor.wait()
    expect(editor.code.locator(".folded")).to_contain_text("functions of the library")
    box = editor.stage.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(2, abs=0.02)
    editor.mouse.click(*editor.point(0.6, 0.3))
    expect(editor.code.locator(".cm-activeLine")).to_contain_text("page(200, 100)")
    expect(editor.controls.locator(".row > span")).to_have_text(["width", "height", "light"])

    editor.mouse.move(*editor.point(0.25, 0.6))
    editor.mouse.down()
    editor.mouse.move(*editor.point(0.75, 0.6), steps=3)
    editor.mouse.up()
    expect(editor.trail.locator("button")).to_have_count(0)
    editor.controls.get_by_label("colour").fill("#0000ff")
    changed = 'lemon({ x: 50, y: 30, size: 70, pin: "foot", leaves: false, colour: "#0000ff", seed: 1 });'
    expect(editor.code.locator(".cm-activeLine")).to_have_text(changed)
    assert patch(editor.picture(), BLUE)[1][0] == pytest.approx(150, abs=8)

    editor.line("page(200").click()
    editor.keyboard.press("End")
    editor.keyboard.insert_text('\npear({ x: -50, y: 0, size: 70, colour: "red" });')
    assert patch(editor.picture(), RED)[1][0] == pytest.approx(50, abs=8)
    editor.mouse.move(*editor.point(0.25, 0.6))
    expect(editor.tag).to_have_text("pear, line 7")

    drafts = "Object.entries(localStorage).filter(([key]) => key.startsWith('rlpaint draft')).join()"
    assert len(lab.page.evaluate(drafts)) < len(link(LINKED)) / 10
    opened(lab, LINKED)
    editor.take.click()
    assert patch(editor.picture(), RED)[1][0] == pytest.approx(50, abs=8)
    expect(editor.code.locator(".folded")).to_contain_text("functions of the library")


def test_the_hand_and_the_page_are_picked_from_pictures(lab):
    editor = opened(lab, LINKED)
    editor.press("chips", "fill")
    expect(editor.tiles.locator("[aria-pressed=true]")).to_have_text("wash")
    expect(editor.tiles.locator("img[src]")).to_have_count(7)
    editor.tiles.get_by_role("button", name="dabs").hover()
    before, promised = editor.picture(), editor.picture("peek")
    editor.press("tiles", "dabs")
    editor.expect_written(code := LINKED.replace('fill: "wash"', 'fill: "dabs"'))
    assert np.array_equal(editor.picture(), promised) and not np.array_equal(before, promised)

    editor.press("tabs", "Page")
    editor.press("tiles", "banner")
    editor.expect_written(code.replace("200, 100", "896, 320"))
    editor.fit.click()
    expect(editor.line("lemon({")).to_contain_text("x: -184, y: 110, size: 258")
    editor.undo.click(click_count=3)
    editor.expect_written(LINKED)


def test_a_thing_is_added_by_name_swapped_and_brought_forward(lab):
    editor = opened(lab, LINKED)
    editor.press("tabs", "Things")
    editor.press("chips", "+ Add a thing")
    editor.search.fill(MARKUP)
    expect(editor.advice).to_contain_text(f"The library has no “{MARKUP}”")
    editor.search.fill("A Kitten")
    expect(editor.tiles.locator("img[src]").first).to_be_visible()
    editor.search.press("Enter")
    start, lemon, end = LINKED.rsplit("\n", 2)
    editor.expect_written("\n".join([start, lemon, "  cat({ x: 56, y: 24, size: 30, seed: 2 });", end]))

    editor.press("controls", "Swap")
    editor.search.fill("appl")
    editor.press("tiles", "apple")
    for name, value in {"x": "-50", "y": "0", "size": "20"}.items():
        editor.controls.get_by_label(f"{name}, as a number").fill(value)
    editor.controls.get_by_label("colour").fill("#0000ff")
    apple = '  apple({ x: -50, y: 0, size: 20, colour: "#0000ff", seed: 2 });'
    assert patch(editor.picture(), BLUE)[0] > 100

    editor.press("chips", "lemon")
    editor.press("controls", "Forward")
    editor.expect_written("\n".join([start, apple, lemon, end]))
    expect(editor.chips.locator("[aria-pressed=true]")).to_have_text("lemon")
    assert patch(editor.picture(), BLUE)[0] == 0
    editor.press("chips", "apple")
    editor.press("controls", "natural")
    expect(editor.line("apple({")).to_have_text("apple({ x: -50, y: 0, size: 20, seed: 2 });")


CUT_OFF = """(root) => [...root.querySelectorAll("button, input, select")].filter((control) => {
  const { left, right, bottom, width } = control.getBoundingClientRect();
  const frame = (control.closest(".inspector") ?? root).getBoundingClientRect();
  const spills = [frame.left - left, right - frame.right, right - innerWidth, bottom - frame.bottom];
  if (control.matches(".bar button, .inspector button")) spills.push(control.scrollWidth - width);
  return width && Math.max(...spills) > 1;
}).map((control) => control.outerHTML)"""


def test_on_a_phone_nothing_is_cut_off_and_a_transparent_card_is_saved(lab):
    wide = lab.page.viewport_size
    lab.page.set_viewport_size({"width": 375, "height": 800})
    try:
        editor = opened(lab, LINKED)
        editor.options.click()
        editor.size.select_option("A6")
        editor.transparent.check()
        steps = [("tabs", tab) for tab in ("Hand", "Scene", "Page", "Things")]
        for step in [*steps, ("chips", "lemon"), ("controls", "Swap")]:
            editor.press(*step)
            assert editor.root.evaluate(CUT_OFF) == []
        editor.dpi.fill("0")
        editor.save.click()
        expect(editor.note).to_contain_text("Not saved. The dpi must be")
        editor.dpi.fill("50")
        editor.save.click()
        expect(editor.note).to_contain_text("291 × 207 pixels")  # noqa: RUF001
        card = Image.open(io.BytesIO(editor.download("a-lemon.png")))
        assert card.size == (291, 207) and card.getchannel("A").getextrema() == (0, 255)
        editor.transparent.uncheck()
        expect(editor.save).to_have_text("Save")
        assert editor.root.evaluate(CUT_OFF) == []
    finally:
        lab.page.set_viewport_size(wide)
        for file in lab.folder.glob("kept/a-lemon.*"):
            file.unlink()


def test_uneven_typing_faults_and_edits_from_python(lab):
    editor = opened(lab)
    editor.type_after("background", " background('")
    dice = random.Random(0)
    for letter in "khaki');":
        editor.keyboard.type(letter)
        lab.page.wait_for_timeout(dice.uniform(150, 450))
    typed = SKETCH.replace("true;", "true; background('khaki');")
    assert list(editor.picture()[0, 0]) == pytest.approx([240, 230, 140], abs=4)
    editor.expect_code(typed)

    editor.keyboard.insert_text(f' throw Error("{MARKUP}");')
    expect(editor.alert).to_contain_text(f"line 9: {MARKUP}")
    expect(editor.code.locator(".at-fault")).to_contain_text("throw Error")
    assert MARKUP in editor.code.locator(".at-fault").evaluate(
        "(line) => getComputedStyle(line, '::after').content"
    )
    lab.page.set_viewport_size({"width": 800, "height": 700})
    for part in (editor.stage, editor.alert):
        expect(part).to_be_in_viewport(ratio=0.99)
    lab.page.set_viewport_size({"width": 1200, "height": 950})

    editor.type_after("createCanvas", " for (;;);")
    expect(editor.alert).to_contain_text("If a loop never ends")
    run(lab, "print(editor.code.splitlines()[8])")  # the kernel is free all the while
    expect(lab.page.locator(".jp-Cell").nth(1)).to_contain_text("khaki")
    editor.drafts.select_option(label="The painting as it was opened")
    editor.wait()
    expect(editor.code.locator(".at-fault")).to_have_count(0)

    run(lab, "editor.seed = 3; editor.code += '\\n// mine'")
    editor.expect_code(SKETCH + "\n// mine")
    expect(editor.caption).to_have_text("seed 3")
    editor.wait()
    expect(editor.needs).to_contain_text("chat=")
    assert lab.page.title() != "run"
    assert not any(frame.evaluate("window.ran") for frame in lab.page.frames)


def test_typing_at_the_end_of_a_line_at_fault_keeps_its_line_break(lab):
    editor = opened(lab)
    editor.type_after("background", " nope")
    typed = " nope"
    for letter in "abc":
        expect(editor.code.locator(".at-fault")).to_have_attribute("data-fault", re.compile(typed.strip()))
        editor.keyboard.type(letter)
        typed += letter
        editor.expect_code(SKETCH.replace("true;", f"true;{typed}"))


def test_an_unclosed_bracket_is_blamed_on_its_own_line(lab):
    editor = opened(lab)
    editor.type_after("x: -50", " berry({ x: 0, y: 0,")
    expect(editor.alert).to_contain_text('line 10: A "{" here is never closed')
    expect(editor.code.locator(".at-fault")).to_contain_text("x: -50")


def test_edits_are_offered_after_a_restart_a_rerun_and_a_reload(lab):
    editor = opened(lab)
    expect(editor.unsaved).to_be_empty()
    editor.type_after("createCanvas", " // one")
    editor.reseed.click()
    expect(editor.unsaved).to_have_text("Unsaved")
    lab.command("docmanager:save")

    lab.kernel_call("restart")
    expect(editor.alert).to_contain_text("The kernel has stopped")
    editor.save.click()
    expect(editor.note).to_contain_text("Not saved. The kernel has stopped.")
    assert editor.download("two-berries.js").decode() == f"{ONE}{SEED_NOTE}1\n"
    expect(lab.page.get_by_text("This editor is not running")).to_be_hidden()

    lab.page.reload()  # The saved notebook names a widget that has gone with its kernel.
    expect(lab.page.get_by_text("This editor is not running")).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_be_hidden()
    lab.wait_until_idle()
    for _ in range(2):
        opened(lab)
        expect(editor.offer).to_contain_text("in Draft 1. Two berries, 1 line changed, seed 1")
        editor.expect_code(SKETCH)
        expect(editor.caption).to_have_text("seed 0")
    editor.take.click()
    editor.expect_code(ONE)
    expect(editor.caption).to_have_text("seed 1")
    expect(editor.offer).to_be_hidden()
    editor.wait()

    lab.command("docmanager:save")
    run(lab, "while not pathlib.Path('free').exists(): time.sleep(0.1)")
    editor.type_after("berry({ x: 50", ' background("blue"); brush.circle(0, 0, 9);')
    expect(editor.alert).to_contain_text("The kernel is busy")
    lab.page.reload()
    expect(lab.page.locator(".jp-Cell").first).to_be_visible()
    (lab.folder / "free").touch()
    editor.wait()
    if editor.offer.is_visible():  # else the kernel has heard the edit since it came free
        editor.take.click()
    expect(editor.line('background("blue")')).to_have_count(1)
    assert patch(editor.picture(), BLUE)[0] > 30_000
    assert len(editor.listed()) == 1


def test_it_comes_back_from_a_reload_that_is_too_slow_for_jupyterlab_and_for_anywidget(lab):
    editor = opened(lab)
    editor.type_after("createCanvas", " // one")
    editor.wait()
    lab.command("docmanager:save")
    slow = """if (sessionStorage.slow) {
      sessionStorage.clear();
      const [later, timeout] = [setTimeout, AbortSignal.timeout];
      // JupyterLab's last sleep in its search for a widget lasts until the widget has come.
      window.setTimeout = (act, time, ...rest) => {
        if (time !== 100 || !Error().stack.includes("get_model")) return later(act, time, ...rest);
        const wake = () => (window.late ? later(act, 2000) : later(wake, 100));
        return wake();
      };
      // The widget has no time at all to load.
      AbortSignal.timeout = (time) => {
        if (time !== 2000) return timeout.call(AbortSignal, time);
        const controller = (window.late = new AbortController());
        queueMicrotask(() => controller.abort());
        AbortSignal.timeout = timeout;
        return controller.signal;
      };
    }"""
    lab.page.add_init_script(slow)
    lab.page.evaluate("sessionStorage.slow = true")
    with lab.page.expect_console_message(lambda message: "widget model not found" in message.text):
        lab.page.reload()
    editor.expect_code(ONE)
    expect(editor.offer).to_be_hidden()
    editor.palette.get_by_label("Palette: main").fill("#0000ff")
    assert patch(editor.picture(), BLUE)[1] == near(52, 50)


def test_no_edit_is_replaced_without_a_way_back(lab):
    editor = opened(lab)
    editor.type_after("createCanvas", " // one")
    editor.paste_over(f"{OTHER}{SEED_NOTE}7")
    expect(editor.caption).to_have_text("seed 7")
    editor.wait()
    expect(editor.unsaved).to_have_text("Unsaved")
    expect(editor.offer).to_contain_text("kept in Draft 1. Two berries, 1 line changed")
    editor.keyboard.press("Control+z")  # the code and its seed are one step
    editor.expect_code(ONE)
    expect(editor.caption).to_have_text("seed 0")
    expect(editor.offer).to_be_hidden()

    editor.keyboard.press("Control+a")
    editor.keyboard.press("Delete")
    editor.keyboard.type("x")
    editor.take.click()
    editor.expect_code(ONE)

    run(lab, f"editor.code = {OTHER!r}\nfor editor.seed in range(60): pass")
    expect(editor.caption).to_have_text("seed 59")
    expect(editor.unsaved).to_have_text("Unsaved")
    editor.take.click()
    editor.expect_code(ONE)
    expect(editor.caption).to_have_text("seed 0")

    editor.drafts.select_option(label="The painting as it was opened")
    editor.expect_code(SKETCH)
    expect(editor.unsaved).to_be_empty()
    names = editor.listed()
    assert [name.split(":")[0] for name in names] == ["Draft 1", "Draft 3", "Draft 2"]
    editor.drafts.select_option(label=names[2])
    expect(editor.line("Two plums")).to_have_count(1)
    expect(editor.caption).to_have_text("seed 7")


def test_a_file_opens_as_itself_and_a_good_save_clears_a_bad_one(lab):
    editor = opened(lab)
    editor.reseed.dblclick()
    expect(editor.caption).to_have_text("seed 2")
    picture, kept = editor.picture(), lab.folder / "kept"
    for name, reason in [("", "Give the file a name"), (" .js", "Give the"), ("../up", "'../up' is not a")]:
        editor.name.fill(name)
        expect(editor.note).to_be_hidden()
        editor.keyboard.press("Control+s")
        expect(editor.note).to_contain_text(f"Not saved. {reason}")
    editor.name.clear()
    editor.name.press_sequentially("berries.js")
    editor.save.dblclick(force=True)
    expect(editor.save).to_have_text("Saved")
    expect(editor.unsaved).to_be_empty()

    editor.type_after("createCanvas", "?")
    editor.keyboard.press("Control+s")
    expect(editor.note).to_contain_text("Not saved. The sketch does not paint")
    editor.undo.click()
    expect(editor.note).to_contain_text("Saved in kept")
    for name in ("berries.js", "berries.png", "berries.html"):
        assert editor.download(name) == (kept / name).read_bytes()

    editor.paste_over(OTHER)
    opened(lab, "berries.js")
    expect(editor.offer).to_contain_text("Two plums")
    assert np.array_equal(editor.picture(), picture)
    expect(editor.caption).to_have_text("seed 2")
    editor.expect_code(SKETCH)
    editor.decline.click()
    expect(editor.offer).to_be_hidden()
    editor.reseed.click()
    editor.keyboard.press("Control+s")
    expect(editor.note).to_contain_text("berries-2.js")
    assert (kept / "berries-2.js").read_text().split("--seed ")[1:] == ["3\n"]
    assert len(list(kept.iterdir())) == 6


def test_a_draft_with_no_version_is_offered_and_a_damaged_one_hides_none(lab):
    old = {"code": ONE, "seed": "4", "widget": "w", "turn": 0, "opening": painting_id(SKETCH, 0), "time": 1}
    stored = {"rlpaint draft a": json.dumps(old), "rlpaint draft b": "{", "rlpaint draft c": "null"}
    lab.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    editor = opened(lab)
    editor.take.click()
    editor.expect_code(ONE)
    expect(editor.caption).to_have_text("seed 4")


def test_with_storage_forbidden_drafts_last_as_long_as_the_page(lab):
    lab.page.evaluate("""() => {
      window.allowed = Object.getOwnPropertyDescriptor(window, "localStorage");
      const get = () => { throw new DOMException("Access is denied.", "SecurityError") };
      Object.defineProperty(window, "localStorage", { get, configurable: true });
    }""")
    try:
        editor = opened(lab)
        editor.type_after("createCanvas", " // one")
        expect(editor.unsaved).to_have_text("Unsaved, and this browser keeps no draft")
        editor.paste_over(OTHER)
        editor.take.click()
        editor.wait()
        opened(lab)
        expect(editor.offer).to_contain_text("in 2 drafts")
        editor.take.click()
        editor.expect_code(ONE)
    finally:
        lab.page.evaluate("void Object.defineProperty(window, 'localStorage', allowed)")


def test_a_change_in_words_is_a_diff_to_accept_or_undo(lab, serve):
    block = "<<<<<<< SEARCH\n{}\n=======\n{}\n>>>>>>> REPLACE"
    replies = [block.format('"green"', '"blue"'), block.format('"red"', '"lime"'), MARKUP, MARKUP]
    model = serve(lambda _: replies.pop(0))
    editor = opened(lab, arguments=f", rlpaint.Chat('scripted', {model.url!r})")
    editor.wish.press_sequentially("make the leaves blue")
    editor.wish.press("Enter")
    editor.type_after("createCanvas", " // typed meanwhile")
    expect(editor.code.locator(".cm-deletedChunk")).to_contain_text('"green"')
    assert patch(editor.picture(), BLUE)[1] == near(152, 150)
    editor.accept.click()
    expect(editor.code.locator(".cm-deletedChunk")).to_have_count(0)
    accepted = SKETCH.replace('"green"', '"blue"').replace("WEBGL);", "WEBGL); // typed meanwhile")
    editor.expect_code(accepted)

    editor.ask.click()
    editor.reject.click()
    editor.expect_code(accepted)
    editor.wish.fill("something else")
    editor.ask.click()
    expect(editor.note).to_contain_text(f"Nothing was changed. The reply changes nothing: {MARKUP}")
    editor.expect_code(accepted)


def test_typing_at_the_end_of_the_line_above_a_diff_keeps_its_line_break(lab, serve):
    model = serve(lambda _: '<<<<<<< SEARCH\n"green"\n=======\n"blue"\n>>>>>>> REPLACE')
    editor = opened(lab, arguments=f", rlpaint.Chat('scripted', {model.url!r})")
    editor.wish.fill("make the leaves blue")
    editor.ask.click()
    expect(editor.code.locator(".cm-deletedChunk")).to_be_visible()
    editor.type_after("Two berries", " and more")
    editor.expect_code(SKETCH.replace('"green"', '"blue"').replace(MARKUP, f"{MARKUP} and more"))
