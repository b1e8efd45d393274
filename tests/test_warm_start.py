from dataclasses import replace

import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

import rlpaint
from rlpaint import LAPTOP, Painting, RlpaintError
from rlpaint.models.policy import as_reply
from rlpaint.training.warm_start import lessons


def test_lessons_are_every_tier_of_the_sketches_that_fit_under_true_style_lines():
    entries = rlpaint.Store().entries()
    by_reply = {as_reply(entry.code): entry for entry in entries}
    every_line = {line for entry in entries for line in entry.style}
    rows = lessons(entries, LAPTOP.policy(), epochs=1, seed=0)
    taught = [by_reply[row["completion"][0]["content"]] for row in rows]
    assert {entry.tier for entry in taught} >= {"okay", "nope"}
    assert not any(entry.held_out for entry in taught)
    assert len({row["prompt"][0]["content"] for row in rows}) > 50
    assert sum(any(line in row["prompt"][0]["content"] for line in every_line) for row in rows) > 200
    for row, entry in zip(rows, taught, strict=True):
        system, user = (message["content"] for message in row["prompt"])
        assert {line for line in every_line if line in system} <= set(entry.style)
        assert f"{entry.colour} {entry.subject}" in user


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


def test_a_warm_start_of_the_first_release_stays_the_default_and_is_told_of_the_new_one(workspace, capsys):
    own = workspace / "warm_start"
    own.mkdir(parents=True)
    (own / "adapter_model.safetensors").write_bytes(b"")
    (own / "manifest.json").write_text('{"version": 1, "sketches": 12}')
    assert LAPTOP.policy(trained=True).adapter == own
    assert (
        f"A better painter now ships than your own warm start. To use it, rename {own}"
        in capsys.readouterr().err
    )
    assert (LAPTOP.fitted().length_bounds, LAPTOP.fitted().length_target) == ((150, 480), 400)


def test_nothing_to_learn_from_is_an_error(tiny_policy, tmp_path):
    with pytest.raises(RlpaintError, match="fits in 8 tokens"):
        rlpaint.warm_start(tmp_path / "adapter", tiny_policy, rlpaint.Store().entries())
