"""Measures a desktop program from outside, the same way for each."""
import math
import os
import re
import select
import signal
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import psutil
from Xlib import X, XK, display, error
from Xlib.ext import damage, xtest

Figures = dict[str, float]
SAME_FRAME_S = 0.004  # damage reports this close together belong to one repaint


def is_painted(window: Any) -> bool:
    try:
        size = window.get_geometry()
        rows = (window.get_image(0, size.height * i // 16, size.width, 1, X.ZPixmap, 0xFFFFFF) for i in range(1, 16))
        pixels = b"".join(r.data if isinstance(r.data, bytes) else r.data.encode() for r in rows)
    except error.XError:
        return False
    return len(set(memoryview(pixels[: len(pixels) // 4 * 4]).cast("I"))) >= 3


class Running:
    """A program from its start until the end of the `with`. `paint_ms` is how long its first window took."""

    def __init__(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        self.x: Any = display.Display()
        self.x.damage_query_version()
        self.x.set_error_handler(lambda *_: None)  # A window may go while it is watched.
        while self.windows():
            time.sleep(0.01)
        started = time.monotonic()
        self.process = subprocess.Popen(command, env=os.environ | dict(env or {}), stdout=subprocess.DEVNULL,
                                        stderr=subprocess.DEVNULL, start_new_session=True)
        self.paint_ms = self.ms_to_new_window(started, [])

    def __enter__(self) -> "Running":
        return self

    def __exit__(self, *_: object) -> None:
        for member in self.tree():
            member.send_signal(signal.SIGKILL)
        self.process.wait()
        self.x.close()

    def tree(self) -> list[Any]:
        root = psutil.Process(self.process.pid)
        return [root, *root.children(recursive=True)]

    def windows(self) -> list[Any]:
        listed = self.x.screen().root.get_full_property(self.x.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        return [self.x.create_resource_object("window", window) for window in (listed.value if listed else [])]

    def ms_to_new_window(self, since: float, old: Sequence[Any]) -> float:
        while not any(window not in old and is_painted(window) for window in self.windows()):
            if time.monotonic() > since + 30 or self.process.poll() is not None:
                raise SystemExit(f"no painted window from {self.process.args!r}")
            time.sleep(0.003)
        return (time.monotonic() - since) * 1000

    def send(self, kind: int, detail: int = 0, **place: int) -> float:
        """Returns when it was sent."""
        sent = time.monotonic()
        xtest.fake_input(self.x, kind, detail, **place)
        self.x.flush()
        return sent

    def tap(self, key: str) -> float:
        code = self.x.keysym_to_keycode(XK.string_to_keysym(key))
        sent = self.send(X.KeyPress, code)
        self.send(X.KeyRelease, code)
        return sent

    def go(self, keys: str = "") -> None:
        """Lets the program settle, and presses these keys at a player's pace."""
        time.sleep(1.2)
        for key in keys.split():
            self.tap(key)
            time.sleep(0.5)

    def repaints(self, window: Any, seconds: float, cause: Callable[[], float] = time.monotonic) -> list[float]:
        """When the window was drawn in, in seconds after `cause`."""
        handle = window.damage_create(damage.DamageReportNonEmpty)
        self.x.sync()
        while self.x.pending_events():  # Making the damage object reports once by itself.
            self.x.next_event()
        self.x.damage_subtract(handle)  # Only now: no report follows one that is dropped with its damage left.
        self.x.sync()
        start = cause()
        times, last = [], 0.0
        while (left := start + seconds - time.monotonic()) > 0:
            if not self.x.pending_events():
                select.select([self.x], [], [], left)
                continue
            self.x.next_event()
            self.x.damage_subtract(handle)
            self.x.flush()
            if (now := time.monotonic()) - last > SAME_FRAME_S:
                times.append(now - start)
            last = now
        self.x.damage_destroy(handle)
        return times

    def reaction_ms(self, cause: Callable[[], float], seconds: float = 0.2) -> float:
        """Until the compositor has put something new on the screen."""
        times = self.repaints(self.x.screen().root, seconds, cause)
        return times[0] * 1000 if times else math.inf

    def work_done(self) -> tuple[float, int]:
        """Processor seconds and context switches so far, over every live thread."""
        seconds, switches = 0.0, 0
        for task in (task for member in self.tree() for task in Path(f"/proc/{member.pid}/task").iterdir()):
            try:
                seconds += int((task / "schedstat").read_text().split()[0]) / 1e9
                switches += sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", (task / "status").read_text())))
            except OSError:
                continue  # the thread ended meanwhile
        return seconds, switches

    def watch(self, seconds: float) -> Figures:
        before = self.work_done()
        times = self.repaints(self.windows()[-1], seconds)
        after = self.work_done()
        gaps = sorted(b - a for a, b in zip(times, times[1:]))
        maps = "".join(Path(f"/proc/{member.pid}/smaps_rollup").read_text() for member in self.tree())
        return {"private_mib": sum(map(int, re.findall(r"^Private_Dirty:\s+(\d+)", maps, re.M))) / 1024,
                "frame_ms": (after[0] - before[0]) * 1000 / max(1, len(times)),
                "wakeups": max(0, after[1] - before[1]) / seconds,
                "fps": len(times) / seconds,
                "gap_p99_ms": gaps[len(gaps) * 99 // 100] * 1000 if gaps else 0}


def in_turn(runs: int, trials: Mapping[str, Callable[[], Figures]]) -> dict[str, Figures]:
    """The medians of each trial's figures. Taking turns spreads the machine's moods over all of them."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(runs)]
    return {name: {figure: statistics.median(each[name][figure] for each in rounds) for figure in rounds[0][name]}
            for name in trials}
