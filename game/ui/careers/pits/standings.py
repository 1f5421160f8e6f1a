"""The rolls of the pits: the living by their wins, the hall of fame, and the attendants."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.careers.pits.components import Attendant, Fallen, Gladiator, overseer, points_spent
from game.engine.events import counted
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.pits import labels
from game.ui.fight.figures import sheet
from game.ui.menus.listing import Listing
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_right, take_top

if TYPE_CHECKING:
    from game.ui.careers.pits.screen import PitsScreen


class _Roll(Listing[Entity]):
    """The first of them stands beside the list."""

    def __init__(self, pits: "PitsScreen", title: str, gladiators: list[Entity]) -> None:
        super().__init__(pits.app, title, gladiators)
        self.pits, self.world = pits, pits.world

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        if not self.items:
            return
        first, column = self.items[0], centred((400, 680), take_left(area, 400, 30).center)
        figure = self.pits.figure(first, standing=True)
        light = theme.GOLD if figure.seat is None else theme.seat_colour(figure.seat)
        room = decor.draw_alcove(gui, take_top(column, 540, 12), light)
        gui.picture(trinket_icon("laurel", gui.px(340)), room.move(0, -30).center, 150)
        sheet.draw_model(gui, figure, room, self.app.settings.gore, "cheer")
        gui.text(figure.name, take_top(column, 46), theme.NAME, "centre")
        standing = self.world.rules.dossier(self.world, first).standing
        gui.paragraph(standing, column, theme.BODY, "centre")

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entity) -> None:
        world, figure = self.world, self.pits.figure(item, standing=True)
        gui.text(str(index + 1), take_left(area, 50, 8), theme.HEADING, "centre")
        sheet.draw_portrait(gui, figure, take_left(area, area.height, 16))
        if gui.button("Story", take_right(area, 110, 16).inflate(0, -16), key=("page", item)):
            self.pits.open_page(item)
        tally = take_right(area, 260, 12)
        gui.text(
            labels.record_of(world[Gladiator][item]), take_top(tally, 34), theme.STRONG, "right"
        )
        gui.text(f"{points_spent(world, item)} points spent", tally, theme.NOTE, "right")
        gui.text(figure.name, take_top(area, 34), theme.STRONG.sized(24))
        gui.text(world.rules.dossier(world, item).standing, area, theme.NOTE)


class Rankings(_Roll):
    def __init__(self, pits: "PitsScreen") -> None:
        world, everyone = pits.world, pits.world[Gladiator]
        alive = [each for each in everyone if each not in world[Fallen]]
        alive.sort(key=lambda each: (each != overseer(world), -everyone[each].wins))
        super().__init__(pits, "Rankings", alive)


class HallOfFame(_Roll):
    nothing = "Nobody has fallen yet."

    def __init__(self, pits: "PitsScreen") -> None:
        everyone = pits.world[Gladiator]
        fallen = sorted(
            pits.world[Fallen], key=lambda g: (everyone[g].seat is None, -everyone[g].wins)
        )
        super().__init__(pits, "The hall of fame", fallen)


class Attendants(Listing[Entity]):
    def __init__(self, pits: "PitsScreen") -> None:
        self.world = pits.world
        staff = self.world[Attendant]
        super().__init__(pits.app, "Attendants", sorted(staff, key=lambda a: not staff[a].master))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entity) -> None:
        about, figure = self.world[Attendant][item], labels.attendant_figure(self.world, item)
        sheet.draw_portrait(gui, figure, take_left(area, area.height, 16))
        who = take_left(area, 380, 16)
        gui.text(figure.name, take_top(who, 34), theme.STRONG.sized(24))
        gui.text(figure.subtitle, who, theme.NOTE)
        numbers = (
            f"LD {about.profile.ld}",
            f"T {about.profile.t}",
            f"{about.experience} experience",
            counted(about.patrons, "patron"),
        )
        gui.text("  ·  ".join(numbers), take_top(area, 34), theme.STRONG)
        gui.text(", ".join(tag.label for tag in figure.tags), area, theme.NOTE)
