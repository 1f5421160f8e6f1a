"""Ctrl+C goes to every process of a terminal, but is the first process's alone to handle."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def starting_workers() -> Iterator[None]:
    """Processes started within it get no Ctrl+C, even while they are importing."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # or its own start would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def ignore_interrupts() -> None:
    """For a worker to call first, since Windows cannot block a signal."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
