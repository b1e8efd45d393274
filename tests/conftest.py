import pytest


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """No test sees or touches the user's own ratings and runs."""
    monkeypatch.setenv("RLPAINT_HOME", str(tmp_path / "workspace"))
    return tmp_path / "workspace"


@pytest.fixture(scope="session")
def renderer():
    from rlpaint.render import Renderer

    with Renderer() as shared:
        yield shared
