"""The PNG files that commands write."""

from contextlib import suppress
from pathlib import Path

from game.engine.setup import BadSetup


def check_png_name(out: Path) -> None:
    if out.suffix.lower() != ".png":
        raise BadSetup(f"{out}: the picture is a PNG, so its name must end in .png.")


def write_png(out: Path, picture: bytes) -> None:
    try:
        with suppress(FileExistsError):  # a file in the folder's place: the write says that better
            out.parent.mkdir(parents=True)
        out.write_bytes(picture)
    except OSError as error:
        raise BadSetup(f"{out} cannot be written: {error.strerror}.") from error
