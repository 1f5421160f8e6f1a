"""The gates: which monsters come, where they stand, and the clearing of a wave."""

from collections.abc import Sequence

from game.engine.appearance import Look, Outfit
from game.engine.dice import Dice
from game.engine.questions import Rule, Track
from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.common.steps.rolls import roll_among, roll_amount
from game.modes.trince import fighters, grid, words
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    floor,
    is_empty,
    run_of,
    score_of,
    taken,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Arrival, Creature, Fears, Profile, Spectator, Waves, Wounds
from game.modes.trince.events import ExtraWoundsLost, KeptWaiting, Released, WaveCleared
from game.modes.trince.rules.effects import trigger_all
from game.modes.trince.rules.floor import moving, scenery
from game.modes.trince.rules.run import draws, twists
from game.modes.trince.rules.run.crowd import add_points
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.gates.components import GatesDue


def scheduled(rules: Ruleset, number: int) -> tuple[int | str, ...] | None:
    """§2.1, §2.7 The monsters' levels or ids in a release, or None after the last on the chart."""
    return rules.releases[number - 1] if number <= len(rules.releases) else None


def endless_total(rules: Ruleset, number: int) -> int:
    """§2.6"""
    return max(1, number - rules.arena.endless_less)


def monsters_of_level(rules: Ruleset, level: int) -> list[str]:
    """§2.1 If a mod leaves none of that level, those of the nearest."""
    levels = _levels(rules)
    nearest = min(levels.values(), key=lambda other: (abs(other - level), other))
    return [monster for monster in levels if levels[monster] == nearest]


def release_wave(world: TrinceWorld) -> Rule[None]:
    """§2.1, §9.2, §15.1 The first player to reach a release rolls its monsters for everybody."""
    number, waves = run_of(world).released + 1, world.fact(Waves).monsters
    if world.rules.gates:
        world.put(arena_of(world), GatesDue())
        return
    scenery.change_floor(world)
    if len(waves) < number:
        wave = draw_wave(world, number) if world.rules.tells else (yield from _wave(world, number))
        waves = (*waves, wave)
        world.put(FIGHT, Waves(waves))
    yield from begin_wave(world, (*waves[number - 1], *added_by_rank(world, number)))


def draw_wave(
    world: TrinceWorld, number: int, added: Sequence[int] = (), gate: int = 0
) -> tuple[str, ...]:
    """§15.1, §17.5 The monsters of a release, and more of the levels added, with no roll."""
    rng = draws.stream(world, "wave", number, gate)
    return draws.settled(_wave(world.copy(), number, added), rng)


def added_by_rank(world: TrinceWorld, number: int) -> tuple[str, ...]:
    """§17.1"""
    rule, rank = world.rules.ranks, twists.rank_in_play(world)
    if not (rule and rank):
        return ()
    levels = rank.adds + (rank.adds_late if number >= rule.late_from else ())
    return draws.settled(_monsters(world.copy(), levels), draws.stream(world, "rank", number))


def extra_wounds(rules: Ruleset, number: int) -> int:
    """§2.6 For each monster of a release that has more levels than room."""
    room = rules.arena.endless_monsters * _top_level(rules)
    excess = 0 if scheduled(rules, number) else max(0, endless_total(rules, number) - room)
    return excess * rules.arena.endless_wounds


def begin_wave(
    world: TrinceWorld, wave: Sequence[str], gate: int | None = None, twist: str | None = None
) -> Rule[None]:
    """§2.1, §15.1, §15.3 The next release comes in: through this gate, if one was chosen."""
    rules, arena, run = world.rules, arena_of(world), run_of(world)
    number = run.released + 1
    _remove_the_dead(world)
    world.put(arena, replace(run, released=number, released_on=run.turn, wave_kills=0))
    world.put(arena, replace(score_of(world), shows=0))
    twisted = [*twists.of_rank(world), *filter(None, [twist])]
    if any(rules.twists[twist].scatters for twist in twisted):
        gate = None
    yield from _send(world, wave, extra_wounds(rules, number), number, gate)
    twists.start(world, twisted)
    yield from trigger_all(world, "wave_begins")


def release_extra(
    world: TrinceWorld, monster: str | None = None, same: str = "level"
) -> Rule[None]:
    """§2.5, §6.7 The monster named, or one of the last one's kind or level."""
    last = run_of(world).last_monster or world.rules.arena.first_monster
    if monster is None and same == "level":
        monster = yield from _of_level(world, world.rules.monsters[last].level)
    yield from _send(world, [monster or last])


