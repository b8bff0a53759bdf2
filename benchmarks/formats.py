"""Saves the texts of a JSON Lines file in each input format, for `cargo xtask bench`.

Usage: python benchmarks/formats.py FILE.jsonl FOLDER
"""

import csv
import gzip
import html
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

import docx
import openpyxl
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
LONGEST_CELL = 32_767
LINES_A_PAGE = 60
# Word and PDF files are reports, not single stories.
REPORT_CHARACTERS = 50_000


def save_text(text: str, path: Path) -> None:
    path.write_text(text, encoding="utf-8")


def save_html(text: str, path: Path) -> None:
    paragraphs = (f"<p>{html.escape(part)}</p>" for part in re.split(r"\n\s+", text))
    save_text(f"<!doctype html><html><body>{''.join(paragraphs)}</body></html>", path)


def save_docx(text: str, path: Path) -> None:
    document = docx.Document()
    for paragraph in re.split(r"\n\s+", text):
        document.add_paragraph(paragraph.replace("\n", " "))
    document.save(str(path))


def save_pdf(text: str, path: Path) -> None:
    font = "STSong-Light" if re.search("[一-鿿]", text) else "Helvetica"
    canvas, lines = Canvas(str(path), initialFontName=font), text.splitlines()
    for first in range(0, len(lines), LINES_A_PAGE):
        page = canvas.beginText(40, 800)
        page.setFont(font, 10)
        page.textLines(lines[first : first + LINES_A_PAGE], trim=0)
        canvas.drawText(page)
        canvas.showPage()
    canvas.save()


def save_tables(texts: list[str], folder: Path) -> None:
    for name, delimiter in [("rows.csv", ","), ("rows.tsv", "\t")]:
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            rows = [("id", "text"), *enumerate(texts)]
            csv.writer(file, delimiter=delimiter).writerows(rows)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for text in ["text", *texts]:
        sheet.append([text[:LONGEST_CELL]])
    book.save(folder / "rows.xlsx")
    records = [{"text": text} for text in texts]
    save_text(json.dumps(records, ensure_ascii=False), folder / "rows.json")


def save_files(
    texts: list[str], folder: Path, extension: str, save: Callable[[str, Path], None]
) -> None:
    inner = folder / f"{len(texts)} {extension} files"
    inner.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        save(text, inner / f"{number}.{extension}")


def main(file: Path, folder: Path) -> None:
    lines = file.read_bytes()
    texts = [json.loads(line)["text"] for line in lines.splitlines()]
    texts = [CONTROL_CHARACTERS.sub("", text) for text in texts]
    reports = [""]
    for text in texts:
        if len(reports[-1]) >= REPORT_CHARACTERS:
            reports.append("")
        reports[-1] += f"{text}\n\n"

    registerFont(UnicodeCIDFont("STSong-Light"))
    folder.mkdir(exist_ok=True)
    (folder / "rows.jsonl.gz").write_bytes(gzip.compress(lines))
    save_tables(texts, folder)
    save_files(texts, folder, "txt", save_text)
    save_files(texts, folder, "md", save_text)
    save_files(texts, folder, "html", save_html)
    save_files(reports, folder, "docx", save_docx)
    save_files(reports, folder, "pdf", save_pdf)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
