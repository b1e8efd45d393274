"""`make test-served`: the commands against a real OpenAI-compatible server, with two small models."""

import pytest
from test_chat_real import MODEL, serving
from transformers import AutoModelForImageTextToText, AutoProcessor

import rlpaint

JUDGE = "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture
def judge_model(tmp_path):
    """SmolVLM as it is would enlarge each painting to 17 tiles, and take minutes to answer on a CPU."""
    processor = AutoProcessor.from_pretrained(JUDGE)
    processor.image_processor.do_image_splitting = False
    processor.save_pretrained(tmp_path / "judge")
    AutoModelForImageTextToText.from_pretrained(JUDGE).save_pretrained(tmp_path / "judge")
    return str(tmp_path / "judge")


def test_a_real_server_paints_and_judges_an_audit_and_a_training_step(command, judge_model):
    with serving() as url:
        painter = ["--paint-url", url, "--paint-model", MODEL, "--paint-max-tokens", "40"]
        judge = ["--judge-url", url, "--judge-model", judge_model, "--judge-max-tokens", "32"]
        judge += ["--concurrency", "1"]

        # So small a painter writes no sketch that runs. That exits with 1, and a broken service with 2.
        status, (painted,), _ = command("paint", "a red tulip", "--out", "out", *painter)
        assert (status, painted["status"] == "ok") in [(0, True), (1, False)]

        status, (audited,), _ = command("audit", "--pairs", "1", *judge)
        assert (status, audited["failed"]) == (0, 0)

        status, (step,), _ = command("train", "--run", "run", "--steps", "1", "--no-audit", *judge)
    assert (status, step["unscored"]) == (0, 0)
    assert step["ok"] > 0
    assert rlpaint.Run("run").settings["rubric"]["pairwise"]["judge"] == judge_model
