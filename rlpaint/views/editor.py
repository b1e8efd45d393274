"""The editor widget. The notebook's page only edits text and shows pictures; the renderer runs the sketch."""

import json
import re
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from rlpaint.errors import RlpaintError
from rlpaint.library import own
from rlpaint.library.grammar import lexicon
from rlpaint.library.linker import HANDS, HEADING, link, shipped_library, shipped_things, written
from rlpaint.library.words import spoken
from rlpaint.models.chat import Chat
from rlpaint.models.editing import checked, edit
from rlpaint.painting import Painting
from rlpaint.render import Renderer
from rlpaint.render.export import export
from rlpaint.render.extract import SEED_NOTE, stated_seed
from rlpaint.render.prints import PAPERS
from rlpaint.runs.run import Run
from rlpaint.sheets import still
from rlpaint.views.editor_opening import sketch_at, sketch_by_id
from rlpaint.workspace import home

PATIENCE = 4  # seconds that a newer edit waits for an older one, which may never end
IDLE = 300  # seconds for which an editor that nobody uses keeps its browsers
_HERE = Path(__file__).parent
_SCRIPTS = [_HERE.parent / "render/vendor/codemirror.js", *sorted(_HERE.glob("editor_page/*.js"))]
_CONSTANTS = {"HEADING": HEADING, "HANDS": HANDS, "PAPERS": PAPERS}


