"""Real JupyterLab in a real browser, for the widgets' tests."""

import atexit
import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache

import nbformat
from playwright.sync_api import expect, sync_playwright

from rlpaint.render.browser import find_browser

PATIENCE = 120  # seconds, for a busy machine
expect.set_options(timeout=PATIENCE * 1000)


class Lab:
    """A notebook that is written, opened and then run one cell at a time."""

    def __init__(self, page, folder, address, token):
        self.page, self.folder, self.address, self.token = page, folder, address, token
        self.opened = None

    def write_cells(self, *sources):
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        self.name = f"{self.folder.name}/{secrets.token_hex(3)}.ipynb"
        notebook = nbformat.v4.new_notebook(
            cells=list(map(nbformat.v4.new_code_cell, sources)), metadata=metadata
        )
        nbformat.write(notebook, self.folder.parent / self.name)

    def wait_until_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'",
            polling=100,
        )

    def kernel_call(self, name):
        """`restart`, `interrupt` or `shutdown`, without the dialog that asks first."""
        self.page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.session.kernel.{name}()")

    def run_cell(self, place):
        self.page.evaluate("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", place)
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")

    def open(self, run=True):
        """Loading JupyterLab is slow, so a new notebook takes the last one's place. The same one reloads."""
        if self.opened in (None, self.name):
            self.page.goto(f"{self.address}doc/tree/{self.name}?reset&token={self.token}")
        else:
            self.close()
            self.command("docmanager:open", path=self.name)
        self.opened = self.name
        self.wait_until_idle()
        if run:
            self.run()

    def close(self):
        """Closes every notebook without asking, and ends its kernel."""
        self.page.evaluate("""async () => {
          for (const widget of [...jupyterapp.shell.widgets("main")]) if (widget.context) widget.dispose();
          await jupyterapp.serviceManager.sessions.shutdownAll();
        }""")

    def run(self):
        self.command("notebook:run-cell-and-select-next")

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})", [name, arguments]
        )

    def cells(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map((c) => [c.cell_type, c.source])"
        )


@contextmanager
def jupyterlab(folder, kind=Lab):
    """A browser whose notebooks are kept in `folder`. Folders that lie side by side share one server.

    The browser is not shared, since no other event loop can run in this thread while Playwright's does.
    """
    address, token = _server(folder.parent)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1200, "height": 950})
        page.set_default_timeout(PATIENCE * 1000)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave with unsaved changes?"
        try:
            yield kind(page, folder, address, token)
        finally:
            browser.close()
            api = playwright.request.new_context(base_url=address, extra_http_headers=_signed(token))
            for session in api.get("api/sessions").json():
                api.delete(f"api/sessions/{session['id']}")


def _signed(token):
    return {"Authorization": f"token {token}"}


@cache
def _server(root):
    """A server on loopback that shares no settings with the user's and calls nobody."""
    folder, token = root / "jupyter", secrets.token_hex(16)
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", "RLPAINT_HOME"]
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
            [sys.executable, "-m", "jupyterlab", *options], cwd=root, env=env, stderr=log
        )
    atexit.register(server.wait, PATIENCE)
    atexit.register(server.terminate)  # the last to be registered runs first
    deadline = time.time() + PATIENCE
    while "is running at" not in (log := (folder / "server.log").read_text()):
        assert server.poll() is None and time.time() < deadline, log
        time.sleep(0.2)
    return json.loads((folder / f"jupyter_runtime_dir/jpserver-{server.pid}.json").read_text())["url"], token
