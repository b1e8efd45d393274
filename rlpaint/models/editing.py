"""Change a sketch by saying what should be different."""

import re
from pathlib import Path

from rlpaint import prompts
from rlpaint.errors import RlpaintError, Unreadable
from rlpaint.library.linker import link, written
from rlpaint.models.chat import Chat, Reply
from rlpaint.painting import Painting
from rlpaint.render import Renderer
from rlpaint.render.extract import extract, stated_seed

# Only the changes are asked for: a whole sketch is slow to write, and often longer than `max_tokens`.
ASK = Path(__file__).with_suffix(".txt").read_text("utf-8")
LINKED = Path(__file__).with_name("editing_linked.txt").read_text("utf-8")
AGAIN = "\nYou replied:\n\n{reply}\n\nThat failed. {fault}\nReply again, with changes to the sketch above."
_BLOCK = re.compile(r"<{5,} ?SEARCH\s*?\n(.*?)\n={5,}[ \t]*\n(.*?)\n?>{5,} ?REPLACE", re.S)


def edit(sketch: Painting | str, wish: str, chat: Chat, renderer: Renderer) -> Painting:
    """The sketch as `chat` changes it to meet `wish`, painted at the same seed.

    A change that does not fit or does not paint goes back to the model once, with the reason.
    The model sees only the written lines, and what is linked stays as it is.
    """
    code = link(sketch.code if isinstance(sketch, Painting) else extract(sketch).code or "")
    seed = sketch.seed if isinstance(sketch, Painting) else stated_seed(sketch)
    if not code or not wish.strip():
        raise RlpaintError('Give a sketch, and say what to change, such as "make the leaves darker".')
    account = "" if written(code) == code else LINKED
    question = ASK.format(code=written(code), wish=prompts.checked([wish])[0], linked=account)
    [reply] = checked(chat).draw([[question]], 0)
    try:
        painting = renderer.render(_changed(code, reply), seed)
        if painting.ok:
            return painting
        fault = painting.message
    except Unreadable as error:
        fault = str(error)
    [reply] = chat.draw([[question + AGAIN.format(reply=reply.text, fault=fault)]], 0)
    return renderer.render(_changed(code, reply), seed)


def checked(chat: object) -> Chat:
    """The laptop's painter writes only whole sketches of its own kind, and cannot follow a wish."""
    if not isinstance(chat, Chat):
        given = "None" if chat is None else f"a {type(chat).__name__}"
        raise RlpaintError(f'Editing in words needs a chat model, not {given}. Give Chat("MODEL", "URL").')
    return chat


def _changed(sketch: str, reply: Reply) -> str:
    code = written(sketch)
    if reply.cut_off:
        raise Unreadable("The reply ran past the model's max_tokens.")
    blocks = _BLOCK.findall(reply.text.replace("\r\n", "\n"))
    changed = code if blocks else extract(reply.text).code or code  # some models send the whole sketch
    for old, new in blocks:
        if changed.count(old) != 1:
            raise Unreadable(f"The text to replace is in the sketch {changed.count(old)} times: {old}")
        changed = changed.replace(old, new)
    if changed.strip() == code.strip():
        raise Unreadable(f"The reply changes nothing: {reply.text[:300]}")
    return changed + sketch.removeprefix(code)
