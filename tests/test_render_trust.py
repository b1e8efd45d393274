"""Same bytes every time, no way out for a sketch, and browsers that come and go cleanly."""

import asyncio
import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.render import Renderer, browser


def sketch(body):
    return f"""async function setup() {{
      createCanvas(96, 96, WEBGL); background("white"); brush.noStroke(); brush.fill("crimson", 220);
      brush.circle(0, 0, 20); {body} }}"""


PLAIN = sketch("")
ENDLESS = sketch("for (;;);")
SLOW = sketch("let sum = 0; for (let i = 0; i < 4e7; i++) sum += Math.sin(i);")
CHANCY = sketch("""
    const bytes = crypto.getRandomValues(new Uint8Array(1));
    const values = [Math.random(), random(), noise(0.3), bytes[0] / 255, Date.now(), +new Date(), millis()];
    brush.set("pen", "navy", 3);
    values.forEach((value, i) => brush.line(-40, i * 12 - 40, ((value * 7919) % 80) - 30, i * 12 - 40));""")
VANDAL = sketch("""
    for (const attempt of [
      () => { parent.paint = null; }, () => { top.Math.random = () => 0; }, () => { localStorage.x = 1; },
      () => { document.cookie = "x=1"; }, () => { window.name = "x"; }, () => parent.postMessage("x", "*"),
    ]) try { attempt(); } catch {}
    brush.scaleBrushes(9); Math.random = () => 0; p5.prototype.background = () => {};
    Array.left = "behind"; setInterval(() => { for (;;); }, 1);""")
WITNESS = sketch("""
    const reach = (read) => { try { return read(); } catch {} };
    const seen = [() => Array.left, () => parent.document, () => localStorage, () => name];
    if (seen.some(reach) || parent.length !== 1) throw new Error("leak");""")


def running(processes):
    def runs(process):
        with contextlib.suppress(psutil.Error):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if runs(process)]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.fixture
def own():
    """A started renderer with one browser, and a function that lists that browser's processes."""
    others = set(psutil.Process().children(recursive=True))
    with Renderer(workers=1) as renderer:
        renderer.describe()
        yield renderer, lambda: running(set(psutil.Process().children(recursive=True)) - others)


def of_kind(processes, kind):
    if kind == "browser":
        return [
            p for p in processes if "--headless" in p.cmdline() and "--type=" not in " ".join(p.cmdline())
        ]
    return [p for p in processes if f"--type={kind}" in " ".join(p.cmdline())]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["llvmpipe", "swiftshader"])
def test_same_bytes_in_any_order_and_company(backend):
    with Renderer(workers=2, backend=backend) as renderer:
        try:
            assert renderer.describe()["backend"] == backend
        except browser.NoWebGL:
            if backend == "llvmpipe":
                pytest.skip("Mesa is not installed")
            raise
        first = renderer.render(CHANCY, seed=7)
        _, witness, again, reseeded, _, last = renderer.render_many(
            [VANDAL, WITNESS, CHANCY, CHANCY, VANDAL, CHANCY], [0, 0, 7, 8, 0, 7]
        )
    assert first.ok and witness.ok, witness.message
    assert first.image == again.image == last.image != reseeded.image


@pytest.mark.slow
def test_a_sketch_finds_nothing_of_the_one_before(own):
    renderer, _ = own
    before, vandal, witness, after = renderer.render_many([PLAIN, VANDAL, WITNESS, PLAIN])
    assert vandal.ok and witness.ok
    assert before.image == after.image


@pytest.fixture
def listener():
    """A loopback port, and a function that says whether anything has knocked by TCP or UDP."""
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(tcp.getsockname())
        yield f"127.0.0.1:{tcp.getsockname()[1]}", lambda: bool(select.select([tcp, udp], [], [], 0.5)[0])


@pytest.mark.slow
def test_network_calls_are_forbidden(renderer, listener):
    address, knocked = listener
    add = "document.body.append(Object.assign(document.createElement('{}'), {{ src: url }}))"
    calls = [
        "fetch(url)",
        "loadJSON(url)",
        "new XMLHttpRequest()",
        "new WebSocket(url.replace('http', 'ws'))",
        "navigator.sendBeacon(url)",
        "open(url)",
        "location.href = url",
        "await import(url)",
        *(add.format(tag) for tag in ("img", "script", "iframe")),
    ]
    paintings = renderer.render_many(sketch(f"const url = 'http://{address}/'; {call};") for call in calls)
    assert {c: p.status for c, p in zip(calls, paintings, strict=True)} == dict.fromkeys(calls, "forbidden")
    assert not knocked()


