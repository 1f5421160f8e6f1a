"""Which scenarios have been won, and the way from one to the next."""

from abc import abstractmethod
from dataclasses import dataclass, field

from game.engine.rules import Result
from game.engine.setup import HUMAN, Setup
from game.storage.files import Format
from game.ui.app import Screen

SCENARIO_RECORD = Format("scenarios", sealed=False)


@dataclass(slots=True)
class ScenarioRecord:
    won: dict[str, list[str]] = field(default_factory=dict)  # the players that were beaten in each

    def note(self, setup: Setup, result: Result) -> None:
        """A scenario is won when a person wins it with its first side."""
        first = setup.seats[0]
        if setup.scenario and first.player == HUMAN and 0 in result.winners:
            beaten = {seat.player for seat in setup.seats if seat.side != first.side}
            self.won[setup.scenario] = sorted(beaten.union(self.won.get(setup.scenario, ())))


class LeadsToScenarios(Screen):
    @abstractmethod
    def show_scenario_after(self, scenario_id: str) -> None:
        """Is called with this screen on top."""
