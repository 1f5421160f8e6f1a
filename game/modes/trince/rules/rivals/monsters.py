"""The monster phase: whom each goes for, where it stands, and what its habits make of that."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.body import place
from game.engine.point import Path
from game.engine.questions import Rule, Track
from game.engine.world import Entity
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import grid
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    cover,
    distances_to,
    floor,
    foes,
    gap,
    loose_items,
    monsters,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Profile, Spectator
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules import attack, fear, using
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import moving
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.reach import can_strike, reaches
from game.modes.trince.ruleset import TrinceWorld


@dataclass
class MonsterTurn:
    """What one monster has done so far in this phase."""

    monster: Entity
    moved: int = 0
    attacks: int = 0
    paused: bool = False  # it has stopped on its way, to attack
    wanted_item: Entity | None = None
    used_item: bool = False

    def squares_left(self, world: TrinceWorld) -> int:
        return max(0, allowance(world, self.monster, "move") - self.moved)

    def can_attack(self, world: TrinceWorld) -> bool:
        return allowance(world, self.monster, "attacks") > self.attacks

    def goes_on(self, world: TrinceWorld) -> bool:
        if not (alive(world, self.monster) and alive(world, warrior_of(world))):
            return False
        return self.can_attack(world) or (self.paused and self.squares_left(world) > 0)


def monsters_act(world: TrinceWorld) -> Rule[None]:
    """§1.4, §1.6 Each moves in two parts, so that it can attack at any point of its move."""
    for monster in monsters(world):
        yield from fear.face_fears(world, monster)
    # The nearest go first, so that they do not stand in the way of the rest.
    order = sorted(
        monsters(world), key=lambda monster: gap(world, monster, chosen_foe(world, monster))
    )
    turns = [MonsterTurn(monster) for monster in order]
    yield from _move_and_attack(world, turns, may_pause=True)
    unfinished = [turn for turn in turns if turn.goes_on(world)]
    yield from _move_and_attack(world, unfinished, may_pause=False)
    yield from _draw_off(world, turns)


def _move_and_attack(world: TrinceWorld, turns: list[MonsterTurn], may_pause: bool) -> Rule[None]:
    """§1.6 All move, then all arrive, then all attack."""
    tracks = [_move(world, turn, may_pause) for turn in turns]
    moving.show_march(world, tracks)
    for turn, track in zip(turns, tracks, strict=True):
        item = turn.wanted_item
        there = item in loose_items(world) and place(world, item) == track.path[-1]
        if item and there and alive(world, turn.monster):
            turn.used_item = True
            yield from use_or_smash(world, turn.monster, item)
        yield from moving.arrive(world, track)
    for turn, track in zip(turns, tracks, strict=True):
        yield from _attack(world, turn, track.path)


def chosen_foe(world: TrinceWorld, monster: Entity) -> Entity:
    """§6.17 The nearest spectator, or else the warrior."""
    if not world[Spectator]:
        return warrior_of(world)
    spectators = [foe for foe in foes(world, monster) if foe in world[Spectator]]
    return min(spectators, key=lambda foe: gap(world, monster, foe), default=warrior_of(world))


def _move(world: TrinceWorld, turn: MonsterTurn, may_pause: bool) -> Track:
    """§1.6 One that is next to its foe stays there, unless it flies."""
    monster, foe = turn.monster, chosen_foe(world, turn.monster)
    stays = gap(world, monster, foe) == 1 and "flies" not in world[Profile][monster].habits
    ways = moving.ways(world, monster, 0 if stays else turn.squares_left(world))
    turn.wanted_item = None if turn.used_item else wanted_item(world, monster, ways)
    if turn.wanted_item:
        path = ways[place(world, turn.wanted_item)].path
    else:
        path = _best_route(world, monster, foe, ways).path
    if may_pause and turn.can_attack(world):
        whole, path = path, _up_to_attack(world, monster, foe, path)
        turn.paused = len(path) < len(whole)
    track = moving.advance(world, monster, path)
    turn.moved += len(track.path) - 1
    return track


def _up_to_attack(world: TrinceWorld, monster: Entity, foe: Entity, path: Path) -> Path:
    """§1.6 One with reach attacks as soon as it can. The rest get as far as they can first."""
    if len(path) == 1:
        return path
    reach, others = world[Profile][monster].reach, cover(world, monster)
    for victim in (foe, warrior_of(world)):
        target = place(world, victim)
        stops = [
            stop for stop, at in enumerate(path, 1) if reaches(world, at, target, reach, others)
        ]
        if stops:
            return path[: stops[0] if reach > 1 else stops[-1]]
    return path


def wanted_item(world: TrinceWorld, monster: Entity, ways: Mapping[Square, Route]) -> Entity | None:
    """§5.2 Unless next to a foe, the cunning go for potions, and those with magic for scrolls."""
    habits = world[Profile][monster].habits
    wants = {"break": "cunning" in habits, "read": "magic" in habits, "ignore": False}
    if not any(wants.values()):
        return None
    if adjacent_foes(world, monster) or effects.prevented_by(world, monster, "turn"):
        return None
    for item in loose_items(world):
        at, gift = place(world, item), items.gift_of(world, item)
        if at in ways and not ways[at].is_dangerous and wants[gift.monsters]:
            # Or it would stand for ever on a scroll that it has nobody to aim at.
            reach = {"adjacent": 1, "in_sight": floor(world).side}.get(gift.aim)
            target, others = place(world, chosen_foe(world, monster)), cover(world, monster)
            if gift.monsters == "break" or not reach or reaches(world, at, target, reach, others):
                return item
    return None


def use_or_smash(world: TrinceWorld, monster: Entity, item: Entity) -> Rule[None]:
    """§5.2"""
    gift = items.gift_of(world, item)
    target = using.nearest_target(world, monster, gift)
    if target and (gift.monsters == "read" or wounds_lost(world, monster) > 0):
        yield from using.use_item(world, monster, item, target)
    elif gift.monsters == "break":
        items.smash(world, monster, item)


def _best_route(
    world: TrinceWorld, monster: Entity, foe: Entity, ways: Mapping[Square, Route]
) -> Route:
    """§5.1, §5.2 To a safe square from which it can strike, as far off as its reach allows."""
    if len(ways) == 1:
        return ways[place(world, monster)]
    profile, target, others = world[Profile][monster], place(world, foe), cover(world, monster)
    # Packs surround their prey, and the cunning give a death-blow nobody to go on to.
    spreads = {"pack", "cunning"}.intersection(profile.habits)
    allies = [place(world, ally) for ally in monsters(world) if spreads and ally != monster]

    squares = floor(world)
    distances, room = squares.room_from((target,)), squares.room_from(tuple(allies))
    steps = distances_to(world, target)

    def merit(route: Route) -> tuple[float, ...]:
        at = route.path[-1]
        safe, distance = not route.is_dangerous, distances[at]
        if distance > profile.reach or not squares.in_sight(at, target, others):
            return safe, False, -steps[at], -at.distance(target), -route.cost
        return safe, True, distance, min(room[at], 2), -route.cost

    # Most ways end too far off to be the best, and need not be weighed in full.
    fewest = min([steps[at] for at, way in ways.items() if not way.is_dangerous])
    near = [
        way for at, way in ways.items() if steps[at] == fewest or distances[at] <= profile.reach
    ]
    return max(near, key=merit)


def _attack(world: TrinceWorld, turn: MonsterTurn, path: Path) -> Rule[None]:
    """§6.17 At its chosen foe, or failing that at the warrior."""
    monster, warrior = turn.monster, warrior_of(world)
    if not (alive(world, monster) and alive(world, warrior) and turn.can_attack(world)):
        return
    for victim in (chosen_foe(world, monster), warrior):
        if can_strike(world, monster, victim):
            if len(path) > world.rules.arena.charge and gap(world, monster, victim) == 1:
                yield from trigger(world, "charges", monster, victim)
            turn.attacks += yield from attack.attack_with_all(world, monster, victim, turn.attacks)
            return


def _draw_off(world: TrinceWorld, turns: list[MonsterTurn]) -> Rule[None]:
    """§5.2 Fliers draw off with what is left of their move."""
    tracks, warrior = [], place(world, warrior_of(world))
    for turn in turns:
        monster = turn.monster
        flies = "flies" in world[Profile][monster].habits
        if flies and alive(world, monster) and adjacent_foes(world, monster):
            squares = min(turn.squares_left(world), world.rules.arena.flit)
            route = max(
                moving.ways(world, monster, squares).values(),
                key=lambda way: (grid.apart(way.path[-1], warrior), -way.cost),
            )
            tracks.append(moving.advance(world, monster, route.path))
    moving.show_march(world, tracks)
    for track in tracks:
        yield from moving.arrive(world, track)
