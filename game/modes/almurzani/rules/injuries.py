"""The wound roll, and what comes of it."""

from collections.abc import Sequence

from game.engine.body import Base, name_of
from game.engine.dice import Rng
from game.engine.events import Cast, Fell
from game.engine.questions import AGAIN, Rule
from game.engine.rolling import roll
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Slain, Wounds, foe_of
from game.modes.almurzani.events import WinnerSurvived, Wounded
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import Harm

_HARMS: dict[str, Harm] = {harm: harm for harm in words.HARMS}  # narrows the type of a roll


def roll_for_wounds(world: AlmurzaniWorld, fighter: Entity, cannot_die: bool) -> Rule[Harm]:
    """§4.1 The wound roll. §3.3 A winner rolls again on a death, §3.6 unless every roll is one."""
    table = world.rules.tables.wounds
    cast = Cast(fighter, table.dice, ledger_of(world, fighter).wound_roll)
    if cannot_die and all(table.chart[total] == "death" for total in _totals(cast)):
        world.emit(WinnerSurvived(fighter))
        return "permanent"

    def read(total: int) -> str:
        harm = table.chart[total]
        return AGAIN if cannot_die and harm == "death" else harm

    title = words.WOUND_ROLL.format(name_of(world, fighter))
    harm = yield from roll(world, title, [cast], read, lambda harm: words.HARMS[_HARMS[harm]])
    return _HARMS[harm]


def _totals(cast: Cast) -> range:
    dice = cast.dice
    return range(cast.total((1,) * dice.count), cast.total((dice.sides,) * dice.count) + 1)


def suffer(world: AlmurzaniWorld, fighter: Entity, harm: Harm) -> None:
    """§4.1 A new wound is described unlike the fighter's others, while descriptions last."""
    table, wounds = world.rules.tables.wounds, world[Wounds][fighter]
    if harm == "death":
        world.put(fighter, Slain())
        world.strip(fighter, Base)
        world.emit(Fell(fighter, foe_of(world, fighter), _any_of(world, fighter, table.deaths)))
    elif harm != "unhurt":
        descriptions, used = table.kind(harm).descriptions, {wound.words for wound in wounds.all}
        unused = [description for description in descriptions if description not in used]
        wound = Wound(harm, _any_of(world, fighter, unused or descriptions))
        world.put(fighter, replace(wounds, taken=(*wounds.taken, wound)))
        world.emit(Wounded(fighter, wound))


def _any_of(world: AlmurzaniWorld, fighter: Entity, descriptions: Sequence[str]) -> str:
    """A description changes no rule, so it costs no die."""
    rng = Rng.of(world.rules.setup.seed, fighter, len(world[Wounds][fighter].taken))
    return descriptions[rng.below(len(descriptions))]
