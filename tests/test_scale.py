from dataclasses import fields, replace

import pytest
import torch
import transformers
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file
from test_grpo import LETTERS
from trl import GRPOConfig

import rlpaint
from rlpaint import FULL, GPU, RlpaintError
from rlpaint.training.preflight import check_model

ON_THE_CPU = {"bf16": False, "max_steps": 1, "warmup_steps": 0}
THINKS = (
    "{% if add_generation_prompt and enable_thinking is not false %}{{ raise_exception('on') }}{% endif %}"
)


@pytest.fixture(scope="module")
def qwen(tiny_policy, tmp_path_factory):
    """Qwen3.5-MoE's architecture, vision tower and all, with a template that refuses to think."""
    folder, tokenizer = (
        tmp_path_factory.mktemp("qwen"),
        transformers.AutoTokenizer.from_pretrained(tiny_policy.model),
    )
    tokenizer.chat_template = THINKS + tokenizer.chat_template
    text = {"vocab_size": len(tokenizer), "hidden_size": 32, "num_hidden_layers": 4, "head_dim": 32}
    text |= {"num_attention_heads": 2, "num_key_value_heads": 1, "num_experts": 4, "num_experts_per_tok": 2}
    text |= {
        "moe_intermediate_size": 16,
        "shared_expert_intermediate_size": 16,
        "eos_token_id": tokenizer.eos_token_id,
    }
    text |= {
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
    }
    vision = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 32}
    torch.manual_seed(0)
    config = transformers.Qwen3_5MoeConfig(text_config=text, vision_config=vision)
    transformers.Qwen3_5MoeForConditionalGeneration(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return replace(FULL, model=str(folder), max_tokens=8)


@pytest.mark.slow
def test_a_tiny_qwen_moe_takes_a_step_and_its_adapter_loads_in_plain_peft(qwen, renderer, tmp_path):
    here = ON_THE_CPU | {"bf16": torch.cuda.is_available()}
    config, pool = qwen.config(use_vllm=False, learning_rate=0.05, **here), rlpaint.Store().freeze()
    run = rlpaint.train(tmp_path / "run", qwen.policy(), rlpaint.Rubric({LETTERS: 1}), pool, renderer, config)
    weights = load_file(run.folder / "adapter" / "adapter_model.safetensors")
    moved = [name for name, weight in weights.items() if "lora_B" in name and weight.any()]
    for layer, attention in enumerate(["linear_attn"] * 3 + ["self_attn"]):
        assert all(any(f"layers.{layer}.{part}" in name for name in moved) for part in (attention, "mlp"))
    assert not any("visual" in name or ".experts." in name for name in weights)  # as docs/gpus.md says
    assert len(run.policy().write(["a rose"])) == 1

    tokens, base = (
        torch.arange(12)[None],
        transformers.AutoModelForImageTextToText.from_pretrained(qwen.model),
    )
    untrained = base(input_ids=tokens).logits
    plain = PeftModel.from_pretrained(base, run.folder / "adapter")(input_ids=tokens).logits
    torch.testing.assert_close(plain, run.policy().load()[0].cpu()(input_ids=tokens).logits)
    assert (plain - untrained).abs().max() > 0.01


def test_the_usual_lora_targets_are_refused_for_missing_layers(qwen):
    base = transformers.AutoModelForImageTextToText.from_pretrained(qwen.model)
    model = get_peft_model(base, LoraConfig(target_modules=["q_proj", "v_proj", "up_proj"]))
    with pytest.raises(RlpaintError, match=r"misses 3 of 8 blocks.*linear_attn"):
        check_model(model)


@pytest.mark.parametrize(("profile", "mode"), [(GPU, "colocate"), (FULL, "server")])
def test_trl_accepts_the_gpu_profiles_settings(profile, mode):
    assert profile.grpo.keys() <= {field.name for field in fields(GRPOConfig)}
    config = profile.config(**ON_THE_CPU)
    assert (config.use_vllm, config.vllm_mode, config.scale_rewards) == (True, mode, "none")
    assert config.vllm_max_model_length > config.max_completion_length == 8192
    with pytest.raises(RlpaintError, match="needs a vision judge"):
        profile.rubric(rlpaint.Store().freeze())
