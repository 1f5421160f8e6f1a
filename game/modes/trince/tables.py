"""The tables in `rules/trince/`: the rows of each (`rows.py`), and its checks (`checks.py`)."""

from collections.abc import Callable, Iterator

from game.content.schema import Entries, Flaw, Settings
from game.content.tables import Tables
from game.modes.mode import shared_ids
from game.modes.trince import checks, rows


def _distinct(name: str) -> Callable[[Tables], Iterator[Flaw]]:
    return lambda tables: shared_ids(tables, name, (WARRIORS, MONSTERS, GUILD))


SPELLS = Entries("trince/spells", rows.Spell)
SHOWS = Entries("trince/shows", rows.Action)
HAZARDS = Entries("trince/hazards", rows.Hazard)
WARRIORS: Entries[rows.Warrior] = Entries(
    "trince/warriors",
    rows.Warrior,
    at_least=1,
    check=_distinct("trince/warriors"),
    warn=lambda tables: checks.warriors_can_act(tables[WARRIORS], tables[EFFECTS], tables[SPELLS]),
)
MONSTERS: Entries[rows.Monster] = Entries(
    "trince/monsters",
    rows.Monster,
    at_least=1,
    check=_distinct("trince/monsters"),
    warn=lambda tables: checks.creatures_can_act(tables[MONSTERS], tables[EFFECTS]),
)
GUILD: Entries[rows.Ware] = Entries("trince/guild", rows.Ware, check=_distinct("trince/guild"))
EFFECTS: Entries[rows.Effect] = Entries(
    "trince/effects",
    rows.Effect,
    warn=lambda tables: checks.effects_can_act(
        tables[EFFECTS],
        tables[EVENTS],
        tables[ITEMS],
        tables[SPELLS],
        tables[SHOWS],
        tables[HAZARDS],
    ),
)
ITEMS: Entries[rows.Gift] = Entries(
    "trince/items", rows.Gift, check=lambda tables: checks.disguises_are_plain(tables[ITEMS])
)
EVENTS: Entries[rows.TableEvent] = Entries(
    "trince/events",
    rows.TableEvent,
    check=lambda tables: checks.disguises_are_plain(tables[EVENTS]),
    warn=lambda tables: checks.some_event_comes_up(tables[EVENTS], tables[ARENA]),
)
ARENA: Settings[rows.Arena] = Settings(
    "trince/arena",
    rows.Arena,
    check=lambda tables: checks.levels_have_monsters(tables[ARENA], tables[MONSTERS]),
)
CROWD = Settings("trince/crowd", rows.Crowd)
HOUSE_RULES = Settings("trince/house_rules", rows.HouseRules)
EXTRAS = Settings("trince/extras", rows.Extras)

ALL = (
    ARENA,
    WARRIORS,
    MONSTERS,
    EVENTS,
    ITEMS,
    EFFECTS,
    HAZARDS,
    SPELLS,
    SHOWS,
    CROWD,
    GUILD,
    HOUSE_RULES,
    EXTRAS,
)
