"""What Trince's Arena adds to the shared screens."""

from math import ceil

from pygame import FRect

from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.rules import Rules
from game.engine.scene import Litter, Scene
from game.engine.setup import Setup, Spec
from game.engine.world import Entity, Event
from game.modes.trince.progress import day_of
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.scene import TrinceScene
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.bar import Order
from game.ui.fight.figures.miniatures import rimmed
from game.ui.fight.part import Emblem, Part
from game.ui.fight.running.session import Session
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.draft import Draft
from game.ui.modes.trince import animations as animations  # registers the mode's events
from game.ui.modes.trince import belt, board, bosses, pace, panels, setup, warriors
from game.ui.modes.trince.aiming import TrinceAiming, trince_scene
from game.ui.modes.trince.animations.champions import is_billing
from game.ui.modes.trince.between.daily import DailyScreen
from game.ui.modes.trince.between.interlude import TrinceInterlude
from game.ui.modes.trince.between.story import StoryScreen
from game.ui.modes.trince.controls import AVERTING, TrinceBar
from game.ui.modes.trince.tutorial import TutorialScreen
from game.ui.sprite import Sprite
from game.ui.widgets.gui import Gui

_RIM = 0.06  # inches
_ITEM_SIZE = 1.25  # larger than life, to be seen on a square of their own


class TrincePart(Part):
    blurb = "One warrior, ten waves of monsters, and a crowd that throws things."
    emblem = Emblem(Outfit(Look("minotaur")))
    has_sides = False
    starts_at_spectacle = True
    tutorial = TutorialScreen
    guides_too = True
    daily = DailyScreen
    scene_type = TrinceScene
    interlude_type, results_type = TrinceInterlude, StoryScreen
    aiming_type, bar_type = TrinceAiming, TrinceBar

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return setup.edit(gui, area, draft)

    def edit_options(self, app: App, area: FRect, draft: Draft) -> None:
        setup.edit_options(app, area, draft)

    def rematch_seed(self, tables: Tables, setup: Setup) -> int:
        return setup.seed if day_of(tables, setup) else super().rematch_seed(tables, setup)

    def carry_over(self, gui: Gui, session: Session) -> Setup:
        return warriors.carry_over(gui, session)

    def standing_orders(self, rules: Rules) -> list[Order]:
        return [AVERTING] if isinstance(rules, Ruleset) and rules.boons else []

    def haste(self, event: Event, scene: Scene) -> float:
        return pace.haste(event, trince_scene(scene))

    def play_together(self, first: Event, second: Event) -> bool:
        return pace.play_together(first, second)

    def highlight(self, event: Event, before: Scene) -> Entity | None:
        return pace.highlight(event, trince_scene(before))

    def only_bots_left(self, scene: Scene, humans: list[int]) -> bool:
        return set(humans).isdisjoint(trince_scene(scene).seats_in_play)

    def is_plain(self, scene: Scene) -> bool:
        return trince_scene(scene).tells is not None

    def item_art(self, scene: Scene, litter: Litter, inch: float, angle: int) -> Sprite:
        if (trophies := trince_scene(scene).trophies) and litter in trophies.weapons:
            # A rim, since it mostly lies on the body of whoever dropped it.
            weapon = super().item_art(scene, litter, inch, angle)
            return rimmed(weapon, theme.GOLD, ceil(inch * _RIM), 1)
        upright = (angle + 90) % 180 - 90
        return trinket(litter.art, inch * _ITEM_SIZE, upright)

    def draw_under(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        board.draw_under(gui, view, aiming)

    def draw_over(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        board.draw_over(gui, view, aiming)

    def draw_beside(self, gui: Gui, room: FRect, view: ArenaView, aiming: Aiming | None) -> None:
        scene, (left, middle, right) = trince_scene(view.stage.scene), panels.places(room)
        if not is_billing(view.stage):
            panels.draw(gui, view.stage, left, aiming)
            belt.draw(gui, scene, right, aiming)
        bosses.draw(gui, scene, middle)
        if scene.offer:
            panels.draw_offer(gui, scene.offer, room)


PART = TrincePart()
