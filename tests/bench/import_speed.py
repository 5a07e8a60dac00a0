"""Times Millionaire's import beside the sqlite3 shell's .import of the same CSV into a table with the same index.

    import_speed.py DROPCADE [ROWS...]
"""
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
WORDS = ("river city which king wrote largest year planet żubr rzeka ocean painter element first island battle "
         "language mountain composer animal capital ancient northern famous").split()
# The game's index. The file's last two columns are there to fill it, and the game ignores them.
SHELL_SCRIPT = """
CREATE TABLE questions (text TEXT NOT NULL, a TEXT NOT NULL, b TEXT NOT NULL, c TEXT NOT NULL, d TEXT NOT NULL,
    solution TEXT NOT NULL, level INTEGER NOT NULL, subject TEXT NOT NULL, explanation TEXT NOT NULL,
    pack INTEGER NOT NULL, asked INTEGER NOT NULL);
CREATE INDEX questions_to_draw ON questions (pack, level, asked);
.import --csv --skip 1 '{}' questions
SELECT count(*) FROM questions;
"""


def write_questions(file: Path, rows: int) -> None:
    chance = random.Random(1)

    def words(count: int) -> str:
        return " ".join(chance.choices(WORDS, k=count))
    with file.open("w", encoding="utf-8") as csv:
        csv.write("Question,A,B,C,D,Correct,Level,Category,Explanation,Pack,Asked\n")
        for row in range(rows):
            answers = ",".join(f"{words(1)} {word}" for word in chance.sample(WORDS, 4))
            csv.write(f'"{words(7)}, number {row}?",{answers},{chance.choice("ABCD")},{chance.randint(1, 12)},'
                      f"{words(1)},{words(4)},1,0\n")


def measure(command: list[str], script: str, must_print: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor, and the peak of memory in MiB."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        process.stdin.write(script)
        process.stdin.close()
        printed = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    assert must_print in printed, printed
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare(dropcade: str, rows: int) -> None:
    runs: dict[str, list[tuple[float, float, float]]] = {"dropcade": [], "sqlite3": []}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "questions.csv")
        write_questions(file, rows)
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory(dir=scratch) as data:
                importing = [dropcade, "play", "millionaire", "--data", data, "--", "import", str(file)]
                runs["dropcade"].append(measure(importing, "", f"Added {rows} questions"))
                runs["sqlite3"].append(measure(["sqlite3", f"{data}/shell.db"], SHELL_SCRIPT.format(file), str(rows)))
    medians = {name: [statistics.median(figures) for figures in zip(*results)] for name, results in runs.items()}
    for name, (clock, processor, memory) in medians.items():
        print(f"{rows:>9} rows  {name:<9} {clock:6.2f} s  processor {processor:6.2f} s  {memory:5.0f} MiB")
    ours, shell = medians["dropcade"], medians["sqlite3"]
    print(f"{rows:>9} rows  {'ratio':<9} {ours[0] / shell[0]:6.2f}    processor {ours[1] / shell[1]:6.2f}", flush=True)


if __name__ == "__main__":
    for count in sys.argv[2:] or ("100000", "1000000"):
        compare(sys.argv[1], int(count))
