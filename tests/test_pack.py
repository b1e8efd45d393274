"""A painter in one file: what goes along, what stays behind, and what a stranger's file may not do."""

import io
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from old_painter import OLD_PAINTER, copy_old_run
from peft import LoraConfig, get_peft_model
from PIL import Image
from safetensors.numpy import load, save
from test_docs import blocks
from transformers import AutoModelForCausalLM, AutoTokenizer

import rlpaint
from rlpaint import LAPTOP, RlpaintError
from rlpaint.library import own
from rlpaint.library.linker import names
from rlpaint.models.policy import CONFIG, LORA_TARGETS, WEIGHTS, encode, save_adapter
from rlpaint.models.vocabulary import LISTS, ROWS, Vocabulary

MODEL = "HuggingFaceTB/tiny"  # a folder beside each test, under a name that a packed painter may have
HEAD = "```js\nconst palette = {}, hand = {};\nfunction setup() {\n  page(64, 96);\n "
TAILS = [f"({{ size: {size} }});\n}}\n```" for size in (40, 50)]
GRAMMAR = {
    "texts": {"head": [HEAD], "name": ["NAME"], "tail": TAILS},
    "rules": {"start": {"head": "thing"}, "thing": {"name": "size"}, "size": {"tail": "end"}},
}
RED, BLUE = "#d01010", "#1010d0"


def square(colour):
    return [{"rests": "air", "dyed": [], "parts": [["body", colour, "0000dw00dwdw00dw"]]}]


def colour_of(painting):
    red, _, blue = np.asarray(painting.image.convert("RGB"), float)[40:56, 24:40].mean(axis=(0, 1))
    return RED if red > blue + 40 else BLUE if blue > red + 40 else None


def make_painter(folder, model):
    """A random painter of the library, with tokens of its own and one of its model's two layers."""
    torch.manual_seed(0)
    lora = LoraConfig(r=4, target_modules=LORA_TARGETS, task_type="CAUSAL_LM", layer_replication=[(1, 2)])
    adapted = get_peft_model(AutoModelForCausalLM.from_pretrained(model), lora)
    for name, weight in adapted.named_parameters():
        if "lora_B" in name:
            weight.data.normal_(std=0.1)
    save_adapter(adapted, folder)
    Vocabulary((HEAD, *TAILS), grammar=GRAMMAR).save(folder)
    (folder / ROWS).write_bytes(save({"rows": torch.randn(1, 3, 16).numpy() / 50}))
    return folder


def link_model(folder, tiny_policy):
    (folder / MODEL).parent.mkdir()
    (folder / MODEL).symlink_to(tiny_policy.model)


@pytest.fixture(scope="module")
def sent(tmp_path_factory, tiny_policy, renderer):
    """The file that Wilhelmina packs from a run of hers. She has taught a red teasel and a red cat."""
    folder = tmp_path_factory.mktemp("wilhelmina")
    link_model(folder, tiny_policy)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("RLPAINT_HOME", str(folder))
        own.save("myTeasel", ["teasel"], square(BLUE))
        own.save("myTeasel", ["teasel"], square(RED)).with_suffix(".png").write_text("wilhelmina's")
        own.save("cat", ["cat"], square(RED))
        run = folder / "runs" / "wilhelmina-01"
        copy_old_run(run, "images", "adapter")
        make_painter(run / "adapter", folder / MODEL)
        recipe = rlpaint.Run(run).manifest | {"raters": ["Wilhelmina"], "ratings": 60}
        recipe["settings"]["policy"] |= {"model": MODEL, "system_prompt": "Be bold.", "temperature": 1.5}
        recipe["settings"]["rubric"]["length"] |= {"shortest": 3, "longest": 9}
        (run / "manifest.json").write_text(json.dumps(recipe))
        assert "Wilhelmina" in rlpaint.name_of(run)
        assert rlpaint.pack("wilhelmina-01", "garden.painter", renderer) == ["cat", "teasel"]
    return folder / "garden.painter"


@pytest.fixture
def received(sent, tiny_policy, tmp_path, monkeypatch):
    link_model(tmp_path, tiny_policy)
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copy(sent, "garden.painter"))


