"""Restores codes that an .xlsx stores as numbers and pads by format, such as the postcode 02134."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile


def padding_masks(archive: ZipFile) -> dict[str, str]:
    """Formats such as 00000 and 000-00-0000, by the number of the cell style that uses them."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = {
        entry.get("numFmtId"): re.sub(r'[\\"]', "", entry.get("formatCode", ""))
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    masks = (formats.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): mask for index, mask in enumerate(masks) if re.fullmatch(r"0[0-]*0", mask)}


def sheet_part(archive: ZipFile, title: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == title)
    link = next(value for name, value in sheet.items() if name.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(entry.attrib["Target"] for entry in links if entry.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def column_number(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def cell_styles(archive: ZipFile, title: str) -> Iterator[tuple[int, int, str]]:
    """Each cell's row, column and style. One with no position follows the one before."""
    row = 0
    with archive.open(sheet_part(archive, title)) as part:
        for _, element in ElementTree.iterparse(part):
            if not element.tag.endswith("}row"):
                continue
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                column = column_number(cell.get("r", "")) or column + 1
                yield row - 1, column - 1, cell.get("s", "0")
            element.clear()


def padded(number: int, mask: str) -> str:
    digits = str(number).zfill(mask.count("0"))
    extra = len(digits) - mask.count("0")
    return digits[:extra] + mask.replace("0", "{}").format(*digits[extra:])


def restore_codes(archive: ZipFile, masks: dict[str, str], title: str, rows: list[list[Any]]) -> None:
    for row, column, style in cell_styles(archive, title):
        if style in masks and row < len(rows) and column < len(rows[row]):
            value = rows[row][column]
            if type(value) in (int, float) and value >= 0 and value.is_integer():
                rows[row][column] = padded(int(value), masks[style])
