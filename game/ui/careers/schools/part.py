"""The set-up of a campaign. Stables are chosen as it opens, where every type can be seen."""

from pygame import FRect

from game.careers.schools.tables import CAMPAIGN
from game.engine.appearance import Look, Outfit
from game.engine.setup import Spec
from game.ui.careers.schools.screen import SchoolsScreen
from game.ui.careers.screen import CareerPart
from game.ui.fight.part import Emblem
from game.ui.menus.draft import Draft
from game.ui.menus.frame import draw_topics
from game.ui.widgets.gui import Gui


class SchoolsPart(CareerPart):
    blurb = "Run a school of ten kinds of gladiator, and court the crowd for Prestige."
    starts_at_spectacle = True
    screen = SchoolsScreen
    emblem = Emblem(
        Outfit(Look(), right_hand="sword", left_hand="tall_shield", worn=("crested_helmet",)),
        "thumb_up",
    )

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        campaign = draft.tables[CAMPAIGN]
        prestige = campaign.prestige
        topics = {
            "Your school": f"You own it, and never fight. As the campaign opens you take on"
            f" {campaign.stable} gladiators, with at least one light, one medium and one heavy.",
            "A Games": "Each school puts one gladiator forward, and sends another against a"
            " rival’s. Fight each bout yourself, watch it, or have it settled at once.",
            "Prestige": f"A win is worth {prestige.win}. Ending a bout with the crowd’s Favour may"
            f" bring {prestige.publicity} more, win or lose. A gladiator who survives"
            f" {campaign.rudis_after} bouts goes free, for {prestige.rudis}. The most wins.",
        }
        draw_topics(gui, area, topics)
        return draft.seat.spec


PART = SchoolsPart()
