"""Writes each sheet of a workbook as CSV, for Rowan to tidy and type like any text table."""

import csv
import zipfile
from collections.abc import Iterator
from typing import Any

from channel import Message, serve
from padded_codes import padding_masks, restore_codes
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)


def written(value: Any) -> Any:
    """A cell as a spreadsheet shows it: 15 digits, so 0.1 + 0.2 is 0.3."""
    if type(value) is float:
        return format(value, ".15g")
    if type(value) is str:
        return value.strip()
    return value


def rows_of(
    sheet: CalamineSheet, archive: zipfile.ZipFile | None, masks: dict[str, str]
) -> Iterator[list[Any]]:
    """Rows from the sheet's first, so that line numbers are row numbers."""
    rows = sheet.to_python(skip_empty_area=False)
    if archive and masks:
        restore_codes(archive, masks, sheet.name, rows)
    # A label merged down several rows belongs to each. A merged figure must still count once.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        if top < len(rows) and left < len(rows[top]) and not isinstance(rows[top][left], (int, float)):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    for row in rows:
        yield [written(value) for value in row]


def refusal_of(archive: zipfile.ZipFile, limit: int) -> str | None:
    if not any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist()):
        return "archive"
    return "size" if sum(entry.file_size for entry in archive.infolist()) > limit else None


def convert(request: Message) -> Message:
    sheets: list[Message] = []
    try:
        archive = zipfile.ZipFile(request["path"]) if zipfile.is_zipfile(request["path"]) else None
        if archive and (refusal := refusal_of(archive, request["unpacked_limit"])):
            return {"refusal": refusal}
        with open(request["path"], "rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
        masks = padding_masks(archive) if archive else {}
        for described in workbook.sheets_metadata:
            if described.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(described.name)
            if sheet.height > 0:
                with open(f"{len(sheets)}.csv", "w", newline="", encoding="utf-8") as out:
                    csv.writer(out).writerows(rows_of(sheet, archive, masks))
                sheets.append(
                    {"title": described.name, "hidden": described.visible != SheetVisibleEnum.Visible}
                )
    except PasswordError:
        return {"refusal": "password"}
    except (CalamineError, zipfile.BadZipFile, OSError) as error:
        return {"refusal": "damaged", "detail": str(error)}
    return {"sheets": sheets}


serve(convert)
