"""Section 11: intents, great blows, what the crowd throws, the drift and the pace."""

import pytest

from game.board.physics import solve
from game.content.faults import BadTables
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.events import Rolled
from game.engine.match import Match
from game.engine.questions import END, Pick
from game.engine.setup import Spec
from game.engine.world import FIGHT
from game.modes.common.steps import effects
from game.modes.trince import arena
from game.modes.trince.components import Profile, Turn, Waves
from game.modes.trince.events import Hurt, Swung
from game.modes.trince.rules import rounds
from game.modes.trince.rules.floor import scenery
from game.modes.trince.rules.floor.marks import marked
from game.modes.trince.rules.floor.moving import drift
from game.modes.trince.rules.rivals import routines
from game.modes.trince.rules.tells.aiming import take_places
from game.modes.trince.rules.tells.outlook import outlook
from game.modes.trince.spectacle.tells.components import Intent, TurnAhead, Windup
from game.modes.trince.spectacle.tells.events import BlowLanded, Crashed
from tests.trince.bout import EAST, NORTH, PLAIN, WEST, Bout, grid, rules_for


class Told(Bout):
    def __init__(self, tables, *more, warrior=PLAIN):
        super().__init__(tables, warrior, house=("tells", *more))

    def winding(self, kind, column, row, blow, *aim, **changes):
        monster = self.add(kind, column, row, fear=0, **changes)
        self.world.put(monster, Intent((Windup(blow, *aim),)))
        return monster

    def striking(self, kind, column, row, **changes):
        monster = self.add(kind, column, row, fear=0, **changes)
        self.world.put(monster, Intent())
        return monster

    def take_places(self):
        self.note(phase="end")
        self.run(take_places(self.world))

    def threat(self, monster):
        return next(threat for threat in self.outlook.threats if threat.source == monster)

    @property
    def outlook(self):
        return outlook(self.world)


def squares(*pairs):
    return {grid.square(*pair) for pair in pairs}


@pytest.fixture
def bout(tables):
    return Told(tables)


@pytest.fixture
def pillared(modded):
    """A wall of pillars down column 5, open only at its ends."""
    plan = "".join(f"    - . . . . {sign} . . .\n" for sign in ".IIIIII.")
    tables = modded(layouts=f"wall:\n  name: Wall\n  help: A wall.\n  rows:\n{plan}")

    def make(house):
        bout = Bout(tables, house=house)
        scenery.set_floor(bout.world, "wall")
        return bout

    return make


def test_every_monster_above_level_1_shows_a_great_blow_that_covers_the_warrior(tables):
    kinds = set()
    for kind, row in Told(tables).world.rules.monsters.items():
        bout = Told(tables)
        monster = bout.add(kind, 7, 5)
        bout.take_places()
        threat = bout.threat(monster)
        assert [hit.who for hit in threat.victims] == [bout.me], kind
        assert threat.kind == "blow" or row.level == 1, kind
        kinds.add(threat.name)
    assert len(kinds) > 10


@pytest.mark.parametrize(
    ("fields", "blow"),
    [
        ("reach: 4, missile: arrow", "Volley"),
        ("habits: [flies]", "Swoop"),
        ("move: 7", "Charge"),
        ("move: 3", "Sweep"),
    ],
)
def test_a_mods_monster_gets_a_blow_that_fits_it(modded, fields, blow):
    rules = Told(modded(monsters=f"yeti: {{like: orc, level: 2, {fields}}}")).world.rules
    assert routines.blows_of(rules, "yeti")[0].name == blow


