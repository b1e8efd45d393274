"""TRL's reward function: render, score, and log each step once its update is made."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from accelerate.utils import gather_object
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_fixed
from transformers import TrainerCallback

from rlpaint import runs
from rlpaint.diagnostics.statistics import vendi
from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.embed import DINO, Embedder
from rlpaint.models.policy import derive_seed, save_adapter
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Rubric

TRIES = 5
SNAPSHOT_EVERY = 20  # steps


@dataclass(eq=False)
class Recorder(TrainerCallback):
    """Each process renders its own rollouts. One of them scores each whole group, and the first one logs."""

    run: runs.Run
    rubric: Rubric
    pool: Pool
    renderer: Renderer
    config: Any
    on_step: Callable[[runs.Run], object] | None
    patience: float
    trainer: Any = None
    paintings: list[Painting] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)

    def reward(
        self, prompts: list[Any], completions: list[Any], completion_ids: list[Any], **given: Any
    ) -> list[Any]:
        step, size = given["trainer_state"].global_step + 1, self.config.num_generations
        asked = [chat[-1]["content"] for chat in prompts]
        # A group shares its seed, and through it its references, so that only the code differs within it.
        seeds = [derive_seed(self.config.seed, step, prompt) for prompt in asked]
        painted = self.renderer.render_many([completion[-1]["content"] for completion in completions], seeds)
        everyone = gather_object(list(zip(asked, painted, map(len, completion_ids), strict=True)))
        asked, self.paintings, tokens = map(list, zip(*everyone, strict=True))
        parts = [slice(start, start + size) for start in range(0, len(asked), size)]
        groups = [Group(asked[part.start], self.paintings[part], tokens[part], self.pool) for part in parts]
        # The count of tries, unlike a clock, is the same in every process.
        again = Retrying(
            retry=retry_if_exception_type(ServiceError),
            stop=stop_after_attempt(TRIES),
            wait=wait_fixed(self.patience / (TRIES - 1)),
            before_sleep=lambda _: print(f"Step {step} could not be scored. Waiting to try again."),
            reraise=True,
        )
        try:
            self.rows = again(self._score, step, groups)
        except ServiceError as error:
            raise ServiceError(
                f"{error} Stopped with {step - 1} steps saved; the same command resumes."
            ) from error
        for name in self.rubric.describe():
            for row in self.rows:
                if row["scores"][name] is not None:
                    given["log_metric"](f"signals/{name}", row["scores"][name])
        start = self.config.process_index * len(prompts)
        return [row["reward"] for row in self.rows[start : start + len(prompts)]]

    def _score(self, step: int, groups: list[Group]) -> list[dict[str, Any]]:
        mine = range(self.config.process_index, len(groups), self.config.world_size)
        try:
            rows: list[Any] = [row for number in mine for row in self._rows(step, number, groups[number])]
        except RlpaintError as error:  # every process must hear of it, or the others wait for ever
            rows = [error]
        rows = gather_object(rows)
        if errors := [row for row in rows if isinstance(row, Exception)]:
            raise errors[0]
        # One painting may be refused for what it shows. Two or more, with none scored, is an outage.
        now, before = ([row["reward"] for row in part if row["status"] == "ok"] for part in (rows, self.rows))
        lost = now + before if set(before) <= {None} else now
        if (set(now) == {None} and len(lost) > 1) or all(row["reward"] is None for row in rows):
            fault = next(row["fault"] for row in rows if row["reward"] is None)
            raise ServiceError(f"No painting of step {step} could be scored. {fault.rstrip('.')}.")
        return sorted(rows, key=lambda row: row["group"])

    def _rows(self, step: int, number: int, group: Group) -> list[dict[str, Any]]:
        group.notes.clear()  # of an earlier try
        scored = zip(group.paintings, group.tokens, self.rubric.score(group), strict=True)
        images = [painting.webp for painting in group.paintings if painting.ok]
        diversity = round(vendi(Embedder(DINO).images(images)), 3) if len(images) > 1 else None
        return [
            {"step": step, "group": number, "prompt": group.prompt, "painting": painting.id}
            | {key: getattr(painting, key) for key in ("code", "seed", "status", "message")}
            | {"tokens": tokens, **group.notes[painting.id], "scores": scores}
            | {"reward": self.rubric.reward(scores), "diversity": diversity}
            for painting, tokens, scores in scored
        ]

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self.began = time.monotonic()

    def on_step_end(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        control.should_save = True  # a step costs far more than its checkpoint
        if state.is_world_process_zero:
            seconds = round(time.monotonic() - self.began, 1)
            pairs = zip(self.rows, self.trainer._logs["advantages"], strict=True)  # TRL's own, for this batch
            rows = [row | {"advantage": advantage, "step_seconds": seconds} for row, advantage in pairs]
            runs.log_step(self.run, state.global_step, rows, self.paintings)
            save_adapter(given["model"], self.run.folder / "adapter")
            if state.global_step % SNAPSHOT_EVERY == 0:
                save_adapter(given["model"], self.run.folder / "snapshots" / f"{state.global_step:06d}")

    def on_save(self, args: Any, state: Any, *_: Any, **__: Any) -> None:
        if self.on_step and state.is_world_process_zero:
            self.on_step(self.run)
