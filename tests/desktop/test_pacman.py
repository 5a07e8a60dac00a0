import re
import shutil
import time

import psutil
import pytest

from harness.builds import ROOT
from harness.bystander import Bystander
from harness.stored import seal
from harness.waiting import until

MENU = "Pacman"
POOL = "Pacman: Pool, Hard"
REEF = "Pacman: Reef, Normal"
OCEAN = "Pacman: Ocean, Easy"
WAITING = "Press a direction key"
WATER = (0x06, 0x11, 0x22)
CARD = (0x10, 0x26, 0x42)
THREADS = ["pac-animation", "pac-clock", "pac-drops", "pac-expiry", "pac-ghosts", "pac-player"]


class Pacman:
    def __init__(self, dropcade, desktop, samples):
        self.dropcade, self.desktop, self.samples = dropcade, desktop, samples("pacman")
        self.folder = dropcade.data / "games/pacman"

    def use_samples(self, *names):
        """The saved game is on the Reef: 1180 points, the last life, a magnet and double points."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copy(self.samples / name, self.folder)

    def start(self):
        self.process = self.dropcade.start("play", "pacman", "--seed", "1")
        return self.shows(MENU, "Esc")

    def shows(self, title, *words):
        self.desktop.focused(title)
        return self.dropcade.sees(title, *words)

    def choose(self, item):
        """Opens an item of the main page, with keys alone."""
        items = re.findall("Continue|New Game|High Scores|How to Play|Keys|Exit", self.shows(MENU, "|Exit|"))
        self.desktop.press(*["Down"] * items.index(item), "Return")

    def new_game(self, title, *choices):
        self.choose("New Game")
        self.shows(MENU, "Board: ")
        self.desktop.press(*choices, "Return")
        return self.shows(title, WAITING)

    def open_ocean(self):
        """The ghosts take longest to come here."""
        return self.new_game(OCEAN, "Right", "Right", "Down", "Left")

    def swim(self, title, key="Left"):
        self.desktop.press(key)
        until("the game to run", lambda: "Score" in (said := self.dropcade.text(title)) and WAITING not in said)

    def play_to_the_end(self, title):
        """Returns the numbers of lives with which the game waited for a key."""
        lives = set()

        def is_over():
            if WAITING in (said := self.dropcade.text(title)):
                lives.add(int(re.search(r"lives (\d+)", said)[1]))
                self.desktop.press("Left")
            return self.desktop.find("Your name")
        until("the end of the game", is_over, 240)
        return lives

    def quit(self):
        self.choose("Exit")
        assert self.process.wait(60) == 0


@pytest.fixture
def game(dropcade, desktop, samples):
    return Pacman(dropcade, desktop, samples)


def figures(said):
    return re.search(r"Score \d+, time[^|]*", said)[0]


def colours(picture):
    return {colour: count for count, colour in picture.getcolors(1 << 24)}


def has_hero(picture):
    return any(red > 240 and 150 < green < 200 and blue < 75 for red, green, blue in colours(picture))


def test_p1_p2_p3_p9_enter_enter_left_plays_and_a_game_broken_off_goes_on(game, dropcade, desktop):
    menu = game.start()
    assert re.search("New Game.*High Scores.*Exit", menu) and "Continue" not in menu
    desktop.press("Return", "Return")
    game.shows(REEF, WAITING, "Score 0, time 0:00, level 1, lives 3.")
    desktop.press("Left")
    until("points and time", lambda: re.search(r"Score [1-9]\d+, time 0:(?!00)", dropcade.text(REEF)))
    desktop.press("p")
    paused = figures(game.shows(REEF, WAITING))
    desktop.press("Escape")
    game.shows(MENU, "Continue")
    until("the game's window to close", lambda: desktop.taskbar() == [MENU])
    game.quit()

    game.start()
    game.choose("Continue")
    assert figures(game.shows(REEF, WAITING)) == paused


def test_p10_p11_g6_a_whole_game_is_ranked_under_a_name_for_good(game, desktop):
    game.start()
    game.new_game(POOL, "Left", "Left", "Down", "Right")
    assert game.play_to_the_end(POOL) >= {3, 2, 1}
    score = re.search(r"(\d+) points", game.shows("Your name", "points"))[1]
    desktop.type("Ada & 7")
    desktop.press("Return")
    game.shows(MENU, "Ada & 7", score, "Board: Pool", "Difficulty: Hard")
    desktop.press("Escape")
    game.quit()

    assert "Continue" not in game.start()
    game.choose("High Scores")
    game.shows(MENU, "Ada & 7", score, "Pool, Hard")


def test_p3_g6_a_result_survives_a_kill_at_the_name_window(game, dropcade, desktop):
    game.use_samples("saved-games.dat")
    game.start()
    game.choose("Continue")
    said = game.shows(REEF, WAITING, "Score 1180, time 0:17, level 1, lives 1.")
    assert re.search(r"Magnet \d+ s\. Double \d+ s\.", said)
    game.play_to_the_end(REEF)
    for process in dropcade.game_processes():
        process.kill()
    until("the windows to go", lambda: not desktop.windows())
    assert "Continue" not in game.start()
    game.choose("High Scores")
    game.shows(MENU, "Player", "Reef, Normal", "|1 game|")


def test_new_game_over_a_saved_one_asks_and_the_ranking_filters(game, desktop):
    game.use_samples("saved-games.dat", "ranking.dat")
    game.start()
    game.choose("New Game")
    desktop.press("Return")
    game.shows("End the saved game?", "1180 points")
    desktop.press("Escape")
    game.shows(MENU, "Board: Reef")
    assert (game.folder / "saved-games.dat").exists()
    desktop.press("Return")
    game.shows("End the saved game?")
    desktop.press("Return")
    game.shows("Your name", "1180 points")
    desktop.press("Escape")
    game.shows(REEF, "Score 0,")
    desktop.press("Alt_L+F4")
    game.shows(MENU, "Saved: 0 points")

    game.choose("High Scores")
    assert re.search("Żółć & 遊戲.*12340.*5670.*1180.*890", game.shows(MENU, "|4 games|", "890"))
    desktop.press("Right", "Right", "Right")
    assert "5670" not in game.shows(MENU, "Board: Reef", "|3 games|")
    desktop.press("Down", "Right")
    assert "12340" not in game.shows(MENU, "Difficulty: Easy", "|1 game|", "890")


def test_g6_damaged_files_are_kept_and_reported(game, dropcade, desktop):
    game.use_samples("saved-games.dat", "ranking.dat")
    damaged = {file.name: file.read_bytes()[:-3] for file in game.folder.glob("*.dat")}
    for name, content in damaged.items():
        (game.folder / name).write_bytes(content)
    dropcade.start("play", "pacman")
    game.shows("Trouble with saved data", "damaged")
    desktop.press("Return")
    assert "Continue" not in game.shows(MENU, "Exit")
    game.choose("High Scores")
    game.shows("Trouble with saved data", "damaged")
    desktop.press("Return")
    game.shows(MENU, "No scores")
    assert {name: (game.folder / f"{name}.damaged-1").read_bytes() for name in damaged} == damaged


def test_g3_keys_can_be_rebound_for_good(game, desktop):
    game.start()
    game.choose("Keys")
    game.shows(MENU, "|W|", "|A|")
    desktop.press("Down", "Return")
    game.shows(MENU, "Press a key")
    desktop.press("j")
    assert "←|" not in game.shows(MENU, "|J|")
    desktop.press("Escape")
    game.quit()

    game.start()
    game.open_ocean()
    game.swim(OCEAN, "j")
    desktop.press("space")
    game.shows(OCEAN, "Paused")
    game.swim(OCEAN, "d")


def test_the_settings_of_version_1_open(game, desktop):
    game.use_samples("settings.sqlite3")
    game.start()
    game.new_game(OCEAN)
    game.swim(OCEAN, "j")


@pytest.mark.linux_only
def test_g3_wasd_is_in_its_place_on_a_cyrillic_layout(game, desktop):
    assert desktop.start(["setxkbmap", "ru"]).wait() == 0
    game.start()
    game.open_ocean()
    game.swim(OCEAN, "a")  # The harness still knows the keys by their US names.


def test_g4_p7_it_animates_until_the_player_switches_away(game, dropcade, desktop):
    game.start()
    game.open_ocean()
    game.swim(OCEAN)
    window, seen = desktop.window(OCEAN), set()
    until("five different frames", lambda: seen.add(hash(desktop.screenshot(window).tobytes())) or len(seen) >= 5)
    Bystander(desktop)
    dropcade.sees(OCEAN, "Paused")


def test_g4_a_key_let_go_in_another_window_is_not_held(game, dropcade, desktop):
    """The hero stands at the left end of a corridor. A held Up would take the turn to the energizer, not the dot."""
    tiles = "".join(row.ljust(15, "#") for row in ["", "#.", "#####o", "#_______.", "", "#_", "#-", "#h", *[""] * 7])
    resting_ghosts = "6000 42000 2 0 999999 0 " * 4
    archive = (f"1 0 0 0 0 0 2 1 0 0 0 0 0 1 3 0 0 0 0 0 15 15 225 {tiles} 1 3 1 6 0 0 6000 18000 1 1 0 0 0 "
               f"0 0 4 0 0 {resting_ghosts}0 0 0 0 0 0 6 0 0 0 0 0 0 0 0")
    game.use_samples()
    (game.folder / "saved-games.dat").write_bytes(seal(b"pacman-games", 1, archive.encode()))
    game.start()
    game.choose("Continue")
    game.shows(POOL, WAITING)
    desktop.key("Up", True)
    until("the game to run", lambda: "Score" in (said := dropcade.text(POOL)) and "ready" not in said)
    Bystander(desktop)
    desktop.focused(Bystander.TITLE)
    dropcade.sees(POOL, "Paused")
    desktop.key("Up", False)
    desktop.activate(desktop.window(POOL))
    desktop.focused(POOL)

    def points():
        said = dropcade.text(POOL)
        if WAITING in said:
            desktop.press("Right")
        return re.search(r"Score ([1-9]\d*)", said)
    assert until("some points", points)[1] == "10"


def test_two_copies_each_keep_their_game(game, desktop):
    game.start()
    game.new_game(REEF)
    first = game.process
    game.start()
    game.open_ocean()
    desktop.press("Escape")
    game.quit()
    game.process = first
    desktop.activate(desktop.window(REEF))
    desktop.focused(REEF)
    desktop.press("Escape")
    game.shows(MENU, "The latest of 2 saved games: ", "Reef")

    game.choose("New Game")
    desktop.press("Return")
    game.shows("End the saved game?", "Reef")
    desktop.press("Right", "Return")
    until("a new game", lambda: [window for window in desktop.windows() if window.title.startswith("Pacman: ")])
    first.kill()
    until("the windows to go", lambda: not desktop.windows())
    assert "(Ocean, Easy)|" in game.start()


@pytest.mark.linux_only
def test_p8_g4_six_named_threads_rest_after_the_machines_sleep_and_end_with_the_game(game, dropcade, desktop):
    game.start()
    game.open_ocean()
    game.swim(OCEAN)
    (process,) = dropcade.game_processes()
    ours = [thread for each in process.threads() if (thread := psutil.Process(each.id)).name().startswith("pac-")]
    assert sorted(thread.name() for thread in ours) == THREADS

    def wake_ups():
        return [thread.num_ctx_switches().voluntary for thread in ours]
    first = wake_ups()
    until("every thread to work", lambda: all(now > then + 10 for now, then in zip(wake_ups(), first)))

    desktop.sleep_through(process, 3.5)
    game.shows(OCEAN, "Paused")

    def rests_for_a_second():
        before = wake_ups()
        time.sleep(1)
        return wake_ups() == before
    until("a second with no wake-up", rests_for_a_second)
    desktop.press("Escape")
    game.shows(MENU, "Continue")
    until("the threads to end", lambda: not any(thread.is_running() for thread in ours))


@pytest.mark.linux_only
def test_a_game_is_saved_when_the_host_ends_it(game):
    game.start()
    game.open_ocean()
    game.swim(OCEAN)
    game.process.terminate()
    game.process.wait(60)
    assert "Ocean, Easy" in game.start()


@pytest.mark.desktop(size=(1024, 768))
def test_g5_g7_p6_windows_fit_a_small_screen_and_what_moves_leaves_no_trace(game, dropcade, desktop):
    game.start()
    menu = desktop.window(MENU)
    assert menu.within(0, 0, 1024, 768)
    until("the menu's look", lambda: desktop.screenshot(menu).getpixel((4, 4)) == WATER)
    game.open_ocean()
    window = desktop.window(OCEAN)
    assert window.within(0, 0, 1024, 768)
    lower_maze = (0, window.height // 2, window.width, window.height - 90)
    until("the hero", lambda: has_hero(desktop.screenshot(window).crop(lower_maze)))
    assert desktop.screenshot(window).getpixel((4, 4)) == WATER

    desktop.press("F11")
    until("full screen", lambda: desktop.window(OCEAN).height == 768)
    game.swim(OCEAN)
    until("some play", lambda: re.search("time 0:(?!0[01])", dropcade.text(OCEAN)))
    desktop.press("p")
    game.shows(OCEAN, WAITING)
    until("the card", lambda: colours(desktop.screenshot().crop((0, 70, 1024, 680))).get(CARD, 0) > 15_000)
    patched = until("a still screen", lambda: one if (one := desktop.screenshot()) == desktop.screenshot() else None)
    desktop.press("Escape")
    game.choose("Continue")
    game.shows(OCEAN, WAITING)
    desktop.press("F11")
    until("the same picture, drawn afresh", lambda: desktop.screenshot() == patched)


@pytest.mark.full
@pytest.mark.linux_only
@pytest.mark.desktop(window_manager=False, compositor=False)
def test_it_animates_on_wayland_where_drawing_goes_through_paint_events(dropcade, desktop):
    desktop.nest_mutter(xwayland=False)
    dropcade.start("play", "pacman", "--seed", "1")
    dropcade.sees(MENU, "New Game")
    desktop.move(640, 400)
    until("the menu", lambda: has_hero(desktop.screenshot()))
    desktop.press("Return", "Return")
    dropcade.sees(REEF, WAITING)
    until("the game to start", lambda: desktop.press("Left") or WAITING not in dropcade.text(REEF))
    seen = set()
    until("twenty different frames", lambda: seen.add(hash(desktop.screenshot().tobytes())) or len(seen) >= 20)


def test_g1_it_speaks_polish(game, dropcade, desktop):
    dropcade.set_language("pl")
    assert "Nowa gra" in game.start()
    desktop.press("Return", "Return")
    game.shows("Pacman: Rafa, Zwykła", "Naciśnij klawisz kierunku")


def test_p8_the_code_uses_no_timer_or_pool():
    sources = list((ROOT / "plugins/pacman").rglob("*.?pp"))
    forbidden = re.compile(r"wxTimer|wx/timer|kit/ui/(alarm|presence)|std::async|thread_pool")
    assert sources and not [source for source in sources if forbidden.search(source.read_text())]
