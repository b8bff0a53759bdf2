"""Runs multiwords.dask on four local workers of 2 GB, and checks it against the command.

Usage: python benchmarks/cluster.py FILE.jsonl [--top 10000] [--kill STEP] [--stay]

Prints one tab-separated row under its header: the time, each worker's peak of memory, and the MB
that the partitions give in each round. The peaks are read from /proc, so this needs Linux.
"""

import argparse
import json
import os
import re
import signal
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import dask.bag
from distributed import Client, LocalCluster, Scheduler, SchedulerPlugin, WorkerPlugin
from mw_command import mw, read_tsv

import multiwords.dask

WORKERS = 4
ROUNDS = ["scan", "singleton_filters", "select", "partial_counts", "rank"]


class Killer(WorkerPlugin):
    """Kills the first worker that starts a task of the step."""

    def __init__(self, step: str, note: Path) -> None:
        self.step, self.note = step, note

    def transition(self, key: Any, start: str, finish: str, **_: Any) -> None:
        if finish == "executing" and str(key).startswith(f"{self.step}-"):
            try:
                self.note.touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


class Sizes(SchedulerPlugin):
    """Keeps Dask's estimate of each result's size."""

    name = "sizes"

    def __init__(self) -> None:
        self.by_step: dict[str, dict[Any, int]] = defaultdict(dict)

    def transition(
        self, key: Any, start: str, finish: str, *_: Any, **facts: Any
    ) -> None:
        if finish == "memory" and facts.get("nbytes"):
            self.by_step[str(key).split("-")[0]][key] = facts["nbytes"]


def megabytes_sent(dask_scheduler: Scheduler) -> list[int]:
    sizes: Any = dask_scheduler.plugins[Sizes.name]
    return [sum(sizes.by_step[step].values()) // 10**6 for step in ROUNDS]


def peak_megabytes() -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 10**6


def text_of(line: str) -> str:
    text: str = json.loads(line)["text"]
    return text


def first_rows(texts: dask.bag.Bag, top: int, stay: bool) -> tuple[Any, int]:
    """The best rows, and how many rows were made."""
    if not stay:
        table = multiwords.dask.extract(texts, top=top)
        return table, len(table)
    frame = multiwords.dask.terms(texts).persist()
    best = frame.map_partitions(lambda bucket: bucket.head(top)).compute()
    return best, len(frame)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with a field text")
    parser.add_argument("--top", type=int, default=10_000, help="0 for all")
    parser.add_argument("--kill", choices=ROUNDS, help="kill a worker in this round")
    parser.add_argument("--stay", action="store_true", help="use dask.terms")
    arguments = parser.parse_args()

    with (
        tempfile.TemporaryDirectory() as folder,
        LocalCluster(
            n_workers=WORKERS,
            threads_per_worker=1,
            memory_limit="2GB",
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as workers,
        Client(workers) as client,
    ):
        client.register_plugin(Sizes())
        note, listed = Path(folder, "killed"), Path(folder, "terms.tsv")
        if arguments.kill:
            client.register_plugin(Killer(arguments.kill, note))
        texts = dask.bag.read_text(arguments.file, blocksize="16MB").map(text_of)
        started = time.perf_counter()
        table, rows = first_rows(texts, arguments.top, arguments.stay)
        seconds = time.perf_counter() - started
        peaks = sorted(client.run(peak_megabytes).values())
        sent = client.run_on_scheduler(megabytes_sent)
        assert note.exists() == bool(arguments.kill), "no worker was killed"

        client.close()
        workers.close()
        mw(arguments.file, "--top", str(arguments.top), "--output", listed)
        kinds = {"term": str, "cf": int, "df": int, "score": float}
        expected = [
            tuple(kind(row[name]) for name, kind in kinds.items())
            for row in read_tsv(listed)
        ]
    found = list(table[list(kinds)].itertuples(index=False, name=None))
    is_same = set(expected) <= set(found) if arguments.stay else found == expected
    assert is_same, "the cluster's rows are not the command's"
    print("rows", "checked", "s", "workers' MB", *ROUNDS, sep="\t")
    print(
        rows,
        len(expected),
        f"{seconds:.0f}",
        ", ".join(map(str, peaks)),
        *sent,
        sep="\t",
    )


if __name__ == "__main__":
    main()
