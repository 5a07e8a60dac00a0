import math
import shutil
import sqlite3
from contextlib import closing

import pytest

from harness.bystander import Bystander
from harness.target import SHIELD, SUMMARY, Shooter, score_text
from harness.waiting import until
from harness.windows import shape_of

RED, YELLOW = (0xD7, 0x26, 0x1E), (0xFF, 0xCF, 0x26)
TEN_SHOTS = [(0, 0), (15, 0), (0, -30), (-18, 24), (3, 4), (-45, 0), (0, 60), (70, 70), (36, -48), (-9, -12)]


@pytest.fixture
def shooter(dropcade):
    return Shooter(dropcade)


def stored(dropcade, query):
    with closing(sqlite3.connect(dropcade.data / "games/target/history.sqlite3", timeout=30)) as history:
        return history.execute(query).fetchall()


def has_crosshair(desktop):
    cursor = desktop.cursor()
    seen = [divmod(index, cursor.width) for index, pixel in enumerate(cursor.cursor_image) if pixel >> 24 > 100]
    rows, columns = {y for y, _ in seen}, {x for _, x in seen}
    return len(columns) > 25 and all(min(line) + max(line) == pytest.approx(2 * hot, abs=1)
                                     for line, hot in ((columns, cursor.xhot), (rows, cursor.yhot)))


def test_drop_choose_play(dropcade, desktop, shooter):
    dropcade.unbundle()
    launcher = dropcade.start_launcher() if dropcade.is_wine else dropcade.start()
    dropcade.sees("Dropcade", "No games yet")
    shutil.copy(dropcade.plugin("target"), dropcade.user_plugins)
    dropcade.sees("Dropcade", "|Target|")
    desktop.focused("Dropcade")
    desktop.press("Return")
    until("the launcher to hide, and no console to open", lambda: [w.title for w in desktop.windows()] == ["Target"])

    shooter.start_round()
    for right, down in TEN_SHOTS:
        shooter.shoot(right, down)
        assert desktop.taskbar() == []
    said = shooter.summary()
    for number, shot in enumerate(TEN_SHOTS, 1):
        assert f"|{number}|{score_text(*shot)}" in said
    assert "|Classic: 55.33 of 100|New personal best!|Targets let pass|0|" in said and "|0.00 (miss)|" in said
    until("the summary alone", lambda: len(desktop.windows()) == 1)
    assert desktop.taskbar() == [SUMMARY]

    desktop.press("Escape")
    desktop.focused("Dropcade")
    desktop.press("Alt_L+F4")
    assert launcher.wait(30) == 0
    dropcade.start_launcher()
    dropcade.sees("Dropcade", "|Classic: 55.33 of 100|", "|Today, ")


def test_t1_t5_the_window_is_the_target(dropcade, desktop, shooter):
    Bystander(desktop)
    dropcade.start("play", "target", "--seed", "1")
    sign = desktop.focused("Target")
    assert sign.centre == (640, 400)
    dropcade.sees("Target", "Enter or click to start")
    desktop.click(*sign.centre)
    desktop.focused(SHIELD)

    target = shooter.shoot(0, -45)
    # One seed gives one round on both systems.
    assert (target.x, target.y, target.width, target.height) == (69, 169, 150, 150)
    assert "ABOVE" in sign.states and desktop.taskbar() == [Bystander.TITLE]
    assert "ABOVE" in target.states or dropcade.is_wine and target in desktop.overlays()
    assert desktop.windows()[0].title == Bystander.TITLE
    cut = shape_of(desktop.x, target)
    assert len(cut) == pytest.approx(math.pi * 75**2, rel=0.01)
    assert max(math.hypot(x + 0.5 - 75, y + 0.5 - 75) for x, y in cut) < 75.6

    def shows_score():
        picture = desktop.screenshot(target)
        white = [(x, y) for x, y in cut if min(picture.getpixel((x, y))) > 240]
        return picture if len(white) > 400 and all(math.hypot(x - 75, y - 75) < 70 for x, y in white) else None
    picture = until("the score over the rings", shows_score)
    assert picture.getpixel((75, 7)) == pytest.approx(RED, abs=2)
    assert picture.getpixel((65, 22)) == pytest.approx(YELLOW, abs=2)
    assert picture.getpixel((3, 3)) == pytest.approx(Bystander.COLOUR, abs=2)
    assert "|1|4.00|" in shooter.end_round()


@pytest.mark.parametrize("_", [
    pytest.param("compositor"),
    pytest.param("no compositor", marks=[pytest.mark.desktop(compositor=False), pytest.mark.linux_only])])
def test_t7_t8_no_click_lands_in_another_program(dropcade, desktop, shooter, _):
    bystander = Bystander(desktop)
    dropcade.start("play", "target", "--seed", "428")  # with long waits between its targets
    shooter.start_round()
    corners = [(1, 30), (1270, 30), (1270, 760), (640, 400)]
    desktop.move(*corners[0])
    until("the crosshair", lambda: has_crosshair(desktop))
    assert desktop.screenshot().getpixel(corners[2]) == pytest.approx(Bystander.COLOUR, abs=2), "the desktop shows"

    def click_about():
        for place in corners:
            for button in (1, 2, 3):
                desktop.click(*place, button)
        assert has_crosshair(desktop)
    click_about()  # early
    shooter.shoot(300, -200)  # wide
    shooter.shoot(0, 0)
    click_about()  # at a target that has been hit
    until("the target to hide", lambda: not shooter.target())
    click_about()  # late
    said = shooter.end_round()
    assert "|1|0.00 (miss)|" in said and "|2|10.00|" in said and "|3|" not in said
    assert bystander.button_events() == 0

    until("the shield to go", lambda: not desktop.find(SHIELD))
    desktop.click(*corners[2])
    until("the pointer to be free again", bystander.button_events)


