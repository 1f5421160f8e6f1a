"""What the window shows of a beast, in either mode."""

from game.engine.appearance import Look, Outfit
from game.engine.body import Base, name_of, place
from game.engine.scene import Figure, Stat
from game.engine.world import Entity
from game.modes.common.beasts import words
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.state import NO_SIDE, BeastWorld, beast_row
from game.modes.common.contact import foes


def beast_figure(world: BeastWorld, beast: Entity, wounds_left: int) -> Figure:
    """The mode adds its own stats and chart."""
    row, prey, alive = beast_row(world, beast), prey_of(world, beast), beast in world[Base]
    hunts = f"{words.goes_for(row)}. {words.HOW_IT_PICKS}"
    habits = words.habits(world.rules.vocabulary.wording(world.rules.tables), row)
    tags = [Stat("Beast", "", " ".join(filter(None, (row.about, words.ON_NO_SIDE))))]
    tags += [Stat("Habits", "", habits)] if habits else []
    return Figure(
        beast,
        name_of(world, beast),
        None,
        NO_SIDE,
        place(world, beast),
        row.size / 2,
        Outfit(Look(row.art)),
        "standing" if alive else "dead",
        words.goes_for(row) if alive else "Slain",
        (Stat("Hunts", name_of(world, prey) if prey else "Nobody", hunts),),
        tags=tuple(tags),
        wounds=(wounds_left if alive else 0, row.wounds),
        locked_with=foes(world, beast),
        prey=prey,
        cry=row.cry,
    )