def let_in(world: TrinceWorld, number: int | None = None) -> Rule[None]:
    """§2.3 Those at the gates take the nearest free squares, while there are any."""
    arena, queue, tracks = arena_of(world), list(run_of(world).at_the_gates), []
    while queue and len(occupied := taken(world)) < len(floor(world).squares):
        arrival = queue.pop(0)
        row, gate = world.rules.monsters[arrival.monster], floor(world).ground.gates[arrival.gate]
        profile = fighters.profile_of(arrival.monster, row)
        if arrival.extra_wounds:
            profile = replace(profile, wounds=profile.wounds + arrival.extra_wounds)
        at = next(square for square in floor(world).nearest_to(gate) if square not in occupied)
        enlarged = row.boss and arrival.monster not in world.rules.champions  # drawn large already
        outfit = Outfit(Look(row.art), "towering" if enlarged else "average")
        name = fighters.unused_name(world, arena, row.name)
        monster = fighters.spawn(world, name, profile, Creature(arena, "monster", outfit), at)
        tracks.append(Track(monster, (gate, at)))
        run = run_of(world)
        last = run.last_monster if row.boss else arrival.monster
        world.put(arena, replace(run, last_monster=last, at_the_gates=tuple(queue)))
    if tracks:
        world.emit(Released(FIGHT, tuple(tracks), number))
    if queue:
        world.emit(KeptWaiting(FIGHT, len(queue)))
    for track in tracks:
        yield from moving.arrive(world, track)


def clear_if_won(world: TrinceWorld) -> Rule[None]:
    """§2.4, §2.6, §2.8, §6.10, §6.17"""
    run, warrior = run_of(world), warrior_of(world)
    if run.cleared == run.released or run.ending or not is_empty(world):
        return
    world.put(arena_of(world), replace(run, cleared=run.released))
    if wounds_lost(world, warrior) < 0:
        world.put(warrior, Wounds(world[Profile][warrior].wounds))
        world.emit(ExtraWoundsLost(warrior))
    victory = run.released == len(world.rules.releases)
    world.emit(WaveCleared(warrior, run.released, victory))
    for who in everyone(world):
        if who in world[Spectator]:
            add_points(world, world.rules.crowd.spectator_saved, words.SPECTATOR_LIVES)
    yield from trigger_all(world, "wave_cleared")
    twists.end(world)
    if victory and world.rules.setup.scenario and not run_of(world).ending:
        world.put(arena_of(world), replace(run_of(world), ending="retired"))


def _send(
    world: TrinceWorld,
    monsters: Sequence[str],
    more_wounds: int = 0,
    number: int | None = None,
    chosen: int | None = None,
) -> Rule[None]:
    """§2.2, §17.5 Where no die is rolled for it, they spread round the walls."""
    gates, queue = list(grid.GATES), list(run_of(world).at_the_gates)
    for index, monster in enumerate(monsters):
        if chosen is not None:
            gate = chosen
        elif world.rules.tells or world.rules.gates:
            first = draws.stream(world, "side", number or -run_of(world).turn).below(len(gates))
            gate = (first + index) % len(gates)
        else:
            title = words.MONSTERS_GATE.format(world.rules.monsters[monster].name)
            gate = gates.index((yield from roll_among(world, title, gates, str.capitalize)))
        queue.append(Arrival(monster, gate, more_wounds))
    # However many a mod sends, the tunnels hold no more than the arena does.
    queue = queue[: len(floor(world).squares)]
    world.put(arena_of(world), replace(run_of(world), at_the_gates=tuple(queue), waiting=False))
    yield from let_in(world, number)


def _wave(world: TrinceWorld, number: int, added: Sequence[int] = ()) -> Rule[tuple[str, ...]]:
    """§2.1, §2.6"""
    entries = scheduled(world.rules, number) or (yield from _endless_levels(world, number))
    return (yield from _monsters(world, [*entries, *added]))


def _monsters(world: TrinceWorld, entries: Sequence[int | str]) -> Rule[tuple[str, ...]]:
    """§2.1"""
    wave = []
    for entry in entries:
        wave.append(entry if isinstance(entry, str) else (yield from _of_level(world, entry)))
    return tuple(wave)


def _levels(rules: Ruleset) -> dict[str, int]:
    """§2.7 Of the monsters that can be picked at random."""
    return {monster: row.level for monster, row in rules.monsters.items() if not row.boss}


def _top_level(rules: Ruleset) -> int:
    return max(_levels(rules).values())


def _endless_levels(world: TrinceWorld, number: int) -> Rule[list[int]]:
    """§2.6 Each level is rolled, and then raised or lowered as far as the total requires."""
    top, places = _top_level(world.rules), world.rules.arena.endless_monsters
    left, levels = min(endless_total(world.rules, number), top * places), []
    while left:
        places -= 1
        least, most = max(1, left - top * places), min(top, left)
        dice = Dice(1, most - least + 1, least - 1) if most > least else Dice(0, 1, least)
        title, why = words.MONSTERS_LEVEL, words.TO_REACH_TOTAL
        levels.append((yield from roll_amount(world, title, FIGHT, dice, unit="level", source=why)))
        left -= levels[-1]
    return levels


def _of_level(world: TrinceWorld, level: int) -> Rule[str]:
    """§2.1"""
    rows, among = world.rules.monsters, monsters_of_level(world.rules, level)
    title = words.MONSTER_OF_LEVEL.format(rows[among[0]].level)
    return roll_among(world, title, among, lambda monster: rows[monster].name)


def _remove_the_dead(world: TrinceWorld) -> None:
    arena = arena_of(world)
    for who, creature in list(world[Creature].items()):
        if creature.arena == arena and creature.role != "warrior" and not alive(world, who):
            world.destroy(who)
    world.put(warrior_of(world), Fears())
