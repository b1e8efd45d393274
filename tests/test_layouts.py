"""Logs as other trainers leave them."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from rlpaint import RlpaintError, diagnose, tabular

INPUTS = Path(__file__).with_name("inputs") / "logs"
WEIGHTS = {"taste": 1, "form": 0.5}


def synthetic():
    """Signals that oppose each other within a group, and agree between groups."""
    rng, row = np.random.default_rng(0), np.arange(12 * 3 * 4)
    level, own = rng.normal(0, 3, len(row) // 4).repeat(4), rng.normal(size=len(row))
    log = pd.DataFrame({"step": row // 12 + 1, "group": row // 4 % 3, "taste": level + own})
    log["form"] = level - own + rng.normal(0, 0.1, len(row))
    log["reward"] = log.taste + 0.5 * log.form
    return log.assign(prompt=[f"ask {n:02d}" for n in row // 4], completion=[f"reply {n}" for n in row])


LOG = synthetic()
MEANS = LOG.groupby("step")[["taste", "form", "reward"]].mean()


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".parquet":
        pd.DataFrame(content).to_parquet(path)
    elif path.suffix == ".csv":
        pd.DataFrame(content).to_csv(path, index=False)
    else:
        path.write_text(
            "\n".join(map(json.dumps, content)) if path.suffix == ".jsonl" else json.dumps(content)
        )
    return path


def parts(row):
    return {"taste": row.taste, "form": row.form}


def chat(role, content):
    return [{"role": role, "content": content}]


def trl_batch(rows):
    advantage = rows.reward - rows.groupby(["step", "prompt"]).reward.transform("mean")
    return rows.drop(columns=["group", "reward"]).assign(advantage=advantage)


def trl(folder):
    for step, rows in LOG.groupby("step"):
        put(folder / f"completions/completions_{step:05d}.parquet", trl_batch(rows))
    return folder


def verl(folder):
    for step, rows in LOG.sample(frac=1, random_state=0).groupby("step"):
        lines = [
            {"input": r.prompt, "output": r.completion, "gts": str(r.Index // 4), "score": r.reward}
            | {"step": step, "pred": str(r.Index), **parts(r)}
            for r in rows.itertuples()
        ]
        put(folder / f"{step}.jsonl", lines)
    put(folder / "3 (copy).jsonl", lines)
    return folder


def verifiers(folder):
    lines = [
        {"example_id": r.Index // 4, "prompt": chat("user", r.prompt), "answer": str(r.Index // 4)}
        | {"completion": chat("assistant", r.completion), "reward": r.reward, "is_truncated": r.Index % 2 > 0}
        | {"timing": {"total_ms": r.Index}, "generation_ms": 90 * r.Index, "num_turns": r.Index, **parts(r)}
        | {"metrics": parts(r) | {"num_turns": r.Index, "search_calls": r.Index % 3}}
        for r in LOG.itertuples()
    ]
    return put(folder / "results.jsonl", lines).parent


def older_verifiers(folder):
    """Here every example has the same prompt, as in a game of guessing."""
    rows = LOG.drop(columns=["step", "group"]).assign(id=LOG.index // 4, prompt="Guess", task="t", answer="x")
    return put(folder / "results.jsonl", rows.to_dict("records"))


def verifiers_traces(folder):
    lines = []
    for r in LOG.itertuples():
        rewards = {name: {"score": score, "weight": WEIGHTS[name]} for name, score in parts(r).items()}
        trace = {"rewards": rewards, "metrics": {"depth": r.Index}, "timing": {"start": r.Index}}
        task = {"type": "Task", "data": {"idx": r.Index // 4}, "key": r.prompt}
        lines.append({"id": f"e{r.Index}", "task": task, "group": None, "ok": True, "traces": [trace]})
    return put(folder / "traces.jsonl", lines).parent


def tinker(folder):
    for step, rows in LOG.groupby("step"):
        lines = [
            {"schema_version": 1, "iteration": step, "group_idx": r.group, "traj_idx": r.Index % 4}
            | {"sampling_client_step": step, "total_reward": r.reward, "final_reward": r.taste}
            | {"trajectory_metrics": {"taste": r.taste}, "final_ob_len": r.Index}
            | {"steps": [{"ac_len": r.Index, "reward": r.form / 2, "metrics": {"form": r.form}}]}
            for r in rows.itertuples()
        ]
        put(folder / f"iteration_{step:06d}/train_rollout_summaries.jsonl", lines)
        put(folder / f"iteration_{step:06d}/eval_test_rollout_summaries.jsonl", lines[:3])
    return folder


def art(folder):
    for step, rows in LOG.groupby("step"):
        lines = [
            {"group_index": r.group, "group_metrics": None, "reward": r.reward}
            | {"metrics": json.dumps(parts(r) | {"completion_tokens": r.Index, "duration": r.Index})}
            | {"messages": [{"role": "assistant", "content": r.completion, "trainable": True}]}
            for r in rows.itertuples()
        ]
        put(folder / f"trajectories/train/{step:04d}.parquet", lines)
        put(folder / f"trajectories/val/{step:04d}.parquet", lines[:3])
    return folder


def wandb_table(folder):
    return put(folder / "completions.table.json", trl_batch(LOG).to_dict("split", index=False))


def wandb_tables(folder):
    for step, rows in LOG.groupby("step"):
        table = rows.drop(columns=["step", "group"]).to_dict("split", index=False)
        put(folder / f"files/media/table/samples_{step}_{step:020x}.table.json", table)
        put(folder / f"files/media/table/eval_samples_{step}_{step:020x}.table.json", table)
    put(folder / "files/media/table/best_12_0a.table.json", table)
    return folder


def swift(folder):
    """It scales each group's advantages, and logs its last batch again as training ends."""
    rows = trl_batch(LOG).astype({"step": str}).assign(solution="4", num_turns=LOG.index)
    rows["advantages"] = rows.pop("advantage").groupby(rows.prompt).transform(lambda lead: lead / lead.std())
    lines = [batch.to_dict("list") for _, batch in rows.groupby("step", sort=False)]
    return put(folder / "completions.jsonl", [*lines, lines[-1]]).parent


