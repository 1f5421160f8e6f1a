"""What a mode adds to the shared screens. Its own events register with `animations.animate`."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect

from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.rules import Rules
from game.engine.scene import Litter, Scene
from game.engine.setup import Setup, Spec
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art.gear import loose_item
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.bar import Bar, Order
from game.ui.fight.controls.interlude import Interlude
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.playing.playback import Pacing
from game.ui.fight.running.session import Session
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.draft import Draft
from game.ui.sprite import Sprite
from game.ui.widgets.gui import Gui


class Emblem(NamedTuple):
    """The picture on the title screen: a figure, before a trinket."""

    outfit: Outfit
    trinket: str | None = None


class SetupPart(ABC):
    """What a mode or a career adds to the title and set-up screens."""

    blurb: str  # one line for the title screen
    emblem = Emblem(Outfit(Look(), right_hand="sword"))
    tutorial: Callable[[App, Any], Screen] | None = None  # given this part; if none, a guide
    guides_too = False  # whether its first game opens with the guide, though it has a tutorial
    daily: Callable[[App, Callable[[Setup], None]], Screen] | None = None  # given what begins one
    starts_at_spectacle = False
    has_sides = True
    has_looks = True
    builder: "Callable[[App, Draft], Screen] | None" = None  # a whole screen for the chosen seat

    @abstractmethod
    def edit_fighter(self, gui: Gui, area: FRect, draft: "Draft") -> Spec:
        """The set-up screen's editor for the chosen seat. Gives its spec, changed or not."""

    def edit_options(self, app: App, area: FRect, draft: "Draft") -> None:  # noqa: B027
        """In the room that the set-up screen has left under the house rules."""

    def objection(self, draft: "Draft") -> str:
        """Why a fight that the rules could stage may still not start, such as a broken budget."""
        return ""


class Part(SetupPart, Pacing):
    """The `draw_` methods serve replays too, which have scenes but no match and no `aiming`."""

    scene_type: type[Scene] = Scene  # what those methods may count on
    aiming_type: type[Aiming] = Aiming
    bar_type: type[Bar] = Bar
    interlude_type: type[Interlude] | None = None
    results_type: type[ResultsScreen] = ResultsScreen
    slow_forecasts = False  # whether they may take longer than a frame, even as written

    def standing_orders(self, rules: Rules) -> list[Order]:
        """Shown in the panel, for Choices outside one's own turn."""
        return []

    def only_bots_left(self, scene: Scene, humans: list[int]) -> bool:
        return all(figure.posture == "dead" for figure in scene.figures if figure.seat in humans)

    def carry_over(self, gui: Gui, session: Session) -> Setup:
        """Keeps what outlasts a fight, once, at its result. Gives the set-up for a rematch."""
        return session.setup

    def rematch_seed(self, tables: Tables, setup: Setup) -> int:
        return secrets.randbits(31)

    def is_plain(self, scene: Scene) -> bool:
        """Whether the sand must be read: figures are then small, and have no name plates."""
        return False

    def item_art(self, scene: Scene, litter: Litter, inch: float, angle: int) -> Sprite:
        return loose_item(litter.art, theme.WALL, inch, angle)

    def draw_under(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        """On the sand, beneath the figures."""

    def draw_over(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        """Over the figures, such as weather."""

    def draw_beside(self, gui: Gui, room: FRect, view: ArenaView, aiming: Aiming | None) -> None:
        """Widgets over the stands, which the pointer reaches before the sand."""

    def draw_panel(self, gui: Gui, area: FRect, tables: Tables) -> None:
        """Takes room off the side panel, above the log. A replay, with older tables, has none."""
