"""Somebody who has fallen in from the stands."""

from functools import partial

from game.engine.appearance import Look, Outfit
from game.engine.body import place
from game.engine.questions import Rule, Track
from game.engine.rolling import HOUSE_DIE, roll
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.effects import prevented_by
from game.modes.common.steps.rolls import roll_amount
from game.modes.trince import fighters, grid, words
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    arena_of,
    carried,
    loose_items,
    monsters,
    taken,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Creature, Profile, Spectator, Turn
from game.modes.trince.events import TumbledIn
from game.modes.trince.grid import Route
from game.modes.trince.rolls import roll_square
from game.modes.trince.rules import attack, fear, using
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import moving
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.injuries import heal
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.verbs import SpectatorStep


def fall_in(world: TrinceWorld, step: SpectatorStep) -> Rule[None]:
    """§6.1, §6.16 Rolls where they land, their profile and their temper."""
    occupied = taken(world)
    at = yield from roll_square(world, words.FALLS_ON, lambda square: square not in occupied)
    if at is None:
        return
    rolled = partial(roll_amount, world, by=FIGHT, source=step.name)
    profile = Profile(
        level=1,
        move=step.move,
        strength=step.strength,
        attacks=step.attacks,
        wounds=(yield from rolled(words.WOUNDS, dice=step.wounds, least=1)),
        toughness=(yield from rolled(words.TOUGHNESS, dice=step.toughness, unit="point")),
        weapon_skill=(yield from rolled(words.WEAPON_SKILL, dice=step.weapon_skill, unit="point")),
    )
    temper = yield from roll(
        world, words.TEMPER, [HOUSE_DIE], step.temper.__getitem__, words.TEMPERS.__getitem__
    )
    arena = arena_of(world)
    creature = Creature(arena, "spectator", Outfit(Look("spectator")))
    name = fighters.unused_name(world, arena, step.name)
    who = fighters.spawn(world, name, profile, creature, at)
    world.put(who, Spectator(temper, step.heals, step.heals_on))
    world.emit(TumbledIn(who, at))
    yield from moving.arrive(world, Track(who, (at, at)))


def act(world: TrinceWorld, who: Entity) -> Rule[None]:
    """§6.16 A spectator heals, moves and fights, as their temper allows."""
    about = world[Spectator][who]
    if about.temper == "faints" or prevented_by(world, who, "turn"):
        return
    if about.temper == "heals" and world.fact(Turn).event_die >= about.heals_on:
        patient = max((who, warrior_of(world)), key=lambda creature: wounds_lost(world, creature))
        if wounds_lost(world, patient) > 0:
            heal(world, patient, (yield from roll_amount(world, words.HEALING, who, about.heals)))
    fights = about.temper != "runs"
    track = moving.advance(world, who, _way(world, who, fights).path)
    moving.show_march(world, [track])
    yield from moving.arrive(world, track)
    if fights and alive(world, who):
        yield from _fight(world, who, moved=len(track.path) > 1)


def _fight(world: TrinceWorld, who: Entity, moved: bool) -> Rule[None]:
    """§6.16 One item, at the first chance, and then any attacks that are left."""
    underfoot = [item for item in _wanted(world, who) if place(world, item) == place(world, who)]
    for item in underfoot:
        if items.gift_of(world, item).aim != "self":
            items.pick_up(world, who, item)
    spent = 0
    for item in dict.fromkeys([*underfoot, *carried(world, who)]):
        gift, attacks = items.gift_of(world, item), allowance(world, who, "attacks")
        target = using.nearest_target(world, who, gift)
        has_time = gift.takes == "nothing" or (
            attacks and not (moved and gift.takes == "whole_turn")
        )
        if target and has_time and not using.unmet_need(world, who, gift):
            spent = gift.attacks_taken(attacks)
            if target != who:
                yield from fear.face_fears(world, who)
            yield from using.use_item(world, who, item, target)
            break
    can_attack = alive(world, who) and allowance(world, who, "attacks") > spent
    if can_attack and (foes := adjacent_foes(world, who)):
        yield from fear.face_fears(world, who)
        yield from attack.attack_with_all(world, who, foes[0], spent)


def _wanted(world: TrinceWorld, who: Entity) -> list[Entity]:
    """What lies about that would help now: a remedy, or a weapon while there are monsters."""
    return [
        item
        for item in loose_items(world)
        if ((gift := items.gift_of(world, item)).aim == "self" or monsters(world))
        and not using.unmet_need(world, who, gift)
    ]


def _way(world: TrinceWorld, who: Entity, fights: bool) -> Route:
    stays = fights and adjacent_foes(world, who)
    ways = moving.ways(world, who, 0 if stays else allowance(world, who, "move"))
    threats = [place(world, monster) for monster in monsters(world)]
    wanted = [place(world, item) for item in _wanted(world, who)] if fights else []

    def merit(route: Route) -> tuple[int, ...]:
        end = route.path[-1]
        nearest = min([grid.apart(end, threat) for threat in threats], default=0)
        return not route.is_dangerous, end in wanted, -nearest if fights else nearest, -route.cost

    return max(ways.values(), key=merit)
