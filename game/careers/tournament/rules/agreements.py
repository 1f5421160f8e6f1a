"""Before a bout between two people, they may agree on advantages in their own words."""

from dataclasses import dataclass, replace

from game.careers.tournament.components import Agreement, Entrant, TournamentWorld, with_terms
from game.engine.body import name_of
from game.engine.events import Announced
from game.engine.questions import END, Choice, Illegal, Option, Pick, Rule
from game.engine.setup import BadSetup
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.fighters import Agreed, Build, check_agreed, read_agreed
from game.modes.almurzani.ruleset import AlmurzaniTables

TERMS = "terms"


def pick_of(side: int, agreed: Agreed) -> Pick:
    return Pick(f"{side}:{agreed.id}")


def _read(pick: Pick) -> tuple[int, Agreed]:
    side, _, rest = pick.id.partition(":")
    if side not in ("0", "1"):
        raise BadSetup("That cannot be done just now.")
    return int(side), read_agreed(rest)


@dataclass(frozen=True, slots=True, kw_only=True)
class Haggling(Choice):
    """Besides its options, it takes any `pick_of` that the bout could be fought under."""

    book: AlmurzaniTables
    builds: tuple[Build, ...]

    def check(self, pick: Pick) -> None:
        if self.option(pick):
            return
        try:
            (side, agreed), builds = _read(pick), list(self.builds)
            builds[side] = replace(builds[side], agreed=(*builds[side].agreed, agreed))
            check_agreed(self.book, *builds)
        except BadSetup as refusal:
            raise Illegal(str(refusal)) from None


def agree(world: TournamentWorld, pair: list[Entity]) -> Rule[None]:
    seat = world[Entrant][pair[0]].seat
    assert seat is not None
    pick: Pick = yield Haggling(
        seat,
        pair[0],
        TERMS,
        "Do you two agree on any advantage for this bout?",
        (Option(END, END, "That is all"),),
        against=pair[1],
        book=world.rules.book,
        builds=tuple(with_terms(world, each) for each in pair),
    )
    if pick.id == END:
        world.change(FIGHT, Agreement, closed=True)
        return
    side, agreed = _read(pick)
    world.put(FIGHT, Agreement((*world.fact(Agreement).terms, (pair[side], agreed))))
    weight = agreed.weight.replace("_", " ")
    words = f"Agreed for {name_of(world, pair[side])}, {weight}: {agreed.words}."
    world.emit(Announced(pair[side], words))
