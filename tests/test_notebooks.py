from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from test_evolve import sketch

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))


def pictures(notebook):
    return sum(
        "image/png" in out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])
    )


def test_the_readme_links_all_eight():
    readme = (NOTEBOOKS[0].parents[1] / "README.md").read_text("utf-8")
    assert [path.name[:2] for path in NOTEBOOKS if path.name in readme] == [f"0{n}" for n in range(8)]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_notebook_runs_alone_and_is_committed_with_its_pictures(path, monkeypatch):
    notebook = nbformat.read(path, as_version=4)
    assert path.stat().st_size < 2_000_000
    assert pictures(notebook) >= 2

    monkeypatch.setenv("RLPAINT_QUICK", "1")
    NotebookClient(notebook, timeout=1200, resources={"metadata": {"path": path.parent}}).execute()
    assert pictures(notebook) >= 2


@pytest.mark.parametrize(
    ("number", "settings"),
    [
        ("01", "PAINTER, JUDGE, REFLECTOR, ITERATIONS = painting, judging, reflecting, 1"),
        ("02", "PAINTERS, JUDGE = [painting], judging"),
    ],
)
def test_the_notebook_uses_the_hosted_models_that_its_settings_name(number, settings, serve, monkeypatch):
    replies = {"painting": sketch("red"), "judging": "Score: 4\nAdd a stem.", "reflecting": "Paint well."}
    servers = {role: serve(lambda _, reply=reply: reply) for role, reply in replies.items()}
    (path,) = [path for path in NOTEBOOKS if path.name.startswith(number)]
    notebook = nbformat.read(path, as_version=4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    named = [f"{role} = rlpaint.Chat('{role}', '{server.url}')" for role, server in servers.items()]
    before, gap, after = first.source.partition("\npainters = ")
    first.source = "\n".join([before, *named, settings]) + gap + after

    monkeypatch.setenv("RLPAINT_QUICK", "1")
    NotebookClient(notebook, timeout=1200, resources={"metadata": {"path": path.parent}}).execute()
    assert {role for role, server in servers.items() if server.requests} == {
        r for r in servers if r in settings
    }
    assert "SmolLM2" not in str([cell.get("outputs") for cell in notebook.cells])
