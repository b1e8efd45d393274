import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from test_pool_data import no_starter, painting, ship  # noqa: F401

from rlpaint.cli import main
from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.painting import Painting
from rlpaint.pool.store import Store


def tiers(store):
    return {entry.id: entry.tier for entry in store.entries()}


def test_a_painting_comes_back_as_it_went_in_and_only_once():
    p, broken = painting(1), Painting("oops(", 0, "syntax_error", "line 1")
    added = Store().add([p, broken], prompt="Draw Red poppies", program="a", source="m", style=["Be bold."])
    assert added.new == [p.id] and added.refused == {broken.id: "syntax_error: line 1"}
    assert Store().add([p]).known == [p.id]
    (e,) = Store().entries()
    assert (e.code, e.seed, e.subject, e.colour, e.style) == (p.code, 0, "poppy", "red", ("Be bold.",))
    assert Store().image(p.id) == p.webp


def test_a_new_subject_is_recognised_in_later_prompts():
    store = Store()
    store.add([painting(1)], subject="Heron", colour="teal")
    store.add([painting(2)], prompt="Two teal herons")
    assert [(e.subject, e.colour) for e in store.entries()] == [("heron", "teal")] * 2
    store.add([painting(3)], prompt="Draw a white heron in watercolour")
    assert store.entries()[-1].colour == "white"


def test_the_split_is_pinned_and_keeps_seeds_of_one_sketch_together():
    store, p = Store(), painting(0)
    for n in range(10):
        store.add([painting(n + 1)], program=f"program {n}")
    assert [n for n, e in enumerate(store.entries()) if e.held_out] == [2, 4, 6, 9]
    store.add([Painting(p.code, seed, "ok", image=p.image) for seed in range(5)])
    assert len({e.program for e in store.entries()[10:]}) == 1


def test_users_override_the_starter_and_one_setting_drops_it():
    a, b, c = ship(range(3), "love")
    store = Store()
    store.rate(a, "nope")
    for rater, tier in [("ana", "nope"), ("ben", "love"), ("cy", "love"), (" ANA ", "okay"), ("di", "okay")]:
        store.rate(b, tier, rater)
    store.follow(*store.raters())
    assert store.ratings()[b, "ana"] == "okay"
    assert tiers(store) == {a: "nope", b: "okay", c: "love"}
    assert tiers(Store(starter=False)) == {a: "nope", b: "okay", c: None}
    assert tiers(Store())[c] == "love"
    store.use_starter(False)
    assert [tiers(s)[c] for s in (store, Store(), Store(starter=True))] == [None, None, "love"]


@pytest.fixture
def two_raters():
    """Ana loves three paintings, and then Ben calls two of them nope."""
    ids = ship(range(3))
    store = Store()
    store.record("rating", [(id, "Ana", "love") for id in ids] + [(id, "Ben", "nope") for id in ids[:2]])
    store.record("repeat", [(ids[0], "Ana", "okay")])
    return store


def counted():
    return "".join(tier[0] for tier in tiers(Store()).values())


def test_the_first_who_rated_is_followed_until_others_are_chosen(two_raters):
    assert (two_raters.raters(), two_raters.followed(), counted()) == ({"Ana": 3, "Ben": 2}, ["Ana"], "lll")
    two_raters.follow(" BEN")
    assert (counted(), len(Store().freeze().yours)) == ("nno", 2)
    with pytest.raises(RlpaintError, match=r"Nobody has rated as 'Cy'. The raters are: Ana, Ben"):
        two_raters.follow("Ana", "Cy")
    assert counted() == "nno"
    two_raters.follow("ana", "ben")
    assert counted() == "nnl"
    two_raters.follow()
    assert counted() == "lll"


def test_a_renamed_rater_is_still_followed_and_the_pool_is_the_same(two_raters):
    two_raters.follow("Ben")
    before = two_raters.freeze().hash
    two_raters.rename_rater("ben", "BEN")
    two_raters.rename_rater("ben", "Benjamin ")
    assert (Store().followed(), Store().freeze().hash) == (["Benjamin"], before)
    assert (two_raters.undo(), two_raters.followed()) == ("Undid the renaming of BEN to Benjamin.", ["BEN"])
    with pytest.raises(RlpaintError, match="names the starter ratings"):
        two_raters.rename_rater("Ana", "Starter (model-labelled)")


def test_undo_leaves_a_later_choice_of_whom_to_follow(two_raters):
    two_raters.follow("Ben")
    two_raters.remove_rater("Ben")
    two_raters.follow("Ana")
    two_raters.undo()
    assert (list(two_raters.raters()), two_raters.followed()) == (["Ana", "Ben"], ["Ana"])


