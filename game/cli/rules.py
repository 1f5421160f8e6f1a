"""`harena rules`."""

import json
from typing import Annotated

import typer

from game.careers.registry import GAMES, load_tables
from game.cli.options import Houses, Json, Mods
from game.content.export import as_yaml
from game.content.tables import Tables
from game.engine.setup import words
from game.modes.mode import SPECTACLE, require


def rules(
    table: Annotated[str | None, typer.Argument(help="One table, such as ott/weapons.")] = None,
    as_json: Json = False,
    mod: Mods = None,
    house: Houses = None,
) -> None:
    """Print the merged tables, or one."""
    tables = load_tables(mod or ())
    known = dict.fromkeys(
        rule_id for game in GAMES.values() for rule_id in game.house_rules(tables)
    )
    for rule_id in words(",".join(house or ())):  # they switch rules on; none rewrites a table
        require(rule_id, [*known, SPECTACLE], "house rule")
    names = tables.names if table is None else [require(table.lower(), tables.names, "table")]
    if not as_json:
        print("\n".join(_as_text(tables, name) for name in names), end="")
    elif table is None:
        print(json.dumps({name: tables.dump(name) for name in names}))
    else:
        print(json.dumps(tables.dump(names[0])))


def _as_text(tables: Tables, name: str) -> str:
    origins = tables.origins(name).items()
    notes = [f"# {'.'.join(path)}: set by {mod.name}\n" for path, mod in origins]
    return f"--- # {name}\n{''.join(notes)}{as_yaml(tables.dump(name))}"
