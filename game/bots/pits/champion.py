"""The champion between bouts, with `challenges`. It recruits well, and prices a risk of death."""

from functools import lru_cache

from game.bots.pits.veteran import FAVOURITE_BUILDS, favourite, next_purchase, strength
from game.bots.warhammer.worth import bout_win_chance
from game.careers.pits.components import Gladiator, living, overseer
from game.careers.pits.house import newcomer
from game.careers.pits.rules import challenges, stable
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.careers.pits.tables import Challenges
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Option, Pick
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit, spec_of
from game.modes.warhammer.odds import as_written
from game.modes.warhammer.ruleset import WarhammerTables

# Judgement, not rules. A point of renown is worth 1.
_PER_POINT = 0.6  # of experience, for the gladiator on whom the stable's hopes rest
_TITLE = 25
_PLAIN_CHANCE = 0.3  # of an even fight, since perils and shoves level any two fighters


def plan(view: View[Ruleset], rng: Rng) -> Pick | None:
    world, choice, rule = view.world, view.choice, view.world.rules.challenges
    tables = world.rules.warhammer
    if rule and choice.kind == stable.RECRUIT:
        spec = spec_of(tables, _best_rookie(tables))
        return stable.Recruit(*newcomer(world, rng.seed), spec).pick()
    if not rule or choice.kind != stable.STABLE:
        return None
    matches = [option for option in choice.options if option.verb == stable.MATCH]
    chores = [option for option in choice.options if option not in matches]
    if not matches or any(next_purchase(world, chore.target) for chore in chores if chore.target):
        return None
    best = max(strength(tables, world[Gladiator][who].kit) for who in living(world, choice.seat))
    if choice.option(Pick(stable.RECRUIT)) in chores and best < strength(
        tables, _best_rookie(tables)
    ):
        return Pick(stable.RECRUIT)
    return Pick(max(matches, key=lambda option: _worth(world, rule, option, choice.seat)).id)


@lru_cache(maxsize=8)
def _best_rookie(tables: WarhammerTables) -> Kit:
    kits = [favourite(tables, number) for number in range(FAVOURITE_BUILDS)]
    return max(kits, key=lambda kit: strength(tables, kit))


def _worth(world: PitsWorld, rule: Challenges, match: Option, seat: int) -> float:
    """What a win would bring, less the experience that a death would take."""
    assert match.item
    assert match.target
    tables, earns = world.rules.warhammer, world.rules.pits.experience
    mine, theirs = challenges.kits_for(world, match.item, match.target)
    chance = _PLAIN_CHANCE / 2 + (1 - _PLAIN_CHANCE) * bout_win_chance(tables, mine, theirs)
    death = (1 - chance) * (1 - mercy(as_written(tables), mine.profile.ld))
    at_stake = death * _PER_POINT * world[Gladiator][match.item].experience
    if match.target == overseer(world):
        last_chance = stable.is_open_day(world)
        return chance * _TITLE - (1 - chance) * rule.title_stake - (0 if last_chance else at_stake)
    if not (challenge := challenges.challenge_between(world, match.item, match.target)):
        return chance
    purse = challenges.purse_for(rule, challenge.risk)
    star = max(world[Gladiator][who].experience for who in living(world, seat))
    points = purse.points + earns.winning if world[Gladiator][match.item].experience == star else 0
    return chance * (purse.renown + _PER_POINT * points) - at_stake