@pytest.mark.parametrize(
    ("blow", "aim", "expected"),
    [
        ("sweep", (1, 0), [(3, 1), (3, 2), (3, 3)]),
        ("sweep", (1, 1), [(3, 2), (3, 3), (2, 3)]),
        ("pounce", (0, 1), [(2, 3), (2, 4), (2, 5)]),
        ("kick", (0, 0), [(1, 2), (3, 2), (4, 2), (2, 1), (2, 3), (2, 4)]),
        ("rockfall", (4, 0), [(6, 2), (5, 1), (7, 1), (5, 3), (7, 3)]),
        ("brood", (1, 0), [(2, 1), (2, 3)]),
        ("wildfire", (1, 0), [(3, 2), (4, 1), (4, 2), (4, 3), (5, 1), (5, 2), (5, 3)]),
    ],
)
def test_shapes(bout, blow, aim, expected):
    bout.winding("ogre", 2, 2, blow, *aim)
    assert marked(bout.world) == squares(*expected)


def test_a_blow_lands_with_no_roll_for_its_harm_less_armour(tables):
    bout = Told(tables, warrior="barbarian")
    ogre = bout.winding("ogre", 5, 5, "sweep", -1, 0)
    harm = bout.world.rules.great_blows["sweep"].harm + 3
    assert (bout.threat(ogre).harm, bout.outlook.harm_to(bout.me)) == (harm, harm - 1)
    effects.start(bout.world, ogre, "disarmed")
    bout.monsters()
    assert bout.wounds() == 20 - (harm - 2)


def test_a_blow_lands_where_it_was_marked_and_not_where_the_warrior_went(bout):
    bout.winding("ogre", 5, 5, "sweep", -1, 0)
    bout.put(bout.me, 5, 4)
    bout.monsters()
    assert bout.heard(BlowLanded) and bout.wounds() == 20


def test_a_blow_is_lost_by_a_monster_that_cannot_attack(bout):
    ogre = bout.winding("ogre", 5, 5, "sweep", -1, 0)
    effects.start(bout.world, ogre, "stumbling", 1)
    assert bout.threat(ogre).kind == "wait"
    bout.monsters()
    assert bout.wounds() == 20


def test_a_web_holds_its_victim_through_the_next_turn(bout):
    bout.winding("giant_spider", 7, 5, "web", -3, 0)
    bout.monsters()
    assert bout.wounds() == 20 and bout.under() == ["webbed"]


def test_a_warrior_who_is_held_already_tears_free_of_a_new_web(bout):
    effects.start(bout.world, bout.me, "held", 1)
    bout.winding("giant_spider", 7, 5, "web", -3, 0)
    bout.monsters()
    bout.end()
    assert bout.under() == []


def test_a_creature_shelters_the_warrior_from_a_gaze(bout):
    gorgon = bout.winding("gorgon", 7, 5, "gaze", -1, 0)
    assert bout.outlook.harm_to(bout.me)
    orc = bout.dummy(5, 5)
    assert [hit.who for hit in bout.threat(gorgon).victims] == [orc]


def test_the_orc_that_is_shoved_into_a_charge_is_the_warriors_kill_and_never_strikes(tables):
    bout = Told(tables, "footwork")
    bout.winding("minotaur", 7, 2, "charge", -1, 0)
    orc = bout.striking("orc", 4, 4, move=6)
    bout.do(f"shove:{orc}")
    assert [hit.fatal for threat in bout.outlook.against(orc) for hit in threat.victims] == [True]
    assert not bout.outlook.strikers(bout.me)
    bout.monsters()
    assert (bout.score.kills, bout.score.gold, bout.score.excited) == (1, 55, 2)
    assert bout.turn.killed


def test_marks_move_with_a_shoved_monster(tables):
    bout = Told(tables, "footwork")
    ghoul = bout.winding("ghoul", 5, 5, "sweep", -1, 0)
    bout.do(f"shove:{ghoul}")
    assert marked(bout.world) == squares((6, 4), (6, 5), (6, 6))


def test_marks_land_at_the_same_moment(bout):
    bout.winding("ghoul", 1, 1, "sweep", 1, 0)
    bout.winding("ghoul", 2, 1, "sweep", -1, 0)
    bout.monsters()
    assert not bout.present


