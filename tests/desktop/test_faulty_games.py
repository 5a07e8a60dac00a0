"""Whatever a game does, the launcher comes back and says what happened."""
import pytest

from harness.waiting import until

TITLE = "Dropcade"
STAGES = {"loading": "while starting", "playing": "during play", "quitting": "while quitting"}


def launch(dropcade, *games):
    dropcade.unbundle()
    for game in games:
        dropcade.install(game)
    dropcade.start_launcher()


def play(desktop, game):
    desktop.focused(TITLE)
    desktop.press("Escape")
    desktop.type(game)
    desktop.press("Return")


@pytest.mark.parametrize(("fault", "told"), [("crash", "crashed"), ("abort", "aborted"),
                                             ("exit", "exited unexpectedly"), ("vanish", "exited unexpectedly")])
def test_a_sudden_end_is_explained_and_the_log_offered(dropcade, desktop, fault, told):
    launch(dropcade, "plain", *(f"{fault}-{stage}" for stage in STAGES))
    for stage, when in STAGES.items():
        game = f"{fault}-{stage}"
        play(desktop, game)
        desktop.focused(f"Something went wrong with {game}")
        dropcade.sees(f"Something went wrong with {game}", f"It {told} {when}")
        desktop.press("Right", "Return")
        desktop.focused(f"Log of {game}")
        dropcade.sees(f"Log of {game}", f"last words while {stage}")
        desktop.press("Escape")
    play(desktop, "plain")
    dropcade.sees(TITLE, "|plain Version", "|R&D")


def test_a_game_that_cannot_start_is_explained(dropcade, desktop):
    reasons = {"needs-helper": f"needs the library libhelper{dropcade.suffix}", "no-entry": "dropcade_entry",
               "refuses": "|The dice are & <b>missing</b>.|"}
    launch(dropcade, *reasons)
    for game, reason in reasons.items():
        play(desktop, game)
        dialog = desktop.focused(f"Something went wrong with {game}")
        dropcade.sees(dialog.title, reason)
        assert [window.title for window in desktop.windows()] == [TITLE, dialog.title], "and no system error box"
        desktop.press("Return")


@pytest.mark.parametrize(("stage", "told"), [("loading", "long time to start"), ("playing", "stopped answering"),
                                             ("quitting", "long time to quit")])
def test_a_hung_game_can_be_ended(dropcade, desktop, stage, told):
    launch(dropcade, f"hang-{stage}")
    play(desktop, "hang")
    dialog = desktop.focused(f"hang-{stage} is not responding")
    dropcade.sees(dialog.title, told, "|Wait|", "|End the game|", "|Show the log|")
    desktop.press("Right", "Return")
    until("the game to end", lambda: not dropcade.game_processes())
    desktop.focused(TITLE)
    dropcade.sees(TITLE, "|Play (Enter)|")


@pytest.mark.parametrize("answered", [True, False])
def test_a_hung_game_can_be_waited_for(dropcade, desktop, answered):
    launch(dropcade, "hang-playing")
    play(desktop, "hang")
    desktop.focused("hang-playing is not responding")
    if answered:
        desktop.press("Return")
        until("the launcher to hide again", lambda: not desktop.windows())
    (desktop.home / "go-on").touch()
    dropcade.sees(TITLE, "|R&D")
    until("the launcher alone", lambda: [window.title for window in desktop.windows()] == [TITLE])


def test_a_flood_of_output_neither_blocks_nor_fills_the_disk(dropcade, desktop):
    launch(dropcade, "flood")
    play(desktop, "flood")
    dropcade.sees(TITLE, "|R&D")
    log = (dropcade.data / "logs/flood.log").read_bytes()
    assert len(log) <= 512 * 1024 and b"line 000000" in log and b"line 002999" in log


def test_an_enter_that_is_still_held_does_not_dismiss_the_message(dropcade, desktop):
    launch(dropcade, "refuses")
    desktop.focused(TITLE)
    desktop.key("Return", True)
    dialog = desktop.focused("Something went wrong with refuses")
    desktop.hold_for_repeats()
    desktop.key("Return", False)
    dropcade.sees(dialog.title, "The dice")
