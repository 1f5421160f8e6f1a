"""What goes into the download, and what is left out."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
BUNDLED = WORK / "bundled.json"  # each file's place in the download, and where it came from
ICON = WORK / "harena.ico"
METADATA = WORK / f"harena-{VERSION}.dist-info"  # a crash report reads the version from it

# The game imports these only on the way to some feature, so a fault would show late.
IMPORTED_LATE = "rich.progress", "rich.table", "watchfiles", "numpy.random", "numpy.linalg"
# Libraries name these, but the game never comes to import them. `ssl` must stay: once frozen,
# the anyio that watchfiles uses imports it.
UNUSED_MODULES = (
    *("tkinter", "sqlite3", "curses", "readline", "_uuid", "unittest", "doctest", "pdb", "pydoc"),
    *("xmlrpc", "http.server", "ftplib", "setuptools", "pkg_resources", "distutils", "_pyrepl"),
    *("pygments", "markdown_it", "pycparser", "cffi"),
    *("numpy.f2py", "numpy.testing", "numpy.fft", "numpy.polynomial", "pygame.docs"),
    *("PIL", "mypy", "pytest", "hypothesis"),  # a developer's environment has these too
)
_UNUSED_LIBRARIES = re.compile(
    # The system has its own. On Linux an older copy would keep its graphics driver from loading.
    r"libstdc\+\+\.so|libgcc_s\.so|libz\.so|ucrtbase\.dll|api-ms-win-|bcryptprimitives\.dll"
    # On Windows, SDL opens these only for formats that the game does not use.
    r"|(libjpeg|libtiff|libwebp|libogg|libopus|libwavpack|libxmp|portmidi)[\w-]*\.dll",
    re.IGNORECASE,
)
_FONTS = {
    "fontpkg_cinzel": ["Cinzel[wght].ttf"],
    "font_source_sans_pro": [
        f"SourceSansPro-{face}.ttf" for face in ("Regular", "Semibold", "Bold", "It")
    ],
}


def modules() -> list[str]:
    """All of the game's, so that it does not matter how or when one is imported."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return [*sorted(".".join(path.parts).removesuffix(".__init__") for path in paths), *_FONTS]


def data() -> Iterator[tuple[str, Path]]:
    """Each file's place among the libraries, and the file.

    The game's source is among them: `harena mod new` reads the notes on table fields from it.
    """
    for folder in ("game", "assets", "rules"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(ROOT).as_posix(), path
    for package, names in _FONTS.items():
        for name in names:
            yield f"{package}/files/{name}", Path(str(files(package) / "files" / name))
    yield f"{METADATA.name}/METADATA", METADATA / "METADATA"


def is_needed(library: str) -> bool:
    return not _UNUSED_LIBRARIES.match(Path(library).name)
