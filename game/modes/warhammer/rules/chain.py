"""The chain of dice that one blow must get through."""

from game.engine.dice import D6
from game.engine.events import Cast
from game.engine.questions import Rule
from game.engine.rolling import at_least, roll
from game.engine.world import Entity
from game.modes.warhammer.blows import Landing, Link, Need, Needs
from game.modes.warhammer.ruleset import WarhammerWorld

_NO_WOUND, _WOUND, _CRITICAL = "No wound", "Wound", "Critical"


def roll_chain(
    world: WarhammerWorld, attacker: Entity, victim: Entity, needs: Needs
) -> Rule[Landing]:
    rerolled = False
    if needs.hit and not (yield from _test(world, Link.HIT, attacker, needs.hit, "Hit", "Miss")):
        again, rerolled = needs.reroll, needs.reroll is not None
        if not (again and (yield from _test(world, Link.REROLL, attacker, again, "Hit", "Miss"))):
            return Landing(Link.HIT, rerolled=rerolled)
    landing = yield from _after_a_hit(world, attacker, victim, needs)
    return landing._replace(rerolled=rerolled)


def _test(
    world: WarhammerWorld, link: Link, by: Entity, need: Need, passed: str, failed: str
) -> Rule[bool]:
    return at_least(world, link.value, Cast(by, D6), need.face, passed, failed)


def _after_a_hit(
    world: WarhammerWorld, attacker: Entity, victim: Entity, needs: Needs
) -> Rule[Landing]:
    for link, need, passed in (
        (Link.DODGE, needs.dodge, "Dodged"),
        (Link.PARRY, needs.parry, "Parried"),
        (Link.SAVE, needs.save, "Saved"),
    ):
        if need and (yield from _test(world, link, victim, need, passed, f"Not {passed.lower()}")):
            return Landing(link)
    wound = yield from _roll_to_wound(world, attacker, needs)
    if wound == _NO_WOUND:
        return Landing(Link.WOUND)
    aside = needs.step_aside
    if aside and (
        yield from _test(world, Link.STEP_ASIDE, victim, aside, "Stepped aside", "Too slow")
    ):
        return Landing(Link.STEP_ASIDE)
    tables = world.rules.tables
    cast = Cast(attacker, D6, needs.critical_injury if wound == _CRITICAL else needs.injury)
    injury = yield from roll(
        world,
        Link.INJURY.value,
        [cast],
        tables.attack.injury.__getitem__,
        lambda each: tables.injuries[each].name,
    )
    return Landing(Link.INJURY, injury)


def _roll_to_wound(world: WarhammerWorld, attacker: Entity, needs: Needs) -> Rule[str]:
    critical, need = world.rules.tables.attack.critical, needs.wound.face
    matters = needs.critical_injury != needs.injury

    def read(face: int) -> str:
        if face < need:
            return _NO_WOUND
        return _CRITICAL if matters and face >= critical else _WOUND

    casts = [Cast(attacker, D6)]
    return roll(world, Link.WOUND.value, casts, read, need=f"{need}+", succeeds=_NO_WOUND.__ne__)
