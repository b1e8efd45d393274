"""Finding the sketch in a reply. No browser is needed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlpaint.render.extract import Extract, extract

SKETCH = "function setup() {\n  createCanvas(99, 99, WEBGL);\n  brush.circle(0, 0, 9);\n}\n"
DRAFT = SKETCH.replace("99", "11")

REPLIES = {
    "bare": SKETCH,
    "byte-order mark": "\ufeff" + SKETCH,
    "windows lines": f"```js\n{SKETCH}```".replace("\n", "\r\n"),
    "no language": f"Here:\n```\n{SKETCH}```\nEnjoy.",
    "capitals": f"``` JavaScript\n{SKETCH}```",
    "p5.js": f"```p5.js\n{SKETCH}```",
    "title": f'```js title="rose.js"\n{SKETCH}```',
    "tildes": f"~~~js\n{SKETCH}~~~",
    "four ticks": f"````js\n{SKETCH}````",
    "fence after a sentence": f"Here it is: ```js\n{SKETCH}```",
    "code on the fence's line": f"```js {SKETCH}```",
    "closing fence only": f"{SKETCH}\n```\nDone.",
    "prose around bare code": f"Here is a rose.\n\n{SKETCH}\nIt has five petals.",
    "thinking": f"<think>\n```js\n{DRAFT}```\n</think>\n```js\n{SKETCH}```",
    "thinking opened by the prompt": f"```js\n{DRAFT}```\n</think>\n{SKETCH}",
    "thought": f"<thought>\n```js\n{DRAFT}```\n</thought>\n{SKETCH}",
    "thought channel": f"<|channel>thought\n```js\n{DRAFT}```\n<channel|>{SKETCH}",
    "thinking that ends in a comment": f"<think>I'll draw. // petals</think>Here's one:\n```js\n{SKETCH}```",
    "second thoughts": f"```js\n{DRAFT}```\nBetter:\n```js\n{SKETCH}```",
    "a suggested change": f"```js\n{SKETCH}```\nOr:\n```js\nfunction setup() {{ createCanvas(9, 9); }}\n```",
    "other blocks first": f"```sh\nnpm i p5\n```\n```js\n{SKETCH}```",
    "web page": f'```html\n<html><script src="p5.js"></script>\n<script>\n{SKETCH}</script></html>\n```',
}


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_finds_the_sketch(reply):
    assert extract(reply) == Extract(SKETCH, open_ended=False)


@pytest.mark.parametrize(
    "line",
    ["// ```js", "/*\n```\n~~~\n*/", "// </think>", "f(\"</thought>\", '```');", "s = `\n<script>\n`;"],
)
@pytest.mark.parametrize("reply", ["{}", "<think>Hm.</think>Here's one:\n```js\n{}```\nIt's a rose."])
def test_comments_and_strings_hold_no_fences_or_tags(line, reply):
    code = f"{SKETCH}{line}\nconst last = 1;\n"
    assert extract(reply.format(code)) == Extract(code, open_ended=False)


def test_a_bare_sketch_keeps_its_line_numbers():
    code = "\n\n// A rose\nconst flip = ~~~1;\n" + SKETCH
    assert extract(code).code == code


@pytest.mark.parametrize(
    "reply", ["", "I cannot paint.", "You would write function setup() first.", "```py\nprint(1)\n```"]
)
def test_no_sketch(reply):
    assert extract(reply) == Extract(None, open_ended=False)


@pytest.mark.parametrize("reply", [f"<think>Perhaps\n```js\n{SKETCH}```", "Sure:\n```js\nfunction set"])
def test_cut_off_before_the_sketch(reply):
    assert extract(reply) == Extract(None, open_ended=True)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["```", "~~~", "js", "\n", " ", "<think>", "</think>", "<script>", SKETCH])))
def test_never_invents_code(parts):
    reply = "".join(parts)
    assert all(line in reply for line in (extract(reply).code or "").split("\n") if "<script>" not in reply)
