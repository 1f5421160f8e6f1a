"""The charts of Gladiator OTT."""

from game.content.schema import Chart as Faces
from game.content.tables import Tables
from game.engine.dice import D6
from game.engine.setup import Spec
from game.modes.common.arenas import ARENAS
from game.modes.ott import tables as schema
from game.modes.ott.mode import MODE
from game.modes.ott.words import build_help
from game.rulebook.charts import Chart

_FACES = range(1, D6.sides + 1)
_LIMBS_LOST = (("None", 2, 2), ("One", 2, 1), ("Two", 1, 1), ("Three", 1, 0))  # arms, legs left


def charts(tables: Tables) -> dict[str, Chart]:
    faces = tuple(map(str, _FACES))
    return {
        "builds": Chart(
            ("Build", "What it does"),
            [(build.name, build_help(build)) for build in tables[schema.BUILDS].values()],
        ),
        "brawl": Chart(
            ("Limbs that you have lost", "You win", "Stalemate", "A whole fighter wins"),
            [(label, *_brawl(tables, arms, legs)) for label, arms, legs in _LIMBS_LOST],
        ),
        "weapons": Chart(
            ("Weapon", *faces),
            [(row.name, *_effects(row.chart)) for row in tables[schema.WEAPONS].values()],
        ),
        "protection": Chart(
            ("Gear", "Saves on", "Takes a hand"),
            [
                (row.name, f"{row.save}+", "No" if row.worn else "Yes")
                for row in tables[schema.PROTECTION].values()
            ],
        ),
        "hazards": Chart(
            ("Terrain", *faces),
            [
                (kind.replace("_", " ").capitalize(), *_effects(chart))
                for kind, chart in tables[schema.HAZARDS]
            ],
        ),
        "arenas": Chart(
            ("Arena", "Inches", "What is there"),
            [
                (row.name, f"{row.width:g} by {row.depth:g}", row.about or "")
                for row in tables[ARENAS].values()
            ],
        ),
    }


def _effects(chart: Faces[schema.Effect]) -> list[str]:
    effects = [chart[face] for face in _FACES]
    return ["–" if effect is schema.Effect.NO_EFFECT else effect.label for effect in effects]


def _brawl(tables: Tables, arms: int, legs: int) -> list[str]:
    odds = MODE.odds(tables, Spec((), {"arms": arms, "legs": legs}), Spec(), frozenset(), False)
    return [f"{float(odds[key]):.0%}" for key in ("a_wins", "stalemate", "b_wins")]
