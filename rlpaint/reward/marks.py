"""Vision models that mark one painting from 0 to 10, and say why."""

from collections.abc import Sequence
from dataclasses import replace

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.chat import Chat, Question
from rlpaint.pool.entry import lot
from rlpaint.pool.references import Pool
from rlpaint.reward.rubric import Group, Score, Signal, mean_of
from rlpaint.reward.verdicts import mark

CRITERIA = {
    "adherence": 'How closely does it show what was asked for, "{prompt}"?',
    "recognisability": "How easily can its subject be recognised?",
    "aesthetics": "How beautiful is it, in colour and composition?",
    "technique": "How well does it use watercolour: translucent washes, bleeding edges, texture?",
    "depth": "How much depth does it have, from layers, shading and overlap?",
}
SHOTS = {"love": (3, 9), "okay": (2, 5), "nope": (2, 1)}  # how many examples, and the mark of each
FORM = (
    'Write "Score: " and a number from 0 to 10, then on a new line one or two sentences on what to improve.'
)


def absolute(criterion: str, *council: Chat) -> Signal:
    """One model's mark on a criterion, or the mean of several. A rollout needs a mark from each of them."""
    if criterion not in CRITERIA or not council:
        raise RlpaintError(f"absolute takes one of {', '.join(CRITERIA)}, and then at least one Chat.")
    return _marked(criterion, council, [], CRITERIA[criterion])


def anchored(chat: Chat, pool: Pool) -> Signal:
    """The 7-shot taste judge: seven rated examples, then a mark, with feedback in the group's notes."""
    examples = []
    for tier, (count, given) in SHOTS.items():
        rated = [entry for entry in pool.entries if entry.tier == tier and not entry.held_out]
        rated.sort(key=lambda entry: lot(entry.id))
        if len(rated) < count:
            raise RlpaintError(f"The 7-shot judge needs {count} {tier} paintings that are not held out.")
        varied = list({entry.program: entry for entry in rated}.values())
        examples += [(entry.id, given) for entry in (varied if len(varied) >= count else rated)[:count]]
    shown: list[str | bytes] = []
    for id, given in sorted(examples, key=lambda example: lot("order", example[0])):
        shown += [f"The collector marked this painting {given}:", pool.image(id)]
    question = 'It was painted for the request "{prompt}". What would the same collector mark it?'
    return _marked("anchored", [chat], shown, question, examples=[id for id, _ in examples])


def likeness(chat: Chat, reference: bytes) -> Signal:
    """A mark for how well a painting catches a reference picture, with feedback in the group's notes."""
    question = "How well does it catch the reference's subject, colours and composition, as a watercolour?"
    return replace(_marked("likeness", [chat], ["The reference:", reference], question), material=reference)


def _marked(
    name: str, council: Sequence[Chat], before: Question, question: str, **settings: object
) -> Signal:
    def score(group: Group) -> list[Score]:
        text = f"{question.replace('{prompt}', group.prompt)} {FORM}"
        asked = [[*before, "The painting to mark:", painting.webp, text] for painting in group.paintings]
        scores, by_model = [], [chat.ask(asked, mark) for chat in council]
        for painting, *answers in zip(group.paintings, *by_model, strict=True):
            if not isinstance(answers[0], ServiceError):
                group.notes[painting.id][f"{name}_feedback"] = answers[0][1]
            scores.append(mean_of([a if isinstance(a, ServiceError) else a[0] for a in answers]))
        return scores

    about = {"model": ", ".join(chat.model for chat in council), "question": question}
    return Signal(name, score, about | settings | {"chats": [c.describe() for c in council]}, calls=council)
