"""What the games sound like, heard through SDL's disk driver."""
import shutil
import time

import pytest
from test_millionaire import Contestant

from harness.media import Ear
from harness.target import Shooter
from harness.unitris import SECOND_IS_SPECIAL, Well
from harness.waiting import until


def log_of(dropcade, game):
    return (dropcade.data / f"logs/{game}.log").read_text()


def test_target_sounds_each_shot_as_what_it_was(dropcade):
    ear, shooter = Ear(dropcade, "target"), Shooter(dropcade)
    dropcade.start("play", "target")
    shooter.start_round()
    shooter.shoot(40, 0)
    ear.hears("appear")
    ear.hears("hit")
    assert not ear.has_heard("bullseye") and not ear.has_heard("miss")
    ear.forget()
    shooter.shoot(0, 0)
    ear.hears("bullseye")
    assert not ear.has_heard("hit")
    shooter.end_round()
    ear.hears("summary")


def test_unitris_has_effects_over_music_and_the_mute_key_silences_both_for_every_game(dropcade, desktop):
    ear = Ear(dropcade, "unitris")
    well = Well(dropcade, seed=SECOND_IS_SPECIAL)
    desktop.press("Return")
    ear.hears("classic", music=True)
    ear.hears("special")
    desktop.press("m")
    ear.hears_silence()
    desktop.press("Escape")
    well.says("Game over")
    desktop.press("Alt_L+F4")
    assert well.process.wait(30) == 0

    ear.sounds = dropcade.tree / "plugins/millionaire/sounds"
    player = Contestant(dropcade)
    player.begin()
    assert not any(ear.recording())
    player.press("m")
    ear.hears("sound-on")
    ear.hears("tension-1", music=True)


def test_millionaire_sounds_its_verdicts_and_its_tension_rises(dropcade):
    ear, player = Ear(dropcade, "millionaire"), Contestant(dropcade)
    for number in range(5):
        (player.go_on if number else player.begin)()
        if number in (0, 4):
            ear.hears("tension-2" if number else "tension-1", music=True)
        ear.forget()
        player.press(*(player.wrong if number == 4 else player.right), "Return")
        ear.hears({2: "guaranteed", 4: "wrong"}.get(number, "right"))
    assert not ear.has_heard("right")
    ear.hears_silence()


def test_pacman_sounds_its_pearls_and_once_paused_closes_the_device_and_rests(dropcade, desktop):
    ear = Ear(dropcade, "pacman")
    dropcade.start("play", "pacman", "--seed", "1")
    desktop.focused("Pacman")
    desktop.press("Return", "Return")
    desktop.focused("Pacman: Reef, Normal")
    ear.hears("ready")
    assert not ear.has_heard("pearl-low")
    desktop.press("Left")
    ear.hears("pearl-low")
    ear.hears("swim", music=True)
    desktop.press("p")
    ear.hears_silence()

    [game] = dropcade.game_processes()

    def wake_ups():
        return sum(type(game)(thread.id).num_ctx_switches().voluntary for thread in game.threads())
    first_seen = {}
    until("the device to close",
          lambda: time.monotonic() - first_seen.setdefault(len(ear.recording()), time.monotonic()) > 1)

    def wakes_at_most_once_a_second():
        before = wake_ups()
        time.sleep(2)
        return wake_ups() - before <= 2
    if not dropcade.is_wine:  # There each call to Wine's server counts as a wake-up, with or without sound.
        until("the game to rest", wakes_at_most_once_a_second)
    ear.forget()
    desktop.press("Right")
    ear.hears("swim", music=True)


@pytest.mark.linux_only  # Under Wine, closing the pipe fails no write.
def test_a_game_outlives_its_device_and_finds_it_again(dropcade, desktop):
    ear, well = Ear(dropcade, "unitris"), Well(dropcade)
    desktop.press("Return")
    ear.hears("start")
    ear.close()
    until("the loss to be noticed", lambda: "the device was lost" in log_of(dropcade, "unitris"))
    ear.plug()
    well.attempts("the music", lambda: ear.has_heard("classic", music=True))
    assert [window.title for window in desktop.windows()] == ["Unitris"]
    ear.close()
    desktop.press("Alt_L+F4")
    assert well.process.wait(30) == 0


def test_with_no_media_plugin_a_game_plays_in_silence(dropcade, desktop):
    ear = Ear(dropcade, "unitris")
    dropcade.unbundle()
    dropcade.user_plugins.mkdir(parents=True)
    shutil.copy(dropcade.plugin("unitris"), dropcade.user_plugins)
    well = Well(dropcade)
    desktop.press("m", "Return", "m", "Escape")
    well.says("Game over")
    desktop.press("Escape", "Escape")
    assert well.process.wait(30) == 0
    assert not ear.recording() and "media" not in log_of(dropcade, "unitris").split("\n", 1)[1]


def test_the_launcher_sets_the_volume_and_shows_a_games_mute(dropcade, desktop):
    ear = Ear(dropcade, "millionaire")
    dropcade.start_launcher()
    desktop.focused("Dropcade")
    dropcade.sees("Dropcade", "|Sound is on|")
    desktop.press("Control_L+f", "Tab", "Tab", "Tab", "Tab", "Return")
    dropcade.sees("Dropcade", "|Sound is off|")
    desktop.press("Tab", "Left", "Left", "Left")
    dropcade.sees("Dropcade", "|Sound is on|")
    desktop.press("Control_L+f")
    desktop.type("Millionaire")
    dropcade.sees("Dropcade", "|Millionaire Version ")
    desktop.press("Return")
    desktop.focused("Millionaire")
    desktop.press("Return")
    ear.hears("opening", gain=0.25)
    desktop.press("m", "Alt_L+F4")
    desktop.focused("Dropcade")
    dropcade.sees("Dropcade", "|Sound is off|")
