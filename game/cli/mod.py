"""`harena mod`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from game.storage.mods import mods_folder
from game.storage.new_mod import start_mod

commands = typer.Typer(help="Make and find mods.", no_args_is_help=True, rich_markup_mode=None)


@commands.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start a mod: a weapon and an arena event to edit."""
    start_mod(folder)
    named = shlex.quote(str(folder)).replace("'", '"')  # which every shell reads alike
    print(
        f"Started a mod in {folder}. Edit {folder / 'ott' / 'weapons.yaml'}, and then:\n"
        f"  harena check {named}\n"
        f"  harena play ott --mod {named}\n"
        f"  harena balance ott --mod {named}\n"
        f"To have it on whenever you play, move it into {mods_folder()}"
    )


@commands.command()
def folder() -> None:
    """Print where the window looks for mods."""
    print(mods_folder())
