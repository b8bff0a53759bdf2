"""The task graph of a job on a cluster."""

from collections.abc import Iterable
from operator import getitem
from typing import Any

import pandas as pd
from dask.bag import Bag
from dask.base import compute
from dask.dataframe import Series
from dask.delayed import Delayed
from dask.task_spec import TaskRef

from . import _native
from ._results import table, warn
from ._tasks import Tasks


class Job:
    """A job's options, in a form that Dask can send."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options

    def steps(self, *, alone: bool = False) -> _native.Steps:
        """Dask runs a task on each core, so only a lone step gets all the threads."""
        threads = self.options.get("threads") or (None if alone else 1)
        return _native.Steps({**self.options, "threads": threads})


class Held:
    """A partition's analysed texts, which Dask can move or spill to disk."""

    def __init__(self, job: Job, content: _native.Partition | bytes) -> None:
        self._job = job
        self._content = content

    def analysed(self) -> _native.Partition:
        """One that was moved or spilled stays small, and is unpacked for each step."""
        if isinstance(self._content, bytes):
            return self._job.steps().restore(self._content)
        return self._content

    def __reduce__(self) -> tuple[type, tuple[Job, bytes]]:
        content = self._content
        stored = content if isinstance(content, bytes) else content.stored()
        return Held, (self._job, stored)

    def __sizeof__(self) -> int:
        content = self._content
        return len(content) if isinstance(content, bytes) else content.memory()


def partitions(texts: Bag | Series) -> list[Delayed]:
    if not isinstance(texts, Bag | Series):
        raise TypeError(
            f"the input is of type {type(texts).__name__}; "
            "give a Dask bag or series of texts"
        )
    return list(texts.to_delayed())


def _language_counts(job: Job, texts: Iterable[Any], index: int) -> bytes:
    try:
        return job.steps().language_counts(texts)
    except TypeError as error:
        raise TypeError(f"partition {index}: {error}") from None


def _hold(job: Job, texts: Iterable[Any], index: int, plan: bytes) -> Held:
    return Held(job, job.steps().analyse(texts, index, plan))


def _step(job: Job, name: str, *arguments: Any) -> Any:
    return getattr(job.steps(), name)(*arguments)


def _step_on(held: Held, name: str, *arguments: Any) -> Any:
    return getattr(held.analysed(), name)(*arguments)


def _frame(job: Job, lists: list[bytes], plan: bytes) -> pd.DataFrame:
    return table(job.steps().table(lists, plan), None)


def _same(value: Any) -> Any:
    return value


class Graph:
    """Runs the steps of `_native.Steps` and `_native.Partition`.

    Making it reads the texts once, since their size decides the shape of the rest.
    """

    def __init__(self, texts: Bag | Series, options: dict[str, Any]) -> None:
        self.job = Job(options)
        # Wrong options fail here, and not on a worker.
        self.job.steps()
        self.texts = partitions(texts)
        self._tasks = tasks = Tasks(self.texts)
        self._job = tasks.add("job", _same, self.job)
        parts = list(enumerate(TaskRef(part.key) for part in self.texts))
        counts = [
            tasks.add("language_counts", _language_counts, self._job, part, index)
            for index, part in parts
        ]
        self.plan: bytes = self.compute([self._step("plan", counts)])[0]
        self.summary, self.rows, self._buckets = _native.Steps.summary(self.plan)
        warn(self.summary)
        self._plan = tasks.add("known_plan", _same, self.plan)
        self.held = [
            tasks.add("hold", _hold, self._job, part, index, self._plan)
            for index, part in parts
        ]

    def compute(self, results: list[TaskRef]) -> list[Any]:
        return list(compute(*self._tasks.delayed(results)))

    def lists(self) -> list[bytes]:
        """The ranked terms, in messages that the client merges."""
        ranked = self._ranked()
        is_cut = bool(self.job.options.get("top"))
        return self.compute(self._tree("ranked", ranked) if is_cut else ranked)

    def frames(self) -> list[Delayed]:
        """Each bucket's rows, as a DataFrame on a worker."""
        ranked = self._ranked()
        claims = self._merged("ranked", [self._step("claims", one) for one in ranked])
        frames = [
            self._tasks.add("frame", _frame, self._job, [own, claims], self._plan)
            for own in ranked
        ]
        return self._tasks.delayed(frames)

    def fits(self) -> Any:
        counts = [self._step_on(held, "term_counts") for held in self.held]
        fits = self._step("fit", self._tree("term_counts", counts), self._plan)
        return self.compute([fits])[0]

    def _ranked(self) -> list[TaskRef]:
        exchange, buckets = self._tasks.exchange, self._buckets
        scans = [self._step_on(held, "scan") for held in self.held]
        candidates, totals = (
            self._merged(
                name, [self._tasks.add(name, getitem, one, at) for one in scans]
            )
            for at, name in enumerate(["candidate_filters", "totals"])
        )
        filters = [
            self._step_on(held, "singleton_filters", candidates, buckets)
            for held in self.held
        ]
        answers = [self._step("select", own) for own in exchange(filters, buckets)]
        counts = [
            self._step_on(held, "partial_counts", selected, candidates)
            for held, selected in zip(
                self.held, exchange(answers, len(self.held)), strict=True
            )
        ]
        return [
            self._step("rank", own, self._plan, totals)
            for own in exchange(counts, buckets)
        ]

    def _step(self, name: str, *arguments: Any) -> TaskRef:
        return self._tasks.add(name, _step, self._job, name, *arguments)

    def _step_on(self, held: TaskRef, name: str, *arguments: Any) -> TaskRef:
        return self._tasks.add(name, _step_on, held, name, *arguments)

    def _tree(self, name: str, messages: list[TaskRef]) -> list[TaskRef]:
        return self._tasks.tree(messages, lambda run: self._step(f"merge_{name}", run))

    def _merged(self, name: str, messages: list[TaskRef]) -> TaskRef:
        return self._step(f"merge_{name}", self._tree(name, messages))
