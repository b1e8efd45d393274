import json
import shutil
from dataclasses import replace

import pytest
import torch
from old_painter import OLD_PAINTER
from PIL import Image
from safetensors.torch import load_file

import rlpaint
from rlpaint import LAPTOP, Painting, RlpaintError
from rlpaint.library.linker import link, written
from rlpaint.models.policy import as_reply
from rlpaint.models.vocabulary import ROWS
from rlpaint.pool.entry import Entry
from rlpaint.training.machine import check_machine
from rlpaint.training.warm_start import lessons
from rlpaint.workspace import PAINTERS

DOTS = [Entry(str(n), f"dot({n});\nfill(1, 2);\n", 0, "program 0", "dot", None, "") for n in range(2)]


@pytest.fixture
def teach(tiny_policy):
    def teach(folder, entries=DOTS, **settings):
        return rlpaint.warm_start(folder, replace(tiny_policy, max_tokens=64), entries, 1, **settings)

    return teach


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.slow
def test_lessons_are_every_tier_of_the_sketches_that_fit_under_true_style_lines():
    entries = rlpaint.Store().entries()
    by_reply = {as_reply(written(entry.code)): entry for entry in entries}
    every_line = {line for entry in entries for line in entry.style}
    rows = lessons(entries, LAPTOP.policy(trained=False), epochs=1, seed=0)
    taught = [by_reply[row["completion"][0]["content"]] for row in rows]
    assert {entry.tier for entry in taught} >= {"okay", "nope"}
    assert not any(entry.held_out for entry in taught)
    assert len({row["prompt"][0]["content"] for row in rows}) > 50
    assert sum(any(line in row["prompt"][0]["content"] for line in every_line) for row in rows) > 200
    for row, entry in zip(rows, taught, strict=True):
        system, user = (message["content"] for message in row["prompt"])
        assert {line for line in every_line if line in system} <= set(entry.style)
        assert user == entry.prompt or f"{entry.colour} {entry.subject}" in user


@pytest.mark.slow
def test_a_new_subject_is_taught_and_the_rebuild_becomes_the_default(tiny_policy, workspace, capsys):
    store = rlpaint.Store()
    fern = Painting("function setup(){fern()}", 0, "ok", image=Image.new("RGB", (64, 64), "green"))
    store.add([fern], subject="fern", colour="green", program="fern")
    mine = [entry for entry in store.entries() if entry.program == "fern"]
    policy = replace(tiny_policy, max_tokens=64)
    assert lessons(mine, policy, 1, 0)[0]["prompt"][1]["content"] == "Draw a green fern in watercolour"

    rebuilt = rlpaint.warm_start(workspace / "warm_start", policy, mine + store.entries()[:2], epochs=6)
    assert "Learning from 1 of 3 paintings" in capsys.readouterr().out
    weights = load_file(rebuilt.adapter / "adapter_model.safetensors")
    assert {weight.dtype for weight in weights.values()} == {torch.float16}
    moved = [weight.any() for name, weight in weights.items() if "lora_B" in name]
    assert moved == [True] * 14
    assert LAPTOP.policy().adapter == rebuilt.adapter
    assert LAPTOP.policy().max_tokens == LAPTOP.config().max_completion_length == 64
    assert LAPTOP.rubric(store.freeze(), "four").describe()["length"]["longest"] == 14
    assert replace(LAPTOP, max_tokens=99).policy().max_tokens == 99
    assert (
        rebuilt.write(["a fern"], seed=1) == rebuilt.write(["a fern"], seed=1) != rebuilt.write(["a fern"], 2)
    )


def test_a_warm_start_of_the_first_release_stays_in_use(workspace):
    own = workspace / "warm_start"
    own.mkdir(parents=True)
    (own / "adapter_model.safetensors").write_bytes(b"")
    (own / "manifest.json").write_text(json.dumps({"version": 1, "model": LAPTOP.model, "lessons": "0"}))
    assert LAPTOP.policy().adapter == own
    assert (LAPTOP.fitted().length_bounds, LAPTOP.fitted().length_target) == ((150, 480), 400)


@pytest.mark.parametrize("place", ["run", "run/adapter", "run/start", "run/new", "novice", "shipped", "file"])
def test_nothing_is_written_into_a_folder_that_holds_something_else(place, teach, tmp_path):
    here = tmp_path / "here"
    for source, name in [("novice", "novice"), ("shipped", "shipped"), ("shipped", "run/adapter")]:
        shutil.copytree(PAINTERS / source, here / name)
    shutil.copytree(PAINTERS / "novice", here / "run/start")
    shutil.copy(OLD_PAINTER / "manifest.json", here / "run")
    (here / "file").write_text("mine")
    before = contents(here)
    with pytest.raises(RlpaintError, match=r"holds|is inside"):
        teach(here / place)
    assert contents(here) == before


@pytest.mark.slow
def test_a_finished_warm_start_is_returned_again_and_never_replaced(teach, tmp_path):
    folder = teach(tmp_path / "mine", vocabulary=True).adapter
    before = contents(folder)
    assert teach(folder, vocabulary=True).adapter == folder
    for other in ({}, {"vocabulary": True, "max_steps": 2}, {"entries": DOTS[:1]}):
        with pytest.raises(RlpaintError, match="holds another painter"):
            teach(folder, **other)
    assert contents(folder) == before

    (folder / "manifest.json").unlink()  # as if it had been killed as it was saved
    assert teach(folder).write(["a dot"])
    assert not (folder / ROWS).exists()


def test_a_linked_sketch_is_taught_by_its_written_lines(tiny_policy):
    sketch = "function setup() { page(64, 64); pear({}); }\n"
    entry = Entry("1", link(sketch), 0, "program 0", "pear", None, "")
    [row] = lessons([entry], replace(tiny_policy, max_tokens=64), 1, 0)
    assert row["completion"][0]["content"] == as_reply(sketch) != as_reply(entry.code)


def test_several_gpus_are_refused_before_a_folder_is_made(teach, tmp_path, monkeypatch):
    monkeypatch.setattr("trl.SFTConfig.n_gpu", 2)
    with pytest.raises(RlpaintError, match="CUDA_VISIBLE_DEVICES"):
        teach(tmp_path / "mine")
    assert not (tmp_path / "mine").exists()


def test_vllm_is_refused_for_a_painter_with_a_vocabulary(monkeypatch):
    monkeypatch.setattr("rlpaint.training.machine.find_spec", bool)
    config = LAPTOP.config(use_vllm=True)
    check_machine(config, replace(LAPTOP.policy(), adapter=None))
    with pytest.raises(RlpaintError, match="use_vllm=False"):
        check_machine(config, LAPTOP.policy())


def test_nothing_to_learn_from_is_an_error(tiny_policy, tmp_path):
    with pytest.raises(RlpaintError, match="fits in 8 tokens"):
        rlpaint.warm_start(tmp_path / "adapter", tiny_policy, rlpaint.Store().entries()[:20])
