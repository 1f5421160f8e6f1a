"""The ladder's set-up: a new character has a build, and nothing else to choose."""

from pygame import FRect

from game.careers.ladder.ruleset import starting_gold
from game.careers.ladder.tables import LADDER
from game.engine.appearance import Look, Outfit
from game.engine.setup import Spec
from game.modes.ott.fighters import read_spec
from game.modes.ott.odds import duel_rules
from game.ui.careers.ladder.screen import LadderScreen
from game.ui.careers.screen import CareerPart
from game.ui.fight.part import Emblem
from game.ui.menus.draft import Draft
from game.ui.menus.frame import draw_topics
from game.ui.modes.ott import setup
from game.ui.widgets.gui import Gui

_BY_FAME = "The highest Fame that anyone has reached wins."
_BY_RENOWN = "Live through a fight, and your Fame is added to your Renown. The most Renown wins."


class LadderPart(CareerPart):
    blurb = "OTT fights for gold and Fame, with a shop and bets between them."
    starts_at_spectacle = True
    screen = LadderScreen
    emblem = Emblem(Outfit(Look("man", 4, 2), right_hand="flail", worn=("armour",)), "laurel")

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        ott, ladder = duel_rules(draft.tables, frozenset()), draft.tables[LADDER]
        build = setup.pick_build(gui, area, ott, read_spec(ott, draft.seat.spec).build)
        gold, fame, weapon = ladder.gold, ladder.fame, ott.weapons[ott.fight.usual_weapon]
        start = starting_gold(draft.tables, draft.house_rules)
        winning = _BY_RENOWN if "renown" in draft.house_rules else _BY_FAME
        topics = {
            "Gold": f"You start with a {weapon.name.lower()} and {start} gold. A kill pays"
            f" {gold.kill}, dying {gold.dying}, and being champion {gold.champion}. Spend it on"
            " gear, or bet it on who will win.",
            "Fame": f"A kill is worth {fame.kill}, a limb {fame.limb}, and being champion"
            f" {fame.champion}. Kill someone more famous, and you rise to their Fame first."
            " Death takes it all.",
            "Winning": f"{winning} Gold breaks a tie.",
        }
        draw_topics(gui, area, topics)
        return Spec((build, ott.fight.usual_weapon))


PART = LadderPart()
