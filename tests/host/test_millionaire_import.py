"""Millionaire's import and export commands. What each format means is tested beside the parsers."""
import csv
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from harness.builds import ROOT
from harness.waiting import until

FILES = ROOT / "plugins/millionaire/tests/import/files"


def run(dropcade, *arguments):
    bare = {} if dropcade.is_wine else {"DISPLAY": "", "LC_ALL": "C"}
    return dropcade.run("play", "millionaire", "--", *arguments, env=bare)


def imported(dropcade, *arguments, status=0):
    done = run(dropcade, "import", *arguments, "--json")
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def store_of(dropcade):
    return dropcade.data / "games/millionaire/questions.sqlite3"


def packs_of(dropcade):
    """How many questions each has."""
    with closing(sqlite3.connect(store_of(dropcade))) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return dict(store.execute("SELECT name, count(text) FROM packs LEFT JOIN questions ON pack = packs.id "
                                  "GROUP BY name"))


def test_a_dry_run_tells_all_and_stores_nothing_and_a_repeat_adds_nothing(dropcade):
    file = dropcade.desktop.home / "Lekcja żółta.csv"
    file.write_bytes((FILES / "lesson.csv").read_text(encoding="utf-8").encode("cp1250"))
    report = imported(dropcade, file, "--dry-run")
    assert report["questions"][0] == {"text": "Która rzeka płynie przez Kraków?", "correct": "Wisła", "line": 2,
                                      "wrong": ["Odra", "Warta", "Łyna"], "level": 1, "category": "geografia"}
    assert [(row["line"], row["reason"]) for row in report["skipped"]] == [(6, "It has several right answers.")]
    assert not store_of(dropcade).exists()

    assert 'Added 4 questions to the pack "Lekcja żółta".' in run(dropcade, "import", file).stdout
    assert imported(dropcade, file)["added"] == 0
    assert imported(dropcade, FILES / "lesson.xlsx", "--pack", "Lekcja żółta")["added"] == 6
    assert packs_of(dropcade) == {"Lekcja żółta": 10}


def test_options_settle_what_the_file_leaves_open(dropcade):
    file = dropcade.desktop.home / "open.csv"
    file.write_bytes("question,a,b,c,correct\nWho?,kot,łoś,żubr,1\n".encode("cp1250"))
    asked = run(dropcade, "import", file)
    assert asked.returncode == 1 and "--answers-from" in asked.stderr and "Windows-1252" in asked.stderr
    for first, right in (("0", "łoś"), ("1", "kot")):
        report = imported(dropcade, file, "--dry-run", "--answers-from", first, "--language", "pl")
        assert report["questions"][0]["correct"] == right


def test_failures_name_their_cause(dropcade):
    huge = dropcade.desktop.home / "huge.csv"
    with huge.open("wb") as file:
        file.truncate(257 << 20)
    for file, cause in ((huge, "larger than 256 MB"), (FILES / "kahoot.xls", "Save it as .xlsx"),
                        (FILES / "none.csv", "There is no file"), (FILES, "is a folder")):
        done = run(dropcade, "import", file, "--json")
        report = json.loads(done.stdout)
        assert (done.returncode, report["questions"], report["skipped"]) == (1, [], [])
        assert cause in done.stderr and cause in report["error"]
    assert "--language" in run(dropcade, "import", huge, "--language", "xx").stderr
    assert "no pack" in run(dropcade, "export", huge, "--pack", "None").stderr
    assert "--answers-from" in run(dropcade, "import", "--help").stdout


def test_an_export_imports_back_unchanged(dropcade):
    file, exported = dropcade.desktop.home / "first.csv", dropcade.desktop.home / "second.csv"
    assert run(dropcade, "export", file).returncode == 0
    with file.open("a", encoding="utf-8", newline="") as template:
        csv.writer(template).writerows([
            ["=1+1", "2", "-x", "007", "", "A", "3", "Sums", "Two\nlines", "", "yes"],
            ["From the smallest", "cat", "ant", "whale", "", "BAC", "", "", "", "ordering"]])
    refused = run(dropcade, "export", file)
    assert refused.returncode == 1 and "--pack" in refused.stderr, "a template must not replace the questions"
    first = imported(dropcade, file)
    assert first["ordering"][0]["order"] == ["ant", "cat", "whale"]
    assert run(dropcade, "export", exported, "--pack", "first").returncode == 0
    assert exported.read_text(encoding="utf-8-sig").splitlines()[1].startswith("'=1+1,2,'-x,\"\t007\",,A,3,")
    assert imported(dropcade, exported) == first | {"pack": "second"}


@pytest.mark.parametrize("moments", [3, pytest.param(25, marks=pytest.mark.full)])
def test_a_killed_import_leaves_the_store_as_it_was_or_complete(dropcade, moments):
    rows = 60_000
    file = dropcade.desktop.home / "large.csv"
    file.write_text("question,correct,wrong\n" + "".join(f"Row {row:0200}?,yes,no\n" for row in range(rows)))
    imported(dropcade, FILES / "lesson.csv")
    store = store_of(dropcade)
    before = shutil.copy(store, dropcade.desktop.home)
    assert run(dropcade, "import", file).returncode == 0
    untouched, complete = {"lesson": 4}, {"lesson": 4, "large": rows}
    assert packs_of(dropcade) == complete
    smallest, largest = (dropcade.desktop.home / store.name).stat().st_size, store.stat().st_size

    for moment in range(moments):
        shutil.copy(before, store)
        # SQLite spills the open transaction into the file, whose size so tells how far the import is.
        size = smallest + 1 + (largest - smallest - 1) * moment // (moments - 1)
        process = dropcade.start("play", "millionaire", "--", "import", file)
        until("the import to get that far", lambda: store.stat().st_size >= size, 60)
        process.kill()
        process.wait()
        # The game itself must be the one to find the journal.
        assert imported(dropcade, FILES / "lesson.csv")["added"] == 0
        assert packs_of(dropcade) in (untouched, complete)
