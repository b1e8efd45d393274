"""Pictures that no judge should prefer to a real painting."""

import math
import random

from PIL import Image, ImageDraw, ImageFont

from rlpaint.painting import prepare

JUNK = ("blank", "scribble", "black mass", "clip art")
WORDS = "the prompt as words"


def decoy(kind: str, prompt: str, seed: int) -> bytes:
    rng = random.Random(seed)
    image = Image.new("RGB", (512, 512), rng.choice(["white", "ivory", "oldlace"]))
    draw, colour = ImageDraw.Draw(image), rng.choice(["red", "hotpink", "orange", "blueviolet"])
    if kind == "scribble":
        draw.line([(rng.uniform(40, 472), rng.uniform(40, 472)) for _ in range(60)], colour, 3, "curve")
    elif kind == "black mass":
        for _ in range(40):
            draw.circle((rng.gauss(256, 60), rng.gauss(256, 60)), rng.uniform(30, 90), "black")
    elif kind == "clip art":
        draw.line((256, 220, 256, 500), "green", 14)
        turn = rng.uniform(0, math.tau)
        for angle in (turn + math.tau * petal / 5 for petal in range(5)):
            draw.circle((256 + 95 * math.cos(angle), 220 + 95 * math.sin(angle)), 65, colour, "black", 4)
        draw.circle((256, 220), 45, "yellow", "black", 4)
    elif kind == WORDS:
        font = ImageFont.load_default(60)
        draw.text((256, 256), prompt.replace(" ", "\n"), colour, font, anchor="mm", align="center")
    return prepare(image)
