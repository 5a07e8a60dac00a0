"""Under GNOME's compositor, nested in the private desktop."""
import pytest

from harness.target import Shooter, score_text
from harness.waiting import until

pytestmark = [pytest.mark.full, pytest.mark.linux_only, pytest.mark.desktop(window_manager=False, compositor=False)]


def choose(dropcade, desktop, game):
    """The launcher is a Wayland window here, which only the screen reader can see."""
    dropcade.sees("Dropcade", "|Add game…|")
    until("the launcher to take keys", lambda: desktop.press("Escape") or desktop.type(game) or
          f"|{game} version" in (said := dropcade.text("Dropcade").lower()) and said.count(f"|{game}|") == 2)
    desktop.press("Return")


def test_target_gets_x11_and_leaks_no_click_to_a_wayland_program(dropcade, desktop):
    desktop.nest_mutter()
    desktop.start(["stdbuf", "-oL", "weston-eventdemo", "--width=1280", "--height=800", "--no-border", "--log-button"])
    until("the other program", lambda: desktop.click(1200, 700) or "button time" in desktop.printed())
    dropcade.start_launcher()
    choose(dropcade, desktop, "target")

    shooter = Shooter(dropcade)
    sign = desktop.window("Target")
    assert sign.centre == (640, 400) and "ABOVE" in sign.states
    shooter.start_round()
    assert sum(desktop.screenshot().getpixel((1200, 700))) > 100, "the other program still shows"
    clicks_before = desktop.printed().count("button time")
    for shot in range(10):
        shooter.shoot(5 * shot, 0)
        for place in ((5, 5), (1200, 700), (640, 400)):
            desktop.click(*place)
    said = shooter.summary()
    assert all(f"|{shot + 1}|{score_text(5 * shot, 0)}|" in said for shot in range(10))
    assert desktop.printed().count("button time") == clicks_before
    desktop.press("Escape")
    dropcade.sees("Dropcade", "|Classic: 70.00 of 100|")


def test_without_xwayland_the_launcher_says_why_and_other_games_play(dropcade, desktop):
    desktop.nest_mutter(xwayland=False)
    dropcade.install("plain")
    dropcade.start_launcher()
    choose(dropcade, desktop, "target")
    dropcade.sees("Something went wrong with Target", "XWayland")
    until("the message to close", lambda: desktop.press("Escape") or
          dropcade.text("Something went wrong with Target") == "|")
    choose(dropcade, desktop, "plain")
    dropcade.sees("Dropcade", "|R&D")
