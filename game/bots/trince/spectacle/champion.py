"""What the champion makes of each question of a run."""

from game.bots.common.spectacle.duel import Worths
from game.bots.trince.spectacle import picks, prices, supplies
from game.bots.trince.spectacle.planning import Planner, best_victim
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.trince.arena import arena_of, monsters
from game.modes.trince.rules import turn
from game.modes.trince.rules.between_waves import boons, gates
from game.modes.trince.rules.options import TURN
from game.modes.trince.rules.run import spending
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.gates.components import GatesDue

_FRESH_OFFER = 1.0  # wounds a wave that the best of another offer can be counted on for


def weigh(view: View[Ruleset], rng: Rng) -> Worths:
    """In wounds, against the best pick, which comes first. Empty leaves it to the veteran."""
    worths = sorted(_worths(view, rng).items(), key=lambda found: -found[1])
    return [(pick, worth - worths[0][1]) for pick, worth in worths]


def _worths(view: View[Ruleset], rng: Rng) -> dict[Pick, float]:
    world, choice = view.world, view.choice
    if choice.kind == TURN and monsters(world):
        if pick := supplies.call(view) or supplies.remedy(view):
            return {pick: 0}
        return {plan.picks[0]: plan.worth for plan in Planner(world).plans(choice)}
    if choice.kind == turn.DEATH_BLOW:
        victims = {one.target: Pick(one.id) for one in choice.options if one.target}
        return {best_victim(world, victims): 0}
    if choice.kind == gates.GATE:
        return {
            Pick(gates.option_id(index)): picks.worth_of_gate(world, gate)
            for index, gate in enumerate(world[GatesDue][arena_of(world)].offers)
        }
    if choice.kind == boons.BOON:
        return _boons(view, rng)
    if choice.kind == spending.AVERT and monsters(world) and supplies.is_bloodied(world):
        return {Pick(spending.AVERT): 0}
    return {}


def _boons(view: View[Ruleset], rng: Rng) -> dict[Pick, float]:
    world, waves = view.world, picks.waves_left(view.world)
    gains = picks.worths_of_boons(world, world[Boons][arena_of(world)].offered, rng)
    worths = {Pick(f"{boons.BOON}:{boon}"): gain * waves for boon, gain in gains.items()}
    if world.rules.boons and view.choice.option(Pick(boons.REDRAW)):
        worths[Pick(boons.REDRAW)] = _FRESH_OFFER * waves - prices.POINT * world.rules.boons.redraw
    return worths
