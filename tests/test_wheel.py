import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

SKETCH = "const palette = {}, hand = {};\nfunction setup() { page(96, 96); moai(); myToy({ size: 30 }); }"


@pytest.mark.slow
def test_the_installed_package_is_whole_and_prints_a_card_with_a_packed_painter(tmp_path):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site]
    subprocess.run([*pip, Path(__file__).parents[1]], check=True)
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 70e6
    named = {path.name: path for path in files}
    assert {"p5.LICENSE.txt", "p5.brush.LICENSE.md", "noto.LICENSE.txt", "LICENSE"} <= named.keys()
    assert "@codemirror/view" in named["codemirror.LICENSE.txt"].read_text()
    assert not any("node_modules" in path.parts for path in files)

    (tmp_path / "resvg_py.py").write_text("")  # a file of the user's, named like a package of ours
    (tmp_path / "box.svg").write_text('<svg><rect width="9" height="9" fill="red"/></svg>')
    script = f"""
import json, os, pathlib, rlpaint, rlpaint.flows.pack
from rlpaint.cli import main
from rlpaint.laptop.learn import store
with rlpaint.Renderer(workers=1) as renderer:
    store("toy", {{"box": pathlib.Path("box.svg")}}, renderer)
    painting = renderer.render({SKETCH!r})
    rlpaint.flows.pack.SHOWN = 1  # one painting on its card will do
    rlpaint.pack("shipped", "gift.painter", renderer)
assert "Noto Emoji" in painting.code
assert "cm-content" in rlpaint.Editor._esm and "export default" in rlpaint.Editor._esm
policy = rlpaint.LAPTOP.policy()
rlpaint.LAPTOP.rubric(rlpaint.Store().freeze()), policy.describe()
rlpaint.LAPTOP.policy(trained=False).describe()
print(json.dumps([painting.status, str(policy.adapter), str(rlpaint.home())]))

os.environ["RLPAINT_HOME"] = "receiver"
assert main(["paint", "a flat toy, as a portrait card", "--run", "gift.painter", "--out", "card"]) == 0
assert main(["render", "card/painting-1.js", "--out", "print", "--paper", "A5", "--transparent"]) == 0
"""
    env = os.environ | {"PYTHONPATH": str(site), "RLPAINT_HOME": "", "XDG_DATA_HOME": str(tmp_path / "data")}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env)
    status, adapter, home = json.loads(said.splitlines()[0])
    assert status == "ok"
    assert Path(adapter).is_relative_to(site)
    assert not Path(home).is_relative_to(site)

    sketch, card = (
        (tmp_path / "card/painting-1.js").read_text(),
        Image.open(tmp_path / "print/painting-1.png"),
    )
    assert "page(448, 640" in sketch and "\n  myToy({" in sketch and "function myToy(" in sketch
    assert (card.size, card.getchannel("A").getextrema()) == ((1748, 2480), (0, 255))
    assert card.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert not (tmp_path / "receiver" / "subjects").exists()


def test_the_lock_file_names_no_registry():
    packages = json.loads((Path(__file__).parents[1] / "package-lock.json").read_text())["packages"]
    assert all(
        "integrity" in package and "resolved" not in package for name, package in packages.items() if name
    )