def test_a_charge_ends_on_its_last_free_square(bout):
    wolf = bout.winding("wolf", 7, 5, "pounce", -1, 0)
    bout.monsters()
    assert bout.square(wolf) == (5, 5) and bout.wounds() < 20


def test_a_charge_that_meets_only_the_wall_hurts_the_charger_and_costs_it_a_turn(bout):
    minotaur = bout.winding("minotaur", 4, 2, "charge", -1, 0)
    bout.monsters()
    assert bout.heard(Crashed) and bout.wounds(minotaur) == 13
    bout.end()
    assert (bout.square(minotaur), bout.threat(minotaur).kind) == ((1, 2), "wait")
    bout.monsters()
    bout.end()
    assert bout.threat(minotaur).kind == "blow"


def test_a_pillar_stops_a_charge_but_not_a_boulder(pillared):
    bout = pillared(("tells", "scenery"))
    ogre = bout.add("ogre", 7, 5)
    bout.world.put(ogre, Intent((Windup("charge", -1, 0),)))
    assert marked(bout.world) == squares((6, 5))
    bout.world.put(ogre, Intent((Windup("boulder", -3, 0),)))
    assert place(bout.world, bout.me) in marked(bout.world)


def test_a_monster_finds_its_way_round_a_wall(pillared):
    bout = pillared(("tells", "scenery"))
    zombie = bout.add("zombie", 6, 5)
    for _ in range(4):
        bout.world.strip(zombie, Intent)
        bout.run(take_places(bout.world))
    assert arena.gap(bout.world, zombie, bout.me) == 1


@pytest.mark.parametrize(
    ("kind", "at", "reaches"),
    [
        ("orc", (6, 5), True),
        ("orc", (7, 5), False),
        ("giant_rat", (7, 5), True),
        ("zombie", (6, 5), False),
        ("goblin_archer", (7, 2), True),
        ("goblin_archer", (7, 3), False),
    ],
)
def test_the_reach_of_a_plain_attack(bout, kind, at, reaches):
    threat = bout.threat(bout.striking(kind, *at))
    assert bool(threat.victims) == (place(bout.world, bout.me) in threat.squares) == reaches


def test_a_waves_plain_attacks_take_two_throws(bout):
    orc = bout.striking("orc", 6, 5)
    bout.striking("giant_rat", 3, 5)
    bout.striking("orc", 8, 1)
    bout.monsters(4, 1, 6, 5, 1)
    assert [len(roll.casts) for roll in bout.heard(Rolled)] == [3, 2]
    assert arena.gap(bout.world, orc, bout.me) == 1
    assert bout.wounds() == 20 - (5 + 3 - 4) - 1


def test_a_summons_fills_free_squares_with_monsters_worth_nothing(bout):
    bout.winding("hag", 4, 4, "raise_dead", 1, 0)
    bout.monsters()
    (skeleton,) = bout.present[1:]
    assert bout.square(skeleton) == (4, 3) and bout.world[Profile][skeleton].gold == 0


def test_a_monster_aims_to_spare_its_allies(bout):
    ghoul = bout.add("ghoul", 5, 5)
    bout.striking("orc", 4, 4)
    bout.take_places()
    assert [hit.who for hit in bout.threat(ghoul).victims] == [bout.me]


def test_a_monster_that_comes_after_the_warrior_has_moved_waits(bout):
    bout.note(moved=1)
    orc = bout.add("orc", 5, 5)
    bout.unasked()
    assert bout.threat(orc).kind == "wait"


@pytest.mark.parametrize(("to", "left"), [((4, 5), 17), ((4, 4), 20)])
def test_a_thrown_knife_is_marked_and_lands_after_the_warriors_phase(bout, to, left):
    bout.event("throwing_knife")
    assert marked(bout.world) == squares((4, 5)) and bout.wounds() == 20
    bout.put(bout.me, *to)
    bout.monsters()
    assert bout.wounds() == left and not marked(bout.world)
    assert "throwing_knife" in [*bout.loose, *bout.carried]


