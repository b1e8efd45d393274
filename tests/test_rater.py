"""What the widget decides, without a browser."""

import numpy as np
import pytest
from test_pool_data import ColourEmbedder, no_starter, painting, redder_is_better, ship  # noqa: F401

from rlpaint.errors import RlpaintError
from rlpaint.pool.entry import STARTER_RATER
from rlpaint.pool.order import most_informative
from rlpaint.pool.sitting import Card, Sitting
from rlpaint.pool.store import Store
from rlpaint.pool.validity import agreement
from rlpaint.views.rater import Rater


def sit(rater="me", order="shuffled", repeat_every=0):
    return Sitting(Store(), rater, order, repeat_every, ColourEmbedder())


def queue_of(sitting):
    return sitting.ahead(1000)


def test_own_paintings_come_first_and_starter_ones_are_offered_too():
    shipped, own = ship(range(10)), Store().add(map(painting, range(10, 20))).new
    queue = [card.id for card in queue_of(sit())]
    assert (set(queue[:10]), set(queue[10:])) == (set(own), set(shipped)) and queue[:10] != own


def test_the_latest_runs_paintings_come_before_all_others():
    batches = [("run first", range(5)), ("run second", range(5, 10)), ("photo.png", range(10, 15))]
    first, second, photos = (set(Store().add(map(painting, ns), source=source).new) for source, ns in batches)
    queue = [card.id for card in queue_of(sit())]
    assert [set(queue[:5]), set(queue[5:10]), set(queue[10:])] == [second, first, photos]


def test_any_answers_resume_where_they_stopped_and_undo_all_the_way_back():
    ship(range(60))
    sitting, random, states = sit(repeat_every=5), np.random.default_rng(0), []

    def state(s):
        return queue_of(s), s.rated(), s.store.ratings(), s.store.answers("repeat")

    for _ in range(40):
        states.append(state(sitting))
        changed = sitting.rated() and random.random() < 0.2
        card = Card(next(iter(sitting.rated()))) if changed else sitting.ahead(1)[0]
        sitting.answer(card, random.choice(["love", "okay", "nope"] + [None] * (not changed)))
        assert card.kind == "rating" or card not in queue_of(sitting)
        assert queue_of(sit("ME")) == [card for card in queue_of(sitting) if card.kind == "rating"]
    while states:
        assert sitting.undo() and state(sitting) == states.pop()
    assert not sitting.undo()


@pytest.mark.parametrize("order", ["shuffled", "informative"])
def test_an_open_sitting_offers_what_is_added_and_undoes_across_that(order):
    ship(range(3))
    sitting = sit(order=order)
    first, second, third = queue_of(sitting)
    sitting.answer(first, None)
    sitting.answer(second, "love")
    assert queue_of(sitting) == [third, first]
    (new,) = Store().add([painting(9)], source="run one").new
    assert set(queue_of(sitting)[:2]) == {Card(new), third}
    assert sitting.undo() and sitting.ahead(1) == [second]
    Store().remove(new)
    assert queue_of(sitting) == [second, third, first]


def test_blind_repeats_measure_consistency_and_change_no_rating():
    ship(range(13), "love")
    for _ in range(16):
        sitting = sit("ana", repeat_every=4)  # Reopened every time: no repeat is lost or asked twice.
        (card,) = sitting.ahead(1)
        sitting.answer(card, "nope" if card.kind == "repeat" and len(sitting.rated()) == 4 else "love")
    assert not sit("ana", repeat_every=4).ahead(1)
    assert set(Store().ratings().values()) == {"love"}
    table = agreement(Store()).set_index("against")
    assert list(table.loc["own blind repeats", ["paintings", "same tier"]]) == [3, 2 / 3]
    assert list(table.loc[STARTER_RATER, ["paintings", "same tier"]]) == [13, 1]


def test_agreement_has_known_answers():
    store = Store()
    assert agreement(store).empty
    ids = store.add(map(painting, range(4))).new
    for rater, tiers in {"a": "llnn", "b": "llnn", "c": "lnln", "d": "nnll"}.items():
        store.record(
            "rating", [(id, rater, "love" if t == "l" else "nope") for id, t in zip(ids, tiers, strict=True)]
        )
    assert agreement(store).query("rater == 'a'")["kappa"].tolist() == pytest.approx([1, 0, -1])


def test_the_informative_order_visits_every_kind_of_painting_before_any_twice():
    kinds = np.repeat(np.arange(5), [40, 10, 10, 10, 10])
    vectors = np.eye(5)[kinds] + np.random.default_rng(0).normal(0, 0.01, (80, 5))
    order = most_informative(vectors, [], range(80))
    assert sorted(order) == list(range(80)) and len(set(kinds[order[:4]])) == 4
    assert 0 not in kinds[most_informative(vectors, range(20), range(20, 80))[:4]]


def test_the_informative_order_resumes_and_keeps_turns_for_held_out_paintings():
    redder_is_better(Store(), rater="someone else")
    sitting = sit(order="informative")
    cards = sitting.ahead(10)
    assert [sitting.entries[card.id].held_out for card in cards] == [0, 0, 0, 0, 1] * 2
    assert set(queue_of(sitting)) == set(queue_of(sit())) and queue_of(sitting) != queue_of(sit())
    for card in sitting.ahead(7):
        sitting.answer(card, "love")
    assert sit(order="informative").ahead(20) == sitting.ahead(20)


def test_the_widget_carries_a_still_when_it_has_a_painting():
    assert "image/jpeg" not in Rater()._repr_mimebundle_()[0]
    ship([1])
    assert {"image/jpeg", "application/vnd.jupyter.widget-view+json"} <= Rater()._repr_mimebundle_()[0].keys()


@pytest.mark.parametrize("settings", [{"order": "best"}, {"rater": STARTER_RATER.upper()}])
def test_a_wrong_setting_is_quoted(settings):
    with pytest.raises(RlpaintError, match=r"'best'|STARTER"):
        Rater(**settings)
