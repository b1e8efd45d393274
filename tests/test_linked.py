"""Linked sketches as they are stored, compared and shown. Nothing here is painted."""

import json
import re
import subprocess
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from test_pool_data import no_starter  # noqa: F401

import rlpaint
from rlpaint import Painting, Pool, RlpaintError, Run
from rlpaint.diagnostics.comparison import nearest_programs
from rlpaint.library.linker import link, names, read_library, written
from rlpaint.models.editing import LINKED
from rlpaint.prompts import Request
from rlpaint.render.browser import find_browser
from rlpaint.render.extract import SEED_NOTE
from rlpaint.runs.run import log_bytes, read_log
from rlpaint.search.build_pool import _review
from rlpaint.training.rollouts import Rollout, replay, write_log
from rlpaint.views.training import write_page, write_rounds_page
from rlpaint.workspace import LIBRARY, SHIPPED

ROOT = SHIPPED.parent
NOTO = min(read_library(LIBRARY.glob("built/*.js")))  # a thing whose outlines are Noto's


def lines(thing="lemon", x=0):
    return f"""// <b>A {thing}</b> </script>
const palette = {{ paper: "#faf7ef" }};
const hand = {{ fill: "wash", ground: "snow", light: 0.7 }};

function setup() {{
  page(160, 96);
  {thing}({{ x: {x}, y: 0, size: 60, seed: 1 }});
}}
"""


def painted(code):
    return Painting(code, 3, "ok", image=Image.new("RGB", (160, 96), "gold"))


def size_of(*paths):
    return sum(path.stat().st_size for path in paths)


@pytest.fixture(scope="module")
def paintings():
    """Besides linked ones, there is one whose library was edited, one with no library and one that failed."""
    linked = [link(lines(thing, x)) for x in range(10) for thing in ("lemon", "tulip", NOTO)]
    odd = [
        linked[0].replace("function page(", "// mine\r\nfunction page(") + "\n\n// é",
        "function setup() {}",
    ]
    return [*map(painted, linked + odd), Painting("I cannot.", 3, "no_sketch")]


@pytest.fixture
def run(tmp_path, paintings):
    settings = {"policy": {"model": "m", "adapter": None}, "rubric": {"a": {"weight": 1}}}
    (tmp_path / "manifest.json").write_text(json.dumps({"version": 1, "settings": settings}))
    run = Run(tmp_path)
    rollouts = [Rollout(Request("a lemon"), p, 9, {"a": n}) for n, p in enumerate(paintings)]
    for step, part in enumerate([slice(2), slice(2, None)], 1):  # the second step brings new functions
        columns = [{"step": step, "group": 0, "reward": each.scores["a"]} for each in rollouts[part]]
        write_log(run, tmp_path / f"rollouts/{step:06d}.jsonl", rollouts[part], columns)
    write_log(run, tmp_path / "evaluation/000002.jsonl", rollouts, [{"step": 2}] * len(rollouts))
    np.save(tmp_path / "evaluation/000002.npy", np.ones((len(rollouts), 3)))
    return run


def test_a_run_gives_each_sketch_whole_and_keeps_each_function_once(run, paintings, monkeypatch):
    monkeypatch.setattr("rlpaint.library.linker.shipped_library", dict)  # no later library has a say
    codes = [painting.code for painting in paintings[:-1]]
    assert list(run.rollouts().code[:-1]) == list(run.evaluation().code[:-1]) == codes
    assert "linked" not in run.rollouts()
    assert size_of(*run.folder.rglob("*.json*"), write_page(run)) < 6 * len(codes[0])
    assert pd.read_json(run.logs()[0], lines=True).code[0] == lines()
    assert rlpaint.diagnose(run).table.rows.text.iloc[0] == lines()

    renderer = SimpleNamespace(render_many=lambda codes, _: list(map(painted, codes)))
    again = replay(run, read_log(run.logs()[0]), [Request("a lemon")] * 2, renderer)
    assert [rollout.painting for rollout in again] == paintings[:2]


@pytest.mark.parametrize("content", [None, "{", '{"version": 1, "pieces": {}}', '{"version": 2}'])
def test_a_run_that_has_lost_its_linked_code_names_the_file(run, content):
    file = run.folder / "linked.json"
    file.write_text(content) if content else file.unlink()
    with pytest.raises(RlpaintError, match=r"linked\.json"):
        run.rollouts()


