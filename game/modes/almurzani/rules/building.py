"""What a fighter may have: a build within the budget, and what the players agree on."""

from functools import lru_cache

from game.engine.dice import Rng
from game.engine.setup import BadSetup
from game.modes.almurzani import words
from game.modes.almurzani.fighters import Build, is_ready_made, with_traits_and_looks
from game.modes.almurzani.tables import FLAWS, RATINGS, SLOTS, AlmurzaniTables

_TRAITS_TRIED = 3  # for a random build


def cost(tables: AlmurzaniTables, build: Build) -> int:
    """§2.1, §2.2"""
    traits = sum(tables.traits[trait].cost for trait in build.traits)
    return sum(build.ratings) * tables.building.rating_cost + traits


def fault(tables: AlmurzaniTables, build: Build) -> str:
    """§2.1, §2.2, §5.3 Why the build is illegal, if it is. One of renown need not fit."""
    if is_ready_made(tables, build):
        return ""
    rules = tables.building
    if sum(tables.traits[trait].kind in FLAWS for trait in build.traits) > rules.most_flaws:
        return words.TOO_MANY_FLAWS.format(rules.most_flaws)
    spent = cost(tables, build)
    return words.OVER_BUDGET.format(spent, rules.points) if spent > rules.points else ""


def random_build(tables: AlmurzaniTables, rng: Rng) -> Build:
    """§2.1 A legal one, with its points spent. Its scales are left to the seat."""
    build, traits = Build((0,) * len(RATINGS)), list(tables.traits)
    for _ in range(_TRAITS_TRIED if traits else 0):
        richer = with_traits_and_looks(tables, build, [traits[rng.below(len(traits))]])
        build = build if fault(tables, richer) else richer
    ratings = _random_ratings(tables, tables.building.points - cost(tables, build), rng)
    by_slot = _looks_for(tables, ratings[RATINGS.index("size")])
    return Build(ratings, build.traits, tuple([looks[rng.below(len(looks))] for looks in by_slot]))


def _random_ratings(tables: AlmurzaniTables, points: int, rng: Rng) -> tuple[int, ...]:
    rules, ratings, unfilled = tables.building, [0] * len(RATINGS), list(range(len(RATINGS)))
    while unfilled and points >= rules.rating_cost:
        raised = unfilled[rng.below(len(unfilled))]
        ratings[raised] += 1
        points -= rules.rating_cost
        if ratings[raised] == rules.highest_rating:
            unfilled.remove(raised)
    return tuple(ratings)


@lru_cache(maxsize=64)
def _looks_for(tables: AlmurzaniTables, size: int) -> list[list[str]]:
    """The looks that suit this size, slot by slot."""
    by_slot = [
        [look for look in tables.looks_in(slot) if size in (tables.looks[look].sizes or (size,))]
        for slot in SLOTS
        if slot != "scales"
    ]
    return [looks for looks in by_slot if looks]


def check_agreed(tables: AlmurzaniTables, a: Build, b: Build) -> None:
    """§1.4 Raises BadSetup for too many agreed, or for one difference counted twice."""
    most = tables.building.most_agreed
    if max(len(a.agreed), len(b.agreed)) > most:
        raise BadSetup(words.TOO_MANY_AGREED.format(most))
    seen: set[tuple[bool, str]] = set()
    for first, build in ((True, a), (False, b)):
        for weight, reason in build.agreed:
            favours_first = first == weight.endswith("_advantage")
            if (favours_first, reason.casefold()) in seen:
                raise BadSetup(words.COUNTED_TWICE.format(reason))
            seen.add((favours_first, reason.casefold()))
