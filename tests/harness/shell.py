"""What a desktop's shell adds to the window manager: panels, taskbar clicks, and the windows that nobody manages."""
from Xlib import X, Xatom, error
from Xlib.protocol import event

from harness.desktop import Desktop
from harness.waiting import until
from harness.windows import Window, numbers, read_window


def add_panel(desktop: Desktop, height: int) -> None:
    """Along the top of the screen."""
    x, screen = desktop.x, desktop.x.screen()
    panel = screen.root.create_window(0, 0, desktop.size[0], height, 0, screen.root_depth, background_pixel=0)
    panel.change_property(x.get_atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, [x.get_atom("_NET_WM_WINDOW_TYPE_DOCK")])
    panel.change_property(x.get_atom("_NET_WM_STRUT"), Xatom.CARDINAL, 32, [0, 0, height, 0])
    panel.map()
    until("the work area to shrink", lambda: numbers(x, screen.root, "_NET_WORKAREA")[1] == height)


def activate(desktop: Desktop, title: str) -> Window:
    """As a click on its taskbar entry does, which also restores it."""
    from_a_taskbar = 2
    message = event.ClientMessage(window=desktop.window(title).id, data=(32, [from_a_taskbar, X.CurrentTime, 0, 0, 0]),
                                  client_type=desktop.x.get_atom("_NET_ACTIVE_WINDOW"))
    desktop.x.screen().root.send_event(message, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
    return desktop.focused(title)


def overlays(desktop: Desktop) -> list[Window]:
    """Windows on view that the window manager doesn't manage: menus, its switcher, and its own frames."""
    def is_overlay(window_id: int) -> bool:
        try:
            found = desktop.x.create_resource_object("window", window_id).get_attributes()
        except error.XError:
            return False
        return bool(found.map_state == X.IsViewable)

    ids = [child.id for child in desktop.x.screen().root.query_tree().children]
    return [window for window_id in ids if is_overlay(window_id) and (window := read_window(desktop.x, window_id))]


def alt_tab(desktop: Desktop) -> None:
    """Openbox misses a release of Alt that comes before its switcher is up."""
    before = {window.id for window in overlays(desktop)}
    desktop.key("Alt_L", True)
    desktop.press("Tab")
    until("the switcher", lambda: {window.id for window in overlays(desktop)} - before)
    desktop.key("Alt_L", False)
