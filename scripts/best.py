"""Each hand's best settings for each thing."""

import csv

from rlpaint.library.linker import HANDS
from rlpaint.workspace import LIBRARY

PRESETS = HANDS["presets"]
with (LIBRARY / "chosen.csv").open(encoding="utf-8") as _file:
    THINGS = {row["name"]: row for row in csv.DictReader(_file)}

OUTDOORS = {
    "ground": ["grass"],
    "backdrop": ["hills", "trees", "garden"],
    "wash": ["blue", "green", "purple"],
}
COUNTRY = {"ground": ["grass"], "backdrop": ["hills"], "wash": ["blue"]}
# Blind raters liked an object better before a few puddles of colour than on a table in a room.
STUDY = {"ground": ["shadow"], "backdrop": ["cloud"], "wash": ["blue", "green"]}
SHORE = {"ground": ["sand"], "backdrop": ["sea"], "wash": ["blue"]}
DEPTHS = {"ground": ["shadow"], "backdrop": ["cloud"], "wash": ["blue"]}
SKY = {"ground": ["none"], "backdrop": ["sky", "cloud"], "wash": ["blue"]}
# A thing's name comes first, then what it rests on, and then its kind.
SCENES = {
    **dict.fromkeys(["seashell", "starfish", "crab", "oyster", "parasol", "palmTree", "seagull"], SHORE),
    **dict.fromkeys(["sun", "moon", "fullMoon", "star", "planet", "snowflake", "droplet", "bubbles"], SKY),
    **dict.fromkeys(["spider", "fly", "mosquito", "cockroach", "feather", "spiderWeb"], STUDY),
    "water": {"ground": ["water"], "backdrop": ["sea", "hills"], "wash": ["blue"]},
    "underwater": DEPTHS,
    "animal": OUTDOORS,
    "plant": {"ground": ["grass"], "backdrop": ["cloud", "garden"], "wash": ["blue", "purple"]},
    "nature": COUNTRY,
    "vehicle": COUNTRY,
    "building": COUNTRY,
}
OWN_SCENE = {"ink": ["backdrop"], "botanical": ["backdrop"], "clip art": ["backdrop", "ground"]}


def best(hand, name, scene=None):
    """For each choice of the hand and of the palette, the values that are as good as any."""
    thing = THINGS[name]
    preset = {choice: [value] for choice, value in PRESETS[hand].items()}
    scene = scene or SCENES.get(name) or SCENES.get(thing["rests"]) or SCENES.get(thing["kind"], STUDY)
    own = {choice: preset[choice] for choice in OWN_SCENE.get(hand, ())}
    if hand == "ink" and scene in (STUDY, DEPTHS, SKY):  # its sun comes with mountains
        own = {"backdrop": ["bare", "sweep"]}
    return preset | scene | own | {"shade": ["violet", "indigo"], "paper": ["white", "ivory"]}
