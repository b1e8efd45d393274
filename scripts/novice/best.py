"""Each hand's best settings for each thing, as they were chosen by eye."""

import csv
import json

from rlpaint.workspace import LIBRARY

PRESETS = json.loads((LIBRARY / "hands.json").read_text("utf-8"))["presets"]
with (LIBRARY / "chosen.csv").open(encoding="utf-8") as _file:
    THINGS = {row["name"]: row for row in csv.DictReader(_file)}

OUTDOORS = {
    "ground": ["grass"],
    "backdrop": ["hills", "trees", "garden"],
    "wash": ["blue", "green", "purple"],
}
COUNTRY = {"ground": ["grass"], "backdrop": ["hills"], "wash": ["blue"]}
# Blind raters liked an object better before a few puddles of colour than on a table in a room.
STUDY = {"ground": ["shadow"], "backdrop": ["cloud"], "wash": ["blue", "yellow", "green"]}
# What a thing rests on comes before its kind.
SCENES = {
    "water": {"ground": ["water"], "backdrop": ["sea", "hills"], "wash": ["blue"]},
    "underwater": {"ground": ["wash"], "backdrop": ["cloud"], "wash": ["blue"]},
    "animal": OUTDOORS,
    "plant": {"ground": ["grass"], "backdrop": ["cloud", "garden"], "wash": ["blue", "purple"]},
    "nature": COUNTRY,
    "vehicle": COUNTRY,
    "building": COUNTRY,
}
OWN_SCENE = {"ink": ["backdrop"], "botanical": ["backdrop"], "clip art": ["backdrop", "ground"]}


def best(hand, name):
    """For each choice of the hand and of the palette, the values that are as good as any."""
    thing = THINGS[name]
    preset = {choice: [value] for choice, value in PRESETS[hand].items()}
    scene = SCENES.get(thing["rests"]) or SCENES.get(thing["kind"], STUDY)
    own = {choice: preset[choice] for choice in OWN_SCENE.get(hand, ())}
    if hand == "ink" and scene is STUDY:  # its sun comes with mountains
        own = {"backdrop": ["bare", "sweep"]}
    return preset | scene | own | {"shade": ["violet", "indigo"], "paper": ["white", "ivory"]}
