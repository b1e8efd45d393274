import json
import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from rlpaint.laptop.library.compose import COLOUR_WORDS, Part, lesson
from scripted import text

import rlpaint
from rlpaint import LAPTOP, RlpaintError
from rlpaint.cli import main
from rlpaint.laptop import learn as learning
from rlpaint.laptop.parts import as_part
from rlpaint.models.policy import WEIGHTS, load_tokenizer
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


@pytest.fixture(scope="module")
def balloon(renderer):
    return as_part("balloon", BALLOONS["strings"], renderer)


@pytest.mark.parametrize("sketch", BALLOONS.values(), ids=BALLOONS)
def test_a_part_takes_any_place_size_and_colour_and_keeps_its_other_colours(sketch, renderer):
    part = Part("myBalloon", *learning._with_colour(as_part("balloon", sketch, renderer)))
    assert part.colour == "red"
    functions = lesson(0, "balloon", part).code.partition("\nfunction setup()")[0]
    setup = """function setup() {
      createCanvas(512, 512, WEBGL); background("white"); prepare();
      myBalloon({ x: 120, y: -100, angle: 0, size: 96, colour: "#2040d0" });
    }"""
    red, green, blue = np.asarray(renderer.render(functions + setup).image, int).transpose(2, 0, 1)
    is_blue, is_green = blue > red + 80, (green > red + 80) & (green > blue)
    assert is_blue.sum() > 3 * is_green.sum() > 1000
    assert not (red > blue + 80).any()
    down, across = np.nonzero(is_blue | is_green)
    assert [down.min(), down.max(), across.mean()] == pytest.approx([76, 236, 376], abs=10)


def test_every_lesson_is_short_and_answers_its_prompt(balloon):
    tokenizer = load_tokenizer(LAPTOP.model, (*Vocabulary.beside(TRAINED).pieces, "  myBalloon({ ", balloon))
    made = [lesson(seed, "red fox", Part("myBalloon", balloon, "orange")) for seed in range(100)]
    for each in made:
        assert len(tokenizer.encode(each.code)) < 110
        assert each.code.startswith(f"// {each.colour.title()} red fox: ")
        prompt = each.prompt.lower()
        assert "red fox" in prompt
        assert any(word in prompt for word in COLOUR_WORDS[each.colour]) or each.colour == "orange"
    pairs = [each for each in made if "two " in each.prompt.lower()]
    assert {each.code.count("  myBalloon({") for each in pairs} == {2}
    assert all("foxes" in each.prompt.lower() for each in pairs)
    assert len({each.colour for each in made}) > 15


def test_subjects_that_were_learnt_are_practised_with_or_without_their_list(balloon, tmp_path):
    """A round that 8fa6197 trained has no list."""
    shipped, policy = Vocabulary.beside(TRAINED), replace(LAPTOP.policy(), adapter=tmp_path)
    subjects = shipped.subjects | {"balloon": ["balloon"]}
    replace(shipped, pieces=(*shipped.pieces, "  myBalloon({ ", balloon), subjects=subjects).save(tmp_path)
    assert learning._parts_learnt(policy) == {"balloon": [(balloon, "red")]}
    (tmp_path / "parts.json").write_text(
        json.dumps({"version": 1, "parts": {"balloon": [[balloon, "teal"]]}})
    )
    parts = learning._parts_learnt(policy)
    assert parts == {"balloon": [[balloon, "teal"]]}
    made = Counter(each.subject for each in learning._lessons("pear", parts | {"pear": parts["balloon"]}))
    assert (made.pop("pear"), made.pop("balloon"), made.total(), len(made)) == (240, 40, 300, 14)


def test_the_painter_in_use_is_taught_if_it_has_the_librarys_parts(workspace):
    assert learning._pupil().adapter == TRAINED
    own = shutil.copytree(TRAINED, workspace / "warm_start")
    assert learning._pupil().adapter == own
    (own / "vocabulary.json").unlink()
    assert learning._pupil().adapter == TRAINED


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


@pytest.mark.slow
def test_a_painter_writes_the_sketches_and_a_failed_check_changes_nothing(briefly, serve, workspace, capsys):
    replies = ["I cannot.", *(f"```js\n{sketch}\n```" for sketch in BALLOONS.values())]
    server = serve(lambda _: replies.pop())
    assert main(["learn", "Balloon", "--paint-url", server.url, "--paint-model", "scripted", "--json"]) == 1
    said = capsys.readouterr()
    assert all("balloon" in text(body) for body in server.requests)
    assert said.err.count("Left out the painter's sketch") == 1
    figures = {"subject": "balloon", "start": "the shipped painter", "new": 0, "passed": False}
    assert json.loads(said.out).items() >= figures.items()
    assert (workspace / "learning" / "balloon-1.png").exists()
    assert LAPTOP.policy().adapter == TRAINED


@pytest.mark.slow
def test_a_painter_that_passes_is_in_use_and_none_is_lost(briefly, monkeypatch, renderer, workspace):
    monkeypatch.setattr(learning.Learnt, "passed", True)
    monkeypatch.setattr(learning, "_old_subjects", lambda *_: 1.0)
    own = shutil.copytree(TRAINED, workspace / "warm_start")
    (workspace / "a.js").write_text(BALLOONS["strings"].replace("{", "{ // für Zoë\n", 1), "utf-16")
    first = rlpaint.learn("balloon", [workspace], renderer)
    second = rlpaint.learn("paper kite", workspace / "a.js", renderer)
    assert "warm_start" in first.start and "balloon" in second.start

    policy, shipped = LAPTOP.policy(), Vocabulary.beside(TRAINED)
    known = Vocabulary.beside(policy.adapter)
    assert policy.adapter == second.painter
    assert set(known.subjects) == {"balloon", "paper kite", *shipped.subjects}
    assert list(learning._parts_learnt(policy)) == ["balloon", "paper kite"]
    assert known.pieces[: len(shipped.pieces)] == shipped.pieces
    tokenizer = load_tokenizer(policy.model, known.pieces)
    assert "für Zoë" in tokenizer.decode([len(tokenizer) - 1])
    assert policy.notice("Draw a red balloon") is None
    assert "function lemon" in replace(policy, temperature=0.1).write(["Draw a lemon"])[0]
    assert (own / WEIGHTS).read_bytes() == (TRAINED / WEIGHTS).read_bytes()
    rlpaint.use(first.painter)
    assert set(Vocabulary.beside(LAPTOP.policy().adapter).subjects) == {"balloon", *shipped.subjects}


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
