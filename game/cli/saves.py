"""`harena saves`."""

import json
import sys
from typing import Annotated, Any

import typer

from game.cli.options import Json
from game.storage import inventory
from game.storage.files import Format
from game.storage.home import home
from game.storage.mods import ARRANGEMENT, Arrangement


def saves(
    verify: Annotated[
        bool, typer.Option("--verify", help="Open each as the window would; fail if one cannot be.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List the saves, replays and kept files in the user's folder. It changes nothing."""
    groups = {
        "saves": inventory.of_saves(verify),
        "replays": inventory.of_replays(verify),
        "kept": inventory.of_kept(_kept_kinds()),
    }
    if as_json:
        print(json.dumps({key: [item._asdict() for item in groups[key]] for key in groups}))
    else:
        _print(groups)
    if verify and (bad := [item for items in groups.values() for item in items if not item.ok]):
        sys.exit("\n".join(item.note for item in bad))


def _kept_kinds() -> dict[Format, type[Any]]:
    from game.ui.menus.remembered import TABLETOP, Remembered
    from game.ui.menus.scenario_record import SCENARIO_RECORD, ScenarioRecord
    from game.ui.modes.trince.warriors import WARRIORS, Roster
    from game.ui.screens.kept_fighters import FORGOTTEN, Forgotten
    from game.ui.settings import SETTINGS, Settings

    return {
        SETTINGS: Settings,
        TABLETOP: Remembered,
        FORGOTTEN: Forgotten,
        WARRIORS: Roster,
        SCENARIO_RECORD: ScenarioRecord,
        ARRANGEMENT: Arrangement,
    }


def _print(groups: dict[str, list[inventory.Item]]) -> None:
    print(f"In {home()}")
    for key, items in groups.items():
        print(f"\n{key.capitalize()}: {len(items)}")
        width = max((len(item.name) for item in items), default=0)
        for item in items:
            about = " ".join(filter(None, (item.about, item.note)))
            line = f"  {'ok ' if item.ok else 'BAD'}  {item.name:{width}}  {about}".rstrip()
            print("".join(letter if letter.isprintable() else " " for letter in line))
