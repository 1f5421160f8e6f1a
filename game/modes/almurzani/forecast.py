"""The odds that a player is shown before they answer."""

from game.engine.body import name_of
from game.engine.questions import Choice, Pick
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.almurzani.components import Condition, foe_of
from game.modes.almurzani.rules.chances import (
    chances_of,
    odds_of_blows,
    odds_of_leads,
    with_better_gambit,
)
from game.modes.almurzani.rules.gambits import better_of
from game.modes.almurzani.rules.options import FIGHT_ON, GAMBIT
from game.modes.almurzani.rules.stakes import affordable
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.words import percent


def of_pick(world: AlmurzaniWorld, choice: Choice, pick: Pick) -> Forecast | None:
    if choice.kind == GAMBIT and world.rules.with_breath:
        offered = choice.option(pick) and pick.id in world.rules.tables.stakes
        return _staked(world, choice.who, pick.id) if offered else None
    if choice.kind == GAMBIT:
        row = world.rules.tables.gambits[pick.id]
        return _next_exchange(
            world, choice.who, row.name, _against_each(world, choice.who, pick.id)
        )
    return _next_exchange(world, choice.who, "The next exchange") if pick.id == FIGHT_ON else None


def _staked(world: AlmurzaniWorld, fighter: Entity, picked: str) -> Forecast:
    """§7.6 A note for each gambit that the opponent has the breath for."""
    tables, foe, notes = world.rules.tables, foe_of(world, fighter), []
    for theirs in affordable(tables, world[Condition][foe].breath):
        odds = odds_of_blows(world, {fighter: picked, foe: theirs})
        mine, row = odds.of(lambda blow: blow.by == fighter), tables.stakes[theirs]
        taken, dies = (
            odds.of(lambda blow: blow.by == foe),
            odds.of(lambda blow: fighter in blow.slain),
        )
        told = f"you land {percent(mine)}, they {percent(taken)}" if mine or taken else "no blow"
        if odds.of(lambda blow: blow.by == foe and blow.ends_it):
            told += " and win"
        risk = f" Shown no mercy, you die {percent(dies)}." if dies else ""
        notes.append(f"{row.name}: {told}.{risk}")
    return Forecast(f"{tables.stakes[picked].name}, against their…", tuple(notes), ())


def _against_each(world: AlmurzaniWorld, fighter: Entity, picked: str) -> tuple[str, ...]:
    notes = []
    for theirs, row in world.rules.tables.gambits.items():
        by = better_of(world, {fighter: picked, foe_of(world, fighter): theirs})
        wins = odds_of_leads(with_better_gambit(world, by)).of(lambda lead: lead.winner == fighter)
        verb = "Meets" if by is None else "Beats" if by == fighter else "Loses to"
        notes.append(f"{verb} {row.name.lower()}: you win the roll {percent(wins)}.")
    return tuple(notes)


def _next_exchange(
    world: AlmurzaniWorld, fighter: Entity, title: str, notes: tuple[str, ...] = ()
) -> Forecast:
    odds, foe = chances_of(world, fighter), name_of(world, foe_of(world, fighter))
    if world.rules.with_gambits:
        notes += ("If both pick their gambits at random:",)
    chances = (
        Chance("You win", float(odds.wins), "good"),
        Chance("It goes on", float(odds.goes_on), "even"),
        Chance("You lose or die", float(1 - odds.wins - odds.goes_on), "bad"),
        Chance("dead of wounds", float(odds.dies - odds.at_mercy), "detail"),
        Chance(f"at {foe}’s mercy", float(odds.at_mercy), "detail"),
    )
    return Forecast(title, notes, chances)
