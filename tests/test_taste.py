import json
import shutil

import numpy as np
import pytest
from test_pool_data import ColourEmbedder, no_starter, painting, redder_is_better  # noqa: F401

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import TIERS
from rlpaint.pool.store import Store
from rlpaint.pool.taste import Taste

EMBEDDER = ColourEmbedder()


@pytest.fixture(scope="module")
def rated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("rlpaint.workspace.STARTER", folder := tmp_path_factory.mktemp("rated"))
        return redder_is_better(Store(folder / "ratings.sqlite"), programs=60).path


@pytest.fixture
def store(rated, tmp_path):
    return Store(shutil.copy(rated, tmp_path))


def test_it_learns_a_taste_and_its_probabilities_hold_on_unseen_programs(store):
    pool = store.freeze()
    taste = Taste.fit(pool, EMBEDDER)
    held = [e for e in pool.entries if e.held_out]
    images, truth = [pool.image(e.id) for e in held], np.array([TIERS.index(e.tier) / 2 for e in held])
    scores = taste.score(images)
    assert 0 < scores.min() < 0.2 and 0.8 < scores.max() < 1
    assert np.corrcoef(scores, truth)[0, 1] > 0.8

    a, b = np.random.default_rng(0).integers(len(held), size=(2, 1500))
    first, second = [images[i] for i in a], [images[i] for i in b]
    said, won = taste.prefer(first, second), (np.sign(truth[a] - truth[b]) + 1) / 2
    assert np.allclose(said + taste.prefer(second, first), 1)
    for low in (0, 0.25, 0.5, 0.75):
        band = (said >= low) & (said < low + 0.25)
        assert abs(said[band].mean() - won[band].mean()) < 0.1
    assert taste.score([]).shape == (0,)
    with pytest.raises(RlpaintError, match="pairs"):
        taste.prefer(images[:1], images[:3])


def test_held_out_ratings_never_reach_the_model(store):
    before = Taste.fit(store.freeze(), EMBEDDER)
    store.record("rating", [(e.id, "me", "nope") for e in store.entries() if e.held_out])
    after = Taste.fit(store.freeze(), EMBEDDER)
    assert (after.weights == before.weights).all() and after.sharpness == before.sharpness


def test_random_ratings_give_a_judge_that_says_it_does_not_know(store):
    random = np.random.default_rng(0)
    store.record("rating", [(e.id, "me", TIERS[random.integers(3)]) for e in store.entries()])
    pool = store.freeze()
    images = [pool.image(e.id) for e in pool.entries]
    assert np.abs(Taste.fit(pool, EMBEDDER).prefer(images, images[::-1]) - 0.5).mean() < 0.05


@pytest.mark.parametrize("tiers", [[], ["love", "nope"] * 9])
def test_too_few_ratings_are_counted_out(tiers):
    store = Store()
    ids = store.add(map(painting, range(len(tiers))), program="program 0").new
    store.record("rating", [(id, "me", tier) for id, tier in zip(ids, tiers, strict=True)])
    with pytest.raises(RlpaintError, match=f"Too few ratings.*: {len(tiers)} outside"):
        Taste.fit(store.freeze(), EMBEDDER)


def test_two_tiers_of_one_program_are_enough():
    store = Store()
    ids = store.add([painting(n, red=255 * (n % 2)) for n in range(20)], program="program 0").new
    store.record("rating", [(id, "me", TIERS[n % 2]) for n, id in enumerate(ids)])
    taste = Taste.fit(store.freeze(), EMBEDDER)
    assert taste.prefer([painting(50, 255).webp], [painting(51, 0).webp]) > 0.7


def test_it_is_saved_as_versioned_json(store, tmp_path):
    taste, path, images = Taste.fit(store.freeze(), EMBEDDER), tmp_path / "taste.json", [painting(1).webp]
    taste.save(path)
    loaded = Taste.load(path, EMBEDDER)
    assert loaded.score(images) == taste.score(images) and loaded.sharpness == taste.sharpness
    assert EMBEDDER.name in Taste.load(path).name
    with pytest.raises(RlpaintError, match="fitted on mean colour"):
        Taste.load(path, Embedder())
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 3}))
    with pytest.raises(RlpaintError, match="Upgrade"):
        Taste.load(path)
    path.write_bytes(b"\x80\x04K\x01.")
    with pytest.raises(RlpaintError, match="Could not load"):
        Taste.load(path)
