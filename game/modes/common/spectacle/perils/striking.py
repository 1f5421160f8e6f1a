"""Marks count down, and their perils strike."""

from dataclasses import replace

from game.board.geometry import clearance, middle, nearest_on
from game.engine.appearance import Footprint
from game.engine.body import Base, name_of, place, standing
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.rules import Result
from game.engine.world import FIGHT, Entity
from game.modes.common import laying
from game.modes.common.beasts.releasing import release
from game.modes.common.marks import Marked
from game.modes.common.sides import one_side_is_left
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.footwork.pitfalls import make_wary
from game.modes.common.spectacle.perils.events import PerilActs, PerilStruck
from game.modes.common.spectacle.perils.marking import Counting, PerilWorld, vocabulary_of
from game.modes.common.spectacle.perils.places import leaves_a_way_round
from game.modes.common.spectacle.perils.tables import PERILS, Peril
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.common.terrain import TERRAIN


def count_down(world: PerilWorld) -> Rule[None]:
    """spectacle §2.3 After a fighter's turn, or a melee. Nothing strikes a fight that is won."""
    if not world[Counting]:
        return
    world.strip(FIGHT, Counting)
    for mark in list(world[Marked]):
        marked = world[Marked][mark]  # an earlier strike may have added to it
        if marked.turns > 1:
            world.put(mark, replace(marked, turns=marked.turns - 1))
        elif not (world[Result] or one_side_is_left(world)):
            yield from _strike(world, mark)


def _strike(world: PerilWorld, mark: Entity) -> Rule[None]:
    """spectacle §2.2, spectacle §2.6 The mark keeps its name, which the log still needs."""
    marked, name = world[Marked][mark], name_of(world, mark)
    peril, footprint = world.rules.tables[PERILS][marked.peril], marked.footprint
    caught = [who for who in standing(world) if clearance(footprint, place(world, who)) < 0]
    caught.sort(key=lambda who: footprint.start.distance(place(world, who)))
    origins = {who: _origin(peril, footprint, place(world, who)) for who in caught}
    contexts = [
        Context(who, dict(marked.shoved).get(who), name, name, origins[who]) for who in caught
    ]
    world.strip(mark, Marked)
    world.emit(PerilStruck(mark, footprint, peril.art, peril.sound, tuple(caught)))
    for context in contexts:
        if context.other:
            reward(world, context.other, context.target, "hazard")
    for context in contexts if peril.scatters else ():
        if context.target in world[Base]:
            origin = origins[context.target]
            yield from vocabulary_of(world).shove(world, context, origin, peril.scatters)
    for context in contexts if peril.steps else ():
        if context.target in world[Base]:
            world.emit(PerilActs(mark, context.target))
            yield from follow(world, peril.steps, context)
    if peril.leaves:
        _leave(world, peril.leaves, footprint, peril.lasts, caught)
    if marked.beast:
        release(world, marked.beast, middle(footprint).rounded())


def _origin(peril: Peril, footprint: Footprint, victim: Point) -> Point:
    """Where the blow comes from."""
    start, end = footprint.start, footprint.end
    if start == end:
        return start if start != victim else start.shifted(0, -1)
    back = -1 if end.x > start.x else 1
    if peril.toward == "along":
        return victim.shifted(back, 0)
    return victim.shifted(back / 2, 1 if victim.y < nearest_on(start, end, victim).y else -1)


def _leave(
    world: PerilWorld, kind_id: str, mark: Footprint, rounds: int, caught: list[Entity]
) -> None:
    """spectacle §2.8 Those on it only make way. spectacle §1.8 The `caught` have had their fall."""
    kind = world.rules.tables[TERRAIN][kind_id]
    if "walks" not in kind.blocks:
        laying.lay(world, kind_id, mark, rounds)
        return
    footprint = replace(mark, radius=min(mark.radius, kind.radius))
    if leaves_a_way_round(world, footprint):
        for fighter, piece in laying.lay(world, kind_id, footprint, rounds):
            if piece and kind.pitfall and fighter in caught:
                make_wary(world, fighter, piece)
