"""Millionaire with the user's own questions: getting them in, editing them, and playing them to a room."""
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from harness.builds import ROOT
from harness.dragging import drop_file
from harness.waiting import until
from test_millionaire import Contestant, data_file

POLISH_CSV = """Pytanie;Odpowiedź A;Odpowiedź B;Odpowiedź C;Odpowiedź D;Poprawna
Która rzeka płynie przez Kraków?;Odra;Wisła;Warta;Bug;B
"Żubr jest ssakiem; prawda?";Tak;Nie;;;A
Które miasta leżą nad morzem?;Gdańsk;Gdynia;Łódź;A i B;D
Ile nóg ma pająk?;6;8;10;12;A
"""
RIVERS = [("Which river runs through Paris?", "Seine", "Rhine", "Po"), ("Which is in Egypt?", "Nile", "Volga", "Elbe"),
          ("Which runs through London?", "Thames", "Tiber", "Ebro")]


class Host(Contestant):
    def open_packs(self):
        self.press("Down", "Down", "Return")
        self.sees("|Import a file (I)|")

    def open_first_pack(self):
        self.open_packs()
        self.press("Return")
        self.sees("|All packs (Esc)|")

    def enters(self, title, *keys):
        """Presses keys that lead to another window."""
        self.press(*keys)
        self.desktop.focused(title)

    def fills(self, *fields):
        """Types over the field with the focus and those after it. None leaves one as it is."""
        for index, text in enumerate(fields):
            if index:
                self.press("Tab")
            if text is not None:
                self.press("Control_L+a")
                self.desktop.type(text)

    def choose(self, question, answer):
        """Waits for the question, and makes final the answer with this text."""
        said = self.reads(f"|{question}|", f": {answer}|")
        self.answer(re.search(rf"\|([A-D]): {re.escape(answer)}\|", said)[1].lower())
        return said


def give_pack(dropcade, questions):
    """The only pack, "Rivers", whose questions have no level and their right answer first."""
    file = data_file(dropcade, "questions.sqlite3")
    shutil.copy(ROOT / "plugins/millionaire/tests/samples/questions-1.sqlite3", file)
    with closing(sqlite3.connect(file)) as bank, bank:
        bank.executescript("DELETE FROM questions; DELETE FROM room_options; DELETE FROM packs;"
                           "INSERT INTO packs (id, name, language) VALUES (2, 'Rivers', 'en')")
        bank.executemany("INSERT INTO questions VALUES (NULL, 2, -1, '', ?, ?, ?, ?, '', 'A', '', 0, 0)", questions)


def stored(dropcade, query):
    with closing(sqlite3.connect(data_file(dropcade, "questions.sqlite3"), timeout=60)) as bank:
        return bank.execute(query).fetchall()


def test_a_polish_semicolon_csv_is_imported_edited_and_played_to_the_end(dropcade, desktop):
    file = desktop.home / "Klasa 5b.csv"
    file.write_text(POLISH_CSV, encoding="cp1250", newline="\r\n")
    host = Host(dropcade, "pl")
    window = desktop.window(host.title)
    drop_file(desktop, file, window, *window.centre)
    desktop.focused("Import pytań")
    host.press("Return")
    host.sees("Można grać Klasa 5b 4 pytania")
    desktop.focused(host.title)

    editor = "Edycja: Klasa 5b"
    host.enters(editor, "e")
    host.press("Control_L+f")
    desktop.type("pajak")
    dropcade.sees(editor, "|1 z 4|", "Podgląd: Ile nóg ma pająk?; A: 6 (poprawna); B: 8;")
    host.enters("Pytanie", "Return")
    host.fills(None, "osiem", "siedem")
    dropcade.sees("Pytanie", "Podgląd: Ile nóg ma pająk?; A: osiem (poprawna); B: siedem;")
    host.enters(editor, "Return")
    host.enters(host.title, "Escape", "Escape")
    host.sees("Można grać")

    host.press("Return")
    host.sees("Przed tobą 4 pytania.")
    left = {"Która rzeka płynie przez Kraków?": "Wisła", "Żubr jest ssakiem; prawda?": "Tak",
            "Które miasta leżą nad morzem?": "A i B", "Ile nóg ma pająk?": "osiem"}
    for number in range(1, 5):
        host.press("Return")
        said = host.reads(f"Pytanie {number} z 4", "Wybierz: ")
        question = next(text for text in left if text in said)
        said = host.choose(question, left.pop(question))
        assert "morzem" not in question or "|A: Gdańsk|B: Gdynia|C: Łódź|D: A i B|" in said
        host.sees("(poprawna)")
    host.sees("1 000 000 zł", "Tabela wyników (Enter)")
    host.enters("Twoje imię", "Return")
    host.enters(host.title, "Return")
    host.sees("|Klasa 5b|", "|1; Gracz; ", "; 1 000 000 zł; ")


