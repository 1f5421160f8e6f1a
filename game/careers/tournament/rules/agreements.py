"""Before a bout between two people, they may agree on advantages in their own words."""

from dataclasses import replace

from game.careers.tournament import words
from game.careers.tournament.components import Agreement, Entrant
from game.careers.tournament.events import AdvantageAgreed
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.questions import END, Choice, Illegal, Option, Pick, Rule
from game.engine.setup import BadSetup
from game.engine.values import keyword_value
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.fighters import Agreed, Build, read_agreed
from game.modes.almurzani.rules.building import check_agreed
from game.modes.almurzani.tables import AlmurzaniTables

TERMS = "terms"


def build_for_bout(world: TournamentWorld, fighter: Entity) -> Build:
    """§1.7 With what was agreed at set-up, and what is agreed for the bout that is due."""
    build = world[Entrant][fighter].build
    agreed = [term for owner, term in world.fact(Agreement).terms if owner == fighter]
    return replace(build, agreed=(*build.agreed, *agreed))


def pick_of(side: int, agreed: Agreed) -> Pick:
    """§1.7 The answer that agrees on this for the fighter on that side."""
    return Pick(f"{side}:{agreed.id}")


def _read(pick: Pick) -> tuple[int, Agreed]:
    side, _, rest = pick.id.partition(":")
    if side not in ("0", "1"):
        raise BadSetup(words.NO_SUCH_SIDE)
    return int(side), read_agreed(rest)


@keyword_value
class Agreeing(Choice):
    """Besides its options, it takes any `pick_of` that the bout could be fought under."""

    tables: AlmurzaniTables
    builds: tuple[Build, ...]

    def check(self, pick: Pick) -> None:
        if self.option(pick):
            return
        try:
            (side, agreed), builds = _read(pick), list(self.builds)
            builds[side] = replace(builds[side], agreed=(*builds[side].agreed, agreed))
            check_agreed(self.tables, *builds)
        except BadSetup as refusal:
            raise Illegal(str(refusal)) from None


def agree(world: TournamentWorld, pair: list[Entity]) -> Rule[None]:
    """§1.7 One advantage or disadvantage, or an end of them."""
    seat = world[Entrant][pair[0]].seat
    assert seat is not None
    pick: Pick = yield Agreeing(
        seat,
        pair[0],
        TERMS,
        words.ANY_AGREEMENT,
        (Option(END, END, words.NO_MORE),),
        against=pair[1],
        tables=world.rules.almurzani,
        builds=tuple(build_for_bout(world, fighter) for fighter in pair),
    )
    if pick.id == END:
        world.put(FIGHT, replace(world.fact(Agreement), closed=True))
        return
    side, agreed = _read(pick)
    world.put(FIGHT, Agreement((*world.fact(Agreement).terms, (pair[side], agreed))))
    world.emit(AdvantageAgreed(pair[side], agreed))
