"""The news of a campaign. `who` is the school that it concerns, unless the class says otherwise."""

from game.careers.events import News
from game.content.faults import listed
from game.engine.stored import stored
from game.engine.world import Entity, Namer


@stored("schools.Recruited")
class Recruited(News):
    gladiator: str  # with their type, as `words.billing` gives it
    sentence = "{who} takes on {gladiator}."


@stored("schools.GamesOpened")
class GamesOpened(News):
    number: int
    sentence = "Games {number} is proclaimed."


@stored("schools.PutForward")
class PutForward(News):
    gladiator: str
    sentence = "{who} puts forward {gladiator}."


@stored("schools.Challenged")
class Challenged(News):
    challenger: str
    posted: str
    sentence = "{who} sends {challenger} against {posted}."


@stored("schools.BoutWon")
class BoutWon(News):
    winner: Entity
    loser: Entity
    spared: bool

    def line(self, name: Namer) -> str:
        fate = "spared" if self.spared else "put to death"
        return f"{name(self.winner)} beats {name(self.loser)}, who is {fate}."


@stored("schools.BoutDrawn")
class BoutDrawn(News):
    one: Entity
    other: Entity
    sentence = "{one} draws with {other}."


@stored("schools.PrestigeGained")
class PrestigeGained(News):
    amount: int
    why: str
    sentence = "{who} gains {amount} Prestige for {why}."
    is_prize = True


@stored("schools.Improved")
class Improved(News):
    gladiator: Entity
    attribute: str
    score: int
    sentence = "{gladiator}’s {attribute} rises to {score}."


@stored("schools.Healed")
class Healed(News):
    """`who` is the gladiator."""

    sentence = "{who} has rested, and is whole again."


@stored("schools.Freed")
class Freed(News):
    """`who` is the gladiator."""

    sentence = "{who} is handed the rudis, the wooden sword, and goes free."
    heading = "The rudis!"
    is_prize = True


@stored("schools.Tied")
class Tied(News):
    schools: tuple[Entity, ...]

    def line(self, name: Namer) -> str:
        names = listed([name(school) for school in self.schools])
        return f"{names} are level in everything, and must fight for it."


@stored("schools.CampaignWon")
class CampaignWon(News):
    names: str
    sentence = "The campaign is over, and the palm goes to {names}."
    heading = "Victory!"
