"""What `dropcade list` makes of the files in the plugins folders."""
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path, PureWindowsPath

import pytest


def name_of(path):
    return PureWindowsPath(path).name


def games(listed):
    return {game["id"]: game for game in listed["games"]}


def reasons(listed):
    return {name_of(problem["path"]).split(".")[0]: problem["reason"] for problem in listed["problems"]}


def for_another_processor(content):
    if content.startswith(b"MZ"):
        machine = int.from_bytes(content[0x3C:0x40], "little") + 4
        return content[:machine] + (0x014C).to_bytes(2, "little") + content[machine + 2:]
    return content[:18] + (40).to_bytes(2, "little") + content[20:]


def for_another_system(dropcade):
    if dropcade.is_wine:
        return Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"), "libz.so.1").read_bytes()
    converted = dropcade.desktop.folder / "converted"
    target = "pei-x86-64" if os.uname().machine == "x86_64" else "pei-aarch64-little"
    subprocess.run(["objcopy", "-O", target, dropcade.test_plugin("plain"), converted], check=True)
    return converted.read_bytes()


def test_each_bad_library_gets_its_reason_and_the_others_play(dropcade):
    good = dropcade.install("plain").read_bytes()
    half = len(good) // 2
    for name in ("no-manifest", "broken-manifest", "newer-abi", "unsafe-id", "needs-service", "newer-minor"):
        dropcade.install(name)
    for name, content in {"empty": b"", "truncated": good[:half], "half-copied": good[:half].ljust(len(good), b"\0"),
                          "web-page": b"<!doctype html>", "processor": for_another_processor(good),
                          "system": for_another_system(dropcade)}.items():
        (dropcade.user_plugins / (name + dropcade.suffix)).write_bytes(content)
    for name in ("README", "cover.png", "game.zip", "plain.so.part"):
        (dropcade.user_plugins / name).write_bytes(b"plainly no library")

    listed = dropcade.listed()
    expected = {
        "empty": "is empty", "truncated": "incomplete", "half-copied": "incomplete", "web-page": "not a library",
        "processor": "another processor (32-bit", "system": "built for " + ("Linux" if dropcade.is_wine else "Windows"),
        "no-manifest": "no manifest", "broken-manifest": "manifest is broken (parse error at line 1",
        "newer-abi": "uses ABI 2.0", "unsafe-id": '"../up" is no safe file name',
        "needs-service": "nobody.gives-this/1",
    }
    assert reasons(listed).keys() == expected.keys()
    for name, reason in expected.items():
        assert reason in reasons(listed)[name]
        played = dropcade.run("play", dropcade.user_plugins / (name + dropcade.suffix))
        assert played.returncode == 1 and reason in played.stderr
    assert {"plain", "newer-minor", "target"} <= games(listed).keys()
    assert dropcade.run("play", "plain").returncode == 0


def test_folder_order_decides_between_equal_ids_then_the_version(dropcade, desktop):
    first, second = desktop.folder / "pierwszy żółć", desktop.folder / "第二 folder"
    dropcade.install("plain", first, version="1.9").rename(first / ("a" + dropcade.suffix))
    dropcade.install("plain", first, version="1.10").rename(first / ("b" + dropcade.suffix))
    dropcade.install("plain", second, version="2.0").rename(second / ("c" + dropcade.suffix))
    dropcade.install("plain", version="3.0")
    dropcade.install("plain", id="target", version="0.1")

    listed = dropcade.listed("--plugins", first, "--plugins", second)
    assert games(listed)["plain"]["version"] == "1.10"
    assert games(listed)["target"]["version"] == "0.1"
    assert reasons(listed).keys() == {"a", "c", "plain", "target"}
    assert all("shadowed" in reason for reason in reasons(listed).values())
    assert [name_of(folder) for folder in listed["folders"]] == [first.name, second.name, "plugins", "plugins"]


def test_one_file_reached_by_two_paths_is_one_game(dropcade, desktop):
    file = dropcade.install("plain")
    file.with_stem("link").symlink_to(file)
    os.link(file, file.with_stem("twin"))
    (desktop.folder / "same").symlink_to(dropcade.user_plugins)
    # Wine's Z: is another volume to Windows, so there the second path is the first in capitals.
    same = dropcade.listed()["folders"][0].upper() if dropcade.is_wine else desktop.folder / "same"
    listed = dropcade.listed("--plugins", same)
    assert [game["id"] for game in listed["games"]].count("plain") == 1
    assert listed["problems"] == []


def test_a_game_plays_from_its_own_folder_with_its_libraries(dropcade):
    own = dropcade.install("needs-helper", dropcade.user_plugins / "Moja gra żółć").parent
    shutil.copy(dropcade.test_plugin("libhelper"), own)
    assert dropcade.listed()["problems"] == []
    assert "helper 42" in dropcade.run("play", "needs-helper").stdout


def test_the_working_directory_is_never_searched(dropcade, desktop):
    dropcade.install("plain", desktop.home)
    dropcade.install("plain", desktop.home / "plugins")
    shutil.copy(dropcade.test_plugin("libhelper"), desktop.home)
    dropcade.install("needs-helper")
    assert "plain" not in games(dropcade.listed())
    assert "no game with this id" in dropcade.run("play", "plain").stderr
    assert "libhelper" in dropcade.run("play", "needs-helper").stderr
    assert dropcade.run("play", "plain" + dropcade.suffix).returncode == 0


@pytest.mark.linux_only
def test_odd_files_neither_block_nor_garble_the_list(dropcade):
    dropcade.user_plugins.mkdir(parents=True)
    os.mkfifo(dropcade.user_plugins / "pipe.so")
    (dropcade.user_plugins / "dangling.so").symlink_to("nowhere")
    (dropcade.user_plugins / "loop").symlink_to("loop")
    (dropcade.user_plugins / os.fsdecode(b"bad\xff\x1b[2J.so")).touch()
    assert len(dropcade.listed()["problems"]) == 3
    assert "bad\ufffd [2J.so" in dropcade.run("list").stdout
