"""What a mode adds to the shared screens. Its own events register with `animations.animate`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.events import Event
from game.engine.questions import Choice, Option
from game.engine.rules import Rules
from game.engine.scene import Litter, Scene
from game.engine.setup import Setup, Spec
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.bar import Bar
from game.ui.sprite import Sprite
from game.ui.widgets.gui import Gui

if TYPE_CHECKING:
    from game.ui.app import App, Screen
    from game.ui.fight.screen import FightScreen
    from game.ui.fight.viewer import Viewer
    from game.ui.menus.draft import Draft

_HELP = {
    "retreat": "Moves away from the nearest enemy.",
    "cover": "Puts the nearest pillar between you and the nearest enemy.",
}


class Order(NamedTuple):
    """A preference that answers one kind of Choice. A seat starts with the first of its ids."""

    kind: str
    label: str
    labels: Mapping[str, str]
    helps: Mapping[str, str]


class Emblem(NamedTuple):
    """The picture on the title screen: a figure, before a trinket."""

    outfit: Outfit
    trinket: str | None = None


class SetupPart(ABC):
    """What a mode or a career adds to the title and set-up screens."""

    blurb: str  # one line for the title screen
    emblem = Emblem(Outfit(Look(), right_hand="sword"))
    tutorial: "Callable[[App, Any], Screen] | None" = (
        None  # given this part; or else it has a guide
    )
    starts_at_spectacle = False
    has_sides = True
    has_looks = True
    builder: "Callable[[App, Draft], Screen] | None" = None  # a whole screen for the chosen seat

    @abstractmethod
    def edit_fighter(self, gui: Gui, area: FRect, draft: "Draft") -> Spec:
        """The set-up screen's editor for the chosen seat. Gives its spec, changed or not."""

    def objection(self, draft: "Draft") -> str:
        """Why a fight that the rules could stage may still not start, such as a broken budget."""
        return ""


class Part(SetupPart):
    """The `draw_` methods serve replays too, which have scenes but no match."""

    scene_type: type[Scene] = Scene  # what those methods may count on

    def standing_orders(self, rules: Rules) -> list[Order]:
        """Shown in the panel, for Choices outside one's own turn."""
        return []

    def turn_orders(self, rules: Rules) -> list[Order]:
        """Shown in the action bar, for Choices that follow from a click on a target."""
        return []

    def barred_orders(self, fight: "FightScreen", choice: Choice, order: Order) -> dict[str, str]:
        """The ids of a turn order that cannot be given just now, and why."""
        return {}

    def controls(self, fight: "FightScreen") -> tuple[Aiming, Bar]:
        return Aiming(fight), Bar(fight)

    def haste(self, event: Event, scene: Scene) -> float:
        """How much faster than usual an event is played, such as a die rolled every turn."""
        return 1.0

    def only_bots_left(self, fight: "FightScreen") -> bool:
        people = [each for each in fight.stage.scene.figures if each.seat in fight.session.humans]
        return all(each.posture == "dead" for each in people)

    def carry_over(self, fight: "FightScreen") -> Setup:
        """Keeps what outlasts a fight, once, at its result. Gives the set-up for a rematch."""
        return fight.setup

    def help_for(self, fight: "FightScreen", option: Option) -> str:
        return _HELP.get(option.verb, "")

    def item_art(self, litter: Litter, inch: float, angle: int) -> Sprite:
        return loose_item(litter.art, theme.WALL, inch, angle)

    def draw_under(self, gui: Gui, fight: "Viewer") -> None:
        """On the sand, beneath the figures."""

    def draw_over(self, gui: Gui, fight: "Viewer") -> None:
        """Over the figures, such as weather."""

    def draw_beside(self, gui: Gui, fight: "Viewer", room: FRect) -> None:
        """Widgets over the stands, which the pointer reaches before the sand."""

    def draw_panel(self, gui: Gui, fight: "Viewer", area: FRect) -> None:
        """Takes what room it needs off the top of the area; the log gets the rest."""