def prime(folder):
    """Episodes are filed under the step at which they arrive, which may be after the one that asked."""
    lines = []
    for r in LOG.itertuples():
        rewards = {name: {"score": score, "weight": WEIGHTS[name]} for name, score in parts(r).items()}
        line = {"task": {"data": {"idx": 0}}, "group": {"id": f"g{r.Index // 4:02d}"}}
        lines.append(line | {"run": {"work": {"step": r.step}}, "traces": [{"rewards": rewards}]})
    lines[10:14] = lines[12:14] + lines[10:12]
    for step in range(12):
        put(folder / f"rollouts/step_{step}/train/all/traces.jsonl", lines[12 * step :][:12])
        for other in ("train/effective", "eval/all"):
            put(folder / f"rollouts/step_{step}/{other}/traces.jsonl", lines[:4])
    put(folder / "metrics.jsonl", [{"step": 1, "reward": 1}])
    return folder


def trainer_state(folder):
    history = [
        {"step": r.Index, "epoch": 0.1, "loss": 1, "reward": r.reward, "reward_std": 1, "sampling/gap": 2}
        | {f"rewards/{name}/{kind}": score for name, score in parts(r).items() for kind in ("mean", "std")}
        for r in MEANS.itertuples()
    ]
    history += [{"step": 12, "eval_reward": 9, "eval_rewards/taste/mean": 9}, {"step": 12, "train_loss": 1}]
    put(folder / "checkpoint-5/trainer_state.json", {"log_history": history[:5]})
    put(folder / "checkpoint-12/trainer_state.json", {"log_history": history})
    return folder


