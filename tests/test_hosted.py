"""What hosted models really send, played by a scripted server."""

import json
import math
import re
import threading
import time
from pathlib import Path

import pytest
from PIL import ImageChops
from scripted import completion, error, images, redness
from test_chat import BLUE, RED, in_turn
from test_evolve import RED as REDNESS
from test_evolve import Remembering, sketch

import rlpaint
from rlpaint import RlpaintError, ServiceError, VisionJudge
from rlpaint.reward.audit import as_painting
from rlpaint.reward.verdicts import mark

THOUGHTS = [
    "<think>{}</think>",
    "<thought>{}</thought>",
    "<seed:think>{}</seed:think>",
    "[THINK]{}[/THINK]",
    "◁think▷{}◁/think▷",
    "<|begin_of_thought|>{}<|end_of_thought|>",
    "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>",
    "<|inner_prefix|>{}<|inner_suffix|>",
    "<unused94>thought\n{}<unused95>",
    "<|channel>thought\n{}<channel|>",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
    "Here is my thought process: {} Here is my response:",
    "{}</think>",
    "{}[/THINK]",
    "{}assistantfinal",
]
ENDINGS = [
    "{}<end_of_turn>",
    "{}<|eot_id|>",
    "{}</s>",
    "<start_of_turn>model\n{}[EOS]",
    "{}<eos>",
    "{}[|endofturn|]",
    "{}<\uff5cend▁of▁sentence\uff5c>",
    "{}<|im_end|><|im_start|>user\nAnswer: A, B, C. Score: 1",
    "{}<reasoning>Answer: A. Score: 1</reasoning>",
    "<|begin_of_box|>{}<|end_of_box|>",
    "<answer>{}</answer>",
    "<|START_RESPONSE|>{}<|END_RESPONSE|>",
]
REPLIES = Path(__file__).with_name("replies")
FLAGGED = {
    "code": 403,
    "message": 'm requires moderation on OpenAI. Your input was flagged for "sexual".',
    "metadata": {"reasons": ["sexual"], "flagged_input": "Image A: ..."},
}


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def verdict(chat):
    return VisionJudge(chat).prefer([RED], [BLUE], ["a tulip"])[0]


def too_fast(delay):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay}]
    return 429, [{"error": {"code": 429, "message": "Quota exceeded.", "details": details}}]


@pytest.mark.parametrize("name", [path.stem for path in sorted(REPLIES.iterdir())])
def test_each_recorded_reply_gives_its_winner(serve, waits, name):
    recorded = json.loads((REPLIES / f"{name}.json").read_text())["replies"]
    server = serve(in_turn(*((200, reply["body"]) for reply in recorded)))
    assert verdict(rlpaint.Chat("mock", server.url)) == (name in ("error200_a", "nulllogprob_a"))
    assert len(server.requests) == len(recorded) == len(waits) + 1


@pytest.mark.parametrize(
    ("body", "requests"),
    [
        ({"error": {"code": 400, "message": "No such route"}}, 1),
        ({"error": {"code": "502", "message": "No such route"}}, 2),
        ({"error": "No such route"}, 2),
        ({"choices": [{"message": {"content": "A"}, "error": {"code": 502, "message": "No such route"}}]}, 2),
    ],
)
def test_a_lasting_error_inside_a_200_is_quoted(serve, waits, body, requests):
    server = serve(lambda _: (200, body))
    with pytest.raises(ServiceError, match="No such route"):
        server.chat().write(["a"])
    assert len(server.requests) == requests


def test_a_null_error_is_none_and_spent_credit_stops_at_once(serve):
    assert serve(lambda _: (200, completion("fine")[1] | {"error": None})).chat().write(["a"]) == ["fine"]
    with pytest.raises(RlpaintError, match="Add credits"):
        verdict(serve(lambda _: (200, {"error": {"code": 402, "message": "Add credits."}})).chat())


def test_a_letter_with_no_probability_of_its_own_still_wins(serve):
    assert verdict(serve(lambda _: completion("A", logprobs={"A": None, "B": -9})).chat()) == 1


