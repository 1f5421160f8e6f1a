"""Ctrl+C ends any command within a second, and without a word."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

_INTERRUPTED = 130  # the exit status that shells give it
_GRACE = 0.7  # seconds

_interrupted = threading.Event()


@atexit.register  # before any library does, so it runs after they have tidied up
def _skip_the_slow_teardown() -> None:
    if _interrupted.is_set():
        _leave()


def at_once() -> AbstractContextManager[None]:
    """For where there is nothing to tidy up."""
    return _handled_by(_leave)


@contextmanager
def unwinding() -> Iterator[None]:
    """Gives files and processes a moment to be closed."""
    deadline = threading.Timer(_GRACE, _leave)
    deadline.daemon = True

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # A library may swallow the interrupt, complain of it, or turn it into another error.
        sys.unraisablehook = lambda complaint: None
        threading.excepthook = lambda complaint: None
        _interrupted.set()
        deadline.start()
        raise KeyboardInterrupt

    try:
        with _handled_by(stop):
            yield
    finally:
        if _interrupted.is_set():
            sys.exit(_INTERRUPTED)


@contextmanager
def _handled_by(handler: Callable[..., None]) -> Iterator[None]:
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        yield  # the signal is not this command's to take
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is handler:
            signal.signal(signal.SIGINT, before)


def _leave(*_: object) -> None:
    os._exit(_INTERRUPTED)
