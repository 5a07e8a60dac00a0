import os
import time
from collections.abc import Callable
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
