"""The linker: what it adds to a sketch, and what it leaves alone."""

import csv
import json
import re

import pytest

from rlpaint import RlpaintError, ServiceError
from rlpaint.laptop.learn import CHARACTERS
from rlpaint.library import linker, own
from rlpaint.library.linker import HEADING, Function, link, names, shipped_library, written
from rlpaint.render import limits
from rlpaint.render.extract import Extract
from rlpaint.render.verdict import refusal
from rlpaint.workspace import LIBRARY

SQUARE = {"rests": "ground", "dyed": ["#d03020"], "parts": [["body", "#d03020", "0000a000a0a000a0"]]}
SMALL = {
    "page": Function("function page() {\n  paper();\n}"),
    "paper": Function("function paper() {\n  const stage = () => 1;\n  stage();\n}"),
    "lemon": Function("function lemon() {\n  paper();\n}"),
    "cat": Function("function cat() {\n}", "// Credit: A. Painter"),
    "dog": Function("function dog() {\n}", "// Credit: A. Painter"),
}


def sketch(*lines):
    body = "".join(f"  {line}\n" for line in lines)
    return f"const palette = {{}};\nconst hand = {{}};\n\nfunction setup() {{\n  page(96, 96);\n{body}}}\n"


def defined(code):
    return re.findall(r"^function (\w+)", code, re.MULTILINE)


def test_only_what_is_called_is_linked_and_the_written_part_comes_first():
    text = sketch("lemon(); // cat()", "/* cat() */ pets.dog('cat()', \"it's cat()\", `\ncat()`);")
    linked = link(text, SMALL)
    assert written(linked) == text
    assert defined(linked) == ["setup", "page", "lemon", "paper"]
    assert "Credit" not in linked


def test_a_later_library_changes_nothing_but_adds_a_thing_that_a_person_names():
    linked = link(sketch("lemon();"), SMALL)
    later = {
        name: Function(each.source.replace("{", "{ // new"), each.credit) for name, each in SMALL.items()
    }
    later["stage"] = Function("function stage() {\n}")
    assert link(linked, later) == linked
    for thing in ("cat", "dog"):
        edited = linked.replace("  lemon();", f"  lemon();\n  {thing}();")
        linked = link(edited, later)
        assert linked.startswith(edited) and defined(linked) == [*defined(edited), thing]
        assert linked.count("// Credit: A. Painter") == linked.count(HEADING) == 1


def test_a_sketch_may_replace_a_function():
    assert defined(link(sketch("cat();") + "function cat() {}", SMALL)) == ["setup", "cat", "page", "paper"]


@pytest.mark.parametrize(
    "text",
    [
        "function setup() { createCanvas(9, 9); cat(); }",
        "book.page(1); cat(); // page()",
        "function page() {}\npage(); cat();",
        "function setup() {\n  const turn = 1, page = () => {};\n  page(); cat();\n}",
        "const { page } = tools; page(); cat();",
        "window.page = draw; [draw].forEach(page => page()); cat();",
        "class Book { page(number) { cat(); } }",
    ],
)
def test_a_sketch_that_does_not_call_the_librarys_page_is_untouched(text):
    assert link(text) == text


@pytest.mark.parametrize("piece", ["/* ", '"\\', "`\\", "page(", "page ", "function ", " ", "a", "\n"])
def test_hostile_text_is_read_once(piece):
    """A pattern that went back over such text would take minutes."""
    text = "page();" + piece * (limits.SKETCH_CHARACTERS // len(piece))
    assert link(text, SMALL).startswith(text.rstrip())


def test_a_users_thing_is_linked_before_the_librarys_and_is_seen_at_once(workspace):
    assert own.subjects() == {} and not workspace.exists()
    own.save("cat", ["cat"], [SQUARE])
    assert own.subjects() == {"cat": ["cat"]}
    linked = link(sketch("cat();"), SMALL)
    assert json.dumps(SQUARE) in linked and "Credit" not in linked
    own.save("myBox", ["box"], [SQUARE]).write_text('{"version": 2}')
    assert {"cat", "myBox", "bicycle", "tulip"} <= names() and "paintThing" not in names()
    with pytest.raises(RlpaintError, match=r"myBox\.json has subject format 2"):
        own.subjects()


def test_every_listed_thing_is_there_and_none_is_linked_by_accident():
    with (LIBRARY / "chosen.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len(names())
    for row in [row for row in rows if not row["icon"]] + [row for row in rows if row["icon"]][:1]:
        linked = link(sketch(f"{row['name']}();"))
        assert set(defined(linked)) & names() == {row["name"]}
        assert ("Noto Emoji" in linked) == bool(row["icon"])


def test_six_of_the_largest_things_leave_a_sketch_all_its_room():
    large = SQUARE | {"parts": [["body", "#d03020", "0" * CHARACTERS]]}
    for number in range(6):
        own.save(f"my{number}", [str(number)], [large])
    text = sketch(*(f"my{number}();" for number in range(6))).rjust(limits.SKETCH_CHARACTERS)
    linked = link(text)
    assert max(len(shipped_library()[name].source) for name in linker.shipped_things()) < CHARACTERS
    assert refusal(linked, Extract(linked, open_ended=False)) is None
    assert refusal(text, Extract(" " + linked, open_ended=False)) == {"fault": "long"}


def test_a_library_that_is_not_built_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(linker, "LIBRARY", tmp_path)
    with pytest.raises(ServiceError, match="make setup"):
        shipped_library.__wrapped__()


def test_a_wrong_name_gets_the_nearest_and_a_right_one_can_be_added(renderer):
    wrong = renderer.render(sketch("paperclop({ size: 60 });"))
    assert (wrong.status, wrong.line) == ("runtime_error", 6)
    assert "The nearest names are paperclip" in wrong.message
    mended = renderer.render(wrong.code.replace("paperclop", "paperclip"))
    assert mended.ok and "Noto Emoji" in mended.code


def test_no_name_is_one_of_p5s_or_the_browsers(renderer):
    taken = f"{json.dumps(list(shipped_library()))}.filter(name => name in window)"
    assert "taken: []" in renderer.render(f"function setup() {{ throw `taken: [${{{taken}}}]`; }}").message
    assert not [name for name in shipped_library() if re.match("my[A-Z0-9]", name)]
