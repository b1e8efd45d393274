"""How many replies keep to a painter's grammar when transformers samples them, which knows nothing of it.

python tests/benchmarks/unguided.py [PAINTER]
"""

import sys
from dataclasses import replace

import torch

from rlpaint import LAPTOP
from rlpaint.flows.pack import never_written
from rlpaint.models.grammar import Reply, hinted
from rlpaint.models.policy import encode

TRIES = 4
PROMPTS = [
    "Draw a yellow lemon in watercolour",
    "a cat",
    "two red tulips",
    "an owl on a branch at night",
    "a teapot in line and wash",
    "three boats as a banner",
    "a blue butterfly",
    "a fox beside a mushroom",
] * TRIES


def keeps_to(grammar, prompt, tokens):
    reply = Reply(grammar, grammar.tokenizer.encode(hinted(prompt)))
    for token in tokens:
        if token not in reply.allowed():
            return False
        reply.add(token)
    return not reply.threads


if __name__ == "__main__":
    policy = replace(LAPTOP, painter=sys.argv[1] if sys.argv[1:] else "shipped").policy()
    (model, tokenizer), grammar = policy.load(), policy.grammar()
    model = model.merge_and_unload()
    sampling = {"do_sample": True, "temperature": policy.temperature, "top_k": 0, "max_new_tokens": 140}
    for sampler, barred in {"a stock trainer": None, "pack --merged": never_written(policy)}.items():
        for kind, worded in {"with hints": hinted, "without": str}.items():
            rows = [encode(tokenizer, policy.chat(worded(prompt))) for prompt in PROMPTS]
            asked = tokenizer.pad({"input_ids": rows}, padding_side="left", return_tensors="pt")
            torch.manual_seed(0)
            whole = model.generate(**asked, **sampling, suppress_tokens=barred)
            replies = whole[:, asked["input_ids"].shape[1] :].tolist()
            kept = sum(keeps_to(grammar, *pair) for pair in zip(PROMPTS, replies, strict=True))
            print(f"{sampler}, {kind}: {kept} of {len(PROMPTS)}", flush=True)
