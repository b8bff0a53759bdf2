"""Checks mw's matrix and fits against SciPy and statsmodels, on a thousand real histograms.

Usage: python benchmarks/check_fits.py data/reuters21578/all.jsonl

For each term and model, SciPy works out the log-likelihood and the gross error at mw's
parameters, and then looks for the maximum from starts of its own. The exit status is 1 if any
figure differs by more than its tolerance.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from mw_command import mw, read_matrix, read_tsv
from numpy.typing import NDArray
from scipy import optimize, special, stats
from statsmodels.genmod.families import NegativeBinomial

Array = NDArray[np.float64]
Parameters = dict[str, float]

# For figures other than these, 1e-6. SciPy's search stops short of a maximum on an edge.
TOLERANCES = {"SciPy's maximum is lower": 1e-3}


@dataclass
class Sample:
    """A term's count in each document, and the documents' lengths."""

    counts: Array
    lengths: Array

    def grouped(self, model: str) -> tuple[Array, Array, Array]:
        """Each distinct count and length that the model tells apart, and its documents."""
        return self._by_length if model.startswith("length") else self._by_count

    @cached_property
    def _by_count(self) -> tuple[Array, Array, Array]:
        counts, documents = np.unique(self.counts, return_counts=True)
        return counts, np.ones_like(counts), documents.astype(float)

    @cached_property
    def _by_length(self) -> tuple[Array, Array, Array]:
        pairs, documents = np.unique(
            self.counts + 1j * self.lengths, return_counts=True
        )
        return pairs.real, pairs.imag, documents.astype(float)


def ln_pmf(model: str, p: Parameters, k: Array, length: Array) -> Any:
    """ln P(k) in documents of these lengths, from SciPy's distributions."""
    if model == "two_poisson":
        rates = [p["lambda1"], p.get("lambda2", 0.0)]
        low, high = (stats.poisson.logpmf(k, rate) for rate in rates)
        return np.logaddexp(np.log(p["weight"]) + low, np.log1p(-p["weight"]) + high)
    if model == "g":
        alpha, gamma = p["alpha"], p["gamma"]
        tail = alpha * gamma * stats.geom.pmf(k - 1, 1 / (p.get("burstiness", 2) - 1))
        return np.log((k == 0) * (1 - alpha) + (k == 1) * alpha * (1 - gamma) + tail)
    if model == "k_mixture":
        tail = p["alpha"] * stats.geom.pmf(k + 1, 1 / (p["beta"] + 1))
        return np.log((k == 0) * (1 - p["alpha"]) + tail)
    mean = p["rate"] * length if "rate" in p else p.get("lambda", p.get("mean", 0))
    if "theta" not in p:
        return stats.poisson.logpmf(k, mean)
    return stats.nbinom.logpmf(k, p["theta"], p["theta"] / (p["theta"] + mean))


def log_likelihood(model: str, parameters: Parameters, sample: Sample) -> float:
    counts, lengths, documents = sample.grouped(model)
    return float(documents @ ln_pmf(model, parameters, counts, lengths))


def gross_error(model: str, parameters: Parameters, sample: Sample) -> float:
    counts, _, holding = sample.grouped("poisson")
    _, lengths, documents = sample.grouped(model)
    expected = (
        np.exp(ln_pmf(model, parameters, counts[:, None], lengths)) * documents
    ).sum(axis=1)
    return (
        float(abs(holding - expected).sum() - expected.sum()) / len(sample.counts) + 1
    )


def searches(
    model: str, sample: Sample
) -> Iterator[tuple[Callable[[Array], Parameters], Array]]:
    """For each start: what turns an unbounded point into parameters, and that point."""
    mean, top = sample.counts.mean(), sample.counts.max()
    rate, present = mean / sample.lengths.mean(), (sample.counts > 0).mean()

    def search(**start: float) -> tuple[Callable[[Array], Parameters], Array]:
        is_share = [
            name in ("weight", "gamma") or model + name == "galpha" for name in start
        ]
        floor = np.array([2.0 * (name == "burstiness") for name in start])
        values = np.array(list(start.values())) - floor

        def parameters(x: Array) -> Parameters:
            values = np.where(is_share, special.expit(x), floor + np.exp(x))
            return dict(zip(start, values, strict=True))

        return parameters, np.where(is_share, special.logit(values), np.log(values))

    if model == "poisson":
        yield search(**{"lambda": 2 * mean})
    elif model == "length_poisson":
        yield search(rate=2 * rate)
    elif model == "g":
        yield search(alpha=present / 2, gamma=0.5, burstiness=3)
    elif model == "k_mixture":
        yield search(alpha=present, beta=1)
    elif model == "negative_binomial":
        yield search(mean=2 * mean, theta=present)
    elif model == "length_negative_binomial":
        yield search(rate=rate, theta=present)
    else:
        for share, high in [
            (present, mean / present),
            (present / 10, top / 2),
            (1e-4, top),
        ]:
            yield search(weight=1 - share, lambda1=mean / 2, lambda2=high)


