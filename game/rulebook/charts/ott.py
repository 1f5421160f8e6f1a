"""The charts of Gladiator OTT."""

from game.content.schema import Chart as Faces
from game.content.tables import Tables
from game.engine.dice import D6
from game.engine.events import inches, signed
from game.engine.setup import Spec
from game.modes.common.arenas import ARENAS
from game.modes.common.beasts.table import BEASTS
from game.modes.common.beasts.words import ways
from game.modes.common.steps.inches import Maiming
from game.modes.common.steps.interpreter import chart_of
from game.modes.common.steps.words import span
from game.modes.ott import tables as schema
from game.modes.ott.describing import (
    OttWording,
    build_help,
    effect_help,
    style_traits,
    weapon_traits,
)
from game.modes.ott.mode import MODE
from game.modes.ott.spectacle import SPECTACLE, styled_weapons
from game.modes.ott.steps import Line, label_of
from game.rulebook.charts import Chart
from game.rulebook.charts.terrain import terrain_chart

_FACES = range(1, D6.sides + 1)
_LIMBS_LOST = (("None", 2, 2), ("One", 2, 1), ("Two", 1, 1), ("Three", 1, 0))  # arms, legs left


def charts(tables: Tables) -> dict[str, Chart]:
    faces = tuple(map(str, _FACES))
    return {
        "builds": Chart(
            ("Build", "What it does"),
            [
                (build.name, build_help(tables, build_id))
                for build_id, build in tables[schema.BUILDS].items()
            ],
        ),
        "brawl": Chart(
            ("Limbs that you have lost", "You win", "Stalemate", "A whole fighter wins"),
            [(label, *_brawl(tables, arms, legs)) for label, arms, legs in _LIMBS_LOST],
        ),
        "weapons": Chart(
            ("Weapon", *faces),
            [(row.name, *_effects(row.chart)) for row in tables[schema.WEAPONS].values()],
        ),
        "styled_weapons": Chart(
            ("Weapon", *faces),
            [(row.name, *_effects(row.chart)) for row in styled_weapons(tables).values()],
        ),
        "styles": Chart(("Weapon", "Style"), _styles(tables)),
        "protection": Chart(
            ("Gear", "Saves on", "Takes a hand"),
            [
                (row.name, f"{row.save}+", "No" if row.worn else "Yes")
                for row in tables[schema.PROTECTION].values()
            ],
        ),
        "terrain": terrain_chart(tables, OttWording),
        "hazards": Chart(
            ("Terrain", *faces),
            [
                (kind.replace("_", " ").capitalize(), *_effects(chart))
                for kind, chart in tables[schema.HAZARDS]
            ],
        ),
        "additions": Chart(("Name", "Kind", "What it does"), _additions(tables)),
        "beasts": Chart(
            ("Beast", "Move", "Wounds", "Brawl", "Ways"),
            [
                (
                    row.name,
                    inches(row.move),
                    str(row.wounds),
                    signed(row.ott.brawl),
                    ways(OttWording(tables), row),
                )
                for row in tables[BEASTS].values()
            ],
        ),
        "maulings": Chart(
            ("Beast", *faces),
            [(row.name, *_effects(row.ott.chart)) for row in tables[BEASTS].values()],
        ),
        "arenas": Chart(
            ("Arena", "Inches", "What is there"),
            [
                (row.name, f"{row.width:g} by {row.depth:g}", row.about or "")
                for row in tables[ARENAS].values()
            ],
        ),
    }


def _effects(chart: Faces[Line]) -> list[str]:
    lines = [chart[face] for face in _FACES]
    return ["–" if line is Maiming.NO_EFFECT else label_of(line) for line in lines]


def _styles(tables: Tables) -> list[tuple[str, str]]:
    weapons = styled_weapons(tables)
    return [
        (weapon.name, " ".join(weapon_traits(tables, weapon) + style_traits(style)) or "–")
        for weapon_id, style in tables[SPECTACLE].styles.weapons.items()
        if (weapon := weapons.get(weapon_id))
    ]


def _additions(tables: Tables) -> list[tuple[str, str, str]]:
    """Whatever the tables hold that the tabletop game has nothing like."""
    rows = [
        (weapon.name, "Weapon", " ".join(traits))
        for weapon in tables[schema.WEAPONS].values()
        if (traits := weapon_traits(tables, weapon))
    ]
    rows += [
        (gear.name, "Gear", OttWording(tables).describe_moments(gear))
        for gear in tables[schema.PROTECTION].values()
        if gear.when
    ]
    rows += [
        (effect.name, "Effect", effect_help(tables, effect))
        for effect in tables[schema.EFFECTS].values()
    ]
    events = tables[schema.EVENTS]
    rolls = {line.value: span(line.low, line.high) for line in chart_of(events)}
    for event_id, event in events.items():
        times = [f"on {rolls[event_id]}"] if event_id in rolls else []
        times += [f"in round {event.round}"] if event.round else []
        does = OttWording(tables).describe(event.steps, "the victim")
        rows.append((event.name, ", ".join(["Event", *times]), does))
    return rows or [("None", "–", "No mod that is switched on adds any.")]


def _brawl(tables: Tables, arms: int, legs: int) -> list[str]:
    odds = MODE.odds(tables, Spec((), {"arms": arms, "legs": legs}), Spec(), frozenset(), False)
    return [f"{float(odds[key]):.0%}" for key in ("a_wins", "stalemate", "b_wins")]
