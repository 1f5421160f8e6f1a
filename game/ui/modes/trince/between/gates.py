"""The choice of gate: who waits behind each, its twist and its pay."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.engine.events import counted
from game.engine.questions import Choice
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.showing.gates import Card, GateShown, GatesShown, Waiting
from game.modes.trince.showing.scenery import SceneryShown
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour
from game.ui.fight.controls.interlude import Interlude
from game.ui.modes.trince.aiming import trince_scene
from game.ui.modes.trince.between import hand
from game.ui.modes.trince.between.pictures import draw_creatures, draw_medallion
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_grid, take_left, take_right, take_top

_RISKS: tuple[Colour, ...] = (0x4C, 0x7A, 0x48), (0xB0, 0x74, 0x24), (0xA8, 0x28, 0x20)
CHAMPION: Colour = (0x74, 0x3C, 0x9C)
_LEAST_LETTERS = 150  # that a monster is given room for
_ROW, _ROLL, _NOTE = 32, 162, 82  # the heights of a monster's line, of them all, and of a twist
_MOST_KINDS, _BLOWS_ACROSS = 6, 4


def draw(gui: Gui, area: FRect, table: Interlude, choice: Choice, gates: GatesShown) -> None:
    words = f"Release {gates.release} comes through the one that you pick."
    hand.draw_heading(gui, area, table, "Choose the gate", words)
    champions = any(monster.champion for gate in gates.offers for monster in gate.monsters)
    about = take_bottom(area, 250 if champions else 184, 26)
    rows = min(_MOST_KINDS, max(len(_kinds(gate)) for gate in gates.offers))
    notes = max(bool(gate.twist) + bool(gate.prize) for gate in gates.offers)
    faces = [
        hand.Face(option, _colour(gate), partial(_draw_face, gui, gate, rows, notes))
        for gate in gates.offers
        if (option := hand.option_of(choice, gate.option))
    ]
    hand.deal(gui, area, table, faces, 450)
    gui.plate(about, opacity=0.95)
    if lit := next((gate for gate in gates.offers if gate.option == gui.hot), None):
        ruleset, monsters = table.session.match.world.rules, list(_kinds(lit))[:_MOST_KINDS]
        if monsters[0].champion:
            _draw_champion(gui, about.inflate(-40, -16), ruleset, monsters[0])
        else:
            _draw_habits(gui, about.inflate(-40, -16), ruleset, monsters)
    else:
        _draw_floor(gui, about, trince_scene(table.aiming.view.stage.scene).scenery)
    table.draw_peek_button(gui, len(faces) + 1)


def _draw_floor(gui: Gui, area: FRect, floor: SceneryShown | None) -> None:
    """It is laid already, behind the cards."""
    area = centred((area.width - 40, 120 if floor else 32), area.center)
    if floor:
        gui.text(f"The floor: {floor.name}", take_top(area, 40), theme.HEADING, "centre")
        hand.draw_fitted(gui, floor.help, take_top(area, 34, 14), theme.BODY)
    gui.text("Point at a gate to read how its monsters fight.", area, theme.NOTE, "centre")


def _kinds(gate: GateShown) -> dict[Waiting, int]:
    """The most dangerous first."""
    return Counter(sorted(gate.monsters, key=lambda monster: (-monster.champion, -monster.level)))


def _colour(gate: GateShown) -> Colour:
    return CHAMPION if any(monster.champion for monster in gate.monsters) else _RISKS[gate.risk]


def _draw_face(gui: Gui, gate: GateShown, rows: int, notes: int, area: FRect, lit: bool) -> None:
    row = take_top(area, 28).inflate(-36, 0)
    gui.text(f"{gate.side.capitalize()} gate", row, theme.NOTE.tinted(theme.PARCHMENT))
    for _ in range(gate.risk + 1):
        gui.picture(trinket_icon("skull", gui.px(28)), take_right(row, 28).center)
    gui.text(gate.name, take_top(area, 44, 4), theme.NAME.tinted(theme.GOLD), "centre")
    height = min(_ROW, _ROLL / max(1, rows))
    pay, terms = take_bottom(area, 46, 8), take_bottom(area, notes * _NOTE)
    roll, kinds = take_bottom(area, rows * height + 6, 8), _kinds(gate)
    room = decor.draw_alcove(gui, area, _colour(gate))
    arts = [monster.art for monster, count in kinds.items() for _ in range(count)]
    draw_creatures(gui, room, arts, "wind_up" if lit else "stand")
    named = list(kinds)[: rows if len(kinds) <= rows else rows - 1]
    for monster in named:
        _draw_monster(gui, take_top(roll, height), monster, kinds[monster])
    if more := len(gate.monsters) - sum(kinds[monster] for monster in named):
        gui.text(f"and {more} more", take_top(roll, height), theme.BODY)
    if gate.twist:
        _draw_note(gui, take_top(terms, _NOTE), gate.twist, gate.twist.name, theme.BAD)
    if gate.prize:
        title = f"Within {counted(gate.turns, 'turn')}: {gate.prize.name}"
        _draw_note(gui, take_top(terms, _NOTE), gate.prize, title, theme.GOOD)
    if notes and not (gate.twist or gate.prize):
        gui.fill(FRect(terms.topleft, (terms.width, 1)), theme.EDGE)
        gui.text("No twist, and no prize.", terms, theme.NOTE, "centre")
    pay.inflate_ip(-60, 0)
    gui.plate(pay, theme.WELL, theme.EDGE, radius=23)
    gui.picture(trinket_icon("coins", gui.px(38)), (pay.x + 34, pay.centery))
    gui.text(f"{gate.gold} gold", pay, theme.STRONG.sized(26).tinted(theme.GOLD), "centre")


def _draw_monster(gui: Gui, row: FRect, monster: Waiting, count: int) -> None:
    gui.text(str(monster.wounds), take_right(row, 32), theme.STRONG, "right")
    gui.picture(trinket_icon("heart", gui.px(24)), take_right(row, 24, 10).center)
    for blow in reversed(monster.blows[:3]):
        disc = take_right(row, row.height - 2, 2).inflate(0, -2)
        draw_medallion(gui, disc, blow.art or "tell_strike", theme.WALL)
    gui.text(f"{monster.name} ×{count}" if count > 1 else monster.name, row, theme.STRONG)


def _draw_note(gui: Gui, area: FRect, card: Card, title: str, colour: Colour) -> None:
    gui.fill(FRect(area.topleft, (area.width, 1)), theme.EDGE)
    take_top(area, 4)
    gui.picture(trinket_icon(card.art or "scroll", gui.px(46)), take_left(area, 48, 10).center)
    gui.text(title, take_top(area, 27), theme.STRONG.sized(21).tinted(colour))
    hand.draw_fitted(gui, card.help, area, theme.NOTE, "left")


def _draw_habits(gui: Gui, area: FRect, ruleset: Ruleset, monsters: Sequence[Waiting]) -> None:
    """Side by side, each as wide as its share of the words."""
    abouts = [_about(ruleset, monster) for monster in monsters]
    shares = [max(_LEAST_LETTERS, len(about)) for about in abouts]
    width = area.width - 24 * (len(monsters) - 1)
    for monster, about, share in zip(monsters, abouts, shares, strict=True):
        cell = take_left(area, width * share / sum(shares), 24)
        gui.text(monster.name, take_top(cell, 30), theme.STRONG.tinted(theme.GOLD))
        hand.draw_fitted(gui, about, cell, theme.BODY.sized(20), "left")


def _draw_champion(gui: Gui, area: FRect, ruleset: Ruleset, champion: Waiting) -> None:
    """Its blows in a grid, which leaves no room for its escort's."""
    hand.draw_fitted(gui, _profile(ruleset, champion), take_top(area, 34, 4), theme.BODY, "left")
    rows = max(1, ceil(len(champion.blows) / _BLOWS_ACROSS))
    cells = take_grid(area, len(champion.blows), _BLOWS_ACROSS, area.height / rows - 6, 6)
    for blow, cell in zip(champion.blows, cells, strict=True):
        disc = take_left(cell, 44, 10).move_to(height=44).move(0, 4)
        draw_medallion(gui, disc, blow.art or "tell_strike", theme.WALL)
        gui.text(blow.name, take_top(cell, 26), theme.STRONG.sized(21).tinted(theme.GOLD))
        hand.draw_fitted(
            gui, blow.help, cell.inflate(-14, 0).move(-7, 0), theme.BODY.sized(20), "left"
        )


def _about(ruleset: Ruleset, monster: Waiting) -> str:
    blows = [f"{blow.name}: {blow.help}" for blow in monster.blows]
    between = "\n" if len(blows) <= _BLOWS_ACROSS else "  ·  "
    return f"{_profile(ruleset, monster)}\n{between.join(blows)}"


def _profile(ruleset: Ruleset, monster: Waiting) -> str:
    row = ruleset.monsters[monster.id]
    traits = [f"Move {row.move}", f"toughness {row.toughness}", counted(row.attacks, "attack")]
    traits += [f"reach {row.reach}"] if row.reach > 1 else []
    traits += [f"fear {row.fear}"] if row.fear else []
    traits += [*row.habits, *(ruleset.effects[trait].name.lower() for trait in row.traits)]
    return f"{', '.join(traits)}. {monster.help}"
