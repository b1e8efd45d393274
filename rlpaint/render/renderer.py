"""The Renderer: a few warm browsers behind plain, blocking calls."""

import math
import operator
import queue
import sys
import threading
import time
from collections.abc import Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import psutil

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.library.linker import link
from rlpaint.painting import Painting
from rlpaint.render import limits, verdict
from rlpaint.render.browser import BACKENDS, Browser, Mode, NoWebGL
from rlpaint.render.devtools import Crash
from rlpaint.render.extract import extract, stated_seed
from rlpaint.render.trace import Trace, read_trace

_ATTEMPTS = 5
_CRASHES = 3  # by one sketch, on new browsers that paint the sketch below, make it the sketch's fault
_HARMLESS = "function setup() { createCanvas(9, 9, WEBGL); }"
_Outcome = tuple[Painting, dict[str, Any]]  # with the page's report


class Renderer:
    """Paints sketches in headless Chromium. Browsers start when they are first needed.

    `workers` is the most browsers at once: by default one per core. `timeout` is the seconds that a
    sketch may take, not counting its wait for a core. `backend` is "gpu", "llvmpipe" or
    "swiftshader": by default the first of these that works.
    """

    def __init__(
        self, workers: int | None = None, timeout: float = limits.SECONDS, backend: str | None = None
    ) -> None:
        if workers is not None and workers < 1:
            raise RlpaintError(f"workers must be 1 or more, not {workers}.")
        if not 0 < timeout < math.inf:
            raise RlpaintError(f"timeout must be a positive number of seconds, not {timeout}.")
        if backend is not None and backend not in BACKENDS:
            raise RlpaintError(f"There is no back end {backend!r}. Choose from {', '.join(BACKENDS)}.")
        self.workers = workers or _default_workers()
        self.timeout = timeout
        self._backends = [backend] if backend else [b for b in BACKENDS if b != "gpu" or _may_have_gpu()]
        self._about: dict[str, str] = {}
        self._choosing = threading.Lock()
        # A seat holds a browser, or None until one is needed. Last in, first out keeps one warm.
        self._seats: queue.LifoQueue[Browser | None] = queue.LifoQueue()
        for _ in range(self.workers):
            self._seats.put(None)
        # Browsers are driven from these threads only, clear of a notebook's event loop and signals.
        self._threads = ThreadPoolExecutor(self.workers, thread_name_prefix="rlpaint-render")
        self._calls: set[threading.Event] = set()
        self._closing = threading.Lock()

    def render(self, text: str, seed: int | None = None) -> Painting:
        """Paint a sketch, or the sketch in a model's whole reply. An exported one brings its own seed."""
        return self.render_many([text], seed)[0]

    def render_many(self, texts: Iterable[str], seeds: int | Iterable[int] | None = None) -> list[Painting]:
        """Paint in parallel, and return the paintings in order. Give one seed, or one per text."""
        if isinstance(texts, str):
            raise RlpaintError("render_many takes a list of sketches. For one sketch, call render.")
        return [painting for painting, _ in self._paint_all(list(texts), seeds, "render")]

    def trace(self, code: str, seed: int | None = None) -> Trace:
        """Paint as `render` does, and follow each pixel back to the lines that made it."""
        [(painting, report)] = self._paint_all([code], seed, "trace")
        return read_trace(painting, report)

    def preview(self, code: str, seed: int | None = None) -> Painting:
        """A quick, rough picture of the same composition: for showing, never for scoring or storing."""
        [(painting, _)] = self._paint_all([code], seed, "preview")
        return replace(painting, rough=True)

    def describe(self) -> dict[str, str]:
        """What paints: `backend`, `gl`, `browser`, `p5` and `p5.brush`."""
        if not self._about:
            self.render(_HARMLESS)
        return dict(self._about)

    def close(self) -> None:
        """End the browsers. A later call starts new ones."""
        for cancel in list(self._calls):
            cancel.set()
        with suppress(RuntimeError):  # Python is exiting, and the browsers end by themselves
            self._threads.submit(self._empty_seats).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _paint_all(self, texts: list[str], seeds: int | Iterable[int] | None, mode: Mode) -> list[_Outcome]:
        seeds = map(stated_seed, texts) if seeds is None else seeds
        each = [operator.index(s) for s in (seeds if isinstance(seeds, Iterable) else [seeds] * len(texts))]
        if len(each) != len(texts):
            raise RlpaintError(f"There are {len(texts)} sketches but {len(each)} seeds.")
        cancel = threading.Event()
        self._calls.add(cancel)
        try:
            return list(self._threads.map(partial(self._paint, mode=mode, cancel=cancel), texts, each))
        except CancelledError:
            raise ServiceError("The renderer was closed while it was painting.") from None
        finally:
            cancel.set()  # after an interrupt or an error, stop the sketches that are still running
            self._calls.discard(cancel)

    def _paint(self, text: str, seed: int, mode: Mode, cancel: threading.Event) -> _Outcome:
        started = time.monotonic()

        def parses(code: str) -> bool:
            return self._run(code, seed, "parse", cancel).get("parses", False)

        found = extract(text[: limits.REPLY_CHARACTERS], parses)
        found = replace(found, code=found.code and link(found.code))
        report = verdict.refusal(text, found) or self._run(found.code or "", seed, mode, cancel)
        painting = verdict.painting_from(text, found, seed, report, self.timeout)
        return replace(painting, seconds=time.monotonic() - started), report

    def _run(self, code: str, seed: int, mode: Mode, cancel: threading.Event) -> dict[str, Any]:
        """Run a sketch on a seat's browser, and again on a new browser if that one dies."""
        browser = self._seats.get()
        crashes = 0
        try:
            for _ in range(_ATTEMPTS):
                if cancel.is_set():
                    raise CancelledError
                try:
                    if browser is None or not browser.close.alive:
                        browser = self._launch()
                    if crashes < _CRASHES:
                        return browser.paint(code, seed, mode, self.timeout, cancel)
                    if "pixels" in browser.paint(_HARMLESS, 0, "render", limits.SECONDS, cancel):
                        return {"fault": "crash"}
                except ServiceError as error:
                    if isinstance(error, NoWebGL) and not self._about:
                        raise
                    crashes += isinstance(error, Crash)
                    failure = error
            raise ServiceError(f"The browser failed {_ATTEMPTS} times in a row. {failure}") from failure
        finally:
            self._seats.put(browser)

    def _launch(self) -> Browser:
        # The first browser settles the back end for good, because back ends differ in their bytes.
        with self._choosing:
            if not self._about:
                refusals = []
                for backend in self._backends:
                    try:
                        browser = Browser(backend)
                    except NoWebGL as error:
                        refusals.append(str(error))
                    else:
                        self._about = browser.about
                        return browser
                raise NoWebGL(
                    f"The browser has no usable WebGL ({'; '.join(refusals)}). Install Mesa (on Debian: "
                    "sudo apt install libegl1 libgles2 libgl1-mesa-dri), or set RLPAINT_BROWSER to Chrome."
                )
        return Browser(self._about["backend"])

    def _empty_seats(self) -> None:
        with self._closing:
            for browser in [self._seats.get() for _ in range(self.workers)]:
                if browser is not None:
                    browser.close()
                self._seats.put(None)


def _default_workers() -> int:
    from joblib import cpu_count  # unlike os.cpu_count, it knows a container's quota

    return max(1, min(cpu_count(), psutil.virtual_memory().total // (2 * limits.MEMORY)))


def _may_have_gpu() -> bool:
    """Spares a machine without a graphics device the start of a browser that cannot find one."""
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidia0", "dxg"))
