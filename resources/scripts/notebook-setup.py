import base64
import importlib.util
import pathlib
import subprocess
import sys
import tempfile
from typing import Any

missing = [
    name for name in ("duckdb", "pandas", "pyarrow", "matplotlib") if not importlib.util.find_spec(name)
]
if missing:
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *missing], check=True)

duckdb = importlib.import_module("duckdb")
pd = importlib.import_module("pandas")
np = importlib.import_module("numpy")
plt = importlib.import_module("matplotlib.pyplot")
parquet = importlib.import_module("pyarrow.parquet")

folder = tempfile.TemporaryDirectory()
database = duckdb.connect()
# That optimiser cuts the min and max of text short in DuckDB 1.5.1.
database.execute("SET disabled_optimizers = 'statistics_propagation'")
files: dict[str, str] = {}


def unpack(name: str, text: str) -> str:
    path = pathlib.Path(folder.name, name)
    path.write_bytes(base64.b64decode(text))
    return str(path)


def widened(file: str, kind: str) -> Any:
    """The file's rows, with its exact decimals as `kind`. As stored, their products could overflow."""
    rows = database.read_parquet(file, hive_partitioning=False)
    columns = []
    for name, own in zip(rows.columns, rows.types, strict=True):
        quoted = '"' + name.replace('"', '""') + '"'
        columns.append(f"{quoted}::{kind} AS {quoted}" if str(own).startswith("DECIMAL(18") else quoted)
    return rows.project(", ".join(columns))


def use(name: str, file: str, where: str = "") -> None:
    """Make a table, or some of its rows, known under the name that the code uses."""
    if where:
        rows = database.read_parquet(file, hive_partitioning=False).filter(where)
        file = str(pathlib.Path(folder.name, name + "-rows.parquet"))
        rows.write_parquet(file)
    widened(file, "DECIMAL(32,6)").create_view(name)
    files[name] = file


def sql(query: str) -> Any:
    return database.sql(query).df()


def frame(name: str) -> Any:
    rows = parquet.ParquetFile(files[name]).read()
    exact = {field.name: "float64" for field in rows.schema if str(field.type).startswith("decimal")}
    return rows.to_pandas(date_as_object=False).astype(exact)
