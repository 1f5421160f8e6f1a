"""Ways of gaming the crowd, measured against honest fighting.

`python -m tests.trince.dawdlers RUNS [HOUSE_RULE...]` prints the table of docs/figures.md.
"""

import sys
from dataclasses import replace
from statistics import mean, stdev

from game.bots.simulation.series import Series
from game.bots.trince import veteran as bot
from game.bots.trince.by_house_rules import is_tactical, veteran
from game.bots.trince.situation import Situation
from game.careers.registry import load_tables
from game.engine.dice import Rng
from game.engine.questions import END, Pick
from game.modes.starting import start
from game.modes.trince.arena import monsters, run_of
from game.modes.trince.components import Profile
from game.modes.trince.mode import MODE
from game.modes.trince.rules.options import TURN
from game.modes.trince.rules.run.crowd import is_impatient

DAWDLING = 40  # turns of each wave


def dawdles(view):
    run = run_of(view.world)
    return view.choice.kind == TURN and run.turn - run.released_on < DAWDLING


def keeping_off(view, last_resort):
    """Heals and gathers gifts as the veteran would, and harms nothing."""
    if is_tactical(view.world.rules):
        return keeping_off_marks(view, last_resort)
    now = Situation(view.world, view.choice)
    now.options = tuple(option for option in now.options if option.target not in now.threats)
    fetch = next((option for option in now.options if option.verb == "fetch"), None)
    offered = [option.id for option in view.choice.options]
    wanted = [*([fetch.id] if fetch and now.is_safe(fetch) else []), *last_resort]
    return bot.free_action(now) or Pick(next((pick for pick in wanted if pick in offered), END))


def keeping_off_marks(view, last_resort):
    choice, foes = view.choice, monsters(view.world)
    harmless = tuple(option for option in choice.options if option.target not in foes)
    pick = veteran(replace(view, choice=replace(choice, options=harmless)), Rng(0))
    if pick.id != END:
        return pick
    return next((Pick(wanted) for wanted in last_resort if choice.option(Pick(wanted))), pick)


def circler(view, rng):
    """Runs from any first-level monsters, and fights only the rest."""
    levels = {view.world[Profile][monster].level for monster in monsters(view.world)}
    if dawdles(view) and levels == {1}:
        return keeping_off(view, ["retreat"])
    return veteran(view, rng)


def farmer(view, rng):
    """Keeps the last goblin, or its like, alive, and disarms it when that is allowed."""
    present = monsters(view.world)
    if dawdles(view) and [view.world[Profile][monster].level for monster in present] == [1]:
        return keeping_off(view, [f"disarm:{present[0]}"])
    return veteran(view, rng)


def sly_farmer(view, rng):
    """Farms only for as long as the crowd's patience lasts, and then attacks."""
    return (veteran if is_impatient(view.world) else farmer)(view, rng)


def outcomes(tables, player, house_rules, runs):
    """The releases cleared and the purse of each run. The warriors take turns."""
    series = Series(
        "trince", tables, ("veteran",), 1, house_rules=MODE.choose_house_rules(tables, house_rules)
    )
    for game in range(runs):
        match = start(MODE.rules(tables, series.setup(game)))
        while match.settle():
            match.answer(player(match.view(), Rng(0)))
        tally = MODE.tally(match.world)
        yield tally.releases[0], tally.purses[0]


if __name__ == "__main__":
    loaded = load_tables(game=MODE)
    for house in [sys.argv[2:]] if sys.argv[2:] else [(), ("restless_crowd",), ("spectacle",)]:
        for player in veteran, circler, farmer, sly_farmer:
            releases, purses = zip(*outcomes(loaded, player, house, int(sys.argv[1])), strict=True)
            gold = f"{mean(purses):.0f} ± {stdev(purses) / len(purses) ** 0.5:.0f} gold"
            print(*house, player.__name__, f"{mean(releases):.1f} releases, {gold}")
