"""`harena`."""

import typer

from game.cli.options import Mods


def title(context: typer.Context, mod: Mods = None) -> None:
    """A tabletop gladiator game. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from game.ui import opening

        opening.title(mod or None)
