"""To the left of the sand: the releases, the crowd, and the warrior's boons and effects."""

from pygame import FRect

from game.engine.events import counted, signed
from game.engine.questions import Pick
from game.engine.scene import Badge, Stat
from game.modes.trince.scene import Meter, Offer, TrinceScene
from game.modes.trince.showing.boons import BoonShown, CallShown
from game.modes.trince.words import A_CHAMPION, GATE_PICKED, release
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import mix
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.playing.flourishes import MOODS
from game.ui.fight.playing.stage import Stage
from game.ui.modes.trince.aiming import options_of, trince_scene
from game.ui.modes.trince.animations.boons import glow_of
from game.ui.modes.trince.between.boons import colour_of
from game.ui.modes.trince.between.gates import CHAMPION
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import (
    centred,
    columns,
    take_bottom,
    take_grid,
    take_left,
    take_right,
    take_top,
)

_BADGE, _MOST_BADGES, _MOST_PIPS = 32, 9, 10
_BESIDE, _BELOW_THE_DICE, _OVER_THE_BUTTONS = 252, 160, 60
NOT_NOW = "Only on the warrior’s own turn."
_COST = theme.STRONG.sized(19).tinted(theme.GOLD)
_CALL, _MOST_CALLS = 46, 4
_BOON, _BOONS_ACROSS, _BOON_ROWS, _MOST_BOONS = 42, 5, 3, 28
_PLATE = 68  # what a plate takes, besides the room inside it


def places(room: FRect) -> tuple[FRect, FRect, FRect]:
    """For the plates to the left of the sand, for those below it, and for those to its right."""
    area = room.inflate(-32, -28)
    take_top(area, _BELOW_THE_DICE)
    left, right = take_left(area, _BESIDE), take_right(area, _BESIDE)
    take_bottom(left, _OVER_THE_BUTTONS)
    return left, area, right


def open_plate(gui: Gui, area: FRect, title: str, height: float) -> FRect:
    """Takes a titled plate off the top of the area, and gives the room inside it."""
    plate = take_top(area, height + 58, 10)
    gui.sense(("plate", title), plate, Reach.POINTER)
    gui.plate(plate, opacity=0.93)
    plate.inflate_ip(-26, -22)
    gui.rubric(title, plate)
    return plate


def draw(gui: Gui, stage: Stage, area: FRect, aiming: Aiming | None) -> None:
    scene = trince_scene(stage.scene)
    terms = _terms(scene)
    inner = open_plate(gui, area, "The gates", 32 + (len(terms) * _BADGE or 52))
    _releases(gui, scene, take_top(inner, 26, 6))
    for term in terms:
        _badge(gui, term, take_top(inner, _BADGE))
    if not terms:  # which would be read as the next release's
        _next_release(gui, scene.next_release, inner)
    calls = scene.boons.calls[:_MOST_CALLS] if scene.boons else ()
    inner = open_plate(gui, area, "The crowd", 112 + (_CALL + 34 if calls else 0))
    _crowd(gui, scene.meter, take_top(inner, 112))
    if scene.boons and calls:
        _calls(gui, scene.boons.points, calls, inner, aiming)
    held = scene.boons.held if scene.boons else ()
    if shown := (*scene.knacks, *held[len(scene.knacks) - _MOST_BOONS :]):
        title = "Boons" if not scene.knacks else "Knack and boons" if held else "Knack"
        _boons(gui, stage, title, shown, area)
    most = min(_MOST_BADGES, max(1, int((area.height - _PLATE) / _BADGE)))
    if badges := scene.badges[scene.warrior][-most:]:
        inner = open_plate(gui, area, "Effects", len(badges) * _BADGE)
        for badge in badges:
            _badge(gui, badge, take_top(inner, _BADGE))


