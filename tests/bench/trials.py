"""One run of each kind of measurement. A trial starts its program afresh."""
import math
import os
import select
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from Xlib import X

from inputs import BUILD
from meter import Figures, Running

DROPCADE = BUILD / "bin/dropcade"
Command = list[str | Path]
Trial = Callable[[], Figures]


def play(game: str | Path, *options: str | Path) -> Command:
    return [DROPCADE, "play", game, "--seed", "3", *options]


def on_new_data(command: Command) -> Command:
    return [*command, "--data", tempfile.mkdtemp()] if command[0] == DROPCADE and "--data" not in command else command


def start(command: Command, first: bool = False) -> Trial:
    def trial() -> Figures:
        with Running(*(on_new_data(command) if first else command)) as program:
            return {"ms": program.paint_ms}
    return trial


def launch(game: str) -> Trial:
    """From Enter in the launcher to the game's painted window."""
    def trial() -> Figures:
        with Running(DROPCADE) as launcher:
            time.sleep(0.5)
            for letter in game:
                launcher.tap(letter)
            time.sleep(0.5)
            windows = launcher.windows()
            return {"ms": launcher.ms_to_new_window(launcher.tap("Return"), windows)}
    return trial


def watched(command: Command, keys: str, seconds: float, rest: float = 0) -> Trial:
    def trial() -> Figures:
        with Running(*on_new_data(command)) as program:
            program.go(keys)
            time.sleep(rest)
            return program.watch(seconds)
    return trial


def reaction(command: Command, keys: str, timed: str) -> Trial:
    """The keys in `timed` take turns, and each must change the screen."""
    def trial() -> Figures:
        with Running(*on_new_data(command)) as program:
            program.go(keys)
            times = [program.reaction_ms(partial(program.tap, key), 0.17) for key in timed.split() * 5]
            return {"ms": statistics.median(times)}
    return trial


def opening(command: Command, keys: str, timed: str) -> Trial:
    """Until what a key opens is drawn: the end of the repaints that follow one another without a pause."""
    def trial() -> Figures:
        with Running(*command) as program:
            program.go(keys)
            times = program.repaints(program.x.screen().root, 2, partial(program.tap, timed))
            return {"ms": next((a for a, b in zip(times, times[1:]) if b - a > 0.4), times[-1]) * 1000}
    return trial


def unitris_drag() -> Figures:
    with Running(*on_new_data(play("unitris"))) as game:
        game.go()
        size = game.x.screen()
        width, height = size.width_in_pixels // 16, size.height_in_pixels // 12
        x, y = size.width_in_pixels // 2 + width // 2, height * 3 // 2
        game.send(X.MotionNotify, x=x, y=y)
        game.tap("Return")
        time.sleep(0.37)  # The first block is then in the second row of the fourth column.
        game.send(X.ButtonPress, 1)
        time.sleep(0.2)
        times = [game.reaction_ms(partial(game.send, X.MotionNotify, x=x + 15 * step, y=y), 0.11)
                 for step in range(1, 16)]
        game.send(X.ButtonRelease, 1)
        return {"ms": statistics.median(times)}


def unitris_pace() -> Figures:
    """Milliseconds a cell, over a game that nobody steers."""
    with Running(*on_new_data(play("unitris"))) as game:
        game.go("Return")
        times = game.repaints(game.windows()[-1], 15)
        return {"ms": statistics.linear_regression([round((t - times[0]) * 4) for t in times], times).slope * 1000}


def sound_delay() -> Figures:
    """From a key to the mixing of its effect's first sample, in Target's opening screen."""
    buffer_bytes, buffer_s = 512, 0.011
    pipe = Path(tempfile.mkdtemp(), "speaker")
    os.mkfifo(pipe)
    ear = os.open(pipe, os.O_RDWR)
    times = []
    with Running(*on_new_data(play("target")), env={"SDL_DISKAUDIOFILE": str(pipe)}) as game:
        game.go()
        for _ in range(15):
            quiet_until = time.monotonic() + 0.5
            while time.monotonic() < quiet_until:
                if select.select([ear], [], [], 0.003)[0]:
                    os.read(ear, 1 << 16)
            sent = game.tap("Right")
            while not (heard := os.read(ear, 1 << 16).lstrip(b"\0")):
                continue
            # SDL's disk driver hands on several buffers at once, when it has mixed one more.
            times.append((time.monotonic() - math.ceil(len(heard) / buffer_bytes) * buffer_s - sent) * 1000)
    os.close(ear)
    return {"ms": statistics.median(times), "worst_ms": max(times)}


def command_time(*command: str | Path) -> Trial:
    def trial() -> Figures:
        started = time.monotonic()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return {"ms": (time.monotonic() - started) * 1000}
    return trial
