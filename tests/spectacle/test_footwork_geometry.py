"""The places, slides and endings that both modes share, over many seeded layouts."""

from itertools import combinations, pairwise
from random import Random

from game.board.geometry import around, clearance, disc, length
from game.board.paths import Floor
from game.board.physics import solve
from game.board.terrain import Sand, blocking, floor_for
from game.board.wall import wall_of
from game.engine.body import Base, Name, Position, place
from game.engine.events import Pushed
from game.engine.point import Point
from game.engine.questions import Pick
from game.modes.common.contact import TOUCH, gap
from game.modes.common.marks import Marked, danger
from game.modes.common.moving import Moves, walk
from game.modes.common.slides import slide
from game.modes.common.spectacle.footwork import endings, places, shoving
from tests.ott.fights import duel, stage

ON = {"house": ["footwork"]}
KINDS = "pillar", "spike_pit", "brazier", "low_wall"


def crowded(tables, seed, apart=1.004):
    """Four fighters among terrain, often by the wall. B stands `apart` inches from A."""
    rng = Random(seed)
    centre = Point(rng.uniform(-9, 9), rng.uniform(-4, 4))

    def near(origin, least, most):
        return around(origin, rng.uniform(least, most), rng.uniform(0, 360)).rounded()

    terrain = []
    for kind in rng.sample(KINDS, 3):
        start = near(centre, 2, 4)
        end = near(start, 1, 3) if kind == "low_wall" else start
        terrain.append((kind, rng.uniform(0.2, 0.9), start, end))
    fight = stage(tables, *["sword"] * 4, terrain=terrain, **ON)
    world = fight.world.copy()
    for fighter in list(world[Base]):
        world.put(fighter, Position(Point(100, fighter)))
    for fighter, least, most in (
        (fight.b, 0, 1),
        (fight.a, apart, apart),
        (fight.c, 1, 3),
        (fight.d, 1, 3),
    ):
        origin = centre if fighter == fight.b else place(world, fight.b)
        floor = floor_for(world, fighter)
        spots = (
            near(origin, least, most + tried / 50 * (fighter == fight.b)) for tried in range(999)
        )
        world.put(fighter, Position(next(spot for spot in spots if floor.fits(spot))))
    mark = Marked("trapdoor", disc(near(centre, 1, 3), 1), turns=2)
    world.spawn(mark, Name("Trapdoor"))
    return world, fight.a, fight.b


def assert_nothing_overlaps(world):
    wall = wall_of(world.fact(Sand).ground)
    for fighter, base in world[Base].items():
        at = place(world, fighter)
        assert wall.clearance(at) > base.radius - 0.005
        for _, footprint in blocking(world, "walks"):
            assert clearance(footprint, at) > base.radius - 0.005
    assert all(gap(world, *pair) > -0.005 for pair in combinations(world[Base], 2))


def slid(world, fighter, end):
    """The world after the slide that pymunk gives, the tracks, and the hits."""
    after, events = world.copy(), []
    after.listener = lambda event, _: events.append(event)
    rule, answer = slide(after, fighter, end), None
    try:
        while True:
            answer = solve(rule.send(answer))
    except StopIteration as stop:
        tracks = [event.tracks[0] for event in events if isinstance(event, Pushed)]
        return after, tracks, stop.value


def test_the_quick_query_agrees_with_pymunk(tables):
    seen = set()
    for seed in range(60):
        world, a, b = crowded(tables, seed)
        for option in shoving.fan(world, a, b, 3):
            foreseen = endings.foresee(world, a, b, shoving.aim_of(option), 3)
            after, tracks, hits = slid(world, b, option.point)
            played = [endings.ending_of(after, track, hits, a) for track in tracks]
            for guess, truth in zip(foreseen, played, strict=True):
                assert guess.at.distance(truth.at) < 0.02, (seed, option.id)
                assert guess._replace(at=truth.at) == truth, (seed, option.id)
            assert sum(length(track.path) for track in tracks) < 3.01
            assert_nothing_overlaps(after)
            seen |= {ending.where for ending in played} | {len(played)}
    assert seen >= {"hazard", "mark", "wall", "cornered", "open", 1, 2, 3}


def assert_can_be_taken(world, moves, option, foe):
    path = moves.route(Pick(option.id))
    assert path[0] == place(world, moves.fighter)
    assert path[-1].distance(option.point) < 0.002
    after = world.copy()
    for start, end in pairwise(path):
        for point in (start.blend(end, 0.5), end):
            after.put(moves.fighter, Position(point))
            others = [other for other in after[Base] if other not in (foe, moves.fighter)]
            assert all(gap(after, moves.fighter, other) > -TOUCH for other in others)
    assert_nothing_overlaps(after)
    assert gap(after, moves.fighter, foe) <= TOUCH
    return path


def test_every_place_to_circle_to_can_be_taken(tables):
    counts = set()
    for seed in range(30):
        world, a, b = crowded(tables, seed)
        moves = Moves(world, a, 0)
        options = list(places.circling(world, moves, legs=2))
        for option in options:
            assert length(assert_can_be_taken(world, moves, option, b)) < 1.6
        counts.add(len(options))
    assert max(counts) == 6
    assert min(counts) < 4


def test_the_places_to_arrive_at_are_just_those_that_the_move_reaches(tables):
    counts = set()
    for seed in range(20):
        world, a, b = crowded(tables, seed, apart=4)
        moves = Moves(world, a, 3.5 + seed / 5)
        options = {option.point: option for option in places.arriving(world, moves, b)}
        for option in options.values():
            path = assert_can_be_taken(world, moves, option, b)
            assert walk(world.copy(), a, path) <= moves.inches + 0.005
        for hour in range(12):
            spot = around(place(world, b), 1.004, 30 * hour).rounded()
            assert spot in options or not moves.floor.route(spot, limit=moves.inches)
        counts.add(len(options))
    assert len(counts) > 4


def test_no_way_round_a_foe_is_sought_until_it_is_looked_at(tables, monkeypatch):
    fight = duel(tables, at=((0, 0), (3, 0), (-9, 0)), **ON)
    moves, sought = Moves(fight.world, fight.a, 7), []
    route = Floor.route
    monkeypatch.setattr(
        Floor, "route", lambda *args, **more: sought.append(1) or route(*args, **more)
    )
    options = list(places.arriving(fight.world, moves, fight.b))
    assert (len(options), len(sought)) == (12, 1)
    assert moves.seen_in(fight.world.copy()).route(Pick(options[0].id))[-1] == (4.004, 0)
    assert len(sought) == 2


def test_ground_is_given_only_where_it_is_safe(tables):
    given = set()
    for seed in range(40):
        world, a, b = crowded(tables, seed)
        start = place(world, b)
        safe = [fighter for fighter in (a, b) if not danger(world, place(world, fighter))]
        shoving.give_ground(world, a, b, 3)
        assert_nothing_overlaps(world)
        assert gap(world, a, b) <= TOUCH
        assert not any(danger(world, place(world, fighter)) for fighter in safe)
        given.add(round(start.distance(place(world, b))))
    assert given == {0, 1, 2, 3}
