import re
import shutil

import pytest

from harness.dragging import drop_file
from harness.waiting import until

TITLE = "Dropcade"
RESULT = "|R&D <b>won</b> 100% żółw|"


@pytest.fixture
def launch(dropcade, desktop):
    """Opens a launcher that comes with no games."""
    dropcade.unbundle()

    def start(*arguments):
        process = dropcade.start_launcher(*arguments)
        desktop.focused(TITLE)
        return process
    return start


def selected(name):
    return f"|{name} Version "


def stops_saying(dropcade, text):
    until(f"{text!r} to go", lambda: "|Add game…|" in (said := dropcade.text(TITLE)) and text not in said)


def test_typing_searches_and_enter_plays(dropcade, desktop, launch):
    dropcade.install("plain", id="alpha", name="Alpha & <i>Co</i>", description="no tortoise")
    dropcade.install("waits", name="Żółw")
    launch()
    dropcade.sees(TITLE, "|Alpha & <i>Co</i>|", "|Żółw|", selected("Alpha & <i>Co</i>"), "|Never|")
    desktop.type("ZOL")
    dropcade.sees(TITLE, selected("Żółw"))
    stops_saying(dropcade, "Alpha")

    desktop.press("Return")
    until("the launcher to hide", lambda: not desktop.windows())
    (desktop.home / "go-on").touch()
    desktop.focused(TITLE)
    dropcade.sees(TITLE, RESULT, "|Today, ")

    desktop.type("x")
    dropcade.sees(TITLE, "Nothing found")
    desktop.press("Escape")
    dropcade.sees(TITLE, "|Alpha & <i>Co</i>|", "|Żółw|")


def test_a_double_click_plays(dropcade, desktop, launch):
    dropcade.install("plain", id="a")
    dropcade.install("waits")
    launch()
    dropcade.sees(TITLE, "|waits|")
    window = desktop.window(TITLE)
    desktop.double_click(window.x + 150, window.y + 150)
    until("the game", lambda: (dropcade.data / "logs/waits.log").exists())


def test_the_list_follows_the_folders(dropcade, desktop, launch):
    extra = desktop.folder / "jeszcze nie ma" / "遊戲"
    launch("--plugins", extra)
    dropcade.sees(TITLE, "No games yet")

    file = dropcade.install("plain")
    dropcade.sees(TITLE, selected("plain"))
    whole = file.read_bytes()
    file.write_bytes(whole[:5000])
    dropcade.sees(TITLE, "1 file can't be played", "incomplete", "No games yet")
    dropcade.install("plain", name="Replaced")
    dropcade.sees(TITLE, selected("Replaced"))
    stops_saying(dropcade, "can't be played")

    shutil.rmtree(dropcade.user_plugins)
    dropcade.sees(TITLE, "No games yet")
    own = dropcade.install("needs-helper", dropcade.user_plugins / "own").parent
    shutil.copy(dropcade.test_plugin("libhelper"), own)
    assert "can't be played" not in dropcade.sees(TITLE, "|needs-helper|")
    dropcade.install("needs-helper", own, name="Renamed")
    dropcade.sees(TITLE, "|Renamed|")
    dropcade.install("waits", extra)
    dropcade.sees(TITLE, "|waits|")


def test_a_dropped_game_is_installed_and_can_be_removed(dropcade, desktop, launch):
    downloads = desktop.folder / "Pobrane żółć"
    dropcade.install("plain", version="9").rename(dropcade.user_plugins / ("older name" + dropcade.suffix))
    launch()
    window = desktop.window(TITLE)
    drop_file(desktop, dropcade.install("plain", downloads, name="Dropped"), window, *window.centre)
    dropcade.sees(TITLE, selected("Dropped"))
    assert [file.stem for file in dropcade.user_plugins.iterdir()] == ["plain"]

    drop_file(desktop, dropcade.install("newer-abi", downloads), window, window.x + 100, window.y + 300)
    refusal = f"newer-abi{dropcade.suffix} was not added"
    dropcade.sees(refusal, "needs a newer Dropcade")
    desktop.focused(refusal)
    desktop.press("Return")

    (dropcade.data / "games/plain").mkdir(parents=True)
    for keys, kept in ((["Return"], True), (["Right", "Return"], False)):
        desktop.focused(TITLE)
        desktop.press("Delete")
        desktop.focused("Remove Dropped?")
        desktop.press(*keys)
        dropcade.sees(TITLE, selected("Dropped") if kept else "No games yet")
    assert list(dropcade.user_plugins.iterdir()) == []
    assert (dropcade.data / "games/plain").is_dir() and len(list(downloads.iterdir())) == 2


