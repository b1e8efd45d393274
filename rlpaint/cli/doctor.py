"""Start each part of a profile for real. For the GPU profiles, nothing is downloaded."""

import argparse
import json
import tempfile
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from urllib.request import urlopen

import rlpaint
from rlpaint.cli.flags import Commands, Report, chat_for, command, given
from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.library.linker import names
from rlpaint.models.service import post
from rlpaint.profiles import LAPTOP, NAME_A_JUDGE, PROFILES, Profile
from rlpaint.runs.painters import use

SKETCH = """function setup() {
  createCanvas(200, 200, WEBGL);
  background("ivory");
  brush.fill("salmon", 220);
  brush.circle(0, 0, 60);
}"""
REINSTALL = "Install rlpaint again (in a checkout: make setup)."
DOWNLOAD = "The first use downloads the model from huggingface.co: check the connection and the disk space."
GPU_PACKAGES = ("trl", "peft", "vllm", "fla", "torchvision", "av", "num2words")
# In GB. Weights of 9 must fit in vLLM's 30% beside its cache, and weights of 72 beside a batch.
LEAST_MEMORY = {"gpu": 38, "full": 90}


def add_commands(commands: Commands) -> None:
    add = command(commands, doctor, "start each part, and say how to mend what is missing", "judge")
    add("--profile", choices=PROFILES, default="laptop", help="gpu and full download nothing")
    add("--hpsv3-url", metavar="URL", help="the server that `make hpsv3` starts")
    add("--vllm-url", metavar="URL", help="the full profile's sampling server")


def doctor(args: argparse.Namespace, report: Report) -> int:
    profile = PROFILES[args.profile]
    grpo = profile.grpo | given(vllm_server_base_url=args.vllm_url)
    profile = replace(profile, grpo=grpo, judge=chat_for(args, "judge"), **given(hpsv3=args.hpsv3_url))
    status = 0
    for part, (check, remedy) in _checks(profile).items():
        try:
            ok, message = True, check(profile)
        except Exception as error:  # whatever is wrong with one part, the others are still examined
            advice = REINSTALL if isinstance(error, ImportError) else remedy
            ok, message, status = False, f"{str(error).rstrip('.')}. {advice}", 2
        finding = {"part": part, "ok": ok, "message": message}
        report(finding, f"{'ok' if ok else 'FAILED':6} {part}: {message}")
    return status


def _checks(profile: Profile) -> dict[str, tuple[Callable[[Profile], str], str]]:
    """For each part, a function that says what it saw, and how to mend the part if that fails."""
    checks: dict[str, tuple[Callable[[Profile], str], str]] = {
        "workspace": (_workspace, "RLPAINT_HOME can name another folder that you can write to."),
        "renderer": (_renderer, "RLPAINT_BROWSER can name another Chrome or Chromium."),
    }
    if profile.name == LAPTOP.name:
        checks["judge"] = _taste, DOWNLOAD
        checks["policy"] = _policy, DOWNLOAD
        checks["trainer"] = _trainer, REINSTALL
    else:
        checks["packages"] = _packages, "Make the environment from environment-gpu.yml."
        checks["cuda"] = _cuda, "It takes an Ampere GPU or later, and a driver for CUDA 13 (580 or later)."
        checks["memory"] = _memory, "Choose a larger or an idle GPU with CUDA_VISIBLE_DEVICES."
    if profile.judge or profile.name != LAPTOP.name:
        checks["judge"] = _vision_judge, "docs/judges.md lists the URLs and keys."
    if profile.hpsv3:
        checks["hpsv3"] = _hpsv3, "Start it with `make hpsv3`, or give --hpsv3-url."
    if profile.grpo.get("vllm_mode") == "server":
        checks["vllm"] = _vllm, "Start it as docs/gpus.md shows, or give --vllm-url."
    return checks


def _workspace(_: Profile) -> str:
    with tempfile.TemporaryFile(dir=rlpaint.home()):
        return f"{rlpaint.home()}. The painter in use is {use()}. {rlpaint.Store().freeze().describe()}"


