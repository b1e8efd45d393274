from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))


def pictures(notebook):
    return sum(
        "image/png" in out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])
    )


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_notebook_runs_alone_and_is_committed_with_its_pictures(path, monkeypatch):
    notebook = nbformat.read(path, as_version=4)
    assert path.stat().st_size < 2_000_000
    assert pictures(notebook) >= 2

    monkeypatch.setenv("RLPAINT_QUICK", "1")
    NotebookClient(notebook, timeout=1200, resources={"metadata": {"path": path.parent}}).execute()
    assert pictures(notebook) >= 2
