"""Times the Python package beside the command and scikit-learn's CountVectorizer.

Usage: python benchmarks/python.py FILE.jsonl MEMORY.tmx [--runs 5]

Prints tab-separated rows. Python gets a list of texts, and the command the file. Each time is
the least of the runs, and `ratio` is the row's wall time over that of the row it is `against`.
"""

import argparse
import json
import os
import pickle
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import dask.bag
from mw_command import mw
from sklearn.feature_extraction.text import CountVectorizer

import multiwords
import multiwords.dask
from multiwords import TermVectorizer

# So many texts go to `transform` in a call each.
ONE_BY_ONE = 1000

# A call, and the rows that it is set against.
Case = tuple[Callable[[], object], list[str]]


def read_texts(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]


def cases(file: Path, memory: Path, folder: Path) -> dict[str, Case]:
    texts = read_texts(file)
    fitted = TermVectorizer().fit(texts)
    stored = pickle.dumps(fitted)
    term = fitted.get_feature_names_out()[0]
    bag = dask.bag.from_sequence(texts, npartitions=os.cpu_count())

    def command(name: str, output: str, *flags: str) -> Case:
        return lambda: mw(name, file, "--output", folder / output, *flags), []

    counter = CountVectorizer(ngram_range=(2, 2)).fit(texts)
    some = texts[:: max(1, len(texts) // ONE_BY_ONE)][:ONE_BY_ONE]
    years = [str(2000 + number % 20) for number in range(len(texts))]

    def one_by_one(transform: Callable[[list[str]], object]) -> Callable[[], object]:
        return lambda: [transform([text]) for text in some]

    def bigrams() -> object:
        return CountVectorizer(ngram_range=(2, 2)).fit_transform(texts)

    return {
        "mw extract": command("extract", "terms.tsv"),
        "mw matrix": command("matrix", "matrix"),
        "mw fit": command("fit", "fits.tsv", "--term", term),
        "mw compare": command("compare", "models.tsv"),
        "mw kwic": command("kwic", "lines.tsv", "--term", term),
        "mw report": command("report", "page.html"),
        "mw mark": command("mark", "marked.jsonl", "--term", term),
        "mw --per-document": command("extract", "terms.tsv", "--per-document"),
        "mw pairs": (lambda: mw("pairs", memory, "--output", folder / "pairs.tsv"), []),
        "extract": (lambda: multiwords.extract(texts), ["mw extract"]),
        "extract of a path": (lambda: multiwords.extract(file), ["mw extract"]),
        "fit_transform": (lambda: TermVectorizer().fit_transform(texts), ["mw matrix"]),
        "CountVectorizer": (bigrams, ["extract", "fit_transform"]),
        "fit": (lambda: multiwords.fit(texts, term), ["mw fit"]),
        "compare": (lambda: multiwords.compare(texts), ["mw compare"]),
        "kwic": (lambda: multiwords.kwic(texts, term), ["mw kwic"]),
        "report": (lambda: multiwords.report(texts), ["mw report"]),
        "mark": (lambda: multiwords.mark(texts, term), ["mw mark"]),
        "count": (lambda: multiwords.count(texts, term, by=years), ["mw fit"]),
        "per_document": (
            lambda: multiwords.extract(texts, per_document=True),
            ["mw --per-document"],
        ),
        "pairs": (lambda: multiwords.pairs(memory), ["mw pairs"]),
        "transform": (lambda: fitted.transform(texts), []),
        "CountVectorizer, one by one": (one_by_one(counter.transform), []),
        "transform, one by one": (
            one_by_one(fitted.transform),
            ["CountVectorizer, one by one"],
        ),
        "extract of one text": (lambda: multiwords.extract(texts[:1]), []),
        "unpickle": (lambda: pickle.loads(stored), []),
        "dask.extract on threads": (lambda: multiwords.dask.extract(bag), ["extract"]),
    }


def clocks() -> tuple[float, float]:
    """Wall time, and the user and system time of this process and its children."""
    children = os.times().children_user + os.times().children_system
    return time.perf_counter(), time.process_time() + children


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with a field text")
    parser.add_argument("memory", type=Path, help="a translation memory")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()

    walls: dict[str, list[float]] = {}
    cpus: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        calls = cases(arguments.file, arguments.memory, Path(folder))
        # In rounds, so that a busy spell falls on all rows alike.
        for name, (call, _) in list(calls.items()) * arguments.runs:
            before = clocks()
            call()
            after = clocks()
            walls.setdefault(name, []).append(after[0] - before[0])
            cpus.setdefault(name, []).append(after[1] - before[1])

    print("call", "wall_s", "cpu_s", "against", "ratio", sep="\t")
    for name, (_, others) in calls.items():
        wall, cpu = min(walls[name]), min(cpus[name])
        for other in others or [""]:
            ratio = f"{wall / min(walls[other]):.2f}" if other else ""
            print(name, f"{wall:.4f}", f"{cpu:.4f}", other, ratio, sep="\t")


if __name__ == "__main__":
    main()
