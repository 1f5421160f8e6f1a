"""What is noted of a game as bots play it: what was chosen, who fell first, and how it ended."""

from collections import Counter
from functools import partial
from typing import Any

from game.board.terrain import Terrain
from game.bots.simulation.actions import STRIKE, actions_of
from game.engine.body import Fighter, name_of
from game.engine.events import Event, Fell, RoundBegan, TurnBegan
from game.engine.questions import Choice, Pick
from game.engine.rules import Result
from game.engine.world import Entity, World
from game.modes.almurzani.events import Floored, StopAgreed, Surrendered
from game.modes.common.ruleset import ArenaRuleset
from game.modes.common.sides import one_side_is_left
from game.modes.common.turns import picked
from game.modes.falls import Causes
from game.modes.trince.rules.options import RETIRE
from game.modes.warhammer.events import Yielded

ENDINGS = ("blow", "throw", "terrain", "peril", "beast", "yield", "crowd", "cap")
YIELD, CROWD, CAP = ENDINGS[-3:]


class Observer:
    """Of one fight, or of a career between its bouts."""

    def __init__(self, game: str) -> None:
        self.actions: Counter[tuple[int, str]] = Counter()  # by seat and kind
        self.choices = 0
        self._kinds, self._causes = actions_of(game), Causes()
        self._turns, self._turns_at_first_out = 0, 0
        self._had_a_turn: set[Entity] = set()  # in this round
        self._last_out = CROWD

    def see(self, world: World[Any], choice: Choice, pick: Pick) -> None:
        """A pick, before it is played."""
        self.choices += len(choice.options) > 1 or bool(choice.roaming and choice.roaming.region())
        option = picked(choice, pick)
        if kind := self._kinds.picked(world, choice, option):
            self.actions[choice.seat, kind] += 1
        if option.verb == RETIRE:
            self._note_out(world, choice.who, YIELD)

    def hear(self, event: Event, world: World[Any]) -> None:
        self._causes.hear(event, partial(name_of, world), partial(_is_terrain, world))
        match event:
            case RoundBegan():
                self._had_a_turn.clear()
            case TurnBegan():
                self._count_turn(event.who)
            case Fell():
                self._note_out(world, event.who, self._causes.latest.kind)
            case Floored():
                self._note_out(world, event.who, "blow")
            case Yielded() | Surrendered() | StopAgreed():
                self._note_out(world, event.who, YIELD)
        for striker in self._kinds.strikers(world, event):
            if (seat := world[Fighter][striker].seat) is not None:
                self.actions[seat, STRIKE] += 1
            if striker not in self._had_a_turn:  # one who is locked in a melee does nothing else
                self._count_turn(striker)

    def ending(self, world: World[Any]) -> str:
        if world.fact(Result).capped:
            return CAP
        was_called = isinstance(world.rules, ArenaRuleset) and not one_side_is_left(world)
        return CROWD if was_called else self._last_out

    @property
    def first_out(self) -> float:
        """The share of the turns that had begun when the first fighter was out: all, if none was."""
        return self._turns_at_first_out / self._turns if self._turns_at_first_out else 1.0

    def _count_turn(self, fighter: Entity) -> None:
        self._turns += 1
        self._had_a_turn.add(fighter)

    def _note_out(self, world: World[Any], who: Entity, how: str) -> None:
        """Monsters and beasts do not count."""
        if (fighter := world[Fighter].get(who)) and fighter.seat is not None:
            self._last_out = how
            self._turns_at_first_out = self._turns_at_first_out or self._turns


def _is_terrain(world: World[Any], name: str) -> bool:
    return any(name_of(world, piece) == name for piece in world[Terrain])
