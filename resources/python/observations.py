"""What Rowan's checks need to know about a Python step, which has no syntax tree of theirs."""

import ast
from collections.abc import Callable
from typing import Any

import pandas as pd
from dependence import RESULT_NAMES

blanked: list[dict[str, Any]] = []


def watching(convert: Callable[..., Any]) -> Callable[..., Any]:
    def watched(values: Any, *arguments: Any, **options: Any) -> Any:
        converted = convert(values, *arguments, **options)
        if isinstance(values, pd.Series) and options.get("errors") == "coerce":
            lost = values[values.notna().to_numpy() & converted.isna().to_numpy()].astype(str)
            with_digits = lost[lost.str.contains(r"\d")]
            if len(lost) > 0:
                example = (with_digits if len(with_digits) > 0 else lost).iloc[0][:60]
                blanked.append({"count": len(lost), "example": example, "figures": len(with_digits) > 0})
        return converted

    return watched


def watch_conversions() -> None:
    """Note in `blanked` the cells that errors="coerce" turns into blanks."""
    for name in ("to_numeric", "to_datetime"):
        setattr(pd, name, watching(getattr(pd, name)))


def typed_results(tree: ast.Module) -> list[dict[str, Any]]:
    """The entries of a final `result = {...}` that are constants, whatever the data says."""
    last = tree.body[-1] if tree.body else None
    if not (isinstance(last, ast.Assign) and isinstance(last.value, ast.Dict)):
        return []
    if not any(isinstance(target, ast.Name) and target.id in RESULT_NAMES for target in last.targets):
        return []
    return [
        {"key": str(key.value), "value": value.value}
        for key, value in zip(last.value.keys, last.value.values, strict=True)
        if isinstance(key, ast.Constant)
        and isinstance(value, ast.Constant)
        and isinstance(value.value, (str, int, float))
    ]
