import threading
import time
from dataclasses import replace

import pytest
from PIL import Image
from scripted import completion, error, images, text

from rlpaint import Chat, RlpaintError, ServiceError
from rlpaint.painting import prepare

RED, BLUE = (prepare(Image.new("RGB", (32, 32), colour)) for colour in ("red", "blue"))


def in_turn(*answers):
    left = list(answers)
    return lambda _: left.pop(0)


def test_images_and_the_system_prompt_arrive_and_answers_keep_their_order(serve):
    server = serve(lambda body: f"{text(body)} {images(body)[0].getpixel((0, 0))[0] > 128}")
    replies = server.chat(system_prompt="Be brief.").ask([["one", RED], ["two", BLUE]])
    assert [reply.text for reply in replies] == ["one True", "two False"]
    assert server.requests[0]["messages"][0] == {"role": "system", "content": "Be brief."}
    assert images(server.requests[0])[0].format == "JPEG"


@pytest.mark.parametrize(
    "fault",
    [error(429), error(500), error(503), (200, b"<html>"), (200, {"choices": []}), completion(None)],
)
def test_a_passing_fault_is_retried_and_a_lasting_one_is_returned(serve, fault):
    assert serve(in_turn(fault, "fine")).chat().write(["hello"]) == ["fine"]
    (answer,) = serve(lambda _: fault).chat().ask([["hello"]])
    assert isinstance(answer, ServiceError)


