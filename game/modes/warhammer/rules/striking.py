"""Who strikes next, and what a blow leads to: the melee's rules that need no board.

Play applies them to the world, and the bots to two Warriors.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine.values import replace
from game.engine.world import Entity
from game.modes.warhammer.blows import Landing, Link, Needs
from game.modes.warhammer.components import Striking
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior


def in_order(
    by_initiative: Iterable[Entity], warrior: Callable[[Entity], Warrior]
) -> tuple[Entity, ...]:
    """§2.3, §2.8 The order of striking. Equals keep the order of their rolls for initiative."""
    return tuple(sorted(by_initiative, key=lambda fighter: warrior(fighter).striking_rank))


class Queue(NamedTuple):
    """The blows that a melee has still to see."""

    waiting: tuple[Entity, ...]
    striking: Striking | None = None
    riposte: Striking | None = None

    @property
    def due(self) -> Striking | None:
        return self.riposte or self.striking

    def moved_up(
        self, engaged: Callable[[Entity], object], attacks: Callable[[Entity], tuple[int, ...]]
    ) -> "Queue":
        """Passes over those with no attack to make. With nothing then due, the melee is over."""
        waiting, striking, riposte = self
        if riposte:
            return self
        while not (
            striking and striking.made < len(striking.attacks) and engaged(striking.fighter)
        ):
            if not waiting:
                return Queue(())
            fighter, waiting = waiting[0], waiting[1:]
            striking = Striking(fighter, attacks(fighter)) if engaged(fighter) else None
        return Queue(waiting, striking)

    def renamed(self, names: Mapping[Entity, Entity]) -> "Queue":
        """Of these fighters alone."""

        def rename(striking: Striking | None) -> Striking | None:
            if not striking or striking.fighter not in names:
                return None
            answers = names.get(striking.answers) if striking.answers else None
            return replace(striking, fighter=names[striking.fighter], answers=answers)

        waiting = tuple([names[fighter] for fighter in self.waiting if fighter in names])
        return Queue(waiting, rename(self.striking), rename(self.riposte))

    def struck(self, riposte: Striking | None) -> "Queue":
        """Once the blow that was due has fallen, and has perhaps earned a riposte."""
        if self.riposte or not self.striking:
            return Queue(self.waiting, self.striking, riposte)
        return Queue(self.waiting, replace(self.striking, made=self.striking.made + 1), riposte)

    def unless_stopped(self, striker: Warrior) -> "Queue":
        """§8.2 Steps that their own blow sets off may cost the striker their other attacks."""
        return self if striker.may_attack else self._replace(striking=None)

    def after_riposte(self, striker: Warrior) -> "Queue":
        """§11.12 It may cost the one whom it answers a weapon, or their other attacks."""
        if self.striking and max(self.striking.attacks) >= len(striker.weapons):
            return self._replace(striking=None)
        return self.unless_stopped(striker) if striker.tables.openings else self


class Blow(NamedTuple):
    """All that the outcome of one attack depends on, but for the victim's health and the dice."""

    needs: Needs
    rerolls_freely: bool
    shove: int
    short_of_flurry: int | None  # the hits that a flurry still needs, with this one
    riposte: int | None  # the hand that would answer a parry


@lru_cache(maxsize=4096)
def aim(attacker: Warrior, victim: Warrior, hand: int, is_riposte: bool) -> Blow:
    """§3.1 Sets up one attack. A riposte is not itself answered."""
    weapon = attacker.weapons[hand]
    traits = attacker.traits(weapon)
    flurry = traits.lowest("flurry")
    return Blow(
        needs_of_attack(attacker, victim, weapon),
        bool(attacker.rerolls_misses(weapon)),
        traits.total("drives_back"),
        flurry.amount - attacker.landed if flurry else None,
        len(victim.weapons) - 1 if victim.ripostes and not is_riposte else None,
    )


class Aftermath(NamedTuple):
    """What a blow brings about, besides its injury."""

    spends_reroll: bool
    spends_parry: bool
    shove: int  # inches, out of the lock
    adds_to_flurry: bool
    stuns: bool
    riposte: int | None

    def applied_to_attacker(self, attacker: Warrior) -> Warrior:
        if self.spends_reroll:
            attacker = attacker._replace(rerolls=attacker.rerolls - 1)
        return attacker._replace(landed=attacker.landed + 1) if self.adds_to_flurry else attacker

    def applied_to_victim(self, victim: Warrior) -> Warrior:
        """But for a stun, which follows the injury."""
        return victim._replace(parried=victim.parried + 1) if self.spends_parry else victim


def aftermath(blow: Blow, landing: Landing) -> Aftermath:
    """§3.10, schools §6.1, schools §6.6 A parry is spent by trying it, even in vain."""
    connects = landing.reached(Link.SAVE)
    return Aftermath(
        landing.rerolled and not blow.rerolls_freely,
        bool(blow.needs.parry) and landing.reached(Link.PARRY),
        blow.shove if connects else 0,
        connects and blow.short_of_flurry is not None,
        connects and blow.short_of_flurry == 1,
        blow.riposte if landing.link is Link.PARRY else None,
    )


def riposte_after(after: Aftermath, attacker: Entity, victim: Entity) -> Striking | None:
    """schools §6.1"""
    return None if after.riposte is None else Striking(victim, (after.riposte,), answers=attacker)
