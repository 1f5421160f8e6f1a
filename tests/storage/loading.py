"""`python -m tests.storage.loading 500` times the save of a ladder of eight after 500 fights."""

import os
import sys
import tempfile
import time
from dataclasses import replace

from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import CAREERS, load_tables
from game.engine.questions import Fought
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage.progress import Progress
from game.storage.slots import CAREER, Slot, stamp


def played(match):
    for _ in answers_of_bots(match):
        pass
    return match


def main(fights):
    tables, ladder = load_tables(), CAREERS["ladder"]
    setup = Series(ladder.id, tables, ("veteran",) * 8, 0).setup(0)
    rules = ladder.rules(tables, replace(setup, dials={"fights": fights + 1}))
    match = start(rules)
    for _ in range(fights):
        fight = played(start(MODES["ott"].rules(tables, played(match).bout.setup)))
        match.answer(Fought(fight.world, stamp()))
    slot = Slot.create(rules.setup, tables)
    slot.wait()
    began = time.process_time()
    slot.write(CAREER, Progress.fresh(rules).at(match, 0, whole=False).dump)
    slot.wait()
    written = time.process_time()
    setup, carried = slot.start()
    Progress.load(slot.read(CAREER), ladder.rules(carried, setup)).resume(lambda *heard: None)
    loaded, size = time.process_time(), slot.path(CAREER).stat().st_size
    slot.close()
    print(
        f"{size // 1000} kB; CPU to save {written - began:.2f} s, to load {loaded - written:.2f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HARENA_HOME"]:
        main(int(sys.argv[1]))
