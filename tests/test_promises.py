"""What a release stored still opens, whole.

tests/released holds small files that each release made. Those records are never changed to make a test pass.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from released import record

import rlpaint
from rlpaint import LAPTOP, RlpaintError, Run
from rlpaint.flows import rounds

RECORDS = Path(__file__).with_name("released")
FIRST, SECOND = "7b6e5a8", "8fa6197"
each_release = pytest.mark.parametrize("release", [FIRST, SECOND])
pytestmark = pytest.mark.usefixtures("no_pages")


def only(release):
    return pytest.mark.parametrize("release", [release])


@pytest.fixture
def released(release, tmp_path, monkeypatch):
    """The release's record. Its files are in the working folder, with its store as the workspace's."""
    shutil.unpack_archive(RECORDS / f"{release}.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(rounds, "end_round", lambda run: None)
    return json.loads((RECORDS / f"{release}.json").read_text())


@pytest.fixture
def held(released):
    return released["held"]


@each_release
def test_starter_paintings_keep_their_ids_and_images(released):
    assert len(released["starter"]) >= 604
    assert released["starter"].items() <= record.starter().items()


@each_release
def test_a_released_store_opens_whole(held):
    store = rlpaint.Store()
    store.follow(*store.raters())
    entries = {entry.id: entry for entry in store.entries()}
    for stored in held["entries"]:
        facts = ("code", "seed", "program", "colour", "source", "prompt", "supplement", "tier", "user_rated")
        entry = entries[stored["id"]]
        assert [getattr(entry, fact) for fact in facts] == [stored[fact] for fact in facts]
        assert (entry.subject, list(entry.style)) == (stored["flower"], stored["style"])
        assert store.image(entry.id).startswith(b"RIFF")
    assert [[*key, tier] for key, tier in store.answers("rating").items()] == held["ratings"]
    assert (len(store.answers("repeat")), len(store.answers("skip"))) == (1, 1)


@only(SECOND)
def test_a_released_export_of_ratings_gives_every_rating_back(held):
    emptied = rlpaint.Store()
    for number in range(1, 10):
        emptied.retract(number)
    assert not emptied.answers("rating")
    rlpaint.import_ratings(emptied, "ratings.csv")
    assert emptied.answers("rating") == {(id, rater): tier for id, rater, tier in held["ratings"]}


@pytest.mark.slow
@each_release
def test_a_released_pool_and_taste_model_give_what_they_gave(held):
    pool, store = rlpaint.Pool.load("pool"), rlpaint.Store()
    assert pool.hash == held["pool"]
    drawn = [[entry.id for entry in pool.references(prompt, "key")] for prompt in record.PROMPTS[::2]]
    assert drawn == held["references"]
    images = [store.image(entry["id"]) for entry in held["entries"]]
    *squares, oblong = rlpaint.Taste.load("taste.json").score(images)
    assert squares == pytest.approx(held["taste"][:3], abs=2e-3)
    assert oblong == pytest.approx(held["taste"][3], abs=0.03)  # which was squashed, and is now padded


@each_release
def test_a_released_search_opens(held):
    search = rlpaint.Search("search")
    assert {"nodes": search.nodes, "best_prompt": search.best_prompt} == held["search"]
    assert all(search.image(shown["painting"]) for node in search.nodes for shown in node["paintings"])


@pytest.mark.slow
@only(SECOND)
def test_a_released_search_goes_on_without_painting_again(held, serve, renderer):
    server = serve(record.script)
    assert record.search(server, renderer, 2).nodes == held["search"]["nodes"]
    assert server.requests == []
    assert len(record.search(server, renderer, 3).nodes) == 4


@pytest.mark.slow
@each_release
def test_a_released_export_comes_back_as_the_painting_that_it_was(held):
    added = rlpaint.Store("new.sqlite").add_files("export")
    assert (added.new, added.refused) == ([held["entries"][0]["id"]], {})


@pytest.mark.slow
@only(SECOND)
@pytest.mark.parametrize("name", ["warm_start", "learnt"])
def test_a_released_warm_start_is_in_use_and_writes_what_it_wrote(held, name, workspace):
    shutil.move(name, workspace / "warm_start")
    policy = replace(LAPTOP.policy(), system_prompt="Paint.", max_tokens=4)
    assert policy.write(record.PROMPTS) == held["replies"][name]
    assert (policy.notice("disc") is None) == (name == "learnt")


@pytest.mark.slow
@each_release
def test_every_released_run_reads_and_paints_and_its_files_stay_as_they_were(held, renderer):
    before = {path: path.read_bytes() for path in Path("runs").glob("*/manifest.json")}
    for name in held["third_step"]:
        run = Run(f"runs/{name}")
        assert (run.steps, run.requests()) == (2, record.PROMPTS)
        assert rlpaint.diagnose(run).signals == list(run.settings["rubric"])
        painter = replace(run.policy(), max_tokens=1)
        assert any(painting.ok for painting in rlpaint.paint(["a fern"] * 3, painter, renderer))
    assert before == {path: path.read_bytes() for path in before}


@only(SECOND)
def test_a_released_round_knows_its_parent_and_its_sampling(held):
    later = Run("runs/next")
    assert later.title() == "next, round 2, 4 steps, 3 of your ratings"
    assert (later.earlier().name, later.earlier().policy().top_k) == ("distinct", 5)


@only(SECOND)
def test_released_runs_that_name_each_other_as_parents_show_each_round_once(held, renderer):
    manifest = Path("runs/distinct/manifest.json")
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"continues": "next"}))
    assert Run("runs/next").earlier().earlier().name == "next"
    rlpaint.rounds("runs/next", renderer, ["a fern"])
    assert Path("runs/next/rounds.html").read_text().count("<figure>") == 3


def takes_the_step_that_the_release_took(name, held):
    run, released = Run(f"runs/{name}"), pd.DataFrame(held["third_step"][name])
    step = run.rollouts().query("step == 3").reset_index()
    assert run.steps == 3
    assert set(released) <= set(step)
    for column in {"prompt", "painting", "status", "tokens", "references"} & set(released):
        assert list(step[column].dropna()) == list(released[column].dropna()), column
    # Another browser or processor rounds a few pixels otherwise.
    assert list(step.reward) == pytest.approx(list(released.reward), abs=0.02)


@pytest.mark.slow
@only(SECOND)
@pytest.mark.parametrize(
    ("name", "flags"),
    [("distinct", []), ("nine", ["--rubric", "nine"]), ("varied", []), ("next", ["--from", "runs/distinct"])],
)
def test_a_released_run_resumes_and_keeps_its_reward_when_the_ratings_move(held, name, flags, command):
    store = rlpaint.Store()
    store.record("rating", [(entry.id, "me", "nope") for entry in store.entries()[::5]])
    assert command("train", "--run", f"runs/{name}", "--steps", "3", "--no-audit", *flags)[0] == 0
    takes_the_step_that_the_release_took(name, held)


@pytest.mark.slow
@only(FIRST)
@pytest.mark.parametrize("name", ["nine", "notebook"])
def test_a_run_whose_reward_is_gone_says_so_and_is_continued_by_the_command_that_it_names(
    held, name, command
):
    status, _, said = command("train", "--run", f"runs/{name}", "--steps", "3")
    assert (status, Run(f"runs/{name}").steps) == (2, 2)
    assert "cannot give this run's reward" in said
    status, _, said = command(*said.rpartition(": rlpaint ")[2].split(), "--steps", "1", "--no-audit")
    assert status == 0
    assert ("'warmth' has weight 0" in said) == (name == "notebook")
    earlier, later = Run(f"runs/{name}"), Run("NEW")
    assert later.policy(step=0).describe() == earlier.policy().describe()
    assert later.settings["grpo"] == earlier.settings["grpo"]


@pytest.mark.slow
@only(FIRST)
def test_a_released_run_with_a_signal_of_the_users_own_resumes_from_python_alone(held, command):
    status, _, said = command("train", "--run", "runs/own", "--steps", "3")
    assert status == 2 and "rlpaint.resume('runs/own', steps=N, signals=" in said
    cold = rlpaint.Signal("warmth", lambda group: [-score for score in record.warmth(group)])
    with pytest.raises(RlpaintError, match="'warmth' no longer gives the scores"):
        rlpaint.resume("runs/own", 3, signals=[cold])
    rlpaint.resume("runs/own", 3, signals=[rlpaint.Signal("warmth", record.warmth)])
    takes_the_step_that_the_release_took("own", held)


@pytest.mark.slow
@only(FIRST)
def test_a_released_evaluation_keeps_its_paintings_and_gains_the_signals(held, renderer):
    before = Run("runs/varied").evaluation()
    after = rlpaint.evaluate("runs/varied", renderer, record.UNSEEN, each=3).evaluation()
    pd.testing.assert_frame_equal(after[list(before)], before)
    assert list(after.gate) == list(after.status == "ok")
    assert after.pairwise.max() > 0


@only(SECOND)
def test_released_evaluations_on_other_prompts_stay_apart(held):
    run = Run("runs/varied")
    assert list(run.evaluation().prompt) == ["Draw a moss"] * 4
    assert list(run.evaluation(record.UNSEEN).step) == [0, 0, 0, 2, 2, 2]