@pytest.mark.parametrize(
    "form", [thought.format("Answer: A. Score: 1") + "{}" for thought in THOUGHTS] + ENDINGS
)
def test_thinking_and_markup_are_set_aside_whatever_was_asked(serve, form):
    answers = ["B", "B, C, A", "Score: 7\nAdd leaves.", sketch("red")]
    chat = serve(in_turn(*(form.format(answer) for answer in answers))).chat()
    assert verdict(chat) == 0
    assert VisionJudge(chat).rank([[RED, BLUE, RED]], "a tulip") == [["B", "C", "A"]]
    assert chat.ask([["Mark it."]], mark) == [(0.7, "Add leaves")]
    assert chat.write(["a"]) == [sketch("red")]


@pytest.mark.parametrize("thought", [each.partition("{")[0] for each in THOUGHTS if each[0] != "{"])
def test_thinking_that_never_ends_is_no_answer(serve, thought):
    server = serve(lambda _: completion(f"{thought}Answer: A", "length"))
    assert "raise max_tokens" in str(verdict(server.chat()))
    server.script = lambda _: f"{thought}Answer: A"
    assert "gave no answer" in str(verdict(server.chat()))


@pytest.mark.parametrize(
    ("message", "finish", "cause"),
    [
        ({"content": None, "reasoning_content": "A is better. Or is it?"}, "stop", "in reasoning_content"),
        ({"content": "", "reasoning": sketch("red")}, "stop", "in reasoning:"),
        ({"content": None, "refusal": "I cannot help."}, "stop", "I cannot help"),
        ({"content": "A"}, "content_filter", "finish_reason content_filter"),
        ({"content": "A"}, "abort", "finish_reason abort"),
    ],
)
def test_a_reply_with_no_whole_answer_is_asked_again_and_then_names_the_cause(serve, message, finish, cause):
    server = serve(lambda _: (200, {"choices": [{"message": message, "finish_reason": finish}]}))
    assert cause in str(verdict(server.chat()))
    assert len(server.requests) == 2
    with pytest.raises(ServiceError, match=cause):
        server.chat().write(["a"])


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (403, FLAGGED),
        (200, FLAGGED),
        (403, "Content violates usage guidelines."),
        (400, {"code": "data_inspection_failed"}),
        (400, {"message": "Content Exists Risk"}),
        (422, "Nein."),
        (451, "Blocked."),
    ],
)
def test_a_flagged_picture_costs_its_own_rollout(serve, status, said):
    def script(body):
        return (status, {"error": said}) if any(redness(image) > 200 for image in images(body)) else "A"

    red, blue = as_painting(RED), as_painting(BLUE)
    group = rlpaint.Group("a tulip", [red, red, red, blue], [1] * 4, rlpaint.Store().freeze())
    signal = rlpaint.pairwise(VisionJudge(serve(script).chat(concurrency=1)))
    assert signal(group) == [None, None, None, 0.5]
    assert group.notes[red.id]["fault"].endswith(str(said))


def test_a_flagged_reference_is_drawn_again_and_costs_no_rollout(serve):
    server = serve(lambda _: (403, {"error": FLAGGED}) if len(server.requests) <= 8 else "A")
    paintings = [as_painting(RED), as_painting(BLUE)]
    group = rlpaint.Group("a tulip", paintings, [1, 1], rlpaint.Store().freeze())
    assert rlpaint.pairwise(VisionJudge(server.chat(concurrency=1)))(group) == [0.5, 0.5]
    first, second = ({images(body)[1].tobytes() for body in server.requests[n : n + 4 : 2]} for n in (0, 8))
    assert first != second


@pytest.mark.parametrize("said", ["Key limit exceeded.", "Forbidden", "Your API key was flagged as leaked."])
def test_a_forbidden_key_stops_at_once(serve, said):
    server = serve(in_turn("A", error(403, said), error(403, said)))
    chat = server.chat(cache=False)
    assert verdict(chat) == 1
    with pytest.raises(RlpaintError, match="Check RLPAINT_API_KEY"):
        verdict(chat)
    assert [len(images(body)) for body in server.requests] == [2, 2, 0]


