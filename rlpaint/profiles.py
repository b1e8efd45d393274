"""Profiles put the parts together for one kind of machine, from the workspace and the shipped data."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.models.policy import TEMPLATE, Policy
from rlpaint.prompts import LAPTOP_REFLECTION, REFLECTION, adopted_prompt, system_prompt
from rlpaint.reward.rubric import DEFAULT, RUBRICS, Rubric, Signal
from rlpaint.runs import painters
from rlpaint.runs.recipe import Row
from rlpaint.workspace import write_whole

if TYPE_CHECKING:
    from trl import GRPOConfig

    from rlpaint.pool.references import Pool

NAME_A_JUDGE = "Give --judge-url and --judge-model, or in Python replace(profile, judge=Chat(...))."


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
    grpo: Row = field(default_factory=dict)
    judge: Chat | None = None
    council: Sequence[Chat] = ()  # for prompt adherence; by default the judge alone
    hpsv3: str | None = None  # the server's URL
    reflection: str = REFLECTION  # a prompt search's instruction
    painter: painters.Named | None = None  # by default the one in use

    def system_prompt(self) -> str:
        """The user's adopted prompt if the workspace has one, else the shipped one."""
        return system_prompt(self.prompt_name)

    def adopt(self, system_prompt: str) -> Path:
        """Paint and train under this prompt from now on. Delete the file that it returns to go back."""
        write_whole(adopted_prompt(self.prompt_name), system_prompt + "\n")
        return adopted_prompt(self.prompt_name)

    def policy(self, trained: bool = True) -> Policy:
        """The profile's painter. Without `trained`, it is the novice, or for another model the bare one."""
        if not trained and self.model == LAPTOP.model:
            return replace(self, painter="novice").policy()
        folder = self.painter_folder() if trained else None
        fitted = self.fitted() if folder else self
        sampling: Row = {"max_tokens": fitted.max_tokens, "temperature": fitted.temperature}
        if folder and (own := painters.own_policy(folder)):
            policy = replace(own, **sampling)
            # It has its own system prompt, but one that is in use takes the adopted one.
            is_adopted = adopted_prompt(self.prompt_name).exists() and not self.painter
            return replace(policy, system_prompt=self.system_prompt()) if is_adopted else policy
        top = {name: self.grpo[name] for name in ("top_k", "top_p") if name in self.grpo}
        adapter = None if folder and painters.is_whole_model(folder) else folder
        return Policy(fitted.model, adapter, self.system_prompt(), **sampling, **top)

    def painter_folder(self) -> Path | None:
        """None stands for the bare model, with which a GPU profile begins until one of its runs is in use."""
        if self.painter:
            return painters.find(self.painter)
        folder = painters.in_use()
        return folder if self.model in (LAPTOP.model, painters.habits_of(folder)["model"]) else None

    def fitted(self) -> "Profile":
        """With the sampling and lengths that suit its painter, where this profile was not given others."""
        folder, stock = self.painter_folder(), PROFILES.get(self.name, self)
        habits = painters.habits_of(folder) if folder else {}
        return replace(self, **{n: habits[n] for n in habits if getattr(self, n) == getattr(stock, n)})

    def rubric(self, pool: "Pool", name: str = DEFAULT) -> Rubric:
        """The rubric "distinct", or the published "four" or "nine", with this profile's signals."""
        if name not in RUBRICS:
            raise RlpaintError(f"There is no rubric {name!r}. Use {', '.join(RUBRICS)}.")
        if self.judge is None and self.name != LAPTOP.name:
            raise RlpaintError(f"The {self.name} profile needs a vision judge. {NAME_A_JUDGE}")
        weights = {self._signal(place, pool, name): weight for place, weight in RUBRICS[name].items()}
        if name == DEFAULT:  # the gate alone punishes a failure
            weights = {replace(each, forgives=not each.sees_failures): w for each, w in weights.items()}
        return Rubric(weights)

    def config(self, **changes: object) -> "GRPOConfig":
        """TRL's GRPOConfig for this profile, with any setting changed by keyword."""
        from rlpaint.training.config import grpo_config

        processes, fitted = int(os.environ.get("WORLD_SIZE", 1)), self.fitted()
        settings = {
            "num_generations": 8,
            # One rollout at a time wastes nothing on padding. The processes share the fewest whole groups.
            "per_device_train_batch_size": 1,
            "gradient_accumulation_steps": 8 // math.gcd(8, processes),
            "max_completion_length": fitted.max_tokens,
            "temperature": fitted.temperature,
            "lr_scheduler_type": "constant_with_warmup",
            # TRL's default divides by the group's spread, which turns a gap of 0.001 into a full advantage.
            "scale_rewards": "none",
            "dataloader_pin_memory": False,
            "seed": 0,
        }
        return grpo_config(settings | self.grpo | changes, self.name)

    def _signal(self, place: str, pool: "Pool", rubric: str) -> Signal:
        from rlpaint.pool.match import Match
        from rlpaint.pool.taste import Taste
        from rlpaint.reward import marks, signals
        from rlpaint.reward.pairwise import VisionJudge, pairwise

        match place:
            case "gate" | "compiles" | "uses_brush" | "hands" | "originality":
                return getattr(signals, place)()
            case "length":
                return signals.length(*self.fitted().length_bounds)
            case "length_ramp":
                return signals.length_ramp(self.fitted().length_target)
            case "hpsv3":
                return signals.hpsv3(self.hpsv3) if self.hpsv3 else signals.siglip()
            case "pairwise":
                judge: Taste | VisionJudge = VisionJudge(self.judge) if self.judge else Taste.fit(pool)
                return pairwise(judge, obeying="obedience" not in RUBRICS[rubric])
            case "obedience":
                return signals.obedience(None if self.judge else Match.fit(pool))
            case "adherence" if self.council:
                return marks.absolute(place, *self.council)
        if self.judge:
            return marks.absolute(place, self.judge)
        return signals.on_request(signals.siglip(place), Match.fit(pool))


LAPTOP = Profile(
    name="laptop",
    model="HuggingFaceTB/SmolLM2-135M-Instruct",
    prompt_name="laptop",
    max_tokens=512,
    length_bounds=(25, 130),  # in the painter's own tokens, of which each choice is one
    length_target=100,
    temperature=0.7,
    grpo={
        "learning_rate": 2.5e-4,
        # The rate falls without regard to the last step, so that a run can be taken further.
        "lr_scheduler_type": "inverse_sqrt",
        "lr_scheduler_kwargs": {"timescale": 40},
        "max_grad_norm": 0.015,  # about the largest of an ordinary step, where TRL's 1 never acts
        "beta": 0.004,
        "bf16": False,
        "activation_checkpointing": False,
    },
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
