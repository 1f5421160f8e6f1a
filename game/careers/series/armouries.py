"""All that a series needs to know of its mode: what can be drafted, and who felled how many."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, ClassVar

from game.careers.series.tables import OTT_RACK, WARHAMMER_RACK
from game.content.schema import Settings
from game.content.tables import Tables
from game.engine.body import name_of
from game.engine.setup import BadSetup, Setup, Spec
from game.engine.world import AnyWorld, Entity
from game.modes.ott import components as ott_components
from game.modes.ott import fighters as ott_fighters
from game.modes.ott.odds import rules_of_gear
from game.modes.warhammer import components as warhammer_components
from game.modes.warhammer import kit as warhammer_kit
from game.modes.warhammer.ruleset import tables_of


class Armoury(ABC):
    """A thing is an id that a SPEC of the mode may hold."""

    rack: ClassVar[Settings[Any]]

    def __init__(self, tables: Tables, weapons: Collection[str], others: Iterable[str]) -> None:
        rack = tables[self.rack]
        left_out = rack.left_out
        self.picks: int = rack.picks
        self.weapons = tuple(thing for thing in weapons if thing not in left_out)
        self.others = tuple(thing for thing in others if thing not in left_out) * rack.copies

    def can_carry(self, spec: Spec) -> bool:
        try:
            self.check(spec)
        except BadSetup:
            return False
        return True

    @abstractmethod
    def check(self, spec: Spec) -> None:
        """Raises BadSetup for a fighter who could not be."""

    @abstractmethod
    def name(self, thing: str) -> str: ...

    @abstractmethod
    def is_weapon(self, thing: str) -> bool: ...

    @abstractmethod
    def felled(self, bout: AnyWorld, fighter: Entity) -> int: ...

    def slain(self, bout: AnyWorld, fighter: Entity) -> tuple[str, ...]:
        """The names of the fighter's victims, in a mode where fighters and not the crowd kill."""
        return ()


class OttArmoury(Armoury):
    rack = OTT_RACK

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.ott = ott = rules_of_gear(tables, setup.house_rules)
        builds = [build for build in ott.builds if build != ott.fight.usual_build]
        super().__init__(tables, ott.weapons, (*ott.protection, *builds))

    def check(self, spec: Spec) -> None:
        ott_fighters.read_spec(self.ott, spec)

    def name(self, thing: str) -> str:
        return (self.ott.builds.get(thing) or self.ott.gear(thing)).name

    def is_weapon(self, thing: str) -> bool:
        return thing in self.ott.weapons

    def felled(self, bout: AnyWorld, fighter: Entity) -> int:
        return bout[ott_components.Tally][fighter].kills

    def slain(self, bout: AnyWorld, fighter: Entity) -> tuple[str, ...]:
        deaths = bout[ott_components.Slain].items()
        return tuple(name_of(bout, dead) for dead, death in deaths if death.by == fighter != dead)


class WarhammerArmoury(Armoury):
    rack = WARHAMMER_RACK

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.warhammer = tables_of(tables, setup.house_rules)
        wares = self.warhammer.wares
        weapons = [ware for ware in wares if self.is_weapon(ware)]
        super().__init__(tables, weapons, (ware for ware in wares if not self.is_weapon(ware)))

    def check(self, spec: Spec) -> None:
        warhammer_kit.read_spec(self.warhammer, spec)

    def name(self, thing: str) -> str:
        return (self.warhammer.gear.get(thing) or self.warhammer.skills[thing]).name

    def is_weapon(self, thing: str) -> bool:
        return thing in self.warhammer.gear and self.warhammer.gear[thing].kind == "weapon"

    def felled(self, bout: AnyWorld, fighter: Entity) -> int:
        return bout[warhammer_components.Tally][fighter].felled


ARMOURIES: dict[str, type[OttArmoury | WarhammerArmoury]] = {
    "ott": OttArmoury,
    "warhammer": WarhammerArmoury,
}
