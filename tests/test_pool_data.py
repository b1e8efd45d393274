"""Small synthetic paintings for the pool's tests."""

import gzip
import io
import json
import zlib

import numpy as np
import pytest
from PIL import Image

from rlpaint import workspace
from rlpaint.painting import Painting
from rlpaint.pool.entry import STARTER_RATER, TIERS
from rlpaint.pool.store import Store


def painting(n, red=None):
    colour = (n * 37 % 256 if red is None else red, n * 101 % 256, n * 59 % 256)
    return Painting(f"// sketch {n}", 0, "ok", image=Image.new("RGB", (16, 16), colour))


class ColourEmbedder:
    """An image's redness, hidden among 15 dimensions of noise."""

    name = "mean colour"

    def images(self, images):
        red = [Image.open(io.BytesIO(image)).getpixel((0, 0))[0] / 64 for image in images]
        noise = [np.random.default_rng(zlib.crc32(image)).normal(size=15) for image in images]
        return np.c_[red, noise]


def redder_is_better(store, programs=30, each=6, rater="me"):
    """Fill a store with the ratings of someone who likes red, and is a little inconsistent about it."""
    random = np.random.default_rng(1)
    for program in range(programs):
        reds = random.integers(256, size=each).tolist()
        paintings = [painting(1000 + program * each + i, red) for i, red in enumerate(reds)]
        ids = store.add(paintings, program=f"program {program}").new
        tiers = [TIERS[np.digitize(red + random.normal(0, 25), [85, 170])] for red in reds]
        store.record("rating", [(id, rater, tier) for id, tier in zip(ids, tiers, strict=True)])
    return store


def ship(numbers, tier="okay"):
    """Replace the starter data, as a release would."""
    paintings = [painting(n) for n in numbers]
    (workspace.STARTER / "images").mkdir(parents=True, exist_ok=True)
    for p in paintings:
        (workspace.STARTER / "images" / f"{p.id}.webp").write_bytes(p.webp)
    facts = {"seed": 0, "flower": "poppy", "colour": "red", "source": "test", "style": ["Be loose."]}
    records = [{"id": p.id, "code": p.code, "program": p.id, **facts} for p in paintings]
    listing = json.dumps({"version": 1, "paintings": records})
    (workspace.STARTER / "paintings.json.gz").write_bytes(gzip.compress(listing.encode()))
    rows = ["painting,rating,rater", *(f"{p.id},{tier},{STARTER_RATER}" for p in paintings)]
    (workspace.STARTER / "ratings.csv").write_text("\n".join(rows))
    return [p.id for p in paintings]


@pytest.fixture(autouse=True)
def no_starter(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "STARTER", tmp_path / "starter")


def test_a_store_gives_each_painting_the_tier_that_its_picture_was_rated():
    store = redder_is_better(Store(), programs=10)
    entries = store.entries()
    reds = ColourEmbedder().images([store.image(entry.id) for entry in entries])[:, 0]
    assert np.corrcoef(reds, [TIERS.index(entry.tier) for entry in entries])[0, 1] > 0.8
    assert {entry.program[-1] for entry in entries if entry.held_out} == set("2469")
