"""Runs clang-tidy on all that the Linux build compiles and on what only the Windows build does.

    tidy.py CACHE_FOLDER LINUX_BUILD WINDOWS_BUILD

A file that passed is remembered by the content of everything it includes, and not checked again.
"""
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GCC_ONLY = {"-fno-keep-inline-dllexport", "-Wa,-mbig-obj"}


@dataclass
class Unit:
    build: Path
    file: str
    command: list[str]
    extra: list[str]


def output_of(*command: str, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


@functools.cache
def settings() -> str:
    return output_of("clang-tidy", "--version").split("Host CPU")[0] + digest(ROOT / ".clang-tidy")


def fingerprint(unit: Unit) -> str:
    target = unit.command[unit.command.index("-o") + 1]
    listed = output_of("ninja", "-t", "deps", target, folder=unit.build).splitlines()[1:]
    included = sorted(digest(unit.build / line.strip()) for line in listed if line.strip())
    assert included, f"{target} has not been built"
    text = "\n".join([settings(), *unit.command, *unit.extra, *included]).replace(str(ROOT), "")
    return hashlib.sha256(text.encode()).hexdigest()


def units_of(build: Path, extra: list[str]) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    # What the build generates is data, except the unity files, which stand for the sources.
    sources = [entry for entry in entries if "/Unity/" in entry["file"] or not entry["file"].startswith(str(build))]
    # Without -Werror, which means nothing here, CI and a developer's run remember the same results.
    return [Unit(build, entry["file"], shlex.split(entry["command"].replace(" -Werror ", " ")), extra)
            for entry in sources]


def mingw_options() -> list[str]:
    """Clang can't tell by itself where Debian keeps MinGW's C++ headers."""
    library = Path(output_of("x86_64-w64-mingw32-g++-posix", "-print-libgcc-file-name").strip()).parent
    return ["--target=x86_64-w64-mingw32", "-nostdinc++", f"-isystem{library}/include/c++",
            f"-isystem{library}/include/c++/x86_64-w64-mingw32"]


def passes(unit: Unit, cache: Path) -> bool:
    mark = cache / fingerprint(unit)
    if mark.exists():
        return True
    # The compiler's own warnings are for the build to judge.
    options = [word for word in unit.command[1:] if word not in GCC_ONLY] + ["-w", *unit.extra]
    options.remove(unit.file)
    done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", unit.file, "--", *options],
                          cwd=unit.build, capture_output=True, text=True)
    if done.returncode == 0:
        mark.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    cache, linux, windows = (Path(argument).resolve() for argument in sys.argv[1:])
    cache.mkdir(parents=True, exist_ok=True)
    units = units_of(linux, []) + [unit for unit in units_of(windows, mingw_options()) if "_win32." in unit.file]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, cache), units))
    print(f"clang-tidy: {sum(results)} of {len(units)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
