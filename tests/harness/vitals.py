"""Whether a program is well, as seen from outside."""
from typing import NamedTuple

import psutil
from Xlib import X, error
from Xlib.protocol import event

from harness.desktop import Desktop
from harness.windows import connect, numbers


class Usage(NamedTuple):
    kib: int  # of memory that is the process's own and no file's
    files: int
    threads: int

    @staticmethod
    def of(process: psutil.Process) -> "Usage":
        memory = process.memory_info()
        return Usage((memory.rss - memory.shared) // 1024, process.num_fds(), process.num_threads())

    def exceeds(self, before: "Usage", allowed: "Usage") -> bool:
        return any(now - then > most for now, then, most in zip(self, before, allowed))


class Pulse:
    """Pings as a window manager does. The answer comes once the program has dealt with all input before it."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop, self._x = desktop, connect(desktop.env["DISPLAY"])
        self._x.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._ping, self._round = self._x.get_atom("_NET_WM_PING"), 1
        desktop.guests.append(self._x)

    def answered(self, process_id: int) -> bool:
        """To be called until it is true. A program with no window never answers."""
        for window in self._desktop.windows() + self._desktop.overlays():
            try:
                target = self._x.create_resource_object("window", window.id)
                if numbers(self._x, target, "_NET_WM_PID") == [process_id]:
                    target.send_event(event.ClientMessage(
                        window=target, client_type=self._x.get_atom("WM_PROTOCOLS"),
                        data=(32, [self._ping, self._round, window.id, 0, 0])), onerror=lambda *_: True)
            except error.XError:
                continue
        self._x.sync()
        while self._x.pending_events():
            got = self._x.next_event()
            if got.type == X.ClientMessage and list(got.data[1][:2]) == [self._ping, self._round]:
                self._round += 1
                return True
        return False

    def pointer_is_free(self) -> bool:
        status = self._x.screen().root.grab_pointer(False, 0, X.GrabModeAsync, X.GrabModeAsync, 0, 0, X.CurrentTime)
        self._x.ungrab_pointer(X.CurrentTime)
        self._x.sync()
        return bool(status == X.GrabSuccess)


def dropcade_processes(desktop: Desktop) -> list[psutil.Process]:
    def is_ours(process: psutil.Process) -> bool:
        try:
            return bool(process.name().startswith("dropcade"))
        except psutil.NoSuchProcess:
            return False
    return [process for process in desktop.processes() if is_ours(process)]
