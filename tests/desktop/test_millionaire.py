"""Millionaire, played through its window. Questions are read as a screen reader would, and looked up in the data."""
import re
import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest

from harness.builds import ROOT
from harness.bystander import Bystander
from harness.waiting import until

QUESTIONS = ROOT / "plugins/millionaire/assets/questions"
TITLES = {"en": "Millionaire", "pl": "Milioner"}
# Places on the 1200 x 720 sheet that the game zooms to fit its window.
START, CONFIRM, WALK = (600, 402), (755, 682), (790, 44)
ANSWERS = {"a": (230, 540), "b": (690, 540), "c": (230, 610), "d": (690, 610)}
LIFELINES = {"50:50": (84, 44), "phone": (220, 44), "audience": (356, 44)}


class Contestant:
    def __init__(self, dropcade, language="en", env=None):
        self.dropcade, self.desktop = dropcade, dropcade.desktop
        self.language, self.title = language, TITLES[language]
        dropcade.set_language(language)
        self.process = dropcade.start("play", "millionaire", "--seed", "6", env=env)
        self.desktop.focused(self.title)
        self.sees("|Start|")
        self.number, self.right, self.wrong, self.explanation = -1, "", "", ""

    def sees(self, *wanted):
        def says_all():
            said = self.dropcade.text(self.title)
            if all(part in said for part in wanted):
                return said
            if re.search(r"\|(Paused|Pauza)\. ", said):  # A machine that stalls for seconds is taken to have slept.
                self.press("x")
        try:
            return until(repr(wanted), says_all, 60)
        except TimeoutError:
            raise AssertionError(f"never saw {wanted} in {self.dropcade.text(self.title)!r}") from None

    def reads(self, *wanted):
        """All that the window says once it says `wanted`. The first reading may have begun before it changed."""
        self.sees(*wanted)
        return self.sees(*wanted)

    def press(self, *keys):
        self.desktop.press(*keys)

    def on_screen(self, place):
        window = self.desktop.window(self.title)
        zoom = min(window.width / 1200, window.height / 720)
        return round(window.centre[0] + (place[0] - 600) * zoom), round(window.centre[1] + (place[1] - 360) * zoom)

    def click(self, place, times=1):
        spot = self.on_screen(place)
        for _ in range(times):
            self.desktop.click(*spot)

    def read(self):
        """Waits for the next question, and finds its keys: `right` is one letter, or four for an ordering task."""
        self.number += 1
        name = f"level-{self.number:02}.tsv" if self.number else "ordering.tsv"
        lines = (QUESTIONS / self.language / name).read_text(encoding="utf-8").splitlines()[1:]
        rows = [[" ".join(cell.split()) for cell in line.split("\t")] for line in lines]

        def on_view():
            said = self.dropcade.text(self.title)
            shown = {text: letter.lower() for letter, text in re.findall(r"\|([A-D]): ([^|]+)", said)}
            return next(((row, shown) for row in rows if f"|{row[1]}|" in said and set(row[2:6]) == set(shown)), None)
        row, shown = until(f"a question from {name}", on_view)
        letters = "".join(shown[text] for text in row[2:6])
        self.right, self.wrong = (letters[0], letters[1]) if self.number else (letters, letters[::-1])
        self.explanation = row[6]

    def answer(self, keys):
        self.press(*keys, "Return", "space")

    def begin(self):
        """From the menu, or from the scoreboard after a game, to the qualifying round."""
        self.press("Return")
        self.sees("|Begin (Enter)|" if self.language == "en" else "|Zaczynamy (Enter)|")
        self.number = -1
        self.go_on()

    def go_on(self):
        self.press("Return")
        self.read()

    def reach(self, number):
        self.begin()
        while self.number < number:
            self.answer(self.right)
            self.go_on()

    def points(self):
        return re.search(r"([\d,]+) points\|", self.sees("|Reached ").partition("|Reached ")[2])[1]

    def seconds_left(self):
        return int(re.search(r"\|(\d+) s left", self.sees(" s left"))[1])

    def sign(self, name):
        """From the ending to the scoreboard."""
        self.press("Return")
        self.desktop.focused("Your name")
        self.desktop.type(name)
        self.press("Return")
        self.desktop.focused(self.title)
        self.sees(f"; {name}; ")

    def open_scoreboard(self):
        self.press("Down", "Return")
        return self.reads("|Page 1 of ")

    def close(self):
        self.press("Alt_L+F4")
        assert self.process.wait(60) == 0
        until("the window to go", lambda: not self.desktop.find(self.title))


