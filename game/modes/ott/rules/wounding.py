"""The winner's roll on a weapon's chart, and the second weapon's after it."""

from game.engine.body import Base, Limb, name_of
from game.engine.events import Blocked, Modifier, Outcome, Struck
from game.engine.gear import Held, Item
from game.engine.questions import Option, Rule
from game.engine.world import Entity
from game.modes.ott import words
from game.modes.ott.fighters import armless, build_of
from game.modes.ott.rules.asking import ask
from game.modes.ott.rules.injuries import Blow, Resolution, inflict, resolve, roll_chart
from game.modes.ott.rules.shoves import shove
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

FIRST, LINE = "first", "line"  # the kinds of Choice of a weapon, and of a line of its chart


def wound(world: OttWorld, blow: Blow, weapons: list[Entity]) -> Rule[Entity | None]:
    """§6.1 Strikes with each weapon, while §6.3 the last one's effect was applied.

    §5.5, §6.4 Knock-backs wait for both rolls. §6.2 Gives a weapon that a kill left unused.
    """
    had_no_arms = armless(world, blow.victim)
    waiting = yield from _in_order(world, blow, weapons)
    knock_backs = 0
    while waiting:
        weapon = waiting.pop(0)
        effect = yield from _effect(world, blow, weapon, had_no_arms)
        resolution = yield from resolve(world, blow.victim, effect)
        _show_swing(world, blow, weapon, resolution)
        if not resolution.applies:
            break
        if effect is Effect.KNOCK_BACK:
            knock_backs += 1
        yield from inflict(world, blow, effect)
        if blow.victim not in world[Base]:
            return waiting[0] if waiting else None
    for _ in range(knock_backs):
        if blow.victim in world[Base]:
            yield from shove(world, blow, world.rules.fight.knock_back)
    return None


def _in_order(world: OttWorld, blow: Blow, weapons: list[Entity]) -> Rule[list[Entity]]:
    """§6.4 The wielder picks the order, unless the weapons are alike."""
    if len({world[Item][weapon].id for weapon in weapons}) == 1:
        return list(weapons)
    among = {}
    for weapon in weapons:
        label = words.STRIKES_FIRST.format(name_of(world, weapon))
        among[Option(f"first:{weapon}", FIRST, label, weapon)] = weapon
    first = yield from ask(world, blow.by, FIRST, words.WHICH_FIRST, among, blow.victim)
    return sorted(weapons, key=lambda weapon: weapon != first)


def _effect(world: OttWorld, blow: Blow, weapon: Entity, picks_the_line: bool) -> Rule[Effect]:
    """§5.1 A roll on the weapon's chart with the build's bonus, or §3.4 any line of it."""
    row = world.rules.weapons[world[Item][weapon].id]
    if picks_the_line:
        effects = [line.value for line in reversed(row.chart.lines)]
        among = {Option(effect.value, LINE, effect.label): effect for effect in effects}
        prompt = words.WHICH_LINE.format(name_of(world, blow.victim))
        return ask(world, blow.by, LINE, prompt, among, blow.victim)
    build = build_of(world, blow.by)
    bonus = Modifier(build.chart_bonus, build.name.lower())
    return roll_chart(world, blow.by, row.name, row.chart, bonus)


def _show_swing(world: OttWorld, blow: Blow, weapon: Entity, resolution: Resolution) -> None:
    applies, saved_by = resolution
    if held := world[Held].get(weapon):  # a thrown weapon has already been seen to strike
        outcome: Outcome = "lands" if applies else "clashes" if saved_by else "misses"
        world.emit(Struck(blow.by, blow.victim, outcome, world[Limb][held.arm].part == "left_arm"))
    if saved_by:
        world.emit(Blocked(blow.victim, saved_by))
