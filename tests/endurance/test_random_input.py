"""Each game and the launcher under random input: no crash, hang, stuck pointer, stray process or runaway growth."""
import re
import time
from contextlib import suppress

import psutil
import pytest

from harness.bystander import Bystander
from harness.monkey import Monkey
from harness.stored import lay_out
from harness.vitals import Pulse, Usage, dropcade_processes
from harness.waiting import until

# Keys that a run may begin with. Left to chance, most runs would never get past the first menu.
OPENINGS = {"launcher": ["", "Control_L+o"],
            "millionaire": ["", "Return", "Down Down Return", "Down Down Return Return", "Down Down Return Return e"],
            "pacman": ["", "Return", "Return Return"], "target": ["", "Return"],
            "unitris": ["", "Return", "Right Return"]}
TEN_MINUTES = [pytest.mark.full, pytest.mark.linux_only, pytest.mark.side_by_side]
# Room for a full screen and a file dialog. test_repetition.py looks for the slow leaks.
ALLOWED_GROWTH = Usage(kib=100_000, files=30, threads=30)

pytestmark = pytest.mark.desktop(confined=True, window_manager=False)


class Life:
    """One run of the program, until the input happens to quit it."""

    def __init__(self, dropcade, monkey, pulse, program):
        self.dropcade, self.desktop, self.monkey, self.pulse = dropcade, dropcade.desktop, monkey, pulse
        self.openings = OPENINGS[program]
        self.is_launcher = program == "launcher"
        play = ["play", program, "--seed", str(monkey.chance.randrange(10**6))]
        self.started = dropcade.start_launcher() if self.is_launcher else dropcade.start(*play)
        self.process = until("the program", lambda: dropcade_processes(self.desktop))[0]
        self.check_answers()
        assert self.started.poll() is None
        self.at_first = Usage.of(self.process)

    def check_answers(self):
        def answers():
            self.end_launched_games()
            return self.started.poll() is not None or self.pulse.answered(self.process.pid)
        until("the program to answer", answers, 60)

    def end_launched_games(self):
        for game in self.dropcade.game_processes() if self.is_launcher else []:
            with suppress(psutil.NoSuchProcess):
                game.kill()

    def check_pointer(self):
        """Once the player turns to another program, that gets the clicks. An open menu may want Esc first."""
        def is_free():
            self.end_launched_games()
            self.desktop.activate(self.desktop.window(Bystander.TITLE))
            if not (free := self.pulse.pointer_is_free()) and self.desktop.overlays():
                self.desktop.press("Escape")
            return free
        until("the pointer to be let go", is_free, 60)
        before = self.monkey.bystander.button_events()
        until("a click to reach another program", lambda: is_free() and (
            self.desktop.click(2, self.desktop.size[1] - 60) or self.monkey.bystander.button_events() > before), 60)

    def live(self, deadline):
        deadline = min(deadline, time.monotonic() + self.monkey.chance.choice([15, 30, 60, 200]))
        self.monkey.impatience = self.monkey.chance.choice([0, 0.1, 1])
        self.desktop.press(*self.monkey.chance.choice(self.openings).split())
        while self.started.poll() is None and time.monotonic() < deadline:
            for _ in range(self.monkey.chance.randint(10, 120)):
                if time.monotonic() < deadline:
                    self.monkey.act()
            self.monkey.let_go()
            self.check_answers()
            self.check_pointer()
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                assert not Usage.of(self.process).exceeds(self.at_first, ALLOWED_GROWTH)

    def end(self):
        """As a player would. Of two dialogs, the one that must go first isn't always on top."""
        def has_ended():
            self.check_answers()
            windows = [window for window in self.desktop.windows() if window.title != Bystander.TITLE]
            if windows:
                window = windows[-1] if self.monkey.chance.random() < 0.7 else self.monkey.chance.choice(windows)
                self.desktop.activate(window)
                time.sleep(0.1)
                if window.title == "Discard your changes?":
                    self.desktop.press("Right", "Return")
                elif self.monkey.chance.random() < 0.3:  # An open menu or bubble takes only this.
                    self.desktop.press("Escape")
                else:
                    self.desktop.close_window(window)
                print("closing", [window.title for window in windows])
            return self.started.poll() is not None
        until("the program to end", has_ended, 60)
        assert self.started.returncode == 0
        until("all its processes to end", lambda: self.end_launched_games() or not dropcade_processes(self.desktop))


@pytest.mark.parametrize("program, seconds", [
    *[(program, 3) for program in OPENINGS],
    *[pytest.param(program, 600, marks=TEN_MINUTES) for program in OPENINGS],
    # Without a compositor, Target holds the pointer.
    pytest.param("target", 600, marks=[*TEN_MINUTES, pytest.mark.desktop(compositor=False)], id="target-uncomposited")])
def test_random_input(dropcade, desktop, samples, seed, program, seconds):
    monkey, pulse = Monkey(desktop, seed), Pulse(desktop)
    dropcade.install("plain")
    lay_out(dropcade, samples, "millionaire")
    deadline, lives = None, []
    while deadline is None or time.monotonic() < deadline:
        life, born = Life(dropcade, monkey, pulse, program), time.monotonic()
        deadline = deadline or born + seconds
        life.live(deadline)
        life.end()
        lives.append(time.monotonic() - born)
        assert not re.findall("wxWidgets assertion.*", desktop.printed())
    print(f"{monkey.acts} acts in {len(lives)} runs, the longest {max(lives):.0f} s")
    assert not list(dropcade.data.rglob("*.damaged-*"))


@pytest.mark.linux_only
def test_a_confined_program_changes_nothing_outside_its_folder(dropcade, desktop, tmp_path):
    (tmp_path / "precious").touch()
    assert desktop.start(["touch", desktop.home / "inside"]).wait() == 0
    for command in (["rm", tmp_path / "precious"], ["touch", tmp_path / "new"], ["touch", dropcade.plugin("target")]):
        assert desktop.start(command).wait() != 0
    assert [file.name for file in tmp_path.iterdir()] == ["precious"]
