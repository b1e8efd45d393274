"""The client against a real OpenAI-compatible server, and against the same model in this process."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image
from tenacity import Retrying, stop_after_delay, wait_fixed

from rlpaint import Chat, VisionJudge
from rlpaint.painting import prepare

pytestmark = pytest.mark.slow
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@contextmanager
def serving():
    """`transformers serve`, which loads whichever model a request names."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", "--dtype", "float32"]
    with subprocess.Popen([*command, "--host", "127.0.0.1", "--port", str(port)]) as server:
        try:
            Retrying(stop=stop_after_delay(180), wait=wait_fixed(0.2))(
                socket.create_connection, ("127.0.0.1", port)
            ).close()
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def test_a_real_server_and_the_local_model_agree():
    question = [["What is the capital of France?"]]
    with serving() as url:
        (served,) = Chat(MODEL, url, max_tokens=7).ask(question, logprobs=True)
    (local,) = Chat(MODEL, max_tokens=7).ask(question, logprobs=True)
    assert "Paris" in served.text
    assert (served.text, served.prompt_tokens) == (local.text, local.prompt_tokens)
    assert served.cut_off
    assert local.cut_off
    assert all(token == max(rivals, key=rivals.get) for token, rivals in local.logprobs)
    assert len(local.logprobs) == 7


def test_a_local_vision_model_sees_the_image():
    chat = Chat("HuggingFaceTB/SmolVLM-256M-Instruct", max_tokens=12)
    (reply,) = chat.ask([[prepare(Image.new("RGB", (64, 64), "blue")), "What colour is this?"]])
    assert "blue" in reply.text.lower()


def test_a_local_vision_model_gives_a_chance_in_a_duel():
    blue, red = (prepare(Image.new("RGB", (64, 64), colour)) for colour in ("blue", "red"))
    judge = VisionJudge(Chat("HuggingFaceTB/SmolVLM-256M-Instruct", max_tokens=12))
    (chance,) = judge.prefer([blue], [red], ["Paint it blue"])
    assert 0 < chance < 1
