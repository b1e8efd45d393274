"""Stock Chromium beside rlpaint: speed, fidelity and a profile, as Markdown. Needs a quiet machine.

    python tests/benchmarks/render.py [SKETCH.js ...]

The method is in docs/benchmarks.md. Exits with 1 if a picture is under 38 dB against stock.
"""

import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from stock import psnr, render_stock

from rlpaint.render import Renderer

SKETCHES = Path(__file__).with_name("sketches")
LEAST_DB = 38
ROUNDS = 2  # of rlpaint's workers, for each sketch
WARM_UP = """function setup() {
  createCanvas(64, 64, WEBGL); brush.fill("red", 200); brush.set("HB", "red", 1); brush.circle(0, 0, 20); }"""


def timed(paint, jobs):
    """The pictures, and the wall-clock seconds per picture."""
    started = time.perf_counter()
    pictures = list(paint(*jobs))
    return pictures, (time.perf_counter() - started) / len(pictures)


def compare(renderer, paths):
    workers = renderer.workers
    print("| sketch | stock, s | rlpaint, s | ratio | PSNR, dB |\n|---|---:|---:|---:|---:|")
    ratios, fidelities = [], []
    with ThreadPoolExecutor(workers) as threads:
        for path in paths:
            codes, seeds = [path.read_text()] * workers * ROUNDS, range(workers * ROUNDS)
            references, stock = timed(threads.map, (render_stock, codes[:workers], seeds))
            paintings, ours = timed(renderer.render_many, (codes, seeds))
            if failed := [p.message for p in paintings if not p.ok]:
                sys.exit(f"{path.name}: {failed[0]}")
            ratios.append(stock / ours)
            fidelities.append(min(psnr(r, p.image) for r, p in zip(references, paintings, strict=False)))
            row = f"| {path.stem} | {stock:.2f} | {ours:.2f} | {ratios[-1]:.1f} | {fidelities[-1]:.1f} |"
            print(row, flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"| **geometric mean; least dB** | | | **{mean:.1f}** | **{min(fidelities):.1f}** |")
    return min(fidelities)


def cpu_by_part():
    parts = Counter({"Python": time.process_time()})
    for process in psutil.Process().children(recursive=True):
        line = " ".join(process.cmdline())
        if "--type=renderer" in line:
            main = next(thread for thread in process.threads() if thread.id == process.pid)
            parts["page"] += main.user_time + main.system_time
            parts["page, other threads: optimising compiler, garbage collection"] += (
                sum(process.cpu_times()[:2]) - main.user_time - main.system_time
            )
        else:
            name = "WebGL: blending and strokes" if "--type=gpu" in line else "the rest of the browser"
            parts[name] += sum(process.cpu_times()[:2])
    return parts


def profile(paths):
    """CPU seconds of each process, with the page's main thread split by V8's sampling profiler."""
    scripts = {
        "p5.brush.js": "page: p5.brush's geometry",
        "p5.min.js": "page: p5",
        "frame.js": "page: rlpaint's mask rasteriser and hooks",
    }
    parts, samples = Counter(), Counter()
    with Renderer(workers=1) as renderer:
        for path in paths:
            renderer.close()  # so that the browser is not replaced in the middle of a measurement
            renderer.render(WARM_UP)
            send = renderer._seats.queue[0].devtools.ask
            before = cpu_by_part()
            renderer.render(path.read_text())
            parts += cpu_by_part() - before
            send("Profiler.enable")  # in a second render, because sampling takes CPU of its own
            send("Profiler.start")
            renderer.render(path.read_text())
            for node in send("Profiler.stop")["profile"]["nodes"]:
                if node["callFrame"]["functionName"] != "(idle)":
                    other = "page: new frame, loading scripts, browser calls"
                    samples[scripts.get(node["callFrame"]["url"], other)] += node.get("hitCount", 0)
    page = parts.pop("page")
    parts.update({name: page * count / samples.total() for name, count in samples.items()})
    print("\n| where the time goes | CPU s a sketch | share |\n|---|---:|---:|")
    for name, seconds in parts.most_common():
        print(f"| {name} | {seconds / len(paths):.2f} | {seconds / parts.total():.0%} |")


def main():
    paths = [Path(name) for name in sys.argv[1:]] or sorted(SKETCHES.glob("*.js"))
    with Renderer() as renderer:
        _, start = timed(renderer.render_many, ([WARM_UP] * renderer.workers,))
        about = renderer.describe()
        print(f"{about['browser']} on {about['backend']}, {renderer.workers} sketches at once on both sides.")
        print(f"Starting rlpaint's browsers took {start * renderer.workers:.1f} s, once.\n")
        least = compare(renderer, paths)
    if sys.platform == "linux":  # elsewhere, a process's main thread is not known by its id
        profile(paths)
    sys.exit(least < LEAST_DB)


if __name__ == "__main__":
    main()
