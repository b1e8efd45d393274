"""Split a prompt into terms, and give each the roles that it has in its place.

What is known of English is in three tables in data/library. grammar.toml explains the roles and the rules.
"""

import csv
import difflib
import re
import tomllib
import unicodedata
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from spellchecker import SpellChecker

from rlpaint.library import own
from rlpaint.workspace import LIBRARY

Roles = dict[str, str]  # each with its value, such as {"COLOUR": "red"}, or with ""
GRAMMAR = tomllib.loads((LIBRARY / "grammar.toml").read_text("utf-8"))
TOKEN = re.compile(r"(?<=\w)['\u2019][sS]\b|(?:[^\W_]|[\u0300-\u036f])+|[.,;:!?()&+/\n\u2013\u2014]|(?<= )-")
COLUMNS = {"same": "THING", "near": "THING NEAR", "general": "THING GENERAL", "setting": "SETTING"}
LONGEST_PHRASE = 6  # tokens
COMMON = 1500  # uses in the dictionary's count, which about 15,000 words reach


class Term(NamedTuple):
    """A word or a known phrase, by its place in the prompt."""

    start: int
    end: int
    roles: Roles


def terms_of(prompt: str) -> list[Term]:
    """The prompt's terms, once each rule has been applied in turn."""
    terms = [Term(0, 0, {"START": ""}), *_looked_up(prompt), Term(len(prompt), len(prompt), {"END": ""})]
    places = defaultdict(set, ANY=set(range(len(terms))))
    for place, term in enumerate(terms):
        for role, value in term.roles.items():
            places[role].add(place)
            places[f"{role}={value}"].add(place)
    for rule in GRAMMAR["rules"]:
        before, [slot], after, changes = map(str.split, re.split(r"\[|\]|->", rule))
        found = _fitting(slot, places)
        if found:
            found &= _past(before, 1, places) & _past(after[::-1], -1, places)
        for place, change in product(found, changes):
            sign, role = change[0], change[1:]
            if sign == "+":
                places[role].add(place)
                terms[place].roles.setdefault(role, "")
            else:
                places[role].discard(place)
                terms[place].roles.pop(role, "")
    return terms


def _fitting(slot: str, places: Mapping[str, set[int]]) -> set[int]:
    """The places of the terms that fit a slot, such as "THING&!PLURAL|SETTING"."""
    fitting: set[int] = set()
    for choice in slot.split("|"):
        kept = places["ANY"]
        for role in choice.split("&"):
            kept = kept - places[role[1:]] if role.startswith("!") else kept & places[role]
        fitting |= kept
    return fitting


def _past(slots: list[str], step: int, places: Mapping[str, set[int]]) -> set[int]:
    """The places just past a run of terms that fit the slots, read forwards (1) or backwards (-1)."""
    reached = places["ANY"]
    for slot in slots:
        fitting = _fitting(slot.removesuffix("*"), places)
        further = {place + step for place in reached & fitting}
        reached = set(reached) if slot.endswith("*") else further
        while further := further - reached:
            reached |= further
            further = {place + step for place in further & fitting}
    return reached


def _looked_up(prompt: str) -> Iterator[Term]:
    tokens = list(TOKEN.finditer(prompt))
    plain = [_plain(token[0]) for token in tokens]
    taught = {
        form: roles
        for name, words in own.subjects().items()
        for form, roles in _forms(";".join(words), {"THING": "", "NAME": name})
    }
    known, at = ChainMap(taught, lexicon()), 0
    while at < len(tokens):
        ends = range(min(at + LONGEST_PHRASE, len(tokens)), at, -1)
        end = next((end for end in ends if " ".join(plain[at:end]) in known), at + 1)
        phrase = " ".join(plain[at:end])
        roles = {phrase.replace(" ", "_"): ""} | (known.get(phrase) or _guessed(phrase))
        if colour := lexicon().get(phrase, {}).get("COLOUR"):  # which a user's "peach" still is
            roles["COLOUR"] = colour
        if tokens[at][0].istitle():
            roles["CAPITAL"] = ""
        if prompt.startswith("-", tokens[end - 1].end()):
            roles["HYPHENED"] = ""
        yield Term(tokens[at].start(), tokens[end - 1].end(), roles)
        at = end


def _guessed(word: str) -> Roles:
    """The roles of a word that is in no table."""
    if re.fullmatch("[1-9][0-9]{0,2}", word):
        return {"COUNT": word}
    uses = _dictionary()[word]
    if not uses and len(word) > 3:
        close = difflib.get_close_matches(word, _spellings()[word[0], len(word)], 20, 0.8)
        swapped = [each for each in close if sorted(each) == sorted(word)]  # "piant" is no pint
        for meant in swapped or close:
            return lexicon()[meant] | {"NEAR": "", "MISSPELT": ""}
    endings = {role: "" for role, ending in GRAMMAR["endings"].items() if re.search(ending, word)}
    return {"UNKNOWN": "", "COMMON" if uses >= COMMON else "RARE": "", **endings}


_dictionary = cache(SpellChecker)


@cache
def _spellings() -> dict[tuple[str, int], list[str]]:
    """The known words that a misspelling might mean, by its first letter and its length."""
    spellings = defaultdict(list)
    for phrase, roles in lexicon().items():
        if "NEAR" not in roles and "LACKING" not in roles and len(phrase) > 3:
            for length in range(len(phrase) - 1, len(phrase) + 2):
                spellings[phrase[0], length].append(phrase)
    return spellings


@cache
def lexicon() -> dict[str, Roles]:
    """Each phrase of the tables, with every role that it may have."""
    entries: list[tuple[str, Roles]] = []
    kinds = {row["name"]: row["kind"] for row in _rows("chosen.csv")}
    for row in _rows("words.csv"):
        thing = {"NAME": row["name"], "KIND": kinds[row["name"]]}
        entries += [(row[column], thing | dict.fromkeys(COLUMNS[column].split(), "")) for column in COLUMNS]
    for row in _rows("lacking.csv"):
        entries.append((row["words"], dict.fromkeys(row["roles"].split(), "") | {"NEAREST": row["nearest"]}))
    entries += [(words, {role: ""}) for role, words in GRAMMAR["roles"].items()]
    for role, values in GRAMMAR["values"].items():
        entries += [(words, {role: value}) for value, words in values.items()]
    forms = [form for words, roles in entries for form in _forms(words, roles)]
    phrases: dict[str, Roles] = defaultdict(dict)
    for phrase, roles in sorted(forms, key=lambda form: "PLURAL" in form[1]):
        merged = roles | phrases[phrase]
        if roles.get("NAME") in (None, merged.get("NAME")):  # glasses are no plural of a glass
            phrases[phrase] = merged
    return dict(phrases)


def _forms(words: str, roles: Roles) -> Iterator[tuple[str, Roles]]:
    """The phrases of a list as they are looked up, and the plurals of nouns."""
    plurals = GRAMMAR["plurals"] if roles.keys() & GRAMMAR["nouns"] else {}
    for phrase in filter(None, (" ".join(TOKEN.findall(_plain(each.strip()))) for each in words.split(";"))):
        yield phrase, roles
        head, of, rest = phrase.partition(" of ")
        for ending, plural in plurals.items():
            if head.endswith(ending):
                yield head.removesuffix(ending) + plural + of + rest, roles | {"PLURAL": ""}


def _plain(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return re.sub("[\u0300-\u036f]", "", decomposed).replace("\u2019", "'")


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((LIBRARY / name).read_text("utf-8").splitlines()))
