"""The order of a career. A round is a day, whose tasks wait in the Agenda."""

from game.careers.pits.components import Agenda, Stable, Task, overseer
from game.careers.pits.events import DayBegan, LastDayCame, SeasonOpened, SeasonOpenedForRenown
from game.careers.pits.rules import attendants, bouts, ending, rivals, service, stable, training
from game.careers.pits.ruleset import PitsWorld
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.world import FIGHT

# Each gives the tasks that follow from it.
_CHORES = {
    "stable": stable.manage,
    "recruit": stable.recruit,
    "train": training.train,
    "hire": attendants.hire,
    "teach": attendants.teach,
    "attend": service.attend,
}


def step(world: PitsWorld) -> CareerRule[None]:
    """§1.5 Every stable fights one bout a day. §4.2 Then rivals fight each other."""
    if not (tasks := world.fact(Agenda).tasks):
        _next_day(world)
        return
    chore, who = tasks[0]
    if chore == "bout":
        following = yield from bouts.fight(world)
        if ending.end_if_title_won(world):
            following = ()
    elif chore == "rivals":
        following = rivals.pair_off(world)
    else:
        following = yield from _CHORES[chore](world, who)
    world.put(FIGHT, Agenda((*following, *tasks[1:])))


def _next_day(world: PitsWorld) -> None:
    """§1.3 A career lasts a chosen number of days."""
    rules, day = world.rules, world.fact(Round).number
    if day and day == rules.dials["days"]:
        ending.end_the_season(world)
        return
    tasks: list[Task] = [("stable", entity) for entity in world[Stable]]
    tasks += [("rivals", FIGHT)] * rules.pits.rivals.bouts_a_day
    world.put(FIGHT, Round(day + 1), Agenda(tuple(tasks)))
    if not day and rules.challenges:
        world.emit(SeasonOpenedForRenown(FIGHT, overseer(world), rules.challenges.title_renown))
    elif not day:
        world.emit(SeasonOpened(FIGHT, overseer(world), rules.milestones.overseer))
    world.emit(DayBegan(FIGHT, day + 1))
    if stable.is_open_day(world):
        world.emit(LastDayCame(FIGHT))
