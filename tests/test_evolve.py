"""Through the real gepa engine and the real renderer. The models are scripted."""

import json
import random
import re
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest
from scripted import completion, error, images, redness, text

import rlpaint
from rlpaint import Policy, RlpaintError, ServiceError, Signal
from rlpaint.cli import main
from rlpaint.prompts import LAPTOP_REFLECTION, STYLE_LINES
from rlpaint.search.measure import METHOD, REAL
from rlpaint.workspace import PAINTERS, SHIPPED

SEARCHES = Path(__file__).with_name("searches")
RED = Signal("red", lambda group: [max(0, redness(p.image)) / 255 for p in group.paintings])


def sketch(colour, call="noStroke"):
    paint = f'brush.{call}();brush.wash("{colour}",255);brush.circle(0,0,28)'
    return f'function setup(){{createCanvas(64,64,WEBGL);background("white");{paint}}}'


def obedient(body):
    system = body["messages"][0]["content"]
    return sketch(
        next((c for c in ("red", "pink") if c in system), "green"),
        "bleed" if "bleed" in system else "noStroke",
    )


class Remembering:
    """The real renderer, asked once for each distinct sketch."""

    def __init__(self, renderer):
        self.renderer, self.describe, self.known = renderer, renderer.describe, {}

    def render_many(self, texts, seed):
        self.known |= {text: self.renderer.render(text) for text in set(texts) - self.known.keys()}
        return [replace(self.known[text], seed=seed) for text in texts]


@pytest.fixture(scope="module")
def remembering(renderer):
    return Remembering(renderer)


@pytest.fixture
def adapters(monkeypatch):
    """A Policy paints as a scripted painter does. This lists the digest of its adapter at each call."""
    used = []

    def write(policy, prompts, seed):
        used.append(policy.describe()["adapter"])
        return [obedient({"messages": [{"content": policy.system_prompt}]})] * len(prompts)

    monkeypatch.setattr(Policy, "write", write)
    return used


@pytest.fixture
def search(serve, remembering, tmp_path):
    painters = serve(obedient)

    def search(reflector, iterations, start="Paint pink.", scorer=RED, name="search", **settings):
        painter = painters.chat(system_prompt=start)
        return rlpaint.evolve(
            tmp_path / name, painter, scorer, reflector, remembering, iterations, **settings
        )

    return search


def proposing(*answers):
    left = list(answers)
    return lambda _: left.pop(0)


def test_a_better_prompt_is_adopted_and_the_others_are_kept_with_their_reasons(search, serve):
    answers = ["Paint green.", completion("Paint red and", "length"), "Paint pink.", "```\nPaint red.\n```"]
    found = search(serve(proposing(*answers, "Let it bleed.")).chat(), 5)
    assert [(n["parent"], n["accepted"], n["reason"]) for n in found.nodes[1:]] == [
        (0, False, "no better"),
        (0, False, "cut off"),
        (0, False, "no change"),
        (0, True, None),
        (4, False, "no better"),
    ]
    assert [found.nodes[n]["invented"] for n in (4, 5)] == [0, 1]
    assert (found.best_prompt, found.line(), found.retest["pairs"]) == ("Paint red.", [0, 4], 24)
    assert len(rlpaint.lineage(found).axes[0].texts) == 6

    rlpaint.LAPTOP.adopt(found.best_prompt)
    assert rlpaint.LAPTOP.policy().system_prompt == "Paint red." != rlpaint.GPU.system_prompt()


def test_reflection_gets_errors_invented_names_feedback_and_pictures(search, serve):
    reflector = serve(lambda _: "Paint pink.")
    search(reflector.chat(), 1, "Let it bleed.", name="broken")
    assert "It invented brush.bleed" in text(reflector.requests[0])
    assert "Use brush.fillBleed" in text(reflector.requests[0])
    judge = rlpaint.anchored(serve(lambda _: "Score: 3\nAdd a stem.").chat(), rlpaint.Store().freeze())
    search(reflector.chat(), 1, scorer=judge, name="judged")
    search(reflector.chat(sees=False), 1, scorer=judge, name="blind")
    assert "scored 3.0 of 10. Add a stem" in text(reflector.requests[1])
    assert [len(images(body)) for body in reflector.requests[1:]] == [3, 0]


@pytest.mark.parametrize(
    ("reply", "prompt"),
    [
        ("[THINK]Try:\n```\nPaint green.\n```[/THINK]Paint red.<end_of_turn>", "Paint red."),
        ("Try this: <|begin_of_box|>Paint red.<|end_of_box|>", "Paint red."),
        ("<answer>\n```text\nPaint red.\n```\n</answer>", "Paint red."),
        ("Use no <think> tags, as in:\n```js\nf();\n```", "Use no <think> tags, as in:\n```js\nf();\n```"),
    ],
)
def test_a_proposal_is_the_prompt_without_the_reflectors_markup(search, serve, reply, prompt):
    found = search(serve(lambda _: reply).chat(), 1, held_out=["a", "b"], retests=1)
    assert found.nodes[1]["prompt"] == prompt