@pytest.mark.slow
def test_the_wall_holds_where_the_guards_are_avoided(renderer, listener, monkeypatch):
    address, knocked = listener
    # A frame of its own gives a sketch unguarded built-ins, and a clock that runs.
    inner = f"""<link rel=preconnect href=http://{address}><script>
        const urls = ["stun:{address}", "turn:{address}?transport=tcp"];
        const peer = new RTCPeerConnection({{ iceServers: [{{ urls, username: "a", credential: "b" }}] }});
        peer.createDataChannel("");
        peer.setLocalDescription().then(() => setTimeout(() => parent.postMessage(0, "*"), 1500));</script>"""
    code = sketch(f"""
        document.body.appendChild(document.createElement("iframe")).srcdoc = {json.dumps(inner)};
        await new Promise((resolve) => (onmessage = resolve));""")
    assert renderer.render(code).ok
    assert not knocked()

    # The same sketch does arrive through a hole in the wall, so the test can fail.
    holed = [flag.replace("~NOTFOUND", "~NOTFOUND, EXCLUDE 127.0.0.1") for flag in browser._FLAGS]
    monkeypatch.setattr(browser, "_FLAGS", holed)
    with Renderer(workers=1) as leaky:
        leaky.render(code)
    assert knocked()


def test_files_are_out_of_reach(renderer, tmp_path):
    (tmp_path / "secret.js").write_text("throw new Error('the secret')")
    painting = renderer.render(sketch(f"await import('{(tmp_path / 'secret.js').as_uri()}');"))
    assert not painting.ok and "the secret" not in painting.message


def test_the_browser_listens_on_no_port(own):
    _, processes = own
    assert of_kind(processes(), "browser")
    assert [found for process in processes() for found in process.net_connections("tcp")] == []


def test_the_sandbox_is_off_only_for_root(monkeypatch):
    for user in (0, 1000):
        monkeypatch.setattr(os, "geteuid", lambda user=user: user)
        assert ("--no-sandbox" in browser.command("swiftshader")) == (user == 0)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["browser", "gpu-process", "renderer"])
def test_a_killed_browser_is_replaced_and_the_sketch_tried_again(renderer, own, kind):
    mortal, processes = own
    victims = of_kind(processes(), kind)
    with ThreadPoolExecutor() as threads:
        painting = threads.submit(mortal.render, SLOW)
        time.sleep(0.4)
        assert victims and not painting.done()
        for victim in victims:
            with contextlib.suppress(psutil.NoSuchProcess):
                victim.kill()
    assert painting.result().image == renderer.render(PLAIN).image


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGKILL, "ok"), (signal.SIGSEGV, "too_large")])
def test_a_sketch_is_blamed_for_three_crashes_but_not_for_three_kills(own, monkeypatch, ending, status):
    renderer, processes = own
    paint, endings = browser.Browser.paint, [ending] * 3

    def ended_first(*arguments):
        if endings:
            sent = endings.pop()
            for page in of_kind(processes(), "renderer"):
                page.send_signal(sent)
        return paint(*arguments)

    monkeypatch.setattr(browser.Browser, "paint", ended_first)
    assert renderer.render(PLAIN).status == status


@pytest.mark.slow
def test_waiting_for_a_core_is_not_a_hang(own):
    if not hasattr(psutil.Process, "cpu_affinity"):
        pytest.skip("needs processor affinity")
    renderer, processes = own

    def cpu():
        return sum(sum(p.cpu_times()[:2]) for p in processes())

    before = cpu()
    renderer.render(PLAIN)
    renderer.timeout = 2.5 * (cpu() - before)
    hogs = [psutil.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True) for _ in range(8)]
    try:
        core = psutil.Process().cpu_affinity()[:1]
        for process in processes():  # the hogs too
            for thread in process.threads():
                with contextlib.suppress(ProcessLookupError):
                    os.sched_setaffinity(thread.id, core)
        painting = renderer.render(PLAIN)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert painting.ok and painting.seconds > renderer.timeout


