"""`dropcade check`, and the frozen ABI."""
import hashlib
import json

import pytest

from harness.builds import ROOT
from harness.waiting import until

GAME_CHECKS = ["manifest", "exports", "dependencies", "load", "ready", "quit-thread", "quit-early", "quit-twice",
               "ping", "second-run", "unwritable-data", "no-services", "unknown-language", "longer-structs"]


def check(dropcade, plugin, *options, env=None):
    done = dropcade.run("check", plugin, "--json", *options, env=env, seconds=300)
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["passed"] else 1)
    return report


def having(report, result):
    return [entry for entry in report["checks"] if entry["result"] == result]


def passes(dropcade, plugin, env=None):
    report = check(dropcade, plugin, "--patience", "6", env=env)
    assert report["passed"] and having(report, "passed") == report["checks"], report
    return [entry["id"] for entry in report["checks"]]


@pytest.mark.parametrize("plugin", sorted(file.parent.name for file in ROOT.glob("plugins/*/plugin.json")))
def test_a_bundled_plugin_passes(dropcade, plugin):
    assert {"ready", "provide"} & set(passes(dropcade, dropcade.plugin(plugin)))


@pytest.mark.full
def test_a_process_exits_though_its_services_have_only_just_started(dropcade):
    for _ in range(8):
        passes(dropcade, dropcade.plugin("media"))


@pytest.mark.parametrize("plugin", ["c-template", "wx-template", "abi-1.0"])
def test_a_sound_game_passes_and_leaves_nothing(dropcade, desktop, plugin):
    if dropcade.is_wine:  # Wine's desktop keeps open the output of whichever program first needs it.
        desktop.start(["wine", "notepad"])
        until("Wine's desktop", desktop.windows)
    assert passes(dropcade, dropcade.install(plugin)) == GAME_CHECKS
    assert [file.name for file in dropcade.data.iterdir()] == ["plugins"]
    assert not list(desktop.folder.glob("**/dropcade-run-*/**/*.txt"))


@pytest.mark.parametrize(("plugin", "failing", "reason"), [
    ("broken-manifest", "manifest", "manifest is broken"),
    ("contract-extra-export", "exports", "also exports helpful_function"),
    ("needs-helper", "dependencies", "needs the library libhelper"),
    ("needs-service", "dependencies", "nobody.gives-this/1"),
    ("crash-loading", "load", "crashed"),
    ("no-run", "load", "run and request_quit"),
    ("contract-null-service", "provide", "NULL for example.answer/1"),
    ("contract-restless-service", "provide", "request_quit did not return within 5 s"),
    ("contract-never-ready", "ready", "did not call ready within 10 s"),
    ("refuses", "ready", "The dice are"),
    ("contract-deaf-to-quit", "quit-thread", "run did not return within 5 s"),
    ("contract-forgets-quit", "quit-early", "run did not return"),
    ("contract-quits-once", "quit-twice", "aborted when it was asked to quit"),
    ("contract-no-answer", "ping", "did not call alive"),
    ("contract-leaves-lock", "second-run", "Another copy is running."),
    ("contract-must-save", "unwritable-data", "I can't save."),
    ("contract-must-have-service", "no-services", "crashed"),
    ("contract-english-only", "unknown-language", "No such translation."),
    ("contract-exact-size", "longer-structs", "The wrong host."),
])
def test_each_check_catches_its_fault(dropcade, plugin, failing, reason):
    # A plugin that hangs takes the whole limit; the others can be given time for a busy machine.
    patience = "1" if "did not" in reason else "6"
    (failure,) = having(check(dropcade, dropcade.install(plugin), "--patience", patience), "failed")
    assert failure["id"] == failing and reason in failure["reason"] + failure["output"] and failure["advice"]


def test_the_report_says_what_to_change_and_what_was_skipped(dropcade):
    done = dropcade.run("check", dropcade.install("no-entry"))
    assert done.returncode == 1
    for part in ("passed   manifest", "FAILED   exports", "To mend it: Define dropcade_entry", "skipped  ready",
                 "It has not passed: 2 passed, 2 failed, 10 skipped."):
        assert part in done.stdout


@pytest.mark.linux_only
def test_with_no_display_it_makes_one_and_takes_it_away(dropcade, desktop):
    assert passes(dropcade, dropcade.test_plugin("c-template"), env={"DISPLAY": ""}) == GAME_CHECKS
    assert "Xvfb" not in [process.name() for process in desktop.processes()]


@pytest.mark.linux_only
def test_what_needs_a_display_is_skipped_where_none_can_be_made(dropcade, desktop):
    (desktop.folder / "Xvfb").symlink_to("/bin/false")
    nothing = {"DISPLAY": "", "PATH": f"{desktop.folder}:{desktop.env['PATH']}"}
    report = check(dropcade, dropcade.test_plugin("c-template"), env=nothing)
    assert not report["passed"] and [entry["id"] for entry in having(report, "skipped")] == GAME_CHECKS[4:]
    assert "no display" in having(report, "skipped")[0]["reason"]
    assert passes(dropcade, dropcade.test_plugin("contract-good"), env=nothing) == GAME_CHECKS


@pytest.mark.linux_only
def test_an_interrupted_check_leaves_no_process(dropcade, desktop):
    process = dropcade.start("check", dropcade.install("contract-never-ready"), "--patience", "100")
    until("the check that hangs", lambda: "passed   load" in desktop.printed())
    process.terminate()
    assert process.wait(30) == 1 and "It was interrupted." in desktop.printed()
    assert "dropcade" not in [process.name() for process in desktop.processes()]


def test_a_game_of_abi_1_0_plays(dropcade):
    dropcade.install("abi-1.0")
    done = dropcade.run("play", "abi-1.0", "--seed", "7", "--", "Wygrana: 5 zł")
    assert done.returncode == 0
    assert done.stdout.splitlines() == ["abi 1, en, seed 7", "effects 72, available 0", "sound 32, on 0", "gamepads 16"]
    assert [game["result"] for game in dropcade.listed()["games"] if "result" in game] == ["Wygrana: 5 zł"]


@pytest.mark.linux_only
def test_the_headers_of_abi_1_0_are_kept_as_released():
    kept = b"".join(file.read_bytes() for file in sorted(ROOT.glob("tests/abi/1.0/dropcade/*.h")))
    assert hashlib.sha256(kept).hexdigest() == "e0359128be308e0475d8a6a95da44268f972cde95db199376fb9764e526b8fd1"
