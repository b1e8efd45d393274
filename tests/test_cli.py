import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import rlpaint
from rlpaint.cli import main
from rlpaint.cli.doctor import SKETCH
from rlpaint.pool.sitting import Sitting
from rlpaint.profiles import Profile
from rlpaint.workspace import TRAINED


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([*words, "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_importing_loads_neither_torch_nor_a_browser():
    code = "import sys, rlpaint.cli; print({'torch', 'pyppeteer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_public_name_exists():
    assert [name for name in rlpaint.__all__ if not hasattr(rlpaint, name)] == []


def test_render_reports_each_file_in_order_and_keeps_namesakes_apart(run):
    Path("b").mkdir()
    Path("dot.js").write_text(SKETCH, encoding="utf-8-sig")
    Path("b/dot.js").write_text(SKETCH.replace("salmon", "navy"))
    Path("prose.txt").write_text("I cannot paint.")
    status, lines, _ = run("render", "dot.js", "prose.txt", "b/dot.js", "--out", "out")
    assert status == 1
    assert [(line["file"], line["status"], line["image"]) for line in lines] == [
        ("dot.js", "ok", "out/dot.png"),
        ("prose.txt", "no_sketch", None),
        ("b/dot.js", "ok", "out/dot-2.png"),
    ]
    assert Image.open("out/dot.png").tobytes() != Image.open("out/dot-2.png").tobytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["render", "absent.js", "--out", "out"], "absent.js"),
        (["render", "picture.png", "--out", "out"], "not UTF-8"),
        (["paint", " ", "--out", "out"], "prompt is empty"),
        (["paint", "a rose", "--out", "out", "--run", "absent"], "not an rlpaint run"),
        (["train", "--run", "future"], "format 99"),
        (["ratings", "import", "absent.csv"], "absent.csv"),
        (["diagnose", "absent.csv"], "absent.csv"),
        (["diagnose", "."], "log_completions"),
        (["audit", "--judge-url", "nowhere"], "needs --judge-model"),
    ],
)
def test_bad_input_names_its_cause(run, words, cause):
    Image.new("RGB", (4, 4)).save("picture.png")
    Path("future").mkdir()
    Path("future/manifest.json").write_text('{"version": 99}')
    status, lines, err = run(*words)
    assert (status, lines) == (2, [])
    assert cause in err


def test_paint_saves_the_sketch_behind_each_picture_and_overwrites_nothing(run, renderer):
    Path("out").mkdir()
    Path("out/painting-1.js").write_text("my edits")
    status, (line,), said = run("paint", "Draw a peach hibiscus in watercolour", "--out", "out")
    assert f"Painting with {TRAINED}." in said
    assert (status, line["file"]) == (0, "out/painting-2.js")
    assert Path("out/painting-1.js").read_text() == "my edits"
    assert line["notice"] is None
    again = renderer.render(Path(line["file"]).read_text())
    assert again.image.tobytes() == Image.open(line["image"]).tobytes()


def test_paint_says_when_a_request_is_beyond_the_painter_and_takes_a_larger_one(run, serve):
    _, (line,), said = run("paint", "Draw a green dragon", "--out", "out")
    assert "does not know 'dragon'" in line["notice"] and line["notice"] in said
    server = serve(lambda _: SKETCH)
    status, (line,), _ = run(
        "paint", "a dragon", "--out", "out", "--paint-url", server.url, "--paint-model", "m"
    )
    assert (status, line["notice"]) == (0, None)
    assert server.requests[0]["messages"][0]["content"] == rlpaint.GPU.system_prompt()


