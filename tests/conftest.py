import json

import pytest
from scripted import Server


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """No test sees or touches the user's own ratings and runs."""
    monkeypatch.setenv("RLPAINT_HOME", str(tmp_path / "workspace"))
    return tmp_path / "workspace"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs an rlpaint command in an empty folder, and gives its status, its JSON lines and what it said."""
    from rlpaint.cli import main

    monkeypatch.chdir(tmp_path)

    def command(*words):
        capsys.readouterr()
        status = main([*words, "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return command


@pytest.fixture
def no_pages(monkeypatch):
    """A run's page takes longer to draw than a tiny model's step does."""
    monkeypatch.setattr("rlpaint.flows.train.write_page", lambda run: None)


@pytest.fixture
def serve():
    """Starts scripted OpenAI-compatible servers, and stops them afterwards."""
    servers = []

    def serve(script):
        servers.append(Server(script))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def renderer():
    from rlpaint.render import Renderer

    with Renderer() as shared:
        yield shared


@pytest.fixture(scope="session")
def tiny_policy(tmp_path_factory):
    """The laptop policy's architecture and tokenizer, with a few random weights. It writes gibberish."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

    from rlpaint import LAPTOP, Policy

    folder = tmp_path_factory.mktemp("tiny")
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "head_dim": 8}
    config = AutoConfig.from_pretrained(LAPTOP.model, num_attention_heads=2, num_key_value_heads=1, **sizes)
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config, dtype=torch.float32).save_pretrained(folder)
    AutoTokenizer.from_pretrained(LAPTOP.model).save_pretrained(folder)
    return Policy(str(folder), None, "Paint.", max_tokens=8, temperature=1.0)


@pytest.fixture(scope="session")
def swatch_policy(tmp_path_factory):
    """A tiny model whose one token is a sketch of one coloured disc."""
    import swatch_model

    from rlpaint import Policy

    folder = tmp_path_factory.mktemp("swatches")
    swatch_model.save(folder)
    return Policy(str(folder), None, "Paint.", max_tokens=1, temperature=1.0)


def pytest_collection_modifyitems(items):
    """The notebooks take longest. They go first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: item.path.name != "test_notebooks.py")
