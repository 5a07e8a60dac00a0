"""Seeded random keys, clicks, focus changes and resizes."""
import random
import string
import time
from collections.abc import Callable

from harness.bystander import Bystander
from harness.desktop import Desktop
from harness.waiting import until
from harness.windows import Window

PLAY_KEYS = ["Left", "Right", "Up", "Down", "Return", "space", "Tab"]
OTHER_KEYS = [*string.ascii_lowercase, *"1234", "BackSpace", "Delete", "Home", "End", "Prior", "Next", "F1", "F2",
              "F11", "Menu", "Pause", "Shift_L+Tab", "Alt_L+space", "Alt_L+Return", "KP_Enter"]
# A window manager with no menu or shortcut that starts anything.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse><context name="Client">
<mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
</context></mouse></openbox_config>"""


class Monkey:
    """Needs a confined desktop with no window manager."""

    def __init__(self, desktop: Desktop, seed: int) -> None:
        self.desktop, self.chance = desktop, random.Random(seed)
        self.acts = 0
        self.impatience = 1.0  # how readily it presses Esc or closes a window
        self._held: set[str] = set()
        settings, started = desktop.folder / "openbox.xml", desktop.folder / "run/managed"
        settings.write_text(OPENBOX)
        desktop.start(["openbox", "--config-file", settings, "--startup", f"touch '{started}'"])
        until("the window manager", started.exists)
        # A file manager would get the input that is meant for Dropcade.
        (desktop.folder / "xdg-open").symlink_to("/bin/true")
        desktop.env["PATH"] = f"{desktop.folder}:{desktop.env['PATH']}"
        self.bystander = Bystander(desktop)

    def windows(self) -> list[Window]:
        on_view = [window for window in self.desktop.overlays() if window.x > -window.width and window.width > 1]
        return [window for window in self.desktop.windows() + on_view if window.title != Bystander.TITLE]

    def act(self) -> None:
        weights: dict[Callable[[Window], None], float] = {
            self._play_key: 40, self._other_key: 22, self._shortcut: 2, self._hold: 5, self._click: 14,
            self._other_button: 3, self._double_click: 2, self._drag: 4, self._resize: 3, self._leave: 1,
            self.desktop.minimise: 0.3, self._escape: 2 * self.impatience,
            self.desktop.close_window: 0.2 * self.impatience}
        windows = self.windows()
        if not windows:
            return time.sleep(0.05)
        if (active := self.desktop.active()) is None or active.title == Bystander.TITLE:
            self.desktop.activate(windows[-1])
        action, = self.chance.choices(list(weights), list(weights.values()))
        action(windows[-1] if self.chance.random() < 0.8 else self.chance.choice(windows))
        self.acts += 1
        if self.chance.random() < 0.6:  # The rest come in bursts, faster than the program can draw.
            time.sleep(self.chance.uniform(0, 0.25))

    def let_go(self) -> None:
        while self._held:
            self.desktop.key(self._held.pop(), False)

    def _spot(self, window: Window) -> tuple[int, int]:
        return (max(0, window.x + self.chance.randrange(window.width)),
                max(0, window.y + self.chance.randrange(window.height)))

    def _play_key(self, _: Window) -> None:
        self.desktop.press(self.chance.choice(PLAY_KEYS))

    def _other_key(self, _: Window) -> None:
        self.desktop.press(self.chance.choice(OTHER_KEYS))

    def _shortcut(self, _: Window) -> None:
        self.desktop.press("Control_L+" + self.chance.choice(string.ascii_lowercase))

    def _escape(self, _: Window) -> None:
        self.desktop.press("Escape")

    def _hold(self, _: Window) -> None:
        if self._held:
            return self.let_go()
        self._held.add(key := self.chance.choice([*PLAY_KEYS, "Shift_L"]))
        self.desktop.key(key, True)

    def _click(self, window: Window) -> None:
        self.desktop.click(*self._spot(window))

    def _other_button(self, window: Window) -> None:
        self.desktop.click(*self._spot(window), self.chance.randint(2, 5))

    def _double_click(self, window: Window) -> None:
        self.desktop.double_click(*self._spot(window))

    def _drag(self, window: Window) -> None:
        """Anything may happen with the button down."""
        self.desktop.move(*self._spot(window))
        self.desktop.button(True)
        for _ in range(3):
            self.desktop.move(*self._spot(window))
            time.sleep(0.03)
            if self.chance.random() < 0.3:
                self.chance.choice([self._play_key, self._other_key, self._leave])(window)
        self.desktop.button(False)

    def _resize(self, window: Window) -> None:
        """The window manager holds a window to the sizes that it allows."""
        if "RESIZE" in window.actions:
            width, height = (self.chance.randint(1, most) for most in self.desktop.size)
            self.desktop.x.create_resource_object("window", window.id).configure(
                x=self.chance.randrange(200), y=self.chance.randrange(200), width=width, height=height,
                onerror=lambda *_: True)
            self.desktop.x.sync()

    def _leave(self, _: Window) -> None:
        self.desktop.activate(self.desktop.window(Bystander.TITLE))
        time.sleep(self.chance.uniform(0, 0.4))
