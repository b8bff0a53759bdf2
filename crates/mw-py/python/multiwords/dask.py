"""Terms, fits and matrices for texts that lie in a Dask bag or series.

Each call runs on the current Dask client, or else on Dask's threads. The texts stay
on the workers, and the result is exactly that of one machine.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Unpack

import dask.dataframe
import numpy as np
import pandas as pd
from dask.array import Array, concatenate, from_delayed
from dask.bag import Bag
from dask.dataframe import DataFrame, Series
from dask.delayed import Delayed, delayed
from scipy.sparse import csr_matrix

from ._graph import Graph, Job, partitions
from ._options import (
    Analysis,
    AnalysisAndChoice,
    Weight,
    Words,
    one_or_more,
    resolve,
    terms_to_find,
)
from ._results import table, warn
from .vectorizer import TermVectorizer

__all__ = ["extract", "fit", "matrix", "terms", "transform"]


def extract(
    texts: Bag | Series,
    *,
    columns: str | Iterable[str] | None = None,
    sort: str | None = None,
    **options: Unpack[AnalysisAndChoice],
) -> pd.DataFrame:
    """What `multiwords.extract` gives. No text is gathered, so there are no examples."""
    graph = Graph(texts, _extraction(columns, sort, options))
    rows = graph.job.steps(alone=True).table(graph.lists(), graph.plan)
    return table(rows, graph.summary)


def terms(
    texts: Bag | Series,
    *,
    columns: str | Iterable[str] | None = None,
    **options: Unpack[AnalysisAndChoice],
) -> DataFrame:
    """The rows of `extract` as a lazy Dask DataFrame, for a list that is too long to gather.

    Each partition has the terms of one bucket, best first.
    """
    resolved = _extraction(columns, None, options)
    if Job(resolved).steps().needs_all_buckets():
        raise ValueError(
            "top, c_value and variants compare all terms; for them, use dask.extract"
        )
    graph = Graph(texts, resolved)
    empty = table(graph.job.steps().table([], graph.plan), None)
    frame: DataFrame = dask.dataframe.from_delayed(graph.frames(), meta=empty)
    return frame


def _extraction(
    columns: str | Iterable[str] | None, sort: str | None, options: AnalysisAndChoice
) -> dict[str, Any]:
    names = one_or_more("columns", columns)
    return resolve(options, AnalysisAndChoice, columns=names, sort=sort)


def fit(
    texts: Bag | Series, terms: str | Words, **options: Unpack[Analysis]
) -> pd.DataFrame:
    """What `multiwords.fit` gives."""
    graph = Graph(texts, resolve(options, Analysis, terms=terms_to_find(terms)))
    rows, histograms, _ = graph.fits()
    return table(rows, graph.summary, histograms=dict(histograms))


def matrix(
    texts: Bag | Series,
    *,
    weight: Weight = "count",
    model: str | None = None,
    **options: Unpack[AnalysisAndChoice],
) -> tuple[Array, TermVectorizer]:
    """What `TermVectorizer.fit_transform` gives, and the fitted vectorizer.

    The vectorizer is fitted now. The matrix is a lazy Dask array with a CSR block for
    each partition, and reads the texts again when it is computed.
    """
    vectorizer = TermVectorizer(weight=weight, model=model, **options)
    graph = Graph(texts, vectorizer._options())
    vectorizer._adopt(graph.job.steps(alone=True).vocabulary(graph.lists(), graph.plan))
    return _blocks(vectorizer, graph.texts, graph.rows), vectorizer


def transform(vectorizer: TermVectorizer, texts: Bag | Series) -> Array:
    """What a fitted vectorizer's `transform` gives, as a lazy array of CSR blocks."""
    parts = partitions(texts)
    return _blocks(vectorizer, parts, [None] * len(parts))


def _blocks(
    vectorizer: TermVectorizer, parts: list[Delayed], rows: Sequence[int | None]
) -> Array:
    empty = vectorizer.transform([])
    # A copy, which fitting the caller's vectorizer again does not change.
    fitted = TermVectorizer(
        dictionary=vectorizer.dictionary, threads=vectorizer.threads
    )
    fitted._adopt(vectorizer._vocabulary)
    shared = delayed(fitted, traverse=False)
    blocks = [
        from_delayed(
            delayed(_block)(shared, part, count),
            shape=(np.nan if count is None else count, empty.shape[1]),
            meta=empty,
        )
        for part, count in zip(parts, rows, strict=True)
    ]
    stacked: Array = concatenate(blocks)
    return stacked


def _block(
    vectorizer: TermVectorizer, texts: Iterable[Any], rows: int | None
) -> csr_matrix:
    block, summary = vectorizer._transform(texts, vectorizer.threads or 1)
    if rows is None:
        # Else the fit has warned of the same texts.
        warn(summary)
    elif rows != block.shape[0]:
        raise ValueError(
            "a partition changed since the fit; "
            "give texts that are the same each time they are read"
        )
    return block
