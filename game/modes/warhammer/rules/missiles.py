"""Arrows, javelins and nets: their flight, and what they do."""

from dataclasses import replace

from game.board.terrain import bases, tall_things
from game.engine.body import Base, name_of, place, seat_of, standing
from game.engine.events import Blocked
from game.engine.gear import Carried, Held, Item, held_by, move_item
from game.engine.questions import Option, Rule, choose
from game.engine.world import Entity
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import foes
from game.modes.common.slides import come_to_rest, drop, fly
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.footwork.throws import note_thrown
from game.modes.warhammer import words
from game.modes.warhammer.blows import Link, Need
from game.modes.warhammer.components import Ammunition, Netted
from game.modes.warhammer.events import Loosed, NetCast, ShotBegan
from game.modes.warhammer.rows import Missile
from game.modes.warhammer.rules.attack import note_attack
from game.modes.warhammer.rules.chain import roll_chain, roll_d6
from game.modes.warhammer.rules.favour import trick_comes_off
from game.modes.warhammer.rules.injuries import after_a_hit, take_blow
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_shot, to_cast_net, to_escape
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle import words as net_words
from game.modes.warhammer.spectacle.components import Loose, Untangling
from game.modes.warhammer.spectacle.events import Untangled, UntanglingBegan
from game.modes.warhammer.words import CAUGHT, MISSED, SLIPPED, RollWords

SHOOT, NET, UNTANGLE = "shoot", "net", "untangle"
_WIDE, _LONG = 0.3, 2.0  # inches that a miss passes beside a base, and flies on behind it


def missile_of(world: WarhammerWorld, item: Entity) -> Missile:
    """schools §6.1"""
    missile = world.rules.warhammer.gear[world[Item][item].id].missile
    assert missile
    return missile


def loaded(world: WarhammerWorld, fighter: Entity) -> list[Entity]:
    """schools §6.2 What the fighter holds that can still be shot or thrown."""
    if not (stock := world[Ammunition]):
        return []
    return [item for item in held_by(world, fighter) if item in stock and stock[item].left]


def shoot(world: WarhammerWorld, shooter: Entity, item: Entity, target: Entity) -> Rule[None]:
    """schools §6.2, schools §6.3"""
    missile, gear = missile_of(world, item), world[Item][item].id
    note_attack(world, shooter)
    if missile.snare:
        yield from _cast_net(world, shooter, item, target)
        return
    count = min(missile.volley, world[Ammunition][item].left)
    for number in range(1, count + 1):
        if target not in world[Base] or shooter not in world[Base]:
            break
        needs = needs_of_shot(
            warrior_of(world, shooter), warrior_of(world, target), world.rules.warhammer.gear[gear]
        )
        world.emit(ShotBegan(shooter, target, needs, missile.name, number, count))
        landing = yield from roll_chain(world, shooter, target, needs)
        strikes = landing.link not in (Link.HIT, Link.DODGE, Link.STEP_ASIDE)
        yield from _let_fly(world, shooter, item, target, strikes)
        if strikes:
            reward(world, shooter, target, "thrown_hit")
        if landing.injury:
            trick_comes_off(world, shooter, words.shot_home(missile))
        yield from take_blow(world, shooter, target, landing, gear)


def roll_net(
    world: WarhammerWorld, caster: Entity, target: Entity, hit: Need, slip: Need | None
) -> Rule[str]:
    """schools §6.1 The cast, and any roll to slip it."""
    if not (yield from roll_d6(world, words.CAST, caster, hit.face)):
        return MISSED
    if slip and (
        yield from roll_d6(world, RollWords(slip.why, SLIPPED, CAUGHT), target, slip.face)
    ):
        return SLIPPED
    return CAUGHT


