"""Gathers the commands, and turns bad input into a plain message."""

import sys
from collections.abc import Callable
from itertools import pairwise

import typer

from game.cli.title import title
from game.content.faults import BadTables
from game.engine.loading import starting_up
from game.engine.odds import TooManyOutcomes
from game.engine.registry import Registry
from game.engine.setup import BadSetup
from game.storage.files import StorageError
from game.ui.display import NoDisplay

_MAY_BE_EMPTY = ("--a", "--b")  # an empty SPEC is a fighter with nothing

COMMANDS = Registry[Callable[..., None] | typer.Typer](
    {
        "play": "game.cli.play:play",
        "odds": "game.cli.odds:odds",
        "sim": "game.cli.sim:sim",
        "balance": "game.cli.balance:balance",
        "replay": "game.cli.replay:replay",
        "saves": "game.cli.saves:saves",
        "shot": "game.cli.shot:shot",
        "check": "game.cli.check:check",
        "rules": "game.cli.rules:rules",
        "bench": "game.cli.bench:bench",
        "mod": "game.cli.mod:commands",
    }
)


def run(words: list[str]) -> None:
    try:
        _refuse_blanks(words)
        words = _mods_after_the_command(words)
        with starting_up():
            app = _app_for(words)
        app(words, prog_name="harena")
    except (BadSetup, BadTables, NoDisplay, StorageError) as refusal:
        sys.exit(str(refusal))
    except TooManyOutcomes as reason:
        sys.exit(f"There are no exact odds: {reason}.")


def _app_for(words: list[str]) -> typer.Typer:
    """With only the command that is named. Help and a slip of the pen need them all."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(title)
    for name in words[:1] if not words or words[0] in COMMANDS else COMMANDS:
        if isinstance(command := COMMANDS[name], typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _refuse_blanks(words: list[str]) -> None:
    """A script's unset variable would otherwise pass for the default, or for this folder."""
    for before, word in pairwise(["harena", *words]):
        name, equals, value = word.partition("=")
        if not (equals and name.startswith("--")):
            name, value = before, word
        if not value.strip(", \t") and name not in _MAY_BE_EMPTY:
            raise BadSetup(f"What follows {name} is empty. Give a value, or leave it out.")


def _mods_after_the_command(words: list[str]) -> list[str]:
    """`harena --mod DIR rules` is `harena rules --mod DIR`."""
    mods, rest = [], list(words)
    while len(rest) > 1 and rest[0].partition("=")[0] == "--mod":
        _, equals, path = rest.pop(0).partition("=")
        mods.append(path if equals else rest.pop(0))
    if not rest or rest[0].startswith("-"):
        return words
    command = rest.pop(0)
    return [command, *(mods if command == "check" else [f"--mod={mod}" for mod in mods]), *rest]
