"""report.py SECTION...: measures on the desktop that it runs on, and prints the tables of docs/speed.md."""
import functools
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import inputs
import trials
from inputs import BUILD
from meter import in_turn
from table import figure, heading, ratio
from trials import DROPCADE, Command, play

GAMES = ("Target", "Unitris", "Pacman", "Millionaire")
FRAME_MS = 16.7
PEERS: dict[str, Command] = {"GNOME Games": ["/usr/games/gnome-games"], "RetroArch": ["retroarch"],
                             "Kapman": ["/usr/games/kapman"], "LTris": ["/usr/games/ltris"]}
WX_TEMPLATE = play(BUILD / "tests/plugins/wx-template.so")
SCRATCH = Path(tempfile.mkdtemp())


@functools.cache
def full_data() -> Path:
    return inputs.full_data(SCRATCH / "full")


def starts() -> None:
    many, large = inputs.many_games(SCRATCH / "many"), inputs.many_games(SCRATCH / "sparse", inputs.LARGE)
    game_of_200_mb = inputs.large_game(SCRATCH / "large")
    timed = {name: trials.start(command) for name, command in PEERS.items()} | {
        "launcher": trials.start([DROPCADE]), "many": trials.start([DROPCADE, "--plugins", many]),
        "sparse": trials.start([DROPCADE, "--plugins", large]),
        "list": trials.command_time(DROPCADE, "list"),
        "list many": trials.command_time(DROPCADE, "list", "--plugins", many),
        "list sparse": trials.command_time(DROPCADE, "list", "--plugins", large),
        "large": trials.start(play(game_of_200_mb)),
        "copy": trials.command_time("sh", "-c", 'cp "$0" "$0.copy" && rm "$0.copy"', game_of_200_mb),
        "wx": trials.start(WX_TEMPLATE),
        "c": trials.start(play(BUILD / "tests/plugins/c-template.so"))}
    for game in GAMES:
        timed |= {game: trials.start(play(game)), f"first {game}": trials.start(play(game), first=True),
                  f"full {game}": trials.start(play(game, "--data", full_data())),
                  f"enter {game}": trials.launch(game.lower())}
    in_turn(1, timed)  # Warms the disk's cache.
    ms = {name: figures["ms"] for name, figures in in_turn(7, timed).items()}

    heading("Start to painted")
    ratio("Launcher", ms["launcher"], "ms", "GNOME Games", ms["GNOME Games"], 0.5)
    ratio("Launcher", ms["launcher"], "ms", "RetroArch", ms["RetroArch"], 0.5)
    ratio("Launcher, 1,000 more games", ms["many"], "ms", "launcher", ms["launcher"], 1.25)
    ratio("The same, each 200 MB (sparse)", ms["sparse"], "ms", "launcher", ms["launcher"], 1.25)
    figure("`dropcade list`", ms["list"], "ms")
    ratio("`list`, 1,000 more games", ms["list many"], "ms", "launcher", ms["launcher"], 1)
    ratio("The same, each 200 MB (sparse)", ms["list sparse"], "ms", "launcher", ms["launcher"], 1)
    for game in GAMES:
        for key, what in ((game, game), (f"first {game}", f"{game}, the very first time"),
                          (f"full {game}", f"{game}, 100,000 scores"),
                          (f"enter {game}", f"{game}, from Enter in the launcher")):
            ratio(what, ms[key], "ms", "Kapman", ms["Kapman"], 0.5)
    ratio("A game of 200 MB", ms["large"], "ms", "Kapman", ms["Kapman"], 0.5)
    figure("Floor: `cp` of those 200 MB", ms["copy"], "ms")
    ratio("Unitris", ms["Unitris"], "ms", "LTris", ms["LTris"])
    ratio("Floor: the wx template", ms["wx"], "ms", "LTris", ms["LTris"])
    ratio("Floor: the C template", ms["c"], "ms", "LTris", ms["LTris"])


def idle() -> None:
    states = {name: (command, "") for name, command in PEERS.items()}
    states["Launcher"] = ([DROPCADE], "")
    states |= {game: (play(game), "") for game in GAMES}
    states |= {"Unitris, paused": (play("unitris"), "Return p"),
               "Pacman, paused": (play("pacman"), "Return Return Left p")}
    # The sound device stays open for a few seconds after an effect.
    seen = in_turn(1, {name: trials.watched(command, keys, 3 if name in PEERS else 10, rest=8 if keys else 0)
                       for name, (command, keys) in states.items()})
    heading("Idle")
    for name, figures in seen.items():
        figure(f"{name}, wake-ups a second", figures["wakeups"], "", None if name in PEERS else 1)
    for name, peer in (("Launcher", "GNOME Games"), ("Launcher", "RetroArch"),
                       *((game, "Kapman") for game in GAMES), ("Unitris", "LTris")):
        ratio(f"{name}, private memory", seen[name]["private_mib"], "MiB", peer, seen[peer]["private_mib"])


