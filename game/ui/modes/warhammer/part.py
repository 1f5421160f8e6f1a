"""What Warhammer-stat bouts add to the shared screens."""

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.events import Rolled
from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.setup import Spec
from game.engine.world import Event
from game.modes.warhammer.kit import kit_from
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import Ruleset, tables_of
from game.modes.warhammer.scene import BoutScene
from game.modes.warhammer.words import INITIATIVE
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.bar import Order
from game.ui.fight.part import Emblem, Part
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.draft import Draft
from game.ui.modes.warhammer import animations as animations  # registers the mode's events
from game.ui.modes.warhammer import panels, sand, setup, verdict
from game.ui.modes.warhammer.bar import WarhammerBar
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.modes.warhammer.controls import WarhammerAiming
from game.ui.modes.warhammer.orders import orders_of
from game.ui.modes.warhammer.tray import tray_of
from game.ui.widgets.gui import Gui

_ROUTINE = 2.2  # how much faster it goes when nothing of a person's hangs on it


class WarhammerPart(Part):
    blurb = "Build a gladiator with 20 points, roll every blow, and let the crowd judge the loser."
    emblem = Emblem(
        Outfit(Look("woman", 2, 1), right_hand="sword", left_hand="buckler", worn=("breastplate",))
    )
    starts_at_spectacle = True
    builder = BuilderScreen
    scene_type = BoutScene
    slow_forecasts = True
    aiming_type, bar_type = WarhammerAiming, WarhammerBar

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return setup.edit(gui, area, draft)

    def objection(self, draft: Draft) -> str:
        tables = tables_of(draft.tables, draft.house_rules)
        for seat in draft.seats:
            if faults := building.faults(tables, kit_from(tables, seat.spec)):
                return f"{seat.name}’s build is illegal. {faults[0]}"
        return ""

    def standing_orders(self, rules: Rules) -> list[Order]:
        assert isinstance(rules, Ruleset)
        return orders_of(rules)

    def haste(self, event: Event, scene: Scene) -> float:
        assert isinstance(scene, BoutScene)
        if isinstance(event, Rolled) and len(event.casts) > 1:
            # Once everyone is locked, initiative only breaks ties.
            free = any(
                not figure.locked_with for figure in scene.figures if figure.posture != "dead"
            )
            return 1.0 if free and event.title == INITIATIVE else _ROUTINE
        figure = scene.figure(scene.active) or scene.figure(event.who)
        if figure is None or len(scene.figures) == 2:
            return 1.0
        return 1.0 if scene.people & {event.who, figure.entity, *figure.locked_with} else _ROUTINE

    def draw_over(self, gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
        scene = view.stage.scene
        assert isinstance(scene, BoutScene)
        sand.draw_nets(gui, view, scene)
        sand.draw_stars(gui, view)
        if plea := tray_of(view.stage).plea:
            verdict.draw_stands(gui, view, plea)

    def draw_beside(self, gui: Gui, room: FRect, view: ArenaView, aiming: Aiming | None) -> None:
        tray, scene = tray_of(view.stage), view.stage.scene
        assert isinstance(scene, BoutScene)
        if scene.crowd and not tray.plea:
            panels.draw_track(gui, room, scene)
        if tray.plea:
            throw = tray.chain[-1] if tray.chain else None
            verdict.draw_box(gui, room, view, tray.plea, throw)


PART = WarhammerPart()