class Editor(anywidget.AnyWidget):
    """A painting, its id, a sketch or a saved file, to point at and change. `chat` edits it in words.

    An id is looked up in your runs, in your store and on this kernel's sheets, or else in `run`.
    `code` and `seed` follow the page and can be set from Python. `painting` is the latest result.
    """

    _esm = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in _CONSTANTS.items())
    _esm += "\n".join(script.read_text("utf-8") for script in _SCRIPTS)
    _css = (_HERE / "editor.css").read_text("utf-8")

    code = traitlets.Unicode()
    seed = traitlets.Int()
    _opened: traitlets.Dict = traitlets.Dict().tag(sync=True)
    _wanted: traitlets.Dict = traitlets.Dict()  # the latest sketch: a job that holds any other is out of date
    _given: traitlets.Dict = traitlets.Dict({"turn": 0})  # what Python last set, for the page to adopt
    _picture: traitlets.Dict = traitlets.Dict()
    _result: traitlets.Dict = traitlets.Dict()

    def __init__(
        self,
        sketch: Painting | str | Path,
        folder: str | Path | None = None,
        chat: Chat | None = None,
        run: Run | str | Path | None = None,
    ) -> None:
        self.chat = None if chat is None else checked(chat)
        self.folder = Path(folder).expanduser() if folder else home() / "paintings"
        # Browsers of its own, so that giving up on an edit never disturbs the user's other work.
        self._rough, self._fine = Renderer(workers=1, timeout=PATIENCE), Renderer(workers=1)
        self._rough_turn, self._fine_turn = threading.Lock(), threading.Lock()
        self._timer = threading.Timer(IDLE, self._rest)
        self._latest: dict[str, dict] = {}  # the last request of each kind
        name = ""
        if isinstance(sketch, str) and re.fullmatch(r"\s*[pi][\da-f]{4,}\s*", sketch, re.IGNORECASE):
            sketch = self._fine.render(*sketch_by_id(sketch.strip().lower(), run))
        if isinstance(sketch, Path) or (isinstance(sketch, str) and re.fullmatch(r"[^\n{]+\.\w+", sketch)):
            name, sketch = Path(sketch).stem, sketch_at(Path(sketch).expanduser(), self.folder)
        first = sketch if isinstance(sketch, Painting) else self._fine.render(sketch)
        self._wanted = {"code": first.code, "seed": str(first.seed)}  # JavaScript would round a long seed
        self._show(self._wanted, first)
        # An anywidget that takes two seconds to load never hears its kernel again, and a plain widget does.
        self._line = ipywidgets.Widget()
        for key in ("_wanted", "_given", "_picture", "_result"):
            self._line.add_traits(**{key: traitlets.Dict().tag(sync=True)})
            traitlets.dlink((self, key), (self._line, key))
        self._line.on_msg(self._hear)
        about = {"id": first.id, "name": name, "chat": chat and chat.model, "seed_note": SEED_NOTE}
        opened = self._wanted | self._picture | about | {"line": self._line.model_id}
        super().__init__(code=first.code, seed=first.seed, _opened=opened)
        self.observe(lambda change: self._start(self._paint, change.new), "_wanted")
        if first.ok:
            self._start(self._paint, self._wanted)  # for its marks, and so that both browsers are ready

    def close(self) -> None:
        if self.comm:  # else this is the garbage collector, and the browsers' threads are gone
            self._wanted = self._wanted.copy()  # which no job holds
            self._rest()
            self._line.close()
        super().close()

    def __repr__(self) -> str:
        return f"Editor: seed {self.seed}, {self.painting.status}"

    def _repr_mimebundle_(self, **kwargs: dict) -> tuple[dict, dict]:
        display({"text/html": (_HERE / "editor_page/asleep.html").read_text("utf-8")}, raw=True)
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | still(self.painting.image, "Run this cell to edit the sketch"), metadata

    def _hear(self, _line: object, request: dict, _buffers: object) -> None:
        self._line.send({"heard": request["id"]})
        self._latest[request["kind"]] = request
        if request["kind"] == "things":
            self._line.send({"to": request["id"], "things": _things()})
        elif request["kind"] != "paint":
            self._start(self._vary if "takes" in request else self._save_or_edit, request)
        elif request["turn"] == self._given["turn"] and request["sketch"] != self._wanted:
            self._wanted = request["sketch"]  # in an older turn, the page had yet to see what Python set
            with self.hold_trait_notifications():
                self.code, self.seed = self._wanted["code"], int(self._wanted["seed"])

    @traitlets.observe("code", "seed")
    def _changed(self, change: traitlets.Bunch) -> None:
        if str(change.new) != self._wanted[change.name]:  # else it came from the page
            self._given = {change.name: str(change.new), "turn": self._given["turn"] + 1}
            self._wanted = self._wanted | {change.name: str(change.new)}
            if change.name == "code" and stated_seed(change.new) not in (0, stated_seed(change.old)):
                self.seed = stated_seed(change.new)  # this is an exported sketch

    def _start(self, job: Callable[[dict], None], argument: dict) -> None:
        self._timer.cancel()
        self._timer = threading.Timer(IDLE, self._rest)
        self._timer.daemon = True
        self._timer.start()
        threading.Thread(target=job, args=[argument]).start()

    def _rest(self) -> None:
        self._rough.close()
        self._fine.close()

    def _paint(self, wanted: dict) -> None:
        code, seed = wanted["code"], int(wanted["seed"])
        with self._rough_turn, suppress(RlpaintError):  # the finished picture reports any fault
            if wanted is self._wanted and (rough := self._rough.preview(_relinked(code), seed)).ok:
                self._line.send({"rough": wanted}, [rough.webp])
        while not self._fine_turn.acquire(timeout=PATIENCE):
            if wanted is self._wanted:
                self._fine.close()
        try:
            if wanted is self._wanted and (trace := self._fine.trace(code, seed)) and wanted is self._wanted:
                marks = {"stacks": trace.stacks, "frames": trace.frames, "shape": trace.owners.shape}
                owners = zlib.compress(trace.owners.astype("<u4").tobytes(), 1)
                self._show(wanted, trace.painting, owners=owners, **marks)
        except RlpaintError as error:
            if wanted is self._wanted:
                self._result = wanted | {"message": str(error), "line": 0}
        finally:
            self._fine_turn.release()

    def _show(self, sketch: dict, painting: Painting, **marks: object) -> None:
        self.painting, code = painting, sketch["code"]
        start = code.find(written(painting.code).rstrip())  # the renderer drops opening prose
        skipped = code[: max(0, start)].count("\n")
        if painting.image is not None:  # else the last picture stays, dimmed
            self._picture = sketch | marks | {"webp": painting.webp, "skipped": skipped}
        line = painting.line + skipped if painting.line else 0
        self._result = sketch | {"status": painting.status, "message": painting.message, "line": line}

    def _vary(self, request: dict) -> None:
        for place, take in enumerate(request["takes"]):
            with self._fine_turn, suppress(RlpaintError):  # a newer edit may take over
                if self._wanted == request["sketch"] and request is self._latest[request["kind"]]:
                    rough = self._fine.preview(_relinked(take["code"]), int(take["seed"]))
                    self._line.send({"to": request["id"], "place": place}, [rough.webp] if rough.ok else [])

    def _save_or_edit(self, request: dict) -> None:
        reply = {"to": request["id"], "folder": str(self.folder)}
        try:
            with Renderer(workers=1) as renderer:
                painting = renderer.render(request["code"], int(request["seed"]))
                if request["kind"] == "edit" and self.chat:
                    edited = edit(painting, request["wish"], self.chat, renderer)
                    return self._line.send(reply | {"code": edited.code, "error": edited.message})
            files = export(painting, self.folder, request["name"], **request["print"])
            reply |= {"id": painting.id, "files": [file.name for file in files]}
            self._line.send(reply, [file.read_bytes() for file in files])
        except Exception as error:  # whatever it is, the page is waiting to hear
            self._line.send(reply | {"error": str(error) or repr(error)})


def _relinked(code: str) -> str:
    """The sketch as the linker would give it now, which paints sooner. One whose library was edited stays."""
    head, stock = written(code), {function.source for function in shipped_library().values()}
    functions = re.split(r"\n(?=function )", code.removeprefix(head))[1:]
    is_stock = all(function.strip() in stock for function in functions)
    return fresh if is_stock and HEADING in (fresh := link(head)) else code


def _things() -> dict[str, dict]:
    """Each thing that can be added, with the words for it, what it rests on and its colour."""
    things: dict[str, dict] = {}
    for name, row in shipped_things().items():
        dyed = re.search(r"dyed\W+(#[\da-f]{6})", shipped_library()[name].source)
        things[name] = {"words": [spoken(name)], "rests": row["rests"], "colour": dyed and dyed[1]}
    things |= {name: {"words": list(words), "rests": "ground"} for name, words in own.subjects().items()}
    for phrase, roles in lexicon().items():
        if "THING" in roles and roles["NAME"] in things:
            things[roles["NAME"]]["words"].append(phrase)
    return things
