"""Classifies Reuters' ten largest topics from words, and from mw's terms under each weight.

Usage: python benchmarks/modapte.py data/reuters21578/all.jsonl [--docs]

Every choice is made by cross-validation on the training part. The test part is scored once.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from mw_command import mw, read_matrix
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

Labels = NDArray[np.bool_]
# A weight, or none for words alone; and the length of the terms' block, or none for terms alone.
Setup = tuple[str | None, float | None]

MODELS = [
    "k_mixture",
    "g",
    "negative_binomial",
    "length_negative_binomial",
    "log_logistic",
]
WEIGHTS = ["count", "tfidf", "bm25", *MODELS]
SCALES = [0.25, 0.5, 1.0]
WORDS_ALONE: Setup = (None, None)
FOLDS = 3
RESAMPLES = 2000
PAGE = Path(__file__).resolve().parents[1] / "docs/weights.md"
MARKER = "<!-- `modapte.py --docs` writes all that follows. -->\n"


def term_matrices(folder: Path, weight: str) -> list[Any]:
    """The terms and weights of the training texts, in those and in the test texts."""
    flags = ["information", "--model", weight] if weight in MODELS else [weight]
    train, test = folder / "train", folder / "test"
    mw("matrix", f"{train}.jsonl", "--lang=en", "--output", train, "--weight", *flags)
    mw("matrix", f"{test}.jsonl", "--vocabulary", train, "--output", test)
    return [normalize(csr_matrix(read_matrix(part))) for part in (train, test)]


def classify(train: Any, labels: Labels, test: Any) -> Labels:
    classifier = LinearSVC(class_weight="balanced", dual=True, tol=1e-2, random_state=0)
    return np.column_stack(
        [classifier.fit(train, topic).predict(test) for topic in labels.T]
    )


def predict(
    train: list[str], labels: Labels, test: list[str], setups: list[Setup]
) -> dict[Setup, Labels]:
    vectoriser = TfidfVectorizer(sublinear_tf=True, min_df=2, stop_words="english")
    words = [vectoriser.fit_transform(train), vectoriser.transform(test)]
    predicted = {WORDS_ALONE: classify(words[0], labels, words[1])}
    with tempfile.TemporaryDirectory() as name:
        for part, texts in [("train", train), ("test", test)]:
            lines = (json.dumps({"text": text}) + "\n" for text in texts)
            Path(name, f"{part}.jsonl").write_text("".join(lines), encoding="utf-8")
        for weight in WEIGHTS:
            terms = term_matrices(Path(name), weight)
            for scale in (scale for own, scale in setups if own == weight):
                rows = terms
                if scale:
                    rows = [
                        hstack([w, scale * t])
                        for w, t in zip(words, terms, strict=True)
                    ]
                predicted[weight, scale] = classify(rows[0], labels, rows[1])
    return predicted


def f1(truth: Labels, predicted: Labels, axis: int | None = 0) -> float:
    """Macro-F1 in percent; micro-F1 with no axis."""
    hits = (truth & predicted).sum(axis=axis)
    return float(
        np.mean(200 * hits / (truth.sum(axis=axis) + predicted.sum(axis=axis)))
    )


def cross_validate(texts: list[str], labels: Labels) -> dict[Setup, float]:
    """Macro-F1 over folds of consecutive stories, which keep repeated stories together."""
    setups: list[Setup] = [
        (weight, scale) for weight in WEIGHTS for scale in [None, *SCALES]
    ]
    folds = []
    for held in np.array_split(np.arange(len(texts)), FOLDS):
        rest = np.setdiff1d(np.arange(len(texts)), held)
        train, test = ([texts[index] for index in part] for part in (rest, held))
        folds.append(predict(train, labels[rest], test, setups))
    return {
        setup: f1(labels, np.vstack([fold[setup] for fold in folds]))
        for setup in folds[0]
    }


def lead(truth: Labels, ours: Labels, other: Labels) -> str:
    """The difference in macro-F1, with a 95% interval from resampling the test stories."""
    draws = np.random.default_rng(2007).integers(
        len(truth), size=(RESAMPLES, len(truth))
    )
    leads = [
        f1(truth[draw], ours[draw]) - f1(truth[draw], other[draw]) for draw in draws
    ]
    low, high = np.percentile(leads, [2.5, 97.5])
    return f"{f1(truth, ours) - f1(truth, other):+.2f} | {low:+.2f} to {high:+.2f}"


def load(path: Path) -> tuple[list[str], list[tuple[list[str], Labels]]]:
    """The topics; and the texts and labels of the training part, and of the test part."""
    with path.open(encoding="utf-8") as file:
        stories = [json.loads(line) for line in file]
    parts = [[s for s in stories if s["modapte"] == side] for side in ("train", "test")]
    sizes = Counter(topic for story in parts[0] for topic in set(story["topics"]))
    topics = [topic for topic, _ in sizes.most_common(10)]
    return topics, [
        (
            [f"{story['title']}\n\n{story['text']}" for story in part],
            np.array(
                [[topic in story["topics"] for topic in topics] for story in part]
            ),
        )
        for part in parts
    ]


def report(corpus: Path) -> Iterator[str]:
    """The lines of the result, as Markdown."""
    topics, [(train, labels), (test, truth)] = load(corpus)
    validated = cross_validate(train, labels)
    both: dict[str, Setup] = {
        weight: max(
            ((weight, scale) for scale in SCALES), key=lambda setup: validated[setup]
        )
        for weight in WEIGHTS
    }
    chosen = max(
        MODELS, key=lambda model: validated[both[model]] + validated[model, None]
    )
    alone: list[Setup] = [(weight, None) for weight in WEIGHTS]
    tested = predict(train, labels, test, [*both.values(), *alone])

    def scores(setup: Setup) -> str:
        macro, micro = f1(truth, tested[setup]), f1(truth, tested[setup], axis=None)
        return f"{validated[setup]:.2f} | {macro:.2f} | {micro:.2f}"

    yield f"\n{len(train):,} training and {len(test):,} test stories; {', '.join(topics)}.\n"
    yield "| weight | scale | with words: training | test | micro | alone: training | test | micro |"
    yield "|---|" + "--:|" * 7
    yield f"| no terms | | {scores(WORDS_ALONE)} | | | |"
    for weight, setup in both.items():
        name = f"`information`, `{weight}`" if weight in MODELS else f"`{weight}`"
        yield f"| {name} | {setup[1]} | {scores(setup)} | {scores((weight, None))} |"
    yield f"\nThe training part chooses `{chosen}`.\n"
    yield "| test macro-F1 of that model | lead | 95% interval |\n|---|--:|--:|"
    for name, ours, other in [
        ("over `tfidf`, with words", both[chosen], both["tfidf"]),
        ("over `tfidf`, terms alone", (chosen, None), ("tfidf", None)),
        ("with words, over words alone", both[chosen], WORDS_ALONE),
    ]:
        yield f"| {name} | {lead(truth, tested[ours], tested[other])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--docs", action="store_true", help="put the result into docs/weights.md"
    )
    args = parser.parse_args()
    text = "".join(f"{line}\n" for line in report(args.corpus))
    print(text, end="")
    if args.docs:
        prose, _ = PAGE.read_text(encoding="utf-8").split(MARKER)
        PAGE.write_text(prose + MARKER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
