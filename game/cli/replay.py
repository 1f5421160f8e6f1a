"""`harena replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.storage import replays
from game.storage.mods import ModList


def replay(
    file: Annotated[Path, typer.Argument(help="A .harena file.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run it again with no window; fail on any difference.")
    ] = False,
) -> None:
    """Watch a replay."""
    fights = replays.read(file)
    if verify:
        for fight in fights:
            fight.verify()
        events = sum(len(fight.beats()) for fight in fights)
        print(f"The rules give the same {events} events and scenes.")
        return
    from game.ui import launch

    launch.watch(ModList(()), fights)