@pytest.mark.parametrize("prompts", ["Draw a lemon", [], [" "], ["lemon " * 999]])
def test_prompts_that_cannot_be_painted_leave_no_folder(search, tmp_path, prompts):
    with pytest.raises(RlpaintError, match="prompt"):
        search(None, 1, prompts=prompts)
    assert not (tmp_path / "search").exists()


def test_a_search_starts_from_the_painter_in_use_and_keeps_it(
    serve, remembering, adapters, workspace, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(rlpaint, "taste", lambda _: RED, raising=False)
    monkeypatch.setattr(rlpaint.Taste, "fit", lambda _: None)
    monkeypatch.setattr(rlpaint, "Renderer", lambda: nullcontext(remembering), raising=False)
    reflector = serve(proposing("Paint green.", "Paint teal.", "Paint blue."))
    words = [
        "evolve",
        "--run",
        str(tmp_path / "search"),
        "--reflect-url",
        reflector.url,
        "--reflect-model",
        "r",
    ]
    rlpaint.use(shutil.copytree(PAINTERS / "shipped", workspace / "mine"))
    mine = rlpaint.LAPTOP.policy().describe()["adapter"]
    assert main([*words, "--iterations", "1"]) == 0

    rlpaint.use("novice")
    shutil.rmtree(workspace / "mine")
    assert main([*words, "--iterations", "2"]) == 0
    assert capsys.readouterr().out.count("painter: your own painter, mine;") == 2

    again = rlpaint.Chat("r", reflector.url, temperature=1.0, sees=False)
    parts = (rlpaint.LAPTOP.policy(), RED, again, remembering)
    found = rlpaint.evolve(tmp_path / "search", *parts, 3, LAPTOP_REFLECTION)
    assert "goes on with its own painter" in capsys.readouterr().err
    assert adapters == [mine] * (1 + 2 * 3)
    assert "your own painter, mine" in rlpaint.lineage(found).get_supxlabel()


def test_a_hosted_search_of_8fa6197_goes_on_and_pays_for_nothing_twice(serve, remembering, tmp_path):
    shutil.unpack_archive(SEARCHES / "8fa6197.zip", tmp_path)
    old = json.loads((tmp_path / "hosted" / "search.json").read_text())
    painter, reflector = serve(obedient), serve(lambda _: "Paint pink and red.")
    parts = (painter.chat(system_prompt="Paint pink."), RED, reflector.chat(), remembering)
    found = rlpaint.evolve(tmp_path / "hosted", *parts, 3)
    assert (found.nodes, found.record["version"]) == (old["nodes"], 2)
    assert found.retest == pytest.approx(old["retest"])
    assert painter.requests == reflector.requests == []
    assert len(rlpaint.evolve(tmp_path / "hosted", *parts, 4).nodes) == 5
    assert (len(painter.requests), len(reflector.requests)) == (3 + 3, 1)


def test_a_laptop_search_of_8fa6197_opens_and_goes_on_where_its_painter_is_in_the_workspace(
    serve, remembering, adapters, tmp_path, workspace
):
    shutil.unpack_archive(SEARCHES / "8fa6197.zip", tmp_path)
    old, record = rlpaint.Search(tmp_path / "laptop"), tmp_path / "laptop" / "search.json"
    assert (old.policy, len(old.nodes)) == (None, 2)
    # The novice stands in for that release's warm start, which the search knows by its digest.
    kept = shutil.copytree(PAINTERS / "novice", workspace / "warm_start-8fa6197")
    digest = rlpaint.LAPTOP.policy(trained=False).describe()["adapter"]
    record.write_text(record.read_text().replace(old.settings["painter"]["adapter"], digest))
    replies, old = old.folder / old.record["records"], rlpaint.Search(tmp_path / "laptop")
    replies.rename(old.folder / old.record["records"])
    assert old.policy.adapter == kept
    parts = (rlpaint.LAPTOP.policy(), rlpaint.gate(), serve(lambda _: "Paint red.").chat(), remembering)
    found = rlpaint.evolve(old.folder, *parts, 2)
    assert found.nodes[:2] == old.nodes
    assert adapters == [old.settings["painter"]["adapter"]] * 2
    assert found.policy.adapter.parent == old.folder


def test_a_search_that_cannot_go_on_opens_and_says_how_to_start_from_it(search, serve, tmp_path):
    with ZipFile(SEARCHES.with_name("released") / "7b6e5a8.zip") as released:
        released.extractall(tmp_path, [name for name in released.namelist() if name.startswith("search/")])
    assert len(rlpaint.lineage(rlpaint.Search(tmp_path / "search")).axes[0].texts) == 3
    with pytest.raises(RlpaintError, match="scorer name was 'taste'") as refusal:
        search(serve(text).chat(), 3, "Paint.")
    eval(str(refusal.value).rpartition(": ")[2])
    assert rlpaint.GPU.system_prompt() == rlpaint.Search(tmp_path / "search").best_prompt


@pytest.mark.slow
def test_noise_is_not_reported_as_a_gain(search, serve):
    dice, count = random.Random(0), iter(range(99))
    noise = Signal("noise", lambda group: [dice.random()])
    found = search(serve(lambda _: f"Prompt {next(count)}.").chat(), 20, scorer=noise)
    assert found.winner["score"] > found.nodes[0]["score"]
    assert found.retest["low"] < 0 < found.retest["high"]
    assert found.best_prompt == "Paint pink."
    assert "no proven gain" in repr(found)


def test_a_dead_reflector_is_an_error_and_the_search_goes_on_later(search, serve):
    reflector = serve(lambda _: error(503))
    with pytest.raises(ServiceError, match="503"):
        search(reflector.chat(retries=0), 2)
    assert len(reflector.requests) == 1
    reflector.script = lambda _: "Paint red."
    assert search(reflector.chat(), 2).best_prompt == "Paint red."
    with pytest.raises(RlpaintError, match="system_prompt was 'Paint pink"):
        search(reflector.chat(), 3, "Another seed prompt.")


@pytest.mark.slow
def test_a_killed_search_resumes_with_nothing_lost_or_paid_for_twice(serve, tmp_path, capsys):
    answers, doomed = ["Paint pink.", "Paint red."], []

    def reflect(_):
        if len(reflector.requests) == 2:
            doomed[0].send_signal(signal.SIGKILL)
            return error(500)
        return answers.pop(0)

    painter, reflector = serve(obedient), serve(reflect)
    judge = serve(lambda body: f"Score: {max(0, redness(images(body)[-1])) / 25.5:.1f}")
    words = ["evolve", "--run", str(tmp_path / "search"), "--iterations", "2", "--json", "--adopt"]
    for role, server in {"paint": painter, "judge": judge, "reflect": reflector}.items():
        words += [f"--{role}-url", server.url, f"--{role}-model", "scripted"]
    doomed.append(subprocess.Popen([sys.executable, "-c", "import rlpaint.cli as c; c.main()", *words]))
    assert doomed[0].wait() == -signal.SIGKILL
    assert len(rlpaint.Search(tmp_path / "search").nodes) == 2

    assert main(words) == main(words) == 0
    first, again = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == again
    assert (first["proposals"], first["accepted"], first["best_prompt"]) == (2, 2, "Paint red.")
    assert (len(painter.requests), len(reflector.requests)) == (8 + 2 * (3 + 3 + 8) + 2 * 24, 3)
    assert rlpaint.GPU.policy().system_prompt == "Paint red."


def test_both_prompts_name_only_what_the_library_has(renderer):
    listed = renderer.render(sketch("red", "zzzzzz")).message
    assert set(re.search(r"has only: ([\w, ]+)", listed)[1].split(", ")) == REAL
    reference, allowlist = (
        (SHIPPED / "prompts" / f"{name}.txt").read_text() for name in ("reference", "allowlist")
    )
    allowed = set(re.findall(r"(?<!p5\.)\bbrush\.(\w+)", allowlist))
    assert len(allowed) == 8
    assert allowed < REAL == set(METHOD.findall(reference)) == set(re.findall(r"\bbrush\.(\w+)", reference))

    tools = re.findall(r'"(\w+)"', allowlist + re.search("Tools include.*", reference)[0])
    calls = "".join(f'brush.set("{tool}","red",1);brush.line(0,0,99,0);' for tool in tools)
    examples = "\n".join(
        line for line in reference.split("# Outlines")[1].splitlines() if line.startswith("    ")
    )
    painting = renderer.render(
        f'function setup(){{createCanvas(512,512,WEBGL);background("white");{calls}\n{examples}\n}}'
    )
    assert (painting.status, painting.message) == ("ok", "")


@pytest.mark.slow
def test_the_small_reflector_can_only_add_two_style_lines(tiny_policy, tmp_path, renderer, monkeypatch):
    monkeypatch.setattr("rlpaint.search.evolve.SMALL_REFLECTOR", tiny_policy.model)
    painter = replace(tiny_policy, system_prompt="Paint. No leaves.")
    search = rlpaint.evolve(
        tmp_path / "search", painter, rlpaint.gate(), None, renderer, 2, LAPTOP_REFLECTION
    )
    for node in search.nodes[1:]:
        opening, first, second = re.split(r"(?<=\.) ", node["prompt"])
        assert opening == "Paint."
        assert first in STYLE_LINES and second in STYLE_LINES
    assert len(search.nodes) == 3
