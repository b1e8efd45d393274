"""The language model that paints: a base model, a LoRA adapter and a system prompt."""

import hashlib
import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rlpaint.errors import RlpaintError
from rlpaint.models.hub import pretrained
from rlpaint.models.painter import Counted
from rlpaint.workspace import STARTER, digest, write_whole

if TYPE_CHECKING:
    from rlpaint.models.sampling import Drafts

Messages = list[dict[str, str]]
WEIGHTS = "adapter_model.safetensors"
BATCH = 8
# Attention, Qwen3.5's linear attention and every MLP. "all-linear" would also adapt a vision tower.
LORA_TARGETS = [f"{name}_proj" for name in ("q", "k", "v", "o", "out", "gate", "up", "down")] + [
    "in_proj_qkv",
    "in_proj_z",
]
TEMPLATE = {"enable_thinking": False}  # Qwen3.5 thinks unless told not to; other templates ignore this
_SAMPLING = threading.Lock()  # the sampler folds the adapter into weights that painters may share


@dataclass(frozen=True)
class Policy:
    """The weights load when the policy first writes. Copies made by `dataclasses.replace` share them."""

    model: str
    adapter: Path | None
    system_prompt: str
    max_tokens: int
    temperature: float
    _loaded: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.temperature <= 0 or self.max_tokens < 1:
            raise RlpaintError("A policy's temperature and max_tokens must be above 0.")

    def chat(self, prompt: str) -> Messages:
        return [{"role": "system", "content": self.system_prompt}, {"role": "user", "content": prompt}]

    def describe(self) -> dict[str, object]:
        """The settings, with the adapter named by its content so that they hold on any machine."""
        settings = {name: value for name, value in vars(self).items() if name != "_loaded"}
        weights = self._weights()
        return settings | {"adapter": weights and digest(weights.read_bytes())}

    def load(self, trainable: bool = False) -> tuple[Any, Any]:
        """The model and its tokenizer. A trainable policy without an adapter gets a new one."""
        import torch
        from peft import LoraConfig, PeftModel, get_peft_model

        weights, tokenizer = self._weights(), load_tokenizer(self.model)
        config, cuda = pretrained("AutoConfig", self.model), torch.cuda.is_available()
        # The checkpoint's own class, whose weights have the names that vLLM knows.
        kind = (config.architectures or ["AutoModelForCausalLM"])[0]
        # bfloat16 is several times slower on most CPUs. A small model gains nothing from it on a GPU, and
        # without it a run means the same on both.
        half = cuda and torch.cuda.is_bf16_supported() and config.get_text_config().hidden_size > 1024
        model = pretrained(kind, self.model, dtype=torch.bfloat16 if half else torch.float32)
        if weights:
            model = PeftModel.from_pretrained(model, weights.parent, is_trainable=trainable)
        elif trainable:
            lora = LoraConfig(r=16, lora_alpha=32, target_modules=LORA_TARGETS, task_type="CAUSAL_LM")
            model = get_peft_model(model, lora)
        return model.to("cuda" if cuda else "cpu"), tokenizer

    def write(self, prompts: Sequence[str], seed: int = 0) -> list[str]:
        """The model's whole reply to each prompt."""
        import torch

        from rlpaint.models import sampling

        key = (self.model, self.describe()["adapter"])  # a run's latest adapter changes in place
        if key not in self._loaded:
            self._loaded[key] = self.load()
        model, tokenizer = self._loaded[key]
        replies = []
        for start in range(0, len(prompts), BATCH):
            asked = [encode(tokenizer, self.chat(prompt)) for prompt in prompts[start : start + BATCH]]
            batch_seed = derive_seed(seed, start)
            if sampling.supports(model):
                drafts = starter_drafts(self.model)
                with _SAMPLING:
                    tokens = sampling.sample(
                        model, asked, drafts, self.max_tokens, self.temperature, batch_seed
                    )
            else:
                torch.manual_seed(batch_seed)
                padded = tokenizer.pad({"input_ids": asked}, padding_side="left", return_tensors="pt")
                settings = {"do_sample": True, "temperature": self.temperature, "top_k": 0, "top_p": 1.0}
                whole = model.generate(**padded.to(model.device), max_new_tokens=self.max_tokens, **settings)
                tokens = whole[:, padded["input_ids"].shape[1] :]
            replies += tokenizer.batch_decode(tokens, skip_special_tokens=True)
        return [Counted(reply, len(tokenizer.encode(reply))) for reply in replies]

    def _weights(self) -> Path | None:
        if self.adapter is not None and not Path(self.adapter, WEIGHTS).is_file():
            raise RlpaintError(f"{self.adapter} is not a LoRA adapter: it has no {WEIGHTS}.")
        return None if self.adapter is None else Path(self.adapter, WEIGHTS)


def derive_seed(*parts: object) -> int:
    """A seed that depends on its parts alone, in every process and on every machine."""
    return int(hashlib.sha256(repr(parts).encode()).hexdigest(), 16) % 2**31


def as_reply(code: str) -> str:
    return f"```js\n{code.strip()}\n```"


def encode(tokenizer: Any, chat: Messages) -> list[int]:
    return tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False, **TEMPLATE)


@cache
def load_tokenizer(model: str) -> Any:
    return pretrained("AutoTokenizer", model)


@cache
def starter_drafts(model: str) -> "Drafts":
    from rlpaint.models.sampling import Drafts

    paintings = json.loads((STARTER / "paintings.json").read_bytes())["paintings"]
    # Only the short sketches that the warm start learns from carry style lines.
    return Drafts(load_tokenizer(model)([as_reply(p["code"]) for p in paintings if p["style"]])["input_ids"])


def save_adapter(model: Any, folder: Path) -> None:
    """Save the trained adapter in half precision, in peft's own format, replacing the weights at once."""
    from peft import get_peft_model_state_dict
    from safetensors.torch import save

    config = model.peft_config["default"].to_dict()
    weights = get_peft_model_state_dict(model, save_embedding_layers=False)
    write_whole(folder / "adapter_config.json", json.dumps(config, indent=2, sort_keys=True, default=sorted))
    write_whole(folder / WEIGHTS, save({name: weight.half() for name, weight in weights.items()}))
