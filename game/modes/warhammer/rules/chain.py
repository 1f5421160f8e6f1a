"""The chain of dice that one blow must get through."""

from game.engine.dice import D6
from game.engine.events import Cast, Modifier
from game.engine.questions import Rule
from game.engine.rolling import at_least, roll
from game.engine.world import Entity
from game.modes.warhammer.blows import Landing, Link, Needs
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle.words import CRITICAL_HIT
from game.modes.warhammer.words import CRITICAL, LINKS, NO_WOUND, WOUND, RollWords


def roll_chain(
    world: WarhammerWorld, attacker: Entity, victim: Entity, needs: Needs
) -> Rule[Landing]:
    """§3.1, §3.2 Rolls to hit, and then each later step until one stops the blow."""
    rerolled = False
    if needs.hit and not (yield from roll_d6(world, LINKS[Link.HIT], attacker, needs.hit.face)):
        again, rerolled = needs.reroll, needs.reroll is not None
        if not (again and (yield from roll_d6(world, LINKS[Link.REROLL], attacker, again.face))):
            return Landing(Link.HIT, rerolled=rerolled)
    landing = yield from _after_a_hit(world, attacker, victim, needs)
    return landing._replace(rerolled=True) if rerolled else landing


def roll_d6(world: WarhammerWorld, says: RollWords, by: Entity, need: int) -> Rule[bool]:
    """§3.1 One D6, which passes on `need` or more."""
    return at_least(world, says.title, Cast(by, D6), need, says.passed, says.failed)


def _after_a_hit(
    world: WarhammerWorld, attacker: Entity, victim: Entity, needs: Needs
) -> Rule[Landing]:
    """§3.3, §3.4, §3.5, §3.6, §3.7 Dodge, parry, armour save, wound and Step Aside."""
    defences = (Link.DODGE, needs.dodge), (Link.PARRY, needs.parry), (Link.SAVE, needs.save)
    for link, need in defences:
        if need and (yield from roll_d6(world, LINKS[link], victim, need.face)):
            return Landing(link)
    wound = yield from _roll_to_wound(world, attacker, needs)
    if wound == NO_WOUND:
        return Landing(Link.WOUND)
    aside = needs.step_aside
    if aside and (yield from roll_d6(world, LINKS[Link.STEP_ASIDE], victim, aside.face)):
        return Landing(Link.STEP_ASIDE)
    critical, bonuses = None, needs.critical_injury if wound == CRITICAL else needs.injury
    if wound == CRITICAL and needs.criticals:
        critical = needs.criticals, (yield from _roll_critical(world, attacker, needs))
        row = world.rules.warhammer.criticals[needs.criticals].chart[critical[1]]
        bonuses = needs.injury + ((Modifier(row.injury, row.name),) if row.injury else ())
    injury = yield from _roll_injury(world, Cast(attacker, D6, bonuses))
    return Landing(Link.INJURY, injury, critical=critical, disables=needs.disables)


def _roll_critical(world: WarhammerWorld, attacker: Entity, needs: Needs) -> Rule[int]:
    """§11.8 Gives the least roll of its line. A critical hit's own bonuses go to this roll."""
    chart = world.rules.warhammer.criticals[needs.criticals].chart
    bonuses = tuple([part for part in needs.critical_injury if part not in needs.injury])

    def read(total: int) -> int:
        return max([line.low for line in chart if line.low <= total], default=chart.low)

    cast = Cast(attacker, D6, bonuses)
    return roll(world, CRITICAL_HIT, [cast], read, lambda low: chart[low].name)


def _roll_to_wound(world: WarhammerWorld, attacker: Entity, needs: Needs) -> Rule[str]:
    """§3.6, §1.9 A wound is called critical only if that changes what follows."""
    critical, need = world.rules.warhammer.attack.critical, needs.wound.face
    matters = needs.criticals or needs.critical_injury != needs.injury

    def read(face: int) -> str:
        if face < need:
            return NO_WOUND
        return CRITICAL if matters and face >= critical else WOUND

    casts = [Cast(attacker, D6)]
    return roll(world, Link.WOUND.value, casts, read, need=f"{need}+", succeeds=NO_WOUND.__ne__)


def _roll_injury(world: WarhammerWorld, cast: Cast) -> Rule[str]:
    """§3.8, §4.1"""
    chart, injuries = world.rules.warhammer.attack.injury, world.rules.warhammer.injuries
    return roll(world, Link.INJURY.value, [cast], chart.__getitem__, lambda id: injuries[id].name)
