"""How the events of a table's steps look and sound, in any mode."""

from pygame import FRect

from game.modes.common.steps import events
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.camera import Camera
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.flourishes import MOODS
from game.ui.fight.playing.stage import Animation, Drawing, Stage, ease, ease_out
from game.ui.widgets.layout import take_left, take_top
from game.ui.widgets.painter import Painter


def _notice(event: events.Happened) -> Drawing:
    """A card that drops in over the far wall."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        text_width = 520
        height = max(116, 62 + painter.height_of(event.text, text_width, theme.BODY))
        area = FRect(0, 0, text_width + 150, height)
        away = 1 - ease_out(min(1.0, t * 10)) + ease(max(0.0, t - 0.92) / 0.08)
        area.midtop = camera.size[0] / painter.unit / 2, 176 - away * (180 + height)
        painter.plate(area, edge=MOODS[event.mood], radius=14, edge_width=3, opacity=0.96)
        area.inflate_ip(-36, -18)
        icon = trinket_icon(event.art or "laurel", painter.px(84))
        painter.picture(icon, take_left(area, 96, 18).center)
        painter.text(event.name, take_top(area, 42), theme.NAME.sized(32).tinted(theme.GOLD))
        painter.paragraph(event.text, area, theme.BODY)

    return draw


@animate.register
def _happened(event: events.Happened, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("cheer" if event.mood == "good" else "gasp")
    stage.rouse(0.55)
    if not stage.skipping:
        stage.flourish(2.6, _notice(event), flourishes.NOTICE)
    return stage.pause(1.0)


@animate.register
def _effect_began(event: events.EffectBegan, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("magic" if event.mood == "good" else "drums")
    if at := stage.seen(event.who):
        stage.flourish(0.6, flourishes.spray(at, MOODS[event.mood], 12, speed=1.0))
    return stage.pause(0.4)
