"""The gates: which monsters come, where they stand, and the clearing of a wave."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.appearance import Look, Outfit
from game.engine.dice import Dice
from game.engine.events import Announced, counted
from game.engine.questions import Rule, Track
from game.engine.world import FIGHT
from game.modes.trince import fighters, grid
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    is_empty,
    run_of,
    taken,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import (
    Arrival,
    Creature,
    Nerve,
    Profile,
    Run,
    Score,
    Spectator,
    Waves,
    Wounds,
)
from game.modes.trince.events import Released, WaveCleared
from game.modes.trince.rolls import roll_among, roll_amount
from game.modes.trince.rules import effects, moving
from game.modes.trince.rules.crowd import stir
from game.modes.trince.ruleset import Ruleset, TrinceWorld


def scheduled(book: Ruleset, number: int) -> tuple[int, ...] | None:
    releases = book.arena.releases
    return releases[number - 1] if number <= len(releases) else None


def endless_total(book: Ruleset, number: int) -> int:
    return max(1, number - book.arena.endless_less)


def release_wave(world: TrinceWorld) -> Rule[None]:
    book, arena, run = world.rules, arena_of(world), run_of(world)
    number, waves = run.released + 1, world.fact(Waves).monsters
    if len(waves) < number:
        wave = []
        for level in scheduled(book, number) or (yield from _endless_levels(world, number)):
            wave.append((yield from _of_level(world, level)))
        waves = (*waves, tuple(wave))
        world.put(FIGHT, Waves(waves))
    room = book.arena.endless_monsters * _top_level(book)
    excess = 0 if scheduled(book, number) else max(0, endless_total(book, number) - room)
    _carry_out_the_dead(world)
    world.change(arena, Run, released=number, released_on=run.turn, wave_kills=0)
    world.change(arena, Score, shows=0)
    yield from _send(world, waves[number - 1], excess * book.arena.endless_wounds, number)


def release_extra(
    world: TrinceWorld, monster: str | None = None, same: str = "level"
) -> Rule[None]:
    last = run_of(world).last_monster or world.rules.arena.first_monster
    if monster is None and same == "level":
        monster = yield from _of_level(world, world.rules.monsters[last].level)
    yield from _send(world, [monster or last])


def let_in(world: TrinceWorld, number: int | None = None) -> Rule[None]:
    """Those at the gates take the nearest free squares, while there are any."""
    arena, queue, tracks = arena_of(world), list(run_of(world).at_the_gates), []
    while queue and len(occupied := taken(world)) < len(grid.SQUARES):
        arrival = queue.pop(0)
        row, gate = world.rules.monsters[arrival.monster], grid.GROUND.gates[arrival.gate]
        profile = fighters.profile_of(arrival.monster, row)
        if arrival.extra_wounds:
            profile = replace(profile, wounds=profile.wounds + arrival.extra_wounds)
        at = next(each for each in grid.nearest_to(gate) if each not in occupied)
        monster = fighters.spawn(
            world,
            fighters.unused_name(world, arena, row.name),
            profile,
            Creature(arena, "monster", Outfit(Look(row.art))),
            at,
        )
        tracks.append(Track(monster, (gate, at)))
        world.change(arena, Run, last_monster=arrival.monster, at_the_gates=tuple(queue))
    if tracks:
        world.emit(Released(FIGHT, tuple(tracks), number))
    if queue:
        world.emit(Announced(FIGHT, f"No room for {counted(len(queue), 'monster')} at the gates."))
    for track in tracks:
        yield from moving.arrive(world, track)


def clear_if_won(world: TrinceWorld) -> Rule[None]:
    run, warrior = run_of(world), warrior_of(world)
    if run.cleared == run.released or run.ending or not is_empty(world):
        return
    world.change(arena_of(world), Run, cleared=run.released)
    if wounds_lost(world, warrior) < 0:
        world.put(warrior, Wounds(world[Profile][warrior].wounds))
        world.emit(Announced(warrior, "The wounds gained beyond the starting number are gone."))
    victory = run.released == len(world.rules.arena.releases)
    world.emit(WaveCleared(warrior, run.released, victory))
    for who in everyone(world):
        if who in world[Spectator]:
            stir(world, world.rules.crowd.spectator_saved, "The spectator lives")
    yield from effects.trigger_all(world, "wave_cleared")


def _send(
    world: TrinceWorld, monsters: Sequence[str], extra_wounds: int = 0, number: int | None = None
) -> Rule[None]:
    gates, queue = list(grid.GATES), list(run_of(world).at_the_gates)
    for monster in monsters:
        title = f"{world.rules.monsters[monster].name}’s gate"
        gate = yield from roll_among(world, title, gates, str.capitalize)
        queue.append(Arrival(monster, gates.index(gate), extra_wounds))
    # However many a mod sends, the tunnels hold no more than the arena does.
    queue = queue[: len(grid.SQUARES)]
    world.change(arena_of(world), Run, at_the_gates=tuple(queue), waiting=False)
    yield from let_in(world, number)


def _top_level(book: Ruleset) -> int:
    return max(monster.level for monster in book.monsters.values())


def _endless_levels(world: TrinceWorld, number: int) -> Rule[list[int]]:
    """Each level is rolled, and then raised or lowered as far as the total requires."""
    top, places = _top_level(world.rules), world.rules.arena.endless_monsters
    left, levels = min(endless_total(world.rules, number), top * places), []
    while left:
        places -= 1
        least, most = max(1, left - top * places), min(top, left)
        dice = Dice(int(most > least), most - least + 1, least - (most > least))
        title, why = "Monster’s level", "to reach the total"
        levels.append((yield from roll_amount(world, title, FIGHT, dice, unit="level", source=why)))
        left -= levels[-1]
    return levels


def _of_level(world: TrinceWorld, level: int) -> Rule[str]:
    rows = world.rules.monsters
    nearest = min({row.level for row in rows.values()}, key=lambda each: (abs(each - level), each))
    among = [each for each, row in rows.items() if row.level == nearest]
    return roll_among(world, f"Level {nearest} monster", among, lambda each: rows[each].name)


def _carry_out_the_dead(world: TrinceWorld) -> None:
    arena = arena_of(world)
    for who, creature in list(world[Creature].items()):
        if creature.arena == arena and creature.role != "warrior" and not alive(world, who):
            world.destroy(who)
    world.put(warrior_of(world), Nerve())
