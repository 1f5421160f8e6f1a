"""The kinds of action that `harena sim` counts, named alike in every mode."""

from collections.abc import Iterable
from typing import Any

from game.content.tables import Tables
from game.engine.body import standing
from game.engine.events import TurnBegan
from game.engine.questions import Choice, Option
from game.engine.world import Entity, Event, World
from game.modes.almurzani.rules.options import GAMBIT, PARLEY
from game.modes.ott.rules.attack import ATTACKING, Declaration, attacking_declarations
from game.modes.trince import tables as trince
from game.modes.trince.rules.options import entry_of
from game.modes.trince.rules.turn import ACTIONS
from game.modes.warhammer.events import AttackBegan
from game.modes.warhammer.rules.melee import TARGET
from game.modes.warhammer.rules.stances import STANCE
from game.modes.warhammer.words import RIPOSTE

STRIKE, SHOVE, THROW = "strike", "shove", "throw"
_KINDS_OF_VERBS = {"attack": STRIKE, "shoot": THROW}


class Actions:
    """An action's kind is its option's verb, which serves for any mode."""

    opens_strikes: type[Event] | None = None  # the event to ask `strikers` about

    def listed(self, tables: Tables) -> list[str]:
        """The kinds that are reported even if nobody chose them."""
        return [STRIKE, SHOVE, THROW]

    def picked(self, world: World[Any], choice: Choice, option: Option) -> str | None:
        """None for a pick that only leads up to an action."""
        return _KINDS_OF_VERBS.get(option.verb, option.verb)

    def strikers(self, world: World[Any], event: Event) -> Iterable[Entity]:
        """Who strike with this event, where the rules do not ask them first."""
        return ()


class _Ott(Actions):
    def picked(self, world: World[Any], choice: Choice, option: Option) -> str | None:
        if choice.kind == ATTACKING:
            declared = [Declaration(option.id)]
        elif option.verb == "attack":
            declared = attacking_declarations(world, choice.who)
        else:
            return super().picked(world, choice, option)
        if len(declared) > 1:
            return None
        return SHOVE if declared == [Declaration.PUSH] else STRIKE


class _Warhammer(Actions):
    opens_strikes = AttackBegan

    def picked(self, world: World[Any], choice: Choice, option: Option) -> str | None:
        if choice.kind == STANCE:
            return option.id
        if option.verb == "attack":
            return None if choice.kind == TARGET else "charge"
        return super().picked(world, choice, option)

    def strikers(self, world: World[Any], event: Event) -> Iterable[Entity]:
        """All of a round's attacks are one strike."""
        if (
            isinstance(event, AttackBegan)
            and event.number == 1
            and event.weapon not in ("", RIPOSTE)
        ):
            return (event.who,)
        return ()


class _Trince(Actions):
    def listed(self, tables: Tables) -> list[str]:
        return [*super().listed(tables), *tables[trince.ITEMS], *tables[trince.SPELLS]]

    def picked(self, world: World[Any], choice: Choice, option: Option) -> str | None:
        return entry_of(option) if option.verb in ACTIONS else super().picked(world, choice, option)


class _Almurzani(Actions):
    opens_strikes = TurnBegan

    def picked(self, world: World[Any], choice: Choice, option: Option) -> str | None:
        return option.id if choice.kind in (PARLEY, GAMBIT) else option.verb

    def strikers(self, world: World[Any], event: Event) -> Iterable[Entity]:
        return standing(world)


_OF_MODES = {
    "ott": _Ott(),
    "warhammer": _Warhammer(),
    "trince": _Trince(),
    "almurzani": _Almurzani(),
}


def actions_of(game: str) -> Actions:
    return _OF_MODES.get(game) or Actions()
