"""Pieces of code as tokens: how they are cut, and that they travel with an adapter."""

import shutil
from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file
from test_grpo import LETTERS

import rlpaint
from rlpaint import LAPTOP
from rlpaint.models.policy import load_tokenizer
from rlpaint.models.vocabulary import ROWS, Vocabulary, pieces_of
from rlpaint.pool.entry import Entry
from rlpaint.training.piece_trainer import PieceTrainer
from rlpaint.workspace import PAINTERS

DOT = "function dot({ x, size }) {\n  // Café crème\n\n  brush.circle(x, 0, size);\n}\n\n"


def sketch(x, size):
    return f"// A dot\n{DOT}function setup() {{\n  prepare();\n  dot({{ x: {x}, size: {size} }});\n}}"


SKETCHES = [sketch(1, 20), sketch(1, 30), sketch(2, 30)]
ENTRIES = [Entry(str(n), code, 0, "program 0", "dot", None, "") for n, code in enumerate(SKETCHES)]


def test_a_piece_is_a_shared_function_pair_or_statement_and_never_a_composition():
    shared = {DOT, "function setup() {\n", "  prepare();\n", "  dot({ ", "x: 1, ", "size: 30 });\n"}
    assert set(pieces_of(SKETCHES)) == shared
    same_picture = [f"// {title}\n{SKETCHES[0]}" for title in "ab"]
    assert all(piece.count("(") <= 1 or piece == DOT for piece in pieces_of(same_picture))
    assert pieces_of([SKETCHES[0]] * 2) == ()


SHIPPED = Vocabulary.beside(PAINTERS / "shipped").pieces
PIECES = SHIPPED + pieces_of(SKETCHES)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(st.characters(min_codepoint=32, codec="utf-8"), max_size=8))
)
def test_any_text_round_trips_as_it_does_without_the_pieces(parts):
    text = "".join(parts)
    plain, grown = load_tokenizer(LAPTOP.model), load_tokenizer(LAPTOP.model, PIECES)
    assert grown.decode(grown.encode(text)) == plain.decode(plain.encode(text))


@pytest.mark.slow
def test_every_starter_sketch_round_trips():
    tokenizer = load_tokenizer(LAPTOP.model, PIECES)
    entries = rlpaint.Store().entries()
    codes = [*(rlpaint.written(entry.code) for entry in entries), entries[-1].code]
    assert tokenizer.batch_decode(tokenizer(codes)["input_ids"]) == codes


@pytest.mark.slow
def test_a_vocabulary_is_learnt_resumed_and_carried_through_grpo(
    tiny_policy, renderer, tmp_path, monkeypatch
):
    policy, losses, compute = replace(tiny_policy, max_tokens=40), [], PieceTrainer.compute_loss
    batches = []

    def watched(trainer, *args, **more):
        if len(losses) == stop_at:
            raise KeyboardInterrupt
        losses.append((loss := compute(trainer, *args, **more)).item())
        batches.append(args[1])
        return loss

    def teach(name):
        return rlpaint.warm_start(tmp_path / name, policy, ENTRIES, epochs=40, vocabulary=True)

    monkeypatch.setattr(PieceTrainer, "compute_loss", watched)
    stop_at = None
    whole, last_loss = teach("whole"), losses[-1]
    stop_at = len(losses) + 53
    with pytest.raises(KeyboardInterrupt):
        teach("parts")
    stop_at = None
    torch.testing.assert_close(load_file(teach("parts").adapter / ROWS), load_file(whole.adapter / ROWS))
    assert len(losses) == 60 + 53 + 10 and last_loss < losses[0] - 0.1

    # The model that is loaded afterwards is the one that was trained.
    model, _ = whole.load()
    assert model(**batches[59]).loss.item() == pytest.approx(last_loss, abs=0.01)

    (whole.adapter / "parts.json").write_text("{}")
    config = LAPTOP.config(max_steps=1, max_completion_length=8, beta=0.1)
    rubric, pool = rlpaint.Rubric({LETTERS: 1}), rlpaint.Store().freeze()
    run = rlpaint.train(tmp_path / "run", whole, rubric, pool, renderer, config, ["a dot"])
    shutil.rmtree(whole.adapter)
    trained, _ = rlpaint.resume(run.folder, 2, [LETTERS]).policy().load()
    assert torch.equal(trained.get_input_embeddings().weight, model.get_input_embeddings().weight)
    assert (run.policy().adapter / "parts.json").read_text() == "{}"
    assert "finds no subject of its own" in run.policy().notice("a cat")
    assert max(path.stat().st_size for path in run.folder.glob("checkpoints/*/*.safetensors")) < 1e6
