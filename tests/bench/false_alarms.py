"""Puts sound and mistaken queries through the checks, and counts what each sets off.

usage: false_alarms.py ROWAN DATA_FOLDER

queries.txt names files under DATA_FOLDER. A query that starts with a check's name has that mistake.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from scripted_model import ScriptedModel


def queries():
    for line in Path(__file__).with_name("queries.txt").read_text().splitlines():
        if line.startswith("@"):
            file = line[1:].strip()
        elif line and not line.startswith("#"):
            mistake, _, sql = line.partition(": ") if line[0].islower() else ("", "", line)
            yield file, mistake, sql


def main(rowan, folder):
    model = ScriptedModel()
    counts = Counter()
    with tempfile.TemporaryDirectory() as home:
        for file, mistake, sql in queries():
            model.steps, model.bodies = [{"action": "answer", "code": sql}], []
            command = [
                rowan,
                "ask",
                Path(folder, file),
                "-q",
                "What is it?",
                "--json",
                "--no-review",
                "--no-save",
            ]
            command += ["--base-url", model.url, "--model", "scripted"]
            done = subprocess.run(command, env={**os.environ, "ROWAN_HOME": home}, capture_output=True)
            answer = json.loads(done.stdout)
            warnings = {c["name"]: c["message"] for c in answer["checks"] if c["level"] == "warning"}
            if mistake:
                outcome = "mistaken, caught" if mistake in warnings else "mistaken, MISSED"
            else:
                outcome = (
                    "sound, SENT BACK"
                    if len(model.bodies) > 1
                    else "sound, noted"
                    if warnings
                    else "sound, quiet"
                )
            counts[outcome] += 1
            if outcome not in ("sound, quiet", "mistaken, caught"):
                print(f"{outcome}: {sql}\n    {warnings or answer['text']}")
    print(dict(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