def test_retry_after_is_obeyed(serve, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    assert serve(in_turn(error(429, headers={"Retry-After": "17"}), "fine")).chat().write(["a"]) == ["fine"]
    assert waits == [17]


def test_a_server_that_hangs_or_is_gone_is_a_service_error(serve):
    release = threading.Event()
    server = serve(lambda _: release.wait() and "late")
    with pytest.raises(ServiceError, match="timed out"):
        server.chat(timeout=0.1, retries=0).write(["a"])
    release.set()
    server.stop()
    with pytest.raises(ServiceError, match="Connection error"):
        server.chat(retries=0).write(["a"])


def test_a_dead_server_is_not_sent_the_whole_batch(serve):
    server = serve(lambda _: error(500))
    answers = server.chat(retries=0, concurrency=1).ask([[str(n)] for n in range(50)])
    assert all(isinstance(answer, ServiceError) for answer in answers)
    assert len(server.requests) == 8


def test_refused_parameters_are_dropped_once_and_for_all(serve):
    def reasoning_model(body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
        return (400, [{"error": {"message": "Logprobs is not enabled"}}]) if "logprobs" in body else "A"

    server = serve(reasoning_model)
    chat = server.chat(max_tokens=77)
    assert [chat.ask([[word]], logprobs=True)[0].text for word in ("one", "two")] == ["A", "A"]
    assert len(server.requests) == 5
    assert server.requests[-1].keys() == {"model", "messages", "max_completion_tokens"}
    assert server.requests[-1]["max_completion_tokens"] == 77


def test_thinking_is_left_out_and_a_reply_that_is_all_thinking_says_what_to_raise(serve):
    assert serve(lambda _: "<think>A or B?</think>B").chat().write(["?"]) == ["B"]
    for content in (None, "<think>A is"):
        with pytest.raises(ServiceError, match="raise max_tokens"):
            serve(lambda _, content=content: completion(content, "length")).chat().write(["?"])


def test_the_cache_is_keyed_on_everything_that_matters(serve):
    server, other = serve(lambda _: "one"), serve(lambda _: "two")
    chat = server.chat()
    chat.ask([["a", RED]])
    again = server.chat(concurrency=2)
    again.ask([["a", RED]])
    assert (len(server.requests), again.usage) == (1, {"cached_calls": 1, "cached_tokens": 100})
    changes = [{"model": "m"}, {"temperature": 1}, {"max_tokens": 9}, {"system_prompt": "s"}]
    for change in [*changes, {"extra": {"top_p": 0.5}}, {"cache": False}]:
        replace(chat, **change).ask([["a", RED]])
    chat.ask([["b", RED], ["a", BLUE], [RED, "a"]])
    chat.ask([["a", RED]], logprobs=True)
    assert chat.usage == {"calls": 10, "prompt_tokens": 900, "completion_tokens": 100}  # less model m
    assert len(server.requests) == 11
    assert other.chat().ask([["a", RED]])[0].text == "two"


def test_each_sample_of_a_prompt_is_a_new_draw_and_is_paid_for_once(serve):
    count = iter(range(99))
    chat = serve(lambda _: str(next(count))).chat()
    first = chat.write(["a", "a"], seed=0)
    assert len({*first, *chat.write(["a"], seed=1)}) == 3
    assert chat.write(["a", "a"], seed=0) == first


def test_concurrency_is_bounded_and_used(serve):
    three, inside, most = threading.Barrier(3, timeout=30), set(), []

    def script(body):
        inside.add(text(body))
        three.wait()
        most.append(len(inside))
        three.wait()
        inside.remove(text(body))
        return "fine"

    serve(script).chat(concurrency=3).write(list("abcdefghi"))
    assert max(most) == 3


@pytest.mark.parametrize("budget", [{"max_calls": 3}, {"max_spend": 300, "concurrency": 1}])
def test_a_spent_budget_stops_and_keeps_what_was_bought(serve, budget):
    server = serve(text)
    with pytest.raises(RlpaintError, match="budget") as caught:
        server.chat(**budget).write(list("abcdef"))
    assert not isinstance(caught.value, ServiceError)
    assert len(server.requests) == 3
    assert server.chat().write(list("abcdef")) == list("abcdef")
    assert len(server.requests) == 6


def test_a_key_goes_only_to_its_server_and_is_written_nowhere(serve, monkeypatch, workspace):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    monkeypatch.setenv("RLPAINT_API_KEY", "sk-secret")
    server = serve(in_turn("fine", error(401, "Incorrect API key: sk-secret")))
    chat = server.chat()
    chat.write(["a"])
    with pytest.raises(RlpaintError, match="Check RLPAINT_API_KEY") as caught:
        chat.write(["b"])
    assert server.keys == ["Bearer sk-secret"] * 2
    written = [path.read_text() for path in workspace.rglob("*.json")]
    assert written
    assert "sk-" not in str([written, chat, chat.describe(), caught.value, caught.value.__cause__])


def test_two_models_never_answer_one_batch(serve):
    server = serve(lambda _: completion("A", model="old"))
    server.chat().ask([["a"]])
    server.script = lambda _: completion("B", model="new")
    chat = server.chat(concurrency=1)
    for _ in range(2):  # the second time, each model's reply is in the cache
        assert [reply.model for reply in chat.ask([["a"], ["b"]])] == ["new", "new"]
    server.script = lambda body: completion("B", model=text(body))
    with pytest.raises(ServiceError, match="c and d both answered"):
        chat.ask([["c"], ["d"]])


def test_what_the_environment_holds_for_openai_goes_only_with_its_key(serve, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private-team\nauthorization: Bearer private-proxy")
    monkeypatch.setenv("RLPAINT_API_KEY", "for-others")
    server = serve(lambda _: "fine")
    server.chat().write(["a"])
    server.chat(key_variable="UNSET").write(["b"])
    server.chat(key_variable="OPENAI_API_KEY").write(["c"])
    other, keyless, openai = server.headers
    assert "private" not in f"{other}{keyless}"
    assert (other["Authorization"], other["Content-Type"]) == ("Bearer for-others", "application/json")
    sent = [openai[name] for name in ("OpenAI-Organization", "OpenAI-Project", "X-Team")]
    assert sent == ["private-ORG_ID", "private-PROJECT_ID", "private-team"]


def counting(seen):
    """A server that reports `seen(tokens)`, where a word is one token and an image 600."""

    def script(body):
        tokens = len(text(body).split()) + 600 * len(images(body))
        return 200, completion("fine")[1] | {"usage": {"prompt_tokens": seen(tokens)}}

    return script


@pytest.mark.parametrize("kept", [1026, 2048, 2050, 4095, 4096])
@pytest.mark.parametrize("question", [["word " * 4100], [RED] * 8], ids=["text", "images"])
def test_a_prompt_that_the_server_cut_is_a_fault(serve, kept, question):
    server = serve(counting(lambda tokens: min(tokens, kept)))
    with pytest.raises(ServiceError, match=f"cut the prompt to {kept:,} tokens.*OLLAMA_CONTEXT_LENGTH"):
        server.chat().draw([question], 0)
    server.script = counting(int)
    assert server.chat().draw([question], 0)[0].prompt_tokens > kept  # nothing of the cut one was kept


@pytest.mark.parametrize("kept", [512, 1500, 3000])
def test_a_count_far_below_the_texts_length_shows_a_cut_at_any_size(serve, kept):
    with pytest.raises(ServiceError, match=f"cut the prompt to {kept:,} tokens"):
        serve(counting(lambda tokens: min(tokens, kept))).chat().write(["word " * 4100])


@pytest.mark.parametrize(
    ("words", "counts"),
    [(2050, [2050, 2058]), (5000, [5000]), (5000, [None]), (5000, [1]), (5000, [1500, 8]), (5000, [2048, 8])],
)
def test_an_honest_count_or_one_that_leaves_out_a_cached_start_is_no_alarm(serve, words, counts):
    server = serve(counting(in_turn(*counts)))
    assert server.chat().write(["word " * words]) == ["fine"]
    assert len(server.requests) == len(counts)


def test_a_url_without_its_scheme_is_refused():
    with pytest.raises(RlpaintError, match="must look like"):
        Chat("model", "localhost:8000/v1")
