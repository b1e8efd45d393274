"""The rating widget in real JupyterLab, in a real browser."""

import shutil

import psutil
import pytest
from lab import Lab, expect, jupyterlab
from test_pool_data import no_starter, painting  # noqa: F401

from rlpaint.painting import Painting
from rlpaint.pool.order import shuffled
from rlpaint.pool.store import Store

pytestmark = pytest.mark.slow

SHOWN = ".rlpaint-rater [data-part=stage] img"


class RaterLab(Lab):
    """A notebook of one cell, which shows the widget on a store with no starter paintings."""

    def write(self, store, arguments="", *more):
        self.write_cells(
            "import os, pathlib, rlpaint.workspace as workspace\n"
            "from rlpaint.pool.store import Store\n"
            "from rlpaint.views.rater import Rater\n"
            "pathlib.Path('pid').write_text(str(os.getpid())); workspace.STARTER = pathlib.Path('none')\n"
            f"Rater(Store({str(store.path)!r}), {arguments})",
            *more,
        )

    def run(self):
        self.command("notebook:run-cell")
        self.page.locator(SHOWN).click()

    def part(self, name):
        return self.page.locator(f".rlpaint-rater [data-part={name}]")

    def expect_shown(self, id):
        expect(self.page.locator(SHOWN)).to_have_attribute("data-id", id)

    def kernel(self):
        return psutil.Process(int((self.folder / "pid").read_text()))


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab"), RaterLab) as lab:
        yield lab


def test_thirty_ratings_less_one_undone_survive_a_killed_kernel(lab):
    store = Store()
    store.add(map(painting, range(60)))
    order = [entry.id for entry in shuffled(store.entries())]
    lab.write(store)
    lab.open()
    cells = lab.cells()

    # In a notebook's command mode, 1, 2 and 3 turn the cell into a heading, and these others edit cells.
    for n in range(30):
        lab.expect_shown(order[n])
        lab.page.keyboard.press("123"[n % 3])
    for key in ["a", "b", "d", "d", "x", "m", "Shift+Enter", "u"]:
        lab.page.keyboard.press(key)
    expect(lab.part("status")).to_have_text("Undone")
    lab.expect_shown(order[29])
    assert lab.cells() == cells

    lab.kernel().kill()
    lab.page.get_by_role("button", name="Ok", exact=True).click()  # JupyterLab reports the death.
    lab.page.locator(SHOWN).click()
    lab.page.keyboard.press("1")
    expect(lab.part("status")).to_contain_text("1 not saved yet")
    expect(lab.part("progress")).to_have_text("29 of 60 rated")
    expect(lab.page.get_by_text("This rater is not running")).to_be_hidden()
    lab.command("docmanager:save")

    lab.open(run=False)  # The saved notebook names a widget that has gone with its kernel.
    expect(lab.page.get_by_text("This rater is not running")).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_be_hidden()
    lab.run()
    expect(lab.part("progress")).to_have_text("29 of 60 rated")
    expect(lab.part("counts")).to_have_text("love 10okay 10nope 9")
    lab.expect_shown(order[29])
    assert store.ratings() == {(order[n], "me"): ("love", "okay", "nope")[n % 3] for n in range(29)}
    assert lab.cells() == cells


def test_fast_keys_skip_code_and_the_grid(lab):
    markup = "<img src=x onerror=document.title='run'>"
    store = Store()
    for n in range(30):
        p = painting(n)
        store.add(
            [Painting(f"{markup}{n}", 0, "ok", image=p.image)], colour=("red", markup)[n % 2], source="gpt"
        )
    entries = shuffled(store.entries())
    order = [entry.id for entry in entries]
    lab.write(store, repr(markup))
    lab.open()
    keys, widget = lab.page.keyboard, lab.page.locator(".rlpaint-rater")

    # A kernel that lags: the page moves on, calls nothing saved, and drops keys once it has no painting.
    kernel = lab.kernel()
    kernel.suspend()
    try:
        keys.type("s1231231222")
        expect(lab.part("status")).to_contain_text("8 not saved yet")
        expect(lab.part("progress")).to_have_text("0 of 30 rated")
    finally:
        kernel.resume()
    expect(lab.part("status")).to_have_text("Saved: love")
    rated = dict(zip(order[1:8], ["love", "okay", "nope"] * 3, strict=False))
    assert store.ratings() == {(id, markup): tier for id, tier in rated.items()}

    for _ in range(3):
        keys.down("c")  # Held down, a key acts once.
    keys.down("c")
    keys.up("c")
    expect(lab.part("code")).to_be_visible()
    expect(lab.part("code")).to_have_text(entries[8].code)
    expect(lab.part("id")).to_have_text(entries[8].id)
    expect(lab.part("rater")).to_have_value(markup)
    assert widget.locator("img").count() == 1 and "gpt" not in widget.inner_html()

    keys.press("g")
    tiles = widget.locator("figure")
    expect(tiles).to_have_count(7)
    lab.part("colour").select_option("red")
    expect(tiles).to_have_count(sum(entry.colour == "red" for entry in entries[1:8]))
    lab.part("colour").select_option("")
    lab.part("tier").select_option("love")
    expect(tiles).to_have_count(3)
    widget.locator(f"figure[data-id={order[1]}] [data-do=nope]").click()
    expect(tiles).to_have_count(2)
    assert store.ratings()[order[1], markup] == "nope"
    keys.type("1ug")
    expect(lab.part("status")).to_have_text("Undone")
    assert store.ratings() == {(id, markup): tier for id, tier in rated.items()}

    widget.locator("nav > [data-do=okay]").click()
    expect(lab.part("status")).to_have_text("Saved: okay")
    assert store.ratings()[order[8], markup] == "okay"

    shutil.move(store.path, lab.folder / "moved.sqlite")
    keys.press("1")
    expect(lab.part("status")).to_contain_text("Not saved. Could not use the store")
    lab.expect_shown(order[9])


