"""The builder, the two sums and the odds, joined to the shared screens."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.events import Event, Struck
from game.engine.questions import Choice, Option
from game.engine.scene import Scene
from game.engine.setup import Spec
from game.modes.almurzani.rules import turn
from game.modes.almurzani.rules.attack import FATE
from game.modes.almurzani.ruleset import tables_of
from game.modes.almurzani.scene import HEALING, DuelScene
from game.modes.almurzani.tables import SEVERITIES
from game.ui import theme
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.bar import Action, Bar
from game.ui.fight.part import Emblem, Part, SetupPart
from game.ui.fight.playing import tray
from game.ui.menus.draft import Draft
from game.ui.modes.almurzani import animations as animations  # registers them
from game.ui.modes.almurzani import panels, setup
from game.ui.modes.almurzani.agreements import AgreementField
from game.ui.modes.almurzani.builder import BuilderScreen
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_top

if TYPE_CHECKING:
    from game.ui.fight.screen import FightScreen
    from game.ui.fight.viewer import Viewer

_BAR_ROOM = 140  # at the foot of the arena, for the prompt and its buttons
_HELP = {
    turn.OFFER: "If your opponent agrees, it is a draw. If not, you may still surrender.",
    turn.AGREE: "The bout ends in a draw.",
    turn.SURRENDER: "You lose, and take no more harm.",
}
_FATES = {
    "unhurt": "They leave the sand with no new wound.",
    "death": "They do not leave the sand.",
    **{str(severity): words for severity, words in HEALING.items()},
}


class DuelBar(Bar):
    def actions(self, choice: Choice) -> list[Action]:
        actions = super().actions(choice)
        # Space also skips animations, so it must never answer for a fighter's life.
        if choice.kind == turn.SALUTE:
            return [each._replace(command=Command.PROCEED, chosen=True) for each in actions]
        return actions

    def warning(self, option: Option) -> str:
        if option.id == turn.SURRENDER:
            return "You lose the bout at once, and take no more harm."
        if option.verb == FATE and option.id == "death":
            return "Your opponent dies, and nothing brings them back."
        return ""


class AlmurzaniSetupPart(SetupPart):
    """The set-up of a duel, and of a tournament."""

    starts_at_spectacle = True
    has_sides = has_looks = False
    builder = BuilderScreen

    def __init__(self) -> None:
        self._pen = AgreementField()
        self._writer: tuple[Draft, int] | None = None  # the seat whose pen it is

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        if self._writer != (draft, draft.chosen):
            self._writer, self._pen = (draft, draft.chosen), AgreementField()
        return setup.edit(gui, area, draft, self._pen)

    def objection(self, draft: Draft) -> str:
        return setup.objection(draft)


class AlmurzaniPart(AlmurzaniSetupPart, Part):
    blurb = "A duel of reputations: one roll an exchange, and the choice to yield."
    emblem = Emblem(
        Outfit(
            Look(),
            "wiry",
            right_hand="sword",
            left_hand="buckler",
            worn=("almurzani_hide", "almurzani_kobold", "almurzani_brown", "almurzani_pads"),
        )
    )
    scene_type = DuelScene

    def controls(self, fight: "FightScreen") -> tuple[Aiming, Bar]:
        return Aiming(fight), DuelBar(fight)

    def haste(self, event: Event, scene: Scene) -> float:
        return 1.3 if isinstance(event, Struck) and event.outcome == "clashes" else 1.0

    def help_for(self, fight: "FightScreen", option: Option) -> str:
        return (_FATES if option.verb == FATE else _HELP).get(option.id, "")

    def draw_beside(self, gui: Gui, fight: "Viewer", room: FRect) -> None:
        scene, room = fight.stage.scene, room.inflate(-32, 0)
        assert isinstance(scene, DuelScene)
        take_top(room, tray.HEIGHT + 28)
        take_bottom(room, _BAR_ROOM)
        panels.draw_boards(gui, room, scene)
        if scene.chances:
            area = centred((740, panels.ODDS_HEIGHT + 22), take_bottom(room, 104).center)
            gui.plate(area, opacity=0.92, radius=12)
            words = "The exact odds of the opposed roll, with the modifiers as they stand."
            gui.explain("odds", area, Card("One roll", (words,)))
            seats = [each.seat for each in scene.figures]
            panels.draw_odds(gui, area.inflate(-28, -22), scene.chances, seats)

    def draw_panel(self, gui: Gui, fight: "Viewer", area: FRect) -> None:
        if not fight.live:  # a replay may be older than today's chart
            return
        lines = tables_of(fight.live.autosave.tables).wounds.chart.lines[:8]
        gui.rubric("The wound roll", area)
        for line, cell in zip(lines, columns(take_top(area, 56, 8), len(lines), 4), strict=True):
            gui.plate(cell, theme.WELL, None, radius=6)
            rolls = f"{line.low}+" if line is lines[-1] else line.rolls.replace("-", "–")
            gui.text(rolls, take_top(cell, 30), theme.STRONG, "centre")
            colour = panels.wound_colour(line.value) if line.value in SEVERITIES else theme.MUTED
            gui.text(
                line.value, take_top(cell, 20).inflate(-6, 0), theme.SMALL.tinted(colour), "centre"
            )


PART = AlmurzaniPart()
