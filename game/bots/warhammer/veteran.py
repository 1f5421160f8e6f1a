"""The Warhammer-stat veteran. It weighs blows by the rules' own odds, so it follows mods too."""

from contextlib import suppress
from functools import cached_property
from math import cos, sin, tau

from game.board.terrain import Lever
from game.bots.common.wayfinding import Ways, worth_of_dropping
from game.bots.warhammer.aims import worth_of_aim, worth_of_untangling
from game.bots.warhammer.worth import (
    EPSILON,
    edge,
    hazard,
    is_armed,
    recovered,
    share_of_harm,
    shot,
    trade,
    volley,
    win_chance,
    without,
)
from game.engine.body import Base, enemies, place, standing
from game.engine.dice import Rng
from game.engine.gear import Item
from game.engine.match import View
from game.engine.numbers import total
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, END, Illegal, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import enemies_in_contact, foes, gap
from game.modes.common.moving import LEAST_MOVE
from game.modes.common.terrain import kind_of
from game.modes.common.turns import TURN
from game.modes.warhammer.components import Agenda, Ammunition, Turn
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.aimed_blows import AIM
from game.modes.warhammer.rules.ending import popularity
from game.modes.warhammer.rules.favour import favour_of
from game.modes.warhammer.rules.injuries import pitfall_near
from game.modes.warhammer.rules.melee import TARGET
from game.modes.warhammer.rules.missiles import NET, SHOOT, UNTANGLE, loaded, missile_of
from game.modes.warhammer.rules.movement import (
    advance,
    could_charge,
    gap_to_nearest,
    inches_left,
    is_free,
)
from game.modes.warhammer.rules.options import BREAK_AWAY, REACH
from game.modes.warhammer.rules.stances import STANCE, take_stance
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import Ruleset, WarhammerTables, WarhammerWorld
from game.modes.warhammer.spectacle.components import Loose

# Judgement, not rules. A win is worth 1, and so is taking an enemy out.
_LIFE = 0.12
_PER_INCH = 0.002
_FALLS = 0.1  # roughly, the chance of being knocked down onto a hazard that is near
_PER_BYSTANDER = 0.04
_IDLE_THREAT = 0.02  # so that a harmless enemy is still worth finishing
_BUILDS_TRIED = 24
_PER_FAVOUR = 0.05
_SHOOT, _WITHDRAW, _FETCH = 6, 5, 4  # ranks, above that of any charge
_CRUSH, _OPEN_THE_WAY, _AT_THE_BARS = 3, 1.5, 0.01  # and about those of a charge and a walk
_HEADINGS = 10  # that are tried by one who gives ground


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    mind, choice = _Veteran(view), view.choice
    weigh = {
        TURN: mind.action,
        STANCE: mind.stance,
        TARGET: mind.target,
        AIM: mind.aim,
        NET: mind.net,
    }.get(choice.kind, lambda option: 0.0)
    best = max(choice.options, key=weigh)
    return mind.way_out() if best.verb == "retreat" else Pick(best.id)


def build(tables: WarhammerTables, rng: Rng) -> Kit:
    """The best of some random builds, as measured against the others and the ready-made."""
    tried = [Warrior(tables, building.random_build(tables, rng)) for _ in range(_BUILDS_TRIED)]
    stock = [building.ready_made(tables, row) for row in tables.gladiators.values()]
    field = [Warrior(tables, kit) for kit in stock if not building.faults(tables, kit)] + tried[:4]
    return max(tried, key=lambda me: total(win_chance(me, [foe]) for foe in field)).kit