@pytest.mark.slow
def test_an_interrupt_stops_the_sketch_and_leaves_the_renderer_usable(own, request):
    renderer, processes = own
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))
    spinning = processes()
    threading.Timer(1, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        renderer.render_many([ENDLESS] * 5)
    assert eventually(lambda: not running(spinning))
    assert renderer.render(PLAIN).ok


def test_calls_from_an_event_loop_and_from_threads(renderer):
    async def cell():
        return renderer.render(PLAIN)

    with ThreadPoolExecutor() as threads:
        paintings = [asyncio.run(cell()), *threads.map(renderer.render, [PLAIN] * 3)]
    assert all(p.ok and p.image == paintings[0].image for p in paintings)


def test_close_leaves_no_process(own):
    renderer, processes = own
    started = processes()
    renderer.close()
    assert started and eventually(lambda: not running(started))


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_no_browser_outlives_its_owner(killed, tmp_path):
    script = f"""
import sys
from rlpaint.render import Renderer
renderer = Renderer()
assert "pyppeteer" not in sys.modules
print(renderer.describe()["backend"], flush=True)
if input():
    renderer.render({ENDLESS!r})"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with psutil.Popen([sys.executable, "-c", script], text=True, **pipes) as owner:
        assert owner.stdout.readline()
        started = owner.children(recursive=True)
        folder = next(a for p in started for a in p.cmdline() if a.startswith("--user-data-dir="))
        print("hang" if killed else "", file=owner.stdin, flush=True)
        if killed:
            time.sleep(1)
            owner.kill()
        assert owner.stderr.read() == ""
    assert eventually(lambda: not running(started))
    assert not Path(folder.partition("=")[2]).exists()


@pytest.mark.slow
def test_a_renderer_that_is_dropped_in_a_cell_ends_without_a_word():
    script = """
import asyncio, gc, psutil
from rlpaint.render import Renderer
async def cell():
    renderer = Renderer(workers=1)
    renderer.describe()
    while psutil.Process().children():
        renderer = None
        gc.collect()
        await asyncio.sleep(0.05)
    gc.collect()
asyncio.run(cell())"""
    ran = subprocess.run([sys.executable, "-Walways", "-c", script], capture_output=True, timeout=120)
    assert (ran.returncode, ran.stderr.decode()) == (0, "")


def wrapped(tmp_path, monkeypatch, script):
    path = tmp_path / "browser"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    monkeypatch.setenv("RLPAINT_BROWSER", str(path))


def test_no_webgl_is_an_error_at_start(tmp_path, monkeypatch):
    wrapped(tmp_path, monkeypatch, f'exec "{browser.find_browser()}" "$@" --disable-webgl --disable-webgl2')
    with Renderer() as renderer, pytest.raises(ServiceError, match="no usable WebGL"):
        renderer.render(PLAIN)


def test_a_browser_that_cannot_start_is_quoted(tmp_path, monkeypatch):
    wrapped(tmp_path, monkeypatch, "echo libnss3 is missing; exit 1")
    with Renderer() as renderer, pytest.raises(ServiceError, match="libnss3 is missing"):
        renderer.render(PLAIN)


def test_a_missing_browser_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("RLPAINT_BROWSER", str(tmp_path / "nothing"))
    with pytest.raises(RlpaintError, match="RLPAINT_BROWSER is"):
        Renderer().describe()
    monkeypatch.delenv("RLPAINT_BROWSER")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(browser, "_MAC_APPS", ())
    with pytest.raises(RlpaintError, match="apt install"):
        browser.find_browser()


def test_bad_arguments():
    for arguments in ({"workers": 0}, {"timeout": 0}, {"timeout": float("nan")}, {"backend": "metal"}):
        with pytest.raises(RlpaintError):
            Renderer(**arguments)
    with pytest.raises(RlpaintError, match="2 sketches but 1 seeds"):
        Renderer().render_many([PLAIN, PLAIN], [1])


def test_described_versions_are_the_bundled_ones(renderer):
    bundled = json.loads((Path(__file__).parents[1] / "package.json").read_text())["dependencies"]
    about = renderer.describe()
    assert (about["p5"], about["p5.brush"]) == (bundled["p5"], bundled["p5.brush"])
    assert about.keys() == {"backend", "gl", "browser", "p5", "p5.brush"} and "/" not in about["browser"]
