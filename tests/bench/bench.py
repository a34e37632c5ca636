"""Measures Rowan beside its peers, and prints Markdown tables. Run it as ./run bench."""

import argparse
import csv
import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import median, run, show
from scripted_model import ScriptedModel
from tables import table

QUERY = "SELECT region, sum(units * price) AS revenue FROM t GROUP BY 1 ORDER BY 2 DESC"
STEP = {"action": "answer", "language": "sql", "code": QUERY, "text": "{region} earned most, {revenue:,.0f}."}
SHAPES = ["1k", "1M", "8M", "80M", "wide", "quoted", "european"]
REPLY_SECONDS = 2


def ratio(one, other):
    return (
        None
        if one is None or other is None
        else f"{one / other:.2f}×"
        if one < 10 * other
        else f"{one / other:.0f}×"
    )


class Bench:
    def __init__(self, build, folder, work):
        self.build, self.folder, self.work = build, folder, work
        self.home = {"ROWAN_HOME": str(work / "home")}
        self.model = ScriptedModel()

    def rowan(self, *arguments, fresh=False):
        if fresh:
            shutil.rmtree(self.home["ROWAN_HOME"], ignore_errors=True)
        return run([self.build / "bin/rowan", *arguments], self.home)

    def ask(self, path, steps, *more, fresh=False, delay=0):
        self.model.steps, self.model.delay = list(steps), delay
        done = self.rowan(
            "ask",
            path,
            "--base-url",
            self.model.url,
            "--model",
            "m",
            "--share",
            "summary",
            "--json",
            *more,
            fresh=fresh,
        )
        return done, [json.loads(line) for line in done.out.splitlines()]

    def duckdb(self, shape, statements):
        """DuckDB is told the European file's dialect."""
        options = ", delim = ';', encoding = 'latin-1', skip = 2, decimal_separator = ',', thousands = '.'"
        options += ", types = {price: 'DOUBLE'}, ignore_errors = true"
        source = f"read_csv('{table(self.folder, shape)}'{options if shape == 'european' else ''})"
        return run(
            ["duckdb", *[part for text in statements for part in ("-c", text.format(source=source))]],
            cwd=self.work,
        )

    def peer(self, kind, shape, delay=0):
        python = self.folder / "pandasai/bin/python" if kind == "pandasai" else Path(sys.executable)
        # They would need over 30 GB for the largest file, and Polars reads only UTF-8.
        if shape == "80M" or not python.exists() or (kind, shape) == ("polars", "european"):
            return None
        self.model.steps, self.model.delay = [STEP, STEP], delay
        return run(
            [python, Path(__file__).with_name("peer.py"), kind, table(self.folder, shape), self.model.url],
            cwd=self.work,
        )

    def install_pandasai(self):
        environment = self.folder / "pandasai"
        if not environment.exists():
            subprocess.run([sys.executable, "-m", "venv", environment], check=True)
            if subprocess.run([environment / "bin/pip", "install", "--quiet", "pandasai"]).returncode != 0:
                print("PandasAI did not install, and is left out.")
                shutil.rmtree(environment)

    def against_peers(self, shapes):
        self.install_pandasai()
        first, loads, further = [], [], []
        for shape in shapes:
            path = table(self.folder, shape)
            run(["cksum", path])
            imported = median(lambda path=path: self.rowan("inspect", path, fresh=True))
            copied = median(lambda shape=shape: self.duckdb(shape, ["COPY (FROM {source}) TO 't.parquet'"]))
            timed = self.duckdb(shape, ["CREATE VIEW t AS FROM 't.parquet'", ".timer on", *[QUERY] * 6]).out
            bare = statistics.median(
                float(line.split()[4]) for line in timed.splitlines() if line.startswith("Run Time")
            )
            (self.work / "t.parquet").unlink()
            reopened = median(lambda path=path: self.rowan("sql", path, "-e", "FROM t LIMIT 1"))

            questions = [part for n in range(7) for part in ("-q", f"Which region earned most, {n}?")]
            later = self.ask(path, [STEP] * 7, "--no-review", *questions)[1][1:]
            card = statistics.median(answer["seconds"]["first_answer"] for answer in later)
            checks = statistics.median(
                answer["seconds"]["total"] - answer["seconds"]["first_answer"] for answer in later
            )
            cold, answers = self.ask(
                path, [STEP], "-q", "Which region earned most?", fresh=True, delay=REPLY_SECONDS
            )
            shown = answers[0]["seconds"]["first_answer"]

            peers = [self.peer(kind, shape, REPLY_SECONDS) for kind in ("polars", "pandas", "pandasai")]
            polars, pandas, pandasai = (done and done.seconds for done in peers)
            best = copied.seconds + 2 * REPLY_SECONDS + bare
            read = peers[1] and json.loads(peers[1].out)["load"]
            script = pandas and pandas - 2 * REPLY_SECONDS
            name = f"{shape}, {path.stat().st_size / 1e6:,.1f} MB"
            first.append(
                [
                    name,
                    shown,
                    best,
                    ratio(best, shown),
                    polars,
                    pandas,
                    ratio(pandas, shown),
                    pandasai,
                    f"{cold.megabytes:.0f} MB",
                ]
            )
            loads.append(
                [
                    shape,
                    imported.seconds,
                    copied.seconds,
                    ratio(imported.seconds, copied.seconds),
                    read,
                    ratio(read, imported.seconds),
                    reopened.seconds,
                ]
            )
            further.append([shape, card, bare, script, ratio(script, card), checks])
        show(
            [
                "First answer",
                "Rowan",
                "DuckDB",
                "Sooner",
                "Polars",
                "pandas",
                "Sooner",
                "PandasAI",
                "Rowan's memory",
            ],
            first,
        )
        show(
            ["Import", "Rowan", "DuckDB's copy", "Takes", "pandas' read_csv", "Faster", "Rowan reopens it"],
            loads,
        )
        show(
            ["Further question", "Rowan", "Bare query", "pandas script", "Faster", "Checks after that"],
            further,
        )

    def window(self, function, environment):
        done = run(
            [self.build / "bin/window_timing", function],
            environment | {"ROWAN_LAUNCHED": str(time.time_ns() // 10**6)},
        )
        lines = (
            line.partition("TIMED ")[2].split("\t") for line in done.out.splitlines() if "TIMED " in line
        )
        return done, {name: (float(taken) / 1000, float(stall) / 1000) for name, taken, stall in lines}

    def through_the_window(self, shapes):
        runs = [self.window("table", {"ROWAN_FILE": str(table(self.folder, shape))}) for shape in shapes]
        rows = [[name, *(timings.get(name, [None])[0] for _, timings in runs)] for name in runs[0][1]]
        rows.append(["Longest stall", *(max(stall for _, stall in timings.values()) for _, timings in runs)])
        rows.append(["Peak memory", *(f"{done.megabytes:.0f} MB" for done, _ in runs)])
        show(["Window", *shapes], rows)
        show(
            ["Window", "Time", "Longest stall"],
            [[name, *times] for name, times in self.window("longChat", {})[1].items()],
        )

    def tokens(self, _):
        ten = self.work / "t.csv"
        self.duckdb("1k", [f"COPY (SELECT * EXCLUDE (m10, m11, m12) FROM {{source}}) TO '{ten}'"])
        self.model.bodies.clear()
        usage = self.ask(ten, [STEP], "-q", "Which region earned most?", fresh=True)[1][0]["usage"]
        schemas = sum(
            len(json.dumps(body["response_format"], separators=(",", ":"))) for body in self.model.bodies
        )
        show(
            ["Tokens, at 3.5 characters each", "Messages and replies", "JSON schemas"],
            [
                [
                    "A question on 10 columns, and its review",
                    usage["prompt_tokens"] + usage["completion_tokens"],
                    round(schemas / 3.5),
                ]
            ],
        )

    def table_features(self, shape):
        source = table(self.folder, shape)
        times = {}
        self.rowan("inspect", source, fresh=True)
        for suffix in ("csv", "json", "parquet", "xlsx", "sqlite"):
            times[f"Save as .{suffix}"] = self.rowan(
                "sql", source, "-e", "FROM t", "--table", self.work / f"out.{suffix}"
            )
        for suffix in ("png", "svg"):
            times[f"Scatter as .{suffix}"] = self.rowan(
                "sql", source, "-e", "SELECT m9, m10 FROM t", "--json", "--chart", self.work / f"out.{suffix}"
            )
        python = {
            "action": "answer",
            "language": "python",
            "code": "result = t.groupby('region').price.median()",
        }
        times["Python step"] = self.ask(source, [python], "-q", "Median?", "--no-review")[0]
        (self.work / "out.csv.gz").write_bytes(gzip.compress(source.read_bytes(), 1))
        with source.open() as file:
            rows = "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>\n" for row in csv.reader(file))
        (self.work / "out.html").write_text(f"<!DOCTYPE html><html><body><table>{rows}</table></body></html>")
        for suffix in ("csv.gz", "json", "parquet", "xlsx", "sqlite", "html"):
            times[f"Open .{suffix}"] = self.rowan("inspect", self.work / f"out.{suffix}", "--no-cache")
        return times

    def chat_features(self, count):
        source = table(self.folder, "1k")
        questions = self.work / "list.txt"
        questions.write_text("".join(f"What about item {n}?\n" for n in range(count)))
        plain = {"action": "answer", "code": "SELECT min(price) AS low, max(price) AS high FROM t"}
        steps = [STEP if n % 10 == 0 else plain for n in range(count)]
        times = {
            "Answer a list": self.ask(source, steps, "--questions", questions, "--no-review", fresh=True)[0]
        }
        times["Search the history"] = self.rowan("history", "quokka")
        for suffix in ("html", "pdf", "md", "ipynb", "xlsx"):
            times[f"Export as .{suffix}"] = self.rowan("export", "last", self.work / f"chat.{suffix}")
        times["Replay"] = self.rowan("replay", "last", table(self.folder, "10k"))
        return times

    def features(self, _):
        for headings, small, large in (
            (
                ["Feature", "10,000 rows", "100,000 rows"],
                self.table_features("10k"),
                self.table_features("100k"),
            ),
            (["Feature", "50 answers", "500 answers"], self.chat_features(50), self.chat_features(500)),
        ):
            show(
                [*headings, "Growth"],
                [
                    [name, done.seconds, large[name].seconds, ratio(large[name].seconds, done.seconds)]
                    for name, done in small.items()
                ],
            )


def main():
    parts = {
        "peers": Bench.against_peers,
        "window": Bench.through_the_window,
        "tokens": Bench.tokens,
        "features": Bench.features,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--files", nargs="+", choices=SHAPES, default=SHAPES)
    options = parser.parse_args()
    folder = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "rowan-bench")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as work:
        bench = Bench(options.build.resolve(), folder, Path(work))
        for part in options.only:
            parts[part](bench, options.files)


if __name__ == "__main__":
    main()
