"""Builds the download for this system into dist/. See docs/download.md.

python -m tools.make_download [--no-archive]
"""

import argparse
import json
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py

from tools.make_download import licences
from tools.make_download.contents import BUNDLED, ICON, IMPORTED_LATE, METADATA, ROOT, VERSION, WORK

HERE = Path(__file__).parent
FOLDER = ROOT / "dist" / "Harena"
_ICON_SIDES = 16, 24, 32, 48, 64, 256


def icon_png(side: int) -> bytes:
    drawing = (ROOT / "assets" / "icon.svg").read_text("utf-8")
    return bytes(resvg_py.svg_to_bytes(drawing, width=side, height=side, skip_system_fonts=True))


def windows_icon() -> bytes:
    """An .ico file: a list of sizes, and then a PNG for each."""
    pictures = [icon_png(side) for side in _ICON_SIDES]
    listing, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_ICON_SIDES, pictures, strict=True):
        listing += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return b"".join([listing, *pictures])


def freeze() -> dict[str, Path]:
    """Gives where each bundled file came from, by its place in the download."""
    METADATA.mkdir(parents=True, exist_ok=True)
    (METADATA / "METADATA").write_text(f"Metadata-Version: 2.1\nName: harena\nVersion: {VERSION}\n")
    ICON.write_bytes(windows_icon())
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    command += [f"--distpath={FOLDER.parent}", f"--workpath={WORK / sys.platform}"]
    subprocess.run([*command, str(HERE / "harena.spec")], cwd=ROOT, check=True)
    return {place: Path(path) for place, path in json.loads(BUNDLED.read_text("utf-8")).items()}


def finish_for_windows() -> dict[str, str]:
    """Gives the words that the read-me needs."""
    # A terminal takes `harena` to mean the .com, and a double click is on the .exe.
    (FOLDER / "console.exe").rename(FOLDER / "harena.com")
    (FOLDER / "console.pkg").unlink()
    return {
        "program": "harena.exe",
        "command": r".\harena",
        "home": r"%LOCALAPPDATA%\harena",
        "needs": "64-bit Windows 10 or later. The game is not signed, so Windows may ask first:\n"
        '  choose "More info", then "Run anyway".',
    }


def finish_for_linux(bundled: dict[str, Path]) -> dict[str, str]:
    """Gives the words that the read-me needs."""
    libraries = {
        FOLDER / "_internal" / place: source
        for place, source in bundled.items()
        if ".so" in source.suffixes
    }
    # A Python built from source keeps its debugging symbols. Stripping can break a wheel's files.
    pythons = [path for path, source in libraries.items() if "site-packages" not in source.parts]
    subprocess.run(["strip", "--strip-unneeded", *pythons], check=True)
    (FOLDER / "harena.png").write_bytes(icon_png(256))
    wanted = (re.findall(rb"GLIBC_2\.(\d+)", path.read_bytes()) for path in libraries)
    glibc = max(int(minor) for minors in wanted for minor in minors)
    return {
        "program": "harena",
        "command": "./harena",
        "home": "~/.local/share/harena",
        "needs": f"{platform.machine()} Linux with glibc 2.{glibc} or later, and X11 or Wayland.",
    }


def try_out(program: Path) -> None:
    """PyInstaller stops for no missing library or module, so the program must be run."""
    with TemporaryDirectory() as home:
        shot = "shot", "ott", "--house=spectacle", f"--out={Path(home, 'shot.png')}"
        bare = os.environ | {"HARENA_HOME": home, "PATH": home}
        for arguments in (("--import", *IMPORTED_LATE), shot):
            subprocess.run([program, *arguments], env=bare, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds the download for this system.")
    parser.add_argument("--no-archive", action="store_true", help="stop at the folder")
    options, system = parser.parse_args(), platform.system()
    if system not in ("Linux", "Windows"):
        sys.exit("There is a download for Linux and for Windows. None has been tried on macOS.")
    bundled = freeze()
    words = finish_for_windows() if system == "Windows" else finish_for_linux(bundled)
    try_out(FOLDER / words["program"].replace(".exe", ".com"))
    read_me = (HERE / "read_me.txt").read_text("utf-8").format(version=VERSION, **words)
    (FOLDER / "READ ME.txt").write_text(read_me, encoding="utf-8")
    shutil.copytree(ROOT / "docs" / "examples", FOLDER / "example mods")
    licences.write(bundled.values(), FOLDER / "licences")
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"{FOLDER}: {size / 1e6:.0f} MB. It needs {words['needs']}")
    if not options.no_archive:
        name = FOLDER.with_name(f"harena-{VERSION}-{system}-{platform.machine()}".lower())
        kind = "zip" if system == "Windows" else "xztar"
        archive = Path(shutil.make_archive(str(name), kind, FOLDER.parent, FOLDER.name))
        print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except (licences.NoLicence, subprocess.CalledProcessError) as fault:
        sys.exit(str(fault))
