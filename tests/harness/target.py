"""Plays Target by what the window system shows."""
import math

from harness.builds import Dropcade
from harness.waiting import until
from harness.windows import Window

SHIELD = "Target: round in play"
SUMMARY = "Target: summary"


def score_text(right: int, down: int, radius: float = 75) -> str:
    return f"{max(0.0, 10 * (1 - math.hypot(right, down) / radius)):.2f}"


class Shooter:
    def __init__(self, dropcade: Dropcade) -> None:
        self.dropcade, self.desktop = dropcade, dropcade.desktop

    def start_round(self, title: str = "Target") -> None:
        self.desktop.focused(title)
        self.desktop.press("Return")
        self.desktop.focused(SHIELD)

    def target(self) -> Window | None:
        """Wine keeps a window that takes no focus from the window manager, and so above all that it manages."""
        shown = self.desktop.windows() + self.desktop.overlays()
        return next((window for window in shown if window.title == "Target"), None)

    def next_target(self) -> Window:
        until("the target to hide", lambda: not self.target())
        target = until("a target", self.target)
        until("it to be painted", lambda: not self._has_plate(target))
        return target

    def _has_plate(self, target: Window) -> bool:
        """A score and a miss both darken a spot below the centre."""
        spot = (target.width // 2 - target.width // 5, target.height * 4 // 5)
        return int(self.desktop.screenshot(target).getpixel(spot)[0]) < 170

    def shoot(self, right: int, down: int) -> Window:
        """At the next target, this far from its centre."""
        target = self.next_target()
        self.desktop.click(target.centre[0] + right, target.centre[1] + down)
        until("the shot to show", lambda: self._has_plate(target))
        return target

    def end_round(self) -> str:
        self.desktop.press("Escape")
        return self.summary()

    def summary(self) -> str:
        self.desktop.focused(SUMMARY)
        said = self.dropcade.sees(SUMMARY, "|Quit (Esc)|")
        # Windows reads out a row as "1|Score: 8.67, Reaction: 25 ms".
        return said.replace("|Score: ", "|").replace(", Reaction: ", "|")
