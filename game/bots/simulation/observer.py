"""What is noted of a game as bots play it: what was chosen, who fell first, and how it ended."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import countOf
from statistics import fmean
from typing import Any

from game.board.terrain import Terrain
from game.bots.simulation.actions import STRIKE, actions_of
from game.careers.career import Career
from game.content.tables import Tables
from game.engine.body import Fighter, Name, name_of
from game.engine.events import Fell, RoundBegan, TurnBegan
from game.engine.match import Match
from game.engine.questions import Choice, Pick
from game.engine.rules import Result
from game.engine.world import Entity, Event, World, reads
from game.modes.almurzani.events import Floored, StopAgreed, Surrendered
from game.modes.common.beasts.state import is_beast
from game.modes.common.ruleset import ArenaRuleset
from game.modes.common.scenario_goals import goal_is_decided
from game.modes.common.sides import one_side_is_left
from game.modes.common.turns import picked
from game.modes.falls import Causes
from game.modes.mode import Game
from game.modes.trince.rules.options import RETIRE
from game.modes.warhammer.events import Yielded

ENDINGS = ("blow", "throw", "terrain", "peril", "beast", "yield", "crowd", "cap")
YIELD, CROWD, CAP = ENDINGS[-3:]
_SEATS_FOR_FIRST_OUT = 3
_WAYS_OUT = {Floored: "blow", Yielded: YIELD, Surrendered: YIELD, StopAgreed: YIELD}


class Observer:
    """Of one fight, or of a career between its bouts."""

    def __init__(self, game: str) -> None:
        self.events: list[Event] = []
        self.actions: defaultdict[tuple[int, str], int] = defaultdict(int)  # by seat and kind
        self.choices = 0
        self._kinds, self._causes = actions_of(game), Causes()
        self._turns = self._turns_at_first_out = self._turns_at_last_out = 0
        self._had_a_turn: set[Entity] = set()  # in this round
        self._last_out = CROWD
        self._world: World[Any] | None = None

    def see(self, world: World[Any], choice: Choice, pick: Pick) -> None:
        """A pick, before it is played."""
        walks = choice.roaming
        self.choices += len(choice.options) > 1 or bool(walks and any(walks.region()))
        option = picked(choice, pick)
        if kind := self._kinds.picked(world, choice, option):
            self.actions[choice.seat, kind] += 1
        if option.verb == RETIRE:
            self._note_out(world, choice.who, YIELD)

    def hear(self, event: Event, world: World[Any]) -> None:
        self.events.append(event)
        if world is not self._world:
            self._world = world
            self._name, self._is_terrain = partial(name_of, world), partial(_is_terrain, world)
        self._causes.hear(event, self._name, self._is_terrain)
        kind = type(event)
        if kind is RoundBegan:
            self._had_a_turn.clear()
        elif kind is TurnBegan:
            self._count_turn(event.who)
        elif kind is Fell:
            cause = self._causes.latest
            how = "beast" if is_beast(world, cause.dealer) else cause.kind
            self._note_out(world, event.who, how)
        elif kind in _WAYS_OUT:
            self._note_out(world, event.who, _WAYS_OUT[kind])
        if kind is self._kinds.opens_strikes:
            self._count_strikes(world, event)

    def _count_strikes(self, world: World[Any], event: Event) -> None:
        for striker in self._kinds.strikers(world, event):
            if (seat := world[Fighter][striker].seat) is not None:
                self.actions[seat, STRIKE] += 1
            if striker not in self._had_a_turn:  # one who is locked in a melee does nothing else
                self._count_turn(striker)

    def ending(self, world: World[Any]) -> str:
        if world.fact(Result).capped:
            return CAP
        was_called = isinstance(world.rules, ArenaRuleset) and not one_side_is_left(world)
        return CROWD if was_called and not goal_is_decided(world) else self._last_out

    @property
    def first_out(self) -> float:
        """The share of turns that had begun when the first fighter was out: all, if none was."""
        return self._turns_at_first_out / self._turns if self._turns_at_first_out else 1.0

    def _count_turn(self, fighter: Entity) -> None:
        self._turns += 1
        self._had_a_turn.add(fighter)

    def _note_out(self, world: World[Any], who: Entity, how: str) -> None:
        """A monster is never the first out, nor does it take the ending from a fighter's fall."""
        if (fighter := world[Fighter].get(who)) and fighter.seat is not None:
            self._last_out, self._turns_at_last_out = how, self._turns
            self._turns_at_first_out = self._turns_at_first_out or self._turns
        elif self._turns != self._turns_at_last_out:
            self._last_out = how


@dataclass
class Notes:
    """Of one whole game: a fight, or a career with all its bouts."""

    answers: int = 0
    choices: int = 0
    rolls: int = 0
    actions: dict[tuple[int, str], int] = field(default_factory=dict)  # by player and kind
    endings: list[str] = field(default_factory=list)  # of each fight that is not offstage
    first_outs: list[float] = field(default_factory=list)  # of the same
    capped: bool = False

    def add(
        self, observer: Observer, match: Match, players: Sequence[int | None], is_shown: bool
    ) -> None:
        """A career comes after its bouts."""
        self.answers += match.answered
        self.choices += observer.choices
        self.rolls += countOf(map(type, match.record), tuple)  # a Pick is a subclass
        self.capped = match.world.fact(Result).capped
        for (seat, kind), times in observer.actions.items():
            if (player := players[seat]) is not None:
                self.actions[player, kind] = self.actions.get((player, kind), 0) + times
        if is_shown:
            self.endings.append(observer.ending(match.world))
            self.first_outs.append(observer.first_out)

    @property
    def ending(self) -> str:
        """A career that was not itself capped ends as did the last bout that was not."""
        ended = [ending for ending in self.endings if ending != CAP]
        return CAP if self.capped else ended[-1] if ended else CROWD


def summarise_notes(
    game: Game, tables: Tables, players: int, games: Sequence[Notes]
) -> dict[str, Any]:
    mode = game.mode if isinstance(game, Career) else game
    actions = [dict.fromkeys(actions_of(mode.id).listed(tables), 0) for _ in range(players)]
    for notes in games:
        for (player, kind), times in notes.actions.items():
            actions[player][kind] = actions[player].get(kind, 0) + times
    summary: dict[str, Any] = {
        "endings": _counted([notes.ending for notes in games]),
        "actions": actions,
        "choices": fmean(notes.choices for notes in games),
        "rolls": fmean(notes.rolls for notes in games),
    }
    if mode is not game:
        summary["bout_endings"] = _counted([end for notes in games for end in notes.endings])
    if players >= _SEATS_FOR_FIRST_OUT:
        summary["first_out"] = fmean(fmean(notes.first_outs or [1]) for notes in games)
    return summary


def _counted(endings: list[str]) -> dict[str, int]:
    return {ending: endings.count(ending) for ending in ENDINGS}


@reads(Terrain, Name)
def _is_terrain(world: World[Any], name: str) -> bool:
    return any(name_of(world, piece) == name for piece in world[Terrain])