def data_file(dropcade, name):
    folder = dropcade.data / "games/millionaire"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name


def test_m1_the_menu_leads_to_authors_and_scoreboard_by_keyboard(dropcade):
    player = Contestant(dropcade)
    player.sees("|Start|Scoreboard|Your own questions|Authors|", "Arrows: choose")
    player.press("Down", "Down", "Down", "Return")
    player.sees("The Dropcade contributors")
    player.press("Escape")
    player.sees("|Start|")
    assert "No games yet" in player.open_scoreboard()
    player.press("Escape")
    player.sees("|Start|")
    assert not data_file(dropcade, "questions.sqlite3").exists(), "the menu must not pay for the questions"
    player.press("Return")
    player.sees("Begin (Enter)")
    player.press("Escape")
    player.sees("|Start|")
    player.press("Escape")
    assert player.process.wait(60) == 0
    assert not data_file(dropcade, "scores.sqlite3").exists()


def test_m4_to_the_million_and_the_scoreboard_after_a_restart(dropcade):
    player = Contestant(dropcade)
    player.reach(12)
    player.sees("Question 12 of 12, for $1,000,000", "guaranteed $40,000")
    player.answer(str("abcd".index(player.right) + 1))
    player.sees("You are a millionaire! $1,000,000", player.explanation)
    points = player.points()
    player.sign("Winner")
    player.close()
    row = rf"\|1; Winner; {points}; \$1,000,000; Won the million; \d{{4}}-\d\d-\d\d \d\d:\d\d\|"
    assert re.search(row, Contestant(dropcade).open_scoreboard())


def test_m7_m8_wrong_answers_on_each_side_of_a_guaranteed_sum_and_walking_away(dropcade):
    player = Contestant(dropcade)
    rows = []
    for name, number, money in [("Below", 2, "$0"), ("Above", 3, "$1,000")]:
        player.reach(number)
        player.answer(player.wrong)
        said = player.reads(f"Wrong answer. You take home {money} {player.right.upper()}: ", player.explanation)
        assert re.search(rf"\|{player.right.upper()}: [^|]+ \(right\)\|", said)
        rows.append(f"; {name}; {player.points()}; {money}; Wrong answer; ")
        player.sign(name)
    player.reach(4)
    player.press("w")
    player.sees("Walk away with $2,000?")
    player.press("Return")
    player.sees("Walked away. You take home $2,000", player.explanation)
    rows.append(f"; Walker; {player.points()}; $2,000; Walked away; ")
    player.sign("Walker")
    player.close()

    player = Contestant(dropcade)
    player.open_scoreboard()
    player.press("m")
    player.sees(*(f"|{place}{row}" for place, row in zip("321", rows)))


def test_m9_all_three_lifelines_by_key(dropcade):
    player = Contestant(dropcade)
    player.reach(1)
    player.press("f", "space", "p", "space", "v", "space")
    said = player.reads("50:50 (F), used", "Phone (P), used", "Audience (V), used", "Your friend says: ", "votes: ")
    left = re.findall(r"\|([A-D]): ", said)
    votes = {letter: int(share) for letter, share in re.findall(r"([A-D]) (\d+)%", said.partition("votes: ")[2])}
    assert len(left) == 2 and player.right.upper() in left
    assert sum(votes.values()) == 100 == sum(votes[letter] for letter in left)
    player.answer(player.right)
    player.go_on()
    player.press("f", "p", "v", player.right)
    said = player.reads("(chosen)")
    assert len(re.findall(r"\|[A-D]: ", said)) == 4 and "friend says" not in said and "votes:" not in said


