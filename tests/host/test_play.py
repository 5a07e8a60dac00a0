"""`dropcade play`, and what a game gets through the C ABI."""
import shutil

import pytest

from harness.waiting import until

RESULT = "R&D <b>won</b> 100% żółw"


def record(dropcade, game):
    return next(entry for entry in dropcade.listed()["games"] if entry["id"] == game)


def start_and_await_ready(dropcade, game):
    process = dropcade.start("play", game)
    until("the game to be ready", lambda: "helper 0" in dropcade.desktop.printed())
    return process


def test_a_game_gets_what_the_abi_promises(dropcade, desktop):
    dropcade.install("plain").rename(dropcade.user_plugins / ("Inna nazwa 遊戲" + dropcade.suffix))
    dropcade.set_language("pl")
    done = dropcade.run("play", "plain", "--seed", "018446744073709551615", "--", "--help", 'żółć "a b"\\', "")
    lines = done.stdout.splitlines()
    assert done.returncode == 0
    assert lines.pop(3).replace("\\", "/").lower().endswith("dropcade/games/plain")
    assert lines == ["abi 1.0", "language pl", "seed 18446744073709551615", "argument --help",
                     'argument żółć "a b"\\', "argument ", "effects 1", "unknown 0", "helper 0"]
    assert (dropcade.data / "games/plain").is_dir()
    assert record(dropcade, "plain")["result"] == RESULT
    assert dropcade.run("play", "plain").stdout != dropcade.run("play", "plain").stdout, "a new seed each time"


def test_the_command_line_explains_itself(dropcade):
    for command in ((), ("list",), ("play",)):
        done = dropcade.run(*command, "--help")
        assert done.returncode == 0 and "--plugins" in done.stdout and "--data" in done.stdout
    for wrong in (("play",), ("play", "target", "--seed", "-1"), ("play", "target", "--seed", "1" * 21), ("fly",)):
        done = dropcade.run(*wrong)
        assert done.returncode == 2 and done.stderr
    assert "Target" in dropcade.run("list").stdout


def test_a_game_that_cannot_start_is_told_why(dropcade):
    for game, reason in {"needs-helper": f"needs the library libhelper{dropcade.suffix}", "no-entry": "dropcade_entry",
                         "no-run": "run and request_quit", "refuses": "The dice are & <b>missing</b>.",
                         "fails": "error 3"}.items():
        dropcade.install(game)
        done = dropcade.run("play", game)
        assert done.returncode == 1 and reason in done.stderr
    assert "a service" in dropcade.run("play", dropcade.plugin("common-ui")).stderr


@pytest.mark.linux_only
@pytest.mark.parametrize("display", ["", ":4093"])
def test_with_no_display_the_message_says_so(dropcade, display):
    launcher = dropcade.run(env={"DISPLAY": display})
    assert launcher.returncode == 1 and "no display" in launcher.stderr
    assert "Target" in launcher.stdout and "dropcade list" in launcher.stdout
    game = dropcade.run("play", "target", env={"DISPLAY": display})
    assert game.returncode == 1 and "no display" in game.stderr


@pytest.mark.linux_only
def test_the_language_is_the_systems_until_one_is_chosen(dropcade):
    assert "Tarcza" in dropcade.run("list", env={"LANG": "pl_PL.UTF-8"}).stdout
    dropcade.set_language("en")
    assert "Target" in dropcade.run("list", env={"LANG": "pl_PL.UTF-8"}).stdout


@pytest.mark.parametrize("fate", ["overwritten", "deleted"])
def test_a_game_plays_on_without_its_file(dropcade, desktop, fate):
    file = dropcade.install("waits")
    game = start_and_await_ready(dropcade, "waits")
    # Under Wine this goes through Windows' own file locks.
    if dropcade.is_wine:
        words = ["del"] if fate == "deleted" else ["copy", "/y", "nul"]
        desktop.start(["wine", "cmd", "/c", *words, dropcade.command("", file)[-1]]).wait()
    elif fate == "deleted":
        file.unlink()
    else:
        file.write_bytes(b"")
    assert not file.exists() if fate == "deleted" else file.read_bytes() == b""
    (desktop.home / "go-on").touch()
    assert game.wait(30) == 0
    dropcade.install("waits")
    assert record(dropcade, "waits")["result"] == RESULT


def test_a_shorter_table_is_not_read_past_its_end(dropcade, desktop):
    dropcade.install("short-table")
    game = start_and_await_ready(dropcade, "short-table")
    # Play time is first saved just before the first ping, which would abort this game.
    until("the first ping to be due", lambda: "played_ms" in record(dropcade, "short-table"))
    (desktop.home / "go-on").touch()
    assert game.wait(30) == 0


@pytest.mark.linux_only
@pytest.mark.parametrize(("game", "status"), [("waits", 0), ("hang-playing", 1)])
def test_a_signal_asks_the_game_to_quit_and_then_ends_it(dropcade, desktop, game, status):
    dropcade.install(game)
    process = start_and_await_ready(dropcade, game)
    process.terminate()
    assert process.wait(30) == status
    assert ("did not quit" in desktop.printed()) == bool(status)
    assert list((desktop.home / ".cache/dropcade").iterdir()) == []


@pytest.mark.parametrize("service", ["contract-service", "contract-restless-service"])
def test_a_service_is_asked_to_rest_but_cannot_hold_up_the_exit(dropcade, service):
    dropcade.install(service)
    done = dropcade.run("play", dropcade.install("contract-uses-service"))
    assert done.returncode == 0 and done.stderr.count("asked to rest") == 1


def test_a_read_only_data_folder_stops_no_game(dropcade, desktop):
    dropcade.install("plain")
    data = desktop.folder / "tylko odczyt"
    data.mkdir(mode=0o555)
    done = dropcade.run("play", "plain", "--data", data)
    assert done.returncode == 0 and "could not be saved" in done.stderr


def test_a_damaged_record_is_kept(dropcade):
    dropcade.install("plain")
    (dropcade.data / "records.sqlite3").write_text("scribbled over")
    assert "damaged" in dropcade.run("play", "plain").stderr
    assert (dropcade.data / "records.sqlite3.damaged-1").read_text() == "scribbled over"
    assert record(dropcade, "plain")["result"] == RESULT


def test_the_first_released_formats_open(dropcade, samples):
    shutil.copytree(samples("host"), dropcade.data, dirs_exist_ok=True)
    target = record(dropcade, "target")
    assert (target["name"], target["result"]) == ("Tarcza", "Classic: 55.33 of 100") and target["played_ms"] > 20_000
