"""The veteran between bouts. Only a person's seat is asked anything, so it only ever stands in."""

from game.careers.tournament import field
from game.careers.tournament.state import Entrant, TournamentBook
from game.engine.dice import Luck
from game.engine.match import View
from game.engine.questions import END, Pick


def veteran(view: View[TournamentBook], luck: Luck) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind != field.NEXT:
        return Pick(END)
    about = world[Entrant][choice.who]
    hungry = about.alive and not about.titles and not field.is_worn_out(world, choice.who)
    return Pick(field.ENTER if hungry else field.RETIRE)
