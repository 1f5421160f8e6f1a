"""Finds the licence of each file that was bundled. One with no licence stops the build."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution, distributions, version
from pathlib import Path

from tools.make_download.contents import ROOT, WORK

Licence = tuple[str, str]  # whose it is, and its text

_OURS = WORK, *(ROOT / folder for folder in ("game", "assets", "rules", "tools"))
_PYTHON = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.I)
_LIBRARY = re.compile(r"(?:lib)?(.+?)(?:-.*|\.so.*|\.dll)")
# pygame-ce's wheel holds these libraries but not their licences. Its source archive has most.
_IN_PYGAME_SOURCE = {
    "sdl2": ("sdl2",),
    "sdl2_image": ("sdl2_image",),
    "sdl2_mixer": ("sdl2_mixer",),
    "sdl2_ttf": ("sdl2", "freetype"),  # it is by SDL's author, on SDL's terms
    "flac": ("FLAC",),
    "jpeg": ("jpeg",),
    "png16": ("png", "zlib"),
    **{name: (name,) for name in ("fluidsynth", "freetype", "mpg123", "portmidi", "tiff")},
    **{name: (name,) for name in ("opus", "opusfile")},
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), ("ogg-vorbis",)),
    **dict.fromkeys(("webp", "webpdemux", "sharpyuv"), ("webp",)),
}
_IN_DEBIAN = {
    "asound": "libasound2-data",
    "brotlicommon": "libbrotli1",
    "brotlidec": "libbrotli1",
    "sndfile": "libsndfile1",
    "wavpack": "libwavpack1",
    "xmp": "libxmp4",
}
_HAVE_HARFBUZZ = "harfbuzz", "sdl2_ttf"


class NoLicence(Exception):
    pass


def write(bundled: Iterable[Path], folder: Path) -> None:
    """A text file for each owner of any of these files."""
    texts = dict(licence for path in bundled for licence in licences_of(path))
    texts |= [_of_package(Distribution.from_name("pyinstaller"))]  # its loader starts the game
    folder.mkdir()
    for owner, text in texts.items():
        (folder / f"{owner}.txt").write_text(text, encoding="utf-8")


def licences_of(path: Path) -> Iterator[Licence]:
    if package := _packages_by_file().get(_key(path)):
        yield _of_package(package)
        if package.name == "pygame-ce":
            yield from _inside_pygame(path.name)
    elif any(map(path.is_relative_to, _OURS)):
        return
    elif record := _conda_records_by_file().get(_key(path)):
        yield _of_conda_package(record)
    elif _is_pythons(path):
        yield _of_python()
    else:
        yield _of_debian_package(_debian_package_with(path))


def _key(path: object) -> str:
    return os.path.normcase(os.path.normpath(str(path)))


def _read(path: object) -> str:
    return Path(str(path)).read_text("utf-8", errors="replace")


@cache
def _packages_by_file() -> dict[str, Distribution]:
    return {_key(file.locate()): found for found in distributions() for file in found.files or ()}


@cache
def _of_package(package: Distribution) -> Licence:
    files = package.files or []
    texts = [
        f"==== {file}\n\n{_read(file.locate())}" for file in files if _LICENCE_FILE.match(file.name)
    ]
    if not texts:
        raise NoLicence(f"{package.name} comes with no licence.")
    for file in files:
        if file.parent.name == "sboms" and (parts := list(_parts(_read(file.locate())))):
            texts.append("\n".join(["==== Compiled into it\n", *parts]))
    source = f"Its source is at https://pypi.org/project/{package.name}/{package.version}/"
    return f"{package.name} {package.version}", "\n\n".join([source, *texts])


def _parts(bill_of_materials: str) -> Iterator[str]:
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        yield f"{part['name']} {part.get('version', '')} ({terms}) {part.get('author', '')}"


def _inside_pygame(file_name: str) -> Iterator[Licence]:
    if file_name.startswith("transform."):  # which has rotozoom compiled in
        yield _from_pygame_source("sdl_gfx")
    match = _LIBRARY.fullmatch(file_name.lower())
    if not match or not (file_name.startswith("lib") or file_name.endswith(".dll")):
        return
    library = match[1]
    if library not in (*_IN_PYGAME_SOURCE, *_IN_DEBIAN, *_HAVE_HARFBUZZ):
        raise NoLicence(f"pygame-ce has a new library, {file_name}. Add it to {__file__}.")
    yield from map(_from_pygame_source, _IN_PYGAME_SOURCE.get(library, ()))
    if library in _IN_DEBIAN:
        yield _of_debian_package(_IN_DEBIAN[library])
    if library in _HAVE_HARFBUZZ:
        yield "HarfBuzz", _source_archive("uharfbuzz")["harfbuzz/COPYING"]


def _from_pygame_source(name: str) -> Licence:
    texts = _source_archive(f"pygame-ce=={version('pygame-ce')}")
    return name.replace("sdl", "SDL"), texts[f"docs/licenses/LICENSE.{name}.txt"]


@cache
def _source_archive(requirement: str) -> dict[str, str]:
    """Its licence files by path. It is fetched once; pip would also try to compile it."""
    folder = WORK / "sources" / requirement
    if not any(folder.glob("*.tar.gz")):
        folder.mkdir(parents=True, exist_ok=True)
        fetch = [sys.executable, "-m", "unearth", "--no-binary", "--download", str(folder)]
        subprocess.run([*fetch, requirement], check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        return {
            member.name.partition("/")[2]: file.read().decode(errors="replace")
            for member in archive
            if _LICENCE_FILE.search(member.name) and (file := archive.extractfile(member))
        }


@cache
def _conda_records_by_file() -> dict[str, Path]:
    records = Path(sys.base_prefix).glob("conda-meta/*.json")
    return {
        _key(Path(sys.base_prefix, file)): record
        for record in records
        for file in json.loads(_read(record))["files"]
    }


@cache
def _of_conda_package(record: Path) -> Licence:
    package = json.loads(_read(record))
    files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
    texts = [_read(f) for f in files if f.is_file() and f.suffix.lower() not in (".docx", ".rtf")]
    if not texts:
        raise NoLicence(f"conda's cache no longer has the licence of {package['name']}.")
    return f"{package['name']} {package['version']}", "\n\n".join(texts)


def _is_pythons(path: Path) -> bool:
    if "site-packages" in path.parts:
        return False
    return path.is_relative_to(_PYTHON) or path.name.startswith("libpython")


@cache
def _of_python() -> Licence:
    return f"python {sys.version.split()[0]}", _read(Path(_PYTHON, "LICENSE.txt"))


def _debian_package_with(path: Path) -> str:
    if sys.platform == "linux" and Path("/etc/debian_version").exists():
        search = ["dpkg", "--search", f"*/{path.parent.name}/{path.name}"]
        if owners := subprocess.run(search, capture_output=True, text=True).stdout:
            return owners.partition(":")[0]
    raise NoLicence(f"{path} would be bundled, but its licence is not known.")


def _of_debian_package(package: str) -> Licence:
    path = Path("/usr/share/doc", package, "copyright")
    if not path.exists():
        raise NoLicence(f"A licence is missing: install Debian's or Ubuntu's {package}.")
    text = _read(path)
    cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return package, "\n\n".join([text, *(_read(name) for name in cited if Path(name).exists())])
