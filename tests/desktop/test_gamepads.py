"""Unitris and Pacman, played with SDL's virtual controller and no key."""
import shutil

from harness.bystander import Bystander
from harness.media import Pad
from harness.unitris import Well
from harness.waiting import until

REEF = "Pacman: Reef, Normal"


def spell_bz(pad, desktop):
    desktop.focused("Your name")
    pad.press("Up", "Up", "Right", *["Down"] * 12, "Right", "Left", "A")


def test_unitris_from_the_opening_to_a_saved_score_and_unplugging_pauses(dropcade, desktop):
    pad = Pad(dropcade)
    well = Well(dropcade)
    pad.plug()
    pad.press("A")
    pad.push(0.3)  # A stick at rest, if a worn one.
    well.sees_normal_block(3, from_row=4)
    pad.push(-1)
    well.sees_normal_block(0)
    pad.unplug()
    well.says("Paused")

    pad.plug()
    pad.press("Start")
    until("the game to go on", lambda: well.blocks() is not None)
    well.sees_normal_block(3, from_row=4)  # The stick that was held has been let go.
    pad.press("B")
    well.says("Paused")
    pad.press("B")
    well.says("Game over")
    pad.press("B", "Right")
    well.says("Arcade", "Hard drop")
    pad.press("Start", "A", "B", "B")
    spell_bz(pad, desktop)
    desktop.focused("Unitris")
    pad.press("Y")
    desktop.focused("High scores")
    dropcade.sees("High scores", "BZ")
    pad.press("B")
    desktop.focused("Unitris")


def test_pacman_from_the_menu_to_a_saved_score_and_not_from_the_background(dropcade, desktop, samples):
    (dropcade.data / "games/pacman").mkdir(parents=True)
    shutil.copy(samples("pacman") / "saved-games.dat", dropcade.data / "games/pacman")  # on its last life
    pad = Pad(dropcade)
    dropcade.start("play", "pacman", "--seed", "1")
    desktop.focused("Pacman")
    pad.plug()
    pad.press("Down", "A")
    dropcade.sees("Pacman", "Board: Reef")
    pad.press("Right")
    dropcade.sees("Pacman", "Board: Sea")
    pad.press("B")
    dropcade.sees("Pacman", "Continue")
    pad.press("A")
    window = desktop.focused(REEF)
    dropcade.sees(REEF, "Paused")

    Bystander(desktop)
    until("the other program to have the focus", lambda: (active := desktop.active()) and active.title != REEF)
    pad.press("B")
    pad.unplug()
    pad.plug()
    assert desktop.find(REEF)
    desktop.activate(window)
    desktop.focused(REEF)

    def runs():
        return desktop.find("Your name") or "Score" in (said := dropcade.text(REEF)) and "Paused" not in said
    pad.push(-1)
    until("the game to run", runs)
    pad.unplug()
    dropcade.sees(REEF, "Paused")
    pad.plug()

    def swims_to_the_end():
        if "Press a direction" in dropcade.text(REEF):
            pad.press("Left")
        return desktop.find("Your name")
    until("the end of the game", swims_to_the_end, 240)
    spell_bz(pad, desktop)
    desktop.focused("Pacman")
    dropcade.sees("Pacman", "High Scores", "BZ")
