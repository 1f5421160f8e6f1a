"""The points in a round at which the modes measured in inches give steps their chance."""

from game.engine.body import Base, standing
from game.engine.questions import Rule
from game.engine.rolling import HOUSE_DIE, roll
from game.engine.rules import Round
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, gap
from game.modes.common.steps import words
from game.modes.common.steps.components import Effects
from game.modes.common.steps.inches import TableEvent
from game.modes.common.steps.interpreter import happen, roll_event, run_down, trigger
from game.modes.common.steps.vocabulary import StepWorld


def open_round(world: StepWorld, event_on: int) -> Rule[None]:
    """The events that are set for this round, and then the event die, if any could come up."""
    events, number = world.rules.events, world.fact(Round).number
    for event_id, event in events.items():
        if isinstance(event, TableEvent) and event.round == number:
            yield from happen(world, event_id)
    if event_on and any(event.weight for event in events.values()):
        comes = yield from roll(
            world,
            words.EVENT_DIE,
            [HOUSE_DIE],
            lambda face: bool(face <= event_on),
            lambda comes: words.AN_EVENT if comes else words.NO_EVENT,
            f"{event_on} or less",
        )
        if comes:
            yield from roll_event(world)


def close_round(world: StepWorld) -> Rule[None]:
    """Effects run out, and so does terrain."""
    world.rules.vocabulary.round_ends(world)
    if world[Effects]:
        yield from run_down(world, {who: who for who in standing(world)})


def make_contact(world: StepWorld, mover: Entity) -> Rule[None]:
    """After a move or a slide: the moment `contact`, for it and each base that it touches."""
    for other in standing(world):
        both_stand = mover in world[Base] and other in world[Base]
        if other != mover and both_stand and gap(world, mover, other) <= TOUCH:
            # Listed first, so that what the mover passes on is not passed straight back.
            had = world.rules.vocabulary.effect_ids(world, other)
            yield from trigger(world, "contact", mover, other)
            yield from trigger(world, "contact", other, mover, effect_ids=had)
