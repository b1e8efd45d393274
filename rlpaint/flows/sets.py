"""Further sketches in the palette and the hand of a first one, so that they make a set."""

import re
import sys
from collections.abc import Sequence

from rlpaint.library import wishes
from rlpaint.library.linker import written
from rlpaint.models.painter import Counted, Painter
from rlpaint.models.policy import Policy, as_reply
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.painting import Painting

# In a sketch that was written under a grammar: the hand that ends its plan, its declarations and its page.
_MANNER = re.compile(r"([^,\n]*)(\nconst palette.*?)(function setup.*?page\(\d+, \d+, )", re.DOTALL)
_DECLARATION = re.compile(r"\bconst (palette|hand) = \{[^{}]*\}")
_ASKING = "It is one of a set with this sketch. Keep its colours, brushes and size, and paint anew."


def write_like(first: Painting, painter: Painter, prompts: Sequence[str], seed: int) -> Sequence[str]:
    """The painter's replies. They have the first's page too, unless a prompt asks for a shape."""
    example = written(first.code)
    taught = Vocabulary.beside(painter.adapter) if isinstance(painter, Policy) else Vocabulary()
    if isinstance(painter, Policy) and taught.grammar and (found := _MANNER.search(example)):
        hand, declarations, page = found.groups()
        held = [hand, *(piece for piece in taught.pieces if piece in declarations)]
        asks_for_page = any(wishes.read(prompt).page for prompt in prompts)
        return painter.write(prompts, seed, held if asks_for_page else [*held, page])
    if not taught.pieces:  # a painter that was taught by heart can read nothing but a request
        prompts = [f"{prompt}\n\n{_ASKING}\n\n{as_reply(example)}" for prompt in prompts]
    return [_redeclared(reply, example) for reply in painter.write(prompts, seed)]


def _redeclared(reply: str, example: str) -> str:
    """The reply with the example's `palette` and `hand`, where those have every key that it uses."""
    theirs = {found[1]: found[0] for found in _DECLARATION.finditer(example)}

    def shared(own: re.Match[str]) -> str:
        declaration = theirs.get(own[1], "")
        used = set(re.findall(rf"\b{own[1]}\.(\w+)", reply))
        return declaration if declaration and used <= set(re.findall(r"(\w+)\"?:", declaration)) else own[0]

    text = _DECLARATION.sub(shared, reply)
    if "palette" not in theirs or theirs["palette"] not in text:
        print("One sketch could not be given the set's palette, so its colours may differ.", file=sys.stderr)
    return Counted(text, getattr(reply, "tokens", 0))
