"""One of Rowan's peers, answering the benchmark's question in a new process. It prints its timings as JSON.

usage: peer.py pandas|polars|pandasai FILE MODEL_URL
"""

import json
import sys
import time
import urllib.request

kind, path, url = sys.argv[1:]
# They are told what Rowan has to find out.
european = "european" in path


def ask_model():
    with urllib.request.urlopen(url + "/chat/completions", b"{}") as reply:
        return json.loads(json.load(reply)["choices"][0]["message"]["content"])["code"]


def read_with_pandas():
    import pandas as pd

    options = {"sep": ";", "encoding": "cp1252", "skiprows": 2, "decimal": ",", "thousands": "."}
    return pd.read_csv(path, **(options if european else {}))


started = time.monotonic()
if kind == "polars":
    import polars as pl

    frame = pl.read_csv(path, try_parse_dates=True)
    loaded = time.monotonic()
    ask_model()
    frame.group_by("region").agg((pl.col("units") * pl.col("price")).sum())
    ask_model()
elif kind == "pandas":
    frame = read_with_pandas()
    loaded = time.monotonic()
    ask_model()
    (frame.units * frame.price).groupby(frame.region).sum()
    ask_model()
else:
    import pandasai
    from pandasai.llm.base import LLM

    class Scripted(LLM):
        type = "scripted"

        def call(self, instruction, context=None):
            query = ask_model().replace("FROM t ", f"FROM {frame.schema.name} ")
            return f"result = {{'type': 'dataframe', 'value': execute_sql_query({query!r})}}"

    pandasai.config.set({"llm": Scripted(), "save_logs": False})
    frame = pandasai.DataFrame(read_with_pandas())
    loaded = time.monotonic()
    assert frame.chat("Which region earned most?").value["revenue"].max() > 0
print(json.dumps({"load": loaded - started}))
