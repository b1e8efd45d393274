import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scripted import text

import rlpaint
from rlpaint import RlpaintError
from rlpaint.laptop import learn as learning
from rlpaint.library import linker, own, wishes

BALLOON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><script>alert(1)</script>
  <rect x="45" y="45" width="10" height="45" fill="#20a040"/><circle cx="50" cy="30" r="20" fill="#d02020"/>
</svg>"""
# The same red disc over a green bar, in the ways that people write a sketch.
BALLOONS = {
    "on a wash": """function setup() { createCanvas(200, 200, WEBGL); background("ivory"); paint(); }
    function paint() {
      brush.noStroke();
      brush.wash("#7fb0d0", 70); brush.circle(0, 0, 95);
      brush.wash("#20a040", 255); brush.rect(-10, 0, 20, 80);
      brush.wash("#d02020", 255); brush.circle(0, -40, 40);
    }""",
    "from the corner, in draw": """
    function setup() { createCanvas(500, 200, WEBGL); pixelDensity(2); noLoop(); }
    function draw() {
      background(255); translate(-width / 2, -height / 2); brush.noStroke();
      brush.wash(32, 160, 64, 255); brush.rect(50, 90, 20, 80);
      brush.wash(208, 32, 32, 255); brush.circle(60, 50, 40);
    }""",
}


@pytest.fixture(autouse=True)
def one_hand(monkeypatch):
    monkeypatch.setattr(learning, "PRESETS", {"clip art": learning.PRESETS["clip art"]})


@pytest.fixture
def balloon(tmp_path):
    (tmp_path / "balloon.svg").write_text(BALLOON)
    return tmp_path / "balloon.svg"


def painted(renderer, line):
    """The painting, and where it is red, green and blue."""
    painting = renderer.render(
        f"const palette = {{}}, hand = {{}};\nfunction setup() {{ page(200, 200); {line}; }}"
    )
    assert painting.ok, painting.message
    pixels = np.asarray(painting.image, int)
    return painting, *(pixels[..., at] > np.delete(pixels, at, 2).max(axis=2) + 40 for at in range(3))


@pytest.mark.parametrize("source", [BALLOON, *BALLOONS.values()], ids=["SVG", *BALLOONS])
def test_a_subject_takes_any_place_size_and_colour_and_brings_no_code(source, renderer, tmp_path):
    file = tmp_path / ("a.SVG" if source == BALLOON else "a.js")
    file.write_text(source, "utf-16")
    assert learning.store("toy", {"a": file}, renderer)[0] == "myToy"
    painting, red, green, blue = painted(
        renderer, 'myToy({ x: 30, y: 60, size: 120, pin: "foot", colour: "blue" })'
    )
    assert blue.sum() > 2 * green.sum() > 1000 and not red.any()
    down, across = np.nonzero(blue | green)
    assert [down.min(), down.max(), across.min(), across.max()] == pytest.approx([40, 160, 100, 160], abs=4)
    assert "alert" not in painting.code and "brush.circle(0, -40" not in painting.code


def test_a_pale_body_is_not_taken_for_background(renderer):
    _, file = learning.store("pot", {"a": Path(__file__).parent / "sketches/teapots/tall.js"}, renderer)
    [form] = own.read(file, "forms")
    assert form["parts"][0][:2] == ["body", form["dyed"][0]] and min(bytes.fromhex(form["dyed"][0][1:])) > 150
    _, red, _, _ = painted(renderer, 'myPot({ size: 160, colour: "red" })')
    assert red[70:150, 80:110].mean() > 0.8


def test_a_folder_gives_forms_that_the_seed_picks_and_a_bad_file_is_named(balloon, renderer, capsys):
    balloon.with_name("blue.svg").write_text(BALLOON.replace("#d02020", "#2020d0"))
    balloon.with_name("torn.svg").write_text(BALLOON[:99])
    learnt = rlpaint.learn("Toy", balloon.parent, renderer)
    assert (learnt.passed, learnt.forms, Image.open(learnt.picture).format) == (True, 2, "PNG")
    assert "myToy" in repr(learnt) and f"Left out {balloon.parent}/torn.svg" in capsys.readouterr().out
    _, red, _, blue = painted(
        renderer, "for (let n = 0; n < 8; n++) myToy({ x: 20 * n - 70, size: 36, seed: n })"
    )
    assert red.any() and blue.any()


def test_learning_again_keeps_the_earlier_file_and_a_failure_changes_nothing(balloon, renderer):
    first = rlpaint.learn("bicycle", [balloon], renderer)
    before, sketch = first.file.read_bytes(), linker.link("page(); bicycle();")
    assert first.name == "bicycle" and "#d02020" in sketch
    balloon.write_text("")
    with pytest.raises(RlpaintError, match="nothing to learn 'bicycle' from"):
        rlpaint.learn("bicycle", [balloon], renderer)
    assert first.file.read_bytes() == before
    balloon.write_text(BALLOON.replace("#d02020", "#2020d0"))
    assert rlpaint.learn("Bicycle", [balloon], renderer).file == first.file
    assert (first.file.parent / "earlier" / "bicycle-1.json").read_bytes() == before
    assert "#2020d0" in linker.link("page(); bicycle();") and linker.link(sketch) == sketch
    first.file.unlink()
    shipped = linker.link("page(); bicycle();")
    assert linker.shipped_library()["bicycle"].source in shipped


def test_any_words_get_a_safe_name_of_their_own_and_are_read_in_a_prompt():
    expected = {
        "page": "myPage",
        "window": "myWindow",
        "new": "myNew",
        "crème brûlée": "myCremeBrulee",
        "r2-d2": "myR2D2",
        "teddy bear": "teddyBear",
        "rosé": "myRose",
        "кошка": "myKoshka",
        "猫": "myMao",
        "毛": "myMao2",
    }
    for subject, name in expected.items():
        assert learning.name_for(subject) == name
        own.save(name, [subject], [])
        assert learning.name_for(subject) == name
        assert [thing.name for thing in wishes.read(f"Paint a {subject}").things] == [name]
    assert wishes.read("two crème brûlées").things == (wishes.Wanted("myCremeBrulee", 2),)


def test_a_painter_writes_the_sketches(serve, command):
    replies = ["I cannot.", "Nor I.", *(f"```js\n{sketch}\n```" for sketch in BALLOONS.values())]
    server = serve(lambda _: replies.pop())
    status, [line], said = command("learn", "Toy", "--paint-url", server.url, "--paint-model", "scripted")
    assert all("toy" in text(body) for body in server.requests)
    assert said.count("Left out the painter's sketch") == 2
    assert status == 0 and line.items() >= {"subject": "toy", "forms": 2, "passed": True}.items()
    assert Path(line["picture"]).exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([""], "a few plain words"),
        (["cat.svg"], "a few plain words"),
        (["x(){}"], "a few plain words"),
        (["cat"], "Give some SVG files or sketches"),
        (["cat", "missing.js"], "Could not read missing.js"),
        (["cat", "missing.svg"], "Could not read missing.svg"),
        (["cat", *(f"{number}.svg" for number in range(13))], "There are 13 files"),
    ],
)
def test_bad_input_is_refused(words, message, command):
    status, _, said = command("learn", *words)
    assert status == 2 and message in said and not own.files()


@pytest.mark.parametrize("has_list", [True, False])
def test_a_subject_learnt_with_8fa6197_carries_over_once(has_list, renderer, workspace):
    learning.carry_over(None)  # which has nothing to paint
    assert not workspace.exists()
    zipfile.ZipFile(Path(__file__).parent / "released" / "8fa6197.zip").extractall(workspace / "release")
    adapter = (workspace / "release" / "learnt").rename(workspace / "warm_start")
    if not has_list:
        (adapter / "parts.json").unlink()
    before = {path: path.read_bytes() for path in adapter.iterdir()}
    learning.carry_over(renderer)
    assert own.subjects() == {"myDisc": ["disc"]}
    assert json.loads(own.files()["myDisc"].read_bytes())["version"] == 1
    _, red, _, _ = painted(renderer, "myDisc({ size: 100 })")
    assert red.sum() == pytest.approx(np.pi * 50**2, rel=0.2)
    assert before == {path: path.read_bytes() for path in adapter.iterdir()}
    own.files()["myDisc"].unlink()
    learning.carry_over(None)
    assert not own.subjects()
