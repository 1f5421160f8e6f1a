"""Rolling on the event table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from game.content.schema import Chart, Line
from game.content.tables import Tables
from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT
from game.modes.trince import words
from game.modes.trince.arena import arena_of, run_of, warrior_of
from game.modes.trince.components import TableRolls
from game.modes.trince.events import Happened
from game.modes.trince.rows import TableEvent
from game.modes.trince.ruleset import Context, TrinceWorld
from game.modes.trince.steps.terms import Mood
from game.modes.trince.tables import EVENTS


def chart_of(events: Mapping[str, TableEvent], mood: Mood | None = None) -> Chart[str]:
    """§6.1 The ranges that follow from the weights. A disguised event has its disguise's mood."""
    lines, top = [], 0
    for event_id, event in events.items():
        if event.weight and mood in (None, events[event.looks_like or event_id].mood):
            lines.append(Line(top + 1, top + event.weight, event_id))
            top += event.weight
    return Chart(lines)


@lru_cache(maxsize=16)
def _chart(tables: Tables, mood: Mood | None) -> Chart[str]:
    return chart_of(tables[EVENTS], mood)


def roll_event(world: TrinceWorld, mood: Mood | None = None) -> Rule[None]:
    """§6.1, §6.3, §6.8 Rolls on the whole table, or on its good or bad half."""
    events = world.rules.events
    chart = _chart(world.rules.tables, mood)
    if not chart.lines:
        return
    disguises = {event.looks_like for event in events.values()}
    event_id = yield from roll(
        world,
        words.HALF_OF_TABLE.format(mood) if mood else words.EVENT_TABLE,
        [Cast(FIGHT, Dice(1, chart.high))],
        chart.__getitem__,
        lambda rolled: events[events[rolled].looks_like or rolled].name,
        face_down=lambda rolled: (events[rolled].looks_like or rolled) in disguises,
    )
    if mood is None:
        counts = dict(world.fact(TableRolls).counts)
        counts[event_id] = counts.get(event_id, 0) + 1
        world.put(FIGHT, TableRolls(tuple(counts.items())))
    yield from happen(world, event_id)


def happen(world: TrinceWorld, event_id: str) -> Rule[None]:
    """§6.1, §6.3 An event is announced as what it seems, and does what it really does."""
    event = world.rules.events[event_id]
    seeming_id = event.looks_like or event_id
    seeming = world.rules.events[seeming_id]
    world.put(arena_of(world), replace(run_of(world), waiting=False))
    world.emit(Happened(FIGHT, seeming_id, seeming.name, seeming.text, seeming.mood, seeming.art))
    yield from world.rules.follow(
        world, event.steps, Context(warrior_of(world), source=seeming.name)
    )
