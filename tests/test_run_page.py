"""A run's page, made from a real run."""

import json

import pytest
from old_painter import copy_old_run
from playwright.sync_api import expect, sync_playwright

from rlpaint import Run
from rlpaint.render.browser import find_browser
from rlpaint.render.extract import extract, stated_seed
from rlpaint.views.training import write_page


@pytest.fixture
def run(tmp_path):
    return Run(copy_old_run(tmp_path / "run", "adapter"))


@pytest.mark.parametrize(
    ("steps", "slope", "said"),
    [
        (12, 0.05, "the reward moved by +0.5"),
        (40, 0.05, "a clear rise, with the prompt held fixed"),
        (12, -0.05, "a clear fall"),
        (12, 0.001, "within the noise"),
        (1, 0, "too few steps to show a gain. Of 8 sketches in 1 step, 8 painted."),
    ],
)
def test_the_first_sentence_says_how_training_went(run, steps, slope, said):
    for step, log in enumerate(run.logs(), 1):
        reward = slope * step + 0.014 * (step % 2)
        rows = [json.loads(line) | {"reward": reward} for line in log.read_text().splitlines()]
        log.write_text("\n".join(map(json.dumps, rows)))
        if step > steps:
            log.unlink()
    assert said in " ".join(write_page(run).read_text().split())


def test_the_page_gives_the_findings(run):
    for log in run.logs():
        rows = [json.loads(line) for line in log.read_text().splitlines()]
        for row in rows:
            row["scores"]["siglip"] = 1 - 3 * row["scores"]["pairwise"]
        log.write_text("\n".join(map(json.dumps, rows)))
    assert "siglip reverses the other signals" in write_page(run).read_text()


@pytest.mark.slow
def test_a_phone_shows_the_scores_and_copies_the_code_with_its_seed(run):
    best = run.rollouts().sort_values(["step", "reward"]).iloc[-1]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        phone = {"viewport": {"width": 375, "height": 800}, "color_scheme": "dark"}
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"], **phone)
        page.goto(write_page(run).as_uri())
        figure = page.locator("figure").first
        expect(figure).to_contain_text(f"pairwise {best.pairwise:.2f}, seed {best.seed}")
        expect(figure.locator("code")).to_have_text(best.painting)
        figure.locator("summary").click()
        figure.locator("button").click()
        expect(figure.locator("button")).to_have_text("Copied", timeout=120_000)
        copied = page.evaluate("navigator.clipboard.readText()")
        assert (extract(copied).code, stated_seed(copied)) == (best.code, best.seed)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        plot = page.locator(".curve img").bounding_box()
        assert plot["width"] < 375 < plot["height"]
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(26, 26, 28)"
