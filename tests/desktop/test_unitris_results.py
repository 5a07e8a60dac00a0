"""How a game ends, and what is kept of it."""
import re
import shutil
import sqlite3
from contextlib import closing

from harness.builds import ROOT
from harness.unitris import TITLE, Well, data_folder
from harness.waiting import until


def query(file, sql):
    with closing(sqlite3.connect(file, timeout=30)) as database:
        return database.execute(sql).fetchall()


def stored(dropcade, columns):
    return query(data_folder(dropcade) / "results.sqlite3", f"SELECT {columns} FROM games ORDER BY id")


def test_u10_g6_esc_shows_the_time_which_is_kept_and_reported(dropcade, desktop):
    well = Well(dropcade)
    well.sees_normal_block(3, from_row=4)
    desktop.press("Escape")
    said = well.says("Game over", "Time survived", "New personal best!", "Play again (Enter)")
    shown, minutes, seconds, hundredths = re.search(r"Game over ((\d+):(\d\d)\.(\d\d))", said).groups()
    [(lasted,)] = stored(dropcade, "lasted_ms")
    assert lasted >= 1000 and lasted // 10 == int(minutes) * 6000 + int(seconds) * 100 + int(hundredths)

    desktop.press("Escape")
    well.says(f"Best: {shown}")
    desktop.press("Escape")
    assert well.process.wait(60) == 0
    assert query(dropcade.data / "records.sqlite3", "SELECT result FROM games") == [(f"Classic: lasted {shown}",)]


def test_u10_a_full_column_ends_the_game_and_enter_starts_another(dropcade, desktop):
    well = Well(dropcade)
    well.play()
    until("the end", lambda: well.blocks() is None and ("Game over" in well.says() or well.play()), seconds=180)
    [(lasted, blocks)] = stored(dropcade, "lasted_ms, blocks")
    assert lasted >= 19500 and lasted % 250 == 0 and blocks >= 12
    desktop.press("Return")
    well.says("P: pause")


def score_in_arcade(dropcade, desktop):
    well = Well(dropcade)
    desktop.press("Right", "Return", "space", "Escape")
    desktop.focused("Your name")
    return well


def test_g6_an_arcade_score_survives_a_kill_and_takes_a_name(dropcade, desktop):
    score_in_arcade(dropcade, desktop)
    for game in dropcade.game_processes():
        game.kill()
    until("the game to be gone", lambda: not desktop.windows())
    assert stored(dropcade, "mode, name, score > 0") == [(1, "Player", 1)]

    well = score_in_arcade(dropcade, desktop)
    desktop.type("Ola")
    desktop.press("Return")
    desktop.focused(TITLE)
    well.says("Game over", "Longest chain")
    desktop.press("h")
    dropcade.sees("High scores", "Ola", "Player")
    desktop.focused("High scores")
    desktop.press("Escape")
    desktop.focused(TITLE)
    desktop.press("Return")
    well.says("Level 1")


def test_g6_the_files_of_version_1_open(dropcade, desktop):
    shutil.copytree(ROOT / "plugins/unitris/tests/samples", data_folder(dropcade))
    well = Well(dropcade)
    well.says("Hard drop", "Best: 66")
    desktop.press("Left")
    well.says("Best: 0:02.03")
    desktop.press("Right", "h")
    dropcade.sees("High scores", "Żółw", "66")


def test_g6_a_damaged_file_is_kept_and_the_player_told(dropcade, desktop):
    junk = b"not a database " * 100
    data_folder(dropcade).mkdir(parents=True)
    (data_folder(dropcade) / "results.sqlite3").write_bytes(junk)
    dropcade.start("play", "unitris")
    dropcade.sees("Trouble with saved data", "damaged")
    desktop.focused("Trouble with saved data")
    desktop.press("Return")
    desktop.focused(TITLE)
    desktop.press("Return", "Escape")
    dropcade.sees(TITLE, "New personal best!")
    assert junk in [file.read_bytes() for file in data_folder(dropcade).iterdir() if file.is_file()]
