"""Write a painter down to give away: as one small file, or as an ordinary Hugging Face model."""

import json
import shutil
import tempfile
from dataclasses import replace
from itertools import chain
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from peft import LoraConfig
from safetensors.torch import load_file, save_file

from rlpaint.errors import RlpaintError
from rlpaint.laptop.learn import carry_over
from rlpaint.library import own
from rlpaint.library.linker import names
from rlpaint.models.grammar import tokens_of
from rlpaint.models.policy import CONFIG, WEIGHTS, Policy
from rlpaint.models.vocabulary import LISTS, ROWS, Vocabulary
from rlpaint.profiles import LAPTOP, Profile
from rlpaint.prompts import FLOWERS
from rlpaint.render import Renderer
from rlpaint.runs import packed
from rlpaint.runs.painters import Named
from rlpaint.sheets import sheet
from rlpaint.training.rollouts import roll_out
from rlpaint.workspace import write_whole

SHOWN = 4  # paintings on the card
SAMPLES = ("hibiscus", "cat", "boat", "teapot")
# Of peft's settings, these say where an adapter came from, and nothing of what it does.
PROVENANCE = {"revision", "auto_mapping", "inference_mode", "peft_version"}
CARD = """# A watercolour painter

It writes p5.brush sketches, and was made with rlpaint from {model}.

![Some of its work]({sheet})

Subjects that its owner added: {subjects}.

{usage}
"""
PACKED_USAGE = "To paint with it, give its file to `rlpaint use` or to `rlpaint paint --run`."
MERGED_USAGE = "transformers loads this folder as it is, and `rlpaint render` makes a picture of a reply."
DEFAULT_SYSTEM_PROMPT = (
    "{%- if messages[0].role != 'system' %}"
    "{%- set messages = [{'role': 'system', 'content': PROMPT}] + messages %}"
    "{%- endif -%}"
)


def pack(painter: Named, out: str | Path, renderer: Renderer, merged: bool = False) -> list[str]:
    """Write the painter to a new file, or if `merged` a new folder. Returns the subjects that it holds."""
    out, profile = Path(out).expanduser(), replace(LAPTOP, painter=painter)
    policy = profile.policy()
    if out.exists() and not (merged and out.is_dir() and not any(out.iterdir())):
        raise RlpaintError(f"{out} exists, and packing writes over nothing. Give a new path.")
    if not policy.adapter:
        raise RlpaintError(f"{painter} is a whole model already, with no adapter to pack.")
    carry_over(renderer)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".packing-") as scratch:
        draft = Path(scratch, "painter")
        draft.mkdir()
        if Vocabulary.beside(policy.adapter).grammar:  # no other painter can call a subject
            with policy.subjects():
                for file in own.files().values():
                    write_whole(draft / "subjects" / file.name, file.read_bytes())
        subjects = packed.subjects_in(draft)
        if merged:
            _write_model(policy, draft)
        else:
            _write_adapter(profile, draft)
        _write_card(policy, subjects, MERGED_USAGE if merged else PACKED_USAGE, renderer, draft)
        (draft if merged else _zipped(draft)).replace(out)
    return subjects


def _write_adapter(profile: Profile, folder: Path) -> None:
    """Only what is named here goes along. A run's records and a tensor file's notes stay behind."""
    policy, fitted = profile.policy(), profile.fitted()
    adapter = Path(policy.adapter or "")
    settings = {name: value for name, value in policy.describe().items() if name != "adapter"}
    settings |= {"length_bounds": fitted.length_bounds, "length_target": fitted.length_target}
    write_whole(folder / packed.SETTINGS, json.dumps({"version": packed.VERSION, **settings}, indent=1))
    plain, config = LoraConfig().to_dict(), LoraConfig.from_pretrained(str(adapter)).to_dict()
    chosen = {name for name in config if config[name] != plain[name]} | {"peft_type", "r", "lora_alpha"}
    config = {name: config[name] for name in sorted(chosen - PROVENANCE)}
    config["base_model_name_or_path"] = policy.model
    write_whole(folder / CONFIG, json.dumps(config, indent=1, default=sorted))
    save_file(
        {name: weight.half() for name, weight in load_file(adapter / WEIGHTS).items()}, folder / WEIGHTS
    )
    for name in (LISTS, ROWS):
        if (adapter / name).exists():
            shutil.copyfile(adapter / name, folder / name)
    try:
        packed.check(folder)
    except packed.DAMAGE as error:
        raise RlpaintError(f"This painter cannot be packed: {error}. --merged takes any painter.") from error


def _write_model(policy: Policy, folder: Path) -> None:
    """In float32, because bfloat16 would round away much of what training changed."""
    model, tokenizer = policy.load()
    model = model.cpu().float().merge_and_unload()
    sampling = {"temperature": policy.temperature, "top_k": policy.top_k, "top_p": policy.top_p}
    model.generation_config.update(do_sample=True, max_new_tokens=policy.max_tokens, **sampling)
    model.generation_config.suppress_tokens = never_written(policy)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    opening = DEFAULT_SYSTEM_PROMPT.replace("PROMPT", json.dumps(policy.system_prompt, ensure_ascii=False))
    write_whole(folder / "chat_template.jinja", opening + tokenizer.get_chat_template())


def never_written(policy: Policy) -> list[int] | None:
    """The tokens that its grammar has nowhere. Barring those is as much of it as transformers can hold."""
    if not (grammar := policy.grammar()):
        return None
    with policy.subjects():
        texts = [*chain(*grammar.texts.values()), *(f" {name}" for name in names())]
    spelt = {token for text in texts for token in tokens_of(grammar.tokenizer, text)}
    return sorted(set(range(len(grammar.tokenizer))) - spelt - {grammar.tokenizer.eos_token_id})


def _write_card(policy: Policy, subjects: list[str], usage: str, renderer: Renderer, folder: Path) -> None:
    """The paintings are made now, of fixed prompts, so that nothing from a run or the store is shown."""
    shown = [*subjects[: SHOWN - 1], *(SAMPLES if Vocabulary.beside(policy.adapter).grammar else FLOWERS)]
    prompts = [f"A watercolour {subject}" for subject in shown[:SHOWN]]
    images = [rollout.painting.image for rollout in roll_out(prompts, policy, renderer, 0, range(SHOWN))]
    sheet(images, prompts, side=384).save(folder / packed.SHEET, quality=85)
    about = {"model": Path(policy.model).name, "subjects": ", ".join(subjects) or "none"}
    write_whole(folder / packed.CARD, CARD.format(sheet=packed.SHEET, usage=usage, **about))


def _zipped(folder: Path) -> Path:
    file, members = folder.with_suffix(".zip"), sorted(folder.rglob("*.*"))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for member in members:
            archive.write(member, member.relative_to(folder))
    if sum(path.stat().st_size for path in members) > packed.MOST_BYTES:
        raise RlpaintError(
            f"This painter takes over {packed.MOST_BYTES:,} bytes. --merged takes any painter."
        )
    return file
