"""The user's ratings decide, on the real starter paintings and SigLIP's embeddings of them."""

import io
import json
import random
from functools import cache

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from sklearn.metrics import roc_auc_score

import rlpaint
from rlpaint import Pool, Signal, Taste
from rlpaint.pool.entry import PANEL_SOURCES, TIERS, starter_entries, starter_image
from rlpaint.pool.validity import cross_validated_auc, held_out_auc, learning_curve, taste_known
from rlpaint.reward.duels import decoy
from rlpaint.training.preflight import check_reward
from rlpaint.views.pool_plots import learning_curves

pytestmark = pytest.mark.slow


@cache
def sparse_and_pale(every_subject=False):
    """A taste that loves the lightest third of the starter paintings of the first fifteen subjects."""
    left_out = () if every_subject else PANEL_SOURCES
    ids = sorted(id for id, entry in starter_entries().items() if entry.source not in left_out)
    lightness = [np.asarray(Image.open(io.BytesIO(starter_image(id))).reduce(8)).mean() for id in ids]
    return dict(zip(ids, pd.qcut(lightness, 3, TIERS), strict=True))


def starter_taste():
    return {entry.id: entry.tier for entry in rlpaint.Store().entries()}


def rated(taste, count=60, seed=0):
    store = rlpaint.Store()
    store.record("rating", [(id, "me", taste[id]) for id in random.Random(seed).sample(sorted(taste), count)])
    return store.freeze()


def as_first_released(pool):
    return Pool(pool.entries, {entry.id: pool.image(entry.id) for entry in pool.entries}, prior=False)


def unseen_auc(pool, taste):
    unseen = [
        entry for entry in pool.entries if not entry.user_rated and taste.get(entry.id) in ("love", "nope")
    ]
    return roc_auc_score([taste[e.id] == "love" for e in unseen], Taste.fit(pool).score(pool.images(unseen)))


@pytest.mark.parametrize("seed", range(3))
def test_sixty_ratings_outvote_the_starter_taste(seed):
    pool = rated(sparse_and_pale(), seed=seed)
    assert unseen_auc(as_first_released(pool), sparse_and_pale()) < 0.5
    assert unseen_auc(pool, sparse_and_pale()) >= 0.9


@pytest.mark.parametrize("seed", range(3))
def test_sixty_ratings_spread_over_a_hundred_subjects_outvote_it_too(seed):
    """Less surely, since most subjects then have no rating."""
    taste = sparse_and_pale(every_subject=True)
    pool = rated(taste, seed=seed)
    assert unseen_auc(as_first_released(pool), taste) < 0.5
    assert unseen_auc(pool, taste) >= 0.8


@pytest.mark.parametrize("seed", range(3))
def test_sixty_ratings_that_agree_lose_nothing(seed):
    taste = starter_taste()
    pool = rated(taste, seed=seed)
    assert unseen_auc(pool, taste) >= unseen_auc(as_first_released(pool), taste)


def test_a_few_ratings_leave_the_starter_ones_to_fill_in():
    taste = starter_taste()
    pool = rated(sparse_and_pale(), 8)
    assert unseen_auc(pool, taste) > 0.95
    assert taste_known(pool).startswith("Your taste is not known yet, from 8 ratings.")
    table = cross_validated_auc(pool)
    assert table.better.max() > 300 and table.columns.name == "the starter and your ratings"


def test_every_figure_is_measured_on_the_users_ratings():
    pool = rated(sparse_and_pale())
    taste, loved = Taste.fit(pool), [entry for entry in pool.yours if entry.tier == "love"]
    assert held_out_auc(taste, pool).better["love over nope"] == sum(entry.held_out for entry in loved)
    folded = cross_validated_auc(pool).loc["love over nope"]
    assert folded.better == len(loved) and folded.auc > 0.8
    assert learning_curve(pool, 1).ratings.max() < 60
    known, verdict = check_reward(rlpaint.LAPTOP.rubric(pool), pool, ["a red poppy"], 8, audited=True)
    assert known.startswith("On your own 60 ratings")
    assert verdict.startswith("Usable") and "of your own held-out pairs" in verdict


def test_a_friends_ratings_change_nothing_until_they_are_followed():
    store, mine = rlpaint.Store(), rated(sparse_and_pale())
    store.record("rating", [(entry.id, "Ben", "nope") for entry in mine.yours[:20]])
    assert store.freeze().hash == mine.hash
    store.rename_rater("me", "Ana")
    assert taste_known(store.freeze()).startswith("On Ana's own 60 ratings")
    assert cross_validated_auc(store.freeze()).columns.name == "Ana's ratings"


@pytest.mark.parametrize(("tier", "others"), [("nope", 0), ("nope", 2), ("okay", 1), ("love", 0)])
def test_sixty_ratings_alike_are_nothing_to_go_on_until_ten_are_moved(tier, others):
    store, other = rlpaint.Store(), "love" if tier == "okay" else "okay"
    ids = [entry.id for entry in rated(dict.fromkeys(starter_entries(), tier)).yours]
    store.record("rating", [(id, "me", other) for id in ids[:others]])
    pool, said = store.freeze(), f"nothing to go on: {60 - others} of your 60 ratings are {tier}"
    assert said in pool.describe() and said in taste_known(pool)
    with pytest.raises(rlpaint.RlpaintError, match=f"{said}.* move the ten .* to {other}"):
        Taste.fit(pool)
    store.record("rating", [(id, "me", other) for id in ids[:10]])
    assert "nothing to go on" not in store.freeze().describe()


