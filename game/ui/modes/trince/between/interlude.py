"""Which of a run's Choices are put as cards."""

from pygame import FRect

from game.engine.questions import Choice
from game.modes.trince.rules.between_waves.boons import BOON
from game.modes.trince.rules.between_waves.gates import GATE
from game.modes.trince.rules.ending import OFFER
from game.modes.trince.scene import TrinceScene
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.controls.interlude import Interlude
from game.ui.modes.trince.aiming import trince_scene
from game.ui.modes.trince.between import boons, gates, guild
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left


class TrinceInterlude(Interlude):
    def puts(self, choice: Choice) -> bool:
        return choice.kind in (GATE, BOON, OFFER)

    def draw_choice(self, gui: Gui, area: FRect, choice: Choice) -> None:
        scene = trince_scene(self.aiming.view.stage.scene)
        if choice.kind != OFFER:
            _draw_condition(gui, area, scene)
        if choice.kind == GATE and scene.gates:
            gates.draw(gui, area, self, choice, scene.gates)
        elif choice.kind == BOON and scene.boons:
            boons.draw(gui, area, self, choice, scene.boons)
        else:
            guild.draw_offer(gui, area, self, choice)


def _draw_condition(gui: Gui, area: FRect, scene: TrinceScene) -> None:
    """What a choice is weighed against, since the cards hide the panels that show it."""
    warrior = scene.figure(scene.warrior)
    assert warrior and warrior.wounds
    left, whole = warrior.wounds
    for x, art, words in (
        (area.x, "heart", f"{left} of {whole}"),
        (area.right - 170, "coins", str(scene.meter.purse)),
    ):
        row = FRect(x, area.y + 62, 170, 44)
        gui.picture(trinket_icon(art, gui.px(40)), take_left(row, 40, 10).center)
        gui.text(words, row, theme.STRONG.sized(28))
