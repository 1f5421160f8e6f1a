"""Errors and warnings that take more than one row to find."""

from collections.abc import Iterator, Mapping

from game.content.schema import Flaw
from game.engine.dice import D6
from game.modes.trince.grid import SIDE
from game.modes.trince.rows import (
    Action,
    Arena,
    Creature,
    Effect,
    Gift,
    Hazard,
    Monster,
    Spell,
    TableEvent,
    Warrior,
)
from game.modes.trince.steps.general import EndStep, StartStep, steps_within


def levels_have_monsters(arena: Arena, monsters: Mapping[str, Monster]) -> Iterator[Flaw]:
    levels = {monster.level for monster in monsters.values()}
    for index, release in enumerate(arena.releases):
        for level in sorted(set(release) - levels):
            yield Flaw(("releases", index), f"No monster is of level {level}. Add one that is.")


def disguises_are_plain(rows: Mapping[str, Gift] | Mapping[str, TableEvent]) -> Iterator[Flaw]:
    for row_id, row in rows.items():
        if row.looks_like and rows[row.looks_like].looks_like:
            message = f"'{row.looks_like}' is in disguise too. Name an entry that is not."
            yield Flaw((row_id, "looks_like"), message)


def creatures_can_act(
    creatures: Mapping[str, Creature], effects: Mapping[str, Effect]
) -> Iterator[Flaw]:
    """Only its traits can stop one, since `move` and `attacks` cannot be 0 themselves."""
    outcomes = {
        "move": "move, so it cannot reach a foe who keeps away",
        "attacks": "attack",
    }
    for creature_id, creature in creatures.items():
        traits = [effects[trait] for trait in creature.traits]
        for what, outcome in outcomes.items():
            left = sum(getattr(row, what) for row in (creature, *traits))
            prevented = any({what, "turn"}.intersection(trait.prevents) for trait in traits)
            # One that shoots across the whole arena has no need to move.
            shoots = what == "move" and getattr(creature, "reach", 1) >= SIDE - 1
            if (left <= 0 or prevented) and not shoots:
                message = f"With these traits '{creature_id}' can never {outcome}."
                yield Flaw((creature_id, "traits"), f"{message} Change a trait, or take it out.")


def warriors_can_act(
    warriors: Mapping[str, Warrior], effects: Mapping[str, Effect], spells: Mapping[str, Spell]
) -> Iterator[Flaw]:
    yield from creatures_can_act(warriors, effects)
    for warrior_id, warrior in warriors.items():
        most = D6.sides + warrior.level
        for index, spell in enumerate(warrior.spells):
            if (power := spells[spell].power) > most:
                yield Flaw(
                    (warrior_id, "spells", index),
                    f"'{spell}' takes {power} power, and '{warrior_id}' never has more than {most}."
                    " Lower its 'power', or raise the warrior's 'level'.",
                )


def effects_can_act(
    effects: Mapping[str, Effect], *with_steps: Mapping[str, Action | Hazard | TableEvent]
) -> Iterator[Flaw]:
    lists = [row.steps for table in with_steps for row in table.values()]
    lists += [steps for effect in effects.values() for steps in effect.when.values()]
    found = [step for steps in lists for _, step in steps_within(steps, ())]
    worn = {step.effect for step in found if isinstance(step, EndStep) and step.do == "wear"}
    starts = [step for step in found if isinstance(step, StartStep)]
    timed = {step.effect for step in starts if step.turns}
    endless = {step.effect for step in starts} - timed
    for effect_id, effect in effects.items():
        if effect.charges and not (effect.save or effect.absorbs or effect_id in worn):
            message = "Nothing uses these charges, so they never run out. Add a 'wear' step."
            yield Flaw((effect_id, "charges"), message)
        if effect_id in worn and not effect.charges:
            message = f"A step wears '{effect_id}', which has no 'charges' to use. Give it some."
            yield Flaw((effect_id,), message)
        if effect.when.get("runs_out") and effect_id in endless:
            message = "No step that starts it gives 'turns', so it never runs out. Give some."
            yield Flaw((effect_id, "when", "runs_out"), message)


def some_event_comes_up(events: Mapping[str, TableEvent], arena: Arena) -> Iterator[Flaw]:
    if arena.event_on and events and not any(event.weight for event in events.values()):
        message = "Every event has a 'weight' of 0, so an event die brings nothing."
        yield Flaw((next(iter(events)), "weight"), f"{message} Raise one, or set 'event_on: 0'.")
