"""Stored files, made and harmed from outside."""
import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from harness.builds import Dropcade

# What rows are found by. A wild value in one only hides its row, or the window named after it.
KEYS = {"id", "key", "mode", "preset", "round", "complete", "language", "pack", "level", "room", "built_in",
        "packs.name"}


def seal(format_name: bytes, version: int, content: bytes) -> bytes:
    """As sdk/kit/store/envelope.hpp describes."""
    heading = b"%s %d %d " % (format_name, version, len(content))
    return heading + b"%d\n" % zlib.crc32(heading + content) + content


def lay_out(dropcade: Dropcade, samples: Callable[[str], Path], part: str) -> list[Path]:
    """Makes the samples of a game or of "host" its stored files."""
    folder = dropcade.data if part == "host" else dropcade.data / "games" / part
    folder.mkdir(parents=True, exist_ok=True)
    source = samples(part) / "linux" if part == "target" else samples(part)
    for sample in [*source.glob("*.sqlite3"), *source.glob("*.dat")]:
        shutil.copy(sample, folder / sample.name.replace("-1.", "."))
    return sorted(folder.iterdir())


def cut_short(file: Path) -> None:
    file.write_bytes(file.read_bytes()[:-3])


def stamp_newer(file: Path) -> None:
    if file.suffix == ".sqlite3":
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        heading, content = file.read_bytes().split(b"\n", 1)
        file.write_bytes(seal(heading.split()[0], 99, content))


def fill_with(file: Path, number: int) -> None:
    """What changed bytes can do with no error from SQLite: any number anywhere, and texts that aren't UTF-8."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA ignore_check_constraints = ON")
        for table, column, kind in database.execute(
                "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c "
                "WHERE t.type = 'table'").fetchall():
            if not {column, f"{table}.{column}"} & KEYS:
                value = f"""CAST(x'ff00c3' || "{column}" AS TEXT)""" if kind == "TEXT" else number
                database.execute(f'UPDATE OR IGNORE "{table}" SET "{column}" = {value}')