def test_a_wish_past_the_prompts_limit_is_not_sent(serve):
    server = serve(lambda _: "No.")
    with pytest.raises(RlpaintError, match="48,000 characters, and the limit is 2,000"):
        rlpaint.edit(sketch("red"), "x " * 24000, server.chat(), None)
    assert not server.requests


@pytest.mark.parametrize(
    "comment",
    [
        "// <think>",
        "// done </think>",
        "/* <thought>a</thought> */",
        'f("</think>", "<eos>", a[think], [-end]);',
    ],
)
def test_a_tag_in_a_sketchs_comment_is_no_thinking(serve, comment):
    code = f"let petals = 5; {comment}\n{sketch('red')}"
    assert serve(lambda _: code).chat().write(["a"]) == [code]


def test_a_verdict_is_constrained_and_its_chance_is_read_inside_the_json(serve):
    def script(body):
        schema = body["response_format"]["json_schema"]["schema"]
        last = schema["properties"]["answer"]["enum"][-1]
        status, answer = completion(json.dumps({"answer": last}, indent=1))
        rivals = [{"token": '"B', "logprob": math.log(0.6)}, {"token": '"A', "logprob": math.log(0.2)}]
        tokens = [{"token": '{"answer":'}, {"token": '"B', "top_logprobs": rivals}, {"token": '"}'}]
        answer["choices"][0]["logprobs"] = {"content": tokens}
        return status, answer

    chat = serve(script).chat()
    assert verdict(chat) == pytest.approx(0.25)
    assert VisionJudge(chat).rank([[RED, BLUE, RED]], "a tulip") == [["C", "B", "A"]]


def test_the_constraint_is_dropped_only_where_it_is_what_the_server_refuses(serve):
    server = serve(lambda body: error(400, "JSON mode is not enabled") if "response_format" in body else "B")
    chat = server.chat(cache=False)
    assert [verdict(chat), verdict(chat), len(server.requests)] == [0, 0, 3]

    server = serve(in_turn(error(400, "Flagged image"), error(400, "Flagged image"), "A", "A"))
    chat = server.chat()
    assert "Flagged image" in str(verdict(chat))
    assert verdict(chat) == verdict(server.chat(max_tokens=4)) == 1
    assert ["response_format" in body for body in server.requests] == [True, False, True, False]


def test_geminis_delay_is_obeyed(serve, waits):
    assert verdict(serve(in_turn(too_fast("37s"), "B")).chat()) == 0
    assert waits == [37]


def test_a_rate_limit_is_never_a_bad_judge(serve):
    server = serve(lambda _: "A" if len(server.requests) <= 6 else too_fast("9000s"))
    with pytest.raises(ServiceError, match="Quota exceeded"):
        rlpaint.audit(VisionJudge(server.chat(concurrency=1)), rlpaint.Store().freeze(), 4)


def test_thinking_that_is_counted_only_in_the_total_is_spent(serve):
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 1000}
    chat = serve(lambda _: (200, completion("A")[1] | {"usage": usage})).chat(max_spend=500)
    chat.ask([["one"]])
    assert chat.usage == {"calls": 1, "prompt_tokens": 90, "completion_tokens": 910}
    with pytest.raises(RlpaintError, match="budget"):
        chat.ask([["two"]])


def test_the_audit_stops_for_a_judge_that_only_thinks_and_flags_mend_that(command, serve):
    alone = threading.Lock()

    def script(body):
        if (body["max_tokens"], body.get("reasoning_effort")) != (9000, "low"):
            return completion(None, "length")
        if not alone.acquire(blocking=False):
            return error(401, "two at once")
        time.sleep(0.02)
        alone.release()
        return "A"

    server = serve(script)
    judge = ["--judge-url", server.url, "--judge-model", "m"]
    _, (found,), _ = command("audit", *judge)
    assert (found["usable"], len(server.requests)) == (False, 8)
    assert re.search("spent all 4096 tokens thinking.*--judge-max-tokens", found["verdict"])

    mended = ["--judge-max-tokens", "9000", "--judge-extra", '{"reasoning_effort": "low"}']
    _, (found,), _ = command("audit", *judge, *mended, "--concurrency", "1", "--pairs", "1")
    assert (found["failed"], found["fault"]) == (0, "")