def older_trainer_state(folder):
    history = MEANS[list(WEIGHTS)].add_prefix("rewards/").assign(reward_std=1, loss=0).reset_index()
    return put(folder / "trainer_state.json", {"log_history": history.to_dict("records")})


def wandb_chart(folder):
    chart = {"train/global_step": MEANS.index}
    for name in WEIGHTS:
        chart |= {f"kl-0.1 - train/rewards/{name}/mean{end}": MEANS[name] for end in ("", "__MIN", "__MAX")}
    return put(folder / "wandb_export.csv", chart)


def figures(d, *names):
    found = d.figures()
    return pd.json_normalize({name: found[name] for name in names}).iloc[0].to_dict()


@pytest.mark.parametrize(
    "write",
    [
        trl,
        verl,
        verifiers,
        older_verifiers,
        verifiers_traces,
        tinker,
        art,
        wandb_table,
        wandb_tables,
        swift,
        prime,
    ],
)
def test_one_log_gives_the_same_figures_in_every_layout(tmp_path, write):
    d = diagnose(write(tmp_path))
    assert d.by_signal.weight.to_dict() == approx(WEIGHTS)
    names = ["rollouts", "groups", "mean", "share", "share_low", "within", "within_high", "pooled"]
    names += [] if "verifiers" in write.__name__ else ["steps"]
    assert figures(d, *names) == approx(figures(diagnose(LOG, WEIGHTS), *names))
    assert d.correlation().taste.form < -0.98 and d.correlation(within=False).taste.form > 0.6
    assert "do not reproduce" not in repr(d)


@pytest.mark.parametrize("write", [trainer_state, older_trainer_state, wandb_chart])
def test_step_means_give_the_same_figures_in_every_layout(tmp_path, write):
    d, names = diagnose(write(tmp_path)), ["rollouts", "steps", "mean", "pooled"]
    assert figures(d, *names) == approx(figures(diagnose(MEANS), *names))
    assert d.correlation().isna().all(axis=None)
    assert "resume" not in repr(d)


def test_tensorboard_exports_a_chart_as_csv_or_json(tmp_path):
    rows = [[1.7e9 + step, step, value] for step, value in MEANS.taste.items()]
    table = pd.DataFrame(rows, columns=["Wall time", "Step", "Value"])
    for path in (put(tmp_path / "chart.json", rows), put(tmp_path / "chart.csv", table)):
        assert diagnose(path).figures()["mean"] == {"Value": approx(LOG.taste.mean())}


@pytest.mark.parametrize(
    ("file", "right"),
    [
        ("groupkey_a.jsonl", {"groups": 12, "dead_groups": {"acc": 1}}),
        ("notreward_a.jsonl", {"signals": ["judge_reward"]}),
        ("notreward_b.csv", {"signals": ["taste", "gate"]}),
        ("jsonlog_a.json", {"steps": 5, "mean": {"taste": approx(0.3), "gate": 1}}),
        ("trleval_a.trl", {"groups": 5, "share": approx({"taste": 0.484, "gate": 0.516}, abs=5e-4)}),
        ("resumed_a.csv", {"steps": 10, "rollouts": 10, "signals": ["Value"], "findings": []}),
        ("times1000.tsv", {"mean": {"judge": 0.875}}),
        ("utf8_minus.csv", {"mean": approx({"judge": 1.702 / 3, "style": -0.94 / 3})}),
        ("date_column.csv", {"signals": ["a"]}),
    ],
)
def test_logs_that_were_once_misread(file, right):
    found = diagnose(INPUTS / file).figures()
    assert {name: found[name] for name in right} == right


TINKER = {"steps": 8, "mean": approx({"format": 0.95625, "correct": 0.88125})}


def near(**values):
    return approx(values, abs=5e-4)


