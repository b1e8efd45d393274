"""Build hook: put p5, p5.brush, CodeMirror, the open things and the shipped data inside the package."""

import json
import shutil
import subprocess
import sys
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
DATA = ("library", "painters", "prompts", "starter")
THINGS = "data/library/built/things.js"
SOURCES_OF_THINGS = (
    "data/library/chosen.csv",
    "package-lock.json",
    "rlpaint/library/outlines.py",
    "scripts/build_things.py",
    "scripts/icons.py",
)


class Bundle(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """What building the open things imports."""
        needed = ["beautifulsoup4", "platformdirs", "shapely>=2.2,<3", "svgelements>=1.9.6,<2"]
        return [] if has_things(Path(self.root)) else needed

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building rlpaint needs npm, to fetch p5 and more. Install Node.js.")
        vendor = root / "rlpaint" / "render" / "vendor"
        vendor.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            for name in ("package.json", "package-lock.json", ".npmrc"):
                shutil.copy(root / name, scratch)
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=scratch, check=True)
            for source, name in LIBRARIES.items():
                shutil.copyfile(Path(scratch, "node_modules", source), vendor / name)
            build_codemirror(npm, root, Path(scratch), vendor)
            if not has_things(root):
                build_open_things(root, Path(scratch))
        if version != "editable":  # a checkout reads data/ where it lies
            for file in (file for folder in DATA for file in (root / "data" / folder).rglob("*")):
                within = file.relative_to(root)
                if file.is_file() and not {"node_modules", "__pycache__"} & set(within.parts):
                    build_data["force_include"][str(file)] = f"rlpaint/{within}"


def has_things(root: Path) -> bool:
    """Whether the open things were built after the last change to what they are built from."""
    changed = max((root / source).stat().st_mtime for source in SOURCES_OF_THINGS)
    return (root / THINGS).exists() and (root / THINGS).stat().st_mtime >= changed


def build_open_things(root: Path, scratch: Path) -> None:
    sys.path[:0] = [str(root), str(root / "scripts")]
    from build_things import ICONS, build

    build(scratch / ICONS)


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
