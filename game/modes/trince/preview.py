"""A pick played out in a copy of the world, as far as it goes with no die."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.physics import solve
from game.content.faults import listed
from game.engine.body import Position, name_of
from game.engine.events import Pushed, counted
from game.engine.odds import play_without_dice
from game.engine.point import Path
from game.engine.questions import Option, Rule, Track
from game.engine.scene import Ghost
from game.engine.values import replace
from game.engine.world import FIGHT, Entity, Event
from game.modes.common.scenes import names
from game.modes.common.steps.events import EffectBegan
from game.modes.trince.arena import alive, everyone, monsters, warrior_of
from game.modes.trince.components import Turn, Wounds
from game.modes.trince.events import Hurt
from game.modes.trince.rules import acting, pace
from game.modes.trince.rules.floor import walking
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.options import PULL, SHOVE, TAKE, THROW
from game.modes.trince.rules.tells.outlook import outlook
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.outlook import Threat, Victim
from game.modes.trince.spectacle.trophies.components import FallenWeapon
from game.modes.trince.spectacle.trophies.events import WeaponBroke, WeaponTaken, WeaponThrown
from game.modes.trince.spectacle.trophies.words import describe

SURE_VERBS = SHOVE, THROW, PULL, TAKE  # no die has a say in these


class Preview(NamedTuple):
    world: TrinceWorld  # as the pick leaves it
    events: list[Event]
    whole: bool  # False if it stopped at a roll or a question


def play(world: TrinceWorld, path: Path, option: Option | None = None) -> Preview:
    """The walk, as if any escape roll were made, and then the option if it is a sure one."""
    after, events = world.copy(), list[Event]()
    after.listener = lambda event, _: events.append(event)
    if walking.needs_escape(world, path) and not walking.slips_away(world):
        after.put(FIGHT, replace(after.fact(Turn), escaped=True))

    def rule() -> Rule[None]:
        if (yield from walking.walk(after, path)) and option and option.verb in SURE_VERBS:
            pace.commit_to_attack(after, option)
            yield from acting.act(after, option)

    whole = play_without_dice(rule(), solve)
    after.listener = None
    return Preview(after, events, whole)


def ghosts(world: TrinceWorld, preview: Preview) -> tuple[Ghost, ...]:
    """One for each slide, to where it ends, and one for a weapon's flight."""
    found = []
    for event in preview.events:
        if isinstance(event, Pushed):
            who, path = event.tracks[0]
            if alive(world, who):
                end = preview.world[Position][who].at
                track = Track(who, path if end == path[-1] else (*path, end))
                found.append(_ghost(world, preview, track, who))
        elif isinstance(event, WeaponThrown):
            struck = next((later.who for later in preview.events if isinstance(later, Hurt)), None)
            found.append(_ghost(world, preview, Track(event.weapon, event.path), struck))
    return tuple(found)


def _ghost(world: TrinceWorld, preview: Preview, track: Track, who: Entity | None) -> Ghost:
    if who is None:
        return Ghost((track,), 1, "Stopped", "bad")
    lost = world[Wounds][who].left - preview.world[Wounds][who].left
    if lost <= 0:
        return Ghost((track,), 1, "Unharmed", "even")
    label = counted(lost, "wound") if alive(preview.world, who) else "Slain"
    return Ghost((track,), 1, label, "good" if who in monsters(world) else "bad")


def consequences(world: TrinceWorld, preview: Preview) -> list[str]:
    """What is sure to happen: a line for each creature that it happens to, and for each weapon."""
    known = names(world) | names(preview.world)
    lines = [
        event.line(known.__getitem__)
        for event in preview.events
        if isinstance(event, WeaponTaken | WeaponBroke)
    ]
    lines += _change_of_weapon(world, preview.world)
    lines += [_fate(world, preview, who) for who in everyone(world)]
    return [*filter(None, lines), *([] if preview.whole else ["The dice settle the rest."])]


def _change_of_weapon(before: TrinceWorld, after: TrinceWorld) -> Iterator[str]:
    """What a weapon that is taken up does, and what the one did that it replaces."""
    old, new = weapons.held(before), weapons.held(after)
    if new and new != old:
        yield _weapon(after, new)
        if old:
            yield f"It replaces the {name_of(before, old).lower()}. {_weapon(before, old)}"


def _weapon(world: TrinceWorld, weapon: Entity) -> str:
    return describe(weapons.row_of(world, weapon), world[FallenWeapon][weapon].uses)


def _fate(world: TrinceWorld, preview: Preview, who: Entity) -> str:
    hurts = [event for event in preview.events if isinstance(event, Hurt) and event.who == who]
    lost = sum(hurt.wounds for hurt in hurts)
    causes = ", ".join(dict.fromkeys(hurt.cause.lower() for hurt in hurts if hurt.cause))
    owing = f" ({causes})" if causes else ""
    if not alive(preview.world, who):
        return f"{name_of(world, who)}: slain{owing}."
    parts = [f"loses {counted(lost, 'wound')}{owing}"] if lost else []
    parts += [
        event.name.lower()
        for event in preview.events
        if isinstance(event, EffectBegan) and event.who == who
    ]
    return f"{name_of(world, who)}: {', '.join(parts)}." if parts else ""


def threats(world: TrinceWorld) -> list[str]:
    """What would hit whom, were the turn to end like this."""
    seen, warrior = outlook(world, reach=False), warrior_of(world)
    lines = [_threat(world, threat) for threat in seen.threats if threat.victims]
    return (
        [*lines, "Nothing would hit you."] if seen.threats and not seen.against(warrior) else lines
    )


def _threat(world: TrinceWorld, threat: Threat) -> str:
    whom = listed([_victim(world, hit) for hit in threat.victims])
    if threat.kind == "strike":
        attacks = counted(threat.attacks, "attack")
        return f"{name_of(world, threat.source)} would make {attacks} on {whom}."
    whose = "The crowd" if threat.source == FIGHT else name_of(world, threat.source)
    if [hit.who for hit in threat.victims] == [threat.source]:
        return f"{whose}’s {threat.name.lower()} would end in a crash, and hurt {whom}."
    return f"{whose}’s {threat.name.lower()} would hit {whom}."


def _victim(world: TrinceWorld, hit: Victim) -> str:
    name = "you" if hit.who == warrior_of(world) else name_of(world, hit.who)
    harm = f" for {hit.harm}" if hit.harm else ""
    return f"{name}{harm}{' (fatal)' if hit.fatal else ''}"
