import csv
import re
from itertools import permutations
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
    assert header == "painting,rating,rater,subject,colour,source,exported"
    assert re.fullmatch(rf"{A},nope,me,,,,nope/20[-\d :.]+/{store.id}/me", row)
    store.rate(A, "okay", "Ana")
    store.follow("Ana")
    assert export_ratings(store, file) == 3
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


@pytest.mark.parametrize(("in_store", "in_file"), [("", ""), ("Ana", ""), ("", "Ana"), ("Ana", "ana")])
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


def test_a_starter_row_edited_in_an_export_from_before_any_rating_counts(file):
    edited, other = ship([7, 8], "okay")
    store = Store()
    export_ratings(store, file)
    store.rate(other, "love", "Ana")
    file.write_text(file.read_text().replace(f"{edited},okay", f"{edited},nope"))
    assert (import_ratings(store, file), store.raters()) == (1, {"Ana": 2})


def another(path):
    store = Store(path)
    store.add([painting(1), painting(2)])
    return store


@pytest.mark.parametrize("is_stamped", [True, False])
def test_a_starter_row_that_a_friend_edited_is_the_friends(tmp_path, file, is_stamped):
    edited, other = ship([7, 8], "okay")
    ours, theirs = Store(), Store(tmp_path / "ben.sqlite")
    ours.rate(edited, "love", "Ana")
    theirs.rate(other, "love", "Ben")
    export_ratings(theirs, file)
    text = file.read_text().replace(f"{edited},okay", f"{edited},nope")
    file.write_text(text if is_stamped else text.replace("exported", "notes"))
    import_ratings(ours, file)
    given = {(edited, "Ana"): "love", (edited, "Ben"): "nope", (other, "Ben"): "love"}
    assert (ours.answers("rating"), ours.followed()) == (given, ["Ana"])


def test_another_stores_me_is_somebody_else_until_renamed(store, tmp_path, file, capsys):
    theirs = another(tmp_path / "ben.sqlite")
    theirs.rate(A, "nope")
    export_ratings(theirs, file)
    import_ratings(store, file)
    store.undo()
    store.rate(A, "love")
    theirs.rate(A, "okay")
    export_ratings(theirs, file)
    import_ratings(store, file)
    assert store.ratings() == {(A, "me"): "love", (A, f"me@{theirs.id}"): "okay"}
    assert f"holds me@{theirs.id}'s ratings" in capsys.readouterr().out

    export_ratings(store, tmp_path / "back.csv")
    import_ratings(theirs, tmp_path / "back.csv")
    assert theirs.ratings() == {(A, "me"): "okay", (A, f"me@{store.id}"): "love"}

    store.rename_rater(f"me@{theirs.id}", "Ben")
    theirs.rate(B, "love")
    export_ratings(theirs, file)
    assert (import_ratings(store, file), store.raters()) == (1, {"me": 1, "Ben": 2})


@pytest.mark.parametrize("name", ["me", "Anna"])
def test_an_export_from_before_a_renaming_does_not_bring_the_old_name_back(store, file, name):
    store.record("rating", [(A, name, "love"), (A, "Ben", "okay")])
    export_ratings(store, file)
    store.rename_rater(name, "Ana")
    store.rename_rater("Ben", "Ana")
    store.rate(A, "nope")
    assert (import_ratings(store, file), store.ratings()) == (0, {(A, "Ana"): "nope"})


def test_the_latest_rating_wins_in_whatever_order_exports_are_imported(store, tmp_path):
    for n, tier in enumerate(["love", "nope", "love"]):
        store.rate(A, tier)
        export_ratings(store, tmp_path / f"{n}.csv")
    for n, order in enumerate(permutations(range(3))):
        fresh = another(tmp_path / f"{n}.sqlite")
        for seen, number in enumerate(order, 1):
            import_ratings(fresh, tmp_path / f"{number}.csv")
            assert fresh.ratings() == {(A, "me"): "nope" if max(order[:seen]) == 1 else "love"}


@pytest.mark.parametrize("year", ["/20", "/29"])
def test_an_edited_row_counts_once_even_if_its_clock_was_ahead(store, file, year):
    store.rate(A, "love")
    export_ratings(store, file)
    file.write_text(file.read_text().replace("love", "okay", 1).replace("/20", year, 1))
    assert import_ratings(store, file) == 1
    store.rate(A, "nope")
    assert (import_ratings(store, file), store.ratings()) == (0, {(A, "me"): "nope"})


def test_a_restored_store_follows_the_same_rater(store, tmp_path, file):
    store.record("rating", [(A, "Ana", "love"), (A, "Zoe", "nope")])
    store.follow("Zoe")
    export_ratings(store, file)
    fresh = another(tmp_path / "fresh.sqlite")
    assert (import_ratings(fresh, file), fresh.followed()) == (2, ["Zoe"])


def test_a_file_without_raters_is_the_followed_raters(store, file, capsys):
    store.rate(A, "nope", "Ana")
    file.write_text(f"painting,rating\n{A},love")
    assert import_ratings(store, file) == 1
    assert store.ratings() == {(A, "Ana"): "love"}
    assert "holds Ana's ratings" in capsys.readouterr().out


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
