"""A browser page that fails its test on any error, dialog or request."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from harness import chromium, mw
from samples import SAMPLES, Sample


@dataclass
class Collection:
    sample: Sample
    folder: Path
    report: Path
    terms: list[dict]

    @property
    def texts(self):
        return [term["term"] for term in self.terms]


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1366, "height": 768}, offline=True)
    context.set_default_timeout(10_000)
    faults = []

    def on_request(request):
        if not (request.is_navigation_request() and request.url.startswith("file:")):
            faults.append(f"request for {request.url}")

    def on_dialog(dialog):
        faults.append(f"dialog {dialog.message}")
        dialog.dismiss()

    context.on("request", on_request)
    context.on("dialog", on_dialog)
    context.on("console", lambda message: faults.append(message.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture(scope="session")
def collect(tmp_path_factory):
    """Makes a report of a folder with these files, and finds what `mw extract` says of it."""

    def make(files, *options, name="texts", sample=None):
        folder = tmp_path_factory.mktemp("collection") / name
        folder.mkdir(parents=True)
        for file_name, text in files.items():
            (folder / file_name).parent.mkdir(exist_ok=True)
            (folder / file_name).write_text(text, encoding="utf-8")
        report = folder.parent / "report.html"
        mw("report", folder, "--output", report, *options)
        terms = json.loads(mw("extract", folder, "--format", "json", *options))["terms"]
        return Collection(sample, folder, report, terms)

    return make


@pytest.fixture(scope="session", params=SAMPLES)
def collection(request, collect):
    sample = SAMPLES[request.param]
    return collect(sample.files(), sample=sample)


@pytest.fixture
def opened(page, collection):
    page.goto(collection.report.as_uri())
    return page
