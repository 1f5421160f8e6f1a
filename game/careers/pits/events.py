"""The news of the pits."""

from typing import Literal, NamedTuple

from game.careers.events import News
from game.engine.events import RoundBegan, counted
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer

Milestone = Literal["own_attendant", "any_attendant", "overseer"]

_MILESTONES: dict[Milestone, str] = {
    "own_attendant": "has earned an attendant of their own",
    "any_attendant": "may now call on any attendant in the pits",
    "overseer": "may now challenge the Overseer",
}


@stored("pits.DayBegan")
class DayBegan(RoundBegan):
    def line(self, name: Namer) -> str:
        return f"Day {self.round}"


@stored("pits.SeasonOpened")
class SeasonOpened(News):
    overseer: Entity
    wins: int
    sentence = "{overseer} is Overseer of the Pits, and will meet anyone who has won {wins} bouts."


@stored("pits.SeasonOpenedForRenown")
class SeasonOpenedForRenown(News):
    overseer: Entity
    renown: int
    sentence = "{overseer} is Overseer of the Pits, and will meet any stable with {renown} renown."


@stored("pits.LastDayCame")
class LastDayCame(News):
    sentence = "The season ends today, and the Overseer will meet anyone."
    heading = "The last day!"


@stored("pits.Recruited")
class Recruited(News):
    stable: Entity
    sentence = "{who} joins {stable}."


@stored("pits.PointsSpent")
class PointsSpent(News):
    price: int
    bought: str
    sentence = "{who} spends {price} points: {bought}."


@stored("pits.BoutFought")
class BoutFought(Event):
    """How a bout went for `who`."""

    foe: Entity
    result: Literal["won", "drew", "lost", "yielded"]
    verdict: Literal["spared", "put to death"] | None
    foe_died: bool
    wins: int
    experience: int
    ld_before: int
    ld: int

    @property
    def died(self) -> bool:
        return self.verdict == "put to death"

    def story(self) -> str:
        fate = self.result.capitalize() + (f", and was {self.verdict}." if self.verdict else ".")
        ld = f"; LD {self.ld_before} to {self.ld}" if self.ld != self.ld_before else ""
        return fate if self.died else f"{fate} +{self.experience} experience{ld}."

    def line(self, name: Namer) -> str:
        who, foe = name(self.who), name(self.foe)
        if self.died:
            record = counted(self.wins, "win") if self.wins else "no wins"
            return f"{who} falls to {foe}, and joins the hall of fame with {record}."
        slain = f" {foe} is put to death." if self.foe_died else ""
        return f"{who} against {foe}: {self.story()}{slain}"

    def caption(self) -> str:
        return "Fallen" if self.died else ""


@stored("pits.RivalsFought")
class RivalsFought(Event):
    first: Entity  # the winner, unless it was drawn
    second: Entity
    drawn: bool
    killed: bool

    def line(self, name: Namer) -> str:
        deed = "draws with" if self.drawn else "kills" if self.killed else "beats"
        return f"Elsewhere, {name(self.first)} {deed} {name(self.second)}."


@stored("pits.TitleTaken")
class TitleTaken(News):
    sentence = "{who} takes the title."
    heading = "Overseer of the Pits!"
    is_prize = True


@stored("pits.ChallengeWon")
class ChallengeWon(News):
    grade: str
    points: int
    renown: int
    is_prize = True

    def line(self, name: Namer) -> str:
        points = f" and {counted(self.points, 'more point')}" if self.points else ""
        risk = self.grade.lower()
        return f"{name(self.who)} wins {self.renown} renown{points} for a {risk} challenge."


@stored("pits.RenownLost")
class RenownLost(News):
    amount: int
    sentence = "{who} loses the {amount} renown that it staked on the title."


@stored("pits.OverseerAppointed")
class OverseerAppointed(News):
    overseer: Entity
    sentence = "The house makes {overseer} Overseer of the Pits."


@stored("pits.MilestoneReached")
class MilestoneReached(Event):
    milestone: Milestone
    wins: int

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} {_MILESTONES[self.milestone]}."

    def caption(self) -> str:
        return f"{counted(self.wins, 'win')}!"


@stored("pits.AttendantHired")
class AttendantHired(Event):
    attendant: Entity
    trade: str

    def line(self, name: Namer) -> str:
        return f"{name(self.attendant)} joins {name(self.who)} as {self.trade.lower()}."


@stored("pits.AttendantLeft")
class AttendantLeft(News):
    attendant: Entity
    sentence = "{attendant} leaves the pits."


class Gain(NamedTuple):
    """What a roll has changed for an attendant."""

    experience: int
    ld_before: int
    ld: int

    def after(self, sentence: str) -> str:
        changes = [f"earns {self.experience} experience"] if self.experience else []
        if self.ld != self.ld_before:
            changes.append(f"goes from LD {self.ld_before} to {self.ld}")
        return f"{sentence} The attendant {' and '.join(changes)}." if changes else sentence


@stored("pits.Served")
class Served(Event):
    how: str  # the trade's own words, which follow the name
    gladiator: Entity
    rerolls: int
    gain: Gain

    def line(self, name: Namer) -> str:
        rerolls = f"{name(self.gladiator)} has {counted(self.rerolls, 're-roll')} next bout."
        return self.gain.after(f"{name(self.who)} {self.how}. {rerolls}")


@stored("pits.ServiceFailed")
class ServiceFailed(Event):
    how: str
    gain: Gain

    def line(self, name: Namer) -> str:
        return self.gain.after(f"{name(self.who)} {self.how}.")


@stored("pits.PatronNoticed")
class PatronNoticed(Event):
    gain: Gain

    def line(self, name: Namer) -> str:
        return self.gain.after(f"A patron takes notice of {name(self.who)}.")

    def caption(self) -> str:
        return "A patron!"
