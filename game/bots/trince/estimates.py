"""Blows, threats and remedies, in wounds."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache

from game.content.tables import Tables
from game.engine.body import place
from game.engine.numbers import total
from game.engine.odds import Exchange, Odds, TooManyOutcomes
from game.engine.questions import Choice, Option, Pick
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import monsters, warrior_of
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.forecast import Outcome
from game.modes.trince.odds import on_oneself, one_attack
from game.modes.trince.rules import effects
from game.modes.trince.rules.walking import Walks
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.general import Steps
from game.modes.trince.steps.terms import Moment
from game.modes.trince.tables import EFFECTS

BUDGET = 150  # runs of a rule; what a mod makes more tangled than that is guessed at
SLIGHT = 0.01
FIGHT_LENGTH = 3  # turns for which a monster's threat is reckoned, against a wound healed now
TURN_MOMENTS: tuple[Moment, ...] = ("turn_start", "event_die", "event_phase_end", "turn_end")
_GUESS = Odds({Outcome(True, 1, False, 0): Fraction(1)})
_DEEP = 200  # wounds enough that no blow in a duel is cut short

Spread = tuple[tuple[int, float], ...]  # each number of wounds, with its chance


def weigh(exchange: Exchange[Outcome]) -> Odds[Outcome]:
    try:
        return exchange.exactly(BUDGET)
    except TooManyOutcomes:
        return _GUESS


@lru_cache(maxsize=8192)
def blow(tables: Tables, attacker: Profile, victim: Profile) -> Spread:
    odds = weigh(one_attack(tables, attacker, replace(victim, wounds=_DEEP)))
    return tuple((each.lost, float(share)) for each, share in odds.shares.items())


@lru_cache(maxsize=4096)
def dressed(profile: Profile, traits: tuple[str, ...], attacks: int | None = None) -> Profile:
    return replace(profile, traits=traits, attacks=profile.attacks if attacks is None else attacks)


@lru_cache(maxsize=256)
def healing(tables: Tables, steps: Steps) -> float:
    return -float(weigh(on_oneself(tables, steps, _DEEP)).mean(lambda outcome: outcome.lost))


@lru_cache(maxsize=256)
def healing_a_turn(tables: Tables, effect_id: str) -> float:
    """Less than 0 for an effect that wounds its bearer."""
    when = tables[EFFECTS][effect_id].when
    return total([healing(tables, when[moment]) for moment in TURN_MOMENTS if moment in when])


def reach_of(world: TrinceWorld, monster: Entity) -> int:
    """In squares, counting its move."""
    return effects.usable(world, monster, "move") + world[Profile][monster].reach


class Reckoning:
    """The fight as it stands, with everything priced in the warrior's wounds."""

    def __init__(self, world: TrinceWorld, choice: Choice) -> None:
        self.world, self.me, self.options = world, warrior_of(world), choice.options
        self.walks = choice.roaming if isinstance(choice.roaming, Walks) else None
        self.threats = {each: self.threat(each) for each in monsters(world)}
        self.danger = total(self.threats.values())
        self.left = world[Wounds][self.me].left

    def likeness(self, who: Entity, world: TrinceWorld | None = None) -> Profile:
        """With its effects as traits: as it is now, or in a world that might be."""
        world = world or self.world
        return dressed(world[Profile][who], tuple(effects.effect_ids(world, who)))

    def damage(self, attacker: Profile, victim: Profile, most: int = _DEEP) -> float:
        spread = blow(self.world.rules.tables, attacker, victim)
        return total(min(wounds, most) * chance for wounds, chance in spread)

    def threat(self, monster: Entity, world: TrinceWorld | None = None) -> float:
        """The wounds that it deals in a turn."""
        a_blow = self.damage(self.likeness(monster, world), self.likeness(self.me, world))
        return a_blow * effects.rating(world or self.world, monster, "attacks")

    def harm(self, monster: Entity, wounds: float) -> float:
        """What it is worth to take so many wounds off a monster: a share of its threat."""
        share = wounds / self.world[Wounds][monster].left
        return share * ((self.threats[monster] + self.danger) / 2 + SLIGHT)

    def attack(self, monster: Entity) -> float:
        most = self.world[Wounds][monster].left
        return self.harm(monster, self.damage(self.likeness(self.me), self.likeness(monster), most))

    def exposure(self, square: grid.Square) -> float:
        """The wounds to expect from ending the turn on a square."""
        return total([threat for at, far, threat in self.reaches if grid.apart(square, at) <= far])

    @cached_property
    def reaches(self) -> list[tuple[grid.Square, int, float]]:
        world = self.world
        return [
            (place(world, each), reach_of(world, each), threat)
            for each, threat in self.threats.items()
        ]

    def path(self, option: Option) -> tuple[grid.Square, ...]:
        return self.walks.route(Pick(option.id)) if self.walks else ()

    def is_safe(self, option: Option) -> bool:
        path = self.path(option)
        return not (self.walks and path and self.walks.ways[path[-1]].is_dangerous)

    def is_unpinned(self, option: Option) -> bool:
        return not self.walks or self.walks.pinning.isdisjoint(self.path(option)[:-1])
