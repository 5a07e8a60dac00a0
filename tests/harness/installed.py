"""Dropcade as users get it: installed somewhere, with the checkout out of reach."""
from pathlib import Path

from harness.builds import ROOT, Dropcade
from harness.waiting import run_to_end, until


def use_programs_in(dropcade: Dropcade, programs: Path) -> None:
    dropcade.programs = programs
    dropcade.desktop.env["PATH"] = f"{programs}:{dropcade.desktop.env['PATH']}"


def isolate(dropcade: Dropcade) -> None:
    """From now on, what runs can't see the checkout, and what it installs is thrown away. Needs root."""
    script = """
        mkdir layers
        mount -t tmpfs tmpfs layers
        for folder in usr etc var; do
          mkdir -p layers/$folder layers/$folder.work
          mount -t overlay overlay -o lowerdir=/$folder,upperdir=layers/$folder,workdir=layers/$folder.work /$folder
        done
        mount -t tmpfs tmpfs "$1"
        touch isolated
        exec sleep infinity"""
    desktop = dropcade.desktop
    holder = desktop.start(["unshare", "--mount", "sh", "-ec", script, "sh", ROOT])
    until("a file system of its own", (desktop.home / "isolated").exists)
    dropcade.wrapper = ["nsenter", f"--target={holder.pid}", "--mount", "--wd"]
    assert shell(dropcade, f"ls -A '{ROOT}'") == ""


def shell(dropcade: Dropcade, script: str) -> str:
    """Runs commands in the user's home, which must all succeed, and returns what they print."""
    desktop = dropcade.desktop
    done = run_to_end([*dropcade.wrapper, "bash", "-ec", "exec 2>&1\n" + script], desktop.env, desktop.home, 1800)
    assert done.returncode == 0, f"{script}\n{done.stdout[-4000:]}"
    return done.stdout
