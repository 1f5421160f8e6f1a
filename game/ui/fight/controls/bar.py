"""The action bar: whose Choice it is, and a button for all that is not done by pointing."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from pygame import FRect

from game.engine.questions import ANYWHERE, END, Choice, Option, Pick
from game.modes.common.spectacle.favour.spending import GIFT
from game.modes.common.spectacle.stands.turn import VOICE
from game.modes.common.turns import TURN
from game.ui import theme
from game.ui.fight.controls import crowd, footwork
from game.ui.fight.controls.aiming import Aiming, tool_of
from game.ui.widgets.bindings import USUAL_NAMES
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_left, take_top
from game.ui.widgets.presses import Question

_HELP = {
    "retreat": "Moves away from the nearest enemy.",
    "cover": "Puts the nearest pillar between you and the nearest enemy.",
}
_BUTTON, _GAP = 50, 7
_FEW = 8  # options, each of which then gets a button even if it could be pointed at
_NOTHING_TO_UNDO = "There is no move to take back. Once a die is rolled, what is done stands."


class Order(NamedTuple):
    """A preference that answers one kind of Choice. A seat starts with the first of its ids."""

    kind: str
    label: str
    labels: Mapping[str, str]
    helps: Mapping[str, str]


class Action(NamedTuple):
    key: Hashable
    label: str
    do: Callable[[], None]
    chosen: bool = False
    refusal: str = ""
    help: str = ""
    command: Command | None = None  # without one, it has a digit
    option: Option | None = None
    digit: int | None = None  # None is any that is free, and 0 is no digit


class Bar:
    def __init__(self, aiming: Aiming, undo: Callable[[], None]) -> None:
        self.aiming, self.session, self._undo = aiming, aiming.session, undo

    def turn_orders(self) -> list[Order]:
        """For Choices that follow from a click on a target."""
        return []

    def barred_orders(self, choice: Choice, order: Order) -> dict[str, str]:
        """The ids of a turn order that cannot be given just now, and why."""
        return {}

    def help_for(self, option: Option) -> str:
        return _HELP.get(option.verb, "")

    def actions(self, choice: Choice) -> list[Action]:
        options, on_sand = (*choice.options, *choice.barred), self.aiming.view.outlines
        if choice.placing:
            return [self._action(option) for option in choice.options[:_FEW]]
        pointing = choice.roaming or choice.barred or choice.kind == VOICE
        small = not pointing and len(options) <= _FEW
        spends = crowd.spends_in(choice)
        listed = [
            option
            for option in options
            if option.id not in (END, ANYWHERE) and option.verb not in footwork.VERBS
            if option not in spends and (small or option.target not in on_sand)
        ]
        actions = [] if small else [*self._declarations(choice), *self._tools(choice)]
        actions += [self._action(option) for option in listed]
        if choice.roaming or self.session.match.can_undo():
            actions.append(self._undo_action())
        # Space does the one thing left to do, if there is only one; otherwise it ends the turn.
        ends = [option for option in options if option.id == END]
        if len(choice.options) == 1 and choice.options[0] not in (*listed, *spends):
            ends = [choice.options[0]]
        return actions + [self._action(option)._replace(command=Command.PROCEED) for option in ends]

    def leaves_a_say(self, choice: Choice) -> bool:
        """Whether a turn order could still change what an option does."""
        return choice.kind == TURN and any(
            len(order.labels.keys() - self.barred_orders(choice, order)) > 1
            for order in self.turn_orders()
        )

    def comes_too_late(self, choice: Choice) -> bool:
        """Whether it is an offer that can no longer matter, and so is declined unasked."""
        return False

    def warning(self, option: Option) -> str:
        """For an option that must be confirmed: what it does that cannot be taken back."""
        return ""

    def prompt(self, choice: Choice) -> str:
        return choice.prompt

    def draw(self, gui: Gui, room: FRect, choice: Choice, more: Sequence[Action] = ()) -> None:
        actions = [*self.actions(choice), *more]
        reserved = list(crowd.DIGITS.values()) if crowd.spends_in(choice) else []
        top = draw_actions(gui, room, actions, partial(self._preview, gui, choice), reserved)
        prompt = "Pick a target." if self.aiming.tool else self.prompt(choice)
        gui.card_room.height = draw_prompt(gui, room, top - 3, choice.seat, prompt) - 16
        if self.session.asked is choice and crowd.spends_in(choice):
            me = self.aiming.view.stage.scene.figure(choice.who)
            tables, favour = self.session.match.world.rules.tables, me.favour if me else 0
            if spend := crowd.draw_purse(gui, room, choice, tables, favour or 0):
                self.aiming.answer(Pick(spend.id))

    def _preview(self, gui: Gui, choice: Choice, option: Option, area: FRect) -> None:
        self.aiming.intent = intent = self.aiming.intend(choice, option)
        if choice.kind == GIFT:
            gui.show(crowd.card_of_gift(self.session.match.world, choice, option), area)
        elif intent.pick and (forecast := self.session.forecast(intent.pick)):
            gui.show(Card(forecast.title, forecast.notes, forecast=forecast), area)

    def _undo_action(self) -> Action:
        refusal = "" if self.session.match.can_undo() else _NOTHING_TO_UNDO
        return Action("undo", "Undo", self._undo, refusal=refusal, command=Command.UNDO)

    def _action(self, option: Option) -> Action:
        do = partial(self.aiming.answer, Pick(option.id))
        help = self.help_for(option)
        return Action(option.id, option.label, do, refusal=option.refusal, help=help, option=option)

    def _declarations(self, choice: Choice) -> list[Action]:
        def declare(kind: str, value: str) -> None:
            self.session.orders[choice.seat, kind] = value
            self.aiming.tool = None

        actions = []
        for order in self.turn_orders() if choice.kind == TURN else ():
            barred = self.barred_orders(choice, order)
            allowed = [value for value in order.labels if value not in barred]
            given = self.session.orders[choice.seat, order.kind]
            if not allowed:
                continue
            in_force = None if self.aiming.tool else given if given in allowed else allowed[0]
            actions += [
                Action(
                    (order.kind, value),
                    label,
                    partial(declare, order.kind, value),
                    value == in_force,
                    barred.get(value, ""),
                    order.helps.get(value, ""),
                )
                for value, label in order.labels.items()
            ]
        return actions

    def _tools(self, choice: Choice) -> list[Action]:
        aiming, names = self.aiming, self.aiming.view.stage.scene.names
        options = (*choice.options, *choice.barred)
        tools = dict.fromkeys(filter(None, map(tool_of, options)))
        labels = {
            tool: f"{tool.verb.capitalize()} {names[tool.item].lower()}"
            if tool.item
            else crowd.VOICES[tool.verb]
            for tool in tools
        }
        return [
            Action(
                tool,
                label,
                partial(aiming.take_up, tool),
                aiming.tool == tool,
                help="Then pick a target.",
            )
            for tool, label in labels.items()
        ]


def draw_prompt(gui: Gui, room: FRect, bottom: float, seat: int | None, words: str) -> float:
    """A ribbon in the seat's colour. Gives its top."""
    words, style = f"{theme.numeral(seat)}   {words}".strip(), theme.STRONG.sized(24)
    area = FRect(0, 0, min(gui.width_of(words, style) + 56, room.width), 42)
    area.midbottom = room.centerx, bottom
    gui.plate(area, theme.seat_colour(seat), theme.GOLD, radius=21, sheen=0.12)
    gui.text(words, area.inflate(-36, 0), style, "centre", outline=1)
    return area.top


