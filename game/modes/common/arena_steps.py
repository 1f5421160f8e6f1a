"""What the steps of `steps/inches.py` do, and their words.

It stands outside `steps/` because it calls on beasts and terrain, whose own tables are steps.
"""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial
from math import cos, sin, tau
from typing import Any

from game.board.terrain import Sand
from game.content.schema import Row
from game.engine.appearance import Footprint
from game.engine.body import Base, Fighter, Position, enemies, name_of, people, place, standing
from game.engine.events import inches as in_inches
from game.engine.point import Point
from game.engine.questions import Hit, Rule
from game.engine.world import FIGHT, Entity, World
from game.modes.common import laying
from game.modes.common.beasts.releasing import release
from game.modes.common.beasts.state import beast_row, is_beast
from game.modes.common.contact import TOUCH, enemies_in_contact
from game.modes.common.steps import inches, words
from game.modes.common.steps.rolls import roll_among, roll_amount
from game.modes.common.steps.rows import Triggered
from game.modes.common.steps.vocabulary import Context, Vocabulary
from game.modes.common.terrain import kind_of
from game.modes.common.treading import after_slide

_HOURS = range(1, 13)
_SHARES = 0.1, 0.25, 0.4, 0.5, 0.6, 0.75  # of the way from the middle to the wall


class ArenaWording(words.Wording):
    """A mode words `harm` and its own verbs, and leaves the rest to this."""

    WHO = {  # noqa: RUF012
        "other": "the other party",
        "foe": "one foe",
        "foes": "each foe",
        "neighbour": "one neighbour",
        "neighbours": "each neighbour",
        "fighter": "a random fighter",
        "everyone": "everyone",
    }
    IF = {"hurt": "{who} is hurt", "in_contact": "{who} touches a foe"}  # noqa: RUF012

    def subject(self, step: Any, target: str) -> str:
        who = super().subject(step, target)
        if not step.who.startswith(("foe", "neighbour")):
            return who
        return f"{who} within {in_inches(step.within)}" if step.within else f"{who} in contact"

    def clause(self, step: Row, who: str) -> str:
        if not (isinstance(step, inches.PickStep) and step.who != "target"):
            return super().clause(step, who)
        # Named once, or each step would seem to pick somebody afresh.
        picked = f"for {self.subject(step, who)}, {self.clauses(step.steps, 'that one')}"
        return picked + self.otherwise(step.otherwise, "with none,", who)

    def verb(self, step: Row, who: str) -> str:
        match step:
            case inches.PushStep():
                return f"{who} is pushed {in_inches(step.inches)}"
            case inches.ReleaseStep():
                return f"one {self.name_in('beasts', step.beast).lower()} comes through a gate"
        assert isinstance(step, inches.LayStep), f"{step} has no words"
        where = "somewhere on the sand" if step.at == "random" else f"by {who}"
        time = f" for {words.amount(step.turns, 'round')}" if step.turns else ""
        return f"one {self.name_in('terrain', step.terrain).lower()} appears {where}{time}"

    def name_in(self, table: str, entry: str) -> str:
        rows: Any = self.tables.contents[table]
        return str(rows[entry].name)


