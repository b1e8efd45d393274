import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from scripted import text

import rlpaint
from rlpaint import LAPTOP, RlpaintError
from rlpaint.cli import main
from rlpaint.laptop import learn as learning
from rlpaint.laptop.lessons import Composer, as_known
from rlpaint.laptop.parts import as_part
from rlpaint.models.policy import load_tokenizer
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.workspace import TRAINED

# A red disc over a green bar, in the ways that people write one.
BALLOONS = {
    "strings": """function setup() {
      createCanvas(400, 400, WEBGL); background("ivory"); brush.noStroke();
      brush.wash("#20a040", 255); brush.rect(-15, 40, 30, 120);
      brush.wash("#d02020", 255); brush.circle(0, -40, 90);
    }""",
    "numbers from the corner, in draw": """const size = 90, colour = [208, 32, 32];
    function setup() { createCanvas(600, 300, WEBGL); pixelDensity(2); noLoop(); }
    function place(r, g, b) { brush.wash(r, g, b, 255); }
    function draw() {
      background(255); translate(-width / 2, -height / 2); brush.noStroke();
      place(32, 160, 64); brush.rect(85, 180, 30, 110);
      place(...colour); brush.circle(100, 100, size);
    }""",
    "computed in HSB": """function setup() {
      createCanvas(400, 400, WEBGL); colorMode(HSB); background(40, 5, 99); brush.noStroke();
      brush.wash(color(135, 80, 63), 255); brush.rect(-15, 40, 30, 120);
      brush.wash(color(2 * 0, 85, 82), 255); brush.circle(0, -40, 90);
    }""",
}


@pytest.fixture
def composer():
    pieces = Vocabulary.beside(TRAINED).pieces
    entries = rlpaint.Store().entries()
    return Composer([as_known(entry, pieces) for entry in entries if entry.source == "starter (library)"])


@pytest.mark.parametrize("sketch", BALLOONS.values(), ids=BALLOONS)
def test_a_part_takes_any_place_size_and_colour_and_keeps_its_other_colours(sketch, composer, renderer):
    part, colour = as_part("balloon", sketch, renderer)
    assert composer.word_for(colour) == "red"
    functions = composer.lesson("balloon", part, "red", Random(0)).code.partition("\nfunction setup()")[0]
    setup = """function setup() {
      createCanvas(512, 512, WEBGL); background("white"); prepare();
      myBalloon({ x: 120, y: -100, angle: 0, size: 80, colour: "#2040d0" });
    }"""
    red, green, blue = np.asarray(renderer.render(functions + setup).image, int).transpose(2, 0, 1)
    is_blue, is_green = blue > red + 80, (green > red + 80) & (green > blue)
    assert is_blue.sum() > 3 * is_green.sum() > 1000
    assert not (red > blue + 80).any()
    down, across = np.nonzero(is_blue | is_green)
    assert [down.min(), down.max(), across.mean()] == pytest.approx([76, 236, 376], abs=10)


def test_every_lesson_is_short_and_answers_its_prompt(composer, renderer):
    part, _ = as_part("red fox", BALLOONS["strings"], renderer)
    tokenizer = load_tokenizer(LAPTOP.model, (*Vocabulary.beside(TRAINED).pieces, "  myRedFox({ ", part))
    dice = Random(0)
    for lesson in (composer.lesson("red fox", part, "orange", dice) for _ in range(100)):
        assert len(tokenizer.encode(lesson.code)) < 110
        assert lesson.code.startswith(f"// {lesson.colour.title()} red fox: ")
        assert lesson.colour in lesson.prompt or lesson.colour == "orange"
        assert ("two " in lesson.prompt) <= (lesson.code.count("  myRedFox({") == 2)
        assert "pear" not in lesson.code


@pytest.fixture
def briefly(monkeypatch):
    """Four lessons, which are too few to learn from."""
    for name, count in {
        "NEW_LESSONS": 2,
        "OLD_LESSONS": 2,
        "REMINDERS": 2,
        "TRIES": 1,
        "OLD_TRIES": 1,
    }.items():
        monkeypatch.setattr(learning, name, count)


def test_a_painter_writes_the_sketches_and_a_failed_check_changes_nothing(briefly, serve, workspace, capsys):
    replies = ["I cannot.", *(f"```js\n{sketch}\n```" for sketch in BALLOONS.values())]
    server = serve(lambda _: replies.pop())
    assert main(["learn", "Balloon", "--paint-url", server.url, "--paint-model", "scripted", "--json"]) == 1
    said = capsys.readouterr()
    assert all("balloon" in text(body) for body in server.requests)
    assert said.err.count("Left out the painter's sketch") == 1
    assert json.loads(said.out).items() >= {"subject": "balloon", "new": 0, "passed": False}.items()
    assert (workspace / "learning" / "myBalloon.png").exists()
    assert LAPTOP.policy(trained=True).adapter == TRAINED


def test_a_painter_that_passes_is_the_default_and_keeps_what_it_knew(
    briefly, monkeypatch, renderer, workspace
):
    monkeypatch.setattr(learning.Learnt, "passed", True)
    monkeypatch.setattr(learning, "_old_subjects", lambda *_: 1.0)
    (workspace / "warm_start").mkdir(parents=True)
    (workspace / "warm_start" / "notes.txt").write_text("mine")
    (workspace / "a.js").write_text(BALLOONS["strings"].replace("{", "{ // für Zoë\n", 1), "utf-16")
    rlpaint.learn("balloon", [workspace], renderer)
    rlpaint.learn("paper kite", workspace / "a.js", renderer)

    policy, shipped = LAPTOP.policy(trained=True), Vocabulary.beside(TRAINED)
    known = Vocabulary.beside(policy.adapter)
    assert policy.adapter == workspace / "warm_start"
    assert set(known.subjects) == {"balloon", "paper kite", *shipped.subjects}
    assert known.pieces[: len(shipped.pieces)] == shipped.pieces
    tokenizer = load_tokenizer(policy.model, known.pieces)
    assert "für Zoë" in tokenizer.decode([len(tokenizer) - 1])
    assert policy.notice("Draw a red balloon") is None
    assert "function lemon" in replace(policy, temperature=0.1).write(["Draw a lemon"])[0]
    assert [path.read_text() for path in workspace.glob("warm_start-until-*/notes.txt")] == ["mine"]


@pytest.mark.parametrize(
    ("subject", "files", "message"),
    [
        ("", [], "one to three plain words"),
        ("cat.js", [], "one to three plain words"),
        ("cat", [], "no sketch of 'cat'"),
        ("cat", ["missing.js"], "Could not read missing.js"),
    ],
)
def test_bad_input_is_refused_before_any_training(subject, files, message, renderer):
    with pytest.raises(RlpaintError, match=message):
        rlpaint.learn(subject, files, renderer)
