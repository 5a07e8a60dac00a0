import os
import subprocess

import pytest

from harness.installed import use_programs_in


@pytest.fixture
def installed(dropcade, desktop):
    """The prefix of this build once it is installed and then moved, which `dropcade` now runs from."""
    first, prefix = desktop.folder / "first", desktop.folder / "moved"
    subprocess.run(["cmake", "--install", dropcade.tree, "--prefix", first], check=True, capture_output=True)
    first.rename(prefix)
    use_programs_in(dropcade, prefix if dropcade.is_wine else prefix / "bin")
    desktop.env["PKG_CONFIG_PATH"] = str(prefix / "share/pkgconfig")
    # Authors' builds share the cache of compiled objects, as scripts/test sets it up.
    if "CCACHE_DIR" in os.environ:
        desktop.env |= {"CMAKE_CXX_COMPILER_LAUNCHER": "ccache", "CCACHE_DIR": os.environ["CCACHE_DIR"],
                        "CCACHE_BASEDIR": str(desktop.folder), "CCACHE_NOHASHDIR": "1"}
    return prefix