class _Veteran:
    def __init__(self, view: View[Ruleset]) -> None:
        self.world: WarhammerWorld = view.world
        self.choice, self.me = view.choice, view.choice.who
        self.warrior = warrior_of(self.world, self.me)

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.world, self.me)

    def target(self, option: Option) -> float:
        """Harm counts for more against an enemy who does more of it."""
        assert option.target
        foe = warrior_of(self.world, option.target)
        threat = volley(recovered(foe), self.warrior).dealt
        return volley(self.warrior, foe).dealt * (threat + _IDLE_THREAT)

    def aim(self, option: Option) -> float:
        assert self.choice.against
        foe = warrior_of(self.world, self.choice.against)._replace(aim=None)
        return worth_of_aim(self.warrior._replace(aim=None), foe, option.id)

    def net(self, option: Option) -> float:
        assert self.choice.against
        foe = warrior_of(self.world, self.choice.against)
        return worth_of_untangling(self.warrior, foe) if option.id == UNTANGLE else 0

    def stance(self, option: Option) -> float:
        world, me = self.world, self.warrior._replace(stance=option.id)
        rivals = [warrior_of(world, foe) for foe in foes(world, self.me)]
        chance = win_chance(me, rivals)
        after = world.copy()
        take_stance(after, self.me, option.id)
        spared = mercy(world.rules, popularity(after, self.me))
        if me.tables.stances[option.id].yields:
            return _LIFE * spared
        trades = [trade(me, foe) for foe in rivals]
        dealt, taken = max(one.dealt for one in trades), total(one.taken for one in trades)
        # A leader who weighs by the chance of winning plays safe, and the crowd pays for injuries.
        caution = share_of_harm(me, rivals[0]) if world.rules.with_favour else chance
        chance += (1 - caution) * min(1.0, dealt) - caution * min(1.0, taken)
        if world.rules.with_favour:
            # Two who each show off while the other can answer would never come to blows.
            safe = all(not foe.attacks() or foe.net for foe in rivals)
            favour = favour_of(after, self.me) - favour_of(world, self.me) if safe else 0
            chance += _PER_FAVOUR * (favour + volley(me, rivals[0]).shoves)
        return chance + _LIFE * (chance + (1 - chance) * spared)

    def action(self, option: Option) -> float:
        """Ranks the options of a move. Ending it is worth 0."""
        world, target = self.world, option.target
        if option.verb == END:
            return 0
        if option.verb == BREAK_AWAY:
            return _WITHDRAW
        if option.verb == "retreat":
            return _WITHDRAW if self._skirmishes() else -1
        if option.verb == "fetch":
            safe = foes(world, self.me) or self._nobody_can_charge()
            return _FETCH if safe or (target and self._rearms(target)) else -1
        if target and target in world[Lever]:
            return self._lever(option, target)
        return self._against(option, target) if target and target in world[Base] else -1

    def _lever(self, option: Option, lever: Entity) -> float:
        """A portcullis is dropped for its blow's sake, and raised to get at the enemy."""
        if option.verb == "pull":
            harm = worth_of_dropping(self.world, self.me, lever, self._harm_from)
            if abs(harm) > EPSILON:
                return _CRUSH + harm if harm > 0 else -1
        return _OPEN_THE_WAY if lever == self.ways.lever else -1

    def _harm_from(self, terrain: Entity | None, victim: Entity) -> float:
        world = self.world
        kind = kind_of(world, terrain).hazard if terrain else None
        return hazard(warrior_of(world, victim), kind) if kind else 0.0

    def _against(self, option: Option, target: Entity) -> float:
        world = self.world
        if option.verb == "attack" and foes(world, self.me):
            return 2 + (self.target(option) if len(foes(world, self.me)) > 1 else 0)
        foe = warrior_of(world, target)
        appeal = win_chance(self.warrior, [foe]) / 4 - gap(world, self.me, target) * _PER_INCH
        if option.verb == SHOOT:
            assert option.item
            worth = self._worth_of_shot(option.item, foe)
            return _SHOOT + worth if worth > 0 else -1
        if option.verb == "range":
            keen = any(self._worth_of_shot(item, foe) > 0 for item in loaded(world, self.me))
            return _SHOOT if keen and not world.fact(Turn).walked else -1
        if self._keeps_away() and (option.verb == "attack" or world.fact(Turn).shot):
            return -1
        if option.verb == "attack":
            return 2 + appeal + self._charge(option, foe)
        if option.verb == REACH:
            return 2 + appeal + self._free_blows(foe) if self._outreaches(target, foe) else -1
        if world.fact(Turn).walked and not world.fact(Turn).pulled:
            return -1
        if not self.ways.lead_to(target):
            return _AT_THE_BARS * (1 + appeal)
        wary = self._fears_a_charge(target, foe)
        if option.verb == "stalk":
            return 1 + appeal if wary else -1
        exposed = wary and could_charge(world, self.me, self._path(option))
        return -1 if exposed else 0.5 + appeal

    def way_out(self) -> Pick:
        """The spot furthest from any enemy, which by a wall is not straight back."""
        world, roaming = self.world, self.choice.roaming
        assert roaming
        at, (move, _) = place(world, self.me), inches_left(world, world.fact(Turn))
        threats = [place(world, enemy) for enemy in enemies(world, self.me)]

        def room(spot: Point) -> float:
            return min(map(spot.distance, threats))

        turns = (tau * n / _HEADINGS for n in range(_HEADINGS))
        spots = [at.shifted(move * cos(turn), move * sin(turn)) for turn in turns]
        straight = room(roaming.route(Pick("retreat"))[-1])
        for spot in sorted(spots, key=room, reverse=True):
            if room(spot) > straight:
                with suppress(Illegal):
                    pick = Pick(ANYWHERE, roaming.short_of(spot.rounded()))
                    self.choice.check(pick)
                    return pick
        return Pick("retreat")

    def _worth_of_shot(self, item: Entity, foe: Warrior) -> float:
        """What it adds to the chance of winning, less any loss of what is thrown."""
        world, me = self.world, self.warrior
        gear, chance = world[Item][item].id, win_chance(me, [foe])
        keeps = world[Ammunition][item].left > 1 or missile_of(world, item).stays_in_hand
        after = chance if keeps else win_chance(without(me, gear), [foe])
        return after + (1 - after) * shot(me, foe, gear) - chance

    def _keeps_away(self) -> bool:
        """Whether there is more to shoot, and a skill that makes room to shoot it."""
        traits = self.warrior.traits()
        skilled = traits.lowest("breaks_away") or traits.total("gives_ground")
        return bool(skilled and loaded(self.world, self.me))

    def _skirmishes(self) -> bool:
        turn = self.world.fact(Turn)
        back = turn.walked and gap_to_nearest(self.world, self.me) >= turn.began_apart - LEAST_MOVE
        return turn.shot and not back and self._keeps_away()

    def _rearms(self, item: Entity) -> bool:
        """Whether it is a loose weapon, for one who has none."""
        world, warrior = self.world, self.warrior
        is_weapon = warrior.tables.gear[world[Item][item].id].kind == "weapon"
        return item in world[Loose] and is_weapon and not is_armed(warrior)

    def _nobody_can_charge(self) -> bool:
        world = self.world
        return not any(is_free(world, enemy) for enemy in enemies(world, self.me))

    def _charge(self, option: Option, foe: Warrior) -> float:
        assert option.target
        trial = self.world.copy()
        advance(trial, self.me, self._path(option))
        theirs, mine = (
            self._harm_from(pitfall_near(trial, fighter), fighter)
            for fighter in (option.target, self.me)
        )
        # A bystanders has blows coming from all sides, and everyone who is touched joins in.
        touched = enemies_in_contact(trial, self.me)
        bystanders = len(touched) - 1 + sum(len(foes(trial, enemy)) for enemy in touched)
        opening = edge(self.warrior.given(Condition.CHARGING), foe.given(Condition.CHARGED))
        return opening + _FALLS * (theirs - mine) - _PER_BYSTANDER * bystanders

    def _outreaches(self, enemy: Entity, foe: Warrior) -> bool:
        """Whether blows from the end of my reach would go unanswered this round."""
        world = self.world
        if foes(world, enemy) or not foe.can_strike:
            return True
        may_charge = is_free(world, enemy) and enemy in world.fact(Agenda).waiting
        return not may_charge and foe.reach < min(self.warrior.reach, gap(world, self.me, enemy))

    def _free_blows(self, foe: Warrior) -> float:
        """Their worth, less the even chance of then being charged."""
        me = self.warrior
        charged = edge(me.given(Condition.CHARGED), foe.given(Condition.CHARGING)) - edge(me, foe)
        return (1 - win_chance(me, [foe])) * volley(me, foe).dealt + charged / 2

    def _fears_a_charge(self, enemy: Entity, foe: Warrior) -> bool:
        """Whether to wait beyond the enemy's reach, for a better chance of being the charger."""
        me = self.warrior
        if not is_free(self.world, enemy) or len(standing(self.world)) > 2:
            return False
        charged = edge(me.given(Condition.CHARGED), foe.given(Condition.CHARGING))
        charging = edge(me.given(Condition.CHARGING), foe.given(Condition.CHARGED))
        # After an enemy who has moved already, the next roll for initiative decides who charges.
        sooner = enemy in self.world.fact(Agenda).waiting or foe.profile.i > me.profile.i
        return sooner and charging > charged + EPSILON

    def _path(self, option: Option) -> Path:
        assert self.choice.roaming
        return self.choice.roaming.route(Pick(option.id))
