"""Prompts as people type them. All that a prompt says is true of its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rlpaint.laptop.library.colours import NATURAL
from rlpaint.laptop.library.plans import Plan, Test
from rlpaint.laptop.library.subjects import FLOWERS, FRUITS

from rlpaint.laptop.library import layouts

# Each subject's own name comes first, and is used most.
NAMES = {
    "hibiscus": ("hibiscus", "hibiscus flower", "hibiscus bloom", "tropical flower", "rose mallow"),
    "tulip": ("tulip", "tulip flower", "Dutch tulip", "spring tulip"),
    "daisy": ("daisy", "daisy flower", "marguerite", "gerbera", "oxeye daisy"),
    "poppy": ("poppy", "poppy flower", "field poppy", "wild poppy"),
    "sunflower": ("sunflower", "sun flower", "helianthus"),
    "iris": ("iris", "iris flower", "bearded iris", "flag iris"),
    "cherry blossom": (
        *("cherry blossom", "sakura", "blossom", "cherry blossom branch", "sakura branch"),
        *("blossom branch", "cherry branch", "plum blossom"),
    ),
    "lemon": ("lemon", "citrus", "citrus fruit", "Sicilian lemon"),
    "pear": ("pear", "ripe pear", "Bartlett pear"),
    "fern": ("fern", "fern frond", "fern leaf", "frond", "bracken"),
    "butterfly": ("butterfly", "moth", "garden butterfly", "monarch butterfly"),
    "koi": ("koi", "koi fish", "carp", "goldfish", "fish", "koi carp"),
    "bird": ("bird", "songbird", "robin", "little bird", "finch", "sparrow", "wren"),
    "mountain": ("mountain", "peak", "mountain peak", "alp", "hill", "summit"),
    "boat": ("boat", "sailboat", "sailing boat", "yacht", "sail boat", "ship", "dinghy", "sailing ship"),
}
# Words for a whole view, which say nothing of how many things are in it.
VIEWS = {
    "mountain": ("landscape", "mountain landscape", "mountain range", "mountain scene", "alpine view"),
    "boat": ("seascape", "harbour", "harbor", "sailing scene", "harbour scene"),
}
# Words that leave the choice of subject to the painter.
KINDS = {"flower": FLOWERS, "bloom": FLOWERS, "fruit": FRUITS, "plant": ("fern",), "insect": ("butterfly",)}

WORDS = {
    subject: (*names, *VIEWS.get(subject, ()), *(kind for kind in KINDS if subject in KINDS[kind]))
    for subject, names in NAMES.items()
}
COLOUR_WORDS = {
    "red": ("red", "crimson", "scarlet", "ruby", "vermilion", "bright red"),
    "pink": ("pink", "blush", "rosy", "rose pink"),
    "peach": ("peach", "apricot", "peachy"),
    "coral": ("coral", "salmon"),
    "orange": ("orange", "tangerine", "burnt orange"),
    "yellow": ("yellow", "canary yellow", "bright yellow"),
    "gold": ("gold", "golden", "amber", "ochre"),
    "green": ("green", "emerald", "olive", "jade"),
    "teal": ("teal", "blue-green"),
    "turquoise": ("turquoise", "aqua", "cyan"),
    "blue": ("blue", "cobalt", "azure", "sky blue", "ultramarine"),
    "navy": ("navy", "navy blue", "dark blue", "indigo"),
    "purple": ("purple", "violet", "deep purple"),
    "lavender": ("lavender", "lilac", "mauve"),
    "magenta": ("magenta", "fuchsia", "hot pink"),
    "burgundy": ("burgundy", "maroon", "dark red", "wine red"),
    "brown": ("brown", "sepia", "chestnut"),
    "grey": ("grey", "gray", "silver"),
    "white": ("white", "ivory", "cream", "snow white"),
    "black": ("black", "jet black", "ebony"),
}
UNCHANGING = ("koi", "fish", "carp", "sakura", "citrus", "bracken", "helianthus", "fruit")
MEDIA = (
    ("watercolour",) * 5 + ("watercolor",) * 5 + ("water colour", "water color", "water-colour", "aquarelle")
)


@dataclass(frozen=True)
class Wish:
    """Something that a prompt may ask for, with an adjective before the noun or a phrase after it."""

    holds: Test
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


def _in_layout(*names: str) -> Test:
    return lambda plan: plan.layout.name in names


def _on_backdrop(*names: str) -> Test:
    return lambda plan: plan.backdrop in names


VASE = Wish(_in_layout("in a vase", "one in a vase"), after=("in a vase",) * 4 + ("arranged in a vase",))
SETTINGS = (
    VASE,
    VASE,
    Wish(lambda plan: plan.night, ("moonlit",), ("at night", "at night", "at midnight", "on dark paper")),
    Wish(_on_backdrop(layouts.SUNSET), after=("at sunset", "at sunset", "at dawn", "at dusk", "at sunrise")),
    Wish(_in_layout("a meadow"), after=("in a meadow", "in a field", "in the grass", "in a garden")),
    Wish(_in_layout("close up"), ("big", "large", "close-up"), ("close up", "up close", "in close-up")),
    Wish(_in_layout("far off"), ("distant", "faraway"), ("far off", "in the distance", "on the horizon")),
    Wish(_in_layout("on a table"), after=("on a table", "as a still life", "on the kitchen table")),
    Wish(_in_layout("cut open"), ("sliced", "cut"), ("cut in half", "cut open", "with a slice")),
    Wish(_in_layout("by a lake"), after=("by a lake", "over a lake", "and a lake", "above the water")),
    Wish(_in_layout("with pines"), after=("with pines", "with pine trees", "and a forest", "with trees")),
    Wish(_in_layout("with a bud"), after=("with a bud", "and its bud")),
    Wish(
        _on_backdrop(layouts.POND, layouts.LILIES), after=("in a pond", "in the water", "swimming in a pond")
    ),
    Wish(_on_backdrop(layouts.LILIES), after=("with lily pads", "among lily pads", "in a lily pond")),
    Wish(_on_backdrop(layouts.FOLIAGE), ("leafy",), ("with leaves", "among leaves", "with foliage")),
    Wish(lambda plan: plan.subject == "bird", after=("on a branch", "perched on a twig", "in a tree")),
    Wish(lambda plan: plan.subject == "boat", after=("at sea", "on the water", "on a lake", "on the ocean")),
)
MANNERS = (
    Wish(lambda plan: plan.edges == "loose", ("loose", "loose", "dreamy", "splashy"), ("in a loose style",)),
    Wish(lambda plan: plan.edges == "crisp", ("crisp", "neat", "detailed"), ("with crisp edges",)),
    Wish(
        lambda plan: plan.tone == "pale", ("pale", "pale", "soft", "pastel", "delicate"), ("in soft tones",)
    ),
    Wish(lambda plan: plan.tone == "vivid", ("vivid", "vivid", "bold", "vibrant"), ("in rich colours",)),
    Wish(lambda plan: plan.inked, ("inked",), ("with ink lines", "in ink and wash", "with pen outlines")),
)

# "{a}" is the thing with its article or number, "{bare}" is without, and "{medium}" spells watercolour.
PLAIN_FRAMES = (
    *("{bare}", "{a}", "Draw {a} in {medium}", "Paint {a}") * 4,
    *("Draw {a}", "Paint {a} in {medium}", "{a} in {medium}", "{medium} {bare}") * 2,
)
FRAMES = (
    *PLAIN_FRAMES,
    *("{bare}, {medium}", "{bare} painting", "{bare} {medium}", "{medium} of {a}", "{medium}: {bare}"),
    *("A {medium} of {a}", "A {medium} painting of {a}", "A picture of {a}", "A study of {a}"),
    *("Sketch {a}", "Paint me {a}", "Make {a}", "Create a {medium} of {a}", "Show me {a}", "Give me {a}"),
    *("Please paint {a}", "{a}, please", "Draw me {a}", "Generate an image of {a}", "Illustrate {a}"),
    *("Can you paint {a}?", "Could you draw {a} for me?", "Would you do {a} in {medium}?", "How about {a}?"),
    *("I want {a}", "I'd like {a} in {medium}", "I would love a painting of {a}", "I need a picture of {a}"),
    *("Let's paint {a}", "Try {a}", "Just {a}", "Hi, can I get {a}?", "Use {medium} to paint {a}"),
    *("Write a p5.js sketch of {a}", "Something with {a}", "Subject: {bare}", "Do {a} next"),
)
OPENINGS = (
    "For my mum:",
    "Hello!",
    "It's raining, so",
    "Okay, now",
    "My friend is moving house.",
    "Quick one:",
)
CLOSINGS = (
    *("for my kitchen", "for a birthday card", "for my sister", "to hang in the hall", "for a postcard"),
    *("for the nursery", "as a gift", "for my wall", "when you can", "if you can", "for our anniversary"),
    *("to cheer me up", "that I can frame", "for a book cover", "like an artist would", "for my desk"),
)
PRAISE = ("beautiful", "pretty", "lovely", "nice", "simple", "elegant", "cheerful", "graceful")
COUNTS = {
    1: ("a",) * 9 + ("one", "a single", "the"),
    2: ("two", "two", "two", "a pair of", "a couple of", "2", "", "some"),
    3: ("three", "three", "three", "a trio of", "3", "a few", "some", "", ""),
    4: ("", "", "some", "several", "a bouquet of", "a bouquet of", "a bunch of"),
    5: ("", "", "several", "several", "lots of", "many", "five", "some"),
}


def prompt(plan: Plan, coloured: bool, wishes: Sequence[Wish], rng: Random) -> str:
    """What someone might have typed to get this plan. It names the colour only if `coloured`."""
    number, thing = _describe(plan, coloured, wishes, rng)
    counted = f"{_article(thing) if number == 'a' else number} {thing}".strip()
    bare = thing if number in ("a", "the") else counted
    text = rng.choice(FRAMES).format(a=counted, bare=bare, medium=rng.choice(MEDIA))
    aside = rng.random()
    if aside < 0.09 and "?" not in text:
        text = f"{text} {rng.choice(CLOSINGS)}"
    elif aside > 0.97:
        text = f"{rng.choice(OPENINGS)} {text if text.startswith('I') else text.lower()}"
    if not text.endswith("?"):
        text += rng.choices(["", ".", "!"], [15, 4, 1])[0]
    sentence = text[0].upper() + text[1:]
    return rng.choices([text, sentence, text.lower(), text.title(), text.upper()], [30, 30, 33, 4, 3])[0]


def _describe(plan: Plan, coloured: bool, wishes: Sequence[Wish], rng: Random) -> tuple[str, str]:
    """The number, such as "two" or "a", and what follows it, such as "loose red tulips in a vase"."""
    number, noun = _noun(plan, rng)
    before: list[str] = []
    after: list[str] = []
    for wish in wishes:
        phrase = rng.choice(wish.before + wish.after)
        (before if phrase in wish.before else after).append(phrase)
    if not before and rng.random() < 0.06:
        before.append(rng.choice(PRAISE))
    if plan.guest:
        after.insert(0, _guest(plan, rng))
    if coloured:
        colour = _mostly_first(COLOUR_WORDS[plan.colour], rng)
        if plan.guest or rng.random() < 0.85:
            before.append(colour)
        else:
            after.insert(
                0, rng.choice(("in {}", "in {}", "in shades of {}", "coloured {}", "({})")).format(colour)
            )
    return number, " ".join([*before, noun, *after])


def _noun(plan: Plan, rng: Random) -> tuple[str, str]:
    if plan.subject in VIEWS and not plan.guest and rng.random() < 0.2:
        return "a", rng.choice(VIEWS[plan.subject])
    kinds = [kind for kind, members in KINDS.items() if plan.subject in members]
    vague = kinds and not plan.guest and rng.random() < 0.07
    names = NAMES.get(plan.subject, (plan.subject,))
    noun = kinds[0 if rng.random() < 0.8 else -1] if vague else _mostly_first(names, rng)
    count = plan.layout.count
    # "A tulip" names a subject more than it counts one, so it may be answered with several.
    if count > 1 and rng.random() < 0.4:
        return "a", noun
    # One branch bears many blossoms, and one mountain has others behind it.
    if count == 1 and noun in ("cherry blossom", "blossom", "mountain", "peak", "alp") and rng.random() < 0.4:
        return "", plural(noun)
    if plan.guest and count > 1:
        return "", plural(noun)
    return rng.choice(COUNTS[count]), noun if count == 1 else plural(noun)


def _guest(plan: Plan, rng: Random) -> str:
    noun = _mostly_first(NAMES[plan.guest], rng)
    several = sum(slot.part == layouts.GUEST for slot in plan.slots) > 1
    thing = plural(noun) if several else noun
    if plan.guest_colour not in NATURAL[plan.guest] or rng.random() < 0.2:
        thing = f"{_mostly_first(COLOUR_WORDS[plan.guest_colour], rng)} {thing}"
    link = rng.choice(("and", "and", "with", "with", "among" if several else "near"))
    return f"{link} {thing}" if several else f"{link} {_article(thing)} {thing}"


def plural(noun: str) -> str:
    if noun.endswith(UNCHANGING):
        return noun
    if noun.endswith("leaf"):
        return noun.removesuffix("f") + "ves"
    if noun.endswith("y") and not noun.endswith(("ay", "ey", "oy")):
        return noun.removesuffix("y") + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _article(phrase: str) -> str:
    return "an" if phrase[0] in "aeiou" else "a"


def _mostly_first(words: Sequence[str], rng: Random) -> str:
    return words[0] if rng.random() < 0.55 else rng.choice(words)
