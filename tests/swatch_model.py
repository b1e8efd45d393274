"""A tiny random model each of whose tokens is a whole sketch, so that whatever it writes can be painted."""

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

COLOURS = ["red", "salmon", "gold", "green", "teal", "navy", "purple", "black"]
SKETCH = (
    'function setup(){createCanvas(64,64,WEBGL);background("white");brush.noStroke();'
    'brush.wash("%s",255);brush.circle(random(-9,9),0,24)}\n'
)


def save(folder):
    words = ["<end>", "<word>", *(SKETCH % colour for colour in COLOURS)]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<word>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    template = "{% for message in messages %}{{ message.content }} {% endfor %}"
    special = {"eos_token": "<end>", "pad_token": "<end>", "unk_token": "<word>"}
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, chat_template=template, **special).save_pretrained(
        folder
    )
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = LlamaConfig(
        vocab_size=len(words), initializer_range=0.2, bos_token_id=0, eos_token_id=0, **sizes
    )
    torch.manual_seed(0)
    LlamaForCausalLM(config).save_pretrained(folder)