def report_frames(what: str, figures: dict[str, float]) -> None:
    figure(f"{what}, frames a second", figures["fps"], "", least=60)
    figure(f"{what}, 99th percentile gap", figures["gap_p99_ms"], "ms", 20)


def largest_board() -> trials.Trial:
    return trials.watched(play("pacman"), "Return Right Right Return F11 Left", 3)


def playing() -> None:
    seen = in_turn(5, {"Kapman": trials.watched([*PEERS["Kapman"], "-qwindowgeometry", "800x900"], "Left", 3),
                       "Pacman": trials.watched(play("pacman"), "Return Return Left", 3), "largest": largest_board()})
    heading("In play")
    ratio("Pacman, processor time a frame", seen["Pacman"]["frame_ms"], "ms", "Kapman", seen["Kapman"]["frame_ms"], 0.5)
    ratio("Pacman, private memory", seen["Pacman"]["private_mib"], "MiB", "Kapman", seen["Kapman"]["private_mib"], 0.5)
    report_frames("Pacman", seen["Pacman"])
    report_frames("Largest board, full screen", seen["largest"])
    print(f"| Unitris, time a cell | {trials.unitris_pace()['ms']:.3f} ms | | | 250 ms |")
    for program in ("maze_bench", "deal_bench"):
        printed = subprocess.check_output([BUILD / "tests/bench" / program, "--benchmark_format=json"])
        for result in json.loads(printed)["benchmarks"]:
            figure(result["name"], result["real_time"], "ms", FRAME_MS)


def report_reactions() -> None:
    for name, figures in in_turn(1, {
            "Launcher, choosing a game": trials.reaction([DROPCADE], "", "Down Up"),
            "Target, choosing a preset": trials.reaction(play("target"), "", "Right Left"),
            "Unitris, moving a block": trials.reaction(play("unitris"), "Return", "Left Right"),
            "Unitris, dragging a block": trials.unitris_drag,
            "Pacman, in the menu": trials.reaction(play("pacman"), "", "Down Up"),
            "Millionaire, in the menu": trials.reaction(play("millionaire"), "", "Down Up")}).items():
        figure(name, figures["ms"], "ms", FRAME_MS)


def reactions() -> None:
    heading("From input to the screen")
    report_reactions()
    sound = trials.sound_delay()
    figure("From a key to its sound", sound["ms"], "ms", 30)
    figure("The same, the worst of 15", sound["worst_ms"], "ms", 30)


def scores() -> None:
    keys = {"Target": ("", "h"), "Unitris": ("", "h"), "Pacman": ("Down", "Return"), "Millionaire": ("Down", "Return")}
    heading("Opening 100,000 scores")
    for game, (before, timed) in keys.items():
        seen = in_turn(3, {"full": trials.opening(play(game, "--data", full_data()), before, timed),
                           "none": trials.opening(play(game, "--data", SCRATCH / "none"), before, timed)})
        ratio(game, seen["full"]["ms"], "ms", "with none", seen["none"]["ms"])


def large_screen() -> None:
    timed = {"Kapman": trials.start(PEERS["Kapman"]), "GNOME Games": trials.start(PEERS["GNOME Games"]),
             "Launcher": trials.start([DROPCADE]), "wx": trials.start(WX_TEMPLATE)}
    timed |= {game: trials.start(play(game)) for game in GAMES}
    in_turn(1, timed)
    seen = in_turn(5, timed)
    heading("At 3840 × 2160 and 200 %")
    for name, peer in (("Launcher", "GNOME Games"), *((game, "Kapman") for game in GAMES)):
        ratio(f"{name}, start to painted", seen[name]["ms"], "ms", peer, seen[peer]["ms"], 0.5)
    ratio("Floor: the wx template", seen["wx"]["ms"], "ms", "Kapman", seen["Kapman"]["ms"])
    report_frames("Pacman's largest board, full screen", in_turn(3, {"": largest_board()})[""])
    report_reactions()


if __name__ == "__main__":
    sections = {section.__name__: section for section in (starts, idle, playing, reactions, scores, large_screen)}
    for wanted in sys.argv[1:]:
        sections[wanted]()
