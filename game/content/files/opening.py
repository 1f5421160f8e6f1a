"""A mod's files, in a folder or in a zip. A zip is read in memory, and never unpacked."""

import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.faults import Fault, FaultLog, quoted
from game.content.files.limits import MOST_BYTES, Refused, read_small, small

ENDINGS = (".yaml", ".yml")
MOST_FILES = 10_000
MOST_UNPACKED = 64 * MOST_BYTES

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # among a zip entry's flags
_TOO_LARGE = "This zip unpacks to more than the limit of 64 MB. Leave out what the game cannot use."
_TOO_MANY = f"This holds over {MOST_FILES:,} files. Name a mod's own folder."


@dataclass(frozen=True, eq=False)
class Files:
    """`names` are the paths inside `root`, with forward slashes. Hidden files are left out."""

    root: Path
    names: list[str]
    zipped: dict[str, bytes] | None = None  # each file of a zip; a folder's stay on the disk

    def read(self, name: str) -> bytes:
        """Raises Refused."""
        if self.zipped is None:
            return read_small(self.root / name)
        if name not in self.zipped:
            raise Refused("There is no such file.") from FileNotFoundError()
        return small(self.zipped[name])

    def inside(self, folder: str) -> "Files":
        """The files of one of its folders."""
        names = [name[len(folder) + 1 :] for name in self.names if name.startswith(f"{folder}/")]
        if self.zipped is None:
            return Files(self.root / folder, names)
        return Files(self.root, names, {name: self.zipped[f"{folder}/{name}"] for name in names})

    def leads_outside(self, name: str) -> bool:
        if self.zipped is not None:
            return name.startswith("../")
        target = Path(os.path.realpath(self.root / name))
        return not target.is_relative_to(os.path.realpath(self.root))


def open_files(path: Path, faults: FaultLog) -> Files:
    """What cannot be opened is a fault, and holds no files."""
    if is_zip(path) and os.path.isfile(path):  # noqa: PTH113 (Path's raises on a closed folder)
        try:
            zipped = _read_zip(path)
        except Refused as error:
            faults.add(Fault(path, 1, 1, str(error)))
            zipped = {}
        return Files(path, sorted(zipped), zipped)
    return Files(path, [file.relative_to(path).as_posix() for file in _walk(path, faults)])


def is_zip(path: Path | PurePosixPath) -> bool:
    return path.suffix.lower() == ".zip"


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX"))


def _read_zip(path: Path) -> dict[str, bytes]:
    """Raises Refused."""
    try:
        if path.stat().st_size > MOST_UNPACKED:
            raise Refused(_TOO_LARGE)
        with ZipFile(path) as archive:
            return dict(_unpacked(archive))
    except Refused:
        raise
    except (PermissionError, FileNotFoundError) as error:
        raise Refused(f"The zip cannot be read: {error.strerror}.") from error
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError) as error:
        raise Refused("This zip is damaged, or is no zip at all. Get another copy.") from error


def _unpacked(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    entries = archive.infolist()
    # No entry gives more bytes than it declares, so a zip that lies is only a damaged one.
    if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
        raise Refused(_TOO_LARGE)
    if len(entries) > MOST_FILES:
        raise Refused(_TOO_MANY)
    for entry in entries:
        written = _name_of(entry)
        name = PureWindowsPath(written)  # which takes either slash
        if name.anchor or ".." in name.parts:
            raise Refused(f"{quoted(written)} in this zip leads outside it. Zip the mod again.")
        if name.parts and not written.endswith(("/", "\\")) and not any(map(is_hidden, name.parts)):
            _check_plain(entry, written)
            with archive.open(entry) as file:
                yield name.as_posix(), file.read(MOST_BYTES + 1)


def _name_of(entry: ZipInfo) -> str:
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _check_plain(entry: ZipInfo, name: str) -> None:
    if entry.flag_bits & _ENCRYPTED:
        raise Refused("This zip is encrypted. Zip the mod again, with no password.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Refused(
            f"{quoted(name)} in this zip is a link, which is never followed. Zip the file itself."
        )
    # Python unpacks the other methods with no limit on memory.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refused("This zip is packed by an unusual method. Zip the mod again, with Deflate.")


def _walk(folder: Path, faults: FaultLog) -> Iterator[Path]:
    visited: set[str] = set()

    def enters(path: Path) -> bool:
        if is_hidden(path.name):
            return False
        if path.suffix.lower() in ENDINGS:
            words = "This is a folder, but a table is a text file. Put one here."
            faults.add(Fault(path, 1, 1, words))
            return False
        return os.path.realpath(path) not in visited

    count = 0
    walk = os.walk(folder, onerror=lambda error: faults.add(_closed(error)), followlinks=True)
    for parent, folders, files in walk:
        count += len(folders) + len(files)
        if count > MOST_FILES:
            faults.add(Fault(folder, 1, 1, _TOO_MANY))
            return
        visited.add(os.path.realpath(parent))
        folders[:] = [name for name in sorted(folders) if enters(Path(parent, name))]
        yield from (Path(parent, name) for name in sorted(files) if not is_hidden(name))


def _closed(error: OSError) -> Fault:
    path = Path(error.filename)
    if isinstance(error, FileNotFoundError):
        kind = "zip" if is_zip(path) else "folder"
        message = f"There is no such {kind}. Check how its name is spelt."
    elif isinstance(error, NotADirectoryError):
        message = "This is a file. A mod is a folder or a zip: name one of those."
    else:
        message = f"The folder cannot be read: {error.strerror}."
    return Fault(path, 1, 1, message)
