"""The two builds, behind one face, so that a test runs on both."""
import json
import os
import shutil
import sqlite3
import subprocess
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import psutil

from harness.atspi import ScreenReader
from harness.desktop import Desktop
from harness.waiting import run_to_end, until

ROOT = Path(__file__).resolve().parents[2]
# So that file permissions hold for root as they do for a player.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []


class Dropcade:
    """A build on a desktop, with a user who has never played."""

    tree: Path
    programs: Path
    bundled: Path  # the plugins that come with it
    data: Path  # the default data folder
    suffix: str
    is_wine = False

    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.wrapper: list[str] = []  # the command that each program is run through

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        raise NotImplementedError

    def set_scale(self, percent: int) -> None:
        """As in the desktop's settings, before anything starts."""
        raise NotImplementedError

    def _read(self, title: str) -> list[str]:
        raise NotImplementedError

    @property
    def user_plugins(self) -> Path:
        return self.data / "plugins"

    def plugin(self, name: str) -> Path:
        return self.bundled / (name + self.suffix)

    def test_plugin(self, name: str) -> Path:
        """One from tests/plugins."""
        return self.tree / "tests/plugins" / (name + self.suffix)

    def install(self, name: str, folder: Path | None = None, /, **manifest: object) -> Path:
        """Copies a test plugin in, with these keys of its manifest changed."""
        content = self.test_plugin(name).read_bytes()
        if manifest:
            start = content.index(b'{"id": ')
            end = content.index(b"\0", start)
            text = json.dumps(json.loads(content[start:end]) | manifest, ensure_ascii=False).encode()
            assert len(text) <= end - start, "no room for this manifest"
            content = content[:start] + text.ljust(end - start) + content[end:]
        file = (folder or self.user_plugins) / f"{manifest.get('id', name)}{self.suffix}"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        return file

    def unbundle(self) -> None:
        """From now on, runs a copy of the programs that comes with services but no games."""
        copy = self.desktop.folder / "Program żółć"
        bundled = copy / self.bundled.relative_to(self.tree)
        bundled.mkdir(parents=True)
        (copy / "bin").mkdir(exist_ok=True)
        for program in self.programs.glob("dropcade*"):
            shutil.copy(program, copy / "bin")
        shutil.copy(self.plugin("common-ui"), bundled)
        self.programs = copy / "bin"

    def start(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
        return self.desktop.start(self.command("dropcade", *arguments), env)

    def start_launcher(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
        return self.desktop.start(self.command("dropcade-launcher", *arguments), env)

    def run(self, *arguments: str | Path, env: Mapping[str, str] | None = None,
            seconds: float = 60) -> subprocess.CompletedProcess[str]:
        return run_to_end(self.command("dropcade", *arguments), self.desktop.env | dict(env or {}), self.desktop.home,
                          seconds)

    def listed(self, *arguments: str | Path) -> Any:
        done = self.run("list", "--json", *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def game_processes(self) -> list[psutil.Process]:
        def is_game(process: psutil.Process) -> bool:
            try:
                return process.name() in ("dropcade", "dropcade.exe") and "play" in process.cmdline()
            except psutil.NoSuchProcess:
                return False
        return [process for process in self.desktop.processes() if is_game(process)]

    def set_language(self, code: str) -> None:
        """As if chosen in the launcher."""
        self.data.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.data / "settings.sqlite3")) as settings, settings:
            settings.execute("CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
            settings.execute("PRAGMA user_version = 1")
            settings.execute("REPLACE INTO settings VALUES ('language', ?)", (code,))

    def text(self, title: str) -> str:
        """What a screen reader finds in the window with this title, each label or cell between bars."""
        return "|" + "".join(" ".join(text.split()) + "|" for text in self._read(title) if text.strip())

    def sees(self, title: str, *wanted: str, seconds: float = 30) -> str:
        """Waits until the window says all of `wanted`, and returns all that it says."""
        said = ""

        def says_all() -> bool:
            nonlocal said
            said = self.text(title)
            return said != "|" and all(part in said for part in wanted)
        try:
            until(repr(wanted), says_all, seconds)
        except TimeoutError:
            others = [window.title for window in self.desktop.windows()]
            raise AssertionError(f"{title!r} never said {wanted}; it says {said!r}; windows: {others}") from None
        return said


class LinuxBuild(Dropcade):
    suffix = ".so"

    def __init__(self, desktop: Desktop, preset: str = "release") -> None:
        super().__init__(desktop)
        self.tree = ROOT / "build" / preset
        self.programs = self.tree / "bin"
        self.bundled = self.tree / "lib/dropcade/plugins"
        self.data = desktop.home / ".local/share/dropcade"
        self._reader = ScreenReader(desktop)

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        return [*self.wrapper, *WITHOUT_PRIVILEGE, str(self.programs / program), *map(str, arguments)]

    def set_scale(self, percent: int) -> None:
        if percent % 100 == 0:
            self.desktop.env["GDK_SCALE"] = str(percent // 100)
        else:
            x = self.desktop.x
            x.screen().root.change_property(x.get_atom("RESOURCE_MANAGER"), x.get_atom("STRING"), 8,
                                            f"Xft.dpi:\t{96 * percent // 100}\n".encode())
            x.sync()

    def _read(self, title: str) -> list[str]:
        return self._reader.texts(title)


class WineBuild(Dropcade):
    suffix = ".dll"
    is_wine = True

    def __init__(self, desktop: Desktop) -> None:
        """WINEPREFIX, which scripts/test prepares, is the pattern for this desktop's own Windows."""
        super().__init__(desktop)
        self.tree = ROOT / "build/windows"
        self.programs = self.tree / "bin"
        self.bundled = self.tree / "bin/plugins"
        pattern, self.prefix = Path(os.environ["WINEPREFIX"]), desktop.folder / "wine"
        (self.prefix / "dosdevices").mkdir(parents=True)
        (self.prefix / "dosdevices/c:").symlink_to("../drive_c")
        (self.prefix / "dosdevices/z:").symlink_to("/")
        shutil.copytree(pattern / "drive_c/users", self.prefix / "drive_c/users", symlinks=True)
        (self.prefix / "drive_c/windows").symlink_to(pattern / "drive_c/windows")
        for file in [*pattern.glob("*.reg"), pattern / ".update-timestamp"]:
            shutil.copy(file, self.prefix)
        self.data = next((self.prefix / "drive_c/users").glob("*/AppData/Roaming")) / "Dropcade"
        desktop.env |= {"WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all",
                        "WINEDLLOVERRIDES": os.environ["WINEDLLOVERRIDES"]}
        # Wine's own processes must not inherit the pipes of a program whose output is awaited.
        desktop.start([*WITHOUT_PRIVILEGE, "wineserver", "--persistent"]).wait()
        desktop.start(["wine", "cmd", "/c", "exit"]).wait()

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        words = ("Z:" + str(word).replace("/", "\\") if isinstance(word, Path) else word for word in arguments)
        return [*self.wrapper, "wine", str(self.programs / f"{program}.exe"), *words]

    def set_scale(self, percent: int) -> None:
        self.desktop.start(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                            "/d", str(96 * percent // 100), "/f"]).wait()

    def _read(self, title: str, attempts: int = 3) -> list[str]:
        with (self.desktop.folder / "read.txt").open("w+", encoding="utf-8", errors="replace") as lines:
            try:
                subprocess.run(["wine", ROOT / "build/windows/tests/read_windows.exe"], env=self.desktop.env,
                               stdout=lines, stderr=subprocess.DEVNULL, timeout=10)
            except subprocess.TimeoutExpired:
                if attempts == 1:
                    raise
                return self._read(title, attempts - 1)  # Now and then a call across processes hangs in Wine's COM.
            lines.seek(0)
            return [line.partition("\t")[2] for line in lines if line.startswith(title + "\t")]
