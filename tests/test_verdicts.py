import math
from contextlib import suppress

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
        "Image {w} is better because it is more luminous, while Image {l} looks more like clip art.",
        "Image {w} is better than Image {l} because it has more depth.",
        "Image {w} is better because it avoids the hard edges of Image {l}. A soft wash fills the page.",
        "{w} is clearly better.",
        "Image {w} is better because Image {l} doesn't show a tulip, and is more crude.",
        "Image {l} is flat\n{w}",
        "The answer is: {w}",
        "Better image: {w}",
        "Both show a tulip. Based on the washes, the answer is {w}.",
        "{l} has more detail, but it is stiff.\n\nOverall, Image {w} is the better painting.",
        "Image {l}: it is muddy.\nImage {w}: it glows.\n\n{w}",
        "{w}\n\nImage {w} glows.\nImage {l} is flat.",
        '{{"reason": "{l} is better in colour, but stiff", "answer": "{w}"}}',
        "Answer: {w} (not {l})",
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


@pytest.mark.parametrize(("winner", "loser"), ["AB", "BA"])
@pytest.mark.parametrize(
    "form",
    [
        "**Image {l}**\n- muddy\n\n**Image {w}** is clearly the more accomplished.",
        "**Image {l}**\n- muddy\n\n**Image {w}** is luminous.",
        "{l}\nMuddy.\n{w} has life.",
        "The weaker one is\n{l}",
        "{w} is fresh, and the weaker one is\n{l}",
        "The weaker one is:\n\n{l}",
        "## Loser\nImage {l}",
        "Which is worse? {l}.",
        "I rule out\n{l}.",
        "{l} - muddy. {w} - luminous, and my pick.",
        "{l} - muddy.",
        "{l}: it is worse than {w}.",
        "{l}: muddy and flat. The {place} one wins.",
        "{l}) is muddy, so the other",
        "{l}, however, is worse than {w}.",
        "{l}, while pretty, loses to {w}.",
        "{l}, unlike {w}, is muddy.",
        "{l}, not {w}, is the muddy one.",
        "{l}. No, wait: image {w}.",
        "Answer: {l}. Actually, {w} is better.",
        "Answer: {l}\nWait, that is wrong. {w}.",
        "Answer: {l}. Sorry, I meant {w}.",
        "Answer: {l}. Scratch that, the {place} one.",
        "Answer: {l}. {w} triumphs, though.",
        "Answer: {l}. {w} should really win.",
        "Answer: {l}. Image {w} is more accomplished.",
        "The worst choice is {l}.",
        "The wrong answer is {l}.",
        "Runner-up choice: {l}. Top pick is {w}.",
        "Technically, {l} is better. Artistically, {w} triumphs.",
        "Artistically, {w} triumphs. Technically, {l} is better.",
        "Colour:\n{l} wins.\nAll else goes to {w}.",
        "Some would say {l} is better, but I go with {w}.",
        "One might think {l} wins.",
        "{l} is better than nothing, but {w} takes it.",
        "{l} is better than {w}? Hardly.",
        "{l} is better because of its colour, but the other is the finer painting.",
    ],
)
def test_the_loser_is_never_read_as_the_winner(form, winner, loser):
    text = form.format(w=winner, l=loser, place="first" if winner == "A" else "second")
    with suppress(Unreadable):
        assert chance_of_a(reply(text)) == (winner == "A")


def test_the_chance_is_read_where_the_verdict_was_given():
    thought, doubt, sure = ({"A": math.log(p), "B": math.log(1 - p)} for p in (0.45, 0.3, 0.01))
    tokens = [(" B", thought), ("B", doubt), (". Image", {}), (" B", sure), (" glows", {})]
    assert chance_of_a(reply("B. Image B glows", tokens)) == pytest.approx(0.3)


@pytest.mark.parametrize(
    "text",
    [
        "BCA",
        "From best to worst: B, C, A",
        "Ranking: B, C, A (best first)",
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
        "Weakest first: A, C, B",
        "Poorest first:\nA, C, B",
        "In ascending order: A, C, B",
        "Getting better as they go: A, C, B",
        "A, C, B, worst first",
        "A, C, B (from bad to good)",
        "A, C, B\nThe best comes last.",
        "Comparing A, B, C: the best is B, then C.",
        "A, B, C\nThe best is B, then C.",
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
        "Score: 7 out of ten",
        "Score: 7\n1. Add a stem.\n2. Soften it.",
        "Score: 7 Add a stem.",
        "Colour score: 9\nOverall score: 7",
        "**Score:** 7/10\nHowever, it needs 2 leaves.",
        "Score: 7 - 2 leaves are missing.",
    ],
)
def test_a_mark_is_read_inside_markup(text):
    assert mark(reply(text))[0] == 0.7


@pytest.mark.parametrize(
    "text",
    [
        "Score: 6-7",
        "Score: 6 or 7",
        "Score: 0 to 10",
        "Score: 3\n<answer>8</answer>",
        "Score: 4 out of five",
        "Score: 4 of 5",
        "Score: 4, out of five",
        "Score: 4 (on a 5-point scale)",
        "Score: 4\nThat is out of 5.",
        "Score: 8%",
        "Score: 6 - 7",
        "Score: 7.5/20",
        "A perfect score is 10. I give 3.",
        "Colour score: 9. Overall I give it 4.",
        "Score: 9. No, make that 4.",
    ],
)
def test_two_marks_or_one_on_another_scale_are_none(text):
    with pytest.raises(Unreadable):
        mark(reply(text))
