"""Putting each mod after those that it requires."""

from collections.abc import Iterator, Sequence

from game.content.faults import Flaw, nearest, quoted
from game.content.files.nodes import as_id
from game.content.tables import Mod


def in_order(mods: Sequence[Mod]) -> list[Mod]:
    """As given, but that a required mod moves up to just before the first that requires it."""
    ordered: list[Mod] = []
    seen: set[Mod] = set()

    def add(mod: Mod) -> None:
        if mod not in seen:
            seen.add(mod)
            for required in _required(mod, mods):
                add(required)
            ordered.append(mod)

    for mod in mods:
        add(mod)
    return ordered


def unmet(mod: Mod, mods: Sequence[Mod]) -> Iterator[Flaw]:
    """What is wrong with this mod's `requires`, among these mods."""
    for index, name in enumerate(mod.requires):
        if not (named := _named(name, mod, mods)):
            others = (alias for other in mods if other != mod for alias in sorted(other.aliases))
            near = nearest(as_id(name), others)
            yield Flaw(
                ("requires", index),
                f"This needs the mod {quoted(name)}, which is not among the mods in use. Add it "
                "with --mod, or put it in the mods folder, sound and switched on."
                + (f" Did you mean '{near}'?" if near else ""),
            )
        elif loop := _way_back(named, mod, mods):
            names = " -> ".join(quoted(link.name) for link in (mod, *loop))
            words = f"'requires' goes round in a loop: {names}. Delete it from one of them."
            yield Flaw(("requires", index), words)


def _named(name: str, asker: Mod, mods: Sequence[Mod]) -> list[Mod]:
    named = [mod for mod in mods if mod.is_called(name)]
    return [mod for mod in named if mod != asker] or named


def _required(mod: Mod, mods: Sequence[Mod]) -> list[Mod]:
    return [other for name in mod.requires for other in _named(name, mod, mods)]


def _way_back(starts: Sequence[Mod], goal: Mod, mods: Sequence[Mod]) -> list[Mod]:
    ways, seen = [[start] for start in starts], set(starts)
    for way in ways:
        if way[-1] == goal:
            return way
        further = [mod for mod in _required(way[-1], mods) if mod not in seen]
        seen.update(further)
        ways.extend([*way, mod] for mod in further)
    return []
