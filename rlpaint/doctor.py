"""Start each part of the laptop profile for real."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace

from rlpaint.errors import RlpaintError
from rlpaint.profiles import LAPTOP
from rlpaint.workspace import home

SKETCH = """function setup() {
  createCanvas(200, 200, WEBGL);
  background("ivory");
  brush.fill("salmon", 220);
  brush.circle(0, 0, 60);
}"""
REINSTALL = "Install rlpaint again (in a checkout: make setup)."
DOWNLOAD = "The first use downloads the model from huggingface.co: check the connection and the disk space."


def examine() -> Iterator[dict[str, object]]:
    """A finding for each part: its name, whether it works, and what was seen or how to mend it."""
    checks: list[tuple[str, Callable[[], str], str]] = [
        ("workspace", _workspace, "Point RLPAINT_HOME at a folder that you can write to."),
        ("renderer", _renderer, "RLPAINT_BROWSER can name another Chrome or Chromium."),
        ("judge", _judge, DOWNLOAD),
        ("policy", _policy, DOWNLOAD),
        ("trainer", _trainer, REINSTALL),
    ]
    for part, check, remedy in checks:
        try:
            yield {"part": part, "ok": True, "message": check()}
        except Exception as error:  # whatever is wrong with one part, the others are still examined
            advice = REINSTALL if isinstance(error, ImportError) else remedy
            yield {"part": part, "ok": False, "message": f"{str(error).rstrip('.')}. {advice}"}


def _workspace() -> str:
    from rlpaint.pool.store import Store

    with tempfile.TemporaryFile(dir=home()):
        return f"{home()}. {Store().freeze().describe()}"


def _renderer() -> str:
    from rlpaint.render import Renderer

    with Renderer(workers=1) as renderer:
        painting, about = renderer.render(SKETCH), renderer.describe()
    if not painting.ok:
        raise RlpaintError(f"A known good sketch came out as {painting.status}: {painting.message}")
    return (
        f"{about['browser']} painted on {about['backend']}, p5 {about['p5']}, p5.brush {about['p5.brush']}."
    )


def _judge() -> str:
    from rlpaint.pool.store import Store
    from rlpaint.pool.taste import Taste

    taste = Taste.fit(Store().freeze())
    taste.embedder.text("a flower")  # cached images alone would not load the model
    return f"Fitted the {taste.name}, and ran that model."


def _policy() -> str:
    policy = replace(LAPTOP.policy(), max_tokens=12)
    return f"{policy.model} began to write {policy.write(['Draw a peach hibiscus in watercolour'])[0]!r}."


def _trainer() -> str:
    import trl

    import rlpaint.loops.grpo  # noqa: F401

    return f"TRL {trl.__version__} would train on {LAPTOP.config().device}."
