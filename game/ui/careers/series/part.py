"""A series' set-up: names and looks, since all else is drafted."""

from pygame import FRect

from game.careers.series.ruleset import WINS, most_fights
from game.careers.series.tables import SERIES
from game.engine.appearance import Look, Outfit
from game.engine.events import counted
from game.engine.setup import Spec
from game.ui.careers.screen import CareerPart
from game.ui.careers.series.screen import SeriesScreen
from game.ui.fight.part import Emblem
from game.ui.menus.draft import Draft
from game.ui.menus.frame import draw_topics
from game.ui.widgets.gui import Gui


class SeriesPart(CareerPart):
    blurb = (
        "For 2 to 8. Draft your gear from one rack before each fight, and be first to enough wins."
    )
    starts_at_spectacle = True
    screen = SeriesScreen
    emblem = Emblem(Outfit(Look("woman", 4, 5), right_hand="trident"), "laurel")

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        wins = draft.dials[WINS]
        topics = {
            "The rack": "There is nothing to build. Before each fight you draft from one rack, the"
            " last-placed first. It has one weapon for each player: take two, and somebody goes in"
            " bare-handed.",
            "The arenas": "The first fight is in the arena that you choose here. The others follow"
            " in turn, and the fallen are back for each.",
            "Winning": f"The first to {counted(wins, 'win')} takes the series. After"
            f" {counted(most_fights(draft.tables[SERIES], wins), 'fight')} the most wins take it,"
            " and leaders who are level fight one decider.",
        }
        draw_topics(gui, area, topics)
        return Spec()


PART = SeriesPart()
