"""How the window's process manages its memory."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def brief_collections() -> Iterator[None]:
    """For while frames are drawn. Enter it once the game is loaded."""
    usual = gc.get_threshold()
    gc.freeze()  # or each full collection stalls a frame, going over modules and tables
    gc.set_threshold(2000, 1, 200)  # young objects in small lots, and old ones seldom
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def give_back_freed_memory() -> None:
    """glibc keeps all that freed pictures took, though a larger one may fit none of the holes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
