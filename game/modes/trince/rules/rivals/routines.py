"""Which great blows each monster has, and in what order."""

from game.engine.world import Entity
from game.modes.trince.components import Profile
from game.modes.trince.rules.run import champions
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.tells.table import Blow, Turns


def routine_of(world: TrinceWorld, monster: Entity) -> Turns:
    """§11.3, §11.15 As things stand."""
    rules, monster_id = world.rules, world[Profile][monster].id
    if row := rules.champions.get(monster_id):
        return row.phases[champions.phase_index(world, monster, row)].turns
    return routine_of_kind(rules, monster_id)


def routine_of_kind(rules: Ruleset, monster_id: str) -> Turns:
    """§11.3 A monster above level 1 that no routine names gets one that fits it."""
    if routine := rules.routines.get(monster_id):
        return routine.turns
    row, usual = rules.monsters[monster_id], rules.tell_numbers.usual
    if row.level == 1:
        return ((),)
    if row.missile or "flies" in row.habits:
        return usual.shoots if row.missile else usual.flies
    return usual.fast if row.move >= 2 * rules.tell_numbers.move_a_lunge else usual.other


def blows_of(rules: Ruleset, monster_id: str) -> list[Blow]:
    """§11.3, §11.15 Each that it may wind up, in any phase."""
    if champion := rules.champions.get(monster_id):
        turns = tuple(turn for phase in champion.phases for turn in phase.turns)
    else:
        turns = routine_of_kind(rules, monster_id)
    blows = dict.fromkeys(blow for turn in turns for blow in turn)
    return [rules.great_blows[blow] for blow in blows]
