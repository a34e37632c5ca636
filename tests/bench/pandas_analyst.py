"""The usual design of a data analyst, as a baseline: column names only, pandas code, run, repair, summarise.

Like the tools it stands for, it runs the model's code unconfined.
"""

import csv
import json
import os
import re
import shutil
import subprocess
import tempfile
import urllib.request
from pathlib import Path

REPAIRS = 2
INSTRUCTIONS = (
    "You are a data analyst. A pandas DataFrame named df is already loaded, with the columns {columns}. "
    "Write short Python code that prints the answer to the question. Reply with one python code block."
)


def complete(url, model, messages, most):
    body = {"model": model, "messages": messages, "temperature": 0, "max_tokens": most}
    headers = {"Content-Type": "application/json"}
    if os.environ.get("OPENAI_API_KEY") and os.environ.get("OPENAI_BASE_URL") == url:
        headers["Authorization"] = "Bearer " + os.environ["OPENAI_API_KEY"]
    request = urllib.request.Request(url + "/chat/completions", json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request, timeout=1800) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]


def execute(python, table, code):
    """Returns what the code printed, and its error if it had one."""
    script = f"import numpy as np, pandas as pd\ndf = pd.read_csv({Path(table).name!r})\n{code}"
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(table, folder)
        try:
            done = subprocess.run(
                [python, "-c", script],
                cwd=folder,
                env={"MPLBACKEND": "Agg", "HOME": folder},
                capture_output=True,
                text=True,
                timeout=120,
            )
        except subprocess.TimeoutExpired:
            return "", "It took too long."
    if done.returncode != 0:
        return "", done.stderr.strip().splitlines()[-1][:400]
    return done.stdout.strip(), "" if done.stdout.strip() else "It printed nothing."


def answer(python, url, model, table, question):
    """Returns the sentence, the printed result and the code. The sentence is None if no code ran."""
    with open(table, newline="", encoding="utf-8-sig", errors="replace") as file:
        columns = next(csv.reader(file))
    messages = [
        {"role": "system", "content": INSTRUCTIONS.format(columns=columns)},
        {"role": "user", "content": question},
    ]
    for _ in range(1 + REPAIRS):
        reply = complete(url, model, messages, 500)
        block = re.search(r"```(?:python)?\s*(.*?)(?:```|\Z)", reply, re.S)
        code = block[1] if block else reply
        printed, error = execute(python, table, code)
        messages.append({"role": "assistant", "content": reply})
        if not error:
            ask = f"It printed:\n{printed[:1000]}\nAnswer the question in one sentence, with no code."
            return complete(url, model, [*messages, {"role": "user", "content": ask}], 120), printed, code
        messages.append({"role": "user", "content": f"That failed: {error}\nSend the corrected code."})
    return None, error, code
