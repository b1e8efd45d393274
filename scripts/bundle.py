"""Build hook: put p5, p5.brush and the shipped data inside the package."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARIES = {
    "p5/lib/p5.min.js": "p5.min.js",
    "p5/license.txt": "p5.LICENSE.txt",
    "p5.brush/dist/p5.brush.js": "p5.brush.js",
    "p5.brush/LICENSE.md": "p5.brush.LICENSE.md",
}


class Bundle(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building rlpaint needs npm, to fetch p5 and p5.brush. Install Node.js.")
        vendor = root / "rlpaint" / "render" / "vendor"
        vendor.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            for name in ("package.json", "package-lock.json", ".npmrc"):
                shutil.copy(root / name, scratch)
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=scratch, check=True)
            for source, name in LIBRARIES.items():
                shutil.copyfile(Path(scratch, "node_modules", source), vendor / name)
        if version != "editable":  # a checkout reads data/ where it lies
            trained = root.glob("data/runs/*/adapter")
            for folder in ("prompts", "starter", *(f"runs/{p.parent.name}/adapter" for p in trained)):
                build_data["force_include"][f"data/{folder}"] = f"rlpaint/data/{folder}"
