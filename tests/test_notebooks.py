from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from scripted import images, redness
from test_evolve import sketch

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
AGREES_WITH_TRL = """
assert gradient_length > 1e-4, "a shorter one is rounding"
assert abs(gradient_length / logged["grad_norm"] - 1) < 0.01
assert abs(loss - logged["loss"]) < 1e-4
assert (group.advantage * group.change).sum() > 0
"""
# Its cell that picks the round is run again: as it is, after a rating, and after a round that took no step.
FINDS_ITS_ROUND = """
import shutil
picking = next(cell for cell in In if "begun = " in cell)
exec(picking)
assert goes_on and folder.name == "first-01" and rlpaint.name_of(painter) == "the shipped painter"
store.rate(pool.entries[0].id, "love" if pool.entries[0].tier == "nope" else "nope")
exec(picking)
assert not goes_on and folder.name == "first-02" and painter.adapter == run.folder / "adapter"
folder.mkdir()
shutil.copy(run.folder / "manifest.json", folder)
exec(picking)
assert folder.name == "first-03" and painter.adapter == run.folder / "adapter"
"""


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setenv("RLPAINT_QUICK", "1")


def pictures(notebook):
    outputs = [out for cell in notebook.cells for out in cell.get("outputs", [])]
    return sum(any(kind.startswith("image/") for kind in out.get("data", {})) for out in outputs)


def run(number, settings="", then=""):
    """Run All, with lines added to the cell of settings and a cell added at the end."""
    (path,) = [path for path in NOTEBOOKS if path.name.startswith(number)]
    notebook = nbformat.read(path, as_version=4)
    next(cell for cell in notebook.cells if cell.cell_type == "code").source += f"\n{settings}"
    notebook.cells.append(nbformat.v4.new_code_cell(then))
    return NotebookClient(notebook, timeout=1200, resources={"metadata": {"path": path.parent}}).execute()


def said(notebook):
    return str([cell.get("outputs") for cell in notebook.cells])


def prefers_red(body):
    first, second = images(body)
    return "A" if redness(first) > redness(second) else "B"


def test_the_readme_links_all_eight():
    readme = (NOTEBOOKS[0].parents[1] / "README.md").read_text("utf-8")
    assert [path.name[:2] for path in NOTEBOOKS if path.name in readme] == [f"0{n}" for n in range(8)]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_notebook_is_committed_as_run(path):
    notebook = nbformat.read(path, as_version=4)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    assert path.stat().st_size < 2_000_000
    assert pictures(notebook) >= 2
    assert "Traceback" not in said(notebook)


@pytest.mark.slow
@pytest.mark.parametrize("number", [path.name[:2] for path in NOTEBOOKS if path.name[:2] != "04"])
def test_the_notebook_runs_alone(number):
    assert pictures(run(number, then=AGREES_WITH_TRL + FINDS_ITS_ROUND if number == "06" else "")) >= 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "settings"),
    [
        ("00", "PAINTER = painting"),
        ("01", "PAINTER, JUDGE, REFLECTOR = painting, judging, reflecting"),
        ("02", "PAINTERS, JUDGE = [painting], judging"),
    ],
)
def test_the_notebook_uses_the_hosted_models_that_its_settings_name(number, settings, serve):
    replies = {"painting": sketch("red"), "judging": "Score: 4\nAdd a stem.", "reflecting": "Paint well."}
    servers = {role: serve(lambda _, reply=reply: reply) for role, reply in replies.items()}
    named = [f"{role} = rlpaint.Chat('{role}', '{server.url}')" for role, server in servers.items()]
    notebook = run(number, "\n".join([*named, settings]))
    asked = {role for role, server in servers.items() if server.requests}
    assert asked == {role for role in servers if role in settings}
    assert "SmolLM2" not in said(notebook)


@pytest.mark.slow
def test_notebook_04_audits_a_hosted_judge(serve):
    """Its own small judge takes five minutes over one pair, so test_chat_real.py gives that one duel."""
    server = serve(lambda body: "A" if len(images(body)) == 2 else "Score: 5")
    refused = "assert taste.usable and not vision.usable and vision.position_bias == 0.5 and marks.auc == 0.5"
    assert pictures(run("04", f"JUDGE = rlpaint.Chat('judging', '{server.url}')", refused)) >= 2


@pytest.mark.slow
def test_notebook_00_runs_to_its_end_when_every_sketch_fails(serve):
    server = serve(lambda _: "function setup() { paintIt(); }")
    assert "No try worked" in said(run("00", f"PAINTER = rlpaint.Chat('painting', '{server.url}')"))


def tiny_gpu_profile(folder):
    return f"""
import sys
sys.path.append({str(Path(__file__).parent)!r})
import tiny_qwen
PROFILE = tiny_qwen.profile({str(folder)!r})
"""


@pytest.mark.slow
def test_notebook_00_paints_with_the_gpu_profiles_model(tmp_path):
    run("00", tiny_gpu_profile(tmp_path / "qwen"), "assert painting.ok and painter.adapter is None")


@pytest.mark.slow
def test_notebook_06_trains_the_gpu_profile_as_it_is_and_07_scores_that_with_a_hosted_judge(tmp_path, serve):
    server = serve(prefers_red)
    judge = f"JUDGE = rlpaint.Chat('judging', '{server.url}')"
    # This judge's taste is not the pool's, so its audit would refuse it.
    unaudited = "import functools\nrlpaint.train = functools.partial(rlpaint.train, audit=False)"
    as_it_is = """
assert (run.steps, run.manifest["profile"]) == (1, "gpu")
assert run.settings["rubric"]["pairwise"]["judge"] == "judging"
assert (run.settings["grpo"]["learning_rate"], run.settings["grpo"]["temperature"]) == (5e-5, 0.8)
"""
    run("06", "\n".join([tiny_gpu_profile(tmp_path / "qwen"), judge, unaudited]), AGREES_WITH_TRL + as_it_is)

    server.requests.clear()
    run("07", judge, "assert mine.table.pairwise.notna().all()")
    assert server.requests