def test_add_game_takes_a_file_from_the_dialog(dropcade, desktop, launch):
    dropcade.install("plain", desktop.folder)
    launch()
    desktop.press("Control_L+o")
    desktop.focused("Add game")
    desktop.type(dropcade.command("", desktop.folder / ("plain" + dropcade.suffix))[-1])
    until("the dialog to take the name", lambda: desktop.press("Return") or dropcade.text("Add game") == "|")
    dropcade.sees(TITLE, selected("plain"))


@pytest.mark.linux_only
def test_the_plugins_folder_opens_in_the_file_manager(dropcade, desktop, launch):
    opener = desktop.folder / "xdg-open"
    opener.write_text('#!/bin/sh\necho "opened $1"\n')
    opener.chmod(0o755)
    desktop.env["PATH"] = f"{desktop.folder}:{desktop.env['PATH']}"
    launch()
    desktop.press("Control_L+f", "Tab", "Tab", "Return")
    until("the folder to open", lambda: f"opened {dropcade.user_plugins}\n" in desktop.printed())


def test_the_language_changes_at_once_and_reaches_the_games(dropcade, desktop, launch):
    dropcade.install("plain", name={"en": "Dice", "pl": "Kości"})
    dropcade.install("newer-abi")
    launch()
    desktop.press("Control_L+f", "Tab", "Tab", "Tab", "End")
    dropcade.sees(TITLE, "|Kości|", "|Dodaj grę…|", "Wymaga nowszej wersji Dropcade")
    assert "language pl" in dropcade.run("play", "plain").stdout


def test_a_game_outlives_its_launcher_and_a_second_launcher_shows_the_result(dropcade, desktop, launch):
    dropcade.install("waits")
    first = launch()
    desktop.press("Return")
    until("the launcher to hide", lambda: not desktop.windows())
    launch()
    first.kill()
    first.wait()
    assert len(dropcade.game_processes()) == 1
    (desktop.home / "go-on").touch()
    until("the game to end", lambda: not dropcade.game_processes())
    dropcade.sees(TITLE, RESULT)


def test_two_launchers_play_at_once(dropcade, desktop, launch):
    dropcade.install("waits")
    for _ in range(2):
        launch()
        desktop.press("Return")
        until("the launcher to hide", lambda: not desktop.windows())
    assert len(dropcade.game_processes()) == 2
    (desktop.home / "go-on").touch()
    until("both to come back", lambda: [window.title for window in desktop.windows()] == [TITLE, TITLE])
    assert dropcade.sees(TITLE, RESULT)


def test_a_read_only_data_folder_is_reported_after_the_game(dropcade, desktop, launch):
    dropcade.install("plain")
    (desktop.folder / "data").mkdir(mode=0o555)
    launch("--data", desktop.folder / "data")
    desktop.press("Return")
    dropcade.sees("Trouble with saved data", "could not be saved")


@pytest.mark.desktop(size=(2560, 1440))
def test_at_double_scale_the_lists_icons_are_whole(dropcade, desktop):
    """The stand-in has white in its middle, so this also sees the games' own icons arrive."""
    dropcade.set_scale(200)
    dropcade.start_launcher()
    window = desktop.focused(TITLE)

    def whole_icons():
        """Those 80 pixels high, and rounded at the bottom as at the top."""
        picture = desktop.screenshot(window)
        rows = ["".join(" #"[picture.getpixel((x, y)) != (255, 255, 255)] for x in range(44, 150))
                for y in range(window.height)]
        runs = [found.span() for found in re.finditer("#{72,82}(?= )", "".join(row[48] for row in rows))]
        return [top for top, end in runs if abs(rows[top + 1].count("#") - rows[end - 2].count("#")) <= 4]
    until("two whole icons", lambda: len(whole_icons()) >= 2)
