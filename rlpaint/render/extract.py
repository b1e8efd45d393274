"""Find the sketch in a model's reply, or in a web page."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from bs4 import BeautifulSoup

from rlpaint.markup import THINKING_CLOSES, THINKING_OPENS

_THINKING_OPENS = re.compile(rf"\s*{THINKING_OPENS}", re.I)
_THINKING_CLOSES = re.compile(rf"{THINKING_CLOSES}\s*", re.I)
# Models also open a fence at the end of a sentence, and close one at the end of a line of code.
_FENCE = re.compile(
    r"""(?:^[ \t]*(?=~~~|```)|(?<![`~])(?=```))(?P<fence>`{3,20}+|~{3,20}+)
    (?:[ \t]*+(?:[\w.+\#-]*+(?:[ \t:]++[\w.="'/ -]*+|[ \t]*\{[\w.=" -]*\})?\n|(?:javascript|js)\b[ \t]*))?
    (?P<code>.*?)(?:(?P<closed>(?P=fence)[`~]*)|\Z)""",
    re.S | re.M | re.X,
)
# Comments and strings, as far as they can be told from the prose around them.
_QUOTED = re.compile(
    r"""(?<![:"'=])//[^\n]* | /\*(?:(?!/\*|\*/).)*+\*/
    | [(\[=,:+][ ]?(?: "[^"\n]*+" | '[^'\n]*+' | `[^`]++`(?!`) )""",
    re.S | re.X,
)
_PAGE = re.compile(r"(?:^[ \t]*|>)<(?:!doctype|html|script)\b", re.I | re.M)
_RUNS = re.compile("script|module", re.I)  # in the type of a page's script
_STARTS_P5 = re.compile(
    r"\bfunction\s+(?:setup|draw)\s*\(|\b(?:setup|draw)(?:[\"']\])?\s*=(?!=)|\b(?:new\s+p5|createCanvas)\s*\("
)
_CODE_LINE = re.compile(
    r"^[ \t]*(?:[/\"'({;]|(?:async|function|const|let|var|class|new|import|export)\b"
    r"|(?:for|if|while|try|do) ?[({]|[\w$.\[\]\"']+(?:\(| *=))"
    r"|^\w+ [\w$]+(?:\(| ?=)|^.*[{;]$",  # a misspelt keyword does not make a line prose
    re.M,
)
_CLOSING_PROSE = re.compile(r"(?<=[};]\n)\n[A-Z][a-z']*,? \w[^{};]*\Z|\n```")
SEED_NOTE = "\n// To paint it again: rlpaint render --seed "  # an exported sketch ends with this and its seed


@dataclass(frozen=True)
class Extract:
    code: str | None  # None when the reply holds no sketch
    open_ended: bool  # the reply stops inside its thinking, or inside a fence


def stated_seed(text: str) -> int:
    """The seed that an exported sketch says it was painted with, else 0."""
    seeds = re.findall(rf"{SEED_NOTE}(-?\d+)", text)
    return int(seeds[-1]) if seeds else 0


def extract(text: str, parses: Callable[[str], bool] = lambda _: False) -> Extract:
    """The sketch in a text. `parses` says whether a text is JavaScript as it stands."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Without its note, an exported sketch is the very code that it was, and so the same painting.
    text = re.sub(rf"({SEED_NOTE}-?\d+)+\s*\Z", "", text)
    # Fences can pass for JavaScript's own templates and operators. An @ parses only where it is quoted.
    unfenced = re.sub(r"(?m)```|^[ \t]*~~~", "@", text)
    has_markup = unfenced != text or re.search(r"<[/!|]?\w", text)
    if has_markup and _STARTS_P5.search(text) and parses(unfenced):
        return Extract(text, open_ended=False)
    found = _search(text, _unquoted(text))
    # A reply may also close its fence, or its thinking, at the end of a comment.
    return _search(text, text) if found.open_ended else found


def _search(text: str, outline: str) -> Extract:
    """Look for tags and fences in `outline`, and cut `text` at the same places."""
    # Some chat templates put the opening tag in the prompt, so only the closing one is certain.
    start = max((tag.end() for tag in _THINKING_CLOSES.finditer(outline)), default=0)
    answer, outline = text[start:], outline[start:]
    if _THINKING_OPENS.match(answer):
        return Extract(None, open_ended=True)

    fences = _FENCE.finditer(outline)
    blocks = [Extract(page_script(answer[slice(*m.span("code"))]), not m["closed"]) for m in fences]
    sketches = [block for block in blocks if _STARTS_P5.search(block.code or "")]
    if sketches:
        # The last is the model's final word, unless it is only a suggested change to an earlier one.
        return max(reversed(sketches), key=_completeness)

    code = page_script(answer)
    if _STARTS_P5.search(code) and (first := _CODE_LINE.search(code)):
        if code[: first.start()].strip():
            code = code[first.start() :]
        prose = _CLOSING_PROSE.search(_unquoted(code))
        return Extract(code[: prose.start()] if prose else code, open_ended=False)
    return Extract(None, open_ended=bool(blocks) and blocks[-1].open_ended)


def _unquoted(text: str) -> str:
    return _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)


def page_script(code: str, load: Callable[[str], str] = lambda _: "") -> str:
    """A web page's scripts, after a line that makes its elements. Anything else stays as it is.

    `load` gives the text of the script at an address.
    """
    if not _PAGE.search(_unquoted(code)):
        return code
    page = BeautifulSoup(code + "</script>", "html.parser")  # a page may be cut off inside its script
    scripts = page.find_all("script", type=lambda kind: not kind or bool(_RUNS.search(kind)))
    in_order = sorted(scripts, key=lambda script: script.has_attr("src") and script.has_attr("defer"))
    parts = [load(str(tag.get("src", ""))) or tag.extract().get_text().removeprefix("\n") for tag in in_order]
    if page.body and page.body.get("onload"):
        parts.append(f'addEventListener("load", () => {{ {page.body["onload"]} }});\n')
    # Nothing is fetched, and a picture or a font beside the canvas is no reason to refuse the painting.
    for tag in page.select("title, meta, link, base, iframe, embed, object, source, [src], [srcset]"):
        tag.extract()
    for tag in page.select("html, head, body"):
        tag.unwrap()
    markup = "".join(map(str, page.find_all(recursive=False)))
    markup = re.sub(r"""@import\s*(?:url\([^()]*\)|"[^"]*"|'[^']*');?|url\([^()]*\)""", "", markup)
    if markup:
        parts.insert(0, f'document.body.insertAdjacentHTML("afterbegin", {json.dumps(markup)});\n')
    return "\n".join(filter(None, parts))


def _completeness(block: Extract) -> int:
    return sum(word in (block.code or "") for word in ("setup", "createCanvas", "brush."))
