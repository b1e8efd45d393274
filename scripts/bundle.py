"""Build hook: put p5, p5.brush, CodeMirror and the shipped data inside the package."""

import json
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
            raise RuntimeError("Building rlpaint needs npm, to fetch p5 and CodeMirror. Install Node.js.")
        vendor = root / "rlpaint" / "render" / "vendor"
        vendor.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            for name in ("package.json", "package-lock.json", ".npmrc"):
                shutil.copy(root / name, scratch)
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=scratch, check=True)
            for source, name in LIBRARIES.items():
                shutil.copyfile(Path(scratch, "node_modules", source), vendor / name)
            build_codemirror(npm, root, Path(scratch), vendor)
        if version != "editable":  # a checkout reads data/ where it lies
            trained = root.glob("data/runs/*/adapter")
            for folder in (
                "library",
                "prompts",
                "starter",
                *(f"runs/{p.parent.name}/adapter" for p in trained),
            ):
                build_data["force_include"][f"data/{folder}"] = f"rlpaint/data/{folder}"


def build_codemirror(npm: str, root: Path, scratch: Path, vendor: Path) -> None:
    """One script from its many packages, and one file with the licence of each that went into it."""
    entry = shutil.copy(root / "scripts" / "codemirror.js", scratch)
    options = ["--bundle", "--minify", "--global-name=cm", "--metafile=inputs.json", "--log-level=warning"]
    esbuild = [npm, "exec", "--no", "--", "esbuild", entry, f"--outfile={vendor / 'codemirror.js'}"]
    subprocess.run([*esbuild, *options], cwd=scratch, check=True)
    inputs = json.loads((scratch / "inputs.json").read_bytes())["inputs"]
    folders = {folder for source in inputs for folder in Path(source).parents}
    notices = [
        f"{folder.relative_to('node_modules')}\n\n{(scratch / folder / 'LICENSE').read_text('utf-8')}"
        for folder in sorted(folders)
        if (scratch / folder / "LICENSE").exists()
    ]
    (vendor / "codemirror.LICENSE.txt").write_text("\n\n".join(notices), "utf-8")
