"""Takes a match through JSON, or through the files that the game saves."""

import json

from game.board.physics import solve
from game.careers.registry import GAMES
from game.engine.dice import Rng
from game.engine.recording import Recording
from game.engine.snapshot import dump, dump_recording, load, load_recording
from game.storage.progress import Progress
from game.storage.slots import Slot


def dump_match(match):
    """The last checkpoint, the answers since, and the dice."""
    return {**dump_recording(Recording(match.checkpoint, match.answers)), "luck": dump(match.rng)}


def through_json(match):
    data = json.loads(json.dumps(dump_match(match)))
    return load_recording(data, match.world.rules).play(solve, load(data["luck"], Rng))


class SaveFile:
    """A real slot, whose rules are made again from the tables that it carries."""

    def __init__(self, setup, tables, part):
        self.slot, self.part = Slot.create(setup, tables), part
        carried_setup, carried_tables = self.slot.start()
        assert carried_setup == setup
        self.rules = GAMES[setup.mode].rules(carried_tables, carried_setup)
        self._progress = Progress.fresh(self.rules)

    def reloaded(self, match, whole=False):
        """With `whole`, the match is played again from its first question."""
        self.slot.write(self.part, self._progress.at(match, 0, whole).dump)
        progress = Progress.load(self.slot.read(self.part), self.rules)
        assert not (progress.notice or self.slot.trouble)
        assert bool(progress.whole) == whole
        return progress.resume(lambda event, world: None)

    def close(self):
        self.slot.close()
