"""Gathers the commands, and turns bad input into a plain message."""

import sys

import typer

from game.cli import balance, bench, check, mod, odds, play, replay, rules, shot, sim
from game.content.faults import BadTables
from game.engine.odds import TooManyOutcomes
from game.engine.setup import BadSetup
from game.storage.files import StorageError
from game.ui.display import NoDisplay

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play.title)
for command in (
    play.play,
    odds.odds,
    sim.sim,
    balance.balance,
    replay.replay,
    shot.shot,
    check.check,
    rules.rules,
    bench.bench,
):
    app.command()(command)
app.add_typer(mod.commands, name="mod")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names may be in any script, and a Windows pipe is not UTF-8 unless it is told to be.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="harena")
    except (BadSetup, BadTables, NoDisplay, StorageError) as refusal:
        sys.exit(str(refusal))
    except TooManyOutcomes as reason:
        sys.exit(f"There are no exact odds: {reason}.")
