"""The tables in `rules/trince/`, and the checks that span rows. `rows.py` has their fields."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.content.schema import Entries, Flaw, Settings
from game.content.tables import Tables
from game.engine.dice import D6
from game.modes.common.steps.rows import effect_warnings
from game.modes.mode import shared_ids
from game.modes.trince import rows
from game.modes.trince.grid import grid_of
from game.modes.trince.spectacle.boons import table as boons
from game.modes.trince.spectacle.champions import table as champions
from game.modes.trince.spectacle.footwork import table as footwork
from game.modes.trince.spectacle.gates import table as gates
from game.modes.trince.spectacle.ranks import table as ranks
from game.modes.trince.spectacle.scenery import table as scenery
from game.modes.trince.spectacle.tells import table as tells
from game.modes.trince.spectacle.trophies import table as trophies


def all_effects(tables: Tables) -> dict[str, rows.Effect]:
    """Those that a step can start. Where a mod uses a house effect's id, the mod's own counts."""
    return {**tables[HOUSE_EFFECTS], **tables[EFFECTS]}


@lru_cache(maxsize=16)
def borne_effects(tables: Tables) -> dict[str, rows.Effect]:
    """All that a creature can have: those, and the knacks, boons and twists."""
    return {
        **all_effects(tables),
        **{footwork.AS_EFFECT + key: row for key, row in tables[footwork.KNACKS].items()},
        **{boons.AS_EFFECT + key: row for key, row in tables[boons.BOONS].items()},
        **{gates.AS_EFFECT + key: row for key, row in tables[gates.TWISTS].items()},
    }


def why_no_monster(tables: Tables, level: int) -> str:
    """Nothing, if a release can pick one of this level."""
    if any(monster.level == level and not monster.boss for monster in tables[MONSTERS].values()):
        return ""
    return f"No monster is of level {level}. Add one that is, and that is not a boss."


def _levels_have_monsters(tables: Tables) -> Iterator[Flaw]:
    for index, release in enumerate(tables[ARENA].releases):
        for level in sorted({entry for entry in release if isinstance(entry, int)}):
            if why := why_no_monster(tables, level):
                yield Flaw(("releases", index), why)


def _check_monsters(tables: Tables) -> Iterator[Flaw]:
    yield from _distinct("trince/monsters")(tables)
    if all(monster.boss for monster in tables[MONSTERS].values()):
        message = "Every monster is a boss, so none can be picked by its level. Keep a plain one."
        yield Flaw((next(iter(tables[MONSTERS])), "boss"), message)


def _hazards_fit(tables: Tables) -> Iterator[Flaw]:
    grid = grid_of(tables[FLOOR].size)
    for index, laid in enumerate(tables[FLOOR].hazards):
        path = ("hazards", index, "at")
        if max(laid.at) > grid.side:
            yield Flaw(path, f"This is off the floor. Keep both numbers from 1 to {grid.side}.")
        elif grid.start in grid.within(grid.square(*laid.at), tables[HAZARDS][laid.hazard].spread):
            yield Flaw(path, "This covers the square where the warrior starts. Move it.")


def _plain_disguises(
    table: Mapping[str, rows.Gift] | Mapping[str, rows.TableEvent],
) -> Iterator[Flaw]:
    for row_id, row in table.items():
        if row.looks_like and table[row.looks_like].looks_like:
            message = f"'{row.looks_like}' is in disguise too. Name an entry that is not."
            yield Flaw((row_id, "looks_like"), message)


def _distinct(name: str) -> Callable[[Tables], Iterator[Flaw]]:
    return lambda tables: shared_ids(tables, name, (WARRIORS, MONSTERS, GUILD))


def _creatures_can_act(tables: Tables, creatures: Mapping[str, rows.Creature]) -> Iterator[Flaw]:
    """Only its traits can stop one, since `move` and `attacks` cannot be 0 themselves."""
    outcomes = {
        "move": "move, so it cannot reach a foe who keeps away",
        "attacks": "attack",
    }
    for creature_id, creature in creatures.items():
        traits = [all_effects(tables)[trait] for trait in creature.traits]
        for what, outcome in outcomes.items():
            left = sum(getattr(row, what) for row in (creature, *traits))
            prevented = any({what, "turn"}.intersection(trait.prevents) for trait in traits)
            # One that shoots across the whole arena has no need to move.
            shoots = what == "move" and getattr(creature, "reach", 1) >= tables[FLOOR].size - 1
            if (left <= 0 or prevented) and not shoots:
                message = f"With these traits '{creature_id}' can never {outcome}."
                yield Flaw((creature_id, "traits"), f"{message} Change a trait, or take it out.")


def _warriors_can_act(tables: Tables) -> Iterator[Flaw]:
    yield from _creatures_can_act(tables, tables[WARRIORS])
    for warrior_id, warrior in tables[WARRIORS].items():
        most = D6.sides + warrior.level
        for index, spell in enumerate(warrior.spells):
            if (power := tables[SPELLS][spell].power) > most:
                yield Flaw(
                    (warrior_id, "spells", index),
                    f"'{spell}' takes {power} power, and '{warrior_id}' never has more than {most}."
                    " Lower its 'power', or raise the warrior's 'level'.",
                )


def _effects_can_act(tables: Tables) -> Iterator[Flaw]:
    with_steps = (EVENTS, ITEMS, SPELLS, SHOWS, HAZARDS, EFFECTS)
    return effect_warnings(tables[EFFECTS], [tables.contents[table.name] for table in with_steps])


def _some_event_comes_up(tables: Tables) -> Iterator[Flaw]:
    events = tables[EVENTS]
    if tables[ARENA].event_on and events and not any(event.weight for event in events.values()):
        message = "Every event has a 'weight' of 0, so an event die brings nothing."
        yield Flaw((next(iter(events)), "weight"), f"{message} Raise one, or set 'event_on: 0'.")


WARRIORS: Entries[rows.Warrior] = Entries(
    "trince/warriors",
    rows.Warrior,
    at_least=1,
    check=_distinct("trince/warriors"),
    warn=_warriors_can_act,
)
MONSTERS: Entries[rows.Monster] = Entries(
    "trince/monsters",
    rows.Monster,
    at_least=1,
    check=_check_monsters,
    warn=lambda tables: _creatures_can_act(tables, tables[MONSTERS]),
)
GUILD: Entries[rows.Ware] = Entries("trince/guild", rows.Ware, check=_distinct("trince/guild"))
EFFECTS: Entries[rows.Effect] = Entries("trince/effects", rows.Effect, warn=_effects_can_act)
HOUSE_EFFECTS = Entries("trince/house_effects", rows.Effect)
ITEMS: Entries[rows.Gift] = Entries(
    "trince/items", rows.Gift, check=lambda tables: _plain_disguises(tables[ITEMS])
)
EVENTS: Entries[rows.TableEvent] = Entries(
    "trince/events",
    rows.TableEvent,
    check=lambda tables: _plain_disguises(tables[EVENTS]),
    warn=_some_event_comes_up,
)
SPELLS = Entries("trince/spells", rows.Spell)
SHOWS = Entries("trince/shows", rows.Action)
HAZARDS = Entries("trince/hazards", rows.Hazard)
ARENA: Settings[rows.Arena] = Settings("trince/arena", rows.Arena, check=_levels_have_monsters)
FLOOR: Settings[rows.Floor] = Settings("trince/floor", rows.Floor, check=_hazards_fit)
CROWD = Settings("trince/crowd", rows.Crowd)
HOUSE_RULES = Settings("trince/house_rules", rows.HouseRules)
EXTRAS = Settings("trince/extras", rows.Extras)

SPECTACLE: Mapping[str, Settings[Any]] = {
    "tells": tells.RULE,
    "footwork": footwork.RULE,
    "scenery": scenery.RULE,
    "trophies": trophies.RULE,
    "choose_the_gate": gates.RULE,
    "boons": boons.RULE,
    "ranks": ranks.RULE,
}

ALL = (
    ARENA,
    FLOOR,
    WARRIORS,
    MONSTERS,
    EVENTS,
    ITEMS,
    EFFECTS,
    HOUSE_EFFECTS,
    HAZARDS,
    SPELLS,
    SHOWS,
    CROWD,
    GUILD,
    HOUSE_RULES,
    EXTRAS,
    *tells.TABLES,
    *champions.TABLES,
    *footwork.TABLES,
    *scenery.TABLES,
    *trophies.TABLES,
    *gates.TABLES,
    *boons.TABLES,
    *ranks.TABLES,
)
