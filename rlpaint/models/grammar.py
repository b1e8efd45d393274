"""Which tokens a painter of the library may write next. The grammar is kept beside its adapter."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from rlpaint.library.linker import HANDS, names, shipped_things
from rlpaint.library.words import colours_in, mentions

NAME, END = "NAME", "end"  # the text that stands for a thing's name, and the state after the last text
COLOURS = ("tint", "colour")  # the lists of texts that give a thing another colour than its own
HINT = re.compile(r" \[(\w+)(?:, \w+)?\]")
Thread = tuple[tuple[int, ...], str]  # the tokens that are left of one text, and the state after it


def hint(name: str) -> str:
    """A thing's name, and the kind of place where it is at home if it has one."""
    home = shipped_things().get(name, {}).get("home")
    return f" [{name}, {home}]" if home else f" [{name}]"


def hinted(prompt: str) -> str:
    """The prompt with a hint after each thing's words, as in "two yachts [boat, marine]"."""
    for mention in reversed(mentions(prompt)):
        if mention.name:
            prompt = prompt[: mention.end] + hint(mention.name) + prompt[mention.end :]
    return prompt


def unhinted(prompt: str) -> str:
    return HINT.sub(lambda found: "" if found[1] in names() else found[0], prompt)


@dataclass(frozen=True, eq=False)
class Grammar:
    """`rules` leads from each state, by the name of a list of `texts`, to the next state."""

    tokenizer: Any
    texts: dict[str, list[str]]
    rules: dict[str, dict[str, str]]

    def holding(self, held: Collection[str]) -> "Grammar":
        """The grammar in which each of these texts is the only one of its list."""
        made = {slot: [text for text in texts if text in held] for slot, texts in self.texts.items()}
        return replace(self, texts={slot: made[slot] or texts for slot, texts in self.texts.items()})


class Reply:
    """A reply as it is written. Of the library's things, it may name those that its prompt hints at.

    It may give a thing only a colour that the prompt has, or it would take "blossom" for "blue".
    """

    def __init__(self, grammar: Grammar, prompt: list[int]) -> None:
        text = grammar.tokenizer.decode(prompt)
        self.grammar, self.names = grammar, [f" {name}" for name in set(HINT.findall(text)) & names()]
        # The plan has a colour's name, and the code its value.
        self.colours = [spelling for name in colours_in(text) for spelling in (name, HANDS["colours"][name])]
        self.threads = self._from("start")

    def allowed(self) -> list[int]:
        """The tokens that may come next. After the end token, that is only the end token again."""
        return sorted({tokens[0] for tokens, _ in self.threads}) or [self.grammar.tokenizer.eos_token_id]

    def add(self, token: int) -> None:
        live = [(tokens[1:], state) for tokens, state in self.threads if tokens[0] == token]
        self.threads = [thread for thread in live if thread[0]]
        for state in {state for tokens, state in live if not tokens and state}:
            self.threads += self._from(state)

    def _from(self, state: str) -> list[Thread]:
        if state == END:
            return [((self.grammar.tokenizer.eos_token_id,), "")]
        threads = []
        for slot, following in self.grammar.rules[state].items():
            texts = self.grammar.texts[slot]
            if slot in COLOURS:
                texts = [text for text in texts if any(colour in text for colour in self.colours)]
            for text in self.names if texts == [NAME] else texts:
                threads.append((tokens_of(self.grammar.tokenizer, text), following))
        return threads


@cache
def tokens_of(tokenizer: Any, text: str) -> tuple[int, ...]:
    return tuple(tokenizer.encode(text, add_special_tokens=False))
