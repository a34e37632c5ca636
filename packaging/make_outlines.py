"""Derives resources/maps/outlines.bin from Natural Earth (public domain).

usage: make_outlines.py CULTURAL_FOLDER OUT

Needs pyshp and shapely. conda-forge's cartopy_offlinedata holds the folder, under
share/cartopy/shapefiles/natural_earth/cultural. app/chart/atlas.cpp reads the result: zlib data behind its
length, holding for each region its names, its country's code and its rings as steps of 1/180 degree.
"""

import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapefile
from shapely.geometry import shape

STEPS_PER_DEGREE = 180
LANGUAGES = ("EN", "DE", "PT", "ES", "FR", "ZH")
COUNTRY_NAMES = ("NAME", "NAME_LONG", "ADMIN", "FORMAL_EN", "NAME_SORT", "NAME_CIAWF", "NAME_ALT", "ABBREV")
COUNTRY_CODES = ("ISO_A2_EH", "ISO_A3_EH", "ADM0_A3", "WB_A3")
STATE_NAMES = ("NAME", "NAME_ALT", "WOE_NAME", "POSTAL", "ISO_3166_2")


def text(value: str) -> bytes:
    data = value.encode()
    return struct.pack(">I", len(data)) + data


def names_of(record: dict[str, Any], fields: tuple[str, ...]) -> list[str]:
    written = [str(record.get(field) or "") for field in (*fields, *(f"NAME_{code}" for code in LANGUAGES))]
    written.append(str(record.get("ISO_3166_2") or "").partition("-")[2])
    names = [name.strip("\0 ") for value in written for name in value.split("|")]
    return list(dict.fromkeys(name for name in names if name and name != "-99" and not name.isdigit()))


def rings_of(geometry: Any) -> Iterator[list[tuple[int, int]]]:
    polygons = sorted(getattr(geometry, "geoms", [geometry]), key=lambda polygon: -polygon.area)
    for polygon in polygons[:1] + [other for other in polygons[1:] if other.area > 0.01]:
        # Small regions keep more detail, since they are only ever seen close up.
        simple = polygon.simplify(min(0.02, polygon.area**0.5 / 20))
        for ring in (simple.exterior, *simple.interiors):
            yield [(round(x * STEPS_PER_DEGREE), round(y * STEPS_PER_DEGREE)) for x, y in ring.coords[:-1]]


def layer(path: Path, fields: tuple[str, ...]) -> bytes:
    entries = shapefile.Reader(path).shapeRecords()
    records = [({key.upper(): value for key, value in e.record.as_dict().items()}, e.shape) for e in entries]
    # Where two regions share a code, as Australia and its islets do, the first one wins.
    records.sort(key=lambda entry: -(entry[0].get("POP_EST") or 0))
    out = bytearray(struct.pack(">I", len(records)))
    for record, outline in records:
        rings = list(rings_of(shape(outline)))
        out += (
            text("|".join(names_of(record, fields))) + text(record["ADM0_A3"]) + struct.pack(">I", len(rings))
        )
        for ring in rings:
            out += struct.pack(">I", len(ring))
            for (x, y), (last_x, last_y) in zip(ring, [(0, 0), *ring], strict=False):
                out += struct.pack(">HH", (x - last_x) % 65536, (y - last_y) % 65536)
    return bytes(out)


def main(folder: Path, out: Path) -> None:
    data = layer(folder / "ne_10m_admin_0_countries_lakes.shp", COUNTRY_NAMES + COUNTRY_CODES)
    data += layer(folder / "ne_10m_admin_1_states_provinces_lakes.shp", STATE_NAMES)
    out.write_bytes(struct.pack(">I", len(data)) + zlib.compress(data, 9))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
