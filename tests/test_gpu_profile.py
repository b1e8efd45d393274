"""The GPU profile's paths, on the CPU, with a tiny random Qwen3.5 and scripted servers."""

import json
import re
import socket
import threading
import tomllib
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
import tiny_qwen
import torch
from test_judges import redder

import rlpaint
from rlpaint import FULL, GPU, Policy, RlpaintError
from rlpaint.profiles import PROFILES

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def qwen(tmp_path_factory):
    return tiny_qwen.profile(tmp_path_factory.mktemp("qwen"))


def test_a_reply_ends_with_its_turn(qwen, tmp_path):
    local = rlpaint.Chat(str(tiny_qwen.save(tmp_path / "text", vision=False)), max_tokens=8)
    for reply in [*qwen.policy().write(["a rose"] * 4), *local.write(["a rose"])]:
        assert (reply.count("function setup"), reply.tokens) == (1, 2)
    assert not local.ask([["a rose"]])[0].cut_off


@pytest.mark.slow
def test_a_run_from_the_bare_model_paints_and_is_evaluated_as_it_sampled(
    qwen, command, serve, renderer, monkeypatch
):
    monkeypatch.setitem(PROFILES, "gpu", replace(qwen, grpo=qwen.grpo | {"top_k": 2, "top_p": 0.9}))
    train = ["train", "--run", "r", "--profile", "gpu", "--steps", "1", "--prompt", "a rose", "--no-audit"]
    train += ["--judge-url", serve(redder).url, "--judge-model", "m"]
    configs = []
    monkeypatch.setattr("rlpaint.flows.train.check_machine", lambda config, _: configs.append(config))
    assert command(*train, "--vllm-memory", "0.45")[0] == 0
    assert configs[-1].vllm_gpu_memory_utilization == 0.45
    assert "max_tokens was 4096 and is now 99" in command(*train, "--judge-max-tokens", "99")[2]

    trained = rlpaint.Run("r")
    start = trained.policy(step=0)
    assert (start.adapter, start.top_k, start.top_p) == (None, 2, 0.9)
    assert start.describe() == trained.settings["policy"]
    assert Policy(**start.describe()) == start
    drawn = set(trained.rollouts().code.str.strip())
    evaluation = rlpaint.evaluate(trained, renderer, ["a pear"], 8, rlpaint.Rubric({rlpaint.gate(): 1}))
    assert set(evaluation.evaluation().query("step == 0").code.str.strip()) == drawn
    assert len(drawn) == 2 < len(set(replace(start, top_k=0, top_p=1).write(["a pear"] * 8)))
    assert rlpaint.rounds(trained, renderer, ["a rose"]).height > 2 * 128


def test_a_profiles_policy_samples_as_its_training_would():
    assert (GPU.policy().top_k, GPU.policy().top_p) == (20, 0.95)
    assert (rlpaint.LAPTOP.policy().top_k, rlpaint.LAPTOP.policy().top_p) == (0, 1)


def test_two_visible_gpus_are_refused_before_the_model_loads(qwen, renderer, tmp_path):
    config, absent = qwen.config(max_steps=1), replace(qwen.policy(), model=str(tmp_path / "absent"))
    config._n_gpu = 2
    with pytest.raises(RlpaintError, match="CUDA_VISIBLE_DEVICES"):
        rlpaint.train(tmp_path / "run", absent, rlpaint.Rubric({rlpaint.gate(): 1}), None, renderer, config)
    assert not (tmp_path / "run").exists()


def test_a_large_model_on_the_cpu_is_warned_of(qwen, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    qwen.policy().load()
    assert "With no GPU" not in capsys.readouterr().err
    Policy(str(tiny_qwen.save(tmp_path / "wide", width=1040)), None, "Paint.", 8, 1).load()
    assert "With no GPU" in capsys.readouterr().err


@pytest.fixture
def doctor(command, serve, renderer, tmp_path, monkeypatch):
    """On a pretended H200, with servers of its own, started as docs/gpus.md says. Nothing may be loaded."""
    monkeypatch.setattr("rlpaint.cli.doctor.find_spec", bool)
    monkeypatch.setattr("transformers.PreTrainedModel.from_pretrained", None)
    monkeypatch.setitem(vars(rlpaint), "Renderer", lambda workers: nullcontext(renderer))
    for name, value in [("is_available", True), ("is_bf16_supported", True), ("get_device_name", "H200")]:
        monkeypatch.setattr(torch.cuda, name, lambda *_, value=value, **__: value)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (141e9, 141e9))
    vllm = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=vllm.serve_forever, args=(0.01,), daemon=True).start()
    documented = (ROOT / "docs/gpus.md").read_text().partition("vllm serve ")[2].partition("&")[0]
    share = float(re.search(r"--gpu-memory-utilization (\S+)", documented)[1])

    def doctor(profile, url=None, judge="A", model=FULL.model, share=share, transfer=True):
        config = {"model_config": {"model": model}, "cache_config": {"gpu_memory_utilization": share}}
        config["weight_transfer_config"] = {"backend": "nccl"} if transfer else None
        (tmp_path / "server_info").write_text(json.dumps({"vllm_config": config}))
        flags = ["--hpsv3-url", url or serve(lambda _: (200, {"model": "tiny", "mu": []})).url]
        flags += ["--vllm-url", url or f"http://127.0.0.1:{vllm.server_port}"]
        flags += ["--judge-url", url or serve(lambda _: judge).url, "--judge-model", "m"] if judge else []
        status, lines, _ = command("doctor", "--profile", profile, *flags)
        broken = {line["part"]: line["message"] for line in lines if not line["ok"]}
        assert status == 2 * bool(broken)
        assert "The painter in use is the shipped painter." in lines[0]["message"]
        return [line["part"] for line in lines], broken

    yield doctor
    vllm.shutdown()
    vllm.server_close()


def test_doctor_passes_a_whole_set_up(doctor):
    parts = ["workspace", "renderer", "packages", "cuda", "memory", "judge", "hpsv3", "vllm"]
    assert doctor("full") == (parts, {})
    assert doctor("gpu") == (parts[:-1], {})


def test_doctor_names_all_that_a_bare_machine_lacks(doctor, monkeypatch):
    monkeypatch.setattr("rlpaint.cli.doctor.find_spec", lambda name: name != "fla")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        _, broken = doctor("full", f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert list(broken) == ["packages", "cuda", "memory", "judge", "hpsv3", "vllm"]
    assert "Not installed: fla." in broken["packages"]
    assert "CUDA 13" in broken["cuda"]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"share": 0.92, "judge": None}, {"judge": "--judge-url", "vllm": "utilization 0.85"}),
        ({"share": None}, {"vllm": "utilization 0.85"}),
        ({"transfer": False, "judge": "I see no image."}, {"judge": "no image", "vllm": "--weight-transfer"}),
        ({"model": GPU.model}, {"vllm": f"holds {GPU.model}"}),
    ],
)
def test_doctor_names_a_server_that_is_up_but_unfit(doctor, monkeypatch, fault, said):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (80e9, 80e9))
    _, broken = doctor("full", **fault)
    assert "80 GB" in broken.pop("memory")
    assert broken.keys() == said.keys()
    assert all(said[part] in broken[part] for part in said)


def test_the_gpu_extra_has_the_kernels_of_qwens_linear_attention():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert any(package.startswith("flash-linear-attention") for package in extras["gpu"])
