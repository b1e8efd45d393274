"""A browser's processes: started so that they die with their owner, and measured as a whole."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil

# The owner holds the other end of standard input. However the owner ends, kill -9 included, the
# read returns, and the subshell ends the browser's process group and removes its folder ($0).
# The DevTools pipe comes as standard output, and Chromium wants it as descriptors 3 and 4.
_TETHER = """exec 3<&0 4>&1 >&2
(exec 4>&-; trap '' TERM; read _ <&3; kill -TERM 0; sleep 1; rm -rf "$0"; kill -KILL 0) &
exec "$@" 3<&4 </dev/null"""


@dataclass(frozen=True)
class Usage:
    cpu: float  # seconds
    memory: int  # resident bytes
    runnable: bool  # working, or waiting for a core
    stopped: bool


class Process:
    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="rlpaint-browser-"))
        self.pipe, far_end = socket.socketpair()
        self.pipe.setblocking(False)
        with far_end, (self.folder / "log").open("wb") as log:
            self._child = subprocess.Popen(
                ["/bin/sh", "-c", _TETHER, self.folder, *command, f"--user-data-dir={self.folder}"],
                stdin=subprocess.PIPE,
                stdout=far_end.fileno(),
                stderr=log,
                env=os.environ | environment,
                start_new_session=True,  # out of reach of the Ctrl-C that interrupts a cell
            )
        self._members: list[psutil.Process] = []

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.communicate()
        self.pipe.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def last_words(self) -> str:
        return (self.folder / "log").read_text(errors="replace").strip()[-600:] or "nothing"

    def find_members(self) -> None:
        """Listing processes is slow, so `usage` measures the ones that were found here."""
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(self._child.pid)
            self._members = [root, *root.children(recursive=True)]

    def usage(self) -> Usage:
        cpu, memory, states = 0.0, 0, set()
        for member in self._members:
            with contextlib.suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:2])
                memory += member.memory_info().rss
                states.add(member.status())
        runnable = bool(states & {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP})
        return Usage(cpu, memory, runnable, psutil.STATUS_STOPPED in states)
