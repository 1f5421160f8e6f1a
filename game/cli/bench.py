"""`harena bench`."""

import json

from game.cli.options import Json


def bench(as_json: Json = False) -> None:
    """The benchmarks. They need no display, and finish within 40 seconds."""
    from game.cli.benchmarks import measure

    figures = measure()
    if as_json:
        print(json.dumps(figures))
        return
    for key, figure in figures.items():
        print(f"{key:<28}{figure}")
