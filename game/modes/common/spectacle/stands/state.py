"""Who has a voice in the stands, whom they back, and what they are seen to do."""

from game.engine.body import Base, Fighter
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer, World, component
from game.modes.common.sides import one_side_is_left
from game.modes.common.spectacle.favour.state import CrowdRules
from game.modes.common.spectacle.stands.table import StandsRule


@component("spectacle.Backing")
class Backing:
    fighter: Entity


@stored("spectacle.VoiceRaised")
class VoiceRaised(Event):
    """The turn of a fallen player begins."""


@stored("spectacle.Backed")
class Backed(Event):
    fighter: Entity

    def line(self, name: Namer) -> str:
        return f"From the stands, {name(self.who)} backs {name(self.fighter)}."


class StandsRules(CrowdRules):
    stands: StandsRule | None


StandsWorld = World[StandsRules]


def has_voice(world: StandsWorld, fighter: Entity) -> bool:
    """spectacle §5.1 A fallen player, in a fight of enough seats. The last to fall is too late."""
    rule = world.rules.stands
    return (
        rule is not None
        and fighter not in world[Base]
        and world[Fighter][fighter].seat is not None
        and len(world.rules.setup.seats) >= rule.least_seats
        and (fighter in world[Backing] or not one_side_is_left(world))
    )


def voices(world: StandsWorld) -> list[Entity]:
    """By seat."""
    return [fighter for fighter in world[Fighter] if has_voice(world, fighter)]


def backed_by(world: StandsWorld, fighter: Entity) -> Entity | None:
    backing = world[Backing].get(fighter)
    return backing.fighter if backing else None
