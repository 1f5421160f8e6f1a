"""The world: the entities and components that are a fight's state, and the events it reports."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterator, Mapping
from functools import wraps
from typing import Any, Generic, NewType, Protocol, TypeVar, cast, dataclass_transform

from game.engine.setup import Setup
from game.engine.stored import stored

Entity = NewType("Entity", int)
Namer = Callable[[Entity], str]
Listener = Callable[["Event", "World[Any]"], None]
Opening = tuple["World[Any]", dict[object, Any]]  # a checkpoint, and what has been made of it

FIGHT = Entity(0)  # carries what is true of the fight as a whole, such as the round

C = TypeVar("C")
F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R", bound="HasSetup")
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


# For each kind of component, the functions whose remembered results it bears on.
READERS: defaultdict[type, list[Callable[..., Any]]] = defaultdict(list)
# Each one's results, by its arguments. Copies add to the same dict until a write parts them.
_Known = defaultdict[Callable[..., Any], dict[Hashable, Any]]
_UNKNOWN = object()
_EMPTY: dict[Entity, Any] = {}


class World(Generic[R_co]):
    """One dict, or store, for each kind of component.

    Neither a component nor a store ever changes: a write swaps in a new store. So copies share
    them all, and a store that was read before a write does not show it.
    """

    __slots__ = (
        "_known",
        "_stores",
        "listener",
        "opening",
        "rules",
        "secret_shown",
        "spawned",
        "walked",
    )

    def __init__(self, rules: R_co) -> None:
        self.rules = rules
        self.spawned = 0
        self.listener: Listener | None = None
        self.opening: Opening | None = None
        self.secret_shown = False  # a rule sets this, and the move can no longer be undone
        self.walked = False  # by the odds walker, which plays each subrule apart
        self._stores: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)
        self._known: _Known = defaultdict(dict)

    def __getitem__(self, kind: type[C]) -> Mapping[Entity, C]:
        return self._stores[kind]

    def stores(self) -> Iterator[tuple[type, Mapping[Entity, Any]]]:
        # Reading a kind adds its empty store, and a checkpoint is read while a thread saves it.
        return ((kind, store) for kind, store in dict(self._stores).items() if store)

    def changes_since(self, earlier: "World[Any]", but: Container[type] = ()) -> Hashable:
        """Equal for two descendants of that world if they are alike, `but` for some kinds."""
        before, changes = earlier._stores, set[Hashable]()
        for kind, store in self._stores.items():
            old = before.get(kind, _EMPTY)
            if store is not old and (store or old) and kind not in but:
                for entity, part in store.items():
                    if part is not (was := old.get(entity)) and part != was:
                        changes.add((entity, part))
                for entity in old.keys() - store.keys():
                    changes.add((entity, kind))
        return self.spawned, frozenset(changes)

    def spawn(self, *components: object) -> Entity:
        self.spawned += 1
        entity = Entity(self.spawned)
        self.put(entity, *components)
        return entity

    def put(self, entity: Entity, *components: object) -> None:
        stores = self._stores
        for part in components:
            kind = type(part)
            stores[kind] = store = stores[kind].copy()
            store[entity] = part
            for reader in READERS[kind]:
                self._known[reader] = {}

    def strip(self, entity: Entity, *kinds: type) -> None:
        stores = self._stores
        for kind in kinds:
            if entity in stores[kind]:
                stores[kind] = store = stores[kind].copy()
                del store[entity]
                for reader in READERS[kind]:
                    self._known[reader] = {}

    def strip_all(self, kind: type) -> None:
        for entity in self[kind]:
            self.strip(entity, kind)

    def destroy(self, entity: Entity) -> None:
        self.strip(entity, *self._stores)

    def fact(self, kind: type[C]) -> C:
        found: C = self._stores[kind][FIGHT]
        return found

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
        twin: World[R_co] = object.__new__(World)
        twin.rules, twin.spawned = self.rules, self.spawned
        twin.listener, twin.opening, twin.secret_shown, twin.walked = None, None, False, False
        twin._stores, twin._known = self._stores.copy(), self._known.copy()
        return twin

    def become(self, other: "World[Any]") -> None:
        """Takes on the state of a world that was copied from this one."""
        self.spawned = other.spawned
        self._stores, self._known = other._stores.copy(), other._known.copy()

    def under(self, rules: R) -> "World[R]":
        """A copy with other rules, which remembers nothing that these have worked out."""
        twin: World[Any] = self.copy()
        twin.rules, twin._known = rules, defaultdict(dict)
        return twin


AnyWorld = World[HasSetup]


def takes_one_value(read: Callable[..., Any]) -> bool:
    """Most do, and their results are quicker to find with no tuple of arguments."""
    return read.__code__.co_argcount == 2 and not read.__defaults__


def reads(*kinds: type) -> Callable[[F], F]:
    """Has a world and its copies remember a function's results, until one of these kinds changes.

    The function takes the world and then plain values. It may read the rules, but for their seed,
    and no other kind, as a test holds. Its result is shared, so nobody may change it.
    """

    def declare(read: F) -> F:
        def recall_by_many(world: World[Any], *arguments: Hashable) -> Any:
            results = world._known[recall]
            if (result := results.get(arguments, _UNKNOWN)) is _UNKNOWN:
                results[arguments] = result = read(world, *arguments)
            return result

        def recall_by_one(world: World[Any], argument: Hashable, /) -> Any:
            results = world._known[recall]
            if argument not in results:
                results[argument] = read(world, argument)
            return results[argument]

        recall = wraps(read)(recall_by_one if takes_one_value(read) else recall_by_many)
        for kind in kinds:
            READERS[kind].append(recall)
        return cast(F, recall)

    return declare
