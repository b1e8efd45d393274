"""The editor widget. The notebook's page only edits text and shows pictures; the renderer runs the sketch."""

import re
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import anywidget
import traitlets

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.models.editing import edit
from rlpaint.painting import Painting, painting_id
from rlpaint.render import Renderer
from rlpaint.render.export import export, sketch_in
from rlpaint.render.extract import SEED_NOTE, stated_seed
from rlpaint.sheets import still
from rlpaint.workspace import home, read_text

PATIENCE = 4  # seconds that a newer edit waits for an older one, which may never end
IDLE = 300  # seconds for which an editor that nobody uses keeps its browsers
_HERE = Path(__file__).parent
_SCRIPTS = [_HERE.parent / "render/vendor/codemirror.js", *sorted(_HERE.glob("editor_page/*.js"))]


class Editor(anywidget.AnyWidget):
    """A painting, a sketch or a saved file, to point at and change. `chat` edits it in words.

    `code` and `seed` follow the page and can be set from Python. `painting` is the latest result.
    """

    _esm = "\n".join(script.read_text("utf-8") for script in _SCRIPTS)
    _css = (_HERE / "editor.css").read_text("utf-8")

    code = traitlets.Unicode().tag(sync=True)
    seed = traitlets.Int().tag(sync=True)
    _before = traitlets.Bytes().tag(sync=True)
    _given: traitlets.Dict = traitlets.Dict().tag(sync=True)
    _picture: traitlets.Dict = traitlets.Dict().tag(sync=True)
    _result: traitlets.Dict = traitlets.Dict().tag(sync=True)
    _from_page: tuple[str, int] | None = None

    def __init__(
        self, sketch: Painting | str | Path, folder: str | Path | None = None, chat: Chat | None = None
    ) -> None:
        # Browsers of its own, so that giving up on an edit never disturbs the user's other work.
        self._rough, self._fine = Renderer(workers=1, timeout=PATIENCE), Renderer(workers=1)
        self._rough_turn, self._fine_turn = threading.Lock(), threading.Lock()
        self._timer = threading.Timer(IDLE, self._rest)
        self.folder, self.chat = Path(folder).expanduser() if folder else home() / "paintings", chat
        name = ""
        if isinstance(sketch, Path) or (isinstance(sketch, str) and re.fullmatch(r"[^\n{]+\.\w+", sketch)):
            name, sketch = Path(sketch).stem, _opened(Path(sketch).expanduser(), self.folder)
        self.painting = sketch if isinstance(sketch, Painting) else self._fine.render(sketch)
        super().__init__(code=self.painting.code, seed=self.painting.seed)
        self._wanted = (self.code, self.seed)  # a job that holds any other tuple is out of date
        self._give(turn=0, widget=self.model_id, name=name, chat=chat and chat.model, seed_note=SEED_NOTE)
        self._show(self.code, self.painting)
        if self.painting.ok:
            self._start(self._paint, self._wanted)  # for its marks, and so that both browsers are ready
        self.observe(self._changed, ["code", "seed"])
        self.on_msg(lambda _, request, __: self._hear(request))

    def close(self) -> None:
        if self.comm:  # else this is the garbage collector, and the browsers' threads are gone
            self._wanted = ("", 0)
            self._rest()
        super().close()

    def __repr__(self) -> str:
        return f"Editor: seed {self.seed}, {self.painting.status}"

    def _repr_mimebundle_(self, **kwargs: dict) -> tuple[dict, dict]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | still(self.painting.image, "Run this cell to edit the sketch"), metadata

    def _give(self, **news: object) -> None:
        """The page takes code only from here, since the kernel's copy lags behind the user's typing."""
        sketch = {"code": self.code, "seed": str(self.seed), "id": painting_id(self.code, self.seed)}
        self._given = self._given | sketch | news

    def _hear(self, request: dict) -> None:
        self.send({"heard": request["id"]})
        if request["kind"] != "paint":
            self._start(self._vary if request["kind"] == "vary" else self._save_or_edit, request)
        elif request["turn"] == self._given["turn"]:  # else the page has yet to see what Python set
            with self.hold_trait_notifications():
                self.code, self.seed = self._from_page = request["code"], int(request["seed"])
            self._from_page = None

    def _changed(self, change: traitlets.Bunch) -> None:
        if self._from_page != (self.code, self.seed):
            self._give(changed=change.name, turn=self._given["turn"] + 1)
        if change.name == "code" and stated_seed(change.new) not in (0, stated_seed(change.old)):
            self.seed = stated_seed(change.new)  # an exported sketch was pasted in
        if self._wanted != (self.code, self.seed):
            self._wanted = (self.code, self.seed)
            self._start(self._paint, self._wanted)

    def _start(self, job: Callable[..., None], argument: object) -> None:
        self._timer.cancel()
        self._timer = threading.Timer(IDLE, self._rest)
        self._timer.daemon = True
        self._timer.start()
        threading.Thread(target=job, args=[argument]).start()

    def _rest(self) -> None:
        self._rough.close()
        self._fine.close()

    def _paint(self, wanted: tuple[str, int]) -> None:
        sketch = {"code": wanted[0], "seed": str(wanted[1])}
        with self._rough_turn, suppress(RlpaintError):  # the finished picture reports any fault
            if wanted is self._wanted and (rough := self._rough.preview(*wanted)).ok:
                self.send({"rough": sketch}, [rough.webp])
        while not self._fine_turn.acquire(timeout=PATIENCE):
            if wanted is self._wanted:
                self._fine.close()
        try:
            if wanted is self._wanted and (trace := self._fine.trace(*wanted)) and wanted is self._wanted:
                marks = {"stacks": trace.stacks, "frames": trace.frames, "shape": trace.owners.shape}
                owners = zlib.compress(trace.owners.astype("<u4").tobytes(), 1)
                self._show(wanted[0], trace.painting, owners=owners, **marks)
        except RlpaintError as error:
            if wanted is self._wanted:
                self._result = sketch | {"message": str(error), "line": 0}
        finally:
            self._fine_turn.release()

    def _show(self, code: str, painting: Painting, **marks: object) -> None:
        skipped = code[: max(0, code.find(painting.code))].count("\n")  # the renderer drops opening prose
        self.painting, sketch = painting, {"code": code, "seed": str(painting.seed)}
        with self.hold_sync():
            if painting.image is not None:  # else the last picture stays, dimmed
                self._before = self._before or painting.webp
                self._picture = sketch | marks | {"webp": painting.webp, "skipped": skipped}
            line = painting.line + skipped if painting.line else 0
            self._result = sketch | {"message": painting.message, "line": line}

    def _vary(self, request: dict) -> None:
        for place, take in enumerate(request["takes"]):
            with self._fine_turn, suppress(RlpaintError):  # a newer edit may take over
                if self._wanted == (request["code"], int(request["seed"])):
                    rough = self._fine.preview(take["code"], int(take["seed"]))
                    self.send({"to": request["id"], "place": place}, [rough.webp] if rough.ok else [])

    def _save_or_edit(self, request: dict) -> None:
        reply = {"to": request["id"], "folder": str(self.folder)}
        try:
            with Renderer(workers=1) as renderer:
                painting = renderer.render(request["code"], int(request["seed"]))
                if request["kind"] == "edit" and self.chat:
                    edited = edit(painting, request["wish"], self.chat, renderer)
                    return self.send(reply | {"code": edited.code, "error": edited.message})
            files = export(painting, self.folder, request["name"])
            self.send(reply | {"files": [file.name for file in files]}, [file.read_bytes() for file in files])
        except Exception as error:  # whatever it is, the page is waiting to hear
            self.send(reply | {"error": str(error) or repr(error)})


def _opened(path: Path, folder: Path) -> str:
    found = path if path.exists() else folder / path
    if not found.is_file():
        raise RlpaintError(f"There is no file {path}, here or in {folder}.")
    try:
        text = sketch_in(found) or ("" if found.suffix.lower() == ".png" else read_text(found))
    except (OSError, ValueError) as error:
        raise RlpaintError(f"Could not open {found}: {error}") from error
    if not text.strip():
        raise RlpaintError(f"{found} holds no sketch.")
    return text
