"""Several paintings in one palette and hand, and the best of several tries."""

import re

import numpy as np
import pytest
from scripted import text
from swatch_model import SKETCH

import rlpaint
from rlpaint.profiles import Profile
from rlpaint.render import read_sketch

OWN = """const palette = { main: "%s", paper: "white" };
function setup() {
  createCanvas(64, 64, WEBGL); background(palette.paper);
  brush.wash(palette.main, 255); brush.circle(0, 0, %d);
}"""


@pytest.mark.slow
def test_the_laptops_painter_holds_the_firsts_palette_hand_and_page(renderer):
    prompts = ["a tall card with an apple", "a bee in ink", "a banner with a cat"]
    paintings = rlpaint.paint(prompts, rlpaint.LAPTOP.policy(trained=False), renderer, as_set=True)
    heads = [rlpaint.written(painting.code) for painting in paintings]
    assert len({re.search(r"const palette.*\nconst hand.*", head)[0] for head in heads}) == 1
    first, second, third = (re.search(r"page\((\d+)", head)[1] for head in heads)
    assert first == second != third == "896"
    assert len({head.split("\n")[0].rpartition(",")[2] for head in heads}) == 1  # the hand in the plan
    assert all(f"  {name}({{" in head for name, head in zip(("apple", "bee", "cat"), heads, strict=True))


def test_another_painter_is_shown_the_first_and_given_its_palette(serve, command):
    first, stubborn = OWN % ("teal", 9), (OWN % ("red", 15)).replace("main", "own")
    replies = [first, OWN % ("red", 20), stubborn]
    server = serve(lambda _: replies.pop(0))
    painter = ["--paint-url", server.url, "--paint-model", "scripted"]
    status, lines, said = command("paint", "a dot", "a disc", "a ball", "--set", "--out", "out", *painter)
    assert (status, [line["prompt"] for line in lines]) == (0, ["a dot", "a disc", "a ball"])
    assert [first in text(request) for request in server.requests] == [False, True, True]
    assert OWN % ("teal", 20) in read_sketch(lines[1]["file"]) and stubborn in read_sketch(lines[2]["file"])
    assert said.count("could not be given the set's palette") == 1
    _, (again,), _ = command("render", lines[1]["file"], "--out", "again")
    assert "--seed 1" in read_sketch(lines[1]["file"]) and again["status"] == "ok"


def blueness(group):
    return [np.asarray(painting.image, int)[32, 32] @ [-1, -1, 1] / 1000 for painting in group.paintings]


def test_each_painting_is_the_rubrics_favourite_of_its_own_tries(serve, command, monkeypatch):
    monkeypatch.setattr(Profile, "rubric", lambda *_: rlpaint.Rubric({rlpaint.Signal("blue", blueness): 1}))
    replies = [SKETCH % "red", SKETCH % "navy", SKETCH % "gold", "No.", SKETCH % "gold", SKETCH % "teal"]
    painter = ["--paint-url", serve(lambda _: replies.pop()).url, "--paint-model", "scripted"]
    _, lines, _ = command("paint", "a disc", "-n", "2", "--best-of", "3", "--out", "out", *painter)
    assert [re.search(r'wash\("(\w+)', read_sketch(line["file"]))[1] for line in lines] == ["teal", "navy"]


def test_a_judges_outage_chooses_nothing(serve, renderer, monkeypatch):
    silent = rlpaint.Signal("judge", lambda group: [rlpaint.ServiceError("down")] * len(group.paintings))
    monkeypatch.setattr(Profile, "rubric", lambda *_: rlpaint.Rubric({silent: 1}))
    with pytest.raises(rlpaint.ServiceError, match="judge: down"):
        rlpaint.paint("a disc", serve(lambda _: SKETCH % "red").chat(), renderer, best_of=2)


@pytest.mark.parametrize("inside", ["run", "run/images", "run/new/deeper", "shortcut"])
def test_paint_writes_nothing_in_a_runs_folder(command, tmp_path, inside):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/manifest.json").write_text('{"settings": {}}')
    (tmp_path / "shortcut").symlink_to(tmp_path / "run")
    status, _, said = command("paint", "a pear", "--out", inside)
    assert status == 2 and "is part of the run" in said
    assert [file.name for file in (tmp_path / "run").iterdir()] == ["manifest.json"]


def test_too_many_tries_are_refused(command):
    status, _, said = command("paint", "a pear", "a fig", "-n", "100", "--best-of", "51", "--out", "out")
    assert status == 2 and "10,200 tries" in said
