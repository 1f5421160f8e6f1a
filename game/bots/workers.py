"""Ctrl+C goes to every process of a terminal, but is the first process's alone to handle."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process, resource_tracker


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


def follow_the_parent() -> None:
    """For a worker to call first. It then ignores Ctrl+C, and ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows cannot block it
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def give_way() -> None:
    """For a worker whose results can wait: the window and the champion get the processor first."""
    if sys.platform != "win32":
        os.nice(5)


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
