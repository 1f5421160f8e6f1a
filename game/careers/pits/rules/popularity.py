"""A gladiator's LD, which follows their record."""

from game.careers.pits.components import Gladiator
from game.careers.pits.ruleset import Ruleset
from game.modes.warhammer.kit import Kit


def popularity(rules: Ruleset, about: Gladiator) -> int:
    """§3.1, §3.2 By two running totals. §7.2 Kind Crowd starts it higher."""
    start = about.kit.profile.ld + rules.starting_ld - rules.warhammer.building.profile.ld
    every = rules.pits.popularity
    return start + about.wins // every.wins - about.losses // every.losses


def fighting_kit(rules: Ruleset, about: Gladiator) -> Kit:
    """§1.6 Unhurt, with §3.1 today's LD and §6.8 any re-roll from an attendant."""
    profile = about.kit.profile._replace(ld=popularity(rules, about))
    return about.kit._replace(profile=profile, rerolls=about.rerolls)
