"""Saves the texts of a JSON Lines file in each input format, for `cargo xtask bench`.

Usage: python benchmarks/formats.py FILE.jsonl FOLDER
"""

import csv
import gzip
import html
import json
import re
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

import docx
import openpyxl
import polib
import pptx
import xlwt
from odf import opendocument, table
from odf.text import P
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
LONGEST_CELL = 32_767
LINES_A_PAGE = 60
PARAGRAPHS_A_SLIDE = 10
# Office files, books, subtitles and PDFs are reports, not single stories.
REPORT_CHARACTERS = 50_000


def save_text(text: str, path: Path) -> None:
    path.write_text(text, encoding="utf-8")


def paragraphs(text: str) -> list[str]:
    return [part.replace("\n", " ") for part in re.split(r"\n\s+", text)]


def as_html(text: str) -> str:
    body = "".join(f"<p>{html.escape(part)}</p>" for part in paragraphs(text))
    return f"<!doctype html><html><body>{body}</body></html>"


def save_html(text: str, path: Path) -> None:
    save_text(as_html(text), path)


def save_epub(text: str, path: Path) -> None:
    root = (
        '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>'
    )
    item = '<item id="a" href="a.html" media-type="application/xhtml+xml"/>'
    package = f'<package><manifest>{item}</manifest><spine><itemref idref="a"/></spine></package>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        book.writestr("META-INF/container.xml", root)
        book.writestr("book.opf", package)
        book.writestr("a.html", as_html(text))


def save_odt(text: str, path: Path) -> None:
    document = opendocument.OpenDocumentText()
    for paragraph in paragraphs(text):
        document.text.addElement(P(text=paragraph))
    document.save(str(path))


def save_pptx(text: str, path: Path) -> None:
    deck, parts = pptx.Presentation(), paragraphs(text)
    for first in range(0, len(parts), PARAGRAPHS_A_SLIDE):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.placeholders[1].text = "\n".join(
            parts[first : first + PARAGRAPHS_A_SLIDE]
        )
    deck.save(str(path))


def save_subtitles(text: str, path: Path) -> None:
    header, mark = ("WEBVTT\n\n", ".") if path.suffix == ".vtt" else ("", ",")
    times = f"00:00:01{mark}000 --> 00:00:02{mark}000"
    lines = filter(str.strip, text.splitlines())
    cues = (f"{number}\n{times}\n{line}\n\n" for number, line in enumerate(lines, 1))
    save_text(header + "".join(cues), path)


def save_memories(texts: list[str], folder: Path, language: str) -> None:
    """Translation memories of one language, and CoNLL-U with one tag for all words."""
    escaped = [html.escape(text, quote=False) for text in texts]
    units = "".join(
        f'<tu><tuv xml:lang="{language}"><seg>{text}</seg></tuv></tu>\n'
        for text in escaped
    )
    save_text(f'<tmx version="1.4"><body>{units}</body></tmx>', folder / "units.tmx")
    units = "".join(
        f"<trans-unit><source>{text}</source></trans-unit>\n" for text in escaped
    )
    body = f'<file source-language="{language}"><body>{units}</body></file>'
    save_text(f'<xliff version="1.2">{body}</xliff>', folder / "units.xlf")
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Language": language,
    }
    catalogue.extend(
        polib.POEntry(msgid=str(at), msgstr=text) for at, text in enumerate(texts)
    )
    catalogue.save(str(folder / "units.po"))
    catalogue.save_as_mofile(str(folder / "units.mo"))
    with (folder / "words.conllu").open("w", encoding="utf-8") as file:
        for text in texts:
            words = enumerate(text.split(), 1)
            rows = (
                f"{number}\t{word}\t_\tX\t_\t_\t_\t_\t_\t_\n" for number, word in words
            )
            file.write(f"# newdoc\n{''.join(rows)}\n")


def save_docx(text: str, path: Path) -> None:
    document = docx.Document()
    for paragraph in paragraphs(text):
        document.add_paragraph(paragraph)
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
    old_book = xlwt.Workbook()
    old_sheet, open_sheet = old_book.add_sheet("texts"), table.Table(name="texts")
    for number, text in enumerate(["text", *texts]):
        old_sheet.write(number, 0, text[:LONGEST_CELL])
        row, cell = table.TableRow(), table.TableCell(valuetype="string")
        cell.addElement(P(text=text))
        row.addElement(cell)
        open_sheet.addElement(row)
    old_book.save(str(folder / "rows.xls"))
    open_book = opendocument.OpenDocumentSpreadsheet()
    open_book.spreadsheet.addElement(open_sheet)
    open_book.save(str(folder / "rows.ods"))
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
    save_files(reports, folder, "odt", save_odt)
    save_files(reports, folder, "pptx", save_pptx)
    save_files(reports, folder, "epub", save_epub)
    save_files(reports, folder, "srt", save_subtitles)
    save_files(reports, folder, "vtt", save_subtitles)
    save_memories(texts, folder, "zh" if re.search("[一-鿿]", texts[0]) else "en")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
