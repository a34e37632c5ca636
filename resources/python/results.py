"""Turns a step's `result`, whatever its shape, into a flat table of plain types."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from matplotlib.artist import Artist

TABLE_LIKE = (list, tuple, np.ndarray, pd.Series, pd.Index)


def label(key: Any) -> str:
    parts = key if isinstance(key, tuple) else (key,)
    return "_".join(str(part) for part in parts if str(part))


def flattened(mapping: Mapping[Any, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in mapping.items():
        nested = value.to_dict() if isinstance(value, pd.Series) else value
        if isinstance(nested, Mapping):
            flat |= flattened(nested, f"{prefix}{label(key)}_")
        else:
            flat[prefix + label(key)] = value
    return flat


def frame_from_mapping(mapping: Mapping[Any, Any]) -> pd.DataFrame:
    values = list(mapping.values())
    if values and all(isinstance(v, TABLE_LIKE) for v in values) and len({len(v) for v in values}) == 1:
        return pd.DataFrame(dict(mapping))
    if len(values) > 1 and all(isinstance(v, Mapping) and v.keys() == values[0].keys() for v in values):
        return pd.DataFrame([{"key": label(key)} | flattened(row) for key, row in mapping.items()])
    return pd.DataFrame([flattened(mapping)])


def frame_from(value: Any) -> pd.DataFrame:
    if isinstance(value, pd.DataFrame):
        return value
    if isinstance(value, (pd.Series, pd.Index)):
        series = value if isinstance(value, pd.Series) else pd.Series(value)
        return series.to_frame("result" if series.name is None else series.name)
    if isinstance(value, Mapping):
        return frame_from_mapping(value)
    if hasattr(value, "_asdict"):
        return frame_from_mapping(value._asdict())
    if isinstance(value, (set, frozenset)):
        value = sorted(value, key=str)
    if isinstance(value, (list, tuple, range, pd.api.extensions.ExtensionArray)) or getattr(
        value, "ndim", None
    ):
        rows = list(value)
        return (
            pd.DataFrame(rows)
            if rows and isinstance(rows[0], (Mapping, *TABLE_LIKE))
            else pd.DataFrame({"result": rows})
        )
    return pd.DataFrame({"result": [value.item() if isinstance(value, np.ndarray) else value]})


def plain_column(column: pd.Series) -> pa.Array:
    if isinstance(column.dtype, pd.CategoricalDtype):
        column = column.astype(object)
    if column.dtype == object:
        column = column.map(lambda cell: float(cell) if isinstance(cell, Decimal) else cell).infer_objects()
    if isinstance(column.dtype, pd.PeriodDtype):
        column = column.dt.start_time
    if pd.api.types.is_timedelta64_dtype(column):
        column = column.dt.total_seconds()
    if pd.api.types.is_datetime64_any_dtype(column):
        column = column.dt.tz_localize(None).dt.as_unit("us")
        only_days = bool((column.dropna() == column.dropna().dt.normalize()).all())
        return pa.array(column).cast(pa.date32()) if only_days else pa.array(column)
    try:
        array = pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):
        array = pa.nulls(0)
    kinds = (
        pa.types.is_integer,
        pa.types.is_float64,
        pa.types.is_float32,
        pa.types.is_boolean,
        pa.types.is_date32,
    )
    if any(kind(array.type) for kind in (*kinds, pa.types.is_string, pa.types.is_large_string)):
        return array
    return pa.array(
        [None if np.ndim(cell) == 0 and pd.isna(cell) else str(cell) for cell in column], pa.string()
    )


def save(value: Any, path: str) -> list[int] | None:
    """Write `value` as Parquet, and give the positions of its timedeltas. None for nothing, or a plot."""
    if value is None or isinstance(value, Artist) or hasattr(value, "savefig"):
        return None
    frame = frame_from(value)
    index = frame.index
    # An unnamed index of whole numbers is only what is left of the rows' positions.
    if any(index.names) or not pd.api.types.is_integer_dtype(index):
        frame = frame.reset_index(allow_duplicates=True)
    taken = {"file_row_number"}
    columns: dict[str, pa.Array] = {}
    for position, key in enumerate(frame.columns):
        wanted = name = label(key) or f"column_{position + 1}"
        suffix = 1
        while name.lower() in taken:
            suffix += 1
            name = f"{wanted}_{suffix}"
        taken.add(name.lower())
        columns[name] = plain_column(frame.iloc[:, position])
    pq.write_table(pa.table(columns or {"result": pa.array([], pa.string())}), path)
    return [position for position, kind in enumerate(frame.dtypes) if pd.api.types.is_timedelta64_dtype(kind)]
