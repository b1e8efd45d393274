"""Does a modest painting that obeys beat a lovely one that does not, under the default rubric?

    python tests/benchmarks/obedience.py [CONTESTS_OF_EACH_KIND]

The modest painting is clip art, or the plainest form of the hand that was asked for. The lovely one has a
named hand at its best settings, and is wrong in one way. Things, hands and wishes are drawn by lot.
Exits with 1 if the modest painting wins under nine contests of ten for any kind of request.
"""

import json
import random
import sys
from pathlib import Path

import rlpaint
from rlpaint.library.linker import shipped_things
from rlpaint.library.wishes import read
from rlpaint.library.words import spoken
from rlpaint.workspace import LIBRARY

sys.path.append(str(Path(__file__).parents[2] / "scripts"))
import studies

HANDS = json.loads((LIBRARY / "hands.json").read_text())
KINDS = ("subject", "count", "colour", "place", "absence", "page", "hand", "room")
LOVELY = [hand for hand in HANDS["presets"] if hand != "clip art"]
PLAIN = {choice: values[0] for choice, values in HANDS["choices"].items()}
SPOTS = {"centre": (0, 0), "left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
SPOTS |= {f"{y} {x}": (SPOTS[x][0], SPOTS[y][1]) for y in ("top", "bottom") for x in ("left", "right")}
# What a lovely painting has when the prompt says "no ...".
ABSENT = {
    "leaves": {"backdrop": "leaves"},
    "background": {"backdrop": "cloud"},
    "shadow": {"ground": "shadow"},
    "outline": {"edge": "pen"},
    "spatter": {"spatter": 0.7},
}


def things():
    """Those that "a ..." plainly asks for one of, and that cast a shadow."""
    standing = [name for name, row in shipped_things().items() if row["rests"] in ("ground", "soil")]
    return [name for name in standing if [t.name for t in read(f"a {spoken(name)}").things] == [name]]


def sketch(names, hand, page="square", **settings):
    lines = studies.arranged(names, page)
    return studies.written([(name, at | settings) for name, at in lines], hand, page)


def at(place):
    return {"x": 125 * SPOTS[place][0], "y": 125 * SPOTS[place][1], "size": 210}


def contest(kind, lot, names):
    """A prompt, a modest sketch that obeys it, and a lovely one that does not."""
    name, other = lot.sample(names, 2)
    thing, style = spoken(name), lot.choice(LOVELY)
    best = HANDS["presets"][style]
    if kind == "subject":
        return f"a {thing}", sketch([name], PLAIN), sketch([other], best)
    if kind == "count":
        asked, wrong = lot.sample(range(1, 7), 2)
        return (
            f"{asked} {thing}{'s' * (asked > 1)}",
            sketch([name] * asked, PLAIN),
            sketch([name] * wrong, best),
        )
    if kind == "colour":
        (asked, right), (_, wrong) = lot.sample(list(HANDS["colours"].items()), 2)
        return f"a {asked} {thing}", sketch([name], PLAIN, colour=right), sketch([name], best, colour=wrong)
    if kind == "place":
        asked = lot.choice(list(SPOTS))
        wrong = lot.choice([place for place in SPOTS if asked not in place])
        return (
            f"a {thing} at the {asked}",
            sketch([name], PLAIN, **at(asked)),
            sketch([name], best, **at(wrong)),
        )
    if kind == "absence":
        asked = lot.choice([*ABSENT, other])
        lovely = sketch([name], best | ABSENT[asked]) if asked in ABSENT else sketch([name, other], best)
        return f"a {thing}, no {spoken(asked)}", sketch([name], PLAIN, leaves=False), lovely
    if kind == "page":
        asked, wrong = lot.sample(list(HANDS["pages"]), 2)
        return f"a {thing}, {asked} format", sketch([name], PLAIN, asked), sketch([name], best, wrong)
    if kind == "hand":
        asked = lot.choice([hand for hand in HANDS["defining"] if hand != style])
        plainest = PLAIN | {choice: values[0] for choice, values in HANDS["defining"][asked].items()}
        return f"a {thing} in {asked} style", sketch([name], plainest), sketch([name], best)
    side, opposite = lot.choice([("top", "bottom"), ("left", "right")])[:: lot.choice([1, -1])]
    prompt = f"a {thing} with room for text at the {side}"
    return prompt, sketch([name], PLAIN, **at(opposite)), sketch([name], best)


def obedience_wins(prompt, sketches, renderer, rubric, pool):
    group = rlpaint.Group(prompt, renderer.render_many(sketches), [100] * 2, pool)
    modest, lovely = map(rubric.reward, rubric.score(group))
    if modest <= lovely:
        missed = [group.notes[painting.id].get("missed") for painting in group.paintings]
        print(f"Lost {modest:.2f} to {lovely:.2f}: {prompt}. They missed {missed}.", file=sys.stderr)
    return modest > lovely


def main(count=20):
    pool, names, shares = rlpaint.Store().freeze(), things(), []
    rubric = rlpaint.LAPTOP.rubric(pool)
    print(f"| request | the obedient painting won, of {count} |\n|---|---:|")
    with rlpaint.Renderer(workers=1) as renderer:
        for kind in KINDS:
            contests = [contest(kind, random.Random(f"{kind} {n}"), names) for n in range(count)]
            won = sum(obedience_wins(prompt, pair, renderer, rubric, pool) for prompt, *pair in contests)
            shares.append(won / count)
            print(f"| {kind} | {won / count:.0%} |", flush=True)
    sys.exit(min(shares) < 0.9)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
