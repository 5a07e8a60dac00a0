import os
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
# Below 1 it makes failing tests fail sooner; above, it suits a slow machine.
PATIENCE = float(os.environ.get("DROPCADE_TEST_PATIENCE", 1))


def until(what: str, probe: Callable[[], T | None], seconds: float = 30) -> T:
    """Returns the first true value of `probe`. The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds * PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.015)
    return value


def run_to_end(command: Sequence[str], env: Mapping[str, str], folder: Path,
               seconds: float) -> subprocess.CompletedProcess[str]:
    """Waits for the process and not for its pipes, which a service that Wine starts meanwhile keeps open."""
    process = subprocess.Popen(command, env=env, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE)
    assert process.stdout and process.stderr
    printed = {process.stdout: b"", process.stderr: b""}
    for pipe in printed:
        os.set_blocking(pipe.fileno(), False)

    def has_ended() -> bool:
        ended = process.poll() is not None
        for pipe in printed:
            printed[pipe] += pipe.read() or b""
        return ended
    with process.stdout, process.stderr:
        until(f"the end of {command}", has_ended, seconds)
    output, errors = (text.decode(errors="replace").replace("\r\n", "\n") for text in printed.values())
    return subprocess.CompletedProcess(command, process.returncode, output, errors)
