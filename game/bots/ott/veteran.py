"""The OTT veteran. It weighs kits by the rules' own odds, so it follows modded tables too."""

from functools import cached_property, lru_cache, partial

from game.board.terrain import Lever, blocking, first_in_line
from game.bots.common.spectacle.habits import plainly_hurts
from game.bots.common.wayfinding import Ways, worth_of_dropping
from game.bots.ott.worth import balance
from game.content.tables import Tables
from game.engine.body import ARMS, LEGS, Base, people, place
from game.engine.dice import Rng
from game.engine.gear import Held, Item, held_by
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import END, Option, Pick
from game.engine.world import Entity
from game.modes.common.moving import walk
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.steps.inches import Maiming
from game.modes.common.turns import TURN
from game.modes.ott.exchanges import (
    Outcome,
    of_brawl,
    of_line,
    of_portcullis,
)
from game.modes.ott.fighters import Kit, is_weapon, kit_of, usual_kit, weapons_in
from game.modes.ott.odds import duel, duel_rules
from game.modes.ott.rules.attack import ATTACKING, DEFENDING, Declaration, can_brawl, declarations
from game.modes.ott.rules.gear import dropped_for, must_give_up, why_not_take
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import reach_of, strikes_from_afar
from game.modes.ott.rules.shoves import hazard_chart
from game.modes.ott.rules.wounding import FIRST, LINE, line_offered
from game.modes.ott.ruleset import OttWorld, Ruleset

_SLIGHT = 0.004  # a gain too small to cross the sand for
_PER_INCH = 0.004
_AT_THE_BARS, _OPEN_THE_WAY = 0.01, 1.45  # ranks: the least of moves, and above any approach


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    weigher, choice = _Weigher(view), view.choice
    weigh = {
        TURN: weigher.action,
        ATTACKING: weigher.declaration,
        DEFENDING: weigher.declaration,
        "take": weigher.to_take,
        LINE: weigher.line,
        FIRST: weigher.first_weapon,
        "swap": weigher.swap,
    }.get(choice.kind, weigher.offer)
    return Pick(max(choice.options, key=weigh).id)


@lru_cache(maxsize=8192)
def _duel_balance(
    tables: Tables,
    house: frozenset[str],
    a: Kit,
    b: Kit,
    throw: bool,
    declared: Declaration,
    close: bool,
) -> float:
    return balance(tables, duel(duel_rules(tables, house), a, b, throw, declared, close).promptly())


def _strength(rules: Ruleset, kit: Kit, held: tuple[str, ...]) -> float:
    """How a whole fighter would do with these against the usual opponent."""
    mine, house = Kit(kit.build, held, kit.worn, len(ARMS), len(LEGS)), rules.setup.house_rules
    weigh = partial(
        _duel_balance, rules.tables, house, mine, usual_kit(rules), False, Declaration.WOUND
    )
    # Reach tells only until the foe has closed.
    return (weigh(True) + weigh(False)) / 2 if rules.has_reach else weigh(True)


def strength_at_best(rules: Ruleset, kit: Kit, held: tuple[str, ...]) -> float:
    """Whichever hand each is in, or swapping a weapon for its twin would seem a gain."""
    return max(_strength(rules, kit, held), _strength(rules, kit, held[::-1]))


