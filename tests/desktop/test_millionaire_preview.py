"""Millionaire's import dialogs, by keyboard. Dropping, pasting and playing the pack are in test_millionaire_packs."""
import pytest

from harness.builds import ROOT
from harness.dragging import drop_file
from harness.waiting import until
from test_millionaire_packs import Host, stored

FILES = ROOT / "plugins/millionaire/tests/import/files"
PREVIEW = "Import questions"


class Teacher(Host):
    def drops(self, file, opening=PREVIEW):
        window = self.desktop.focused(self.title)
        drop_file(self.desktop, file, window, *window.centre)
        self.desktop.focused(opening)

    def previews(self, *wanted):
        return self.dropcade.sees(PREVIEW, *wanted)

    def names_file(self, file):
        """In the system's file dialog."""
        self.press("Control_L+a")
        self.desktop.type(self.dropcade.command("dropcade", file)[-1])


def test_the_preview_asks_how_keys_count_and_takes_corrections(dropcade, desktop):
    file = desktop.home / "Zoo.csv"
    file.write_bytes("question;a;b;c;correct;mine\nWho?;kot;łoś;żubr;1;fauna\nBoth?;x;y;z;1,2;\n".encode("cp1250"))
    teacher = Teacher(dropcade)
    teacher.drops(file)
    teacher.previews("|0 questions to import · 2 rows skipped|", "could count from 0 or from 1", "Windows-1252",
                     "It has several right answers.")
    teacher.press("Down", "Down", "Down")
    teacher.previews("|1 question to import · 1 row skipped|", "³oœ")
    teacher.press(*["Tab"] * 6, *["Down"] * 13)
    teacher.press(*["Shift_L+Tab"] * 7, "Down")
    teacher.previews("Windows-1250", "łoś")
    teacher.press("Shift_L+Tab")
    teacher.fills("Animals")
    teacher.press("Return")
    teacher.sees("Ready to play Animals 1 question")
    assert stored(dropcade, "SELECT language, text, b, solution, subject FROM packs JOIN questions ON pack = packs.id "
                            "WHERE name = 'Animals'") == [("pl", "Who?", "łoś", "B", "fauna")]


def test_a_refusal_a_change_of_sheet_and_a_repeat(dropcade, desktop):
    teacher = Teacher(dropcade)
    teacher.drops(FILES / "kahoot.xls", "Nothing was imported")
    dropcade.sees("Nothing was imported", "Save it as .xlsx")
    teacher.press("Return")

    teacher.drops(FILES / "lesson.ods")
    teacher.previews("|6 questions to import · 1 row skipped|", '"Spare" has questions too')
    teacher.press("Tab", "Tab", "Tab", "Down")
    teacher.previews("|1 question to import|", "Is this the spare sheet?")
    teacher.press("Up")
    teacher.previews("|6 questions to import")
    teacher.press("Shift_L+Tab", "Return")
    teacher.sees("Ready to play lesson 6 questions")

    teacher.drops(FILES / "lesson.xlsx")
    teacher.previews("You have this pack already.")
    teacher.enters("Nothing new", "Return")
    teacher.enters(teacher.title, "Return")
    assert len(stored(dropcade, "SELECT text FROM packs JOIN questions ON pack = packs.id WHERE name = 'lesson'")) == 6


@pytest.mark.full
def test_a_template_is_saved_filled_in_chosen_and_exported(dropcade, desktop):
    template, exported = desktop.folder / "mine.csv", desktop.folder / "exported.csv"
    teacher = Teacher(dropcade)
    teacher.open_packs()
    teacher.enters("Save a blank template", "t")
    teacher.names_file(template)
    teacher.enters("The template is saved", "Return")
    teacher.enters(teacher.title, "Return")
    with template.open("ab") as file:
        file.write(b"Sky?,Red,Blue,,,B,,,,,\r\n")

    teacher.enters("Choose a file of questions", "i")
    teacher.names_file(template)
    # GTK's Open button wakes only a while after the typing.
    until("the file to open", lambda: desktop.find(PREVIEW) or teacher.press("Alt_L+o"))
    desktop.focused(PREVIEW)
    teacher.enters(teacher.title, "Return")
    teacher.sees("Ready to play mine 1 question")
    teacher.enters("Export the pack", "x")
    teacher.names_file(exported)
    teacher.press("Return")
    until("the export", exported.exists)
    assert exported.read_bytes() == template.read_bytes()


@pytest.mark.full
def test_a_long_import_shows_its_progress_and_can_be_cancelled(dropcade, desktop):
    file = desktop.home / "many.csv"
    file.write_text("question,correct,wrong\n" + "".join(f"Row {row}?,yes,no\n" for row in range(1_900_000)))
    teacher = Teacher(dropcade)
    teacher.drops(file)
    teacher.previews("|1900000 questions to import|")
    teacher.enters("Please wait", "Return")
    teacher.enters(teacher.title, "Escape")
    teacher.open_packs()
    assert "many" not in teacher.reads("|Built-in questions; ")
