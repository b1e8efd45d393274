"""What the widget decides, without a browser."""

import numpy as np
import pytest
from test_pool_data import ColourEmbedder, no_starter, painting, redder_is_better, ship  # noqa: F401

from rlpaint.errors import RlpaintError
from rlpaint.pool.order import most_informative
from rlpaint.pool.sitting import Card, Sitting
from rlpaint.pool.store import STARTER_RATER, Store
from rlpaint.pool.validity import agreement
from rlpaint.views.rater import Rater


def sit(rater="me", order="shuffled", repeat_every=0):
    return Sitting(Store(), rater, order, repeat_every, ColourEmbedder())


def test_own_paintings_come_first_and_starter_ones_are_offered_too():
    shipped, own = ship(range(10)), Store().add(map(painting, range(10, 20))).new
    queue = [card.id for card in sit().queue]
    assert (set(queue[:10]), set(queue[10:])) == (set(own), set(shipped)) and queue[:10] != own


def test_the_latest_runs_paintings_come_before_all_others():
    batches = [("run first", range(5)), ("run second", range(5, 10)), ("photo.png", range(10, 15))]
    first, second, photos = (set(Store().add(map(painting, ns), source=source).new) for source, ns in batches)
    queue = [card.id for card in sit().queue]
    assert [set(queue[:5]), set(queue[5:10]), set(queue[10:])] == [second, first, photos]


def test_any_answers_resume_where_they_stopped_and_undo_all_the_way_back():
    ship(range(60))
    sitting, random, states = sit(repeat_every=5), np.random.default_rng(0), []

    def state(s):
        return list(s.queue), dict(s.rated), +s.counts, s.store.ratings(), s.store.answers("repeat")

    for _ in range(40):
        states.append(state(sitting))
        changed = sitting.rated and random.random() < 0.2
        card = Card(sitting.review(None, None)[-1]) if changed else sitting.queue[0]
        sitting.answer(card, random.choice(["love", "okay", "nope"] + [None] * (not changed)))
        reopened = sit("ME")
        assert list(reopened.queue) == [card for card in sitting.queue if card.kind == "rating"]
        assert reopened.counts == +sitting.counts
    while states:
        assert sitting.undo() and state(sitting) == states.pop()
    assert not sitting.undo()


def test_blind_repeats_measure_consistency_and_change_no_rating():
    ship(range(13), "love")
    for _ in range(16):
        sitting = sit("ana", repeat_every=4)  # Reopened every time: no repeat is lost or asked twice.
        card = sitting.queue[0]
        sitting.answer(card, "nope" if card.kind == "repeat" and len(sitting.rated) == 4 else "love")
    assert not sit("ana", repeat_every=4).queue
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
    assert [sitting.entries[card.id].held_out for card in sitting.ahead(10)] == [0, 0, 0, 0, 1] * 2
    assert set(sitting.queue) == set(sit().queue) and sitting.queue != sit().queue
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
