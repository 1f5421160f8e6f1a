"""What the monster phase would bring, for each square on which the warrior's turn might end."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.trince.estimates import Spread, reach_of
from game.bots.trince.spectacle import prices
from game.bots.trince.spectacle.prices import Burden, health
from game.engine.body import Position, place
from game.engine.numbers import total
from game.engine.point import Point
from game.engine.world import Entity
from game.modes.common.steps.components import Effects
from game.modes.trince.arena import floor, monsters, warrior_of
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.grid import Square
from game.modes.trince.rules.effects import allowance, rating
from game.modes.trince.rules.floor import marks
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.tells import strikes
from game.modes.trince.rules.tells.outlook import landings, means_to_strike
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.table import Blow

_NOWHERE = Point(1000, 1000)
_EFFECT, _HOLD = 1.0, 2.5  # wounds that a blow's effect is as bad as
_SUMMONED = 2.0  # for each square on which a monster would rise


class _Danger(NamedTuple):
    harm: int = 0
    spread: Spread = ()  # of each of its attacks
    attacks: int = 0
    nuisance: float = 0.0


class Prospect(NamedTuple):
    """Of some attacks on one monster."""

    kill: float  # its chance
    gain: float  # in the monster's burden
    spare: float  # attacks that the kill leaves


class Standing:
    """It holds wherever the warrior goes, for as long as nothing else changes."""

    def __init__(self, world: TrinceWorld, like: "Standing | None" = None) -> None:
        """`like` is of an earlier world of the same turn, and lends what has not changed."""
        self.world, self._me = world, warrior_of(world)
        self._dangers: list[_Danger] = []
        self.threats_at: dict[Square, int] = {}  # a bit for each of the dangers
        self.threats_of = dict.fromkeys(monsters(world), 0)
        self._doomed = {who: prices.wasting(world, who) for who in monsters(world)}
        self._losses = {0: 0.0}
        self._vigour = max(1, round(prices.vigour(world)))
        self._guard = prices.shields(world, self._me) - prices.shields(world, self._me, True)
        self.burdens: dict[Entity, Burden] = {
            who: like.burdens[who] if like and like._knows(world, who) else Burden(world, who)
            for who in monsters(world)
        }
        self.worth = health(self._vigour)
        if marks.monsters_tell(world):
            self._note_what_is_shown()
        else:
            for who in monsters(world):
                self._note_attacks(
                    who, floor(world).within(place(world, who), reach_of(world, who))
                )
        self.worth -= total(
            [burden.of(self._left(who) - self._doomed[who]) for who, burden in self.burdens.items()]
        )

    def loss(self, threats: int) -> float:
        if threats not in self._losses:
            dangers = [one for bit, one in enumerate(self._dangers) if threats >> bit & 1]
            self._losses[threats] = _loss(self._vigour, self._guard, tuple(dangers))
        return self._losses[threats]

    def prospect(self, monster: Entity, spread: Spread, attacks: int) -> Prospect:
        left, doomed, burden = self._left(monster), self._doomed[monster], self.burdens[monster]
        living, spare = _survivals(spread, left, attacks)
        after = total([chance * burden.of(wounds - doomed) for wounds, chance in living])
        kill = 1 - total([chance for _, chance in living])
        return Prospect(kill, burden.of(left - doomed) - after, spare)

    def _knows(self, world: TrinceWorld, monster: Entity) -> bool:
        return monster in self.burdens and all(
            world[kind][who] is self.world[kind][who]
            for kind in (Profile, Effects)
            for who in (monster, self._me)
        )

    def _left(self, monster: Entity) -> int:
        return self.world[Wounds][monster].left + prices.shields(self.world, monster)

    def _note_what_is_shown(self) -> None:
        # The warrior is taken off the floor, or the squares behind would seem sheltered.
        world = self.world.copy()
        world.put(self._me, Position(_NOWHERE))
        lines, armour, felled = Sightlines(world), rating(world, self._me, "armour"), set[Entity]()
        for threat, row, _ in landings(world, lines):
            nuisance, effect = 0.0, world.rules.effects.get(row.effect or "")
            if effect:
                nuisance = _HOLD if effect.prevents else _EFFECT
            if isinstance(row, Blow) and row.summons:
                self.worth -= _SUMMONED * len(set(threat.squares) - set(lines.standing))
                nuisance -= _SUMMONED
            harm = threat.harm and max(1, threat.harm - armour)
            self._note(threat.source, threat.squares, _Danger(harm, nuisance=nuisance))
            for hit in threat.victims:
                if hit.who in self._doomed:
                    self._doomed[hit.who] += hit.harm
                    felled.update([hit.who] if hit.fatal else [])
        for who in monsters(world):
            if who not in felled and means_to_strike(world, who):
                self._note_attacks(who, strikes.threatened(world, who, lines))

    def _note_attacks(self, monster: Entity, squares: tuple[Square, ...]) -> None:
        spread = prices.spread_of_attack(self.world, monster, self._me)
        self._note(monster, squares, _Danger(0, spread, allowance(self.world, monster, "attacks")))

    def _note(self, source: Entity, squares: tuple[Square, ...], danger: _Danger) -> None:
        bit, threats_at = 1 << len(self._dangers), self.threats_at
        self._dangers.append(danger)
        if source in self.threats_of:
            self.threats_of[source] |= bit
        for square in squares:
            threats_at[square] = threats_at.get(square, 0) | bit


@lru_cache(maxsize=16384)
def _survivals(spread: Spread, left: int, attacks: int) -> tuple[Spread, float]:
    """The chance of each number of wounds left, and the attacks that are not needed."""
    if attacks <= 0:
        return ((left, 1.0),), 0.0
    before, spare = _survivals(spread, left, attacks - 1)
    spare += 1 - total([chance for _, chance in before])
    return _struck(before, spread), spare


def _struck(living: Spread, spread: Spread) -> Spread:
    after: dict[int, float] = {}
    for left, share in living:
        for lost, chance in spread:
            if left > lost:
                after[left - lost] = after.get(left - lost, 0.0) + share * chance
    return tuple(after.items())


@lru_cache(maxsize=16384)
def _loss(vigour: int, guard: int, dangers: tuple[_Danger, ...]) -> float:
    left = vigour + guard - sum([danger.harm for danger in dangers])
    living: Spread = ((left, 1.0),) if left > 0 else ()
    for danger in dangers:
        for _ in range(danger.attacks):
            living = _struck(living, danger.spread)
    after = total([chance * (health(min(vigour, left)) - prices.DEATH) for left, chance in living])
    return health(vigour) - after - prices.DEATH + total([danger.nuisance for danger in dangers])
