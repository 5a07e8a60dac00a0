"""Reads windows as a Linux screen reader does."""
from collections.abc import Iterator
from typing import Any

import dbus

from harness.desktop import Desktop

ROOT = "/org/a11y/atspi/accessible/root"
ACCESSIBLE = "org.a11y.atspi.Accessible"
SHOWING = 1 << 25


class ScreenReader:
    def __init__(self, desktop: Desktop) -> None:
        self._bus = dbus.bus.BusConnection(desktop.env["AT_SPI_BUS_ADDRESS"])
        desktop.start(["/usr/libexec/at-spi2-registryd"])

    def texts(self, title: str) -> list[str]:
        try:
            return [text for program in self._children("org.a11y.atspi.Registry", ROOT)
                    for window in self._children(*program) if self._name(*window) == title
                    for child in self._children(*window) for text in self._texts_below(*child)]
        except dbus.DBusException:
            return []  # Something closed while it was being read.

    def _call(self, owner: str, path: str, interface: str, method: str, signature: str = "", *values: Any) -> Any:
        return self._bus.call_blocking(owner, path, interface, method, signature, values, timeout=3)

    def _children(self, owner: str, path: str) -> Any:
        return self._call(owner, path, ACCESSIBLE, "GetChildren")

    def _name(self, owner: str, path: str) -> str:
        return str(self._call(owner, path, "org.freedesktop.DBus.Properties", "Get", "ss", ACCESSIBLE, "Name"))

    def _texts_below(self, owner: str, path: str, in_table: bool = False) -> Iterator[str]:
        # Rows count even when scrolled out of view.
        if not in_table and not self._call(owner, path, ACCESSIBLE, "GetState")[0] & SHOWING:
            return
        role = self._call(owner, path, ACCESSIBLE, "GetRoleName")
        yield self._name(owner, path)
        if role == "text":
            yield str(self._call(owner, path, "org.a11y.atspi.Text", "GetText", "ii", 0, -1))
        for child_owner, child_path in self._children(owner, path)[:600]:
            yield from self._texts_below(child_owner, child_path, in_table or role == "table")
