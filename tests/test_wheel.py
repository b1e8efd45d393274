import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rlpaint.cli.doctor import SKETCH


@pytest.mark.slow
def test_the_installed_package_is_small_and_whole(tmp_path):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site]
    subprocess.run([*pip, Path(__file__).parents[1]], check=True)
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 70e6
    named = {path.name: path for path in files}
    assert {"p5.LICENSE.txt", "p5.brush.LICENSE.md", "LICENSE"} <= named.keys()
    assert "@codemirror/view" in named["codemirror.LICENSE.txt"].read_text()

    (tmp_path / "colours.py").write_text("")  # a file of the user's, named like one of the library's
    script = f"""
import json, rlpaint
with rlpaint.Renderer(workers=1) as renderer:
    status = renderer.render({SKETCH!r}).status
assert "cm-content" in rlpaint.Editor._esm and "export default" in rlpaint.Editor._esm
policy = rlpaint.LAPTOP.policy()
rlpaint.LAPTOP.rubric(rlpaint.Store().freeze()), policy.describe()
rlpaint.LAPTOP.policy(trained=False).describe()
from rlpaint.laptop.library import compose
assert compose.__file__.startswith({str(site)!r}) and "function koi" in compose.lesson(0, "koi").code
print(json.dumps([status, str(policy.adapter), str(rlpaint.home())]))
"""
    env = os.environ | {"PYTHONPATH": str(site), "RLPAINT_HOME": "", "XDG_DATA_HOME": str(tmp_path / "data")}
    status, adapter, home = json.loads(
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env)
    )
    assert status == "ok"
    assert Path(adapter).is_relative_to(site)
    assert not Path(home).is_relative_to(site)


def test_the_lock_file_names_no_registry():
    packages = json.loads((Path(__file__).parents[1] / "package-lock.json").read_text())["packages"]
    assert all(
        "integrity" in package and "resolved" not in package for name, package in packages.items() if name
    )
