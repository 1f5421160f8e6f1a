"""The rack: what is left on it, and who has taken the rest."""

from pygame import FRect

from game.careers.series.components import Contender, Draft, Lot
from game.careers.series.rules.draft import SPOIL, can_carry, is_armed, on_the_rack
from game.careers.series.ruleset import SeriesWorld
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.events import counted
from game.engine.questions import Choice, Option
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.series.things import shown
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_top

_ACROSS, _WIDEST, _TALLEST = 9, 190, 200


def draw_rack(gui: Gui, area: FRect, world: SeriesWorld, choice: Choice | None) -> str | None:
    """Gives the id of the option that was picked."""
    options = {option.item: option for option in choice.options} if choice else {}
    lots, picked = list(world[Lot]), None
    gui.rubric("The rack", area)
    gui.text(_scarcity(world), take_bottom(area, 28, 4), theme.BODY, "centre")
    rows = -(-len(lots) // _ACROSS)
    across = -(-len(lots) // rows)
    area = centred((area.width, min(area.height, rows * _TALLEST)), area.center)
    width, height = min(_WIDEST, area.width / across), area.height / rows
    for start in range(0, len(lots), across):
        shelf = lots[start : start + across]
        row = centred((width * len(shelf), height - 8), take_top(area, height).center)
        for lot, cell in zip(shelf, columns(row, len(shelf)), strict=True):
            if option := options.get(lot):
                if gui.tile(option.id, cell, card=_card(world, world[Lot][lot], option)):
                    picked = option.id
            else:
                gui.plate(cell, theme.WELL, None, radius=8)
            _draw_lot(gui, cell.inflate(-10, -10), world, world[Lot][lot], option)
    return picked


def _draw_lot(gui: Gui, area: FRect, world: SeriesWorld, lot: Lot, option: Option | None) -> None:
    armoury, taker = world.rules.armoury, lot.taken_by
    whose = taker or next(iter(world.fact(Draft).turns), None)
    colour = theme.seat_colour(world[Contender][whose].seat) if whose else theme.WALL
    look = shown(armoury, lot.thing)
    with gui.usual_text():
        foot = take_bottom(area, 24)
        if taker:
            gui.plate(foot, colour, None, radius=6, opacity=0.55)
            words = "Thrown away" if lot.spoiled else name_of(world, taker).split()[0]
            gui.text(words, foot, theme.SMALL.tinted(theme.PARCHMENT), "centre")
        elif option and option.verb == SPOIL:
            gui.text("No room: deny it", foot, theme.SMALL.tinted(theme.BAD), "centre")
        else:
            gui.text(look.worth, foot, theme.SMALL, "centre")
        style = theme.STRONG.sized(20).tinted(theme.FAINT if taker else theme.PARCHMENT)
        gui.text(armoury.name(lot.thing), take_bottom(area, 26), style, "centre")
    size = gui.px(min(area.width, area.height, 110))
    picture = (
        icon(look.art, colour, size) if look.is_gear else trinket_icon(look.art, size * 4 // 5)
    )
    gui.picture(picture, area.center, 70 if taker else 255)


def _card(world: SeriesWorld, lot: Lot, option: Option) -> Card:
    card, turns = shown(world.rules.armoury, lot.thing).card, world.fact(Draft).turns
    me, is_weapon, notes = turns[0], world.rules.armoury.is_weapon(lot.thing), []
    if option.verb == SPOIL:
        notes.append("You cannot carry it. Take it, and it is thrown to the crowd.")
    if is_weapon and is_armed(world, me) and 0 < _weapons_left(world) <= len(_in_need(world)):
        notes.append(f"Take it, and {_names(world)} goes in bare-handed.")
    elif not (is_weapon and can_carry(world, me, lot.thing)) and not is_armed(world, me):
        if me not in turns[1:]:
            notes.append("This is your last pick, and you have no weapon.")
        elif _weapons_left(world) <= turns.index(me, 1) - 1:
            notes.append("The others could take every weapon before your next pick.")
    return card._replace(notes=(*card.notes, *notes))


def _weapons_left(world: SeriesWorld) -> int:
    return sum(map(world.rules.armoury.is_weapon, on_the_rack(world).values()))


def _in_need(world: SeriesWorld) -> list[Entity]:
    """Those who have a pick to come, and no weapon yet."""
    waiting = dict.fromkeys(world.fact(Draft).turns)
    return [contender for contender in waiting if not is_armed(world, contender)]


def _names(world: SeriesWorld) -> str:
    return listed([name_of(world, contender) for contender in _in_need(world)], "or")


def _scarcity(world: SeriesWorld) -> str:
    if not (unarmed := len(_in_need(world))):
        return ""
    if not (left := _weapons_left(world)):
        return f"No weapon is left for {_names(world)}."
    return f"{counted(left, 'weapon')} left, and {counted(unarmed, 'fighter')} still unarmed."
