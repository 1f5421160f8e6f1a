"""Who stands where: the living by their wins, the hall of fame, and the stables at the end."""

from pygame import FRect

from game.careers.pits.components import Fallen, Gladiator, Stable, overseer, points_spent
from game.careers.pits.rules.ending import wins_of
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import name_of
from game.engine.rules import Result
from game.engine.world import Entity
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_alcove, draw_columns, draw_row_plate
from game.ui.careers.fighters import Fighters
from game.ui.careers.pits import labels
from game.ui.fight.figures import sheet
from game.ui.menus.listing import Listing, take_button
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_right, take_top

_HEADINGS = ("Renown", "Most wins", "All wins", "Fallen")


class Ranking(Listing[Entity]):
    """The living gladiators, or the hall of fame. The first of them stands beside the list."""

    nothing = "Nobody has fallen yet."

    def __init__(self, app: App, world: PitsWorld, fighters: Fighters, living: bool) -> None:
        self.world, self.fighters, about = world, fighters, world[Gladiator]
        if living:
            ranked = [who for who in about if who not in world[Fallen]]
            ranked.sort(key=lambda who: (who != overseer(world), -about[who].wins))
        else:
            ranked = sorted(
                world[Fallen], key=lambda who: (about[who].seat is None, -about[who].wins)
            )
        super().__init__(app, "Rankings" if living else "The hall of fame", ranked)

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        if not self.items:
            return
        first, column = self.items[0], centred((400, 680), take_left(area, 400, 30).center)
        figure = self.fighters.figure(first, standing=True)
        room = draw_alcove(gui, take_top(column, 540, 12), figure.seat)
        gui.picture(trinket_icon("laurel", gui.px(340)), room.move(0, -30).center, 150)
        sheet.draw_model(gui, figure, room, self.app.settings.gore, "cheer")
        gui.text(figure.name, take_top(column, 46), theme.NAME, "centre")
        standing = self.world.rules.dossier(self.world, first).standing
        gui.paragraph(standing, column, theme.BODY, "centre")

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entity) -> None:
        world, figure = self.world, self.fighters.figure(item, standing=True)
        gui.text(str(index + 1), take_left(area, 50, 8), theme.HEADING, "centre")
        sheet.draw_portrait(gui, figure, take_left(area, area.height, 16))
        if gui.button("Story", take_button(area, 110, 16), key=("page", item)):
            self.fighters.open_page(item)
        tally = take_right(area, 260, 12)
        gui.text(
            labels.record_of(world[Gladiator][item]), take_top(tally, 34), theme.STRONG, "right"
        )
        gui.text(f"{points_spent(world, item)} points spent", tally, theme.NOTE, "right")
        gui.text(figure.name, take_top(area, 34), theme.STRONG.sized(24))
        gui.text(world.rules.dossier(world, item).standing, area, theme.NOTE)


def draw_ending(
    gui: Gui, area: FRect, world: PitsWorld, fighters: Fighters, result: Result
) -> None:
    owned = {who: about for who, about in world[Gladiator].items() if about.seat is not None}

    def renown(gladiator: Entity) -> tuple[bool, bool, int]:
        about = owned[gladiator]
        return gladiator == overseer(world), about.seat in result.winners, about.wins

    hero, column = max(owned, key=renown), centred((400, 620), take_left(area, 400, 40).center)
    fighters.draw_model(gui, hero, take_top(column, 520, 10), "cheer" if result.winners else None)
    gui.text(name_of(world, hero), take_top(column, 46), theme.NAME, "centre")
    gui.text(labels.record_of(owned[hero]), take_top(column, 30), theme.BODY, "centre")
    area = centred((area.width, 190 + 60 * len(world[Stable])), area.center)
    gui.text(result.headline, take_top(area, 70), theme.NAME.sized(46).tinted(theme.GOLD))
    gui.text(result.reason, take_top(area, 34, 30), theme.BODY.sized(24))
    first = 0 if world.rules.challenges else 1
    headings = take_right(take_top(area, 32), area.width - 400)
    draw_columns(gui, headings, _HEADINGS[first:], theme.NOTE)
    scores = {
        home.seat: (home.renown, *wins_of(world, home.seat)) for home in world[Stable].values()
    }
    for seat in sorted(
        scores, key=lambda seat: (seat in result.winners, scores[seat]), reverse=True
    ):
        row, name = take_top(area, 54, 6), labels.stable_name(world, seat)
        draw_row_plate(gui, row, seat in result.winners)
        gui.text(name, take_left(row, 400).inflate(-28, 0), theme.STRONG)
        fallen = sum(owned[who].seat == seat for who in world[Fallen] if who in owned)
        draw_columns(gui, row, (*scores[seat], fallen)[first:], theme.STRONG)
