"""The ladder between fights: the standings, the shop and the bookmaker."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.careers.ladder.career import standings
from game.careers.ladder.components import (
    Bet,
    Character,
    LadderWorld,
    Player,
    Treasury,
    name_of_player,
)
from game.careers.ladder.rules import betting, shop
from game.engine.body import name_of
from game.engine.questions import END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.ott.scene import build_help
from game.ui import theme
from game.ui.app import App
from game.ui.art.gear import icon
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.modes.ott import setup
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _BUILDS_ACROSS = 8, 4
_HEADINGS = ("Fame", "Best Fame", "Gold")


class LadderScreen(CareerScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self._stakes: dict[int, int] = {}  # by seat
        self._heirs: dict[tuple[int, str], str] = {}  # as typed, by seat and the name on offer

    @property
    def world(self) -> LadderWorld:
        return self.run.match.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind != shop.MAKE_ROOM and option.id != END

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        if not isinstance(choice, shop.Reviving):
            return []
        name = " ".join(self._heir(choice).split()) or choice.heir
        pick = Pick(shop.REPLACE) if name == choice.heir else shop.replacement(name)
        bring_back = choice.options[0]
        return [
            bar.Action(bring_back.id, bring_back.label, partial(self.answer, bring_back.id)),
            bar.Action(
                shop.REPLACE,
                f"Replace with {name}",
                partial(self.answer, pick.id),
                refusal="" if name == choice.heir else choice.why_not_called(name),
            ),
        ]

    def way_back(self) -> Callable[[], None] | None:
        if self.choice and self.choice.kind == shop.MAKE_ROOM:
            return partial(self.answer, END)
        return super().way_back()

    def draw_main(self, gui: Gui, area: FRect) -> None:
        choice = self.choice
        self._standings(gui, area)
        take_top(area, 4)
        if choice and choice.kind == shop.SHOP:
            self._shop(gui, area, choice)
        elif choice and choice.kind == betting.STAKE:
            self._staking(gui, area, choice)
        elif isinstance(choice, shop.Reviving):
            self._new_life(gui, area, choice)
        elif choice and choice.kind == shop.BUILD:
            self._builds(gui, area, choice)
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
        names, owner = take_left(row, 374), name_of_player(world, player)
        if owner == name_of(world, purse.character):
            gui.text(name, names, theme.STRONG)
        else:
            with gui.usual_text():
                gui.text(owner, take_top(names, 29), theme.STRONG)
                gui.text(f"plays {name}", take_top(names, 20), theme.SMALL)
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
        key, items = ("wares", choice.seat), [*book.weapons, *book.protection]
        found = self.finder.narrow(
            gui, key, area, items, lambda item: book.gear(item).name, _ACROSS
        )
        area = centred((area.width, min(area.height, 300)), area.center)
        shopper = self.world[Player][choice.who].character
        self.model(gui, shopper, take_left(area, area.height * 0.75, 16))
        row = take_top(area, area.height - 56, 12)
        wares = paged(gui, key, row, found, _ACROSS)
        for item, cell in zip(wares, columns(row, _ACROSS), strict=False):
            offer, gear = offers[f"buy:{item}"], book.gear(item)
            if gui.tile(offer.id, cell, refusal=offer.refusal, card=setup.card_of(book, gear)):
                self.answer(offer.id)
            price = f"{shop.price_of(self.world.rules, item)} gold"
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

    def _heir(self, choice: shop.Reviving) -> str:
        return self._heirs.get((choice.seat, choice.heir), choice.heir)

    def _new_life(self, gui: Gui, area: FRect, choice: shop.Reviving) -> None:
        gui.rubric("A new life", area)
        area = centred((900, min(area.height, 300)), area.center)
        dead = self.world[Player][choice.who].character
        self.model(gui, dead, take_left(area, area.height * 0.75, 40))
        area = centred((area.width, 200), area.center)
        gui.text("A replacement’s name", take_top(area, 36), theme.STRONG)
        self._heirs[choice.seat, choice.heir] = gui.field(
            "heir", take_top(area, 56, 14), self._heir(choice), shop.LONGEST_NAME
        )
        words = "Brought back or replaced, they start with no Fame. You keep your gold."
        gui.paragraph(words, area, theme.NOTE)

    def _builds(self, gui: Gui, area: FRect, choice: Choice) -> None:
        gui.rubric("The build", area)
        area = centred((area.width, min(area.height, 190)), area.center)
        shown = paged(gui, ("builds", choice.seat), area, choice.options, _BUILDS_ACROSS)
        for option, cell in zip(shown, columns(area, len(shown)), strict=True):
            if gui.tile(option.id, cell):
                self.answer(option.id)
            cell.inflate_ip(-28, -28)
            gui.text(option.label, take_top(cell, 44, 6), theme.STRONG.sized(28), "centre")
            words = build_help(self.world.rules.ott.builds[option.id])
            gui.paragraph(words, cell, theme.NOTE, "centre")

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
        stake = min(self._stakes.get(choice.seat, 1), gold)
        stake += gui.stepper("stake", take_top(area, 60, 10), f"{stake} gold")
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
        stake = self._stakes[choice.seat] = max(1, min(stake, gold))
        if gui.button(
            "Place the bet",
            area,
            chosen=True,
            hint="Space",
            shortcut=gui.input.take(Command.PROCEED),
        ):
            self.answer(f"stake:{stake}")