def _numbered(gui: Gui, actions: list[Action], reserved: Sequence[int]) -> list[Action]:
    """Gives each the digit that it had when this seat was last asked this kind of question."""
    question = gui.presses.question or Question()
    free = [action for action in actions if action.digit is None and not action.command]
    dealt = gui.digits[question.seat, question.kind].deal(
        [action.key for action in free],
        [*reserved, *(action.digit for action in actions if action.digit)],
    )
    in_order = iter(sorted(free, key=lambda action: dealt.get(action.key, inf)))
    placed = [next(in_order) if action in free else action for action in actions]
    return [action._replace(digit=dealt.get(action.key, action.digit)) for action in placed]


def draw_actions(
    gui: Gui,
    room: FRect,
    actions: list[Action],
    preview: Callable[[Option, FRect], None] | None = None,
    reserved: Sequence[int] = (),
) -> float:
    """Lays the buttons out along the bottom of the room, and gives the top of their plate.

    `reserved` digits belong to buttons elsewhere on the screen.
    """
    rows: list[list[tuple[Action, str, float]]] = [[]]
    for action in _numbered(gui, actions, reserved):
        hint = USUAL_NAMES[action.command] if action.command else str(action.digit or "")
        key_width = gui.width_of(gui.input.keys.renamed(hint), theme.SMALL)
        width = gui.width_of(action.label, theme.STRONG) + key_width + 40
        width = min(max(width, 112), room.width / 2)
        if sum(button[-1] + _GAP for button in rows[-1]) + width > room.width - 40:
            rows.append([])
        rows[-1].append((action, hint, width))
    widths = [sum(button[-1] + _GAP for button in row) - _GAP for row in rows]
    area = FRect(0, 0, max(widths), len(rows) * (_BUTTON + _GAP) - _GAP).inflate(20, 20)
    area.midbottom = room.centerx, room.bottom - 12
    top = area.top
    gui.sense("bar", area, Reach.POINTER)
    gui.plate(area, opacity=0.94, radius=14)
    area.inflate_ip(-20, -20)
    pressed = None
    for row, width in zip(rows, widths, strict=True):
        strip = take_top(area, _BUTTON, _GAP).inflate(width - area.width, 0)
        for action, hint, wide in row:
            cell = take_left(strip, wide, _GAP)
            keyed = (
                gui.input.take(action.command)
                if action.command
                else gui.input.digit == (action.digit or 0)
            )
            used = gui.button(
                action.label,
                cell,
                key=action.key,
                chosen=action.chosen,
                refusal=action.refusal,
                help=action.help,
                hint=hint,
                shortcut=keyed,
            )
            if used:
                pressed = action
            elif preview and action.option and gui.hot == action.key:
                preview(action.option, cell)
    if pressed:  # only now, since the other buttons belong to the Choice that it answers
        pressed.do()
    return top
