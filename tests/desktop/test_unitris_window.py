"""The well as a window: its place, its colours, and how it gets along with the desktop."""
import time

import pytest

from harness.bystander import Bystander
from harness.shell import activate, add_panel, overlays
from harness.waiting import until
from unitris_well import SECOND_IS_SPECIAL, TITLE, Well


def on_screen(size, *values):
    return pytest.param(*values, marks=pytest.mark.desktop(size=size), id=f"{size[0]}x{size[1]}")


def place_of(window):
    return window.x, window.y, window.width, window.height


@pytest.mark.parametrize("place", [on_screen((1024, 768), (320, 0, 384, 768)),
                                   on_screen((1920, 1080), (600, 0, 720, 1080)),
                                   on_screen((3840, 2160), (1200, 0, 1440, 2160))])
def test_u1_u2_the_well_is_six_by_twelve_cells_in_the_middle(dropcade, desktop, place):
    well = Well(dropcade)
    assert place_of(desktop.window(TITLE)) == place
    well.says("Left Right Move the block", "Mouse Drag the block", "Esc End the game", "Enter or click to start")


@pytest.mark.desktop(size=(1366, 768))
def test_u2_g5_the_well_leaves_room_for_a_panel(dropcade, desktop):
    add_panel(desktop, 48)
    assert place_of(Well(dropcade).window) == (428, 48, 510, 720)


@pytest.mark.linux_only
@pytest.mark.desktop(size=(1920, 1080))
def test_u3_g5_a_dark_theme_at_double_scale(dropcade):
    well = Well(dropcade, {"GDK_SCALE": "2", "GTK_THEME": "Adwaita:dark"})
    assert place_of(well.window) == (600, 0, 720, 1080)
    assert max(well.background) < 80
    assert max(well.sees_normal_block(3).colour) > 150
    assert well.attempts("a drag", lambda: well.grab() and well.drag_to(-2)).width == 120


@pytest.mark.wine_only
def test_u3_the_colours_are_those_of_windows(dropcade):
    well = Well(dropcade, seed=SECOND_IS_SPECIAL)
    assert well.background == (245, 245, 245)
    assert well.sees_normal_block(3).colour == (128, 128, 128)
    assert well.attempts("a special block", lambda: (b := well.falling()) and b.marked and b).colour == (50, 150, 250)


def test_u11_it_stays_on_top_and_alt_f4_quits(dropcade, desktop):
    Bystander(desktop)
    well = Well(dropcade)
    activate(desktop, Bystander.TITLE)
    assert [window.title for window in desktop.windows()] == [Bystander.TITLE, TITLE]
    activate(desktop, TITLE)
    well.play()
    desktop.press("Alt_L+F4")
    assert well.process.wait(60) == 0


def test_u11_the_system_menu_opens_and_the_game_stays(dropcade, desktop):
    well = Well(dropcade)
    well.play()
    before = {window.id for window in overlays(desktop)}

    def menu_is_open():
        return {window.id for window in overlays(desktop)} - before

    # Openbox keeps Alt+Space for its own menu. Pressed one after the other, they reach that of Windows.
    desktop.press(*(["Alt_L", "space"] if dropcade.is_wine else ["Alt_L+space"]))
    until("the menu", menu_is_open)
    said = well.says("P: pause")
    for _ in range(2):
        said = until("the clock to go on", lambda: (now := well.says("P: pause")) != said and now)
    assert menu_is_open() and not well.minimised()
    desktop.press("c")  # Close
    assert well.process.wait(60) == 0


@pytest.mark.linux_only  # Wine tells the window manager that any window can be moved.
def test_u2_u11_it_can_be_neither_moved_nor_sized(dropcade, desktop):
    well = Well(dropcade)
    assert well.window.actions & {"MOVE", "RESIZE", "MINIMIZE", "CLOSE"} == {"MINIMIZE", "CLOSE"}
    desktop.key("Alt_L", True)
    desktop.move(*well.centre_of(2, 1))
    desktop.button(True)
    for column in (3, 5, 8):
        desktop.move(*well.centre_of(column, 2))
    desktop.button(False)
    desktop.key("Alt_L", False)
    well.sees_normal_block(3)
    assert place_of(desktop.window(TITLE)) == place_of(well.window)


def test_u12_g3_g4_switching_away_minimises_it_and_no_key_sticks(dropcade, desktop):
    Bystander(desktop)
    well = Well(dropcade)
    well.click_card(192, 30)
    well.says("P: pause")
    desktop.key("Left", True)
    well.sees_normal_block(0)
    activate(desktop, Bystander.TITLE)
    until("the well to be minimised", well.minimised)
    desktop.key("Left", False)

    activate(desktop, TITLE)
    paused = well.says("Paused", "Press a key to go on")
    activate(desktop, Bystander.TITLE)
    until("the paused well to be minimised", well.minimised)
    activate(desktop, TITLE)
    assert well.says("Paused") == paused
    desktop.press("x")
    well.says("P: pause")
    well.sees_normal_block(3, from_row=5)


def test_g4_the_machines_sleep_pauses_it(dropcade):
    well = Well(dropcade)
    well.play()
    [game] = dropcade.game_processes()
    game.suspend()
    time.sleep(3)  # The sleep itself.
    game.resume()
    well.says("Paused")


@pytest.mark.linux_only
def test_g4_waiting_and_paused_it_does_not_wake(dropcade, desktop):
    well = Well(dropcade)
    [game] = dropcade.game_processes()

    def until_quiet():
        first_seen = {}
        until("over a second with no wake-up",
              lambda: time.monotonic() - first_seen.setdefault(game.num_ctx_switches(), time.monotonic()) > 1.2)

    until_quiet()
    well.play()
    desktop.press("p")
    well.says("Paused")
    until_quiet()


def test_g1_g3_in_polish_on_a_russian_keyboard(dropcade, desktop):
    dropcade.set_language("pl")
    desktop.start(["setxkbmap", "ru"]).wait()
    well = Well(dropcade)
    well.says("Klasyczny", "Przesuń klocek")
    well.play()
    desktop.press("p")
    well.says("Naciśnij klawisz")
    desktop.press("Escape")
    well.says("Koniec gry", "Czas przetrwania")
