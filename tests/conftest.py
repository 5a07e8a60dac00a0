import random
import shutil
import tempfile
from pathlib import Path

import pytest

from harness.builds import ROOT, LinuxBuild, WineBuild
from harness.desktop import Desktop


def pytest_addoption(parser):
    parser.addoption("--preset", default="release", help="the build to test; 'windows' runs under Wine")
    parser.addoption("--full", action="store_true", help="also the slow tests")
    parser.addoption("--seed", type=int, help="repeats the random choices of a test that failed")


def pytest_collection_modifyitems(config, items):
    left_out = {"linux_only" if config.getoption("preset") == "windows" else "wine_only"}
    if not config.getoption("full"):
        left_out.add("full")
    items[:] = [item for item in items if not left_out & {mark.name for mark in item.iter_markers()}]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """A failed test leaves a screenshot, and shows what its programs printed."""
    report = (yield).get_result()
    if report.failed and report.when == "call" and (desktop := item.funcargs.get("desktop")):
        picture = ROOT / "build/failures" / (item.name.replace("/", "_") + ".png")
        picture.parent.mkdir(exist_ok=True)
        desktop.screenshot().save(picture)
        printed = desktop.printed()[-3000:]
        report.sections.append(("desktop", f"{printed}\nscreenshot: {picture}"))


@pytest.fixture
def desktop(request):
    options = {}
    for mark in reversed(list(request.node.iter_markers("desktop"))):
        options |= mark.kwargs
    folder = Path(tempfile.mkdtemp(prefix="dropcade-test-"))
    started = Desktop(folder, **options)
    yield started
    started.close()
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def dropcade(request, desktop):
    preset = request.config.getoption("preset")
    return WineBuild(desktop) if preset == "windows" else LinuxBuild(desktop, preset)


@pytest.fixture
def seed(request):
    """Always the same in the default run, and new in each full one. A failed test prints it."""
    chosen = request.config.getoption("seed")
    if chosen is None:
        chosen = random.randrange(10**6) if request.node.get_closest_marker("full") else 1
    print(f"--seed {chosen}")
    return chosen


@pytest.fixture
def samples():
    """For a plugin or "host", its files as released versions stored them, which every later one must open."""
    return lambda part: ROOT / (part if part == "host" else f"plugins/{part}") / "tests/samples"
