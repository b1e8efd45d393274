"""One headless Chromium that paints one sketch at a time."""

import contextlib
import json
import os
import shutil
import sys
import threading
import time
import weakref
from collections.abc import Iterator
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any, Literal

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.library.linker import link, written
from rlpaint.render import limits
from rlpaint.render.devtools import Crash, DevTools
from rlpaint.render.process import Process
from rlpaint.workspace import read_text

Mode = Literal["render", "trace", "preview", "parse"]

_HERE = Path(__file__).parent
_VERSIONS = {"p5": "2.4.0", "p5.brush": "2.2.2"}  # as in package.json; the page's tuning is tied to them

_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")  # quicker to start than a whole browser
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_MAC_APPS = ("Google Chrome", "Chromium")

BACKENDS = {
    "gpu": ["--enable-gpu", "--use-angle=" + ("metal" if sys.platform == "darwin" else "gl-egl")],
    "llvmpipe": ["--use-gl=angle", "--use-angle=gles-egl"],
    "swiftshader": ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
}
_FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--mute-audio",
    "--lang=en-US",
    "--disable-component-update",
    "--disable-renderer-backgrounding",
    # Only WebGL goes to the GPU. A 2D canvas on a software GPU is ten times slower.
    "--ignore-gpu-blocklist",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-gpu-watchdog",
    # Frames stay in the page's process, where the libraries are already compiled.
    "--disable-site-isolation-trials",
    "--disable-features=IsolateSandboxedIframes",
    # Above our own limit, so that running out of memory is a status and not a crash.
    f"--js-flags=--max-old-space-size={2 * limits.MEMORY // 2**20}",
    # A content security policy lets WebRTC and pre-connections through. These let nothing through.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
]
# Software WebGL with no threads of its own, since there is a browser for each core.
_LLVMPIPE = {"LIBGL_ALWAYS_SOFTWARE": "1", "EGL_PLATFORM": "surfaceless", "LP_NUM_THREADS": "0"}
_POLL = 0.2
_MOST_GARBAGE = 400 * 2**20


def find_browser() -> str:
    """The path of Chrome or Chromium: RLPAINT_BROWSER, else PATH, else where macOS keeps them."""
    if named := os.environ.get("RLPAINT_BROWSER"):
        if found := shutil.which(os.path.expanduser(named)):
            return found
        raise RlpaintError(
            f"RLPAINT_BROWSER is {named}, which is not a program. Point it at Chrome, or unset it."
        )
    folders = ("/Applications", Path.home() / "Applications")
    apps = [f"{folder}/{app}.app/Contents/MacOS/{app}" for folder in folders for app in _MAC_APPS]
    for candidate in (*_SHELLS, *_BROWSERS, *apps):
        if found := shutil.which(candidate):
            return found
    raise RlpaintError(
        "No Chrome or Chromium was found. On Debian: sudo apt install chromium-headless-shell libegl1 "
        "libgles2 libgl1-mesa-dri. On macOS: brew install --cask google-chrome. Elsewhere install Google "
        "Chrome, or set RLPAINT_BROWSER to a browser's path."
    )


def command(backend: str) -> list[str]:
    from pyppeteer.launcher import DEFAULT_ARGS

    # Chromium refuses to run as root with its sandbox on.
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    return [find_browser(), *DEFAULT_ARGS, *_FLAGS, *BACKENDS[backend], *sandbox]


class NoWebGL(ServiceError):
    """The browser runs, but not on the back end that was asked for."""


