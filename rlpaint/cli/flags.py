"""What the commands share: their flags for chat models, and the kinds of value that a flag takes."""

import argparse
import json
import math
from collections.abc import Callable, Mapping
from typing import Any

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat

Report = Callable[[Mapping[str, object], str], None]  # takes a result as a record, and as words
Handler = Callable[[argparse.Namespace, Report], int]  # gives the exit status
Commands = Callable[..., argparse.ArgumentParser]  # adds one
EXTRA = 'joins each request to that model, as in {"reasoning_effort": "low"}'


def number(kind: Callable[[str], float], least: float, most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) < most:
            bound = "" if most == math.inf else f" and below {most}"
            raise argparse.ArgumentTypeError(f"{text} is not a number of at least {least}{bound}")
        return value

    return number


COUNT, SEED = number(int, 1), number(int, 0, 2**32)


def command(commands: Commands, handler: Handler, summary: str, *roles: str) -> Callable[..., object]:
    """Add a command named after its handler, with a chat model for each role. Returns how to add a flag."""
    parser = commands(handler.__name__, help=summary, description=summary)
    parser.set_defaults(handler=handler)
    add = parser.add_argument
    add("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON lines")
    for role in roles:
        add(f"--{role}-url", metavar="URL", help="an OpenAI-compatible server, ending in /v1")
        add(f"--{role}-model", metavar="NAME", help="its model; with no URL, one from Hugging Face")
        add(f"--{role}-max-tokens", type=COUNT, metavar="N", help="in a reply, thinking included")
        add(f"--{role}-extra", type=json_object, metavar="JSON", help=EXTRA)
    if roles:
        add("--max-calls", type=COUNT, metavar="N", help="stop before any one model is called more often")
        add("--concurrency", type=COUNT, metavar="N", help="requests at once to each model (default: 8)")
    return add


def chat_for(args: argparse.Namespace, role: str) -> Chat | None:
    url, model = getattr(args, f"{role}_url"), getattr(args, f"{role}_model")
    if url and not model:
        raise RlpaintError(f"--{role}-url needs --{role}-model.")
    settings = given(max_tokens=getattr(args, f"{role}_max_tokens"), extra=getattr(args, f"{role}_extra"))
    settings |= given(max_calls=args.max_calls, concurrency=args.concurrency)
    return Chat(model, url, **settings) if model else None


def hosted_painter(args: argparse.Namespace) -> Chat | None:
    chat = chat_for(args, "paint")
    return chat and chat.as_painter()


def given(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def json_object(text: str) -> dict[str, object]:
    """argparse refuses whatever raises a ValueError or a TypeError here, by this function's name."""
    return {**json.loads(text)}
