"""Teach the novice. docs/painter.md has the method.

python scripts/novice/teach.py DIR    work in DIR, and replace data/painters/novice. The same command resumes
"""

import io
import json
import math
import shutil
import sys
import zlib
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from lessons import OPENING, lesson
from peft import LoraConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file, save
from syntax import PIECES, grammar

from rlpaint import LAPTOP
from rlpaint.library.linker import names
from rlpaint.models.grammar import tokens_of
from rlpaint.models.guided import Reader
from rlpaint.models.hub import pretrained
from rlpaint.models.memory import reusing_memory
from rlpaint.models.policy import LORA_TARGETS, WEIGHTS, encode, load_tokenizer, save_adapter
from rlpaint.models.products import use_onednn
from rlpaint.models.vocabulary import ROWS, Vocabulary
from rlpaint.workspace import PAINTERS, write_whole

# Each stage's first and last step, and its share of the rates. Each goes on from the one before.
STAGES = {
    "spaced": (0, 1600, 1),
    "piled": (1600, 1780, 0.3),
    "homed": (1780, 2200, 0.4),
    "novice": (2200, 2340, 0.15),
}
BATCH, SORTED = 6, 20  # that many batches are sorted by length together, to save padding
RATE, ROW_RATE = 3e-3, 2e-3
# Sixteen of the model's thirty layers. The others were dropped one by one, the least missed in copying first.
LAYERS = [(0, 3), (8, 12), (15, 17), (18, 21), (23, 25), (28, 30)]
ROUGH = (
    300  # the step from which a place or size counts for less, since one that is a little off does no harm
)
COMMON = 1500  # the commonest tokens compete with the right one, so that it holds without the grammar too
UNHINTED = 0.06  # of the lessons, for the same reason
TEXTS = tuple(text for options in PIECES.values() for text in options.values())


class Rows(torch.nn.Module):
    """The pieces' embeddings. Those of one slot share a part, and so do numbers that are near each other."""

    def __init__(self, table, tokenizer):
        super().__init__()
        slots = [(slot, value) for slot, options in PIECES.items() for value in options]
        traits = [_traits(slot, value) for slot, value in slots]
        known = list(dict.fromkeys(name for each in traits for name in each))
        self.holds = torch.tensor([[each.get(name, 0.0) for name in known] for each in traits])
        self.parts = torch.nn.Parameter(0.3 * table[:2000].std() * torch.stack([_noise(n) for n in known]))
        words = [[f" {word}" for word in (slot, value) if isinstance(word, str)] for slot, value in slots]
        vectors = [[table[list(tokens_of(tokenizer, word))].mean(dim=0) for word in each] for each in words]
        self.start = torch.stack([0.3 * each[0] + 0.7 * each[-1] for each in vectors])

    def forward(self):
        return self.start + self.holds @ self.parts


class Muon(torch.optim.Optimizer):
    """Each step is the momentum with its singular values made equal, and is as large as AdamW's.

    torch's own works in bfloat16, which takes a quarter of all the time on a CPU.
    """

    @torch.no_grad()
    def step(self):
        [group] = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            ahead = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9)
            is_tall = ahead.shape[0] > ahead.shape[1]
            wide = ahead.T if is_tall else ahead
            squares, axes = torch.linalg.eigh(wide @ wide.T)
            even = (axes * (squares.clamp(min=0) + 1e-5 * squares[-1] + 1e-20).rsqrt()) @ axes.T @ wide
            weight -= group["lr"] * 0.2 * wide.shape[1] ** 0.5 * (even.T if is_tall else even)


def _traits(slot, value):
    traits = {slot: 1.0, f"{slot} {value}": 0.7}
    if slot in ("x", "y", "size"):
        traits[f"{slot} slope"] = (value - 250 * (slot == "size")) / 200
        traits |= {f"{slot} near {n}": math.exp(-(((value - n) / 70) ** 2)) for n in range(-420, 540, 60)}
    if slot in ("more", "last"):
        traits[f"line {value}"] = 1.0
    return traits


