"""The winner's roll on a weapon's chart, and the second weapon's after it."""

from game.engine.body import Base, Limb, name_of
from game.engine.events import Blocked, Modifier, Outcome, Struck
from game.engine.gear import Held, Item
from game.engine.questions import Option, Rule
from game.engine.world import Entity
from game.modes.ott.fighters import armless, build_of
from game.modes.ott.rules.injuries import Blow, ask, inflict, resist, roll_chart
from game.modes.ott.rules.shoves import shove
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

FIRST, LINE = "first", "line"  # the kinds of Choice of a weapon, and of a line of its chart


def wound(world: OttWorld, blow: Blow, weapons: list[Entity]) -> Rule[Entity | None]:
    """Strikes with each weapon while the last one wounded. Gives one that a kill left unused."""
    helpless = armless(world, blow.victim)
    waiting = yield from _in_order(world, blow, weapons)
    knock_backs = 0
    while waiting:
        weapon = waiting.pop(0)
        effect = yield from _effect(world, blow, weapon, helpless)
        fate = yield from resist(world, blow.victim, effect)
        if held := world[Held].get(weapon):  # a thrown weapon has already struck
            off_hand = world[Limb][held.arm].part == "left_arm"
            outcome: Outcome = "lands" if fate.applies else "clashes" if fate.saved_by else "misses"
            world.emit(Struck(blow.by, blow.victim, outcome, off_hand))
        if fate.saved_by:
            world.emit(Blocked(blow.victim, fate.saved_by))
        if not fate.applies:
            break
        knock_backs += effect is Effect.KNOCK_BACK
        yield from inflict(world, blow, effect)
        if blow.victim not in world[Base]:
            return waiting[0] if waiting else None
    for _ in range(knock_backs):
        if blow.victim in world[Base]:
            yield from shove(world, blow, world.rules.fight.knock_back)
    return None


def _in_order(world: OttWorld, blow: Blow, weapons: list[Entity]) -> Rule[list[Entity]]:
    if len({world[Item][weapon].id for weapon in weapons}) == 1:
        return list(weapons)
    among = {
        Option(f"first:{first}", FIRST, f"{name_of(world, first)} first", first): first
        for first in weapons
    }
    prompt = "Which weapon strikes first?"
    first = yield from ask(world, blow.by, FIRST, prompt, among, blow.victim)
    return sorted(weapons, key=lambda weapon: weapon != first)


def _effect(world: OttWorld, blow: Blow, weapon: Entity, helpless: bool) -> Rule[Effect]:
    row = world.rules.weapons[world[Item][weapon].id]
    if helpless:
        lines = [line.value for line in reversed(row.chart.lines)]
        among = {Option(effect.value, LINE, effect.label): effect for effect in lines}
        prompt = f"{name_of(world, blow.victim)} has no arms. Pick a line of the chart."
        return ask(world, blow.by, LINE, prompt, among, blow.victim)
    build = build_of(world, blow.by)
    bonus = Modifier(build.chart_bonus, build.name.lower())
    return roll_chart(world, blow.by, row.name, row.chart, bonus)