def _terms(scene: TrinceScene) -> list[Badge]:
    """What came with the gate that was chosen."""
    terms, gates = [], scene.gates
    if gates and (twist := gates.twist):
        terms.append(Badge(twist.name, "", twist.help, "bad", twist.art))
    if gates and (prize := gates.prize):
        left = counted(gates.prize_turns, "turn") if gates.prize_turns else ""
        help = f"{prize.help} Clear the wave in time to win it."
        terms.append(Badge(prize.name, left, help, "good", prize.art))
    return terms


def _calls(
    gui: Gui, points: int, calls: tuple[CallShown, ...], area: FRect, aiming: Aiming | None
) -> None:
    row, choice = take_top(area, 30, 2), aiming.session.asked if aiming else None
    help = "Excited points that you spend are lost to the purse."
    gui.explain("points", row, Card("The crowd’s points", (help,)))
    gui.text(str(points), take_right(row, 44), theme.STRONG.tinted(theme.GOLD), "right")
    gui.text("Points to spend", row, theme.NOTE)
    for call, cell in zip(calls, columns(take_top(area, _CALL), len(calls), 5), strict=True):
        options = options_of(choice, call.option) if choice else []
        refusal = options[0].refusal if options else NOT_NOW
        card = Card(call.name, (call.help, f"It costs {counted(call.cost, 'point')}."))
        if gui.tile(call.option, cell, refusal=refusal, card=card) and aiming:
            aiming.answer(Pick(call.option))
        gui.picture(
            trinket_icon(call.art, gui.px(36)), cell.move(-4, 0).center, 90 if refusal else 255
        )
        corner = FRect(cell.x, cell.bottom - 23, cell.width - 5, 22)
        gui.text(str(call.cost), corner, _COST, "right", outline=2)


