"""Each fighter's name, and their story: one entry a bout."""

import re
from collections.abc import Sequence
from itertools import count, groupby

from game.content.faults import listed
from game.engine.body import Name
from game.engine.events import counted
from game.engine.world import AnyWorld, Entity, component

_MOST_NAMED = 2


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


def life_of(world: AnyWorld, fighter: Entity, alive: bool, record: str = "") -> str:
    """Their story in a few sentences, which end with their last bout.

    `record` is for one who has also fought bouts that the story does not hold.
    """
    if not (story := story_of(world, fighter)):
        return "Never fought."
    runs = [len(list(run)) for won, run in groupby(entry.won for entry in story) if won]
    in_a_row = f", {max(runs)} in a row" if runs and 2 < max(runs) < len(story) else ""
    wins = counted(sum(runs), "win") if runs else "No win"
    sentences = [f"{record or wins + ' in ' + counted(len(story), 'bout')}{in_a_row}."]
    if kills := [name for entry in story for name in entry.kills]:
        sentences.append(f"Slew {_some_of(kills)}.")
    if alive and (scars := [scar for entry in story for scar in entry.scars]):
        sentences.append(f"Scars: {_some_of(scars).lower()}.")
    ending = _first_sentence(world, story[-1].words)  # the rest is what the bout paid or cost
    return " ".join([*sentences, f"{story[-1].bout.replace(': ', ', ')}: {ending}."])


def _first_sentence(world: AnyWorld, words: str) -> str:
    """Without its full stop. One within a fighter's name does not end it."""
    dotted = [re.escape(name.text) for name in world[Name].values() if "." in name.text]
    found = re.match(rf"({'|'.join([*dotted, '.'])})*?(?=\. |\.?$)", words)
    return found[0] if found else words


def _some_of(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)


def fresh_name(world: AnyWorld, names: Sequence[str]) -> str:
    """The first name that nobody has had. When they run out, they come round again, numbered."""
    taken = {name.text for name in world[Name].values()}
    candidates = (name if n == 1 else f"{name} {n}" for n in count(1) for name in names)
    return next(name for name in candidates if name not in taken)