def _cast_net(world: WarhammerWorld, caster: Entity, item: Entity, target: Entity) -> Rule[None]:
    """schools §6.1, schools §7.4"""
    missile, victim = missile_of(world, item), warrior_of(world, target)
    world.emit(NetCast(caster, missile.name))
    hit, slip = to_cast_net(warrior_of(world, caster), victim)
    fate = yield from roll_net(world, caster, target, hit, slip)
    yield from _let_fly(world, caster, item, target, fate == CAUGHT)
    if fate == SLIPPED:
        world.emit(Blocked(target, SLIPPED))
        if victim.traits().lowest("slips_nets"):
            trick_comes_off(world, target, words.SLIPS_THE_NET)
    elif fate == CAUGHT:
        _free_from_net(world, target)
        if item not in world[Held]:
            move_item(world, item, Carried(target))
        world.put(target, Netted(item))
        trick_comes_off(world, caster, words.CATCH)
        reward(world, caster, target, "thrown_hit")
        yield from after_a_hit(world, caster, target, world[Item][item].id)


def _let_fly(
    world: WarhammerWorld, shooter: Entity, item: Entity, target: Entity, strikes: bool
) -> Rule[None]:
    """schools §6.4 The dice have said whether it strikes. The board says where it stops."""
    missile, left = missile_of(world, item), world[Ammunition][item].left - 1
    start, end = place(world, shooter), place(world, target)
    if strikes:
        obstacles = [base for base in bases(world) if base.entity == target]
    else:
        obstacles = tall_things(world, shooter, target)
        aside = end.toward(start, (world[Base][target].radius + _WIDE) * (-1) ** left)
        beside = end.shifted(end.y - aside.y, aside.x - end.x)
        end = beside.toward(start, -_LONG)
    course = yield from fly(world, item, start, end, obstacles)
    if left or missile.stays_in_hand:
        world.put(item, replace(world[Ammunition][item], left=left))
    else:
        # The last one is the item itself, which can be fetched and thrown again.
        come_to_rest(world, item, course.end)
        if world[Item][item].id in world.rules.warhammer.thrown:
            world.put(item, Loose())
            note_thrown(world, shooter, item)
    gear = world.rules.warhammer.gear[world[Item][item].id]
    world.emit(Loosed(shooter, target, missile.art or gear.picture, course.tracks[0].path, strikes))


def escape_nets(world: WarhammerWorld) -> Rule[None]:
    """schools §6.1 At the start of a round, each who is in a net tries to get out of it."""
    for fighter in standing(world):
        if fighter in world[Untangling]:
            world.emit(Untangled(fighter))
            _free_from_net(world, fighter)
        elif fighter in world[Netted]:
            need = to_escape(warrior_of(world, fighter))
            if need and (yield from roll_d6(world, words.ESCAPE, fighter, need.face)):
                _free_from_net(world, fighter)
            elif (yield from _would_untangle(world, fighter)):
                world.put(fighter, Untangling())
                world.emit(UntanglingBegan(fighter))


def _would_untangle(world: WarhammerWorld, fighter: Entity) -> Rule[bool]:
    """§11.7 Only a gladiator with blows to give up is asked."""
    snare, rivals = missile_of(world, world[Netted][fighter].net).snare, foes(world, fighter)
    if snare and snare.escape:
        return False
    if not rivals or is_beast(world, fighter) or not warrior_of(world, fighter).may_attack:
        return True
    among = {
        Option("fight_on", NET, net_words.FIGHT_IN_THE_NET): False,
        Option(UNTANGLE, NET, net_words.UNTANGLE): True,
    }
    seat, prompt = seat_of(world, fighter), net_words.NET_PROMPT.format(name_of(world, fighter))
    return (yield from choose(seat, fighter, NET, prompt, among, against=rivals[0]))


def _free_from_net(world: WarhammerWorld, fighter: Entity) -> None:
    netted, at = world[Netted].get(fighter), place(world, fighter)
    world.strip(fighter, Netted, Untangling)
    if netted and world[Carried].get(netted.net) == Carried(fighter):
        beside = at.shifted(0, world[Base][fighter].radius + 2 * _WIDE)
        drop(world, fighter, netted.net, at, beside)
