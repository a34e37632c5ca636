"""Prints each sheet of a workbook as JSON: its first and last rows."""

import json
import sys

from python_calamine import CalamineWorkbook

workbook = CalamineWorkbook.from_path(sys.argv[1])
sheets = [workbook.get_sheet_by_name(name).to_python() for name in workbook.sheet_names]
print(json.dumps([rows if len(rows) < 10 else rows[:1] + rows[-1:] for rows in sheets], default=str))