def maximum(model: str, sample: Sample) -> float:
    def climb(parameters: Callable[[Array], Parameters], start: Array) -> float:
        def cost(x: Array) -> float:
            value = -log_likelihood(model, parameters(x), sample)
            return value if np.isfinite(value) else 1e12

        found = optimize.minimize(
            cost, start, method="SLSQP", tol=1e-10, bounds=[(-30, 15)]
        )
        return -float(found.fun)

    return max(climb(*search) for search in searches(model, sample))


def by_statsmodels(p: Parameters, sample: Sample) -> float:
    """The log-likelihood of a negative binomial, one document at a time."""
    means = p["rate"] * sample.lengths if "rate" in p else p["mean"]
    return float(NegativeBinomial(alpha=1 / p["theta"]).loglike(sample.counts, means))


def differences(model: str, fit: dict[str, Any], sample: Sample) -> dict[str, float]:
    ours, parameters = fit["log_likelihood"], fit["parameters"]
    gain = maximum(model, sample) - ours
    found = {
        "log-likelihood": abs(log_likelihood(model, parameters, sample) - ours),
        "gross error": abs(gross_error(model, parameters, sample) - fit["gross_error"]),
        "SciPy's maximum is higher": max(gain, 0),
        "SciPy's maximum is lower": max(-gain, 0),
    }
    if "theta" in parameters:
        found["statsmodels"] = abs(by_statsmodels(parameters, sample) - ours)
    return found


def samples(corpus: Sequence[str], wanted: int) -> dict[str, Sample]:
    """Terms with distinct histograms and some repeat, from a matrix that is checked on the way."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        mw("matrix", *corpus, "--output", folder)
        mw("extract", *corpus, "--output", folder / "list.tsv")
        matrix, listed = read_matrix(folder).tocsc(), read_tsv(folder / "list.tsv")
        terms = [row["term"] for row in read_tsv(folder / "terms.tsv")]
        lengths = np.array(
            [float(row["words"]) for row in read_tsv(folder / "documents.tsv")]
        )
    columns = zip(terms, matrix.sum(axis=0), np.diff(matrix.indptr), strict=True)
    if list(columns) != [
        (row["term"], int(row["cf"]), int(row["df"])) for row in listed
    ]:
        sys.exit("The matrix's columns differ from the terms, cf or df of mw extract.")
    print(
        f"SciPy reads a matrix of shape {matrix.shape}, whose columns give every cf and df."
    )
    if not lengths.all():
        sys.exit(
            "The corpus has empty documents, which the likelihoods leave out; remove them."
        )

    by_histogram: dict[tuple[int, ...], int] = {}
    for column in np.random.default_rng(2007).permutation(len(terms)):
        counts = matrix.data[matrix.indptr[column] : matrix.indptr[column + 1]]
        if counts.max() > 1:
            by_histogram.setdefault(tuple(np.bincount(counts)), column)
    chosen = np.random.default_rng(2007).permutation(list(by_histogram.values()))[
        :wanted
    ]
    return {
        terms[c]: Sample(matrix[:, [c]].toarray()[:, 0] * 1.0, lengths) for c in chosen
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--terms", type=int, default=1000)
    args = parser.parse_args()
    corpus = [args.corpus, "--lang", args.lang]

    chosen = samples(corpus, args.terms)
    fits = json.loads(
        mw("fit", *corpus, "--format=json", *(f"--term={t}" for t in chosen))
    )
    found: dict[tuple[str, str], list[float]] = {}
    with np.errstate(all="ignore"):
        for term in fits["terms"]:
            for model, fit in term["models"].items():
                for figure, size in differences(
                    model, fit, chosen[term["term"]]
                ).items():
                    found.setdefault((model, figure), []).append(size)

    print(
        f"{len(chosen)} histograms. The largest difference, and how many exceed the tolerance:"
    )
    failed = False
    for (model, figure), sizes in found.items():
        beyond = sum(not size <= TOLERANCES.get(figure, 1e-6) for size in sizes)
        # A search that misses mw's maximum is no fault of mw's, but shows nothing if it is common.
        failed |= beyond > (len(sizes) // 20 if figure.endswith("lower") else 0)
        print(f"{model:26}{figure:27}{max(sizes):8.0e}{beyond:5}")
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
