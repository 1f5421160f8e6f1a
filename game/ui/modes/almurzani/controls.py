"""The buttons of a duel: their help, and which of them ask first."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.questions import Choice, Option, Pick
from game.modes.almurzani.components import Condition, build_of, foe_of
from game.modes.almurzani.rules import options
from game.modes.almurzani.rules.options import FATE
from game.modes.almurzani.rules.stakes import affordable
from game.modes.almurzani.words import HEALING
from game.ui import theme
from game.ui.fight.controls.bar import Action, Bar, draw_prompt
from game.ui.modes.almurzani import hand
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_right, take_top

_HELP = {
    options.OFFER: "If your opponent agrees, it is a draw. If not, you may still surrender.",
    options.AGREE: "The bout ends in a draw.",
    options.SURRENDER: "You lose, and take no more harm.",
}
_FATES = {
    "unhurt": "They leave the sand with no new wound.",
    "death": "They do not leave the sand.",
    **{str(severity): words for severity, words in HEALING.items()},
}
_JUDGED = {
    "unhurt": "The crowd favours you in your next bout, and you are no slayer. "
    "They bear a grudge when you next meet.",
    "death": "You are dreaded in every bout until you spare someone. "
    "Until then you cannot surrender, and no bot spares you.",
}
_AVENGING = "The crowd favours you in your next bout, and nobody mourns a slayer."
_SURRENDER_WIDTH = 150
_PRICES = 760, 152


class AlmurzaniBar(Bar):
    def leaves_a_say(self, choice: Choice) -> bool:
        """The salute has one answer, but is the only time to read the odds: one roll may end it."""
        return True

    def actions(self, choice: Choice) -> list[Action]:
        actions = super().actions(choice)
        # Space also skips animations, so it must never answer for a fighter's life.
        if choice.kind == options.SALUTE:
            return [action._replace(command=Command.PROCEED, chosen=True) for action in actions]
        return actions

    def help_for(self, option: Option) -> str:
        if option.verb != FATE:
            return _HELP.get(option.id, "")
        return f"{_FATES[option.id]} {self._price_of(option)}".strip()

    def _price_of(self, fate: Option) -> str:
        """Under the tournament's house rule Mercy and dread."""
        world, choice = self.session.match.world, self.session.match.choice
        if not (choice and "judged" in build_of(world, choice.who).history.marks):
            return ""
        is_slayer = "slayer" in build_of(world, foe_of(world, choice.who)).history.marks
        return _AVENGING if is_slayer and fate.id == "death" else _JUDGED.get(fate.id, "")

    def draw(self, gui: Gui, room: FRect, choice: Choice, more: Sequence[Action] = ()) -> None:
        if choice.kind == options.GAMBIT and self.session.match.world.rules.with_breath:
            self._draw_hand(gui, room, choice)
        else:
            super().draw(gui, room, choice, more)
            if choice.kind == FATE:
                self._draw_prices(gui, room, choice)

    def _draw_prices(self, gui: Gui, room: FRect, choice: Choice) -> None:
        """Above the prompt, so that the two can be weighed without pointing at each."""
        if not (priced := [fate for fate in choice.options if self._price_of(fate)]):
            return
        area = FRect(0, 0, *_PRICES).move_to(midbottom=(room.centerx, gui.card_room.bottom))
        for fate, cell in zip(priced, columns(area, len(priced), 10), strict=True):
            colour = theme.BAD if fate.id == "death" else theme.GOOD
            gui.plate(cell, edge=colour, radius=12, opacity=0.94)
            cell.inflate_ip(-28, -18)
            with gui.usual_text():
                gui.text(fate.label, take_top(cell, 32), theme.STRONG.sized(24).tinted(colour))
                gui.paragraph(self._price_of(fate), cell, theme.NOTE.tinted(theme.PARCHMENT))

    def _draw_hand(self, gui: Gui, room: FRect, choice: Choice) -> None:
        world, picked = self.session.match.world, None
        tables, foe = world.rules.tables, foe_of(world, choice.who)
        theirs = affordable(tables, world[Condition][foe].breath)
        listed = {option.id: option for option in (*choice.options, *choice.barred)}
        width = min(room.width - 52, len(tables.stakes) * (hand.WIDTH + 8) + _SURRENDER_WIDTH)
        area = FRect(0, 0, width, hand.HEIGHT).move_to(midbottom=(room.centerx, room.bottom - 20))
        gui.sense("bar", area.inflate(20, 20), Reach.POINTER)
        gui.plate(area.inflate(20, 20), opacity=0.94, radius=14)
        gui.card_room.height = (
            draw_prompt(gui, room, area.top - 13, choice.seat, choice.prompt) - 16
        )
        surrender = listed[options.SURRENDER]
        button = take_right(area, _SURRENDER_WIDTH, 8).inflate(0, 50 - hand.HEIGHT)
        cells = columns(area, len(tables.stakes), 8)
        for digit, (gambit, cell) in enumerate(zip(tables.stakes, cells, strict=True), 1):
            option = listed[gambit]
            if gui.tile(gambit, cell, refusal=option.refusal, shortcut=gui.input.digit == digit):
                picked = gambit
            elif gui.hot == gambit and not option.refusal:
                # Over the fighters' heads, where it hides neither their breath nor their picks.
                self._preview(gui, choice, option, FRect(room.centerx - 216, room.y + 30, 1, 200))
            with gui.usual_text():
                hand.draw_gambit(gui, cell, tables, gambit, digit, bool(option.refusal), theirs)
        help, refusal = self.help_for(surrender), surrender.refusal
        if gui.button(surrender.label, button, key=surrender.id, refusal=refusal, help=help):
            picked = surrender.id
        if picked:
            self.aiming.answer(Pick(picked))

    def warning(self, option: Option) -> str:
        if option.id == options.SURRENDER:
            return "You lose the bout at once, and take no more harm."
        if option.verb == FATE and option.id == "death":
            price = self._price_of(option)
            return f"Your opponent dies, and nothing brings them back. {price}".strip()
        return ""
