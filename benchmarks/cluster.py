"""Measures the messages of multiwords.dask.extract, and the memory of its largest merge.

Usage: python benchmarks/cluster.py FILE.jsonl

Runs the real task graph on growing shares of the file, each in eight partitions, and prints
tab-separated rows in MB. The memory is read from /proc, so this needs Linux.
"""

import argparse
import multiprocessing
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import dask.bag
from dask.callbacks import Callback
from python import read_texts

import multiwords.dask
from multiwords import _native

PARTITIONS = 8
STEPS = ["scopes", "censuses", "tallies", "merge_scopes", "select"]


def messages(texts: list[str]) -> dict[str, list[bytes]]:
    """What each step's tasks gave."""
    sent = defaultdict(list)

    def note(key: object, result: object, *_: Any) -> None:
        if isinstance(result, bytes):
            sent[str(key).split("-")[0]].append(result)

    with Callback(posttask=note), dask.config.set(scheduler="sync"):
        multiwords.dask.extract(dask.bag.from_sequence(texts, npartitions=PARTITIONS))
    return sent


def memory(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", status)[0])


def rank(plan: bytes, chosen: bytes, tallies: list[bytes]) -> tuple[int, int]:
    """The terms, and the memory that the last merge and the ranking add to a process."""
    before = memory("VmRSS")
    terms = _native.Steps({}).rank(plan, chosen, tallies)["term"]
    return len(terms), memory("VmHWM") - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with a field text")
    all_texts = read_texts(parser.parse_args().file)

    print("terms", "text", *STEPS, "merged_tally", "rank_memory", sep="\t")
    for step in (8, 4, 2, 1):
        texts = all_texts[::step]
        sent = messages(texts)
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            inputs = (*sent["plan"], *sent["select"], sent["tallies"])
            terms, peak = fresh.apply(rank, inputs)
        sizes = [
            sum(len(text.encode()) for text in texts),
            *(sum(map(len, sent[name])) for name in STEPS),
            len(_native.Steps({}).merge_tallies(sent["tallies"])),
            peak,
        ]
        print(terms, *(f"{size / 1e6:.2f}" for size in sizes), sep="\t")


if __name__ == "__main__":
    main()
