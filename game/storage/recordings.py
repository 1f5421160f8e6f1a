"""Loading a recording, unless its world names an entity that does not exist."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_type_hints

from game.content.fields.type_hints import Hint
from game.engine.bounds import OutOfBounds
from game.engine.recording import Recording
from game.engine.rules import Procedure
from game.engine.snapshot import load_recording
from game.engine.stored import stored_name
from game.engine.world import FIGHT, AnyWorld, Entity
from game.storage.files import Data


def unpack_recording(data: Data, rules: Procedure) -> Recording:
    recording = load_recording(data, rules)
    check_entities(recording.origin)
    return recording


def check_entities(world: AnyWorld) -> None:
    """Raises OutOfBounds, naming the field."""
    existing = {FIGHT, *(entity for _, store in world.stores() for entity in store)}
    if max(existing) > world.spawned:
        raise OutOfBounds(f"spawned must be at least {max(existing)}, not {world.spawned}")
    for kind, store in world.stores():
        for component in store.values():
            for field, entity, is_listed in _entities(component, Hint(kind), stored_name(kind)):
                # A list, such as the monsters that a warrior has faced, may outlast what is on it.
                if not (0 <= entity <= world.spawned if is_listed else entity in existing):
                    raise OutOfBounds(f"{field} names entity {entity}, which does not exist")


def _entities(
    value: Any, hint: Hint, field: str, is_listed: bool = False
) -> Iterator[tuple[str, int, bool]]:
    """Whatever is typed Entity inside the value, however deep."""
    if is_dataclass(value) or hasattr(value, "_fields"):
        for name, inner in _hints(value.__class__).items():
            yield from _entities(getattr(value, name), inner, f"{field}.{name}", is_listed)
        return
    for member in hint.members:
        if member.kind is Entity and isinstance(value, int):
            yield field, value, is_listed
        elif member.is_list and isinstance(value, tuple | frozenset):
            for index, item in enumerate(value):
                yield from _entities(item, member.item(index), field, is_listed=True)
        elif member.is_dict and isinstance(value, Mapping):
            for pair in value.items():
                for part, inner in zip(pair, member.inner, strict=True):
                    yield from _entities(part, inner, field, is_listed=True)


@cache
def _hints(kind: type) -> dict[str, Hint]:
    return {name: Hint(hint) for name, hint in get_type_hints(kind).items()}
