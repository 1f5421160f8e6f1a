"""The builder's live odds against a chosen opponent."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.scene import Chance, Forecast
from game.modes.warhammer import sheet
from game.modes.warhammer.descriptions import numbers_needed, summary
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.odds import one_attack, spar
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.ui import theme
from game.ui.art.figures import portrait
from game.ui.colours import mix
from game.ui.widgets import cards
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_left, take_top

BOUTS = 500
_BOUTS_A_FRAME = 3
_STEPS = {"hit": "Hits", "wound": "Wounds", "incapacitated": "Takes out"}


class Opponent(NamedTuple):
    name: str
    kit: Kit
    look: Look
    seat: int | None = None


class Matchup:
    def __init__(self, book: WarhammerTables, opponents: list[Opponent]) -> None:
        self.book, self.opponents = book, opponents
        self._chosen = 0
        self._results: dict[tuple[Kit, Kit], Counter[tuple[int, ...]]] = {}
        self.sparring = False  # there are bouts still to fight

    def draw(self, gui: Gui, area: FRect, kit: Kit | None) -> None:
        """With no kit, there is nobody who could fight."""
        gui.rubric("Against", area)
        self.sparring = False
        if not self.opponents:
            return
        step = gui.stepper("opponent", take_top(area, 46, 10), self.opponents[self._chosen].name)
        self._chosen = (self._chosen + step) % len(self.opponents)
        opponent = self.opponents[self._chosen]
        self._draw_opponent(gui, take_top(area, 104, 12), opponent)
        if kit is None:
            gui.paragraph("There are no odds for what two hands cannot hold.", area, theme.NOTE)
            return
        self._draw_bouts(gui, area, kit, opponent.kit)
        self._draw_attack(gui, area, "Your attack", kit, opponent.kit)
        self._draw_attack(gui, area, "Their attack", opponent.kit, kit)

    def _draw_opponent(self, gui: Gui, area: FRect, opponent: Opponent) -> None:
        colour, square = theme.seat_colour(opponent.seat), take_left(area, area.height, 14)
        gui.plate(square, mix(colour, theme.INK, 0.3), radius=8, sheen=0.12)
        outfit = sheet.dressed(self.book, opponent.kit, opponent.look)
        gui.picture(portrait(outfit, colour, gui.px(square.height - 4)), square.center)
        for line in gui.lines(summary(self.book, opponent.kit), area.width, theme.NOTE)[:4]:
            gui.text(line, take_top(area, 25), theme.NOTE.tinted(theme.PARCHMENT))

    def _draw_bouts(self, gui: Gui, area: FRect, kit: Kit, theirs: Kit) -> None:
        results = self._results.setdefault((kit, theirs), Counter())
        for number in range(results.total(), min(BOUTS, results.total() + _BOUTS_A_FRAME)):
            results[spar(self.book, kit, theirs, Rng.of("spar", number))] += 1
        fought = results.total()
        self.sparring = fought < BOUTS
        chances = (
            Chance("You win", results[0,] / fought, "good"),
            Chance("A draw", results[()] / fought, "even"),
            Chance("They win", results[1,] / fought, "bad"),
        )
        gui.rubric("A whole bout", area)
        cards.odds(gui, Forecast("", (), chances, exact=False), area)
        words = f"From {fought} bouts toe to toe, with no charge or stance."
        gui.text(words, take_top(area, 28, 14), theme.SMALL)

    def _draw_attack(self, gui: Gui, area: FRect, title: str, a_kit: Kit, b_kit: Kit) -> None:
        attacker, victim = Warrior(self.book, a_kit), Warrior(self.book, b_kit)
        gui.rubric(title, area)
        odds, row = one_attack(self.book, a_kit, b_kit), take_top(area, 68, 6)
        for (key, label), cell in zip(_STEPS.items(), columns(row, len(_STEPS), 6), strict=True):
            gui.plate(cell, theme.WELL, None, radius=8)
            words = f"Exactly {odds[key]}, for one attack with the first weapon."
            gui.explain((title, key), cell, cards.Card(label, (words,)))
            gui.text(label, take_top(cell, 28), theme.SMALL, "centre")
            gui.text(
                cards.percent(float(odds[key])),
                take_top(cell, 34),
                theme.STRONG.sized(27),
                "centre",
            )
        count = len(attacker.attacks([victim]))
        sooner = attacker.precedence < victim.precedence
        words = f"{count} a round{', striking first' * sooner}. "
        needs = needs_of_attack(attacker, victim, attacker.weapons[0])
        gui.paragraph(words + numbers_needed(needs), take_top(area, 76, 8), theme.NOTE)
