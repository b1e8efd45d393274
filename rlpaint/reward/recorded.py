"""A run's reward, made again from its recipe."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.pool.match import Match
from rlpaint.pool.references import Pool
from rlpaint.pool.taste import Taste
from rlpaint.reward import marks, signals
from rlpaint.reward.pairwise import VisionJudge, pairwise
from rlpaint.reward.rubric import Rubric, Signal
from rlpaint.runs.folders import kind_of
from rlpaint.runs.recipe import Row
from rlpaint.runs.run import Run


@dataclass(frozen=True)
class Scorers:
    """What a recipe cannot hold: the user's `own` signals, and where the `judges` and `hpsv3` are served.

    A judge or an HPSv3 server that the recipe does not know takes the place of the one that it has.
    """

    own: Sequence[Signal] = ()
    judges: Sequence[Chat] = ()
    hpsv3: str | None = None
    judging: Row = field(default_factory=dict)  # settings of the judge that overrule the recorded ones

    def rubric(self, run: Run, pool: Pool) -> Rubric:
        """The run's rubric, on the ratings in `pool`."""
        weights, given = {}, {signal.name: signal for signal in self.own}
        for name, settings in run.settings["rubric"].items():
            signal = given.get(name) or self.signal(run, name, pool)
            if signal is None and settings["weight"]:
                raise RlpaintError(
                    f"{run.folder} has a signal of your own, {name!r}, so it needs Python. Give that signal "
                    f"to rlpaint.resume({str(run.folder)!r}, steps=N, signals=[...]), or to rlpaint.train."
                )
            if signal is None:
                print(f"Your own signal {name!r} has weight 0, so the run goes on without logging it.")
                signal = Signal(name, lambda group: [None] * len(group.paintings), settings, True)
            if settings.get("forgives"):
                signal = replace(signal, forgives=True)
            weights[signal] = settings["weight"]
        return as_recorded(Rubric(weights), run.folder)

    def services(self, run: Run | None) -> tuple[Chat | None, str | None]:
        """The judge and the HPSv3 server for another rubric, so that neither gives way to a stand-in."""
        chats, has_hpsv3 = _chats(run) if run else [], run and "hpsv3" in run.settings["rubric"]
        judge = self._chat(run, chats[-1]) if run and chats else next(iter(self.judges), None)
        return judge, self.hpsv3 or (signals.HPSV3_URL if has_hpsv3 else None)

    def signal(self, run: Run, name: str, pool: Pool) -> Signal | None:
        """The shipped signal that the run has under this name, or None if it was the user's own."""
        settings, kept = run.settings["rubric"][name], run.folder / "signals" / name
        newcomer, criterion = self._newcomer(run), name.removeprefix("siglip_")

        def taste() -> Taste:
            return (
                Taste.load(kept) if kept.exists() and pool.hash == run.settings["pool"] else Taste.fit(pool)
            )

        match name, settings:
            case "gate" | "compiles" | "uses_brush" | "hands", _:
                return getattr(signals, name)()
            case "length", {"shortest": shortest, "longest": longest}:
                return signals.length(shortest, longest)
            case "length_ramp", {"target": target}:
                return signals.length_ramp(target)
            case "siglip", _ if self.hpsv3 and "hpsv3" not in run.settings["rubric"]:
                return signals.hpsv3(self.hpsv3)
            case "siglip" | "variety" | "originality", {"centre": centre, "scale": scale}:
                return getattr(signals, name)(centre=centre, scale=scale)
            case _, {"captions": _} if newcomer:
                return signals.on_request(marks.absolute(criterion, newcomer), None)
            case _, {"captions": _, "scale": scale} if criterion in signals.CAPTIONS:
                signal = signals.siglip(criterion, scale=scale)
                return signals.on_request(signal, Match.fit(pool) if "on_request" in settings else None)
            case "hpsv3", {"prompt": prompt, "centre": centre, "scale": scale}:
                return signals.hpsv3(self.hpsv3 or signals.HPSV3_URL, prompt, centre, scale)
            case "obedience", {"match": has_match}:
                return signals.obedience(Match.fit(pool) if has_match and not newcomer else None)
            case "taste", {"model": _}:
                return signals.taste(taste())
            case "resemblance", _ if kept.exists():
                return signals.resemblance(kept.read_bytes())
            case "pairwise", {"tiers": tiers, "both_orders": both, "hard": hard, "published": published}:
                judge: Taste | VisionJudge
                if "chat" in settings:
                    judge = VisionJudge(self._chat(run, settings["chat"]), settings["question"])
                else:
                    judge = VisionJudge(newcomer) if newcomer else taste()
                obeying, twins = settings.get("on_request") is not False, settings.get("twins")
                signal = pairwise(judge, tiers, both, hard, published, obeying)
                return signals.unrepeated(signal, twins["centre"], twins["scale"]) if twins else signal
            case "anchored", {"chats": [chat]}:
                return marks.anchored(self._chat(run, chat), pool)
            case "likeness", {"chats": [chat]} if kept.exists():
                return marks.likeness(self._chat(run, chat), kept.read_bytes())
            case _, {"chats": council} if name in marks.CRITERIA:
                signal = marks.absolute(name, *(self._chat(run, chat) for chat in council))
                return signals.on_request(signal, None)
        return None

    def _newcomer(self, run: Run) -> Chat | None:
        is_known = {judge.model for judge in self.judges} & {chat["model"] for chat in _chats(run)}
        return None if is_known else next(iter(self.judges), None)

    def _chat(self, run: Run, recorded: Row) -> Chat:
        """The recorded model where it is served today."""
        if not self.judges:
            raise RlpaintError(
                f"{run.folder} is judged by {recorded['model']}. Say where that is, with --judge-url and "
                "--judge-model, or in Python with judges=[Chat(...)]."
            )
        server = next((judge for judge in self.judges if judge.model == recorded["model"]), self.judges[0])
        return self._newcomer(run) or replace(server, **recorded | self.judging)


def as_recorded(rubric: Rubric, folder: Path) -> Rubric:
    """A run that began before its signals checked all of a request goes on with the check that it had."""
    has_begun = kind_of(folder) == "run" and (folder / "manifest.json").exists()
    recorded = Run(folder).settings["rubric"] if has_begun else {}
    older = {name for name, settings in recorded.items() if settings.get("on_request") != signals.WISHES}
    return Rubric({s.earlier if s.earlier and s.name in older else s: w for s, w in rubric.weights.items()})


def _chats(run: Run) -> list[Row]:
    settings = run.settings["rubric"].values()
    return [chat for each in settings for chat in each.get("chats", [each.get("chat")]) if chat]
