"""What chat models wrap an answer in: their thinking, a box around the answer, and their special tokens."""

import re

_NAME = r"(?:\w+[:_])?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad|reflection)\|?[>\]▷]"
THINKING_OPENS = (
    rf"(?:(?:[<◁]\|?|\[(?=(?-i:TH)))(?!end_){_NAME}|<\|channel\|?>(?:thought|analysis)|<\|inner_prefix\|>"
    r"|<unused94>|Here(?: is|'s| are) my (?:thought process|reasoning steps):)"
)
THINKING_CLOSES = (
    rf"(?:[<\[◁]\|?(?:/|end_){_NAME}|<channel\|>|<\|channel\|>final.{{0,30}}?<\|message\|>|<\|inner_suffix\|>"
    r"|<unused95>|assistantfinal|<\|content\|>|Here(?: is|'s) my response:|\[BEGIN FINAL RESPONSE\])"
)
_THOUGHT = rf"{THINKING_OPENS}.*?{THINKING_CLOSES}|(?:\A\s*|\n(?=[<◁])){THINKING_OPENS}.*"
_TURN_ENDS = (
    r"(?:<[|\uff5c]?|\[\|)(?:\w+:)?(?:end(?:.?of.?(?:turn|text|sentence))?|im_end|eo[st]\w*|return)\W?[>\]]"
    r"|</s>|<turn\|>|<\|user\|>|\[e~\[|\[END FINAL RESPONSE\]|(?-i:\[EOS\])"
)
_BOX_OPENS = r"<\|begin_of_box\|>|<(?:final_)?answer>|\\boxed(?=\{)"
_BOX_CLOSES = r"<\|end_of_box\|>|</(?:final_)?answer>"
_TOKEN = r"<(?:\|im_start\||start_of_turn)>\w+\n|<[|\uff5c][\w▁/]+[|\uff5c]>|</?response>"
_QUOTED = r"""(?<!:)//[^\n]*|/\*.*?\*/|[(=,] ?(?:"[^"\n]*"|'[^'\n]*')(?!\w)"""  # JavaScript comments, strings


def answer_in(reply: str, box: tuple[str, str] = ("", "")) -> str:
    """The reply without its thinking and markup. What the model boxed stands between the two of `box`."""
    text = "".join(_split(_THOUGHT, reply))
    text = _split(THINKING_CLOSES, text)[-1]  # some chat templates put the opening tag in the prompt
    text = _split(_THOUGHT, text)[0]  # a second thought that never ended
    text = _split(_TURN_ENDS, text)[0]  # a server that misses the end lets the model talk on
    text = box[0].join(_split(_BOX_OPENS, text))
    text = box[1].join(_split(_BOX_CLOSES, text))
    return "".join(_split(_TOKEN, text))


def _split(markup: str, text: str) -> list[str]:
    """The text on each side of this markup, which is only text where a sketch quotes it."""
    return re.sub(rf"(?is)({_QUOTED})|{markup}", lambda found: found[1] or "\uffff", text).split("\uffff")