def test_a_store_its_pool_and_its_ratings_lose_nothing_and_stay_small(paintings, tmp_path):
    store, codes = rlpaint.Store(), {painting.id: painting.code for painting in paintings[:-1]}
    store.record("rating", [(id, "me", "love") for id in store.add(paintings).new])
    store.correct(paintings[0].id, subject="lemon")
    store.freeze().save(tmp_path / "pool")
    for entries in (rlpaint.Store().entries(), Pool.load(tmp_path / "pool").entries):
        assert {entry.id: entry.code for entry in entries} == codes
    assert max(size_of(store.path), size_of(*tmp_path.glob("pool/*.json"))) < 5 * len(paintings[0].code)

    rlpaint.export_ratings(store, tmp_path / "ratings.csv")
    assert max(map(len, (tmp_path / "ratings.csv").read_text().splitlines())) < 200
    assert len(json.dumps(rlpaint.Rater(store)._opening["state"])) < 10_000


def test_only_the_written_lines_are_compared_and_quoted(paintings):
    store = rlpaint.Store()
    store.add([paintings[0], paintings[-3], paintings[1]])
    lemon, edited, tulip = store.entries()
    assert lemon.program == edited.program != tulip.program
    novelty, nearest = nearest_programs([lines("tulip"), link(lines("pear"))], [lemon, tulip])
    assert (novelty[0], nearest[0]) == (0, tulip.program) and novelty[1] > 0.05
    assert len(_review(paintings[0], {"score": 1, "feedback": ""})[0]) < 50 + len(lines())


def ring_starts(content):
    """How each packed ring in a file begins, whether or not its quotes are escaped for JSON or HTML."""
    return set(re.findall(rb'[";]([0-9a-z]{32})', content))


def test_no_tracked_or_recorded_file_holds_an_outline_from_noto(run, paintings, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from study import copy_run

    recorded = tmp_path / "recorded"
    copy_run(run, recorded, run.steps)
    row = Run(recorded).rollouts().iloc[2]
    assert (row.painting, row.code) == (paintings[2].id, lines(NOTO)) and Run(recorded).image(row.painting)
    assert link(row.code) == paintings[2].code

    noto = ring_starts(b"".join(file.read_bytes() for file in LIBRARY.glob("built/*.js")))
    assert noto & ring_starts((run.folder / "linked.json").read_bytes())
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    files = [file for file in [*map(ROOT.joinpath, tracked), *recorded.rglob("*")] if file.is_file()]
    assert [file for file in files if noto & ring_starts(log_bytes(file))] == []


def test_the_account_for_editing_in_words_is_true_of_the_library():
    for choice, values in json.loads((LIBRARY / "hands.json").read_text())["choices"].items():
        assert (f"{choice}: {', '.join(values)}\n" if isinstance(values[0], str) else choice) in LINKED
    assert set(re.findall(r"`(\w+)`", re.search("named like .*", LINKED)[0])) <= names()


@pytest.mark.parametrize(
    ("sizes", "tall"),
    [([(896, 320)] * 2, 40), ([(896, 320), (640, 448)], 78), ([(896, 320), (448, 640)], 112)],
)
def test_a_sheet_is_as_tall_as_it_must_be_and_neither_crops_nor_stretches(sizes, tall):
    sheet = rlpaint.sheet([*(Image.new("RGB", size) for size in sizes), None], side=112)
    assert sheet.height == tall + 12
    for place, (width, height) in enumerate(sizes):
        rows, columns = np.nonzero(np.asarray(sheet)[:, 118 * place : 118 * (place + 1), 0] == 0)
        assert (np.ptp(columns) + 1) / (np.ptp(rows) + 1) == pytest.approx(width / height, rel=0.02)


@pytest.mark.slow
def test_a_page_shows_the_written_lines_and_copies_or_unfolds_the_whole_sketch(run, paintings):
    write_rounds_page(run, ["a lemon"], {"shipped": paintings[:1]})
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=["--disable-gpu"])
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        for file in (write_page(run), run.folder / "rounds.html"):
            page.goto(file.as_uri())
            figure, whole = page.locator("figure").last, f"{paintings[0].code}{SEED_NOTE}3"
            figure.locator("summary").click()
            figure.get_by_text("Copy the code").click()
            expect(figure).to_contain_text("Copied", timeout=120_000)
            assert page.evaluate("navigator.clipboard.readText()") == whole
            assert figure.locator("pre").text_content().startswith(f"{written(whole)}Show the linked")
            figure.get_by_text("Show the linked functions").click()
            assert figure.locator("pre").text_content() == whole
