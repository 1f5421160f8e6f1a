"""Worlds and answers as JSON data, and back."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from game.engine.bounds import check_bounds
from game.engine.questions import Answer, Course, Pick, Thrown
from game.engine.recording import Recording
from game.engine.rules import Procedure
from game.engine.stored import CLASSES, stored_name
from game.engine.world import AnyWorld, Entity, World

T = TypeVar("T")

_ANSWERS: dict[str, Any] = {"pick": Pick, "course": Course, "thrown": Thrown}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: object, kind: Any = None) -> Any:
    kind = kind or type(value)
    return _adapter(kind).dump_python(value, mode="json")


def load(data: object, kind: type[T]) -> T:
    value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    check_bounds(value)
    return value


def dump_world(world: AnyWorld) -> dict[str, Any]:
    # Pairs, not objects: the order of a store decides the order of options.
    stores = {
        stored_name(kind): dump(list(store.items()), list[tuple[int, kind]])  # type: ignore[valid-type]
        for kind, store in world.stores()
    }
    return {"spawned": world.spawned, "components": stores}


def load_world(data: dict[str, Any], rules: Procedure) -> World[Any]:
    world = World(rules)
    world.spawned = load(data["spawned"], int)
    for name, pairs in data["components"].items():
        for entity, value in pairs:
            world.put(Entity(load(entity, int)), load(value, CLASSES[name]))
    return world


def dump_answers(answers: Iterable[Answer]) -> list[Any]:
    tagged = (
        ({Pick: "pick", Course: "course"}.get(type(answer), "thrown"), answer) for answer in answers
    )
    return [[tag, dump(answer, _ANSWERS[tag])] for tag, answer in tagged]


def load_answers(data: list[Any]) -> list[Answer]:
    return [load(value, _ANSWERS[tag]) for tag, value in data]


def dump_recording(recording: Recording) -> dict[str, Any]:
    return {"origin": dump_world(recording.origin), "answers": dump_answers(recording.answers)}


def load_recording(data: dict[str, Any], rules: Procedure) -> Recording:
    return Recording(load_world(data["origin"], rules), load_answers(data["answers"]))
