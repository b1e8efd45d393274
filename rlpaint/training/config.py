"""TRL's settings: those that every run shares, and those that a run must resume with."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import torch
from trl import GRPOConfig

from rlpaint.errors import RlpaintError

# These may change when a run resumes: none of them changes what a step does.
FREE_SETTINGS = re.compile(
    "output_dir|max_steps|run_name|report_to|disable_tqdm|save_|log|hub_|local_rank|vllm_server|vllm_gpu|ddp_"
)


def grpo_config(settings: Mapping[str, Any], profile: str) -> GRPOConfig:
    if settings.get("bf16") and not torch.cuda.is_available():
        raise RlpaintError("This profile needs an NVIDIA GPU, and torch finds none.")
    shared = {
        "bf16": False,
        "use_cpu": not torch.cuda.is_available(),  # without it, several CPU processes train apart
        "logging_steps": 1,
        "save_total_limit": 2,
        "disable_tqdm": True,
        "report_to": "none",
    }
    config = GRPOConfig(**{**shared, **settings})
    vars(config)["profile"] = profile  # for the run's recipe
    return config


def chosen(config: GRPOConfig) -> dict[str, object]:
    """The seed, and the settings that differ from TRL's defaults."""
    plain = GRPOConfig(bf16=False, use_cpu=config.use_cpu).to_dict()
    names = [field.name for field in fields(config) if not FREE_SETTINGS.match(field.name)]
    given = config.to_dict()
    return {n: given[n] for n in names if n in given and (given[n] != plain[n] or n == "seed")}
