"""Every store, through its real class: killed while it writes, on a full disk, with two writers, and damaged."""
import random
import shutil
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from harness.confinement import confined_to
from harness.drills import DRILLS, MOST_RECORDS, Drill

LONG = [pytest.mark.full, pytest.mark.linux_only]
PAGE = 4096


@pytest.fixture(params=DRILLS)
def drill(request, dropcade):
    return Drill(dropcade, request.param)


def kill_while_writing(drill, file, folder, kills, chance):
    """Each process checks what the one before it left. A kill counts only if it caught a write unanswered."""
    kept, doubtful, write_seconds = [], None, 0.005
    while True:
        with drill.serve(file, folder) as store:
            found = store.read()
            assert found in (kept, [*kept, doubtful]), f"{file} after a kill in the write of {doubtful}"
            if kills == 0:
                return
            kept = found
            if len(kept) > MOST_RECORDS - 4 or chance.random() < 0.1:  # The first write, which makes the file, too.
                for old in folder.iterdir():
                    old.unlink()
                kept = []
            if chance.random() < 0.2:
                started = time.monotonic()
                assert store.write(len(kept) + 1) == []
                write_seconds = min(time.monotonic() - started, 0.05)
                kept.append(len(kept) + 1)

            asked = range(len(kept) + 1, len(kept) + 4)
            store.ask(*asked)
            time.sleep(chance.uniform(0, 2 * write_seconds))
            store.kill()
            answers = list(iter(store.answer, None))
            assert not any(answer["troubles"] for answer in answers)
            kept += asked[:len(answers)]
            doubtful = next(iter(asked[len(answers):]), None)
            kills -= doubtful is not None


def write_side_by_side(drill, file, folder, damaged):
    folder.mkdir()
    if damaged:  # Both find it so, and neither may take the other's new file for it.
        (folder / file).write_text("scribbled over")
    with drill.serve(file, folder) as one, drill.serve(file, folder) as other:
        one.ask(*range(1, MOST_RECORDS, 2))
        other.ask(*range(2, MOST_RECORDS + 1, 2))
        troubles = [kind for store in (one, other) for _ in range(MOST_RECORDS // 2)
                    for kind in store.answer()["troubles"]]
        assert troubles == ["damaged"] * damaged
        assert one.read() == list(range(1, MOST_RECORDS + 1))
    shutil.rmtree(folder)


@pytest.mark.parametrize("kills", [pytest.param(5, id="quick"), pytest.param(1000, marks=LONG)])
def test_kills_and_a_second_writer_lose_nothing(drill, dropcade, desktop, seed, kills):
    for file in drill.files:
        kill_while_writing(drill, file, desktop.folder / f"killed {file}", 2 if dropcade.is_wine else kills,
                           random.Random(seed))
        for attempt in range(1 + kills // 25):
            write_side_by_side(drill, file, desktop.folder / "shared", damaged=attempt % 2)


def fill(ballast, room):
    with ballast.open("wb", buffering=0) as stream, suppress(OSError):
        while True:
            stream.write(bytes(PAGE))
    with ballast.open("ab") as stream:
        stream.truncate(ballast.stat().st_size - room)


@pytest.mark.linux_only
def test_a_full_disk_is_reported_and_loses_nothing(drill, desktop):
    """The disk is a real one of half a megabyte, with each amount of room from none to enough."""
    folder = desktop.folder / "small disk"
    small_disk = confined_to(desktop.folder, "--size", str(128 * PAGE), "--tmpfs", str(folder), "--chdir", str(folder))
    for file in drill.files:
        with drill.serve(file, folder, small_disk) as store:
            assert store.read() == []
            disk = Path(f"/proc/{psutil.Process(store.pid).children()[0].pid}/root{folder}")
            for number in range(1, MOST_RECORDS + 1):
                for room in range(0, 64 * PAGE, PAGE):
                    fill(disk / "ballast", room)
                    if (troubles := store.write(number)) == []:
                        break
                    assert "not saved" in troubles and "damaged" not in troubles
                    assert store.read() == list(range(1, number))
                assert room > 0 and store.read() == list(range(1, number + 1))


@pytest.mark.full
@pytest.mark.linux_only
def test_damage_at_every_byte(drill):
    """The unit tests run a few of these cases. In memory, since nothing here depends on the disk."""
    print(drill.run("--every-byte", TMPDIR="/dev/shm"))
