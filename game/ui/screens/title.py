"""The title screen, with bots fighting behind it."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame
from numpy import interp, linspace
from pygame import FRect

from game.careers.registry import CAREERS, GAMES
from game.careers.series.career import Series
from game.engine.setup import BadSetup, Setup
from game.modes.registry import MODES
from game.rulebook.pages import CREDITS
from game.storage.files import StorageError
from game.storage.saves import Summary
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.careers.registry import CAREER_PARTS
from game.ui.careers.run import Run
from game.ui.fight.part import SetupPart
from game.ui.menus.draft import Draft
from game.ui.menus.frame import MAIN_BUTTON
from game.ui.menus.mods import ModsScreen
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.menus.rulebook import GuideScreen, RulebookScreen
from game.ui.menus.scenario_record import LeadsToScenarios
from game.ui.menus.settings import SettingsScreen
from game.ui.modes.registry import PARTS, fight_screen
from game.ui.picture_cache import picture_cache
from game.ui.screens import title_menu
from game.ui.screens.backdrop import Backdrop
from game.ui.screens.emblems import emblem_picture
from game.ui.screens.replays import ReplaysScreen
from game.ui.screens.saves import SavesScreen, latest_unfinished, resume
from game.ui.screens.scenarios import ScenariosScreen
from game.ui.screens.setup import DAILY_HELP, SetupScreen, open_tutorial
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_right, take_top
from game.ui.workshop.screen import WorkshopScreen

_PATIENCE = 0.3  # seconds for a replay to be written; after that, Continue comes when it can
_QUICK = "ott"  # the mode of a quick fight, of the tutorial, and of the bots behind the menu
_SERIES = {game: career for game, career in CAREERS.items() if isinstance(career, Series)}
_OTHER_SCREENS: dict[str, Callable[[App], Screen]] = {
    "Saved games": SavesScreen,
    "Replays": ReplaysScreen,
    "Rulebook": RulebookScreen,
    "Settings": SettingsScreen,
    "Mods": ModsScreen,
    "Workshop": WorkshopScreen,
    "Credits": partial(RulebookScreen, page=CREDITS),
}
_PARTS: dict[str, SetupPart] = {**PARTS, **CAREER_PARTS}
_MENU = title_menu.Menu(
    {
        heading: {
            game: (GAMES[game].name, _PARTS[game].blurb) for game in games if game not in _SERIES
        }
        for heading, games in (("Fights", MODES), ("Careers", CAREERS))
    },
    list(_OTHER_SCREENS),
)


def _describe(save: Summary | None) -> str:
    return f"{save.game}, {save.status}: {save.players}" if save else ""


@picture_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    """Dark behind the menu, and fading out to the right."""
    strip = pygame.Surface((size[0], 1), pygame.SRCALPHA)
    for x, opacity in enumerate(interp(linspace(0, 1, size[0]), (0, 0.7, 1), (0.96, 0.9, 0))):
        strip.set_at((x, 0), (*theme.WELL, round(255 * opacity)))
    return pygame.transform.scale(strip, size)


class TitleScreen(LeadsToScenarios):
    moving = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backdrop = Backdrop(app, MODES[_QUICK], PARTS[_QUICK])
        self._latest: Summary | None = None
        self._knows_latest = False
        self.chosen: str | None = None  # on the menu, before this screen was there

    def keep_menu(self) -> None:
        """For the next start, which shows it while the game loads."""
        settings, unfinished = self.app.settings, _describe(latest_unfinished())
        player = title_menu.Player(
            unfinished, settings.text_size, settings.full_screen, settings.keys
        )
        title_menu.keep(_MENU, player)

    def shown(self) -> None:
        self._latest, self._knows_latest = None, False
        self.app.files_are_written(_PATIENCE)

    def show_scenario_after(self, scenario_id: str) -> None:
        self._open_scenarios().show_scenario_after(scenario_id)

    def _open_scenarios(self) -> ScenariosScreen:
        screen = ScenariosScreen(self.app, self._guide_or_begin)
        self.app.push(screen)
        return screen

    def excitement(self) -> float:
        return self._backdrop.excitement / 2

    def frame(self, gui: Gui) -> None:
        if not self._knows_latest and self.app.files_are_written():
            self._latest, self._knows_latest = latest_unfinished(), True
        self._backdrop.draw(gui, title_menu.WIDTH)
        gui.surface.blit(_shade((gui.px(title_menu.WIDTH + 220), gui.surface.height)))
        pressed = title_menu.draw(gui, _MENU, _describe(self._latest), self._draw_emblem)
        chosen, self.chosen = pressed or self.chosen, None
        if chosen:
            self._open(chosen)
        corner = gui.screen.inflate(-64, -64)
        corner = take_bottom(corner, 164)
        for game, daily_part in PARTS.items():
            if daily_part.daily:
                self._draw_daily(gui, take_right(corner, 440, 12), game)
        self._draw_series(gui, take_right(corner, 440))

    def _draw_series(self, gui: Gui, area: FRect) -> None:
        gui.plate(area, radius=14, opacity=0.95)
        area.inflate_ip(-28, -24)
        gui.rubric("A series with friends", area)
        cells = columns(take_bottom(area, 52, 2), len(_SERIES))
        gui.paragraph(CAREER_PARTS[next(iter(_SERIES))].blurb, area, theme.NOTE)
        for (game, series), cell in zip(_SERIES.items(), cells, strict=True):
            if gui.button(series.name.removesuffix(" series"), cell, key=game):
                self._set_up(game, CAREER_PARTS[game])

    def _set_up(self, game: str, part: SetupPart) -> None:
        self.app.push(SetupScreen(self.app, GAMES[game], part, self._guide_or_begin))

    def _draw_daily(self, gui: Gui, area: FRect, game: str) -> None:
        """With the way to the game's tutorial, for one who has never played it."""
        part, today = PARTS[game], date.today()
        gui.plate(area, radius=14, opacity=0.95)
        area.inflate_ip(-28, -24)
        gui.rubric(GAMES[game].name, area)
        gui.text(f"{today:%A} {today.day} {today:%B}", take_top(area, 42, 6), theme.NOTE)
        learn = take_right(area, 140, 8) if part.tutorial else None
        if gui.button("Daily games", area, help=DAILY_HELP, style=MAIN_BUTTON) and part.daily:
            self.app.push(part.daily(self.app, self._guide_or_begin))
        if learn and gui.button("Tutorial", learn, key=("tutorial", game)):
            open_tutorial(self.app, part)

    def _open(self, chosen: str) -> None:
        match chosen:
            case title_menu.CONTINUE if self._latest:
                resume(self.app, self._latest)
            case title_menu.QUICK_FIGHT:
                self._begin(self._quick_fight())
            case title_menu.SCENARIOS:
                self._open_scenarios()
            case title_menu.TUTORIAL:
                open_tutorial(self.app, PARTS[_QUICK])
            case title_menu.QUIT:
                self.app.quit()
            case _ if chosen in _OTHER_SCREENS:
                self.app.push(_OTHER_SCREENS[chosen](self.app))
            case _ if chosen in _PARTS:
                self._set_up(chosen, _PARTS[chosen])

    def _quick_fight(self) -> Setup:
        """Under the house rules that were last chosen on the mode's set-up screen."""
        draft = Draft(MODES[_QUICK], self.app.tables, PARTS[_QUICK].starts_at_spectacle)
        remembered = self.app.kept(TABLETOP, Remembered)
        earlier = remembered.recall(_QUICK, draft.house_rules)
        if earlier and _QUICK in remembered.spectacle:
            draft.house_rules &= earlier.house_rules
        return draft.fresh()

    def _draw_emblem(self, game: str, niche: FRect) -> None:
        gui, seat = self.app.gui, list(GAMES).index(game)
        if seat < self._backdrop.frames - 1:  # one more each frame, so that the menu comes at once
            size = gui.px(niche.height - 6)
            gui.picture(emblem_picture(_PARTS[game].emblem, seat, size), niche.center)

    def _guide_or_begin(self, setup: Setup) -> None:
        part = PARTS.get(setup.mode) or CAREER_PARTS[setup.mode]
        if (part.tutorial and not part.guides_too) or setup.mode in self.app.settings.guides_seen:
            self._begin(setup)
        else:
            self.app.push(GuideScreen(self.app, setup.mode, partial(self._begin, setup)))

    def _begin(self, setup: Setup) -> None:
        app = self.app
        if setup.mode in MODES:
            app.push(fight_screen(app, MODES[setup.mode].rules(app.tables, setup)))
            return
        with app.refusing(StorageError, BadSetup):
            run = Run.begin(app, CAREERS[setup.mode].rules(app.tables, setup))
            app.back()  # leaving a career leads to the title, and not to its set-up
            app.push(CAREER_PARTS[setup.mode].screen(app, run))
