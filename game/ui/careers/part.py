"""What a career adds to the window."""

from abc import abstractmethod

from game.ui.app import App
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.part import SetupPart


class CareerPart(SetupPart):
    has_sides = False

    @abstractmethod
    def screen(self, app: App, run: Run) -> CareerScreen: ...
