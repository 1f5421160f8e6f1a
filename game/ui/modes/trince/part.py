"""What Trince's Arena adds to the shared screens."""

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.scene import Litter, Scene
from game.engine.setup import Setup, Spec
from game.engine.world import Event
from game.modes.trince.scene import TrinceScene
from game.ui.art.trinkets import trinket
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.part import Emblem, Part
from game.ui.fight.running.session import Session
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.draft import Draft
from game.ui.modes.trince import animations as animations  # registers the mode's events
from game.ui.modes.trince import belt, pace, panels, sand, setup, warriors, weather
from game.ui.modes.trince.controls import TrinceAiming, TrinceBar, trince_scene
from game.ui.sprite import Sprite
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top

_ITEM_SIZE = 1.25  # larger than life, to be seen on a square of their own
_BESIDE, _BELOW_THE_DICE = 252, 160


class TrincePart(Part):
    blurb = "One warrior, ten waves of monsters, and a crowd that throws things."
    emblem = Emblem(Outfit(Look("minotaur")))
    has_sides = False
    scene_type = TrinceScene
    aiming_type, bar_type = TrinceAiming, TrinceBar

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return setup.edit(gui, area, draft)

    def carry_over(self, gui: Gui, session: Session) -> Setup:
        return warriors.carry_over(gui, session)

    def haste(self, event: Event, scene: Scene) -> float:
        return pace.haste(event, trince_scene(scene))

    def only_bots_left(self, scene: Scene, humans: list[int]) -> bool:
        return set(humans).isdisjoint(trince_scene(scene).seats_in_play)

    def item_art(self, litter: Litter, inch: float, angle: int) -> Sprite:
        upright = (angle + 90) % 180 - 90
        return trinket(litter.art, inch * _ITEM_SIZE, upright)

    def draw_under(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        sand.draw_under(gui, view, aiming)

    def draw_over(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        weather.draw(gui, view.camera, trince_scene(view.stage.scene).weather)

    def draw_beside(self, gui: Gui, room: FRect, view: ArenaView, aiming: Aiming | None) -> None:
        scene, area = trince_scene(view.stage.scene), room.inflate(-32, -28)
        take_top(area, _BELOW_THE_DICE)
        panels.draw(gui, scene, take_left(area, _BESIDE))
        belt.draw(gui, scene, take_right(area, _BESIDE), aiming)
        panels.draw_bosses(gui, scene, area)
        if scene.offer:
            panels.draw_offer(gui, scene.offer, room)


PART = TrincePart()
