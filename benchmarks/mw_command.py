"""Runs mw, and reads the files that it writes."""

import csv
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from scipy.io import mmread

RELEASE = Path(__file__).resolve().parents[1] / "target/release/mw"


def mw(*arguments: str | Path) -> str:
    """The output of the binary that MW names, or else of the release build."""
    command = [os.environ.get("MW", RELEASE), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def read_matrix(folder: Path) -> Any:
    return mmread(folder / "matrix.mtx", spmatrix=False).tocsr()


def read_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
