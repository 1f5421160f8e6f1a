"""A fight, and what it leaves: gold, Fame, gear and a line in each story."""

from dataclasses import replace

from game.careers.ladder import words
from game.careers.ladder.components import Character, Player, pay
from game.careers.ladder.events import FightReported, Rewarded
from game.careers.ladder.rules.betting import settle_bets
from game.careers.ladder.ruleset import LadderWorld
from game.careers.results import fighters_in
from game.careers.stories import Entry
from game.engine.body import missing, name_of
from game.engine.questions import CareerRule, Fought
from game.engine.rules import Result, Round
from game.engine.setup import Seat, Spec
from game.engine.world import FIGHT, Entity
from game.modes.ott.components import Slain, Tally
from game.modes.ott.fighters import kit_of


def seat_for(world: LadderWorld, character: Entity) -> Seat:
    """§1.1 A character fights with their build and their gear."""
    about = world[Character][character]
    spec = Spec((about.build, *about.held, *about.worn))
    return world.rules.seat(world, character, about.seat, about.look, spec)


def fight(world: LadderWorld) -> CareerRule[None]:
    """§4.1 Fame changes only after the fight. §4.2 A killer is lifted to the victim's old Fame."""
    title = words.FIGHT_TITLE.format(world.fact(Round).number)
    players = {about.character: player for player, about in world[Player].items()}
    characters = list(players)
    seats = [seat_for(world, character) for character in characters]
    fought: Fought = yield world.rules.bout(world, seats, title)

    bout, fighters = fought.world, fighters_in(fought, characters)
    old_fame = {fighters[character]: world[Character][character].fame for character in characters}
    world.emit(FightReported(FIGHT, title, bout.fact(Result).headline))
    for character, fighter in fighters.items():
        felled = [dead for dead, slain in bout[Slain].items() if slain.by == fighter != dead]
        victims = [dead for dead in felled if dead in old_fame]  # a beast has no Fame
        lifted = max(old_fame[famous] for famous in (fighter, *victims))
        reward = _reward(world, players[character], fought, fighter, lifted)
        world.emit(reward)
        kills = tuple(name_of(bout, victim) for victim in victims)
        scars = tuple(part.replace("_", " ") for part in missing(bout, fighter))
        story = reward.story()
        world.spawn(Entry(character, title, story, reward.champion, kills, scars, fought.replay))
    settle_bets(world, [characters[seat] for seat in bout.fact(Result).winners])


def _reward(
    world: LadderWorld, player: Entity, fought: Fought, fighter: Entity, lifted: int
) -> Rewarded:
    """§2.1 Gold. §4.1, §4.4 Fame, added to `lifted`. §1.4 Only survivors keep their gear."""
    bout, ladder, about = fought.world, world.rules.ladder, world[Player][player]
    tally, slain = bout[Tally][fighter], bout[Slain].get(fighter)
    champion = about.seat in bout.fact(Result).winners
    gold = tally.kills * ladder.gold.kill
    earned = tally.kills * ladder.fame.kill + tally.limbs * ladder.fame.limb
    fame = lifted + earned
    if champion:
        gold, fame = gold + ladder.gold.champion, fame + ladder.fame.champion
    before, kit = world[Character][about.character], kit_of(bout, fighter)
    if slain:
        gold += ladder.gold.dying
        after = replace(before, held=(), worn=(), fame=0, alive=False)
    else:
        after = replace(before, held=kit.held, worn=kit.worn, fame=fame)
    world.put(about.character, after)
    renown = about.renown
    if world.rules.with_renown:  # §5.6
        renown += earned if slain else fame
    world.put(player, replace(about, best_fame=max(about.best_fame, after.fame), renown=renown))
    pay(world, player, gold)
    killer = name_of(bout, slain.by) if slain else None
    return Rewarded(player, name_of(bout, fighter), killer, champion, gold, before.fame, after.fame)
