"""A private desktop: an X server, a window manager, a compositor, a bus and an empty home."""
import getpass
import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import psutil
from PIL import Image
from Xlib import X, XK, Xutil, error
from Xlib.ext import xtest
from Xlib.protocol import event

from harness.confinement import confined_to
from harness.waiting import until
from harness.windows import Window, connect, numbers, read_window

MARK = "DROPCADE_TEST_DESKTOP"


def x_server(folder: Path, size: tuple[int, int], monitors: int) -> list[str]:
    if monitors == 1:
        return ["Xvfb", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    # Only Xorg's dummy driver has several outputs.
    (folder / "xorg.conf").write_text(
        'Section "ServerFlags"\n Option "AutoAddDevices" "off"\n Option "AutoAddGPU" "off"\nEndSection\n'
        'Section "Device"\n Identifier "dummy"\n Driver "dummy"\n VideoRam 65536\nEndSection\n')
    return ["/usr/lib/xorg/Xorg", "-config", f"{folder}/xorg.conf", "-logfile", f"{folder}/xorg.log"]


class Desktop:
    def __init__(self, folder: Path, size: tuple[int, int] = (1280, 800), compositor: bool = True,
                 window_manager: bool = True, monitors: int = 1, confined: bool = False) -> None:
        """If `confined`, nothing that `start` starts can change a file outside `folder`."""
        self.folder, self.size = folder, size
        self._wrapper = confined_to(folder) if confined else []
        self.home = folder / "home żółć"
        self.home.mkdir(parents=True)
        (folder / "run").mkdir(mode=0o700)
        bus = f"unix:path={folder}/run/bus"
        self.env = {name: value for name, value in os.environ.items() if name == "PATH" or name.endswith("SAN_OPTIONS")}
        self.env |= {"HOME": str(self.home), "XDG_RUNTIME_DIR": str(folder / "run"), "LANG": "C.UTF-8",
                     "DBUS_SESSION_BUS_ADDRESS": bus, "AT_SPI_BUS_ADDRESS": bus, "GTK_USE_PORTAL": "0",
                     "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", MARK: str(folder)}
        # No test may reach the machine's speakers, so the default is a driver that doesn't exist, or its system bus.
        self.env |= {"SDL_AUDIODRIVER": "none", "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/run/no-system-bus"}
        if confined:
            self.env["TMPDIR"] = str(folder / "run")
        self.guests: list[Any] = []  # connections whose windows must last as long as the desktop
        self.output = (folder / "output.txt").open("ab")

        with (folder / "display").open("w") as announced:
            self._server = subprocess.Popen(
                [*x_server(folder, size, monitors), "-displayfd", "1", "-nolisten", "tcp", "-noreset"],
                stdout=announced, stderr=subprocess.DEVNULL)
        self.env["DISPLAY"] = ":" + until("the X server", lambda: (folder / "display").read_text().strip())
        self.x: Any = connect(self.env["DISPLAY"])
        # Input goes to the outer server even when the windows are a nested one's.
        self._input: Any = self.x
        for index in range(monitors if monitors > 1 else 0):  # side by side
            width, output = size[0] // monitors, f"DUMMY{index}"
            for words in (f"--newmode m{index} 100" + f" {width}" * 4 + f" {size[1]}" * 4,
                          f"--addmode {output} m{index}", f"--output {output} --mode m{index} --pos {index * width}x0",
                          "--query"):  # Only a query makes the output count as connected.
                assert self.start(["xrandr", *words.split()]).wait() == 0, self.printed()
        # The first input from a device makes every client reload its maps, and Openbox drops its shortcuts meanwhile.
        self.press("Shift_L")
        self.move(size[0] // 2, size[1] // 2)
        self.start(["dbus-daemon", "--session", "--nofork", f"--address={bus}"])
        if window_manager:
            # Openbox announces itself before it listens for windows, but runs this after.
            self.start(["openbox", "--startup", f"touch '{folder}/run/managed'"])
            until("the window manager", (folder / "run/managed").exists)
        if compositor:
            self.start(["xcompmgr", "-n"])
            until("the compositor", lambda: bool(self.x.get_selection_owner(self.x.get_atom("_NET_WM_CM_S0"))))
        until("the bus", (folder / "run/bus").exists)

    def start(self, command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
        """Its output goes to `self.output`, which a failed test prints."""
        return subprocess.Popen([*self._wrapper, *command], env=self.env | dict(env or {}), cwd=self.home,
                                stdin=subprocess.DEVNULL, stdout=self.output, stderr=self.output)

    def printed(self) -> str:
        return (self.folder / "output.txt").read_text(errors="replace")

    def nest_mutter(self, xwayland: bool = True) -> None:
        """Turns a desktop with no window manager into GNOME's on Wayland. `windows` then sees X11 windows alone."""
        report = self.folder / "run/nested"
        self.start(["mutter", "--wayland", "--nested", "--sm-disable", *([] if xwayland else ["--no-x11"]), "--",
                    "sh", "-c", f"env >'{report}.part' && mv '{report}.part' '{report}' && exec sleep infinity"],
                   {"MUTTER_DEBUG_DUMMY_MODE_SPECS": f"{self.size[0]}x{self.size[1]}"})
        until("mutter", report.exists)
        inside = dict(line.split("=", 1) for line in report.read_text().splitlines() if "=" in line)
        del self.env["DISPLAY"]
        self.env["WAYLAND_DISPLAY"] = inside["WAYLAND_DISPLAY"]
        if xwayland:
            self.env |= {name: inside[name] for name in ("DISPLAY", "XAUTHORITY")}
            self.start(["xhost", "+si:localuser:" + getpass.getuser()]).wait()
            self.x = connect(self.env["DISPLAY"])

    def processes(self) -> list[psutil.Process]:
        """All that were started on this desktop, however indirectly."""
        return [process for process in psutil.process_iter(["environ"])
                if (process.info["environ"] or {}).get(MARK) == str(self.folder)]

    def close(self) -> None:
        for process in self.processes():
            try:
                process.kill()
            except psutil.NoSuchProcess:
                continue
        for connection in self.guests:
            connection.close()
        self._server.terminate()
        self._server.wait()
        self.output.close()

    def windows(self) -> list[Window]:
        """Those that the window manager manages, from bottom to top."""
        ids = numbers(self.x, self.x.screen().root, "_NET_CLIENT_LIST_STACKING")
        return [window for window_id in ids if (window := read_window(self.x, window_id))]

    def overlays(self) -> list[Window]:
        """Those on view that bypass the window manager, from bottom to top."""
        def is_overlay(window: Any) -> bool:
            try:
                found = window.get_attributes()
            except error.XError:
                return False
            return bool(found.override_redirect and found.map_state == X.IsViewable)
        ids = [window.id for window in self.x.screen().root.query_tree().children if is_overlay(window)]
        return [window for window_id in ids if (window := read_window(self.x, window_id))]

    def find(self, title: str) -> Window | None:
        return next((window for window in self.windows() if window.title == title), None)

    def window(self, title: str) -> Window:
        return until(f"the window {title!r}", lambda: self.find(title))

    def active(self) -> Window | None:
        # Openbox goes on naming a window that has gone, and the next program's window gets the same id.
        parked = numbers(self.x, self.x.screen().root, "_NET_SUPPORTING_WM_CHECK")
        if getattr(self.x.get_input_focus().focus, "id", None) in parked:
            return None
        found = numbers(self.x, self.x.screen().root, "_NET_ACTIVE_WINDOW")
        return next((window for window in self.windows() if [window.id] == found), None)

    def focused(self, title: str) -> Window:
        """Waits until the window with this title has the keyboard."""
        return until(f"{title!r} to have the focus", lambda: w if (w := self.active()) and w.title == title else None)

    def activate(self, window: Window) -> None:
        """As a taskbar or a task switcher does."""
        self._ask_manager(window, "_NET_ACTIVE_WINDOW", 2, X.CurrentTime)

    def close_window(self, window: Window) -> None:
        """As its close button does."""
        self._ask_manager(window, "_NET_CLOSE_WINDOW", X.CurrentTime, 2)

    def minimise(self, window: Window) -> None:
        self._ask_manager(window, "WM_CHANGE_STATE", Xutil.IconicState, 0)

    def _ask_manager(self, window: Window, name: str, first: int, second: int) -> None:
        request = event.ClientMessage(window=window.id, client_type=self.x.get_atom(name),
                                      data=(32, [first, second, 0, 0, 0]))
        self.x.screen().root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    @staticmethod
    def sleep_through(process: psutil.Process, seconds: float) -> None:
        """To a program, the machine's sleep is time that passed without it."""
        process.suspend()
        time.sleep(seconds)
        process.resume()

    def taskbar(self) -> list[str]:
        return [window.title for window in self.windows() if window.on_taskbar]

    def cursor(self) -> Any:
        """Its width, height, xhot, yhot and cursor_image."""
        self.x.xfixes_query_version()
        return self.x.xfixes_get_cursor_image(self.x.screen().root)

    def key(self, name: str, down: bool) -> None:
        code = self._input.keysym_to_keycode(XK.string_to_keysym(name))
        assert code, f"no key {name}"
        self._send(X.KeyPress if down else X.KeyRelease, code)

    @staticmethod
    def hold_for_repeats() -> None:
        """Keeps the keys that are down so for long enough that the server repeats them, which it does after 660 ms."""
        time.sleep(1)

    def press(self, *chords: str) -> None:
        """Keys by their X names, such as "Return" or "Alt_L+F4"."""
        for chord in chords:
            for name in chord.split("+"):
                self.key(name, True)
            for name in reversed(chord.split("+")):
                self.key(name, False)

    def type(self, text: str) -> None:
        """Any text that a US keyboard has keys for."""
        for letter in text:
            code, level = next(iter(self._input.keysym_to_keycodes(ord(letter))))
            if level:
                self.key("Shift_L", True)
            self._send(X.KeyPress, code)
            self._send(X.KeyRelease, code)
            if level:
                self.key("Shift_L", False)

    def move(self, x: int, y: int) -> None:
        self._send(X.MotionNotify, x=x, y=y)

    def button(self, down: bool, number: int = 1) -> None:
        self._send(X.ButtonPress if down else X.ButtonRelease, number)
        if not down:
            # Openbox holds each click until it has seen it, and may swallow one that comes meanwhile or in that
            # same millisecond.
            until("the window manager to pass on the click",
                  lambda: not self._input.screen().root.query_pointer().mask & X.Button1Mask << (number - 1))
            time.sleep(0.002)

    def click(self, x: int, y: int, number: int = 1) -> None:
        self.move(x, y)
        self.button(True, number)
        self.button(False, number)

    def double_click(self, x: int, y: int) -> None:
        """The server spaces the events, as a finger would."""
        self.move(x, y)
        for kind in (X.ButtonPress, X.ButtonRelease) * 2:
            xtest.fake_input(self._input, kind, 1, time=30)
        self._input.sync()

    def _send(self, kind: int, detail: int = 0, **place: int) -> None:
        xtest.fake_input(self._input, kind, detail, **place)
        self._input.sync()

    def screenshot(self, window: Window | None = None) -> Image.Image:
        """What is on the screen, or on that part of it. `.save("name.png")` keeps it."""
        x, y, width, height = (window.x, window.y, window.width, window.height) if window else (0, 0, *self.size)
        pixels = self._input.screen().root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data
        return Image.frombytes("RGB", (width, height), pixels if isinstance(pixels, bytes) else pixels.encode(),
                               "raw", "BGRX")