def test_the_mouse_alone_plays_and_a_double_click_answers_nothing(dropcade):
    player = Contestant(dropcade)
    player.click(START, times=2)
    player.sees("Begin (Enter)")
    player.click(CONFIRM, times=2)
    player.read()
    for letter in player.right:
        player.click(ANSWERS[letter], times=2)
    player.click(CONFIRM)
    player.sees("The right order!")
    player.click(CONFIRM, times=2)
    player.read()
    player.click(LIFELINES["50:50"], times=2)
    player.sees("50:50 (F), used", "Choose: ")
    player.click(ANSWERS[player.right], times=2)
    player.sees("(chosen)", "Is that final?")
    player.click(CONFIRM)
    player.sees("Right! +", player.explanation)
    player.click(CONFIRM, times=2)
    player.read()
    player.click(WALK)
    player.sees("Walk away with $500?")
    player.click(CONFIRM)
    player.sees("Walked away. You take home $500")


def test_g3_arrows_choose_and_a_held_key_acts_once(dropcade, desktop):
    player = Contestant(dropcade)
    player.reach(1)
    player.press("Down", *{"a": [], "b": ["Right"], "c": ["Down"], "d": ["Right", "Down"]}[player.right], "Return")
    player.sees("Is that final?")
    desktop.key("Return", True)  # It repeats all through the suspense.
    player.sees("Right! +")
    for _ in range(10):
        assert "Next question (Enter)" in player.sees("Question 1 of 12")
    desktop.key("Return", False)
    player.go_on()


def test_m5_m13_the_clock_and_multiplier_fall_while_the_player_is_away(dropcade, desktop):
    player = Contestant(dropcade)
    player.begin()
    until("the clock to run", lambda: player.seconds_left() < 15)
    other = Bystander(desktop)
    desktop.focused(other.TITLE)
    clock = r"\|(\d+) s left, multiplier ×([\d.]+)"
    seconds, multiplier = re.search(clock, player.sees(" s left")).groups()
    later = until("the clock to run on", lambda: (now := re.search(clock, player.sees("|Qualifying"))) and
                  int(now[1]) <= int(seconds) - 2 and now)
    assert float(later[2]) < float(multiplier)
    player.sees("Out of time, but the game goes on")
    assert desktop.active().title == other.TITLE


@pytest.mark.full
def test_m8_no_answer_in_time_ends_the_game_though_the_player_left_during_a_lifeline(dropcade, desktop):
    player = Contestant(dropcade)
    player.reach(3)
    player.press("p")
    player.sees("Your friend says")
    other = Bystander(desktop)
    desktop.focused(other.TITLE)
    player.sees("Out of time. You take home $1,000")
    desktop.activate(desktop.window(player.title))
    desktop.focused(player.title)
    player.sign("Late")
    player.sees("; $1,000; Out of time; ")


def test_g4_the_machines_sleep_stops_the_clock(dropcade):
    player = Contestant(dropcade)
    player.reach(1)
    until("the clock to run", lambda: player.seconds_left() < 30)
    dropcade.desktop.sleep_through(dropcade.game_processes()[0], 3)
    left = int(re.search(r"\|(\d+) s left", player.reads("Paused"))[1])
    player.press("space")
    until("the clock to run again", lambda: player.seconds_left() < left)


@pytest.mark.linux_only
def test_g4_nothing_wakes_while_the_game_waits_for_the_player(dropcade):
    def falls_still():
        before = game.num_ctx_switches().voluntary
        with pytest.raises(psutil.TimeoutExpired):
            game.wait(1)
        return game.num_ctx_switches().voluntary - before <= 1
    player = Contestant(dropcade)
    game = dropcade.game_processes()[0]
    until("the menu to idle", falls_still)
    player.begin()
    player.answer(player.right)
    player.sees("The right order!")
    until("the stage to idle", falls_still)


