"""The winner's roll on a weapon's chart, and the second weapon's after it."""

from collections.abc import Sequence
from functools import partial

from game.engine.body import Base, Limb, name_of
from game.engine.events import Modifier, Outcome, Struck
from game.engine.gear import Held, Item
from game.engine.questions import Option, Rule
from game.engine.subrules import subrule
from game.engine.world import Entity
from game.modes.common.beasts.state import beast_row, is_beast
from game.modes.common.contact import enemies_in_contact
from game.modes.common.steps import effects
from game.modes.common.steps.inches import Maiming
from game.modes.ott import words
from game.modes.ott.fighters import armless, build_of, style_of, weapon_row
from game.modes.ott.rules.asking import ask
from game.modes.ott.rules.injuries import (
    Blow,
    Resolution,
    Suffered,
    roll_chart,
    suffer,
)
from game.modes.ott.rules.moments import at_moment
from game.modes.ott.rules.shoves import knock_back
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.steps import Line, label_of
from game.modes.ott.tables import Weapon

FIRST, LINE = "first", "line"  # the kinds of Choice of a weapon, and of a line of its chart


def wound(world: OttWorld, blow: Blow, weapons: Sequence[Entity]) -> Rule[Entity | None]:
    """§6.1 Strikes with each weapon, while §6.3 the last one's effect was applied.

    §5.5, §6.4 Knock-backs wait for both rolls. §6.2 Gives a weapon that a kill left unused.
    """
    if is_beast(world, blow.by):
        yield from _maul(world, blow)
        return None
    had_no_arms = armless(world, blow.victim)
    waiting = yield from _in_order(world, blow, weapons)
    knock_backs = {}
    while waiting and blow.by in world[Base]:
        weapon = waiting.pop(0)
        line = yield from _line(world, blow, weapon, had_no_arms)
        suffered = yield from strike(world, blow, weapon, line)
        knock_backs[weapon] = suffered.knock_backs
        if blow.victim not in world[Base]:
            return waiting[0] if waiting else None
        if not suffered.anything:
            break
    for weapon, times in knock_backs.items():
        yield from _knock_back_with(world, blow, weapon, times)
    return None


def _knock_back_with(world: OttWorld, blow: Blow, weapon: Entity, times: int) -> Rule[None]:
    """§12.8 One that sweeps, in the hand, then slides the other enemies who touch its wielder."""
    style = style_of(world, weapon)
    sweeps = times and style.sweeps and weapon in world[Held]
    around = enemies_in_contact(world, blow.by) if sweeps else []
    yield from knock_back(world, blow, times, style)
    for enemy in around:
        if enemy != blow.victim:
            yield from knock_back(world, blow._replace(victim=enemy), 1, style)


@subrule
def strike(world: OttWorld, blow: Blow, weapon: Entity, line: Line) -> Rule[Suffered]:
    """§5.1 One line of a weapon's chart, and §10.9 the moments that it brings."""
    ignores, show = weapon_row(world, weapon).ignores, partial(_show_swing, world, blow, weapon)
    suffered = yield from suffer(world, blow, line, ignores, show)
    yield from at_moment(world, "hits", blow.by, blow.victim, weapon)
    if suffered.anything:
        yield from at_moment(world, "wounds", blow.by, blow.victim, weapon)
    return suffered


def _maul(world: OttWorld, blow: Blow) -> Rule[None]:
    """§11.3 A beast rolls on its own chart."""
    beast, own = blow.by, beast_row(world, blow.by).ott

    def show(resolution: Resolution) -> None:
        world.emit(Struck(beast, blow.victim, _outcome(resolution)))

    line = yield from roll_chart(world, beast, own.attack, own.chart, *chart_bonuses(world, beast))
    suffered = yield from suffer(world, blow, line, (), show)
    yield from at_moment(world, "hits", beast, blow.victim)
    if suffered.anything:
        yield from at_moment(world, "wounds", beast, blow.victim)
    yield from knock_back(world, blow, suffered.knock_backs)


def _in_order(world: OttWorld, blow: Blow, weapons: Sequence[Entity]) -> Rule[list[Entity]]:
    """§6.4 The wielder picks the order, unless the weapons are alike."""
    if len({world[Item][weapon].id for weapon in weapons}) == 1:
        return list(weapons)
    among = {}
    for weapon in weapons:
        label = words.STRIKES_FIRST.format(name_of(world, weapon))
        among[Option(f"first:{weapon}", FIRST, label, weapon)] = weapon
    first = yield from ask(world, blow.by, FIRST, words.WHICH_FIRST, among, blow.victim)
    return sorted(weapons, key=lambda weapon: weapon != first)


def _line(world: OttWorld, blow: Blow, weapon: Entity, picks_the_line: bool) -> Rule[Line]:
    """§5.1 A roll on the weapon's chart with any bonus, or §3.4 any line of it."""
    row = weapon_row(world, weapon)
    if picks_the_line:
        lines = [line.value for line in row.chart.lines]
        among = {_line_option(weapon, row, line): line for line in reversed(lines)}
        prompt = words.WHICH_LINE.format(name_of(world, blow.victim))
        return ask(world, blow.by, LINE, prompt, among, blow.victim)
    return roll_chart(world, blow.by, row.name, row.chart, *chart_bonuses(world, blow.by))


def chart_bonuses(world: OttWorld, fighter: Entity) -> list[Modifier]:
    """§5.1 The build's, and §10.7 those of effects."""
    build = build_of(world, fighter)
    gained = effects.modifiers(world, fighter, "chart_bonus") if world.rules.effects else []
    return [Modifier(build.chart_bonus, build.name.lower()), *gained]


def _line_option(weapon: Entity, row: Weapon, line: Line) -> Option:
    if isinstance(line, Maiming) and not row.ignores:
        return Option(line.value, LINE, line.label)
    face = next(other.low for other in row.chart if other.value == line)
    return Option(f"{LINE}:{face}", LINE, label_of(line), item=weapon)


def line_offered(world: OttWorld, option: Option) -> Line:
    """§3.4"""
    if option.item is None:
        return Maiming(option.id)
    return weapon_row(world, option.item).chart[int(option.id.removeprefix(f"{LINE}:"))]


def _outcome(resolution: Resolution) -> Outcome:
    return "lands" if resolution.applies else "clashes" if resolution.saved_by else "misses"


def _show_swing(world: OttWorld, blow: Blow, weapon: Entity, resolution: Resolution) -> None:
    if held := world[Held].get(weapon):  # a thrown weapon has already been seen to strike
        outcome = _outcome(resolution)
        world.emit(Struck(blow.by, blow.victim, outcome, world[Limb][held.arm].part == "left_arm"))
