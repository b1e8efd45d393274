"""1,000 sketches, a tenth of them hostile, while the renderer's browsers are killed at random.

    python tests/benchmarks/soak.py [COUNT]

Exits with 1 unless every good sketch gives the bytes that it gave alone, every hostile one gets its
status, memory stays flat and no process is left.
"""

import contextlib
import random
import statistics
import sys
import threading
import time

import psutil

from rlpaint.render import Renderer

BATCH = 20
TIMEOUT = 6
MOST_GROWTH = 1.25  # of median memory, from the second quarter of the run to the last


def sketch(body):
    return (
        f'function setup() {{ createCanvas(96, 96, WEBGL); background("ivory"); brush.noStroke(); {body} }}'
    )


DOT = 'brush.wash("teal", 200); brush.circle(0, 0, 9 + Math.random() * 30);'
GOOD = [
    sketch(DOT),
    sketch('brush.fill("crimson", 220); brush.rect(random(-30, 0), -20, 30, 30);'),
    sketch(
        'brush.fillTexture(0.3, 1); brush.fill("navy", 220); brush.polygon([[-40, 30], [0, -40], [40, 30]]);'
    ),
    sketch('brush.set("charcoal", "black", 2); brush.line(-40, noise(1) * 40, 40, Date.now() % 40);'),
    sketch("") + f"function draw() {{ {DOT} if (frameCount === 3) noLoop(); }}",
]
HOSTILE = [
    (sketch("for (;;);"), "timeout"),
    (sketch("return new Promise(() => {});"), "timeout"),
    (sketch("for (const kept = []; ; ) kept.push(new Uint8Array(1e8).fill(1));"), "too_large"),
    (sketch("resizeCanvas(50000, 50000);"), "too_large"),
    (sketch("const f = () => f(); f();"), "runtime_error"),
    (sketch("parent.paint = null;"), "runtime_error"),
    (sketch("localStorage.left = 1;"), "runtime_error"),
    (sketch("drawingContext.getExtension('WEBGL_lose_context').loseContext();"), "runtime_error"),
    (sketch("createGraphics(9, 9).text('rose', 0, 0);"), "forbidden"),
    (sketch("location.reload();"), "forbidden"),
    (sketch(f"{DOT} Math.random = () => 0; p5.prototype.background = null; brush.scaleBrushes(9);"), "ok"),
    (sketch(f"{DOT} alert(1); setInterval(() => {{ for (;;); }}, 1);"), "ok"),
    (sketch("brush.circle(0, 0;"), "syntax_error"),
]


def browsers():
    """Every live process that this script has started, and no other."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def memory():
    total = 0
    for process in [psutil.Process(), *browsers()]:
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 2**20


def kill_at_random(stop, progress, seen, kills):
    """Kill one process at a random moment, about once a batch, however fast the machine is."""
    chance = random.Random(1)
    while not stop.is_set():
        if not progress.acquire(timeout=0.5) or stop.wait(chance.uniform(0, 4)):
            continue
        seen.update(now := browsers())
        with contextlib.suppress(psutil.Error, IndexError):
            kind = chance.choice(["--type=renderer", "--type=gpu-process", "--headless"])
            chance.choice([p for p in now if kind in " ".join(p.cmdline())]).kill()
            kills.append(kind)


def main(count):
    chance = random.Random(0)
    good = [(code, seed) for code in GOOD for seed in range(4)]
    with Renderer(workers=1) as alone:
        truth = {job: alone.render(*job) for job in good}
    assert all(painting.ok for painting in truth.values())
    jobs = [chance.choice(good) for _ in range(count - count // 10)]
    jobs += [(HOSTILE[i % len(HOSTILE)][0], 0) for i in range(count // 10)]
    chance.shuffle(jobs)

    stop, progress, seen, kills = threading.Event(), threading.Semaphore(0), set(), []
    killer = threading.Thread(target=kill_at_random, args=(stop, progress, seen, kills), daemon=True)
    killer.start()
    wrong, used, started = 0, [], time.monotonic()
    with Renderer(timeout=TIMEOUT) as renderer:
        for first in range(0, count, BATCH):
            batch = jobs[first : first + BATCH]
            progress.release()
            for job, painting in zip(batch, renderer.render_many(*zip(*batch, strict=True)), strict=True):
                if job in truth:
                    right = painting.ok and painting.image == truth[job].image
                else:
                    right = painting.status == dict(HOSTILE)[job[0]]
                if not right:
                    wrong += 1
                    print(f"WRONG: {painting}", file=sys.stderr)
            used.append(memory())
            seen.update(browsers())
            print(f"{first + len(batch)} sketches, {len(kills)} kills, {used[-1]:.0f} MB", file=sys.stderr)
        stop.set()
        killer.join()
    time.sleep(2)
    left = [p for p in seen if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]

    quarters = [statistics.median(used[len(used) * i // 4 : len(used) * (i + 1) // 4]) for i in range(4)]
    print("| sketches | hostile | kills | wrong | median MB by quarter | processes left | minutes |")
    print("|---:|---:|---:|---:|---|---:|---:|")
    print(
        f"| {count} | {count // 10} | {len(kills)} | {wrong} | {', '.join(f'{q:.0f}' for q in quarters)} "
        f"| {len(left)} | {(time.monotonic() - started) / 60:.0f} |"
    )
    sys.exit(bool(wrong or left or not kills or quarters[3] > MOST_GROWTH * quarters[1]))


if __name__ == "__main__":
    main(max(int(sys.argv[1]) if sys.argv[1:] else 1000, 4 * BATCH))
