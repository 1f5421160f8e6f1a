"""The veteran at the rack. It takes what makes it strongest, and never gambles on a weapon."""

from game.bots.series.strength import strength
from game.careers.series.components import Draft, Lot
from game.careers.series.rules.bouts import spec_of
from game.careers.series.rules.draft import SPOIL, is_armed, on_the_rack
from game.careers.series.ruleset import Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Option, Pick


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, me, armoury = view.world, view.choice.who, view.world.rules.armoury

    def strength_with(*things: str) -> float:
        spec = spec_of(world, me, *things)
        return strength(armoury, spec) if armoury.can_carry(spec) else 0

    later, sure_weapon = world.fact(Draft).turns[1:], []
    if me in later and not is_armed(world, me):
        weapons = filter(armoury.is_weapon, on_the_rack(world).values())
        rivals_picks = later.index(me)
        sure_weapon = sorted(weapons, key=strength_with, reverse=True)[rivals_picks:][:1]

    def worth(option: Option) -> float:
        assert option.item
        thing = world[Lot][option.item].thing
        if option.verb == SPOIL:
            return 0
        if armoury.is_weapon(thing):
            return strength_with(thing)
        return max(strength_with(thing), strength_with(*sure_weapon, thing))

    return Pick(max(view.choice.options, key=worth).id)