@pytest.mark.parametrize(
    ("file", "right"),
    [
        (
            "totaldropped_verl_a",
            {
                "rollouts": 60,
                "groups": 15,
                "mean": near(score=0.4307),
                "dead_groups": {"score": 0},
                "findings": [],
            },
        ),
        ("totaldropped_art_a", {"share": {"ruler_score": 1, "independent_reward": 0}}),
        ("sameprompt_a", {"groups": 12, "dead_groups": {"score": 1}}),
        ("tinkermeans_a", TINKER),
        ("tinkermeans_a/metrics.jsonl", TINKER),
        ("wandbtables_a", {"rollouts": 24, "steps": 3, "groups": 6, "mean": near(reward=0.4792)}),
        (
            "swift_a/completions.jsonl",
            {"rollouts": 24, "groups": 6, "share": near(Accuracy=0.736, Tidiness=0.264)},
        ),
        ("primerl_a", {"rollouts": 16, "groups": 4, "share": near(solved=0.712, brevity=0.288)}),
        ("skyrl_a.jsonl", {"rollouts": 12, "groups": 3, "mean": near(score=0.3333)}),
        ("step_named_otherwise.csv", {"steps": 3, "signals": ["accuracy"]}),
        ("late_signal.csv", {"signals": ["accuracy", "style"]}),
    ],
)
def test_each_trainers_sample_gives_its_right_values(file, right):
    found = diagnose(INPUTS / file).figures()
    assert {name: found[name] for name in right} == right
    assert found["notes"][0].startswith("The total is ") and "group" in found["notes"][1]


@pytest.mark.parametrize("name", ["iter", "batch", "training_step", "Iteration #", "update_idx", "Schritt"])
def test_the_step_may_have_any_name(tmp_path, name):
    text = (INPUTS / "step_named_otherwise.csv").read_text().replace("Step Number", name)
    (tmp_path / "log.csv").write_text(text)
    d = diagnose(tmp_path / "log.csv")
    assert (d.signals, d.table.rows.step.tolist()) == (["accuracy"], [1, 1, 2, 2, 3, 3])


def test_step_means_tell_of_dead_groups_if_they_count_them():
    (finding,) = diagnose(INPUTS / "tinkermeans_a").findings
    assert finding.startswith("100% of groups in the last 5 steps are dead")
    state = pd.DataFrame({"rewards/taste/mean": MEANS.taste, "loss": 0, "frac_reward_zero_std": 0.75})
    assert diagnose(state).findings[0].startswith("75% of groups")
    assert diagnose(state.assign(frac_reward_zero_std=0.25)).findings == []


def test_any_table_of_step_means_counts_a_step_once_after_a_resume():
    d = diagnose(pd.concat([MEANS[:8] + 50 * (MEANS[:8].index > 5)[:, None], MEANS[5:]]))
    assert figures(d, "rollouts", "mean") == approx(figures(diagnose(MEANS), "rollouts", "mean"))
    assert "repeats 3 steps," in repr(d)


def test_skyrls_folder_has_a_step_for_each_evaluation(tmp_path):
    lines = list(map(json.loads, (INPUTS / "skyrl_a.jsonl").read_text().splitlines()))
    for step in (0, 5):
        put(tmp_path / f"dumped_evals/global_step_{step}_evals/demo.jsonl", lines)
        put(tmp_path / f"dumped_evals/global_step_{step}_evals/aggregated_results.jsonl", [{"eval/all": 1}])
    assert diagnose(tmp_path).table.rows.groupby("step").group.nunique().to_dict() == {0: 3, 5: 3}


def test_a_log_reads_the_same_after_a_spreadsheet_has_retyped_it(tmp_path):
    rollouts = pd.read_json(INPUTS / "sameprompt_a/1.jsonl", lines=True).rename(columns=str.upper)
    assert diagnose(rollouts).figures()["groups"] == 4
    means = pd.read_json(INPUTS / "tinkermeans_a/metrics.jsonl", lines=True)
    assert diagnose(means.rename(columns=lambda name: name.replace("_", " "))).signals == [
        "format",
        "correct",
    ]
    lines = (verifiers_traces(tmp_path) / "traces.jsonl").read_text().splitlines()
    quoted = put(tmp_path / "traces.jsonl", [json.loads(line, parse_float=str) for line in lines])
    assert diagnose(quoted).by_signal.weight.to_dict() == WEIGHTS


