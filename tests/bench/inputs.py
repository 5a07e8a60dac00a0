"""Inputs of sizes that nobody plays at."""
import os
import random
import re
import shutil
import sqlite3
import subprocess
import zlib
from contextlib import closing
from pathlib import Path

from import_speed import write_questions

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
TARGET = BUILD / "lib/dropcade/plugins/target.so"
MANY = 100_000
LARGE = 200 * 1000 * 1000


def many_games(folder: Path, size: int = 0) -> Path:
    """A thousand copies of Target, each under another id and name, and stretched with a hole to `size`."""
    folder.mkdir()
    library = TARGET.read_bytes()
    for number in range(1000):
        name = f"g{number:05}"  # as long as "target"
        file = folder / f"{name}.so"
        file.write_bytes(re.sub(rb'("(?:id|en)" : ")[Tt]arget"', rb'\g<1>' + name.encode() + b'"', library))
        os.truncate(file, max(size, len(library)))
    return folder


def large_game(folder: Path) -> Path:
    """Target with 200 MB of noise after it."""
    folder.mkdir()
    (folder / "large.so").write_bytes(TARGET.read_bytes() + os.urandom(LARGE))
    return folder / "large.so"


def grow(data: Path, game: str, sample: str, name: str, table: str, columns: str, values: str) -> None:
    """Copies a game's stored sample, and adds rows like its first."""
    (data / "games" / game).mkdir(parents=True, exist_ok=True)
    file = shutil.copy(ROOT / "plugins" / game / "tests/samples" / sample, data / "games" / game / name)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {MANY}) "
                         f"INSERT INTO {table} ({columns}) SELECT {values} FROM n, (SELECT * FROM {table} LIMIT 1)")


def pacman_ranking() -> bytes:
    """As plugins/pacman/tests/samples/ranking.dat, in which only the first entry has class headers."""
    chance = random.Random(1)
    entries = (f"{header}{number + 1} 6 Player {chance.randrange(99999)} 2 98 1798000600 {header}2 1"
               for number, header in enumerate(["0 0 "] + [""] * (MANY - 1)))
    content = f"{MANY} {' '.join(entries)}\n".encode()
    heading = f"pacman-ranking 1 {len(content)} ".encode()
    return heading + f"{zlib.crc32(heading + content)}\n".encode() + content


def full_data(data: Path) -> Path:
    """A data folder with 100,000 scores in each game, and as many questions."""
    grow(data, "target", "linux/history.sqlite3", "history.sqlite3", "rounds",
         "preset, played, complete, total, let_pass", "preset, played + i, 1, i * 7919 % 10000, 0")
    grow(data, "unitris", "results.sqlite3", "results.sqlite3", "games",
         "mode, played, name, lasted_ms, blocks, score, level, longest_chain",
         "0, played + i, '', i * 7919 % 99999, 9, 0, 1, 0")
    grow(data, "millionaire", "scores-1.sqlite3", "scores.sqlite3", "scores", "name, points, money, ending, played",
         "name, i * 7919 % 99999, money, ending, played + i")
    (data / "games/pacman").mkdir()
    (data / "games/pacman/ranking.dat").write_bytes(pacman_ranking())
    write_questions(data / "questions.csv", MANY)
    subprocess.run([BUILD / "bin/dropcade", "play", "millionaire", "--data", data, "--", "import",
                    data / "questions.csv"], check=True, stdout=subprocess.DEVNULL)
    return data
