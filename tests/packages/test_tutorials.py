"""Runs the commands that the docs give to authors."""
import os
import re

import pytest

from harness.builds import ROOT
from harness.installed import shell
from harness.waiting import until


def commands(page, section):
    text = re.split(r"\n##+ ", (ROOT / "docs" / page).read_text().split(f"## {section}\n")[1])[0]
    blocks = "".join(re.findall(r"```(?:sh|bat)\n(.*?)```", text, re.S))
    found = re.findall(r"cat >.*?\nEND\n|[^\n]+", blocks, re.S)
    assert found
    return found


def play_and_leave(desktop, command):
    game = desktop.start(command)
    until("the game to have the keyboard", desktop.active)
    desktop.press("Escape")
    assert game.wait(30) == 0


def patiently(command):
    return command + " --patience 6" if command.startswith("dropcade check") else command


def follow_on_linux(dropcade, page, section):
    desktop, printed = dropcade.desktop, ""
    for command in commands(page, section):
        if command.endswith("--watch &"):
            desktop.start(["bash", "-c", command])
            until("the game's window", desktop.windows)
        elif command.startswith("dropcade play"):
            play_and_leave(desktop, ["bash", "-c", command])
        else:
            printed += shell(dropcade, patiently(command))
    return printed


@pytest.mark.linux_only
def test_plain_c_on_linux(dropcade, desktop, installed):
    printed = follow_on_linux(dropcade, "tutorial-linux.md", "In plain C")
    desktop.window("Snake: off you go")
    assert "0 tests failed out of 1" in printed and re.search(r"snake +0\.1\.0 +Snake", printed)
    assert str(installed) in (desktop.home / "snake/build/CMakeCache.txt").read_text()


@pytest.mark.linux_only
@pytest.mark.parametrize(("page", "section"), [
    ("tutorial-linux.md", "Without CMake"), ("abi.md", "Writing a service plugin"),
    pytest.param("tutorial-linux.md", "In C++, with the kit", marks=pytest.mark.full)])
def test_the_other_ways_on_linux(dropcade, installed, page, section):
    assert "It passes" in follow_on_linux(dropcade, page, section)


@pytest.mark.wine_only
@pytest.mark.parametrize("section", ["In plain C", pytest.param("In C++, with the kit", marks=pytest.mark.full)])
def test_on_windows(dropcade, desktop, installed, section):
    # CMake is Linux's, so it is told what Windows' would know. The C template gets no library.
    libraries = os.environ["DROPCADE_WINDOWS_LIBRARIES"] if "kit" in section else "/nowhere"
    desktop.env |= {"CMAKE_TOOLCHAIN_FILE": str(ROOT / "cmake/mingw-w64.cmake"),
                    "DROPCADE_WINDOWS_LIBRARIES": libraries, "WINEPATH": "Z:" + str(installed)}
    printed = ""
    for command in commands("tutorial-windows.md", section):
        (desktop.home / "step.bat").write_text(f"@{patiently(command)}\r\n@exit %errorlevel%\r\n")
        if command.startswith("dropcade play"):
            play_and_leave(desktop, ["wine", "cmd", "/c", "step.bat"])
        else:
            printed += shell(dropcade, command if command.startswith(("cmake", "ctest")) else "wine cmd /c step.bat")
        if command.startswith("dropcade new"):
            pointer = desktop.home / command.split()[2] / "sdk.cmake"
            pointer.write_text(pointer.read_text().replace("[Z:/", "[/"))
    assert "It passes" in printed
    assert "kit" in section or re.search(r"snake +0\.1\.0 +Snake", printed)
