"""An audit's material: pairs of pictures in which the winner is known."""

import math
import random
from itertools import cycle, islice

import pandas as pd
from PIL import Image, ImageDraw, ImageFont

from rlpaint.errors import RlpaintError
from rlpaint.painting import prepare
from rlpaint.pool.entry import Entry
from rlpaint.pool.references import Pool
from rlpaint.prompts import prompt_for

JUNK = ("blank", "scribble", "black mass", "clip art")
MATTERS_OF_TASTE = ("scribble", "clip art")
PAPERS = ("white", "ivory", "oldlace", "linen")  # four, since losing to fewer blank sheets proves nothing
WORDS = "the prompt as words"


class Unauditable(RlpaintError):
    """The pool holds nothing to test a judge on."""


def contestants(pool: Pool) -> list[Entry]:
    """The held-out paintings: those that the user rated, if a love and a nope are among them."""
    yours = [entry for entry in pool.yours if entry.held_out]
    if {"love", "nope"} <= {entry.tier for entry in yours}:
        return yours
    return [entry for entry in pool.entries if entry.held_out]


def stage(pool: Pool, pairs: int) -> pd.DataFrame:
    """`pairs` of held-out love and nope, half as many of love and okay, and a sixth for each decoy."""
    rng, tiers = random.Random(0), ("love", "okay", "nope")
    held = [[entry for entry in contestants(pool) if entry.tier == tier] for tier in tiers]
    love, okay, nope = (rng.sample(entries, len(entries)) for entries in held)
    if pairs < 1:
        raise RlpaintError("An audit needs 1 or more pairs.")
    if not love or not nope:
        raise Unauditable("An audit needs a love and a nope painting among the held-out programs. Rate more.")
    # The ratings were given without a prompt, so these duels name no subject or colour.
    rows = [
        (f"love over {worse.tier}", "Paint a watercolour", pool.image(better.id), pool.image(worse.id))
        for others, count in ((nope, pairs), (okay, pairs // 2))
        for better, worse in islice(zip(cycle(love), cycle(others)), count)
    ]
    for n, real in enumerate(islice(cycle(okay + love), 0, 7 * math.ceil(pairs / 6), 7)):
        prompt, image = prompt_for(real.colour, real.subject or "picture"), pool.image(real.id)
        rows += [(kind, prompt, image, decoy(kind, prompt, n)) for kind in (*JUNK, WORDS)]
        peers = [e for e in pool.entries if e.tier == real.tier and e.subject and e.colour]
        for kind, same in (("the wrong flower", (False, True)), ("the wrong colour", (True, False))):
            wrong = [e for e in peers if (e.subject == real.subject, e.colour == real.colour) == same]
            if wrong and real in peers:
                rows.append((kind, prompt, image, pool.image(rng.choice(wrong).id)))
    return pd.DataFrame(rows, columns=["contest", "prompt", "better", "worse"])


def decoy(kind: str, prompt: str, seed: int) -> bytes:
    rng = random.Random(seed)
    image = Image.new("RGB", (512, 512), PAPERS[seed % len(PAPERS)])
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
