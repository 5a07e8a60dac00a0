"""What a desktop's shell adds to the window manager: panels, taskbar clicks, and the windows that nobody manages."""
from Xlib import X, Xatom, error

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


def start_openbox_without_shortcuts(desktop: Desktop) -> None:
    """On a desktop with no window manager. Alt+Space and the like then reach the program, as they do on Windows."""
    settings, started = desktop.folder / "openbox.xml", desktop.folder / "run/managed"
    settings.write_text('<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/></openbox_config>')
    desktop.start(["openbox", "--config-file", settings, "--startup", f"touch '{started}'"])
    until("the window manager", started.exists)


def switch_to(desktop: Desktop, title: str) -> None:
    desktop.activate(desktop.window(title))
    desktop.focused(title)


def opened_by(desktop: Desktop, chord: str) -> Window:
    """Presses keys, and waits for the menu or switcher that they open."""
    before = {window.id for window in overlays(desktop)}
    desktop.press(chord)
    return until(f"{chord} to open something", lambda: next((w for w in overlays(desktop) if w.id not in before), None))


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
    desktop.key("Alt_L", True)
    opened_by(desktop, "Tab")
    desktop.key("Alt_L", False)
