"""The ladder's news. `who` is a player, and `name` is what they or their character are called."""

from game.careers.events import News
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("ladder.BroughtBack")
class BroughtBack(News):
    name: str
    fee: int
    sentence = "{name} is brought back, for {fee} gold."


@stored("ladder.Replaced")
class Replaced(News):
    name: str
    heir: Entity
    fee: int
    sentence = "{heir} takes {name}’s place, for {fee} gold."


@stored("ladder.Bought")
class Bought(Event):
    name: str
    gear: str
    price: int

    def line(self, name: Namer) -> str:
        return f"{self.name} buys the {self.gear.lower()} for {self.price} gold."


@stored("ladder.Staked")
class Staked(News):
    name: str
    on: Entity
    stake: int
    sentence = "{name} stakes {stake} gold on {on}."


@stored("ladder.StakedAtOdds")
class StakedAtOdds(News):
    name: str
    on: Entity
    stake: int
    to_win: int
    sentence = "{name} stakes {stake} gold on {on}, to win {to_win}."


@stored("ladder.PurseThrown")
class PurseThrown(News):
    name: str
    gold: int
    sentence = "{name} is last, and is thrown a purse of {gold} gold."


@stored("ladder.BetWon")
class BetWon(News):
    name: str
    stake: int
    winnings: int
    sentence = "{name}’s bet comes in: {stake} gold back, and {winnings} won."
    is_prize = True


@stored("ladder.TreasuryPaid")
class TreasuryPaid(News):
    gold: int
    sentence = "The Treasury takes {gold} gold."
    is_prize = True


@stored("ladder.FightReported")
class FightReported(News):
    title: str
    headline: str
    sentence = "{title}: {headline}."


@stored("ladder.Rewarded")
class Rewarded(Event):
    name: str
    slain_by: str | None
    champion: bool
    gold: int
    fame_before: int
    fame: int

    def story(self) -> str:
        fate = "Champion" if self.champion else "Lived"
        if self.slain_by == self.name:  # by a hazard or a peril, with nobody to blame
            fate = "Killed by the arena"
        elif self.slain_by is not None:
            fate = f"Slain by {self.slain_by}"
        change = "rises to" if self.fame > self.fame_before else "falls to"
        fame = f", and Fame {change} {self.fame}" if self.fame != self.fame_before else ""
        return f"{fate}. {self.gold or 'No'} gold{fame}."

    def line(self, name: Namer) -> str:
        return f"{self.name}: {self.story()}"
