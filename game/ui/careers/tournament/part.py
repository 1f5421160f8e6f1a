"""The tournament's set-up, which is the duel's."""

from game.engine.appearance import Look, Outfit
from game.ui.careers.screen import CareerPart
from game.ui.careers.tournament.screen import TournamentScreen
from game.ui.fight.part import Emblem
from game.ui.modes.almurzani.part import AlmurzaniSetupPart


class TournamentPart(AlmurzaniSetupPart, CareerPart):
    blurb = "Almurzani duels until one is left. Two losses put you out; wounds stay."
    screen = TournamentScreen
    emblem = Emblem(
        Outfit(
            Look(),
            "stocky",
            right_hand="almurzani_elijur",
            worn=("almurzani_hide", "almurzani_cobold", "almurzani_bright", "almurzani_helmet"),
        ),
        "laurel",
    )


PART = TournamentPart()
