"""What the interpreter of steps asks of this arena. `verbs.py` follows its own steps."""

from collections import Counter
from functools import partial
from typing import Any

from game.engine.body import name_of
from game.engine.events import Modifier
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.general import Aimed, AnySteps, Mood, Outcome
from game.modes.common.steps.rolls import roll_among
from game.modes.common.steps.vocabulary import Context, Vocabulary
from game.modes.common.steps.words import WHICH_ONE
from game.modes.trince import words
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    arena_of,
    everyone,
    foes,
    gap,
    monsters,
    run_of,
    score_of,
    warrior_of,
)
from game.modes.trince.components import Fears, Profile, TableRolls, Turn
from game.modes.trince.rules.effects import effect_ids, rating
from game.modes.trince.rules.floor import moving
from game.modes.trince.rules.run import spending
from game.modes.trince.rules.steps import boon_limits
from game.modes.trince.rules.steps.verbs import follow_verb
from game.modes.trince.rules.tells import throws
from game.modes.trince.rules.using import CONDITIONS
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.events import BoonFired
from game.modes.trince.spectacle.boons.table import AS_EFFECT
from game.modes.trince.spectacle.footwork import table as footwork
from game.modes.trince.spectacle.tells.table import MarkStep
from game.modes.trince.step_words import TrinceWording
from game.modes.trince.steps.terms import Condition
from game.modes.trince.steps.union import RollStep
from game.modes.trince.steps.verbs import DriftStep


class TrinceVocabulary(Vocabulary):
    wording = TrinceWording
    turned_aside = staticmethod(spending.turned_aside)
    effect_ids = staticmethod(effect_ids)

    def targets(self, world: TrinceWorld, step: Aimed, context: Context) -> Rule[list[Entity]]:
        """§6.2 Among several monsters, one is picked at random."""
        who = step.who
        if who in ("monster", "neighbour"):
            among = monsters(world) if who == "monster" else adjacent_foes(world, context.target)
            if not among:
                return []
            return [(yield from roll_among(world, WHICH_ONE, among, partial(name_of, world)))]
        if who in ("monsters", "everyone"):
            return monsters(world) if who == "monsters" else everyone(world)
        if who == "neighbours":
            return adjacent_foes(world, context.target)
        if who == "nearest":
            return sorted(foes(world, context.target), key=partial(gap, world, context.target))[:1]
        if who in ("beside_other", "around_other"):
            other, among = context.other, (monsters if who == "beside_other" else everyone)(world)
            return [near for near in among if other and gap(world, near, other) == 1]
        one = {"target": context.target, "other": context.other, "warrior": warrior_of(world)}[who]
        return [one] if one and alive(world, one) else []

    def verb(self, world: TrinceWorld, step: Any, context: Context) -> Rule[None]:
        """§6.1, §11.9"""
        if isinstance(step, MarkStep):
            throws.mark(world, step.throw)
        else:
            yield from follow_verb(world, step, context)

    def verb_on_all(
        self, world: TrinceWorld, step: Aimed, targets: list[Entity], context: Context
    ) -> Rule[None]:
        """§6.1 They drift all at once. Any other step comes to one after another."""
        if isinstance(step, DriftStep):
            for _ in range(step.times):
                yield from moving.drift(world, targets)
        else:
            yield from super().verb_on_all(world, step, targets, context)

    def holds(self, world: TrinceWorld, condition: Condition, who: Entity) -> bool:
        return CONDITIONS[condition](world, who)

    def is_over(self, world: TrinceWorld) -> bool:
        return not alive(world, warrior_of(world))

    def turn(self, world: TrinceWorld) -> int:
        return run_of(world).turn

    def yet_to_act(self, world: TrinceWorld, who: Entity) -> bool:
        """§7.4 The turn in hand counts only if the warrior has yet to finish acting in it."""
        return world.fact(Turn).phase in ("event", "warrior")

    def bonus(self, world: TrinceWorld, step: RollStep, who: Entity) -> list[Modifier]:
        """§4.1, §6.1, §8.4"""
        amounts = {
            "nothing": 0,
            "initiative": rating(world, who, "initiative"),
            "kills": run_of(world).wave_kills,
            "repeats": -score_of(world).shows,
        }
        return [Modifier(amounts[step.plus], step.plus)]

    def says(self, world: TrinceWorld, outcome: Outcome[Any]) -> str:
        """§6.2 A line that is all about monsters must not be read out when there is none."""
        about_monsters = outcome.steps and all(
            isinstance(step, Aimed) and step.who in ("monster", "monsters")
            for step in outcome.steps
        )
        return words.NO_MONSTER_THERE if about_monsters and not monsters(world) else outcome.says

    def traits(self, world: TrinceWorld, who: Entity) -> tuple[str, ...]:
        return world[Profile][who].traits

    def bearer(self, world: TrinceWorld, who: Entity, effect_id: str) -> Entity:
        return arena_of(world) if world.rules.effects[effect_id].weather else who

    def effect_began(self, world: TrinceWorld, who: Entity, effect_id: str) -> None:
        """One who has become fearsome must be faced afresh."""
        if world.rules.effects[effect_id].fear_over_level is not None:
            for other, fears in world[Fears].items():
                faced = tuple(foe for foe in fears.faced if foe != who)
                world.put(other, replace(fears, faced=faced))

    def admit(
        self, world: TrinceWorld, effect_id: str, steps: AnySteps, context: Context
    ) -> Context | None:
        """§16.3 The harm that a boon does is the warrior's doing. A knack is shown as a boon is."""
        if effect_id.startswith(footwork.AS_EFFECT):
            knack = world.rules.effects[effect_id]
            world.emit(BoonFired(context.target, effect_id, knack.name, knack.art))
        if effect_id.startswith(AS_EFFECT):
            fires = boon_limits.fires(world, effect_id.removeprefix(AS_EFFECT), steps, context)
            return context._replace(bearer=context.target) if fires else None
        return context

    def event_rolled(self, world: TrinceWorld, event_id: str, mood: Mood | None) -> None:
        if mood is None:
            counts = Counter(dict(world.fact(TableRolls).counts))
            counts[event_id] += 1
            world.put(FIGHT, TableRolls(tuple(counts.items())))

    def event_begins(self, world: TrinceWorld) -> Entity:
        world.put(arena_of(world), replace(run_of(world), waiting=False))
        return warrior_of(world)
