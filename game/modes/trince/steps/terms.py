"""What steps refer to: ids, targets, conditions and moments."""

from typing import Annotated, Literal

from game.content.schema import Id, Ref
from game.modes.common.steps import general

EffectId = Annotated[Id, Ref("trince/effects", "trince/house_effects")]
EventId = Annotated[Id, Ref("trince/events")]
ItemId = Annotated[Id, Ref("trince/items")]
MonsterId = Annotated[Id, Ref("trince/monsters")]

Who = Literal[
    "target",
    "other",
    "warrior",
    "monster",
    "neighbour",
    "monsters",
    "everyone",
    "neighbours",
    "nearest",
    "beside_other",
    "around_other",
]
Temper = Literal["runs", "faints", "fights", "heals"]
Condition = Literal[
    "hurt",
    "out_of_danger",
    "arena_empty",
    "monsters_present",
    "melee_this_turn",
    "kill_this_turn",
    "low_event_die",
    "bloodied",
    "hale",
    "surrounded",
    "unengaged",
    "by_the_wall",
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
    "wave_begins",
    "misses",
    "saves",
    "wounded",
    "kills",
    "death_blow",
    "monster_falls",
    "uses_item",
    "casts",
    "shows_off",
    "shoves",
    "slams",
    "sidesteps",
    "takes_part",
    "throws",
    "evades",
    "turns_blow",
]
MOMENTS_ALONE: tuple[Moment, ...] = (
    "turn_start",
    "event_die",
    "event_phase_end",
    "burnt",
    "turn_end",
    "wave_cleared",
    "runs_out",
    "wave_begins",
    "shows_off",
    "sidesteps",
)


class Aimed(general.Aimed):
    who: Who = "target"
