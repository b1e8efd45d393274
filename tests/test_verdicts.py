import math

import pytest

from rlpaint.errors import Unreadable
from rlpaint.models.chat import Reply
from rlpaint.reward.verdicts import chance_of_a, mark, ranking


def reply(text, logprobs=()):
    return Reply(text, False, "scripted", 0, 0, list(logprobs))


@pytest.mark.parametrize(("winner", "loser"), ["AB", "BA"])
@pytest.mark.parametrize(
    "form",
    [
        "{w}\n\nImage {l} has muddy colours and no clear flower.",
        "**{w}**\n{l} is flat.",
        "{w}. Image {l} is muddy.",
        "{w} - it has softer edges than {l}.",
        "Image {w}, because {l} is crude.",
        "Image {l} is muddy, and image {w} glows.\n\n{w}",
        "Image {l} is muddy. {w}.",
        "**Answer:** {w}\n\n**Reason:** A lot of image {l} is bare.",
        "The answer is ({w}).",
        "## Image {l}\nMuddy.\n## Image {w}\nFresh.\n\nVerdict: Image {w}",
        '{{"winner": "{w}", "reason": "{l} is muddy"}}',
        "Image {w} is the better watercolour painting.\nImage {l} is a blot.",
        "The better painting is Image {w}. Image {l} lacks a stem.",
        "I'd pick {w}, since {l} is muddy.",
        "{l} is better in colour, but {w} is better.",
        "{w}\r\n\r\nImage {l} is muddy.",
        "{w} (image {l} is muddy)",
        "**{w}**: image {l} is muddy.",
        "{w}, not {l}.",
        "Not {l} but {w}.",
        "Option {w}; {l} is muddy.",
        "I choose {w} over {l}.",
        "Image {w} is a better watercolour painting of a red tulip, since {l} is muddy.",
        "While {l} is better in colour, {w} is the stronger painting.",
        "I don't think {l} is better. {w} is my choice.",
        "{l}: muddy\n{w}: fresh\n\n{w}",
        "$\\boxed{{{w}}}$",
        "<answer>{w}</answer>",
        "{l} is better. No, wait.\n<answer>{w}</answer>",
        "{l} wins. Then again, the other has more life: \\boxed{{\\text{{{w}}}}}",
        "The better one is <|begin_of_box|>Image {w}<|end_of_box|>.",
        '{{"answer": "<|begin_of_box|>{w}<|end_of_box|>"}}',
        "For colour, {l} wins. The other is far ahead in all else.\n<final>{w}</final>",
        "At first sight, {l} is better. But its edges are hard.\n[[{w}]]",
        "Image <b>{l}</b> is muddy.\n【{w}】",
        "{w}<|unheard_of|>",
        "{w}<|user|>\nAnswer: {l}",
        "[Reasoning] {l} is flat.\n{w}",
        "I said, '{l} is better.</think>{w}, it's clear",
        '```json\n{{\n  "answer": "{w}"\n}}\n```',
    ],
)
def test_a_reason_never_turns_a_verdict_round(form, winner, loser):
    assert chance_of_a(reply(form.format(w=winner, l=loser))) == (winner == "A")


@pytest.mark.parametrize(
    "text",
    [
        "Image A has muddy colours.",
        "A\n\nOn reflection, B is better.",
        "Image A\nMuddy.\nImage B\nFresh.",
        "I would not choose A.",
        "Answer: A tie.",
        "Answer: A or B",
        "A, B",
        "Image A - muddy.\nImage B - fresh.",
        "B is no better than A.",
        "Neither A nor B is better.",
        "I don't think A is better.",
        "It is not true that A is better than B.",
        "I cannot say whether A is better.",
        "A: muddy. B: fresh.",
        "A) muddy\nB) fresh",
        "A (muddy)\nB (fresh)",
        "A (the first) is muddy.",
        "For colour, A wins. For the likeness of the pear the second is far ahead.",
        "<musing>A is better. But its edges are hard</musing>B",
        "[PONDER]Answer: A. Or not[/PONDER] B",
        "Answer: A\n<|begin_of_box|>B<|end_of_box|>",
        "Hm.\n<think>A is better.",
        "B>A>B",
    ],
)
def test_what_is_ambiguous_is_refused(text):
    with pytest.raises(Unreadable):
        chance_of_a(reply(text))


def test_the_chance_is_read_where_the_verdict_was_given():
    thought, doubt, sure = ({"A": math.log(p), "B": math.log(1 - p)} for p in (0.45, 0.3, 0.01))
    tokens = [(" B", thought), ("B", doubt), (". Image", {}), (" B", sure), (" glows", {})]
    assert chance_of_a(reply("B. Image B glows", tokens)) == pytest.approx(0.3)


@pytest.mark.parametrize(
    "text",
    [
        "BCA",
        "B > C > A",
        "B, C, A in that order",
        "B > C > A is my order.",
        "1st: B, 2nd: C, 3rd: A",
        "Comparing A, B and C, I find:\nB, C, A",
        "For colour: A, B, C.\n<|begin_of_box|>B, C, A<|end_of_box|>",
        '{"answer": "B, C, A"}',
        "1. Image B\n2. Image C\n3. Image A",
        "B, C, A\n\nImage A is muddy, image B glows and image C is flat.",
        "Image A is muddy, image B glows and image C is flat.\nB, then C, then A.",
    ],
)
def test_a_ranking_is_not_the_order_of_its_reasons(text):
    assert ranking(reply(text)) == ["B", "C", "A"]


@pytest.mark.parametrize(
    "text",
    [
        "A, B and C are all tulips.",
        "I looked at images A, B and C.",
        "I cannot choose between B, A and C.",
        "A < C < B",
        "A = B > C",
        "From worst to best: A, C, B",
        "3. A\n2. C\n1. B",
        "A: 2, B: 3, C: 1",
        "A, B, C\nOr rather B, C, A",
    ],
)
def test_three_letters_in_a_row_need_not_be_a_ranking(text):
    with pytest.raises(Unreadable):
        ranking(reply(text))


@pytest.mark.parametrize(
    "text",
    [
        "Score: <|begin_of_box|>7<|end_of_box|>/10",
        "It has 5 petals. <|begin_of_box|>7<|end_of_box|>",
        "Score: \\boxed{7}",
        "7<end_of_turn>",
        "Score: 7 - 2 leaves are missing.",
    ],
)
def test_a_mark_is_read_inside_markup(text):
    assert mark(reply(text))[0] == 0.7


@pytest.mark.parametrize(
    "text", ["Score: 6-7", "Score: 6 or 7", "Score: 0 to 10", "Score: 3\n<answer>8</answer>"]
)
def test_two_marks_are_none(text):
    with pytest.raises(Unreadable):
        mark(reply(text))
