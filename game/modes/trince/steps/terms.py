"""What steps refer to: amounts, ids, targets, conditions and moments."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from game.content.schema import Art, DiceRoll, Id, Parts, Ref, Row
from game.engine.dice import Dice


def _never_negative(dice: Dice) -> Dice:
    if dice.count + dice.plus < 0:
        raise ValueError(f"{dice} can come to less than 0. Take less away.")
    return dice


Amount = Annotated[DiceRoll, AfterValidator(_never_negative)]
Trinket = Annotated[Art, Parts("trinkets")]
EffectId = Annotated[Id, Ref("trince/effects")]
ItemId = Annotated[Id, Ref("trince/items")]
MonsterId = Annotated[Id, Ref("trince/monsters")]

Who = Literal["target", "other", "warrior", "monster", "neighbour", "monsters", "everyone"]
Mood = Literal["good", "bad"]
Temper = Literal["runs", "faints", "fights", "heals"]
Condition = Literal[
    "hurt",
    "out_of_danger",
    "arena_empty",
    "monsters_present",
    "melee_this_turn",
    "kill_this_turn",
    "low_event_die",
]
Moment = Literal[
    "turn_start",
    "event_die",
    "event_phase_end",
    "charges",
    "attacked",
    "hits",
    "wounds",
    "after_attack",
    "disarms",
    "burnt",
    "turn_end",
    "wave_cleared",
    "runs_out",
]
MOMENTS_WITH_A_FOE = ("charges", "attacked", "hits", "wounds", "after_attack", "disarms")


class Aimed(Row):
    who: Who = "target"
    """Whom the step is about. With nobody of that kind in the arena, it is skipped."""
