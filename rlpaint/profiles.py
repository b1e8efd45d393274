"""Profiles put the parts together for one kind of machine, from the workspace and the shipped data."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.models.policy import TEMPLATE, WEIGHTS, Policy
from rlpaint.prompts import LAPTOP_REFLECTION, REFLECTION
from rlpaint.reward.rubric import RUBRICS, Rubric, Signal
from rlpaint.workspace import SHIPPED, STARTER, TRAINED, home, stored, write_whole

if TYPE_CHECKING:
    from trl import GRPOConfig

    from rlpaint.pool.references import Pool


@dataclass(frozen=True)
class Profile:
    """Change any part with `dataclasses.replace`. With no `judge` or `hpsv3`, stand-ins score."""

    name: str
    model: str
    prompt_name: str  # of the system prompt, in data/prompts
    max_tokens: int
    length_bounds: tuple[int, int]
    length_target: int
    temperature: float
    grpo: dict[str, object] = field(default_factory=dict)
    judge: Chat | None = None
    council: Sequence[Chat] = ()  # for prompt adherence; by default the judge alone
    hpsv3: str | None = None  # the server's URL
    reflection: str = REFLECTION  # a prompt search's instruction

    def system_prompt(self) -> str:
        """The user's adopted prompt if the workspace has one, else the shipped one."""
        path = (
            self._own_prompt()
            if self._own_prompt().exists()
            else SHIPPED / "prompts" / f"{self.prompt_name}.txt"
        )
        return path.read_text(encoding="utf-8").strip()

    def adopt(self, system_prompt: str) -> Path:
        """Paint and train under this prompt from now on. Delete the file that it returns to go back."""
        write_whole(self._own_prompt(), system_prompt + "\n")
        return self._own_prompt()

    def policy(self, trained: bool = False) -> Policy:
        """The laptop's model gets the workspace's warm start if there is one, else a shipped adapter:
        the warm start, or with `trained` the best that GRPO made of it."""
        shipped = TRAINED if trained else STARTER / "adapter"
        adapter = self._own_warm_start() or (shipped if self.model == LAPTOP.model else None)
        return Policy(self.model, adapter, self.system_prompt(), self._token_limit(), self.temperature)

    def rubric(self, pool: "Pool", name: str = "four") -> Rubric:
        """The published rubric "four" or "nine", or "varied", filled with this profile's signals."""
        if name not in RUBRICS:
            raise RlpaintError(f"There is no rubric {name!r}. Use {', '.join(RUBRICS)}.")
        if self.judge is None and self.name != LAPTOP.name:
            raise RlpaintError(
                f"The {self.name} profile needs a vision judge: --judge-url and --judge-model."
            )
        return Rubric({self._signal(place, pool): weight for place, weight in RUBRICS[name].items()})

    def config(self, **changes: object) -> "GRPOConfig":
        """TRL's GRPOConfig for this profile, with any setting changed by keyword."""
        from rlpaint.loops.config import grpo_config

        processes = int(os.environ.get("WORLD_SIZE", 1))
        settings = {
            "num_generations": 8,
            # One rollout at a time wastes nothing on padding. The processes share the fewest whole groups.
            "per_device_train_batch_size": 1,
            "gradient_accumulation_steps": 8 // math.gcd(8, processes),
            "max_completion_length": self._token_limit(),
            "temperature": self.temperature,
            "lr_scheduler_type": "constant_with_warmup",
            # TRL's default divides by the group's spread, which turns a gap of 0.001 into a full advantage.
            "scale_rewards": "none",
            "dataloader_pin_memory": False,
            "seed": 0,
        }
        config = grpo_config(settings | self.grpo | changes)
        vars(config)["profile"] = self.name  # for the run's manifest
        return config

    def _own_warm_start(self) -> Path | None:
        is_there = self.model == LAPTOP.model and (home() / "warm_start" / WEIGHTS).exists()
        return home() / "warm_start" if is_there else None

    def _token_limit(self) -> int:
        """The limit that the user's warm start was taught under, unless this profile was given another."""
        own = self._own_warm_start()
        if own is None or self.max_tokens != LAPTOP.max_tokens or not (own / "manifest.json").exists():
            return self.max_tokens
        with stored(own / "manifest.json", "warm start", 1) as recipe:
            return recipe.get("max_tokens", 512)

    def _own_prompt(self) -> Path:
        return home() / "prompts" / f"{self.prompt_name}.txt"

    def _signal(self, place: str, pool: "Pool") -> Signal:
        from rlpaint.pool.taste import Taste
        from rlpaint.reward import marks, signals
        from rlpaint.reward.pairwise import VisionJudge, pairwise

        stretch = self._token_limit() / self.max_tokens
        match place:
            case "gate" | "compiles" | "uses_brush" | "variety":
                return getattr(signals, place)()
            case "length":
                shortest, longest = self.length_bounds
                return signals.length(round(shortest * min(stretch, 1)), round(longest * stretch))
            case "length_ramp":
                return signals.length_ramp(round(self.length_target * stretch))
            case "hpsv3":
                return signals.hpsv3(self.hpsv3) if self.hpsv3 else signals.siglip()
            case "pairwise":
                return pairwise(VisionJudge(self.judge) if self.judge else Taste.fit(pool))
            case "adherence" if self.council:
                return marks.absolute(place, *self.council)
        return marks.absolute(place, self.judge) if self.judge else signals.siglip(place)


LAPTOP = Profile(
    name="laptop",
    model="HuggingFaceTB/SmolLM2-135M-Instruct",
    prompt_name="laptop",
    max_tokens=512,
    length_bounds=(150, 480),
    length_target=400,
    temperature=0.7,
    grpo={"learning_rate": 1e-4, "bf16": False, "activation_checkpointing": False},
    reflection=LAPTOP_REFLECTION,
)
# The rate, schedule and sampling are those at which the public reproductions' curves began to rise.
GPU = Profile(
    name="gpu",
    model="Qwen/Qwen3.5-4B",
    prompt_name="allowlist",
    max_tokens=8192,
    length_bounds=(300, 4000),
    length_target=3000,
    temperature=0.8,
    grpo={
        "learning_rate": 5e-5,
        "warmup_steps": 5,
        "top_p": 0.95,
        "top_k": 20,
        "chat_template_kwargs": TEMPLATE,
        "bf16": True,
        "use_vllm": True,
        "vllm_mode": "colocate",
        "vllm_gpu_memory_utilization": 0.3,
        "vllm_max_model_length": 12288,
        # TRL's default multiplies thousands of per-token ratios, and then masks or mutes most long replies.
        "vllm_importance_sampling_mode": "token_truncate",
    },
    hpsv3="http://127.0.0.1:8765",
)
FULL = replace(
    GPU,
    name="full",
    model="Qwen/Qwen3.5-35B-A3B",
    # The routers are frozen, so their balancing loss could only pull against the reward.
    grpo=GPU.grpo
    | {"vllm_mode": "server", "vllm_server_base_url": "http://127.0.0.1:8000", "router_aux_loss_coef": 0.0},
)
PROFILES = {profile.name: profile for profile in (LAPTOP, GPU, FULL)}
