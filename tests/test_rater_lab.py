"""The widget in real JupyterLab, in a real browser."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import psutil
import pytest
from playwright.sync_api import expect, sync_playwright
from test_pool_data import no_starter, painting  # noqa: F401

from rlpaint.painting import Painting
from rlpaint.pool.order import shuffled
from rlpaint.pool.store import Store
from rlpaint.render.browser import find_browser

PATIENCE = 120  # seconds, for a busy machine
SHOWN = ".rlpaint-rater [data-part=stage] img"
expect.set_options(timeout=PATIENCE * 1000)


class Lab:
    """A notebook of one cell, which shows the widget on a store with no starter paintings."""

    def __init__(self, page, folder, address, token):
        self.page, self.folder, self.address, self.token = page, folder, address, token

    def write(self, store, arguments=""):
        source = (
            "import os, pathlib, rlpaint.workspace as workspace\n"
            "from rlpaint.pool.store import Store\n"
            "from rlpaint.views.rater import Rater\n"
            "pathlib.Path('pid').write_text(str(os.getpid())); workspace.STARTER = pathlib.Path('none')\n"
            f"Rater(Store({str(store.path)!r}), {arguments})"
        )
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        self.name = f"rate-{secrets.token_hex(3)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)], metadata=metadata)
        nbformat.write(notebook, self.folder / self.name)

    def open(self):
        self.page.goto(f"{self.address}doc/tree/{self.name}?reset&token={self.token}")
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        self.run()

    def run(self):
        self.command("notebook:run-cell")
        self.page.locator(SHOWN).click()

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})", [name, arguments]
        )

    def part(self, name):
        return self.page.locator(f".rlpaint-rater [data-part={name}]")

    def expect_shown(self, id):
        expect(self.page.locator(SHOWN)).to_have_attribute("data-id", id)

    def cells(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map((c) => [c.cell_type, c.source])"
        )

    def kernel(self):
        return psutil.Process(int((self.folder / "pid").read_text()))


@contextmanager
def jupyterlab(folder):
    """A server on loopback that shares no settings with the user's and calls nobody."""
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", "RLPAINT_HOME"]
    token = secrets.token_hex(16)
    env = os.environ | {name: str(folder / name.lower()) for name in private} | {"JUPYTER_TOKEN": token}
    settings = folder / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text(
        '{"fetchNews": "false", "checkForUpdates": false}'
    )
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"]
    options += ["--LabApp.extension_manager=readonly", "--ServerApp.jpserver_extensions=jupyter_lsp=False"]
    with (folder / "server.log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options], cwd=folder, env=env, stderr=log
        )
    try:
        info, deadline = folder / f"jupyter_runtime_dir/jpserver-{server.pid}.json", time.time() + PATIENCE
        while "is running at" not in (log := (folder / "server.log").read_text()):
            assert server.poll() is None and time.time() < deadline, log
            time.sleep(0.2)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_browser())
            page = browser.new_page(viewport={"width": 1200, "height": 950})
            page.set_default_timeout(PATIENCE * 1000)
            page.on("dialog", lambda dialog: dialog.accept())  # "Leave with unsaved changes?"
            yield Lab(page, folder, json.loads(info.read_text())["url"], token)
    finally:
        server.terminate()
        server.wait(PATIENCE)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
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

    lab.open()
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
    expect(lab.part("rater")).to_have_text(markup)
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
