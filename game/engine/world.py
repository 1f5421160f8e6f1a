"""Entities and their components: all the state of a fight."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, NewType, TypeVar, dataclass_transform

from game.engine.stored import stored

if TYPE_CHECKING:
    from game.engine.events import Event
    from game.engine.rules import Procedure

Entity = NewType("Entity", int)
Listener = Callable[["Event", "World[Any]"], None]
Opening = tuple["World[Any]", dict[object, Any]]  # a checkpoint, and what has been made of it

FIGHT = Entity(0)  # carries what is true of the fight as a whole, such as the round

C = TypeVar("C")
R_co = TypeVar("R_co", bound="Procedure", covariant=True)


@dataclass_transform(frozen_default=True)
def component(name: str) -> Callable[[type[C]], type[C]]:
    """Makes a frozen dataclass that entities can have, and that saves know by this name."""
    return stored(name)


class World(Generic[R_co]):
    """One dict a component type. Components never change, so copying the dicts copies it all."""

    __slots__ = ("_stores", "listener", "opening", "rules", "secret_shown", "spawned")

    def __init__(self, rules: R_co) -> None:
        self.rules = rules
        self.spawned = 0
        self.listener: Listener | None = None
        self.opening: Opening | None = None
        self.secret_shown = False  # a rule sets this, and the move can no longer be undone
        self._stores: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)

    def __getitem__(self, kind: type[C]) -> dict[Entity, C]:
        return self._stores[kind]

    def stores(self) -> Iterator[tuple[type, dict[Entity, Any]]]:
        # Reading a kind adds its empty store, and a checkpoint is read while a thread saves it.
        return ((kind, store) for kind, store in dict(self._stores).items() if store)

    def spawn(self, *components: object) -> Entity:
        self.spawned += 1
        entity = Entity(self.spawned)
        self.put(entity, *components)
        return entity

    def put(self, entity: Entity, *components: object) -> None:
        for part in components:
            self._stores[type(part)][entity] = part

    def change(self, entity: Entity, kind: type[Any], **fields: object) -> None:
        store = self._stores[kind]
        old = store[entity]
        # As `dataclasses.replace` does, in half the time.
        values = [
            fields.pop(each) if each in fields else getattr(old, each)
            for each in kind.__match_args__
        ]
        store[entity] = kind(*values, **fields)

    def strip(self, entity: Entity, *kinds: type) -> None:
        for kind in kinds:
            self._stores[kind].pop(entity, None)

    def destroy(self, entity: Entity) -> None:
        self.strip(entity, *self._stores)

    def fact(self, kind: type[C]) -> C:
        return self[kind][FIGHT]

    def at_outset(self, make: Callable[["World[R_co]"], C]) -> C:
        """`make` of the world as this step found it. Clones share it, so it must never change."""
        if self.opening is None:
            return make(self)
        checkpoint, made = self.opening
        if make not in made:
            made[make] = make(checkpoint)
        found: C = made[make]
        return found

    def emit(self, event: "Event") -> None:
        """Reports what has just happened: change the world first, so that its scene shows it."""
        if self.listener:
            self.listener(event, self)

    def copy(self) -> "World[R_co]":
        """A world that goes its own way, with nobody listening."""
        twin = World(self.rules)
        twin.spawned = self.spawned
        stores = twin._stores
        for kind, store in dict(self._stores).items():  # a copy, as in `stores`
            if store:
                stores[kind] = store.copy()
        return twin


AnyWorld = World["Procedure"]
