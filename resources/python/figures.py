"""Saves the open matplotlib figures, with fonts for whatever scripts their labels are in."""

import contextlib
import os
from pathlib import Path
from unittest import mock

import matplotlib

# Each step starts with no font cache, and reading every system font to build one takes seconds.
_own_fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
_only_own = list(os.walk(_own_fonts))
with mock.patch("os.walk", lambda folder: _only_own if Path(folder) == _own_fonts else []):
    import matplotlib.pyplot as plt
    from matplotlib import font_manager
    from matplotlib.figure import Figure
    from matplotlib.ft2font import FT2Font
    from matplotlib.text import Text

__all__ = ["plt", "save_all"]

MOST_FIGURES = 6
LONGEST_SIDE = 4000
SYSTEM_FONTS = Path("/usr/share/fonts")


def missing_from(font: FT2Font, characters: set[str]) -> set[str]:
    return {character for character in characters if font.get_char_index(ord(character)) == 0}


def fallback_families(characters: set[str]) -> list[str]:
    """The system's font families that cover what the default font lacks."""
    missing = missing_from(FT2Font(str(_own_fonts / "DejaVuSans.ttf")), characters)
    if not missing:
        return []
    families = []
    files = [file for file in SYSTEM_FONTS.rglob("*") if file.suffix in {".ttf", ".otf", ".ttc"}]
    for file in sorted(
        files, key=lambda file: ("Regular" not in file.name, "Sans" not in file.name, file.name)
    ):
        with contextlib.suppress(OSError, RuntimeError):
            font = FT2Font(str(file))
            if (left := missing_from(font, missing)) != missing:
                font_manager.fontManager.addfont(file)
                families.append(font.family_name)
                missing = left
        if not missing:
            break
    return families


def save(figure: Figure, path: str) -> None:
    for axes in figure.axes:
        # Tick labels have no text until they are asked for.
        axes.get_xticklabels()
        axes.get_yticklabels()
    texts = figure.findobj(Text)
    if families := fallback_families({c for text in texts for c in text.get_text() if c.isprintable()}):
        for text in texts:
            text.set_fontfamily(["DejaVu Sans", *families])
    figure.savefig(
        path,
        dpi=min(200, LONGEST_SIDE / max(figure.get_size_inches())),
        bbox_inches="tight",
        facecolor="white",
    )


def save_all() -> int:
    numbers = plt.get_fignums()[:MOST_FIGURES]
    for index, number in enumerate(numbers):
        save(plt.figure(number), f"figure-{index}.png")
    return len(numbers)
