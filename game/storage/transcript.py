"""A fight as a replay holds it. It can be written a little at a time, while the fight goes on."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from game.board.physics import solve
from game.engine.match import Match
from game.engine.questions import Answer, Course, Pick, Roll
from game.engine.recording import Recording
from game.engine.rules import Rules
from game.engine.scene import Beat
from game.engine.snapshot import dump, dump_recording
from game.engine.world import Event, World
from game.modes.starting import dice_for
from game.storage.beats import Packer
from game.storage.files import Data

UNFINISHED = "Unfinished"


class Transcript:
    """Plays the answers again, and packs each event with its scene."""

    def __init__(self, origin: World[Any]) -> None:
        self.origin, self._packer = origin, Packer()
        self._rules: Rules = origin.rules
        self._seeded = True  # not so a fight that was taken over, or resumed under other rules
        self._unpacked: deque[tuple[Event, World[Any]]] = deque()
        self._packing: Iterator[None] = iter(())
        self._match = Match(origin, solve, dice_for(origin.rules.setup.seed), listener=self._hear)

    @property
    def taken(self) -> int:
        """How many answers it has played."""
        return len(self._match.record)

    def follow(self, answers: Sequence[Answer]) -> Iterator[None]:
        """Takes the answers that can no longer be undone, with a pause after each piece of work."""
        while True:
            yield from self._pack()
            later = range(self.taken, len(answers))
            if all(isinstance(answers[number], Pick | Course) for number in later):
                return
            self._take(answers[self.taken])
            yield

    def finish(self, answers: Sequence[Answer]) -> Data:
        """Takes the rest, and gives the fight as it is stored."""
        for answer in answers[self.taken :]:
            self._take(answer)
        for _ in self._pack():
            pass
        result = self._match.result
        return {
            "setup": dump(self._rules.setup),
            "headline": result.headline if result else UNFINISHED,
            "seeded": self._seeded,
            **dump_recording(Recording(self.origin, answers)),
            **self._packer.packed(),
        }

    def _take(self, answer: Answer) -> None:
        if isinstance(self._match.question, Roll) and self._match.chance() != answer:
            self._seeded = False
        self._match.answer(answer)

    def _hear(self, event: Event, world: World[Any]) -> None:
        self._unpacked.append((event, world.copy()))

    def _pack(self) -> Iterator[None]:
        """If it is left unfinished, the next call goes on from there."""
        while True:
            for _ in self._packing:
                yield
            if not self._unpacked:
                return
            event, world = self._unpacked.popleft()
            self._packing = self._packer.add(Beat(event, self._rules.public_scene(world)))
            yield
