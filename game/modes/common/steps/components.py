"""The state that steps leave. Files know these by the name of the first mode to have them."""

from typing import NamedTuple

from game.engine.world import AnyWorld, Entity, component


class ActiveEffect(NamedTuple):
    effect: str
    until: int | None = None  # its last turn
    charges: int | None = None


@component("trince.Effects")
class Effects:
    """On a creature, or for weather on its arena."""

    active: tuple[ActiveEffect, ...] = ()


@component("trince.Chain")
class Chain:
    """Steps that are being followed, and what they have set off."""

    depth: int = 0
    steps: int = 0


def gained(world: AnyWorld, bearer: Entity) -> dict[str, ActiveEffect]:
    effects = world[Effects].get(bearer)
    return {active.effect: active for active in effects.active} if effects else {}
