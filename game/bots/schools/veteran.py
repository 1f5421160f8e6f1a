"""The veteran who runs a school. It judges a pairing by the odds of the blows in it."""

from game.bots.warhammer.worth import bout_win_chance
from game.careers.schools.components import Gladiator, school_of, stable_of
from game.careers.schools.rules import aftermath, draft, stables
from game.careers.schools.rules.profiles import fighting_spec, rested_spec, trained_scores
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.schools.tables import ATTRIBUTES, Attribute
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Option, Pick
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit, kit_from

# Judgement, not rules. A win is worth 1.
_PER_BOUT_SURVIVED = 0.06  # since the rudis is nearer
_NOISE = 0.12  # the most that is added at random
_TWIN = 0.5  # a second of one type can answer fewer rivals
_STEPS = 1000


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice

    def noise() -> float:
        return rng.below(_STEPS) / _STEPS

    def recruit(option: Option) -> float:
        return noise() - _TWIN * stables.types_in(world, choice.who).count(option.id)

    def send(option: Option) -> float:
        assert option.item
        mine = kit_of(world, option.item)
        rivals = [option.target] if option.target else _rivals(world, option.item)
        experience = _PER_BOUT_SURVIVED * world[Gladiator][option.item].survived
        return _against(world, mine, rivals) + experience + _NOISE * noise()

    def improve(option: Option) -> float:
        gain = next(attribute for attribute in ATTRIBUTES if attribute == option.id)
        return _against(world, kit_of(world, choice.who, gain), _rivals(world, choice.who))

    weigh = {
        stables.RECRUIT: recruit,
        draft.PUT_FORWARD: send,
        draft.CHALLENGE: send,
        aftermath.IMPROVE: improve,
    }
    return Pick(max(choice.options, key=weigh[choice.kind]).id)


def kit_of(world: SchoolsWorld, gladiator: Entity, gain: Attribute | None = None) -> Kit:
    """As they are now, or rested and with one more of an attribute."""
    rules, scores = world.rules, trained_scores(world, gladiator)
    if not gain:
        return kit_from(rules.warhammer, fighting_spec(world, gladiator))
    scores[gain] += 1
    return kit_from(rules.warhammer, rested_spec(rules, world[Gladiator][gladiator].type, scores))


def _rivals(world: SchoolsWorld, gladiator: Entity) -> list[Entity]:
    others = {about.school for about in world[Gladiator].values()} - {school_of(world, gladiator)}
    return [gladiator for school in sorted(others) for gladiator in stable_of(world, school)]


def _against(world: SchoolsWorld, mine: Kit, rivals: list[Entity]) -> float:
    """The mean chance of winning."""
    kits = [kit_of(world, rival) for rival in rivals]
    return total(bout_win_chance(world.rules.warhammer, mine, kit) for kit in kits) / len(kits)