def test_a_rating_with_no_name_or_by_a_renamed_me_is_the_followed_raters():
    a, b, c = ship(range(3))
    store = Store()
    store.rate(a, "love")
    store.rename_rater("me", "Ana")
    store.rate(b, "love")
    store.rate(c, "love", "me")
    assert (store.raters(), counted()) == ({"Ana": 3}, "lll")


def test_running_notebook_03_again_keeps_the_stores_choices(two_raters):
    two_raters.use_starter(False)
    two_raters.follow("Ben")
    cells = json.loads((Path(__file__).parents[1] / "notebooks/03_rate_pool.ipynb").read_bytes())["cells"]
    settings, opening, *_ = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    exec(f"{settings}\n{opening}", names := {})
    assert (names["store"].starter, Store().starter, Store().followed()) == (False, False, ["Ben"])
    assert names["Rater"](names["store"], names["RATER"])._opening["rater"] == "Ben"


def test_merging_and_removing_can_be_undone_and_later_ratings_stay(two_raters):
    (own,) = two_raters.add([painting(9)]).new
    two_raters.rate(own, "okay", "Ana")
    before = two_raters.log("rating"), two_raters.log("repeat")
    two_raters.remove(own)
    two_raters.rename_rater("Ben", "ana")
    assert (two_raters.raters(), counted()) == ({"Ana": 3}, "nnl")
    two_raters.remove_rater("Ana")
    assert (two_raters.raters(), two_raters.log("repeat"), counted()) == ({}, [], "ooo")
    two_raters.rate(painting(0).id, "okay", "Cy")
    for _ in range(3):
        Store().undo()
    assert (two_raters.log("rating")[:-1], two_raters.log("repeat")) == before
    two_raters.add([painting(9)])
    assert (two_raters.raters(), counted()) == ({"Ana": 4, "Ben": 2, "Cy": 1}, "lllo")
    with pytest.raises(RlpaintError, match="no import, renaming or removal"):
        two_raters.undo()


