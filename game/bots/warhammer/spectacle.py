"""A Warhammer-stat duel, as the tactics of Spectacle see it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from game.bots.common.spectacle.duel import (
    WALL,
    Blow,
    Duel,
    Opening,
    Source,
    Stand,
    Worths,
    best_first,
)
from game.bots.warhammer import stakes
from game.bots.warhammer.worth import is_armed, recovered
from game.engine.events import Modifier
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import classes
from game.engine.questions import Pick, Roll
from game.engine.setup import Spec
from game.engine.world import Entity, World
from game.modes.common.contact import foes
from game.modes.common.spectacle.favour.tokens import crowd_modifiers
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE, Slides
from game.modes.common.terrain import TERRAIN
from game.modes.warhammer.components import Agenda, Footing
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules.aimed_blows import AIM
from game.modes.warhammer.rules.footwork import can_circle
from game.modes.warhammer.rules.movement import charge_range, is_able
from game.modes.warhammer.rules.shoving import Shove, roll_shove
from game.modes.warhammer.rules.stances import STANCE
from game.modes.warhammer.rules.state import attacker_of, warrior_of
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld

_NEXT_ROUND = 0.4  # the weight of an attack in the next round, in which either may move first


def _round(me: Warrior, foe: Warrior, mine: float) -> float:
    """What a melee adds to my chance, given my `stakes.share`. Harm done first stops blows."""
    dealt, taken = stakes.aimed(me, foe), stakes.blows(foe, me)
    dealt, taken = dealt + stakes.ripostes(me, foe), taken + stakes.ripostes(foe, me)
    if me.striking_rank < foe.striking_rank:
        taken *= max(0.0, 1 - dealt)
    elif me.striking_rank > foe.striking_rank:
        dealt *= max(0.0, 1 - taken)
    return (1 - mine) * dealt - mine * taken


class WarhammerDuel(Duel):
    world: WarhammerWorld

    @staticmethod
    def is_armed(world: World[Any], fighter: Entity) -> bool:
        return is_armed(warrior_of(world, fighter))

    @staticmethod
    def strength(world: World[Any], fighter: Entity) -> float:
        tables = world.rules.warhammer
        return stakes.share(warrior_of(world, fighter), Warrior(tables, read_spec(tables, Spec())))

    @staticmethod
    def answer(view: View[Any]) -> Worths:
        """Its stance and its aim. It plays to win, so it neither yields nor shows off."""
        world, choice = view.world, view.choice
        rivals = foes(world, choice.who)
        if choice.kind not in (STANCE, AIM) or not rivals or world.rules.with_favour:
            return []
        named = world[Footing][choice.who].target
        foe = named if named in rivals else rivals[0]
        me, target = attacker_of(world, choice.who, foe), attacker_of(world, foe, choice.who)
        others = [attacker_of(world, other, choice.who) for other in rivals if other != foe]
        mine, target = stakes.share(me, target), target._replace(aim=None)

        def worth(warrior: Warrior) -> float:
            taken = total([stakes.blows(other, warrior) for other in others])
            return _round(warrior, target, mine) - mine * taken

        ways = {
            Pick(option.id): me._replace(stance=option.id)
            if choice.kind == STANCE
            else me._replace(aim=option.id)
            for option in choice.options
            if choice.kind == AIM or not me.tables.stances[option.id].yields
        }
        return best_first([(pick, worth(warrior)) for pick, warrior in ways.items()])

    def __init__(self, world: WarhammerWorld, me: Entity, foe: Entity) -> None:
        super().__init__(world, me, foe)
        self.footwork = world.rules.tables[FOOTWORK_TABLE]
        self._foe_is_to_move = foe in world.fact(Agenda).waiting and is_able(world, foe)
        self._harms: dict[tuple[Entity, Source], float] = {}
        self._blows: dict[tuple[Entity, bool, Stand, bool], Blow] = {}
        self._shoves: dict[tuple[Entity, int], tuple[float, float]] = {}

    @cached_property
    def now(self) -> dict[Entity, Warrior]:
        """As they will be in this round's melee."""
        me, foe = warrior_of(self.world, self.me), warrior_of(self.world, self.foe)
        if not foes(self.world, self.me):
            me, foe = me.given(Condition.CHARGING), foe.given(Condition.CHARGED)
        return {self.me: me, self.foe: foe}

    @cached_property
    def later(self) -> dict[Entity, Warrior]:
        return {fighter: recovered(warrior) for fighter, warrior in self.now.items()}

    @cached_property
    def shares(self) -> dict[Entity, float]:
        mine = stakes.share(self.later[self.me], self.later[self.foe])
        return {self.me: mine, self.foe: 1 - mine}

    @property
    def slides(self) -> Slides:
        return self.footwork.warhammer

    @cached_property
    def _legs(self) -> dict[Entity, tuple[float, float]]:
        world, arc = self.world, self.footwork.circle
        return {
            fighter: (charge_range(world, fighter), arc if can_circle(world, fighter) else 0)
            for fighter in (self.me, self.foe)
        }

    def reach(self, fighter: Entity) -> float:
        return self._legs[fighter][0]

    def arc(self, fighter: Entity) -> float:
        return self._legs[fighter][1]

    def caught_up_to(self, fighter: Entity, shoved: bool = False) -> int:
        return 0 if fighter == self.foe and self._foe_is_to_move and not shoved else 1

    def openings(self, shoved: bool) -> Sequence[Opening]:
        later = [Opening(fighter, range(2, 3), _NEXT_ROUND) for fighter in (self.me, self.foe)]
        if self._foe_is_to_move and not shoved:
            return [Opening(self.foe, range(1, 2), 1.0), *later]
        return later

    def harm(self, victim: Entity, source: Source) -> float:
        if (key := (victim, source)) not in self._harms:
            self._harms[key] = self.shares[victim] * self._harm(victim, source)
        return self._harms[key]

    def _harm(self, victim: Entity, source: Source) -> float:
        rules, warrior = self.world.rules, self.later[victim]
        kind = rules.tables[TERRAIN][source.id] if source.table == "terrain" else None
        harm = 0.0
        if source == WALL or (kind and "slides" in kind.blocks and not kind.pitfall):
            force = self.later[self.other(victim)].profile.s + rules.shoving.slam
            harm = stakes.slam(warrior, max(1, force))
        if source.table == "peril" or (kind and (kind.pitfall or kind.when)):
            harm += stakes.harm_from(stakes.as_a_target(warrior), source)
        return harm

    def blow(self, shoving: bool, stand: Stand) -> Blow:
        return self._blow(self.me, shoving, stand._replace(behind=0.0), True)

    def later_blow(self, attacker: Entity, shoving: bool, stand: Stand) -> Blow:
        return self._blow(attacker, shoving, stand, False)

    def _blow(self, attacker: Entity, shoving: bool, stand: Stand, now: bool) -> Blow:
        if (key := (attacker, shoving, stand, now)) not in self._blows:
            self._blows[key] = self._weigh(*key)
        return self._blows[key]

    def _weigh(self, attacker: Entity, shoving: bool, stand: Stand, now: bool) -> Blow:
        warriors, mine = self.now if now else self.later, self.shares[attacker]
        me = self._against_the_cornered(warriors[attacker], stand.corners)
        foe = self._against_the_cornered(warriors[self.other(attacker)], stand.cornered)
        cheer = stand.cheers * favour.cheer if (favour := self.world.rules.favour) else 0
        if not shoving:
            return Blow(_round(me._replace(cheer=me.cheer + cheer), foe, mine))
        bonus = cheer + stand.corners * self.footwork.cornered_bonus
        if now:
            bonus += sum([part.amount for part in crowd_modifiers(self.world, attacker)])
            bonus += self.world.rules.shoving.charging * (Condition.CHARGING in me.conditions)
        won, tied = self._shove_odds(attacker, bonus)
        shover = warriors[attacker]
        taken = tied * stakes.unanswered(foe, shover)
        taken += (1 - won - tied) * stakes.unanswered(foe, shover._replace(off_balance=True))
        return Blow(-mine * taken, won, tied)

    def _against_the_cornered(self, warrior: Warrior, so: bool) -> Warrior:
        bonus = Modifier(self.footwork.cornered_bonus, "")
        return warrior._replace(to_hit=(bonus,)) if so else warrior

    def _shove_odds(self, shover: Entity, bonus: int) -> tuple[float, float]:
        """Of a win and of a tie, with this bonus in place of those of the moment."""
        if (key := (shover, bonus)) not in self._shoves:
            roll, passing = self._rolls[shover]
            shifted = Roll(roll.dice, lambda own, theirs: roll.read(own + bonus - passing, theirs))
            ways = {shifted.read(*map(sum, thrown)): n for thrown, n in classes(shifted)}
            won, tied = (ways.get(way, 0) / sum(ways.values()) for way in (Shove.WON, Shove.TIED))
            self._shoves[key] = won, tied
        return self._shoves[key]

    @cached_property
    def _rolls(self) -> dict[Entity, tuple[Roll, int]]:
        """Each one's shove as it would be rolled now, and how much of its bonus is passing."""
        world, rolls = self.world, {}
        for shover, foe in ((self.me, self.foe), (self.foe, self.me)):
            roll = next(roll_shove(world, shover, foe))
            assert isinstance(roll, Roll)
            parts = *cornering(world, shover, foe), *crowd_modifiers(world, shover)
            charging = world.rules.shoving.charging * world[Footing][shover].charging
            rolls[shover] = roll, charging + sum([part.amount for part in parts])
        return rolls

    def flourish(self) -> float:
        me, foe = self.now[self.me], self.now[self.foe]
        can_answer = self.foe in foes(self.world, self.me) or self._foe_is_to_move
        return -self.shares[self.me] * stakes.unanswered(foe, me) if can_answer else 0.0

    def rank_of_gift(self, gift: str) -> float:
        me, foe = self.later[self.me], self.later[self.foe]
        return stakes.chance(_given(me, gift), foe) - stakes.chance(me, foe)


def _given(warrior: Warrior, gift: str) -> Warrior:
    """Once they have dropped what is in its way, as `crowd.accept` first offers."""
    gear, kit = warrior.tables.gear, warrior.kit
    hands = kit.sound_hands
    is_shield = gear[gift].kind == "shield"
    kept = [ware for ware in kit.gear if not (is_shield and gear[ware].kind == "shield")]
    held = [ware for ware in kept if gear[ware].hands_taken]
    while held and sum([gear[ware].hands_taken for ware in (*held, gift)]) > hands:
        kept.remove(held.pop())
    return warrior._replace(kit=kit._replace(gear=(*kept, gift)))
