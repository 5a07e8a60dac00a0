"""Plays the games that `dropcade new` makes, to a result."""
import itertools

from harness.builds import Dropcade
from harness.waiting import until


def play_snake(dropcade: Dropcade, name: str) -> None:
    desktop = dropcade.desktop
    desktop.focused(f"{name}: an arrow starts, Esc quits")
    desktop.press("Up")
    desktop.focused(f"{name}: game over; an arrow starts again")
    desktop.press("Escape")


def presses_for(lit: set[tuple[int, int]]) -> list[tuple[int, int]]:
    """The top row decides the rest: below each lamp that is still lit, the next row must be pressed."""
    board = set(itertools.product(range(5), repeat=2))
    solutions = []
    for top_row in range(32):
        lamps, presses = set(lit), []
        for y, x in sorted(board):
            if top_row >> x & 1 if y == 0 else (x, y - 1) in lamps:
                presses.append((x, y))
                lamps ^= {(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & board
        if not lamps:
            solutions.append(presses)
    return min(solutions, key=len, default=[])


def solve_lamps(dropcade: Dropcade, name: str) -> int:
    """Reads the lamps off the screen and clicks them out. Returns the number of moves."""
    desktop = dropcade.desktop
    desktop.focused(name)

    def corner(x: int, y: int) -> tuple[int, int]:
        window = desktop.window(name)
        return window.x + 24 + 82 * x + 18, window.y + 100 + 82 * y + 18

    def solution() -> list[tuple[int, int]]:
        screen = desktop.screenshot()
        colours = {(x, y): screen.getpixel(corner(x, y)) for x in range(5) for y in range(5)}
        is_painted = set(colours.values()) == {(255, 197, 61), (52, 59, 92)}
        return presses_for({cell for cell, colour in colours.items() if colour[0] == 255}) if is_painted else []

    presses = until("the lamps", solution)
    for done, cell in enumerate(presses[:-1], start=1):
        desktop.click(*corner(*cell))
        dropcade.sees(name, f": {done}. ")
    desktop.click(*corner(*presses[-1]))
    return len(presses)
