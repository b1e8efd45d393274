"""Editing in words, and opening a saved sketch. tests/test_editor_lab.py has the editor at work."""

import shutil
from types import SimpleNamespace

import pytest
from PIL import Image
from scripted import completion, error, text
from test_linked import lines

import rlpaint
from rlpaint import Editor, RlpaintError, ServiceError
from rlpaint.library.linker import link, written
from rlpaint.render.extract import SEED_NOTE
from rlpaint.sheets import SHORT_ID
from rlpaint.training.rollouts import Rollout, write_log
from rlpaint.views.editor import _relinked
from rlpaint.workspace import SHIPPED

SKETCH = """// Pêche
function setup() {
  createCanvas(64, 64, WEBGL); background("white"); brush.noStroke();
  brush.wash("green", 255);
  brush.circle(random(-9, 9), 0, 20);
}
"""
NAVY = SKETCH.replace("green", "navy")


def block(old, new):
    return f"<<<<<<< SEARCH\n{old}\n=======\n{new}\n>>>>>>> REPLACE\n"


GOOD = block('"green"', '"navy"')


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        f"Here you are:\n```js\n{GOOD}```\nEnjoy!".replace("\n", "\r\n"),
        block("green", "red") + "and then\n" + block('wash("red"', 'wash("navy"'),
        f"The whole of it:\n```js\n{NAVY}```",
    ],
)
def test_a_wish_changes_the_sketch_and_keeps_its_seed(serve, renderer, reply):
    server = serve(lambda _: reply)
    edited = rlpaint.edit(f"{SKETCH}{SEED_NOTE}7\n", "make it {darker}", server.chat(), renderer)
    assert (edited.code, edited.seed, edited.status) == (NAVY, 7, "ok")
    [request] = server.requests
    assert SKETCH in text(request) and "make it {darker}" in text(request)


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        (block("brush.wash", "brush.wosh"), "wosh is not"),
        (block("purple", "navy"), "in the sketch 0 times: purple"),
        (block("brush.", "brush ."), "in the sketch 3 times"),
        ("I cannot paint.", "changes nothing"),
        (completion(GOOD + "<<<<<<< SEA", "length"), "max_tokens"),
    ],
)
def test_a_failure_goes_back_once_with_its_reason(serve, renderer, first, reason):
    replies = [first, GOOD]
    server = serve(lambda _: replies.pop(0))
    assert rlpaint.edit(renderer.render(SKETCH, 3), "darker", server.chat(), renderer).code == NAVY
    assert reason in text(server.requests[1])


@pytest.mark.parametrize("reply", [block("lemon(", "pear("), lines().replace("lemon(", "pear(")])
def test_a_model_sees_only_the_written_lines_and_the_library_stays_as_it_was(serve, renderer, reply):
    sketch, server = (
        link(lines()).replace("function page(", "// mine\nfunction page("),
        serve(lambda _: reply),
    )
    edited = rlpaint.edit(sketch, "a pear instead", server.chat(), renderer)
    assert edited.ok and written(edited.code) == lines().replace("lemon(", "pear(")
    assert sketch.removeprefix(lines()).rstrip() in edited.code and "function pear(" in edited.code
    [asked] = map(text, server.requests)
    assert lines() in asked and "sheer" in asked and len(asked) < 2500


def test_a_second_failure_is_final(serve, renderer):
    server = serve(lambda _: block("brush.wash", "brush.wosh"))
    assert rlpaint.edit(SKETCH, "darker", server.chat(), renderer).status == "runtime_error"
    assert len(server.requests) == 2
    with pytest.raises(ServiceError, match="changes nothing: No"):
        rlpaint.edit(SKETCH, "darker", serve(lambda _: "No.").chat(), renderer)
    with pytest.raises(ServiceError):
        rlpaint.edit(SKETCH, "darker", serve(lambda _: error(500)).chat(), renderer)
    with pytest.raises(RlpaintError, match="say what to change"):
        rlpaint.edit(SKETCH, " ", server.chat(), renderer)


@pytest.mark.parametrize(
    ("chat", "named"),
    [
        (None, "not None"),
        (rlpaint.Policy("any", None, "Paint.", 8, 1.0), "not a Policy"),
        ("gpt", "not a str"),
    ],
)
def test_only_a_chat_model_edits_in_words(renderer, chat, named):
    with pytest.raises(RlpaintError, match=f"needs a chat model, {named}"):
        rlpaint.edit(SKETCH, "darker", chat, renderer)
    if chat:
        with pytest.raises(RlpaintError, match=f"needs a chat model, {named}"):
            Editor(SKETCH, chat=chat)


@pytest.fixture
def opened(monkeypatch, renderer):
    """Opens a file as an editor does, but in the shared browser and without painting its marks."""
    borrowed = SimpleNamespace(render=renderer.render, close=lambda: None)
    monkeypatch.setattr("rlpaint.views.editor.Renderer", lambda **_: borrowed)
    monkeypatch.setattr(Editor, "_paint", lambda *_: None)

    def opened(*arguments, **named):
        editor = Editor(*arguments, **named)
        editor.close()
        return editor

    return opened


