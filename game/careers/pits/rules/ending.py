"""How a career is won."""

from game.careers.career import NO_LIMIT
from game.careers.pits import words
from game.careers.pits.components import Gladiator, Stable, overseer
from game.careers.pits.ruleset import PitsWorld
from game.careers.results import leaders
from game.engine.body import name_of
from game.engine.rules import Result, Round, end_fight


def end_if_title_won(world: PitsWorld) -> bool:
    """§5.4 The first stable to take the title wins, §5.5 unless there is no limit of days."""
    about = world[Gladiator][overseer(world)]
    if about.seat is None or world.rules.dials["days"] == NO_LIMIT:
        return False
    headline = words.IS_OVERSEER.format(name_of(world, overseer(world)))
    reason = words.WINS_BY_DAY.format(wins=about.wins, day=world.fact(Round).number)
    end_fight(world, Result((about.seat,), headline, reason), ())
    return True


def wins_of(world: PitsWorld, seat: int) -> tuple[int, int]:
    """§5.4 Those of the stable's best gladiator, living or dead, and those of them all."""
    wins = [about.wins for about in world[Gladiator].values() if about.seat == seat]
    return max(wins), sum(wins)


def end_the_season(world: PitsWorld) -> None:
    """§5.4 The days have run out. A lone stable wins only by the title. §7.6 Renown."""
    scores = {
        stable: (about.renown, wins_of(world, about.seat))
        for stable, about in world[Stable].items()
    }
    renown, wins = zip(*sorted(scores.values(), reverse=True), strict=True)
    winners, reason = leaders(scores), words.margin(wins)
    if len(scores) > 1 and renown[0] > renown[1]:
        reason = words.BY_RENOWN.format(*renown)
    elif len(scores) == 1 and world.rules.challenges:
        reason = f"{words.RENOWN_ALONE.format(*renown)} {reason}"
    if len(scores) == 1:
        result = Result((), words.TITLE_NOT_WON, reason)
    elif len(winners) > 1:
        result = Result((), words.SEASON_LEVEL, reason)
    else:
        headline = words.SEASON_WON.format(name_of(world, winners[0]))
        result = Result((world[Stable][winners[0]].seat,), headline, reason)
    end_fight(world, result, ())
