"""Reading a judge's answer: it counts in a sentence that says nothing else, unless the rest disputes it."""

import math
import re

from rlpaint.errors import Unreadable
from rlpaint.markup import answer_in
from rlpaint.models.chat import THINK_LESS, Reply

BOX = ("\nAnswer: ", "\n")  # to box an answer is to label it
MARKUP = r"""[*_#`"'{}\[\]$\r【】]|\\[a-z]+|</?\|?\w[\w:]*\|?>|\((?=[ABC]\))|(?<=\([ABC])\)"""
# A sentence, or an entry in JSON, runs from START to END. Only its reason may follow.
LEAD = r"(so|overall|therefore|thus|in conclusion|in summary|(based on|while) [^,.\n]*,|I think)"
START = rf"(?:^|[.!] |, (?=but |so | *\w+ +:))[ -]*+(?i:(?:(?:but|{LEAD}),? +)*)"
LABEL = r"(?i:(the |my )?(final |overall |correct )?(answer|winner|verdict|choice|score) *(is:?|[:=-]))\s*"
END = r"(?= *($|[!;]|\.(?!\d)|[-\u2013\u2014] |,? (because|since|as|due to)\b|[,(] *(not|it) |, +\w+ +:))"
LETTER = r"(?i:(image|option) +)?\b(?P<letter>[AB])\b"
NAME = r"([Ii]mage )?[AB]\b"
OTHER = rf"( +(than|over) +{NAME})?( overall)?"
BETTER = r"(better|stronger|superior)( watercolou?r)?( painting| one| image)?( of [a-z ]+)?"
DEGREE = r"( clearly| much| slightly)?( the| a)?"
LABELLED = (rf"{START}{LABEL}{LETTER}{END}",)
STATED = (
    rf"{START}{LETTER} +(wins|is my choice|(is|looks){DEGREE} {BETTER}){OTHER}{END}",
    rf"{START}(I( d| would)? (choose|pick|prefer)|(?i:(the )?{BETTER}) *(is|:)) +{LETTER}{OTHER}{END}",
    # A letter alone comes first, but not as a heading, or last, but not to end another sentence.
    rf"\A\s*{LETTER}(?= *($|[.!]|,? (because|since|it) |, not .*[AB]\W*$))(?!\s*+(?!{NAME})(.*\n)+\W*{NAME})",
    rf"([.!]\s|\bbut |^\W*{NAME}.*\w(?<!\bis) *\n)\s*{LETTER}[\s.!]*\Z",
)
OPENING = (rf"\A\s*{LETTER} *[-\u2013\u2014:;(] *(it|[Ii]mage|[AB])\b[^.\n]*\W*\Z",)  # as in "B: it glows"
# After a verdict, another image may only be compared, be described without praise, or be in the reason.
COMPARED = r"(?<!worse )(?<!weaker )\b(than|over|not|unlike|compared (to|with)|in|of) +([Ii]mage +)?"
PRAISE = r"better|best|superior|stronger|finer|more(?! like)|most|wins?|winner|pick|choice|prefer\w*|ahead"
DESCRIBED = rf" +(is|s|has|looks|lacks|appears|seems|feels|shows|uses)\b(?![^.!\nABC]*\b({PRAISE})\b)"
REASON = r"\A[^,.\n]* because ((?!but|though|yet|while|whereas)[^,.;\n])*"
ARTICLE = r"(?<!mage )\bA [a-z]+(?<!s)(?<!ly) (?=[a-z])(?![^.!\n]*\b(win|won|better))"
SECOND_THOUGHT = r"(?i)[.!\n]\W*(actually|wait|but|however|no[,.]|on (reflection|second))|\b(loses|favou?r)\b"
THEN = r"(?:[^\w=<≈~]|{}|then|and|[Ii]mage)*[ABC]"  # "A = B" and "A < B" put neither first
ORDER = rf"\b(?P<order>[ABC]{THEN.format('2(?:nd)?')}{THEN.format('3(?:rd)?')})\b"
FROM_BEST = r"(?i:\W|\b(1|1st|image|the|my|final|ranking|order|is|in|that|from|best first|best to worst)\b)*?"
FROM_WORST = r"(?i)\b((?!best)\w+st (first|to|up)|ascend|increas|revers|best (\w+ )?last|[ABC] *[:-] *\d)"
NUMBER = r"(?P<mark>-?\d+(?:[.,]\d+)?)(\s*(/|out of) *(10|ten)\b)?"


def chance_of_a(reply: Reply) -> float:
    if reply.cut_off:
        raise Unreadable(f"The verdict {reply.text[-80:]!r} was cut off: {THINK_LESS}")
    text = _plain(reply)
    text = text.upper() if re.fullmatch(r"(?i)\W*+(json\W+)?(answer\W+)?\w\W*", text) else text
    declared = _declared(text, LABELLED) or _declared(text, STATED) or _declared(text, OPENING)
    if not declared or _disputed(text[declared[0]], text[declared[0] :]):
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
    text = _plain(reply)
    order = rf"{FROM_BEST}{ORDER}{FROM_BEST}{END}"
    found = re.search(rf"(?m){START}{LABEL}{order}", text) or re.search(rf"(?m){START}{order}", text)
    letters = re.findall("[ABC]", found["order"]) if found and not re.search(FROM_WORST, text) else []
    if reply.cut_off or not found or len(set(letters)) != 3 or _disputed(letters[0], text[found.end() :]):
        raise Unreadable(f"No single order of A, B and C in the verdict {reply.text[-80:]!r}.")
    return letters


def mark(reply: Reply) -> tuple[float, str]:
    """The mark as a share of 10, and the words around it. A later number that ends a sentence must agree."""
    text, whole = _plain(reply), answer_in(reply.whole, BOX)
    found = re.search(rf"(?m)({START}({LABEL})+|\A\s*+(?=.*\d[ .]*$)){NUMBER}({END}|(?= +[A-Z]))", text)
    later = re.finditer(rf"(?m)[\w:,-] +{NUMBER} *([.!]|$)", text[found.end() :] if found else "")
    marks = {float(each["mark"].replace(",", ".")) for each in (found, *later) if each}
    may_go_on = reply.cut_off and found and found.end() == len(text)  # "Score: 1" may have meant 10
    if not found or len(marks) > 1 or not 0 <= min(marks) <= 10 or may_go_on:
        raise Unreadable(f"No single mark from 0 to 10 in {reply.text[:80]!r}.")
    return min(marks) / 10, (whole[: found.start()] + whole[found.end() :]).strip(" *.\n")


def _plain(reply: Reply) -> str:
    """The answer with spaces for its markup, so that every other character stays in its place."""
    return re.sub(MARKUP, lambda found: " " * len(found[0]), answer_in(reply.whole, BOX))


def _disputed(winner: str, rest: str) -> bool:
    place = {"A": "first", "B": "second", "C": "third"}[winner]
    rival = rf"\b((?!{winner})[ABC]|[Tt]he (?!{place})(first|second|third|other|latter)( one| image)?)\b"
    unexplained = re.sub(rf"{COMPARED}{rival}|{rival}{DESCRIBED}|{ARTICLE}|{REASON}", "", rest)
    return bool(re.search(rival, unexplained) or re.search(SECOND_THOUGHT, rest))


def _declared(text: str, forms: tuple[str, ...]) -> list[int]:
    """Where in the text a letter is declared in one of these forms."""
    return sorted(found.start("letter") for form in forms for found in re.finditer(form, text, re.MULTILINE))


def _bare(token: str) -> str:
    return re.sub(r"\W", "", token)