def test_an_exported_sketch_set_from_python_brings_its_seed(opened):
    editor = opened(SKETCH)
    editor.code = f"{NAVY}{SEED_NOTE}7\n"
    assert editor.seed == 7


def test_a_painting_on_a_sheet_or_in_the_store_opens_by_its_id(opened, renderer):
    shown, rated = renderer.render_many([SKETCH, NAVY], [41, 42])
    with pytest.raises(RlpaintError, match=f"There is no painting {shown.id}"):
        opened(shown.id)
    assert (
        rlpaint.sheet([shown]) == rlpaint.sheet([shown.image], ids=[shown.id]) != rlpaint.sheet([shown.image])
    )
    rlpaint.Store().add([rated], prompt="a navy disc")
    assert opened(shown.id[:SHORT_ID]).painting == shown
    assert opened(f" {rated.id.upper()}\n").painting == rated


def test_a_painting_of_a_run_opens_by_its_id(opened, renderer, workspace, tmp_path):
    folder = workspace / "runs/mine"
    folder.mkdir(parents=True)
    shutil.copy(SHIPPED / "runs/study/four-seed0/manifest.json", folder)
    painting = renderer.render(
        "const palette = {}, hand = {}; function setup() { page(64, 64); fig({}); }", 9
    )
    write_log(
        rlpaint.Run(folder), folder / "rollouts/000001.jsonl", [Rollout("a fig", painting)], [{"step": 1}]
    )
    assert opened(painting.id).painting == painting
    assert opened(painting.id, run=shutil.move(folder, tmp_path / "elsewhere")).painting == painting


def test_a_painting_of_the_recorded_study_opens_by_its_id(opened):
    row = rlpaint.Run(SHIPPED / "runs/study/distinct-seed0").rollouts().iloc[0]
    assert opened(row.painting[:SHORT_ID]).painting.id == row.painting


def test_a_damaged_log_of_another_run_does_not_stop_the_search_for_an_id(opened, workspace):
    folder = workspace / "runs/damaged"
    (folder / "rollouts").mkdir(parents=True)
    shutil.copy(SHIPPED / "runs/study/four-seed0/manifest.json", folder)
    (folder / "rollouts/000001.jsonl").write_bytes(bytes(64))
    row = rlpaint.Run(SHIPPED / "runs/rounds/pen").rollouts().iloc[0]
    assert opened(row.painting).painting.id == row.painting


def test_an_id_that_is_shared_or_has_no_sketch_is_refused(opened, monkeypatch, tmp_path):
    monkeypatch.setattr("rlpaint.sheets.SHOWN", {"p1234567a": (SKETCH, 1), "p1234567b": (NAVY, 1)})
    with pytest.raises(RlpaintError, match="Give one of p1234567a, p1234567b"):
        opened("p1234567")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "tulip.png")
    [photograph] = rlpaint.Store().add_files(tmp_path / "tulip.png").new
    with pytest.raises(RlpaintError, match="no sketch to edit"):
        opened(photograph)


def test_a_rough_picture_is_linked_anew_unless_the_library_was_edited():
    swapped = link("function setup() { page(); fig({}); }").replace("fig({})", "pear({})", 1)
    assert _relinked(swapped) == link(written(swapped)) != link(swapped)
    edited = swapped.replace("angleMode(DEGREES)", "angleMode(RADIANS)")
    assert _relinked(edited) == edited != swapped and _relinked(SKETCH) == SKETCH


def test_a_p5_project_opens_by_its_page(opened, tmp_path):
    (tmp_path / "index.html").write_text('<html><script src="sketch.js"></script></html>')
    (tmp_path / "sketch.js").write_text(SKETCH)
    assert opened("index.html", tmp_path).painting.status == "ok"


@pytest.mark.slow
def test_each_saved_file_opens_at_its_own_seed(opened, renderer, tmp_path):
    painting = renderer.render(SKETCH, 5)
    script, picture, page = rlpaint.export(painting, tmp_path, "my peach")
    for file in (script.name, picture, str(page)):
        editor = opened(file, tmp_path)
        assert (editor.painting, editor.seed) == (painting, 5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_sketch_opens_as_windows_saves_it(opened, tmp_path, encoding):
    file = tmp_path / "peach.JS"
    file.write_text(f"{SKETCH}{SEED_NOTE}5\n", encoding, newline="\r\n")
    editor = opened(file)
    assert (editor.code, editor.seed) == (SKETCH, 5)


def test_a_file_with_no_sketch_is_refused_by_name(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "photo.png")
    (tmp_path / "broken.png").write_text("not a picture")
    (tmp_path / "empty.js").touch()
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(2**31)
    with pytest.raises(RlpaintError, match=r"huge\.txt is too large"):
        Editor("huge.txt", tmp_path)
    for name in ("photo.png", "broken.png", "empty.js", "missing.js"):
        with pytest.raises(RlpaintError, match=name):
            Editor(name, tmp_path)