@pytest.mark.parametrize(
    ("rubric", "signal"), [("nine", "length_ramp"), ("varied", "variety"), ("distinct", "pairwise")]
)
def test_train_resumes_with_the_pool_seed_and_rubric_that_it_began_with(
    rubric, signal, run, tiny_policy, monkeypatch
):
    monkeypatch.setattr(Profile, "policy", lambda _: tiny_policy)
    monkeypatch.setitem(rlpaint.profiles.PROFILES, "laptop", replace(rlpaint.LAPTOP, max_tokens=8))
    status, lines, _ = run("train", "--run", "r", "--steps", "1", "--seed", "3", "--rubric", rubric)
    assert (status, [line["step"] for line in lines]) == (0, [1])

    loved = next(entry for entry in rlpaint.Store().entries() if entry.tier == "love")
    Path("mine.csv").write_text(f"painting,rating,rater\n{loved.id},nope,me\n")
    assert run("ratings", "import", "mine.csv")[1][0]["ratings"] == 1
    assert rlpaint.Store().freeze().hash != rlpaint.Run("r").manifest["settings"]["pool"]

    status, lines, _ = run("train", "--run", "r", "--steps", "3")
    assert (status, [line["step"] for line in lines]) == (0, [2, 3])
    monkeypatch.setattr(
        "rlpaint.cli.training._end_round", None
    )  # with no step taken, nothing is painted again
    assert run("train", "--run", "r", "--steps", "3")[:2] == (0, [])
    assert signal in rlpaint.Run("r").rollouts().dropna(axis=1)
    assert f"rubric {signal}" in run("train", "--run", "r", "--steps", "4", "--rubric", "four")[2]
    assert "Step 3" in Path("r/index.html").read_text()


def test_the_next_round_starts_from_the_last_on_todays_ratings(run, swatch_policy, monkeypatch):
    monkeypatch.setattr(Profile, "policy", lambda _: swatch_policy)
    monkeypatch.setitem(rlpaint.profiles.PROFILES, "laptop", replace(rlpaint.LAPTOP, max_tokens=1))
    assert run("train", "--run", "one", "--steps", "1", "--prompt", "a <b> lemon")[0] == 0
    waiting = Sitting(rlpaint.Store(), "me", "shuffled", 0).ahead(1)[0].id
    assert waiting in set(rlpaint.Run("one").rollouts().painting)
    rlpaint.Store().rate(waiting, "love")

    for name, earlier in (("two", "one"), ("three", "two")):
        assert run("train", "--run", name, "--from", earlier, "--steps", "1")[0] == 0
    first, second = rlpaint.Run("one"), rlpaint.Run("two")
    assert second.policy(step=0).describe() == first.policy().describe()
    assert second.settings["prompts"] == ["a <b> lemon"]
    assert second.settings["pool"] == rlpaint.Store().freeze().hash != first.settings["pool"]
    page = Path("three/rounds.html").read_text()
    assert re.findall("<summary>(.*?),", page)[:4] == ["the start", "after one", "after two", "after three"]
    assert "a &lt;b&gt; lemon" in page

    assert run("train", "--run", "two", "--from", "one", "--steps", "2")[0] == 0
    assert "did not begin from" in run("train", "--run", "three", "--from", "one")[2]
    assert "not an rlpaint run" in run("train", "--run", "four", "--from", "nowhere")[2]
    assert not Path("four").exists()


def test_diagnose_passes_on_a_group_column_only_if_it_is_given(run, monkeypatch):
    def diagnose(*_, **given):
        raise rlpaint.RlpaintError(f"given {given}")

    monkeypatch.setattr(rlpaint, "diagnose", diagnose)
    assert "given {'group': 'uid'}" in run("diagnose", "log.csv", "--group", "uid")[2]
    assert "given {}" in run("diagnose", "log.csv")[2]


def test_doctor_names_the_broken_part_and_examines_the_rest(run, monkeypatch):
    monkeypatch.setenv("RLPAINT_BROWSER", "no-such-browser")
    status, lines, _ = run("doctor")
    assert status == 2
    (broken,) = [line for line in lines if not line["ok"]]
    assert broken["part"] == "renderer"
    assert "no-such-browser" in broken["message"]
    assert len(lines) == 5


def test_imports_point_one_way():
    layers = "cli flows views laptop profiles search training diagnostics reward runs pool models render"
    order = [*layers.split(), "sheets", "painting", "prompts", "tabular", "workspace", "errors"]
    package = Path(rlpaint.__file__).parent
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        used = re.findall(r"from rlpaint(?:\.| import )(\w+)", path.read_text())
        allowed = order[order.index(path.relative_to(package).parts[0].removesuffix(".py")) :]
        assert set(used) <= set(allowed), path
