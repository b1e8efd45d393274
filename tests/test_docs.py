"""The manual's own examples, run as they are printed."""

import dataclasses
import importlib
import json
import re
import shlex
import shutil
from functools import reduce
from pathlib import Path

import pytest
from PIL import Image
from swatch_model import SKETCH

import rlpaint
from rlpaint.cli import parser

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(page, language):
    fenced = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", PAGES[page])
    return [block for named, block in fenced if (named or "sh") == language]


def cells():
    for notebook in sorted(ROOT.glob("notebooks/*.ipynb")):
        yield from ("".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"])


def test_every_name_that_is_shown_exists():
    text = "\n".join([*PAGES.values(), *cells()])
    dotted = set(re.findall(r"(?<![\w/.-])rlpaint\.([A-Za-z]\w*(?:\.\w+)*)", text))
    imported = re.findall(r"from (rlpaint[\w.]*) import ([\w, ]+)", text)
    assert len(dotted) > 40 and len(imported) > 5
    for module, names in imported:
        for name in names.split(", "):
            getattr(importlib.import_module(module), name)
    for name in dotted:
        if name.split(".")[0] in rlpaint.__all__:
            reduce(getattr, name.split("."), rlpaint)
        else:
            importlib.import_module(f"rlpaint.{name}")


def test_every_command_that_is_shown_parses():
    shown = "\n".join(block for page in PAGES for block in blocks(page, "sh")).replace("\\\n", " ")
    commands = re.findall(r"(?m)(?:^|[ /])rlpaint ([a-z]+ .*)", shown)
    assert len(commands) > 10
    for command in commands:
        command = re.sub(r"\[[^]]*\](\.\.\.)?", "", command).replace("$JUDGE", "--judge-model NAME")
        parser().parse_args(shlex.split(command, comments=True))


def test_every_link_leads_to_a_file_and_a_heading():
    for page, text in PAGES.items():
        folder = ROOT if page == "README.md" else ROOT / "docs"
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = folder / (file or page)
            assert target.exists(), (page, file)
            if heading:
                titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
                assert heading in slugs, (page, file, heading)


@pytest.fixture
def reader(tmp_path, monkeypatch, renderer):
    """The names and the files that the examples take for granted."""
    monkeypatch.chdir(tmp_path)
    code = SKETCH.replace("64,64", "512,512") % "teal"
    painting, store = renderer.render(code), rlpaint.Store()
    shutil.copytree(ROOT / "tests/sketches/project_a", "my_project")
    for folder in ("sketches", "photos", "paintings"):
        Path(folder).mkdir()
    for file in ("sketches/disc.js", "paintings/red-poppy.js"):
        Path(file).write_text(SKETCH % "red")
    Image.new("RGB", (9, 9), "red").save("photos/red_tulip.jpg")
    names = {name: getattr(rlpaint, name) for name in ("Rater", "Store")}
    names |= {"rlpaint": rlpaint, "dataclasses": dataclasses, "renderer": renderer, "store": store}
    names |= {"code": code, "reply": code, "replies": [code], "painting": painting, "paintings": [painting]}
    return names | {"id": painting.id}


def run(page, names):
    assert blocks(page, "python")
    for block in blocks(page, "python"):
        exec(block.replace('"URL"', '"http://localhost/v1"'), names)
    return names


@pytest.mark.slow
@pytest.mark.parametrize("page", ["editor.md", "judges.md", "renderer.md", "taste.md"])
def test_the_pages_python_runs(page, reader):
    names = run(page, reader)
    names["renderer"].close()


@pytest.mark.slow
def test_a_run_is_resumed_evaluated_and_compared_as_printed(
    reader, swatch_policy, renderer, no_pages, monkeypatch
):
    store = rlpaint.Store()
    liked = [entry for entry in store.entries() if entry.held_out and entry.tier == "love"][:2]
    pool = rlpaint.Pool(liked, {entry.id: store.image(entry.id) for entry in liked})
    monkeypatch.setattr(rlpaint.Store, "freeze", lambda _: pool)  # so that DINOv2 has little to embed
    config = rlpaint.LAPTOP.config(max_steps=1, max_completion_length=1)
    rlpaint.train("DIR", swatch_policy, rlpaint.Rubric({rlpaint.gate(): 1}), pool, renderer, config)

    (resuming,) = blocks("training.md", "python")
    exec(resuming.replace("steps=40", "steps=2"), reader)
    assert rlpaint.Run("DIR").steps == 2
    monkeypatch.setattr(rlpaint.evaluate, "__defaults__", (["Draw a moss"], 2, None))
    assert list(run("study.md", reader | {"folders": ["DIR"]})["comparison"].table.loc["DIR"].index) == [0, 2]


def test_no_page_has_python_that_is_not_run():
    elsewhere = {"sharing.md"}  # run by test_pack.py and test_reward_functions.py
    here = {"editor.md", "judges.md", "renderer.md", "taste.md", "training.md", "study.md"}
    assert {page for page in PAGES if blocks(page, "python")} == here | elsewhere
