"""One round after another from the command line: what carries over, how a round ends, and who paints."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from scripted import Server
from test_survival import redder

import rlpaint
from rlpaint import LAPTOP, RlpaintError, Rubric, Run
from rlpaint.flows import rounds
from rlpaint.pool.sitting import Sitting
from rlpaint.profiles import PROFILES
from rlpaint.runs.folders import differences
from rlpaint.workspace import PAINTERS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pages")]
LEMON = "a <b> lemon"
UNUSUAL = {"learning_rate": 0.02, "beta": 0.1, "seed": 3, "temperature": 0.9, "top_k": 5}
UNUSUAL |= {"num_generations": 2, "gradient_accumulation_steps": 2, "max_completion_length": 1}


@pytest.fixture(scope="module")
def trained(swatch_policy, renderer, tmp_path_factory):
    """A run in which nothing is as the defaults have it, and its judge's server."""
    folder, server = tmp_path_factory.mktemp("trained"), Server(redder)
    judge = rlpaint.VisionJudge(server.chat(max_tokens=9, cache=False), "Which?")
    rubric = Rubric({rlpaint.length(1, 7): 0.3, rlpaint.pairwise(judge, ["love"]): 0.7})
    pool = rlpaint.Store(folder / "ratings.sqlite").freeze()
    config = replace(LAPTOP, model=swatch_policy.model).config(max_steps=1, **UNUSUAL)
    rlpaint.train(folder / "one", swatch_policy, rubric, pool, renderer, config, [LEMON], audit=False)
    yield folder / "one", server
    server.stop()


@pytest.fixture
def train(trained, command, workspace, monkeypatch):
    """`rlpaint train` with that judge, and with that run in the workspace as first-01."""
    folder, server = trained
    shutil.copytree(folder, workspace / "runs" / "first-01")
    monkeypatch.setattr(rounds, "nearest_programs", lambda codes, _: (None, ["discs"] * len(codes)))
    judge = ["--judge-url", server.url, "--judge-model", "scripted", "--no-audit"]
    return lambda *words, judge=judge: command("train", "--steps", "1", *judge, *words)


def changed(earlier, later):
    return {change.partition(" was ")[0] for change in differences(earlier.settings, later.settings)}


def test_a_round_carries_over_all_but_the_ratings_and_what_a_flag_changes(train):
    rlpaint.Store().rate(rlpaint.Store().entries()[0].id, "nope")
    status, (line,), said = train("--run", "two", "--from", "first-01", "--seed", "4")
    first, second = Run("first-01"), Run("two")
    assert status == 0
    assert changed(first, second) == {"policy adapter", "pool", "grpo seed"}
    assert second.settings["grpo"].items() >= (UNUSUAL | {"seed": 4}).items()
    assert second.settings["pool"] == rlpaint.Store().freeze().hash
    assert second.policy(step=0).describe() == first.policy().describe()
    assert second.policy().describe()["top_k"] == 5
    assert re.search(
        r"Changed since first-01: pool was \S+ and is now \S+; grpo seed was 3 and is now 4\.", said
    )
    assert line["painter"] == "two, round 2, 2 steps, 1 of your ratings"

    assert train("--run", "two", "--from", "first-01", "--seed", "4", "--steps", "2")[0] == 0
    for flags, change in [(["--seed", "5"], "seed was 4"), (["--from", "novice"], "policy adapter was")]:
        status, _, said = train("--run", "two", "--steps", "3", *flags)
        assert (status, second.steps) == (2, 2)
        assert change in said and f"rlpaint train --run NEW --from {Path.cwd()}/two" in said


def test_a_vision_judge_never_gives_way_to_the_taste_model(train, trained):
    for rubric in ([], ["--rubric", "four"]):
        status, _, said = train("--run", "two", "--from", "first-01", *rubric, judge=[])
        assert status == 2 and "is judged by scripted" in said
    assert not Path("two").exists()

    other = ["--judge-url", trained[1].url, "--judge-model", "other", "--no-audit"]
    assert train("--run", "first-01", "--steps", "2", judge=other)[0] == 2
    assert (
        "judge was 'scripted' and is now 'other'"
        in train("--run", "two", "--from", "first-01", judge=other)[2]
    )

    assert train("--run", "three", "--from", "first-01", "--rubric", "four")[0] == 0
    four = Run("three").settings["rubric"]
    assert (four["pairwise"]["chat"]["max_tokens"], four["length"]["longest"]) == (9, 7)


def test_ratings_that_are_all_nope_train_nothing_under_any_judge(train):
    store = rlpaint.Store()
    store.record("rating", [(entry.id, "Ana", "nope") for entry in store.entries()[:60]])
    status, _, said = train("--run", "two", "--from", "first-01")
    assert status == 2 and "rlpaint: Training has nothing to go on: 60 of Ana's" in said
    store.record("rating", [(entry.id, "Ana", "okay") for entry in store.entries()[:20]])
    assert train("--run", "two", "--from", "first-01")[1][0]["painter"].endswith("60 of Ana's ratings")


