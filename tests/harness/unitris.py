"""Unitris as a player sees it, read from the screen.

The game doesn't wait for a slow test. So a test of something that must happen during one block's fall makes attempts,
block after block and game after game, until one of them has seen it through.
"""
import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from harness.builds import Dropcade
from harness.shell import overlays
from harness.waiting import until
from harness.windows import Window

T = TypeVar("T")
Colour = tuple[int, int, int]
TITLE = "Unitris"
# Seeds, by how their first game of Classic goes. They only save time.
NO_SPECIALS, SECOND_IS_SPECIAL = 3, 74


class Block(NamedTuple):
    column: int
    row: int
    colour: Colour
    marked: bool  # In Classic, only a special block is.


class Well:
    """Starts the game and waits for its opening."""

    def __init__(self, dropcade: Dropcade, env: Mapping[str, str] | None = None, seed: int = NO_SPECIALS) -> None:
        self.dropcade, self.desktop = dropcade, dropcade.desktop
        self.process = dropcade.start("play", "unitris", "--seed", str(seed), env=env)
        self.window = self.desktop.focused(TITLE)
        self.cell = self.window.width // 6, self.window.height // 12
        self.learn_colours()

    def learn_colours(self) -> None:
        def painted() -> tuple[Colour, Colour] | None:
            picture = self.desktop.screenshot(self.window)
            colours = picture.getpixel((2, 2)), picture.getpixel(self.on_card(45, 617))
            return colours if colours[1] != colours[0] == picture.getpixel(self.on_card(45, 750)) else None
        self.background, self._button = until("the opening", painted)

    def on_card(self, x: int, y: int) -> tuple[int, int]:
        """Cards are laid out on a page of 384x768. This is from the well's corner."""
        scale = min(self.window.width / 384, self.window.height / 768)
        return round(self.window.width / 2 + (x - 192) * scale), round(self.window.height / 2 + (y - 384) * scale)

    def click_card(self, x: int, y: int) -> None:
        x, y = self.on_card(x, y)
        self.desktop.click(self.window.x + x, self.window.y + y)

    def centre_of(self, column: int, row: int) -> tuple[int, int]:
        """On the screen, also for a column outside the well."""
        return self.window.x + self.cell[0] * (2 * column + 1) // 2, self.window.y + self.cell[1] * (2 * row + 1) // 2

    def says(self, *wanted: str) -> str:
        return self.dropcade.sees(TITLE, *wanted)

    def blocks(self) -> list[Block] | None:
        """Those below the two rows that have writing in them. None while a card is up."""
        picture = self.desktop.screenshot(self.window)
        if picture.getpixel(self.on_card(45, 617)) == picture.getpixel(self.on_card(339, 617)) == self._button:
            return None

        def colour(column: float, row: float) -> Any:
            return picture.getpixel((int(column * self.cell[0]), int(row * self.cell[1])))
        return [Block(column, row, face, colour(column + 0.5, row + 0.5) != face)
                for row in range(2, 12) for column in range(6)
                if (face := colour(column + 0.15, row + 0.55)) != self.background]

    def falling(self) -> Block | None:
        """The block that has nothing under it, if one does."""
        blocks = self.blocks() or []
        taken = {(block.column, block.row) for block in blocks}
        found = [block for block in blocks if block.row < 11 and (block.column, block.row + 1) not in taken]
        return found[0] if len(found) == 1 else None

    def height(self, column: int) -> int:
        rows = {block.row for block in self.blocks() or [] if block.column == column}
        return next(height for height in range(12) if 11 - height not in rows)

    def trace(self) -> Window | None:
        return next((window for window in overlays(self.desktop) if window.title == "Unitris: trace"), None)

    def minimised(self) -> bool:
        return "HIDDEN" in self.desktop.window(TITLE).states

    def play(self) -> None:
        """Starts a game or goes on with it, unless one is running."""
        if self.blocks() is None:
            self.desktop.press("Return")
            until("a game", lambda: self.blocks() is not None)

    def restart(self) -> None:
        self.desktop.press("Escape")
        until("the result", lambda: self.blocks() is None)
        self.play()

    def attempts(self, what: str, attempt: Callable[[], T | None]) -> T:
        def in_a_game() -> T | None:
            self.play()
            return attempt()
        return until(what, in_a_game, seconds=180)

    def sees_normal_block(self, column: int, from_row: int = 2) -> Block:
        return self.attempts(f"a block in column {column}", lambda: (block := self.falling()) and not block.marked
                             and block.column == column and block.row >= from_row and block or None)

    def grab(self, special: bool = False) -> Block | None:
        """Presses on a block that is still high up. None, with the button up, if that brought no trace."""
        self.desktop.button(False)
        block = self.falling()
        if not block or block.marked != special or block.row > 5 or self.trace():
            return None
        self.desktop.move(*self.centre_of(block.column, block.row))
        self.desktop.button(True)
        missed_by = block.row + 2
        until("the trace, or a miss", lambda: self.trace() or not (now := self.falling()) or now.row >= missed_by)
        if self.trace():
            return block
        self.desktop.button(False)
        return None

    def while_dragging(self, probe: Callable[[], T | None]) -> T | None:
        """The first true value of `probe`, or None if the trace vanishes before it."""
        def step() -> list[T | None] | None:
            value = probe()
            if not self.trace():
                return [None]
            return [value] if value else None
        return until("the drag to go on or end", step)[0]

    def drag_to(self, column: int, row: int = 4) -> Window | None:
        """The trace, once it has arrived there."""
        self.desktop.move(*self.centre_of(column, row))

        def arrived() -> Window | None:
            trace = self.trace()
            # At double scale, windows move two pixels at a time, and the pointer's place may round either way.
            slack = 3 if "GDK_SCALE" in self.desktop.env else 2
            return trace if trace and math.dist(trace.centre, self.centre_of(column, row)) < slack else None
        return self.while_dragging(arrived)

    def dragged_block(self, wanted: Callable[[Block], bool]) -> Block | None:
        return self.while_dragging(lambda: block if (block := self.falling()) and wanted(block) else None)


def data_folder(dropcade: Dropcade) -> Path:
    return dropcade.data / "games/unitris"
