"""Plays beats on the stage, one after another, and writes the log."""

from collections import deque
from collections.abc import Callable

from game.engine.events import Fell, FightEnded, Pushed, Rolled, RoundBegan, Struck, TurnBegan
from game.engine.scene import Beat, Scene
from game.engine.world import Event
from game.ui.fight.playing import beasts as beasts  # these register their events
from game.ui.fight.playing import crowd as crowd
from game.ui.fight.playing import perils
from game.ui.fight.playing import steps as steps
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.falls import Falls
from game.ui.fight.playing.log import Log
from game.ui.fight.playing.movements import caption
from game.ui.fight.playing.slow_motion import in_slow_motion
from game.ui.fight.playing.stage import Animation, Stage

_AMONG_BOTS = 1.9  # how much faster play goes while no person's fighter is part of it


class Playback:
    def __init__(
        self,
        beats: deque[Beat],
        stage: Stage,
        haste: Callable[[Event, Scene], float] = lambda event, scene: 1.0,
    ) -> None:
        self.beats, self.stage, self.haste = beats, stage, haste
        self.log = Log()
        self.falls = Falls()
        self._playing: Animation | None = None
        self._among_bots = False
        self._haste = 1.0

    @property
    def caught_up(self) -> bool:
        return self._playing is None and not self.beats

    def update(self, seconds: float) -> None:
        stage = self.stage
        seconds *= stage.tempo
        stage.age(seconds * max(1.0, stage.settings.speed) ** 0.5)
        hurry = max(self._haste, _AMONG_BOTS if self._among_bots else 1)
        stage.elapsed = seconds * stage.settings.speed * (1 if stage.close_up else hurry)
        if self.caught_up:
            perils.let_machines_go(stage)
        perils.run_machines(stage)
        while not self.caught_up and not self._step():
            pass

    def skip(self, beats: int = 0) -> None:
        """Finishes the animation that is playing, and this many of those that wait."""
        self.stage.skipping = True
        left = max(0, len(self.beats) - beats)
        while self._playing is not None or len(self.beats) > left:
            self._step()
        if not self.beats:
            perils.let_machines_go(self.stage)
        self.stage.skipping = False
        self.stage.spacing.jump()

    def _step(self) -> bool:
        """Gives whether the animation used up this frame."""
        if self._playing is None:
            self._playing = self._play(self.beats.popleft())
        for _ in self._playing:
            return True
        self._playing = None
        return False

    def _play(self, beat: Beat) -> Animation:
        stage, event = self.stage, beat.event
        names = {**stage.scene.names, **beat.scene.names}
        stage.after, self._haste = beat.scene, self.haste(event, beat.scene)
        if isinstance(event, TurnBegan):
            self._among_bots = not stage.is_human(event.who)
        elif isinstance(event, FightEnded):
            self._among_bots = False
        elif isinstance(event, Rolled | Struck):
            parties = (
                [cast.by for cast in event.casts] if isinstance(event, Rolled) else [event.victim]
            )
            self._among_bots &= not any(map(stage.is_human, parties))
        if isinstance(event, TurnBegan | RoundBegan | FightEnded):
            perils.let_machines_go(stage)
        elif isinstance(event, Pushed):
            yield from perils.until_run_down(stage, event.who)
        caption(stage, event.who, event.caption())
        figure = stage.figure(event.who)
        animation = animate(event, stage)
        if isinstance(event, Fell) and self.falls.is_by_the_arena(beat.scene):
            animation = in_slow_motion(stage, event.who, animation)
        yield from animation
        # Only now, or the log would tell how the dice fall while they still tumble.
        self.log.add(
            event, self.falls.hear(event, beat.scene, names), figure.seat if figure else None
        )
        stage.commit()
        stage.actors.clear()
        stage.raised.clear()
        stage.appearing.clear()
