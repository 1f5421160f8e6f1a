"""Plays beats on the stage, one after another, and writes the log."""

from collections import deque
from itertools import zip_longest

from game.engine.events import Fell, FightEnded, Pushed, Rolled, RoundBegan, Struck, TurnBegan
from game.engine.scene import Scene
from game.engine.world import Entity, Event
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
from game.ui.fight.running.beats import AnyBeat

_AMONG_BOTS = 1.9  # how much faster play goes while no person's fighter is part of it


class Pacing:
    """Where a mode plays its events otherwise than one by one, at the usual speed."""

    def haste(self, event: Event, scene: Scene) -> float:
        """How much faster than usual an event is played, such as a die rolled every turn."""
        return 1.0

    def play_together(self, first: Event, second: Event) -> bool:
        """Whether two events, of which one follows the other, are shown at the same time."""
        return False

    def highlight(self, event: Event, before: Scene) -> Entity | None:
        """Whom to close in on, if the event is worth playing in slow motion."""
        return None


class Playback:
    def __init__(self, beats: deque[AnyBeat], stage: Stage, pacing: Pacing | None = None) -> None:
        self.beats, self.stage, self.pacing = beats, stage, pacing or Pacing()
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
            self._playing = self._play(self._next_beats())
        for _ in self._playing:
            return True
        self._playing = None
        return False

    def _next_beats(self) -> list[AnyBeat]:
        """A skip takes them singly, since it must stop at an exact beat."""
        beats = [self.beats.popleft()]
        while self.beats and not self.stage.skipping:
            following = self.beats[0].event
            if not all(self.pacing.play_together(beat.event, following) for beat in beats):
                break
            beats.append(self.beats.popleft())
        return beats

    def _play(self, beats: list[AnyBeat]) -> Animation:
        stage, before = self.stage, self.stage.scene
        for _ in zip_longest(*map(self._animate, beats)):
            yield
        # Only now, or the log would tell how the dice fall while they still tumble.
        for event, scene in ((beat.event, beat.scene) for beat in beats):
            figure = before.figure(event.who) or scene.figure(event.who)
            line = self.falls.hear(event, scene, {**before.names, **scene.names})
            self.log.add(event, line, figure.seat if figure else None)
        stage.commit()
        stage.actors.clear()
        stage.raised.clear()
        stage.appearing.clear()

    def _animate(self, beat: AnyBeat) -> Animation:
        stage, event = self.stage, beat.event
        stage.after, self._haste = beat.scene, self.pacing.haste(event, beat.scene)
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
        victim = self.pacing.highlight(event, stage.scene)
        if isinstance(event, Fell) and self.falls.is_by_the_arena(beat.scene):
            victim = event.who
        animation = animate(event, stage)
        yield from in_slow_motion(stage, victim, animation) if victim else animation
