"""The world: the entities and components that are a fight's state, and the events it reports."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, Generic, NewType, Protocol, TypeVar, dataclass_transform

from game.engine.setup import Setup
from game.engine.stored import stored

Entity = NewType("Entity", int)
Namer = Callable[[Entity], str]
Listener = Callable[["Event", "World[Any]"], None]
Opening = tuple["World[Any]", dict[object, Any]]  # a checkpoint, and what has been made of it

FIGHT = Entity(0)  # carries what is true of the fight as a whole, such as the round

C = TypeVar("C")
R_co = TypeVar("R_co", bound="HasSetup", covariant=True)


@dataclass_transform(frozen_default=True)
def component(name: str) -> Callable[[type[C]], type[C]]:
    """Makes a frozen dataclass that entities can have, and that saves know by this name."""
    return stored(name)


@stored("engine.Event")
class Event:
    who: Entity  # FIGHT, when it happens to nobody in particular

    def line(self, name: Namer) -> str:
        """Its sentence in the log, if it has one."""
        return ""

    def caption(self) -> str:
        """A word or two to float above `who`."""
        return ""

    def uses_up(self) -> tuple[Entity, ...]:
        """Items that leave the world with this event. No item leaves it in any other way."""
        return ()


class HasSetup(Protocol):
    """All that code which serves any game needs of its rules."""

    setup: Setup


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

    def emit(self, event: Event) -> None:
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


AnyWorld = World[HasSetup]
