"""The veteran between bouts. It prepares and grows as rivals do, but scouts for a final."""

from game.careers.tournament.components import Entrant
from game.careers.tournament.rules import camp, entry, growth
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.rules.form import REST, SCOUT
from game.careers.tournament.ruleset import Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import END, Pick


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind == camp.CAMP:
        usual, due = camp.usual_pick(world, choice.who), world.fact(Bracket).due
        is_final = due is not None and due.half in ("final", "rematch")
        return Pick(SCOUT if is_final and usual != REST else usual)
    if choice.kind == growth.GROW:
        return Pick(growth.usual_pick(world, choice.who))
    if choice.kind != entry.NEXT:
        return Pick(END)
    about = world[Entrant][choice.who]
    wants_a_title = about.alive and not about.titles and not entry.is_worn_out(world, choice.who)
    return Pick(entry.ENTER if wants_a_title else entry.RETIRE)
