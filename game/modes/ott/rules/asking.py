"""How the rules put a choice to a fighter's player."""

from collections.abc import Iterable, Mapping

from game.engine.body import seat_of
from game.engine.questions import END, Option, Rule, T, choose
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.state import is_beast
from game.modes.ott.components import Turn
from game.modes.ott.ruleset import OttWorld


def ask(
    world: OttWorld,
    fighter: Entity,
    kind: str,
    prompt: str,
    among: Mapping[Option, T],
    against: Entity | None = None,
) -> Rule[T]:
    """§3.6 On another fighter's turn, a standing order may answer.

    §11.3 Nobody plays a beast: it takes the last option, which declines an offer.
    """
    if is_beast(world, fighter):
        return [*among.values()][-1]
    turn = world[Turn].get(FIGHT)
    out_of_turn = turn is not None and turn.fighter != fighter
    return (
        yield from choose(
            seat_of(world, fighter), fighter, kind, prompt, among, out_of_turn, against
        )
    )


def offer(
    world: OttWorld, fighter: Entity, kind: str, prompt: str, options: Iterable[Option], no: str
) -> Rule[Entity | None]:
    """§3.6 Gives the target of the option picked, or None for the last one, labelled `no`."""
    among = {option: option.target for option in (*options, Option(END, END, no))}
    return ask(world, fighter, kind, prompt, among)
