"""The floor: how it changes between waves, and what its pieces do to whoever meets them."""

from collections.abc import Mapping

from game.content.schema import LARGEST
from game.engine.body import Name, Position, place
from game.engine.dice import Rng
from game.engine.point import Path
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    floor,
    hazards,
    loose_items,
    obstacles,
    open_square,
    run_of,
    scenery_of,
)
from game.modes.trince.components import Creature, Profile
from game.modes.trince.grid import Square
from game.modes.trince.rules import injuries
from game.modes.trince.rules.gear import weapons
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork import table as footwork
from game.modes.trince.spectacle.scenery.components import InPit, Piece, Scenery
from game.modes.trince.spectacle.scenery.events import FloorChanged, PortcullisDropped, Swallowed
from game.modes.trince.spectacle.scenery.table import LAYOUTS, PIECES, Layout, PieceKind


def kind_of(world: TrinceWorld, piece: Piece) -> PieceKind:
    """§13.3"""
    return world.rules.tables[PIECES][piece.kind]


def pieces(world: TrinceWorld) -> tuple[Piece, ...]:
    """§13.3"""
    scenery = scenery_of(world)
    return scenery.pieces if scenery else ()


def pieces_working_as(world: TrinceWorld, mechanism: str) -> list[Piece]:
    """§13.5"""
    kinds = world.rules.tables[PIECES]
    return [piece for piece in pieces(world) if kinds[piece.kind].mechanism == mechanism]


def change_floor(world: TrinceWorld) -> None:
    """§13.1 Sets the floor for the next release, unless that is done already."""
    release, scenery = run_of(world).released + 1, scenery_of(world)
    if not world.rules.scenery or (scenery and scenery.release == release):
        return
    layouts, seen = world.rules.tables[LAYOUTS], list[str]()
    # From the seed and not by a roll, so that every player of one seed meets the same floors.
    rng = Rng.of(world.rules.setup.seed, "floors")
    for number in range(1, release + 1):
        among = _least_seen(layouts, seen, number)
        seen.append(among[rng.below(len(among))])
    set_floor(world, seen[-1])


def set_floor(world: TrinceWorld, layout_id: str) -> None:
    """§13.2 What lies where a solid piece comes up is pushed aside."""
    layout, kinds = world.rules.tables[LAYOUTS][layout_id], world.rules.tables[PIECES]
    for piece in pieces(world):
        world.destroy(piece.entity)
    plan = _fit(world, layout)
    laid = [Piece(world.spawn(Name(kinds[kind].name)), kind, at) for at, kind in plan.items()]
    release = run_of(world).released + 1
    world.put(arena_of(world), Scenery(layout_id, release, tuple(laid)))
    for thing in (*loose_items(world), *weapons.lying(world)):
        world.put(thing, Position(open_square(world, place(world, thing))))
    world.emit(FloorChanged(FIGHT, layout.name, layout.help))


def cross(world: TrinceWorld, who: Entity, path: Path) -> Rule[None]:
    """§13.4 Each square of spikes that a move or a slide entered takes effect."""
    scenery = scenery_of(world)
    if not scenery or "flies" in world[Profile][who].habits:
        return
    for square in path[1:]:
        if square in obstacles(world).dangers:
            piece = next(piece for piece in scenery.pieces if piece.at == square)
            yield from _suffer(world, who, kind_of(world, piece))


def is_big(world: TrinceWorld, who: Entity) -> bool:
    """§12.2, §13.3 Nobody but a monster is ever small."""
    profile, level = world[Profile][who], world.rules.tables[footwork.RULE].big_from_level
    row = world.rules.monsters.get(profile.id)
    return (
        world[Creature][who].role != "monster" or profile.level >= level or bool(row and row.boss)
    )


def is_pit(world: TrinceWorld, entity: Entity | None) -> bool:
    """§13.3"""
    return any(kind_of(world, piece).swallows for piece in pieces(world) if piece.entity == entity)


