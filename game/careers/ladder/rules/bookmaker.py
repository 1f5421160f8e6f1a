"""The bookmaker's odds. They come from his own ratings, and from no simulated fight."""

from fractions import Fraction

from game.careers.ladder.components import Character, Player
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.engine.world import Entity


def rating(rules: Ruleset, character: Character) -> int:
    """§5.4 By gear and Fame."""
    assert rules.bookmaker
    points = rules.bookmaker.rating
    weapons = sum(item in rules.ott.weapons for item in character.held)
    rated = points.plain + points.fame * min(character.fame, points.most_fame)
    rated += points.armour * len(character.worn) + points.shield * (weapons < len(character.held))
    rated += points.second_weapon * (weapons > 1) + points.no_weapon * (not weapons)
    return max(1, rated)


def rated_chance(world: LadderWorld, character: Entity) -> Fraction:
    """§5.4 Their share of everyone's ratings."""
    runners = [player.character for player in world[Player].values()]
    ratings = {runner: rating(world.rules, world[Character][runner]) for runner in runners}
    return Fraction(ratings[character], sum(ratings.values()))


def odds_on(world: LadderWorld, character: Entity) -> Fraction:
    """§5.5 What each gold of a stake would win, in whole tenths."""
    assert world.rules.bookmaker
    returned = Fraction(100 - world.rules.bookmaker.margin, 100) / rated_chance(world, character)
    return Fraction(max(1, int((returned - 1) * 10)), 10)


def winnings(world: LadderWorld, character: Entity, stake: int) -> int:
    """§5.5 Rounded down. The stake comes back too."""
    return int(stake * odds_on(world, character))
