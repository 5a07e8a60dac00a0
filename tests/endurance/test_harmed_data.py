"""With all of its files harmed, each program plays on a real desktop, and tells the player of what it can notice."""
import pytest

from harness.stored import cut_short, fill_with, lay_out, stamp_newer
from harness.target import Shooter
from harness.waiting import until

TROUBLE = "Trouble with saved data"


class Player:
    """Each tour plays a little, and passes what the program says of its files to `hear`."""

    def __init__(self, dropcade, is_told):
        self.dropcade, self.desktop, self.is_told = dropcade, dropcade.desktop, is_told
        self.heard = ""

    def hear(self):
        if self.is_told:
            self.desktop.focused(TROUBLE)
            self.heard += self.dropcade.sees(TROUBLE, "|OK|")
            self.desktop.press("Return")

    def at(self, title, words, *keys):
        self.desktop.focused(title)
        said = self.dropcade.sees(title, words)
        self.desktop.press(*keys)
        return said

    def host(self):
        self.dropcade.start_launcher()
        self.hear()
        self.at("Dropcade", "|Play (Enter)|", "Return")
        until("a game", lambda: [window for window in self.desktop.windows() if window.title != "Dropcade"])

    def target(self):
        self.dropcade.start("play", "target")
        self.at("Target", "Enter", "h")
        shooter = Shooter(self.dropcade)
        self.heard = shooter.summary()
        shooter.start_round("Target: summary")
        shooter.next_target()

    def unitris(self):
        self.dropcade.start("play", "unitris")
        self.hear()
        self.at("Unitris", "Best times (H)", "h")
        self.at("Best times", "Close", "Escape")
        self.at("Unitris", "Best times (H)", "Return")
        self.at("Unitris", "P: pause")

    def pacman(self):
        self.dropcade.start("play", "pacman")
        self.hear()
        self.at("Pacman", "New Game", "Return")
        self.at("Pacman", "Board: ", "Return")
        self.at("Pacman: Reef, Normal", "Score 0", "Left", "Escape")
        self.hear()

    def millionaire(self):
        self.dropcade.start("play", "millionaire")
        self.at("Millionaire", "|Start|", "Down", "Return")
        self.hear()
        self.at("Millionaire", "Back (Esc)", "Escape")
        self.at("Millionaire", "|Start|", "Down", "Down", "Return")
        self.hear()
        self.at("Millionaire", "Import a file (I)")
        if not self.is_told:  # The user's pack is still there.
            self.at("Millionaire", "Import a file (I)", "Return")
            self.at("Millionaire", "All packs (Esc)", "e")
            self.at("Editing Żubry", "(garbled)", "Return")
            self.at("Question", "Preview", "Escape")
            self.at("Editing Żubry", "(garbled)", "Escape")
            self.at("Millionaire", "All packs (Esc)", "Escape")
        self.at("Millionaire", "Import a file (I)", "Escape")
        self.at("Millionaire", "|Start|", "Return")
        until("the game", lambda: "Begin (Enter)" in self.dropcade.text("Millionaire"))


@pytest.mark.parametrize("part", ["host", "millionaire", "pacman", "target", "unitris"])
@pytest.mark.parametrize("harm, words, kept_as", [
    pytest.param(cut_short, "was damaged", ".damaged-1", id="cut"),
    pytest.param(stamp_newer, "a newer version", "", id="newer", marks=pytest.mark.full)])
def test_it_plays_keeps_the_files_and_names_each(dropcade, samples, part, harm, words, kept_as):
    files = lay_out(dropcade, samples, part)
    for file in files:
        harm(file)
    harmed = [file.read_bytes() for file in files]
    player = Player(dropcade, is_told=True)
    getattr(player, part)()
    unwrapped = player.heard.replace(" ", "")
    assert words in player.heard and [file for file in files if file.name not in unwrapped] == []
    assert [file.with_name(file.name + kept_as).read_bytes() for file in files] == harmed


@pytest.mark.parametrize("part", ["unitris", *(pytest.param(part, marks=pytest.mark.full)
                                               for part in ("host", "millionaire", "target"))])
@pytest.mark.parametrize("number", [-1, *(pytest.param(n, marks=pytest.mark.full) for n in (-2**63, 2**47, 2**63 - 1))])
def test_it_plays_with_values_that_no_game_wrote(dropcade, desktop, samples, part, number):
    for file in lay_out(dropcade, samples, part):
        fill_with(file, number)
    getattr(Player(dropcade, is_told=False), part)()
    assert "assertion" not in desktop.printed()
