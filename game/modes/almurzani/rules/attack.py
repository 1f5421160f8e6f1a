"""One exchange: the opposed roll, and the wounds or the fate that follow."""

from typing import NamedTuple

from game.engine.body import name_of, seat_of
from game.engine.events import Cast, Modifier, Struck
from game.engine.questions import Option, Rule, choose
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.almurzani.components import AlmurzaniWorld, Beaten, duellists, foe_of
from game.modes.almurzani.events import Floored, Spared
from game.modes.almurzani.rules.injuries import roll_for_wounds, suffer
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.tables import Harm

FATE = "fate"
FATES: dict[Harm, str] = {
    "unhurt": "Spare",
    "minor": "Minor wound",
    "major": "Major wound",
    "permanent": "Permanent wound",
    "death": "Slay",
}


class Lead(NamedTuple):
    winner: Entity | None = None  # None in a tie
    major: bool = False


def opposed_roll(world: AlmurzaniWorld) -> Rule[Lead]:
    rules, (first, second) = world.rules.book.bout, duellists(world)

    def read(a: int, b: int) -> Lead:
        if abs(a - b) < rules.victory:
            return Lead()
        return Lead(first if a > b else second, abs(a - b) >= rules.major_victory)

    def say(lead: Lead) -> str:
        if lead.winner is None:
            return "A tie"
        return f"{'Major victory' if lead.major else 'Victory'} for {name_of(world, lead.winner)}"

    casts = [
        Cast(each, rules.dice, (Modifier(ledger_of(world, each).modifier, "modifier"),))
        for each in (first, second)
    ]
    return roll(world, "Exchange", casts, read, say, f"a lead of {rules.victory}")


def trade_wounds(world: AlmurzaniWorld, winner: Entity | None) -> Rule[None]:
    """After a tie or a plain victory. Neither's wound bears on the other's roll."""
    dying = []
    for fighter in sorted(duellists(world), key=lambda each: each != winner):
        foe = foe_of(world, fighter)
        harm = yield from roll_for_wounds(world, fighter, cannot_die=fighter == winner)
        world.emit(Struck(foe, fighter, "misses" if harm == "unhurt" else "lands"))
        if harm == "death":
            dying.append(fighter)  # only once their own blow is struck
        else:
            suffer(world, fighter, harm)
    for fighter in dying:
        suffer(world, fighter, "death")


def floor(world: AlmurzaniWorld, winner: Entity, major: bool) -> None:
    loser = foe_of(world, winner)
    world.put(loser, Beaten("major_victory" if major else "victory"))
    world.emit(Floored(loser, winner))


def pick_fate(world: AlmurzaniWorld, winner: Entity) -> Rule[None]:
    loser = foe_of(world, winner)
    among = {Option(harm, FATE, label): harm for harm, label in FATES.items()}
    prompt = f"{name_of(world, loser)} is at {name_of(world, winner)}’s mercy."
    harm = yield from choose(seat_of(world, winner), winner, FATE, prompt, among, against=loser)
    world.emit(Spared(loser, winner) if harm == "unhurt" else Struck(winner, loser, "lands"))
    suffer(world, loser, harm)


def exchange(world: AlmurzaniWorld) -> Rule[Lead]:
    first, second = duellists(world)
    world.emit(Struck(first, second, "clashes"))
    world.emit(Struck(second, first, "clashes"))
    lead = yield from opposed_roll(world)
    if lead.winner and lead.major:
        world.emit(Struck(lead.winner, foe_of(world, lead.winner), "barges"))
        floor(world, lead.winner, major=True)
        yield from pick_fate(world, lead.winner)
    else:
        yield from trade_wounds(world, lead.winner)
    return lead