def test_each_tab_rates_under_its_own_name_and_a_double_click_rates_once(lab):
    store = Store()
    store.add(map(painting, range(20)))
    order = [entry.id for entry in shuffled(store.entries())]
    lab.write(store, "'ana'")
    lab.open()
    lab.page.locator(".rlpaint-rater nav > [data-do=love]").dblclick()
    expect(lab.part("status")).to_have_text("Saved: love")
    lab.expect_shown(order[1])
    lab.command("docmanager:save")

    other = RaterLab(lab.page.context.browser.new_page(), lab.folder, lab.address, lab.token)
    other.page.goto(f"{lab.address}doc/workspaces/other/tree/{lab.name}?token={lab.token}")
    other.expect_shown(order[1])
    other.part("rater").fill("")
    other.part("rater").press_sequentially("Gus 1\n")  # these are also the widget's keys
    other.expect_shown(order[0])
    other.page.keyboard.press("3")
    expect(other.part("status")).to_have_text("Saved: nope")
    other.page.close()
    lab.page.keyboard.press("2")
    expect(lab.part("status")).to_have_text("Saved: okay")
    given = {(order[0], "ana"): "love", (order[0], "Gus 1"): "nope", (order[1], "ana"): "okay"}
    assert store.ratings() == given

    lab.page.keyboard.press("g")
    lab.part("colour").focus()
    lab.page.keyboard.type("g1")
    expect(lab.part("status")).to_have_text("Saved: love")
    assert store.ratings() == given | {(order[2], "ana"): "love"}


def test_the_first_painting_shows_while_the_cells_below_keep_the_kernel_busy(lab):
    store = Store()
    store.add(map(painting, range(20)))
    order = [entry.id for entry in shuffled(store.entries())]
    lab.write(store, "", "import time\nwhile not pathlib.Path('go').exists(): time.sleep(0.1)")
    lab.open(run=False)
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    lab.page.locator(SHOWN).click()
    lab.page.keyboard.press("1")
    lab.expect_shown(order[1])
    (lab.folder / "go").touch()
    expect(lab.part("status")).to_have_text("Saved: love")
    assert store.ratings() == {(order[0], "me"): "love"}


def test_it_saves_after_loading_too_slowly_with_storage_forbidden_and_a_request_lost(lab):
    store = Store()
    store.add(map(painting, range(20)))
    order = [entry.id for entry in shuffled(store.entries())]
    lab.write(store)
    lab.open(run=False)
    lab.page.evaluate("""() => {
      const { timeout } = AbortSignal;
      const storage = Object.getOwnPropertyDescriptor(window, "sessionStorage");
      AbortSignal.timeout = () => ({ addEventListener: (_, expire) => expire() });
      const get = () => { throw new DOMException("Forbidden", "SecurityError"); };
      Object.defineProperty(window, "sessionStorage", { get, configurable: true });
      window.restore = () => {
        AbortSignal.timeout = timeout;
        Object.defineProperty(window, "sessionStorage", storage);
      };
    }""")
    with lab.page.expect_event("pageerror", lambda error: "Failed to initialize model" in error.message):
        lab.run()
    lab.part("rater").fill("Ana")
    lab.page.keyboard.press("Enter")
    lab.expect_shown(order[0])
    lab.page.keyboard.press("1")
    expect(lab.part("status")).to_have_text("Saved: love")

    lab.page.evaluate("""() => {
      restore();
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = () => (window.dropped = WebSocket.prototype.send = send);
    }""")
    lab.page.keyboard.press("2")
    lab.page.wait_for_function("!!window.dropped")
    lab.page.keyboard.press("3")
    expect(lab.part("status")).to_have_text("Saved: nope")
    lab.expect_shown(order[1])
    assert store.ratings() == {(order[0], "Ana"): "love", (order[2], "Ana"): "nope"}


def test_an_open_rater_offers_a_new_rounds_paintings_and_says_whom_training_follows(lab):
    store = Store()
    first, _ = store.add(map(painting, range(2))).new
    store.rate(first, "love", "Ana")
    lab.write(store, "'me'")
    lab.open()
    expect(lab.part("unheard")).to_contain_text("Training follows the ratings of “Ana”")
    lab.page.keyboard.type("12")
    expect(lab.part("stage")).to_contain_text("All rated")

    lab.page.mouse.move(0, 0)
    (new,) = store.add([painting(2)], source="run one", colour="teal").new
    store.follow("me")
    lab.part("stage").hover()
    lab.expect_shown(new)
    expect(lab.part("unheard")).to_be_hidden()
    (newer,) = store.add([painting(3)], source="run two").new
    lab.page.keyboard.press("1")
    lab.expect_shown(newer)
    expect(lab.part("progress")).to_have_text("3 of 4 rated")
    lab.page.keyboard.press("g")
    lab.part("colour").select_option("teal")
    expect(lab.page.locator(".rlpaint-rater figure")).to_have_count(1)
