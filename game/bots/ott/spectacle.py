"""An OTT duel, as the tactics of Spectacle see it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from game.bots.common.spectacle.duel import Blow, Duel, Opening, Source, Stand, Worths, best_first
from game.bots.common.spectacle.ground import Ground
from game.bots.common.spectacle.walks import end_of
from game.bots.ott import stakes
from game.bots.ott.footwork import just_out_of_reach
from game.bots.ott.outlasting import (
    Form,
    brawl_odds,
    for_the_roll,
    form_of,
    rearmed,
    reprieves_of,
    strength,
)
from game.bots.ott.veteran import strength_at_best
from game.engine.body import LEGS, limbs, people, place
from game.engine.gear import Item, held_by, on_the_sand
from game.engine.match import View
from game.engine.questions import END, Option, Pick
from game.engine.world import Entity, World
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import foes, gap
from game.modes.common.spectacle.favour.tokens import crowd_modifiers
from game.modes.common.spectacle.footwork.cornering import is_cornered
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE, Slides
from game.modes.ott.components import Turn
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, is_weapon, kit_of, weapons_in, weapons_of
from game.modes.ott.odds import duel_rules
from game.modes.ott.rules.attack import ATTACKING, DEFENDING, Declaration, attacking_declarations
from game.modes.ott.rules.gear import why_not_take
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import reach_of
from game.modes.ott.rules.rounds import turns_before
from game.modes.ott.rules.throwing import balance_of
from game.modes.ott.ruleset import OttWorld

_A_TURN_LATER = 0.5  # the weight of an attack that the foe has a turn to spoil
_A_STEP = 0.5  # inches
_FETCHES = 0.8  # the chance that one who is parted from their foe gets to a weapon


def _rules(world: OttWorld) -> OttRules:
    return duel_rules(world.rules.tables, world.rules.setup.house_rules)


def _form(world: OttWorld, fighter: Entity) -> Form:
    rules, kit = world.rules, kit_of(world, fighter)._replace(effects=())
    form = form_of(rules, kit._replace(held=tuple(sorted(kit.held))), reprieves_of(world, fighter))
    if form.spare or not kit.arms:
        return form
    at = place(world, fighter)
    loose = [
        (at.distance(place(world, item)), world[Item][item].id)
        for item in on_the_sand(world)
        if is_weapon(world, item) and not why_not_take(world, fighter, item)
    ]
    return form._replace(spare=min(loose)[1] if loose else None)


class OttDuel(Duel):
    world: OttWorld
    steps_after_a_shove = True

    @staticmethod
    def is_armed(world: World[Any], fighter: Entity) -> bool:
        return bool(weapons_of(world, fighter))

    @staticmethod
    def strength(world: World[Any], fighter: Entity) -> float:
        return strength(_rules(world), _form(world, fighter))

    @staticmethod
    def answer(view: View[Any]) -> Worths:
        world, choice = view.world, view.choice
        if choice.kind not in (ATTACKING, DEFENDING) or not choice.against:
            return []
        pair = (choice.who, choice.against)
        duel = OttDuel(world, *(pair if choice.kind == ATTACKING else pair[::-1]))
        if not duel.can_be_weighed or world.fact(Turn).fighter != duel.me:
            return []
        weigh = duel.attacking if choice.kind == ATTACKING else duel.defending
        return best_first([(Pick(one.id), weigh(Declaration(one.id))) for one in choice.options])

    @staticmethod
    def is_wasteful(view: View[Any], option: Option) -> bool:
        if option.verb != "throw" or not (option.target and option.item):
            return False
        duel = OttDuel(view.world, view.choice.who, option.target)
        return duel.can_be_weighed and duel.is_better_kept(option.item)

    def is_better_kept(self, weapon: Entity) -> bool:
        """Whether a second weapon is worth more in the hand than thrown."""
        world, rules = self.world, self.rules
        mine, theirs = self.forms[self.me], self.forms[self.foe]
        kept = sorted(world[Item][item].id for item in held_by(world, self.me) if item != weapon)
        comes_to_blows = self.reach(self.me) or self.foe in foes(world, self.me)
        if not (weapons_in(rules, tuple(kept)) and comes_to_blows and theirs.kit.arms):
            return False
        bonus = self._crowd + sum([part.amount for part in balance_of(world, weapon)])
        kits = for_the_roll(rules, mine.kit), for_the_roll(rules, theirs.kit)
        hits, _ = brawl_odds(rules, *kits, bonus)
        thrower = mine._replace(kit=mine.kit._replace(held=(world[Item][weapon].id,)))
        after = form_of(rules, mine.kit._replace(held=tuple(kept)), mine.reprieves)
        loss = stakes.chance(rules, mine, theirs) - stakes.chance(rules, after, theirs)
        return hits * stakes.worth_of_a_win(rules, thrower, theirs) < loss

    @property
    def can_be_weighed(self) -> bool:
        """A beast has no form."""
        return not (is_beast(self.world, self.me) or is_beast(self.world, self.foe))

    def __init__(self, world: OttWorld, me: Entity, foe: Entity) -> None:
        super().__init__(world, me, foe)
        self.rules, self.footwork = _rules(world), world.rules.tables[FOOTWORK_TABLE]
        self._moves = {fighter: move_of(world, fighter) for fighter in (me, foe)}
        self._harms: dict[tuple[Entity, Source], float] = {}
        self._blows: dict[tuple[Entity, bool, Stand, int], Blow] = {}

    @cached_property
    def forms(self) -> dict[Entity, Form]:
        return {fighter: _form(self.world, fighter) for fighter in (self.me, self.foe)}

    def ways_to_wait(self, view: View[Any]) -> list[Pick]:
        """Only in a duel, and only after coming nearer, so that two cannot wait for each other."""
        world, apart = self.world, gap(self.world, self.me, self.foe)
        if len(people(world)) > 2 or not self.is_armed(world, self.foe):
            return []
        if not 0 < (reach := self.reach(self.foe) + reach_of(world, self.foe)) < apart:
            return []
        if apart < reach + _A_STEP:
            has_walked = world.fact(Turn).inches < self.reach(self.me)
            return [Pick(END)] if has_walked else []
        at = place(world, self.me)
        return sorted(just_out_of_reach(view), key=lambda pick: at.distance(end_of(view, pick)))

    @property
    def slides(self) -> Slides:
        return self.footwork.ott

    def reach(self, fighter: Entity) -> float:
        return self._moves[fighter]

    def arc(self, fighter: Entity) -> float:
        return self._arcs[fighter]

    @cached_property
    def _arcs(self) -> dict[Entity, float]:
        by_legs = 0, self.footwork.circle_on_one_leg, self.footwork.circle
        return {one: by_legs[len(limbs(self.world, one, LEGS))] for one in (self.me, self.foe)}

    @cached_property
    def _turns(self) -> tuple[int, int]:
        """From this turn to the foe's next, and to the next of `me`."""
        world = self.world
        theirs = 0 if is_beast(world, self.foe) else turns_before(world, self.foe)
        return theirs, turns_before(world, self.me)

    def caught_up_to(self, fighter: Entity, shoved: bool = False) -> int:
        return self._turns[fighter == self.me]

    def openings(self, shoved: bool) -> Sequence[Opening]:
        return self._openings

    @cached_property
    def _openings(self) -> Sequence[Opening]:
        theirs, mine = self._turns
        return (
            Opening(self.foe, range(theirs + 1, mine + 1), 1.0),
            Opening(self.me, range(mine + 1, mine + theirs + 1), _A_TURN_LATER),
        )

    def harm(self, victim: Entity, source: Source) -> float:
        if (key := (victim, source)) not in self._harms:
            forms = self.forms[self.other(victim)], self.forms[victim]
            self._harms[key] = stakes.worth_of_harm(self.rules, *forms, source)
        return self._harms[key]

    @cached_property
    def _crowd(self) -> int:
        """What the crowd adds to the next roll of `me`, less what it adds to the foe's."""
        mine, theirs = (crowd_modifiers(self.world, one) for one in (self.me, self.foe))
        return sum([part.amount for part in mine]) - sum([part.amount for part in theirs])

    def blow(self, shoving: bool, stand: Stand) -> Blow:
        return self._blow(self.me, shoving, stand, self._crowd)

    def later_blow(self, attacker: Entity, shoving: bool, stand: Stand) -> Blow:
        return self._blow(attacker, shoving, stand, 0)

    def _blow(self, attacker: Entity, shoving: bool, stand: Stand, crowd: int) -> Blow:
        if (key := (attacker, shoving, stand, crowd)) not in self._blows:
            ways = attacking_declarations(self.world, attacker, shoving=shoving)
            blows = [self._declared(attacker, way, stand, crowd) for way in ways]
            self._blows[key] = max(blows)
        return self._blows[key]

    def _odds(
        self, attacker: Entity, declared: Declaration, stand: Stand, crowd: int
    ) -> tuple[float, float]:
        favour = self.world.rules.favour
        bonus = crowd + stand.corners * self.footwork.cornered_bonus
        bonus += stand.cheers * favour.cheer if favour else 0
        kits = [for_the_roll(self.rules, self.forms[one].kit) for one in self._pair(attacker)]
        return brawl_odds(self.rules, kits[0], kits[1], bonus, declared)

    def _declared(self, attacker: Entity, declared: Declaration, stand: Stand, crowd: int) -> Blow:
        won, lost = self._odds(attacker, declared, stand, crowd)
        reply = lost * max(self._win(self.other(attacker)), stand.behind)
        if declared is Declaration.PUSH:
            tied, parting = 1 - won - lost, self._parting(attacker)
            loosed = tied * self._rearming(self.other(attacker))
            return Blow(won * parting - loosed - reply, won, tied)
        knocks = stakes.knocks_back(self.rules, self._weapons(attacker))
        return Blow(won * self._win(attacker) - reply, won * knocks)

    def _weapons(self, fighter: Entity) -> Kit:
        kit = self.forms[fighter].kit
        return Kit(kit.build, weapons_in(self.rules, kit.held))

    def _pair(self, first: Entity) -> tuple[Entity, Entity]:
        return first, self.other(first)

    def _win(self, winner: Entity) -> float:
        return stakes.worth_of_a_win(self.rules, *[self.forms[one] for one in self._pair(winner)])

    def _rearming(self, fighter: Entity) -> float:
        """What one who has no weapon gains by being let go."""
        form, other = (self.forms[one] for one in self._pair(fighter))
        if weapons_in(self.rules, form.kit.held) or not (form.spare and self.reach(fighter)):
            return 0.0
        armed = stakes.chance(self.rules, rearmed(self.rules, form), other)
        return _FETCHES * (armed - stakes.chance(self.rules, form, other))

    def _parting(self, pusher: Entity) -> float:
        return self._rearming(pusher) - self._rearming(self.other(pusher))

    def flourish(self) -> float:
        favour = self.world.rules.favour
        assert favour
        off_guard = self._blow(self.foe, False, Stand(), favour.off_guard)
        return self.later_blow(self.foe, False, Stand()).worth - off_guard.worth

    def rank_of_gift(self, gift: str) -> float:
        kit = self.forms[self.me].kit
        return strength_at_best(self.rules, kit, stakes.with_gift(self.rules, kit, gift).held)

    def worth_of_gift(self, gift: str) -> float:
        mine, theirs = self.forms[self.me], self.forms[self.foe]
        kit = stakes.with_gift(self.rules, mine.kit, gift)
        if self.rank_of_gift(gift) <= strength_at_best(self.rules, kit, mine.kit.held):
            return 0.0
        before = stakes.chance(self.rules, mine, theirs)
        return stakes.chance(self.rules, form_of(self.rules, kit, mine.reprieves), theirs) - before

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self)

    @cached_property
    def _stand(self) -> Stand:
        world, ground = self.world, self._ground
        behind = ground.harm_behind(self.me, place(world, self.me), ground.foe_at)
        return Stand(is_cornered(world, self.me, self.foe), behind=behind)

    def attacking(self, declared: Declaration) -> float:
        blow = self._declared(self.me, declared, self._stand, self._crowd)
        _, harm = self._ground.slide(place(self.world, self.me), 0, self.slides.shove)
        return blow.worth + blow.far * harm

    def defending(self, declared: Declaration) -> float:
        """To the foe, who declares it, if `me` makes the attack that suits the place."""
        world, ground, at = self.world, self._ground, place(self.world, self.me)
        reply = self._win(self.foe)
        if declared is Declaration.PUSH:
            _, ending = best_aim(world, self.foe, self.me, self.slides.shove)
            stays = ground.standing(at, ground.foe_at, parted=False)
            moved = ground.standing(ending.at, ground.foe_at, parted=True)
            reply = ground.harm_of(ending) + stays - moved + self._parting(self.foe)
        won, lost = self._odds(self.me, declared, self._stand, self._crowd)
        due, worst = self.caught_up_to(self.foe), won * self._win(self.me)
        for thing in ground.behind(ground.foe_at, at):
            if thing.turns <= due:
                close = thing.hazard and thing.room < self.slides.stalemate_shove
                worst = max(worst, (1 - lost if close else won) * ground.harm(self.foe, thing))
        return lost * reply - worst
