"""Writes an SPSS, Stata or SAS file as Parquet, with its value labels."""

from typing import Any

import pandas as pd
import pyreadstat
import results
from channel import Message, serve

READERS = {
    "sav": pyreadstat.read_sav,
    "por": pyreadstat.read_por,
    "dta": pyreadstat.read_dta,
    "sas7bdat": pyreadstat.read_sas7bdat,
    "xpt": pyreadstat.read_xport,
}


def plain(column: pd.Series) -> pd.Series:
    """These programs keep whole numbers as floating point, and a missing text as an empty one."""
    if column.dtype == object:
        column = column.infer_objects()
    if not pd.api.types.is_float_dtype(column):
        return column.mask(column == "") if pd.api.types.is_string_dtype(column) else column
    known = column.dropna()
    return column.astype("Int64") if ((known == known.round()) & (known.abs() < 2**53)).all() else column


def with_labels(frame: pd.DataFrame, labels: dict[str, dict[Any, str]]) -> pd.DataFrame:
    """Labels take the place of codes if every code has one. Either way, the other goes to the end."""
    own = {str(name): plain(frame[name]) for name in frame.columns}
    added: dict[str, pd.Series] = {}
    for name in [name for name in own if name in labels]:
        words = frame[name].map(labels[name]).astype("str").where(frame[name].isin(labels[name]))
        if words.count() == own[name].count():
            own[name], added[f"{name} code"] = words, own[name]
        elif words.count() > 0:
            added[f"{name} label"] = words
    return pd.DataFrame(own | added)


def convert(request: Message) -> Message:
    try:
        frame, about = READERS[request["kind"]](request["path"])
    except Exception as error:
        return {"refusal": str(error)[:200]}
    results.save(with_labels(frame, about.variable_value_labels), "table.parquet")
    return {"labels": [label or "" for label in about.column_labels]}


serve(convert)
