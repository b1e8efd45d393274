"""The signals that need no chat model."""

import base64
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit

from rlpaint.errors import RlpaintError, ServiceError, Unreadable
from rlpaint.library.wishes import read
from rlpaint.models.embed import Embedder
from rlpaint.models.service import post
from rlpaint.painting import Painting
from rlpaint.pool.match import Match
from rlpaint.pool.taste import Taste
from rlpaint.prompts import FLOWERS, Request
from rlpaint.reward.obedience import misses, named_hand
from rlpaint.reward.rubric import Group, Score, Signal

HPSV3_URL = "http://127.0.0.1:8765"
WISHES = "wishes"  # how a run records that its judge is held to all of a request
FLOOR = 0.25  # what the poorest painting of the right thing gets, so that a fine one of another gets less
# A good and a bad caption for each criterion. Their wording moves the correlations between criteria
# anywhere from -0.3 to 0.9, so it was fixed before any result was seen. Do not tune it.
CAPTIONS = {
    "adherence": ("{prompt}", "a picture of something else"),
    "recognisability": ("a clearly recognisable flower", "unrecognisable shapes and blobs"),
    "aesthetics": ("a beautiful, harmonious painting", "an ugly, clumsy painting"),
    "technique": ("a skilful watercolour with translucent washes and soft edges", "flat digital clip art"),
    "depth": ("a painting with depth, shading and overlapping layers", "a flat picture with no depth"),
}


def gate() -> Signal:
    """1 if the sketch ran and painted something with the brush."""
    return _check("gate", lambda painting, _: painting.ok)


def compiles() -> Signal:
    """1 if the sketch ran to its end."""
    return _check("compiles", lambda painting, _: painting.status in ("ok", "no_brush", "blank"))


def uses_brush() -> Signal:
    """1 if the sketch ran and called the brush, even to no visible effect."""
    return _check("uses_brush", lambda painting, _: painting.status in ("ok", "blank"))


def length(shortest: int, longest: int) -> Signal:
    """1 if the reply's length in tokens is within the bounds."""
    return _check(
        "length", lambda _, tokens: shortest <= tokens <= longest, shortest=shortest, longest=longest
    )


def length_ramp(target: int) -> Signal:
    """Rises with the reply's length, to 1 at `target` tokens."""
    return _check("length_ramp", lambda _, tokens: min(1, tokens / target), target=target)


def siglip(criterion: str | None = None, centre: float = 0.11, scale: float = 0.03) -> Signal:
    """SigLIP's match to the prompt, or with a criterion its good caption's lead over its bad one.

    It stands where the recipe has HPSv3 or a vision judge, and is neither. SigLIP's own probability has the
    same centre and a scale of 0.009, at which most flowers score near 0 or 1 and their differences are lost.
    A caption that speaks of a flower names the subject when that is something else.
    """
    if criterion is not None and criterion not in CAPTIONS:
        raise RlpaintError(f"{criterion!r} is not a criterion. Use {', '.join(CAPTIONS)}.")
    embedder, (good, bad) = Embedder(), CAPTIONS[criterion] if criterion else ("{prompt}", "")

    def score(group: Group) -> np.ndarray:
        images = embedder.images([p.webp for p in group.paintings])
        level = images @ embedder.text(bad) if bad else centre
        subject = Request(group.prompt).subject
        kind = subject if subject and subject not in FLOWERS else "flower"
        caption = good.replace("flower", kind).replace("{prompt}", group.prompt)
        return expit((images @ embedder.text(caption) - level) / scale)

    about = {"captions": [good, bad], "by_subject": True} if criterion else {"centre": centre}
    name = f"siglip_{criterion}" if criterion else "siglip"
    return Signal(name, score, {"model": embedder.name, **about, "scale": scale})


def obedience(match: Match | None = None) -> Signal:
    """1 if the painting does all that was asked. Each miss leaves a twentieth, and is noted as `missed`.

    Where a painting's things cannot be checked, `match` looks for the subject and the colour in its picture.
    """
    return Signal("obedience", partial(_fits, match=match), {"match": bool(match)})


def _fits(group: Group, match: Match | None) -> Iterator[float]:
    wishes = read(group.prompt)
    for painting in group.paintings:
        missed = misses(painting, wishes)
        group.notes[painting.id] |= {"missed": ", ".join(missed)} if missed else {}
        fit = math.prod(missed.values())
        if match and not (painting.seen and wishes.things):
            fit *= match([painting.webp], group.prompt)[0]
        yield fit


def on_request(signal: Signal, match: Match | None) -> Signal:
    """A judge's score, times the painting's `obedience`."""

    def score(group: Group) -> list[Score | None]:
        is_checked = match or read(group.prompt).page or any(painting.seen for painting in group.paintings)
        return _scaled(signal.function(group), _fits(group, match), FLOOR if is_checked else 0)

    earlier = _on_match(signal, match) if match else signal
    return replace(
        signal, function=score, settings={**signal.settings, "on_request": WISHES}, earlier=earlier
    )


def _on_match(signal: Signal, match: Match) -> Signal:
    def score(group: Group) -> list[Score | None]:
        fits = match([p.webp for p in group.paintings], group.prompt, pool_as_rivals=True)
        return _scaled(signal.function(group), fits, FLOOR)

    return replace(signal, function=score, settings={**signal.settings, "on_request": True})


