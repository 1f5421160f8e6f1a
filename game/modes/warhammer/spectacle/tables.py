"""The shape of `rules/warhammer/spectacle.yaml` and `criticals.yaml`."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.faults import did_you_mean
from game.content.schema import Chart, Covers, Entries, Flaw, Id, Ref, Row, Settings, Text
from game.content.tables import Tables
from game.modes.common.arenas import Inches
from game.modes.mode import Switch
from game.modes.warhammer.modifiers import Amount, Modifiers
from game.modes.warhammer.rows import Missile, Points, StatId
from game.modes.warhammer.steps import Step

# A mod may remove gear or a skill without having to know of these tables.
WareId = Annotated[Id, Ref("warhammer/gear", "warhammer/skills", or_removed=True)]
LimbId = Literal["weapon_arm", "shield_arm", "leg"]


class Aim(Row):
    name: Text
    short: Text | None = None
    """A word that fits on a small button."""
    to_hit: Amount = 0
    """Added to the roll to hit."""
    injury: Amount = 0
    """Added to the injury roll."""
    disables: LimbId | None = None
    """The limb that an injury puts out of use."""
    guards: tuple[WareId, ...] = ()
    """Gear that guards this part."""


class DisabledLimb(Row):
    name: Text
    """As its mark says it."""
    modifiers: Modifiers = ()
    """They count for the rest of the bout."""


class Limbs(Row):
    weapon_arm: DisabledLimb
    """It drops what it holds."""
    shield_arm: DisabledLimb
    """It drops what it holds."""
    leg: DisabledLimb
    """It halves M, and ends circling, dodging and stepping aside."""


class AimedBlows(Switch):
    guard: Amount
    """How much better the save is, of a part that is guarded."""
    aims: dict[Id, Aim] = Field(min_length=1, max_length=6)
    """The first is the plain blow, which is struck when another aim has nothing to strike."""
    limbs: Limbs
    """What it costs to have each disabled."""


class Missiles(Switch):
    thrown: dict[WareId, Missile]
    """Gear that can now be thrown, and how it flies. Gear with a `missile` of its own keeps it."""


class Criticals(Switch):
    usual: Id
    """The entry of criticals.yaml for a weapon that none of them lists."""
    shots: Id
    """The entry for whatever is shot or thrown."""
    finishing: Amount
    """Added to a blow's rolls to hit and to wound a foe who is on their last W."""


class Openings(Switch):
    stances: dict[Annotated[Id, Ref("warhammer/stances", or_removed=True)], Modifiers]
    """What each of these stances gains, on top of its own modifiers."""
    lone_attack_rerolls: bool
    """Whether a fighter with just one attack a round, before any stance, re-rolls misses."""
    tired: Amount
    """Added to a blow's rolls to hit and to wound, after bout.yaml's `tired_after` rounds."""


class HeavyArmour(Row):
    beyond: Amount
    """The points of save, from shield and armour together, that cost nothing more."""
    cost: Points
    """For each further point."""


class FairPoints(Switch):
    prices: dict[WareId, Points]
    """Of gear and skills. Whatever is not here costs what its own table says."""
    stats: dict[StatId, Points]
    """For each +1. A stat that is not here costs what building.yaml says."""
    entry_cost: Points
    """Added to the first skill from each set."""
    second_weapon: Points
    """Added for holding two weapons, which is an extra attack."""
    heavy_armour: HeavyArmour
    """Added for stacking armour, since each point of save is worth more than the last."""
    extras: dict[Annotated[Id, Ref("warhammer/gladiators", or_removed=True)], tuple[WareId, ...]]
    """What each ready-made gladiator buys with the points that these prices leave over."""


class Spectacle(Row):
    aimed_blows: AimedBlows
    """A round's attacks may be aimed at the head or a limb."""
    missiles: Missiles
    """Spears, tridents, daggers and nets can be thrown."""
    criticals: Criticals
    """A critical hit rolls on a table."""
    openings: Openings
    """Pressing and tiring leave openings, a guard strikes back, and a lone attack is surer."""
    fair_points: FairPoints
    """Prices follow what each thing is worth in a bout."""
    fling: Inches
    """How far gear flies when it is struck from a hand."""

    @property
    def switches(self) -> dict[str, Switch]:
        return {rule: row for rule, row in self if isinstance(row, Switch)}


class Critical(Row):
    name: Text
    injury: Amount = 0
    """Added to the injury roll."""
    steps: tuple[Step, ...] = ()
    """They follow the injury. Their `target` is the victim, and their `other` the striker."""


class CriticalTable(Row):
    name: Text
    weapons: tuple[WareId, ...] = ()
    """The gear whose blows roll on it."""
    chart: Annotated[Chart[Critical], Covers(1, None)]
    """A D6. Lines past 6 are for those with a bonus."""


def _check_criticals(tables: Tables) -> Iterator[Flaw]:
    rule, known = tables[SPECTACLE].criticals, list(tables[CRITICALS])
    for field, kind in (("usual", rule.usual), ("shots", rule.shots)):
        if kind not in known:
            words = f"'{kind}' is not in warhammer/criticals. {did_you_mean(kind, known)}"
            yield Flaw(("criticals", field), words)


SPECTACLE = Settings("warhammer/spectacle", Spectacle, check=_check_criticals)
CRITICALS = Entries("warhammer/criticals", CriticalTable)
