"""Arrows, javelins and nets: who may loose one, its flight, and what it does."""

from collections.abc import Iterator

from game.board.terrain import bases, open_sand, tall_things
from game.engine.body import Base, enemies, name_of, place, standing
from game.engine.dice import D6
from game.engine.events import Announced, Blocked, Cast, ItemFell, ItemTaken, inches
from game.engine.gear import Carried, Held, Item, free_arms, held_by, lay_down, move_item
from game.engine.point import Path
from game.engine.questions import Option, Rule
from game.engine.rolling import at_least
from game.engine.world import Entity
from game.modes.common.contact import foes, gap
from game.modes.common.slides import MISSILE_RADIUS, fly, why_blocked
from game.modes.warhammer.blows import Link, Need
from game.modes.warhammer.components import Ammunition, Netted
from game.modes.warhammer.events import Loosed, ShotBegan
from game.modes.warhammer.fighters import warrior_of
from game.modes.warhammer.missile_table import Missile
from game.modes.warhammer.rules.attack import note_attack, receive
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.favour import applaud
from game.modes.warhammer.rules.target_numbers import needs_of_shot, to_cast_net, to_escape
from game.modes.warhammer.ruleset import WarhammerWorld

SHOOT = "shoot"
CAUGHT, _SLIPPED, _MISSED = "Caught", "Slipped", "Miss"
_WIDE, _LONG = 0.3, 2.0  # inches that a miss passes beside a base, and flies on behind it


def missile_of(world: WarhammerWorld, item: Entity) -> Missile:
    missile = world.rules.tables.gear[world[Item][item].id].missile
    assert missile
    return missile


def loaded(world: WarhammerWorld, fighter: Entity) -> list[Entity]:
    """What the fighter holds that can still be shot or thrown."""
    if not (stock := world[Ammunition]):
        return []
    return [item for item in held_by(world, fighter) if item in stock and stock[item].left]


def shots(world: WarhammerWorld, fighter: Entity) -> Iterator[Option]:
    for item in loaded(world, fighter):
        missile = missile_of(world, item)
        if foes(world, fighter) and not missile.in_contact:
            continue
        for enemy in foes(world, fighter) or enemies(world, fighter):
            label = f"{missile.verb} {name_of(world, enemy)}"
            refusal = why_no_shot(world, fighter, missile, enemy)
            yield Option(f"{SHOOT}:{item}:{enemy}", SHOOT, label, enemy, item, refusal)


def why_no_shot(world: WarhammerWorld, shooter: Entity, missile: Missile, target: Entity) -> str:
    if (apart := gap(world, shooter, target)) > missile.range:
        carries = f"the {missile.name.lower()} carries {inches(missile.range)}"
        return f"{name_of(world, target)} is {inches(apart)} away, and {carries}."
    return why_blocked(world, shooter, target)


def shoot(world: WarhammerWorld, shooter: Entity, item: Entity, target: Entity) -> Rule[None]:
    missile = missile_of(world, item)
    note_attack(world, shooter)
    if missile.snare:
        yield from _cast_net(world, shooter, item, target)
        return
    count = min(missile.volley, world[Ammunition][item].left)
    for number in range(1, count + 1):
        if target not in world[Base]:
            break
        needs = needs_of_shot(warrior_of(world, shooter), warrior_of(world, target), missile)
        world.emit(ShotBegan(shooter, target, needs, missile.name, number, count))
        landing = yield from roll_chain(world, shooter, target, needs)
        strikes = landing.link not in (Link.HIT, Link.DODGE, Link.STEP_ASIDE)
        yield from _let_fly(world, shooter, item, target, strikes)
        if landing.injury:
            applaud(world, shooter, f"{missile.name} home")
        yield from receive(world, shooter, target, landing)


def roll_net(
    world: WarhammerWorld, caster: Entity, target: Entity, hit: Need, slip: Need | None
) -> Rule[str]:
    if not (yield from at_least(world, "Cast", Cast(caster, D6), hit.face, "Hit", _MISSED)):
        return _MISSED
    cast = Cast(target, D6)
    if slip and (yield from at_least(world, slip.why, cast, slip.face, _SLIPPED, CAUGHT)):
        return _SLIPPED
    return CAUGHT


def roll_escape(world: WarhammerWorld, fighter: Entity, need: Need) -> Rule[bool]:
    return at_least(world, "Out of the net", Cast(fighter, D6), need.face, "Free", "Held")


def _cast_net(world: WarhammerWorld, caster: Entity, item: Entity, target: Entity) -> Rule[None]:
    missile, victim = missile_of(world, item), warrior_of(world, target)
    words = f"{name_of(world, caster)} casts the {missile.name.lower()}."
    world.emit(Announced(caster, words, f"{missile.name}!"))
    hit, slip = to_cast_net(warrior_of(world, caster), victim)
    fate = yield from roll_net(world, caster, target, hit, slip)
    yield from _let_fly(world, caster, item, target, fate == CAUGHT)
    if fate == _SLIPPED:
        world.emit(Blocked(target, "Slipped"))
        if victim.traits().lowest("slips_nets"):
            applaud(world, target, "Slips the net")
    elif fate == CAUGHT:
        _shake_off(world, target)
        if item not in world[Held]:
            move_item(world, item, Carried(target))
        world.put(target, Netted(item))
        applaud(world, caster, "A catch")


def _let_fly(
    world: WarhammerWorld, shooter: Entity, item: Entity, target: Entity, strikes: bool
) -> Rule[None]:
    """The dice have said whether it strikes. The board says where it stops."""
    missile, left = missile_of(world, item), world[Ammunition][item].left - 1
    start, end = place(world, shooter), place(world, target)
    if strikes:
        obstacles = [each for each in bases(world) if each.entity == target]
    else:
        obstacles = tall_things(world, shooter, target)
        aside = end.toward(start, (world[Base][target].radius + _WIDE) * (-1) ** left)
        beside = end.shifted(end.y - aside.y, aside.x - end.x)
        end = beside.toward(start, -_LONG)
    course = yield from fly(world, item, start, end, obstacles)
    path: Path = course.tracks[0].path
    if left or missile.stays_in_hand:
        world.change(item, Ammunition, left=left)
    else:
        # The last one is the item itself, which can be fetched and thrown again.
        lay_down(world, item, open_sand(world, course.end, MISSILE_RADIUS))
    gear = world.rules.tables.gear[world[Item][item].id]
    world.emit(Loosed(shooter, target, missile.art or gear.picture, path, strikes))


def struggle(world: WarhammerWorld) -> Rule[None]:
    """At the start of a round, each who is in a net tries to get out of it."""
    for fighter in standing(world):
        if fighter in world[Netted]:
            need = to_escape(warrior_of(world, fighter))
            if (yield from roll_escape(world, fighter, need)):
                _shake_off(world, fighter)


def _shake_off(world: WarhammerWorld, fighter: Entity) -> None:
    netted, at = world[Netted].get(fighter), place(world, fighter)
    world.strip(fighter, Netted)
    if netted and world[Carried].get(netted.net) == Carried(fighter):
        beside = at.shifted(0, world[Base][fighter].radius + 2 * _WIDE)
        lay_down(world, netted.net, open_sand(world, beside, MISSILE_RADIUS))
        world.emit(ItemFell(fighter, netted.net, at))


def take_up(world: WarhammerWorld, fighter: Entity, item: Entity) -> None:
    move_item(world, item, Held(free_arms(world, fighter)[0]))
    world.emit(ItemTaken(fighter, item))
