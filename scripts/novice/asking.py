"""Requests, worded from wording.toml, each with what it means."""

import csv
import re
import tomllib
import zlib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from spellchecker import SpellChecker

from rlpaint.library.grammar import lexicon
from rlpaint.library.words import mentions
from rlpaint.models.grammar import hint
from rlpaint.workspace import LIBRARY

WORDING = tomllib.loads(Path(__file__).with_name("wording.toml").read_text("utf-8"))
STYLES = WORDING["styles"]
# How often a request with demands makes one of each kind.
KINDS = {"hand": 0.4, "page": 0.36, "place": 0.36, "without": 0.36, "room": 0.16}
KINDS |= {"paper": 0.16, "hour": 0.16, "setting": 0.16, "touch": 0.06}
CONTAINERS = "bowl basket vase jar cup mug jug box bucket flowerpot boat bathtub nest teacup"
SUPPORTS = "chair sofa branch plate book bench stool rock bed horse bicycle treeStump"
# Things whose words look like colours, and things whose plurals have no ending.
MISLEADING = "blossom cherries orange peach lavender rose lime olive plum blackbird lemon coral chestnut"
PLURALS = {word: word for word in ["sheep", "koi", "fish", "deer", "bison", "squid", "shrimp", "carp"]}
PLURALS |= {"mouse": "mice", "goose": "geese"}


@dataclass(frozen=True)
class Thing:
    name: str
    counts: list[int]  # any of which would be right
    colour: str | None


@dataclass(frozen=True)
class Request:
    prompt: str
    things: list[Thing]
    relations: list[str]  # of each thing to the next
    limits: dict[str, list]  # the values that it leaves to some of a sketch's choices
    hinted: str  # as the painter reads it
    is_literal: bool  # it calls each thing by the library's own name


def is_unseen(name):
    """A fifth of the things are in no lesson, which shows whether the painter can paint any name."""
    return zlib.crc32(name.encode()) % 5 == 0


