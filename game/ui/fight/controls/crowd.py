"""The purse, from which favour is spent, and the buttons of a voice in the stands."""

from typing import Any, NamedTuple

from pygame import FRect

from game.content.tables import Tables
from game.engine.events import counted, signed
from game.engine.questions import Choice, Option
from game.engine.world import World
from game.modes.common.spectacle.favour.gifts import as_it_would_lie
from game.modes.common.spectacle.favour.spending import (
    CHEER,
    FAVOUR_VERBS,
    FLOURISH,
    GIFT,
    PERIL,
    gift_options,
)
from game.modes.common.spectacle.favour.table import FAVOUR
from game.modes.common.spectacle.stands.turn import APPLAUD, THROW_IN
from game.modes.common.turns import TURN
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.sand.purse_corner import purse_corner
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_left, take_right, take_top

# A voice picks one of these, and then a fighter.
VOICES = {APPLAUD: "Cheer for…", THROW_IN: "Throw a weapon to…"}
DIGITS = {CHEER: 7, GIFT: 8, PERIL: 9}  # the bar has the lower ones
_ROW, _GAP, _HEAD = 38, 4, 32
_STYLE = theme.STRONG.sized(19)
_KEY_STYLE = theme.SMALL.sized(15).tinted(theme.MUTED)


class _Spend(NamedTuple):
    label: str
    change: int  # to the purse
    help: str


def spends_in(choice: Choice) -> list[Option]:
    options = {option.id: option for option in (*choice.options, *choice.barred)}
    return [options[verb] for verb in FAVOUR_VERBS if verb in options and choice.kind == TURN]


def card_of_gift(world: World[Any], choice: Choice, option: Option) -> Card:
    lying = as_it_would_lie(world, gift_options(world, choice.who)[option], choice.who)
    return Card(lying.name, (lying.help,), charts=lying.charts)


def draw_purse(gui: Gui, room: FRect, choice: Choice, tables: Tables, favour: int) -> Option | None:
    """In the corner, so that the bar stays short. Gives the spend that was pressed."""
    options, pressed = spends_in(choice), None
    area = take_bottom(purse_corner(room), _HEAD + len(options) * (_ROW + _GAP) + 12)
    gui.sense(("plate", "purse"), area, Reach.POINTER)
    gui.plate(area, opacity=0.93)
    area.inflate_ip(-16, -12)
    _draw_amount(gui, "Favour tokens", str(favour), take_top(area, _HEAD), theme.NOTE)
    for option in options:
        spend, row = _spends(tables)[option.id], take_top(area, _ROW, _GAP)
        tokens = counted(abs(spend.change), "favour token")
        price = f"{'Earns' if spend.change > 0 else 'Costs'} {tokens}."
        card = Card(option.label, (spend.help,) if option.refusal else (spend.help, price))
        digit = DIGITS.get(option.id)
        keyed = digit is not None and gui.input.digit == digit
        if gui.tile(option.id, row, refusal=option.refusal, card=card, shortcut=keyed):
            pressed = option
        gui.text(str(digit or ""), take_left(row, 22, -3), _KEY_STYLE, "right")
        style = _STYLE.tinted(theme.FAINT) if option.refusal else _STYLE
        _draw_amount(gui, spend.label, signed(spend.change), row, style)
    return pressed


def _draw_amount(gui: Gui, label: str, amount: str, row: FRect, style: theme.Style) -> None:
    row = row.inflate(-18, 0)
    gui.picture(trinket_icon("favour", gui.px(22)), take_right(row, 20, 4).center)
    gui.text(amount, take_right(row, 30), style, "right")
    gui.text(label, row, style)


def _spends(tables: Tables) -> dict[str, _Spend]:
    rule = tables[FAVOUR]
    costs, bonus = rule.costs, signed(rule.cheer)
    risk = f" You roll at {signed(-rule.off_guard)} until your next turn." if rule.off_guard else ""
    return {
        CHEER: _Spend(f"Roll {bonus}", -costs.cheer, f"The crowd adds {bonus} to your next roll."),
        GIFT: _Spend("Weapon", -costs.gift, "The crowd throws a weapon or shield of your choice."),
        PERIL: _Spend("Peril", -costs.peril, "A peril is rolled, and you mark where it strikes."),
        FLOURISH: _Spend("Show off", rule.earns.flourish, f"In place of an attack.{risk}"),
    }
