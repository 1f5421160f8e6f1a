"""The master of the games marks the sand, or lets a player do so."""

from collections.abc import Iterator
from itertools import combinations
from math import cos, sin, tau

from game.board.geometry import clearance
from game.content.schema import Chart, Line
from game.engine.body import Fighter, Name, name_of, people, place
from game.engine.dice import Dice
from game.engine.events import Cast, counted
from game.engine.point import Point
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rolling import roll
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity, World, component
from game.modes.common.arena_steps import ArenaVocabulary
from game.modes.common.arenas import Arena
from game.modes.common.beasts.state import beasts
from game.modes.common.beasts.table import BEASTS
from game.modes.common.contact import gap
from game.modes.common.marks import Marked
from game.modes.common.spectacle.favour.state import CrowdRules
from game.modes.common.spectacle.perils import words
from game.modes.common.spectacle.perils.events import PerilMarked
from game.modes.common.spectacle.perils.places import Site, site_for
from game.modes.common.spectacle.perils.tables import PERIL_RULE, PERILS, RULE

PLACE_PERIL = "place_peril"  # the kind of the Choice, and the verb of its options
_HOURS = 12
_STRIDE = 5  # hours from one face of the die to the next, so that no peril keeps to one side


@component("common.Perils")
class Perils:
    laid: int = 0


@component("common.Counting")
class Counting:
    """The turn or the round in hand counts for the marks. A beast's turn does not."""


@component("common.LastFought")
class LastFought:
    round: int


class PerilRules(CrowdRules):
    """What perils ask of a mode's rules."""

    arena: Arena


PerilWorld = World[PerilRules]


def with_perils(world: PerilWorld) -> bool:
    return RULE in world.rules.setup.house_rules


def vocabulary_of(world: PerilWorld) -> ArenaVocabulary:
    assert isinstance(world.rules.vocabulary, ArenaVocabulary)
    return world.rules.vocabulary


