"""Runs a command, and measures its time and memory."""

import contextlib
import os
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    megabytes: float
    out: str


def resident_bytes(pid, root):
    """What a process and its children hold now, or its own peak. Shared pages count once, and Python not."""
    with contextlib.suppress(OSError, StopIteration):
        process = Path(f"/proc/{pid}")
        if not root and process.joinpath("comm").read_text().startswith("python"):
            return 0
        status = dict(line.split(":") for line in process.joinpath("status").read_text().splitlines()[1:])
        own, peak = (
            int(status.get(key, "0").split()[0]) * 1024 for key in ("VmRSS" if root else "RssAnon", "VmHWM")
        )
        children = [child for task in process.glob("task/*/children") for child in task.read_text().split()]
        together = own + sum(resident_bytes(child, False) for child in children)
        return max(together, peak) if root else together
    return 0


def run(command, environment=None, cwd=None):
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as said:
        started = time.monotonic()
        process = subprocess.Popen(
            command, env=os.environ | (environment or {}), cwd=cwd, stdout=out, stderr=said
        )
        ended = threading.Event()
        samples = [0]

        def sample():
            while not ended.wait(0.05):
                samples.append(resident_bytes(process.pid, True))

        threading.Thread(target=sample).start()
        status = process.wait()
        seconds = time.monotonic() - started
        ended.set()
        out.seek(0)
        said.seek(0)
        if status != 0:
            raise RuntimeError(f"{command[:3]} failed: {said.read()[-600:]} {out.read()[-600:]}")
        return Run(seconds, max(samples) / 1e6, out.read())


def median(measure, most=5, budget=4):
    """The middle one of as many runs as fit the budget of seconds."""
    runs = [measure()]
    while len(runs) < most and sum(done.seconds for done in runs) < budget:
        runs.append(measure())
    return sorted(runs, key=lambda done: done.seconds)[len(runs) // 2]


def show(headings, rows):
    def cell(value):
        if isinstance(value, float):
            return f"{value * 1000:.0f} ms" if value < 1 else f"{value:.1f} s"
        return "" if value is None else str(value)

    print("\n| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
    for row in rows:
        print("| " + " | ".join(map(cell, row)) + " |", flush=True)
