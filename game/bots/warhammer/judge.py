"""Judges a bout by the chance of outlasting a foe toe to toe, which it asks of the rules."""

from functools import lru_cache

from game.bots.common.free_for_all import share_of, side_of, strength_from
from game.bots.common.judge import Judge
from game.bots.common.spectacle.favour import favoured
from game.bots.common.stalling import hangs_back
from game.bots.warhammer.duel import NO_BLOWS, A, B, Moment
from game.bots.warhammer.duel_odds import can_be_walked, duel_win_chance
from game.bots.warhammer.worth import edge, recovered, win_chance
from game.engine.body import Base, Fighter
from game.engine.match import View
from game.engine.questions import Pick
from game.engine.rules import Result, Round
from game.engine.setup import Spec
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.state import beasts
from game.modes.common.contact import foes
from game.modes.warhammer.components import Agenda, Duration, Striking, Trained
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.rules.melee import queue_of
from game.modes.warhammer.rules.stances import STANCE
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.rules.warrior import Warrior, shifted
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld


@lru_cache(maxsize=4096)
def _strength(warrior: Warrior) -> float:
    plain = Warrior(warrior.tables, read_spec(warrior.tables, Spec()))
    return strength_from(win_chance(warrior, [plain]))


def _without_m(warrior: Warrior) -> Warrior:
    """Toe to toe M counts for nothing, and without it there are fewer states to walk."""
    return warrior._replace(kit=warrior.kit._replace(profile=warrior.kit.profile._replace(m=1)))


def _moment(world: WarhammerWorld, me: Entity, foe: Entity) -> tuple[Moment, int]:
    """The duel as it stands, and its round. Before a melee, that is the end of the last one."""
    a, b = (_without_m(warrior_of(world, fighter)) for fighter in (me, foe))
    agenda, number = world[Agenda].get(FIGHT), world.fact(Round).number
    if agenda is None or agenda.phase != "melee":
        return Moment(_a_round_ago(a), _a_round_ago(b), NO_BLOWS), max(0, number - 1)
    queue = queue_of(world).renamed({me: A, foe: B}) if foes(world, me) else NO_BLOWS
    return Moment(a, b, queue), number


def _a_round_ago(warrior: Warrior) -> Warrior:
    stunned, down = (
        Duration.FRESH if duration else duration for duration in (warrior.stunned, warrior.down)
    )
    return warrior.next_round()._replace(
        stunned=stunned, down=down, effects=shifted(warrior.effects, 1)
    )


def _unhurt(world: WarhammerWorld, fighter: Entity) -> Warrior:
    kit = warrior_of(world, fighter).kit
    return Warrior(world.rules.warhammer, kit._replace(profile=world[Trained][fighter].profile))


def _guess(world: WarhammerWorld, me: Entity, foe: Entity, moment: Moment) -> float:
    """For a duel too large to fight out from every line of a search.

    It is the veteran's guess, corrected by how far that is out for the two of them unhurt.
    """
    a, b = (_without_m(_unhurt(world, fighter)) for fighter in (me, foe))
    correction = strength_from(duel_win_chance(Moment(a, b, NO_BLOWS), 0)) / strength_from(
        win_chance(a, [b])
    )
    odds = strength_from(win_chance(moment.a, [moment.b])) * correction
    this_round = edge(moment.a, moment.b) if moment.queue.waiting else 0.0
    return min(1.0, max(0.0, odds / (1 + odds) + this_round))


def _melee_opens(world: WarhammerWorld) -> bool:
    agenda = world[Agenda].get(FIGHT)
    return agenda is not None and agenda.phase == "melee" and FIGHT not in world[Striking]


class WarhammerJudge(Judge):
    margin = 0.002
    spread = 0.1
    lines = 60
    effort = 8_000
    sees_midway = True

    def stalls(self, view: View[Ruleset], pick: Pick, usual: Pick) -> bool:
        world, me = view.world, view.choice.who
        if view.choice.kind != STANCE:
            return hangs_back(view, pick, usual)
        # Outlasting the others behind a guard is a way of waiting too.
        return len(world[Base]) > 2 and not warrior_of(world, me)._replace(stance=pick.id).attacks()

    def stops(self, view: View[Ruleset], world: WarhammerWorld, likelihood: float) -> bool:
        me = view.choice.who
        if me not in world[Base] or world.fact(Agenda).phase == "verdicts":
            return True
        rounds = world.fact(Round).number - view.world.fact(Round).number
        if view.world.fact(Agenda).phase == "melee":
            return (
                world.fact(Agenda).phase != "melee"
                or not world.fact(Agenda).waiting
                or bool(rounds)
            )
        return _melee_opens(world) and (bool(rounds or foes(world, me)) or len(world[Base]) > 2)

    def worth(self, world: WarhammerWorld, seat: int) -> float:
        return self.chance(world, seat, aloof=True)

    def chance(self, world: WarhammerWorld, seat: int, aloof: bool = False) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        ours = [one for one in world[Base] if world[Fighter][one].side == side_of(world, seat)]
        if len(world[Base]) != 2 or len(ours) != 1 or beasts(world):
            strengths = {
                one: _strength(recovered(warrior_of(world, one))) * favoured(world, one)
                for one in world[Base]
            }
            return share_of(world, seat, strengths, aloof)
        # Both seats ask about one duel, so that their chances add up to 1.
        first, second = world[Base]
        moment, number = _moment(world, first, second)
        if aloof and not can_be_walked(moment.a.next_round(), moment.b.next_round(), number):
            chance = _guess(world, first, second, moment)
        else:
            chance = duel_win_chance(moment, number)
        if (favour := favoured(world, first) / favoured(world, second)) != 1:
            chance = chance * favour / (chance * favour + 1 - chance)
        return chance if first in ours else 1 - chance
