"""Takes a match through the files that the game saves."""

from game.careers.registry import GAMES
from game.storage.progress import Progress
from game.storage.slots import Slot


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
