"""What a fight leaves: gold, Fame, gear and a line in each story."""

from dataclasses import replace

from game.careers.ladder.components import Character, LadderWorld, Player, pay
from game.careers.ladder.rules.betting import settle_bets
from game.careers.stories import Entry
from game.engine.body import Fighter, missing, name_of, seat_of
from game.engine.events import Announced
from game.engine.questions import Fought
from game.engine.rules import Result
from game.engine.world import FIGHT, Entity
from game.modes.ott.components import Slain, Tally
from game.modes.ott.fighters import kit_of


def reckon(world: LadderWorld, title: str, fought: Fought) -> None:
    fight, players = fought.world, list(world[Player])
    result = fight.fact(Result)
    characters = [world[Player][player].character for player in players]
    fame_before = [world[Character][character].fame for character in characters]
    world.emit(Announced(FIGHT, f"{title}: {result.headline}."))
    for fighter in fight[Fighter]:
        seat = seat_of(fight, fighter)
        victims = [each for each, slain in fight[Slain].items() if slain.by == fighter != each]
        lifted = max(fame_before[seat_of(fight, each)] for each in (fighter, *victims))
        words = _reward(world, players[seat], fought, fighter, lifted)
        world.emit(Announced(players[seat], f"{name_of(fight, fighter)}: {words}"))
        kills = tuple(name_of(fight, victim) for victim in victims)
        scars = tuple(part.replace("_", " ") for part in missing(fight, fighter))
        won = seat in result.winners
        world.spawn(Entry(characters[seat], title, words, won, kills, scars, fought.replay))
    settle_bets(world, [characters[seat] for seat in result.winners])


def _reward(
    world: LadderWorld, player: Entity, fought: Fought, fighter: Entity, lifted: int
) -> str:
    """`lifted` is their Fame, or that of the most famous whom they killed. Gives it in words."""
    fight, ladder, purse = fought.world, world.rules.ladder, world[Player][player]
    tally, slain = fight[Tally][fighter], fight[Slain].get(fighter)
    champion = purse.seat in fight.fact(Result).winners
    gold = tally.kills * ladder.gold.kill + champion * ladder.gold.champion
    gold += bool(slain) * ladder.gold.dying
    points = tally.kills * ladder.fame.kill + tally.limbs * ladder.fame.limb
    fame = 0 if slain else lifted + points + champion * ladder.fame.champion
    kit = kit_of(fight, fighter)
    held, worn = ((), ()) if slain else (kit.held, kit.worn)
    before = world[Character][purse.character]
    world.put(purse.character, replace(before, held=held, worn=worn, fame=fame, alive=not slain))
    world.change(player, Player, best_fame=max(purse.best_fame, fame))
    pay(world, player, gold)
    fate = f"Slain by {name_of(fight, slain.by)}" if slain else "Champion" if champion else "Lived"
    change = "rises to" if fame > before.fame else "falls to"
    renown = f", and Fame {change} {fame}" * (fame != before.fame)
    return f"{fate}. {gold or 'No'} gold{renown}."
