"""The one way from requests to rollouts: a painter writes, the renderer paints, a rubric scores."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlpaint.library.pieces import restored, stowed
from rlpaint.models.painter import Painter
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.prompts import Request, checked
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Rubric, Scores
from rlpaint.runs.recipe import Row
from rlpaint.runs.run import Run
from rlpaint.workspace import write_whole


@dataclass(frozen=True)
class Rollout:
    """One try at one request. `tokens` is its reply's length, and `notes` what signals said of it."""

    request: Request
    painting: Painting
    tokens: int = 0
    scores: Scores = field(default_factory=dict)
    notes: Mapping[str, object] = field(default_factory=dict)


def roll_out(
    prompts: Sequence[str], painter: Painter, renderer: Renderer, seed: int, render_seeds: int | Iterable[int]
) -> list[Rollout]:
    """A rollout for each prompt, not yet scored."""
    requests = checked(prompts)
    renderer.describe()  # a missing browser should not cost the model's time first
    return paint_replies(requests, painter.write(requests, seed), renderer, render_seeds)


def paint_replies(
    requests: Sequence[Request], replies: Sequence[str], renderer: Renderer, seeds: int | Iterable[int]
) -> list[Rollout]:
    """Each reply goes to the renderer as it was written."""
    lengths = [getattr(reply, "tokens", 0) for reply in replies]
    return list(map(Rollout, requests, renderer.render_many(replies, seeds), lengths))


def score(rollouts: Sequence[Rollout], rubric: Rubric, pool: Pool | None = None) -> list[Rollout]:
    """Score one request's rollouts as a group."""
    paintings = [rollout.painting for rollout in rollouts]
    group = Group(rollouts[0].request, paintings, [rollout.tokens for rollout in rollouts], pool)
    return [
        replace(rollout, scores=rollout.scores | scores, notes=group.notes[rollout.painting.id])
        for rollout, scores in zip(rollouts, rubric.score(group), strict=True)
    ]


def write_log(
    run: Run, path: Path, rollouts: Sequence[Rollout], columns: Iterable[Mapping[str, object]]
) -> None:
    """A line for each rollout, with its further `columns`. The pictures go to the run's images."""
    rows = []
    for rollout, more in zip(rollouts, columns, strict=True):
        painting = rollout.painting
        save_image(run.folder / "images", painting)
        row = {**more, "prompt": rollout.request, "painting": painting.id, "code": painting.code}
        row |= {"seed": painting.seed, "status": painting.status, "message": painting.message}
        rows.append(row | {"tokens": rollout.tokens, **rollout.notes, "scores": rollout.scores})
    write_whole(path, "".join(json.dumps(row) + "\n" for row in stowed(rows, run.folder)))


def save_image(folder: Path, painting: Painting) -> None:
    if painting.image is not None:
        write_whole(folder / f"{painting.id}.webp", painting.webp)


def replay(run: Run, rows: list[Row], requests: Sequence[Request], renderer: Renderer) -> list[Rollout]:
    """Logged rollouts as they were. The pictures are painted again, since only compressed ones are kept."""
    rows = restored(rows, run.folder)
    paintings = [Painting(row["code"], row["seed"], row["status"], row["message"]) for row in rows]
    pictured = [painting for painting in paintings if painting.ok or run.image(painting.id)]
    again = renderer.render_many([p.code for p in pictured], [p.seed for p in pictured]) if pictured else []
    fresh = {old.id: new for old, new in zip(pictured, again, strict=True)}
    rollouts = []
    for request, row, logged in zip(requests, rows, paintings, strict=True):
        new = fresh.get(logged.id, logged)
        painting = replace(logged, image=new.image, seen=new.seen)
        if judged := run.image(painting.id):
            vars(painting)["webp"] = judged
        rollouts.append(Rollout(request, painting, row["tokens"], row.get("scores", {})))
    return rollouts
