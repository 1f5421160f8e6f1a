"""One exchange: the opposed roll, and the wounds or the fate that follow."""

from typing import NamedTuple

from game.engine.body import name_of
from game.engine.events import Cast, Modifier, Struck
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Beaten, Fate, duellists, foe_of
from game.modes.almurzani.events import Floored, Spared
from game.modes.almurzani.rules.injuries import roll_for_wounds, suffer
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.rules.options import choose_fate
from game.modes.almurzani.ruleset import AlmurzaniWorld


class Lead(NamedTuple):
    winner: Entity | None = None  # None in a tie
    major: bool = False


def exchange(world: AlmurzaniWorld) -> Rule[Lead]:
    """§3.1 to §3.4"""
    first, second = duellists(world)
    world.emit(Struck(first, second, "clashes"))
    world.emit(Struck(second, first, "clashes"))
    lead = yield from opposed_roll(world)
    yield from follow_through(world, lead)
    return lead


def follow_through(world: AlmurzaniWorld, lead: Lead, untouched: bool = False) -> Rule[None]:
    """§3.2 to §3.4 The wounds, or the fate. §7.5 A winner who is `untouched` rolls for none."""
    if lead.winner and lead.major:
        yield from _major_victory(world, lead.winner)
    else:
        yield from _trade_wounds(world, lead.winner, untouched)


def opposed_roll(world: AlmurzaniWorld) -> Rule[Lead]:
    """§3.1 Each rolls and adds their modifier. §3.2, §3.3, §3.4 The lead decides, §7.4 or lands."""
    bout, (first, second) = world.rules.tables.bout, duellists(world)
    least, (tie, won, major) = bout.victory, (words.TIE, words.VICTORY_FOR, words.MAJOR_VICTORY_FOR)
    if world.rules.with_breath:
        least = world.rules.tables.breath.blow
        tie, won, major = words.PARRIED, words.BLOW_FOR, words.GREAT_BLOW_FOR

    def read(a: int, b: int) -> Lead:
        if abs(a - b) < least:
            return Lead()
        return Lead(first if a > b else second, abs(a - b) >= bout.major_victory)

    def say(lead: Lead) -> str:
        if lead.winner is None:
            return tie
        return (major if lead.major else won).format(name_of(world, lead.winner))

    casts = [
        Cast(fighter, bout.dice, (Modifier(ledger_of(world, fighter).modifier, words.MODIFIER),))
        for fighter in (first, second)
    ]
    return roll(world, words.EXCHANGE, casts, read, say, words.LEAD_NEEDED.format(least))


def _trade_wounds(world: AlmurzaniWorld, winner: Entity | None, untouched: bool) -> Rule[None]:
    """§3.2, §3.3 Both roll for wounds. §3.7 Neither's wound bears on the other's roll."""
    dying = []
    for fighter in sorted(duellists(world), key=lambda fighter: fighter != winner):
        if untouched and fighter == winner:
            continue
        foe = foe_of(world, fighter)
        harm = yield from roll_for_wounds(world, fighter, cannot_die=fighter == winner)
        world.emit(Struck(foe, fighter, "misses" if harm == "unhurt" else "lands"))
        if harm == "death":
            dying.append(fighter)  # only once their own blow is struck
        else:
            suffer(world, fighter, harm)
    for fighter in dying:
        suffer(world, fighter, "death")


def _major_victory(world: AlmurzaniWorld, winner: Entity) -> Rule[None]:
    """§3.4 The winner is unhurt, and picks the loser's fate."""
    loser = foe_of(world, winner)
    world.emit(Struck(winner, loser, "barges"))
    world.put(loser, Beaten("major_victory"))
    world.emit(Floored(loser, winner))
    harm = yield from choose_fate(world, winner)
    world.put(loser, Fate(harm))
    world.emit(Spared(loser, winner) if harm == "unhurt" else Struck(winner, loser, "lands"))
    suffer(world, loser, harm)
