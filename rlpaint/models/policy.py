"""The language model that paints: a base model, a LoRA adapter and a system prompt."""

import hashlib
import json
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from rlpaint.errors import RlpaintError
from rlpaint.library import own, words
from rlpaint.library.linker import link
from rlpaint.models.grammar import Grammar, hinted
from rlpaint.models.hub import pretrained, stop_at_end_of_turn
from rlpaint.models.painter import Counted
from rlpaint.models.vocabulary import LISTS, PARTS, ROWS, Vocabulary, install_rows
from rlpaint.prompts import first_named
from rlpaint.render.extract import extract
from rlpaint.workspace import digest, write_whole

Messages = list[dict[str, str]]
CONFIG, WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
BATCH = 8
# Attention, Qwen3.5's linear attention and every MLP. "all-linear" would also adapt a vision tower.
LORA_TARGETS = [f"{name}_proj" for name in ("q", "k", "v", "o", "out", "gate", "up", "down")] + [
    "in_proj_qkv",
    "in_proj_z",
]
TEMPLATE = {"enable_thinking": False}  # Qwen3.5 thinks unless told not to; other templates ignore this


@dataclass(frozen=True)
class Policy:
    """The weights load when the policy first writes. Copies made by `dataclasses.replace` share them."""

    model: str
    adapter: Path | None
    system_prompt: str
    max_tokens: int
    temperature: float
    top_k: int = 0
    top_p: float = 1.0
    _loaded: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.temperature <= 0 or self.max_tokens < 1:
            raise RlpaintError("A policy's temperature and max_tokens must be above 0.")

    def chat(self, prompt: str) -> Messages:
        return [{"role": "system", "content": self.system_prompt}, {"role": "user", "content": prompt}]

    def describe(self) -> dict[str, object]:
        """The settings, with the adapter named by its content so that they hold on any machine."""
        settings = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        weights = self._weights()
        return settings | {"adapter": weights and digest(weights.read_bytes())}

    def load(self, trainable: bool = False) -> tuple[Any, Any]:
        """The model and its tokenizer. A trainable policy without an adapter gets a new one."""
        import torch
        from peft import LoraConfig, PeftModel, get_peft_model

        weights, pieces = self._weights(), Vocabulary.beside(self.adapter).pieces
        tokenizer = load_tokenizer(self.model, pieces)
        config, cuda = pretrained("AutoConfig", self.model), torch.cuda.is_available()
        # The checkpoint's own class, whose weights have the names that vLLM knows.
        kind = (config.architectures or ["AutoModelForCausalLM"])[0]
        # bfloat16 is several times slower on most CPUs. A small model gains nothing from it on a GPU, and
        # without it a run means the same on both.
        large = config.get_text_config().hidden_size > 1024
        if large and not cuda:
            print(f"With no GPU, {self.model} runs slowly and takes 4 bytes a weight.", file=sys.stderr)
        half = large and cuda and torch.cuda.is_bf16_supported()
        model = pretrained(kind, self.model, dtype=torch.bfloat16 if half else torch.float32)
        stop_at_end_of_turn(model, tokenizer)
        if weights:
            try:
                if pieces:
                    install_rows(model, weights.parent, len(tokenizer))
                model = PeftModel.from_pretrained(model, weights.parent, is_trainable=trainable)
            except (IndexError, RuntimeError, TypeError, ValueError) as error:
                raise RlpaintError(f"{self.adapter} does not fit {self.model}: {error!s:.300}") from error
            # Or peft would drop layers again for a second adapter, such as the one behind TRL's KL term.
            vars(model.base_model)["_prepare_model"] = lambda *_: None
            if trainable:
                vars(model)["save_pretrained"] = partial(_save_whole, model.save_pretrained, weights.parent)
        elif trainable:
            lora = LoraConfig(r=16, lora_alpha=32, target_modules=LORA_TARGETS, task_type="CAUSAL_LM")
            model = get_peft_model(model, lora)
        return model.to("cuda" if cuda else "cpu"), tokenizer

    def write(self, prompts: Sequence[str], seed: int = 0, held: Sequence[str] = ()) -> list[str]:
        """The model's whole reply to each prompt. Under a grammar, the `held` texts have no rivals."""
        import torch

        from rlpaint.models.sampling import sample

        for prompt in set(prompts):
            self.notice(prompt)  # which refuses what cannot be painted
        key = (self.model, self.describe()["adapter"])  # a run's latest adapter changes in place
        if key not in self._loaded:
            model, tokenizer = self.load()
            can_fold = self.adapter and model.dtype == torch.float32  # bfloat16 would round a LoRA away
            self._loaded[key] = model.merge_and_unload() if can_fold else model, tokenizer, self.grammar()
        model, tokenizer, grammar = self._loaded[key]
        grammar = grammar and grammar.holding(held)
        replies: list[str] = []
        for start in range(0, len(prompts), BATCH):
            chats = map(self.chat, prompts[start : start + BATCH])
            dice, top = derive_seed(seed, start), (self.top_k, self.top_p)
            with self.subjects():
                asked = [encode(tokenizer, chat, grammar) for chat in chats]
                for tokens in sample(model, asked, self.max_tokens, self.temperature, dice, top, grammar):
                    reply = tokenizer.decode(tokens, skip_special_tokens=True)
                    replies.append(Counted(self._self_contained(reply), len(tokens)))
        return replies

    def subjects(self) -> AbstractContextManager[None]:
        """In this context the library has the subjects that came with the painter, if it was packed."""
        return own.hosting(self.adapter)

    def hinted(self, prompt: str) -> str:
        """The prompt as the model reads it. A painter of the library is told each thing's name."""
        with self.subjects():
            return hinted(prompt) if self.grammar() else prompt

    def grammar(self) -> Grammar | None:
        """What a painter of the library may write. Any other painter has none."""
        taught = Vocabulary.beside(self.adapter)
        return (
            Grammar(load_tokenizer(self.model, taught.pieces), **taught.grammar) if taught.grammar else None
        )

    def notice(self, prompt: str) -> str | None:
        """A sentence if the painting will not be all that was asked.

        A painter of the library refuses a subject that it has nothing near. Any other paints its best.
        """
        taught = Vocabulary.beside(self.adapter)
        if taught.grammar:
            with self.subjects():
                return words.notice(prompt)
        known = [name for names in taught.subjects.values() for name in names]
        if not known or first_named(prompt, known):
            return None
        return (
            f"This painter finds no subject of its own in {prompt!r}, and paints the nearest thing that it "
            f"can. It knows {', '.join(taught.subjects)}. The shipped painter knows about 600 things."
        )

    def _self_contained(self, reply: str) -> str:
        """A reply that calls a subject which the painter brought is linked now, as no renderer has that."""
        calls_one = any(f" {name}(" in reply for name in own.files_in(self.adapter))
        code = extract(reply).code if calls_one and reply.endswith("```") else None
        return as_reply(link(code)) if code else reply

    def _weights(self) -> Path | None:
        if self.adapter is not None and not Path(self.adapter, WEIGHTS).is_file():
            raise RlpaintError(f"{self.adapter} is not a LoRA adapter: it has no {WEIGHTS}.")
        return None if self.adapter is None else Path(self.adapter, WEIGHTS)


