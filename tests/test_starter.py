import io
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import rlpaint
from rlpaint.library.linker import HANDS
from rlpaint.library.wishes import read
from rlpaint.library.words import notice
from rlpaint.models.embed import Embedder, image_key
from rlpaint.painting import painting_id
from rlpaint.pool.order import shuffled
from rlpaint.prompts import COLOURS, FLOWERS
from rlpaint.workspace import SHIPPED


def test_the_starter_pool_is_large_varied_and_keeps_its_sketches():
    store = rlpaint.Store()
    entries = store.entries()
    tiers = Counter(entry.tier for entry in entries)
    assert set(tiers) == {"love", "okay", "nope"}
    released = [entry for entry in entries if entry.votes == 1]
    assert rlpaint.Pool(released, {e.id: store.image(e.id) for e in released}).hash == "e3f54eb780b4af65"
    assert tiers["love"] >= 100
    assert len({entry.program for entry in entries}) >= 40
    assert {(e.subject, e.colour) for e in entries} >= {(f, c) for f in FLOWERS for c in COLOURS}
    drawable = Counter(e.subject for e in released if e.tier in ("love", "okay") and not e.held_out)
    assert len(drawable) == 15 and min(drawable.values()) >= 5
    assert all(entry.id == painting_id(entry.code, entry.seed) for entry in entries)
    assert {image_key(store.image(e.id)) for e in entries} == set(
        np.load(SHIPPED / "starter/embeddings.npz")["keys"]
    )


@pytest.mark.slow
def test_shipped_images_and_embeddings_are_what_their_sketches_give(renderer):
    store = rlpaint.Store()
    entries = store.entries()[::200]
    images = [store.image(entry.id) for entry in entries]
    paintings = renderer.render_many([e.code for e in entries], [e.seed for e in entries])
    for painting, image in zip(paintings, images, strict=True):
        fresh, shipped = (np.asarray(Image.open(io.BytesIO(i)), float) for i in (painting.webp, image))
        assert np.abs(fresh - shipped).mean() < 3
    np.testing.assert_allclose(Embedder().images(images), Embedder()._embed(images), atol=1e-3)


def test_training_is_across_the_library_and_the_held_out_subjects_are_in_none_of_it():
    trained, held_out = (
        {thing.name for prompt in prompts for thing in read(prompt).things}
        for prompts in (rlpaint.TRAINING_PROMPTS, rlpaint.HELD_OUT_PROMPTS)
    )
    assert len(trained) > 100 and len(held_out) >= 8 and not trained & held_out
    assert not any(map(notice, rlpaint.TRAINING_PROMPTS + rlpaint.HELD_OUT_PROMPTS))
    measured = pd.read_csv(SHIPPED / "runs" / "prompts" / "held-out.csv").prompt
    assert not set(measured) & set(rlpaint.TRAINING_PROMPTS)


def test_held_out_flowers_are_new_pairs_of_known_words():
    assert not set(rlpaint.HELD_OUT_FLOWERS) & set(rlpaint.FLOWER_PROMPTS)
    assert set(" ".join(rlpaint.HELD_OUT_FLOWERS).split()) <= set(" ".join(rlpaint.FLOWER_PROMPTS).split())


def test_no_starter_sketch_holds_another_partys_outlines():
    assert not any("Noto" in entry.code for entry in rlpaint.Store().entries())


def test_the_first_sixty_to_rate_show_every_fill_and_backdrop_several_times():
    first = [rlpaint.written(entry.code) for entry in shuffled(rlpaint.Store().entries())[:60]]
    for choice in ("fill", "backdrop"):
        assert min(sum(f'{choice}: "{v}"' in code for code in first) for v in HANDS["choices"][choice]) >= 3