@pytest.mark.parametrize("extra", ["low", "[1]", "{'a': 1}"])
def test_an_extra_that_is_no_json_object_is_refused(command, extra, capsys):
    with pytest.raises(SystemExit):
        command("audit", "--judge-extra", extra)
    assert "invalid json_object value" in capsys.readouterr().err


def test_a_bare_chat_paints_as_a_painter_and_keeps_what_it_was_given(serve, renderer):
    server = serve(lambda _: sketch("red"))

    def sent(**settings):
        assert rlpaint.paint("a rose", rlpaint.Chat("m", server.url, **settings), renderer)[0].ok
        body = server.requests[-1]
        return body["messages"][0]["content"], body["temperature"], body["max_tokens"]

    assert sent() == (rlpaint.GPU.system_prompt(), 0.8, 8192)
    assert sent(temperature=0.0, max_tokens=4096) == (rlpaint.GPU.system_prompt(), 0, 4096)
    assert sent(system_prompt="Mine.") == ("Mine.", 0, 4096)
    rlpaint.GPU.adopt("Evolved.")
    assert sent() == ("Evolved.", 0.8, 8192)


@pytest.mark.slow
def test_each_signature_in_the_allowlist_is_true_of_the_library(renderer):
    signatures = dict(re.findall(r"(?m)^brush\.(\w+)\((.*?)\)", rlpaint.GPU.system_prompt()))
    values = {"colour": '"navy"', "opacity": 255, "strength": 0.1, "grain": 0.2, "rim": 0.2, "weight": 1}
    values |= {"name": '"marker"', "x": 30, "y": -30, "radius": 24, "x1": -50, "y1": 40, "x2": 10, "y2": 40}

    def call(method, **changes):
        arguments = re.sub(r"\w+", lambda name: str((values | changes)[name[0]]), signatures[method])
        return f"brush.{method}({arguments});"

    def painted(*calls):
        code = f'function setup(){{createCanvas(128,128,WEBGL);background("white");{"".join(calls)}}}'
        return renderer.render(code)

    def box(painting):
        """Around the marks, from the centre."""
        marks = ImageChops.invert(painting.image.convert("L")).point(lambda darkness: 255 * (darkness > 20))
        return [edge - 64 for edge in marks.getbbox()]

    corners = iter([-40, -20, 40, -20, 0, 30])
    triangle = re.sub(r"\w+", lambda _: str(next(corners)), signatures["polygon"])
    assert len(signatures) == 8
    assert box(painted(call("set"), call("line"))) == pytest.approx([-50, 40, 10, 40], abs=6)
    assert box(painted(call("set"), call("circle"))) == pytest.approx([6, -54, 54, -6], abs=6)
    assert box(painted(call("set"), f"brush.polygon({triangle})")) == pytest.approx([-40, -20, 40, 30], abs=6)
    assert not painted(call("set"), call("noStroke"), call("line")).ok

    def washed(**changes):
        painting = painted(*(call(m, **changes) for m in ("fill", "fillBleed", "fillTexture", "circle")))
        return painting.image.tobytes()

    usual = washed()
    for name in ("strength", "grain", "rim"):  # each has an effect, which ends at 1
        assert usual != washed(**{name: 1}) == washed(**{name: 2}), name
    assert sum(washed(opacity=60)) > sum(usual)


def test_a_hosted_painter_reflects_for_itself(serve, renderer, tmp_path):
    server = serve(lambda body: sketch("red") if len(body["messages"]) == 2 else "Paint well.")
    found = rlpaint.evolve(tmp_path / "search", server.chat(), REDNESS, None, Remembering(renderer), 1)
    assert [node["prompt"] for node in found.nodes] == [rlpaint.GPU.system_prompt(), "Paint well."]
    assert (found.settings["reflector"]["model"], found.settings["reflector"]["max_tokens"]) == (
        "scripted",
        8192,
    )
