"""Profiles put the parts together for one kind of machine, from the workspace and the shipped data."""

import math
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.models.policy import TEMPLATE, WEIGHTS, Policy
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.prompts import LAPTOP_REFLECTION, REFLECTION, adopted_prompt, system_prompt
from rlpaint.reward.rubric import DEFAULT, RUBRICS, Rubric, Signal
from rlpaint.workspace import STARTER, TRAINED, home, stored, write_whole

if TYPE_CHECKING:
    from trl import GRPOConfig

    from rlpaint.pool.references import Pool
    from rlpaint.runs.run import Run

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
    grpo: dict[str, object] = field(default_factory=dict)
    judge: Chat | None = None
    council: Sequence[Chat] = ()  # for prompt adherence; by default the judge alone
    hpsv3: str | None = None  # the server's URL
    reflection: str = REFLECTION  # a prompt search's instruction

    def system_prompt(self) -> str:
        """The user's adopted prompt if the workspace has one, else the shipped one."""
        return system_prompt(self.prompt_name)

    def adopt(self, system_prompt: str) -> Path:
        """Paint and train under this prompt from now on. Delete the file that it returns to go back."""
        write_whole(adopted_prompt(self.prompt_name), system_prompt + "\n")
        return adopted_prompt(self.prompt_name)

    def policy(self, trained: bool = False) -> Policy:
        """The laptop's model gets the workspace's warm start if there is one, else a shipped adapter:
        the warm start, or with `trained` the best that GRPO made of it."""
        shipped = TRAINED if trained else STARTER / "adapter"
        own = self._own_warm_start()
        if own and not Vocabulary.beside(own).subjects:
            advice = f"A better painter now ships than your own warm start. To use it, rename {own}."
            print(advice, file=sys.stderr)
        adapter = own or (shipped if self.model == LAPTOP.model else None)
        policy = Policy(self.model, adapter, self.system_prompt(), self.fitted().max_tokens, self.temperature)
        return policy.sampling_as(self.grpo)

    def rubric(self, pool: "Pool", name: str = DEFAULT) -> Rubric:
        """The rubric "distinct", "varied", or the published "four" or "nine", with this profile's signals."""
        if name not in RUBRICS:
            raise RlpaintError(f"There is no rubric {name!r}. Use {', '.join(RUBRICS)}.")
        if self.judge is None and self.name != LAPTOP.name:
            raise RlpaintError(f"The {self.name} profile needs a vision judge. {NAME_A_JUDGE}")
        return Rubric({self._signal(place, pool, name): weight for place, weight in RUBRICS[name].items()})

    def config(self, **changes: object) -> "GRPOConfig":
        """TRL's GRPOConfig for this profile, with any setting changed by keyword."""
        from rlpaint.training.config import grpo_config

        processes = int(os.environ.get("WORLD_SIZE", 1))
        settings = {
            "num_generations": 8,
            # One rollout at a time wastes nothing on padding. The processes share the fewest whole groups.
            "per_device_train_batch_size": 1,
            "gradient_accumulation_steps": 8 // math.gcd(8, processes),
            "max_completion_length": self.fitted().max_tokens,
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

    def fitted(self) -> "Profile":
        """With the lengths that suit the user's own warm start, where this profile was not given others."""
        own = self._own_warm_start()
        if own is None or not (own / "manifest.json").exists():
            return self
        with stored(own / "manifest.json", "warm start", 1) as recipe:
            shortest, longest = recipe.get("lengths", (0, 0))  # the first release did not record them
            suited = {
                "max_tokens": recipe.get("max_tokens", 512),
                "length_bounds": (round(0.8 * shortest), round(1.2 * longest)) if longest else (150, 480),
                "length_target": longest or 400,
            }
        unchanged = [name for name in suited if getattr(self, name) == getattr(LAPTOP, name)]
        return replace(self, **{name: suited[name] for name in unchanged})  # type: ignore[arg-type]

    def _signal(self, place: str, pool: "Pool", rubric: str) -> Signal:
        from rlpaint.pool.match import Match
        from rlpaint.pool.taste import Taste
        from rlpaint.reward import marks, signals
        from rlpaint.reward.pairwise import VisionJudge, pairwise

        match place:
            case "gate" | "compiles" | "uses_brush" | "variety":
                return getattr(signals, place)()
            case "length":
                return signals.length(*self.fitted().length_bounds)
            case "length_ramp":
                return signals.length_ramp(self.fitted().length_target)
            case "hpsv3":
                return signals.hpsv3(self.hpsv3) if self.hpsv3 else signals.siglip()
            case "pairwise":
                judged = pairwise(VisionJudge(self.judge) if self.judge else Taste.fit(pool))
                return signals.unrepeated(judged) if rubric == "distinct" else judged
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
    length_bounds=(50, 130),  # in the painter's own tokens, of which a whole function is one
    length_target=100,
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


def profile_after(run: "Run") -> Profile:
    """The profile for a run's next round, with the sampling and the lengths that suit that run's painter."""
    policy, rubric = run.settings["policy"], run.settings["rubric"]
    by_model = next((each for each in PROFILES.values() if each.model == policy["model"]), LAPTOP)
    profile = PROFILES.get(run.manifest.get("profile") or "", by_model)  # the first release named none
    length, ramp = rubric.get("length", {}), rubric.get("length_ramp", {})
    sampling = {"max_tokens": policy["max_tokens"], "temperature": policy["temperature"]}
    bounds = (length["shortest"], length["longest"]) if "longest" in length else profile.length_bounds
    target = ramp.get("target", profile.length_target)
    return replace(profile, **sampling, length_bounds=bounds, length_target=target)
