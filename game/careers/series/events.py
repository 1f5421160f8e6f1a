"""The news of a series. `who` is a contender, or the fight."""

from game.careers.events import News
from game.engine.stored import stored
from game.engine.world import Entity


@stored("series.RackSet")
class RackSet(News):
    title: str
    arena: str
    first: Entity
    sentence = "{title} is in {arena}. {first} picks first."


@stored("series.Drafted")
class Drafted(News):
    thing: str
    sentence = "{who} takes: {thing}."


@stored("series.Spoiled")
class Spoiled(News):
    thing: str
    sentence = "{who} throws to the crowd: {thing}."


@stored("series.FightReported")
class FightReported(News):
    title: str
    headline: str
    sentence = "{title}: {headline}."


@stored("series.OneWinShort")
class OneWinShort(News):
    sentence = "One more win, and {who} takes the series."


@stored("series.DeciderCalled")
class DeciderCalled(News):
    names: str
    sentence = "{names} are level. They fight it out alone."
    heading = "A decider"
