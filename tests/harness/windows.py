"""Windows as the X server and the window manager know them."""
from dataclasses import dataclass
from typing import Any

import Xlib.display
from Xlib import X, error, protocol
from Xlib.ext import shape


@dataclass(frozen=True)
class Window:
    id: int
    title: str
    x: int
    y: int
    width: int
    height: int
    states: frozenset[str]  # as in _NET_WM_STATE_ABOVE, without the prefix
    actions: frozenset[str]  # as in _NET_WM_ACTION_MOVE
    opacity: float
    transient: bool

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def on_taskbar(self) -> bool:
        return "SKIP_TASKBAR" not in self.states and not self.transient

    def within(self, x: int, y: int, width: int, height: int) -> bool:
        return x <= self.x <= x + width - self.width and y <= self.y <= y + height - self.height


def connect(name: str) -> Any:
    # python-xlib shares this table between connections, though each server numbers its extensions' events anew.
    shared = protocol.display.Display
    shared.event_classes = protocol.event.event_class.copy()
    connection = Xlib.display.Display(name)
    connection.display.event_classes = shared.event_classes
    return connection


def numbers(display: Any, window: Any, name: str) -> list[int]:
    found = window.get_full_property(display.get_atom(name), X.AnyPropertyType)
    return list(found.value) if found else []


def read_window(display: Any, window_id: int) -> Window | None:
    """None if it has gone meanwhile."""
    window = display.create_resource_object("window", window_id)

    def names(of: str, prefix: str) -> frozenset[str]:
        return frozenset(display.get_atom_name(atom).removeprefix(prefix) for atom in numbers(display, window, of))

    try:
        size = window.get_geometry()
        corner = display.screen().root.translate_coords(window, 0, 0)
        return Window(
            window_id, bytes(numbers(display, window, "_NET_WM_NAME")).decode(), corner.x, corner.y,
            size.width, size.height, names("_NET_WM_STATE", "_NET_WM_STATE_"),
            names("_NET_WM_ALLOWED_ACTIONS", "_NET_WM_ACTION_"),
            (numbers(display, window, "_NET_WM_WINDOW_OPACITY") or [0xFFFFFFFF])[0] % 2**32 / 0xFFFFFFFF,
            bool(numbers(display, window, "WM_TRANSIENT_FOR")))
    except error.XError:
        return None


def shape_of(display: Any, window: Window) -> set[tuple[int, int]]:
    """The pixels that the window is cut to."""
    found = display.create_resource_object("window", window.id).shape_get_rectangles(shape.SK.Bounding)
    return {(x, y) for r in found.rectangles for x in range(r.x, r.x + r.width) for y in range(r.y, r.y + r.height)}