@cache
def vocabulary():
    """The words for each thing that lessons may show."""
    with (LIBRARY / "words.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["name"] and not is_unseen(row["name"])]
    return {
        row["name"]: [word.strip() for word in row["same"].split(";") + row["near"].split(";")[:2] if word]
        for row in rows
    }


def compose(dice, advanced=True):
    """A request whose things the library finds, as it would in a person's.

    An `advanced` one is more often hard to read, and its hints say where each thing is at home.
    """
    while True:
        request = _draft(dice, advanced)
        found = iter(mention.name for mention in mentions(request.prompt))
        if all(thing.name in found for thing in request.things):
            return request


def with_strange_name(request, dice):
    """The request with a rare word for its first thing, which the painter must copy and not interpret."""
    first, word = request.things[0], dice.choice(_strange_words())
    name = dice.choice([word, word, word, f"my{word.title()}"])
    is_bare = first.counts == [1] or dice.random() < 0.3  # as in "a pair of sheep"
    said = rf"(?i)\b{re.escape(vocabulary()[first.name][0])}\w* \[{first.name}\b"
    hinted = re.sub(said, f"{word if is_bare else _plural(word)} [{name}", request.hinted)
    if hinted == request.hinted or vocabulary()[first.name][0].endswith("s"):
        return request
    things = [replace(first, name=name), *request.things[1:]]
    return replace(request, things=things, hinted=hinted, is_literal=False)


@cache
def _strange_words():
    uses = SpellChecker().word_frequency
    rare = (word for word, count in uses.items() if 100 < count < 20_000 and word not in lexicon())
    return sorted(word for word in rare if re.fullmatch("[a-z]{3,8}(?<!s)(?<!ed)(?<!ly)(?<!ing)", word))


def _draft(dice, advanced):
    things, relations, phrases, is_literal = _subjects(dice, advanced)
    demands = _demands(dice)
    subject, clauses, frame = _joined(dice, phrases, relations), [], None
    for demand in demands:
        form = dice.choice(
            [form for form in ("after", "after", "after", "before", "around") if form in demand]
        )
        if form == "around" and not frame:
            frame = demand["around"]
        elif form == "before" and "@" in subject:
            subject = subject.replace("@", _said(dice, demand["before"]) + " ", 1).replace("@", "")
        else:
            clauses.append(_said(dice, demand["after"]))
    harmless = dice.choice([0, 0, 0, 1, 1] if demands else [0, 1, 1, 2])
    clauses += [_said(dice, dice.choice(WORDING["harmless"])) for _ in range(harmless)]
    if dice.random() < 0.1:
        clauses.append(_decoy(dice))
    dice.shuffle(clauses)
    text = _said(dice, frame or dice.choice(WORDING["openers"])).replace("THING", subject.replace("@", ""))
    marked = _typed(dice, _punctuated(dice, text, clauses))
    if advanced:
        marked = dice.choices([marked, marked.upper(), marked.title()], [16, 2, 1])[0]
    prompt = re.sub(r"<\w+>", "", marked)
    limits = _limits_of(demands)
    return Request(prompt, things, relations, limits, _hinted(marked, prompt, advanced), is_literal)


def _subjects(dice, advanced):
    kinds = dice.choices([1, 2, 3], [0.64, 0.29, 0.07])[0]
    names = dice.sample(sorted(vocabulary()), kinds)
    if advanced and dice.random() < 0.14:
        hard = [name for name in [*MISLEADING.split(), *PLURALS] if name in vocabulary()]
        names[0] = dice.choice([name for name in hard if name not in names])
    relation = dice.choices(list(WORDING["relations"]), [7, 0.7, 4, 3, 3, 1.2, 1.5, 0.8])[0]
    relations = [relation if kinds == 2 or relation != "right of" else "and", "and"][: kinds - 1]
    base = {"on": 1, "in": 1, "holding": 0, "carrying": 0}.get(relation) if relations else None
    if base is not None and dice.random() < 0.5:
        usual = (CONTAINERS if relation in ("in", "holding") else SUPPORTS).split()
        names[base] = dice.choice([name for name in usual if name in vocabulary() and name not in names])
    most = 6 if kinds == 1 else 4 if kinds == 2 else 2
    drawn = [_thing(dice, name, 1 if n == base else most, kinds, advanced) for n, name in enumerate(names)]
    things, phrases, literal = zip(*drawn, strict=True)
    return list(things), relations, phrases, all(literal)


def _thing(dice, name, most, kinds, advanced):
    """The thing, its phrase, and whether that holds its name. An @ in a phrase is where an adjective goes."""
    words = vocabulary()[name]
    word = words[0] if dice.random() < 0.55 else dice.choice(words)
    is_literal, is_plural = word == name, re.search("[^siu]s$", word)
    chances = {"one": 0.52 + 0.1 * (kinds > 1), "counted": 0.36, "some": 0.1, "many": 0.02 + 0.04 * advanced}
    [form] = dice.choices(list(chances), chances.values())
    if is_plural:
        counts, number = [1], _said(dice, "{|||some|the|my|a pair of|a bunch of}")
    elif form == "one" or most == 1:
        counts, number = [1], _said(dice, WORDING["one"])
    elif form == "counted":
        counts = [dice.randint(2, most)]
        number = _said(dice, WORDING["counts"][counts[0] - 2])
    elif form == "some" or most < 6:
        counts, number = list(range(2, min(most, 5) + 1))[-3:], _said(dice, WORDING["some"])
    else:
        counts, number = [6], _said(dice, WORDING["many"])
    noun = word if counts == [1] else _plural(word)
    if advanced and word in PLURALS and counts != [1]:
        noun, number = PLURALS[word], number or "some"
    colour = dice.choice(sorted(WORDING["colours"])) if dice.random() < 0.42 else None
    tint = _said(dice, WORDING["colours"][colour]) if colour else ""
    quality = _said(dice, WORDING["adjectives"]) if dice.random() < 0.25 else ""
    forms = ["{n} @{q} {t} {w}"] * 12
    if colour and kinds == 1:
        forms += ["{n} @{q} {w} in {t}", "{n} @{q} {w}, {t}", "{n} {w}, make it {t}"]
        forms += ["{n} @{q} {w}" + _said(dice, WORDING["late"]) + " {t}" for _ in range(6 * advanced)]
    if form == "counted" and len(counts) == 1 and counts != [1] and kinds == 1:
        forms += [
            "{q} {t} {w}, " + _said(dice, WORDING["counts"][counts[0] - 2]).removesuffix(" of") + " of them"
        ]
    phrase = dice.choice(forms).format(n=number, q=quality, t=tint, w=noun)
    if kinds == 1 and dice.random() < 0.15:
        phrase += " " + _said(dice, WORDING["doing"])
    return Thing(name, counts, colour), phrase, is_literal


def _plural(word):
    if " of " in word:
        vessel, _, content = word.partition(" of ")
        return f"{_plural(vessel)} of {content}"
    return re.sub(r"(?<=[^aeiou])ys$", "ies", word + ("es" if re.search("(s|x|ch|sh)$", word) else "s"))


def _joined(dice, phrases, relations):
    if relations == ["and", "and"] and dice.random() < 0.6:
        return f"{phrases[0]}, {phrases[1]} and {phrases[2]}"
    text = phrases[0]
    for phrase, relation in zip(phrases[1:], relations, strict=True):
        frame = _said(dice, WORDING["relations"][relation])
        text = re.sub(r"\bA\b", "{0}", re.sub(r"\bB\b", "{1}", frame)).format(text, phrase)
    return text


def _demands(dice):
    """None for a fifth of the requests. A demand that goes against an earlier one is left out."""
    if dice.random() < 0.2:
        return []
    kinds = [kind for kind, chance in [*KINDS.items(), ("without", 0.04)] if dice.random() < chance]
    demands = []
    for kind in dice.sample(kinds, min(len(kinds), 4)):
        known = [demand for demand in WORDING["demand"] if demand["kind"] == kind and demand not in demands]
        [demand] = dice.choices(known, [demand.get("weight", 1) for demand in known])
        if all(_limits_of([*demands, demand]).values()):
            demands.append(demand)
    return demands


def _limits_of(demands):
    limits = {}
    for slot, values in (pair for demand in demands for pair in demand["limits"].items()):
        earlier = limits.get(slot, values)
        both = {*earlier, *values} if slot == "without" else set(earlier) & set(values)
        limits[slot] = sorted(both)
    if "room" in limits and "place" in limits:
        free = [side for side in limits["room"] if side not in limits["place"][0]]
        opposed = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
        facing = [side for side in free if opposed[side] in limits["place"][0]]
        limits["room"] = facing or (free if limits["place"] == ["centre"] else [])
    return limits


def _decoy(dice):
    """A clause that names a thing which is not to be painted. A mark follows a name that is hinted at."""
    name = dice.choice(sorted(vocabulary()))
    clause, word = _said(dice, WORDING["decoys"]), vocabulary()[name][0]
    mark = "" if re.match("(but |and )?no |without|leave", clause) else f"<{name}>"
    return clause.replace("OTHERS", _plural(word) + mark).replace("OTHER", word + mark)


def _hinted(marked, prompt, with_homes):
    """The library's own hints, and the decoys' too, since it cannot tell every decoy from a subject."""
    hints = {mention.end: mention.name for mention in mentions(prompt) if mention.name}
    if decoy := re.search(r"<(\w+)>", marked):
        hints[decoy.start()] = next(name for name in vocabulary() if name.lower() == decoy[1].lower())
    for end in sorted(hints, reverse=True):
        prompt = prompt[:end] + (hint(hints[end]) if with_homes else f" [{hints[end]}]") + prompt[end:]
    return prompt


def _punctuated(dice, text, clauses):
    if clauses and dice.random() < 0.2:
        text = clauses.pop() + dice.choice([", ", ", ", ": ", ". "]) + text[0].lower() + text[1:]
    for clause in clauses:
        flows = re.match(r"(in|on|at|as|with|without|for|to|like|by|under|against|and|but)\b", clause)
        joint = dice.choice([" "] * 8 * bool(flows) + [", "] * 7 + [". ", ". ", " - ", "; ", " and "])
        text += joint + (clause[0].upper() + clause[1:] if joint == ". " else clause)
    return text + dice.choice(["", "", "", "", ".", ".", "!", "?"])


def _typed(dice, text):
    text = re.sub(r" (?=[,.])", "", " ".join(text.split()))
    text = re.sub(r"\b([Aa]) (?=[aeiou])", r"\1n ", text)
    return dice.choices([text, text[0].upper() + text[1:], text.lower(), text.title()], [3, 5, 2, 0.1])[0]


def _said(dice, form):
    """One of the ways of saying it, innermost braces first."""
    text = "{" + form + "}"
    for name, part in WORDING["parts"].items():
        text = re.sub(rf"\b{name}\b", "{" + part + "}", text)
    while "{" in text:
        text = re.sub(r"\{([^{}]*)\}", lambda found: dice.choice(found[1].split("|")), text)
    return " ".join(text.split())
