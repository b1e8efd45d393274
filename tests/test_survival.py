import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from scripted import error, images, redness

import rlpaint
from rlpaint import LAPTOP, RlpaintError, Rubric, ServiceError, VisionJudge
from rlpaint.views.training import step_report, write_page

pytestmark = pytest.mark.slow
SCRIPT = Path(__file__).with_name("tiny_run.py")


def same(one, other):
    pd.testing.assert_frame_equal(*(run.rollouts().drop(columns="step_seconds") for run in (one, other)))
    torch.testing.assert_close(
        *(load_file(run.folder / "adapter/adapter_model.safetensors") for run in (one, other))
    )


def test_a_run_killed_at_random_moments_ends_like_one_left_alone(tiny_policy, tmp_path):
    def start(name):
        return subprocess.Popen(
            [sys.executable, SCRIPT, tmp_path / name, tiny_policy.model, "14"],
            stdout=subprocess.PIPE,
            text=True,
        )

    def wait_for_a_step(process):
        assert "saved\n" in process.stdout
        return time.monotonic()

    with start("whole") as process:
        step = -wait_for_a_step(process) + wait_for_a_step(process)
        assert rlpaint.Run(tmp_path / "whole").training
        assert rlpaint.Progress(14).follow(tmp_path / "whole", 0.5).steps == 14
        assert process.wait() == 0
    dice, logged = random.Random(0), []
    for blow in (signal.SIGKILL, signal.SIGINT, signal.SIGKILL):
        with start("killed") as process:
            wait_for_a_step(process)
            time.sleep(dice.uniform(0, min(step, 1)))
            process.send_signal(blow)
            assert process.wait() != 0
        logged.append(rlpaint.Progress(14).follow(tmp_path / "killed").steps)
    assert logged == sorted(logged)
    with start("killed") as process:
        assert process.stdout.read().count("saved") <= 14 - logged[-1] + 1
    same(rlpaint.Run(tmp_path / "whole"), rlpaint.Run(tmp_path / "killed"))


def test_two_processes_train_and_log_whole_groups(tiny_policy, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = [
        sys.executable,
        "-m",
        "accelerate.commands.launch",
        "--config_file",
        SCRIPT.parents[1] / "configs/one-machine.yaml",
    ]
    launch += ["--num_processes", "2", "--mixed_precision", "no", "--main_process_port", str(port)]
    env = os.environ | {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
    for steps in ("2", "3"):
        subprocess.run(
            [*launch, SCRIPT, tmp_path / "run", tiny_policy.model, steps], check=True, env=env, timeout=600
        )
    run = rlpaint.Run(tmp_path / "run")
    log = run.rollouts()
    assert list(log.step) == [1] * 8 + [2] * 8 + [3] * 8
    assert [(tmp_path / f"run-rendered-{rank}").read_text().split() for rank in (0, 1)] == [["4"] * 3] * 2
    assert set(log.seen) == {8}
    for _, group in log.groupby("step"):
        assert (group.code.nunique(), group.prompt.nunique(), group.references.map(tuple).nunique()) == (
            8,
            1,
            1,
        )
        assert list(group.advantage) == pytest.approx(list(group.reward - group.reward.mean()), abs=1e-6)
    assert all(
        weight.any() for weight in load_file(run.folder / "adapter/adapter_model.safetensors").values()
    )


class Swatches:
    """Stands where the renderer would: the tiny model writes no sketch, and a judge needs pictures."""

    describe = dict

    def render_many(self, texts, seeds):
        pictures = [Image.new("RGB", (32, 32), (255 - 32 * n, 32 * n, 0)) for n in range(len(texts))]
        return [
            rlpaint.Painting(*known, "ok", image=picture)
            for *known, picture in zip(texts, seeds, pictures, strict=True)
        ]


def redder(body):
    first, second = map(redness, images(body))
    return "A" if first > second else "B"


@pytest.fixture
def train(tiny_policy, tmp_path, no_pages):
    def train(steps, signal, name="run", changes=(), **settings):
        config = LAPTOP.config(max_steps=steps, max_completion_length=8, learning_rate=0.05, **dict(changes))
        rubric, pool = Rubric({rlpaint.gate(): 0.4, signal: 0.6}), rlpaint.Store().freeze()
        settings = {"audit": False, "patience": 0} | settings
        return rlpaint.train(tmp_path / name, tiny_policy, rubric, pool, Swatches(), config, **settings)

    return train


def test_the_one_rollout_that_the_judge_failed_on_gets_no_advantage(train, serve):
    server = serve(lambda body: error(500) if max(map(redness, images(body))) > 240 else redder(body))
    run = train(1, rlpaint.pairwise(VisionJudge(server.chat())), changes={"log_completions": True})
    log, trl = run.rollouts(), pd.read_parquet(run.folder / "checkpoints" / "completions")
    assert list(log.reward.isna()) == list(log.pairwise.isna()) == [True] + [False] * 7
    assert log.reward.std() > 0.1
    assert list(trl.advantage) == pytest.approx([0, *(log.reward - log.reward.mean())[1:]], abs=1e-6)
    assert step_report(run, 1)["unscored"] == 1
    assert "1 not scored (1 in all): pairwise: 127.0.0.1" in step_report(run, 1)["text"]
    assert "not scored" in write_page(run).read_text()
    assert log.diversity[0] > 1


def test_an_outage_stops_at_a_checkpoint_and_a_restarted_server_is_picked_up(train, serve, tmp_path):
    server = serve(redder)
    signal = rlpaint.pairwise(VisionJudge(server.chat(retries=0, cache=False)))

    def restart(run):
        if run.steps == 1:
            server.stop()
            threading.Timer(3, server.start).start()

    waited = train(2, signal, "waited", on_step=restart, patience=20)
    assert waited.rollouts().reward.notna().all()
    with pytest.raises(ServiceError, match="Stopped with 1 steps saved"):
        train(2, signal, on_step=lambda _: server.stop())
    assert rlpaint.Run(tmp_path / "run").steps == 1
    server.start()
    same(waited, train(2, signal))


@pytest.mark.parametrize(
    ("reply", "cause"), [(error(503), "Nothing was trained"), ("A", "Do not train on scripted")]
)
def test_a_dead_or_blind_judge_is_refused_before_the_first_step(train, serve, tmp_path, reply, cause):
    with pytest.raises(RlpaintError, match=cause):
        train(1, rlpaint.pairwise(VisionJudge(serve(lambda _: reply).chat())), audit=True)
    assert not (tmp_path / "run" / "manifest.json").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's always-full device")
def test_a_full_disk_loses_only_the_step_in_progress(train, tmp_path):
    signal = replace(rlpaint.length(0, 9), function=lambda group: [len(p.code) for p in group.paintings])
    full = tmp_path / "run" / "checkpoints" / "checkpoint-2" / "optimizer.pt"
    train(1, signal)
    full.parent.mkdir()
    full.symlink_to("/dev/full")
    with pytest.raises(RlpaintError, match=r"(?s)Could not save step 2.*disk is full"):
        train(3, signal)
    full.unlink()
    same(train(3, signal), train(3, signal, "whole"))


def test_each_signal_reaches_tensorboard(train):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    run = train(1, rlpaint.length_ramp(16), changes={"report_to": "tensorboard"})
    (events,) = run.folder.rglob("events.out.*")
    assert EventAccumulator(str(events)).Reload().Scalars("train/signals/length_ramp")[0].value == 0.5
