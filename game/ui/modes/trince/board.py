"""All that a run draws on the sand and over it, with the tells that a pick would lead to."""

from game.modes.trince.scene import TrinceScene
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.sand.arena import ArenaView
from game.ui.modes.trince.aiming import TrinceAiming, trince_scene
from game.ui.modes.trince.sand import floor, intents, threats, weather
from game.ui.widgets.gui import Gui


def draw_under(gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
    scene, then = trince_scene(view.stage.scene), foreseen(view, aiming)
    pointed_at = aiming.pointed_at if isinstance(aiming, TrinceAiming) else None
    choice = aiming.session.asked if aiming else None
    walks = choice.roaming if aiming and choice and not aiming.tool else None
    weather.draw_shade(gui, view.camera, scene.weather)
    floor.shade_out_of_range(gui, view, walks)
    if not threats.threats_in(scene):
        floor.draw_reach(gui, view, scene, pointed_at, walking=walks is not None)
    floor.draw_under_portcullises(gui, view, scene)
    threats.draw_under(gui, view, then, pointed_at)
    floor.draw(gui, view, scene)  # after the marks, which would hide a fire
    if _is_at_rest(view):
        threats.draw_reach(gui, view, then, pointed_at)
        threats.draw_drift(gui, view, then)


def draw_over(gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
    scene, then = trince_scene(view.stage.scene), foreseen(view, aiming)
    weather.draw(gui, view.camera, scene.weather)
    if view.stage.close_up:
        return
    threats.draw_frames(gui, view, then)
    threats.draw_over(gui, view, then)
    if scene.tells:
        intents.draw_wounds(gui, view, scene, then)
    intents.draw_signs(gui, view, then)
    if _is_at_rest(view):
        knobs = aiming.knob_areas(gui) if isinstance(aiming, TrinceAiming) else []
        intents.draw_tolls(gui, intents.tolls(gui, view, scene, then, knobs), scene.warrior)
    if isinstance(aiming, TrinceAiming):
        aiming.draw_knobs(gui)


def foreseen(view: ArenaView, aiming: Aiming | None) -> TrinceScene:
    return aiming.foreseen if isinstance(aiming, TrinceAiming) else trince_scene(view.stage.scene)


def _is_at_rest(view: ArenaView) -> bool:
    return trince_scene(view.stage.scene).phase == "warrior" and not view.stage.actors
