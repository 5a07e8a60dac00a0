"""What the built files export, import and carry."""
import re
import subprocess

import pytest

from harness.builds import ROOT

SYSTEM_DLLS = {"advapi32", "comctl32", "comdlg32", "gdi32", "imm32", "kernel32", "msimg32", "msvcrt", "ole32", "oleacc",
               "oleaut32", "rpcrt4", "setupapi", "shell32", "shlwapi", "user32", "uxtheme", "version", "winmm"}


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def windows_headers(file):
    return output("x86_64-w64-mingw32-objdump", "-p", file)


@pytest.fixture
def tree(request):
    return ROOT / "build" / request.config.getoption("preset")


@pytest.mark.linux_only
def test_a_plugin_exports_one_symbol_and_the_runner_links_no_toolkit(tree):
    plugins = list(tree.glob("lib/dropcade/plugins/*.so"))
    assert plugins
    for plugin in plugins:
        assert output("nm", "--dynamic", "--defined-only", "--just-symbols", plugin).split() == ["dropcade_entry"]
    assert not re.search("gtk|wx|X11", output("ldd", tree / "bin/dropcade"))


@pytest.mark.wine_only
def test_a_plugin_exports_one_symbol_and_all_import_system_dlls_alone(tree):
    plugins = list(tree.glob("bin/plugins/*.dll"))
    assert plugins
    for file in [*plugins, *tree.glob("bin/*.exe")]:
        headers = windows_headers(file)
        imported = set(re.findall(r"dll name: (.*)\.dll", headers.lower()))
        assert imported and imported <= SYSTEM_DLLS, file
        if file in plugins:
            assert re.findall(r"^\t\[ *\d+\] (\w+)$", headers, re.M) == ["dropcade_entry"]


@pytest.mark.wine_only
@pytest.mark.parametrize(("program", "subsystem"), [("dropcade", "CUI"), ("dropcade-launcher", "GUI")])
def test_the_programs_carry_their_resources(tree, program, subsystem):
    file = tree / f"bin/{program}.exe"
    assert f"(Windows {subsystem})" in windows_headers(file)
    content = file.read_bytes()
    assert b"PerMonitorV2" in content
    assert f"{program}.exe".encode("utf-16-le") in content
    assert (ROOT / "host/windows/icon.ico").read_bytes()[-500:] in content


def test_no_game_includes_a_window_systems_header():
    for source in ROOT.glob("plugins/*/**/*.[ch]pp"):
        if '"kind": "game"' in (ROOT / "plugins" / source.relative_to(ROOT).parts[1] / "plugin.json").read_text():
            assert not re.search(r"#include <(windows\.h|X11/|gtk/|gdk/|wx/msw/)", source.read_text()), source
