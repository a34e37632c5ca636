"""Scores Rowan and a pandas baseline on the same model and questions.

A set is a folder whose questions.jsonl gives id, table, question and answers, as DABench and
WikiTableQuestions do. A hash of each id puts it in the half for tuning or the half for reporting.
Replies are appended to LOG, so a run can be resumed or scored again.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import tempfile
import time
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import pandas_analyst

NUMBER = re.compile(r"(?<![\w.])-?\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?")


def digest(question):
    return hashlib.sha256(str(question["id"]).encode()).digest()


def questions_of(folder, half, count):
    every = sorted(map(json.loads, (folder / "questions.jsonl").read_text().splitlines()), key=digest)
    for question in every[half == "report" :: 2][:count]:
        named = [answer for answer in question["answers"] if isinstance(answer, list)]
        text = " ".join([question["question"], question.get("constraints", "")]).strip()
        if named:
            text += " Give: " + ", ".join(name for name, _ in named) + "."
        expected = [value for _, value in named] or question["answers"]
        yield f"{folder.name}/{question['id']}", folder / question["table"], text, expected


def plain(text):
    words = re.findall(
        r"[a-z0-9]+", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    )
    return " " + " ".join({"true": "yes", "false": "no"}.get(word, word) for word in words) + " "


def holds(text, value):
    """A number counts if it rounds to the expected one; anything else must occur as whole words."""
    if not NUMBER.fullmatch(value):
        return plain(value) in plain(text)
    decimals = len(value.partition(".")[2])
    tolerance = 0.5001 * 10 ** -max(decimals, 2)
    wanted = float(value.replace(",", ""))
    return any(abs(float(found.replace(",", "")) - wanted) <= tolerance for found in NUMBER.findall(text))


def is_right(reply, question, expected):
    """Each expected value must be in a short result, or in the sentence and not in the question."""
    result = reply["result"] if len(reply["result"].splitlines()) <= len(expected) + 3 else ""
    return reply["text"] is not None and all(
        holds(result, value) or (holds(reply["text"], value) and not holds(question, value))
        for value in expected
    )


def ask_rowan(options, table, question, expected):
    command = [options.rowan, "ask", table, "-q", question, "--json", "--no-cache", "--share", options.share]
    command += ["--base-url", options.base_url, "--model", options.model, "--timeout", "1800"]
    command += ["--provider", options.provider] if options.provider else []
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(command, env={**os.environ, "ROWAN_HOME": home}, capture_output=True)
    answer = json.loads(done.stdout)
    return {
        "text": answer["text"] if answer["status"] == "answered" else None,
        # A ranking answers with its first rows.
        "result": "\n".join(" | ".join(map(str, row)) for row in answer["rows"][: len(expected)]),
        "code": answer["code"],
        "warnings": [check["message"] for check in answer["checks"] if check["level"] == "warning"],
        "said": answer["text"],
    }


def ask_baseline(options, table, question, _):
    python = Path(options.rowan).resolve().parents[1] / "lib/rowan/python/bin/python"
    text, result, code = pandas_analyst.answer(python, options.base_url, options.model, table, question)
    return {"text": text, "result": result, "code": code, "warnings": []}


def outcome_of(reply, question, expected):
    if is_right(reply, question, expected):
        return "right"
    if reply["text"] is None:
        return "unanswered"
    return "wrong, warned" if reply["warnings"] else "wrong, no warning"


def main():
    analysts = {"baseline": ask_baseline, "rowan": ask_rowan}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rowan")
    parser.add_argument("log", type=Path)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--base-url", required=True, help="the baseline needs the OpenAI dialect here")
    parser.add_argument("--model", required=True)
    parser.add_argument("--provider")
    parser.add_argument("--share", default="samples")
    parser.add_argument("--half", choices=["tune", "report"], default="report")
    parser.add_argument("--count", type=int, help="questions from each set")
    parser.add_argument("--only", choices=analysts)
    options = parser.parse_args()

    options.log.touch()
    replies = {(r["analyst"], r["id"]): r for r in map(json.loads, options.log.read_text().splitlines())}
    counts = defaultdict(Counter)
    for analyst in [options.only] if options.only else analysts:
        for folder in options.sets:
            for name, table, question, expected in questions_of(folder, options.half, options.count):
                reply = replies.get((analyst, name))
                if not reply:
                    started = time.monotonic()
                    reply = {"analyst": analyst, "id": name, "question": question, "expected": expected}
                    reply |= analysts[analyst](options, table, question, expected)
                    reply["seconds"] = round(time.monotonic() - started, 1)
                    with options.log.open("a") as log:
                        print(json.dumps(reply), file=log)
                counts[folder.name, analyst][outcome_of(reply, question, expected)] += 1

    outcomes = ["right", "unanswered", "wrong, warned", "wrong, no warning"]
    print("| Set | Analyst | Questions | " + " | ".join(outcomes) + " |")
    for (name, analyst), count in sorted(counts.items()):
        print(
            f"| {name} | {analyst} | {count.total()} | " + " | ".join(str(count[o]) for o in outcomes) + " |"
        )


if __name__ == "__main__":
    main()
