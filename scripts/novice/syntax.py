"""How a sketch is spelt: the text of each choice, and the grammar that joins them."""

import json

from rlpaint.library.linker import HANDS
from rlpaint.models.grammar import END, NAME

STEP, MOST_LINES = 20, 10  # pixels between one number and the next, and things in a sketch
COUNTS = ["one", "two", "three", "four", "five", "six"]
RELATIONS = ["and", "right of", "on", "in", "above", "under", "holding", "carrying"]
SIDES = ["top", "bottom", "left", "right"]
PLACES = ["centre", *SIDES, "top left", "top right", "bottom left", "bottom right"]
ABSENCES = ["leaves", "background", "shadow", "outline", "spatter"]
MIXED = "mixed"  # a hand of which no choice is settled
POSES = {
    "foot": 'pin: "foot", ',
    "top": 'pin: "top", ',
    "perched": 'pin: "foot", shadow: false, ',
    "aloft": "shadow: false, ",
}


def _spelt(form, values):
    """The text for each value. `values` is a list, or maps a value to what is written for it."""
    written = values if isinstance(values, dict) else {value: value for value in values}
    return {value: form.replace("@", str(text)) for value, text in written.items()}


def _hand_choice(choice, values):
    opening = "const hand = { " if choice == "fill" else ""
    closing = " };\n\n" if choice == "spatter" else ", "
    return _spelt(f"{opening}{choice}: @{closing}", {value: json.dumps(value) for value in values})


_SIZES = {name: f"{wide}, {tall}" for name, (wide, tall) in HANDS["pages"].items()}
# The plan, which is the sketch's first line, is written in the model's ordinary tokens.
WORDS = {
    "count": _spelt(" @", dict(enumerate(COUNTS, 1))),
    "tint": _spelt(" @", list(HANDS["colours"])),
    "name": {NAME: NAME},
    "relation": _spelt(" @", RELATIONS),
    "comma": {None: ","},
    "place": _spelt(" @,", PLACES),
    "without": _spelt(" no @,", ABSENCES),
    "hand": _spelt(" @", [*HANDS["defining"], MIXED]),
}
# Each text of the code is one new token, called a piece.
PIECES = {
    "opening": {None: "```js\n// Plan:"},
    "paper": _spelt('\nconst palette = { paper: "@", ', HANDS["papers"]),
    "wash": _spelt('wash: "@", ', HANDS["washes"]),
    "shade": _spelt('shade: "@", ', HANDS["shades"]),
    "hour": _spelt('hour: "@" };\n', HANDS["hours"]),
    **{choice: _hand_choice(choice, values) for choice, values in HANDS["choices"].items()},
    "page": _spelt("function setup() {\n  page(@, ", _SIZES),
    "room": {None: "{ seed: 0 });\n "} | _spelt('{ room: "@", seed: 0 });\n ', SIDES),
    "x": _spelt("({ x: @, ", range(-380, 381, STEP)),
    "y": _spelt("y: @, ", range(-280, 301, STEP)),
    "size": _spelt("size: @, ", range(60, 501, STEP)),
    "pose": POSES,
    "flip": {None: "flip: true, "},
    "colour": _spelt('colour: "@", ', HANDS["colours"]),
    "leafless": {None: "leaves: false, "},
    "more": _spelt("seed: @ });\n ", range(1, MOST_LINES)),
    "last": _spelt("seed: @ });\n}\n```", range(1, MOST_LINES + 1)),
}
TEXTS = WORDS | PIECES
SETTINGS = ["paper", "wash", "shade", "hour", *HANDS["choices"], "page", "room"]


def grammar():
    """`rules` leads from each state, by the name of a list of `texts`, to the next."""
    texts = {slot: list(options.values()) for slot, options in TEXTS.items()}
    rules = {}

    def chain(label, slots, optional, ending):
        """States for slots that follow each other. `ending` is the rule after the last. Gives the first."""
        rule = ending
        for slot in reversed(slots):
            rules[f"{label} after {slot}"] = rule
            rule = {slot: f"{label} after {slot}"} | (rule if slot in optional else {})
        return rule

    line, extras = None, ["pose", "flip", "colour", "leafless"]
    for number in range(MOST_LINES, 0, -1):
        texts[f"last {number}"] = [TEXTS["last"][number]]
        ending = {f"last {number}": END}
        if line:
            texts[f"more {number}"], rules[f"line {number + 1}"] = [TEXTS["more"][number]], line
            ending[f"more {number}"] = f"line {number + 1}"
        line = chain(f"line {number}", ["name", "x", "y", "size", *extras], extras, ending)
    rule = chain("settings", ["hand", *SETTINGS], [], line)
    for number in (2, 1):
        rule = chain(f"absence {number}", ["without"], ["without"], rule)
    rest, thing = chain("plan", ["comma", "place"], ["place"], rule), None
    for number in (3, 2, 1):
        ending = rest | (chain(f"thing {number}", ["relation"], [], thing) if thing else {})
        thing = chain(f"thing {number}", ["count", "tint", "name"], ["tint"], ending)
    rules["start"] = chain("plan", ["opening"], [], thing)
    used = {slot for rule in rules.values() for slot in rule}
    return {"texts": {slot: texts[slot] for slot in texts if slot in used}, "rules": rules}
