"""The veteran between bouts. Only a person's seat is asked anything, so it only ever stands in."""

from game.careers.tournament.components import Entrant
from game.careers.tournament.rules import entry
from game.careers.tournament.ruleset import Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import END, Pick


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind != entry.NEXT:
        return Pick(END)
    about = world[Entrant][choice.who]
    wants_a_title = about.alive and not about.titles and not entry.is_worn_out(world, choice.who)
    return Pick(entry.ENTER if wants_a_title else entry.RETIRE)
