"""To the left of the sand: the releases, the crowd meter and the warrior's effects."""

from pygame import FRect

from game.engine.events import signed
from game.engine.scene import Badge
from game.modes.trince.scene import Meter, Offer, TrinceScene
from game.modes.trince.words import release
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.playing.flourishes import MOODS
from game.ui.fight.sand.arena import OVER_THE_BAR
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

_BADGE, _MOST_BADGES, _MOST_PIPS = 32, 9, 10
_BOSS_BAR, _MOST_BOSSES = 560, 3


def open_plate(gui: Gui, area: FRect, title: str, height: float) -> FRect:
    """Takes a titled plate off the top of the area, and gives the room inside it."""
    plate = take_top(area, height + 58, 10)
    gui.sense(("plate", title), plate, Reach.POINTER)
    gui.plate(plate, opacity=0.93)
    plate.inflate_ip(-26, -22)
    gui.rubric(title, plate)
    return plate


def draw(gui: Gui, scene: TrinceScene, area: FRect) -> None:
    _releases(gui, scene, open_plate(gui, area, "The gates", 84))
    _crowd(gui, scene.meter, open_plate(gui, area, "The crowd", 112))
    if badges := scene.badges[scene.warrior][-_MOST_BADGES:]:
        inner = open_plate(gui, area, "Effects", len(badges) * _BADGE)
        for badge in badges:
            _badge(gui, badge, take_top(inner, _BADGE))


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


def draw_bosses(gui: Gui, scene: TrinceScene, room: FRect) -> None:
    """A long bar of wounds for each, side by side below the near wall."""
    bosses = [figure for figure in scene.figures if figure.entity in scene.bosses][:_MOST_BOSSES]
    area = centred(
        (min(room.width, _BOSS_BAR * len(bosses)), 62),
        (room.centerx, room.bottom - OVER_THE_BAR + 8),
    )
    for boss, plate in zip(bosses, columns(area, len(bosses), 10) if bosses else (), strict=True):
        gui.plate(plate, edge=theme.GOLD, radius=12, edge_width=2, opacity=0.93)
        plate.inflate_ip(-20, -12)
        gui.picture(trinket_icon("skull", gui.px(44)), take_left(plate, 46, 8).center)
        line, whole = take_top(plate, 32), boss.wounds[1] if boss.wounds else 1
        gui.text(f"{boss.wounds_left} of {whole}", take_right(line, 96), theme.STRONG, "right")
        gui.text(boss.name, line, theme.NAME.sized(25).tinted(theme.GOLD))
        gui.bar(take_top(plate, 13), boss.wounds_left / whole, theme.BLOOD)


def _releases(gui: Gui, scene: TrinceScene, area: FRect) -> None:
    first = max(0, scene.released - 1) // _MOST_PIPS * _MOST_PIPS + 1
    last = first + _MOST_PIPS if first > 1 else min(_MOST_PIPS, len(scene.schedule)) + 1
    for number, pip in enumerate(columns(take_top(area, 26, 6), last - first, 2), first):
        cleared, fighting = number <= scene.cleared, number == scene.released
        fill = theme.GOLD if cleared else theme.WALL if fighting else theme.WELL
        gui.plate(pip, fill, theme.GOLD if fighting else theme.EDGE, radius=5, edge_width=1)
        style = theme.STRONG.sized(15).tinted(theme.INK if cleared else theme.PARCHMENT)
        gui.text(str(number), pip, style, "centre")
        if number <= len(scene.schedule):
            card = Card(f"Release {number}", (f"{release(scene.schedule[number - 1])}.",))
            gui.explain(("release", number), pip, card)
    coming = scene.next_release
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
