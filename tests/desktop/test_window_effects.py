"""common-ui, through a game in plain C that uses Xlib or Win32 alone."""
import pytest

from harness.bystander import Bystander
from harness.waiting import until
from harness.windows import shape_of

TITLE = "Bare window"


def test_every_effect_shows_in_the_window_system_and_comes_off(dropcade, desktop):
    bystander = Bystander(desktop)
    dropcade.start("play", dropcade.test_plugin("bare-window"))
    window = until("the effects", lambda: w if (w := desktop.find(TITLE)) and "ABOVE" in w.states else None)
    assert "available 63, opacity 1" in desktop.printed()
    assert not window.on_taskbar and window.opacity == pytest.approx(0.5, abs=0.01)
    assert shape_of(desktop.x, window) == {(x, y) for x in range(200) for y in range(200) if x < 50 or y >= 150}
    halfway = [(255 + channel) / 2 for channel in Bystander.COLOUR]
    until("a blend", lambda: list(desktop.screenshot(window).getpixel((25, 100))) == pytest.approx(halfway, abs=2))

    desktop.click(window.x + 150, window.y + 50)
    until("a click through the cut-out", bystander.button_events)
    desktop.focused(Bystander.TITLE)
    assert desktop.windows()[-1].title == TITLE
    if not dropcade.is_wine:  # Wine tells the window manager nothing of the system menu.
        assert not {"MOVE", "RESIZE"} & window.actions and {"CLOSE", "MINIMIZE"} <= window.actions

    desktop.click(window.x + 25, window.y + 100)
    desktop.focused(TITLE)
    desktop.press("space")
    window = until("the effects to go", lambda: w if (w := desktop.find(TITLE)) and w.on_taskbar and w.opacity == 1 and
                   "ABOVE" not in w.states and "MOVE" in w.actions else None)
    assert len(shape_of(desktop.x, window)) == 200 * 200


@pytest.mark.linux_only
@pytest.mark.desktop(compositor=False)
def test_with_no_compositor_a_game_is_told_there_is_no_opacity(dropcade, desktop):
    dropcade.start("play", dropcade.test_plugin("bare-window"))
    desktop.window(TITLE)
    assert "available 61, opacity 0" in desktop.printed()
