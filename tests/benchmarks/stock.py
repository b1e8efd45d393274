"""The baseline: a new default Chromium per sketch, with the untouched libraries and no tuning."""

import asyncio
import base64
import io
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pyppeteer
from PIL import Image

import rlpaint.render
from rlpaint.render.browser import find_browser

PACKAGE = Path(rlpaint.render.__file__).parent

# The least that makes two renders comparable: the same seeds, and a signal when the sketch is done.
PAGE = """<meta charset="utf-8">
<script src="{package}/page/clock.js"></script><script>seedChance("{seed}")</script>
<script src="{package}/vendor/p5.min.js"></script><script src="{package}/vendor/p5.brush.js"></script>
<script>
window.painted = new Promise((resolve, reject) => {{
  onerror = onunhandledrejection = (event) => reject(new Error(event.reason ?? event));
  const hooks = p5.lifecycleHooks;
  const finish = (p) => setTimeout(() => resolve(p.canvas.toDataURL()));
  hooks.presetup.push(function () {{ this.randomSeed({seed}); this.noiseSeed({seed}); }});
  hooks.postsetup.push(function () {{ if (!window.draw) finish(this); }});
  hooks.postdraw.push(function () {{ if (!this.isLooping()) finish(this); }});
}});
</script><script src="sketch.js"></script>"""


def render_stock(code: str, seed: int = 0) -> Image.Image:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, "sketch.js").write_text(code, encoding="utf-8")
        Path(scratch, "index.html").write_text(PAGE.format(package=PACKAGE.as_uri(), seed=seed))
        url = asyncio.run(_visit(Path(scratch)))
    image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


async def _visit(folder: Path) -> str:
    browser = await pyppeteer.launch(
        executablePath=shutil.which("chromium") or shutil.which("google-chrome") or find_browser(),
        userDataDir=str(folder / "profile"),
        args=["--no-sandbox"] if os.geteuid() == 0 else [],
        handleSIGINT=False,
        handleSIGTERM=False,
        handleSIGHUP=False,
        autoClose=False,
    )
    try:
        page = (await browser.pages())[0]
        await page.goto((folder / "index.html").as_uri(), timeout=0)
        return await page.evaluate("() => painted")
    finally:
        await browser.close()
        browser.process.wait()


def psnr(one: Image.Image, other: Image.Image) -> float:
    error = np.mean((np.asarray(one, float) - np.asarray(other, float)) ** 2)
    return float(10 * np.log10(255**2 / max(error, 1e-10)))
