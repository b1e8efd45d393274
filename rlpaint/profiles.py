"""Profiles: plain settings that put the parts together for one kind of machine."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rlpaint.models.policy import WEIGHTS, Policy
from rlpaint.workspace import SHIPPED, STARTER, home

if TYPE_CHECKING:
    from trl import GRPOConfig

    from rlpaint.pool.references import Pool
    from rlpaint.reward.rubric import Rubric


@dataclass(frozen=True)
class Profile:
    name: str
    model: str
    max_tokens: int
    length_bounds: tuple[int, int]
    temperature: float
    learning_rate: float

    def policy(self) -> Policy:
        """The warm-started policy: the user's own rebuild if the workspace has one, else the shipped one."""
        own = home() / "warm_start"
        adapter = own if (own / WEIGHTS).exists() else STARTER / "adapter"
        system_prompt = (SHIPPED / "prompts" / f"{self.name}.txt").read_text(encoding="utf-8").strip()
        return Policy(self.model, adapter, system_prompt, self.max_tokens, self.temperature)

    def rubric(self, pool: "Pool") -> "Rubric":
        """The four signals at their published weights, judged by a taste model fitted to the pool."""
        from rlpaint.pool.taste import Taste
        from rlpaint.reward.rubric import Rubric
        from rlpaint.reward.signals import gate, length, pairwise, siglip

        judge = Taste.fit(pool)
        return Rubric({gate(): 0.05, length(*self.length_bounds): 0.05, siglip(): 0.3, pairwise(judge): 0.6})

    def config(self, **changes: Any) -> "GRPOConfig":
        """TRL's GRPOConfig for this profile, with any setting changed by keyword."""
        from trl import GRPOConfig

        settings: dict[str, Any] = {
            "num_generations": 8,
            # One rollout at a time wastes nothing on padding, and fits in memory with no recomputation.
            "per_device_train_batch_size": 1,
            "gradient_accumulation_steps": 8,
            "activation_checkpointing": False,
            "max_completion_length": self.max_tokens,
            "temperature": self.temperature,
            "learning_rate": self.learning_rate,
            "lr_scheduler_type": "constant_with_warmup",
            # TRL's default divides by the group's spread, which turns a gap of 0.001 into a full advantage.
            "scale_rewards": "none",
            "bf16": False,
            "dataloader_pin_memory": False,
            "logging_steps": 1,
            "save_total_limit": 2,
            "disable_tqdm": True,
            "report_to": "none",
            "seed": 0,
        }
        return GRPOConfig(**settings | changes)


LAPTOP = Profile(
    name="laptop",
    model="HuggingFaceTB/SmolLM2-135M-Instruct",
    max_tokens=512,
    length_bounds=(150, 480),
    temperature=0.7,
    learning_rate=1e-4,
)
PROFILES = {LAPTOP.name: LAPTOP}