def unrepeated(signal: Signal, centre: float = 0.97, scale: float = 0.01) -> Signal:
    """A score times the share of the group's other paintings that are not its twin, as in DARLING.

    Twins are near by SigLIP's cosine. Being different earns nothing by itself, so a wrong subject gets none.
    """
    embedder = Embedder()

    def score(group: Group) -> list[Score | None]:
        return _scaled(signal.function(group), _unlike_others(embedder, group, centre, scale).clip(min=0.1))

    twins = {"model": embedder.name, "centre": centre, "scale": scale}
    earlier = signal.earlier and unrepeated(signal.earlier, centre, scale)
    return replace(signal, function=score, settings={**signal.settings, "twins": twins}, earlier=earlier)


def taste(model: Taste) -> Signal:
    """The rating that the taste model expects, with no references."""

    def score(group: Group) -> np.ndarray:
        return model.score([p.webp for p in group.paintings])

    settings = {"model": model.name, "ratings": model.ratings}
    return on_request(Signal("taste", score, settings, material=model.to_json()), model.match)


def resemblance(reference: bytes) -> Signal:
    """The cosine between SigLIP's embeddings of a painting and of a reference picture."""
    embedder = Embedder()

    def score(group: Group) -> np.ndarray:
        return embedder.images([p.webp for p in group.paintings]) @ embedder.images([reference])[0]

    return Signal("resemblance", score, {"model": embedder.name}, material=reference)


def variety(centre: float = 0.95, scale: float = 0.01) -> Signal:
    """The share of the group's other paintings that are not this one's twin, by SigLIP's cosine.

    `centre` lies between two paintings of one program (median 0.98) and of two programs (0.90). Below it,
    more distance earns nothing more. A scribble still earns as much as a new flower: use it beside a judge.
    """
    embedder = Embedder()

    def score(group: Group) -> np.ndarray:
        return _unlike_others(embedder, group, centre, scale)

    return Signal("variety", score, {"model": embedder.name, "centre": centre, "scale": scale})


def originality(centre: float = 0.97, scale: float = 0.01) -> Signal:
    """The chance that none of the group's other paintings is this one's twin. One twin costs all of it.

    From a cosine of `centre`, two paintings are the same but for a touch.
    """
    embedder = Embedder()

    def score(group: Group) -> np.ndarray:
        return (1 - _twins(embedder, group, centre, scale)).prod(axis=1)

    return Signal("originality", score, {"model": embedder.name, "centre": centre, "scale": scale})


def hands() -> Signal:
    """Each named hand in a group has a score of 1, which its paintings share. A mixture of hands has none.

    It pays nothing for any other difference, so within a hand the better painting always wins.
    """

    def score(group: Group) -> list[float]:
        # A sketch that uses no library is taken to have a hand of its own.
        found = [named_hand(p.seen) if p.seen else str(n) for n, p in enumerate(group.paintings)]
        return [1 / found.count(hand) if hand else 0 for hand in found]

    return Signal("hands", score)


def hpsv3(url: str = HPSV3_URL, prompt: str | None = None, centre: float = 0, scale: float = 4) -> Signal:
    """logistic((mu - centre) / scale) of HPSv3's unbounded score, from the server that `make hpsv3` starts.

    A `prompt` replaces the group's own; a generic one is reported to spread the scores twice as wide.
    """

    def ask(text: str, paintings: Sequence[Painting]) -> dict[str, Any]:
        body = {"prompt": text, "images": [base64.b64encode(p.webp).decode() for p in paintings]}
        answer = post(url, "/score", body, "RLPAINT_HPSV3_TOKEN", retries=6, timeout=300)
        if (
            not isinstance(answer, dict)
            or len(answer.get("mu", ())) != len(paintings)
            or "model" not in answer
        ):
            raise Unreadable("The HPSv3 server did not send a score for each painting.")
        return answer

    model = ask("", [])["model"]  # so that other weights are never recorded as HPSv3's

    def score(group: Group) -> np.ndarray:
        answer = ask(prompt or group.prompt, group.paintings)
        if answer["model"] != model:
            raise RlpaintError(f"The HPSv3 server held {model}, and now holds {answer['model']}.")
        return expit((np.array(answer["mu"], float) - centre) / scale)

    return Signal("hpsv3", score, {"model": model, "prompt": prompt, "centre": centre, "scale": scale})


def _scaled(scores: Iterable[Score | None], shares: Iterable[float], floor: float = 0) -> list[Score | None]:
    return [
        each if each is None or isinstance(each, ServiceError) else (floor + (1 - floor) * each) * share
        for each, share in zip(scores, shares, strict=True)
    ]


def _unlike_others(embedder: Embedder, group: Group, centre: float, scale: float) -> np.ndarray:
    return 1 - _twins(embedder, group, centre, scale).sum(axis=1) / max(1, len(group.paintings) - 1)


def _twins(embedder: Embedder, group: Group, centre: float, scale: float) -> np.ndarray:
    images = embedder.images([p.webp for p in group.paintings])
    twins = expit((images @ images.T - centre) / scale)
    np.fill_diagonal(twins, 0)
    return twins


def _check(name: str, test: Callable[[Painting, int], float], **settings: int) -> Signal:
    return Signal(name, lambda group: map(test, group.paintings, group.tokens), settings, sees_failures=True)