def marks_due(world: PerilWorld) -> int:
    """spectacle §2.5"""
    rule = world.rules.tables[PERIL_RULE]
    more = min(rule.most_more, max(0, world.fact(Round).number - 1) // rule.more_every)
    return max(1, len(people(world)) // rule.fighters_each) + more


def mark_the_sand(world: PerilWorld) -> Rule[None]:
    """spectacle §2.1 Before a turn, or a round in which all move, makes up the number of marks."""
    if not with_perils(world) or world[Result]:
        return
    world.put(FIGHT, Counting())
    fights, now = _fights(world), LastFought(world.fact(Round).number)
    for one, other in fights:
        world.put(one, now)
        world.put(other, now)
    for _ in range(marks_due(world) - len(world[Marked])):
        if not (aim := _aim(world, fights)) or not (on_hand := _on_hand(world)):
            return
        centre, under = aim
        peril_id, face = yield from _roll(world, on_hand)
        site = _site(world, peril_id, face)
        spots = _round_the_clock(world, centre, face, under)
        if spot := next((spot for spot in spots if not site.why_not(spot)), None):
            _mark(world, peril_id, site, spot, _count(world, site.peril.turns))


def can_place(world: PerilWorld, who: Entity) -> bool:
    """spectacle §2.9 Whether any peril has room by one of their rivals."""
    if not with_perils(world):
        return False
    perils = world.rules.tables[PERILS]
    quickest_first = sorted(_on_hand(world), key=lambda peril: perils[peril].shape == "lane")
    return any(any(_placings(world, who, peril)) for peril in quickest_first)


def place_next(world: PerilWorld, seat: int, who: Entity) -> Rule[None]:
    """spectacle §2.9 Rolls among the perils that have room, and asks where it goes."""
    fitting = [one for one in _on_hand(world) if any(_placings(world, who, one))]
    peril_id, _ = yield from _roll(world, fitting)
    site, options = _site(world, peril_id), tuple(_placings(world, who, peril_id))
    prompt = words.WHERE.format(site.peril.name.lower())
    choice = Choice(seat, who, PLACE_PERIL, prompt, options, placing=site)
    pick: Pick = yield choice
    spot = choice.point_of(pick)
    assert spot is not None
    _mark(world, peril_id, site, spot, _count(world, 3), who)


def _placings(world: PerilWorld, who: Entity, peril_id: str) -> Iterator[Option]:
    site = _site(world, peril_id)
    for index, (label, target, spot) in enumerate(_candidates(world, who)):
        if not site.why_not(spot.rounded()):
            yield Option(f"{PLACE_PERIL}:{index}", PLACE_PERIL, label, target, point=spot.rounded())


def due_in_words(world: PerilWorld, turns: int) -> str:
    unit = "melee" if vocabulary_of(world).all_move_first else "turn"
    return f"after this {unit}" if turns == 1 else f"after {counted(turns, unit)}"


def could_strike_first(world: PerilWorld, turns: int) -> bool:
    """spectacle §2.3 Whether a mark of this count could strike before a foe's next move."""
    return turns <= (1 if vocabulary_of(world).all_move_first else max(1, len(people(world)) - 1))


def _count(world: PerilWorld, turns: int) -> int:
    """spectacle §2.3 From the turns of a duel, so that everybody can move before it strikes."""
    if vocabulary_of(world).all_move_first:
        return (turns + 1) // 2
    return turns + max(0, len(people(world)) - 2)


def _fights(world: PerilWorld) -> list[tuple[Entity, Entity]]:
    within, fighters = world.rules.tables[PERIL_RULE].fight_within, world[Fighter]
    return [
        (one, other)
        for one, other in combinations([*people(world), *beasts(world)], 2)
        if fighters[one].side != fighters[other].side and gap(world, one, other) <= within
    ]


def _aim(world: PerilWorld, fights: list[tuple[Entity, Entity]]) -> tuple[Point, bool] | None:
    """spectacle §2.4 The middle of a fight, or a fighter's own place. True for the latter."""
    rule, number = world.rules.tables[PERIL_RULE], world.fact(Round).number
    marks = [marked.footprint for marked in world[Marked].values()]

    def marks_near(at: Point, inches: float) -> int:
        return sum([clearance(mark, at) < inches for mark in marks])

    def rounds_away(fighter: Entity) -> int:
        return number - 1 - world[LastFought].get(fighter, LastFought(0)).round

    closest_first = sorted(fights, key=lambda pair: round(gap(world, *pair), 1))
    middles = [place(world, one).blend(place(world, other), 0.5) for one, other in closest_first]
    middle = min(middles, key=lambda at: marks_near(at, rule.furthest), default=None)
    if middle and not marks_near(middle, rule.furthest):
        return middle, False
    unmarked = [fighter for fighter in people(world) if not marks_near(place(world, fighter), 0)]
    shirker = max(unmarked, key=rounds_away, default=None)
    if shirker and rounds_away(shirker) >= rule.patience:
        return place(world, shirker), True
    return (middle, False) if middle else None


def _weight(world: PerilWorld, peril_id: str) -> int:
    return world.rules.arena.perils.get(peril_id, world.rules.tables[PERILS][peril_id].weight)


def _on_hand(world: PerilWorld) -> list[str]:
    """spectacle §2.1, spectacle §2.7 Those that the arena has, with one beast at a time."""
    wild = beasts(world) or any(marked.beast for marked in world[Marked].values())
    return [
        peril_id
        for peril_id, peril in world.rules.tables[PERILS].items()
        if _weight(world, peril_id) and not (wild and peril.releases)
    ]


def _roll(world: PerilWorld, among: list[str]) -> Rule[tuple[str, int]]:
    """spectacle §2.1 One die gives the peril, and as an hour of the clock, its place."""
    lines, top = [], 0
    for peril_id in among:
        lines.append(Line(top + 1, top + _weight(world, peril_id), peril_id))
        top += _weight(world, peril_id)
    chart, perils = Chart(lines), world.rules.tables[PERILS]
    rolled: tuple[str, int] = yield from roll(
        world,
        words.TABLE,
        [Cast(FIGHT, Dice(1, chart.high))],
        lambda face: (chart[face], face % _HOURS),
        lambda outcome: perils[outcome[0]].name,
    )
    return rolled


def _laid(world: PerilWorld) -> int:
    return world[Perils].get(FIGHT, Perils()).laid


def _site(world: PerilWorld, peril_id: str, face: int = 0) -> Site:
    heading = 1 if (face + _laid(world)) % 2 else -1
    return site_for(world, world.rules.tables[PERILS][peril_id], heading)


def _round_the_clock(world: PerilWorld, centre: Point, face: int, under: bool) -> Iterator[Point]:
    """spectacle §2.4 The places to try, in order. spectacle §2.5 Late ones close in."""
    rule, laid = world.rules.tables[PERIL_RULE], _laid(world)
    distances = [rule.nearest, (rule.nearest + rule.furthest) / 2, rule.furthest]
    number = world.fact(Round).number
    first = (face + number) % len(distances)
    if number > rule.close_in_after:
        distances, first = [rule.closest, *distances], 0
    if under:
        yield centre
    for inches in distances if under else distances[first:] + distances[:first]:
        for hour in range(_HOURS):
            angle = tau * (_STRIDE * face + laid + hour) / _HOURS
            yield centre.shifted(inches * sin(angle), -inches * cos(angle)).rounded()


def _candidates(world: PerilWorld, who: Entity) -> Iterator[tuple[str, Entity, Point]]:
    """Round each of the other side, nearest first: under them, behind them, and beside them."""
    fighters, origin = world[Fighter], place(world, who)
    rivals = [rival for rival in people(world) if fighters[rival].side != fighters[who].side]
    out = world.rules.tables[PERIL_RULE].furthest - 1
    for rival in sorted(rivals, key=lambda rival: origin.distance(place(world, rival))):
        at, name = place(world, rival), name_of(world, rival)
        behind = at.toward(origin, -out)
        dx, dy = behind.x - at.x, behind.y - at.y
        yield words.BEHIND.format(name), rival, behind
        yield words.UNDER.format(name), rival, at
        yield words.LEFT_OF.format(name), rival, at.shifted(dy, -dx)
        yield words.RIGHT_OF.format(name), rival, at.shifted(-dy, dx)


def _mark(
    world: PerilWorld, peril_id: str, site: Site, spot: Point, turns: int, by: Entity | None = None
) -> None:
    peril, laid, beast, name = site.peril, _laid(world), "", site.peril.name
    if peril.releases:
        beast = peril.releases[(laid + world.fact(Round).number) % len(peril.releases)]
        name = f"{world.rules.tables[BEASTS][beast].name} {name.lower()}"
    mark = world.spawn(Marked(peril_id, site.footprint(spot), turns, beast), Name(name))
    world.put(FIGHT, Perils(laid + 1))
    world.emit(PerilMarked(mark, due_in_words(world, turns), by))
