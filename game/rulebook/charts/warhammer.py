"""The charts of Warhammer-stat bouts."""

from game.content.tables import Tables
from game.engine.dice import D6
from game.engine.events import inches, signed
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit, starting_profile
from game.modes.warhammer.odds import square_up
from game.modes.warhammer.ruleset import WarhammerTables, tables_of
from game.modes.warhammer.words import STATS, explain, explain_injury
from game.rulebook.charts import Chart

_POPULARITIES = range(4, 11)


def charts(tables: Tables) -> dict[str, Chart]:
    book = tables_of(tables)
    sold = [each for each in book.gear if each in book.wares]
    skills = [row for each, row in book.skills.items() if each in book.wares]
    fists, sets = book.gear[book.attack.unarmed], book.skill_sets
    injuries = [book.injuries[book.attack.injury[face + 1]] for face in range(D6.sides)]
    return {
        "profile": Chart(
            ("Stat", "Starts at", "What it does"),
            [
                (f"{stat.upper()}: {STATS[stat][0]}", str(rating), STATS[stat][1])
                for stat, rating in book.building.profile
            ],
        ),
        "gear": Chart(
            ("Gear", "Points", "Effect"),
            [(fists.name, "0", explain(book, fists))]
            + [
                (row.name, str(row.cost), explain(book, row))
                for row in map(book.gear.__getitem__, sold)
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
                    explain(book, row),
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
            [(row.name, explain(book, row)) for row in book.stances.values() if not row.needs],
        ),
        "verdict": _verdict(book),
        "hazards": _hazards(book),
    }


def _verdict(book: WarhammerTables) -> Chart:
    anyone = Kit(starting_profile(book))
    rules = square_up(book, anyone, anyone)[0].rules
    return Chart(
        ("LD", *map(str, _POPULARITIES)),
        [("Spared", *(f"{mercy(rules, ld):.0%}" for ld in _POPULARITIES))],
    )


def _hazards(book: WarhammerTables) -> Chart:
    hazards = book.hazards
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
