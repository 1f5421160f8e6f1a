"""Between exchanges: going on, surrendering, and agreeing to stop."""

from game.engine.body import name_of, seat_of
from game.engine.events import Announced
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import AlmurzaniWorld, Beaten, Waiting, duellists, foe_of
from game.modes.almurzani.events import Surrendered
from game.modes.almurzani.odds import percent, prospects
from game.modes.almurzani.rules.modifiers import ledger_of

SALUTE, PARLEY = "salute", "parley"
FIGHT_ON, OFFER, AGREE, SURRENDER = "fight_on", "offer_stop", "agree_stop", "surrender"


def call(world: AlmurzaniWorld) -> None:
    """The lower modifier speaks first."""
    order = sorted(duellists(world), key=lambda each: ledger_of(world, each).modifier)
    world.put(FIGHT, Waiting(tuple(order)))


def speak(world: AlmurzaniWorld) -> Rule[None]:
    waiting = world.fact(Waiting)
    fighter, rest = waiting.fighters[0], waiting.fighters[1:]
    foe, name = foe_of(world, fighter), name_of(world, fighter)
    pick: Pick = (
        yield _parley(world, fighter) if world.fact(Round).number else _salute(world, fighter)
    )
    world.change(FIGHT, Waiting, fighters=rest)
    if pick.id == SURRENDER:
        world.put(fighter, Beaten("surrender"))
        world.emit(Surrendered(fighter))
        crown(world, foe, f"{name} surrenders.")
    elif pick.id == OFFER:
        # If it is turned down, whoever made it may still surrender.
        world.put(FIGHT, Waiting((foe, fighter), fighter))
        world.emit(Announced(fighter, f"{name} offers to stop.", "Enough?"))
    elif pick.id == AGREE:
        world.emit(Announced(fighter, f"{name} agrees.", "Enough."))
        end_fight(world, Result((), "A draw", "They agree to stop."), ())
    elif waiting.offered_by == foe:
        world.emit(Announced(fighter, f"{name} will not stop.", "No!"))


def crown(world: AlmurzaniWorld, winner: Entity, reason: str) -> None:
    result = Result((seat_of(world, winner),), f"{name_of(world, winner)} wins", reason)
    end_fight(world, result, (winner,))


def _salute(world: AlmurzaniWorld, fighter: Entity) -> Choice:
    """Nothing to decide, but time to read both sums before a die is thrown."""
    prompt, foe = f"{name_of(world, fighter)}, are you ready?", foe_of(world, fighter)
    options = (Option(FIGHT_ON, SALUTE, "Cross blades"),)
    return Choice(seat_of(world, fighter), fighter, SALUTE, prompt, options, against=foe)


def _parley(world: AlmurzaniWorld, fighter: Entity) -> Choice:
    foe, offered_by = foe_of(world, fighter), world.fact(Waiting).offered_by
    chances, options, barred = prospects(world, fighter), [Option(FIGHT_ON, PARLEY, "Fight on")], []
    if offered_by == foe:
        options.append(Option(AGREE, PARLEY, "Agree to stop"))
    elif offered_by or not world.rules.with_stops:
        refusal = "It has been turned down." if offered_by else "This bout must have a winner."
        barred.append(Option(OFFER, PARLEY, "Offer to stop", refusal=refusal))
    else:
        options.append(Option(OFFER, PARLEY, "Offer to stop"))
    options.append(Option(SURRENDER, PARLEY, "Surrender"))
    prompt = (
        f"The next exchange kills {name_of(world, fighter)} {percent(chances.dies)} of the time"
    )
    if chances.at_mercy:
        prompt += f", or {percent(chances.dies - chances.at_mercy)} if shown mercy"
    seat = seat_of(world, fighter)
    return Choice(seat, fighter, PARLEY, f"{prompt}.", tuple(options), tuple(barred), against=foe)
