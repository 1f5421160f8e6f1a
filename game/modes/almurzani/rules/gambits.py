"""The house rule `gambits`."""

from game.engine.body import name_of, seat_of
from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import AlmurzaniWorld, Outwitted, Secret, duellists, foe_of
from game.modes.almurzani.events import GambitsShown

GAMBIT = "gambit"


def pick(world: AlmurzaniWorld, fighter: Entity) -> Rule[None]:
    options = tuple(
        Option(each, GAMBIT, row.name) for each, row in world.rules.book.gambits.items()
    )
    prompt, foe = f"{name_of(world, fighter)}, pick a gambit.", foe_of(world, fighter)
    picked: Pick = yield Choice(
        seat_of(world, fighter), fighter, GAMBIT, prompt, options, against=foe, secret=True
    )
    world.put(fighter, Secret(picked.id))


def show(world: AlmurzaniWorld) -> Rule[None]:
    """In odds and in a bot's clone a pick may be unknown, and then each is as likely."""
    gambits, picks = world.rules.book.gambits, {}
    ids = list(gambits)
    for fighter in duellists(world):
        known = world[Secret].pop(fighter, Secret(None)).gambit
        cast = Cast(fighter, Dice(1, len(ids)))
        picks[fighter] = known or (
            yield from roll(world, "Gambit", [cast], lambda n: str(ids[n - 1]))
        )
    better = None
    for fighter, picked in picks.items():
        theirs = picks[foe_of(world, fighter)]
        if theirs in gambits[picked].beats:
            better, words = fighter, f"{gambits[picked].name} beats {gambits[theirs].name.lower()}"
            world.put(FIGHT, Outwitted(fighter, words))
    world.secret_shown = True
    names = tuple((fighter, gambits[picked].name) for fighter, picked in picks.items())
    world.emit(GambitsShown(FIGHT, names, better))


def veil(world: AlmurzaniWorld, seat: int | None) -> AlmurzaniWorld:
    hidden = [fighter for fighter in world[Secret] if seat_of(world, fighter) != seat]
    if not hidden:
        return world
    world = world.copy()
    for fighter in hidden:
        world.put(fighter, Secret(None))
    return world