def derive_seed(*parts: object) -> int:
    """A seed that depends on its parts alone, in every process and on every machine."""
    return int(hashlib.sha256(repr(parts).encode()).hexdigest(), 16) % 2**31


def as_reply(code: str) -> str:
    return f"```js\n{code.strip()}\n```"


def encode(tokenizer: Any, chat: Messages, grammar: Grammar | None = None) -> list[int]:
    """A painter with a grammar is told which of the library's things the request names."""
    if grammar:
        chat = [*chat[:-1], {"role": "user", "content": hinted(chat[-1]["content"])}]
    return tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False, **TEMPLATE)


@cache
def load_tokenizer(model: str, pieces: tuple[str, ...] = ()) -> Any:
    from transformers import AddedToken

    tokenizer = pretrained("AutoTokenizer", model)
    tokenizer.add_tokens([AddedToken(piece, normalized=False) for piece in pieces])
    return tokenizer


def save_adapter(model: Any, folder: Path, began_as: Path | None = None) -> None:
    """Save the adapter in half precision and peft's format, with all that its start was taught."""
    from peft import get_peft_model_state_dict
    from safetensors.torch import save

    config = model.peft_config["default"].to_dict()
    weights = get_peft_model_state_dict(model, save_embedding_layers=False)
    write_whole(folder / CONFIG, json.dumps(config, indent=2, sort_keys=True, default=sorted))
    if began_as:
        _copy_taught(began_as, folder)
    write_whole(folder / WEIGHTS, save({name: weight.half() for name, weight in weights.items()}))


def _save_whole(save_pretrained: Any, began_as: Path, save_directory: str | Path, **settings: object) -> None:
    """What any trainer saves is a painter. The embeddings never change, so only the pieces' rows go along."""
    save_pretrained(save_directory, **settings | {"save_embedding_layers": False})
    if settings.get("is_main_process", True):
        _copy_taught(began_as, Path(save_directory))


def _copy_taught(adapter: Path, folder: Path) -> None:
    for file in [adapter / LISTS, adapter / ROWS, adapter / PARTS, *own.files_in(adapter).values()]:
        if file.exists():
            write_whole(folder / file.relative_to(adapter), file.read_bytes())