def _renderer(_: Profile) -> str:
    with rlpaint.Renderer(workers=1) as renderer:
        painting, about = renderer.render(SKETCH), renderer.describe()
    if not painting.ok:
        raise RlpaintError(f"A known good sketch came out as {painting.status}: {painting.message}")
    versions = f"p5 {about['p5']}, p5.brush {about['p5.brush']}"
    return f"{about['browser']} painted on {about['backend']}, {versions}, with {len(names())} things."


def _taste(_: Profile) -> str:
    taste = rlpaint.Taste.fit(rlpaint.Store().freeze())
    taste.embedder.text("a flower")  # cached images alone would not load the model
    return f"Fitted the {taste.name}, and ran that model."


def _policy(profile: Profile) -> str:
    policy = replace(profile.policy(), max_tokens=12)
    return f"{policy.model} began to write {policy.write(['Draw a peach hibiscus in watercolour'])[0]!r}."


def _trainer(profile: Profile) -> str:
    import_module("rlpaint.training.grpo")
    return f"TRL {metadata.version('trl')} would train on {profile.config().device}."


def _packages(_: Profile) -> str:
    if missing := [name for name in GPU_PACKAGES if not find_spec(name)]:
        raise RlpaintError(f"Not installed: {', '.join(missing)}")
    return f"Found {', '.join(GPU_PACKAGES)}."


def _cuda(_: Profile) -> str:
    import torch

    if not torch.cuda.is_available() or not torch.cuda.is_bf16_supported(including_emulation=False):
        raise RlpaintError(f"torch {torch.__version__} finds no GPU with bfloat16")
    several = " With several in sight, train under accelerate launch." * (torch.cuda.device_count() > 1)
    return f"{torch.cuda.get_device_name()}, with CUDA {torch.version.cuda}.{several}"


def _memory(profile: Profile) -> str:
    import torch

    free = torch.cuda.mem_get_info()[0] / 1e9 if torch.cuda.is_available() else 0
    found = f"{free:.0f} GB of GPU memory is free, and this profile needs {LEAST_MEMORY[profile.name]}."
    if free < LEAST_MEMORY[profile.name]:
        raise RlpaintError(found)
    return found


def _vision_judge(profile: Profile) -> str:
    if profile.judge is None or profile.judge.url is None:
        raise RlpaintError(f"No judge's server is named. {NAME_A_JUDGE}")
    judge = rlpaint.VisionJudge(replace(profile.judge, cache=False, retries=0, timeout=20))
    pool = rlpaint.Store().freeze()
    first, second = pool.images(pool.entries[:2])
    (chance,) = judge.prefer([first], [second], ["Paint a watercolour"])
    if isinstance(chance, ServiceError):
        raise chance
    return f"{judge.name} chose between two paintings. `rlpaint audit` tests its taste."


def _hpsv3(profile: Profile) -> str:
    nothing = {"prompt": "", "images": []}
    answer = post(str(profile.hpsv3), "/score", nothing, "RLPAINT_HPSV3_TOKEN", retries=0, timeout=5)
    return f"The server holds {answer['model']}."


def _vllm(profile: Profile) -> str:
    # TRL reads this page too. It exists only with VLLM_SERVER_DEV_MODE=1, like the routes that take weights.
    url = str(profile.grpo["vllm_server_base_url"]).rstrip("/")
    with urlopen(f"{url}/server_info?config_format=json", timeout=5) as page:
        config = json.load(page)["vllm_config"]
    model, share = config["model_config"]["model"], config["cache_config"]["gpu_memory_utilization"]
    if Path(profile.model).name not in model:
        raise RlpaintError(f"The server holds {model}, and not {profile.model}")
    if not config["weight_transfer_config"]:
        raise RlpaintError("The server was started without --weight-transfer-config")
    if share is None or share > 0.85:  # left unset, it is 0.92 or more
        raise RlpaintError("The server leaves no room for new weights. Use --gpu-memory-utilization 0.85")
    return f"The server holds {model}, and can take new weights."
