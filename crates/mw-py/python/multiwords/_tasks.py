"""Dask tasks in the shapes that a job needs: a tree, and an exchange."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from math import isqrt
from operator import getitem
from typing import Any, TypeVar
from uuid import uuid4

from dask.delayed import Delayed
from dask.highlevelgraph import HighLevelGraph
from dask.task_spec import List, Task, TaskRef

T = TypeVar("T")

# How many messages one task merges. With more, the tree has fewer levels and so sends
# less, but each task needs more memory.
FAN_IN = 8


def _runs(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _joined(pieces: list[list[bytes]]) -> list[bytes]:
    return list(chain.from_iterable(pieces))


def _transposed(rows: list[list[bytes]]) -> list[list[bytes]]:
    return [list(column) for column in zip(*rows, strict=True)]


class Tasks:
    """One layer of a graph. `dask.delayed` would copy the graph for each new task."""

    def __init__(self, inputs: Sequence[Any]) -> None:
        self._inputs = inputs
        self._name = uuid4().hex
        self._numbers = count()
        self._tasks: dict[Any, Task] = {}

    def add(self, name: str, function: Callable[..., Any], *arguments: Any) -> TaskRef:
        """A call that Dask's dashboard shows under `name`. Any list holds results."""
        key = f"{name}-{self._name}-{next(self._numbers)}"
        nested = [List(*one) if isinstance(one, list) else one for one in arguments]
        self._tasks[key] = Task(key, function, *nested)
        return TaskRef(key)

    def delayed(self, results: list[TaskRef]) -> list[Delayed]:
        tasks = dict(self._tasks)
        graph = HighLevelGraph.from_collections(self._name, tasks, self._inputs)
        return [Delayed(result.key, graph, layer=self._name) for result in results]

    def tree(
        self, level: list[TaskRef], merge: Callable[[list[TaskRef]], TaskRef]
    ) -> list[TaskRef]:
        """The messages, merged in order until one task can take them."""
        while len(level) > FAN_IN:
            runs = _runs(level, FAN_IN)
            level = [merge(list(run)) if len(run) > 1 else run[0] for run in runs]
        return level

    def exchange(self, senders: list[TaskRef], receivers: int) -> list[TaskRef]:
        """Each sender has a message for each receiver, which gets its own in order.

        They go in bundles through relays, so n senders take n^1.5 tasks, and not n^2.
        """
        inboxes = []
        for band in _runs(range(receivers), isqrt(receivers - 1) + 1):
            span = slice(band[0], band[-1] + 1)
            bundles = [self.add("bundle", getitem, one, span) for one in senders]
            groups = _runs(bundles, isqrt(len(senders) - 1) + 1)
            relays = [self.add("relay", _transposed, list(group)) for group in groups]
            for place in range(len(band)):
                own = [self.add("deliver", getitem, relay, place) for relay in relays]
                inboxes.append(self.add("inbox", _joined, own))
        return inboxes
