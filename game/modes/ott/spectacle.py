"""The shape of `rules/ott/spectacle.yaml`, and weapons as the house rule `styles` has them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import Annotated

from pydantic import Field

from game.content import schema
from game.content.schema import Chart, Id, Ref, Row, Settings
from game.content.tables import Tables
from game.engine.dice import D6
from game.modes.common.arenas import Inches
from game.modes.common.steps.inches import Maiming
from game.modes.mode import Switch
from game.modes.ott.steps import Line, Outcome, kills, maimings_in
from game.modes.ott.tables import WEAPONS, Guard, Weapon

STYLES = "styles"  # the house rule


class Addition(Row):
    effect: Maiming
    """It comes before whatever the chart has there."""
    faces: tuple[Annotated[int, Field(ge=1, le=D6.sides)], ...] = Field(max_length=D6.sides)
    """Of the weapon's chart. One that kills, has steps or has the effect already is left alone."""


class Style(Row):
    adds: tuple[Addition, ...] = Field(default=(), max_length=D6.sides)
    """More effects for the weapon's chart."""
    ignores: tuple[Guard, ...] = Field(default=(), max_length=2)
    """What gives no save against it, beside what the weapon itself ignores."""
    knock_back: Inches | None = None
    """Inches that its knock-backs slide, in place of the fight's own."""
    aims: bool = False
    """With `footwork`, its knock-backs take the aim that leaves the victim worst off."""
    sweeps: bool = False
    """Its knock-backs also slide every other enemy who touches the wielder."""
    throw: int = Field(default=0, ge=-6, le=6)
    """Added to the roll to hit, when it is thrown."""


class Styles(Switch):
    weapons: dict[Annotated[Id, Ref("ott/weapons", or_removed=True)], Style]
    """By the weapon's id. A weapon that is not listed fights as written."""


class Spectacle(Row):
    step_after_shove: Inches
    """With `footwork`, the inches that a fighter may move after winning a shove on their turn."""
    throw: int = Field(default=0, ge=-6, le=6)
    """With `footwork`, added to the roll to hit with any throw."""
    duel_apart: Inches | None = None
    """With `footwork`, the most inches between the two fighters of a duel as it starts."""
    styles: Styles
    """The house rule that gives each weapon its own way to fight."""


SPECTACLE = Settings("ott/spectacle", Spectacle)
PLAIN = Style()


@lru_cache(maxsize=16)
def styled_weapons(tables: Tables) -> Mapping[str, Weapon]:
    """§12.7 A style only adds, so a chart that a mod has changed still shows through."""
    styles = tables[SPECTACLE].styles.weapons
    return {
        weapon_id: _styled(weapon, styles[weapon_id]) if weapon_id in styles else weapon
        for weapon_id, weapon in tables[WEAPONS].items()
    }


def _styled(weapon: Weapon, style: Style) -> Weapon:
    by_face = {face: weapon.chart[face] for face in range(1, D6.sides + 1)}
    for addition in style.adds:
        for face in addition.faces:
            by_face[face] = _with_effect(by_face[face], addition.effect)
    runs = [(line, list(faces)) for line, faces in groupby(by_face, by_face.__getitem__)]
    chart = Chart([schema.Line(faces[0], faces[-1], line) for line, faces in runs])
    ignores = tuple(dict.fromkeys((*weapon.ignores, *style.ignores)))
    return weapon.model_copy(update={"chart": chart, "ignores": ignores})


def _with_effect(line: Line, effect: Maiming) -> Line:
    if line is Maiming.NO_EFFECT:
        return effect
    if isinstance(line, Outcome) or kills(line) or effect in maimings_in(line):
        return line
    return (effect, *maimings_in(line))
