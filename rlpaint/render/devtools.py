"""Calls to a browser over a pipe, which nobody else on the machine can reach as they could a port."""

import asyncio
import contextlib
import json
import socket
import warnings
from typing import Any

from rlpaint.errors import ServiceError

_PATIENCE = 90.0  # seconds for a browser to start on a busy machine


class Crash(ServiceError):
    """The browser lives, but its page or its WebGL died. The sketch may have done that."""


class DevTools:
    """pyppeteer's Connection alone, since its Page listens to events that a sketch could flood."""

    def __init__(self, pipe: socket.socket) -> None:
        from pyppeteer.connection import Connection

        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)  # a killed browser leaves calls unanswered
        self._crashed = self._loop.create_future()
        self._pipe = _Pipe(pipe)
        warnings.filterwarnings("ignore", "remove loop argument")  # pyppeteer's call to websockets
        self._connection = Connection("ws://unused.invalid", self._loop)
        self._connection._ws = contextlib.nullcontext(self._pipe)  # it has no public way to take a pipe
        self._connection.once("Target.targetCrashed", self._crashed.set_result)

    def open_page(self) -> None:
        """Later calls go to a new, hidden page."""
        page = self.ask("Target.createTarget", url="about:blank", hidden=True, background=True)
        self._pipe.session = self.ask("Target.attachToTarget", **page, flatten=True)
        self.ask("Target.setDiscoverTargets", discover=True)  # to hear how the page ends

    def ask(self, method: str, **params: Any) -> dict[str, Any]:
        if (reply := self.wait(self.send(method, **params), _PATIENCE)) is None:
            raise TimeoutError(f"No answer to {method}")
        return reply

    def send(self, method: str, **params: Any) -> asyncio.Future:
        return self._connection.send(method, params)

    def wait(self, call: asyncio.Future, seconds: float) -> dict[str, Any] | None:
        """The reply to a call, or None if it has not come by then."""
        either = asyncio.wait([call, self._crashed], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        self._loop.run_until_complete(either)
        if self._crashed.done():
            ending = self._crashed.result()["status"]
            raise (ServiceError if ending == "killed" else Crash)(f"The browser's page ended: {ending}.")
        return call.result() if call.done() else None

    def close(self) -> None:
        """The loop is not run, because the garbage collector may call this inside a notebook's own."""
        for task in asyncio.all_tasks(self._loop):
            task.get_coro().close()
        self._loop.close()


class _Pipe:
    """Chromium's messages, which each end in a zero byte, behind the methods of a WebSocket."""

    def __init__(self, pipe: socket.socket) -> None:
        self.session: dict[str, str] = {}
        self._socket = pipe
        self._unread = bytearray()

    async def send(self, message: str) -> None:
        addressed = json.dumps(json.loads(message) | self.session)
        await asyncio.get_running_loop().sock_sendall(self._socket, addressed.encode() + b"\0")

    async def recv(self) -> str:
        while not self._unread.endswith(b"\0"):
            if not (chunk := await asyncio.get_running_loop().sock_recv(self._socket, 2**18)):
                raise ConnectionResetError
            self._unread += chunk
        message, _, self._unread = self._unread.partition(b"\0")
        return message.decode(errors="replace")

    async def close(self) -> None:
        self._socket.close()