class Browser:
    """Used by one thread at a time. After any exception it is closed, and cannot be used again."""

    def __init__(self, backend: str) -> None:
        start = _start_script()
        self.process = Process(command(backend), {"TZ": "UTC"} | (_LLVMPIPE if backend == "llvmpipe" else {}))
        self.devtools = DevTools(self.process.pipe)
        self.close = weakref.finalize(self, _close, os.getpid(), self.process, self.devtools)  # also at exit
        with self._closed_on_failure():
            product = self.devtools.ask("Browser.getVersion")["product"].replace("/", " ")
            self.devtools.open_page()
            gl = _value(self.devtools.ask("Runtime.evaluate", expression=start))
            found = next((name for name in ("llvmpipe", "swiftshader") if name in gl.lower()), "gpu")
            if not gl or found != backend:
                raise NoWebGL(f"{backend}: {f'got {gl}' if gl else 'no WebGL 2'}")
            self.about = {"backend": backend, "gl": gl, "browser": product, **_VERSIONS}
            self.process.find_members()
            self._most_memory = self.process.usage().memory + _MOST_GARBAGE

    def paint(
        self, code: str, seed: int, mode: Mode, timeout: float, cancel: threading.Event
    ) -> dict[str, Any]:
        """Run a sketch, and return the page's report on it (see page/frame.js)."""
        job = {"code": code, "seed": str(seed), "mode": mode, "maxSide": limits.CANVAS_SIDE}
        if (own := written(code)) != code:
            job |= {"written": own, "shipped": link(own) == code}
        with self._closed_on_failure():
            report = self._supervise(job, timeout, cancel)
            if report.get("fault") == "lost":
                raise Crash("The browser lost its WebGL.")
        if report.get("fault") in ("time", "memory") or self.process.usage().memory > self._most_memory:
            self.close()
        return report

    def _supervise(self, job: dict[str, Any], timeout: float, cancel: threading.Event) -> dict[str, Any]:
        first = last = self.process.usage()
        memory = limits.MEMORY * (2 if job["mode"] == "trace" else 1)  # its records are not the sketch's
        spent, then = 0.0, time.monotonic()
        paint = f"paint({json.dumps(job)})"
        call = self.devtools.send("Runtime.evaluate", expression=paint, awaitPromise=True, returnByValue=True)
        while not (reply := self.devtools.wait(call, _POLL)):
            usage, now = self.process.usage(), time.monotonic()
            # Time spent waiting for a core is not the sketch's fault. Time spent idle is.
            worked, passed = max(usage.cpu - last.cpu, 0), now - then
            spent += min(worked, passed) if worked or usage.runnable else min(passed, 2 * _POLL)
            last, then = usage, now
            if cancel.is_set():
                raise CancelledError
            if usage.memory > first.memory + memory:
                return {"fault": "memory"}
            if usage.stopped:
                raise ServiceError("The browser was stopped by a signal.")
            if spent > timeout:
                return {"fault": "time"}
        return _value(reply)

    @contextlib.contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        from pyppeteer.errors import PyppeteerError

        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            try:
                yield
            except (PyppeteerError, OSError) as error:
                said = self.process.last_words()
                raise ServiceError(f"The browser does not answer ({error}). It said: {said}") from error
            on_failure.pop_all()


def _close(owner: int, process: Process, devtools: DevTools) -> None:
    if os.getpid() == owner:  # a forked child must not end its parent's browsers
        process.kill()
        devtools.close()


def _value(reply: dict[str, Any]) -> Any:
    if "exceptionDetails" in reply:
        raise ServiceError(f"The renderer's page failed: {reply['result'].get('description')}")
    return reply["result"].get("value")


def _start_script() -> str:
    """Sets the page up with the scripts for each frame, and gives the name of its WebGL."""

    def read(folder: str, *names: str) -> str:
        """The files as one script, named after the last in stack traces and profiles."""
        texts = [read_text(_HERE / folder / name) for name in names]
        return "\n".join([*texts, f"//# sourceURL={names[-1]}"])

    # The page's other scripts only declare what frame.js calls, so their order does not matter.
    helpers = {path.name for path in _HERE.glob("page/[a-z]*.js")} - {"host.js", "plain.js", "frame.js"}
    libraries = [read("vendor", name) for name in ("p5.min.js", "p5.brush.js")]
    sources = {"libraries": libraries, "harness": read("page", *sorted(helpers), "frame.js")}
    return f"{read('page', 'plain.js', 'host.js')}\nstart({json.dumps(sources)})"
