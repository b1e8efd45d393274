"""Find the sketch in a model's reply."""

import re
from dataclasses import dataclass

_THINKING_OPENS = re.compile(r"\s*<(think|thinking|reasoning)>", re.I)
_THINKING_CLOSES = re.compile(r"</(?:think|thinking|reasoning)>\s*", re.I)
# Models also open a fence at the end of a sentence, and close one at the end of a line of code.
_FENCE = re.compile(
    r"""(?:^[ \t]*(?=~~~|```)|(?<![`~])(?=```))(?P<fence>`{3,20}+|~{3,20}+)
    (?:[ \t]*+(?:[\w.+\#-]*+(?:[ \t:]++[\w.="'/ -]*+|[ \t]*\{[\w.=" -]*\})?\n|(?:javascript|js)\b[ \t]*))?
    (?P<code>.*?)(?:(?P<closed>(?P=fence)[`~]*)|\Z)""",
    re.S | re.M | re.X,
)
_SCRIPT = re.compile(r"<script\b[^<>]*>\n?(.*?)(?:</script>|\Z)", re.S | re.I)
_STARTS_P5 = re.compile(
    r"\bfunction\s+(?:setup|draw)\s*\(|\b(?:setup|draw)(?:[\"']\])?\s*=(?!=)|\b(?:new\s+p5|createCanvas)\s*\("
)
_CODE_LINE = re.compile(
    r"^[ \t]*(?://|/\*|[\"'({;]|(?:async|function|const|let|var|class|new|import|export)\b"
    r"|(?:for|if|while|try|do) ?[({]|[\w$.\[\]\"']+(?:\(| *=))",
    re.M,
)
_CLOSING_PROSE = re.compile(r"(?<=[};])\n\n[A-Z][a-z']*,? \w[^{};]*\Z")
SEED_NOTE = "\n// To paint it again: rlpaint render --seed "  # an exported sketch ends with this and its seed


@dataclass(frozen=True)
class Extract:
    code: str | None  # None when the reply holds no sketch
    open_ended: bool  # the reply stops inside its thinking, or inside a fence


def stated_seed(text: str) -> int:
    """The seed that an exported sketch says it was painted with, else 0."""
    seeds = re.findall(rf"{SEED_NOTE}(-?\d+)", text)
    return int(seeds[-1]) if seeds else 0


def extract(text: str) -> Extract:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Without its note, an exported sketch is the very code that it was, and so the same painting.
    text = re.sub(rf"({SEED_NOTE}-?\d+)+\s*\Z", "", text)
    # Some chat templates put the opening tag in the prompt, so only the closing one is certain.
    answer = _THINKING_CLOSES.split(text)[-1]
    if _THINKING_OPENS.match(answer):
        return Extract(None, open_ended=True)

    blocks = [Extract(_script(m["code"]), not m["closed"]) for m in _FENCE.finditer(answer)]
    sketches = [block for block in blocks if _STARTS_P5.search(block.code or "")]
    if sketches:
        # The last is the model's final word, unless it is only a suggested change to an earlier one.
        return max(reversed(sketches), key=_completeness)

    code = _script(answer)
    if _STARTS_P5.search(code) and (start := _CODE_LINE.search(code)):
        if code[: start.start()].strip():
            code = code[start.start() :]
        code = _CLOSING_PROSE.sub("\n", code.split("\n```")[0])
        return Extract(code, open_ended=False)
    return Extract(None, open_ended=bool(blocks) and blocks[-1].open_ended)


def _script(code: str) -> str:
    """The inline scripts of a web page. Anything else is returned as it is."""
    is_page = re.search(r"^[ \t]*<(?:!doctype|html|script)\b", code, re.I | re.M)
    return "".join(_SCRIPT.findall(code)) if is_page else code


def _completeness(block: Extract) -> int:
    return sum(word in (block.code or "") for word in ("setup", "createCanvas", "brush."))
