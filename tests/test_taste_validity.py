import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from test_pool_data import ColourEmbedder, no_starter, painting, redder_is_better  # noqa: F401

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import Entry
from rlpaint.pool.store import Store
from rlpaint.pool.taste import Taste
from rlpaint.pool.validity import auc_table, cross_validated_auc, held_out_auc, learning_curve
from rlpaint.views.pool_plots import colour_coverage, learning_curves


def entries(tiers, programs):
    return [
        Entry("", None, None, str(p), None, None, "", tier=t) for t, p in zip(tiers, programs, strict=True)
    ]


@pytest.mark.parametrize("scores, auc", [([1, 0], 1), ([3, 3], 0.5), ([0, 1], 0)])
def test_auc_has_known_answers_and_no_row_for_a_missing_tier(scores, auc):
    table = auc_table(entries(["love", "nope"] * 5, range(10)), np.array(scores * 5))
    assert list(table.loc["love over nope"]) == [auc, auc, auc, 5, 5, 10]
    assert list(table.index) == ["love over nope"]


def test_copies_of_one_program_do_not_narrow_the_interval():
    tiers = ["love", "nope"] * 25
    scores = np.random.default_rng(0).normal([1, 0] * 25)
    once = auc_table(entries(tiers, range(50)), scores).iloc[0]
    copies = auc_table(entries(tiers * 8, [*range(50)] * 8), np.tile(scores, 8)).iloc[0]
    unrelated = auc_table(entries(tiers * 8, range(400)), np.tile(scores, 8)).iloc[0]
    assert once.low < once.auc == pytest.approx(roc_auc_score([1, 0] * 25, scores))
    assert copies.high - copies.low == pytest.approx(once.high - once.low)
    assert (copies.high - copies.low) / (unrelated.high - unrelated.low) == pytest.approx(8**0.5, rel=0.2)


def test_more_ratings_give_a_better_model_on_held_out_programs():
    pool, embedder = redder_is_better(Store(), programs=40).freeze(), ColourEmbedder()
    table = held_out_auc(Taste.fit(pool, embedder), pool)
    assert table.auc.min() > 0.85
    assert table.loc["love over nope", "better"] == sum(e.held_out and e.tier == "love" for e in pool.entries)
    curve = learning_curve(pool, 2, embedder)
    means = curve.query("order == 'shuffled'").groupby("ratings")["love over okay"].mean()
    assert means.iloc[-1] > means.iloc[0] + 0.05
    plot = learning_curves(curve, "Synthetic.")
    assert list(plot.axes[1].lines[0].get_ydata()) == list(means) and plot._repr_png_()


def test_cross_validation_gives_no_credit_for_recognising_a_program():
    store, embedder = Store(), ColourEmbedder()
    for program in range(40):
        for id in store.add(map(painting, range(program * 3, program * 3 + 3)), program=str(program)).new:
            store.rate(id, ("love", "nope")[program % 2])
    pool = store.freeze()
    embedder.images = lambda _: np.eye(40)[[int(e.program) for e in pool.entries]]
    assert cross_validated_auc(pool, embedder).auc["love over nope"] < 0.6
    liked = redder_is_better(Store(store.path.with_name("other.sqlite"))).freeze()
    assert cross_validated_auc(liked, ColourEmbedder()).auc.min() > 0.85


def test_an_empty_pool_has_no_curve():
    with pytest.raises(RlpaintError, match="Too few ratings"):
        cross_validated_auc(Store().freeze())
    with pytest.raises(RlpaintError, match="Too few ratings"):
        learning_curve(Store().freeze(), embedder=ColourEmbedder())


def test_the_coverage_chart_marks_thin_and_missing_colours():
    store = Store()
    for id in store.add(map(painting, range(3)), colour="red", program="program 0").new:
        store.rate(id, "love")
    store.add([painting(4)], colour="teal", program="program 0", supplement=True)
    store.add([painting(5)], colour="blue", program="program 2", supplement=True)  # Held out.
    plot = colour_coverage(store.freeze(), thin=3)
    (ax,) = plot.axes
    notes = {
        name.get_text(): note.get_text() for name, note in zip(ax.get_yticklabels(), ax.texts, strict=True)
    }
    assert [notes[c] for c in ("red", "teal", "blue")] == ["3", "1  thin  no love", "0  thin  no love"]
    assert plot._repr_png_()
