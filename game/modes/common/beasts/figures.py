"""What the window shows of a beast, in either mode."""

from game.engine.appearance import Look, Outfit
from game.engine.body import Base, name_of, place
from game.engine.scene import Figure, Stat
from game.engine.world import Entity
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.state import NO_SIDE, BeastWorld, beast_row
from game.modes.common.beasts.table import Appetite
from game.modes.common.contact import foes

APPETITES: dict[Appetite, str] = {
    "nearest": "whoever is nearest",
    "furthest": "whoever is furthest off",
    "most_hurt": "whoever is most hurt",
    "least_hurt": "whoever is least hurt",
    "last_to_hurt_it": "whoever last hurt it, or else the nearest",
}


def beast_figure(world: BeastWorld, beast: Entity, wounds_left: int, habits: str) -> Figure:
    """The mode adds its own stats and chart. `habits` is the beast's `when`, in words."""
    row, prey, alive = beast_row(world, beast), prey_of(world, beast), beast in world[Base]
    hunts = f"It goes for {APPETITES[row.hunts]}. In a fight, it picks among those it is fighting."
    tags = [Stat("Beast", "", f"{row.about or ''} It is on no side, and cannot win.".strip())]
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
        f"Goes for {APPETITES[row.hunts]}" if alive else "Slain",
        (Stat("Hunts", name_of(world, prey) if prey else "Nobody", hunts),),
        tags=tuple(tags),
        wounds=(wounds_left if alive else 0, row.wounds),
        locked_with=foes(world, beast),
        prey=prey,
        cry=row.cry,
    )
