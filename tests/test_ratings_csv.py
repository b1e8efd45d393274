import csv
import re
from pathlib import Path

import pytest
from test_pool_data import no_starter, painting, ship  # noqa: F401

from rlpaint.errors import RlpaintError
from rlpaint.pool.ratings_csv import export_ratings, import_ratings
from rlpaint.pool.store import Store

INPUTS = Path(__file__).with_name("inputs") / "ratings"
A, B = painting(1).id, painting(2).id
CLEAN = f"painting,rating,rater\n{A},love,José\n{B},nope,José\n"


@pytest.fixture
def store():
    store = Store()
    store.add([painting(1), painting(2)])
    return store


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ratings.csv"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        ("sep=;\r\nMy ratings, spring;;\r\n;;\r\n" + CLEAN.replace(",", ";") + ";;\n\n").encode(),
        f'Rater, Note, RATING, Painting\nJosé, "so, good", Love , {A.upper()}\nJOSÉ,,NOPE,{B}'.encode(),
        (CLEAN + CLEAN + f"{A},,Ben\n").encode(),
    ],
    ids=["clean", "bom", "windows", "unicode-text", "mac", "title", "typed", "pasted-twice"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one_and_only_once(store, file, content):
    file.write_bytes(content)
    assert [import_ratings(store, file), import_ratings(store, file)] == [2, 0]
    assert store.ratings() == {(A, "José"): "love", (B, "José"): "nope"}


@pytest.mark.parametrize(
    "text, message",
    [
        (f"Title\n\n{CLEAN}{A},Great,ben", "line 6: 'Great'"),
        (f"{CLEAN}p123,love,ben", "line 4: .*'p123'"),
        (f"{CLEAN}{A},okay,josé", "line 4: .*'love' in line 2"),
        (f'{CLEAN}{A},okay,"ben\n{B},okay,ben\n', "line 4 has a quote"),
        (f"{CLEAN}{A},okay,Smith, Jo", "line 4 has more cells"),
        (f'painting,rating,note\n{A},love,"nice\n{B},nope,"bad"\n', "line 2 has a quote"),
        (f'{CLEAN}{A},okay,"ben\n{B},okay,ben"\n', "line 4: .*quotes"),
        (f'painting,rating,note\n{A},love,"two\nlines"\n{B},great', "line 4: 'great'"),
        (f"painting,rating,rating\n{A},love,nope", "two columns"),
        (f"{A},love,ben", "header row"),
        ("", "header row"),
    ],
)
def test_a_bad_file_names_its_fault_and_imports_nothing(store, file, text, message):
    file.write_text(text, "utf-8")
    with pytest.raises(RlpaintError, match=message):
        import_ratings(store, file)
    assert store.ratings() == {}


def test_unusable_paths_are_named(store, tmp_path):
    with pytest.raises(RlpaintError, match="absent"):
        import_ratings(store, tmp_path / "absent.csv")
    with pytest.raises(RlpaintError, match="Could not write"):
        export_ratings(store, store.path / "ratings.csv")
    for taken in (tmp_path, store.path):
        with pytest.raises(RlpaintError, match="Name a new file"):
            export_ratings(store, taken)


def shared_input(name, file, id=A):
    file.write_text((INPUTS / name).read_text().replace("p0034e4eba22378f", id))
    return file


def test_export_replaces_only_an_untouched_export_of_this_store(store, file, tmp_path):
    store.rate(A, "love")
    export_ratings(store, file)
    store.rate(A, "nope")
    store.rate(B, "okay")
    assert export_ratings(store, file) == 2
    header, row, _ = file.read_text().splitlines()
    assert (header, row) == ("painting,rating,rater,subject,colour,source,exported", f"{A},nope,me,,,,nope")
    ours, by_hand = file.read_text(), shared_input("hand_ratings.csv", file).read_text()
    for text in (by_hand, ours.replace("nope", "okay", 1), ours.replace(",me,", ",Al,"), "x"):
        file.write_text(text)
        with pytest.raises(RlpaintError, match="would lose what it holds"):
            export_ratings(store, file)
        assert file.read_text() == text


def test_an_older_export_leaves_a_newer_rating_and_says_so(store, file, capsys):
    assert import_ratings(store, shared_input("older_export.csv", file)) == 1
    store.rate(A, "nope")
    assert (import_ratings(store, file), store.ratings()) == (0, {(A, "me"): "nope"})
    assert f"Kept your nope for {A}" in capsys.readouterr().out


def test_an_edit_back_to_an_earlier_tier_counts_is_named_and_can_be_undone(store, file, capsys):
    store.record("rating", [(A, "Ana", "love"), (A, "Ana", "nope")])
    export_ratings(store, file)
    file.write_text(file.read_text().replace("nope", "love", 1) + f"{B},okay,Ana\n")
    assert import_ratings(store, file) == 2
    assert f"Changed Ana's nope for {A} to love" in capsys.readouterr().out
    assert import_ratings(store, file) == 0
    store.undo()
    assert store.ratings() == {(A, "Ana"): "nope"}


@pytest.mark.parametrize(("in_store", "in_file"), [("", ""), ("Ana", ""), ("", "Ana"), ("Ana", "Ben")])
def test_an_edited_starter_row_is_the_owners_rating(file, in_store, in_file):
    edited, other = ship([7, 8], "love")
    store = Store()
    if in_store:
        store.rate(other, "okay", in_store)
    rows = shared_input("edited_export.csv", file, edited).read_text()
    file.write_text(rows + f"{other},okay,{in_file}" * bool(in_file))
    import_ratings(store, file)
    assert store.followed() == [in_store or in_file or "me"]
    assert (edited, "nope") in [(entry.id, entry.tier) for entry in store.freeze().yours]
    assert import_ratings(store, file) == 0


def test_a_file_without_raters_is_the_followed_raters(store, file, capsys):
    store.rate(A, "nope", "Ana")
    file.write_text(f"painting,rating\n{A},love")
    assert import_ratings(store, file) == 1
    assert store.ratings() == {(A, "Ana"): "love"}
    assert "no column named 'rater'" in capsys.readouterr().out


def test_files_that_were_once_misread(store, file):
    def bring(name):
        text = (INPUTS / name).read_bytes().replace(b"p0034e4eba22378f", A.encode())
        file.write_bytes(re.sub(b"p00923078f664df6|p017108a6284e153", B.encode(), text))
        import_ratings(store, file)

    with pytest.raises(RlpaintError, match="line 2 has a quote that is not closed"):
        bring("open_quote.csv")
    bring("utf8_name.csv")
    bring("rater_header.csv")
    assert store.ratings() == {
        (A, "Ñuño"): "love",
        (B, "Ñuño"): "love",
        (A, "Ana"): "love",
        (B, "Ben"): "nope",
    }


@pytest.mark.parametrize("rater", ["007", "NA", "1,5", "None"])
def test_a_raters_name_stays_text(store, file, rater):
    file.write_text(f"Painting;Rating;Rated by\n{A};love;{rater}")
    import_ratings(store, file)
    assert store.ratings() == {(A, rater): "love"}


def test_an_export_holds_the_starter_ratings_and_no_formula_and_reads_back(tmp_path, file):
    (id,) = ship([7])
    store = Store()
    store.add([painting(1)], source=" =1+1", subject="@rose")
    for rater in ["=SUM(A1)", "+1", "-x", "@x", "'=x", "a;=b", 'O\'Neil, "Jo"']:
        store.rate(A, "love", rater)
    assert export_ratings(store, file) == 8
    for delimiter in ",;":
        rows = list(csv.reader(file.read_text().splitlines(), delimiter=delimiter))
        assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]
    assert f"{id},okay,starter (model-labelled)" in file.read_text()
    assert import_ratings(store, file) == 0
    other = Store(tmp_path / "other.sqlite", starter=False)
    other.add([painting(1)])
    assert import_ratings(other, file) == 7
    assert Store(other.path).ratings() == store.ratings()
