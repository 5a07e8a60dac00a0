"""Listens to a game through SDL's disk driver, and plays it through SDL's virtual controller."""
import array
import math
import os
import select
import shutil
import threading
import wave
from collections.abc import Sequence
from operator import mul
from pathlib import Path

from harness.builds import Dropcade
from harness.waiting import until

BUFFER = 256  # frames; a sound starts where a buffer does
USUAL_GAIN = 0.64
BUTTONS = {"A": 0, "B": 1, "Y": 3, "Back": 4, "Start": 6, "Up": 11, "Down": 12, "Left": 13, "Right": 14}


def samples_of(file: Path) -> Sequence[int]:
    with wave.open(str(file)) as wav:
        return array.array("h", wav.readframes(wav.getnframes()))


def dot(one: Sequence[int], other: Sequence[int]) -> float:
    return float(sum(map(mul, one, other)))


def as_the_game_names(dropcade: Dropcade, file: Path) -> str:
    return ("Z:" if dropcade.is_wine else "") + str(file)


class Ear:
    """The sound device of all that starts after it. It is a pipe, so closing its end is like pulling a cable."""

    def __init__(self, dropcade: Dropcade, game: str) -> None:
        self.sounds = dropcade.tree / "plugins" / game / "sounds"
        self.pipe = dropcade.desktop.folder / "run/speaker"
        os.mkfifo(self.pipe)
        dropcade.desktop.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": as_the_game_names(dropcade, self.pipe)}
        dropcade.desktop.guests.append(self)
        self.plug()

    def plug(self) -> None:
        self._heard, self._from = bytearray(), 0
        self._listening = True
        self._thread = threading.Thread(target=self._record, args=[os.open(self.pipe, os.O_RDWR)], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._listening = False
        self._thread.join()

    def _record(self, end: int) -> None:
        while self._listening:
            if select.select([end], [], [], 0.05)[0]:
                self._heard += os.read(end, 1 << 16)
        os.close(end)

    def forget(self) -> None:
        self._from = len(self._heard) // (2 * BUFFER) * 2 * BUFFER

    def recording(self) -> Sequence[int]:
        """What was played since forget()."""
        return array.array("h", self._heard[self._from:len(self._heard) // 2 * 2])

    def has_heard(self, name: str, gain: float = USUAL_GAIN, music: bool = False) -> bool:
        """Whether the recording holds this sound at this gain, whatever else plays with it."""
        skipped = 60 * BUFFER if music else 0  # It fades in.
        wanted = samples_of(self.sounds / f"{name}.wav")[skipped:skipped + 32 * BUFFER]
        energy, recording = dot(wanted, wanted), self.recording()
        for start in range(0, len(recording) - len(wanted), BUFFER):
            part = recording[start:start + len(wanted)]
            shared = dot(part, wanted)
            if abs(shared / energy / gain - 1) < 0.12 and shared > 0.5 * math.sqrt(energy * dot(part, part)):
                return True
        return False

    def hears(self, name: str, gain: float = USUAL_GAIN, music: bool = False) -> None:
        until(f"the sound {name}", lambda: self.has_heard(name, gain, music))

    def hears_silence(self) -> None:
        """Waits for a third of a second of it, and forgets all before."""
        until("silence", lambda: len(last := self.recording()[-7000:]) == 7000 and not any(last))
        self.forget()


class Pad:
    """A pad for the next game that starts, which gets the twin of the media plugin that can make one."""

    def __init__(self, dropcade: Dropcade) -> None:
        dropcade.user_plugins.mkdir(parents=True, exist_ok=True)
        shutil.copy(dropcade.test_plugin("media-with-virtual-pad"), dropcade.user_plugins)
        self._orders = dropcade.desktop.folder / "run/pad"
        dropcade.desktop.env["DROPCADE_TEST_PAD"] = as_the_game_names(dropcade, self._orders)

    def _order(self, order: str) -> None:
        draft = self._orders.with_suffix(".draft")
        draft.write_text(order)
        draft.rename(self._orders)
        until(f"the pad to {order}", lambda: not self._orders.exists())

    def plug(self) -> None:
        self._order("plug")

    def unplug(self) -> None:
        self._order("unplug")

    def press(self, *buttons: str) -> None:
        for button in buttons:
            for value in (1, 0):
                self._order(f"button {BUTTONS[button]} {value}")

    def push(self, right: float) -> None:
        """The left stick, from -1 to 1."""
        self._order(f"axis 0 {round(right * 32767)}")
