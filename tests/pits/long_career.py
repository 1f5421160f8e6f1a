"""Measures how long the save of a long career takes to load. It uses HARENA_HOME.

python -m tests.pits.long_career play    # a veteran plays 500 days, and the career is saved
python -m tests.pits.long_career load    # as Continue does
"""

import os
import sys
import time
from dataclasses import replace

from game.bots.registry import BotRngs
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import load_tables
from game.careers.stories import Entry
from game.engine.questions import Fought
from game.engine.rules import Round
from game.engine.setup import HUMAN
from game.modes.starting import start
from game.storage.progress import Progress
from game.storage.slots import CAREER, Slot, stamp
from game.ui.screens.saves import latest_unfinished, resume
from tests.pits.days import PITS
from tests.ui.driver import Driver

DAYS = 500


def play(tables):
    setup = replace(Series("pits", tables, ("veteran",), 1).setup(0), dials={"days": 0})
    rules, bot_rngs = PITS.rules(tables, setup), BotRngs(setup)
    match = start(rules)
    while match.world.fact(Round).number <= DAYS:
        list(answers_of_bots(match, bot_rngs))
        fight = start(rules.mode.rules(tables, match.bout.setup))
        list(answers_of_bots(fight))
        match.answer(Fought(fight.world, "" if match.bout.offstage else stamp()))
    slot = Slot.create(replace(setup, seats=(replace(setup.seats[0], player=HUMAN),)), tables)
    progress = Progress.fresh(rules).at(match, bot_rngs.used, whole=False)
    about = {"status": rules.status(match.world), "over": False}
    slot.write(CAREER, lambda: {**about, **progress.dump()})
    slot.close()
    print(f"{len(match.world[Entry]) // 2} bouts, {slot.path(CAREER).stat().st_size} bytes")


def load(tables):
    driver = Driver(tables)
    driver.frames(10)
    save, began = latest_unfinished(), time.process_time()
    resume(driver.app, save)
    loaded = time.process_time()
    driver.frames()
    print(
        f"loaded in {loaded - began:.2f} s; first frame {time.process_time() - loaded:.2f} s more"
    )
    driver.app.close()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    {"play": play, "load": load}[sys.argv[1]](load_tables())
