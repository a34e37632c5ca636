"""Runs clang-tidy on every C++ source, or on those named.

usage: tidy.py BUILD_FOLDER BUILD_ENVIRONMENT [FILE...]

The build's precompiled headers are GCC's, which clang cannot read. So this makes one of clang's own and gives
every file the same flags; parsing Qt afresh for each would take most of CI's time. The build compiles a
folder at a time, so this is also what proves that each file includes what it needs.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def flags_of(entry: dict[str, str]) -> list[str]:
    words = shlex.split(entry["command"])
    system = [
        f"-isystem{folder}" for flag, folder in zip(words, words[1:], strict=False) if flag == "-isystem"
    ]
    return [word for word in words if word.startswith(("-D", "-I"))] + system


def main(build: Path, tools: Path, wanted: list[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    flags = list(dict.fromkeys(flag for entry in entries for flag in flags_of(entry)))
    flags += [
        "--no-default-config",
        "-std=c++23",
        "-fPIC",
        "-Wno-missing-designated-field-initializers",
        f"-isystem{tools}/include",
    ]
    flags += [f"--gcc-install-dir={next(tools.glob('lib/gcc/*/*/include')).parent}"]
    flags += [f"--sysroot={next(tools.glob('*/sysroot'))}"]
    header = build / "tidy.pch"
    subprocess.run(
        [
            "clang-22",
            "-xc++-header",
            "-fpch-instantiate-templates",
            *flags,
            ROOT / "packaging/precompiled.h",
            "-o",
            header,
        ],
        check=True,
    )

    def passes(file: Path) -> bool:
        command = ["clang-tidy", "--quiet", str(file), "--", *flags, "-include-pch", str(header)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            print(done.stdout or done.stderr, flush=True)
        return done.returncode == 0

    files = wanted or sorted(
        file for folder in ("app", "ui", "tests") for file in (ROOT / folder).rglob("*.cpp")
    )
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failed = list(pool.map(passes, files)).count(False)
    print(f"clang-tidy: {len(files)} files, {failed} with findings")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]]))
