"""What the house decides by itself: names, looks and pairings."""

from game.careers.pits.ruleset import PitsWorld
from game.careers.stories import fresh_name
from game.engine.appearance import Look
from game.engine.body import Name
from game.engine.dice import Rng

_LOOKS = 40  # skins and faces wrap round


def house_rng(world: PitsWorld, *about: object) -> Rng:
    """The same `about` gives the same numbers. It uses none of the career's dice."""
    return Rng.of("pits", world.rules.setup.seed, *about)


def newcomer(world: PitsWorld, *about: object) -> tuple[str, Look]:
    """The name and look of whoever comes to the pits next."""
    names, rng = world.rules.names, house_rng(world, "stranger", world.spawned, *about)
    body, given = (("man", names.men), ("woman", names.women))[rng.below(2)]
    # Names go round in turn, so that those who meet seldom share one.
    turn, start = len(world[Name]), house_rng(world, "names", *about)
    name = given[(start.below(len(given)) + turn) % len(given)]
    first = (start.below(len(names.bynames)) + turn + turn // len(given)) % len(names.bynames)
    bynames = names.bynames[first:] + names.bynames[:first]
    look = Look(body, rng.below(_LOOKS), rng.below(_LOOKS))
    return fresh_name(world, [f"{name} {byname}" for byname in bynames]), look
