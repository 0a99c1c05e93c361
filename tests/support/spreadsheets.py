"""Spreadsheets saved as people's programs save them."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

from openpyxl import Workbook

from senate.scenario.sheets.plan import plan_import
from senate.scenario.sheets.sources import read_file, read_text

PROVINCES = [
    ["Провинция", "Владелец", "Уровень", "Дорога", "Укрепление", "Соседи", "Горы", "Морские пути"],
    ["Лаций", "Рим", 2, "да", "нет", "Умбрия, Самний", "", "Сардиния (2)"],
    ["Умбрия", "Рим", 1, "да", "да", "Венетия", "Норик", ""],
    ["Самний", "Рим", 0, "нет", "нет", "", "", ""],
    ["Венетия", "Кельты", 1, "нет", "нет", "Норик", "", ""],
    ["Норик", "Кельты", 0, "нет", "нет", "", "", ""],
    ["Сардиния", "Пуны", 3, "нет", "да", "", "", ""],
]


def delimited(rows, separator=";", line_end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def xlsx(sheets, adjust=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append([None if cell == "" else cell for cell in row])
    adjust(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods(rows, more=""):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Лист1">{body}{more}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def plan_of_file(folder, name, data, *arguments, **keywords):
    (folder / name).write_bytes(data)
    return plan_import(read_file(folder / name), *arguments, **keywords)


def plan_of_text(text, *arguments, **keywords):
    return plan_import([read_text(text)], *arguments, **keywords)