def test_t9_switching_away_pauses_and_frees_the_pointer(dropcade, desktop, shooter):
    bystander = Bystander(desktop)
    dropcade.start("play", "target")
    shooter.start_round()
    desktop.activate(desktop.window(Bystander.TITLE))
    dropcade.sees("Target", "Paused", "to resume", "Esc")
    until("the shield to go", lambda: not desktop.find(SHIELD))
    desktop.click(100, 100)
    until("a click to get through", bystander.button_events)

    assert desktop.windows()[-1].title == "Target" or dropcade.is_wine and shooter.target() in desktop.overlays()
    desktop.click(640, 400)
    desktop.focused(SHIELD)
    shooter.shoot(15, 0)
    assert "|1|8.00|" in shooter.end_round()


def test_t9_five_unshot_targets_pause(dropcade, desktop, shooter):
    dropcade.start("play", "target")
    shooter.start_round()
    until("the shield to go", lambda: not desktop.find(SHIELD), seconds=60)
    dropcade.sees("Target", "Paused")
    desktop.focused("Target")
    assert "|Targets let pass|5|" in shooter.end_round()


@pytest.mark.linux_only
def test_g4_the_machines_sleep_pauses(dropcade, desktop, shooter):
    dropcade.start("play", "target")
    shooter.start_round()
    desktop.sleep_through(dropcade.game_processes()[0], seconds=5.5)
    dropcade.sees("Target", "Paused")
    desktop.focused("Target")
    assert "|Targets let pass|0|" in shooter.end_round()


def test_g6_a_practice_round_survives_a_kill_before_its_summary(dropcade, desktop, shooter):
    dropcade.start("play", "target")
    desktop.focused("Target")
    desktop.press("Right")
    dropcade.sees("Target", "Warm-up")
    shooter.start_round()
    for _ in range(5):
        assert shooter.shoot(60, 0).width == 240
    until("the result", lambda: "Warm-up: 25.00 of 50" in (game.get("result") for game in dropcade.listed()["games"]))
    dropcade.game_processes()[0].kill()
    until("its windows to go", lambda: not desktop.windows())

    dropcade.start("play", "target")
    desktop.focused("Target")
    desktop.press("h")
    assert "|Warm-up: 25.00 of 50|Your last round|" in shooter.summary()
    assert stored(dropcade, "SELECT score FROM shots WHERE reaction_ms BETWEEN 0 AND 2000") == [(500,)] * 5


def test_g6_the_player_is_told_when_saving_fails(dropcade, desktop, shooter):
    (dropcade.data / "games").mkdir(parents=True)
    (dropcade.data / "games/target").mkdir(mode=0o555)
    dropcade.start("play", "target")
    shooter.start_round()
    shooter.shoot(0, 0)
    said = shooter.end_round()
    assert "Saving failed" in said and "|1|10.00|" in said
    shooter.start_round(SUMMARY)


@pytest.mark.parametrize("written_on", ["linux", "windows"])
def test_a_history_from_either_build_opens_in_polish(dropcade, desktop, samples, written_on):
    shutil.copytree(samples("target") / written_on, dropcade.data / "games/target")
    dropcade.set_language("pl")
    dropcade.start("play", "target")
    desktop.focused("Tarcza")
    desktop.press("h")
    dropcade.sees("Tarcza: podsumowanie", "|Klasyczna: 55,33 z 100|", "|Najlepszy strzał|10,00|", "9,33",
                  "0,00 (pudło)")


@pytest.mark.parametrize("percent", [150, 200])
@pytest.mark.parametrize("left", [
    pytest.param(0, marks=pytest.mark.desktop(size=(1920, 1080))),
    pytest.param(1920, marks=[pytest.mark.desktop(size=(3840, 1080), monitors=2), pytest.mark.full])])
def test_g5_windows_land_wholly_on_one_screen_at_the_right_size(dropcade, desktop, shooter, left, percent):
    dropcade.set_scale(percent)
    screen = (left, 0, 1920, 1080)
    desktop.move(300, 300)
    bystander = Bystander(desktop)
    desktop.move(left + 500, 500)
    dropcade.start("play", "target", "--seed", "1")
    sign = desktop.focused("Target")
    assert sign.width == sign.height == 150 * percent // 100 and sign.centre == pytest.approx((left + 960, 540), abs=2)
    shooter.start_round()
    target = shooter.shoot(30 * percent // 100, 0)
    assert target.width == sign.width and target.within(*screen)
    desktop.click(300, 300)
    said = shooter.end_round()
    assert "|1|6.0" in said or "|1|5.9" in said
    assert desktop.window(SUMMARY).within(*screen) and bystander.button_events() == 0

    desktop.move(left + 500, 500)
    dropcade.start_launcher()
    launcher = desktop.focused("Dropcade")
    assert launcher.within(*screen) and launcher.width == pytest.approx(880 * percent / 100, abs=2)
