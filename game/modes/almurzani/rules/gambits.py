"""The house rule Gambits."""

from collections.abc import Mapping, Sequence

from game.engine.body import seat_of
from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.questions import Pick, Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import BetterGambit, Secret, duellists, foe_of
from game.modes.almurzani.events import GambitsShown
from game.modes.almurzani.rules import options
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import Gambit, Stake


def pick(world: AlmurzaniWorld, fighter: Entity) -> Rule[None]:
    """§6.1 Both pick a gambit in secret."""
    picked: Pick = yield options.gambit(world, fighter)
    world.put(fighter, Secret(picked.id))


def better_of(world: AlmurzaniWorld, picks: Mapping[Entity, str]) -> Entity | None:
    """§6.1 Whose pick beats the other's, if either does."""
    tables = world.rules.tables
    gambits: Mapping[str, Gambit | Stake]
    gambits = tables.stakes if world.rules.with_breath else tables.gambits
    for fighter, picked in picks.items():
        if picks[foe_of(world, fighter)] in gambits[picked].beats:
            return fighter
    return None


def reveal(world: AlmurzaniWorld, fighter: Entity, among: Sequence[str]) -> Rule[str]:
    """§6.1 In odds and in a bot's clone a pick may be unknown, and then each is as likely."""
    known = world[Secret].get(fighter, Secret(None)).gambit
    world.strip(fighter, Secret)
    if known in among:  # unless a table has changed since
        return str(known)
    cast = Cast(fighter, Dice(1, len(among)))
    return (yield from roll(world, words.GAMBIT, [cast], lambda face: str(among[face - 1])))


def show(world: AlmurzaniWorld) -> Rule[None]:
    """§6.1 The better pick counts for this exchange."""
    gambits, picks = world.rules.tables.gambits, {}
    for fighter in duellists(world):
        picks[fighter] = yield from reveal(world, fighter, list(gambits))
    names = {fighter: gambits[picked].name for fighter, picked in picks.items()}
    if better := better_of(world, picks):
        why = words.beats(names[better], names[foe_of(world, better)])
        world.put(FIGHT, BetterGambit(better, why))
    world.secret_shown = True
    world.emit(GambitsShown(FIGHT, tuple(names.items()), better))


def veil(world: AlmurzaniWorld, seat: int | None) -> AlmurzaniWorld:
    """§6.1 The world without the other seats' picks."""
    hidden = [fighter for fighter in world[Secret] if seat_of(world, fighter) != seat]
    if not hidden:
        return world
    world = world.copy()
    for fighter in hidden:
        world.put(fighter, Secret(None))
    return world
