import pytest
import torch
from peft import LoraConfig, get_peft_model
from scipy.stats import chisquare
from transformers import LlamaConfig, LlamaForCausalLM

from rlpaint.models.sampling import Drafts, sample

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

    passes = []
    model.get_base_model().lm_head.register_forward_hook(lambda *_: passes.append(1))
    assert sample(model, PROMPTS, Drafts([]), 30, 0.7, 5) == expected
    unaided = len(passes)
    good = Drafts(prompt + reply for prompt, reply in zip(PROMPTS, expected, strict=True))
    assert sample(model, PROMPTS, good, 30, 0.7, 5) == expected
    assert len(passes) - unaided < unaided / 2


def test_a_guessed_token_is_no_likelier_than_the_model_makes_it(model):
    replies = sample(model, [[7]] * 4000, Drafts([[7, 3, 3, 3, 3]]), 2, 2.0, 0)
    first = chances(model, [7], 2.0)
    first[END] = 0
    second = sum(p * chances(model, [7, token], 2.0) for token, p in enumerate(first / first.sum()))
    seen = torch.tensor([reply[1] for reply in replies if len(reply) == 2]).bincount(minlength=WORDS)
    assert chisquare(seen, second * seen.sum()).pvalue > 0.01


def test_the_weights_come_back_bit_for_bit(model):
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    odds = chances(model, [7], 1.0)
    sample(model, PROMPTS, Drafts([]), 4, 1.0, 0)
    assert all(torch.equal(weight, before[name]) for name, weight in model.state_dict().items())
    assert torch.equal(chances(model, [7], 1.0), odds)
