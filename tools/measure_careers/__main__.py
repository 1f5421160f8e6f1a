"""Measures a career with bots, and prints each figure with its 95% interval and its target."""

from collections.abc import Callable

import typer

from tools.measure_careers import estimates, ladder, pits, schools, series, tournament

MEASURES: dict[str, Callable[..., None]] = {
    "estimates": estimates.measure,
    "ladder": ladder.measure,
    "pits": pits.measure,
    "schools": schools.measure,
    "series": series.measure,
    "tournament": tournament.measure,
}

if __name__ == "__main__":
    app = typer.Typer(add_completion=False, no_args_is_help=True)
    app.callback(help=__doc__)(lambda: None)  # or a lone measure would take no name
    for name, measure in MEASURES.items():
        app.command(name)(measure)
    app()
