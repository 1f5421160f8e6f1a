"""The close of a Games, and of the campaign."""

from collections.abc import Sequence
from functools import partial

from game.careers.schools.components import Contenders, Pairing, School, Task, do_next, school_of
from game.careers.schools.rules import aftermath, draft
from game.careers.schools.ruleset import SchoolsWorld
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.events import Announced
from game.engine.questions import CareerRule, Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity


def standings(world: SchoolsWorld) -> list[Entity]:
    result = world[Result].get(FIGHT)
    winners = result.winners if result else ()
    ranks = {each: (about.seat in winners, *_score(about)) for each, about in world[School].items()}
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def _score(school: School) -> tuple[int, int, int]:
    return school.prestige, school.wins, school.rudes


def close_games(world: SchoolsWorld) -> Rule[None]:
    schools, rules, number = world[School], world.rules, world.fact(Round).number
    for school, about in schools.items():
        world.change(school, School, history=(*about.history, about.prestige))
    best = max(map(_score, schools.values()))
    level = [each for each in schools if _score(schools[each]) == best]
    over = number == rules.dials["games"] or 0 < rules.dials["prestige"] <= best[0]
    if not over and (rules.dials["games"] or number < rules.campaign.most_games):
        world.put(FIGHT, Round(number + 1))
        do_next(world, Task("open"))
    elif len(level) == 1 or not over:
        _crown(world, level, _margin(world), capped=not over)
    else:
        names = listed([name_of(world, each) for each in level])
        world.emit(Announced(FIGHT, f"{names} are level in everything, and must fight for it."))
        order = yield from roll_off(world, "Order of the draft", level, partial(name_of, world))
        _line_up(world, order)


def _margin(world: SchoolsWorld) -> str:
    first, second = (world[School][each] for each in standings(world)[:2])
    if first.prestige > second.prestige:
        return f"{first.prestige} Prestige to {second.prestige}."
    level = f"Level on {first.prestige} Prestige"
    if first.wins > second.wins:
        return f"{level}, with {first.wins} wins to {second.wins}."
    return f"{level} and on wins, with {first.rudes} freed to {second.rudes}."


def _line_up(world: SchoolsWorld, order: Sequence[Entity]) -> None:
    world[Pairing].clear()
    world.put(FIGHT, Contenders(tuple(order)))
    do_next(world, Task("put_forward", order[0]), Task("challenge", order[1]), Task("decide"))


def decide(world: SchoolsWorld) -> CareerRule[None]:
    """A deciding bout. Its winner goes to the back of the queue, and its loser is out."""
    (line,), contenders = world[Pairing], world.fact(Contenders)
    yield from aftermath.fight(world, line, "The deciding bout")
    winner = world[Pairing][line].winner
    if winner and len(contenders.schools) > 2:
        _line_up(world, (*contenders.schools[2:], school_of(world, winner)))
    elif winner:
        reason = f"{draft.billing(world, winner)} won the deciding bout."
        _crown(world, [school_of(world, winner)], reason)
    elif contenders.draws < world.rules.campaign.most_games:
        world.change(FIGHT, Contenders, draws=contenders.draws + 1)
        world.change(line, Pairing, fought=False)
        do_next(world, Task("decide"))
    else:
        _crown(world, contenders.schools, "No bout could part them.", capped=True)


def _crown(
    world: SchoolsWorld, schools: Sequence[Entity], reason: str, capped: bool = False
) -> None:
    names = listed([name_of(world, each) for each in schools])
    headline = f"The school of {names} wins" if len(schools) == 1 else f"{names} share the palm"
    seats = tuple(world[School][each].seat for each in schools)
    world.emit(Announced(FIGHT, f"The campaign is over, and the palm goes to {names}.", "Victory!"))
    end_fight(world, Result(seats, headline, reason, capped), ())
