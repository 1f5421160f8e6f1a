"""Events and scenes as JSON data. What does not change between scenes is stored once."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ValidationError

from game.engine.events import Announced
from game.engine.scene import Beat, Scene
from game.engine.snapshot import dump, load
from game.engine.stored import stored_class, stored_name
from game.engine.world import Entity, Event
from game.storage.files import Data


@cache
def _layout(kind: type) -> list[tuple[str, Any, bool]]:
    """Each field, the type of its pieces, and whether it is a row of them."""
    hints, layout = get_type_hints(kind), []
    for field in fields(kind):
        hint = hints[field.name]
        row = get_origin(hint) is tuple and get_args(hint)[-1] is ...
        layout.append((field.name, get_args(hint)[0] if row else hint, row))
    return layout


class Packer:
    def __init__(self) -> None:
        self._places: dict[str, int] = {}
        self._pieces: list[Any] = []
        self._beats: list[Data] = []
        self._names: dict[Entity, str] = {}
        self._before: dict[tuple[str, int], tuple[object, int]] = {}  # the last scene's pieces

    def add(self, beat: Beat) -> Iterator[None]:
        """It pauses after each field, since the first dump of a type takes milliseconds."""
        event, scene = beat
        self._names.update(scene.names)
        packed: Data = {}
        for name, kind, row in _layout(type(scene)):  # type: ignore[arg-type]
            value = getattr(scene, name)
            pieces = enumerate(value if row else [value])
            places = [self._place((name, index), piece, kind) for index, piece in pieces]
            packed[name] = places if row else places[0]
            yield
        self._beats.append(
            {
                "event": [stored_name(type(event)), dump(event)],
                "words": [event.line(self._names.__getitem__), event.caption()],
                "scene": [stored_name(type(scene)), packed],
            }
        )

    def packed(self) -> Data:
        return {"pieces": self._pieces, "beats": self._beats}

    def _place(self, spot: tuple[str, int], value: object, kind: Any) -> int:
        if (before := self._before.get(spot)) and before[0] == value:
            return before[1]
        data = dump(value, kind)
        place = self._places.setdefault(json.dumps(data), len(self._pieces))
        if place == len(self._pieces):
            self._pieces.append(data)
        self._before[spot] = value, place
        return place


def unpack(data: Data) -> list[Beat]:
    """An event or a scene that today's game no longer knows is shown as a plain one."""

    @cache
    def piece(place: int, kind: Any) -> Any:
        return load(data["pieces"][place], kind)

    def scene_of(kind: type, packed: Data) -> Scene:
        values: Data = {
            name: tuple(piece(place, hint) for place in packed[name])
            if row
            else piece(packed[name], hint)
            for name, hint, row in _layout(kind)
            if name in packed
        }
        scene: Scene = kind(**values)
        return scene

    beats = []
    for beat in data["beats"]:
        (event_name, event_data), (scene_name, packed) = beat["event"], beat["scene"]
        try:
            event = load(event_data, stored_class(event_name, Event))
            beats.append(Beat(event, scene_of(stored_class(scene_name, Scene), packed)))
        except (KeyError, TypeError, ValidationError):
            beats.append(
                Beat(Announced(event_data["who"], *beat["words"]), scene_of(Scene, packed))
            )
    return beats


def as_stored(data: Data, number: int) -> tuple[Data, Data]:
    """The fields that the file holds for a beat's event, and for its scene."""
    beat, pieces = data["beats"][number], data["pieces"]
    scene = {
        name: [pieces[place] for place in places] if isinstance(places, list) else pieces[places]
        for name, places in beat["scene"][1].items()
    }
    return beat["event"][1], scene


def agree(stored: Any, then: Any, now: Any) -> bool:
    """Whether `then`, as read from `stored`, equals `now` but for fields added since."""
    if then == now:
        return True
    if type(then) is not type(now):
        return False
    if is_dataclass(then):
        names = [field.name for field in fields(then) if field.name in stored]
        return all(agree(stored[name], getattr(then, name), getattr(now, name)) for name in names)
    if isinstance(then, tuple) and isinstance(stored, list) and len(then) == len(now):
        return all(map(agree, stored, then, now))  # a named tuple's newer fields come last
    return False
