"""Runs one Python step inside the confinement, and leaves its result and figures in the scratch folder."""

import ast
import contextlib
import importlib
import io
import select
import sys
import traceback
import warnings
from typing import Any

import figures
import lineage
import numpy as np
import observations
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import results
from chance import Chance
from channel import Message, RefusalError, serve
from dependence import depends_on

FILENAME = "<step>"
PRINTED_LIMIT = 20_000
WARMED = ("scipy.stats", "seaborn", "statsmodels.api", "statsmodels.formula.api", "sklearn.linear_model")


class Printed(io.StringIO):
    """Keeps the start of what the code prints, however much that is."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, PRINTED_LIMIT - self.tell())])
        return len(text)


def load(path: str) -> pd.DataFrame:
    table = pq.ParquetFile(path).read()
    for index, field in enumerate(table.schema):
        if pa.types.is_decimal(field.type):
            # NumPy cannot work with Decimal objects. Rounding makes 0.1 the same float as the literal.
            floats = np.round(table[index].cast(pa.float64()).to_numpy(), field.type.scale)
            table = table.set_column(index, field.name, pa.array(floats))
    frame: pd.DataFrame = table.to_pandas(date_as_object=False, split_blocks=False)
    return frame


def warm_up() -> None:
    """Do ahead of need what a step would wait for, until one arrives."""
    results.save({"warm": 1.0, "up": "x"}, "warm.parquet")
    load("warm.parquet")
    for module in WARMED:
        if select.select([sys.stdin], [], [], 0)[0]:
            return
        importlib.import_module(module)


def own_traceback(error: BaseException, code: str) -> str:
    """The error with the step's own lines only."""
    lines = code.splitlines()
    numbers = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILENAME
    ]
    if isinstance(error, SyntaxError):
        numbers.append(error.lineno)
    shown = [f"Line {n}:\n    {lines[n - 1].strip()}\n" for n in numbers[-3:] if n and n <= len(lines)]
    reason = (
        "the code asked for more memory than it may have" if isinstance(error, MemoryError) else str(error)
    )
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return "".join(shown) + f"{kind}: {reason[:1000]}"


def run(request: Message) -> Message:
    code: str = request["code"]
    files: dict[str, str] = {table["name"]: table["file"] for table in request["tables"]}
    if files:
        files.setdefault("df", next(iter(files.values())))
    printed = Printed()
    try:
        tree = ast.parse(code, FILENAME)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} & files.keys()
        reads_data = depends_on(tree, used)
        frames = {file: load(file) for file in {files[name] for name in used}}
        names: dict[str, Any] = {"__name__": "__main__", "pd": pd, "np": np, "plt": figures.plt}
        names |= {name: frames[files[name]] for name in used}
        table_names = {table["file"]: table["name"] for table in request["tables"]}
        tables = {name: (table_names[files[name]], list(names[name].columns)) for name in used}
        chance = Chance()
        with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
            exec(compile(tree, FILENAME, "exec"), names)
        by_chance = chance.was_used()
        images = figures.save_all()
        saved = results.save(names.get("result", names.get("RESULT")), "result.parquet")
        has_result = saved is not None
    except BaseException as error:
        raise RefusalError(own_traceback(error, code)) from error
    if not (has_result or images or printed.getvalue().strip()):
        raise RefusalError("NameError: the code did not assign `result`, print anything or draw a figure.")
    return {
        "result": has_result,
        "printed": printed.getvalue(),
        "images": images,
        "reads_data": reads_data,
        "durations": saved or [],
        "expressions": lineage.result_expressions(tree, tables),
        "observed": {
            "blanked": observations.blanked[:5],
            "typed": observations.typed_results(tree),
            "chance": by_chance,
        },
    }


warnings.simplefilter("ignore")
observations.watch_conversions()
warm_up()
serve(run)
