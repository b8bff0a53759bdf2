"""The bundled samples, and the command whose results the package must give."""

import io
import json
import os
import subprocess
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[3]
MW = Path(os.environ.get("MW") or ROOT / "target/debug/mw").resolve()


def sample(crate):
    lines = (ROOT / "crates" / crate / "data/sample.jsonl").read_text("utf-8")
    return [json.loads(line)["text"] for line in lines.splitlines()]


ENGLISH, CHINESE, JAPANESE = sample("mw-en"), sample("mw-zh"), sample("mw-ja")
MIXED = [*ENGLISH[:9], *CHINESE[:20], "", *ENGLISH[9:]]
FOREIGN = "Цены на сырую нефть снова выросли в понедельник."
WEIGHTS = ["count", "tfidf", "bm25", "information"]


def save(path, texts, **fields):
    """As JSON Lines, with each text's position as its id."""
    records = pd.DataFrame({"id": map(str, range(len(texts))), "text": texts, **fields})
    records.to_json(path, orient="records", lines=True)
    return path


def mw(*arguments):
    done = subprocess.run(
        [MW, *arguments], capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def flags(options):
    def value(given):
        return ",".join(given) if isinstance(given, list) else given

    return [
        "--" + name.replace("_", "-") + ("" if given is True else f"={value(given)}")
        for name, given in options.items()
    ]


def assert_as_command(table, *arguments):
    """The same columns, rows and values, to the last bit."""
    expected = pd.read_csv(
        io.StringIO(mw(*arguments, "--format=tsv")),
        sep="\t",
        dtype=table.select_dtypes(exclude=["number", "bool"]).dtypes.to_dict(),
        # pandas' own parser can miss by a bit.
        converters=dict.fromkeys(
            table.select_dtypes(float), lambda cell: float(cell or "nan")
        ),
        keep_default_na=False,
        na_values=[""],
    )
    assert len(expected) > 0
    pd.testing.assert_frame_equal(
        table.replace("", None), expected, check_exact=True, check_dtype=False
    )


def assert_same_table(table, expected):
    pd.testing.assert_frame_equal(table, expected, check_exact=True)
    assert table.attrs == expected.attrs


def assert_same_matrix(matrix, expected):
    assert (matrix.shape, matrix.dtype) == (expected.shape, expected.dtype)
    assert expected.nnz > 0
    assert (matrix != expected).nnz == 0