class _Weigher:
    """Gives a worth to each option of one Choice."""

    def __init__(self, view: View[Ruleset]) -> None:
        self.world: OttWorld = view.world
        self.choice, self.me = view.choice, view.choice.who
        self.kit = kit_of(self.world, self.me)
        self.armed = bool(weapons_in(self.world.rules, self.kit.held))

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.world, self.me)

    def action(self, option: Option) -> float:
        """Ranks the options of a turn. Ending it is worth 0."""
        target = option.target
        if not self.kit.arms:
            return {"retreat": 1, END: 0}.get(option.verb, -1)
        if target is None:
            return 0 if option.verb == END else -1
        if target in self.world[Lever]:
            return self._lever(option, target)
        if option.verb == "throw":
            return self._throw(option, target)
        inches = place(self.world, self.me).distance(place(self.world, target))
        if target in self.world[Item]:
            gain = self._gain(target)
            if gain <= _SLIGHT or not (option.verb == "fetch" or self.ways.lead_to(target)):
                return -1
            # Gear within reach comes before a brawl; far off, it tempts only the unarmed.
            urge = 3 if option.verb == "fetch" else 0.5 if self.armed else 1.5
            return urge + gain - inches * _PER_INCH
        gain = self._against(target, self._comes_close(option)) - inches * _PER_INCH
        if option.verb == "approach":
            return 1 + gain if self.ways.lead_to(target) else _AT_THE_BARS / (1 + inches)
        shove = -1 if self.world.rules.footwork else self._shove(target, option)
        return 2 + max(gain, shove) if self.armed or shove > 0 else 1 + gain

    def _comes_close(self, option: Option) -> bool:
        """Whether the blow would be struck in contact, and not from afar."""
        world, roaming, foe = self.world, self.choice.roaming, option.target
        if not (foe and roaming and reach_of(world, self.me)):
            return True
        if option.verb == "approach":
            return False
        trial = world.copy()
        walk(trial, self.me, roaming.route(Pick(option.id)))
        return not strikes_from_afar(trial, self.me, foe)

    def _lever(self, option: Option, lever: Entity) -> float:
        """A portcullis is dropped for its chart's sake, and raised to get at the enemy."""
        if option.verb == "pull":
            harm = worth_of_dropping(self.world, self.me, lever, self._crush)
            if abs(harm) > _SLIGHT:
                return 3 + harm if harm > 0 else -1
        return _OPEN_THE_WAY if lever == self.ways.lever else -1

    def _crush(self, portcullis: Entity, victim: Entity) -> float:
        return self._balance(of_portcullis(self.world, self.me, victim, portcullis))

    def declaration(self, option: Option) -> float:
        declared, foe = Declaration(option.id), self.choice.against
        assert foe
        if declared is Declaration.PUSH and (footwork := self.world.rules.footwork):
            _, ending = best_aim(self.world, self.me, foe, footwork.ott.shove)
            return 1 if plainly_hurts(self.world, ending, len(people(self.world))) else -1
        if declared is Declaration.PUSH:
            return self._shove(foe)
        return self._against(foe, not strikes_from_afar(self.world, self.me, foe), declared)

    def line(self, option: Option) -> float:
        """A kill, and then anything but a blank."""
        line, victim = line_offered(self.world, option), self.choice.against
        assert victim
        if isinstance(line, Maiming):
            return line.kills + (line is not Maiming.NO_EFFECT)
        return 1 + self._balance(of_line(self.world, self.me, victim, option))

    def to_take(self, option: Option) -> float:
        """A weapon, or the arm that holds one, before a shield; anything before an empty hand."""
        items = [
            item for item, held in self.world[Held].items() if option.target in (item, held.arm)
        ]
        return total(
            2 + self._strength((self._id(item),)) + is_weapon(self.world, item) for item in items
        )

    def first_weapon(self, option: Option) -> float:
        order = sorted(held_by(self.world, self.me), key=lambda item: item != option.target)
        return self._strength(tuple(map(self._id, order)))

    def swap(self, option: Option) -> float:
        if option.item is None:
            return _SLIGHT
        return self._strength_with(option.item, option.target) - self._at_best(self.kit.held)

    def offer(self, option: Option) -> float:
        """Spoils, a second attack, or which of two foes."""
        if option.target is None:
            return 0
        if option.target in self.world[Item]:
            return self._gain(option.target) - _SLIGHT
        return self._against(option.target)

    def _balance(self, exchange: Exchange[Outcome]) -> float:
        return balance(self.world.rules.tables, exchange.promptly())

    def _weigh(
        self, a: Kit, b: Kit, throw: bool, declared: Declaration, close: bool = True
    ) -> float:
        rules = self.world.rules
        return _duel_balance(rules.tables, rules.setup.house_rules, a, b, throw, declared, close)

    def _against(
        self, enemy: Entity, close: bool = True, declared: Declaration | None = None
    ) -> float:
        declared = declared or declarations(self.world, self.me)[0]
        if not can_brawl(self.world, self.me, enemy):
            return 0
        return self._weigh(self.kit, kit_of(self.world, enemy), False, declared, close)

    def _shove(self, enemy: Entity, option: Option | None = None) -> float:
        """What a push would come to, if there is something to push them into."""
        world, roaming = self.world, self.choice.roaming
        path = roaming.route(Pick(option.id)) if option and roaming else ()
        start, at = path[-1] if path else place(world, self.me), place(world, enemy)
        end, radius = at.toward(start, -world.rules.fight.push), world[Base][enemy].radius
        if not hazard_chart(world, first_in_line(blocking(world, "slides"), at, end, radius)):
            return -1
        trial = world.copy()
        walk(trial, self.me, path)
        push = of_brawl(trial, self.me, enemy, {ATTACKING: Declaration.PUSH})
        return self._balance(push)

    def _throw(self, option: Option, enemy: Entity) -> float:
        world = self.world
        assert option.item
        weapon = self._id(option.item)
        kept = tuple(self._id(item) for item in held_by(world, self.me) if item != option.item)
        thrower = self.kit._replace(held=(weapon,))
        hit = self._weigh(thrower, kit_of(world, enemy), True, Declaration.WOUND)
        loss = self._at_best(self.kit.held) - self._at_best(kept)
        spare = weapons_in(world.rules, kept) or any(
            other.verb == "fetch" and other.target and is_weapon(world, other.target)
            for other in self.choice.options
        )
        stranded = not move_of(world, self.me) and not move_of(world, enemy)
        stranded = stranded or (self.ways.shut_off and not self.ways.lever)
        helpless = not kit_of(world, enemy).arms
        return 4 + hit - loss if hit > _SLIGHT and (spare or stranded or helpless) else -1

    def _gain(self, item: Entity) -> float:
        if why_not_take(self.world, self.me, item):
            return 0
        drops: list[Entity | None] = [*must_give_up(self.world, self.me, item)] or [None]
        best = max(self._strength_with(item, dropped) for dropped in drops)
        return best - self._at_best(self.kit.held)

    def _strength_with(self, item: Entity, dropped: Entity | None) -> float:
        lost = dropped_for(self.world, self.me, item, dropped) if dropped else []
        kept = [held for held in held_by(self.world, self.me) if held not in lost]
        return self._at_best(tuple(map(self._id, [*kept, item])))

    def _at_best(self, held: tuple[str, ...]) -> float:
        return strength_at_best(self.world.rules, self.kit, held)

    def _strength(self, held: tuple[str, ...]) -> float:
        return _strength(self.world.rules, self.kit, held)

    def _id(self, item: Entity) -> str:
        return self.world[Item][item].id