def test_a_firebomb_is_aimed_at_a_monster_and_burns_on(bout):
    orc = bout.striking("orc", 7, 2)
    bout.event("firebomb")
    bout.monsters()
    assert orc not in bout.present and len(arena.known_dangers(bout.world)) == 9


def test_the_drift_is_thrown_with_the_event_die_and_then_goes_as_shown(bout):
    bout.set(released=1, cleared=1)
    bout.striking("zombie", 8, 8)
    bout.begin(6, NORTH)
    assert len(bout.heard(Rolled)) == 1 and bout.scene.tells.drift == grid.square(4, 4)
    bout.monsters()
    bout.end()
    assert bout.square() == (4, 4)


def test_the_drift_never_leads_onto_a_mark(bout):
    bout.winding("ghoul", 3, 3, "sweep", 0, 1)
    bout.world.put(FIGHT, TurnAhead("north"))
    assert bout.outlook.drift is None
    bout.run(drift(bout.world, [bout.me]), NORTH)
    bout.monsters()
    bout.end()
    assert bout.square() == (4, 5)


def test_the_drift_never_leads_into_fire_even_in_a_melee(bout):
    bout.winding("imp", 5, 5, "brimstone", -3, 0)
    bout.monsters()
    bout.world.put(FIGHT, TurnAhead("west"))
    assert bout.outlook.drift is None
    bout.run(drift(bout.world, [bout.me]), WEST)
    assert bout.square() == (4, 5)


def test_the_first_monster_has_shown_its_intent_by_the_first_choice(tables):
    match = Match(rules_for(tables, PLAIN, house=("tells",)).begin(), solve, Rng(1))
    match.settle()
    assert arena.run_of(match.world).turn == 1 and outlook(match.world).threats


def test_the_next_release_comes_after_one_quiet_turn(bout):
    bout.set(released=1, cleared=1)
    bout.world.put(FIGHT, Waves((("orc",),)))
    bout.end()
    assert not bout.present
    bout.begin(6, EAST)
    bout.do(END)
    match = Match(bout.world, solve, Rng(1))
    match.settle()
    run = arena.run_of(match.world)
    assert (run.released, run.released_on) == (2, 2)


def test_a_turn_stops_being_quiet_once_a_monster_comes(bout):
    bout.world.put(FIGHT, TurnAhead(quiet=True))
    bout.add("orc", 8, 8)
    bout.unasked()
    assert not bout.world.fact(TurnAhead).quiet


def test_a_monsters_card_lists_its_great_blows(bout):
    minotaur = bout.add("minotaur", 8, 8)
    card = next(figure for figure in bout.scene.figures if figure.entity == minotaur)
    assert {"Charge", "Sweep", "Slam"} <= {tag.label for tag in card.tags}


def test_an_attack_leaves_one_step(bout):
    orc = bout.striking("orc", 5, 5, wounds=50)
    bout.do(f"attack:{orc}", 1)
    assert bout.scene.squares_left == 1


@pytest.mark.parametrize(("aim", "ends"), [(1, True), (-1, False)])
def test_a_turn_with_no_attack_left_ends_itself_unless_there_is_a_threat(bout, aim, ends):
    bout.winding("ogre", 5, 5, "sweep", aim, 0)
    bout.note(attacks=2, acted=True)
    assert (next(rounds.warrior_phase(bout.world), None) is None) == ends


@pytest.mark.parametrize(("items", "ends"), [((), True), (("healing_potion",), False)])
def test_a_threat_holds_the_turn_only_while_something_can_be_done(bout, items, ends):
    bout.winding("ogre", 5, 5, "sweep", -1, 0)
    bout.give(*items)
    bout.wound(bout.me, 10)
    bout.note(attacks=2, acted=True, moved=4)
    assert (next(rounds.warrior_phase(bout.world), None) is None) == ends


