import signal
import subprocess
import sys
from dataclasses import replace

import pytest
from scripted import error, images, text
from test_evolve import sketch

import rlpaint
from rlpaint import Policy, ServiceError

PROMPTS = [f"Draw a {colour} tulip in watercolour" for colour in ("red", "blue", "pink", "red")]


def literal(body):
    return sketch(text(body).split()[2])


def own(store):
    return [entry for entry in store.entries() if entry.tier is None]


@pytest.mark.slow
def test_a_killed_batch_resumes_without_duplicates_or_paying_twice(serve, renderer):
    def dying(body):
        if len(server.requests) == 3:
            process.send_signal(signal.SIGKILL)
        return literal(body)

    server, store = serve(dying), rlpaint.Store()
    painter = f"r.Chat('scripted', {server.url!r}, concurrency=1)"
    process = subprocess.Popen(
        [
            sys.executable,
            "-c",
            f"import rlpaint as r; r.batch([{painter}], {PROMPTS}, r.Store(), r.Renderer())",
        ]
    )
    assert process.wait() == -signal.SIGKILL
    assert len(own(store)) == 2
    added = rlpaint.batch([server.chat(concurrency=1)], PROMPTS, store, renderer)
    assert (len(added.new), len(added.known), len(server.requests)) == (1, 3, 4 + 1)  # one was in flight
    assert [(e.source, e.prompt, e.colour) for e in own(store)] == [
        ("scripted", p, p.split()[2]) for p in PROMPTS[:3]
    ]


def test_one_painters_outage_costs_the_others_nothing(serve, renderer):
    painters, store = [serve(lambda _: error(503)).chat(), serve(literal).chat()], rlpaint.Store()
    with pytest.raises(ServiceError):
        rlpaint.batch(painters, PROMPTS, store, renderer)
    assert len(own(store)) == 3


def test_a_local_painter_is_named_and_is_not_asked_again(renderer, monkeypatch):
    store, painter = rlpaint.Store(), rlpaint.LAPTOP.policy()
    monkeypatch.setattr(Policy, "write", lambda *_: [sketch("red")])
    first = rlpaint.batch([painter], PROMPTS[:1], store, renderer)
    assert [entry.source for entry in own(store)] == ["the shipped painter"]
    monkeypatch.setattr(Policy, "write", None)
    assert rlpaint.batch([painter], PROMPTS[:1], store, renderer).known == first.new


def test_thin_colours_are_filled_with_supplements(serve, renderer):
    store = rlpaint.Store()
    colour, tiers = next(iter(store.freeze().coverage().items()))
    least = sum(tiers.values()) + 1
    prompts = [prompt for prompt in rlpaint.thin_prompts(store.freeze(), least) if colour in prompt]
    assert len(prompts) == 1
    rlpaint.batch([serve(lambda _: sketch("red")).chat()], prompts, store, renderer, supplement=True)
    assert store.freeze().coverage()[colour] == tiers | {"supplement": 1}
    assert not any(colour in prompt for prompt in rlpaint.thin_prompts(store.freeze(), least))


def test_revision_hears_the_error_then_the_judge_and_keeps_every_round(serve, renderer):
    replies, store = [sketch("red", "bleed"), sketch("pink"), sketch("red")], rlpaint.Store()
    reference = store.image(store.entries()[0].id)
    painter, judge = serve(lambda _: replies.pop(0)), serve(lambda _: "Score: 4\nMake it redder.")
    settings = (PROMPTS[0], reference, rlpaint.likeness(judge.chat(), reference), store, renderer, 3)
    rounds = rlpaint.revise(painter.chat(), *settings)
    assert [(p.status, said["score"]) for p, said in rounds] == [
        ("runtime_error", 0),
        ("ok", 0.4),
        ("ok", 0.4),
    ]
    assert "Use brush.fillBleed" in text(painter.requests[1])
    assert "Make it redder" in text(painter.requests[2])
    assert painter.requests[0]["messages"][0]["content"] == rlpaint.GPU.system_prompt()
    assert sketch("pink") in text(painter.requests[2])
    assert [len(images(body)) for body in painter.requests] == [1, 1, 2]
    assert [entry.program for entry in own(store)] == [rounds[1][0].id] * 2
    assert rlpaint.revise(painter.chat(), *settings) == rounds
    assert (len(painter.requests), len(judge.requests)) == (3, 2)

    painter.script = lambda _: sketch("red")
    rlpaint.revise(replace(painter.chat(), sees=False), *settings)
    assert not any(images(body) for body in painter.requests[3:])
