"""The binary and the browser that the tests and the benchmark drive."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

MW = Path(
    os.environ.get("MW") or Path(__file__).parents[2] / "target/debug/mw"
).resolve()


def mw(*arguments: str | Path) -> str:
    """Runs mw, and returns its standard output."""
    done = subprocess.run(
        [MW, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        raise RuntimeError(f"mw exited with {done.returncode}: {done.stderr}")
    return done.stdout


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, in its sandbox unless we are root, for whom it has none."""
    path = shutil.which("chromium")
    if path is None:
        raise RuntimeError(
            "chromium is not on PATH; install it, as with `apt install chromium`"
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, chromium_sandbox=os.geteuid() != 0
        )
