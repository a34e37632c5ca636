"""Runs a notebook's code as Jupyter would, and prints the rows that each answer's cell ends in."""

import ast
import json
import sys
from pathlib import Path

import pandas as pd

names = {}
results = []
cells = [
    cell["source"]
    for cell in json.loads(Path(sys.argv[1]).read_text())["cells"]
    if cell["cell_type"] == "code"
]
for source in cells[:2]:
    exec(source, names)
for source in cells[2:]:
    *statements, last = ast.parse(source).body
    exec(compile(ast.Module(statements, []), "cell", "exec"), names)
    value = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    frame = value if isinstance(value, pd.DataFrame) else pd.DataFrame([[value]])
    results.append(json.loads(frame.to_json(orient="values")))
print(json.dumps(results))
