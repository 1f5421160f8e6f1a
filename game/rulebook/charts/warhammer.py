"""The charts of Warhammer-stat bouts."""

from game.content.tables import Tables
from game.engine.dice import D6
from game.engine.events import inches, signed
from game.modes.common.beasts import words as beast_words
from game.modes.common.beasts.table import BEASTS
from game.modes.common.steps.interpreter import chart_of
from game.modes.warhammer.descriptions import (
    STATS,
    WarhammerWording,
    explain,
    explain_aim,
    explain_critical,
    explain_effect,
    explain_injury,
    explain_missile,
)
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit, starting_profile
from game.modes.warhammer.odds import square_up
from game.modes.warhammer.ruleset import WarhammerTables, tables_of
from game.modes.warhammer.spectacle.tables import SPECTACLE
from game.modes.warhammer.tables import EVENTS
from game.rulebook.charts import Chart
from game.rulebook.charts.terrain import terrain_chart

_POPULARITIES = range(4, 11)


def charts(tables: Tables) -> dict[str, Chart]:
    warhammer = tables_of(tables)
    sold = [item for item in warhammer.gear if item in warhammer.wares]
    skills = [row for skill, row in warhammer.skills.items() if skill in warhammer.wares]
    fists, sets = warhammer.gear[warhammer.attack.unarmed], warhammer.skill_sets
    injuries = [warhammer.injuries[warhammer.attack.injury[face + 1]] for face in range(D6.sides)]
    return {
        "profile": Chart(
            ("Stat", "Starts at", "What it does"),
            [
                (f"{stat.upper()}: {STATS[stat][0]}", str(rating), STATS[stat][1])
                for stat, rating in warhammer.building.profile
            ],
        ),
        "beasts": Chart(
            ("Beast", "M", "WS", "S", "T", "W", "I", "A", "Ways"),
            [
                (
                    row.name,
                    *map(str, (row.move, own.ws, own.s, own.t, row.wounds, own.i, own.a)),
                    beast_words.ways(WarhammerWording(tables), row),
                )
                for row in tables[BEASTS].values()
                for own in [row.warhammer]
            ],
        ),
        "gear": Chart(
            ("Gear", "Points", "Effect"),
            [(fists.name, "0", explain(warhammer, fists))]
            + [
                (row.name, str(row.cost), explain(warhammer, row))
                for row in map(warhammer.gear.__getitem__, sold)
            ],
        ),
        "skills": Chart(
            ("Skill", "Set", "Points", "As the first", "Effect"),
            [
                (
                    row.name,
                    sets[row.set].name,
                    str(row.cost),
                    str((row.cost or 0) + sets[row.set].entry_cost),
                    explain(warhammer, row),
                )
                for row in skills
            ],
        ),
        "injuries": Chart(
            ("D6", "Injury", "Effect"),
            [(str(face), row.name, explain_injury(row)) for face, row in enumerate(injuries, 1)],
        ),
        "stances": Chart(
            ("Stance", "Effect"),
            [
                (row.name, explain(warhammer, row))
                for row in warhammer.stances.values()
                if not row.needs
            ],
        ),
        "effects": Chart(
            ("Effect", "What it does"),
            [(row.name, explain_effect(warhammer, row)) for row in warhammer.effects.values()],
        ),
        "events": _events(tables),
        "verdict": _verdict(warhammer),
        "terrain": terrain_chart(tables, WarhammerWording),
        "hazards": _hazards(warhammer),
        **_spectacle(warhammer, tables_of(tables, tables[SPECTACLE].switches)),
    }


def _spectacle(written: WarhammerTables, house: WarhammerTables) -> dict[str, Chart]:
    prices = [(row.name, written.wares[ware].cost, row.cost) for ware, row in house.wares.items()]
    prices += [
        (f"+1 {stat.upper()}", written.stat_costs[stat], house.stat_costs[stat])
        for stat in house.building.stats_for_sale
    ]
    return {
        "aims": Chart(
            ("Aim", "Effect"), [(aim.name, explain_aim(house, aim)) for aim in house.aims.values()]
        ),
        "openings": Chart(
            ("Stance", "Effect"),
            [
                (row.name, explain(house, row))
                for stance, row in house.stances.items()
                if stance in house.spectacle.openings.stances
            ],
        ),
        "thrown": Chart(
            ("Gear", "Thrown"),
            [
                (gear.name, explain_missile(house, gear.missile))
                for item, gear in house.gear.items()
                if item in house.thrown and gear.missile
            ],
        ),
        "criticals": Chart(
            ("Table", "D6", "Critical hit", "Effect"),
            [
                (table.name, line.rolls, line.value.name, explain_critical(house, line.value))
                for table in house.criticals.values()
                for line in table.chart
            ],
        ),
        "fair_points": Chart(
            ("Gear, skill or stat", "As written", "Fair"),
            [(name, str(was), str(now)) for name, was, now in prices],
        ),
    }


def _events(tables: Tables) -> Chart:
    rolls, rows = {line.value: line.rolls for line in chart_of(tables[EVENTS]).lines}, []
    for event_id, event in tables[EVENTS].items():
        comes = filter(None, (rolls.get(event_id), event.round and f"Round {event.round}"))
        steps = WarhammerWording(tables).describe(event.steps, "the target")
        rows.append((", ".join(map(str, comes)) or "–", f"{event.name}. {event.text}", steps))
    return Chart(("Roll", "Event", "What it does"), rows)


def _verdict(warhammer: WarhammerTables) -> Chart:
    anyone = Kit(starting_profile(warhammer))
    rules = square_up(warhammer, anyone, anyone)[0].rules
    return Chart(
        ("LD", *map(str, _POPULARITIES)),
        [("Spared", *(f"{mercy(rules, ld):.0%}" for ld in _POPULARITIES))],
    )


def _hazards(warhammer: WarhammerTables) -> Chart:
    hazards = warhammer.hazards
    near = f"Whoever is knocked down within {inches(hazards.reach)} of it, or slides into it"
    return Chart(
        ("Terrain", "Strikes", "S", "Injury roll"),
        [
            (name, whom, str(row.strength), signed(row.injury) if row.injury else "")
            for name, row, whom in (
                ("Spike pit", hazards.spike_pit, near),
                ("Brazier", hazards.brazier, near),
                ("Portcullis", hazards.portcullis, "Whoever is beneath it when a lever drops it"),
            )
        ],
    )
