"""A run's own reward, made again from its manifest."""

from collections.abc import Sequence
from dataclasses import replace

from rlpaint.errors import RlpaintError
from rlpaint.models.chat import Chat
from rlpaint.pool.match import Match
from rlpaint.pool.references import Pool
from rlpaint.pool.taste import Taste
from rlpaint.reward import marks, signals
from rlpaint.reward.pairwise import VisionJudge, pairwise
from rlpaint.reward.rubric import Signal
from rlpaint.runs.run import Row, Run


def recorded_signal(
    run: Run, name: str, pool: Pool, judges: Sequence[Chat] = (), hpsv3: str | None = None
) -> Signal | None:
    """The shipped signal that the run has under this name, or None if it was the user's own.

    A manifest holds no server's address, so `judges` and `hpsv3` say where its models are now.
    """
    settings, kept = run.settings["rubric"][name], run.folder / "signals" / name

    def taste() -> Taste:  # the first release kept no copy, and fitted it on the run's pool alone
        return Taste.load(kept) if kept.exists() else replace(Taste.fit(pool), match=None)

    def chat(recorded: Row) -> Chat:
        if not judges:
            raise RlpaintError(
                f"{run.folder} is judged by {recorded['model']}. Say where that is, with --judge-url and "
                "--judge-model, or in Python with judges=[Chat(...)]."
            )
        server = next((judge for judge in judges if judge.model == recorded["model"]), judges[0])
        return replace(server, **recorded)

    match name, settings:
        case "gate" | "compiles" | "uses_brush", _:
            return getattr(signals, name)()
        case "length", {"shortest": shortest, "longest": longest}:
            return signals.length(shortest, longest)
        case "length_ramp", {"target": target}:
            return signals.length_ramp(target)
        case "siglip" | "variety", {"centre": centre, "scale": scale}:
            return getattr(signals, name)(centre=centre, scale=scale)
        case _, {"captions": _, "scale": scale} if name.startswith("siglip_"):
            by_subject = settings.get("by_subject", False)
            signal = signals.siglip(name.removeprefix("siglip_"), scale=scale, by_subject=by_subject)
            return signals.on_request(signal, Match.fit(pool) if "on_request" in settings else None)
        case "hpsv3", {"prompt": prompt, "centre": centre, "scale": scale}:
            return signals.hpsv3(hpsv3 or signals.HPSV3_URL, prompt, centre, scale)
        case "taste", {"model": _}:
            return signals.taste(taste())
        case "resemblance", _ if kept.exists():
            return signals.resemblance(kept.read_bytes())
        case "pairwise", {"tiers": tiers, "both_orders": both_orders, "hard": hard, "published": published}:
            judge = (
                VisionJudge(chat(settings["chat"]), settings["question"]) if "chat" in settings else taste()
            )
            signal, twins = pairwise(judge, tiers, both_orders, hard, published), settings.get("twins")
            return signals.unrepeated(signal, twins["centre"], twins["scale"]) if twins else signal
        case "anchored", {"chats": [recorded]}:
            return marks.anchored(chat(recorded), pool)
        case "likeness", {"chats": [recorded]} if kept.exists():
            return marks.likeness(chat(recorded), kept.read_bytes())
        case _, {"chats": council} if name in marks.CRITERIA:
            return marks.absolute(name, *map(chat, council))
    return None
