"""Input that is past a limit, by the way it comes in. Each has a file's ending, its bytes, and words of the refusal."""

from senate.forum.threads import posts
from senate.scenario import limits
from tests.support.spreadsheets import ods, zipped

_LONG = "я" * 30_000
_BEYOND = "beyond the limits"


def raw_xlsx(rows, strings=""):
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
    return zipped(
        {
            "_rels/.rels": link.format(
                f'<Relationship Id="a" Type="{links}/officeDocument" Target="xl/workbook.xml"/>'
            ),
            "xl/_rels/workbook.xml.rels": link.format(
                f'<Relationship Id="a" Type="{links}/worksheet" Target="worksheets/sheet1.xml"/>'
            ),
            "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}">'
            '<sheets><sheet name="A" r:id="a"/></sheets></workbook>',
            "xl/sharedStrings.xml": f"<sst {main}>{strings}</sst>",
            "xl/worksheets/sheet1.xml": f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def repeated_ods(text, rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    return ods([], f"{row}{cell}<text:p>{text}</text:p></table:table-cell></table:table-row>")


def cells(count, cell):
    return "".join(f'<row r="{row}"><c r="A{row}"{cell}</c></row>' for row in range(1, count + 1))


SHEETS = {
    "one long cell, repeated": ("ods", lambda: repeated_ods(_LONG, 200, 200), _BEYOND),
    "a run of spaces": ("ods", lambda: repeated_ods('a<text:s text:c="2000000000"/>', 1, 1), _BEYOND),
    "a short cell, repeated": ("ods", lambda: repeated_ods("a", 150_000, 10), _BEYOND),
    "one shared text in many cells": (
        "xlsx",
        lambda: raw_xlsx(cells(20_000, ' t="s"><v>0</v>'), f"<si><t>{_LONG}</t></si>"),
        _BEYOND,
    ),
    "a far-off cell": ("xlsx", lambda: raw_xlsx('<row><c r="XFD1048576"><v>1</v></c></row>'), _BEYOND),
    "a far-off cell with no address": (
        "xlsx",
        lambda: raw_xlsx(f'<row><c><v>1</v></c></row><row r="1000000">{"<c/>" * 16_000}<c><v>1</v></c></row>'),
        _BEYOND,
    ),
    "too many shared texts": ("xlsx", lambda: raw_xlsx("", "<si><t>a</t></si>" * 1_000_000), _BEYOND),
    "too many rows of a workbook": ("xlsx", lambda: raw_xlsx(cells(limits.ROWS + 1, "><v>1</v>")), _BEYOND),
    "a compressed bomb": ("ods", lambda: zipped({"content.xml": bytes(limits.UNPACKED_BYTES + 1)}), _BEYOND),
    "49 MB of commas": ("csv", lambda: b"," * 49_000_000, _BEYOND),
    "19 MB of commas": ("csv", lambda: b"Senator,Coins\n" + b"," * 19_000_000, _BEYOND),
    "one record over many lines": ("csv", lambda: b"Senator,Coins\n" + (b'"\n"' + b"," * 1000) * 19_000, _BEYOND),
    "empty lines": ("csv", lambda: b"\n" * 19_000_000, _BEYOND),
    "too many cells": ("csv", lambda: ("Сенатор;Динарии\n" + ("аб;" * 99 + "\n") * 60_000).encode("cp1251"), _BEYOND),
    "too many senators": (
        "csv",
        lambda: ("Сенатор;Динарии\n" + "".join(f"Гай {n};1\n" for n in range(99_000))).encode(),
        "longer than the limit",
    ),
}
SCENARIOS = {
    "a dotted key": ("toml", lambda: b"a." * 20_000 + b"a = 1", "nested too deeply"),
    "a dotted title in quotes": ("toml", lambda: b"[" + b"'a' . " * 20_000 + b"a]", "nested too deeply"),
    "nested lists": ("toml", lambda: b"a = " + b"[" * 100_000, "nested too deeply"),
    "nested tables": ("toml", lambda: b"a = " + b"{a = " * 100_000, "nested too deeply"),
    "a list of numbers": ("toml", lambda: b"a = [" + b"1," * 24_000_000 + b"]", "beyond the limit"),
    "a list of texts": ("toml", lambda: b"a = [" + b'"a",' * 12_000_000 + b"]", "beyond the limit"),
    "a name of 49 MB": ("toml", lambda: b'name = "' + b"a" * 49_000_000 + b'"', "200"),
    "a nested forum position": (
        "toml",
        lambda: b"game = 'gdp'\nposition = '" + b'{"a":' * 200_000 + b"'\n[cells.a]",
        "recursion depth",
    ),
    "too many provinces": (
        "toml",
        lambda: b"".join(b"[provinces.p%d]\nlevel = 1\n" % n for n in range(400_000)),
        "provinces: There are more than the limit",
    ),
    "too many borders": (
        "toml",
        lambda: b"borders = [\n" + b'["a", "b"],\n' * (limits.LINKS + 1) + b"]",
        "borders: There are more than the limit",
    ),
}
THREADS = {
    "a thread of 49 MB": ("txt", lambda: "№700001\n".encode() + b"a" * 49_000_000, "limit of 20 MB"),
    "too many lines": ("txt", lambda: "№700001\n".encode() + b"a\n" * 9_000_000, _BEYOND),
    "too many posts": (
        "txt",
        lambda: b"".join(b"No.%d\nroll\n" % (700_000 + n) for n in range(posts.MOST_POSTS + 1)),
        _BEYOND,
    ),
    "too many records": ("json", lambda: b"[" + b"{}," * 6_000_000 + b"{}]", _BEYOND),
    "nested records": ("json", lambda: b'{"a":' * 200_000, "nested too deeply"),
}
