"""`make test-hpsv3`: rlpaint's signal, the server and the real hpsv3 package, on random weights."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
from scipy.special import logit

import rlpaint
from rlpaint import Group, RlpaintError, ServiceError
from rlpaint.models.service import post
from rlpaint.reward.audit import as_painting
from rlpaint.workspace import STARTER

ROOT = Path(__file__).parents[2]
PYTHON, TOKEN = ROOT / ".venv-hpsv3/bin/python", "RLPAINT_HPSV3_TOKEN"
PAINTINGS = {
    "a flower" + " again" * n: as_painting(path.read_bytes())
    for n, path in enumerate(sorted(STARTER.glob("images/*.webp"))[:6])
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hpsv3")
    for prompt, painting in PAINTINGS.items():
        (folder / f"{prompt}.webp").write_bytes(painting.webp)
    subprocess.run([PYTHON, Path(__file__).with_name("tiny.py"), folder], check=True)
    flags = ["--config", folder / "tiny.yaml", "--checkpoint", folder / "tiny-random.safetensors"]
    command = [PYTHON, ROOT / "scripts/hpsv3_server.py", "--port", "0", "--device", "cpu", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {TOKEN: "sesame"}
    ) as server:
        try:
            url = next(line for line in server.stdout if " is at " in line).split()[-1]
            yield url, json.loads((folder / "direct.json").read_text()), psutil.Process(server.pid)
        finally:
            server.kill()


@pytest.fixture(autouse=True)
def token(monkeypatch):
    monkeypatch.setenv(TOKEN, "sesame")


def mu(signal, prompt, count=1):
    return list(4 * logit(signal(Group(prompt, [PAINTINGS[prompt]] * count, [0] * count))))


def test_concurrent_requests_each_get_the_numbers_of_a_direct_call(served):
    url, direct, _ = served
    assert np.diff(sorted(direct.values())).min() > 1e-4  # else a mix-up could pass
    signal, prompts = rlpaint.hpsv3(url), list(PAINTINGS) * 2
    with ThreadPoolExecutor(len(prompts)) as threads:
        answers = list(threads.map(lambda prompt: mu(signal, prompt, 2), prompts))
    np.testing.assert_allclose(answers, [[direct[prompt]] * 2 for prompt in prompts], atol=1e-5)
    assert signal.settings["model"] == "tiny-random.safetensors"


def test_memory_stays_flat(served):
    url, _, process = served
    signal, megabytes = rlpaint.hpsv3(url), []
    for count in [17] + [4] * 30:  # the first fills a whole batch
        mu(signal, "a flower", count)
        megabytes.append(process.memory_info().rss / 2**20)
    print([round(size) for size in megabytes])
    assert max(megabytes[-10:]) < max(megabytes[:10]) + 30


def test_it_listens_on_loopback_and_elsewhere_demands_a_token(served, monkeypatch):
    url, _, process = served
    assert {c.laddr.ip for c in process.net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}
    with pytest.raises(ServiceError, match="base64 images"):
        post(url, "/score", {"prompt": "a", "images": ["bm8="]}, TOKEN, 0, 30)
    monkeypatch.delenv(TOKEN)
    with pytest.raises(RlpaintError, match=f"Check {TOKEN}"):
        rlpaint.hpsv3(url)
    command = [PYTHON, ROOT / "scripts/hpsv3_server.py", "--host", "0.0.0.0"]
    refusal = subprocess.run(command, capture_output=True, text=True)
    assert (refusal.returncode, f"set {TOKEN}" in refusal.stderr) == (2, True)
