"""Kills a process that is saving a fight under Spectacle, and checks what it left.

`python -m tests.storage.killing 200` does it so many times.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from random import Random

from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import load_tables
from game.modes.mode import SPECTACLE
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage.progress import Progress
from game.storage.slots import FIGHT, Slot

# A fork starts in no time, with the tables loaded.
CONTEXT = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


def _save_for_ever(folder, states, begun):
    """As the window does: a decision waits for the save of the one before."""
    slot = Slot(folder)
    while True:
        slot.wait()
        begun.value += 1
        slot.write(FIGHT, lambda n=begun.value: {"decision": n, **states[n % len(states)]})


def kill_while_saving(tables, kills):
    """Counts the kills by how many decisions each lost."""
    spectacle = MODES["ott"].choose_house_rules(tables, [SPECTACLE])
    rules = Series("ott", tables, ("random",) * 4, 1, house_rules=spectacle).rules(0)
    match, fresh = start(rules), Progress.fresh(rules)
    decisions = zip(range(30), answers_of_bots(match), strict=False)
    states = [fresh.at(match, 0, whole=True).dump() for _ in decisions]
    slot = Slot.create(rules.setup, tables)
    slot.close()
    random, lost, begun = Random(0), Counter(), CONTEXT.RawValue("i", 0)
    for _ in range(kills):
        first = begun.value
        child = CONTEXT.Process(target=_save_for_ever, args=(slot.folder, states, begun))
        child.start()
        while begun.value < first + 2 and child.is_alive():
            time.sleep(0.001)
        time.sleep(random.uniform(0, 0.02))
        child.kill()
        child.join()
        slot = Slot(slot.folder)
        data = slot.read(FIGHT)
        slot.close()
        assert Progress.load(data, rules).whole
        assert not slot.trouble
        assert not list(slot.folder.glob("*.tmp"))
        lost[begun.value - data["decision"]] += 1
    return lost


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HARENA_HOME"]:
        for decisions, times in sorted(kill_while_saving(load_tables(), int(sys.argv[1])).items()):
            print(f"{times} kills lost {decisions} decisions")
