import platform
from dataclasses import replace

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM
from trl.generation.vllm_generation import _merge_lora

from rlpaint import RlpaintError
from rlpaint.models.products import packed, use_onednn
from rlpaint.models.sampling import folded, keep_small_updates, sample

END, WORDS = 1, 12
PROMPTS = [[2, 3, 4, 5, 6], [7], [8, 9, 2]] * 2


@pytest.fixture
def model():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = LlamaConfig(
        vocab_size=WORDS, num_key_value_heads=2, initializer_range=0.3, eos_token_id=END, **sizes
    )
    lora = LoraConfig(target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM")
    return get_peft_model(LlamaForCausalLM(config), lora).eval()


def chances(model, tokens, temperature):
    with torch.no_grad():
        return (model(torch.tensor([tokens])).logits[0, -1].double() / temperature).softmax(-1)


def test_every_token_is_what_plain_decoding_draws_from_the_same_dice(model):
    dice = torch.rand(len(PROMPTS), 30, generator=torch.Generator().manual_seed(5))
    expected = []
    for prompt, row in zip(PROMPTS, dice, strict=True):
        reply = []
        while len(reply) < 30 and END not in reply:
            reply.append(int((chances(model, prompt + reply, 0.7).cumsum(0) <= row[len(reply)]).sum()))
        expected.append(reply)
    assert {reply[-1] == END for reply in expected} == {True, False}
    with folded(model):
        assert sample(model, PROMPTS, 30, 0.7, 5) == expected


@pytest.mark.parametrize(("top_k", "top_p"), [(3, 1), (0, 0.6), (4, 0.8)])
def test_top_k_and_top_p_keep_the_tokens_that_transformers_keeps(model, top_k, top_p):
    settings = {"do_sample": True, "temperature": 2.0, "top_k": top_k, "top_p": top_p, "max_new_tokens": 1}
    made = model.generate(torch.tensor([[7]]), **settings, output_scores=True, return_dict_in_generate=True)
    kept = set(made.scores[0][0].isfinite().nonzero().flatten().tolist())
    assert 1 < len(kept) < WORDS
    assert {token for (token,) in sample(model, [[7]] * 300, 1, 2.0, 0, (top_k, top_p))} == kept


def test_the_weights_come_back_bit_for_bit(model):
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    odds = chances(model, [7], 1.0)
    with folded(model):
        sample(model, PROMPTS, 4, 1.0, 0)
    assert all(torch.equal(weight, before[name]) for name, weight in model.state_dict().items())
    assert torch.equal(chances(model, [7], 1.0), odds)


def test_a_prompt_and_its_reply_stay_within_the_context(model, tiny_policy):
    model.config.max_position_embeddings = 20
    model.generation_config.eos_token_id = 0
    assert max(map(len, sample(model, [[7] * 10] * 8, 500, 1.0, 0))) == 10
    assert sample(model, [[7] * 16], 4, 1.0, 0)
    with pytest.raises(RlpaintError, match="sent 17 tokens to read, and has room for 16"):
        sample(model, [[7], [7] * 17], 4, 1.0, 0)
    with pytest.raises(RlpaintError, match="room for 8,184"):
        replace(tiny_policy, system_prompt="koi " * 24_000).write(["a koi"])


def test_an_update_too_small_for_bfloat16_survives_trls_merge_for_vllm():
    torch.manual_seed(0)
    base = torch.nn.Sequential(torch.nn.Linear(512, 512, dtype=torch.bfloat16))
    layer = get_peft_model(base, LoraConfig(target_modules=["0"])).base_model.model[0]
    weight = layer.base_layer.weight

    def sent():
        return _merge_lora(layer, weight).float() - weight.float()

    layer.lora_B.default.weight.data.normal_(std=5e-5)  # one step at the GPU profile's rate
    update, plain = layer.get_delta_weight("default"), sent()
    keep_small_updates(base)
    kept = [((each * update).sum() / update.square().sum()).item() for each in (plain, sent())]
    assert kept[0] < 0.3 and kept[1] == pytest.approx(1, abs=0.05)
    layer.lora_B.default.weight.data.zero_()
    assert not sent().any()


@pytest.mark.parametrize(("machine", "enabled"), [("aarch64", True), ("x86_64", False)])
def test_onednn_is_left_alone_on_arm_and_where_it_is_turned_off(model, monkeypatch, machine, enabled):
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", enabled)
    use_onednn(model)
    with packed(model):
        assert model.get_output_embeddings().forward.__func__ is torch.nn.Linear.forward


@pytest.mark.skipif(platform.machine() != "x86_64", reason="oneDNN is used only there")
def test_onednn_gives_torchs_own_loss_and_gradients(tiny_policy):
    model, _ = tiny_policy.load(trainable=True)
    tokens, found = torch.arange(24).reshape(2, 12), []
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    for _ in range(2):
        loss = model(tokens, labels=tokens).loss
        found.append([loss, *torch.autograd.grad(loss, trained)])
        use_onednn(model)
    assert type(model.get_output_embeddings()) is not torch.nn.Linear
    torch.testing.assert_close(*found, rtol=1e-4, atol=1e-6)
