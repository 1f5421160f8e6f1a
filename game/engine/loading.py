"""Keeps the garbage collector from going over modules and tables while they are being loaded."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting_up() -> Iterator[None]:
    """Nothing is collected within it. It undoes any `gc.freeze()`, so it must come before one."""
    gc.disable()
    try:
        yield
    finally:
        # This puts everything in the oldest generation, without a look at it.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
