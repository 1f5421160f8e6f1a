"""What steps refer to: ids, targets, conditions and moments."""

from typing import Annotated, Literal

from game.content.schema import Id, Ref
from game.modes.common.steps import general

EffectId = Annotated[Id, Ref("trince/effects")]
EventId = Annotated[Id, Ref("trince/events")]
ItemId = Annotated[Id, Ref("trince/items")]
MonsterId = Annotated[Id, Ref("trince/monsters")]

Who = Literal["target", "other", "warrior", "monster", "neighbour", "monsters", "everyone"]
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


class Aimed(general.Aimed):
    who: Who = "target"
