import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import rlpaint
from rlpaint.cli.doctor import SKETCH


def test_importing_loads_neither_torch_nor_a_browser():
    code = "import sys, rlpaint.cli; print({'torch', 'pyppeteer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_public_name_exists():
    assert [name for name in rlpaint.__all__ if not hasattr(rlpaint, name)] == []


def test_render_reports_each_file_in_order_and_keeps_namesakes_apart(command):
    Path("b").mkdir()
    Path("dot.js").write_text(SKETCH, encoding="utf-8-sig")
    Path("b/dot.js").write_text(SKETCH.replace("salmon", "navy"))
    Path("prose.txt").write_text("I cannot paint.")
    status, lines, _ = command("render", "dot.js", "prose.txt", "b/dot.js", "--out", "out")
    assert status == 1
    assert [(line["file"], line["status"], line["image"]) for line in lines] == [
        ("dot.js", "ok", "out/dot.png"),
        ("prose.txt", "no_sketch", None),
        ("b/dot.js", "ok", "out/dot-2.png"),
    ]
    assert Image.open("out/dot.png").tobytes() != Image.open("out/dot-2.png").tobytes()


def test_render_replaces_its_own_picture_and_no_other(command):
    Path("dot.js").write_text(SKETCH)
    Image.new("RGB", (4, 4), "red").save("dot.png")
    Path("dot-2.png").write_text("not even a picture")
    for _ in range(2):
        assert command("render", "dot.js", "--out", ".")[1][0]["image"] == "dot-3.png"
    assert (Image.open("dot.png").size, Path("dot-2.png").read_text()) == ((4, 4), "not even a picture")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["render", "absent.js", "--out", "out"], "absent.js"),
        (["render", "picture.png", "--out", "out"], "not UTF-8"),
        (["paint", " ", "--out", "out"], "prompt is empty"),
        (["paint", "a rose", "--out", "out", "--run", "absent"], "not an rlpaint run"),
        (["train", "--run", "future"], "format 99"),
        (["train", "--run", "new", "--prompt", ""], "prompt is empty"),
        (["train", "--run", "new", "--prompt", "tulip " * 24_000], "the limit is"),
        (["paint", "tulip " * 24_000, "--out", "out"], "the limit is"),
        (["train", "--run", "new", "--from", "absent"], "not an rlpaint run"),
        (["ratings", "import", "absent.csv"], "absent.csv"),
        (["diagnose", "absent.csv"], "absent.csv"),
        (["diagnose", "."], "log_completions"),
        (["audit", "--judge-url", "nowhere"], "needs --judge-model"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_names_its_cause(command, words, cause):
    Image.new("RGB", (4, 4)).save("picture.png")
    Path("future").mkdir()
    Path("future/manifest.json").write_text('{"version": 99}')
    status, lines, err = command(*words)
    assert (status, lines) == (2, [])
    assert cause in err
    assert not Path("new").exists()


@pytest.mark.slow
def test_paint_saves_the_sketch_behind_each_picture_and_overwrites_nothing(command, renderer):
    Path("out").mkdir()
    Path("out/painting-1.js").write_text("my edits")
    status, (line,), said = command("paint", "Draw a peach hibiscus in watercolour", "--out", "out")
    assert "Painting with the shipped painter." in said
    assert (status, line["file"]) == (0, "out/painting-2.js")
    assert Path("out/painting-1.js").read_text() == "my edits"
    assert line["notice"] is None
    again = renderer.render(Path(line["file"]).read_text())
    assert again.image.tobytes() == Image.open(line["image"]).tobytes()


@pytest.mark.slow
def test_paint_says_when_a_request_is_beyond_the_painter_and_takes_a_larger_one(command, serve):
    _, (line,), said = command("paint", "Draw a green egret", "--out", "out")
    assert 'is painted as "heron"' in line["notice"] and line["notice"] in said
    server = serve(lambda _: SKETCH)
    status, (line,), _ = command(
        "paint", "a dragon", "--out", "out", "--paint-url", server.url, "--paint-model", "m"
    )
    assert (status, line["notice"]) == (0, None)
    assert server.requests[0]["messages"][0]["content"] == rlpaint.GPU.system_prompt()


def test_diagnose_groups_by_the_column_that_is_named(command):
    rows = [f"1,{kind},{kind}{n // 2},{n}" for kind in "ab" for n in range(4)]
    Path("log.csv").write_text("\n".join(["step,prompt,batch_of,score", *rows]))
    assert command("diagnose", "log.csv")[1][0]["groups"] == 2
    assert command("diagnose", "log.csv", "--group", "batch_of")[1][0]["groups"] == 4


@pytest.mark.slow
def test_doctor_names_the_broken_part_and_examines_the_rest(command, monkeypatch):
    monkeypatch.setenv("RLPAINT_BROWSER", "no-such-browser")
    status, lines, _ = command("doctor")
    assert status == 2
    (broken,) = [line for line in lines if not line["ok"]]
    assert broken["part"] == "renderer"
    assert "no-such-browser" in broken["message"]
    assert len(lines) == 5


def test_imports_point_one_way():
    layers = "cli flows views laptop profiles search training diagnostics reward runs pool models render"
    order = [
        *layers.split(),
        "sheets",
        "painting",
        "markup",
        "prompts",
        "library",
        "tabular",
        "workspace",
        "errors",
    ]
    package = Path(rlpaint.__file__).parent
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        used = re.findall(r"from rlpaint(?:\.| import )(\w+)", path.read_text())
        allowed = order[order.index(path.relative_to(package).parts[0].removesuffix(".py")) :]
        assert set(used) <= set(allowed), path
