"""Reading a vision judge's answer, which counts where it is declared and never for being mentioned."""

import math
import re

from rlpaint.errors import Unreadable
from rlpaint.markup import answer_in
from rlpaint.models.chat import THINK_LESS, Reply

BOX = ("Answer: ", "\n")  # to box an answer is to label it
MARKUP = r"""[*_#`"'(){}\[\]$\r【】]|\\[a-z]+|</?\|?\w[\w:]*\|?>"""
ASPECT = r"(for|in|on|in terms of) (the )?(colou?r|composition|technique|detail|texture|likeness|depth)s?"
QUALIFIED = rf"(?<![a-z] )(at first[ a-z]*|initially|{ASPECT}),"
# What is denied, or said of a first impression or of one aspect, declares nothing.
DENIED = rf"(?i)\b(neither|(can)?not|doubt|\w+n t|whether|if|{QUALIFIED})(?!\w)((?! but\b)[^.,;:!\n])*"
# The A of "A tie" is an article.
LETTER = r"(?i:(image|option) +)?\b(?!A +(?!(is|looks|wins|because|over)\b)[a-z])(?P<letter>[AB])\b"
CLAUSE_END = r"(?= *($|[.!;]|, +(?!but|though|or)[a-z]|[-\u2013\u2014] |(because|over)\b))"
BETTER = r"(better|stronger|superior)( watercolou?r)?( painting| one)?( of [a-z ]+)?"
LABELLED = (rf"(?i:\b(answer|winner|verdict|choice) *(:|is|-))\s*{LETTER}{CLAUSE_END}",)
STATED = (
    rf"(^|[.!] |\b(but|so),? ) *{LETTER}(?= *($|[.!]))",
    rf"^ *{LETTER}{CLAUSE_END}",
    rf"{LETTER} +(wins|is my choice|(is|looks)( the| a)? {BETTER})({CLAUSE_END}| than\b)",
    rf"(\bI( d| would)? (choose|pick|prefer)|(?i:the better) [a-z ]{{1,30}} is) +{LETTER}{CLAUSE_END}",
)
# "B: it glows" and "B (it glows)" are verdicts, unless each letter heads a note of its own.
OPENING = (r"\A[\s*]*(?P<letter>[AB])\** *([:)]|\(.*\)\.?\s*$)(?![\s\S]*\b[AB]\** *[:()])",)
AFTER_A_TAG = (r"[<\[◁][^\s/|]*[/|]\S*[>\]▷]\s*(?P<letter>[AB])\W*\Z",)  # which may have closed its thinking
THEN = r"(?:[^\w=<≈~]|{}|then|and|[Ii]mage)*([ABC])"  # "A = B" and "A < B" put neither first
ORDER = (
    rf"\b([ABC]){THEN.format('2(?:nd)?')}{THEN.format('3(?:rd)?')}\b(?! +(?!(?:is|because|from|in) )[a-z])"
)
# An order from the worst, a mark for each image, and the three letters in a sentence about them all.
NO_ORDER = r"(?s)\b([Ww]orst (first|to)\b|A *[:-] *\d).*|[a-z] A\W+B\W+and C"
SCORE = r"\b(?:(?:score|answer)[\s*\"]*(?:[:=]|is)[\s*\"{]*)+"
NUMBER = r"(?P<mark>-?\d+(?:[.,]\d+)?)(?P<range>(?:[-\u2013]| to | or )\d)?(?:\W*(?:/|out of)\s*(?P<of>\d+))?"


def chance_of_a(reply: Reply) -> float:
    answer = answer_in(reply.whole, BOX)
    text = _covered(answer, MARKUP, " ")
    text = text.upper() if re.fullmatch(r"(Answer:)?\W*\w\W*", text) else text
    affirmed = _covered(text, DENIED, "x")
    declared = _declared(affirmed, LABELLED) or _declared(affirmed, STATED) or _declared(answer, OPENING)
    declared += _declared(answer, AFTER_A_TAG)
    if reply.cut_off:
        raise Unreadable(f"The verdict {reply.text[-80:]!r} was cut off: {THINK_LESS}")
    if len({text[place] for place in declared}) != 1:
        raise Unreadable(f"No single letter in the verdict {reply.text[-80:]!r}.")
    letter = text[declared[0]]
    # Counted from the end, since the tokens may begin with thinking that the text lacks.
    mentions = len(re.findall(rf"\b{letter}\b", text[declared[0] :]))
    tokens = [rivals for token, rivals in reply.logprobs if _bare(token) == letter]
    if len(tokens) >= mentions:
        a, b = (sum(math.exp(p) for t, p in tokens[-mentions].items() if _bare(t) == x) for x in "AB")
        if a if letter == "A" else b:  # a server may give no number for the very letter that it wrote
            return a / (a + b)
    return float(letter == "A")


def ranking(reply: Reply) -> list[str]:
    text = _covered(answer_in(reply.whole, BOX), MARKUP, " ")
    affirmed = _covered(_covered(text, NO_ORDER, "x"), DENIED, "x")
    found = re.findall(rf"Answer:[\s1.]*{ORDER}", affirmed) or re.findall(ORDER, affirmed)
    orders = {order for order in found if len(set(order)) == 3}
    if reply.cut_off or len(orders) != 1:
        raise Unreadable(f"No single order of A, B and C in the verdict {reply.text[-80:]!r}.")
    return list(orders.pop())


def mark(reply: Reply) -> tuple[float, str]:
    """The mark as a share of 10, and the words around it."""
    text = answer_in(reply.whole, BOX)
    found = list(re.finditer(rf"(?i){SCORE}{NUMBER}", text))
    found = found or list(re.finditer(rf"(?im)\A[\s*]*{NUMBER}[\s*.]*$", text))
    of_ten = [each for each in found if each["of"] in (None, "10") and not each["range"]]
    marks = {float(each["mark"].replace(",", ".")) for each in of_ten}
    # A reply that was cut off at "Score: 1" may have meant 10.
    if len(marks) != 1 or not 0 <= min(marks) <= 10 or (reply.cut_off and found[-1].end() == len(text)):
        raise Unreadable(f"No single mark from 0 to 10 in {reply.text[:80]!r}.")
    return min(marks) / 10, text.replace(found[-1][0], "").strip(" *.\n")


def _covered(text: str, pattern: str, filler: str) -> str:
    """Every other character stays in its place."""
    return re.sub(pattern, lambda found: filler * len(found[0]), text)


def _declared(text: str, forms: tuple[str, ...]) -> list[int]:
    """Where in the text a letter is declared in one of these forms."""
    return sorted(found.start("letter") for form in forms for found in re.finditer(form, text, re.MULTILINE))


def _bare(token: str) -> str:
    return re.sub(r"\W", "", token)
