"""The budget that a fighter is built on."""

from functools import lru_cache

from game.engine.dice import Rng
from game.modes.almurzani.fighters import Build, is_ready_made, taking
from game.modes.almurzani.ruleset import AlmurzaniTables
from game.modes.almurzani.tables import FLAWS, RATINGS, SLOTS

_TRAITS_TRIED = 3  # for a random build


def cost(book: AlmurzaniTables, build: Build) -> int:
    traits = sum(book.traits[each].cost for each in build.traits)
    return sum(build.ratings) * book.building.rating_cost + traits


def fault(book: AlmurzaniTables, build: Build) -> str:
    """Why the build is illegal, if it is. A ready-made fighter need not fit the budget."""
    if is_ready_made(book, build):
        return ""
    rules = book.building
    if sum(book.traits[each].kind in FLAWS for each in build.traits) > rules.most_flaws:
        return f"A fighter has at most {rules.most_flaws} flaws."
    spent = cost(book, build)
    return f"It costs {spent} points, and there are {rules.points}." if spent > rules.points else ""


def random_build(book: AlmurzaniTables, rng: Rng) -> Build:
    """A legal one, with its points spent. Its scales are left to the seat."""
    build, traits = Build((0,) * len(RATINGS)), list(book.traits)
    for _ in range(_TRAITS_TRIED if traits else 0):
        richer = taking(book, build, [traits[rng.below(len(traits))]])
        build = build if fault(book, richer) else richer
    ratings = _random_ratings(book, book.building.points - cost(book, build), rng)
    racks = _racks(book, ratings[RATINGS.index("size")])
    return Build(ratings, build.traits, tuple([rack[rng.below(len(rack))] for rack in racks]))


def _random_ratings(book: AlmurzaniTables, points: int, rng: Rng) -> tuple[int, ...]:
    rules, ratings, unfilled = book.building, [0] * len(RATINGS), list(range(len(RATINGS)))
    while unfilled and points >= rules.rating_cost:
        raised = unfilled[rng.below(len(unfilled))]
        ratings[raised] += 1
        points -= rules.rating_cost
        if ratings[raised] == rules.highest_rating:
            unfilled.remove(raised)
    return tuple(ratings)


@lru_cache(maxsize=64)
def _racks(book: AlmurzaniTables, size: int) -> list[list[str]]:
    """The looks that suit this size, slot by slot."""
    racks = [
        [each for each in book.looks_in(slot) if size in (book.looks[each].sizes or (size,))]
        for slot in SLOTS
        if slot != "scales"
    ]
    return [rack for rack in racks if rack]
