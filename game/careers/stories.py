"""Each fighter's name, and their story: one entry a bout."""

from collections.abc import Sequence
from itertools import count

from game.engine.body import Name
from game.engine.world import AnyWorld, Entity, component


@component("careers.Entry")
class Entry:
    fighter: Entity
    bout: str  # its title
    words: str
    won: bool
    kills: tuple[str, ...] = ()  # the names of the slain
    scars: tuple[str, ...] = ()
    replay: str = ""


def story_of(world: AnyWorld, fighter: Entity) -> list[Entry]:
    return [entry for entry in world[Entry].values() if entry.fighter == fighter]


def fresh_name(world: AnyWorld, names: Sequence[str]) -> str:
    """The first name that nobody has had. When they run out, they come round again, numbered."""
    taken = {name.text for name in world[Name].values()}
    candidates = (name if n == 1 else f"{name} {n}" for n in count(1) for name in names)
    return next(name for name in candidates if name not in taken)
