"""`harena check`."""

from pathlib import Path
from typing import Annotated

import typer

from game.content import cache

_CLEAN_REPORT = "check"  # of the base tables alone, in the cache


def check(
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="[DIR]...", help="Mods: folders or zips.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
) -> None:
    """Validate the base tables and these mods."""
    edition = cache.edition()
    if not folders and (notes := cache.recall(_CLEAN_REPORT, edition)):
        print(*notes, sep="\n")
        return
    from game.cli.checking import examine  # which imports every game

    notes, warnings = examine(folders or [])
    for note in notes:
        print(note)
    if warnings:
        typer.echo("\n".join(warnings), err=strict)
        if strict:
            raise typer.Exit(1)
    elif not folders and edition == cache.edition():
        cache.keep(_CLEAN_REPORT, edition, notes)
