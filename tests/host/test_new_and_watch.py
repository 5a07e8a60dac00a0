"""`dropcade new` and `dropcade play --watch`."""
import json

import pytest

from harness.waiting import until


@pytest.mark.parametrize(("folder", "game_id", "name"), [("space-rocks/", "space-rocks", "Space rocks"),
                                                         ("gry/Mój żółw & 2", "moj-zolw-2", "Mój żółw & 2")])
def test_a_new_game_is_named_after_its_folder(dropcade, desktop, folder, game_id, name):
    done = dropcade.run("new", folder)
    assert done.returncode == 0 and game_id + dropcade.suffix in done.stdout
    manifest = json.loads((desktop.home / folder / "plugin.json").read_text())
    assert (manifest["id"], manifest["name"]) == (game_id, name)
    for file in (desktop.home / folder).glob("**/*.*"):
        assert "-template" not in file.read_text() and "Template Game" not in file.read_text(), file


def test_new_overwrites_nothing_and_takes_no_id_that_would_share_data(dropcade, desktop):
    (desktop.home / "mine").mkdir()
    (desktop.home / "mine/notes").write_text("mine")
    for words, reason in ((["mine"], "is there already"), (["mine/notes"], "is there already"), (["Pacman"], "--id"),
                          (["遊戲"], "--id"), (["x", "--id", "../up"], "makes no id")):
        done = dropcade.run("new", *words)
        assert done.returncode == 1 and reason in done.stderr
    assert sorted(file.name for file in desktop.home.glob("[!.]*/**/*")) == ["notes"]
    assert dropcade.run("new", "遊戲", "--id", "yuxi", "--template", "C").returncode == 0
    assert (desktop.home / "遊戲/rules/snake.c").exists()


def test_watch_restarts_a_rebuilt_game_and_waits_out_a_half_written_one(dropcade, desktop):
    def printed(text, times=1):
        until(f"{text!r} to be printed {times} times", lambda: desktop.printed().count(text) == times)

    file = desktop.home / "build" / f"game{dropcade.suffix}"
    watcher = dropcade.start("play", file, "--watch", "--seed", "5", "--", "hello")
    printed("There is no file there")
    dropcade.install("waits", file.parent).rename(file)
    printed("argument hello")

    next_build = dropcade.test_plugin("c-template").read_bytes()
    file.write_bytes(next_build[:len(next_build) // 2])
    printed("incomplete")
    assert len(dropcade.game_processes()) == 2, "the old build plays on"
    file.write_bytes(next_build)
    desktop.window("Template Game: an arrow starts, Esc quits")
    assert "R&D" in (dropcade.data / "records.sqlite3").read_text(errors="replace"), "it was let finish"

    file.write_bytes(dropcade.test_plugin("abort-playing").read_bytes())
    printed("It starts again when it is rebuilt")
    assert not desktop.windows()
    file.write_bytes(dropcade.test_plugin("waits").read_bytes())
    printed("seed 5", times=3)
    if not dropcade.is_wine:
        watcher.terminate()
        assert watcher.wait(30) == 0 and not dropcade.game_processes()
