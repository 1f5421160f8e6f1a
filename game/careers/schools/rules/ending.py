"""The close of a Games, and of the campaign."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.careers.results import leaders
from game.careers.schools import events, words
from game.careers.schools.components import Contenders, Pairing, School, Task, do_next, school_of
from game.careers.schools.rules.bouts import fight
from game.careers.schools.rules.wounds import heal_the_rested
from game.careers.schools.ruleset import SchoolsWorld
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.questions import CareerRule, Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity


def standings(world: SchoolsWorld) -> list[Entity]:
    """§4.1, §4.3 The schools, from the first to the last."""
    return sorted(world[School], key=partial(rank_of, world), reverse=True)


def rank_of(world: SchoolsWorld, school: Entity) -> tuple[int, ...]:
    """§4.3, §4.4 The higher is placed first."""
    about, result = world[School][school], world[Result].get(FIGHT)
    return (result is not None and about.seat in result.winners, *_score(about))


def _score(school: School) -> tuple[int, int, int]:
    return school.prestige, school.wins, school.rudes


def close_games(world: SchoolsWorld) -> Rule[None]:
    """§4.1, §4.2, §4.3 Opens the next Games, or names the winner, or calls for a deciding bout."""
    rules, number = world.rules, world.fact(Round).number
    for school, about in world[School].items():
        world.put(school, replace(about, history=(*about.history, about.prestige)))
    schools = world[School]
    level = leaders({school: _score(about) for school, about in schools.items()})
    games, target = rules.dials["games"], rules.dials["prestige"]
    over = number == games or 0 < target <= schools[level[0]].prestige
    if not over and (games or number < rules.campaign.most_games):
        heal_the_rested(world)
        world.put(FIGHT, Round(number + 1))
        do_next(world, Task("open"))
    elif len(level) == 1 or not over:
        first, second = (schools[school] for school in standings(world)[:2])
        _end_campaign(world, level, words.margin(first, second), capped=not over)
    else:
        world.emit(events.Tied(FIGHT, tuple(level)))
        order = yield from roll_off(world, words.DRAFT_ORDER, level, partial(name_of, world))
        _line_up(world, order)


def _line_up(world: SchoolsWorld, order: Sequence[Entity]) -> None:
    """§4.4"""
    world.strip_all(Pairing)
    world.put(FIGHT, Contenders(tuple(order)))
    do_next(world, Task("put_forward", order[0]), Task("challenge", order[1]), Task("decide"))


def decide(world: SchoolsWorld) -> CareerRule[None]:
    """§4.4 A deciding bout. Its winner goes to the back of the queue, and its loser is out."""
    (line,), contenders = world[Pairing], world.fact(Contenders)
    yield from fight(world, line, words.DECIDING_BOUT)
    winner = world[Pairing][line].winner
    if winner and len(contenders.schools) > 2:
        _line_up(world, (*contenders.schools[2:], school_of(world, winner)))
    elif winner:
        reason = words.WON_THE_DECIDER.format(words.billing(world, winner))
        _end_campaign(world, [school_of(world, winner)], reason)
    elif contenders.draws < world.rules.campaign.most_games:
        world.put(FIGHT, replace(contenders, draws=contenders.draws + 1))
        world.put(line, replace(world[Pairing][line], fought=False))
        do_next(world, Task("decide"))
    else:
        _end_campaign(world, contenders.schools, words.STILL_LEVEL, capped=True)


def _end_campaign(
    world: SchoolsWorld, schools: Sequence[Entity], reason: str, capped: bool = False
) -> None:
    names = listed([name_of(world, school) for school in schools])
    headline = words.headline(names, shared=len(schools) > 1)
    seats = tuple(world[School][school].seat for school in schools)
    world.emit(events.CampaignWon(FIGHT, names))
    end_fight(world, Result(seats, headline, reason, capped), ())
