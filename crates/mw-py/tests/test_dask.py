"""A cluster of processes gives exactly what one machine gives."""

import os
import pickle
import random
import signal
import warnings
from itertools import pairwise

import dask
import dask.bag
import dask.dataframe
import pandas as pd
import pytest
from distributed import Client, LocalCluster, WorkerPlugin
from support import (
    ENGLISH,
    FOREIGN,
    JAPANESE,
    MIXED,
    WEIGHTS,
    assert_same_matrix,
    assert_same_table,
)

import multiwords
import multiwords.dask
from multiwords import InputWarning, TermVectorizer
from multiwords._graph import Graph

TERMS = ["crude oil", "神经网络", "never, ever"]
FURTHER = {"columns": ["c_value", "dp", "juilland_d"], "known": ["of the", "in the"]}


@pytest.fixture(scope="module", autouse=True)
def client():
    with (
        # A busy machine may be slow to start a worker.
        dask.config.set({"distributed.comm.timeouts": {"connect": 300, "tcp": 300}}),
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            # Without a dashboard it still serves HTTP, by default on every interface.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as workers,
        Client(workers) as client,
    ):
        yield client


def cut(texts, partitions, seed=0):
    """At random places, so that some partitions are empty."""
    cuts = random.Random(seed).choices(range(len(texts) + 1), k=partitions - 1)
    ends = pairwise([0, *sorted(cuts), len(texts)])
    return dask.bag.from_delayed([dask.delayed(list)(texts[a:b]) for a, b in ends])


@pytest.mark.parametrize("method", ["phrases", "repeats"])
@pytest.mark.parametrize("partitions", [1, 2, 9, 70])
def test_any_partitioning_gives_the_same_terms(partitions, method):
    assert_same_table(
        multiwords.dask.extract(cut(MIXED, partitions), method=method, **FURTHER),
        multiwords.extract(MIXED, method=method, **FURTHER),
    )


@pytest.mark.parametrize("partitions", [1, 3, 20])
def test_any_partitioning_gives_the_same_fits(partitions):
    assert_same_table(
        multiwords.dask.fit(cut(MIXED, partitions), TERMS), multiwords.fit(MIXED, TERMS)
    )


@pytest.mark.parametrize(("weight", "partitions"), list(zip(WEIGHTS, [20, 1, 4, 11])))
def test_any_partitioning_gives_the_same_matrix(weight, partitions):
    texts, single = cut(MIXED, partitions), TermVectorizer(weight=weight)
    expected = single.fit_transform(MIXED)
    matrix, vectorizer = multiwords.dask.matrix(texts, weight=weight)
    assert matrix.shape == expected.shape
    assert list(vectorizer.vocabulary_) == list(single.vocabulary_)
    assert_same_matrix(matrix.compute(), expected)
    assert_same_matrix(multiwords.dask.transform(single, texts).compute(), expected)


@pytest.mark.filterwarnings("ignore::multiwords.InputWarning")
def test_a_series_with_missing_and_skipped_texts():
    texts = pd.Series([None, *ENGLISH[:20], FOREIGN, *ENGLISH[20:], None])
    series = dask.dataframe.from_pandas(texts, npartitions=3)
    with pytest.warns(InputWarning, match="skipped: 21: "):
        table = multiwords.dask.extract(series, min_count=1)
    assert_same_table(table, multiwords.extract(texts, min_count=1))
    matrix, _ = multiwords.dask.matrix(series)
    assert_same_matrix(matrix.compute(), TermVectorizer().fit_transform(texts))


def test_japanese_with_or_without_its_dictionary():
    texts = [*ENGLISH[:9], *JAPANESE, "人工知能", *ENGLISH[9:]]
    with warnings.catch_warnings(action="ignore", category=InputWarning):
        assert_same_table(
            multiwords.dask.extract(cut(texts, 9)), multiwords.extract(texts)
        )


def test_the_texts_are_read_on_the_workers_alone():
    own = os.getpid()

    def read(text):
        assert os.getpid() != own
        return text

    texts = dask.bag.from_sequence(ENGLISH, npartitions=4).map(read)
    assert_same_table(multiwords.dask.extract(texts), multiwords.extract(ENGLISH))


def test_a_partition_survives_being_moved():
    graph = Graph(cut(ENGLISH, 1), {})
    with dask.config.set(scheduler="sync"):
        (held,) = graph.compute(graph.held)
    moved = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(held))))
    assert moved.analysed().scan() == held.analysed().scan()


@pytest.mark.parametrize(
    "options", [{}, {"sort": "dp"}, {"sort": "df", "columns": "variants"}]
)
def test_the_top_is_cut_on_the_workers(options):
    options = {"top": 9, "min_count": 1, **options}
    assert_same_table(
        multiwords.dask.extract(cut(MIXED, 11), **options),
        multiwords.extract(MIXED, **options),
    )


def test_the_whole_list_can_stay_on_the_workers():
    # Several phrases claim the acronym, and they lie in different buckets.
    texts = [*MIXED, "我们研究了新型人工神经网络（ANN）。", "人工神经网络（ANN）很大。"]
    options = {"columns": "dp", "min_count": 1}
    frame = multiwords.dask.terms(cut(texts, 7), **options)
    assert frame.npartitions == 4
    assert frame.map_partitions(len).compute().min() > 0

    def by_term(table):
        table.attrs = {}
        return table.sort_values(["language", "term", "cf"], ignore_index=True)

    expected = by_term(multiwords.extract(texts, **options))
    assert (expected["acronym"] == "ANN").sum() == 1
    assert_same_table(by_term(frame.compute()), expected)
    with pytest.raises(ValueError, match=r"use dask\.extract"):
        multiwords.dask.terms(cut(texts, 2), columns="c-value")


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize(
    "step", ["singleton_filters", "select", "relay", "partial_counts", "rank"]
)
def test_a_worker_is_killed_midway(step, client, tmp_path):
    note = tmp_path / "killed"

    class Killer(WorkerPlugin):
        """Kills one worker, as it starts its first task of the step."""

        def transition(self, key, start, finish, **_):
            if finish == "executing" and str(key).startswith(step + "-"):
                try:
                    note.touch(exist_ok=False)
                except FileExistsError:
                    return
                os.kill(os.getpid(), signal.SIGKILL)

    client.wait_for_workers(2, timeout=120)
    client.register_plugin(Killer(), name="killer")
    table = multiwords.dask.extract(cut(MIXED, 12), **FURTHER)
    client.wait_for_workers(2, timeout=120)
    client.unregister_worker_plugin("killer")
    assert note.exists()
    assert_same_table(table, multiwords.extract(MIXED, **FURTHER))


@pytest.mark.parametrize(
    ("texts", "options", "error", "cause"),
    [
        (ENGLISH, {}, TypeError, "Dask bag or series"),
        (cut(ENGLISH, 2), {"columns": "example"}, ValueError, "no examples"),
        (cut(ENGLISH, 2), {"match": "fuzzy"}, ValueError, "match: "),
        (cut([{"text": "Oil."}], 1), {}, TypeError, "partition 0: text 0 .* dict"),
    ],
)
def test_a_mistake_is_named(texts, options, error, cause):
    with pytest.raises(error, match=cause):
        multiwords.dask.extract(texts, **options)


def test_texts_without_words_give_an_empty_table():
    table = multiwords.dask.extract(cut(["", ""], 2))
    assert_same_table(table, multiwords.extract(["", ""]))