def test_a_run_that_has_lost_its_adapter_is_no_painter_until_the_same_command_mends_it(
    train, command, trained
):
    shutil.rmtree(Run("first-01").folder / "adapter")
    for status, _, said in (
        train("--run", "two", "--from", "first-01"),
        command("paint", "a lemon", "--run", "first-01", "--out", "out"),
        command("use", "first-01"),
    ):
        assert status == 2 and "no adapter for step 1" in said
    assert not Path("two").exists()
    assert train("--run", "first-01")[:2] == (0, [])
    assert Run("first-01").policy().describe() == Run(trained[0]).policy().describe()


def test_one_step_of_a_run_is_never_taken_for_another(train, command):
    assert "is not one of the run's painters" in command("use", "first-01/checkpoints/checkpoint-1")[2]
    assert command("use", "first-01/adapter")[1] == command("use", "first-01/")[1] != []
    assert train("--run", "two", "--from", "first-01", "--judge-max-tokens", "4096")[0] == 0
    assert Run("two").settings["rubric"]["pairwise"]["chat"]["max_tokens"] == 4096
    assert train("--run", "three", "--from", "two", "--seed", "9")[0] == 0
    Path("two/snapshots").mkdir()
    shutil.copytree(PAINTERS / "shipped", "two/snapshots/000020")  # other weights
    assert "policy adapter was" in train("--run", "three", "--from", "two/snapshots/000020")[2]


def test_a_run_knows_its_parent_under_another_name_and_is_not_fooled_by_a_namesake(train, workspace):
    for name, start in (("two", "first-01"), ("three", "two")):
        assert train("--run", name, "--from", start)[0] == 0
    page = Path("three/rounds.html").read_text()
    names = [name.partition(", 1 step")[0] for name in re.findall("<summary>(.*?): show", page)[:4]]
    assert names[1:3] == ["round 1 of first", "two, round 2, 2 steps, the starter ratings"]
    assert names[3].startswith("three, round 3, 3 steps") and "a &lt;b&gt; lemon" in page

    Path("two").rename("renamed")
    shutil.copytree(workspace / "runs" / "first-01", "two")
    assert Run("three").earlier().name == "renamed"
    assert train("--run", "three", "--from", "renamed")[0] == 0
    shutil.rmtree("renamed")
    assert Run("three").earlier() is None


def test_a_round_that_was_killed_after_its_last_step_is_ended_by_the_same_command(train, monkeypatch):
    def kill(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(rounds, "rounds", kill)
        assert train("--run", "two", "--from", "first-01")[0] == 130
    assert Run("two").steps == 1 and not Path("two/rounds.html").exists()

    assert train("--run", "two", "--from", "first-01")[:2] == (0, [])
    waiting = Sitting(rlpaint.Store(), "me", "shuffled", 0).ahead(1)[0].id
    assert waiting in set(Run("two").rollouts().painting) and Path("two/rounds.html").exists()

    rlpaint.Store().remove(waiting)  # a round that has ended offers nothing again
    assert train("--run", "two", "--from", "first-01")[0] == 0
    assert waiting not in {entry.id for entry in rlpaint.Store().entries()}


def test_painting_and_training_start_from_the_painter_in_use_which_training_never_switches(train, command):
    title = "round 1 of first, 1 step, the starter ratings"
    assert command("use", "first-01")[1] == [{"painter": title}]
    assert LAPTOP.policy() == Run("first-01").policy()
    _, (line,), said = command("paint", "a lemon", "--out", "out")
    assert line["painter"] == title and f"Painting with {title}." in said

    said = train("--run", "two")[2]
    assert f"Training starts from {title}." in said and f"rlpaint use {Path.cwd()}/two" in said
    assert changed(Run("first-01"), Run("two")) == {"policy adapter"}
    assert rlpaint.use() == title

    LAPTOP.adopt("Be bold.")
    assert LAPTOP.policy().system_prompt == "Be bold."
    assert replace(LAPTOP, painter="first-01").policy().system_prompt == "Paint."


def test_a_first_run_has_the_profiles_settings_and_keeps_them_when_the_ratings_move(
    command, swatch_policy, monkeypatch
):
    monkeypatch.setitem(PROFILES, "laptop", replace(LAPTOP, model=swatch_policy.model, max_tokens=1))
    monkeypatch.setattr(rounds, "end_round", lambda run: None)
    words = ["train", "--run", "r", "--no-audit", "--prompt", "Draw a lemon"]
    status, lines, _ = command(*words, "--steps", "1")
    assert (status, [line["step"] for line in lines]) == (0, [1])
    assert "originality" in Run("r").settings["rubric"]

    rlpaint.Store().rate(rlpaint.Store().entries()[0].id, "nope")
    status, lines, _ = command(*words, "--steps", "2", "--rubric", "distinct")
    assert (status, [line["step"] for line in lines]) == (0, [2])
    assert Run("r").settings["pool"] != rlpaint.Store().freeze().hash
    assert "rubric originality was" in command(*words, "--steps", "3", "--rubric", "four")[2]
    assert "has the laptop profile" in command(*words, "--steps", "3", "--profile", "gpu")[2]


def test_a_run_of_a_newer_format_is_refused(trained, tmp_path):
    manifest = json.loads((trained[0] / "manifest.json").read_text())
    (tmp_path / "manifest.json").write_text(json.dumps(manifest | {"version": 3}))
    with pytest.raises(RlpaintError, match=r"format 3\. Upgrade rlpaint"):
        Run(tmp_path)