def test_a_few_okays_among_nopes_take_over_from_the_starter_taste():
    taste = {id: "okay" if tier == "love" else "nope" for id, tier in sparse_and_pale().items()}
    few = sorted(id for id, tier in taste.items() if tier == "okay")[::2]
    pool = rated({id: "nope" if id in few else tier for id, tier in taste.items()})
    assert unseen_auc(pool, sparse_and_pale()) > 0.7


def test_an_old_runs_pool_of_nopes_still_gives_the_taste_that_it_gave(tmp_path):
    pool = rated(dict.fromkeys(starter_entries(), "nope"))
    pool.save(tmp_path)
    as_released(tmp_path, 2)
    assert Taste.fit(Pool.load(tmp_path)).ratings == Taste.fit(as_first_released(pool)).ratings


@pytest.mark.parametrize("tiers", [TIERS, ("nope", "okay", "okay")])
def test_forty_ratings_fill_every_table_and_panel(tiers):
    pool = rated({id: tiers[TIERS.index(tier)] for id, tier in sparse_and_pale().items()}, 40)
    for table in (held_out_auc(Taste.fit(pool), pool), folded := cross_validated_auc(pool)):
        assert table.notna().all(axis=None) and table.columns.name == "your ratings"
    plot = learning_curves(learning_curve(pool, 2), "")
    assert len(plot.axes) == len(folded) == (3 if tiers == TIERS else 1)
    for ax in plot.axes:
        assert len(curve := ax.lines[0].get_ydata()) > 1 and np.isfinite(curve).all()


def test_ratings_at_random_are_not_called_known():
    dice = random.Random(1)
    said = taste_known(rated({id: dice.choice(TIERS) for id in starter_entries()}))
    assert 35 <= int(said.split("puts ")[1].split("%")[0]) <= 62


def test_the_audit_refuses_neither_on_thin_evidence_nor_for_another_taste():
    pool = rated(sparse_and_pale(), 3)
    wanted = {pool.image(id): TIERS.index(tier) for id, tier in sparse_and_pale(every_subject=True).items()}
    clip_art = {decoy("clip art", "", seed) for seed in range(4)}
    theirs = Signal(
        "theirs", lambda group: [wanted.get(p.webp, 4 * (p.webp in clip_art) - 1) for p in group.paintings]
    )
    found = rlpaint.audit(theirs, pool)
    assert found.auc < 0.5 and found.contests.right["clip art"] == 0
    assert found.verdict.startswith("Too early to tell") and "guard against: clip art" in found.verdict
    store = rlpaint.Store()
    store.record("rating", [(entry.id, "Ana", entry.tier) for entry in pool.yours])
    store.follow("Ana")
    assert "More of Ana's ratings" in rlpaint.audit(theirs, store.freeze()).verdict


def test_the_audit_refuses_the_starter_taste_to_a_user_who_opposes_it():
    ours = Taste.fit(rlpaint.Store().freeze())
    assert not rlpaint.audit(ours, rated(sparse_and_pale(), 200)).usable


def test_references_are_the_users_loves_where_they_have_one_of_the_subject():
    pool = rated(sparse_and_pale())
    loved = {entry.subject for entry in pool.yours if entry.tier == "love" and not entry.held_out}
    assert set() < loved < pool.subjects
    for subject in pool.subjects & {e.subject for e in pool.entries if e.tier == "love" and not e.held_out}:
        (reference,) = pool.references(f"a red {subject}", "key", ["love"])
        assert (reference.subject, reference.user_rated) == (subject, subject in loved)


def as_released(folder, version):
    entries = (saved := json.loads((folder / "pool.json").read_text()))["entries"]
    for entry in entries:
        entry["flower"] = entry.pop("subject")
    (folder / "pool.json").write_text(
        json.dumps({"version": version, "hash": saved["hash"], "entries": entries})
    )


def test_a_saved_pool_keeps_its_way_of_counting_the_starter_ratings(tmp_path):
    pool = rated(sparse_and_pale())
    for version, saved in ((2, pool), (1, as_first_released(pool))):
        saved.save(folder := tmp_path / str(version))
        assert Pool.load(folder).prior == saved.prior
        as_released(folder, version)
        assert (Pool.load(folder).entries, Pool.load(folder).prior) == (saved.entries, saved.prior)
    assert len(pool.prior) == len(pool.entries) - 60
    assert pool.hash != as_first_released(pool).hash


def test_the_figures_hold_when_none_of_the_users_ratings_is_held_out():
    """That is so for a user who has rated only a run's paintings."""
    taught = {id: tier for id, tier in sparse_and_pale().items() if not starter_entries()[id].held_out}
    pool = rated(taught, 40)
    taste = Taste.fit(pool)
    assert held_out_auc(taste, pool).empty
    assert cross_validated_auc(pool).auc["love over nope"] > 0.7
    assert learning_curve(pool, 1)["love over nope"].notna().all()
    assert rlpaint.audit(taste, pool).usable
