"""The order of a career: each pairing of a bracket, its title, and then the next tournament."""

from game.careers.tournament.components import Agreement, BetweenTournaments, is_human
from game.careers.tournament.rules import agreements, bouts, camp, ending, entry, growth
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.questions import CareerRule
from game.engine.world import FIGHT


def step(world: TournamentWorld) -> CareerRule[None]:
    """§1.4 A gap is a bye. §1.7 Two people may agree first. §3.4 It ends when nobody enters."""
    between = world[BetweenTournaments].get(FIGHT)
    if growing := growth.next_to_grow(world):
        yield from growth.grow(world, growing)
    elif pairing := world.fact(Bracket).due:
        present = bouts.next_fighters(world)
        both_human = all(is_human(world, fighter) for fighter in present)
        if len(present) < len(pairing.feeds):
            bouts.give_bye(world, pairing, present)
        elif camping := camp.next_to_camp(world, present):
            yield from camp.make_camp(world, camping, present)
        elif both_human and not world.fact(Agreement).closed:
            yield from agreements.agree(world, present)
        else:
            yield from bouts.fight(world, pairing, present)
    elif between is None:
        ending.award_the_title(world)
    elif between.undecided:
        yield from entry.decide(world)
    elif between.entering:
        entry.hold_another(world)
    else:
        ending.name_the_winner(world)
