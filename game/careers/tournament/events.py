"""The tournament's news."""

from game.careers.events import News
from game.careers.tournament import words
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.almurzani.fighters import Agreed


@stored("tournament.LotsDrawn")
class LotsDrawn(News):
    fighters: int
    number: int
    sentence = "{fighters} fighters draw lots for Almurzani {number}."


@stored("tournament.AdvantageAgreed")
class AdvantageAgreed(Event):
    agreed: Agreed

    def line(self, name: Namer) -> str:
        weight = self.agreed.weight.replace("_", " ")
        return f"Agreed for {name(self.who)}, {weight}: {self.agreed.words}."


@stored("tournament.ByeGiven")
class ByeGiven(News):
    title: str
    sentence = "{title}: {who} has a bye."


@stored("tournament.BoutDecided")
class BoutDecided(Event):
    loser: Entity
    title: str
    ending: words.Ending

    def line(self, name: Namer) -> str:
        return f"{self.title}: {words.report(self.ending, name(self.who), name(self.loser)).news}"


@stored("tournament.TitleDecided")
class TitleDecided(Event):
    champion: str | None
    living: int
    entered: int

    def line(self, name: Namer) -> str:
        survivors = f"{self.living} of {self.entered} fighters leave the sand alive."
        return f"{words.headline(self.champion)}. {survivors}"

    def caption(self) -> str:
        return self.champion or "No champion"


@stored("tournament.Retired")
class Retired(News):
    sentence = "{who} retires."


@stored("tournament.PupilEntered")
class PupilEntered(News):
    master: Entity
    sentence = "{who}, a pupil of {master}, enters the lists."


@stored("tournament.Rested")
class Rested(News):
    sentence = "{who} rests."


@stored("tournament.TrainedRating")
class TrainedRating(News):
    rating: str
    sentence = "{who} trains {rating}."


@stored("tournament.ScoutedFoe")
class ScoutedFoe(News):
    foe: Entity
    sentence = "{who} scouts {foe}."


@stored("tournament.ShowedMercy")
class ShowedMercy(News):
    spared: Entity
    sentence = "The crowd loves {who} for the mercy. {spared} bears a grudge."
    is_prize = True


@stored("tournament.BecameSlayer")
class BecameSlayer(News):
    sentence = "{who} is dreaded as a slayer, and will be given no quarter."
    is_prize = True


@stored("tournament.Avenged")
class Avenged(News):
    sentence = "The crowd loves {who} for ending a slayer."
    is_prize = True


@stored("tournament.Grew")
class Grew(News):
    lesson: str
    sentence = "{who} grows. {lesson}."
