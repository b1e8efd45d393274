"""Supervised fine-tuning on the pool's sketches: it teaches the language, and leaves the taste to GRPO."""

import json
import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from datasets import Dataset
from transformers import set_seed
from trl import SFTConfig, SFTTrainer

from rlpaint.errors import RlpaintError
from rlpaint.library.linker import written
from rlpaint.models.memory import reusing_memory
from rlpaint.models.policy import Messages, Policy, as_reply, load_tokenizer, save_adapter
from rlpaint.models.vocabulary import ROWS, Vocabulary, pieces_of
from rlpaint.pool.entry import Entry
from rlpaint.prompts import prompt_for
from rlpaint.runs.folders import claim, kind_of, last_checkpoint
from rlpaint.runs.recipe import Row
from rlpaint.training.machine import check_machine
from rlpaint.training.piece_trainer import PieceTrainer
from rlpaint.workspace import SHIPPED, digest, stored, write_whole

# Not the policy's own system prompt: an evolved one has style lines that are false of most sketches.
OPENING = (SHIPPED / "prompts" / "laptop.txt").read_text(encoding="utf-8").strip()
OTHER_OPENINGS = (
    "You paint watercolours in p5.brush code.",
    "Write one short p5.brush sketch.",
    "You are a watercolour painter. Answer in JavaScript.",
)


def lessons(
    entries: Sequence[Entry], policy: Policy, epochs: int, seed: int, pieces: tuple[str, ...] = ()
) -> list[dict[str, Messages]]:
    """Each sketch that the policy has room to write, once an epoch, each time under a new system prompt.

    Its prompt is the one that it was made for, else one that names its colour and subject. Ratings play no
    part. Held-out programs are left out, and so are sketches with neither a prompt nor a subject.
    """
    tokenizer, rng = load_tokenizer(policy.model, pieces), random.Random(seed)
    sketches = [
        (entry, _reply_of(entry), entry.prompt or prompt_for(entry.colour, str(entry.subject)))
        for entry in sorted(entries, key=lambda entry: entry.id)
        if entry.code and (entry.prompt or entry.subject) and not entry.held_out
    ]
    short = [sketch for sketch in sketches if len(tokenizer.encode(sketch[1])) < policy.max_tokens]
    if not short:
        raise RlpaintError(f"No sketch names its subject and fits in {policy.max_tokens} tokens.")
    rows = []
    for _ in range(epochs):
        for entry, reply, prompt in rng.sample(short, len(short)):
            opening = OPENING if rng.random() < 0.6 else rng.choice(OTHER_OPENINGS)
            style = rng.sample(entry.style, min(len(entry.style), rng.choice([0, 1, 3, 4, 5, 5])))
            chat = replace(policy, system_prompt=" ".join([opening, *style])).chat(prompt)
            rows.append({"prompt": chat, "completion": [{"role": "assistant", "content": reply}]})
    return rows


def _reply_of(entry: Entry) -> str:
    """What its painter wrote, without what was linked."""
    return as_reply(written(str(entry.code)))


def warm_start(
    folder: str | Path,
    policy: Policy,
    entries: Sequence[Entry],
    epochs: int = 2,
    max_steps: int = -1,
    seed: int = 0,
    vocabulary: bool = False,
) -> Policy:
    """Train a new adapter for the policy's base model into a new `folder`. The same call resumes it.

    With `vocabulary`, pieces of code that the sketches share become single tokens, so that long sketches
    fit. New tokens take longer to learn: give it a thousand lessons or more, counting each epoch.
    """
    folder, usable = Path(folder), [entry for entry in entries if entry.code and not entry.held_out]
    pieces = pieces_of(_reply_of(entry) for entry in usable) if vocabulary else ()
    rows = lessons(entries, policy, epochs, seed, pieces)
    print(
        f"Learning from {len(rows) // epochs} of {len(entries)} paintings. Any others are held out, "
        f"name no subject, or have no sketch that fits in {policy.max_tokens} tokens."
    )
    replies = {row["completion"][0]["content"] for row in rows}
    subjects = {entry.subject for entry in usable if entry.subject and _reply_of(entry) in replies}
    taught = Vocabulary(pieces, {subject: [subject] for subject in sorted(subjects)})
    recipe = {"version": 1, "model": policy.model, "sketches": len(rows) // epochs, "epochs": epochs}
    recipe |= {"max_steps": max_steps, "lessons": digest(json.dumps(rows).encode())}
    if kind_of(folder) == "warm start" and (folder / "manifest.json").exists():
        with stored(folder / "manifest.json", "warm start", 1) as finished:
            if not (recipe.items() <= finished.items() and Vocabulary.beside(folder).pieces == pieces):
                raise RlpaintError(f"{folder} holds another painter. Give a new folder, and then `use` it.")
        return replace(policy, adapter=folder)
    _teach(folder, replace(policy, adapter=None), rows, taught, recipe, seed)
    return replace(policy, adapter=folder)


def _teach(
    folder: Path, policy: Policy, rows: list[dict[str, Messages]], taught: Vocabulary, recipe: Row, seed: int
) -> None:
    pieces, tokenizer = taught.pieces, load_tokenizer(policy.model, taught.pieces)
    # Checkpoints are filed under their recipe, so that new sketches never resume an old run.
    checkpoints = folder / "checkpoints" / digest(json.dumps([recipe, pieces]).encode())[:8]
    config = SFTConfig(
        str(checkpoints),
        num_train_epochs=1,  # the rows hold every epoch
        max_steps=recipe["max_steps"],
        per_device_train_batch_size=2 if pieces else 1,
        gradient_accumulation_steps=1 if pieces else 2,
        learning_rate=1.2e-3 if pieces else 1.5e-3,
        warmup_steps=10,
        max_length=None,
        bf16=False,
        use_cpu=not torch.cuda.is_available(),
        activation_checkpointing=False,
        dataloader_pin_memory=False,
        logging_steps=20,
        save_steps=50,
        save_total_limit=2,
        report_to="none",
        seed=seed,
    )
    check_machine(config, policy)
    with claim(folder, "warm start"), reusing_memory():
        set_seed(seed)
        model, old_tokenizer = policy.load(trainable=True)
        kind = PieceTrainer if pieces else SFTTrainer
        trainer = kind(model, config, train_dataset=Dataset.from_list(rows), processing_class=tokenizer)
        _, checkpoint = last_checkpoint(checkpoints)
        if isinstance(trainer, PieceTrainer):
            trainer.add_pieces(pieces, old_tokenizer, checkpoint)
        trainer.train(resume_from_checkpoint=checkpoint)
        (folder / ROWS).unlink(missing_ok=True)  # of other lessons, which were stopped as they were saved
        if isinstance(trainer, PieceTrainer):
            trainer.save_rows(folder)
        taught.save(folder)
        save_adapter(model, folder)
        lengths = [len(tokenizer.encode(row["completion"][0]["content"])) for row in rows]
        losses = {log["step"]: round(log["loss"], 4) for log in trainer.state.log_history if "loss" in log}
        recipe |= {"max_tokens": policy.max_tokens, "lengths": [min(lengths), max(lengths)], "loss": losses}
        write_whole(folder / "manifest.json", json.dumps(recipe, indent=1) + "\n")
        shutil.rmtree(folder / "checkpoints")