def test_a_pack_is_written_changed_and_deleted_by_keyboard(dropcade, desktop):
    def texts():
        return [text for text, in stored(dropcade, "SELECT text FROM questions ORDER BY id")]
    host = Host(dropcade)
    host.open_packs()
    host.enters("New pack", "n")
    desktop.type("Sums & more")
    editor = "Editing Sums & more"
    host.enters(editor, "Return")

    host.enters("Question", "Return")
    host.fills("Is 2 + 2 four?", "Yes")
    host.press("Return")
    dropcade.sees("Question", "Give at least two answers.")
    desktop.type("No")
    host.enters("Discard your changes?", "Escape")
    host.enters("Question", "Return")
    host.enters(editor, "Return")
    host.enters("Ordering task", "Control_L+t")
    host.fills("Count up", "one", "two", "three")
    host.enters(editor, "Return")
    dropcade.sees(editor, "|2 of 2|", "Preview: Count up; A: one (place 1); B: two (place 2); C: three (place 3)|")

    moved = ["Count up", "Is 2 + 2 four?"]
    for key, expected in [("Control_L+Up", moved), ("Delete", moved[1:]), ("Control_L+z", moved),
                          ("Control_L+z", moved[::-1]), ("Control_L+y", moved)]:
        host.press(key)
        until(f"{key} to be saved", lambda: texts() == expected)
        until("the list to follow", lambda: re.findall(r"[| ](Count up|Is 2 \+ 2 four\?)(?!; A: \w+ \()",
                                                       dropcade.text(editor)) == expected)
    host.enters(host.title, "Escape")
    host.sees("Sums & more 1 question, 1 ordering task")

    host.enters("Name and language", "n")
    desktop.type("Sums")
    host.enters(host.title, "Return")
    host.sees("Ready to play Sums 1 question")
    host.enters("Delete the pack?", "Delete")
    host.enters(host.title, "Right", "Return")
    assert "Sums" not in host.reads("|Built-in questions; ")
    assert texts() == []


@pytest.mark.full
def test_the_list_of_packs_turns_pages_and_an_empty_pack_asks_for_a_question(dropcade):
    give_pack(dropcade, RIVERS)
    with closing(sqlite3.connect(data_file(dropcade, "questions.sqlite3"))) as bank, bank:
        bank.executemany("INSERT INTO packs (name, language) VALUES (?, 'en')", [(f"Week {n}",) for n in range(1, 8)])
    host = Host(dropcade)
    host.open_packs()
    host.sees("|Rivers; 3 questions|Week 1; Empty so far|", "Page 1 of 2")
    host.press("Next")
    assert "Rivers" not in host.reads("|Week 7; Empty so far|Built-in questions; ", "Page 2 of 2")
    host.press("Return")
    host.sees("Add a question, and it is ready to play Week 7")
    host.enters("Editing Week 7", "Return")


@pytest.mark.linux_only
def test_the_editors_arrow_keys_go_on_from_the_question_that_undo_brought_back(dropcade):
    give_pack(dropcade, RIVERS)
    host = Host(dropcade)
    host.open_first_pack()
    host.enters("Editing Rivers", "e")
    for key, place in [("Down", 1), ("Delete", 2), ("Control_L+z", 1), ("Up", 0)]:
        host.press(key)
        dropcade.sees("Editing Rivers", f"Preview: {RIVERS[place][0]}")


def test_pasted_lines_become_a_pack(dropcade, desktop):
    give_pack(dropcade, [("Question;Correct;Wrong\nIs ice cold?;Yes;No", "a", "b", "c")])
    host = Host(dropcade)
    host.open_first_pack()
    # The editor's own field stands in for another program to copy from.
    host.enters("Editing Rivers", "e")
    host.enters("Question", "Return")
    host.enters("Editing Rivers", "Control_L+a", "Control_L+c", "Escape")
    host.enters(host.title, "Escape")
    host.enters("Import questions", "Control_L+v")
    host.press("Return")
    host.sees("Ready to play Pasted questions 1 question")


