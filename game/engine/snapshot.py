"""A match as JSON data, and back: the last checkpoint, the answers since, and the dice."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.engine.dice import Luck
from game.engine.match import Match
from game.engine.questions import Course, Pick, Solver, Thrown
from game.engine.rules import Rules
from game.engine.world import COMPONENTS, AnyWorld, Entity, World

_ANSWERS: dict[str, Any] = {"pick": Pick, "course": Course, "thrown": Thrown}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(value: object, kind: Any) -> Any:
    return _adapter(kind).dump_python(value, mode="json")


def dump_world(world: AnyWorld) -> dict[str, Any]:
    names = {kind: name for name, kind in COMPONENTS.items()}
    # Pairs, not objects: the order of a store decides the order of options.
    stores = {
        names[kind]: [[entity, _dump(value, kind)] for entity, value in store.items()]
        for kind, store in world.stores()
    }
    return {"spawned": world.spawned, "components": stores}


def dump_match(match: Match) -> dict[str, Any]:
    answers = []
    for answer in match.answers:
        tag = {Pick: "pick", Course: "course"}.get(type(answer), "thrown")
        answers.append([tag, _dump(answer, _ANSWERS[tag])])
    return {
        "checkpoint": dump_world(match.checkpoint),
        "answers": answers,
        "luck": _dump(match.luck, Luck),
    }


def load_match(data: dict[str, Any], rules: Rules, solver: Solver) -> Match:
    world = World(rules)
    world.spawned = data["checkpoint"]["spawned"]
    for name, pairs in data["checkpoint"]["components"].items():
        adapter = _adapter(COMPONENTS[name])
        for entity, value in pairs:
            world.put(Entity(entity), adapter.validate_python(value))
    answers = [_adapter(_ANSWERS[tag]).validate_python(value) for tag, value in data["answers"]]
    return Match(world, solver, _adapter(Luck).validate_python(data["luck"]), answers)
