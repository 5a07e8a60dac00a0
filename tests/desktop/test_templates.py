"""The templates' games, played as they are."""
from harness.templates import play_snake, solve_lamps

NAME = "Template Game"


def result(dropcade, game):
    return next(entry["result"] for entry in dropcade.listed()["games"] if entry["id"] == game)


def test_the_c_template_plays_and_keeps_its_scores(dropcade):
    dropcade.install("c-template")
    game = dropcade.start("play", "c-template", "--seed", "1")
    play_snake(dropcade, NAME)
    assert game.wait(30) == 0 and result(dropcade, "c-template") == "Apples: 0"
    assert (dropcade.data / "games/c-template/scores-1.txt").read_text().split() == ["0"]


def test_the_wx_template_plays_in_polish_and_remembers(dropcade, desktop):
    dropcade.install("wx-template")
    dropcade.set_language("pl")
    game = dropcade.start("play", "wx-template", "--seed", "1")
    assert solve_lamps(dropcade, NAME) == 6
    dropcade.sees(NAME, "Ułożone w 6 ruchach")
    desktop.press("Escape")
    assert game.wait(30) == 0 and result(dropcade, "wx-template") == "Ułożone w 6 ruchach"

    dropcade.start("play", "wx-template")
    desktop.focused(NAME)
    desktop.press("Left", "Return")
    dropcade.sees(NAME, "Ruchy: 1. Ułożone: 1. Najmniej ruchów: 6.")