def _boons(gui: Gui, stage: Stage, title: str, held: tuple[BoonShown, ...], area: FRect) -> None:
    """Each has its family's colour, since boons of different families may share an icon."""
    across = _BOONS_ACROSS + 2 * (len(held) > _BOONS_ACROSS * _BOON_ROWS)
    side = (_BOON + 4) * _BOONS_ACROSS / across - 4
    inner = open_plate(gui, area, title, -(-len(held) // across) * (side + 4) - 4)
    if len(held) == 1:
        gui.text(held[0].name, inner.inflate(-_BOON - 10, 0).move_to(right=inner.right), theme.BODY)
    for boon, cell in zip(held, take_grid(inner, len(held), across, side, 4), strict=True):
        glow = round(6 * glow_of(stage, boon.id)) / 6  # each step is a picture to make
        spent, colour = boon.spent and not glow, colour_of(boon)
        fill = mix(mix(colour, theme.WELL, 0.85 if spent else 0.5), theme.GOLD, glow)
        edge = theme.GOLD if glow else theme.EDGE if spent else colour
        gui.plate(cell.inflate(10 * glow, 10 * glow), fill, edge, radius=8)
        gui.picture(
            trinket_icon(boon.art, gui.px(side - 6 + 12 * glow)), cell.center, 80 if spent else 255
        )
        notes = boon.help, "It is used up for now." if boon.spent else ""
        gui.explain(("boon held", boon.id), cell, Card(boon.name, notes))


def draw_offer(gui: Gui, offer: Offer, room: FRect) -> None:
    area = centred((700, 250), room.center)
    gui.plate(area, edge=theme.GOLD, radius=16, edge_width=3, opacity=0.97, sheen=0.05)
    area.inflate_ip(-48, -36)
    gui.picture(trinket_icon(offer.art or "amulet", gui.px(150)), take_left(area, 160, 24).center)
    gui.text("The guild offers", take_top(area, 34), theme.HEADING)
    gui.text(offer.name, take_top(area, 48), theme.NAME)
    gui.paragraph(offer.help, take_top(area, 80), theme.BODY)
    colour = theme.GOLD if offer.price <= offer.gold else theme.BAD
    words = f"{offer.price} gold. You have {offer.gold}."
    gui.text(words, area, theme.STRONG.sized(26).tinted(colour))


def _releases(gui: Gui, scene: TrinceScene, area: FRect) -> None:
    first = max(0, scene.released - 1) // _MOST_PIPS * _MOST_PIPS + 1
    last = first + _MOST_PIPS if first > 1 else min(_MOST_PIPS, len(scene.schedule)) + 1
    for number, pip in enumerate(columns(area, last - first, 2), first):
        cleared, fighting = number <= scene.cleared, number == scene.released
        champion = scene.gates is not None and number in scene.gates.champions_in
        waiting = CHAMPION if champion else theme.WELL
        fill = theme.GOLD if cleared else theme.WALL if fighting else waiting
        gui.plate(pip, fill, theme.GOLD if fighting else theme.EDGE, radius=5, edge_width=1)
        style = theme.STRONG.sized(15).tinted(theme.INK if cleared else theme.PARCHMENT)
        gui.text(str(number), pip, style, "centre")
        if number <= len(scene.schedule):
            picked = A_CHAMPION if champion else GATE_PICKED
            who = picked if scene.gates else release(scene.schedule[number - 1])
            gui.explain(("release", number), pip, Card(f"Release {number}", (f"{who}.",)))


def _next_release(gui: Gui, coming: Stat, area: FRect) -> None:
    gui.explain("next release", area, Card(coming.label, (coming.help,)))
    gui.text(f"Next: {coming.label.lower()}", take_top(area, 24), theme.NOTE)
    gui.text(coming.value, area, theme.STRONG)


def _crowd(gui: Gui, meter: Meter, area: FRect) -> None:
    notes = (
        f"{meter.excited} excited and {meter.bored} bored, so {meter.gold} gold from kills is paid"
        f" at {meter.percent}%.",
        "Death-blows, flourishes, showing off, chants met and kills by fire or knife excite it."
        " Turns without an attack bore it.",
    )
    gui.explain("crowd", area, Card("The crowd", notes))
    row = take_top(area, 34, 2)
    gui.picture(trinket_icon("thumb_down", gui.px(28)), take_left(row, 28, 6).center)
    gui.picture(trinket_icon("thumb_up", gui.px(28)), take_right(row, 28, 6).center)
    bar, span = row.inflate(0, -18), max(1, meter.most - meter.least)
    colour = theme.BAD if meter.percent < 100 else theme.GOLD
    gui.bar(bar, (meter.percent - meter.least) / span, colour)
    even = bar.x + bar.width * (100 - meter.least) / span
    gui.fill(FRect(even - 1, bar.y - 4, 2, bar.height + 8), theme.PARCHMENT)
    net, row = meter.excited - meter.bored, take_top(area, 26, 4)
    mood = "Excited" if net > 0 else "Bored" if net < 0 else "Unmoved"
    gui.text(f"{mood} {signed(net) if net else ''}", row, theme.BODY)
    gui.text(f"×{meter.percent / 100:.2f}", row, theme.STRONG.tinted(colour), "right")
    gui.picture(trinket_icon("coins", gui.px(38)), take_left(area, 40, 8).center)
    gui.text("Purse", area, theme.NOTE)
    gui.text(str(meter.purse), area, theme.NAME.tinted(theme.GOLD), "right")


def _badge(gui: Gui, badge: Badge, row: FRect) -> None:
    gui.explain(("badge", badge.name), row, Card(f"{badge.name} {badge.left}", (badge.help,)))
    icon = badge.art or {"good": "thumb_up", "bad": "thumb_down"}[badge.mood]
    gui.picture(trinket_icon(icon, gui.px(26)), take_left(row, 26, 6).center)
    left = take_right(row, gui.width_of(badge.left, theme.SMALL), 6)
    gui.text(badge.left, left, theme.SMALL, "right")
    gui.text(badge.name, row, theme.NOTE.tinted(MOODS[badge.mood]))
