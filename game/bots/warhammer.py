"""The Warhammer-stat veteran. It weighs blows by the rules' own odds, so it follows mods too."""

from collections.abc import Sequence
from functools import lru_cache

from game.board.terrain import Lever
from game.engine.body import standing
from game.engine.dice import Luck
from game.engine.match import View
from game.engine.point import Path
from game.engine.questions import END, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import enemies_in_contact, foes, gap
from game.modes.common.levers import worth_of_pulling
from game.modes.warhammer import building
from game.modes.warhammer.blows import pitfall_near
from game.modes.warhammer.book import Book, BoutWorld, Terms
from game.modes.warhammer.chain import Link
from game.modes.warhammer.components import Agenda, Turn
from game.modes.warhammer.effects import Condition
from game.modes.warhammer.fighters import warrior_of
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.melee import TARGET
from game.modes.warhammer.moves import TURN, advance, could_charge, is_free
from game.modes.warhammer.needs import Needs, size_up
from game.modes.warhammer.sparring import landings
from game.modes.warhammer.stances import STANCE, favour_after
from game.modes.warhammer.verdict import popularity
from game.modes.warhammer.warrior import Warrior

# Temperament, not rules. A win is worth 1, and so is taking an enemy out.
_LIFE = 0.12
_SETBACKS = {"knocked_down": 0.05, "stunned": 0.2, "incapacitated": 1.0, None: 0.0}
_PER_STAT_LOST = 0.04
_PER_INCH = 0.002
_PERIL = 0.02  # of standing where a knock-down means a hazard
_PER_BYSTANDER = 0.04
_IDLE_THREAT = 0.02  # so that a harmless enemy is still worth finishing
_DECISIVE = 1.6  # a bout takes several injuries, so the better fighter wins more than their share
_BUILDS_TRIED = 24
_TRIFLE = 1e-6


def veteran(view: View[Terms], luck: Luck) -> Pick:
    mind, choice = _Mind(view), view.choice
    weigh = {TURN: mind.action, STANCE: mind.stance, TARGET: mind.target}[choice.kind]
    return Pick(max(choice.options, key=weigh).id)


def build(book: Book, luck: Luck) -> Kit:
    """The best of some random builds, as measured against the others and the ready-made."""
    tried = [Warrior(book, building.random_build(book, luck)) for _ in range(_BUILDS_TRIED)]
    stock = [building.ready_made(book, each) for each in book.gladiators.values()]
    field = [Warrior(book, kit) for kit in stock if not building.faults(book, kit)] + tried[:4]
    return max(tried, key=lambda me: sum(_prospects(me, [foe]) for foe in field)).kit


@lru_cache(maxsize=8192)
def _blow(book: Book, needs: Needs, wounds: int, ignored: frozenset[str]) -> tuple[float, ...]:
    """The mean harm that it does, its chance of ending a riposte, and of using up a parry."""
    harm = stops = parried = 0.0
    for landing, share in landings(book, needs).shares.items():
        parried += share * bool(needs.parry and landing.reached(Link.PARRY))
        if landing.injury and landing.injury not in ignored:
            injury = book.injuries[landing.injury]
            setback = _SETBACKS[injury.leaves] + _PER_STAT_LOST * len(injury.lowers)
            harm += share * min(1.0, injury.wounds / wounds + setback)
            stops += share * bool(injury.leaves or injury.wounds >= wounds)
    return harm, stops, parried


@lru_cache(maxsize=8192)
def _volley(attacker: Warrior, victim: Warrior) -> tuple[float, float]:
    """The mean harm of a round's attacks, and the chance that the victim can still strike back."""
    ignored = frozenset(victim.traits().ignored())
    harm, upright, spent = 0.0, 1.0, {victim.parried: 1.0}
    for hand in attacker.attacks([victim]):
        before, spent, stopped = spent, {}, 0.0
        for parried, share in before.items():
            needs = size_up(attacker, victim._replace(parried=parried), attacker.weapons[hand])
            dealt, stops, uses = _blow(victim.book, needs, victim.kit.profile.w, ignored)
            harm, stopped = harm + share * dealt, stopped + share * stops
            for count, chance in ((parried, 1 - uses), (parried + 1, uses)):
                if chance:
                    spent[count] = spent.get(count, 0.0) + share * chance
        upright *= 1 - stopped
    return harm, upright


def _trade(me: Warrior, foe: Warrior) -> tuple[float, float]:
    """The mean harm dealt and taken in one round."""
    (dealt, foe_upright), (taken, upright) = _volley(me, foe), _volley(foe, me)
    first = 0.5 if me.precedence == foe.precedence else float(me.precedence < foe.precedence)
    return dealt * (first + (1 - first) * upright), taken * (1 - first + first * foe_upright)