BARE = LOG.drop(columns="reward")
NOISE = np.random.default_rng(1).random(len(LOG))


@pytest.mark.parametrize(
    ("log", "weights"),
    [
        (LOG.assign(retries=LOG.index % 3, beta=0.04), WEIGHTS),
        (LOG.assign(copy=LOG.reward), WEIGHTS),
        (LOG.drop(columns="step").assign(info=[{"a": [1]}] * len(LOG), tags=[[1, 2]] * len(LOG)), WEIGHTS),
        (BARE.assign(reward=LOG.taste - 0.1 * LOG.form - 2), {"taste": 1, "form": -0.1}),
        (LOG.assign(format=1, reward=LOG.reward + 0.2), WEIGHTS | {"format": 0.2}),
        (LOG.assign(other=NOISE).round(2), WEIGHTS),
        (
            LOG.assign(form=LOG.form.mask(NOISE < 0.2), reward=LOG.taste + 0.5 * LOG.form * (NOISE >= 0.2)),
            WEIGHTS,
        ),
        (LOG.rename(columns={"reward": "overall"}), WEIGHTS),
        (LOG.rename(columns={"reward": "score"}), WEIGHTS),
        (LOG.drop(columns="form"), {"reward": 1}),
        (LOG.assign(reward=LOG.taste * LOG.form), {"reward": 1}),
        (BARE.assign(solved=NOISE > 0.5, reward=(NOISE > 0.5) - 0.05 * NOISE[::-1]), {"reward": 1}),
        (trl_batch(LOG).assign(extra=1000 * NOISE), WEIGHTS),
        (trl_batch(LOG).assign(advantage=NOISE), {"taste": 1, "form": 1}),
    ],
    ids=[
        *(
            "counters",
            "a copy",
            "odd cells",
            "a penalty",
            "a constant",
            "rounded",
            "missing",
            "overall",
            "score",
        ),
        *("a part unlogged", "a product", "a slight part unlogged", "advantage", "unexplained advantage"),
    ],
)
def test_parts_are_taken_only_if_they_explain_the_total(log, weights):
    assert diagnose(log).by_signal.weight.to_dict() == approx(weights, abs=0.002)


def test_a_lone_group_stays_whole_where_half_of_it_nearly_balances():
    advantage = [-0.072, 0.1246, 0.0365, -0.0897, 0.0444, -0.0769, 0.0314, 0.0017]
    log = pd.DataFrame({"step": 1, "prompt": "a pear", "taste": advantage, "advantage": advantage})
    assert "in 1 group" in repr(diagnose(log))