def run_into(
    world: TrinceWorld, who: Entity, struck: Entity | None, by: Entity | None = None
) -> Rule[bool]:
    """§13.3, §13.5 Gives whether `struck` is a piece with a way of its own to hurt."""
    piece = next((piece for piece in pieces(world) if piece.entity == struck), None)
    if piece is None or not alive(world, who):
        return False
    kind = kind_of(world, piece)
    if kind.swallows and "flies" in world[Profile][who].habits:
        return True
    if kind.swallows and not is_big(world, who):
        world.put(who, Position(piece.at))
        world.emit(Swallowed(who, piece.at))
        world.put(who, InPit())
        yield from injuries.hurt(world, who, LARGEST, by or FIGHT, showy=True, cause=kind.name)
        return True
    yield from _suffer(world, who, kind, by)
    if kind.mechanism == "lever" and not lever_wait(world):
        yield from drop_portcullis(world, by or who, piece.entity)
    return bool(kind.steps)


def lever_wait(world: TrinceWorld) -> int:
    """§13.5 The turns until a lever works again."""
    scenery = scenery_of(world)
    return max(0, scenery.lever_ready_on - run_of(world).turn) if scenery else 0


def under_portcullis(world: TrinceWorld) -> dict[Entity, Piece]:
    """§13.5"""
    hanging = {piece.at: piece for piece in pieces_working_as(world, "portcullis")}
    return {who: hanging[at] for who in everyone(world) if (at := place(world, who)) in hanging}


def drop_portcullis(world: TrinceWorld, by: Entity, lever: Entity) -> Rule[None]:
    """§13.5 Every portcullis falls on whoever is under it."""
    scenery, rule = scenery_of(world), world.rules.scenery
    assert scenery and rule
    ready_on = run_of(world).turn + rule.lever_turns
    world.put(arena_of(world), replace(scenery, lever_ready_on=ready_on))
    squares = tuple(piece.at for piece in pieces_working_as(world, "portcullis"))
    world.emit(PortcullisDropped(by, lever, squares))
    for who, piece in under_portcullis(world).items():
        yield from _suffer(world, who, kind_of(world, piece), by)


def _suffer(
    world: TrinceWorld, who: Entity, kind: PieceKind, by: Entity | None = None
) -> Rule[None]:
    """§13.3"""
    if kind.steps and alive(world, who):
        yield from follow(world, kind.steps, Context(who, by, cause=kind.name))


def _least_seen(layouts: Mapping[str, Layout], seen: list[str], release: int) -> list[str]:
    """§13.1 If a mod leaves none for so early a release, its earliest will do."""
    release = max(release, min(layout.from_release for layout in layouts.values()))
    due = [layout_id for layout_id in layouts if layouts[layout_id].from_release <= release]
    fewest = min(map(seen.count, due))
    return [layout_id for layout_id in due if seen.count(layout_id) == fewest]


def _fit(world: TrinceWorld, layout: Layout) -> dict[Square, str]:
    """§13.2 The kind of piece for each square, less those that cannot come up."""
    grid, kinds = floor(world), world.rules.tables[PIECES]
    by_sign = {kind.sign: kind_id for kind_id, kind in kinds.items()}
    drawn = {at: by_sign[sign] for at, sign in layout.fitted_to(grid.side).items()}
    spared = {*grid.gateways, *(place(world, who) for who in everyone(world))}
    for laid in hazards(world).values():
        if laid.until is None and not world.rules.hazards[laid.hazard].hidden:
            spared.update(laid.squares)
    plan = {at: kind for at, kind in drawn.items() if at not in spared}
    for at, kind in drawn.items():
        if not kinds[kind].is_in_the_way:
            plan[at] = kind
        elif at in spared and kinds[kind].mechanism:
            free = (to for to in grid.nearest_to(at) if not (to in spared or to in drawn | plan))
            plan |= dict.fromkeys([*free][:1], kind)
    in_the_way = [at for at in plan if kinds[plan[at]].is_in_the_way]
    if grid.cut_off(frozenset(in_the_way)):
        standing = frozenset[Square]()
        for at in in_the_way:
            if grid.cut_off(standing | {at}):
                del plan[at]
            else:
                standing |= {at}
    return plan
