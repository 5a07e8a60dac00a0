from Xlib import X

from harness.desktop import Desktop
from harness.windows import connect


class Bystander:
    """Another program: a plain window over the whole work area, which counts the clicks that it gets."""

    TITLE = "Bystander"
    COLOUR = (0x33, 0x66, 0x99)

    def __init__(self, desktop: Desktop) -> None:
        self._x = connect(desktop.env["DISPLAY"])
        screen = self._x.screen()
        self._window = screen.root.create_window(
            0, 0, screen.width_in_pixels, screen.height_in_pixels - 30, 0, screen.root_depth,
            background_pixel=int.from_bytes(self.COLOUR, "big"), event_mask=X.ButtonPressMask | X.ButtonReleaseMask)
        self._window.change_property(self._x.get_atom("_NET_WM_NAME"), self._x.get_atom("UTF8_STRING"), 8,
                                     self.TITLE.encode())
        self._window.map()
        self._x.sync()
        self._events = 0
        desktop.guests.append(self._x)
        desktop.window(self.TITLE)

    def button_events(self) -> int:
        """Presses and releases so far."""
        self._x.sync()
        while self._x.pending_events():
            self._events += self._x.next_event().type in (X.ButtonPress, X.ButtonRelease)
        return self._events