def _noise(name):
    return torch.randn(576, generator=torch.Generator().manual_seed(zlib.crc32(name.encode())))


def encoded(seed, tokenizer, stage):
    """The lesson's prompt, its reply, and for each token of that the share of every right one."""
    taught = lesson(seed, stage=stage)
    prompt = taught.request.hinted
    if taught.request.is_literal and Random(f"hint {seed}").random() < UNHINTED:
        prompt = taught.request.prompt
    chat = [{"role": "system", "content": taught.system_prompt}, {"role": "user", "content": prompt}]
    reply, shares = [], []
    for step in taught.steps:
        taken, *options = (
            [token for text in texts for token in tokens_of(tokenizer, text)]
            for texts in (step.taken, *step.options)
        )
        for place, token in enumerate(taken):
            options = [option for option in options if option[:place] == taken[:place]]
            counts = Counter(option[place] for option in options)
            reply.append(token)
            shares.append({each: count / len(options) for each, count in counts.items()})
    return encode(tokenizer, chat), reply, [*shares, {tokenizer.eos_token_id: 1.0}]


def batches(first, last, tokenizer, stage):
    """The batches from step `first` on. Each depends on its number alone, so that a run can resume."""
    for block in range(first // SORTED, -(-last // SORTED)):
        seeds = range(block * SORTED * BATCH, (block + 1) * SORTED * BATCH)
        rows = sorted((encoded(seed, tokenizer, stage) for seed in seeds), key=lambda r: len(r[0] + r[1]))
        cut = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
        Random(block).shuffle(cut)
        yield from [(n, batch) for n, batch in enumerate(cut, block * SORTED) if first <= n < last]


def loss_of(model, rows, batch, shared, rivals):
    """The divergence from the right shares, for each token. The first `shared` tokens are read once."""
    table, new = model.get_input_embeddings().weight, rows()
    sequences = [torch.tensor((prompt + reply)[shared:]) for prompt, reply, _ in batch]
    tokens = torch.nn.utils.rnn.pad_sequence(sequences, batch_first=True)
    vectors, is_new = table[tokens.clamp(max=len(table) - 1)], tokens >= len(table)
    vectors[is_new] = new[tokens[is_new] - len(table)]
    memory = Reader(model, [batch[0][0][:shared]] * len(batch)).memory
    states = model.get_decoder()(inputs_embeds=vectors, cache=memory).last_hidden_state
    scored = [row[len(p) - shared - 1 :][: len(s)] for row, (p, _, s) in zip(states, batch, strict=True)]
    shares = [each for _, _, row in batch for each in row]
    old = sorted(rivals | {t for t in tokens.unique().tolist() if t < len(table)})
    column = {token: n for n, token in enumerate([*old, *range(len(table), len(table) + len(new))])}
    wanted = torch.zeros(len(shares), len(column))
    for row, each in zip(wanted, shares, strict=True):
        for token, share in each.items():
            row[column[token]] = share
    chances = (torch.cat(scored) @ torch.cat([table[old], new]).T).log_softmax(-1)
    return torch.nn.functional.kl_div(chances, wanted, reduction="none").sum(-1)


class Pupil:
    """The model, its pieces' rows and its optimisers, which are saved together."""

    def __init__(self, checkpoint):
        torch.manual_seed(0)
        lora = LoraConfig(
            r=32, lora_alpha=32, target_modules=LORA_TARGETS, task_type="CAUSAL_LM", layer_replication=LAYERS
        )
        self.model = get_peft_model(
            pretrained("AutoModelForCausalLM", LAPTOP.model, dtype=torch.float32), lora
        )
        use_onednn(self.model)
        self.rows = Rows(self.model.get_input_embeddings().weight.data, load_tokenizer(LAPTOP.model))
        adapter = [weight for weight in self.model.parameters() if weight.requires_grad]
        adam = torch.optim.AdamW([self.rows.parts], ROW_RATE, (0.9, 0.98), weight_decay=0)
        self.optimisers = [Muon(adapter, {"lr": RATE}), adam]
        self.weights, self.losses, self.checkpoint = [*adapter, self.rows.parts], [], checkpoint
        if checkpoint.exists():
            saved, states, _, self.losses = torch.load(checkpoint)
            for optimiser, state in zip(self.optimisers, states, strict=True):
                optimiser.load_state_dict(state)
            for weight, value in zip(self.weights, saved, strict=True):
                weight.data = value.data

    def go_on_from(self, folder):
        """Become the painter that was kept in a folder."""
        set_peft_model_state_dict(self.model, load_file(folder / WEIGHTS))
        learnt = load_file(folder / ROWS)["rows"][0] - self.rows.start
        self.rows.parts.data = torch.linalg.pinv(self.rows.holds) @ learnt

    def learn(self, loss, share):
        """One step, at this share of the full rates."""
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.weights, 1)
        for optimiser, rate in zip(self.optimisers, (RATE, ROW_RATE), strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
            optimiser.zero_grad()
        self.losses.append(loss.item())

    def save(self):
        states, file = [each.state_dict() for each in self.optimisers], io.BytesIO()
        torch.save((self.weights, states, len(self.losses), self.losses), file)
        write_whole(self.checkpoint, file.getvalue())

    def keep(self, folder, last, earlier):
        """As a warm start's folder. `earlier` has the losses of the earlier stages."""
        save_adapter(self.model, folder)
        write_whole(folder / ROWS, save({"rows": self.rows().data[None]}))
        Vocabulary(TEXTS, grammar=grammar()).save(folder)
        first = last - len(self.losses)
        ends = [end for end in range(first + 100, last + 1) if end % 100 == 0]
        losses = {end: round(fmean(self.losses[end - first - 100 : end - first]), 3) for end in ends}
        about = {"version": 1, "model": LAPTOP.model, "sketches": last * BATCH}
        about |= {"lessons": "scripts/novice", "max_tokens": LAPTOP.max_tokens, "lengths": [31, 108]}
        write_whole(folder / "manifest.json", json.dumps(about | {"loss": earlier | losses}, indent=1) + "\n")


def teach(folder, stage, before):
    """One stage, from the stage `before` if there is one."""
    pupil, tokenizer = Pupil(folder / f"{stage}.pt"), load_tokenizer(LAPTOP.model, TEXTS)
    texts = [text for options in grammar()["texts"].values() for text in options]
    spelt = {t for text in [*texts, *(f" {name}" for name in names())] for t in tokens_of(tokenizer, text)}
    rivals = set(range(COMMON)) | {token for token in spelt if token < len(tokenizer) - len(TEXTS)}
    numbers = {tokens_of(tokenizer, text)[0] for slot in ("x", "y", "size") for text in PIECES[slot].values()}
    shared = len(tokenizer.encode(f"<|im_start|>system\n{OPENING}"))
    first, last, most = STAGES[stage]
    if before and not pupil.losses:
        pupil.go_on_from(folder / before)
    for step, batch in batches(first + len(pupil.losses), last, tokenizer, stage):
        is_number = torch.tensor([min(each) in numbers for _, _, shares in batch for each in shares])
        counts = torch.where(is_number & (step >= ROUGH) & (not first), 0.3, 1)
        loss = (counts * loss_of(pupil.model, pupil.rows, batch, shared, rivals)).sum() / BATCH
        pupil.learn(loss, most * min((step - first + 1) / 20, 1, 2 * (last - step) / (last - first)))
        if (step + 1) % 20 == 0:
            print(f"Step {step + 1} of {last}: {fmean(pupil.losses[-20:]):.2f}")
            pupil.save()
    earlier = json.loads((folder / before / "manifest.json").read_text())["loss"] if before else {}
    pupil.keep(folder / stage, last, earlier)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with reusing_memory():
        for before, stage in pairwise([None, *STAGES]):
            if not Path(sys.argv[1], stage, "manifest.json").exists():
                teach(Path(sys.argv[1]), stage, before)
    shutil.copytree(Path(sys.argv[1], "novice"), PAINTERS / "novice", dirs_exist_ok=True)
