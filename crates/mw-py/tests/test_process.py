"""Living in an interpreter: the GIL, Ctrl-C, forks, and the stubs."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from support import ENGLISH

import multiwords

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, pipes and fork")


def run(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, check=True, timeout=120)


@posix
def test_other_threads_run_during_the_work(tmp_path):
    """The work reads a pipe that only another Python thread fills."""
    os.mkfifo(pipe := tmp_path / "pipe")
    script = """
import pathlib, sys, threading, multiwords
pipe = pathlib.Path(sys.argv[1])
threading.Thread(target=pipe.write_text, args=["Crude oil rose. " * 99999]).start()
assert multiwords.fit(pipe, "crude oil").cf[0] == 99999
"""
    run(script, pipe)


@posix
def test_ctrl_c_ends_a_call_and_its_work(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader_left = threading.Event()

    def write_without_end():
        lines = b"Crude oil rose again.\n" * 50_000
        with pytest.raises(BrokenPipeError), pipe.open("wb", buffering=0) as out:
            out.write(lines)
            os.kill(os.getpid(), signal.SIGINT)
            while True:
                out.write(lines)
        reader_left.set()

    threading.Thread(target=write_without_end, daemon=True).start()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        multiwords.extract(pipe, documents="lines")
    signal.signal(signal.SIGINT, usual)
    assert reader_left.wait(60)
    assert not multiwords.extract(ENGLISH).empty


@posix
def test_ctrl_c_ends_an_endless_iterable_that_runs_no_python():
    run("""
import itertools, os, signal, threading, multiwords
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    multiwords.extract(itertools.repeat("Crude oil rose again."))
except KeyboardInterrupt:
    pass
""")


@posix
def test_a_forked_child_can_work():
    run("""
import multiprocessing, multiwords
texts = ["Crude oil rose."] * 2
table = multiwords.extract(texts)
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply(multiwords.extract, [texts]).equals(table)
""")


def test_extraction_imports_neither_scikit_learn_nor_dask():
    run("import sys, multiwords; assert not {'sklearn', 'dask'} & set(sys.modules)")


def test_the_heavy_parts_load_when_they_are_named():
    run("import multiwords; multiwords.dask.extract, multiwords.TermVectorizer")


def test_the_stubs_describe_the_extension(tmp_path):
    check = [sys.executable, "-m", "mypy.stubtest", "multiwords._native"]
    subprocess.run(check, check=True, cwd=tmp_path)
