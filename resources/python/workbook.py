"""Lists the cells of an .xls or .xlsb workbook, a line of JSON for each row. Rowan interprets them."""

import datetime
import io
import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import xlrd
from channel import Message, serve
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

# Its column, kind, value and the number of its format.
Cell = list[Any]
# Formats below this are built in. The file may spell out their currency and dates for its own country.
FIRST_OWN_FORMAT = 164
CURRENCY_FORMATS = (5, 6, 7, 8, 41, 42, 43, 44)
RIGHT_ALIGNED = 3


def write_rows(number: int, rows: Iterable[Message]) -> None:
    with open(f"{number}.jsonl", "w", encoding="utf-8", errors="replace") as out:
        out.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows if row["cells"])


def runs_of(book: xlrd.Book, text: str, starts: list[tuple[int, int]]) -> list[str]:
    """The text in plain and raised runs by turns."""
    runs = [text[: starts[0][0]] if starts else text]
    for (start, font), (end, _) in pairwise([*starts, (len(text), 0)]):
        raised = font < len(book.font_list) and book.font_list[font].escapement == 1
        if raised == (len(runs) % 2 == 1):
            runs.append("")
        runs[-1] += text[start:end]
    return runs


def xls_cells(book: xlrd.Book, sheet: xlrd.sheet.Sheet, row: int) -> Iterator[Cell]:
    for column, cell in enumerate(sheet.row(row)):
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            yield [column, "number", cell.value, cell.xf_index]
        elif cell.ctype == xlrd.XL_CELL_TEXT:
            starts = sheet.rich_text_runlist_map.get((row, column), [])
            yield [column, "text", runs_of(book, cell.value, starts), cell.xf_index]
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            yield [column, "text", [str(bool(cell.value))]]
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            yield [column, "error", xlrd.error_text_from_code.get(cell.value, "#N/A")]


def xls_rows(book: xlrd.Book, sheet: xlrd.sheet.Sheet) -> Iterator[Message]:
    for row in range(sheet.nrows):
        info = sheet.rowinfo_map.get(row)
        yield {
            "line": row + 1,
            "outline": info.outline_level if info else 0,
            "hidden": bool(info and info.hidden),
            "cells": list(xls_cells(book, sheet, row)),
        }


def xls_format(book: xlrd.Book, style: xlrd.formatting.XF) -> Message:
    key = style.format_key
    spelt = key in book.format_map and (key >= FIRST_OWN_FORMAT or key in CURRENCY_FORMATS)
    return {
        "id": key,
        "code": book.format_map[key].format_str if spelt else "",
        "indent": 0 if style.alignment.hor_align == RIGHT_ALIGNED else style.alignment.indent_level,
        "bold": style.font_index < len(book.font_list) and book.font_list[style.font_index].weight >= 700,
    }


def read_xls(content: bytes) -> Message:
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    )
    sheets: list[Message] = []
    for sheet in book.sheets():
        write_rows(len(sheets), xls_rows(book, sheet))
        merges = [{"top": top + 1, "bottom": end, "column": left} for top, end, left, _ in sheet.merged_cells]
        sheets.append({"title": sheet.name, "hidden": sheet.visibility != 0, "merges": merges})
    formats = [xls_format(book, style) for style in book.xf_list]
    return {"sheets": sheets, "formats": formats, "from_1904": book.datemode == 1}


def xlsb_cell(column: int, value: Any) -> Cell:
    if isinstance(value, datetime.timedelta):
        return [column, "duration", value / datetime.timedelta(days=1)]
    return [column, "number", value] if type(value) in (int, float) else [column, "text", [str(value)]]


def read_xlsb(content: bytes) -> Message:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets: list[Message] = []
    for described in workbook.sheets_metadata:
        if described.typ != SheetTypeEnum.WorkSheet:
            continue
        rows = workbook.get_sheet_by_name(described.name).to_python(skip_empty_area=False)
        listed = (
            [xlsb_cell(column, value) for column, value in enumerate(row) if value != ""] for row in rows
        )
        write_rows(len(sheets), ({"line": line, "cells": cells} for line, cells in enumerate(listed, 1)))
        sheets.append({"title": described.name, "hidden": described.visible != SheetVisibleEnum.Visible})
    return {"sheets": sheets}


def convert(request: Message) -> Message:
    with open(request["path"], "rb") as file:
        content = file.read()
    try:
        return read_xlsb(content) if content.startswith(b"PK") else read_xls(content)
    except Exception as error:
        # An .xlsx with a password is wrapped in the container of an .xls.
        wrapped = "EncryptedPackage".encode("utf-16-le") in content
        locked = wrapped or isinstance(error, PasswordError) or "encrypted" in str(error)
        return {"refusal": "password" if locked else "damaged", "detail": str(error)[:200]}


serve(convert)
