"""The charts of Trince's Arena."""

from game.content.tables import Tables
from game.engine.events import signed
from game.modes.common.steps.interpreter import chart_of
from game.modes.trince import tables as schema
from game.modes.trince.rows import Creature, Gift, Hazard
from game.modes.trince.rules.attack import needed
from game.modes.trince.step_words import TrinceWording
from game.rulebook.charts import Chart, trince_floor, trince_run, trince_tells

_SKILLS = range(1, 8)


def charts(tables: Tables) -> dict[str, Chart]:
    effects = schema.all_effects(tables)
    warriors, guild = tables[schema.WARRIORS].values(), tables[schema.GUILD].values()
    spells, tricks = tables[schema.SPELLS], []
    for warrior in warriors:
        tricks += [(warrior.name, effects[n].name, effects[n].help) for n in warrior.traits]
        tricks += [
            (warrior.name, spell.name, f"For {spell.power} power. {spell.help}")
            for spell in map(spells.__getitem__, warrior.spells)
        ]
    listed = {ware.effect for ware in guild} | {trait for row in warriors for trait in row.traits}
    things: list[Gift | Hazard] = [
        *tables[schema.ITEMS].values(),
        *tables[schema.HAZARDS].values(),
    ]
    monsters = tables[schema.MONSTERS]
    releases = [
        [monsters[entry].name if isinstance(entry, str) else str(entry) for entry in release]
        for release in tables[schema.ARENA].releases
    ]
    return {
        **trince_floor.charts(tables),
        **trince_run.charts(tables),
        **trince_tells.charts(tables),
        "releases": Chart(
            ("Release", "The level of each monster"),
            [(str(number), ", ".join(release)) for number, release in enumerate(releases, 1)],
        ),
        "to_hit": Chart(
            ("To hit", *(f"WS {theirs}" for theirs in _SKILLS)),
            [(f"With WS {n}", *(f"{needed(n, theirs)}+" for theirs in _SKILLS)) for n in _SKILLS],
        ),
        "warriors": Chart(
            ("Warrior", "Level", "M · WS · S · T", "Armour", "Wounds", "Attacks", "Escape"),
            [
                (*_profile(row), f"{row.escape}+" if row.escape > 1 else "Always")
                for row in warriors
            ],
        ),
        "tricks": Chart(("Warrior", "Trick", "What it does"), tricks),
        "monsters": _monsters(tables),
        "events": _events(tables),
        "items": Chart(
            ("Item or hazard", "What it does"), [(row.name, row.help) for row in things]
        ),
        "effects": Chart(
            ("Effect", "What it does"),
            [(row.name, row.help) for effect_id, row in effects.items() if effect_id not in listed],
        ),
        "crowd": _crowd(tables),
        "guild": Chart(
            ("Item", "Gold", "What it does"),
            [(effects[row.effect].name, str(row.price), effects[row.effect].help) for row in guild],
        ),
    }


def _events(tables: Tables) -> Chart:
    events, rows = tables[schema.EVENTS], []
    for line in chart_of(events).lines:
        event = events[line.value]
        told = f"{event.name} ({events[event.looks_like or line.value].mood}). {event.text}"
        rows.append((line.rolls, told, TrinceWording(tables).describe(event.steps, "the warrior")))
    return Chart(("Roll", "Event", "What it does"), rows)


def _profile(row: Creature) -> tuple[str, ...]:
    stats = " · ".join(map(str, (row.move, row.weapon_skill, row.strength, row.toughness)))
    dice = f" of {row.damage_dice} dice" if row.damage_dice > 1 else ""
    return row.name, str(row.level), stats, str(row.armour), str(row.wounds), f"{row.attacks}{dice}"


def _monsters(tables: Tables) -> Chart:
    rows = []
    for row in sorted(tables[schema.MONSTERS].values(), key=lambda row: row.level):
        traits = [schema.all_effects(tables)[trait].name.lower() for trait in row.traits]
        fear = f"fear {row.fear}" if row.fear else ""
        reach = f"reach {row.reach}" if row.reach > 1 else ""
        habits = ", ".join(
            filter(None, ("boss" if row.boss else "", *row.habits, *traits, fear, reach))
        )
        rows.append((*_profile(row), str(row.gold), habits))
    headings = "Monster", "Level", "M · WS · S · T", "Armour", "Wounds", "Attacks", "Gold", "Habits"
    return Chart(headings, rows)


def _crowd(tables: Tables) -> Chart:
    crowd = tables[schema.CROWD]
    points = {
        "A death-blow": crowd.death_blow,
        "A kill by fire or a thrown knife": crowd.showy_kill,
        "A kill with a flourish": crowd.flourish_kill,
        "A wave that a fallen spectator lives through": crowd.spectator_saved,
        "A missed flourish": -crowd.flourish_miss,
        f"Each turn with no attack, after {crowd.patience} in a row": -crowd.idle_turn,
    }
    shows = [
        (show.name, TrinceWording(tables).describe(show.steps, "the warrior"))
        for show in tables[schema.SHOWS].values()
    ]
    return Chart(("Deed", "Points"), [*((deed, signed(n)) for deed, n in points.items()), *shows])
