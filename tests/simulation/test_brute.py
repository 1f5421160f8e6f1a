"""The brute plays as a newcomer does."""

from dataclasses import replace

import pytest

from game.board.terrain import entered
from game.bots.registry import bots_for
from game.bots.simulation.series import Series
from game.careers.registry import GAMES, load_tables
from game.engine.dice import Rng
from game.engine.questions import Option, Pick
from game.modes.trince.arena import known_dangers
from tests.ott import fights
from tests.trince.bout import Bout, face_of


def its_pick(script, *new_options):
    view = script.match.view()
    view = replace(view, choice=replace(view.choice, options=(*new_options, *view.choice.options)))
    return bots_for(script.world.rules.setup.mode)["brute"](view, Rng(0))


def test_it_goes_for_the_nearest_foe_whatever_else_is_offered(tables):
    fight = fights.stage(tables, "sword,axe", "arms=1", "trident", at=((0, 0), (4, 0), (-3, 0)))
    assert its_pick(fight, Option("taunt", "taunt", "Taunt", fight.c)).id == f"attack:{fight.c}"
    fight = fights.stage(tables, "sword", "sword", "sword", at=((0, 0), (11, 0), (-10, 0)))
    assert its_pick(fight).id == f"approach:{fight.c}"


def test_of_two_foes_in_contact_it_attacks_the_likelier(tables):
    fight = fights.beset(tables, c="sword,legs=1")
    assert its_pick(fight).id == f"attack:{fight.c}"


@pytest.mark.parametrize(("spec", "verb"), [("shield", "fetch"), ("hammer", "attack")])
def test_it_picks_up_a_weapon_only_if_it_has_none(tables, spec, verb):
    fight = fights.apart(tables, spec, inches=3, litter=[("shield", (0, 1)), ("trident", (0, 4))])
    target = fight.item("trident") if verb == "fetch" else fight.b
    assert its_pick(fight).id == f"{verb}:{target}"


@pytest.mark.parametrize(("left", "verb"), [(7, "attack"), (6, "use:healing_potion")])
def test_it_heals_when_nearly_dead(tables, left, verb):
    bout = Bout(tables)
    bout.dummy()
    bout.give("poison", "healing_potion")
    bout.wound(bout.me, left)
    assert its_pick(bout.script()).id.startswith(verb)


def test_it_does_not_cross_fire_to_attack(tables):
    bout = Bout(tables)
    monster = bout.dummy(8, 5)
    bout.event("firebomb", face_of(6, 5))
    script = bout.script()
    walks, pick = script.choice.roaming, its_pick(script)
    assert not known_dangers(script.world).isdisjoint(
        walks.route(pick._replace(id=f"attack:{monster}"))
    )
    assert known_dangers(script.world).isdisjoint(walks.route(pick))


@pytest.fixture(scope="module")
def with_coals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("coals")
    coals = "coals: {name: Coals, when: {enters: [{do: push, inches: 1}]}}"
    (folder / "terrain.yaml").write_text(coals, encoding="utf-8")
    return load_tables([folder], GAMES["ott"])


def test_it_takes_the_long_way_round_a_hazard(with_coals):
    fight = fights.apart(with_coals, inches=6.9, terrain=[("coals", 2.8, (3.4, 0))])
    moves, pick = fight.choice.roaming, its_pick(fight)
    assert entered(fight.world, moves.route(Pick(f"attack:{fight.b}")))
    assert not entered(fight.world, moves.route(pick))
    assert pick.point.distance(fight.at(fight.b)) < 4


@pytest.mark.parametrize("game", ["ott", "warhammer", "trince", "almurzani", "tournament"])
def test_brutes_fight_to_a_finish(tables, game):
    house_rules = frozenset(GAMES[game].house_rules(tables))
    players = ("brute",) * GAMES[game].seats[0]
    notes = Series(game, tables, players, 1, house_rules=house_rules).play(0).notes
    assert notes.ending not in ("crowd", "cap", "yield")
