"""A warrior's turn as the veteran sees it: the threat of each monster, and where it is safe."""

from functools import cached_property

from game.bots.trince.estimates import mean_damage, profile_now, reach_of
from game.engine.body import place
from game.engine.numbers import total
from game.engine.questions import Choice, Option, Pick
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import monsters, warrior_of
from game.modes.trince.components import Wounds
from game.modes.trince.rules.effects import rating
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.ruleset import TrinceWorld

SLIGHT = 0.01
FIGHT_LENGTH = 3  # turns for which a monster's threat is counted, against a wound healed now


class Situation:
    """The fight as it stands, with everything priced in the warrior's wounds."""

    def __init__(self, world: TrinceWorld, choice: Choice) -> None:
        self.world, self.me, self.options = world, warrior_of(world), choice.options
        self.tables = world.rules.tables
        self.walks = choice.roaming if isinstance(choice.roaming, Walks) else None
        self.threats = {monster: self.threat(monster) for monster in monsters(world)}
        self.danger = total(self.threats.values())
        self.left = world[Wounds][self.me].left

    def threat(self, monster: Entity, world: TrinceWorld | None = None) -> float:
        """The wounds that it deals in a turn."""
        world = world or self.world
        damage = mean_damage(self.tables, profile_now(world, monster), profile_now(world, self.me))
        return damage * rating(world, monster, "attacks")

    def harm(self, monster: Entity, wounds: float) -> float:
        """What it is worth to take so many wounds off a monster: a share of its threat."""
        share = wounds / self.world[Wounds][monster].left
        return share * ((self.threats[monster] + self.danger) / 2 + SLIGHT)

    def attack(self, monster: Entity) -> float:
        """What one attack on it is worth."""
        me, it = profile_now(self.world, self.me), profile_now(self.world, monster)
        return self.harm(
            monster, mean_damage(self.tables, me, it, self.world[Wounds][monster].left)
        )

    def exposure(self, square: grid.Square) -> float:
        """The wounds to expect from ending the turn on a square."""
        return total([threat for at, far, threat in self.reaches if grid.apart(square, at) <= far])

    @cached_property
    def reaches(self) -> list[tuple[grid.Square, int, float]]:
        world = self.world
        return [
            (place(world, monster), reach_of(world, monster), threat)
            for monster, threat in self.threats.items()
        ]

    def path(self, option: Option) -> tuple[grid.Square, ...]:
        return self.walks.route(Pick(option.id)) if self.walks else ()

    def is_safe(self, option: Option) -> bool:
        path = self.path(option)
        return not (self.walks and path and self.walks.ways[path[-1]].is_dangerous)

    def is_unpinned(self, option: Option) -> bool:
        return not self.walks or self.walks.pinning.isdisjoint(self.path(option)[:-1])
