"""Gladiators and attendants, in words and pictures."""

from pygame import FRect

from game.careers.pits.components import Attendant, Gladiator, PitsWorld, fighting_kit
from game.engine.appearance import Outfit
from game.engine.body import name_of
from game.engine.point import Point
from game.engine.scene import Figure, Forecast, Stat
from game.engine.world import Entity
from game.modes.warhammer.descriptions import summary
from game.modes.warhammer.kit import Kit, Profile
from game.modes.warhammer.sheet import dressed, profile_line
from game.ui import theme
from game.ui.fight.figures import sheet
from game.ui.widgets import decor
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top


def record_of(about: Gladiator, draws: bool = True) -> str:
    return f"{about.wins} won, {about.losses} lost" + f", {about.draws} drawn" * bool(
        draws and about.draws
    )


def card_of(world: PitsWorld, gladiator: Entity, forecast: Forecast | None = None) -> Card:
    about = world[Gladiator][gladiator]
    profile = fighting_kit(world.rules, about).profile
    ratings = zip(Profile._fields, profile, strict=True)
    notes = (
        "  ".join(f"{stat.upper()}{rating}" for stat, rating in ratings),
        summary(world.rules.book, about.kit) + ".",
        *(forecast.notes if forecast else ()),
    )
    return Card(name_of(world, gladiator), notes, forecast=forecast)


def attendant_figure(world: PitsWorld, attendant: Entity) -> Figure:
    rules, about = world.rules, world[Attendant][attendant]
    trade, start = rules.trades[about.trade], Profile(**dict(rules.attendants.profile))
    bare = dressed(rules.book, Kit(about.profile), about.look)
    worn = (*filter(None, [trade.wears]), *bare.worn)
    lessons = [rules.lessons[each] for each in about.lessons]
    return Figure(
        attendant,
        name_of(world, attendant),
        None if about.master is None else world[Gladiator][about.master].seat,
        0,
        Point(0, 0),
        rules.book.bout.base_width / 2,
        Outfit(about.look, right_hand=trade.holds, worn=worn),
        "standing",
        trade.name + (f" to {name_of(world, about.master)}" if about.master else " of the house"),
        (),
        tags=tuple(Stat(each.name, "", each.about or "") for each in lessons),
        profile=profile_line(about.profile, start),
    )


def draw_attendant(gui: Gui, figure: Figure, area: FRect) -> None:
    light = theme.GOLD if figure.seat is None else theme.seat_colour(figure.seat)
    sheet.draw_model(gui, figure, decor.draw_alcove(gui, area, light), gore=False)


def draw_facts(gui: Gui, area: FRect, facts: dict[str, str], height: float = 48) -> None:
    """Takes a small label and its value off the top of the area, for each."""
    for label, value in facts.items():
        row = take_top(area, height)
        gui.text(label, take_top(row, height * 0.42), theme.SMALL)
        gui.text(value, row, theme.STRONG)
