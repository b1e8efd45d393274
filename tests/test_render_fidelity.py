"""The tuned renderer paints what stock Chromium paints with the untouched libraries."""

import runpy
from pathlib import Path

import pytest

from rlpaint.render import Renderer

HERE = Path(__file__).parent
STOCK = runpy.run_path(str(HERE / "benchmarks" / "stock.py"))


@pytest.fixture(scope="module")
def swiftshader():
    with Renderer(backend="swiftshader") as renderer:
        yield renderer


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((HERE / "sketches").glob("*.js")), ids=lambda path: path.stem)
def test_matches_stock(renderer, swiftshader, path):
    code = path.read_text()
    reference = STOCK["render_stock"](code, seed=3)
    for painter in (renderer, swiftshader):
        assert STOCK["psnr"](reference, painter.render(code, seed=3).image) >= 38
    assert STOCK["psnr"](reference, renderer.render(code, seed=4).image) < 38
