import json
import shutil
from dataclasses import replace

import pandas as pd
import pytest
import torch
from safetensors.torch import load_file

import rlpaint
from rlpaint import LAPTOP, RlpaintError, Rubric, ServiceError, Signal
from rlpaint.models.policy import as_reply
from rlpaint.runs.folders import claim

PROMPT = "Draw a peach hibiscus in watercolour"
LETTERS = Signal("letters", lambda group: [len(p.code) / 50 for p in group.paintings], sees_failures=True)


def weights(adapter):
    return load_file(adapter / "adapter_model.safetensors")


@pytest.mark.slow
def test_a_real_step_through_the_real_browser(tmp_path, renderer, monkeypatch):
    renderer.describe()  # its first call paints a probe, which is no rollout
    rendered, render_many = [], renderer.render_many
    monkeypatch.setattr(renderer, "render_many", lambda t, s: rendered.extend(t) or render_many(t, s))
    pool, policy = rlpaint.Store().freeze(), LAPTOP.policy()
    config = LAPTOP.config(max_steps=1, log_completions=True)
    run = rlpaint.train(tmp_path / "run", policy, LAPTOP.rubric(pool), pool, renderer, config, [PROMPT])

    log = run.rollouts()
    assert len(log) == len(rendered) == 8
    assert (log.status == "ok").sum() >= 5
    assert all(run.image(painting) for painting in log[log.status == "ok"].painting)
    assert [as_reply(rlpaint.written(code)) for code in log.code] == rendered
    tiers = {entry.id: entry.tier for entry in pool.entries}
    assert {tuple(tiers[id] for id in ids) for ids in log.references} == {("love", "okay")}

    reward = sum(signal["weight"] * log[name] for name, signal in run.settings["rubric"].items())
    assert list(log.kl) == pytest.approx([0] * 8, abs=1e-4)
    trl = pd.read_parquet(run.folder / "checkpoints" / "completions")
    assert reward.std() > 0.01
    assert list(log.reward) == pytest.approx(list(reward))
    assert list(trl.advantage) == pytest.approx(list(reward - reward.mean()), abs=1e-6)
    assert list(log.advantage) == list(trl.advantage)

    before, after = weights(policy.adapter), weights(run.policy().adapter)
    assert before.keys() == after.keys()
    assert not any(torch.equal(before[name], after[name]) for name in before)
    assert (run.manifest["version"], run.manifest["profile"]) == (2, "laptop")
    assert run.manifest["settings"]["pool"] == rlpaint.Pool.load(run.folder / "pool").hash == pool.hash
    assert str(policy.adapter) not in json.dumps(run.manifest)
    assert "Step 1" in (run.folder / "index.html").read_text()


@pytest.fixture
def train(tmp_path, tiny_policy, renderer, no_pages):
    pool = rlpaint.Store().freeze()

    def train(steps, name="run", policy=tiny_policy, signal=LETTERS, **changes):
        config = LAPTOP.config(max_steps=steps, max_completion_length=8, learning_rate=0.05, **changes)
        return rlpaint.train(tmp_path / name, policy, Rubric({signal: 1}), pool, renderer, config, patience=0)

    return train


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{}, {"beta": 0.5}, {"top_k": 20}])
def test_a_resumed_run_equals_one_left_alone(train, tiny_policy, settings):
    policy = replace(tiny_policy, adapter=train(1, "earlier").policy().adapter)
    whole = train(3, "whole", policy, **settings)
    train(1, "parts", policy, **settings)
    parts = train(3, "parts", policy, **settings)
    logs = [run.rollouts().drop(columns="step_seconds") for run in (whole, parts)]
    pd.testing.assert_frame_equal(*logs)
    assert list(logs[0].step.unique()) == [1, 2, 3]
    assert whole.policy().describe()["adapter"] != policy.describe()["adapter"]
    assert whole.earlier().name == "earlier"
    torch.testing.assert_close(weights(whole.policy().adapter), weights(parts.policy().adapter))


def test_a_step_whose_checkpoint_was_cut_off_is_taken_again(train):
    run = train(2)
    before, log = run.rollouts(), run.folder / "rollouts" / "000002.jsonl"
    log.write_text(log.read_text().replace('"step_seconds"', '"stale"'))
    (run.folder / "checkpoints" / "checkpoint-2" / "trainer_state.json").write_text('{"glob')
    after = train(2).rollouts()
    assert "stale" not in after
    assert list(after.code) == list(before.code)


def test_a_run_without_its_checkpoints_keeps_its_log(train):
    run = train(2)
    shutil.rmtree(run.folder / "checkpoints")
    with pytest.raises(RlpaintError, match="no checkpoint"):
        train(3)
    assert run.steps == 2


def test_several_groups_in_a_step_are_scored_apart(train):
    log = train(1, gradient_accumulation_steps=16).rollouts()
    assert list(log.group) == [0] * 8 + [1] * 8
    centred = log.reward - log.groupby("group").reward.transform("mean")
    assert abs(log.reward[:8].mean() - log.reward[8:].mean()) > 1e-3
    assert list(log.advantage) == pytest.approx(list(centred), abs=1e-6)


def test_other_settings_are_refused_by_name(train, tiny_policy):
    train(1)
    with pytest.raises(RlpaintError, match="seed was 0 and is now 1"):
        train(2, seed=1)
    with pytest.raises(RlpaintError, match="rubric letters"):
        train(2, signal=rlpaint.gate())
    with pytest.raises(RlpaintError, match="system_prompt"):
        train(2, policy=replace(tiny_policy, system_prompt="Paint well."))


def test_a_broken_service_stops_the_run_and_scores_nothing(train, tmp_path):
    def down(group):
        raise ServiceError("The judge is down.")

    with pytest.raises(ServiceError):
        train(1, signal=replace(LETTERS, function=down))
    assert rlpaint.Run(tmp_path / "run").steps == 0
    assert train(1).steps == 1


def test_a_folder_in_use_is_left_alone(train, tmp_path):
    with claim(tmp_path / "run", "run"), pytest.raises(RlpaintError, match="Another trainer"):
        train(1)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").write_text("keep")
    with pytest.raises(RlpaintError, match="other files"):
        train(1, "mine")
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["notes.txt"]


def test_the_page_shows_code_as_text(train):
    from rlpaint.views.training import write_page

    run = train(1)
    log = run.folder / "rollouts" / "000001.jsonl"
    row = json.loads(log.read_text().splitlines()[0])
    log.write_text(json.dumps(row | dict.fromkeys(["code", "prompt", "message"], "</pre><script>x</script>")))
    page = write_page(run).read_text()
    assert "<script>" not in page
    assert page.count("&lt;/pre&gt;&lt;script&gt;x") == 3
