"""What a call reads: texts, or files and folders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from . import _native
from ._results import warn

Texts = Iterable[str | None] | Mapping[Any, str]
Source = Texts | PathLike[str] | Iterable[PathLike[str]]

FILE_OPTIONS = ("text_field", "documents", "encoding")


class Input:
    """Has either `paths` or `texts`. Only the first item is read to tell which."""

    def __init__(self, source: Source) -> None:
        self.labels: pd.Index | None = None
        items: Iterable[Any]
        if isinstance(source, str | bytes) or not isinstance(
            source, Iterable | PathLike
        ):
            raise TypeError(
                f"the input is one {type(source).__name__}; "
                "give texts as a list of str, or a file or folder as a pathlib.Path"
            )
        if isinstance(source, pd.DataFrame):
            raise TypeError("the input is a table; give its column of texts")
        if isinstance(source, PathLike):
            items = [source]
        elif isinstance(source, Mapping):
            items, self.labels = source.values(), pd.Index(list(source))
        elif isinstance(source, pd.Series):
            items, self.labels = source, source.index
        else:
            items = source
        rest = iter(items)
        first = list(islice(rest, 1))
        self.texts: Iterator[Any] = chain(first, rest)
        are_paths = first and isinstance(first[0], PathLike)
        self.paths = [Path(path) for path in self.texts] if are_paths else []

    @property
    def name(self) -> str:
        """For messages and titles. The folders above a file may be private."""
        if not self.paths:
            return "the texts"
        first, others = self.paths[0].absolute().name, len(self.paths) - 1
        return f"{first} and {others} more" if others else first

    def read(
        self,
        options: dict[str, Any],
        *,
        ids: Sequence[str] = (),
        groups: Sequence[list[str]] = (),
    ) -> _native.Collection:
        """Analyses the input, and warns of what was left out."""
        if self.paths:
            collection = _native.Collection.of_paths(self.paths, options)
        else:
            texts = self.texts
            if groups:
                texts = _as_many_as(texts, len(groups))
            collection = _native.Collection.of_texts(texts, ids, groups, options)
        warn(collection.summary())
        collection.require_words(self.name)
        return collection

    def refuse_file_options(self, options: Mapping[str, Any]) -> None:
        """They would be ignored in silence, and the caller probably meant a path."""
        for name in FILE_OPTIONS:
            if not self.paths and options.get(name) is not None:
                raise ValueError(
                    f"{name} is for files, and the input is texts; "
                    "leave it out, or give each file as a pathlib.Path"
                )

    def with_labels(self, table: pd.DataFrame) -> pd.DataFrame:
        """Gives a text's label, or else its position, as its `document`."""
        if not self.paths:
            positions = table["document"].astype("int64").to_numpy()
            labels = self.labels
            table["document"] = (
                positions if labels is None else labels.to_flat_index()[positions]
            )
        return table


def _as_many_as(texts: Iterator[Any], labels: int) -> Iterator[Any]:
    count = 0
    for text in texts:
        count += 1
        yield text
    if count != labels:
        raise ValueError(f"by: {labels} labels for {count} texts; give one for each")
