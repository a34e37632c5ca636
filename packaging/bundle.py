"""Gathers what an installed Rowan needs from the environments that it was built with.

usage: bundle.py BUILD_ENVIRONMENT PYTHON_ENVIRONMENT OUT PROGRAM...

OUT gets lib/ and python/, laid out as in their environments so that every library still finds the others,
and licences/ for the packages that they came from. Run it with the Python environment's own interpreter.
"""

import compileall
import json
import os
import py_compile
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

# These read the desktop's own settings or talk to its services, so they must be the desktop's own.
# The package's Depends, in CMakeLists.txt, names them too.
DESKTOP_LIBRARIES = re.compile(r"lib(fontconfig|X11|X11-xcb|xcb|xkbcommon|xkbcommon-x11|dbus-1)\.so")
QT_PLUGINS = """iconengines/libqsvgicon imageformats/libqsvg platforms/libqxcb platforms/libqwayland
    platforms/libqoffscreen platforminputcontexts/libcomposeplatforminputcontextplugin
    platforminputcontexts/libibusplatforminputcontextplugin platformthemes/libqxdgdesktopportal
    tls/libqopensslbackend wayland-decoration-client/libbradient wayland-shell-integration/libxdg-shell"""
UNUSED_PYTHON = re.compile(
    r"(^|/)(tests?|__pycache__|include|idlelib|ensurepip|lib2to3|tkinter|turtledemo|config-3[^/]*|_tkinter[^/]*"
    r"|(pip|setuptools|wheel)(-[^/]*)?|_distutils_hack)(/|$)|\.(a|h|c|cc|pyi|pyx|pxd|pth)$|direct_url\.json$"
)


class Environment:
    def __init__(self, root: Path, binutils: Path) -> None:
        self.root = root
        self.binutils = binutils
        # The name under which each file was first copied.
        self.taken: dict[Path, str] = {}

    def files_below(self, folder: str) -> list[Path]:
        return [path.relative_to(self.root) for path in (self.root / folder).rglob("*") if path.is_file()]

    def libraries_for(self, programs: Iterable[Path], left_out: re.Pattern[str] | None = None) -> set[Path]:
        """The environment's libraries that the programs load, directly or not."""
        found: set[Path] = set()
        waiting = list(programs)
        while waiting:
            listing = subprocess.check_output([self.binutils / "readelf", "-d", *waiting], text=True)
            names = set(re.findall(r"\(NEEDED\).*\[(.*)\]", listing))
            wanted = {Path("lib", name) for name in names if not (left_out and left_out.match(name))}
            fresh = {path for path in wanted - found if (self.root / path).exists()}
            found |= fresh
            waiting = [self.root / path for path in fresh]
        return found

    def copy(self, files: Iterable[Path], out: Path) -> None:
        for file in files:
            source, target = (self.root / file).resolve(), out / file
            target.parent.mkdir(parents=True, exist_ok=True)
            first_name = self.taken.setdefault(source.relative_to(self.root), file.name)
            # Some libraries go by several names, and must still be loaded only once.
            if file.parent == Path("lib") and first_name != file.name:
                target.symlink_to(first_name)
                continue
            content = source.read_bytes()
            target.write_bytes(self.relocated(content))
            target.chmod(0o755 if file.parent == Path("bin") else 0o644)
            if content.startswith(b"\x7fELF") and b".debug_info" in content:
                subprocess.run([self.binutils / "strip", "--strip-debug", target], check=True)

    def relocated(self, content: bytes) -> bytes:
        """Points built-in paths at /usr, where the desktop's data is and no other user can plant any."""
        root = os.fsencode(self.root)
        if b"\0" not in content:
            return content.replace(root, b"/usr")
        return re.sub(
            re.escape(root) + rb"[^\0]*",
            lambda text: text[0].replace(root, b"/usr").ljust(len(text[0]), b"\0"),
            content,
        )

    def copy_licences(self, out: Path) -> set[str]:
        """Returns a line about each package from which a file was taken."""
        packages = [json.loads(record.read_text()) for record in (self.root / "conda-meta").glob("*.json")]
        for package in packages:
            package["info"] = Path(package["extracted_package_dir"], "info")
            about = json.loads((package["info"] / "about.json").read_text())
            package["source"] = about.get("dev_url") or about.get("home", "")
        used = [
            package for package in packages if not self.taken.keys().isdisjoint(map(Path, package["files"]))
        ]
        for package in used:
            # A project that is split into packages may keep its licence in one: freetype, for libfreetype6.
            kin = [other for other in packages if other["name"] in package["name"]]
            folders = [
                other["info"] / "licenses"
                for other in (package, *kin)
                if other["version"] == package["version"]
            ]

            if folder := next(filter(Path.is_dir, folders), None):
                shutil.copytree(folder, out / package["name"], dirs_exist_ok=True)
        shutil.copytree(self.root / "share/licenses", out, dirs_exist_ok=True)
        return {"{name} {version}: {license}, {source}\n".format_map(package) for package in used}


def bundle_python(python: Environment, out: Path) -> None:
    standard = f"lib/python{sys.version_info.major}.{sys.version_info.minor}"
    files = [file for file in python.files_below(standard) if not UNUSED_PYTHON.search(str(file))]
    files += [Path("bin/python3"), *python.files_below("share/zoneinfo")]
    programs = [python.root / file for file in files if ".so" in file.suffixes or file.parent == Path("bin")]
    python.copy([*files, *python.libraries_for(programs)], out)
    # An installed copy is read-only, and without these every step would compile pandas afresh.
    compileall.compile_dir(
        out,
        quiet=2,
        workers=0,
        stripdir=str(out),
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    (out / ".complete").touch()


def main(build_root: Path, python_root: Path, out: Path, programs: list[Path]) -> None:
    shutil.rmtree(out, ignore_errors=True)
    binutils = next(build_root.glob("*/bin/readelf")).parent
    build, python = Environment(build_root, binutils), Environment(python_root, binutils)
    plugins = [Path("lib/qt6/plugins", name + ".so") for name in QT_PLUGINS.split()]
    libraries = build.libraries_for([*programs, *(build_root / file for file in plugins)], DESKTOP_LIBRARIES)
    build.copy([*plugins, *libraries], out)
    bundle_python(python, out / "python")
    lines = build.copy_licences(out / "licences") | python.copy_licences(out / "licences")
    (out / "licences/index.txt").write_text(
        "The libraries that come with Rowan, as conda-forge builds them, with their licences and sources.\n"
        "The texts are in the folders beside this file.\n"
        "The map outlines are Natural Earth's (public domain).\n"
        "Rowan is based in part on the work of the FreeType Team (freetype.org), under its licence.\n\n"
        + "".join(sorted(lines))
    )


if __name__ == "__main__":
    build_root, python_root, out, *programs = (Path(argument).resolve() for argument in sys.argv[1:])
    main(build_root, python_root, out, programs)
