"""Every Choice of a bout."""

from fractions import Fraction

from game.engine.body import name_of, seat_of
from game.engine.questions import Choice, Option, Rule, choose
from game.engine.world import FIGHT, Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Condition, LastBlow, Waiting, build_of, foe_of
from game.modes.almurzani.rules.stakes import affordable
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
    surrender = _surrender(world, fighter)
    (barred if surrender.refusal else options).append(surrender)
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


def staked_gambit(world: AlmurzaniWorld, fighter: Entity) -> Choice:
    """§7.2 Those that there is breath for. §7.6 After the first exchange, one may surrender."""
    tables, name = world.rules.tables, name_of(world, fighter)
    among = affordable(tables, world[Condition][fighter].breath)
    listed = [
        Option(gambit, GAMBIT, row.name)
        if gambit in among
        else Option(gambit, GAMBIT, row.name, refusal=words.OUT_OF_BREATH.format(-row.breath))
        for gambit, row in tables.stakes.items()
    ]
    listed.append(_surrender(world, fighter, "" if FIGHT in world[LastBlow] else words.NOT_BEGUN))
    return Choice(
        seat_of(world, fighter),
        fighter,
        GAMBIT,
        (words.PICK_A_GAMBIT if len(among) > 1 else words.WINDED).format(name),
        tuple([option for option in listed if not option.refusal]),
        tuple([option for option in listed if option.refusal]),
        against=foe_of(world, fighter),
        secret=len(among) > 1,
    )


def _surrender(world: AlmurzaniWorld, fighter: Entity, refusal: str = "") -> Option:
    """tournament §5.2 A slayer cannot."""
    if "slayer" in build_of(world, fighter).history.marks:
        refusal = words.NO_QUARTER
    return Option(SURRENDER, PARLEY, words.SURRENDER, refusal=refusal)


def choose_fate(world: AlmurzaniWorld, winner: Entity) -> Rule[Harm]:
    """§3.5"""
    loser = foe_of(world, winner)
    prompt = words.AT_MERCY.format(loser=name_of(world, loser), winner=name_of(world, winner))
    return choose(seat_of(world, winner), winner, FATE, prompt, _FATES, against=loser)
