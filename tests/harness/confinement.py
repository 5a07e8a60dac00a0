"""Bubblewrap's view of the machine for programs that get random input, or a disk of a given size."""
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SYSTEM = ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib64", "/sys", "/var/cache/fontconfig", "/tmp/.X11-unix"]


def confined_to(folder: Path, *options: str) -> list[str]:
    """Goes before a command. It can write to this folder alone, sees no user's files, and has no network."""
    words = ["bwrap", "--unshare-net", "--dev", "/dev", "--ro-bind", "/proc", "/proc"]
    for place in filter(None, [*SYSTEM, str(ROOT / "build"), os.environ.get("WINEPREFIX")]):
        words += ["--ro-bind-try", place, place]
    words += ["--bind", str(folder), str(folder), *options, "--remount-ro", "/"]
    tried = subprocess.run([*words, "true"], capture_output=True, text=True)
    if "namespace" in tried.stderr or "uid map" in tried.stderr:
        pytest.skip(f"this machine lets no test confine its programs: {tried.stderr}")
    assert tried.returncode == 0, tried.stderr
    return words