def test_g6_a_result_survives_a_kill_and_a_closed_window(dropcade, desktop):
    player = Contestant(dropcade)
    player.reach(1)
    player.answer(player.wrong)
    player.sees("Wrong answer")
    dropcade.game_processes()[0].kill()
    until("the window to go", lambda: not desktop.find(player.title))
    first_explanation = player.explanation

    player = Contestant(dropcade)
    player.reach(1)
    assert player.explanation != first_explanation, "M6: the same seed must not ask the same question again"
    player.answer(player.right)
    player.sees("Right! +")
    player.close()
    said = Contestant(dropcade).open_scoreboard()
    assert "; $0; Wrong answer; " in said and "; $500; Walked away; " in said


def test_g6_a_damaged_file_is_kept_and_the_player_told(dropcade, desktop):
    file = data_file(dropcade, "questions.sqlite3")
    file.write_text("not a database, but long enough to be taken for one" * 9)
    player = Contestant(dropcade)
    player.press("Return")
    desktop.focused("Trouble with saved data")
    player.press("Return")
    desktop.focused(player.title)
    player.sees("Begin (Enter)")
    player.go_on()
    assert file.with_name("questions.sqlite3.damaged-1").read_text().startswith("not a database")


def test_the_scoreboard_sorts_and_turns_pages(dropcade):
    file = data_file(dropcade, "scores.sqlite3")
    shutil.copy(ROOT / "plugins/millionaire/tests/samples/scores-1.sqlite3", file)
    with closing(sqlite3.connect(file)) as scores, scores:
        scores.executemany("INSERT INTO scores (name, points, money, ending, played) VALUES (?, ?, 1000, 2, 0)",
                           [(f"Guest {number}", 5000 + number) for number in range(9)])
    player = Contestant(dropcade)
    player.open_scoreboard()
    player.sees("|1; Żółć; 21,000; $1,000,000; Won the million; ", "|2; Guest 8; ", "Page 1 of 2")
    player.press("Next")
    player.sees("|11; 遊戲; 4,200; $5,000; Walked away; ", "|12; A & B; 900; $0; Out of time; ")
    player.press("m")
    player.sees("|2; 遊戲; ", "Page 1 of 2")


def test_a_long_question_with_two_answers_wraps_inside_its_lozenge(dropcade, desktop):
    def ink():
        """Where the question's letters reach, as shares of its widget's width and height."""
        widget = desktop.screenshot().crop((*player.on_screen((0, 390)), *player.on_screen((920, 498))))
        found = widget.getchannel("R").point(lambda red: 255 * (red > 175)).getbbox() or (0, 0, 0, 0)
        return [edge / length for edge, length in zip(found, widget.size * 2)]
    player = Contestant(dropcade)
    player.press("Return")  # It stores the questions.
    player.sees("Begin (Enter)")
    player.press("Escape")
    player.sees("|Start|")
    text = "Is this, a question that goes on and on, " * 12 + "whole?"
    with closing(sqlite3.connect(data_file(dropcade, "questions.sqlite3"))) as bank, bank:
        bank.execute("UPDATE questions SET text = ?, a = ?, b = 'No', c = '', d = '' WHERE level = 1",
                     (text, "Yes, " * 25 + "it is"))
    player.begin()
    player.answer(player.right)
    player.press("Return")
    assert re.findall(r"\|([A-D]): ", player.reads(text)) == ["A", "B"]
    left, top, right, bottom = until("several lines", lambda: (box := ink())[3] - box[1] > 0.6 and box)
    assert 0.05 < left and right < 0.95 and 0.04 < top and bottom < 0.96


@pytest.mark.desktop(size=(1024, 768))
def test_g1_g5_g7_polish_on_a_small_screen_and_in_full_screen(dropcade, desktop):
    def is_gold(place):
        red, green, blue = desktop.screenshot().getpixel(player.on_screen(place))
        return red > 200 and green > 150 and blue < 140
    player = Contestant(dropcade, "pl")
    assert desktop.window(player.title).within(0, 0, 1024, 768)
    player.reach(1)
    player.sees("Pytanie 1 z 12, za 500 zł")
    player.press("F11")
    until("full screen", lambda: desktop.window(player.title).height == 768)
    edge_of_d = (880, 610)
    assert not is_gold(edge_of_d)
    player.press("d")
    until("answer D to turn gold", lambda: is_gold(edge_of_d))
