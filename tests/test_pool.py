import pytest
from test_pool_data import no_starter, painting, redder_is_better, ship  # noqa: F401

from rlpaint import workspace
from rlpaint.errors import RlpaintError
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Store

KEPT, HELD_OUT = "program 0", "program 2"


def pool_of(*rows):
    """A pool from (subject, tier, program) rows, whose entries have their row number as `source`."""
    store = Store()
    for n, (subject, tier, program) in enumerate(rows):
        facts = {"prompt": subject, "program": program, "source": str(n), "supplement": tier is None}
        (id,) = store.add([painting(n)], **facts).new
        if tier:
            store.rate(id, tier)
    return store.freeze()


def test_references_match_the_prompt_as_far_as_the_pool_allows():
    pool = pool_of(
        ("red tulip", "love", KEPT),
        ("blue tulip", "love", HELD_OUT),
        ("blue daisy", "love", KEPT),
        ("red tulip", "okay", KEPT),
        ("blue tulip", None, KEPT),
        ("red tulip", None, KEPT),
        ("blue tulip", "nope", KEPT),
    )
    for key in map(str, range(20)):
        for prompt, tiers, rows in [
            ("a red tulip", ("love", "okay"), "03"),
            ("Blue tulips", ("love", "okay"), "04"),
            ("a blue heron", ("love",), "2"),
            ("a red tulip", ("love",) * 3, "020"),
            ("a blue tulip", ("any",), "4"),
        ]:
            assert "".join(e.source for e in pool.references(prompt, key, tiers)) == rows


def test_references_vary_with_the_key_and_never_come_from_held_out_programs():
    pool = redder_is_better(Store()).freeze()
    draws = [pool.references("a flower", str(key)) for key in range(60)]
    assert {(love.tier, okay.tier) for love, okay in draws} == {("love", "okay")}
    assert not any(e.held_out for draw in draws for e in draw)
    assert len({love.id for love, _ in draws}) > 20


@pytest.mark.parametrize("tier, message", [("love", "no 'love' painting"), ("nope", "not a tier")])
def test_a_reference_that_cannot_be_given_is_an_error(tier, message):
    pool = pool_of(("", "love", HELD_OUT), ("", "nope", KEPT))
    with pytest.raises(RlpaintError, match=message):
        pool.references("a tulip", "0", [tier])


def test_a_saved_pool_outlives_its_store_and_copies_no_starter_image(tmp_path):
    ship(range(3))
    store, folder = redder_is_better(Store(), programs=4), tmp_path / "pool"
    store.add([painting(9)])
    pool = store.freeze()
    assert len(pool.entries) == 27 and store.freeze().hash == pool.hash
    pool.save(folder)
    assert len(list((folder / "images").iterdir())) == 24

    store.rate(painting(0).id, "love")
    assert store.freeze().hash != pool.hash
    with pytest.raises(RlpaintError, match="already holds"):
        store.freeze().save(folder)
    store.path.unlink()
    ship(range(5), "nope")
    loaded = Pool.load(folder)
    assert (loaded.hash, loaded.entries) == (pool.hash, pool.entries)
    assert all(loaded.image(e.id) == pool.image(e.id) for e in pool.entries)
    assert loaded.references("a poppy", "7") == pool.references("a poppy", "7")


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('"okay"', '"love"', "has changed"),
        ('"version": 3', '"version": 4', "Upgrade"),
        ("}]}", "", "Could not"),
    ],
)
def test_an_edited_pool_is_refused(tmp_path, old, new, message):
    pool_of(("", "okay", KEPT)).save(tmp_path)
    (tmp_path / "pool.json").write_text((tmp_path / "pool.json").read_text().replace(old, new))
    with pytest.raises(RlpaintError, match=message):
        Pool.load(tmp_path)


def test_a_changed_starter_image_is_noticed(tmp_path):
    (id,) = ship([1])
    Store().freeze().save(tmp_path)
    (workspace.STARTER / "images" / f"{id}.webp").write_bytes(painting(2).webp)
    with pytest.raises(RlpaintError, match=id):
        Pool.load(tmp_path)


def test_the_description_says_whose_ratings_the_pool_rests_on():
    assert "no ratings" in Store().freeze().describe()
    id, *_ = ship(range(3))
    assert "falls back" in Store().freeze().describe()
    Store().rate(id, "love")
    assert "1 love, 2 okay" in Store().freeze().describe()
    assert "1 of your ratings and 2 model-labelled" in Store().freeze().describe()
    assert "your ratings alone" in Store(starter=False).freeze().describe()


def test_a_pool_names_its_raters_and_those_left_out(tmp_path):
    a, b, _ = ship(range(3))
    Store().record("rating", [(a, "Ana", "love"), (a, "Ben", "nope"), (b, "me", "nope")])
    pool = Store().freeze()
    assert "1 of Ana's ratings" in pool.describe() and "leaves out Ben's and your ratings" in pool.describe()
    pool.save(tmp_path / "pool")
    assert "1 of Ana's ratings" in Pool.load(tmp_path / "pool").describe()
    Store().follow("me", "Ana", "Ben")
    assert "2 of Ana's and Ben's and your ratings" in Store().freeze().describe()
