"""What the download's programs run."""

import ctypes
import multiprocessing
import os
import sys
from importlib import import_module
from pathlib import Path

from game.cli.main import main

_ERROR_ICON = 0x10


def start() -> None:
    has_console = sys.stderr is not None
    if not has_console:
        sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - for the whole run
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further
    if sys.argv[1:2] == ["bench"]:
        sys.exit("The benchmarks need Python: run them from Harena's source.")
    if sys.argv[1:2] == ["--import"]:  # how a build checks itself
        for name in sys.argv[2:]:
            import_module(name)
        return
    try:
        main()
    except SystemExit as stop:
        if sys.platform == "win32" and not has_console and isinstance(stop.code, str):
            ctypes.windll.user32.MessageBoxW(None, stop.code, "Harena", _ERROR_ICON)
        raise


if __name__ == "__main__":
    start()