@pytest.mark.parametrize(("more", "free"), [((), True), (("footwork",), False)])
def test_without_footwork_a_mark_frees_the_warrior_from_pinning(tables, more, free):
    bout = Told(tables, *more)
    bout.add("ghoul", 5, 5, fear=0)
    bout.unasked()
    assert bool(bout.turn.escaped) == free


def test_a_mod_may_remove_what_the_blows_name(modded):
    tables = modded(
        monsters="giant_spider: {remove: true}\nskeleton: {remove: true}",
        effects="webs: {remove: true}\nwebbed: {remove: true}",
    )
    bout = Told(tables)
    bout.winding("hag", 7, 5, "web", -3, 0)
    bout.winding("hag", 1, 2, "brood", 1, 0)
    bout.monsters()
    assert len(bout.present) == 2 and not bout.under()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("sweep: {rushes: true}", "shape: line"),
        ("sweep: {crash: 1}", "rushes: true"),
        ("sweep: {range: 3}", "Take out 'range'"),
        ("slam: {size: 0}", "marks no square"),
    ],
)
def test_a_blow_that_makes_no_sense_is_refused(modded, change, message):
    with pytest.raises(BadTables, match=message):
        modded(great_blows=change)


@pytest.mark.parametrize("seed", range(3))
def test_in_whole_runs_nothing_happens_that_was_not_shown(tables, seed):
    giant = Spec((), {"m": 4, "ws": 4, "s": 4, "t": 4, "w": 5000, "a": 2})
    rules = rules_for(tables, giant, house=("tells", "footwork", "scenery"))
    names = {row.name for row in (*rules.great_blows.values(), *rules.throws.values())}
    heard, rng, checked = [], Rng(seed), 0

    def hear(event, world):
        if world.fact(Turn).phase == "monsters":
            heard.append(event)

    match = Match(rules.begin(), solve, Rng(seed), listener=hear)
    match.settle()
    while match.choice and arena.run_of(match.world).turn < 60:
        world, ids = match.world, [option.id for option in match.choice.options]
        me, shown, turn = arena.warrior_of(world), outlook(world), arena.run_of(world).turn
        useful = [one for one in ids if one.startswith(("attack", "shove", "approach"))]
        pick = useful[rng.below(len(useful))] if useful else ids[-1]
        heard.clear()
        match.answer(Pick(pick))
        match.settle()
        if pick == END and arena.run_of(match.world).turn == turn + 1:
            hurts = [e for e in heard if isinstance(e, Hurt) and e.who == me and e.cause in names]
            assert sum(hurt.wounds for hurt in hurts) == shown.harm_to(me)
            swings = {e.who for e in heard if isinstance(e, Swung) and e.victim == me}
            assert swings <= set(shown.strikers(me))
            checked += bool(hurts)
    assert checked > 2


def losses(bout):
    return {loss.who: loss.harm for loss in bout.world.rules.scene(bout.world).tells.losses}


def test_the_losses_shown_count_shields_spikes_and_burning_and_come_true(tables):
    bout = Told(tables, "scenery")
    scenery.set_floor(bout.world, "thorn_beds")
    bout.put(bout.me, 4, 2)
    minotaur = bout.winding("minotaur", 8, 2, "charge", -1, 0)
    assert losses(bout) == {bout.me: outlook(bout.world).harm_to(bout.me), minotaur: 3 * 2}
    effects.start(bout.world, bout.me, "shielded")
    effects.start(bout.world, minotaur, "burning", 2)
    assert losses(bout) == {minotaur: 8}
    mine, its = bout.wounds(), bout.wounds(minotaur)
    bout.monsters()
    bout.end()
    assert (bout.wounds(), bout.wounds(minotaur)) == (mine, its - 8)
