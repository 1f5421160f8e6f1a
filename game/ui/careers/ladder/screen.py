"""The ladder between fights: the standings, the shop and the bookmaker."""

from pygame import FRect

from game.careers.ladder import betting, between
from game.careers.ladder.career import standings
from game.careers.ladder.state import Bet, Character, LadderWorld, Player, Treasury
from game.engine.body import name_of
from game.engine.questions import END, Choice, Option
from game.engine.world import Entity
from game.modes.ott.scene import build_help
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.careers.screen import CareerScreen
from game.ui.modes.ott import armoury
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS = 8
_HEADINGS = ("Fame", "Best Fame", "Gold")


class LadderScreen(CareerScreen):
    _stake = 1

    @property
    def world(self) -> LadderWorld:
        return self.run.match.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind in (between.SHOP, betting.BACK, betting.STAKE) and option.id != END

    def help_for(self, choice: Choice, option: Option) -> str:
        builds = self.world.rules.ott.builds
        return build_help(builds[option.id]) if choice.kind == between.BUILD else ""

    def draw_main(self, gui: Gui, area: FRect) -> None:
        choice = self.choice
        self._standings(gui, area)
        take_top(area, 4)
        if choice and choice.kind == between.SHOP:
            self._shop(gui, area, choice)
        elif choice and choice.kind == betting.STAKE:
            self._staking(gui, area, choice)
        else:
            self._line_up(gui, area, choice if choice and choice.kind == betting.BACK else None)

    def _standings(self, gui: Gui, area: FRect) -> None:
        world = self.world
        head = take_top(area, 32, 2)
        gui.text("Standings", take_left(head, 440), theme.RUBRIC)
        gui.text(
            f"Treasury: {world.fact(Treasury).gold} gold",
            take_right(head, 330),
            theme.NOTE,
            "right",
        )
        for words, cell in zip(_HEADINGS, columns(take_left(head, 390), 3), strict=True):
            gui.text(words, cell, theme.NOTE, "centre")
        for player in standings(world):
            self._standing(gui, take_top(area, 52, 4), player)

    def _standing(self, gui: Gui, row: FRect, player: Entity) -> None:
        world = self.world
        purse, bet = world[Player][player], world[Bet].get(player)
        character, result = world[Character][purse.character], self.run.match.result
        lit = (
            purse.seat in result.winners
            if result
            else self.choice is not None and self.choice.who == player
        )
        gui.plate(row, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else None, radius=8)
        self.portrait(gui, purse.character, take_left(row, 52, 14).inflate(-4, -4))
        name = name_of(world, purse.character) + ("" if character.alive else "  (dead)")
        gui.text(name, take_left(row, 374), theme.STRONG)
        figures = character.fame, purse.best_fame, purse.gold
        for figure, cell in zip(figures, columns(take_left(row, 390), 3), strict=True):
            gui.text(str(figure), cell, theme.STRONG.sized(24), "centre")
        gear = take_left(row, 170)
        for item in (*character.held, *character.worn):
            picture = icon(
                world.rules.ott.gear(item).picture, theme.seat_colour(purse.seat), gui.px(44)
            )
            gui.picture(picture, take_left(gear, 52).center)
        if bet:
            words = f"{bet.stake} on {name_of(world, bet.on)}"
            gui.text(words, row.inflate(-24, 0), theme.BODY.tinted(theme.GOLD), "right")

    def _shop(self, gui: Gui, area: FRect, choice: Choice) -> None:
        book, offers = (
            self.world.rules.ott,
            {each.id: each for each in (*choice.options, *choice.barred)},
        )
        gui.rubric("The shop", area)
        area = centred((area.width, min(area.height, 300)), area.center)
        shopper = self.world[Player][choice.who].character
        self.model(gui, shopper, take_left(area, area.height * 0.75, 16))
        row = take_top(area, area.height - 56, 12)
        wares = paged(gui, "wares", row, [*book.weapons, *book.protection], _ACROSS)
        for item, cell in zip(wares, columns(row, _ACROSS), strict=False):
            offer, gear = offers[f"buy:{item}"], book.gear(item)
            if gui.tile(offer.id, cell, refusal=offer.refusal, card=armoury.card_of(book, gear)):
                self.answer(offer.id)
            price = f"{between.price_of(self.world, item)} gold"
            gui.text(
                price,
                take_bottom(cell, 34),
                theme.NOTE.tinted(theme.FAINT if offer.refusal else theme.GOLD),
                "centre",
            )
            gui.text(gear.name, take_bottom(cell, 26).inflate(-10, 0), theme.STRONG, "centre")
            picture = icon(gear.picture, theme.seat_colour(choice.seat), gui.px(88))
            gui.picture(picture, cell.center, 90 if offer.refusal else 255)
        words = "No shield or armour stops a blow that kills outright. The dead lose their gear."
        gui.text(words, take_top(area, 28), theme.NOTE, "centre")

    def _line_up(self, gui: Gui, area: FRect, backing: Choice | None) -> None:
        world, result = self.world, self.run.match.result
        gui.rubric(
            "Back a champion" if backing else "The winner" if result else "The fighters", area
        )
        runners = [
            each.character
            for each in world[Player].values()
            if not result or each.seat in result.winners
        ]
        area = centred((min(area.width, 270 * len(runners)), min(area.height, 420)), area.center)
        for character, cell in zip(runners, columns(area, len(runners)), strict=True):
            if backing and gui.tile(f"back:{character}", cell):
                self.answer(f"back:{character}")
            cell.inflate_ip(-12, -12)
            self._name(gui, take_bottom(cell, 50), name_of(world, character))
            self.model(gui, character, cell, "cheer" if result else None)

    def _name(self, gui: Gui, area: FRect, name: str) -> None:
        """On two lines, if it is too long for one."""
        with gui.usual_text():
            fits, style = gui.width_of(name, theme.STRONG) <= area.width, theme.STRONG.sized(18)
            if fits:
                gui.text(name, area, theme.STRONG, "centre")
            else:
                gui.paragraph(name, area, style, "centre")

    def _staking(self, gui: Gui, area: FRect, choice: Choice) -> None:
        gold = len(choice.options)
        gui.rubric("The stake", area)
        area = centred((620, 200), area.center)
        stake = self._stake + gui.stepper(
            "stake", take_top(area, 60, 10), f"{min(self._stake, gold)} gold"
        )
        shares = {
            "A tenth": gold // 10,
            "A quarter": gold // 4,
            "Half": gold // 2,
            "All of it": gold,
        }
        for cell, (label, share) in zip(
            columns(take_top(area, 46, 20), 4), shares.items(), strict=True
        ):
            stake = share if gui.button(label, cell) else stake
        self._stake = max(1, min(stake, gold))
        if gui.button(
            "Place the bet",
            area,
            chosen=True,
            hint="Space",
            shortcut=gui.input.take(Command.PROCEED),
        ):
            self.answer(f"stake:{self._stake}")
