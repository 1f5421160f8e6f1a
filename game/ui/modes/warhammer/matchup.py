"""The builder's live odds against a chosen opponent."""

from pygame import FRect

from game.engine.scene import Forecast
from game.modes.warhammer import sheet
from game.modes.warhammer.descriptions import numbers_needed, summary
from game.modes.warhammer.kit import Kit, kit_from
from game.modes.warhammer.odds import one_attack
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.ui import theme
from game.ui.art.figures import portrait
from game.ui.colours import mix
from game.ui.modes.builder import Opponent
from game.ui.modes.warhammer.sparring import Sparring, chances
from game.ui.widgets import cards
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_left, take_top

BOUTS = 500
_STEPS = {"hit": "Hits", "wound": "Wounds", "incapacitated": "Takes out"}


class Matchup:
    def __init__(self, tables: WarhammerTables) -> None:
        self.tables, self.sparring = tables, Sparring(BOUTS)

    def draw(self, gui: Gui, area: FRect, kit: Kit | None, opponent: Opponent) -> None:
        """With no kit, there is nobody who could fight."""
        theirs = kit_from(self.tables, opponent.seat.spec)
        self._draw_opponent(gui, take_top(area, 104, 12), opponent, theirs)
        if kit is None:
            gui.paragraph("There are no odds for what two hands cannot hold.", area, theme.NOTE)
            return
        self._draw_bouts(gui, area, kit, theirs)
        self._draw_attack(gui, area, "Your attack", kit, theirs)
        self._draw_attack(gui, area, "Their attack", theirs, kit)

    def _draw_opponent(self, gui: Gui, area: FRect, opponent: Opponent, theirs: Kit) -> None:
        colour, square = theme.seat_colour(opponent.number), take_left(area, area.height, 14)
        gui.plate(square, mix(colour, theme.INK, 0.3), radius=8, sheen=0.12)
        outfit = sheet.dressed(self.tables, theirs, opponent.seat.look)
        gui.picture(portrait(outfit, colour, gui.px(square.height - 4)), square.center)
        for line in gui.lines(summary(self.tables, theirs), area.width, theme.NOTE)[:4]:
            gui.text(line, take_top(area, 25), theme.NOTE.tinted(theme.PARCHMENT))

    def _draw_bouts(self, gui: Gui, area: FRect, kit: Kit, theirs: Kit) -> None:
        results = self.sparring.results(self.tables, kit, theirs)
        gui.rubric("A whole bout", area)
        cards.odds(
            gui, Forecast("", (), chances(results, "You win", "They win"), exact=False), area
        )
        words = f"From {results.total()} bouts toe to toe, with no charge or stance."
        gui.text(words, take_top(area, 28, 14), theme.SMALL)

    def _draw_attack(self, gui: Gui, area: FRect, title: str, a_kit: Kit, b_kit: Kit) -> None:
        attacker, victim = Warrior(self.tables, a_kit), Warrior(self.tables, b_kit)
        gui.rubric(title, area)
        odds, exact = one_attack(self.tables, a_kit, b_kit, promptly=True)
        row = take_top(area, 68, 6)
        for (key, label), cell in zip(_STEPS.items(), columns(row, len(_STEPS), 6), strict=True):
            gui.plate(cell, theme.WELL, None, radius=8)
            share = f"Exactly {odds[key]}" if exact else f"About {float(odds[key]):.0%}"
            words = f"{share}, for one attack with the first weapon."
            gui.explain((title, key), cell, cards.Card(label, (words,)))
            gui.text(label, take_top(cell, 28), theme.SMALL, "centre")
            gui.text(
                cards.percent(float(odds[key])),
                take_top(cell, 34),
                theme.STRONG.sized(27),
                "centre",
            )
        count = len(attacker.attacks([victim]))
        sooner = attacker.striking_rank < victim.striking_rank
        words = f"{count} a round{', striking first' if sooner else ''}. "
        needs = needs_of_attack(attacker, victim, attacker.weapons[0])
        gui.paragraph(words + numbers_needed(needs), take_top(area, 76, 8), theme.NOTE)