def test_groups_that_share_a_prompt_stay_apart():
    same = LOG.drop(columns="group").assign(prompt="Count the petals")
    shuffled = same.sample(frac=1, random_state=0).sort_values("step", kind="stable")
    pairs = same.assign(prompt=np.where(LOG.index // 4 % 6 < 2, "twice", LOG.prompt))
    uid = "g" + (LOG.index.to_series() // 4).astype(str)
    outputs = same.assign(uid=uid + "_" + (LOG.index % 4).astype(str) + "_1")
    for log in (
        pairs,
        same.assign(advantage=trl_batch(LOG).advantage),
        shuffled.assign(gts=uid),
        shuffled.assign(uid=uid),
        pd.concat([outputs.assign(uid=outputs.uid.str[:-1] + "0", taste=0), outputs]),
        LOG.drop(columns="group").assign(uid=LOG.index),
    ):
        names = ["rollouts", "groups", "share"]
        assert figures(diagnose(log), *names) == approx(figures(diagnose(LOG), *names))
    assert "every rollout has the same prompt" in repr(diagnose(shuffled))
    assert "6 groups of twice the usual size" in repr(diagnose(pairs.loc[shuffled.index]))
    assert "ambiguous" not in repr(diagnose(LOG.drop(columns="group").loc[shuffled.index]))


@pytest.mark.parametrize("form", ["frame", "nested", "log.csv", "log.jsonl", "log.json", "log.parquet"])
def test_too_many_columns_are_refused_in_every_form(tmp_path, monkeypatch, form):
    monkeypatch.setitem(tabular.LIMITS, "columns", 50)
    wide = dict.fromkeys(map("s{}".format, range(60)), 1)
    rows = [{"step": 1} | wide] * 2
    frames = {"frame": pd.DataFrame(rows), "nested": pd.DataFrame({"step": 1, "metrics": [wide] * 2})}
    with pytest.raises(RlpaintError, match="columns, and the limit is 50"):
        diagnose(frames[form] if form in frames else put(tmp_path / form, rows))


@pytest.mark.parametrize(("file", "line"), [("null_line.jsonl", 2), ("cut_line.jsonl", 3)])
def test_a_bad_line_is_named(file, line):
    with pytest.raises(RlpaintError, match=f"{file}: line {line} "):
        diagnose(INPUTS / file)


def test_a_fault_in_a_folder_is_named_by_its_file(tmp_path):
    log = verl(tmp_path) / "2.jsonl"
    log.write_text(log.read_text() + '\n{"input": "x", "step": 2, "taste": "oops"}')
    with pytest.raises(RlpaintError, match=r"'oops' in file 2\.jsonl, line 13"):
        diagnose(tmp_path)


def test_unknown_groups_give_no_figure_until_their_column_is_named(tmp_path):
    path = put(tmp_path / "log.csv", LOG.drop(columns="prompt").rename(columns={"group": "puzzle_id"}))
    d = diagnose(path)
    assert "groups are unknown" in repr(d) and d.figures()["groups"] is None
    assert d.correlation().isna().all(axis=None) and d.by_signal.share.isna().all()
    pd.testing.assert_frame_equal(diagnose(path, group="puzzle_id").by_signal, diagnose(LOG).by_signal)
    assert diagnose(path, group="step").figures()["groups"] == 12


def test_measures_are_not_rewards_unless_they_say_so_or_the_user_does():
    measures = "latency_s generationMs num_tokens prompt_tokens completion_length policy_loss kl grad_norm lr"
    measures += " request_id reward_std reward_time timing/gen response_len tool_calls total_reward"
    rewards = ["length", "token_count_reward", "reward_len", "time_penalty", "accuracy", "format"]
    log = LOG[["step", "group"]].assign(**dict.fromkeys(measures.split() + rewards, LOG.taste))
    assert diagnose(log).signals == rewards
    assert diagnose(log, {"kl": -1}).signals == [*rewards, "kl"]


def test_steps_that_a_resume_repeats_are_not_merged_into_one_group():
    again = LOG.query("step > 8").eval("taste = taste + 50 \n form = form + 50 \n reward = reward + 75")
    d = diagnose(pd.concat([LOG, again]))
    assert d.figures()["groups"] == 36 + 12
    assert d.correlation().taste.form < -0.98
    assert "resume" in repr(d)


@pytest.mark.parametrize("size", [1, 2, 4, 12])
def test_trls_evaluation_batches_are_left_out(tmp_path, size):
    held_out = LOG.query("step == 12").assign(step=13, prompt=[f"held {n // size}" for n in range(12)])
    put(trl(tmp_path) / "completions/completions_00013.parquet", trl_batch(held_out))
    if size == 4:  # only the trainer's state tells these from training
        put(tmp_path / "checkpoint-13/trainer_state.json", {"log_history": [{"step": 13, "eval_reward": 1}]})
    d = diagnose(tmp_path)
    assert figures(d, "groups", "share") == approx(figures(diagnose(LOG), "groups", "share"))
    assert "or the group's size: 12 rows" in repr(d)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[" * 100_000, "100,000 levels of nesting, and the limit is 100"),
        ('{"step": 1}\n{"a": ' + "[" * 100 + "]" * 100 + "}", "from line 2 has 101 levels"),
        ("step," + ",".join(map(str, range(5000))) + "\n" + "1," * 5001, "5,001 columns"),
        ("step," + ",".join(f"s{n}" for n in range(101)) + "\n" + "1," * 102, "from 1 to 100"),
        ("step,a" + "\n" * 20_000_001, "rows, and the limit is 20,000,000"),
    ],
    ids=["deep", "deep line", "wide", "many signals", "long"],
)
def test_a_table_past_a_limit_is_refused(tmp_path, content, cause):
    (tmp_path / "log").write_text(content)
    with pytest.raises(RlpaintError, match=cause):
        diagnose(tmp_path / "log")


def test_a_huge_file_is_refused_unread_and_a_long_cell_is_read(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(tabular.LIMITS["bytes"] + 1)
    with pytest.raises(RlpaintError, match="bytes, and the limit"):
        diagnose(tmp_path / "huge.csv")
    for name in ("log.csv", "log.jsonl"):
        rows = LOG[:4].assign(completion='[{"' * 100_000).to_dict("records")
        assert diagnose(put(tmp_path / name, rows)).figures()["rollouts"] == 4


WORDS = np.random.default_rng(2).integers(20, 400, len(LOG))


@pytest.mark.parametrize("name", ["score", "R", "return", "episode_reward", "env_reward", "Reward (total)"])
def test_a_total_under_a_plain_name_is_kept_beside_other_numbers(name):
    log = LOG.rename(columns={"reward": name}).assign(length=WORDS)
    assert diagnose(log.drop(columns="form")).signals == [name]
    d = diagnose(log)
    assert d.by_signal.weight.to_dict() == approx(WEIGHTS)
    assert "says so: prompt, completion, length." in repr(d)


def test_counts_are_known_by_their_values_and_are_parts_only_if_they_explain_the_total():
    log = LOG[["step", "group"]].assign(env_reward=NOISE, form_reward=NOISE**2, length=NOISE[::-1])
    counts = {"n_words": WORDS, "chars": 5 * WORDS, "samples": LOG.index, "judge_score": WORDS}
    for rows in (log.assign(**counts), log.assign(**counts).drop(columns="group").groupby("step").mean()):
        assert diagnose(rows).signals == ["env_reward", "form_reward", "length", "judge_score"]
    penalised = diagnose(BARE.assign(chars=WORDS, reward=LOG.taste - WORDS / 100))
    assert penalised.by_signal.weight.to_dict() == approx({"taste": 1, "chars": -0.01})
    verls = ["critic/rewards/mean", "actor/pg_clipfrac", "response_length/mean", "perf/mfu"]
    means = pd.DataFrame(NOISE[:48].reshape(12, 4), MEANS.index, verls)
    assert diagnose(means).by_signal.weight.to_dict() == {"critic/rewards/mean": 1}


def test_another_column_may_part_groups_that_share_a_prompt(tmp_path):
    row = pd.RangeIndex(48)
    log = pd.DataFrame({"step": row // 16, "prompt": row // 8 % 2, "reward": row // 4 % 2})
    pictures = [f"{n // 4}.png" for n in row]
    found = diagnose(put(tmp_path / "log.csv", log.assign(image=pictures))).figures()
    assert (found["groups"], found["dead_groups"]) == (12, {"reward": 1})
    assert "ambiguous: board splits them into runs of 4" in repr(diagnose(log.assign(board=pictures)))
    assert "ambiguous" not in repr(diagnose(log.assign(board="one")))
    named = log.assign(group="exp1", prompt_id=row // 4)
    assert [diagnose(named, group=group).figures()["groups"] for group in (None, "group")] == [12, 3]


@pytest.mark.parametrize(
    ("steps", "kept"),
    [
        ([1, 2, 3, 1, 2, 3, 1, 2, 3, 4], [6, 7, 8, 9]),
        ([1, 2, 2, 3, 3, 4], [0, 2, 4, 5]),
        ([1, 1, 2, 2, 3, 3], [0, 1, 2, 3, 4, 5]),
    ],
)
def test_steps_that_mostly_advance_are_means_however_often_they_repeat(steps, kept):
    assert (
        diagnose(pd.DataFrame({"step": steps, "reward": range(len(steps))})).table.scores.reward.tolist()
        == kept
    )


@pytest.mark.parametrize("name", ["it", "Schritt"])
def test_the_epoch_is_the_step_only_if_nothing_else_is(name):
    assert diagnose(LOG.rename(columns={"step": name}).assign(epoch=0)).figures()["steps"] == 12
    assert diagnose(LOG.rename(columns={"step": "epoch"})).figures()["steps"] == 12


def test_a_step_that_prime_rl_kept_only_in_part_is_read(tmp_path):
    step = prime(tmp_path) / "rollouts/step_5/train"
    (step / "all/traces.jsonl").replace(step / "effective/traces.jsonl")
    d = diagnose(tmp_path)
    assert d.figures()["rollouts"] == len(LOG) and "For 1 step, the log has only" in repr(d)


@pytest.mark.parametrize(
    ("write", "run"), [(swift, "v0-2025"), (prime, "run_default"), (wandb_tables, "run-a")]
)
def test_a_folder_that_holds_one_run_is_read_and_several_are_named(tmp_path, write, run):
    write(tmp_path / "output" / run)
    assert diagnose(tmp_path).figures()["groups"] == 36
    write(tmp_path / "output" / "zeta")
    with pytest.raises(RlpaintError, match=f"several runs: {run}, zeta"):
        diagnose(tmp_path)


def test_a_folders_last_line_may_still_be_being_written(tmp_path):
    log = swift(tmp_path) / "completions.jsonl"
    text = log.read_text()
    log.write_text(f"{text}\n{text[:100]}")
    report = repr(diagnose(tmp_path))
    assert "in 36 groups" in report and "The last line is left out" in report
    assert "explain advantages" in report and "says so: completion, solution, num_turns." in report
    log.write_text(f"{text[:100]}\n{text}")
    with pytest.raises(RlpaintError, match="line"):
        diagnose(tmp_path)


@pytest.mark.parametrize("differs", [LOG.index == 5, LOG.index < 40, LOG.index >= 0])
def test_a_group_whose_logged_prompts_differ_stays_whole(tmp_path, differs):
    log = LOG.assign(**{name: LOG[name].mask(LOG.index // 4 == 2, 0) for name in ("taste", "form", "reward")})
    turns = trl_batch(log).assign(prompt=log.prompt.mask(differs, log.prompt + log.completion))
    for step, rows in turns.groupby("step"):
        put(tmp_path / f"trl/completions_{step:05d}.parquet", rows)
    lines = [
        rows.to_dict("list") for _, rows in turns.rename(columns={"advantage": "advantages"}).groupby("step")
    ]
    put(tmp_path / "swift/completions.jsonl", lines)
    names = ["rollouts", "groups", "share", "dead_groups"]
    for trainer in ("trl", "swift"):
        assert figures(diagnose(tmp_path / trainer), *names) == approx(figures(diagnose(log), *names))


def test_one_of_a_thing_is_singular():
    assert "4 rows in 1 group over 1 step." in repr(diagnose(LOG[:4]))
    assert "repeats 1 step," in repr(diagnose(MEANS.iloc[[0, 1, 1, 2]]))
