"""Dropcade as users get it: installed somewhere, with the checkout out of reach."""
import subprocess
from pathlib import Path

from harness.builds import ROOT, Dropcade
from harness.waiting import until


def use_programs_in(dropcade: Dropcade, programs: Path) -> None:
    dropcade.programs = programs
    dropcade.desktop.env["PATH"] = f"{programs}:{dropcade.desktop.env['PATH']}"


def isolate(dropcade: Dropcade, *hidden: Path) -> None:
    """From now on, what runs sees neither the checkout nor `hidden`, and what it installs is thrown away. Needs root."""
    script = """
        for folder in usr etc var; do
          mkdir -p layers/$folder layers/$folder.work
          mount -t overlay overlay -o lowerdir=/$folder,upperdir=layers/$folder,workdir=layers/$folder.work /$folder
        done
        for folder; do mount -t tmpfs tmpfs "$folder"; done
        touch isolated
        exec sleep infinity"""
    desktop = dropcade.desktop
    holder = desktop.start(["unshare", "--mount", "sh", "-ec", "mkdir layers; mount -t tmpfs tmpfs layers;" + script, "sh",
                            ROOT, *hidden])
    until("a file system of its own", (desktop.home / "isolated").exists)
    dropcade.wrapper = ["nsenter", f"--target={holder.pid}", "--mount", "--wd"]
    assert shell(dropcade, f"ls -A '{ROOT}'") == ""


def shell(dropcade: Dropcade, script: str) -> str:
    """Runs commands in the user's home, which must all succeed, and returns what they print."""
    done = subprocess.run([*dropcade.wrapper, "bash", "-ec", script], env=dropcade.desktop.env, cwd=dropcade.desktop.home,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          errors="replace", timeout=1800)
    assert done.returncode == 0, f"{script}\n{done.stdout[-4000:]}"
    return done.stdout
