"""What scripts/package and `cmake --install` give, with the checkout and its build folder out of reach."""
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from harness.builds import ROOT
from harness.installed import isolate, shell, use_programs_in
from harness.templates import play_snake, solve_lamps
from harness.waiting import until

pytestmark = pytest.mark.full
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="hiding the checkout and installing a package need root")
GAMES = ["millionaire", "pacman", "target", "unitris"]


def packed(dropcade, system):
    files = subprocess.run([ROOT / "scripts/package", system], check=True, stdout=subprocess.PIPE, text=True).stdout
    return [Path(shutil.copy(file, dropcade.desktop.home)) for file in files.splitlines()]


def lists_the_games_and_plays_one(dropcade):
    desktop = dropcade.desktop
    listed = dropcade.listed()
    assert [game["id"] for game in listed["games"]] == GAMES and listed["problems"] == []
    game = dropcade.start("play", "unitris")
    desktop.focused("Unitris")
    desktop.press("Return")
    until("the game to be under way", lambda: "played_ms" in dropcade.listed()["games"][3])
    desktop.press("Escape")
    until("its result", lambda: dropcade.listed()["games"][3]["result"])
    game.kill()
    until("it to go", lambda: not desktop.windows())


@needs_root
@pytest.mark.linux_only
def test_the_debian_packages_from_install_to_a_new_game_in_the_launcher(dropcade, desktop):
    packed(dropcade, "--linux")
    isolate(dropcade)
    depends = shell(dropcade, "dpkg-deb --field dropcade_*.deb Depends")
    assert all(name in depends for name in ("libwxgtk3.2", "libsqlite3", "libsdl2-mixer", "libboost-serial", "libcsv"))
    shell(dropcade, "PATH=$PATH:/usr/sbin:/sbin dpkg --force-unsafe-io --path-include='*' --install dropcade_*.deb")
    dropcade.programs = Path("/usr/bin")
    lists_the_games_and_plays_one(dropcade)
    assert "dropcade-dev" in dropcade.run("new", "lamps").stderr
    assert "dropcade check" in shell(dropcade, """
        desktop-file-validate /usr/share/applications/dropcade.desktop
        appstreamcli validate --no-net /usr/share/metainfo/app.dropcade.*.xml
        test -s /usr/share/icons/hicolor/scalable/apps/dropcade.svg
        zcat /usr/share/man/man6/dropcade.6.gz | groff -man -Tascii -P-cbou""")

    shell(dropcade, """
        PATH=$PATH:/usr/sbin:/sbin dpkg --force-unsafe-io --install dropcade-dev_*.deb
        dropcade new lamps
        cmake -S lamps -B lamps/build && cmake --build lamps/build --parallel 2
        dropcade check lamps/build/lamps.so --patience 6
        rm -r /usr/include/{X11,wx-*,boost,gtest,sqlite3.h} /usr/lib/*/libX11.{so,a} /usr/bin/{c++,g++,pkg-config}
        dropcade new snake --template c
        cmake -S snake -B snake/build && cmake --build snake/build
        dropcade check snake/build/snake.so --patience 6""")
    dropcade.start_launcher()
    desktop.focused("Dropcade")
    shutil.copy(desktop.home / "lamps/build/lamps.so", dropcade.user_plugins)
    dropcade.sees("Dropcade", "|Lamps")
    desktop.type("lamps")
    desktop.press("Return")
    moves = solve_lamps(dropcade, "Lamps")
    dropcade.sees("Lamps", f"Solved in {moves} moves")
    desktop.press("Escape")
    dropcade.sees("Dropcade", f"Solved in {moves} moves")


@needs_root
@pytest.mark.linux_only
def test_an_install_built_from_a_clone(dropcade, desktop):
    clone = desktop.folder / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), clone], check=True)
    subprocess.run([clone / "scripts/build", "programs"], check=True, capture_output=True)
    shell(dropcade, f"cmake --install {clone}/build/release --prefix first && mv first 'moje gry' && rm -rf {clone}")
    isolate(dropcade)
    use_programs_in(dropcade, desktop.home / "moje gry/bin")
    lists_the_games_and_plays_one(dropcade)


@needs_root
@pytest.mark.wine_only
def test_the_zip_and_a_game_built_against_its_sdk(dropcade, desktop):
    (archive,) = packed(dropcade, "--windows")
    with zipfile.ZipFile(archive) as unpacked:
        unpacked.extractall(desktop.home / "Moje gry żółć")
    isolate(dropcade)
    use_programs_in(dropcade, desktop.home / "Moje gry żółć" / archive.stem)
    assert {"wxWidgets.txt", "libcsv.txt", "SDL2.txt"} <= set(os.listdir(dropcade.programs / "licences"))
    lists_the_games_and_plays_one(dropcade)

    assert dropcade.run("new", "snake", "--template", "c").returncode == 0
    shell(dropcade, f"""
        cmake -S snake -B snake/windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix \
              -DDropcade_DIR='{dropcade.programs}/sdk/cmake'
        cmake --build snake/windows""")
    game = dropcade.start("play", desktop.home / "snake/windows/snake.dll")
    play_snake(dropcade, "Snake")
    assert game.wait(30) == 0


@pytest.mark.linux_only
@pytest.mark.parametrize("plugin", sorted(file.parent.name for file in ROOT.glob("plugins/*/plugin.json")))
def test_a_plugin_copied_out_of_the_tree_builds_and_passes(dropcade, desktop, installed, plugin):
    shutil.copytree(ROOT / "plugins" / plugin, desktop.home / plugin)
    printed = shell(dropcade, f"""
        cmake -S {plugin} -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16
        cmake --build build --parallel 1
        ctest --test-dir build --output-on-failure
        dropcade check build/{plugin}.so --patience 6""")
    assert "100% tests passed" in printed or not (ROOT / "plugins" / plugin / "tests").exists()
    assert str(ROOT) not in (desktop.home / "build/build.ninja").read_text()
