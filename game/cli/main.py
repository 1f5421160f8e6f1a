"""The entry point. It imports next to nothing, so that Ctrl+C is quiet from the first moment."""

import sys

from game.cli.interrupts import at_once, unwinding
from game.engine.loading import starting_up


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names may be in any script, and a Windows pipe is not UTF-8 unless it is told to be.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    with at_once():
        with starting_up():
            from game.cli.commands import run

        with unwinding():
            run(sys.argv[1:])
