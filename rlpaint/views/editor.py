"""The editor widget. The notebook's page only edits text and shows pictures; the renderer runs the sketch."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import anywidget
import traitlets

from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting
from rlpaint.render import Renderer
from rlpaint.render.export import export
from rlpaint.render.extract import stated_seed
from rlpaint.views.gallery import still
from rlpaint.workspace import home

PATIENCE = 4  # seconds that a newer edit waits for an older one, which may never end
IDLE = 300  # seconds for which an editor that nobody uses keeps its browser


class Editor(anywidget.AnyWidget):
    """A sketch beside its painting, painted again on every change. Saves to `folder`.

    `code` and `seed` follow the page and can be set from Python. `painting` is the latest result.
    """

    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")
    _css = Path(__file__).with_suffix(".css").read_text("utf-8")

    code = traitlets.Unicode().tag(sync=True)
    seed = traitlets.Int().tag(sync=True)
    _before = traitlets.Bytes().tag(sync=True)
    _after = traitlets.Bytes().tag(sync=True)
    _result: traitlets.Dict = traitlets.Dict().tag(sync=True)

    def __init__(self, sketch: Painting | str, folder: str | Path | None = None) -> None:
        # A browser of its own, so that giving up on an edit never disturbs the user's other work.
        self._renderer, self._worker = Renderer(workers=1), ThreadPoolExecutor(1)
        self._timer = threading.Timer(IDLE, self._renderer.close)
        self.folder = Path(folder).expanduser() if folder else home() / "paintings"
        self.painting = sketch if isinstance(sketch, Painting) else self._renderer.render(sketch)
        super().__init__(code=self.painting.code, seed=self.painting.seed)
        self._show(self.code, self.painting)
        self._end_browser_in(IDLE)
        self.observe(self._changed, ["code", "seed"])
        self.on_msg(
            lambda _, request, __: threading.Thread(target=self._save, args=[request["save"]]).start()
        )

    def close(self) -> None:
        if self.comm:  # else this is the garbage collector, and the browser's threads are gone
            self._timer.cancel()
            self._renderer.close()
        super().close()

    def __repr__(self) -> str:
        return f"Editor: seed {self.seed}, {self.painting.status}"

    def _repr_mimebundle_(self, **kwargs: dict) -> tuple[dict, dict]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | still(self.painting.image, "Run this cell to edit the sketch"), metadata

    def _changed(self, change: traitlets.Bunch) -> None:
        if change.name == "code" and stated_seed(change.new) not in (0, stated_seed(change.old)):
            self.seed = stated_seed(change.new)  # an exported sketch was pasted in
        self._end_browser_in(PATIENCE)
        self._worker.submit(self._paint, self.code, self.seed)

    def _paint(self, code: str, seed: int) -> None:
        self._timer.cancel()
        try:
            if (code, seed) == (self.code, self.seed):  # else a newer edit is in the queue
                self._show(code, self._renderer.render(code, seed))
        except RlpaintError as error:
            if (code, seed) == (self.code, self.seed):
                self._result = {"code": code, "seed": seed, "message": str(error), "line": 0}
        self._end_browser_in(IDLE)

    def _end_browser_in(self, seconds: float) -> None:
        """Unless a painting starts first. The next one gets a new browser."""
        timer = threading.Timer(seconds, self._renderer.close)
        timer.daemon = True
        older, self._timer = self._timer, timer
        older.cancel()
        timer.start()

    def _show(self, code: str, painting: Painting) -> None:
        skipped = code[: max(0, code.find(painting.code))].count("\n")  # the renderer drops opening prose
        self.painting = painting
        with self.hold_sync():
            if painting.image is not None:  # else the last picture stays, dimmed
                self._before, self._after = self._before or painting.webp, painting.webp
            found = {"message": painting.message, "line": painting.line + skipped if painting.line else 0}
            self._result = {"code": code, "seed": painting.seed, **found}

    def _save(self, name: str) -> None:
        try:
            files = export(self.painting, self.folder, name)
            self.send({"said": f"Saved {', '.join(file.name for file in files)} in {self.folder}"})
        except (RlpaintError, OSError) as error:
            self.send({"said": f"Not saved. {error}", "failed": True})
