"""The same thing done hundreds of times in one process takes no more memory or handles than the first few did."""
import psutil
import pytest

from harness.target import SHIELD, SUMMARY
from harness.vitals import Usage, dropcade_processes
from harness.waiting import until

LONG = [pytest.mark.full, pytest.mark.linux_only, pytest.mark.side_by_side]
ALLOWED_GROWTH = Usage(kib=3000, files=0, threads=0)
GAMES = ["Millionaire", "Pacman", "Target", "Unitris"]


def check_steady(process, turn, times):
    """The first fifth fills caches."""
    for number in range(times):
        if number == times // 5:
            early = Usage.of(process)
        turn(number)
    print(f"after {times // 5}: {early}; after {times}: {Usage.of(process)}")
    # A thread or file may be on its way out.
    until(f"usage to be as it was, {early}", lambda: not Usage.of(process).exceeds(early, ALLOWED_GROWTH))


@pytest.mark.parametrize("launches", [pytest.param(4, id="quick"), pytest.param(500, marks=LONG)])
def test_launches_in_a_row(dropcade, desktop, launches):
    dropcade.start_launcher()
    dropcade.sees("Dropcade", "|Unitris|")
    (launcher,) = until("the icons", lambda: found if len(found := dropcade_processes(desktop)) == 1 else None)

    def launch(number):
        desktop.focused("Dropcade")
        desktop.press("Escape")
        desktop.type(GAMES[number % len(GAMES)])
        desktop.press("Return")
        until("the launcher to hide", lambda: not desktop.find("Dropcade"))
        window = desktop.window(GAMES[number % len(GAMES)])
        desktop.close_window(window)
        until("the launcher alone", lambda: [window.title for window in desktop.windows()] == ["Dropcade"])
        until("the game's process to end", lambda: not launcher.children() and not dropcade.game_processes())

    if launches < 100:
        for number in range(launches):
            launch(number)
    else:
        check_steady(launcher, launch, launches)
    until("the private copies to go", lambda: not list(desktop.folder.rglob("dropcade-run-*")))


@pytest.mark.parametrize("game, opening, steps", [
    ("millionaire", [],
     [("Millionaire", "|Start|", "Return"), ("Millionaire", "Begin (Enter)", "Escape")]),
    ("pacman", [("Pacman", "New Game", "Return"), ("Pacman", "Board: ", "Return")],
     [("Pacman: Reef, Normal", "Score", "Escape"), ("Pacman", "Continue", "Return")]),
    ("target", [("Target", "Enter", "Return")], [(SHIELD, None, "Escape"), (SUMMARY, "Quit", "Return")]),
    ("unitris", [("Unitris", "Best times", "Return")],
     [("Unitris", "P: pause", "Escape"), ("Unitris", "Game over", "h"), ("Best times", None, "Escape"),
      ("Unitris", "Game over", "Return")]),
], ids=["millionaire", "pacman", "target", "unitris"])
@pytest.mark.full
@pytest.mark.linux_only
def test_games_in_a_row(dropcade, desktop, game, opening, steps):
    """A step is a window, what it says, and the key to press there."""
    process = psutil.Process(dropcade.start("play", game).pid)

    def await_step(title, words):
        desktop.focused(title)
        if words:
            dropcade.sees(title, words)

    def take(some):
        for title, words, key in some:
            await_step(title, words)
            desktop.press(key)
        await_step(*steps[0][:2])  # So that usage is always measured with the same windows open.
    take(opening)
    check_steady(process, lambda _: take(steps), 100)
