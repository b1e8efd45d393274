"""TRL's reward function: render, score, and log each step once its update is made."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from accelerate.utils import gather_object
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_fixed
from transformers import TrainerCallback, TrainerControl, TrainerState
from trl import GRPOConfig

from rlpaint.diagnostics.statistics import vendi
from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.embed import DINO, Embedder
from rlpaint.models.painter import Counted
from rlpaint.models.policy import Messages, derive_seed, save_adapter
from rlpaint.pool.references import Pool
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.run import Run
from rlpaint.training.rollouts import Rollout, paint_replies, score, write_log

TRIES = 5
SNAPSHOT_EVERY = 20  # steps


@dataclass(eq=False)
class Recorder(TrainerCallback):
    """Each process renders its own rollouts. One of them scores each whole group, and the first one logs."""

    run: Run
    rubric: Rubric
    pool: Pool
    renderer: Renderer
    config: GRPOConfig
    on_step: Callable[[Run], object]
    patience: float
    trainer: Any = None
    is_saving: bool = False
    groups: list[list[Rollout]] = field(default_factory=list)  # of the latest step that was scored

    def reward(
        self,
        prompts: list[Messages],
        completions: list[Messages],
        completion_ids: list[list[int]],
        trainer_state: TrainerState,
        log_metric: Callable[[str, float], None],
        **_: object,
    ) -> list[float | None]:
        step, size = trainer_state.global_step + 1, self.config.num_generations or 1
        asked = [self.run.request(chat[-1]["content"]) for chat in prompts]
        texts = [chat[-1]["content"] for chat in completions]
        replies = list(map(Counted, texts, map(len, completion_ids)))
        # A group shares its seed, and through it its references, so that only the code differs within it.
        seeds = [derive_seed(self.config.seed, step, request) for request in asked]
        everyone = gather_object(paint_replies(asked, replies, self.renderer, seeds))
        groups = [everyone[start : start + size] for start in range(0, len(everyone), size)]
        # The count of tries, unlike a clock, is the same in every process.
        again = Retrying(
            retry=retry_if_exception_type(ServiceError),
            stop=stop_after_attempt(TRIES),
            wait=wait_fixed(self.patience / (TRIES - 1)),
            before_sleep=lambda _: print(f"Step {step} could not be scored. Waiting to try again."),
            reraise=True,
        )
        try:
            self.groups = again(self._score, step, groups)
        except ServiceError as error:
            raise ServiceError(
                f"{error} Stopped with {step - 1} steps saved; the same command resumes."
            ) from error
        rollouts = [rollout for group in self.groups for rollout in group]
        for rollout in rollouts:
            for name, value in rollout.scores.items():
                if value is not None:
                    log_metric(f"signals/{name}", value)
        start = self.config.process_index * len(prompts)
        return [self.rubric.reward(rollout.scores) for rollout in rollouts[start : start + len(prompts)]]

    def _score(self, step: int, groups: list[list[Rollout]]) -> list[list[Rollout]]:
        mine = range(self.config.process_index, len(groups), self.config.world_size)
        try:
            found: list[object] = [(number, score(groups[number], self.rubric, self.pool)) for number in mine]
        except RlpaintError as error:  # every process must hear of it, or the others wait for ever
            found = [error]
        gathered = gather_object(found)
        if errors := [each for each in gathered if isinstance(each, Exception)]:
            raise errors[0]
        scored = [group for _, group in sorted(gathered)]
        rollouts = [rollout for group in scored for rollout in group]
        unscored = [rollout for rollout in rollouts if self.rubric.reward(rollout.scores) is None]
        # One painting may be refused for what it shows. Two or more, with none scored, is an outage.
        now, before = self._rewards_of_paintings(scored), self._rewards_of_paintings(self.groups)
        lost = now + before if set(before) <= {None} else now
        if (set(now) == {None} and len(lost) > 1) or len(unscored) == len(rollouts):
            fault = str(unscored[0].notes["fault"]).rstrip(".")
            raise ServiceError(f"No painting of step {step} could be scored. {fault}.")
        return scored

    def _rewards_of_paintings(self, groups: list[list[Rollout]]) -> list[float | None]:
        return [
            self.rubric.reward(rollout.scores) for group in groups for rollout in group if rollout.painting.ok
        ]

    def on_step_begin(self, *_: object, **__: object) -> None:
        self.began = time.monotonic()

    def on_step_end(self, args: object, state: TrainerState, control: TrainerControl, **_: object) -> None:
        control.should_save = self.is_saving = True  # a step costs far more than its checkpoint
        if state.is_world_process_zero:
            self._log(state.global_step)
            model, folder = self.trainer.model, self.run.folder
            save_adapter(model, folder / "adapter", folder / "start")
            if state.global_step % SNAPSHOT_EVERY == 0:
                save_adapter(model, folder / "snapshots" / f"{state.global_step:06d}", folder / "start")

    def _log(self, step: int) -> None:
        advantages = iter(self.trainer._logs["advantages"])  # TRL shows its own under no public name
        distances = self.trainer._metrics["train"].get("kl")  # from the start, if the loss has a KL term
        rollouts, columns = [], []
        for number, group in enumerate(self.groups):
            images = [rollout.painting.webp for rollout in group if rollout.painting.ok]
            diversity = round(vendi(Embedder(DINO).images(images)), 3) if len(images) > 1 else None
            seconds = round(time.monotonic() - self.began, 1)
            shared = {"step": step, "group": number, "diversity": diversity, "step_seconds": seconds}
            shared |= {"kl": round(fmean(distances), 5)} if distances else {}
            for rollout in group:
                rollouts.append(rollout)
                columns.append(
                    shared | {"reward": self.rubric.reward(rollout.scores), "advantage": next(advantages)}
                )
        write_log(self.run, self.run.folder / "rollouts" / f"{step:06d}.jsonl", rollouts, columns)

    def on_save(self, args: object, state: TrainerState, *_: object, **__: object) -> None:
        self.is_saving = False
        if state.is_world_process_zero:
            self.on_step(self.run)
