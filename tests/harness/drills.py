"""Drives the programs that sdk/kit/testing/drill_main.cpp describes."""
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.builds import ROOT, Dropcade

# Each part that stores anything has a tests/drill.cpp.
DRILLS = sorted(source.parts[-3] for source in [*ROOT.glob("*/tests/drill.cpp"), *ROOT.glob("*/*/tests/drill.cpp")])
MOST_RECORDS = 24


class Drill:
    def __init__(self, dropcade: Dropcade, part: str) -> None:
        program = dropcade.tree / "drills" / f"{part}_drill"
        self.command = ["wine", f"{program}.exe"] if dropcade.is_wine else [str(program)]
        self.desktop = dropcade.desktop
        self.files = self.run("--list").split()
        assert self.files

    def run(self, option: str, **env: str) -> str:
        done = subprocess.run([*self.command, option], env=self.desktop.env | env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def serve(self, file: str, folder: Path, wrapper: Sequence[str] = ()) -> "Server":
        folder.mkdir(exist_ok=True)
        return Server([*wrapper, *self.command, file], cwd=folder, env=self.desktop.env, text=True,
                      stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.desktop.output)


class Server(subprocess.Popen[str]):
    """One store in one folder, in a process of its own."""

    def ask(self, *numbers: int) -> None:
        assert self.stdin
        print(*numbers, file=self.stdin, flush=True)

    def answer(self) -> Any:
        """None once the process has gone."""
        assert self.stdout
        line = self.stdout.readline()
        return json.loads(line) if line.endswith("\n") else None

    def write(self, number: int) -> list[str]:
        """The troubles that a player would be told of. With none, the record counts as acknowledged."""
        self.ask(number)
        return list(self.answer()["troubles"])

    def read(self) -> list[int]:
        self.ask(0)
        visit = self.answer()
        assert visit["troubles"] == []
        return sorted(visit["records"])