def test_the_command_line_lists_chooses_renames_and_removes_raters(two_raters, capsys):
    def followed_after(*words):
        assert main(["ratings", *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["followed"]

    assert followed_after("follow", "Ana", "Ben") == ["Ana", "Ben"]
    assert followed_after("rename", "Ana", "Ana B") == ["Ana B", "Ben"]
    assert followed_after("remove", "Ana B") == ["Ben"]
    assert followed_after("undo") == ["Ana B", "Ben"]
    assert followed_after("follow") == ["Ana B"]
    assert main(["ratings", "raters"]) == 0
    assert capsys.readouterr().out == "Ana B: 3 rated, followed\nBen: 2 rated, not followed\n"
    assert main(["ratings", "rename", "Ben"]) == 2
    assert "rename NAME NEW" in capsys.readouterr().err


def test_a_store_of_version_1_is_brought_up_to_date_with_its_text_untouched(two_raters):
    code = 'const kinds = {"flower": 1, "subject": 2};'
    two_raters.add([Painting(code, 0, "ok", image=painting(1).image)], subject="flower", prompt='"flower": ')
    before = two_raters.entries(), two_raters.log("rating")
    with closing(sqlite3.connect(two_raters.path)) as db:
        db.executescript("""
            UPDATE paintings SET entry = replace(entry, '"subject": "', '"flower": "');
            DROP TABLE changes; PRAGMA user_version = 1""")
        assert (Store().entries(), Store().log("rating")) == before
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
    Store().remove_rater("Ben")


def test_an_old_workspace_sees_what_a_release_adds():
    (a,) = ship([0])
    Store().rate(a, "love")
    _, b = ship([0, 1], "nope")
    assert tiers(Store()) == {a: "love", b: "nope"}


@pytest.mark.parametrize("bad, quoted", [(("pnone", "me", "love"), "pnone"), ((None, "me", "meh"), "meh")])
def test_a_bad_rating_writes_nothing(bad, quoted):
    store = Store()
    (id,) = store.add([painting(1)]).new
    with pytest.raises(RlpaintError, match=quoted):
        store.record("rating", [(id, "me", "love"), (bad[0] or id, *bad[1:])])
    assert store.ratings() == {}


@pytest.mark.parametrize(
    "sql, cause",
    [("PRAGMA user_version = 99", "Upgrade"), ("CREATE TABLE t (x)", "another program"), ("", "not a")],
)
def test_a_file_that_is_not_this_store_is_refused_and_left_alone(tmp_path, sql, cause):
    path = tmp_path / "other.sqlite"
    if sql:
        with closing(sqlite3.connect(path)) as db:
            db.execute(sql)
    else:
        path.write_text("shopping list\n" * 20)
    before = path.read_bytes()
    with pytest.raises(RlpaintError, match=cause):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.slow
def test_processes_that_create_and_write_one_store_at_once_lose_nothing():
    script = """
import sys
from PIL import Image
from rlpaint.painting import Painting
from rlpaint.pool.store import Store
print(flush=True), input()
store = Store()
for n in range(30):
    p = Painting(str(n), 0, "ok", image=Image.new("RGB", (4, 4)))
    store.add([p])
    store.rate(p.id, "love", sys.argv[1])
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    kernels = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "abc"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write("go\n")
    assert [kernel.wait(180) for kernel in kernels] == [0, 0, 0]
    assert (len(Store().entries()), len(Store().ratings())) == (30, 90)


def test_a_folder_of_pictures_goes_in_and_bad_files_are_named(tmp_path):
    folder = tmp_path / "mine"
    (folder / "deep").mkdir(parents=True)
    Image.new("RGBA", (30, 30), (0, 0, 0, 0)).save(folder / "clear.png")
    Image.new("RGB", (2000, 1000), "red").save(folder / "deep" / "red_tulip.WEBP")
    Image.fromarray(np.full((9, 9), 0x8000, np.uint16)).save(folder / "scan.png")
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.effect_noise((80, 40), 50).convert("CMYK").save(folder / "turned.jpg", exif=exif)
    (folder / "cut.jpg").write_bytes((folder / "turned.jpg").read_bytes()[:900])
    (folder / "notes.png").write_text("not a picture")
    (folder / ".DS_Store").write_text("")

    store = Store()
    added = store.add_files(folder, tmp_path / "absent.png")
    assert set(added.refused) == {
        str(folder / "cut.jpg"),
        str(folder / "notes.png"),
        str(tmp_path / "absent.png"),
    }
    entries = {e.source: e for e in store.entries()}
    images = {name: Image.open(io.BytesIO(store.image(e.id))) for name, e in entries.items()}
    assert min(images["clear.png"].getpixel((5, 5))) > 250
    assert abs(images["scan.png"].getpixel((5, 5))[0] - 128) < 4
    assert (images["turned.jpg"].size, images["red_tulip.WEBP"].size) == ((40, 80), (512, 256))
    tulip = entries["red_tulip.WEBP"]
    assert (tulip.subject, tulip.colour, tulip.code) == ("tulip", "red", None)
    assert store.add_files(folder).new == []


@pytest.mark.slow
def test_sketch_files_are_painted_and_a_broken_one_is_named(tmp_path, renderer):
    sketch = """function setup() {
      createCanvas(300, 300, WEBGL); background("white");
      brush.noStroke(); brush.fill("crimson", 220); brush.circle(0, 0, 90);
    }"""
    (tmp_path / "red poppy.js").write_text(sketch, "utf-8-sig")
    (tmp_path / "broken.js").write_text(sketch.replace("circle", "blossom"))
    added = Store().add_files(*tmp_path.glob("*.js"), renderer=renderer)
    assert "blossom" in added.refused[str(tmp_path / "broken.js")]
    (entry,) = Store().entries()
    assert (entry.code.strip(), entry.subject, entry.colour) == (sketch, "poppy", "red")
    assert Store().image(entry.id) == renderer.render(sketch, 0).webp


@pytest.mark.slow
def test_the_pool_loads_neither_torch_nor_a_browser():
    script = "import sys, rlpaint.pool.ratings_csv, rlpaint.pool.taste; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "rlpaint.pool.store" in modules and not {"torch", "pyppeteer"} & set(modules)


def test_whatever_is_wrong_with_one_file_the_others_go_in(tmp_path, monkeypatch):
    faults = {"a.png": RlpaintError("too large"), "b.png": MemoryError(), "c.png": ZeroDivisionError("a tag")}

    def sketch_in(path):
        if path.name in faults:
            raise faults[path.name]

    monkeypatch.setattr("rlpaint.pool.files.sketch_in", sketch_in)
    folder = tmp_path / "mine"
    folder.mkdir()
    for n, name in enumerate([*faults, "d.png"]):
        painting(n).image.save(folder / name)
    os.mkfifo(folder / "pipe.png")
    (folder / "again").symlink_to(folder)
    added = Store().add_files(folder, "~nobody-at-all/e.png", "\0", os.fsdecode(b"caf\xe9.png"))
    assert (len(added.new), added.known, len(added.refused)) == (1, [], 7)
    assert list(added.refused.values())[:3] == ["too large", "MemoryError()", "a tag"]
    assert b"caf?.png" in repr(added).encode()

    faults["a.png"] = ServiceError("the browser is gone")
    with pytest.raises(ServiceError):
        Store().add_files(folder)


def test_a_folder_may_be_named_alone_or_in_a_list_but_not_letter_by_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photos").mkdir()
    painting(1).image.save("photos/one.png")
    (tmp_path / "photos/IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    with pytest.raises(RlpaintError, match="split 'photos' into its letters"):
        Store().add_files(*"photos")
    added = Store().add_files("photos/")
    assert Store().add_files(["photos/"]).known == added.new != []
    assert "Export this HEIC photo as a JPEG" in added.refused["photos/IMG_1.HEIC"]