def _prospects(me: Warrior, rivals: Sequence[Warrior]) -> float:
    """Roughly, the chance of outlasting the rivals once every passing state is over."""
    trades = [_trade(Warrior(me.book, me.kit), Warrior(foe.book, foe.kit)) for foe in rivals]
    dealt = (max(each for each, _ in trades) + _TRIFLE) ** _DECISIVE
    taken = (sum(each for _, each in trades) + _TRIFLE) ** _DECISIVE
    return float(dealt / (dealt + taken))


def _edge(me: Warrior, foe: Warrior) -> float:
    """What one round adds to the chance of winning."""
    (dealt, taken), chance = _trade(me, foe), _prospects(me, [foe])
    return (1 - chance) * dealt - chance * taken


class _Mind:
    def __init__(self, view: View[Terms]) -> None:
        self.world: BoutWorld = view.world
        self.choice, self.me = view.choice, view.choice.who
        self.warrior = warrior_of(self.world, self.me)

    def target(self, option: Option) -> float:
        """Harm counts for more against an enemy who does more of it."""
        assert option.target
        foe = warrior_of(self.world, option.target)
        threat, _ = _volley(Warrior(foe.book, foe.kit), self.warrior)
        return _volley(self.warrior, foe)[0] * (threat + _IDLE_THREAT)

    def stance(self, option: Option) -> float:
        world, me = self.world, self.warrior._replace(stance=option.id)
        rivals = [warrior_of(world, foe) for foe in foes(world, self.me)]
        chance = _prospects(me, rivals)
        spared = mercy(
            world.rules, popularity(world, self.me, favour_after(world, self.me, option.id))
        )
        if me.book.stances[option.id].yields:
            return _LIFE * spared
        trades = [_trade(me, foe) for foe in rivals]
        dealt, taken = max(each for each, _ in trades), sum(each for _, each in trades)
        chance += (1 - chance) * min(1.0, dealt) - chance * min(1.0, taken)
        return chance + _LIFE * (chance + (1 - chance) * spared)

    def action(self, option: Option) -> float:
        """Ranks the options of a move. Ending it is worth 0."""
        world, target = self.world, option.target
        if option.verb == END:
            return 0
        if target is None or (target in world[Lever] and option.verb != "pull"):
            return -1
        if option.verb == "pull":
            return 4 * worth_of_pulling(world, self.me, target) - 1
        foe = warrior_of(world, target)
        appeal = _prospects(self.warrior, [foe]) / 4 - gap(world, self.me, target) * _PER_INCH
        if option.verb == "attack":
            return 2 + appeal + self._charge(option, foe)
        if world.fact(Turn).walked:
            return -1
        wary = self._fears_a_charge(target, foe)
        if option.verb == "stalk":
            return 1 + appeal if wary else -1
        exposed = wary and could_charge(world, self.me, self._path(option))
        return -1 if exposed else 0.5 + appeal

    def _charge(self, option: Option, foe: Warrior) -> float:
        assert option.target
        trial = self.world.copy()
        advance(trial, self.me, self._path(option))
        perils = bool(pitfall_near(trial, option.target)) - bool(pitfall_near(trial, self.me))
        # A scrum has blows coming from all sides, and everyone who is touched joins in.
        touched = enemies_in_contact(trial, self.me)
        scrum = len(touched) - 1 + sum(len(foes(trial, each)) for each in touched)
        opening = _edge(self.warrior.given(Condition.CHARGING), foe.given(Condition.CHARGED))
        return opening + _PERIL * perils - _PER_BYSTANDER * scrum

    def _fears_a_charge(self, enemy: Entity, foe: Warrior) -> bool:
        """Whether to wait beyond the enemy's reach, for a better chance of being the charger."""
        me = self.warrior
        if not is_free(self.world, enemy) or len(standing(self.world)) > 2:
            return False
        charged = _edge(me.given(Condition.CHARGED), foe.given(Condition.CHARGING))
        charging = _edge(me.given(Condition.CHARGING), foe.given(Condition.CHARGED))
        # After an enemy who has moved already, the next roll for initiative decides who charges.
        sooner = enemy in self.world.fact(Agenda).waiting or foe.kit.profile.i > me.kit.profile.i
        return sooner and charging > charged + _TRIFLE

    def _path(self, option: Option) -> Path:
        assert self.choice.roaming
        return self.choice.roaming.route(Pick(option.id))
