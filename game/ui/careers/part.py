"""What a career adds to the window."""

from game.ui.careers.screen import CareerScreen
from game.ui.fight.part import SetupPart


class CareerPart(SetupPart):
    has_sides = False
    screen: type[CareerScreen]
