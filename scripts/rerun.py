"""Run notebooks as a newcomer would, each in an empty workspace, and save them with their outputs.

python scripts/rerun.py [NUMBER ...]      such as 00 07; by default all
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


def rerun(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as workspace:
        os.environ["RLPAINT_HOME"] = workspace
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        client.execute(cwd=NOTEBOOKS)
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        if "image/jpeg" in output.get("data", {}):  # a picture comes in both forms, and its PNG is far larger
            output.data.pop("image/png", None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if not sys.argv[1:] or path.name[:2] in sys.argv[1:]:
            began = time.monotonic()
            rerun(path)
            print(f"{path.name}: {time.monotonic() - began:.0f} s", flush=True)
