"""From a type and its attributes to a fighter of a Warhammer-stat bout."""

from collections.abc import Mapping
from dataclasses import replace

from game.careers.schools.components import Gladiator, School, type_of
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.schools.tables import ATTRIBUTES, CAMPAIGN, SCALES, Attribute, GladiatorType
from game.content.tables import Tables
from game.engine.rules import Round
from game.engine.setup import Seat, Setup, Spec
from game.engine.world import Entity
from game.modes.warhammer.kit import starting_profile
from game.modes.warhammer.rows import HIGHEST_STAT
from game.modes.warhammer.ruleset import CROWD_FAVOUR, PLEADING_TOKENS

Scores = Mapping[Attribute, int]


def base_scores(row: GladiatorType) -> dict[Attribute, int]:
    """§1.2"""
    return {attribute: getattr(row, attribute) for attribute in ATTRIBUTES}


def trained_scores(world: SchoolsWorld, gladiator: Entity) -> dict[Attribute, int]:
    """§3.4"""
    gains, base = world[Gladiator][gladiator].gains, base_scores(type_of(world, gladiator))
    return {attribute: score + gains.count(attribute) for attribute, score in base.items()}


def fatigued_attribute(world: SchoolsWorld, gladiator: Entity) -> Attribute | None:
    """§8.1 The attribute that fatigue lowers in this Games, if it lowers any: the highest."""
    fought_last = world[Gladiator][gladiator].last_games == world.fact(Round).number - 1
    scores = trained_scores(world, gladiator)
    return max(scores, key=scores.__getitem__) if fought_last and world.rules.with_fatigue else None


def scores_of(world: SchoolsWorld, gladiator: Entity) -> dict[Attribute, int]:
    """§8.1 As they fight in this Games."""
    scores = trained_scores(world, gladiator)
    if lowered := fatigued_attribute(world, gladiator):
        scores[lowered] = max(0, scores[lowered] - world.rules.house.fatigue.penalty)
    return scores


def stats_for(tables: Tables, scores: Scores) -> dict[str, int]:
    """§5.1"""
    scales = tables[SCALES]
    lines = [getattr(scales, attribute)[score] for attribute, score in scores.items()]
    return {stat: rating for line in lines for stat, rating in line.items()}


def spec_for(tables: Tables, row: GladiatorType, scores: Scores | None = None) -> Spec:
    """§5.1, §7.6 The base number for missio stands in for LD."""
    stats = stats_for(tables, scores or base_scores(row))
    return Spec(row.takes, {**stats, "ld": tables[CAMPAIGN].missio})


def rested_spec(rules: Ruleset, kind: str, scores: Scores | None = None) -> Spec:
    """§8.5 Mercy may have to be earned. §8.6 A type may have more or less W."""
    spec = spec_for(rules.tables, rules.types[kind], scores)
    if rules.earned_mercy:
        ld = spec.settings["ld"] + rules.earned_mercy.missio
        spec = Spec(spec.ids, {**spec.settings, "ld": ld})
    return _with_more_w(rules, spec, rules.extra_w.get(kind, 0))


def _with_more_w(rules: Ruleset, spec: Spec, more: int) -> Spec:
    if not more:
        return spec
    w = spec.settings.get("w", starting_profile(rules.warhammer).w) + more
    return Spec(spec.ids, {**spec.settings, "w": max(1, min(w, HIGHEST_STAT))})


def fighting_spec(world: SchoolsWorld, gladiator: Entity) -> Spec:
    """§8.1 As tired, and §8.3 as wounded, as they are now."""
    about = world[Gladiator][gladiator]
    spec = rested_spec(world.rules, about.type, scores_of(world, gladiator))
    return _with_more_w(world.rules, spec, -about.wounds)


def seat_for(world: SchoolsWorld, gladiator: Entity) -> Seat:
    """§5.1"""
    about, rules = world[Gladiator][gladiator], world.rules
    seat = world[School][about.school].seat
    return rules.seat(world, gladiator, seat, about.look, fighting_spec(world, gladiator))


def with_crowd_favour(setup: Setup) -> Setup:
    """§5.1, §7.1 A Warhammer-stat bout as the schools fight it."""
    return replace(setup, house_rules=setup.house_rules | {"stances"}, dials={CROWD_FAVOUR: 1})


def with_earned_mercy(rules: Ruleset, setup: Setup) -> Setup:
    """§8.5 It brings favour tokens with it."""
    if not rules.earned_mercy:
        return setup
    dials = {**setup.dials, PLEADING_TOKENS: rules.earned_mercy.most_tokens}
    return replace(setup, house_rules=setup.house_rules | {"favour"}, dials=dials)
