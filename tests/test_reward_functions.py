"""A rubric in a stock GRPOTrainer."""

import json
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pandas as pd
import pytest
import torch
from safetensors.torch import load_file
from swatch_model import SKETCH
from test_docs import blocks

import rlpaint
from rlpaint import LAPTOP, Rubric, ServiceError, Signal
from rlpaint.models.policy import WEIGHTS

RED, TEAL = SKETCH % "red", SKETCH % "teal"


@pytest.fixture(scope="module")
def pool():
    return rlpaint.Pool([], {})


def ask(functions, prompts, completions, **more):
    ids = [[0] * 5] * len(prompts)
    return {
        function.__name__: function(prompts=prompts, completions=completions, completion_ids=ids, **more)
        for function in functions
    }


def watcher(groups):
    return Signal("watch", lambda group: groups.append(group) or [0.5] * len(group.paintings), {}, True)


def test_plain_text_and_chats_get_each_signals_scores_from_one_painting(renderer, pool):
    groups, logged = [], {}
    rubric = Rubric({rlpaint.gate(): 0.7, rlpaint.length(1, 5): 0.3, watcher(groups): 0})
    functions, weights = rubric.reward_functions(renderer, pool)
    expected = {"gate": [1, 0], "length": [1, 1], "watch": [0.5, 0.5]}
    assert weights == [0.7, 0.3, 0]
    assert ask(functions, ["a kitten [sic]"] * 2, [RED, "no"], log_extra=logged.__setitem__) == expected
    assert logged == {"status": ["ok", "no_sketch"], "fault": ["", ""]}

    hinted = [{"type": "text", "text": "a kitten [cat] [sic]"}]
    chat = [{"role": "system", "content": "Paint a dog."}, {"role": "user", "content": hinted}]
    replies = [[{"role": "assistant", "content": text}] for text in (RED, None)]
    assert ask(functions, [chat] * 2, replies) == expected
    assert ask(functions, ["Paint. User: a cat"] * 2, [RED, ""], request=["a kitten [sic]"] * 2) == expected
    assert [(group.prompt, group.paintings[0].id) for group in groups] == [
        ("a kitten [sic]", groups[0].paintings[0].id)
    ] * 3


@pytest.mark.parametrize(("size", "sizes"), [(None, [4, 2]), (2, [2, 2, 2])])
def test_neighbours_with_one_request_are_a_group_and_share_a_seed(size, sizes, renderer, pool):
    groups = []
    functions, _ = Rubric({watcher(groups): 1}).reward_functions(renderer, pool, group_size=size)
    for step in (0, 1):
        state = SimpleNamespace(global_step=step)
        ask(functions, ["a cat"] * 4 + ["a dog"] * 2, ["no"] * 6, trainer_state=state)
    assert [len(group.paintings) for group in groups] == sizes * 2
    assert len({(group.prompt, painting.seed) for group in groups for painting in group.paintings}) == 4


def test_an_outage_is_no_score_at_all_and_is_not_remembered(renderer, pool, capsys):
    down = {"teal"}

    def judge(group):
        return [ServiceError("busy") if any(c in p.code for c in down) else 1 for p in group.paintings]

    unweighted = Signal("noted", lambda group: [None] * len(group.paintings))
    rubric = Rubric({unweighted: 0, rlpaint.gate(): 1, Signal("judge", judge): 1})
    functions, _ = rubric.reward_functions(renderer, pool)
    scores = ask(functions, ["a disc"] * 3, [RED, TEAL, "no"])
    assert scores == {"gate": [1, None, 0], "judge": [1, None, 0], "noted": [None, None, 0]}
    assert "judge: busy" in capsys.readouterr().err
    down.clear()
    assert ask(functions, ["a disc"] * 3, [RED, TEAL, "no"])["judge"] == [1, 1, 0]


SPLIT = """
import json, pathlib, rlpaint
from accelerate import PartialState
rank = PartialState(cpu=True).process_index
share = rlpaint.Signal("share", lambda group: [n / sum(group.tokens) for n in group.tokens], {}, True)
[function], _ = rlpaint.Rubric({share: 1}).reward_functions(rlpaint.Renderer(), rlpaint.Pool([], {}))
prompts, lengths = [("aab", [1, 3, 1]), ("bcc", [4, 1, 1])][rank]
scores = function(list(prompts), ["no"] * 3, [[0] * n for n in lengths])
pathlib.Path(f"{rank}.json").write_text(json.dumps(scores))
"""


@pytest.mark.slow
def test_a_group_is_scored_whole_across_processes(tmp_path):
    (tmp_path / "split.py").write_text(SPLIT)
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--nproc-per-node=2"]
    subprocess.run([*launch, "--local-addr=127.0.0.1", "split.py"], cwd=tmp_path, check=True)
    scores = [json.loads((tmp_path / f"{rank}.json").read_text()) for rank in (0, 1)]
    assert scores == [[0.25, 0.75, 0.2], [0.8, 0.5, 0.5]]


@pytest.mark.slow
def test_the_manuals_script_has_the_rewards_of_rlpaint_train_and_saves_a_painter(command, monkeypatch):
    script = blocks("sharing.md", "python")[-1]
    exec(script.replace("max_steps=20", "max_steps=1"), made := {})
    theirs, names = pd.read_parquet("my-run/completions"), [each.__name__ for each in made["functions"]]
    assert (theirs.status == "ok").sum() > 4 and theirs.advantage.abs().max() > 0
    diagnosis = rlpaint.diagnose("my-run")
    assert diagnosis.signals == names and diagnosis.grouped
    weights = diagnosis.by_signal.weight
    assert weights.siglip / weights.pairwise == pytest.approx(made["weights"][2] / made["weights"][3], 0.01)

    saved = replace(LAPTOP, painter="my-run/painter").policy()
    before, after = (load_file(each.adapter / WEIGHTS) for each in (made["policy"], saved))
    assert before.keys() == after.keys() and not any(torch.equal(before[n].float(), after[n]) for n in after)
    tokens = torch.tensor([made["tokenizer"].encode("a pear```js\n// Plan: one pear")])
    torch.testing.assert_close(saved.load()[0](tokens).logits, made["model"].eval()(tokens).logits)
    assert "\n  cat({" in saved.write(["a kitten"])[0]

    # `rlpaint train` is dealt the replies that the stock trainer sampled.
    tokenizer, logs = made["tokenizer"], made["trainer"]._logs
    texts = [each if isinstance(each, str) else each[-1]["content"] for each in logs["completion"]]
    replies = [[*tokenizer.encode(text), tokenizer.eos_token_id] for text in texts]
    monkeypatch.setattr("rlpaint.models.sampling.sample", lambda *_: replies)
    monkeypatch.setattr("rlpaint.flows.rounds.end_round", lambda run: None)
    [prompt] = {
        each for each in rlpaint.TRAINING_PROMPTS if made["policy"].hinted(each) in str(logs["prompt"])
    }
    flags = ["--from", "novice", "--prompt", prompt, "--steps", "1", "--no-audit"]
    assert command("train", "--run", "ours", *flags)[0] == 0
    ours = rlpaint.Run("ours").rollouts()
    assert ours[names].to_numpy() == pytest.approx(theirs[names].to_numpy(), abs=1e-5)
    assert list(ours.advantage) == pytest.approx(list(theirs.advantage), abs=1e-5)
