"""To the right of the sand: what is left of the turn, and the warrior's spells and items."""

from pygame import FRect

from game.engine.events import counted
from game.engine.questions import Pick
from game.modes.trince.rules.options import THROW, TURN
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.scene import Slot, TrinceScene
from game.modes.trince.showing.trophies import HeldWeapon
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.controls.aiming import Aiming
from game.ui.modes.trince.aiming import TrinceAiming, options_of, tool_for
from game.ui.modes.trince.pace import is_in_peril
from game.ui.modes.trince.panels import NOT_NOW, open_plate
from game.ui.modes.trince.sand.intents import draw_bar, toll_on
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _TILE, _GAP = 3, 70, 6
_MOST_SPELLS, _MOST_ITEMS = 3, 12  # on a page
_ROUND_THE_BELT = 160  # its title, its pages' buttons, and the bar below
_SPELL_KEY, _ITEM_KEY = 8, 9  # for the first spell, and the first item that is carried in


def draw(gui: Gui, scene: TrinceScene, area: FRect, aiming: Aiming | None) -> None:
    _wounds(gui, scene, aiming.foreseen if isinstance(aiming, TrinceAiming) else scene, area)
    _turn(gui, scene, area)
    if scene.trophies and scene.trophies.held:
        _weapon(gui, aiming, scene.trophies.held, open_plate(gui, area, "In hand", 96))
    if scene.spells:
        digits = {scene.spells[0].key: _SPELL_KEY}
        _rack(gui, aiming, area, "Spells", scene.spells, _MOST_SPELLS, digits)
    ruleset = aiming.session.rules if aiming else None
    carried_in = ruleset.arena.starting_items[:1] if isinstance(ruleset, Ruleset) else ()
    digits = {f"use:{item}": _ITEM_KEY for item in carried_in}
    rows = max(1, int((area.height - _ROUND_THE_BELT) / (_TILE + _GAP)))
    _rack(gui, aiming, area, "Belt", scene.inventory, min(_MOST_ITEMS, rows * _ACROSS), digits)


def _wounds(gui: Gui, scene: TrinceScene, then: TrinceScene, area: FRect) -> None:
    warrior = scene.figure(scene.warrior)
    assert warrior and warrior.wounds
    (left, whole), row = warrior.wounds, open_plate(gui, area, "Wounds", 30)
    gui.explain("wounds", row, Card("Wounds", ("The run ends when there are none left.",)))
    colour = theme.BAD if is_in_peril(scene) else theme.GOOD
    gui.text(
        f"{left}/{whole}", take_right(row, 78, 8), theme.NAME.sized(28).tinted(colour), "right"
    )
    draw_bar(gui, row.inflate(0, -14), warrior, toll_on(scene.warrior, scene, then), colour)


def _weapon(gui: Gui, aiming: Aiming | None, weapon: HeldWeapon, area: FRect) -> None:
    row, choice = take_top(area, 52, 4), aiming.session.asked if aiming else None
    gui.explain("in hand", row, Card(weapon.name, (weapon.help,)))
    gui.picture(icon(weapon.art, theme.WALL, gui.px(52)), take_left(row, 56, 6).center)
    gui.text(weapon.name, take_top(row, 28), theme.STRONG)
    gui.text(f"{counted(weapon.uses, 'use')} left" if weapon.uses else "", row, theme.SMALL)
    options, tool = options_of(choice, THROW) if choice else [], tool_for(THROW)
    refusal = options[0].refusal if options else "There is no monster to throw it at just now."
    chosen, help = aiming is not None and aiming.tool == tool, "Then pick a target."
    if gui.button("Throw", area, key=THROW, chosen=chosen, refusal=refusal, help=help) and aiming:
        aiming.take_up(tool)


def _turn(gui: Gui, scene: TrinceScene, area: FRect) -> None:
    titles = {"warrior": "Left this turn", "event": "Event phase", "monsters": "Monster phase"}
    row = open_plate(gui, area, titles.get(scene.phase, "End phase"), 58)
    left = {
        "Squares": (scene.squares_left, "Click a square to move. It can be done in parts."),
        "Attacks": (scene.attacks_left, "Before, during or after the move."),
    }
    if scene.spells:
        left["Power"] = scene.power_left, "The event die plus your level, to spend on spells."
    for cell, (label, (number, help)) in zip(columns(row, len(left)), left.items(), strict=True):
        gui.explain(("left", label), cell, Card(label, (help,)))
        style = theme.NAME.tinted(theme.PARCHMENT if number else theme.FAINT)
        gui.text(
            str(number) if scene.phase == "warrior" else "–", take_top(cell, 36), style, "centre"
        )
        gui.text(label, cell, theme.SMALL, "centre")


def _rack(
    gui: Gui,
    aiming: Aiming | None,
    area: FRect,
    title: str,
    slots: tuple[Slot, ...],
    most: int,
    digits: dict[str, int],
) -> None:
    rows, pages = max(1, -(-min(len(slots), most) // _ACROSS)), len(slots) > most
    inner = open_plate(gui, area, title, rows * (_TILE + _GAP) - _GAP + (40 if pages else 0))
    if not slots:
        gui.text("Nothing", inner, theme.NOTE, "centre")
    page = paged(gui, title, take_bottom(inner, 36), list(slots), most) if pages else slots
    for slot, cell in zip(page, take_grid(inner, len(page), _ACROSS, _TILE, _GAP), strict=True):
        _slot(gui, aiming, slot, cell, digits.get(slot.key))


def _slot(gui: Gui, aiming: Aiming | None, slot: Slot, cell: FRect, key: int | None) -> None:
    choice = aiming.session.asked if aiming else None
    options = options_of(choice, slot.key) if choice and choice.kind == TURN else []
    refusal = options[0].refusal if options else NOT_NOW
    aimed, spell = bool(options and options[0].target), slot.key.startswith("cast")
    card = Card(slot.name, (slot.help, f"It takes {slot.number} power." if spell else ""))
    if aiming and gui.hot == slot.key and not (refusal or aimed):
        odds = aiming.session.forecast(Pick(options[0].id))
        card = Card(slot.name, (*odds.notes, card.notes[1]), forecast=odds) if odds else card
    keyed = bool(key and options) and gui.input.digit == key
    chosen = aiming is not None and aiming.tool == tool_for(slot.key)
    used = gui.tile(slot.key, cell, chosen=chosen, refusal=refusal, card=card, shortcut=keyed)
    alpha = 255 if not refusal else 90 if options else 160
    gui.picture(trinket_icon(slot.art, gui.px(52)), cell.center, alpha)
    gui.text(str(key or ""), FRect(cell.x + 6, cell.y + 2, 16, 18), theme.SMALL.sized(15))
    corner = FRect(cell.x, cell.bottom - 25, cell.width - 6, 22)
    words = str(slot.number) if spell else f"×{slot.number}"
    style = theme.STRONG.sized(19).tinted(theme.GOLD if spell else theme.PARCHMENT)
    gui.text(words, corner, style, "right", outline=2)
    if aiming and used and aimed:
        aiming.take_up(tool_for(slot.key))
    elif aiming and used:
        aiming.answer(Pick(options[0].id))
