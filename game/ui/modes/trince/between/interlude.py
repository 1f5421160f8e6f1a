"""Which of a run's Choices are put as cards."""

from pygame import FRect

from game.engine.questions import Choice
from game.modes.trince.rules.ending import OFFER
from game.ui.fight.controls.interlude import Interlude
from game.ui.modes.trince.between import boons, gates, guild
from game.ui.modes.trince.controls import trince_scene
from game.ui.widgets.gui import Gui

GATE, BOON = "gate", "boon"


class TrinceInterlude(Interlude):
    def puts(self, choice: Choice) -> bool:
        return choice.kind in (GATE, BOON, OFFER)

    def draw_choice(self, gui: Gui, area: FRect, choice: Choice) -> None:
        scene = trince_scene(self.aiming.view.stage.scene)
        if choice.kind == GATE and scene.gates:
            gates.draw(gui, area, self, choice, scene.gates)
        elif choice.kind == BOON and scene.boons:
            boons.draw(gui, area, self, choice, scene.boons)
        else:
            guild.draw_offer(gui, area, self, choice)
