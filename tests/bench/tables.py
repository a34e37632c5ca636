"""Generates the benchmark's files, once."""

import subprocess
from pathlib import Path

SALES = """i AS id, DATE '2021-01-01' + (hash(i) % 1400)::INT AS day,
    ['North', 'South', 'East', 'West'][1 + (hash(i, 1) % 4)::INT] AS region,
    'Product ' || hash(i, 2) % 500 AS product,
    'C' || hash(i, 3) % 900000 AS customer, 1 + hash(i, 5) % 40 AS units, hash(i, 6) % 100000 / 100 AS price,
    TIMESTAMP '2021-01-01' + to_seconds((hash(i, 8) % 120000000)::BIGINT) AS shipped,
    hash(i, 9) % 2 = 0 AS returned"""
PROSE = """repeat('She said "' || md5(i::VARCHAR) || '", and left.' || chr(10),
    10 + (hash(i) % 30)::INT) AS remark"""
EUROPEAN = """i AS id, strftime(DATE '2021-01-01' + (hash(i) % 1400)::INT, '%d.%m.%Y') AS day,
    ['Nürnberg', 'Köln', 'Gießen', 'Münster'][1 + (hash(i, 1) % 4)::INT] AS region,
    'Größe ' || hash(i, 2) % 500 AS product,
    'C' || hash(i, 3) % 900000 AS customer, 1 + hash(i, 5) % 40 AS units,
    translate(format('{:,.2f}', hash(i, 6) % 1000000 / 100), ',.', '.,') AS price,
    CASE WHEN i % 50 = 0 THEN 'k.A.'
        ELSE replace((hash(i, 7) % 1000 / 10)::VARCHAR, '.', ',') || ' %' END AS share"""


def measures(columns):
    return "".join(f", hash(i, {n}) % 1000000 / 10000 AS m{n}" for n in range(9, columns))


SHAPES = {
    "1k": (1000, SALES + measures(13)),
    "10k": (10_000, SALES + measures(13)),
    "100k": (100_000, SALES + measures(13)),
    "1M": (1_000_000, SALES + measures(13)),
    "8M": (8_000_000, SALES + measures(13)),
    "80M": (80_000_000, SALES + measures(13)),
    "wide": (20_000, SALES + measures(2000)),
    "quoted": (200_000, f"{SALES}, {PROSE}"),
    "european": (4_000_000, EUROPEAN),
}


def table(folder: Path, shape: str) -> Path:
    """Each is called t.csv, so that one query serves for all."""
    path = folder / shape / "t.csv"
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    rows, columns = SHAPES[shape]
    part = path.with_suffix(".part")
    separator = ";" if shape == "european" else ","
    copy = (
        f"COPY (SELECT {columns} FROM range({rows}) r(i)) TO 't.part' (FORMAT csv, DELIMITER '{separator}')"
    )
    subprocess.run(["duckdb", "-c", copy], cwd=path.parent, check=True)
    if shape == "european":
        text = f"Umsätze nach Städten\n\n{part.read_text()}\nQuelle: erzeugt\n"
        part.write_bytes(text.replace("\n", "\r\n").encode("cp1252"))
    return part.rename(path)
