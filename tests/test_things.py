"""The list of things, and the drawings of our own."""

import csv
import json
import re
from collections import Counter

import pytest

from rlpaint.library.linker import link, shipped_library
from rlpaint.workspace import LIBRARY

ROWS = list(csv.DictReader((LIBRARY / "chosen.csv").read_text("utf-8").splitlines()))
OWN = {row["name"]: row["rests"] for row in ROWS if not row["icon"]}

# In place of painting a thing, this draws it with two seeds and names what is wrong with it.
INSPECTOR = """
const faults = [];
function paintThing({ name, rests, leafy }, describe) {
  const [thing, other] = [1, 2].map(seed => (reseed(seed), describe()));
  const colours = new Set(thing.parts.map(part => part[1]));
  const leaves = thing.parts.filter(part => part[3] === "leaf");
  const checks = {
    points: thing.parts.flatMap(part => part[2].flat(2)).every(Number.isFinite),
    rests: thing.rests === rests,
    dyed: colours.has(thing.dyed[0]),
    colours: colours.size <= 12,
    seat: thing.seat === undefined || (thing.seat > 0 && thing.seat < 1),
    leaves: leaves.length < thing.parts.length && (!leafy || leaves.length > 0),
    varies: JSON.stringify(thing) !== JSON.stringify(other),
  };
  for (const check in checks) if (!checks[check]) faults.push(`${name} ${check}`);
}
"""
LEAFY = {"tulip", "rose", "sunflower", "waterLily", "tree", "branch", "lemon", "apple", "grapes", "hyacinth"}


def defined(code):
    return re.findall(r"^function (\w+)\(", code, re.MULTILINE)


def test_about_600_things_are_listed_and_each_has_one_function():
    functions = Counter(name for file in LIBRARY.glob("*/*.js") for name in defined(file.read_text("utf-8")))
    assert [name for name, count in functions.items() if count > 1] == []
    assert len(ROWS) >= 570 and [row["name"] for row in ROWS if row["name"] not in functions] == []


def test_none_of_our_things_links_another():
    things = {row["name"] for row in ROWS}
    for name in OWN:
        assert things & set(defined(link(f"page(); {name}();"))) == {name}


@pytest.mark.slow
def test_our_things_are_drawn_as_listed_and_vary_with_the_seed(renderer):
    settings = [{"name": name, "rests": rests, "leafy": name in LEAFY} for name, rests in OWN.items()]
    calls = "".join(f"{at['name']}({json.dumps(at)});\n" for at in settings)
    setup = f"function setup() {{ page(64, 64);\n{calls}throw new Error(`faults: [${{faults}}]`); }}"
    sketch = f"const palette = {{}};\nconst hand = {{}};\n{INSPECTOR}\n{setup}"
    assert "faults: []" in renderer.render(sketch).message


def test_a_dye_picks_the_colours_that_a_sketch_replaces():
    def dyed(name):
        return json.loads(re.search(r'"dyed": (\[.*?\])', shipped_library()[name].source)[1])

    assert dyed("wiltedFlower") == ["#cd0e1e", "#f7153a", "#96030d"]  # its petals, and not its stalk
    assert all(dyed(row["name"]) for row in ROWS if row["dye"])