def members_of(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(file, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_the_file_holds_the_painter_and_nothing_of_its_owner(sent):
    members = members_of(sent)
    subjects = {"subjects/cat.json", "subjects/myTeasel.json"}
    assert members.keys() == {
        "packed.json",
        CONFIG,
        WEIGHTS,
        LISTS,
        ROWS,
        "README.md",
        "sheet.jpg",
        *subjects,
    }
    assert not any(b"wilhelmina" in content.lower() for content in members.values())
    assert b"cat, teasel" in members["README.md"]
    red, _, blue = Image.open(io.BytesIO(members["sheet.jpg"])).getpixel((198, 198))
    assert red > blue + 40


def test_it_paints_as_it_did_at_home_and_stays_in_use_without_its_file(received, sent, command, workspace):
    status, [line], said = command("use", "garden.painter")
    assert (status, line) == (0, {"painter": "the packed painter garden"}) and "brings cat, teasel" in said
    received.unlink()
    here, there = LAPTOP.policy(), replace(LAPTOP, painter=sent.parent / "runs/wilhelmina-01").policy()
    assert (here.system_prompt, here.temperature, LAPTOP.fitted().length_bounds) == ("Be bold.", 1.5, (3, 9))
    assert here.describe() == there.describe() and here.adapter.is_relative_to(workspace)
    replies = here.write(["a pear"] * 8)
    assert replies == there.write(["a pear"] * 8) and len(set(replies)) == 2


@pytest.mark.slow
def test_its_subjects_are_its_own_and_the_receivers_stay_theirs(received, renderer, command, tmp_path):
    mine = own.save("myTeasel", ["teasel"], square(BLUE))
    own.save("myKite", ["box kite"], square(BLUE))
    before, guest = mine.read_bytes(), replace(LAPTOP, painter=received).policy()
    host = replace(LAPTOP, painter=make_painter(tmp_path / "host", MODEL)).policy()
    replies = [*guest.write(["a teasel", "a cat", "a box kite"]), *host.write(["a teasel", "a cat"])]
    *squares, cat = renderer.render_many(replies)
    assert list(map(colour_of, squares)) == [RED, RED, BLUE, BLUE] and RED not in cat.code
    assert mine.read_bytes() == before and own.files().keys() == {"myKite", "myTeasel"}

    mine.unlink()
    status, [line], _ = command("paint", "two teasels", "--run", "garden.painter", "--out", "out")
    assert (status, line["painter"], line["notice"]) == (0, "the packed painter garden", None)
    assert RED in Path(line["file"]).read_text() and "myTeasel" not in names()
    with pytest.raises(RlpaintError, match="nothing near"):
        host.write(["a teasel"])


@pytest.mark.slow
def test_a_run_from_it_keeps_its_subjects_and_can_be_passed_on(received, renderer, command, workspace):
    words = ["train", "--run", "mine", "--from", "garden.painter", "--prompt", "a teasel", "--steps", "1"]
    assert command(*words)[0] == 0
    shutil.rmtree(workspace / "painters")
    run = rlpaint.Run("mine")
    log = run.rollouts()
    assert set(log.status) == {"ok"} and all(RED in code for code in log.code) and set(log.length) == {1}
    assert (run.title(0), run.policy().system_prompt) == ("the packed painter garden", "Be bold.")
    assert command("pack", "mine", "--out", "on.painter")[1][0]["subjects"] == ["cat", "teasel"]
    assert not own.files()


def changed(name, **changes):
    return lambda members: {name: json.dumps(json.loads(members[name]) | changes)}


def weights(change):
    return lambda members: {WEIGHTS: save(change(load(members[WEIGHTS])))}


REFUSED = [
    (lambda _: {"../../escaped": ""}, "escaped.*never writes"),
    (lambda _: {"subjects/../../escaped.json": ""}, "escaped.*never writes"),
    (lambda _: {"adapter_model.bin": ""}, "never writes"),
    (lambda _: {"manifest.json": "{}"}, "never writes"),
    (lambda _: {"README.md": bytes(31_000_000)}, "over 30,000,000 bytes"),
    (lambda _: {f"subjects/my{n}.json": "" for n in range(600)}, "over 500 subjects"),
    (lambda _: {LISTS: " " * 2_000_001}, "at most 2,000,000 bytes"),
    (lambda _: {LISTS: "[" * 100_000}, "recursion"),
    (lambda _: {CONFIG: "{"}, "adapter_config.json is not JSON"),
    (lambda _: {"packed.json": ""}, "packed.json is not JSON"),
    (changed("packed.json", version="1"), "packed.json.*version"),
    (lambda _: {WEIGHTS: "no tensors"}, "header"),
    (lambda members: changed("packed.json", version=2)(members) | {"new.txt": ""}, "Upgrade rlpaint"),
    *(
        (changed("packed.json", model=model), r"\.model")
        for model in ("/models/own", "runs/own", "stranger/model", "Qwen/../own", "Qwen/..", "Qwen/a\n", None)
    ),
    (changed("packed.json", temperature=float("nan")), "temperature"),
    (changed("packed.json", max_tokens=10**9), "max_tokens"),
    (changed("packed.json", max_tokens=8.0), "max_tokens"),
    (changed("packed.json", system_prompt="\ud800"), "surrogates"),
    (changed("packed.json", adapter="/models/own"), "adapter"),
    (changed(CONFIG, base_model_name_or_path="/models/own"), "names another model"),
    (changed(CONFIG, megatron_config={"a": 1}, megatron_core="this"), "megatron"),
    (changed(CONFIG, auto_mapping={"parent_library": "this"}), "auto_mapping"),
    (changed(CONFIG, target_modules="(a+)+$"), "target_modules"),
    (changed(CONFIG, r=10**9), r"\.r"),
    (changed(CONFIG, layer_replication=[[0, 2]] * 99), "repeats layers"),
    (changed(LISTS, grammar=GRAMMAR | {"rules": {"start": {"head": "lost"}}}), "leads nowhere"),
    (changed(LISTS, grammar=GRAMMAR | {"texts": {"head": [HEAD]}}), "leads nowhere"),
    (changed(LISTS, grammar=GRAMMAR | {"tokenizer": 1}), "tokenizer"),
    (changed("subjects/cat.json", forms=square("</script>")), "cat.json.*forms"),
    (changed("subjects/cat.json", words=["\x1b[2J"]), "cat.json.*words"),
    (weights(lambda old: {name: each * np.nan for name, each in old.items()}), "not numbers"),
    (weights(lambda old: old | {"lm_head.weight": np.ones(1)}), "other weights"),
]


@pytest.mark.parametrize(("change", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_file_that_holds_anything_else_is_refused_and_leaves_nothing(change, cause, received, workspace):
    members = members_of(received)
    rewrite(received, members | change(members))
    with pytest.raises(RlpaintError, match=f"garden.painter cannot be opened.*{cause}"):
        rlpaint.use(received)
    assert not any(workspace.iterdir()) and not any(workspace.parent.rglob("escaped*"))


def test_a_damaged_or_oversized_file_is_refused_by_each_command(received, command):
    whole, members = received.read_bytes(), members_of(received)
    rewrite("other.zip", {"README.md": ""})
    rewrite("bzip.zip", members, zipfile.ZIP_BZIP2)
    faults = {
        b"": "not a zip",
        whole[: len(whole) // 2]: "not a zip",
        whole[:3000] + bytes(9) + whole[3009:]: "cannot be opened",
        whole + bytes(20_000_000): "limit is 20,000,000 bytes",
        Path("other.zip").read_bytes(): "needs packed.json",
        Path("bzip.zip").read_bytes(): "deflate",
    }
    for content, cause in faults.items():
        received.write_bytes(content)
        for words in (
            ["use"],
            ["paint", "a cat", "--out", "out", "--run"],
            ["train", "--run", "a", "--from"],
        ):
            status, _, said = command(*words, str(received))
            assert status == 2 and cause in said
    assert rlpaint.use() == "the shipped painter" and not Path("out").exists() and not Path("a").exists()


@pytest.mark.parametrize("change", [{"r": 5}, {"layer_replication": [[0, 9]]}, {"target_modules": ["no"]}])
def test_an_adapter_that_does_not_fit_its_model_is_named(change, received):
    members = members_of(received)
    rewrite(received, members | changed(CONFIG, **change)(members))
    with pytest.raises(RlpaintError, match=f"garden-.* does not fit {MODEL}"):
        replace(LAPTOP, painter=received).policy().write(["a cat"])


def test_packing_writes_over_nothing_and_makes_no_file_that_would_be_refused(
    received, tiny_policy, renderer, tmp_path, monkeypatch
):
    before = received.read_bytes()
    for out, merged in [(received, False), (received, True), (tmp_path, True)]:
        with pytest.raises(RlpaintError, match="writes over nothing"):
            rlpaint.pack(received, out, renderer, merged)
    with pytest.raises(RlpaintError, match=r"\.model.*--merged"):
        rlpaint.pack(make_painter(tmp_path / "local", tiny_policy.model), "out/a.painter", renderer)
    monkeypatch.setattr("rlpaint.runs.packed.MOST_BYTES", 1000)
    with pytest.raises(RlpaintError, match=r"over 1,000 bytes.*--merged"):
        rlpaint.pack(make_painter(tmp_path / "large", MODEL), "out/a.painter", renderer)
    assert received.read_bytes() == before and not any(Path("out").iterdir())


def test_a_merged_painter_is_the_same_model_and_a_painter_too(received, command):
    assert command("pack", "garden.painter", "--out", "whole", "--merged")[0] == 0
    policy = replace(LAPTOP, painter=received).policy()
    ours, our_tokenizer = policy.load()
    model, tokenizer = AutoModelForCausalLM.from_pretrained("whole"), AutoTokenizer.from_pretrained("whole")
    asked = encode(our_tokenizer, policy.chat("a pear"))
    assert encode(tokenizer, [{"role": "user", "content": "a pear"}]) == asked
    told = replace(policy, system_prompt="Be shy.").chat("a pear")
    assert encode(tokenizer, told) == encode(our_tokenizer, told)
    tokens = torch.tensor([asked + tokenizer.encode(HEAD)])
    assert tokens.shape[1] == len(asked) + 1
    torch.testing.assert_close(model(tokens).logits, ours(tokens).logits)
    sampling = model.generation_config
    assert (sampling.do_sample, sampling.temperature, sampling.top_k) == (True, 1.5, 0)
    barred = set(sampling.suppress_tokens)
    assert barred.isdisjoint([*tokenizer.encode(f"{HEAD} pear myTeasel{TAILS[0]}"), tokenizer.eos_token_id])
    assert barred.issuperset(tokenizer.encode(" because"))
    assert Path("whole/subjects/myTeasel.json").exists()

    assert rlpaint.use("whole") == "your own painter, whole"
    assert replace(LAPTOP.policy(), max_tokens=2).write(["a pear"])[0].tokens == 2


@pytest.mark.slow
def test_a_painter_with_no_grammar_travels_without_the_owners_subjects(renderer, tmp_path, monkeypatch):
    own.save("myTeasel", ["teasel"], square(RED))
    monkeypatch.setattr("rlpaint.flows.pack._write_card", lambda *_: None)  # its sketches are long
    run, file = rlpaint.Run(OLD_PAINTER), tmp_path / "old.painter"
    assert rlpaint.pack(run, file, renderer) == []
    policy = replace(LAPTOP, painter=file).policy()
    assert policy.describe() == run.policy().describe()
    assert Vocabulary.beside(policy.adapter) == Vocabulary.beside(run.policy().adapter)


@pytest.mark.slow
def test_the_manuals_lines_paint_with_the_shipped_painter_merged(command):
    assert command("pack", "shipped", "--out", "my-painter", "--merged")[0] == 0
    sampling, painting, _ = blocks("sharing.md", "python")
    assert "rlpaint" not in sampling
    torch.manual_seed(0)
    exec(sampling + painting, made := {})
    assert "\n  lemon({" in made["reply"] and made["painting"].ok and Path("lemon.png").exists()
