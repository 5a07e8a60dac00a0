"""The well as a window: its place, its colours, and how it gets along with the desktop."""
import time

import pytest

from harness.bystander import Bystander
from harness.shell import add_panel, opened_by, overlays, start_openbox_without_shortcuts, switch_to
from harness.unitris import SECOND_IS_SPECIAL, TITLE, Well
from harness.waiting import until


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


@pytest.mark.desktop(size=(1920, 1080))
@pytest.mark.parametrize("percent", [150, 200])
def test_g5_scaling_changes_neither_the_well_nor_the_drag(dropcade, percent):
    dropcade.set_scale(percent)
    well = Well(dropcade)
    assert place_of(well.window) == (600, 0, 720, 1080)
    trace = well.attempts("a drag", lambda: well.grab() and well.drag_to(-2))
    assert (trace.width, trace.height) == (120, 90)


@pytest.mark.linux_only
def test_u3_g5_a_dark_theme_gives_a_dark_well_and_blocks_that_stand_out(dropcade):
    well = Well(dropcade, {"GTK_THEME": "Adwaita:dark"})
    assert max(well.background) < 80
    assert max(well.sees_normal_block(3).colour) > 150


@pytest.mark.wine_only
def test_u3_the_colours_are_those_of_windows(dropcade):
    well = Well(dropcade, seed=SECOND_IS_SPECIAL)
    assert well.background == (245, 245, 245)
    assert well.sees_normal_block(3).colour == (128, 128, 128)
    assert well.attempts("a special block", lambda: (b := well.falling()) and b.marked and b).colour == (50, 150, 250)


def test_u11_it_stays_on_top_and_alt_f4_quits(dropcade, desktop):
    Bystander(desktop)
    well = Well(dropcade)
    switch_to(desktop, Bystander.TITLE)
    assert [window.title for window in desktop.windows()] == [Bystander.TITLE, TITLE]
    switch_to(desktop, TITLE)
    well.play()
    desktop.press("Alt_L+F4")
    assert well.process.wait(60) == 0


@pytest.mark.parametrize("system", [
    pytest.param("openbox", marks=pytest.mark.linux_only),
    pytest.param("windows", marks=[pytest.mark.wine_only, pytest.mark.desktop(window_manager=False)])])
def test_u11_alt_space_opens_the_system_menu_and_the_game_stays(dropcade, desktop, system):
    if system == "windows":
        start_openbox_without_shortcuts(desktop)
    well = Well(dropcade)
    well.play()
    menu = opened_by(desktop, "Alt_L+space")

    def is_black(top, bottom):
        """Whether an entry between these shares of the menu's height is enabled. Disabled ones are grey."""
        part = desktop.screenshot(menu).crop((20, int(menu.height * top), 100, int(menu.height * bottom)))
        return min(max(colour) for colour in part.getdata()) < 70

    move_and_size, minimise = {"openbox": ((0.3, 0.47), (0.49, 0.57)), "windows": ((0.16, 0.36), (0.38, 0.48))}[system]
    until("Move and Size in grey", lambda: is_black(*minimise) and not is_black(*move_and_size))
    said = well.says()
    for _ in range(2):
        said = until("the clock to go on", lambda: (now := well.says()) != said and now)
    assert menu.id in [window.id for window in overlays(desktop)] and not well.minimised()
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
    switch_to(desktop, Bystander.TITLE)
    until("the well to be minimised", well.minimised)
    desktop.key("Left", False)

    switch_to(desktop, TITLE)
    paused = well.says("Paused", "Press a key to go on")
    switch_to(desktop, Bystander.TITLE)
    until("the paused well to be minimised", well.minimised)
    switch_to(desktop, TITLE)
    assert well.says("Paused") == paused
    desktop.press("x")
    well.says("P: pause")
    well.sees_normal_block(3, from_row=5)


def test_g4_the_machines_sleep_pauses_it(dropcade, desktop):
    well = Well(dropcade)
    well.play()
    [game] = dropcade.game_processes()
    desktop.sleep_through(game, 3)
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


def test_g1_g3_in_polish_on_a_foreign_keyboard(dropcade, desktop):
    dropcade.set_language("pl")
    # Wine makes up the codes of keys that have no Latin letter.
    desktop.start(["setxkbmap", "fr" if dropcade.is_wine else "ru"]).wait()
    well = Well(dropcade)
    well.says("Klasyczny", "Przesuń klocek")
    well.play()
    desktop.press("p")
    well.says("Naciśnij klawisz")
    desktop.press("Escape")
    well.says("Koniec gry", "Czas przetrwania")
