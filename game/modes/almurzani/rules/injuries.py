"""The wound roll, and what comes of it."""

from collections.abc import Sequence

from game.engine.body import Base, name_of
from game.engine.dice import Rng
from game.engine.events import Announced, Cast, Fell
from game.engine.questions import AGAIN, Rule
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.almurzani.components import AlmurzaniWorld, Slain, Wounds, foe_of
from game.modes.almurzani.events import Wounded
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.tables import Harm

HARM_NAMES: dict[Harm, str] = {
    "unhurt": "Unhurt",
    "minor": "Minor wound",
    "major": "Major wound",
    "permanent": "Permanent wound",
    "death": "Death",
}
_HARMS: dict[str, Harm] = {each: each for each in HARM_NAMES}


def roll_for_wounds(world: AlmurzaniWorld, fighter: Entity, cannot_die: bool) -> Rule[Harm]:
    rules, name = world.rules.book.wounds, name_of(world, fighter)
    cast = Cast(fighter, rules.dice, ledger_of(world, fighter).wound_roll)
    if cannot_die and all(rules.chart[total] == "death" for total in _totals(cast)):
        words = f"Every roll would kill {name}, but a winner cannot die."
        world.emit(Announced(fighter, words, "Too proud to die"))
        return "permanent"

    def read(total: int) -> str:
        harm = rules.chart[total]
        return AGAIN if cannot_die and harm == "death" else harm

    harm = yield from roll(
        world, f"Wounds of {name}", [cast], read, lambda each: HARM_NAMES[_HARMS[each]]
    )
    return _HARMS[harm]


def _totals(cast: Cast) -> range:
    dice = cast.dice
    return range(cast.total((1,) * dice.count), cast.total((dice.sides,) * dice.count) + 1)


def suffer(world: AlmurzaniWorld, fighter: Entity, harm: Harm) -> None:
    rules, wounds = world.rules.book.wounds, world[Wounds][fighter]
    if harm == "death":
        world.put(fighter, Slain())
        world.strip(fighter, Base)
        world.emit(Fell(fighter, foe_of(world, fighter), _any_of(world, fighter, rules.deaths)))
    elif harm != "unhurt":
        described, had = rules.kind(harm).descriptions, {each.words for each in wounds.all}
        fresh = [words for words in described if words not in had] or described
        wound = Wound(harm, _any_of(world, fighter, fresh))
        world.change(fighter, Wounds, taken=(*wounds.taken, wound))
        world.emit(Wounded(fighter, wound))


def _any_of(world: AlmurzaniWorld, fighter: Entity, words: Sequence[str]) -> str:
    """Words change no rule, so they cost no die."""
    rng = Rng.of(world.rules.setup.seed, fighter, len(world[Wounds][fighter].taken))
    return words[rng.below(len(words))]
