"""What a bout leaves: the dead, publicity, Prestige, experience and the rudis."""

from dataclasses import replace

from game.careers.schools import events, words
from game.careers.schools.components import Gladiator, Pairing, School, Task, do_next, school_of
from game.careers.schools.rules.bouts import fight
from game.careers.schools.rules.profiles import trained_scores
from game.careers.schools.ruleset import SchoolsWorld
from game.engine.body import name_of
from game.engine.events import Cast, Modifier
from game.engine.questions import CareerRule, Option, Rule, choose
from game.engine.rolling import at_least
from game.engine.rules import Round
from game.engine.world import Entity

IMPROVE = "improve"


def next_bout(world: SchoolsWorld) -> CareerRule[None]:
    """§2.5, §3.3 The next bout on the card, and Prestige for its winner."""
    card, games = world[Pairing], world.fact(Round).number
    number, line = next((n, line) for n, line in enumerate(card, 1) if not card[line].fought)
    pair = yield from fight(world, line, words.BOUT.format(games, number))
    if winner := world[Pairing][line].winner:
        school = school_of(world, winner)
        world.put(school, replace(world[School][school], wins=world[School][school].wins + 1))
        _award_prestige(world, winner, world.rules.campaign.prestige.win, words.FOR_THE_WIN)
    tasks = [Task("publicity", who) for who in pair if world[Gladiator][who].favour > 0]
    for gladiator in pair:
        world.put(gladiator, replace(world[Gladiator][gladiator], last_games=games))
        tasks += _tasks_after_a_bout(world, gladiator)
    do_next(world, *tasks, Task("bout" if number < len(card) else "close"))


def _tasks_after_a_bout(world: SchoolsWorld, gladiator: Entity) -> list[Task]:
    """§3.1, §3.5, §3.6 The dead and the freed are replaced, and others may improve."""
    about, campaign = world[Gladiator][gladiator], world.rules.campaign
    if about.fate == "dead":
        return [Task("recruit", about.school)]
    if about.survived >= campaign.rudis_after:
        return [Task("rudis", gladiator), Task("recruit", about.school)]
    return [Task("improve", gladiator)] if about.survived in campaign.improves_after else []


def publicity(world: SchoolsWorld, gladiator: Entity) -> Rule[None]:
    """§3.2"""
    campaign, favour = world.rules.campaign, world[Gladiator][gladiator].favour
    cast = Cast(gladiator, campaign.publicity.dice, (Modifier(favour, "Favour"),))
    title, need = words.PUBLICITY.format(name_of(world, gladiator)), campaign.publicity.need
    if (yield from at_least(world, title, cast, need, words.TALKED_OF, words.FORGOTTEN)):
        _award_prestige(world, gladiator, campaign.prestige.publicity, words.FOR_PUBLICITY)


def improve(world: SchoolsWorld, gladiator: Entity) -> Rule[None]:
    """§3.4"""
    about, scores = world[Gladiator][gladiator], trained_scores(world, gladiator)
    among = {
        Option(attribute, IMPROVE, f"{attribute.capitalize()} {score + 1}"): attribute
        for attribute, score in scores.items()
    }
    prompt = words.IMPROVE.format(name_of(world, gladiator), about.survived)
    gain = yield from choose(world[School][about.school].seat, gladiator, IMPROVE, prompt, among)
    world.put(gladiator, replace(about, gains=(*about.gains, gain)))
    world.emit(events.Improved(about.school, gladiator, gain.capitalize(), scores[gain] + 1))


def award_rudis(world: SchoolsWorld, gladiator: Entity) -> None:
    """§3.6"""
    school = school_of(world, gladiator)
    world.put(gladiator, replace(world[Gladiator][gladiator], fate="freed"))
    world.put(school, replace(world[School][school], rudes=world[School][school].rudes + 1))
    world.emit(events.Freed(gladiator))
    _award_prestige(world, gladiator, world.rules.campaign.prestige.rudis, words.FOR_THE_RUDIS)


def _award_prestige(world: SchoolsWorld, gladiator: Entity, amount: int, why: str) -> None:
    school = school_of(world, gladiator)
    about = world[School][school]
    world.put(school, replace(about, prestige=about.prestige + amount))
    world.emit(events.PrestigeGained(school, amount, why))