class ArenaVocabulary(Vocabulary):
    """A mode follows `harm` and its own verbs in `verb`, and leaves the rest to this."""

    all_move_first = False  # and then all strike, so that perils count rounds and not turns

    @abstractmethod
    def shove(self, world: World[Any], context: Context, origin: Point, far: float) -> Rule[None]:
        """Slides the target so many inches from `origin`, into whatever hazard is there."""

    @abstractmethod
    def fall_in(
        self, world: World[Any], by: Entity | None, victim: Entity, piece: Entity
    ) -> Rule[None]:
        """The mode's own hazard, for a piece that is a `pitfall`."""

    @abstractmethod
    def is_hurt(self, world: World[Any], who: Entity) -> bool: ...

    def gear(self, world: World[Any], who: Entity) -> Iterable[Triggered[Any, Any]]:
        return [beast_row(world, who)] if is_beast(world, who) else []

    def holds(self, world: World[Any], condition: inches.Condition, who: Entity) -> bool:
        if condition == "hurt":
            return self.is_hurt(world, who)
        return bool(enemies_in_contact(world, who))

    def targets(
        self, world: World[Any], step: inches.Aimed, context: Context
    ) -> Rule[list[Entity]]:
        among = _candidates(world, step, context)
        if among and step.who in ("foe", "neighbour", "fighter"):
            return [(yield from roll_among(world, words.WHICH_ONE, among, partial(name_of, world)))]
        return among

    def verb(self, world: World[Any], step: Row, context: Context) -> Rule[None]:
        if isinstance(step, inches.ReleaseStep):
            release(world, step.beast)
            return
        if isinstance(step, inches.LayStep):
            yield from self._lay(world, step, context)
            return
        assert isinstance(step, inches.PushStep), f"{step} is not followed"
        origin = yield from origin_of(world, context)
        yield from self.shove(world, context, origin, step.inches)

    def round_ends(self, world: World[Any]) -> None:
        laying.wear_away(world)

    def lay(
        self,
        world: World[Any],
        kind: str,
        footprint: Footprint,
        rounds: int | None = None,
        by: Entity | None = None,
    ) -> Rule[None]:
        """ott §8.8 Lays a piece in mid-fight. Whoever is there suffers it, thanks to `by`."""
        for victim, piece in laying.lay(world, kind, footprint, rounds):
            if piece and kind_of(world, piece).pitfall and victim in world[Base]:
                yield from self.fall_in(world, by, victim, piece)
            yield from after_slide(world, by, [Hit(victim, piece)])

    def _lay(self, world: World[Any], step: inches.LayStep, context: Context) -> Rule[None]:
        kind, rounds = world.rules.terrain[step.terrain], None
        if step.at == "random":
            ground, (x, y) = world.fact(Sand).ground, (yield from _heading(world))
            share = yield from roll_among(
                world, "How far out?", _SHARES, "{:.0%} of the way".format
            )
            start = end = Point(x * share * ground.width / 2, y * share * ground.depth / 2)
        elif context.target in world[Position]:
            start = end = place(world, context.target)
        else:
            return
        if kind.shape == "long":
            x, y = yield from _heading(world)
            half = step.length / 2
            start, end = start.shifted(-x * half, -y * half), end.shifted(x * half, y * half)
        if step.turns:
            rounds = yield from roll_amount(world, kind.name, FIGHT, step.turns, (), 1, "round")
        footprint = Footprint(start.rounded(), end.rounded(), step.radius or kind.radius)
        yield from self.lay(world, step.terrain, footprint, rounds, context.other)


def _heading(world: World[Any]) -> Rule[Point]:
    hour = yield from roll_among(world, words.WHICH_WAY, _HOURS, words.O_CLOCK.format)
    return Point(sin(tau * hour / 12), -cos(tau * hour / 12))


def origin_of(world: World[Any], context: Context) -> Rule[Point]:
    """Where a push comes from: the former target, the place, the other party, or anywhere."""
    at, places = place(world, context.target), world[Position]
    former, other = (places.get(who) if who else None for who in (context.former, context.other))
    for origin in (former and former.at, context.at, other and other.at):
        if origin and origin != at:
            return origin
    x, y = yield from _heading(world)
    return at.shifted(-x, -y)


def _candidates(world: World[Any], step: inches.Aimed, context: Context) -> list[Entity]:
    target, bases = context.target, world[Base]
    match step.who:
        case "target" | "other":
            one = target if step.who == "target" else context.other
            return [one] if one and one in bases else []
        case "fighter":
            return people(world)
        case "everyone":
            return standing(world)
    # Measured from the target's base, from where they fell, or with no target from the place.
    centre = place(world, target) if target in world[Position] else context.at
    reach = step.within + TOUCH + (bases[target].radius if target in bases else 0)
    hostile = step.who in ("foe", "foes") and target in world[Fighter]
    return [
        who
        for who in (enemies(world, target) if hostile else bases)
        if who != target
        and centre
        and place(world, who).distance(centre) - bases[who].radius <= reach
    ]