def test_room_options_are_remembered_change_the_game_and_rank_it_apart(dropcade, desktop):
    give_pack(dropcade, RIVERS)
    host = Host(dropcade)
    host.open_first_pack()
    host.sees("Classic rules")
    host.enters("Room options", "r")
    host.press("space", "Tab", "space", "Tab", "space", "Tab", "Down", "Tab", "Tab")
    host.fills("sweets", "1")
    host.press("Return")
    desktop.type("1")
    host.press("Control_L+Return")
    dropcade.sees("Room options", "Line 2 of the ladder must be above")
    host.press("Control_L+End")
    desktop.type("0")
    host.press("Return")
    desktop.type("30")
    host.enters(host.title, "Control_L+Return")
    host.sees("Room options: ")
    host.close()

    host = Host(dropcade)
    host.open_first_pack()
    host.sees("every question in order, on after a wrong answer, a real audience, a pause key", "up to 30 sweets")
    host.press("Return")
    host.sees("Play for 30 sweets")
    host.press("Return")
    host.sees("Question 1 of 3, for 1 sweets", RIVERS[0][0])
    host.enters("Show of hands", "v")
    host.fills("5", "", "15")
    host.enters(host.title, "Return")
    host.sees("The audience votes: A 25%, B 0%, C 75%", "Choose: ")
    host.press("s")
    dropcade.sees(host.title, "Paused.")
    clocks = {re.search(r"multiplier ×[\d.]+", dropcade.sees(host.title, "Paused."))[0] for _ in range(5)}
    assert len(clocks) == 1
    host.press("s")
    host.choose(RIVERS[0][0], "Rhine")
    host.sees("Wrong, but the game goes on")
    for question, right, *_ in RIVERS[1:]:
        host.press("Return")
        host.choose(question, right)
        host.sees(f"{right} (right)")
    host.sees("Played to the end. You take home 10 sweets")
    host.sign("Class")
    host.sees("|Rivers, with room options|", "; 10 sweets; Played to the end; ")
    for back_at in ("|All packs (Esc)|", "|Import a file (I)|", "|Start|"):
        host.press("Escape")
        host.sees(back_at)
    assert "|The classic game|" in host.open_scoreboard() and host.sees("No games yet")
    host.press("b")
    host.sees("; Class; ")


@pytest.mark.full
@pytest.mark.desktop(size=(2560, 800), monitors=2)
def test_a_game_with_no_clock_fills_the_chosen_display_and_gives_it_back(dropcade, desktop):
    give_pack(dropcade, RIVERS)
    desktop.move(600, 400)
    host = Host(dropcade)
    host.open_first_pack()
    host.enters("Room options", "r")
    host.press("Tab", "Tab", "Tab", "Down", "Down", "Tab", "Down", "Down", "Tab")
    host.enters(host.title, "Return")
    host.sees("no clock, full screen on display 2")
    host.press("Return")
    until("the second display to be filled", lambda: (w := desktop.window(host.title)) and
          (w.x, w.y, w.width, w.height) == (1280, 0, 1280, 800))
    host.press("Return")
    host.sees("|No clock|", "Question 1 of 3")
    host.press("w", "Return")
    host.sign("Class")
    host.press("Escape")
    until("the window to come back", lambda: (w := desktop.window(host.title)).within(0, 0, 1280, 800) and
          "FULLSCREEN" not in w.states)


@pytest.mark.full
def test_the_editor_scrolls_searches_and_edits_a_hundred_thousand_questions(dropcade, desktop):
    give_pack(dropcade, ((f"What follows {number}?", str(number + 1), "none", "all") for number in range(100_000)))
    host = Host(dropcade)
    host.open_first_pack()
    host.enters("Editing Rivers", "e")
    host.enters("Question", "End", "Return")
    dropcade.sees("Question", "Preview: What follows 99999?")
    host.enters("Editing Rivers", "Escape")
    host.press("Control_L+f")
    desktop.type("follows 54321?")
    dropcade.sees("Editing Rivers", "|1 of 100,000|")
    host.press("Down", "Delete")
    dropcade.sees("Editing Rivers", "|0 of 99,999|")
