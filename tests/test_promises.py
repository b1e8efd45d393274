"""A program written against a release keeps working, and what it stored still opens.

tests/released holds what 7b6e5a8 offered and made. Those records are never changed to make a test pass.
"""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from released import record

import rlpaint
from rlpaint.cli import main

RECORDS = Path(__file__).with_name("released")
RELEASED = json.loads((RECORDS / "7b6e5a8.json").read_text())
HELD = RELEASED["held"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    """The release's files in the working folder, with its store as the workspace's."""
    shutil.unpack_archive(RECORDS / "7b6e5a8.zip", tmp_path)
    monkeypatch.chdir(tmp_path)


def test_every_released_call_still_binds():
    now = record.names()
    assert RELEASED["names"].keys() <= now.keys()
    for name, released in RELEASED["names"].items():
        if released is None:
            continue
        today = {parameter: (kind, default) for parameter, kind, default in now[name]}
        by_position = [parameter for parameter, kind, _ in released if kind.startswith("POSITIONAL")]
        assert list(today)[: len(by_position)] == by_position, name
        for parameter, kind, default in released:
            assert today.pop(parameter) == (kind, default), (name, parameter)
        required = [p for p, (kind, default) in today.items() if default is None and "VAR" not in kind]
        assert required == [], name


def test_every_released_flag_still_parses():
    now = record.flags()
    for name, released in RELEASED["flags"].items():
        today = now.pop(name)
        assert set(released["choices"]) <= set(today["choices"]), name
        assert today | {"choices": released["choices"]} == released, name
    commands = {name.split()[0] for name in RELEASED["flags"]}
    assert [name for name, new in now.items() if new["required"] and name.split()[0] in commands] == []


def test_every_released_json_key_is_still_printed(files, serve):
    now = record.json_keys(serve(record.script))
    for command, keys in RELEASED["json_keys"].items():
        assert set(keys) <= set(now[command]), command


def test_starter_paintings_keep_their_ids_and_images(files):
    assert len(RELEASED["starter"]) == 604
    assert RELEASED["starter"].items() <= record.starter().items()


def test_a_released_store_opens_whole(files):
    store = rlpaint.Store()
    entries = {entry.id: entry for entry in store.entries()}
    for held in HELD["entries"]:
        assert {key: getattr(entries[held["id"]], key) for key in held} == held | {
            "style": tuple(held["style"])
        }
        assert store.image(held["id"]).startswith(b"RIFF")
    assert [[*key, tier] for key, tier in store.answers("rating").items()] == HELD["ratings"]
    assert (len(store.answers("repeat")), len(store.answers("skip"))) == (1, 1)
    rlpaint.export_ratings(store, "ratings.csv")
    exported = pd.read_csv("ratings.csv")
    assert list(exported)[:6] == ["painting", "rating", "rater", "flower", "colour", "source"]
    assert list(exported.query("rater == 'Ñuño'").flower) == ["tulip"]


def test_a_released_pool_and_taste_model_give_what_they_gave(files):
    pool, store = rlpaint.Pool.load("pool"), rlpaint.Store()
    assert pool.hash == HELD["pool"]
    drawn = [[entry.id for entry in pool.references(prompt, "key")] for prompt in record.PROMPTS[::2]]
    assert drawn == HELD["references"]
    images = [store.image(entry["id"]) for entry in HELD["entries"]]
    assert list(rlpaint.Taste.load("taste.json").score(images)) == pytest.approx(HELD["taste"], abs=2e-3)


def test_a_released_search_opens_and_goes_on_without_painting_again(files, serve, renderer):
    search = rlpaint.Search("search")
    assert {"nodes": search.nodes, "best_prompt": search.best_prompt} == HELD["search"]
    assert all(search.image(shown["painting"]) for node in search.nodes for shown in node["paintings"])
    server = serve(record.script)
    assert record.search(server, renderer, 2).nodes == search.nodes
    assert server.requests == []
    assert len(record.search(server, renderer, 3).nodes) == 4


def takes_the_step_that_the_release_took(name):
    run, released = rlpaint.Run(f"runs/{name}"), pd.DataFrame(HELD["third_step"][name])
    step = run.rollouts().query("step == 3").reset_index()
    assert run.steps == 3
    assert set(released) <= set(step)
    for column in {"prompt", "painting", "status", "tokens", "references"} & set(released):
        assert list(step[column].dropna()) == list(released[column].dropna()), column
    # Another browser or processor rounds a few pixels otherwise.
    assert list(step.reward) == pytest.approx(list(released.reward), abs=0.02)


@pytest.mark.parametrize("name", ["four", "nine", "varied"])
def test_a_released_run_resumes_from_the_command_line(files, name):
    assert main(["train", "--run", f"runs/{name}", "--steps", "3", "--rubric", name]) == 0
    takes_the_step_that_the_release_took(name)


def test_a_released_script_resumes_its_run(files, renderer):
    record.train(
        "runs/own",
        record.own_rubric(),
        rlpaint.Pool.load("pool"),
        renderer,
        3,
        max_completion_length=2,
        learning_rate=0.02,
    )
    takes_the_step_that_the_release_took("own")
