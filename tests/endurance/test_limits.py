"""Each limit on a plugin's file and on a file of questions, with little memory and processor time to spend."""
import json
import struct
import subprocess
import zipfile

import pytest

from harness.builds import ROOT

KIB = 1024
CAPS = ["prlimit", f"--data={64 * KIB * KIB}", "--cpu=5"]
TINY = (ROOT / "host/tests/fuzz/library/tiny.elf").read_bytes()

pytestmark = pytest.mark.linux_only


def manifest(**keys):
    return json.dumps({"id": "a", "kind": "game", "version": "1", "abi": "1.0", "name": "A"} | keys).encode()


def library(text, claimed_length=None, more_sections=0):
    """The tiny sample, with this manifest and a new section table after it."""
    table, count = struct.unpack_from("<Q", TINY, 40)[0], struct.unpack_from("<H", TINY, 60)[0]
    sections = [bytearray(TINY[table + 64 * index:][:64]) for index in range(count)]
    own = next(one for one in sections if struct.unpack_from("<Q", one, 24)[0] == TINY.index(b'{"id"'))
    struct.pack_into("<QQ", own, 24, len(TINY), claimed_length or len(text) + 1)
    made = bytearray(TINY + text + b"\0")
    struct.pack_into("<Q", made, 40, len(made))
    struct.pack_into("<H", made, 60, count + more_sections)
    return made + b"".join(sections) + bytes(64 * more_sections)


LONGEST = 256 * KIB - 1
CASES = {
    "the longest manifest": (library(manifest().ljust(LONGEST)), None),
    "a longer manifest": (library(manifest().ljust(LONGEST + 1)), "256 KiB"),
    "a section of 4 GiB": (library(manifest(), claimed_length=4 * KIB**3), None),
    "the most sections": (library(manifest(), more_sections=65_000), None),
    "the deepest nesting": (library(manifest(other=0).replace(b"0}", b"[" * 130_000 + b"]" * 130_000 + b"}")), None),
    "nesting that never closes": (library(b"[" * LONGEST), "broken"),
    "the most languages": (library(manifest(name={str(number): "A" for number in range(18_000)})), None),
    "the most needs": (library(manifest(needs=["a"] * 50_000)), "needs"),
    "the longest texts": (library(manifest(id="a" * 64, name="n" * 200, description="d" * 2000)), None),
    "a longer id": (library(manifest(id="a" * 65)), "up to 64"),
    "a longer name": (library(manifest(name="n" * 201)), "200 bytes"),
    "a longer description": (library(manifest(description="d" * 2001)), "2000 bytes"),
}


def test_each_limit_holds_under_caps(dropcade, desktop):
    for case, (content, refusal) in CASES.items():
        file = desktop.folder / case / "game.so"
        file.parent.mkdir()
        with file.open("wb") as stream:
            stream.write(content)
            stream.truncate(5 * KIB**3)  # Sparse.
        listing = dropcade.command("dropcade", "list", "--json", "--plugins", file.parent)
        listed = json.loads(subprocess.check_output([*CAPS, *listing], env=desktop.env))
        if refusal:
            assert [refusal in problem["reason"] for problem in listed["problems"]] == [True], case
        else:
            assert str(file) in [game["path"] for game in listed["games"]], case


def workbook(file, *pieces):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        with archive.open("content.xml", "w") as content:
            for piece in ("<office:document-content><office:body><office:spreadsheet>", *pieces,
                          "</office:spreadsheet></office:body></office:document-content>"):
                content.write(piece.encode())


def sheet(text, repeats=1):
    return (f'<table:table table:name="S"><table:table-row table:number-rows-repeated="{repeats}"><table:table-cell>'
            f"<text:p>{text}</text:p></table:table-cell></table:table-row></table:table>")


def sparse(file, size):
    with file.open("wb") as stream:
        stream.truncate(size)


QUESTION_FILES = {
    "a large file": (lambda file: sparse(file, 256 * KIB**2 + 1), "larger than 256 MB"),
    "many rows": (lambda file: file.write_text("Question,A,B,Correct\n" + "q,a,b,A\n" * 2_000_000), "2000000 rows"),
    "deep JSON": (lambda file: file.write_text("[" * 10_000_000), "64 levels"),
    "deep XML": (lambda file: workbook(file, "<a>" * 10_000_000), "64 levels"),
    "many sheets": (lambda file: workbook(file, sheet("q") * 1001), "1000 sheets"),
    "a long cell": (lambda file: workbook(file, sheet("q" * 50_000_000)), "far longer"),
    "much to unpack": (lambda file: workbook(file, *[" " * KIB**2] * 513), "more than 512 MB"),
    "a repeated row": (lambda file: workbook(file, sheet("q" * 4000, repeats=1_000_000)), "more than 512 MB"),
}


@pytest.mark.parametrize("case", QUESTION_FILES)
def test_a_file_of_questions_past_a_limit_is_refused_under_caps(dropcade, desktop, case):
    write, refusal = QUESTION_FILES[case]
    write(desktop.home / "questions")
    dropcade.wrapper = ["prlimit", f"--data={256 * KIB * KIB}", "--cpu=10"]
    done = dropcade.run("play", "millionaire", "--", "import", "questions", seconds=300)
    assert done.returncode == 1 and refusal in done.stderr
