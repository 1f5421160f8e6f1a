"""Every Choice of a bout."""

from fractions import Fraction

from game.engine.body import name_of, seat_of
from game.engine.questions import Choice, Option, Rule, choose
from game.engine.world import Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Waiting, foe_of
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import Harm

SALUTE, PARLEY, GAMBIT, FATE = "salute", "parley", "gambit", "fate"  # kinds of Choice
FIGHT_ON, OFFER, AGREE, SURRENDER = "fight_on", "offer_stop", "agree_stop", "surrender"
_FATES = {Option(harm, FATE, label): harm for harm, label in words.FATES.items()}


def salute(world: AlmurzaniWorld, fighter: Entity) -> Choice:
    """§3.1 Nothing to decide, but time to read both modifiers before the first roll."""
    prompt, foe = words.READY.format(name_of(world, fighter)), foe_of(world, fighter)
    options = (Option(FIGHT_ON, SALUTE, words.CROSS_BLADES),)
    return Choice(seat_of(world, fighter), fighter, SALUTE, prompt, options, against=foe)


def after_tie(world: AlmurzaniWorld, fighter: Entity, dies: Fraction, at_mercy: Fraction) -> Choice:
    """§3.8 One stop may be offered between two exchanges. §3.9 The prompt gives the risk."""
    foe, offered_by = foe_of(world, fighter), world.fact(Waiting).offered_by
    options, barred = [Option(FIGHT_ON, PARLEY, words.FIGHT_ON)], []
    if offered_by == foe:
        options.append(Option(AGREE, PARLEY, words.AGREE))
    elif offered_by or not world.rules.with_stops:
        refusal = words.TURNED_DOWN if offered_by else words.NO_STOPS
        barred.append(Option(OFFER, PARLEY, words.OFFER, refusal=refusal))
    else:
        options.append(Option(OFFER, PARLEY, words.OFFER))
    options.append(Option(SURRENDER, PARLEY, words.SURRENDER))
    seat = seat_of(world, fighter)
    prompt = words.chance_of_dying(name_of(world, fighter), dies, at_mercy)
    return Choice(seat, fighter, PARLEY, prompt, tuple(options), tuple(barred), against=foe)


def gambit(world: AlmurzaniWorld, fighter: Entity) -> Choice:
    """§6.1"""
    gambits = world.rules.tables.gambits
    options = tuple(Option(gambit, GAMBIT, row.name) for gambit, row in gambits.items())
    seat, foe = seat_of(world, fighter), foe_of(world, fighter)
    prompt = words.PICK_A_GAMBIT.format(name_of(world, fighter))
    return Choice(seat, fighter, GAMBIT, prompt, options, against=foe, secret=True)


def choose_fate(world: AlmurzaniWorld, winner: Entity) -> Rule[Harm]:
    """§3.5"""
    loser = foe_of(world, winner)
    prompt = words.AT_MERCY.format(loser=name_of(world, loser), winner=name_of(world, winner))
    return choose(seat_of(world, winner), winner, FATE, prompt, _FATES, against=loser)
