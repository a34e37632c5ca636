"""Fails if a name that is private to one source file could be reached from another in its folder.

A folder is compiled as one unit. There a private function would silently hide, or overload, one of the same
name from a header or a neighbour.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRIVATE_BLOCK = re.compile(r"^namespace \{\n(.*?)^\} // namespace$", re.MULTILINE | re.DOTALL)
# clang-format starts a free function, and nothing else with a bracket, in the first column.
FREE_FUNCTION = re.compile(r"^(?!//|#|using|template)(?:[\w:<][^(=\n]*[ *&])?([a-z]\w*)\(", re.MULTILINE)


def private_names(source: str) -> set[str]:
    return {name for block in PRIVATE_BLOCK.findall(source) for name in FREE_FUNCTION.findall(block)}


def main() -> int:
    folders = [ROOT / "app", ROOT / "ui", ROOT / "tests/support"]
    sources = {file: file.read_text() for folder in folders for file in folder.rglob("*.cpp")}
    headers = [file.read_text() for folder in folders for file in folder.rglob("*.h")]
    public = {name for header in headers for name in FREE_FUNCTION.findall(header)}
    private = {file: private_names(source) for file, source in sources.items()}
    clashes = [
        f"{file.relative_to(ROOT)}: rename {name}(), since {other.name} means another function by it"
        for file, names in private.items()
        for other, source in sources.items()
        if other != file and other.parent == file.parent
        for name in names & (public | private[other])
        if re.search(rf"(?<![\w.>:]){name}\b", source)
    ]
    print("\n".join(sorted(clashes)) or "No private name clashes with a neighbour's")
    return int(bool(clashes))


if __name__ == "__main__":
    sys.exit(main())
