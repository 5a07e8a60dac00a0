"""No icon can crash or hold up the launcher, which has each drawn by a process of its own."""
import random
import re

import pytest

from harness.builds import ROOT
from harness.vitals import Pulse, Usage, dropcade_processes
from harness.waiting import until

TITLE = "Dropcade"
GREEN = (0, 200, 50)
SOUND = "<svg viewBox='0 0 9 9'><rect width='9' height='9' fill='#00c832'/></svg>"
BAD = {
    "a name": "icon.png",
    "empty": "<svg/>",
    "no size": "<svg viewBox='0 0 0 0'><path d='M0 0h9v9z'/></svg>",
    "huge": "<svg viewBox='0 0 9 9'><circle r='1e30' stroke='red' stroke-width='1e30' stroke-linejoin='round'/></svg>",
    "a loop": "<svg viewBox='0 0 9 9'><linearGradient id='a' xlink:href='#a'/>"
              "<rect width='9' height='9' fill='url(#a)'/></svg>",
    "endless dashes": "<svg viewBox='0 0 9 9'><path d='M0 0h1e9' stroke='red' stroke-dasharray='.001'/></svg>",
    "700 MB of joins": "<svg viewBox='0 0 9 9'><path stroke='red' stroke-width='2e5' stroke-linejoin='round' d='M0 0"
                       + "h9v9h-9v-9" * 1100 + "'/></svg>",
}


def shows_green(desktop):
    return bytes(GREEN) * 16 in desktop.screenshot().tobytes()


def browse(dropcade, desktop, icons):
    """Selects a game with each icon in turn, and last one with a sound icon."""
    dropcade.unbundle()
    for number, icon in enumerate([*icons, SOUND]):
        dropcade.install("plain", id=f"g{number:03}", name=f"G{number:03}", icon=icon)
    launcher = dropcade.start_launcher()
    desktop.focused(TITLE)
    process, pulse = dropcade_processes(desktop)[0], Pulse(desktop)
    for _ in icons:
        desktop.press("Down")
        until("the launcher to answer", lambda: pulse.answered(process.pid))
    dropcade.sees(TITLE, f"|G{len(icons):03} Version ")
    until("the sound icon", lambda: shows_green(desktop), 300)
    until("all drawing to end", lambda: dropcade_processes(desktop) == [process], 300)
    assert launcher.poll() is None and Usage.of(process).kib < 200_000


def test_bad_icons_leave_the_launcher_answering(dropcade, desktop):
    browse(dropcade, desktop, list(BAD.values()))


@pytest.mark.full
@pytest.mark.linux_only
def test_changed_icons_leave_the_launcher_answering(dropcade, desktop, seed):
    """The drawing is wxWidgets', which no fuzzer here can see into, so numbers and bytes are changed blindly."""
    chance = random.Random(seed)
    samples = [text for file in sorted(ROOT.glob("plugins/*/assets/*.svg")) if len(text := file.read_text()) < 900]

    def changed(svg):
        for _ in range(chance.randint(1, 4)):
            found = chance.choice(list(re.finditer(chance.choice([r"[\d.]+", "."]), svg)))
            wild = chance.choice(["", "0", "-1", "1e-30", "3e4", "1e38", "1e999", "<g>", "(", "'", "%"])
            svg = svg[:found.start()] + wild + svg[found.end():]
        return svg.replace('"', "'")
    browse(dropcade, desktop, [changed(chance.choice(samples)) for _ in range(200)])


@pytest.mark.linux_only
def test_a_drawn_icon_is_kept_and_a_broken_one_drawn_again(dropcade, desktop):
    dropcade.unbundle()
    dropcade.install("plain", icon=SOUND)

    def picture_after_a_start():
        launcher = dropcade.start_launcher()
        desktop.focused(TITLE)
        until("the icon", lambda: shows_green(desktop))
        desktop.press("Control_L+q")
        assert launcher.wait(60) == 0
        until("the window to go", lambda: not shows_green(desktop))
        (file,) = (desktop.home / ".cache/dropcade/icons").iterdir()
        return file, file.stat().st_mtime_ns
    file, drawn = picture_after_a_start()
    assert picture_after_a_start() == (file, drawn)
    file.write_bytes(file.read_bytes()[:100])
    assert picture_after_a_start() != (file, drawn)
