"""Which painter is in use, and which folder may be written in."""

import json
import shutil

import pytest
from old_painter import copy_old_run

import rlpaint
from rlpaint import GPU, LAPTOP, RlpaintError, Run
from rlpaint.runs.folders import claim
from rlpaint.workspace import PAINTERS

RECORDS = {
    "run": ("manifest.json", {"version": 1, "settings": {}}),
    "warm start": ("manifest.json", {"version": 1, "lessons": "abc"}),
    "search": ("search.json", {"version": 1, "nodes": []}),
}


def test_the_shipped_painter_is_in_use_until_another_is_chosen():
    assert (rlpaint.use(), LAPTOP.policy().adapter) == ("the shipped painter", PAINTERS / "shipped")
    assert LAPTOP.policy(trained=False).adapter == PAINTERS / "novice"
    assert (rlpaint.use("novice"), LAPTOP.policy().adapter) == ("the novice", PAINTERS / "novice")
    assert rlpaint.name_of(LAPTOP.policy()) == "the novice"
    assert rlpaint.name_of(GPU.policy()) == GPU.model
    assert rlpaint.name_of(rlpaint.Chat("large", "http://localhost/v1")) == "large"


@pytest.mark.parametrize(
    ("lengths", "bounds"), [({}, (150, 480)), ({"lengths": [100, 200], "max_tokens": 300}, (80, 240))]
)
def test_a_warm_start_of_ones_own_is_in_use_with_its_lengths(workspace, lengths, bounds):
    own = shutil.copytree(PAINTERS / "novice", workspace / "warm_start")
    (own / "manifest.json").write_text(json.dumps({"version": 1, "model": LAPTOP.model, **lengths}))
    assert (rlpaint.use(), LAPTOP.policy().adapter) == ("your own painter, warm_start", own)
    assert (LAPTOP.fitted().length_bounds, LAPTOP.policy().max_tokens) == (
        bounds,
        lengths.get("max_tokens", 512),
    )
    assert LAPTOP.policy(trained=False).max_tokens == 512
    rlpaint.use("shipped")
    assert (LAPTOP.policy().adapter, LAPTOP.fitted().length_bounds) == (PAINTERS / "shipped", (25, 130))


def test_a_run_is_found_by_name_and_stays_in_use_when_the_workspace_moves(workspace, tmp_path, monkeypatch):
    copy_old_run(workspace / "runs" / "first-01", "images")
    assert Run("first-01").folder == workspace / "runs" / "first-01"
    assert rlpaint.diagnose("first-01").table.run.name == "first-01"
    assert rlpaint.use("first-01") == "round 1 of first, 40 steps, the starter ratings"
    with pytest.raises(RlpaintError, match=r"first-02 is not an rlpaint run.*are: first-01"):
        rlpaint.use("first-02")

    moved = workspace.rename(tmp_path / "moved")
    monkeypatch.setenv("RLPAINT_HOME", str(moved))
    assert LAPTOP.policy().adapter == moved / "runs" / "first-01" / "adapter"

    shutil.rmtree(moved / "runs")
    with pytest.raises(RlpaintError, match=r"in use cannot be opened.*rlpaint use shipped"):
        LAPTOP.policy()
    assert rlpaint.use("shipped") == "the shipped painter"


def test_a_run_at_the_path_given_comes_before_its_namesake_in_the_workspace(workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in (workspace / "runs" / "one", tmp_path / "one"):
        copy_old_run(folder, "images")
    assert Run("one").folder.resolve() == tmp_path / "one"
    assert Run(workspace / "runs" / "one").address == str(workspace / "runs" / "one")


@pytest.mark.parametrize("kind", RECORDS)
@pytest.mark.parametrize("holds", RECORDS)
def test_nothing_writes_into_a_folder_that_holds_something_else(kind, holds, tmp_path):
    name, record = RECORDS[holds]
    (tmp_path / name).write_text(json.dumps(record))
    with pytest.raises(RlpaintError, match=f"is inside the {holds}"), claim(tmp_path / "adapter", kind):
        pass
    if kind != holds:
        with pytest.raises(RlpaintError, match=f"holds a {holds}"), claim(tmp_path, kind):
            pass
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_start_that_was_killed_keeps_its_folder_and_another_programs_manifest_is_not_ours(tmp_path):
    for _ in range(2):
        with claim(tmp_path / "killed", "run"):
            (tmp_path / "killed" / "pool").touch()
    with pytest.raises(RlpaintError, match="holds a run"), claim(tmp_path / "killed", "warm start"):
        pass
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "manifest.json").write_text('{"name": "my web app"}')
    with pytest.raises(RlpaintError, match="holds other files"), claim(tmp_path / "site", "warm start"):
        pass
