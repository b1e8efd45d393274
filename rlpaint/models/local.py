"""A small chat or vision model in this process, for a Chat that has no server."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from PIL import Image

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat, Question, Reply
from rlpaint.models.hub import pretrained, stop_at_end_of_turn
from rlpaint.models.policy import TEMPLATE


def complete(chat: Chat, question: Question, logprobs: bool, seed: int) -> Reply:
    model, processor, sees = _load(chat.model)
    images = [Image.open(io.BytesIO(part)).convert("RGB") for part in question if isinstance(part, bytes)]
    if images and not sees:
        raise RlpaintError(f"{chat.model} cannot see images. Name a vision model, or set sees=False.")
    messages = []
    for role, parts in [("system", [chat.system_prompt]), ("user", question)][not chat.system_prompt :]:
        blocks = [{"type": "text", "text": p} if isinstance(p, str) else {"type": "image"} for p in parts]
        messages.append({"role": role, "content": blocks if sees else "\n".join(map(str, parts))})
    # A vision model's processor warns of any switch that its template does not have.
    switches = {name: value for name, value in TEMPLATE.items() if name in str(processor.chat_template)}
    text = processor.apply_chat_template(messages, add_generation_prompt=True, tokenize=False, **switches)
    pictures = {"images": images} if images else {}
    inputs = processor(text=text, **pictures, return_tensors="pt").to(model.device)
    sampling = {"do_sample": chat.temperature > 0, "temperature": chat.temperature or None}
    settings: dict[str, object] = {"max_new_tokens": chat.max_tokens, "output_logits": logprobs}
    asked, decode = inputs["input_ids"].shape[1], processor.decode
    match chat.extra:
        case {"structured_outputs": {"choice": list(choices)}}:  # as a vLLM server takes it
            tokenizer = processor.tokenizer if sees else processor
            settings["prefix_allowed_tokens_fn"] = _only(choices, tokenizer, asked)
    with torch.random.fork_rng():  # a judge must not move the dice of the run that it judges
        torch.manual_seed(seed)
        made = model.generate(**inputs, **sampling, **settings, return_dict_in_generate=True)
    tokens = made.sequences[0, asked:]
    rivals = [step[0].log_softmax(-1).topk(5) for step in made.logits or ()]
    return Reply(
        whole=decode(tokens, skip_special_tokens=True),
        cut_off=tokens[-1] not in model.generation_config.eos_token_id,
        model=chat.model,
        prompt_tokens=asked,
        completion_tokens=len(tokens),
        logprobs=[
            (decode([token]), {decode([i]): float(p) for p, i in zip(*top, strict=True)})
            for token, top in zip(tokens, rivals, strict=False)
        ],
    )


def _only(choices: list[str], tokenizer: Any, asked: int) -> Callable[[int, torch.Tensor], list[int]]:
    """A function that gives the tokens which keep a reply on its way to one of the choices."""
    paths = [[*tokenizer.encode(each, add_special_tokens=False), tokenizer.eos_token_id] for each in choices]

    def allowed(_: int, tokens: torch.Tensor) -> list[int]:
        written = tokens[asked:].tolist()
        return [path[len(written)] for path in paths if path[: len(written)] == written]

    return allowed


@cache
def _load(name: str) -> tuple[Any, Any, bool]:
    sees = hasattr(pretrained("AutoConfig", name), "vision_config")
    kind = "AutoModelForImageTextToText" if sees else "AutoModelForCausalLM"
    model = pretrained(kind, name, dtype=torch.float32)
    processor = pretrained("AutoProcessor" if sees else "AutoTokenizer", name)
    stop_at_end_of_turn(model, processor.tokenizer if sees else processor)
    if sees:  # SmolVLM would enlarge a painting and read it as 17 tiles
        processor.image_processor.do_image_splitting = False
    return model.to("cuda" if torch.cuda.is_available() else "cpu"), processor, sees
