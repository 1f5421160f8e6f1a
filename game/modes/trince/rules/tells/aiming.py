"""Monsters take their places, and show what they will do next."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.body import place
from game.engine.questions import Rule, Track
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import alive, distances_to, gap, loose_items, monsters, warrior_of
from game.modes.trince.components import Profile, Turn
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import marks, moving
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.rivals.monsters import chosen_foe, use_or_smash, wanted_item
from game.modes.trince.rules.rivals.routines import routine_of
from game.modes.trince.rules.run import champions
from game.modes.trince.rules.tells import strikes
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells import shapes
from game.modes.trince.spectacle.tells.components import Intent, Rhythm, Windup
from game.modes.trince.spectacle.tells.events import WoundUp
from game.modes.trince.spectacle.tells.table import POINTED


class Aim:
    """§11.11 How one monster weighs the squares that it could stand on, and mark."""

    def __init__(self, world: TrinceWorld, monster: Entity, marked: set[Square]) -> None:
        self.world, self.monster, self.marked = world, monster, marked
        self.start, self.target = place(world, monster), place(world, chosen_foe(world, monster))
        self.lines = lines = Sightlines(world)
        lines.cover -= {self.start}
        heedless = "mindless" in world[Profile][monster].habits
        self.allies = {place(world, ally) for ally in monsters(world) if not heedless}
        self.allies.discard(self.start)
        free = set(lines.grid.neighbours(self.target)) - lines.obstacles - set(lines.standing)
        self.ways_out = free - marked

    def windup(self, blow_id: str, at: Square) -> tuple[tuple[int, ...], Windup]:
        """The best aim from there: it covers the foe, spares allies, and bars most ways out."""
        blow = self.lines.blows[blow_id]

        def merit(windup: Windup) -> tuple[int, ...]:
            squares = self.lines.of_blow(at, windup)
            return (
                bool(squares) if blow.summons else self.target in squares,
                -len(self.allies.intersection(squares)),
                -abs(grid.apart(at, self.target) - blow.stands_off),
                len(self.ways_out.intersection(squares)),
                len(squares) if blow.summons else 0,
            )

        aims = list(self._aims(blow_id, at))
        if blow.shape in POINTED and not (blow.summons or blow.range):
            foe = shapes.offset(at, self.target)
            facing = [
                aim
                for aim in aims
                if foe in shapes.offsets(blow.shape, blow.size, (aim.across, aim.down))
            ]
            aims = facing or aims[:1]  # the others could not cover the foe, even on an empty floor
        return max([(merit(windup), windup) for windup in aims])

    def windups(self, blow_ids: Sequence[str], at: Square) -> list[Windup]:
        """None, unless the first covers the foe. The rest each bar other ways out."""
        if not blow_ids:
            return []
        (covers, *_), first = self.windup(blow_ids[0], at)
        if not covers:
            return []
        found, barred = [first], set(self.lines.of_blow(at, first))

        def merit(windup: Windup) -> tuple[int, ...]:
            fresh = set(self.lines.of_blow(at, windup)) - barred
            return bool(fresh), -len(fresh & self.allies), len(fresh & self.ways_out), len(fresh)

        for blow_id in blow_ids[1:]:
            found.append(max(self._aims(blow_id, at), key=merit))
            barred.update(self.lines.of_blow(at, found[-1]))
        return found

    def way_to_wind_up(self, blow_id: str, ways: Mapping[Square, Route]) -> Route | None:
        blow = self.lines.blows[blow_id]
        if grid.apart(self.start, self.target) == blow.stands_off == 1:
            covers, *_ = self.windup(blow_id, self.start)[0]
            if covers:
                return ways[self.start]
        furthest = max(blow.range + blow.size, blow.stands_off)
        found = []
        for at, route in ways.items():
            if grid.apart(at, self.target) <= furthest and not route.is_dangerous:
                covers, *rest = self.windup(blow_id, at)[0]
                if covers:
                    found.append((at not in self.marked, rest, -route.cost, route))
        return max(found)[-1] if found else None

    def way_to_strike(self, ways: Mapping[Square, Route]) -> Route:
        world, monster, target = self.world, self.monster, self.target
        profile, distances = world[Profile][monster], distances_to(world, target)
        if grid.apart(self.start, target) == 1 and self.start not in self.marked:
            return ways[self.start]
        wanted = min(profile.reach, world.rules.tell_numbers.keeps_off)
        spreads = {"pack", "cunning"}.intersection(profile.habits)
        room = self.lines.grid.room_from(tuple(sorted(self.allies)) if spreads else ())

        def merit(route: Route) -> tuple[float, ...]:
            at = route.path[-1]
            safe, distance = (not route.is_dangerous, at not in self.marked), grid.apart(at, target)
            near = distance <= profile.reach
            if near and target in strikes.within_reach(world, monster, at, self.lines.cover):
                return *safe, True, -abs(distance - wanted), min(room[at], 2), -route.cost
            return *safe, False, -distances[at], -at.distance(target), -route.cost

        return max(ways.values(), key=merit)

    def _aims(self, blow_id: str, at: Square) -> Iterator[Windup]:
        blow, (across, down) = self.lines.blows[blow_id], shapes.offset(at, self.target)
        if blow.shape not in POINTED:
            most = blow.range
            yield Windup(blow_id, max(-most, min(most, across)), max(-most, min(most, down)))
            return
        for x, y in grid.DIRECTIONS.values():
            if blow.summons or x * across + y * down >= 0:
                yield Windup(blow_id, x, y)


def yet_to_tell(world: TrinceWorld) -> list[Entity]:
    """§11.1"""
    silent = [monster for monster in monsters(world) if monster not in world[Intent]]
    return silent if marks.monsters_tell(world) and alive(world, warrior_of(world)) else []


def take_places(world: TrinceWorld) -> Rule[None]:
    """§11.1, §11.11 Those that have no intent move together, and then each shows one."""
    if not marks.monsters_tell(world):
        return
    for who, row in champions.present(world).items():
        if who not in world[Intent]:
            yield from champions.enter_or_change_phase(world, who, row)
    turn, movers = world.fact(Turn), []
    too_late = turn.phase == "warrior" and (turn.moved or turn.attacks)
    for monster in yet_to_tell(world):
        rhythm = world[Rhythm].get(monster, Rhythm())
        world.put(monster, replace(rhythm, tired=False))
        if rhythm.tired or too_late:
            world.put(monster, Intent(rests=True))
        else:
            movers.append(monster)
    # Great blows get the pick of the floor, and the rest keep out of their marks.
    movers.sort(key=lambda who: (not _due(world, who), gap(world, who, chosen_foe(world, who))))
    marked = set(marks.marked(world))
    moves = [_move(world, monster, marked) for monster in movers]
    moving.show_march(world, [track for track, _ in moves])
    for track, item in moves:
        there = item in loose_items(world) and place(world, item) == track.path[-1]
        if item and there and alive(world, track.entity):
            yield from use_or_smash(world, track.entity, item)
        yield from moving.arrive(world, track)
    for monster in movers:
        if alive(world, monster):
            _tell(world, monster)


def _due(world: TrinceWorld, monster: Entity) -> Sequence[str]:
    routine = routine_of(world, monster)
    return routine[world[Rhythm][monster].turns % len(routine)]


def _move(world: TrinceWorld, monster: Entity, marked: set[Square]) -> tuple[Track, Entity | None]:
    """Gives the item that it went for too. `marked` gains the squares that it means to mark."""
    aim, blows = Aim(world, monster, marked), _due(world, monster)
    ways = moving.ways(world, monster, allowance(world, monster, "move"))
    item = None if blows else wanted_item(world, monster, ways)
    if item:
        route = ways[place(world, item)]
    elif blows and (found := aim.way_to_wind_up(blows[0], ways)):
        route, at = found, found.path[-1]
        for windup in aim.windups(blows, at):
            marked.update(aim.lines.of_blow(at, windup))
    else:
        route = aim.way_to_strike(ways)
    return moving.advance(world, monster, route.path), item


def _tell(world: TrinceWorld, monster: Entity) -> None:
    """A great blow that cannot cover the foe is kept for later, and a plain attack shown."""
    aim, blows = Aim(world, monster, set(marks.marked(world))), _due(world, monster)
    windups = aim.windups(blows, aim.start)
    world.put(monster, Intent(tuple(windups)))
    if windups or not blows:
        world.put(monster, Rhythm(world[Rhythm][monster].turns + 1))
    for windup in windups:
        row = world.rules.great_blows[windup.blow]
        world.emit(WoundUp(monster, row.name, row.art))
